import type { Catalog } from '../../../core/catalog.js';
import { members, queryText } from '../../../flow/catalog-rows.js';

const OWN_QUERIES = `find_one find_one_and_update find_one_and_delete find_one_and_replace count_documents update_one update_many
  replace_one delete_one delete_many`;

export const PYMONGO: Catalog = {
  sinks: [
    queryText(members('*', `find ${OWN_QUERIES}`), '$where'),
    { rule: 'nosql-injection', name: members('*', OWN_QUERIES), arguments: [0, 'filter'], form: 'filter' },
    // Strings have a `find` too, which is never handed a whole document.
    {
      rule: 'nosql-injection',
      name: '*.find',
      arguments: [0],
      form: 'document',
      when: [{ argument: 0, is: ['loads'] }],
    },
    {
      rule: 'nosql-injection',
      name: members('*', 'find aggregate'),
      arguments: [0, 'filter', 'pipeline'],
      form: 'fields',
    },
    { rule: 'nosql-injection', name: '*.objects', arguments: ['__raw__'], form: 'filter' },
  ],
  propagators: [{ name: ['bson.json_util.loads'], from: [0], effect: 'parse' }],
};
