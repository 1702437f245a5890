import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const CONNECTION = 'sqlalchemy.Connection';
const TEXT = members('sqlalchemy', 'text literal_column');

export const SQLALCHEMY: Catalog = {
  types: [
    {
      name: [
        'sqlalchemy.sql',
        'sqlalchemy.sql.expression',
        'sqlalchemy.engine',
        'sqlmodel',
        'flask_sqlalchemy.SQLAlchemy',
      ],
      is: 'sqlalchemy',
    },
    {
      name: members(
        'sqlalchemy',
        `create_engine create_engine.connect create_engine.begin Engine engine session Session orm.Session
        orm.sessionmaker orm.scoped_session ext.asyncio.AsyncSession ext.asyncio.AsyncConnection`,
      ),
      is: CONNECTION,
    },
  ],
  sinks: [
    { rule: 'sql-injection', name: [...TEXT, '*.db.text'], arguments: [0, 'text'] },
    { rule: 'sql-injection', name: [`${CONNECTION}.execute`, '*.exec_driver_sql'], arguments: [0, 'statement'] },
  ],
  propagators: [
    // Statements that are built from expressions bind their values.
    {
      name: [
        ...members('sqlalchemy', 'select insert update delete bindparam and_ or_'),
        ...members('*', 'bindparams filter_by where'),
        `${CONNECTION}.query`,
      ],
      from: [],
    },
  ],
};
