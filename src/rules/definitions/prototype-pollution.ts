import { defineRule } from './rule.js';
import { injectionWording } from './wording.js';

export const prototypePollution = defineRule({
  id: 'prototype-pollution',
  group: 'Injection',
  title: 'Prototype pollution',
  summary: 'Untrusted keys choose both the object that is written to and its property.',
  help: "With the key `__proto__`, a write such as `a[x][y] = value` lands on the prototype that all objects share, which can grant rights or run code. Nested writes, setters that walk a path and recursive merges are reported, unless the code looks for `__proto__` or checks the key against a list. Request data blocks; a public function's parameter is medium. Refuse `__proto__`, `constructor` and `prototype`, or use a `Map`.",
  cwe: [1321],
  severity: 'high',
  detectedIn: ['JavaScript', 'TypeScript'],
  example: {
    language: 'javascript',
    bad: `const settings = { mail: {}, theme: {} };

export function save(req, res) {
  const { section, key, value } = req.body;
  settings[section][key] = value;
  res.end();
}`,
    good: `const settings = new Map([['mail', new Map()], ['theme', new Map()]]);

export function save(req, res) {
  const { section, key, value } = req.body;
  settings.get(section)?.set(key, value);
  res.end();
}`,
  },
  wording: injectionWording({
    verb: 'reaches',
    sink: 'the key of a nested write',
    invariant: 'Input never reaches a shared prototype.',
    attack: 'holds the key `__proto__`',
    remedy: 'Refuse `__proto__`, `constructor` and `prototype`, or use a `Map`.',
  }),
  taint: {
    sources: ['request', 'parameter'],
    inBrowser: true,
    syntax: undefined,
    safeWhen: {
      lacks: ['__proto__', 'constructor'],
      escapes: undefined,
      namedFor: undefined,
      is: [],
    },
  },
});
