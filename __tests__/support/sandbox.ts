import path from 'node:path';
import { onTestFinished } from 'vitest';
import { readOperator } from '../../src/config/operator.js';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { openSandbox } from '../../src/sandbox/open.js';

/** Shared by all tests and kept between runs, so that Go's standard library is compiled once. */
export const BUILD_CACHE = path.resolve(import.meta.dirname, '../../node_modules/.cache/sentinel-builds');

/** A sandbox that is closed when the test ends. `env` is the operator's; it chooses the local one unless told otherwise. */
export function sandboxFor(snapshot, { env = {}, config = {}, operator = {}, ...rest } = {}) {
  const sandbox = openSandbox({
    operator: {
      ...readOperator({ PATH: process.env.PATH, SENTINEL_SANDBOX: 'local', ...env }),
      buildCacheDir: BUILD_CACHE,
      ...operator,
    },
    config: { ...DEFAULT_CONFIG, ...config },
    snapshot,
    signal: new AbortController().signal,
    ...rest,
  });
  onTestFinished(() => sandbox.close());
  return sandbox;
}
