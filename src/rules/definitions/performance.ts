import { defineRule } from './rule.js';

export const performance = defineRule({
  id: 'performance',
  group: 'Logic',
  title: 'Performance fault',
  summary: 'Time or memory grows much faster than the job needs.',
  help: 'A query or request for each item of a list, a search inside a loop over the same data, or a cache that nothing empties. The finding names the input at which it hurts. Do the work once for the whole list, index what is searched, and give a cache a limit.',
  cwe: [407, 1050],
  severity: 'medium',
  detectedIn: [],
  example: {
    language: 'python',
    bad: `def unseen(orders, seen_ids):
    return [order for order in orders if order.id not in list(seen_ids)]`,
    good: `def unseen(orders, seen_ids):
    seen = set(seen_ids)
    return [order for order in orders if order.id not in seen]`,
  },
  wording: undefined,
  taint: undefined,
});
