import type { RuleHelp } from './types.js';

export const DOCS_HELP = {
  'missing-docstring': {
    title: 'Missing documentation',
    summary: 'A new public symbol has no documentation.',
    help: 'Off unless `rules:` gives it a severity, and never blocks. Say what a caller cannot tell from the signature.',
    cwe: [1059],
    severity: 'low',
    detectedIn: [],
    language: 'python',
    bad: `def backoff(attempt):
    return min(2**attempt, 60)`,
    good: `def backoff(attempt):
    """Seconds to wait before a retry, at most 60."""
    return min(2**attempt, 60)`,
  },
  'stale-docstring': {
    title: 'Stale documentation',
    summary: 'The change made a comment or document false.',
    help: 'Readers trust the text and call the code wrongly. Never blocks. Update the text in the same change.',
    cwe: [1116],
    severity: 'low',
    detectedIn: [],
    language: 'python',
    bad: `def timeout():
    """The timeout in seconds."""
    return TIMEOUT_SECONDS * 1000`,
    good: `def timeout():
    """The timeout in milliseconds."""
    return TIMEOUT_SECONDS * 1000`,
  },
  other: {
    title: 'Other defect',
    summary: 'A concrete defect that fits no other rule.',
    help: "A model reviewer's finding gets this id when its own is not in the list. It passes the same gates as any other, and names the input that triggers it.",
    cwe: [],
    severity: 'medium',
    detectedIn: [],
    language: 'javascript',
    bad: 'const isSlug = /^([a-z]+-?)+$/.test(input);',
    good: 'const isSlug = /^[a-z]+(-[a-z]+)*$/.test(input);',
  },
} satisfies Record<string, RuleHelp>;
