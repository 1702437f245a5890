import { spawnSync } from 'node:child_process';
import { setUpBubblewrap } from '../../src/sandbox/bubblewrap.js';

const PROBES = {
  python3: ['python3', '--version'],
  pytest: ['python3', '-c', 'import pytest'],
  javac: ['javac', '-version'],
  go: ['go', 'version'],
  mvn: ['mvn', '--version'],
  jest: ['jest', '--version'],
};

const noBubblewrap = await setUpBubblewrap(process.env.PATH).then(
  () => undefined,
  (error) => error.message,
);
const present = new Map();

/** Skips a test, saying why, unless bubblewrap works here and the named tools are installed. */
export function needsSandbox(context, ...tools) {
  if (noBubblewrap) context.skip(noBubblewrap);
  for (const tool of tools) {
    const [program, ...args] = PROBES[tool];
    if (!present.has(tool)) present.set(tool, spawnSync(program, args).status === 0);
    if (!present.get(tool)) context.skip(`${tool} is not installed`);
  }
}
