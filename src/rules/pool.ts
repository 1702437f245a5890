import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../core/errors.js';
import type { Log } from '../core/log.js';
import type { TextFile } from './checks/check.js';
import { type Inspection, inspectFile } from './inspect.js';

/** Inspects a batch of files. Never rejects. */
export type Lane = (files: TextFile[]) => Promise<Inspection[]>;

export interface Pool {
  lanes: Lane[];
  close(): Promise<void>;
}

// A worker takes about as long to start and warm up as this many files take to parse.
const FILES_PER_WORKER = 200;
const MAX_WORKERS = 4;
// Batches queued for each worker, so that it does not idle while the main thread is busy with a batch of its own.
const LANES_PER_WORKER = 3;
// Workers start on the bundle, which branches on `isMainThread`. The source tree has no such file.
const BUNDLE_ENTRY = path.join(path.dirname(fileURLToPath(import.meta.url)), 'index.js');

async function inspectHere(files: TextFile[]): Promise<Inspection[]> {
  const inspections: Inspection[] = [];
  for (const file of files) inspections.push(await inspectFile(file));
  // Lets in the workers' replies and signals.
  await new Promise(setImmediate);
  return inspections;
}

/** Once the worker fails, its batches are inspected on the main thread. */
function laneTo(worker: Worker, log: Log): Lane {
  const waiting = new Map<number, (inspections?: Inspection[]) => void>();
  let [nextId, isAlive] = [0, true];
  worker.on('message', ({ id, inspections }: { id: number; inspections: Inspection[] }) =>
    waiting.get(id)?.(inspections),
  );
  worker.on('messageerror', () => worker.terminate());
  worker.on('error', (error) => log.debug(`A worker thread failed: ${messageOf(error)}`));
  worker.on('exit', () => {
    isAlive = false;
    for (const settle of waiting.values()) settle();
  });
  return async (files) => {
    if (!isAlive) return inspectHere(files);
    const id = nextId++;
    const reply = new Promise<Inspection[] | undefined>((settle) => waiting.set(id, settle));
    worker.postMessage({ id, files });
    const inspections = await reply;
    waiting.delete(id);
    return inspections ?? inspectHere(files);
  };
}

/** The main thread, and for a large job worker threads beside it. Results do not depend on who did the work. */
export function openPool(filesToParse: number, log: Log): Pool {
  const wanted = Math.min(Math.floor(filesToParse / FILES_PER_WORKER), availableParallelism() - 1, MAX_WORKERS);
  const workers: Worker[] = [];
  try {
    while (workers.length < wanted && existsSync(BUNDLE_ENTRY)) workers.push(new Worker(BUNDLE_ENTRY));
  } catch (error) {
    log.debug(`A worker thread did not start: ${messageOf(error)}`);
  }
  if (workers.length > 0) log.debug(`Worker threads for the rules: ${workers.length}`);
  return {
    lanes: [...workers.flatMap((worker) => Array<Lane>(LANES_PER_WORKER).fill(laneTo(worker, log))), inspectHere],
    async close() {
      await Promise.all(workers.map((worker) => worker.terminate()));
    },
  };
}
