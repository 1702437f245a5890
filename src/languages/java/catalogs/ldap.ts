import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const CONTEXTS = members(
  'javax.naming',
  'directory.DirContext directory.InitialDirContext ldap.LdapContext ldap.InitialLdapContext',
);
const SPRING = 'org.springframework.ldap';

export const LDAP: Catalog = {
  sinks: [
    {
      rule: 'ldap-injection',
      name: members([...CONTEXTS, `${SPRING}.core.LdapTemplate`], 'search searchForObject authenticate'),
      arguments: [1],
      form: 'text',
      unless: [
        { argument: 1, is: ['BasicAttributes', 'Attributes'] },
        { argument: 0, is: ['LdapQuery', 'is'] },
      ],
    },
    {
      rule: 'ldap-injection',
      name: [
        `${SPRING}.query.LdapQueryBuilder.query.filter`,
        `${SPRING}.filter.HardcodedFilter`,
        'com.unboundid.ldap.sdk.Filter.create',
      ],
      arguments: [0],
    },
    { rule: 'ldap-injection', name: '*.search', arguments: [1, 2], form: 'ldap' },
  ],
  sanitizers: [
    {
      name: [
        `${SPRING}.support.LdapEncoder.filterEncode`,
        ...members(`${SPRING}.filter`, 'EqualsFilter LikeFilter WhitespaceWildcardsFilter'),
        ...members('com.unboundid.ldap.sdk.Filter', 'encodeValue createEqualityFilter'),
        'org.owasp.esapi.Encoder.encodeForLDAP',
      ],
      rules: ['ldap-injection'],
    },
  ],
};
