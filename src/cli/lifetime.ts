import { constants } from 'node:os';
import { messageOf, SourceError, UsageError } from '../core/errors.js';
import { announce, stopProgress } from './terminal.js';

export const EXIT = { passed: 0, blocked: 1, usage: 2, failed: 3 } as const;

/** How long an interrupted command may take to end its sandboxes and child processes. */
const GRACE_MS = 5000;

/** Tells the user what went wrong, and gives the exit code. */
export function explain(error: unknown): number {
  if (error instanceof UsageError || error instanceof SourceError) {
    announce('error', error.message);
    return error instanceof UsageError ? EXIT.usage : EXIT.failed;
  }
  const showsStack = error instanceof Error && process.argv.some((word) => word === '-v' || word === '--verbose');
  announce('error', showsStack ? String(error.stack) : `${messageOf(error)} (run again with -v for the details)`);
  return EXIT.failed;
}

function flushed(stream: NodeJS.WriteStream): Promise<unknown> {
  return new Promise((resolve) => stream.write('', resolve));
}

/** Runs a command to its exit code. A signal aborts it; a crash never exits with the code of a blocked change. */
export async function runToExit(command: (signal: AbortSignal) => Promise<number>): Promise<never> {
  const controller = new AbortController();
  let overridingCode: number | undefined;
  for (const name of ['SIGINT', 'SIGTERM', 'SIGHUP'] as const) {
    process.on(name, () => {
      overridingCode = 128 + constants.signals[name];
      stopProgress();
      if (controller.signal.aborted) process.exit(overridingCode);
      controller.abort(new Error('interrupted'));
      setTimeout(() => process.exit(overridingCode), GRACE_MS);
    });
  }
  process.on('uncaughtException', (error) => process.exit(overridingCode ?? explain(error)));
  process.stderr.on('error', () => {});
  process.stdout.on('error', (error: NodeJS.ErrnoException) => {
    // A reader that has seen enough, such as `head`, changes no verdict.
    if (error.code === 'EPIPE' || overridingCode !== undefined) return;
    announce('error', `Could not write the output: ${error.message}`);
    overridingCode = EXIT.failed;
  });

  const code = await command(controller.signal).catch((error) => overridingCode ?? explain(error));
  stopProgress();
  await Promise.all([flushed(process.stdout), flushed(process.stderr)]);
  // A stream reports its error a tick after the write's callback.
  await new Promise(setImmediate);
  // An abandoned model call may still hold a socket open.
  process.exit(overridingCode ?? code);
}
