import { expect, test } from 'vitest';
import { diff, places } from './support.js';

const handler = (call) => `import { work } from './work.js';\nexport function handle(req, res) {\n  ${call};\n}\n`;

// Each helper is harmless with the text between the marks, and an untouched handler in another file feeds it.
test.each([
  [
    'nosql-injection',
    handler('work(req.db, req.body.email)'),
    "export const work = (db, email) =>\n  db.collection('users').findOne({ email: «String»(email) });\n",
  ],
  [
    'argument-injection',
    handler('work(req.query.url)'),
    "import { execFile } from 'node:child_process';\nexport const work = (url) => execFile('git', ['clone', «'--', »url]);\n",
  ],
  [
    'prototype-pollution',
    handler('work({}, req.body)'),
    `export function work(target, source) {
  for (const key in source) {«
    if (key === '__proto__') continue;»
    if (typeof source[key] === 'object') work(target[key], source[key]);
    else target[key] = source[key];
  }
}
`,
  ],
  [
    'redos',
    handler('work(req.query.word)'),
    "import _ from 'lodash';\nexport const work = (word) => new RegExp(«_.escapeRegExp»(word));\n",
  ],
])('%s: taking a guard out of a helper is blamed, and putting it in is not', async (ruleId, caller, helper) => {
  const safe = { 'app.js': caller, 'work.js': helper.replace(/[«»]/g, '') };
  const unsafe = { 'app.js': caller, 'work.js': helper.replace(/«[^»]*»/, '') };
  const { candidates } = await diff(safe, unsafe);
  const severity = ruleId === 'redos' ? 'medium' : 'high';
  expect(candidates).toMatchObject([{ ruleId, path: 'work.js', severity }]);
  expect(places(await diff(unsafe, safe))).toEqual([]);
});

test('a parser that its factory no longer hardens is blamed', async () => {
  const factory = (line) => `import javax.xml.parsers.*;
class Parsers {
  static DocumentBuilder create() throws Exception {
    DocumentBuilderFactory factory = DocumentBuilderFactory.newInstance();
    ${line}
    return factory.newDocumentBuilder();
  }
}
`;
  const caller = `import javax.servlet.http.HttpServletRequest;
class Orders {
  void read(HttpServletRequest request) throws Exception {
    Parsers.create().parse(request.getInputStream());
  }
}
`;
  const hardened = factory('factory.setFeature("http://apache.org/xml/features/disallow-doctype-decl", true);');
  const found = await diff(
    { 'Orders.java': caller, 'Parsers.java': hardened },
    { 'Orders.java': caller, 'Parsers.java': factory('') },
  );
  expect(places(found)).toContain('Orders.java:4 xxe');
});

test('a file that becomes a set of server actions is blamed', async () => {
  const code =
    "import { readFile } from 'node:fs/promises';\nexport const read = (name) => readFile('/srv/' + name);\n";
  const found = await diff({ 'actions.js': code }, { 'actions.js': `'use server';\n${code}` });
  expect(places(found)).toEqual(['actions.js:3 path-traversal']);
});
