import { isMainThread } from 'node:worker_threads';

// write-file-atomic salts its temporary names with this CommonJS variable, which the bundler leaves undefined.
Object.assign(globalThis, { __filename: process.argv[1] });

// One bundle serves three callers, and loads only what the caller needs. `dist/cli.js` sets the flag.
if (!isMainThread) {
  await import('./rules/worker.js');
} else if ('sentinelCli' in globalThis) {
  await import('./cli/bin.js');
} else {
  await (await import('./action/run.js')).run();
}
