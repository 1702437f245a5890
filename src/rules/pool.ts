import type { Log } from '../core/log.js';
import type { RoleOf } from '../core/paths.js';
import type { Snapshot } from '../core/snapshot.js';
import { type Inspection, inspectBatch, parsedLanguageOf } from './inspect.js';
import type { Lane } from './workers.js';

interface Reading {
  snapshot: Snapshot;
  roleOf: RoleOf;
  log: Log;
  signal: AbortSignal;
}

const BATCH_SIZE = 16;
// A worker takes about as long to start and warm up as this many files take to parse.
const FILES_PER_WORKER = 200;

const inspectHere: Lane = async (files) => {
  const inspections = await inspectBatch(files);
  // Lets in the workers' replies, the deadline and Ctrl-C.
  await new Promise(setImmediate);
  return inspections;
};

function unread(path: string, reason: string): Inspection {
  return { faults: [], gaps: [{ path, state: 'partial', reason }] };
}

/** Inspects files on the main thread, with worker threads beside it for a large job. The results are the same. */
export async function inspectAll(
  paths: string[],
  { snapshot, roleOf, log, signal }: Reading,
): Promise<Map<string, Inspection>> {
  const wanted = Math.floor(paths.filter((path) => parsedLanguageOf(path, roleOf)).length / FILES_PER_WORKER);
  const workers = wanted > 0 ? (await import('./workers.js')).startWorkers(wanted, log) : undefined;
  const results = new Map<string, Inspection>();
  let next = 0;

  async function drain(lane: Lane): Promise<void> {
    while (next < paths.length && !signal.aborted) {
      const batch = paths.slice(next, next + BATCH_SIZE);
      next += BATCH_SIZE;
      const files = await Promise.all(
        batch.map(async (path) => ({ path, role: roleOf(path), text: (await snapshot.read(path)) ?? '' })),
      );
      const inspections = (await lane(files)) ?? (await inspectHere(files));
      for (const [path, inspection] of inspections ?? []) results.set(path, inspection);
      log.progress(`Rules: ${results.size} of ${paths.length} files`);
    }
  }

  await Promise.all([...(workers?.lanes ?? []), inspectHere].map(drain)).finally(workers?.stop);
  const stopped = 'the run was stopped before the rules read it';
  return new Map(paths.map((path) => [path, results.get(path) ?? unread(path, stopped)]));
}
