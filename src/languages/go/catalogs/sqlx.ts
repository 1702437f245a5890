import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const SQLX_DB = 'github.com/jmoiron/sqlx.DB';

export const SQLX: Catalog = {
  types: [
    {
      name: [
        ...members('github.com/jmoiron/sqlx', 'Open Connect MustOpen MustConnect NewDb Tx Conn'),
        ...members(SQLX_DB, 'Beginx MustBegin BeginTxx'),
      ],
      is: SQLX_DB,
    },
    { name: SQLX_DB, is: 'database/sql.DB' },
  ],
  sinks: [
    {
      rule: 'sql-injection',
      name: members(SQLX_DB, 'Queryx QueryRowx MustExec NamedExec NamedQuery Preparex PrepareNamed'),
      arguments: [0],
    },
    {
      rule: 'sql-injection',
      name: members(
        SQLX_DB,
        'Get Select QueryxContext QueryRowxContext MustExecContext NamedExecContext NamedQueryContext',
      ),
      arguments: [1],
    },
    { rule: 'sql-injection', name: members(SQLX_DB, 'GetContext SelectContext'), arguments: [2] },
    {
      rule: 'sql-injection',
      name: members('*', 'Get Select Queryx QueryRowx MustExec NamedExec'),
      arguments: [0, 1],
      form: 'sql',
    },
  ],
  propagators: [{ name: members('github.com/jmoiron/sqlx', 'In Named'), from: [0] }],
};
