import { groupBy } from '../../../core/collections.js';
import { compareText } from '../../../core/location.js';
import type { Fault } from '../../fault.js';
import { faultOn, oneLine } from '../fault.js';
import { findBrokenImports } from './imports.js';
import { findUsesOfRemoved } from './removals.js';
import { findUnfittingCalls } from './signatures.js';
import type { Break, Search } from './types.js';

const MAX_OTHER_PLACES = 10;

/** One finding for each edit that breaks other code, at its first use in product code. It lists the others. */
export async function findBrokenReferences(search: Search): Promise<Fault[]> {
  const { head, roleOf } = search.change;
  const breaks = [
    ...(await findBrokenImports(search)),
    ...(await findUsesOfRemoved(search)),
    ...(await findUnfittingCalls(search)),
  ];
  const rankOf = ({ path }: Break): number => Number(roleOf(path) !== 'product');
  breaks.sort((a, b) => rankOf(a) - rankOf(b) || compareText(a.path, b.path) || a.line - b.line);
  const faults: Fault[] = [];
  for (const all of groupBy(breaks, ({ subject }) => subject).values()) {
    const [first, ...others] = new Map(all.map((each) => [`${each.line} ${each.path}`, each])).values();
    if (!first) continue;
    const more = others.length === 1 ? ' One more place is' : ` ${others.length} more places are`;
    faults.push(
      faultOn(first.path, (await head.read(first.path)) ?? '', oneLine(first.line), {
        ruleId: 'broken-reference',
        severity: 'high',
        claim: others.length > 0 ? `${first.claim}${more} broken in the same way.` : first.claim,
        invariant: 'What code imports, names or calls exists, and takes the arguments that it is given.',
        violatingCondition: 'This line is compiled or run.',
        cause: first.cause,
        relatedLocations: others
          .slice(0, MAX_OTHER_PLACES)
          .map(({ path, line }) => ({ path, ...oneLine(line), message: 'This is broken too.' })),
      }),
    );
  }
  return faults;
}
