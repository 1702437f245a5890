import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    include: ['__tests__/**/*.test.ts'],
    // Test files share a worker and its modules: loading the sources and grammars anew costs more than most files' tests.
    isolate: false,
    setupFiles: ['__tests__/support/setup.ts'],
    // Many tests wait for git or a server, so no core is kept free.
    maxWorkers: '100%',
    // Generous on purpose: speed is measured by the benchmarks, never by a test's clock.
    testTimeout: 300_000,
    hookTimeout: 300_000,
  },
});
