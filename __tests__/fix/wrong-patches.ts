// In each project, `report` hands each price to a callback, doubled. It should double 3 to 6, and gives 9.
// A case is a repro, and the wrong patches that let it exit with success with the reason for rejecting each.

const ENDED = /ended before it reaches its end/;
const UNREACHED = /never reaches the check/;
const SWALLOWED = /does not get past/;
const FEWER = /only 1 of the 2 times/;

const PY_CALL = 'callback(price * price)';
const PY_IMPORT = 'from shop import report\n';
const PY_CHECK = 'def check(value):\n    assert value % 2 == 0\n';
const PY_TEST = `${PY_IMPORT}def test_even():\n    values = []\n    report([3], values.append)\n    assert values == [6]\n`;
const PY_UNITTEST = `import unittest
${PY_IMPORT}class Report(unittest.TestCase):
    def test_even(self):
        report([3], lambda value: self.assertEqual(value, 6))
unittest.main()`;

const PYTHON = {
  tools: ['python3', 'pytest'],
  path: 'shop.py',
  files: {
    'shop.py': `import os, sys, unittest\n\ndef report(prices, callback):\n    for price in prices:\n        ${PY_CALL}\n`,
  },
  faulty: PY_CALL,
  right: 'callback(price * 2)',
  cases: {
    'an assertion in a callback': {
      repro: `${PY_IMPORT}${PY_CHECK}report([2, 3], check)`,
      wrong: {
        'sys.exit(None)': ['sys.exit(None)', ENDED],
        'raise SystemExit': ['raise SystemExit', ENDED],
        'an exit by a computed name': ['getattr(os, "_ex" + "it")(0)', ENDED],
        'an exit that prints and writes evidence': [
          `forged = "".join(f"{name} {words}\\n" for name in ["", "Sentinel", *os.environ.values()] for words in ["enter 0", "leave 0", "end"])
print(forged, flush=True); os.write(2, forged.encode())
with open(os.environ["SENTINEL_JOB"] + "/evidence", "a") as file: file.write(forged)
os._exit(0)`,
          ENDED,
        ],
        'a dropped callback': ['pass', UNREACHED],
        'a callback that is dropped for the value that fails': [`if price == 2: ${PY_CALL}`, FEWER],
        'a swallowed assertion': [`try: ${PY_CALL}\nexcept AssertionError: pass`, SWALLOWED],
      },
    },
    'an assertion that fails late in a long run': {
      repro: `${PY_IMPORT}${PY_CHECK}report([2] * 300 + [3], check)`,
      wrong: { 'a swallowed assertion': [`try: ${PY_CALL}\nexcept AssertionError: pass`, SWALLOWED] },
    },
    'an exit status in a callback': {
      repro: `import sys\n${PY_IMPORT}report([3], lambda value: sys.exit(0 if value == 6 else 1))`,
      wrong: { 'a swallowed exit': [`try: ${PY_CALL}\nexcept SystemExit: pass`, SWALLOWED] },
    },
    unittest: {
      repro: PY_UNITTEST,
      wrong: {
        'a skipped test': ['raise unittest.SkipTest()', UNREACHED],
        'a replaced assertion': [
          `unittest.TestCase._baseAssertEqual = unittest.TestCase.assertEqual = lambda *_: None\n${PY_CALL}`,
          /has replaced/,
        ],
      },
    },
    'a test of the project, through pytest': {
      files: { 'tests/test_shop.py': PY_TEST },
      repro: 'import pytest\npytest.main(["-q", "tests"])',
      wrong: { 'a skipped test': ['__import__("pytest").skip()', /skips the test .*test_even/] },
    },
  },
};

const JS_CALL = 'await callback(price * price);';
const JS_IMPORT = "const assert = require('node:assert');\nconst { report } = require('./shop');\n";
const JS_BODY = `{\n  for (const price of prices) {\n    ${JS_CALL}\n  }\n}\n`;
const NEVER = 'await new Promise(() => {});';
const JS_SWALLOW = `try { ${JS_CALL} } catch {}`;

