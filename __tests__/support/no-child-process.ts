// Keeps the quick tier quick.
import childProcess from 'node:child_process';
import { syncBuiltinESMExports } from 'node:module';

for (const name of ['exec', 'execFile', 'execFileSync', 'execSync', 'fork', 'spawn', 'spawnSync']) {
  childProcess[name] = (program) => {
    throw new Error(`A quick test started ${program}. Take its file off the list in vitest.quick.config.ts.`);
  };
}
syncBuiltinESMExports();
