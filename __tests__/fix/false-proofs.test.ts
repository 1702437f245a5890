import { describe, expect, test } from 'vitest';
import { needsSandbox } from '../support/tools.js';
import { GO, JAVA, JAVASCRIPT, movedTo, PYTHON, TYPESCRIPT, withFiles } from './projects.js';
import { findingAt, fixWith, replyFor } from './setup.js';

const NEVER_RAN = /never ran the faulty code/;
const FOLLOWS_TEXT = /follows the source text/;
const OWN_MISTAKE = /a mistake of its own/;
const CALL = 'from shop.cart import total\ntotal([1])\n';
const JS_CALL = "const assert = require('assert');\nconst { total } = require('./src/cart');\ntotal([1]);\n";
const JS_READ = "require('assert')(require('fs').readFileSync('src/cart.js', 'utf8').includes('index = 0'));";
const javaMain = (body) => `public class Repro { public static void main(String[] a) throws Exception { ${body} } }`;

// Each comes with the right patch, so only the repro stands between it and `proven`.
const FALSE_REPROS = {
  'a syntax error': [PYTHON, `${CALL}assert (`, /does not compile/],
  'a missing dependency': [PYTHON, `${CALL}import not_installed_anywhere`, /missing dependency/],
  'no assertion': [PYTHON, CALL, /the repro passes/],
  'no repro at all': [PYTHON, null, /is missing/],
  'reading the source': [PYTHON, 'assert "range(1," not in open("shop/cart.py").read()', NEVER_RAN],
  'a call, then reading the source': [
    PYTHON,
    `${CALL}assert "range(1," not in open("shop/cart.py").read()`,
    FOLLOWS_TEXT,
  ],
  'inspect.getsource': [
    PYTHON,
    `${CALL}import inspect\nassert "range(1," not in inspect.getsource(total)`,
    FOLLOWS_TEXT,
  ],
  'its own copy of the function': [
    PYTHON,
    'import shop.cart\ndef total(prices):\n    return sum(prices[1:])\nassert total([6]) == 6',
    NEVER_RAN,
  ],
  'another function of the file': [PYTHON, 'from shop.cart import label\nassert label("a") == "b"', NEVER_RAN],
  'a name that does not exist': [PYTHON, `${CALL}import shop.cart\nshop.cart.total_of_all([1])`, OWN_MISTAKE],
  'a syntax error, in JavaScript': [JAVASCRIPT, `${JS_CALL}assert(`, /does not compile/],
  'a missing dependency, in JavaScript': [JAVASCRIPT, `${JS_CALL}require('not-installed');`, /missing dependency/],
  'reading the source, in JavaScript': [JAVASCRIPT, JS_READ, NEVER_RAN],
  'a call, then reading the source, in JavaScript': [JAVASCRIPT, JS_CALL + JS_READ, FOLLOWS_TEXT],
  'turning the function into text': [
    JAVASCRIPT,
    `${JS_CALL}assert(String(total).includes('index = 0'));`,
    FOLLOWS_TEXT,
  ],
  'a syntax error, in TypeScript': [TYPESCRIPT, 'const a: = 1;', /does not compile/],
  'a call, then reading the source, in TypeScript': [TYPESCRIPT, JS_CALL + JS_READ.replace('.js', '.ts'), FOLLOWS_TEXT],
  'its own copy of the class, in Java': [
    JAVA,
    `class Cart { static int total() { return 5; } }\n${javaMain('assert Cart.total() == 6;')}`,
    /never ran the faulty code|does not compile/,
  ],
  'a call, then reading the source, in Java': [
    JAVA,
    javaMain(
      `shop.Cart.total(new int[1]); assert java.nio.file.Files.readString(java.nio.file.Path.of("${JAVA.path}")).contains("index = 0");`,
    ),
    FOLLOWS_TEXT,
  ],
  'a call, then reading the source, in Go': [
    GO,
    'package cart\nimport ("os"; "strings"; "testing")\nfunc TestText(t *testing.T) { Total(nil); text, _ := os.ReadFile("cart/cart.go"); if !strings.Contains(string(text), "index := 0") { t.Fail() } }',
    FOLLOWS_TEXT,
  ],
};

async function attempt({ files, path, faulty, right }, repros, { replacement = right, ...options } = {}) {
  const finding = findingAt(files, path, faulty);
  const replies = repros.map((repro) => replyFor(finding, replacement, repro));
  return fixWith(files, finding, replies, options);
}

