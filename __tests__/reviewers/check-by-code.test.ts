import { describe, expect, it } from 'vitest';
import { checkByCode } from '../../src/reviewers/check-by-code.js';
import { changeOf } from '../support/change.js';
import { modelFinding } from '../support/model-server.js';

/** Judges a claim about the last line of a new file, or about the line that holds `at`. */
async function judge(path, text, { at = undefined, ...fields }, ruleFindings = []) {
  const all = text.trimEnd().split('\n');
  const index = at ? all.findIndex((line) => line.includes(at)) : all.length - 1;
  const lines = { startLine: index + 1, endLine: index + 1 };
  const claim = modelFinding({ path, existingCode: all[index], lines, quotesDeleted: false, ...fields });
  return checkByCode(claim, await changeOf({}, { [path]: text }), ruleFindings);
}

describe('a claim that a name is not imported', () => {
  const python = 'import json\n\ndef load(text):\n    return json.loads(yaml.clean(text))\n';

  it('is disproved by the import', async () => {
    expect(await judge('a.py', python, { ruleId: 'missing-import', undefinedName: 'json' })).toEqual({
      verification: 'disproved',
      reason: '`json` is imported on line 1',
    });
  });

  it.each(['`json` is not imported.', '`json.TIMEOUT` is not defined', 'Missing import: `json`, `yaml`.'])(
    'is left to the model where only the sentence names it: %s',
    async (claim) => {
      expect(await judge('a.py', python, { ruleId: 'missing-import', claim })).toBeUndefined();
    },
  );

  it.each([
    ['a.js', "const fs = require('fs');\nfs.rmSync(name);", 'fs'],
    ['a.js', "const { rm: remove } = require('fs');\nremove(name);", 'remove'],
    ['a.ts', "import {\n  join,\n} from 'path';\njoin(a, b);", 'join'],
    ['a.py', 'import os.path\nos.remove(name)', 'os'],
    ['a.py', 'import numpy as np\nnp.sum(x)', 'np'],
    ['a.go', 'package a\nimport (\n\t"net/http"\n)\nfunc f() { http.Get(u) }', 'http'],
    ['A.java', 'import java.util.List;\nclass A { List<String> names; }', 'List'],
  ])('is disproved in %s: %j', async (path, text, name) => {
    const judged = await judge(path, text, { ruleId: 'missing-import', undefinedName: name });
    expect(judged).toMatchObject({ verification: 'disproved' });
  });

  it.each([
    ['another name', 'a.py', python, 'yaml'],
    ['one of two names', 'a.py', python, 'json, yaml'],
    ['a member', 'a.py', 'import config\nwait(config.TIMEOUT)', 'config.TIMEOUT'],
    ['its source', 'a.py', 'from lib import load\nload()', 'lib.load'],
    ['a conditional import', 'a.py', 'if TYPE_CHECKING:\n    import json\njson.loads(a)', 'json'],
    ['a renamed import', 'a.py', 'import numpy as np\nnumpy.sum(x)', 'numpy'],
    ["a type's import", 'a.ts', "import type { A } from './a';\nnew A();", 'A'],
  ])('about %s is left to the model', async (_, path, text, undefinedName) => {
    expect(await judge(path, text, { ruleId: 'missing-import', undefinedName })).toBeUndefined();
  });

  it('is not one that an imported value is undefined', async () => {
    const fields = { ruleId: 'null-deref', undefinedName: 'user' };
    expect(await judge('a.js', "import { user } from './state';\nshow(user.name);", fields)).toBeUndefined();
  });
});

describe('a claim that a check is missing', () => {
  const missingCheck = 'if user is None';
  const inFunction = (...lines) => ['def greet(user):', ...lines, 'return user.name'].join('\n    ');

  it('is disproved by that check', async () => {
    expect(await judge('a.py', inFunction('if user is None:', '    return ""'), { missingCheck })).toEqual({
      verification: 'disproved',
      reason: 'the check `if user is None` is on line 2',
    });
    const script = 'function greet(user) {\n  if (!user) return "";\n  return user.name;\n}';
    const fields = { missingCheck: '!user', at: 'user.name' };
    expect(await judge('a.js', script, fields)).toMatchObject({ verification: 'disproved' });
  });

  it('is left to the model where only the sentence names it', async () => {
    const claim = 'There is no `if user is None` check, so this crashes.';
    expect(await judge('a.py', inFunction('if user is None:', '    return ""'), { claim })).toBeUndefined();
  });

  it.each([
    ['does not leave', ['if user is None:', '    log("none")']],
    ['is in another branch', ['if strict:', '    if user is None:', '        return ""']],
    ['is commented out', ['# if user is None: return ""']],
    ['tests something else', ['if user is not None:', '    return ""']],
    ['comes before a new value', ['if user is None:', '    return ""', 'user = user.parent']],
    ['comes before an unpacked value', ['if user is None:', '    return ""', 'user, rest = pop(queue)']],
    ['comes before a conditional value', ['if user is None:', '    return ""', 'if up:', '    user = user.parent']],
  ])('stands where the check %s', async (_, lines) => {
    expect(await judge('a.py', inFunction(...lines), { missingCheck })).toBeUndefined();
  });
});

it('verifies a claim that a rule agrees with, and only that', async () => {
  const rule = { ruleId: 'weak-crypto', path: 'a.py', lines: { startLine: 1, endLine: 1 } };
  expect(await judge('a.py', 'md5(x)', { ruleId: 'weak-crypto' }, [rule])).toMatchObject({ verification: 'verified' });
  expect(await judge('a.py', 'md5(x)', { ruleId: 'logic-error' }, [rule])).toBeUndefined();
  expect(await judge('a.py', 'a\nmd5(x)', { ruleId: 'weak-crypto' }, [rule])).toBeUndefined();
});

it.each([
  ['def load():\n    pass', 'verified'],
  ['def load():\n    """Loads."""', 'disproved'],
  ['def _load():\n    pass', 'disproved'],
])('judges a missing docstring in %j from the syntax', async (text, verification) => {
  expect(await judge('a.py', text, { ruleId: 'missing-docstring', at: 'def' })).toMatchObject({ verification });
});
