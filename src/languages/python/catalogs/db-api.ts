import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const DRIVERS =
  `sqlite3 aiosqlite psycopg2 psycopg psycopg.AsyncConnection pymysql aiomysql MySQLdb mysql.connector mariadb
  pyodbc pymssql cx_Oracle oracledb pg8000 duckdb snowflake.connector`.split(/\s+/);
const EXECUTE = 'execute executemany executescript';
const QUERY = [0, 'sql', 'query', 'operation'];
const ASYNCPG = 'asyncpg.Connection';

export const DB_API: Catalog = {
  types: [
    // PEP 249 gives every driver the same interface, which `dbapi` stands for.
    { name: members(DRIVERS, 'connect Connection'), is: 'dbapi.Connection' },
    { name: ['dbapi.Connection.cursor', 'sqlite3.Cursor'], is: 'dbapi.Cursor' },
    { name: members('asyncpg', 'connect create_pool create_pool.acquire Pool Pool.acquire'), is: ASYNCPG },
  ],
  sinks: [
    {
      rule: 'sql-injection',
      name: members(['dbapi.Connection', 'dbapi.Cursor', '*.cursor', '*.cur'], EXECUTE),
      arguments: QUERY,
    },
    {
      rule: 'sql-injection',
      name: members(ASYNCPG, 'execute executemany fetch fetchrow fetchval prepare cursor'),
      arguments: QUERY,
    },
    { rule: 'sql-injection', name: members(['psycopg2.sql', 'psycopg.sql'], 'SQL'), arguments: [0] },
    { rule: 'sql-injection', name: members('pandas', 'read_sql read_sql_query'), arguments: QUERY, form: 'text' },
    // A connection of unknown origin, given text that reads as SQL.
    {
      rule: 'sql-injection',
      name: members('*', `${EXECUTE} execute_sql fetch fetchrow fetchval fetch_all fetch_one query`),
      arguments: QUERY,
      form: 'sql',
    },
  ],
  sanitizers: [
    {
      name: [
        ...members(['psycopg2.sql', 'psycopg.sql'], 'Identifier Literal'),
        'psycopg2.extensions.quote_ident',
        ...members('*', 'escape_string mogrify quote_name'),
        'dbapi.Connection.escape',
      ],
      rules: ['sql-injection'],
    },
  ],
};
