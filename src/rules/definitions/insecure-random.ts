import { defineRule, EVERY_LANGUAGE } from './rule.js';

export const insecureRandom = defineRule({
  id: 'insecure-random',
  group: 'Crypto',
  title: 'Insecure randomness',
  summary: 'A predictable generator makes a token, session id or password.',
  help: 'A few outputs of an ordinary generator reveal the next ones. A number is judged by where it ends up: under the name of a credential, in a cookie, or in a place that the same file compares with a cookie or a token. Jitter, sampling and shuffling are not reported. Use `secrets`, `crypto.randomBytes`, `SecureRandom` or `crypto/rand`.',
  cwe: [338, 330],
  severity: 'medium',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'python',
    bad: `import random

def start_reset(user):
    user.reset_token = str(random.getrandbits(128))`,
    good: `import secrets

def start_reset(user):
    user.reset_token = secrets.token_urlsafe(16)`,
  },
  wording: ({ source, sink }) => ({
    claim: `${source} is predictable, and its result is used for ${sink}. Use a cryptographic generator.`,
    invariant: 'A credential cannot be guessed or forged.',
    violatingCondition: 'An attacker who has seen some values works out the next.',
  }),
  taint: {
    sources: ['random', 'hash'],
    inBrowser: false,
    syntax: undefined,
    safeWhen: {
      lacks: undefined,
      escapes: undefined,
      namedFor: undefined,
      is: [],
    },
  },
});
