import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.ts'],
    // Most tests wait for a child process, so no core is kept free.
    maxWorkers: '100%',
    // Generous on purpose: speed is measured by the benchmarks, never by a test's clock.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
