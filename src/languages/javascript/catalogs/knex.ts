import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const RAW_CLAUSES = 'whereRaw andWhereRaw orWhereRaw havingRaw orHavingRaw orderByRaw groupByRaw joinRaw fromRaw';

export const KNEX: Catalog = {
  types: [{ name: ['knex.knex', 'knex.Knex'], is: 'knex' }],
  sinks: [
    {
      rule: 'sql-injection',
      name: ['knex.raw', 'knex.schema.raw', ...members('*', `knex.raw trx.raw db.raw ${RAW_CLAUSES}`)],
      arguments: [0],
    },
  ],
};
