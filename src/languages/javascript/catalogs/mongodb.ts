import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const MONGODB: Catalog = {
  sinks: [
    {
      rule: 'code-injection',
      name: members('*', 'find findOne count countDocuments update updateOne updateMany deleteOne deleteMany'),
      arguments: ['$where'],
    },
    { rule: 'code-injection', name: '*.$where', arguments: [0] },
  ],
};
