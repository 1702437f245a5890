import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.ts'],
    // Most tests wait for a child process, so no core is kept free.
    maxWorkers: '100%',
    // Node 24's own fetch now and then writes to a response stream that is closed already. No caller can catch that.
    onUnhandledError: ({ message, stack }) =>
      !(message?.includes('ReadableStream is already closed') && stack?.includes('node:internal/deps/undici')),
    // Generous on purpose: speed is measured by the benchmarks, never by a test's clock.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
