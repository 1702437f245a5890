import type { RuleHelp } from './types.js';

export const SECRETS_HELP = {
  'hardcoded-secret': {
    title: 'Hard-coded secret',
    summary: 'A credential is written in the repository.',
    help: "Whoever can read the repository, a fork or its history can use it. A token in a provider's own format and a private key are critical; a generated-looking value given to a password, key or token is high, and any other is medium. Placeholders, hashes and references to the environment are not reported. Deleting the line is not enough: revoke the credential, then read the new one from the environment or a secret store.",
    cwe: [798],
    severity: 'high',
    detectedIn: ['any text file'],
    language: 'python',
    bad: 'DB_PASSWORD = "Kettle&Drum-1874"',
    good: `import os

DB_PASSWORD = os.environ["DB_PASSWORD"]`,
  },
  'insecure-default-password': {
    title: 'Insecure default password',
    summary: 'A password or signing key is well known, or falls back to a value in the code.',
    help: 'A deployment that forgets one setting then runs with a password that anyone can look up. Well-known passwords in Compose, CI and development settings are not reported. Require the setting, and refuse to start without it.',
    cwe: [1392, 1393],
    severity: 'medium',
    detectedIn: ['any text file'],
    language: 'python',
    bad: `import os

ADMIN_PASSWORD = os.environ.get("ADMIN_PASSWORD", "admin")`,
    good: `import os

ADMIN_PASSWORD = os.environ["ADMIN_PASSWORD"]`,
  },
} satisfies Record<string, RuleHelp>;
