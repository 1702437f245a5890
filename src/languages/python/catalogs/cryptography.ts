import type { Catalog } from '../../../core/catalog.js';
import { MESSAGES, MIN_RSA_BITS, members } from '../../../flow/catalog-rows.js';

const CIPHERS = 'cryptography.hazmat.primitives.ciphers';
const KEYS = 'cryptography.hazmat.primitives.asymmetric';
const OLD_CIPHERS = members(
  [`${CIPHERS}.algorithms`, 'cryptography.hazmat.decrepit.ciphers.algorithms'],
  'TripleDES Blowfish ARC4 IDEA CAST5',
);

export const CRYPTOGRAPHY: Catalog = {
  types: [{ name: 'Cryptodome', is: 'Crypto' }],
  sanitizers: [{ name: ['bcrypt.hashpw', 'argon2.PasswordHasher.hash', 'passlib.context.CryptContext.hash'] }],
  unsafeCalls: [
    {
      rule: 'weak-crypto',
      name: [...OLD_CIPHERS, ...members('Crypto.Cipher', 'DES.new DES3.new ARC2.new ARC4.new Blowfish.new XOR.new')],
      message: MESSAGES.brokenCipher,
    },
    { rule: 'weak-crypto', name: `${CIPHERS}.modes.ECB`, message: MESSAGES.ecb },
    {
      rule: 'weak-crypto',
      name: 'Crypto.Cipher.AES.new',
      when: [{ argument: [1, 'mode'], is: ['MODE_ECB'] }],
      message: MESSAGES.ecb,
    },
    {
      rule: 'weak-crypto',
      name: members('Crypto.PublicKey', 'RSA.generate DSA.generate'),
      when: [{ argument: [0, 'bits'], below: MIN_RSA_BITS }],
      message: MESSAGES.shortKey,
    },
    {
      rule: 'weak-crypto',
      name: `${KEYS}.rsa.generate_private_key`,
      when: [{ argument: [1, 'key_size'], below: MIN_RSA_BITS }],
      message: MESSAGES.shortKey,
    },
  ],
  weakValues: [
    { kind: 'hash', name: members('Crypto.Hash', 'MD2.new MD4.new MD5.new SHA.new SHA1.new') },
    {
      kind: 'hash',
      name: 'cryptography.hazmat.primitives.hashes.Hash',
      when: [{ argument: [0, 'algorithm'], is: ['MD5', 'SHA1'] }],
    },
  ],
};
