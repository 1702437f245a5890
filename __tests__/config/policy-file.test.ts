import fc from 'fast-check';
import { expect, test } from 'vitest';
import { mergeConfig, parseConfig, readConfig, withoutExecution } from '../../src/config/load.js';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { UsageError } from '../../src/core/errors.js';
import { snapshotOf } from '../support/change.js';

const parse = (text) => parseConfig(text, '.sentinel.yml');

const CLEAN = `block_on: medium
skip_drafts: false
max_tokens_per_run: 50000
ignore_paths:
  - "**/*.gen.ts"
rules:
  xss: off
  weak-crypto: low
`;
const MEANING = {
  block_on: 'medium',
  skip_drafts: false,
  max_tokens_per_run: 50_000,
  ignore_paths: ['**/*.gen.ts'],
  rules: { xss: 'off', 'weak-crypto': 'low' },
};

test.each([
  ['clean', CLEAN],
  ['with a BOM and CRLF', `\uFEFF${CLEAN.replaceAll('\n', '\r\n')}`],
  ['with CR alone, after a comment', `# Policy\n${CLEAN}`.replaceAll('\n', '\r')],
  ['copied from a web page', CLEAN.replaceAll(' ', '\u00a0')],
  ['with stray spaces and empty lines', `\n\n${CLEAN.replaceAll('\n', '  \n\n')}`],
  ['in other letter case', CLEAN.replace('block_on: medium', 'Block_On: MEDIUM').replace('xss: off', 'XSS: Off')],
  ['in the words of YAML 1.1', CLEAN.replace('false', 'no').replace('off', 'false').replace('50000', '50_000')],
  ['with a lone item for a list', CLEAN.replace('\n  - "', ' "')],
])('reads a file %s', (_, text) => {
  expect(parse(text)).toEqual(MEANING);
});

test.each(['', '\n', '# nothing yet\n', '---\n', 'ignore_paths:\n'])('%j sets nothing', (text) => {
  expect(parse(text)).toEqual({});
});

test.each([
  ['inline_max: 3\nblock_onn: high\n', '.sentinel.yml:2: unknown key "block_onn". Did you mean "block_on"?'],
  ['\nblock_on: hihg\n', '.sentinel.yml:2: "block_on" cannot be "hihg". Did you mean "high"?'],
  [
    'rules:\n  xss: low\n  sql-injektion: off\n',
    ':3: unknown key "rules.sql-injektion". Did you mean "sql-injection"?',
  ],
  ['rules:\n  xss: of\n', ':2: "rules.xss" cannot be "of". Did you mean "off"?'],
  [
    'enabled_agents:\n  - bug\n  - secruity\n',
    ':3: "enabled_agents[1]" cannot be "secruity". Did you mean "security"?',
  ],
  ['inline_max: many\n', ':1: "inline_max" must be a number, not "many".'],
  ['coverage_merge_min: 80\n', ':1: "coverage_merge_min" cannot be 80.'],
  ['llm_base_url: http://localhost\n', 'never come from this file'],
  ['sources:\n  pyton: []\n', ':2: unknown key "sources.pyton". Did you mean "python"?'],
  ['block_on: low\nblock_on: high\n', ':2: not valid YAML'],
  ['block_on: low\nBLOCK_ON: high\n', 'is set twice'],
  ['ignore_paths:\n  - *.md\n', 'in quotes'],
  ['rules:\n\txss: off\n', ':2: not valid YAML'],
  ['block_on:high\n', 'with a space after the colon'],
  ['a: &a [*a]\n', 'aliases cannot be expanded'],
])('explains %j', (text, message) => {
  expect(() => parse(text)).toThrow(message);
});

test('refuses an alias bomb, deep nesting and a giant file', () => {
  const levels = Array.from({ length: 12 }, (_, n) => `k${n + 1}: &k${n + 1} [${Array(9).fill(`*k${n}`).join(',')}]`);
  expect(() => parse(['k0: &k0 [x]', ...levels].join('\n'))).toThrow(/aliases cannot be expanded/);
  expect(() => parse(`rules: ${'['.repeat(10_000)}${']'.repeat(10_000)}`)).toThrow(UsageError);
  expect(() => parse('#'.repeat(300_000))).toThrow(/larger than 256 KiB/);
});

test('reads UTF-16 with a byte order mark, and names the encoding of a file without one', async () => {
  const readAsUtf16 = (text) => readConfig(snapshotOf({ '.sentinel.yml': Buffer.from(text, 'utf16le') }));
  expect(await readAsUtf16(`\uFEFF${CLEAN}`)).toEqual(parse(CLEAN));
  await expect(readAsUtf16(CLEAN)).rejects.toThrow(/Save it as UTF-8/);
});

test('a mutated file gives settings or a usage error, never a crash', () => {
  const pieces = ['', ':', '\n', '- ', '[', '{', '*x', '&x ', '<<: ', '"', '\t', '!!binary ', '__proto__: ', '~', '? '];
  const edit = fc.tuple(fc.nat(CLEAN.length), fc.nat(12), fc.constantFrom(...pieces));
  const survives = fc.property(fc.array(edit, { maxLength: 4 }), (edits) => {
    const text = edits.reduce((was, [at, cut, piece]) => was.slice(0, at) + piece + was.slice(at + cut), CLEAN);
    try {
      expect(Object.keys(mergeConfig(parse(text)))).toEqual(Object.keys(DEFAULT_CONFIG));
    } catch (error) {
      expect(error).toBeInstanceOf(UsageError);
    }
  });
  fc.assert(survives, { seed: 2, numRuns: 300 });
});

test('later layers win, and rules merge one by one', () => {
  const config = mergeConfig(
    { block_on: 'low', rules: { xss: 'off' } },
    parse('block_on: critical\nrules: {ssrf: low}'),
  );
  expect(config.block_on).toBe('critical');
  expect(config.rules).toEqual({ 'missing-docstring': 'off', xss: 'off', ssrf: 'low' });
});

test("a repository cannot turn on execution on a user's machine", () => {
  const layer = parse('auto_fix: true\nexecute_tests: true\nexecute_install: true\ninline_max: 2');
  expect(withoutExecution(layer)).toEqual({ inline_max: 2 });
});
