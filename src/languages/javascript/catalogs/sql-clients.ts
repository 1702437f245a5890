import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const SQLITE = [
  'sqlite3.Database',
  'sqlite3.verbose.Database',
  'sqlite.open',
  'sqlite.DatabaseSync',
  'better-sqlite3',
  'bun:sqlite.Database',
];
const STATEMENTS = 'run get all each exec prepare query';

export const SQL_CLIENTS: Catalog = {
  sinks: [
    {
      rule: 'sql-injection',
      name: [...members(SQLITE, STATEMENTS), 'mssql.Request.query', 'drizzle-orm.sql.raw', 'kysely.sql.raw'],
      arguments: [0],
      form: 'text',
    },
    // A client of unknown origin, given text that reads as SQL.
    {
      rule: 'sql-injection',
      name: members('*', `${STATEMENTS} execute raw unsafe one oneOrNone any many none`),
      arguments: [0, 'text', 'sql'],
      form: 'sql',
    },
  ],
  // As template tags, these bind what is interpolated.
  sanitizers: [{ name: ['*.sql', '*.SQL', 'postgres', 'sql-template-strings'], rules: ['sql-injection'] }],
};
