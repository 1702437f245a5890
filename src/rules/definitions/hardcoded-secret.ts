import { defineRule } from './rule.js';

export const hardcodedSecret = defineRule({
  id: 'hardcoded-secret',
  group: 'Secrets',
  title: 'Hard-coded secret',
  summary: 'A credential is written in the repository.',
  help: "Whoever can read the repository, a fork or its history can use it. A token in a provider's own format and a private key are critical; a generated-looking value given to a password, key or token is high, and any other is medium. In a development or test set-up, all but a provider's token are medium at most. Placeholders, hashes and references to the environment are not reported. Deleting the line is not enough: revoke the credential, then read the new one from the environment or a secret store.",
  cwe: [798],
  severity: 'high',
  detectedIn: ['any text file'],
  example: {
    language: 'python',
    bad: 'DB_PASSWORD = "Kettle&Drum-1874"',
    good: `import os

DB_PASSWORD = os.environ["DB_PASSWORD"]`,
  },
  wording: undefined,
  taint: undefined,
});
