import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const CLIENT = 'pg.Client';
const PROMISED = 'none one oneOrNone many manyOrNone any result query';

export const PG: Catalog = {
  types: [{ name: members('pg', 'Pool Pool.connect PoolClient'), is: CLIENT }],
  sinks: [
    { rule: 'sql-injection', name: `${CLIENT}.query`, arguments: [0, 'text'], form: 'text' },
    {
      rule: 'sql-injection',
      name: [...members('pg-promise', PROMISED), 'postgres.unsafe'],
      arguments: [0],
      form: 'text',
    },
  ],
  sanitizers: [
    {
      name: [...members('*', 'escapeIdentifier escapeLiteral'), 'pg-format', ...members('pg-format', 'ident literal')],
      rules: ['sql-injection'],
    },
  ],
};
