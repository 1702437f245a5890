import type { Catalog } from '../../../core/catalog.js';
import { MESSAGES, members } from '../../../flow/catalog-rows.js';

export const CRYPTO_JS: Catalog = {
  sanitizers: [{ name: [...members(['bcrypt', 'bcryptjs'], 'hash hashSync'), 'argon2.hash'] }],
  unsafeCalls: [
    {
      rule: 'weak-crypto',
      name: members('crypto-js', 'DES.encrypt TripleDES.encrypt RC4.encrypt'),
      message: MESSAGES.brokenCipher,
    },
    {
      rule: 'weak-crypto',
      name: 'crypto-js.AES.encrypt',
      when: [{ argument: 'mode', is: ['ECB'] }],
      message: MESSAGES.ecb,
    },
  ],
  weakValues: [
    {
      kind: 'hash',
      name: ['md5', 'js-md5', 'sha1', ...members('crypto-js', 'MD5 SHA1'), 'crypto-js/md5', 'crypto-js/sha1'],
    },
  ],
};
