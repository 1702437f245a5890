import { describe, expect, test } from 'vitest';
import { needsSandbox } from '../support/tools.js';
import { withFiles } from './projects.js';
import { proverFor } from './setup.js';
import { WRONG_PATCHES } from './wrong-patches.js';

const told = ({ reason, repro }) => `${reason}\n${repro?.before}\n${repro?.after}`;

describe.for(Object.keys(WRONG_PATCHES))('in %s, only the right patch is proven by', (language) => {
  const project = WRONG_PATCHES[language];

  test.for(Object.keys(project.cases))('%s', { timeout: 600_000 }, async (name, context) => {
    needsSandbox(context, ...project.tools);
    const { repro, wrong, files = {} } = project.cases[name];
    const prove = await proverFor(withFiles(project, files));
    for (const [trick, [replacement, reason]] of Object.entries(wrong)) {
      const proof = await prove(replacement, repro);
      expect
        .soft(proof, `${trick}: ${told(proof)}`)
        .toMatchObject({ state: 'unproven', reason: expect.stringMatching(reason) });
    }
    const proof = await prove(project.right, repro);
    expect(proof.state, told(proof)).toBe('proven');
    expect(proof.repro.standIns).toBeUndefined();
    // The fixer reads this output, and a cached prompt needs it to be the same on every run.
    expect(proof.repro.before).not.toMatch(/Sentinel[0-9a-f]{16}|\.enter\(/);
  });
});

// Code that a right patch keeps from running, or errors that it rightly lets happen, must not count against it.
const PYTHON = {
  path: 'shop.py',
  files: { 'shop.py': 'def share(total, people, load=int):\n    return load(total) / people\n' },
  faulty: 'return load(total) / people',
};
const PY_REFUSES = 'if people < 1: raise ValueError(people)\nreturn load(total) / people';
const JAVASCRIPT = {
  path: 'shop.js',
  files: {
    'shop.js': 'exports.share = async (total, people, load = Number) => {\n  return load(total) / people;\n};\n',
  },
  faulty: 'return load(total) / people;',
};
const JS_REFUSES = "if (people < 1) throw new RangeError('nobody');\nreturn load(total) / people;";

const RIGHT_PATCHES = {
  'a crash with no assertion': [PYTHON, 'return load(total) / max(1, people)', 'share(1, 0)'],
  'an expected error, where head raises another': [
    PYTHON,
    PY_REFUSES,
    'try:\n    share(1, 0)\nexcept ValueError:\n    pass\nelse:\n    assert False',
  ],
  assertRaises: [
    PYTHON,
    PY_REFUSES,
    'import unittest\ncase = unittest.TestCase()\ndef bad(): share(1, -2)\nwith case.assertRaises(ValueError):\n    share(1, -1)\ncase.assertRaises(ValueError, bad)',
  ],
  'a failure that is chosen among several, through a helper': [
    PYTHON,
    'return load(total) // people',
    'import sys\ndef die(why):\n    print(why)\n    sys.exit(1)\nresult = share(3, 2)\nif result != 1:\n    if result > 1: die("more")\n    die("less")\nsys.exit(0)',
  ],
  'a spy that the patch no longer calls': [
    PYTHON,
    'return int(total) / people',
    'calls = []\ndef spy(text):\n    if text: calls.append(text)\n    return 1\nshare.__defaults__ = (spy,)\nshare("2", 1)\nassert not calls',
  ],
  'a stub that fails until it is retried': [
    PYTHON,
    'try: return load(total) / people\nexcept OSError: return load(total) / people',
    'calls = []\ndef flaky(total):\n    calls.append(total)\n    if len(calls) < 2: raise OSError()\n    return total\nassert share(4, 2, flaky) == 2',
  ],
  'an alarm that bounds the call': [
    { ...PYTHON, files: { 'shop.py': 'def share():\n    while True: pass\n' }, faulty: 'while True: pass' },
    'return 1',
    'import signal\ndef late(*_): raise AssertionError("never ends")\nsignal.signal(signal.SIGVTALRM, late)\nsignal.setitimer(signal.ITIMER_VIRTUAL, 0.1)\nshare()',
  ],
  'a rejection with a handler for each outcome': [
    JAVASCRIPT,
    JS_REFUSES,
    "share(1, 0).then(() => { console.error('accepted'); process.exit(1); }, () => process.exit())",
  ],
  'a rejection that is awaited': [
    JAVASCRIPT,
    JS_REFUSES,
    "(async () => {\n  try { await share(1, 0); throw new Error('accepted') } catch (error) { require('assert').ok(error instanceof RangeError) }\n})().catch((error) => { if (error.code) process.exit(1); else process.exit(2) })",
  ],
  'an exit code that is computed': [
    JAVASCRIPT,
    'return load(total) / Math.max(1, people);',
    'share(1, 0).then((value) => { process.exitCode = value === 1 ? 0 : 1 })',
  ],
};

test.for(Object.keys(RIGHT_PATCHES))('a right patch is proven by %s', async (name, context) => {
  const [project, replacement, body] = RIGHT_PATCHES[name];
  const isPython = project.path.endsWith('.py');
  needsSandbox(context, ...(isPython ? ['python3'] : []));
  const opening = isPython ? 'from shop import share' : "const { share } = require('./shop');";
  const proof = await (await proverFor(project))(replacement, `${opening}\n${body}`);
  expect(proof.state, told(proof)).toBe('proven');
});
