import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const CONN = 'github.com/jackc/pgx.Conn';

export const PGX: Catalog = {
  types: [
    {
      name: [
        ...members('github.com/jackc/pgx', 'Connect ConnectConfig Tx'),
        ...members('github.com/jackc/pgx/pgxpool', 'New NewWithConfig Connect Pool Conn'),
        ...members(CONN, 'Begin BeginTx Acquire'),
      ],
      is: CONN,
    },
  ],
  sinks: [{ rule: 'sql-injection', name: members(CONN, 'Query QueryRow Exec'), arguments: [1] }],
  sanitizers: [{ name: 'github.com/jackc/pgx.Identifier.Sanitize', rules: ['sql-injection'] }],
};
