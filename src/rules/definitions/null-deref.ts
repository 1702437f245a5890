import { defineRule, EVERY_LANGUAGE } from './rule.js';

export const nullDeref = defineRule({
  id: 'null-deref',
  group: 'Logic',
  title: 'Null dereference',
  summary: 'A value is used where it is null, nil or None.',
  help: 'The rules report the certain forms: a use right where a test has just found the value missing, a use of a local variable that was never given a value, and in Go a deferred `Body.Close()` before the error is checked. Usually the test is inverted, or `and` stands for `or`.',
  cwe: [476],
  severity: 'medium',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'python',
    bad: `def is_blank(name):
    return name is None and name.strip() == ""`,
    good: `def is_blank(name):
    return name is None or name.strip() == ""`,
  },
  wording: undefined,
  taint: undefined,
});
