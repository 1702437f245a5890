import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const CONNECTION = 'java.sql.Connection';
const STATEMENT = 'java.sql.Statement';
const EXECUTE = 'execute executeQuery executeUpdate executeLargeUpdate addBatch';
const PREPARE = 'prepareStatement prepareCall';

export const JDBC: Catalog = {
  types: [
    { name: ['java.sql.DriverManager.getConnection', 'javax.sql.DataSource.getConnection'], is: CONNECTION },
    {
      name: [
        `${CONNECTION}.createStatement`,
        '*.createStatement',
        ...members('java.sql', 'PreparedStatement CallableStatement'),
      ],
      is: STATEMENT,
    },
  ],
  sources: [{ kind: 'stored', name: ['java.sql.ResultSet.getString', '*.executeQuery.getString'] }],
  sinks: [
    {
      rule: 'sql-injection',
      name: [...members(STATEMENT, EXECUTE), ...members([CONNECTION, '*'], PREPARE)],
      arguments: [0],
    },
    {
      rule: 'sql-injection',
      name: members('*', 'executeQuery executeUpdate executeLargeUpdate addBatch'),
      arguments: [0],
      form: 'sql',
    },
  ],
  sanitizers: [{ name: members(STATEMENT, 'enquoteLiteral enquoteIdentifier'), rules: ['sql-injection'] }],
  propagators: [{ name: members([STATEMENT, '*'], 'setString setObject'), from: [] }],
};
