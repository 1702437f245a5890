import type { Catalog } from '../../../core/catalog.js';
import { members, storedRecords } from '../../../flow/catalog-rows.js';

const RECORDS = storedRecords([
  ...members('*.objects', 'get first last all filter exclude order_by'),
  ...members('*.query', 'get get_or_404 first all filter filter_by order_by'),
  ...members('stored.Record', 'first first_or_404 last one all filter order_by'),
  ...members('*.session', 'query scalar scalars'),
  ...members('django.shortcuts', 'get_object_or_404 get_list_or_404'),
]);

export const STORED_DATA: Catalog = {
  types: RECORDS.types,
  sources: [...(RECORDS.sources ?? []), { kind: 'stored', name: members('*', 'fetchone fetchall fetchrow find_one') }],
};
