import { defineRule } from './rule.js';

export const staleDocstring = defineRule({
  id: 'stale-docstring',
  group: 'Docs',
  title: 'Stale documentation',
  summary: 'The change made a comment or document false.',
  help: 'Readers trust the text and call the code wrongly. Never blocks. Update the text in the same change.',
  cwe: [1116],
  severity: 'low',
  detectedIn: [],
  example: {
    language: 'python',
    bad: `def timeout():
    """The timeout in seconds."""
    return TIMEOUT_SECONDS * 1000`,
    good: `def timeout():
    """The timeout in milliseconds."""
    return TIMEOUT_SECONDS * 1000`,
  },
  wording: undefined,
  taint: undefined,
});
