import { defineRule, EVERY_LANGUAGE } from './rule.js';

export const weakCrypto = defineRule({
  id: 'weak-crypto',
  group: 'Crypto',
  title: 'Weak cryptography',
  summary: 'A broken cipher, mode or hash protects something that matters.',
  help: 'DES, RC4 and ECB mode do not keep data secret, and MD5 and SHA-1 protect neither passwords nor signatures. A hash is judged by its use: a cache key, or a hash declared not for security, is not reported. Use AES-GCM to encrypt, SHA-256 for integrity, and scrypt, bcrypt or Argon2 for passwords.',
  cwe: [327, 328],
  severity: 'medium',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'python',
    bad: `import hashlib

def hash_password(password, salt):
    return hashlib.md5(salt + password.encode()).hexdigest()`,
    good: `import hashlib

def hash_password(password, salt):
    return hashlib.scrypt(password.encode(), salt=salt, n=2**14, r=8, p=5).hex()`,
  },
  wording: ({ source, sink }) => ({
    claim: `${source} is a broken hash, and it is used for ${sink}. Use SHA-256, or for passwords scrypt, bcrypt or Argon2.`,
    invariant: 'A credential cannot be guessed or forged.',
    violatingCondition: 'An attacker finds the input, or another with the same digest.',
  }),
  taint: undefined,
});
