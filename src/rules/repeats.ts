import { groupBy } from '../core/collections.js';
import { compareSeverity } from '../core/taxonomy.js';
import type { Fault } from './fault.js';

/** A value that was built once and is used several times in a file is one fault. It stands at the first use. */
export function withoutRepeats(faults: Fault[]): Fault[] {
  const keyOf = (fault: Fault): string | Fault =>
    fault.identity?.built === undefined ? fault : `${fault.ruleId} ${fault.path} ${fault.identity.built}`;
  return [...groupBy(faults, keyOf).values()].flatMap((uses) => {
    const [first] = uses.toSorted(
      (a, b) => compareSeverity(a.severity, b.severity) || a.lines.startLine - b.lines.startLine,
    );
    const isFirst = ({ lines }: Fault): boolean => lines.startLine === first?.lines.startLine;
    const later = new Map(uses.filter((use) => !isFirst(use)).map((use) => [use.lines.startLine, use]));
    if (later.size === 0) return uses;
    const others = [...later.values()].map(({ path, lines }) => ({
      path,
      ...lines,
      message: 'The same value is used here too.',
    }));
    return uses
      .filter(isFirst)
      .map((use) => ({ ...use, relatedLocations: [...(use.relatedLocations ?? []), ...others] }));
  });
}
