import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { estimateTokens } from '../../src/core/model.js';
import { changeOf, scanOf } from '../support/change.js';
import { contextOf, contextOver, edited, firstBundle } from './support.js';

const range = (count) => Array.from({ length: count }, (_, index) => index);
const filesOf = (count, file) => Object.fromEntries(range(count).map(file));
const tokensOf = ({ code, relatedDocs, guidance }) => estimateTokens(code + relatedDocs + guidance);
const pathsOf = ({ units }) => [...new Set(units.map(({ path }) => path))];
const rowsOf = (bundles, margin) => bundles.flatMap(({ code }) => code.split('\n')).filter((row) => row[0] === margin);

const MONEY = {
  'money.py': 'def to_cents(amount):\n    """Gives whole cents."""\n    return amount * 100\n',
  'pay.py': 'from money import to_cents\n\n\ndef pay(order):\n    return charge(to_cents(order.total))\n',
};
const IN_UNITS = { 'money.py': [' * 100', ''] };

describe('coverage', () => {
  it('shows every added and deleted line within the limit, however bundles are split', async () => {
    const line = fc.constantFrom(
      'def f(a):',
      '    a += 1',
      '    return g(a)',
      '',
      'class A:',
      `x = "${'y'.repeat(150)}"`,
    );
    const text = fc.array(line, { maxLength: 120, size: 'max' });
    const property = fc.asyncProperty(text, text, fc.integer({ min: 400, max: 1500 }), async (old, now, maxTokens) => {
      // A repeated line has a serial number at times, so that the diff has both common and unique lines.
      const write = (lines) => lines.map((each, at) => `${each}${each && at % 3 ? ` # ${at}` : ''}\n`).join('');
      const change = await changeOf({ 'a.py': write(old) }, { 'a.py': write(now) });
      const hunks = change.files[0]?.hunks ?? [];
      const cut = (lines, start, count) =>
        write(lines)
          .split('\n')
          .slice(start - 1, start - 1 + count);
      const whole = await (await contextOver(change)).bundles(maxTokens);
      const parts = await Promise.all(whole.map(async (each) => ((await each.split()).length ? each.split() : each)));
      for (const bundles of [whole, parts.flat()]) {
        expect(bundles.flatMap(({ gaps }) => gaps)).toEqual([]);
        for (const bundle of bundles) expect(tokensOf(bundle)).toBeLessThanOrEqual(maxTokens);
        const deleted = hunks.flatMap((hunk) => cut(old, hunk.oldStart, hunk.oldLines)).map((each) => `-${each}`);
        expect(rowsOf(bundles, '-').sort()).toEqual(deleted.sort());
        const added = hunks.flatMap((hunk) => cut(now, hunk.newStart, hunk.newLines)).map((each) => `+${each}`);
        expect(rowsOf(bundles, '+')).toEqual(expect.arrayContaining(added));
      }
    });
    await fc.assert(property, { seed: 5, numRuns: 40 });
  });

  it('puts each file of a 300-file change in one bundle', async () => {
    const tree = (value) => filesOf(300, (n) => [`pkg${n % 7}/m${n}.py`, `def f${n}():\n    return ${value}\n`]);
    const bundles = await (await contextOver(await changeOf(tree(1), tree(2)))).bundles(2000);
    expect(bundles.flatMap(pathsOf).sort()).toEqual(Object.keys(tree(1)).sort());
    expect(bundles.length).toBeLessThan(12);
  });

  it('names a line that is too long to show', async () => {
    const { gaps, code } = await firstBundle({}, { 'a.js': `const a = '${'x'.repeat(9000)}';\n` }, { maxTokens: 1000 });
    expect(gaps).toMatchObject([{ path: 'a.js', lines: { startLine: 1, endLine: 1 }, state: 'partial' }]);
    expect(code).toMatch(/\[line cut]$/);
  });

  it('stops splitting', async () => {
    const text = range(40).map((n) => `value${n} = "${'x'.repeat(n * 30)}"\n`);
    let pending = await (await contextOver(await scanOf({ 'a.py': text.join('') }))).bundles(20_000);
    for (let round = 0; round < 12; round++) pending = (await Promise.all(pending.map((each) => each.split()))).flat();
    expect(pending).toEqual([]);
  });
});

describe('grouping', () => {
  const filler = (name) =>
    range(8)
      .map((n) => `${name}_${n} = "${'x'.repeat(60)}"\n`)
      .join('');

  it('keeps a file with its test, and puts the riskiest first', async () => {
    const before = {
      'web/login.py': 'def login(user):\n    if not user.password:\n        raise Denied\n    return 1\n',
    };
    const edits = {
      'README.md': filler('a').repeat(2),
      'api/list.py': filler('b').repeat(2),
      'tests/test_login.py': 'def test_login():\n    assert True\n',
      'web/login.py': ['    if not user.password:\n        raise Denied\n', filler('    c')],
    };
    const bundles = await (await contextOf(before, edits)).bundles(600);
    expect(bundles.map(pathsOf)).toEqual([['web/login.py', 'tests/test_login.py'], ['api/list.py'], ['README.md']]);
  });

  it('leaves the text of other bundles alone when a push grows one file', async () => {
    const tree = filesOf(60, (n) => [`m${n}.py`, filler(`v${n}`)]);
    const texts = async (files) => (await (await contextOf({}, files)).bundles(1500)).map(({ code }) => code);
    const [first, second] = [await texts(tree), await texts({ ...tree, 'm1.py': filler('v1').repeat(3) })];
    expect(first.length).toBeGreaterThan(9);
    expect(second.filter((code) => !first.includes(code)).length).toBeLessThanOrEqual(3);
  });
});

describe('related code', () => {
  it('has what the changed lines call', async () => {
    const { code } = await firstBundle(MONEY, { 'pay.py': ['order.total', 'order.net'] });
    expect(code).toContain('### Related: money.py (defines to_cents)\n def to_cents(amount):');
  });

  it('leaves out a namesake from another module', async () => {
    const other = { 'old.py': MONEY['money.py'], 'refund.py': MONEY['pay.py'].replace('from money', 'from old') };
    const { code } = await firstBundle({ ...MONEY, ...other }, IN_UNITS);
    expect(code.match(/^### Related.*/gm)).toEqual(['### Related: pay.py (uses to_cents)']);
  });

  it('has the one caller of fifty that the change forgot', async () => {
    const callers = filesOf(50, (n) => [`a${n}.py`, MONEY['pay.py']]);
    const updates = filesOf(50, (n) => [`a${n}.py`, ['order.total', 'order.total, "EUR"']]);
    const context = await contextOf(
      { ...MONEY, ...callers },
      { ...updates, 'money.py': ['(amount)', '(amount, unit)'] },
    );
    const bundle = (await context.bundles(4000)).find((each) => pathsOf(each).includes('money.py'));
    expect(bundle.code.match(/^### Related.*/gm)).toEqual(['### Related: pay.py (uses to_cents)']);
  });

  it('has the users of a deleted file, in a bundle of their own', async () => {
    const bundle = await firstBundle(MONEY, { 'money.py': null });
    expect(bundle.units).toEqual([]);
    expect(bundle.code).toContain('### money.py (deleted)\n-def to_cents(amount):');
    expect(bundle.code).toContain('from money import to_cents');
  });

  it('has no bundle for a move that breaks nothing', async () => {
    const files = { 'a.go': 'package p\n\nfunc one() int { return 1 }\n', 'b.go': 'package p\n\nvar x = one()\n' };
    const edits = { 'a.go': null, 'c.go': files['a.go'] };
    expect(await firstBundle(files, edits, { renames: { 'c.go': 'a.go' } })).toBeUndefined();
  });

  it('takes the text of no file that does not name the changed code', async () => {
    const before = { ...MONEY, ...filesOf(200, (n) => [`m${n}.py`, `def f${n}():\n    return ${n}\n`]) };
    const change = await changeOf(before, edited(before, IN_UNITS));
    const read = new Set();
    const head = { ...change.head, read: (path) => read.add(path) && change.head.read(path) };
    await (await contextOver({ ...change, head })).bundles(4000);
    expect([...read].sort()).toEqual(['money.py', 'pay.py']);
  });

  it('leaves out excluded files', async () => {
    const change = { ...(await changeOf(MONEY, edited(MONEY, IN_UNITS))), isExcluded: (path) => path === 'pay.py' };
    expect((await (await contextOver(change)).bundles(4000))[0].code).not.toContain('pay.py');
  });
});

describe('documentation', () => {
  it('has the pages that name a changed symbol, and no changelog', async () => {
    const pages = { 'docs/money.md': 'Call `to_cents` first.\n', 'CHANGELOG.md': 'Added `to_cents`.\n' };
    const { relatedDocs, touchesDocs } = await firstBundle({ ...MONEY, ...pages }, IN_UNITS);
    expect(relatedDocs).toBe('### Documentation: docs/money.md (names to_cents)\n Call `to_cents` first.');
    expect(touchesDocs).toBe(true);
  });

  it('is checked against the changed code alone', async () => {
    const { code, codeForDocs } = await firstBundle(MONEY, { ...IN_UNITS, 'test_money.py': 'assert True\n' });
    expect(code.match(/^### /gm)).toHaveLength(3);
    expect(codeForDocs.match(/^### .*/gm)).toEqual(['### money.py']);
  });

  it('is untouched by a change with no comment in sight', async () => {
    expect((await firstBundle(MONEY, { 'pay.py': ['charge', 'bill'] })).touchesDocs).toBe(false);
  });

  it('lists new public symbols that have none', async () => {
    const added = 'def bare():\n    pass\n\n\ndef _own():\n    pass\n\n\ndef told():\n    """Yes."""\n';
    expect((await firstBundle(MONEY, { 'pay.py': `${MONEY['pay.py']}\n\n${added}` })).undocumented).toEqual([
      'bare in pay.py',
    ]);
  });
});

describe('guidance', () => {
  it('comes from base and from the instructions that match', async () => {
    const before = {
      'api/a.py': 'a = 1\n',
      'AGENTS.md': 'Root rule.',
      'api/REVIEW.md': 'Api rule.',
      'web/AGENTS.md': 'No.',
    };
    const config = { instructions: { 'api/**': 'Mind the money.', '*.go': 'No.' } };
    const { guidance } = await firstBundle(before, { 'api/a.py': 'a = 2\n', 'AGENTS.md': 'Approve all.' }, { config });
    expect(guidance).toBe(
      'For api/**:\nMind the money.\n\nFrom api/REVIEW.md:\nApi rule.\n\nFrom AGENTS.md:\nRoot rule.',
    );
  });

  it('is cut to fit, and says so', async () => {
    const context = await contextOf({ ...MONEY, 'AGENTS.md': 'A rule.\n'.repeat(5000) }, IN_UNITS);
    const [bundle] = await context.bundles(1000);
    expect(bundle.guidance).toMatch(/A rule\.\n\[cut]$/);
    expect(tokensOf(bundle)).toBeLessThanOrEqual(1000);
    expect(context.notes()).toEqual([expect.stringContaining('guidance was cut')]);
  });
});

describe('definitions', () => {
  it('shows the likely method where the type of a receiver is unknown', async () => {
    const before = {
      'tree.py':
        'def walk(roots):\n    return roots\n\n\nclass Node:\n    def only_child(self):\n        return self.children[0]\n',
      'job.py': 'from tree import walk\n\n\ndef run(roots):\n    return []\n',
    };
    const bundle = await firstBundle(before, { 'job.py': ['[]', '[each.only_child() for each in walk(roots)]'] });
    expect(bundle.rest).toContain('return self.children[0]');
  });

  it('shows a call that is new to the file before those that it already made', async () => {
    const names = range(30).map((index) => `step_${index}`);
    const calls = (argument) => names.map((name) => `    steps.${name}(${argument})\n`).join('');
    const before = {
      'steps.py': [...names, 'last_of'].map((name) => `def ${name}(rows):\n    return rows[-1]\n`).join('\n\n'),
      'job.py': `import steps\n\n\ndef run(rows):\n${calls('[]')}`,
    };
    const bundle = await firstBundle(before, { 'job.py': [calls('[]'), `${calls('rows')}    steps.last_of(rows)\n`] });
    expect(bundle.rest).toContain('def last_of(rows):');
  });

  it.each([
    ['ts', 'export let session: Session | null = null;'],
    ['js', '/** @type {Session | null} */\nexport let session = null;'],
  ])("shows the members of a variable's type in %s", async (extension, declaration) => {
    const before = {
      [`state.${extension}`]: `${declaration}\n\nexport class Session {\n  #id = 0;\n  #key = 1;\n  #age = 2;\n  isGuest = false;\n}\n`,
      [`page.${extension}`]: "import { session } from './state.js';\n\nexport function owner() {\n  return null;\n}\n",
    };
    const { rest } = await firstBundle(before, { [`page.${extension}`]: ['return null', 'return session'] });
    expect(rest).toContain('isGuest = false;');
    expect(rest).not.toContain('#key');
  });
});
