import { describe, expect, test } from 'vitest';
import { diff, places } from './support.js';

const HEADER = 'import requests\n\n';
const unverified = (name, url = 'url') => `def ${name}(${url}):\n    return requests.get(${url}, verify=False)\n\n`;
const verified = (name) => unverified(name).replace(', verify=False', '');
const OLD = HEADER + unverified('fetch');

const edit = async (before, after) => places(await diff({ 'sync.py': before }, { 'sync.py': after }));

describe('an old fault stays quiet when', () => {
  test.each([
    ['lines are added above it', HEADER + verified('ping') + unverified('fetch')],
    ['a comment is added to its line', OLD.replace('False)', 'False)  # until the new certificate')],
    ['it is reformatted', OLD.replace('(url, verify=False)', '(\n        url,\n        verify = False,\n    )')],
    ['it is indented', OLD.replace('    return', '    with lock:\n        return')],
    ['its variable is renamed', HEADER + unverified('fetch', 'address')],
    ['its function is renamed', HEADER + unverified('download')],
    ['the call gets another argument', OLD.replace('False)', 'False, timeout=5)')],
    ['the file is saved with CRLF and a BOM', `\uFEFF${`${OLD}x = 1\n`.replaceAll('\n', '\r\n')}`],
  ])('%s', async (_, after) => {
    expect(await edit(OLD, after)).toEqual([]);
  });

  test('functions change places', async () => {
    const others = verified('a') + verified('b') + verified('c');
    expect(await edit(OLD + others, HEADER + others + unverified('fetch'))).toEqual([]);
  });

  test('its file is renamed', async () => {
    expect(places(await diff({ 'a.py': OLD }, { 'b.py': OLD }, { 'b.py': 'a.py' }))).toEqual([]);
  });

  test('its function moves to another file', async () => {
    const before = { 'a.py': OLD + verified('ping') };
    expect(places(await diff(before, { 'a.py': HEADER + verified('ping'), 'b.py': OLD }))).toEqual([]);
  });

  test('its file is split in two and deleted', async () => {
    const after = { 'b.py': OLD, 'c.py': HEADER + verified('ping') };
    expect(places(await diff({ 'a.py': OLD + verified('ping') }, after))).toEqual([]);
  });
});

describe('a fault is new when', () => {
  test('its file is new', async () => {
    expect(places(await diff({ 'a.py': OLD }, { 'a.py': OLD, 'b.py': OLD }))).toEqual(['b.py:4 broken-tls']);
  });

  test('it is the one edit of a renamed file', async () => {
    const result = await diff({ 'a.py': OLD }, { 'b.py': OLD + unverified('ping') }, { 'b.py': 'a.py' });
    expect(places(result)).toEqual(['b.py:7 broken-tls']);
  });

  test('it is a second copy of an old one, above it or below', async () => {
    expect(await edit(OLD, OLD + unverified('ping'))).toEqual(['sync.py:7 broken-tls']);
    expect(await edit(OLD, HEADER + unverified('ping') + unverified('fetch'))).toEqual(['sync.py:4 broken-tls']);
    const twice = OLD.replace('    return', '    requests.get(url, verify=False)\n    return');
    expect(await edit(OLD, twice)).toEqual(['sync.py:4 broken-tls']);
  });

  test('one function is mended and another is broken in the same way', async () => {
    const after = HEADER + verified('fetch') + unverified('ping');
    expect(await edit(OLD + verified('ping'), after)).toEqual(['sync.py:7 broken-tls']);
  });

  test('it is moved out of an example', async () => {
    expect(places(await diff({ 'examples/a.py': OLD }, { 'a.py': OLD }))).toEqual(['a.py:4 broken-tls']);
  });

  test('a secret is replaced by another, and not when its name changes', async () => {
    const before = 'DB_PASSWORD = "Kettle&Drum-1874"\n';
    expect(await edit(before, before.replace('-', ';'))).toEqual(['sync.py:1 hardcoded-secret']);
    expect(await edit(before, before.replace('DB', 'STORE'))).toEqual([]);
  });
});

describe('a fault in untouched lines is tied to the deletion of', () => {
  test('an import', async () => {
    const body = 'import os\n\ndef load(text):\n    return json.loads(text)\n';
    const { candidates } = await diff({ 'a.py': `import json\n${body}` }, { 'a.py': `${body}\nLIMIT = 5\n` });
    expect(candidates).toMatchObject([
      {
        ruleId: 'missing-import',
        lines: { startLine: 4 },
        cause: { path: 'a.py', startLine: 1 },
        relatedLocations: [{ startLine: 1, message: 'Deleting the code here causes the fault.' }],
      },
    ]);
  });

  test('a close', async () => {
    const after = 'def save(path):\n    out = open(path, "w")\n    out.write("x")\n    return path\n';
    const before = after.replace('    return', '    out.close()\n    return');
    expect((await diff({ 'a.py': before }, { 'a.py': after })).candidates).toMatchObject([
      { ruleId: 'resource-leak', lines: { startLine: 2 }, cause: { startLine: 4 } },
    ]);
  });
});

test('a base version that cannot be analysed leaves the change partial, and blames nobody', async () => {
  const steps = 'jobs:\n  a:\n    steps:\n      - run: echo $' + '{{ github.head_ref }}\n';
  const path = '.github/workflows/a.yml';
  const result = await diff({ [path]: `${steps}# ${'-'.repeat(600_000)}\n` }, { [path]: steps });
  expect(result).toMatchObject({ candidates: [], gaps: [{ path, state: 'partial' }] });
});
