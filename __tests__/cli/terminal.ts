import { spawn } from 'node:child_process';
import { once } from 'node:events';
import path from 'node:path';
import { stripVTControlCharacters } from 'node:util';
import { expect, onTestFinished } from 'vitest';
import { cleanEnv, DIST } from '../support/bundle.js';
import { IS_WINDOWS, needs } from './support.js';

export const KEYS = { enter: '\r', up: '\u001b[A', down: '\u001b[B', clear: '\u0015', interrupt: '\u0003' };

// Node cannot open a pseudo-terminal; Python's standard library can.
const IN_A_TERMINAL = `
import os, pty, sys
status = pty.spawn(['sh', '-c', 'stty cols 80 rows 40 && exec "$@"', 'sh', *sys.argv[1:]])
sys.exit(os.waitstatus_to_exitcode(status))
`;

/** Runs the bundled command in a real terminal of 80 columns. */
export function inTerminal(context, args, { cwd, env = {} }) {
  if (IS_WINDOWS) context.skip('Windows has no pseudo-terminals');
  needs(context, 'python3');
  const child = spawn('python3', ['-c', IN_A_TERMINAL, process.execPath, path.join(DIST, 'cli.js'), ...args], {
    cwd,
    env: cleanEnv({ TERM: 'xterm-256color', ...env }),
  });
  onTestFinished(() => void child.kill());
  let raw = '';
  let seen = 0;
  child.stdout.setEncoding('utf8').on('data', (text) => {
    raw += text;
  });
  const shown = () => stripVTControlCharacters(raw).replaceAll('\r\n', '\n');
  const closed = once(child, 'close');
  return {
    /** Waits for new text on the screen, then types. */
    async answer(question, keys = KEYS.enter) {
      await expect.poll(() => shown().slice(seen), { timeout: 120_000 }).toContain(question);
      seen = shown().indexOf(question, seen) + question.length;
      child.stdin.write(keys);
    },
    ended: () => closed.then(([code]) => ({ code, raw, shown: shown() })),
  };
}
