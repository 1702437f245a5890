import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { inspectFile } from '../../src/rules/inspect.js';
import { readTree } from '../../src/syntax/read-tree.js';
import { places, scan } from './support.js';

const ROOT = path.resolve(import.meta.dirname, '../../fixtures/rules');
const CHECKED = ['broken-tls', 'info-disclosure', 'missing-import', 'null-deref', 'off-by-one', 'resource-leak'];
// What would clear or cause a finding if it were code.
const REMARK = `don't: try insecure, global x; goto => func requestCert VerifyConnection CERT_NONE server_side i <= len(items) import * def open( verify=False user.name`;

const files = CHECKED.flatMap((rule) =>
  readdirSync(path.join(ROOT, rule), { recursive: true })
    .filter((name) => /\.(py|js|ts|java|go)$/.test(name))
    .map((name) => path.join(rule, name)),
);

function tokensOf(node) {
  if (node.type.includes('comment')) return [];
  return node.childCount === 0 || /string|regex|jsx/.test(node.type) ? [node] : node.children.flatMap(tokensOf);
}

/** Puts a comment wherever the language allows one without a new line. */
async function commented(name, text) {
  const ends = await readTree(name, text, (root) =>
    tokensOf(root)
      .filter((token) => token.text.trim())
      .map(({ endIndex }) => endIndex),
  );
  const isPython = name.endsWith('.py');
  const cuts = isPython ? ends.filter((end) => text[end] === '\n') : ends;
  const pieces = [0, ...cuts].map((start, index) => text.slice(start, cuts[index]));
  return pieces.join(isPython ? `  # ${REMARK}` : ` /* ${REMARK} */ `);
}

async function resultOf(name, text) {
  const { faults, gaps } = await inspectFile({ path: name, text, role: 'product' });
  return {
    gaps,
    faults: faults.map(({ ruleId, lines, claim, edits }) => ({ ruleId, lines, claim, fixes: edits?.length })),
  };
}

test.each(files)('comments and CRLF change nothing in %s', async (name) => {
  const text = readFileSync(path.join(ROOT, name), 'utf8').replace(/[ \t]+(?:#|\/\/)\s*want:.*/g, '');
  const plain = await resultOf(name, text);
  expect(await resultOf(name, await commented(name, text))).toEqual(plain);
  expect(await resultOf(name, text.replaceAll('\n', '\r\n'))).toEqual(plain);
});

test.each([
  ['a.py', 'def f():\n    user = None  # later\n    # user is set below\n    return user.name\n', '4 null-deref'],
  ['a.py', 'import requests\nrequests.get(u, verify=  # for now\n    False)\n', '2 broken-tls'],
  ['a.js', 'function f() {\n  let user = null; // later\n  return user.name;\n}\n', '3 null-deref'],
  ['a.go', 'package a\nfunc f() string {\n\tvar user *User // later\n\treturn user.Name\n}\n', '4 null-deref'],
  ['requirements.txt', '# No --require-hashes yet\n--extra-index-url https://p.internal\n', '2 dependency-confusion'],
  ['application.properties', '# Not on-profile\nserver.error.include-stacktrace=always\n', '2 info-disclosure'],
])('a comment hides nothing in %s', async (name, text, place) => {
  expect(places(await scan({ [name]: text }))).toEqual([`${name}:${place}`]);
});

test("a comment beside a workflow's script is no part of it", async () => {
  const text = 'steps:\n  - run: | # not ${{ github.head_ref }}\n      make\n';
  expect(places(await scan({ '.github/workflows/a.yml': text }))).toEqual([]);
});

test.each([
  ['// class List is gone\nclass Other {}', ['A.java:1 missing-import']],
  ['class /* our own */ List {}', []],
])('only a declaration in the package supplies a name: %s', async (other, expected) => {
  expect(places(await scan({ 'A.java': 'class A { List items; }\n', 'Other.java': other }))).toEqual(expected);
});
