import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const SEARCHES = 'search_s search_st search_ext search_ext_s';

export const LDAP: Catalog = {
  sinks: [
    {
      rule: 'ldap-injection',
      name: members('ldap3.Connection', 'search extend.standard.paged_search'),
      arguments: [1, 'search_filter'],
    },
    {
      rule: 'ldap-injection',
      name: ['ldap.initialize.search', ...members('*', SEARCHES)],
      arguments: [2, 'filterstr'],
    },
    { rule: 'ldap-injection', name: '*.search', arguments: [1, 2, 'search_filter'], form: 'ldap' },
  ],
  sanitizers: [{ name: ['*.escape_filter_chars', 'ldap.filter.filter_format'], rules: ['ldap-injection'] }],
};
