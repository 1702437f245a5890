import type { Catalog } from '../../../core/catalog.js';
import { members, OWN_ADDRESS_RULES } from '../../../flow/catalog-rows.js';

export const VALIDATORS: Catalog = {
  sanitizers: [
    { name: 'validator.escape', rules: ['xss'] },
    { name: members('validator', 'toInt toFloat toBoolean toDate') },
    {
      name: [
        ...members(
          'validator',
          'isInt isNumeric isFloat isAlpha isAlphanumeric isUUID isHexadecimal isMongoId isSlug isIn',
        ),
        'uuid.validate',
      ],
      via: 'check',
    },
    { name: members('validator', 'isIP isFQDN'), via: 'check', rules: OWN_ADDRESS_RULES },
    { name: ['sanitize-filename', 'filenamify'], rules: ['path-traversal'] },
    { name: 'is-path-inside', via: 'check', rules: ['path-traversal'] },
  ],
};
