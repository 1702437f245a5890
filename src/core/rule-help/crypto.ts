import { ALL_LANGUAGES, type RuleHelp } from './types.js';

export const CRYPTO_HELP = {
  'weak-crypto': {
    title: 'Weak cryptography',
    summary: 'A broken cipher, mode or hash protects something that matters.',
    help: 'DES, RC4 and ECB mode do not keep data secret, and MD5 and SHA-1 protect neither passwords nor signatures. A hash is judged by its use: a cache key, or a hash declared not for security, is not reported. Use AES-GCM to encrypt, SHA-256 for integrity, and scrypt, bcrypt or Argon2 for passwords.',
    cwe: [327, 328],
    severity: 'medium',
    detectedIn: ALL_LANGUAGES,
    language: 'python',
    bad: `import hashlib

def hash_password(password, salt):
    return hashlib.md5(salt + password.encode()).hexdigest()`,
    good: `import hashlib

def hash_password(password, salt):
    return hashlib.scrypt(password.encode(), salt=salt, n=2**14, r=8, p=5).hex()`,
  },
  'insecure-random': {
    title: 'Insecure randomness',
    summary: 'A predictable generator makes a token, session id or password.',
    help: 'A few outputs of an ordinary generator reveal the next ones. Jitter, sampling and shuffling are not reported. Use `secrets`, `crypto.randomBytes`, `SecureRandom` or `crypto/rand`.',
    cwe: [338, 330],
    severity: 'medium',
    detectedIn: ALL_LANGUAGES,
    language: 'python',
    bad: `import random

def start_reset(user):
    user.reset_token = str(random.getrandbits(128))`,
    good: `import secrets

def start_reset(user):
    user.reset_token = secrets.token_urlsafe(16)`,
  },
  'broken-tls': {
    title: 'Broken TLS',
    summary: 'Certificate checks are off, or a protocol older than TLS 1.2 is allowed.',
    help: 'Anyone on the network path can then pose as the server. A setting behind an explicit switch, such as `if insecure`, is not reported. Keep verification on; for a private authority, add its certificate to those that the client trusts.',
    cwe: [295, 326],
    severity: 'medium',
    detectedIn: ALL_LANGUAGES,
    language: 'python',
    bad: `import requests

requests.get("https://billing.internal/invoices", verify=False)`,
    good: `import requests

requests.get("https://billing.internal/invoices", verify="/etc/ssl/internal-ca.pem")`,
  },
} satisfies Record<string, RuleHelp>;
