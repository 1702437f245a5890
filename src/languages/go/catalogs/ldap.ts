import type { Catalog } from '../../../core/catalog.js';

const PACKAGE = 'github.com/go-ldap/ldap';

export const LDAP: Catalog = {
  types: [{ name: ['gopkg.in/ldap.v2', 'gopkg.in/ldap.v3'], is: PACKAGE }],
  sinks: [
    { rule: 'ldap-injection', name: `${PACKAGE}.NewSearchRequest`, arguments: [6] },
    { rule: 'ldap-injection', name: `${PACKAGE}.SearchRequest`, arguments: ['Filter'] },
  ],
  sanitizers: [{ name: `${PACKAGE}.EscapeFilter`, rules: ['ldap-injection'] }],
};
