import { parentPort } from 'node:worker_threads';
import type { TextFile } from './checks/check.js';
import { inspectFile } from './inspect.js';

// The worker thread's entry: it answers each numbered batch of files with their inspections.
parentPort?.on('message', async ({ id, files }: { id: number; files: TextFile[] }) => {
  const inspections = [];
  for (const file of files) inspections.push(await inspectFile(file));
  parentPort?.postMessage({ id, inspections });
});
