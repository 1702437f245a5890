import { parentPort } from 'node:worker_threads';
import type { ReviewedFile } from './checks/hardcoded-secret.js';
import { inspectBatch } from './inspect.js';

// The worker thread's entry: it answers each numbered batch of files with their inspections.
parentPort?.on('message', async ({ id, files }: { id: number; files: ReviewedFile[] }) => {
  parentPort?.postMessage({ id, reply: await inspectBatch(files) });
});
