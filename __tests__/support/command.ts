import { ALWAYS_BUNDLE, cleanEnv, sentinel } from './bundle.js';
import { inFolder, runInProcess } from './in-process.js';

// Node reads these itself, from the variables that its process really has.
const READ_BY_NODE = ['NODE_OPTIONS', 'TMPDIR'];

/**
 * Runs the command, and resolves to `{ code, stdout, stderr }`. It runs from its sources in this process, which is many
 * times cheaper, unless `bundled` or a variable calls for a process of its own.
 */
export function runCommand(args, { cwd = undefined, env = {}, bundled = false } = {}) {
  if (bundled || ALWAYS_BUNDLE || READ_BY_NODE.some((name) => name in env)) return sentinel(args, { cwd, env });
  const command = async (signal) => {
    const { explain } = await import('../../src/cli/lifetime.js');
    const { runProgram } = await import('../../src/cli/program.js');
    return runProgram(args, signal).catch(explain);
  };
  return inFolder(cwd, () => runInProcess(command, cleanEnv(env)));
}
