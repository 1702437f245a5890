import { defineRule } from './rule.js';

export const uncheckedReturn = defineRule({
  id: 'unchecked-return',
  group: 'Logic',
  title: 'Unchecked result',
  summary: 'An error or status is ignored.',
  help: 'The code goes on as if the call had worked, so the failure shows later and elsewhere, or data is lost. Handle the error or pass it on.',
  cwe: [252],
  severity: 'medium',
  detectedIn: [],
  example: {
    language: 'go',
    bad: `os.WriteFile(path, data, 0o600)
return nil`,
    good: 'return os.WriteFile(path, data, 0o600)',
  },
  wording: undefined,
  taint: undefined,
});
