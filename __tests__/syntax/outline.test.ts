import { describe, expect, it } from 'vitest';
import { LANGUAGES } from '../../src/languages/registry.js';
import { commentsOf } from '../../src/syntax/comments.js';
import { addsSyntaxErrors } from '../../src/syntax/errors.js';
import { enclosingSymbol, outlineOf } from '../../src/syntax/outline.js';
import { SAMPLES } from './samples.js';

const described = ({ symbols }) =>
  symbols.map(({ kind, qualifiedName, startLine, endLine }) => `${kind} ${qualifiedName} ${startLine}-${endLine}`);
const lineOf = (text, pattern) => text.split('\n').findIndex((line) => pattern.test(line)) + 1;

describe.each(LANGUAGES.flatMap(({ grammars }) => grammars.map(({ name }) => name)))('%s', (language) => {
  const { path, text, symbols, imports } = SAMPLES[language];
  const callLine = lineOf(text, /round_up(<number>)?\(\$?(rate|taxed)/);

  it('has its symbols, each with its comment and decorators', async () => {
    expect(described(await outlineOf(path, text))).toEqual(symbols);
  });

  it('has its imports', async () => {
    expect((await outlineOf(path, text)).imports).toMatchObject(imports);
  });

  it('knows what is public and what is documented', async () => {
    const found = (await outlineOf(path, text)).symbols;
    const docLine = lineOf(text, /Sums the prices/);
    expect(found.find(({ name }) => /^total$/i.test(name))).toMatchObject({
      isPublic: true,
      doc: { startLine: docLine, endLine: docLine },
    });
    expect(found.find(({ name }) => name.endsWith('helper'))).toMatchObject({ isPublic: false, doc: undefined });
    expect(found.find(({ name }) => name === 'Cart').supertypes).toEqual(text.includes('Base') ? ['Base'] : []);
  });

  it('finds a call in code and not in a string', async () => {
    const calls = (await outlineOf(path, text)).references.named('round_up').filter(({ isCall }) => isCall);
    expect(calls.map(({ line }) => line)).toEqual([callLine]);
    expect((await enclosingSymbol(path, text, callLine)).name).toMatch(/total$/i);
  });

  it('counts lines alike after text outside the basic plane', async () => {
    const outline = await outlineOf(path, text.replace('Holds items', 'Hält 🛒🛒'));
    expect(described(outline)).toEqual(symbols);
    expect(outline.references.named('round_up').at(-1).line).toBe(callLine);
  });

  it('still reads what comes before a parse error', async () => {
    const broken = `${text}\n)) ]] (( {\n`;
    expect(described(await outlineOf(path, broken))).toEqual(expect.arrayContaining(symbols.slice(0, 2)));
    expect(await addsSyntaxErrors(path, text, broken)).toBe(true);
    expect(await addsSyntaxErrors(path, '', text)).toBe(false);
  });
});

it('gives no outline for a file without a grammar', async () => {
  expect(await outlineOf('notes.txt', 'def a(): pass\n')).toBeUndefined();
  expect(await commentsOf('notes.txt', '# a\n')).toBeUndefined();
});

it('reads a header that holds a class as C++', async () => {
  expect(described(await outlineOf('cart.h', 'class Cart {\n  int total();\n};\n'))).toContain(
    'function Cart.total 2-2',
  );
});

it('reads a chain of Python assignments as values side by side', async () => {
  expect(described(await outlineOf('a.py', 'a = b = 1\n'))).toEqual(['value a 1-1', 'value b 1-1']);
});

it('tells comments from strings that look like them', async () => {
  expect(await commentsOf('a.js', 'const a = "// no";\n/* one\ntwo */\n')).toEqual([
    { line: 2, text: '/* one' },
    { line: 3, text: 'two */' },
  ]);
});

it('goes on parsing after very deep nesting', async () => {
  await outlineOf('deep.js', `${'f(() => {\n'.repeat(3000)}${'});\n'.repeat(3000)}`);
  await outlineOf('deep.py', `a = ${'['.repeat(50_000)}${']'.repeat(50_000)}\n`);
  expect(described(await outlineOf('next.py', 'def a():\n    pass\n'))).toEqual(['function a 1-2']);
});
