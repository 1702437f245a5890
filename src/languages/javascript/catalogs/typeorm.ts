import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const BUILDER = 'typeorm.SelectQueryBuilder';
const CLAUSES = 'where andWhere orWhere having andHaving orHaving orderBy addOrderBy groupBy addGroupBy';

export const TYPEORM: Catalog = {
  types: [
    {
      name: [
        '*.createQueryBuilder',
        ...members(
          BUILDER,
          `${CLAUSES} select addSelect from leftJoin innerJoin leftJoinAndSelect innerJoinAndSelect skip take`,
        ),
      ],
      is: BUILDER,
    },
  ],
  sinks: [
    {
      rule: 'sql-injection',
      name: members(
        'typeorm',
        'DataSource.query EntityManager.query Repository.query QueryRunner.query getManager.query getConnection.query',
      ),
      arguments: [0],
    },
    { rule: 'sql-injection', name: members([BUILDER, '*.createQueryBuilder'], CLAUSES), arguments: [0], form: 'text' },
  ],
};
