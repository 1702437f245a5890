import { spawn } from 'node:child_process';
import path from 'node:path';
import { tempFolder } from './repo.js';

export const DIST = process.env.SENTINEL_DIST ?? path.resolve(import.meta.dirname, '../../dist');

/** Whether the tests that would run the command or the Action in their own process start the bundle instead. */
export const ALWAYS_BUNDLE = Boolean(process.env.SENTINEL_TEST_BUNDLE);

// Node 22 and later keep compiled code here, so that each child need not compile the bundle again.
const NODE_COMPILE_CACHE = path.resolve(import.meta.dirname, '../../node_modules/.cache/sentinel-compiled');

/** An environment with no keys and a home of its own. */
export function cleanEnv(extra = {}) {
  const home = tempFolder();
  const { PATH, SystemRoot } = process.env;
  return { PATH, SystemRoot, NODE_COMPILE_CACHE, HOME: home, USERPROFILE: home, ...extra };
}

/** Runs a Node script without blocking, so that the test's own servers can answer it. */
export function runNode(script, args, { cwd = undefined, env = {} } = {}) {
  const child = spawn(process.execPath, [script, ...args], {
    cwd,
    env: cleanEnv(env),
    stdio: ['ignore', 'pipe', 'pipe'],
  });
  const output = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr']) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      output[stream] += text;
    });
  }
  const ended = new Promise((resolve, reject) => {
    child.on('error', reject).on('close', (code, signal) => resolve({ code, signal, ...output }));
  });
  return Object.assign(ended, { child });
}

/** Runs the bundled command. Resolves to `{ code, stdout, stderr }`; `.child` is the process. */
export function sentinel(args, options = {}) {
  return runNode(path.join(DIST, 'cli.js'), args, options);
}
