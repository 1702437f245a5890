import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const PRISMA: Catalog = {
  sinks: [
    { rule: 'sql-injection', name: members('*', '$queryRawUnsafe $executeRawUnsafe Prisma.raw'), arguments: [0] },
  ],
  sanitizers: [{ name: members('*', 'Prisma.sql Prisma.join $queryRaw $executeRaw'), rules: ['sql-injection'] }],
};