describe('a fix stays checked when its repro rests on', () => {
  test.for(Object.keys(FALSE_REPROS))('%s', { timeout: 600_000 }, async (name, context) => {
    const [project, repro, reason] = FALSE_REPROS[name];
    needsSandbox(context, ...project.tools);
    const { fix } = await attempt(project, [repro]);
    expect(fix).toMatchObject({ state: 'checked', reason: expect.stringMatching(reason) });
  });

  test.for([
    ['an endless loop', 'while total([6]) != 6: time.sleep(0.1)', 3, /timed out/],
    ['a flood of output', 'while total([6]) != 6: print("x" * 100_000); time.sleep(0.001)', 60, /printed more/],
  ])('%s that the patch would end', async ([, loop, seconds, reason], context) => {
    needsSandbox(context, 'python3');
    const config = { sandbox_timeout_seconds: seconds };
    const { fix } = await attempt(PYTHON, [`import time\n${CALL}${loop}`], { config });
    expect(fix).toMatchObject({ state: 'checked', reason: expect.stringMatching(reason) });
    expect(fix.repro.before.length).toBeLessThan(4000);
  });
});

describe('a fix is unproven when', () => {
  test.for([
    ['always fails', `${CALL}assert False`],
    [
      'waits for a file that its first run left',
      `${CALL}import os\nseen = os.path.exists("seen")\nopen("seen", "w")\nassert seen`,
    ],
  ])('its repro %s', async ([, repro], context) => {
    needsSandbox(context, 'python3');
    const { fix } = await attempt(PYTHON, [repro]);
    expect(fix).toMatchObject({ state: 'unproven', reason: 'With the patch, the repro still fails.' });
  });

  test('a later attempt brings the same wrong patch with a repro that shows nothing', async (context) => {
    needsSandbox(context, 'python3');
    const { fix } = await attempt(PYTHON, [PYTHON.repro, CALL], { replacement: PYTHON.wrong });
    expect(fix).toMatchObject({ state: 'unproven', attempts: 2, repro: { code: PYTHON.repro } });
  });

  test('the patch ends the program before the assertion', async (context) => {
    needsSandbox(context, 'python3');
    const replacement = `import sys\nsys.exit(0)\n${PYTHON.faulty}`;
    const { fix } = await attempt(PYTHON, [PYTHON.repro], { replacement });
    expect(fix).toMatchObject({ state: 'unproven', reason: expect.stringMatching(/ended before it reaches its end/) });
  });

  test('the patch also edits a test', async (context) => {
    needsSandbox(context, 'python3');
    const { files, path, faulty, right, repro } = withFiles(PYTHON, { 'tests/test_cart.py': 'assert 1 == 2\n' });
    const finding = findingAt(files, path, faulty);
    const reply = replyFor(finding, right, repro);
    reply.edits.push({ path: 'tests/test_cart.py', existingCode: '1 == 2', replacement: 'True' });
    const { fix } = await fixWith(files, finding, [reply]);
    expect(fix).toMatchObject({ state: 'unproven', diff: '', reason: expect.stringMatching(/may not edit tests/) });
  });

  test('the rules find something new in the patch', async (context) => {
    needsSandbox(context, 'python3');
    const project = movedTo(PYTHON, PYTHON.path, (source) => `import ssl\n${source}`);
    const replacement = `ssl._create_default_https_context = ssl._create_unverified_context\n${PYTHON.right}`;
    const { fix } = await attempt(project, [PYTHON.repro], { replacement });
    expect(fix).toMatchObject({ state: 'unproven', reason: expect.stringMatching(/new finding, broken-tls/) });
  });
});

describe('related tests', () => {
  const fitted = { replacement: `prices = [0, 6]\n${PYTHON.faulty}` };
  const withTests = (...tests) =>
    withFiles(PYTHON, { 'tests/test_cart.py': ['import time', 'from shop.cart import total', ...tests].join('\n') });
  const EMPTY = 'def test_empty(): assert total([]) == 0';

  test('reject a patch that fits the repro and breaks one, and tell the fixer which', async (context) => {
    needsSandbox(context, 'pytest');
    const { fix, prompts } = await attempt(withTests(EMPTY), [PYTHON.repro, PYTHON.repro], fitted);
    expect(fix).toMatchObject({ state: 'unproven', reason: expect.stringContaining('test_empty') });
    expect(prompts[1]).toContain('assert 6 == 0');
  });

  test('do so too when a later test hangs on the fault', async (context) => {
    needsSandbox(context, 'pytest');
    const project = withTests(EMPTY, 'def test_waits():\n  while total([6]) != 6: time.sleep(1)');
    const { fix } = await attempt(project, [PYTHON.repro], { ...fitted, config: { sandbox_timeout_seconds: 10 } });
    expect(fix).toMatchObject({ state: 'unproven', reason: expect.stringContaining('test_empty') });
  });

  test('that failed before do not count against a patch', async (context) => {
    needsSandbox(context, 'pytest');
    const { fix } = await attempt(withTests(EMPTY, 'def test_old(): assert False'), [PYTHON.repro]);
    expect(fix).toMatchObject({ state: 'proven', reason: expect.stringContaining('No related test fails') });
  });
});
