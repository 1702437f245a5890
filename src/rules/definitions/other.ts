import { defineRule } from './rule.js';

export const other = defineRule({
  id: 'other',
  group: 'Other',
  title: 'Other defect',
  summary: 'A concrete defect that fits no other rule.',
  help: "A model reviewer's finding gets this id when its own is not in the list. It passes the same gates as any other, and names the input that triggers it.",
  cwe: [],
  severity: 'medium',
  detectedIn: [],
  example: {
    language: 'javascript',
    bad: 'const isSlug = /^([a-z]+-?)+$/.test(input);',
    good: 'const isSlug = /^[a-z]+(-[a-z]+)*$/.test(input);',
  },
  wording: undefined,
  taint: undefined,
});
