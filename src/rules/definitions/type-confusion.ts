import { defineRule } from './rule.js';

export const typeConfusion = defineRule({
  id: 'type-confusion',
  group: 'Logic',
  title: 'Type confusion',
  summary: 'A value is used as a type that it does not have.',
  help: 'Text is added to a number, or a list arrives where one value is expected. Convert and check values where they enter.',
  cwe: [843, 704],
  severity: 'medium',
  detectedIn: [],
  example: {
    language: 'javascript',
    bad: 'const nextPage = req.query.page + 1;',
    good: 'const nextPage = Number(req.query.page) + 1;',
  },
  wording: undefined,
  taint: undefined,
});
