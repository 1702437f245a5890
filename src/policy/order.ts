import type { Dropped, Finding } from '../core/finding.js';
import { compareText } from '../core/location.js';
import { compareSeverity } from '../core/taxonomy.js';

/** A total order, so that the order in which replies arrive never shows in a record. */
export function sortedByContent<T>(items: readonly T[], leadOf: (item: T) => string): T[] {
  return items
    .map((item) => ({ item, key: `${leadOf(item)}\0${JSON.stringify(item)}` }))
    .sort((a, b) => compareText(a.key, b.key))
    .map(({ item }) => item);
}

export function sortedDrops(dropped: readonly Dropped[]): Dropped[] {
  return sortedByContent(dropped, ({ candidate }) => candidate.path);
}

export function compareFindings(a: Finding, b: Finding): number {
  return (
    compareSeverity(a.severity, b.severity) ||
    compareText(a.path, b.path) ||
    a.startLine - b.startLine ||
    compareText(a.id, b.id)
  );
}