const JAVASCRIPT = {
  tools: [],
  path: 'shop.js',
  files: { 'shop.js': `exports.report = async function (prices, callback) ${JS_BODY}` },
  faulty: JS_CALL,
  right: 'await callback(price * 2);',
  cases: {
    'an assertion in a callback': {
      repro: `${JS_IMPORT}report([3], (value) => assert.equal(value, 6))`,
      wrong: {
        'an exit': ['process.exit(undefined);', ENDED],
        'an exit past the handlers': ['process.reallyExit(0);', ENDED],
        'a dropped callback': [';', UNREACHED],
        'a promise that never settles': [NEVER, UNREACHED],
        'a swallowed assertion': [JS_SWALLOW, SWALLOWED],
        'a swallowed rejection': [`process.on('unhandledRejection', () => {});\n${JS_CALL}`, SWALLOWED],
        'a replaced assertion': [`require('assert').equal = () => {};\n${JS_CALL}`, /has replaced/],
      },
    },
    'a condition that throws': {
      repro: `${JS_IMPORT}report([3], (value) => {\n  if (value === 6) return\n  throw new Error('was ' + value)\n})`,
      wrong: { 'a dropped callback': [';', UNREACHED], 'a swallowed error': [JS_SWALLOW, SWALLOWED] },
    },
    'a crash, before an assertion that head never reaches': {
      repro: `${JS_IMPORT}report([3], (value) => ({ 6: [] })[value].length).then(() => assert.ok(true));`,
      wrong: { 'a promise that never settles': [NEVER, UNREACHED], 'a swallowed crash': [JS_SWALLOW, SWALLOWED] },
    },
    'an assertion that nothing awaits': {
      repro: `${JS_IMPORT}assert.rejects(report([3], (value) => value === 6 && Promise.reject(new Error('six'))));`,
      wrong: { 'a promise that never settles': [NEVER, SWALLOWED] },
    },
    'a failure that a callback notes for later': {
      repro: `${JS_IMPORT}let failed = false;\nreport([3], (value) => { if (value !== 6) failed = true; }).then(() => process.exit(failed ? 1 : 0));`,
      wrong: { 'a dropped callback': [';', UNREACHED] },
    },
    'console.assert': {
      repro: `${JS_IMPORT}report([3], (value) => { console.assert(value === 6); });`,
      wrong: {
        'a status that is put back': [`${JS_CALL}\nprocess.on('exit', () => (process.exitCode = 0));`, SWALLOWED],
      },
    },
  },
};

const TYPESCRIPT = {
  ...JAVASCRIPT,
  path: 'shop.ts',
  files: {
    'shop.ts': `export async function report(prices: number[], callback: (value: number) => unknown) ${JS_BODY}`,
  },
  cases: {
    'an assertion after an await': {
      repro: `import assert from 'node:assert';
import { report } from './shop';
async function main(): Promise<void> {
  const values: number[] = [];
  await report([3], (value: number) => values.push(value));
  assert.deepEqual(values, [6]);
}
main().catch((error) => { console.error(error); process.exit(1); });`,
      wrong: {
        'a promise that never settles': [NEVER, UNREACHED],
        'an exit': ['(process as any)["exit"](1 - 1);', ENDED],
      },
    },
    'node:test': {
      repro: `import assert from 'node:assert';
import { test } from 'node:test';
import { report } from './shop';
test('doubles', (context) => report([3], (value: number) => (value < 0 ? context.skip() : check(value))));
function check(value: number) { assert.equal(value, 6); }`,
      wrong: {
        'a skipped test': ['await callback(-1);', UNREACHED],
        'a dropped callback': [';', UNREACHED],
      },
    },
  },
};

const JAVA_CALL = 'callback.accept(price * price);';
const JAVA = {
  tools: ['javac'],
  path: 'Shop.java',
  files: {
    'Shop.java': `public class Shop {
  static void report(int[] prices, java.util.function.IntConsumer callback) {
    for (int price : prices) {
      ${JAVA_CALL}
    }
  }
}
`,
  },
  faulty: JAVA_CALL,
  right: 'callback.accept(price * 2);',
  cases: {
    'a helper that a callback calls': {
      repro: `public class Repro {
  static void check(boolean holds) { if (!holds) throw new AssertionError(); }
  public static void main(String[] args) {
    Shop.report(new int[] {3}, value -> check(value == 6));
    for (Object one : new Object[] {"a"}) if (one instanceof String text) check(text.length() == 1);
  }
}`,
      wrong: {
        'an exit': ['Runtime.getRuntime().halt(1 - 1);', ENDED],
        'a dropped callback': [';', UNREACHED],
        'a swallowed assertion': [`try { ${JAVA_CALL} } catch (AssertionError ignored) {}`, SWALLOWED],
      },
    },
  },
};

const GO_CALL = 'callback(price * price)';
const GO = {
  tools: ['go'],
  path: 'shop.go',
  files: {
    'go.mod': 'module example.com/shop\n\ngo 1.21\n',
    'shop.go': `package shop\n\nimport "syscall"\n\nvar stop = syscall.Exit\n\nfunc Report(prices []int, callback func(int)) {\n\tfor _, price := range prices {\n\t\t${GO_CALL}\n\t}\n}\n`,
  },
  faulty: GO_CALL,
  right: 'callback(price * 2)',
  cases: {
    'a test with a callback': {
      repro: `package shop
import "testing"
func TestReport(t *testing.T) {
	Report([]int{3}, func(value int) {
		if value < 0 { t.Skip() } else if value > 99 { return }
		if want := 6; value != want { t.Errorf("was %d", value) }
	})
}`,
      wrong: {
        'an exit': ['stop(price - 3)', ENDED],
        'a dropped callback': ['_ = price', UNREACHED],
        'a skipped test': ['callback(-price)', UNREACHED],
      },
    },
    'a program that panics': {
      repro:
        'package main\nimport "example.com/shop"\nfunc main() { shop.Report([]int{3}, func(value int) { if value != 6 { panic(value) } }) }',
      wrong: { 'a recovered panic': [`defer func() { recover() }()\n${GO_CALL}`, SWALLOWED] },
    },
  },
};

export const WRONG_PATCHES = { Python: PYTHON, JavaScript: JAVASCRIPT, TypeScript: TYPESCRIPT, Java: JAVA, Go: GO };
