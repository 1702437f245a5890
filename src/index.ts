import { isMainThread } from 'node:worker_threads';

// One bundle serves three callers, and loads only what the caller needs. `dist/cli.js` sets the flag.
if (!isMainThread) {
  await import('./rules/worker.js');
} else if ('sentinelCli' in globalThis) {
  await import('./cli/bin.js');
} else {
  await (await import('./action/run.js')).run();
}
