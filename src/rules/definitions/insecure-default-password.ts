import { defineRule } from './rule.js';

export const insecureDefaultPassword = defineRule({
  id: 'insecure-default-password',
  group: 'Secrets',
  title: 'Insecure default password',
  summary: 'A password or signing key is well known, or falls back to a value in the code.',
  help: 'A deployment that forgets one setting then runs with a password that anyone can look up. Well-known passwords in Compose, CI and development settings are not reported. Require the setting, and refuse to start without it.',
  cwe: [1392, 1393],
  severity: 'medium',
  detectedIn: ['any text file'],
  example: {
    language: 'python',
    bad: `import os

ADMIN_PASSWORD = os.environ.get("ADMIN_PASSWORD", "admin")`,
    good: `import os

ADMIN_PASSWORD = os.environ["ADMIN_PASSWORD"]`,
  },
  wording: undefined,
  taint: undefined,
});
