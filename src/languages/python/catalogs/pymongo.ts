import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const PYMONGO: Catalog = {
  sinks: [
    {
      rule: 'code-injection',
      name: members('*', 'find find_one count_documents update_one update_many delete_one delete_many'),
      arguments: ['$where'],
    },
  ],
};
