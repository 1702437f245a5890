import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const SQUIRREL = 'github.com/Masterminds/squirrel';
const SELECT = `${SQUIRREL}.SelectBuilder`;
const XORM = 'xorm.io/xorm.Session';
const XORM_FRAGMENTS = 'SQL Where And Or OrderBy GroupBy Having Select';

export const SQL_BUILDERS: Catalog = {
  types: [
    {
      name: [
        `${SQUIRREL}.Select`,
        ...members(SELECT, 'From Where OrderBy GroupBy Join LeftJoin Limit Offset PlaceholderFormat'),
      ],
      is: SELECT,
    },
    {
      name: [
        ...members('xorm.io/xorm', 'Engine NewEngine'),
        ...members(XORM, `${XORM_FRAGMENTS} NewSession Table Limit`),
      ],
      is: XORM,
    },
  ],
  sinks: [
    {
      rule: 'sql-injection',
      name: [`${SQUIRREL}.Expr`, ...members(SELECT, 'From Where Having OrderBy GroupBy Join LeftJoin')],
      arguments: [0],
      form: 'text',
    },
    {
      rule: 'sql-injection',
      name: members(XORM, `${XORM_FRAGMENTS} Exec Query QueryString`),
      arguments: [0],
      form: 'text',
    },
  ],
  // A builder binds its values, and what it splices is reported where it is added.
  sanitizers: [{ name: '*.ToSql', rules: ['sql-injection'] }],
};
