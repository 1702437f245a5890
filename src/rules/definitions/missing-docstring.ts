import { defineRule } from './rule.js';

export const missingDocstring = defineRule({
  id: 'missing-docstring',
  group: 'Docs',
  title: 'Missing documentation',
  summary: 'A new public symbol has no documentation.',
  help: 'Off unless `rules:` gives it a severity, and never blocks. Say what a caller cannot tell from the signature.',
  cwe: [1059],
  severity: 'low',
  detectedIn: [],
  example: {
    language: 'python',
    bad: `def backoff(attempt):
    return min(2**attempt, 60)`,
    good: `def backoff(attempt):
    """Seconds to wait before a retry, at most 60."""
    return min(2**attempt, 60)`,
  },
  wording: undefined,
  taint: undefined,
});
