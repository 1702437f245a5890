import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const DB = 'gorm.io/gorm.DB';
const FRAGMENTS = 'Raw Exec Where Or Not Order Group Having Joins Select Table Distinct';

export const GORM: Catalog = {
  types: [
    { name: 'github.com/jinzhu/gorm', is: 'gorm.io/gorm' },
    {
      name: [
        'gorm.io/gorm.Open',
        ...members(DB, `${FRAGMENTS} Model WithContext Session Debug Begin Limit Offset Preload Unscoped Scopes`),
      ],
      is: DB,
    },
  ],
  sinks: [
    { rule: 'sql-injection', name: [...members(DB, FRAGMENTS), 'gorm.io/gorm.Expr'], arguments: [0], form: 'text' },
    // A string in place of a primary key is read as a condition.
    { rule: 'sql-injection', name: members(DB, 'First Last Take Find Delete'), arguments: [1], form: 'text' },
    { rule: 'sql-injection', name: members('*', 'Raw Where'), arguments: [0], form: 'sql' },
  ],
};
