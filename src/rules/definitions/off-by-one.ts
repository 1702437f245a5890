import { defineRule, EVERY_LANGUAGE } from './rule.js';

export const offByOne = defineRule({
  id: 'off-by-one',
  group: 'Logic',
  title: 'Off-by-one error',
  summary: 'An index or bound is one too high or too low.',
  help: 'The rules report the certain forms: a loop that runs up to and including a length and indexes with it unguarded, one that reads the next item up to the last, and a read at an index equal to the length. The last index is the length minus one.',
  cwe: [193],
  severity: 'medium',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'javascript',
    bad: `function total(items) {
  let sum = 0;
  for (let i = 0; i <= items.length; i++) sum += items[i].price;
  return sum;
}`,
    good: `function total(items) {
  let sum = 0;
  for (let i = 0; i < items.length; i++) sum += items[i].price;
  return sum;
}`,
  },
  wording: undefined,
  taint: undefined,
});
