import { defineRule } from './rule.js';

export const logicError = defineRule({
  id: 'logic-error',
  group: 'Logic',
  title: 'Logic error',
  summary: 'The code gives a wrong result for some input.',
  help: 'An inverted condition, a wrong operator, swapped arguments or a caller that a change left behind. The finding names an input that shows the fault, which makes a good regression test.',
  cwe: [670],
  severity: 'medium',
  detectedIn: [],
  example: {
    language: 'python',
    bad: `def in_range(value, low, high):
    return value >= low or value <= high`,
    good: `def in_range(value, low, high):
    return low <= value <= high`,
  },
  wording: undefined,
  taint: undefined,
});
