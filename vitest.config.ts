import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.ts'],
    // Generous on purpose: speed is measured by the benchmarks, never by a test's clock.
    testTimeout: 180_000,
    hookTimeout: 180_000,
  },
});
