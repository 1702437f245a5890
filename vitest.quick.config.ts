import { defineConfig } from 'vitest/config';
import all from './vitest.config.js';

// Tests that need no bundle, sandbox, git or other child process.
const QUICK = [
  '{catalogs,config,policy,program,syntax}/*',
  'context/{bundles,cause,chunks,graph,lookups}',
  'flow/{attributes,guards,values}',
  'flow/callers/{go,java,python}',
  'model/{replies,tracing}',
  'report/{snapshots,stays-text}',
  'review/imported-results',
  'reviewers/check-by-code',
  'rules/{blame,blame-flows,comments,fixtures,help,masking,secrets}',
];

export default defineConfig({
  test: {
    ...all.test,
    include: QUICK.map((name) => `__tests__/${name}.test.ts`),
    setupFiles: [...all.test.setupFiles, '__tests__/support/no-child-process.ts'],
  },
});
