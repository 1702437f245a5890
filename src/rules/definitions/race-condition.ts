import { defineRule } from './rule.js';

export const raceCondition = defineRule({
  id: 'race-condition',
  group: 'Logic',
  title: 'Race condition',
  summary: 'The result depends on the timing of concurrent work.',
  help: 'Another thread, process or request can act between a check and the step that relies on it. Make the two one atomic operation, or hold a lock across both.',
  cwe: [362, 367],
  severity: 'medium',
  detectedIn: [],
  example: {
    language: 'python',
    bad: `if not os.path.exists(lock_path):
    open(lock_path, "w").close()`,
    good: 'open(lock_path, "x").close()',
  },
  wording: undefined,
  taint: undefined,
});
