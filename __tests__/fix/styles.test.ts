import { describe, expect, test } from 'vitest';
import { needsSandbox } from '../support/tools.js';
import { ES_MODULE, GO, JAVA, JAVASCRIPT, movedTo, PYTHON, TYPESCRIPT, withFiles } from './projects.js';
import { findingAt, fixWith, replyFor } from './setup.js';

const PY_CHECK = 'assert total([1, 2, 3]) == 6';
const PY_IMPORT = 'from shop.cart import total\n';
const UNITTEST = `import unittest\n${PY_IMPORT}class Cart(unittest.TestCase):\n    def test_all(self):\n        self.assertEqual(total([1, 2, 3]), 6)\n`;
const WITH_PYTEST = { ...PYTHON, tools: ['python3', 'pytest'] };

const JS_CHECK = 'assert.equal(total([1, 2, 3]), 6);';
const requiring = (from) => `const assert = require('assert');\nconst { total } = require(${from});\n${JS_CHECK}`;
const importing = (from) => `import assert from 'node:assert/strict';\nimport { total } from '${from}';\n${JS_CHECK}`;
const TS_MODULE = withFiles(TYPESCRIPT, { 'package.json': '{ "type": "module" }' });

const JAVA_CHECK = 'assert Cart.total(new int[] {1, 2, 3}) == 6;';
const goTest = (name, imports, call) =>
  `package ${name}\nimport ("testing"; ${imports})\nfunc TestTotal(t *testing.T) { if ${call}([]int{1, 2, 3}) != 6 { t.Fatal("wrong") } }\n`;
const GO_PROGRAM = movedTo(
  GO,
  'main.go',
  (source) => `${source.replace('package cart', 'package main')}\nfunc main() { println(Total([]int{1, 2, 3})) }\n`,
);

