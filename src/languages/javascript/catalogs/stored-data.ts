import type { Catalog } from '../../../core/catalog.js';
import { members, storedRecords } from '../../../flow/catalog-rows.js';

export const STORED_DATA: Catalog = storedRecords([
  ...members(
    '*',
    'findUnique findUniqueOrThrow findFirst findFirstOrThrow findMany findOne findOneBy findById findByPk findAll',
  ),
  ...members('*', 'query.rows collection.find.toArray'),
  ...members('mongoose.Model', 'find find.lean find.exec'),
  ...members('stored.Record', 'lean exec populate toObject'),
]);
