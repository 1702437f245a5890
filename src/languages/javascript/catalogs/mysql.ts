import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const CONNECTION = 'mysql.Connection';

export const MYSQL: Catalog = {
  types: [
    { name: ['mysql2', 'mysql2/promise', 'mariadb', 'sqlstring'], is: 'mysql' },
    {
      name: [
        ...members('mysql', 'createConnection createPool Pool PoolConnection'),
        ...members(CONNECTION, 'getConnection promise'),
      ],
      is: CONNECTION,
    },
  ],
  sinks: [
    { rule: 'sql-injection', name: members(CONNECTION, 'query execute prepare'), arguments: [0, 'sql'], form: 'text' },
  ],
  sanitizers: [
    {
      name: members(['mysql', CONNECTION, '*.connection', '*.conn', '*.pool', '*.db'], 'escape escapeId'),
      rules: ['sql-injection'],
    },
  ],
  propagators: [{ name: members(['mysql', CONNECTION], 'format'), from: [0] }],
};