const STYLES = {
  Python: {
    'in a code fence': [PYTHON, `\`\`\`python\n${PY_IMPORT}${PY_CHECK}\n\`\`\``],
    'with unittest.main': [PYTHON, `${UNITTEST}if __name__ == "__main__":\n    unittest.main()\n`],
    'as a TestCase that nothing starts': [PYTHON, UNITTEST],
    'as pytest functions': [
      WITH_PYTEST,
      `import pytest\n${PY_IMPORT}@pytest.mark.parametrize("prices", [[6], [1, 2, 3]])\ndef test_total(prices):\n    assert total(prices) == 6\n`,
    ],
    'with pytest.main, whose result it drops': [
      WITH_PYTEST,
      `import pytest\n${PY_IMPORT}def test_total():\n    ${PY_CHECK}\nif __name__ == "__main__":\n    pytest.main([__file__])\n`,
    ],
    'as a test function that it calls': [PYTHON, `${PY_IMPORT}def test_total():\n    ${PY_CHECK}\ntest_total()\n`],
    'as an async test function': [PYTHON, `${PY_IMPORT}async def test_total():\n    ${PY_CHECK}\n`],
    'as tests of each kind, where pytest is missing': [
      withFiles(PYTHON, { 'pytest.py': 'raise ModuleNotFoundError("No module named pytest")' }),
      UNITTEST,
      `${PY_IMPORT}async def test_total():\n    ${PY_CHECK}\n`,
      `${PY_IMPORT}class TestCart:\n    def test_total(self):\n        ${PY_CHECK}\n`,
    ],
    'loading the file by its path': [
      PYTHON,
      'import importlib.util as u\nspec = u.spec_from_file_location("c", "shop/cart.py")\nc = u.module_from_spec(spec)\nspec.loader.exec_module(c)\nassert c.total([6]) == 6',
    ],
    'executing the file': [PYTHON, `exec(open("shop/cart.py").read())\n${PY_CHECK}`],
    'starting the file as a program': [
      movedTo(PYTHON, 'cart.py', (source) => `${source}\nprint(total([1, 2, 3]))\n`),
      'import subprocess, sys\nassert subprocess.check_output([sys.executable, "cart.py"]) == b"6\\n"',
    ],
    'below src': [movedTo(PYTHON, 'src/store/cart.py'), `from store.cart import total\n${PY_CHECK}`],
    'for a file with CRLF and a byte order mark': [
      movedTo(PYTHON, PYTHON.path, (source) => `\uFEFF${source.replaceAll('\n', '\r\n')}`),
      PYTHON.repro,
    ],
  },
  JavaScript: {
    'importing CommonJS': [JAVASCRIPT, importing('./src/cart.js')],
    'importing a module': [ES_MODULE, importing('./src/cart.js')],
    'importing a module with no package.json': [
      { ...ES_MODULE, files: { 'src/cart.js': ES_MODULE.files['src/cart.js'] } },
      importing('./src/cart'),
    ],
    'importing .mjs': [movedTo(ES_MODULE, 'cart.mjs'), importing('./cart.mjs')],
    'requiring a module': [ES_MODULE, requiring("'./src/cart.js'")],
    'requiring by an absolute path': [JAVASCRIPT, requiring("require('path').resolve('src/cart.js')")],
    'requiring as if from a test folder': [JAVASCRIPT, requiring("'../src/cart'")],
    'awaiting an import': [
      ES_MODULE,
      `const assert = require('assert');\nconst { total } = await import('./src/cart.js');\n${JS_CHECK}`,
    ],
    'guarded by require.main': [
      JAVASCRIPT,
      `async function main() { await 0; ${requiring("'./src/cart'")} }\nif (require.main === module) main();`,
    ],
    'with node:test': [
      JAVASCRIPT,
      `const { test } = require('node:test');\ntest('total', async () => { await 0; ${requiring("'./src/cart'")} });`,
    ],
    'with describe and it': [
      JAVASCRIPT,
      `describe('cart', () => { it('adds all', () => { ${requiring("'./src/cart'")} }); });`,
    ],
    'with console.assert': [JAVASCRIPT, "console.assert(require('./src/cart').total([6]) === 6, 'wrong');"],
  },
  TypeScript: {
    'importing .ts': [TYPESCRIPT, importing('./src/cart.ts')],
    'importing .js for .ts in a module': [TS_MODULE, importing('./src/cart.js')],
    'requiring .ts': [TYPESCRIPT, requiring("'./src/cart.ts'")],
    'requiring .ts in a module': [TS_MODULE, requiring("'./src/cart.ts'")],
    'importing assert as a namespace': [TS_MODULE, importing('./src/cart').replace('assert from', '* as assert from')],
    'awaiting an import': [
      TYPESCRIPT,
      `import { strict as assert } from 'assert';\nconst { total } = await import('./src/cart.ts');\n${JS_CHECK}`,
    ],
    'importing by a computed address': [
      TYPESCRIPT,
      `import assert from 'assert';\nimport { pathToFileURL } from 'url';\nconst { total } = await import(pathToFileURL('src/cart.ts').href);\n${JS_CHECK}`,
    ],
    'through an alias of tsconfig.json': [
      withFiles(TYPESCRIPT, { 'tsconfig.json': '{ "compilerOptions": { "paths": { "@/*": ["./src/*"] } }, }' }),
      importing('@/cart'),
    ],
    'for a .tsx file': [movedTo(TYPESCRIPT, 'src/cart.tsx'), importing('./src/cart')],
  },
  Java: {
    "in the class's package, with assert": [
      JAVA,
      `package shop;\nclass CartCheck { public static void main(String... args) { ${JAVA_CHECK} } }`,
    ],
    "as if in the class's package": [
      JAVA,
      `public class Main { public static void main(String[] args) { ${JAVA_CHECK} } }`,
    ],
    'with no packages, after a helper class': [
      movedTo(JAVA, 'src/Cart.java', (source) => source.replace('package shop;', '')),
      `class Helper {}\npublic class Main { public static void main(String[] args) { ${JAVA_CHECK} } }`,
    ],
    'by reflection': [
      JAVA,
      'public class Repro { public static void main(String[] args) throws Exception { Object sum = Class.forName("shop.Cart").getMethod("total", int[].class).invoke(null, new int[] {6}); System.exit(sum.equals(6) ? 0 : 1); } }',
    ],
  },
  // Each sandbox compiles Go's standard library anew, so the repros of one project share one.
  Go: {
    'as a test in the package, or outside it': [
      GO,
      goTest('cart', '', 'Total'),
      goTest('cart_test', '"example.com/shop/cart"', 'cart.Total'),
    ],
    'with no go.mod': [{ ...GO, files: { [GO.path]: GO.files[GO.path] } }, GO.repro],
    "as a main beside a program's own, or starting the program": [
      GO_PROGRAM,
      '//go:build ignore\n\npackage main\nfunc main() { if Total([]int{6}) != 6 { panic("wrong") } }\n',
      'package main\nimport "os/exec"\nfunc main() { out, _ := exec.Command("go", "run", ".").CombinedOutput(); if string(out) != "6\\n" { panic(string(out)) } }\n',
    ],
  },
};

describe.for(Object.keys(STYLES))('a repro in %s', (language) => {
  test.for(Object.keys(STYLES[language]))('proves a fix %s', async (style, context) => {
    const [{ tools, files, path, faulty, right }, ...repros] = STYLES[language][style];
    needsSandbox(context, ...tools);
    const findings = repros.map((_, id) => findingAt(files, path, faulty, { id }));
    const replies = repros.map((repro) => replyFor(findings[0], right, repro));
    const { fixes } = await fixWith(files, findings, replies, { config: { max_fix_attempts: 1 } });
    expect(fixes.size).toBe(repros.length);
    for (const { state, reason, repro } of fixes.values())
      expect(state, `${reason}\n${repro?.before}\n${repro?.after}`).toBe('proven');
  });
});
