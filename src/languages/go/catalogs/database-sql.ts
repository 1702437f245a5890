import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const DB = 'database/sql.DB';
const PLAIN = 'Query QueryRow Exec Prepare';
const WITH_CONTEXT = 'QueryContext QueryRowContext ExecContext PrepareContext';

export const DATABASE_SQL: Catalog = {
  types: [{ name: [...members('database/sql', 'Open OpenDB Tx Conn'), ...members(DB, 'Begin BeginTx Conn')], is: DB }],
  sources: [
    {
      kind: 'stored',
      name: members(
        [...members('*', 'QueryRow QueryRowContext'), ...members(DB, 'Query QueryContext'), 'database/sql.Rows'],
        'Scan',
      ),
      fills: [0, 1, 2, 3, 4, 5, 6, 7],
    },
  ],
  sinks: [
    { rule: 'sql-injection', name: members(DB, PLAIN), arguments: [0] },
    { rule: 'sql-injection', name: members(DB, WITH_CONTEXT), arguments: [1] },
    // A handle of unknown origin, or behind an interface, given text that reads as SQL.
    { rule: 'sql-injection', name: members('*', PLAIN), arguments: [0, 1], form: 'sql' },
    { rule: 'sql-injection', name: members('*', WITH_CONTEXT), arguments: [1], form: 'sql' },
  ],
  sanitizers: [{ name: members('github.com/lib/pq', 'QuoteIdentifier QuoteLiteral'), rules: ['sql-injection'] }],
};
