import type { Bundle } from '../context/types.js';
import { batchesOf, groupBy } from '../core/collections.js';
import type { PlacedCandidate } from '../core/finding.js';
import { compareText } from '../core/location.js';

/**
 * Sorts claims into those that are verified together: a bundle's, with all claims about one file in one place, so that
 * the verifier sees repeats side by side. Batches come in the order of their bundles' first claims.
 */
export function batchClaims(claims: PlacedCandidate[], bundles: Bundle[], size: number): PlacedCandidate[][] {
  const bundleOf = new Map<string, Bundle | undefined>();
  for (const bundle of bundles.toReversed()) for (const { path } of bundle.units) bundleOf.set(path, bundle);
  for (const { path, anchor } of claims) if (!bundleOf.has(path)) bundleOf.set(path, bundleOf.get(anchor.path));
  return [...groupBy(claims, ({ path }) => bundleOf.get(path)).values()].flatMap((group) =>
    batchesOf(
      group.toSorted((a, b) => compareText(a.path, b.path) || a.lines.startLine - b.lines.startLine),
      size,
    ),
  );
}
