import type { VectorStore } from './store.js';

const DAY_MS = 24 * 60 * 60 * 1000;
/** Nothing says when a branch is merged or deleted, so one that is not reviewed for this long lets its vectors go. */
const MAX_IDLE_MS = 30 * DAY_MS;

/**
 * Records what a branch needs now, and deletes what it, or a branch long idle, needed and no other does. A vector that
 * no holding ever named is left alone: a run on another branch may just have added it.
 */
export async function holdAndRelease(store: VectorStore, branch: string, ids: string[], now: number): Promise<void> {
  const holdings = await store.holdings();
  const own = holdings.get(branch);
  holdings.delete(branch);
  const idle = [...holdings].filter(([, { usedAt }]) => now - usedAt > MAX_IDLE_MS);
  for (const [name] of idle) holdings.delete(name);

  const needed = new Set([...ids, ...[...holdings.values()].flatMap((holding) => holding.ids)]);
  const released = new Set([...(own?.ids ?? []), ...idle.flatMap(([, holding]) => holding.ids)]);
  const stale = [...released].filter((id) => !needed.has(id));
  // Deleting comes first, so that a run that dies here leaves a holding that still names what is left.
  if (stale.length > 0) await store.remove(stale);
  for (const [name] of idle) await store.hold(name, { ids: [], usedAt: now });
  const isCurrent = own && now - own.usedAt < DAY_MS && own.ids.toSorted().join() === ids.toSorted().join();
  if (!isCurrent) await store.hold(branch, { ids, usedAt: now });
}
