import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const SQL_BUILDERS: Catalog = {
  sinks: [
    {
      rule: 'sql-injection',
      name: members('org.apache.ibatis.jdbc.SqlRunner', 'selectOne selectAll insert update delete run'),
      arguments: [0],
    },
    { rule: 'sql-injection', name: members('org.apache.ibatis.jdbc.SQL', 'WHERE ORDER_BY GROUP_BY HAVING SET') },
    {
      rule: 'sql-injection',
      name: [
        ...members('org.jooq.DSLContext', 'fetch fetchOne execute query resultQuery'),
        ...members('org.jooq.impl.DSL', 'sql condition'),
      ],
      arguments: [0],
      form: 'sql',
    },
    {
      rule: 'sql-injection',
      name: members('org.jdbi.v3.core.Handle', 'createQuery createUpdate execute select'),
      arguments: [0],
    },
  ],
};
