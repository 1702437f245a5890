import type { RuleId } from './taxonomy.js';

/** TypeScript and TSX share the `javascript` catalogs. */
export const CATALOG_LANGUAGES = ['python', 'javascript', 'java', 'go'] as const;
export type CatalogLanguage = (typeof CATALOG_LANGUAGES)[number];

export interface SourceRow {
  name: string;
}

export interface SinkRow {
  name: string;
  rule: RuleId;
}

export interface SanitizerRow {
  name: string;
}

export type RowsByLanguage<Row> = Partial<Record<CatalogLanguage, Row[]>>;
