import { existsSync } from 'node:fs';
import { availableParallelism } from 'node:os';
import path from 'node:path';
import { fileURLToPath } from 'node:url';
import v8 from 'node:v8';
import { Worker } from 'node:worker_threads';
import { messageOf } from '../core/errors.js';
import type { Log } from '../core/log.js';
import type { ReviewedFile } from './checks/hardcoded-secret.js';
import type { Inspection } from './inspect.js';

type Reply = Map<string, Inspection> | undefined;

/** Inspects a batch of files. Resolves to undefined once its worker has failed. */
export type Lane = (files: ReviewedFile[]) => Promise<Reply>;

const MAX_WORKERS = 4;
// Batches queued for each worker, so that it does not idle while the main thread is busy with a batch of its own.
const LANES_PER_WORKER = 3;
// Workers start on the bundle, which branches on `isMainThread`. The source tree has no such file, and runs without.
const BUNDLE_ENTRY = path.join(path.dirname(fileURLToPath(import.meta.url)), 'index.js');

function laneTo(worker: Worker, log: Log): Lane {
  const waiting = new Map<number, (reply?: Reply) => void>();
  let [nextId, isAlive] = [0, true];
  worker.on('message', ({ id, reply }: { id: number; reply: Reply }) => waiting.get(id)?.(reply));
  worker.on('messageerror', () => worker.terminate());
  worker.on('error', (error) => log.debug(`A worker thread failed: ${messageOf(error)}`));
  worker.on('exit', () => {
    isAlive = false;
    for (const settle of waiting.values()) settle();
  });
  return async (files) => {
    if (!isAlive) return undefined;
    const id = nextId++;
    const reply = new Promise<Reply>((settle) => waiting.set(id, settle));
    worker.postMessage({ id, files });
    return reply.finally(() => waiting.delete(id));
  };
}

/** Starts up to `wanted` worker threads, leaving one core to the main thread. */
export function startWorkers(wanted: number, log: Log): { lanes: Lane[]; stop(): Promise<unknown> } {
  // V8 lets a heap grow to several times what is alive before it collects, which in a large job is hundreds of megabytes.
  v8.setFlagsFromString('--heap-growing-percent=50');
  const count = existsSync(BUNDLE_ENTRY) ? Math.min(wanted, availableParallelism() - 1, MAX_WORKERS) : 0;
  const workers: Worker[] = [];
  try {
    while (workers.length < count) workers.push(new Worker(BUNDLE_ENTRY));
  } catch (error) {
    log.debug(`A worker thread did not start: ${messageOf(error)}`);
  }
  log.debug(`Worker threads for the rules: ${workers.length}`);
  return {
    lanes: workers.flatMap((worker) => Array<Lane>(LANES_PER_WORKER).fill(laneTo(worker, log))),
    stop: () => Promise.all(workers.map((worker) => worker.terminate())),
  };
}
