import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const LDAP: Catalog = {
  sinks: [
    {
      rule: 'ldap-injection',
      name: ['ldapjs.createClient.search', ...members('ldapts.Client', 'search searchPaginated')],
      arguments: ['filter'],
      form: 'text',
    },
    { rule: 'ldap-injection', name: 'ldapjs.parseFilter', arguments: [0] },
    { rule: 'ldap-injection', name: '*.search', arguments: ['filter'], form: 'ldap' },
  ],
  sanitizers: [
    {
      name: [
        'ldap-escape.filter',
        'ldapts.Filter.escape',
        'ldapts.escapeFilter',
        ...members(['ldapjs', 'ldapts'], 'EqualityFilter SubstringFilter'),
      ],
      rules: ['ldap-injection'],
    },
  ],
};
