import { clip } from '../core/clip.js';
import type { Log } from '../core/log.js';
import { logText, oneLine, withoutWorkflowCommands } from '../report/escape.js';
import { type Screen, screenOf, wrap } from '../report/layout.js';

const MAX_WIDTH = 120;
const MIN_WIDTH = 40;
const CLEAR_LINE = '\r\u001b[K';
const SPINNER = ['-', '\\', '|', '/'];
const SPINNER_MS = 120;

function isCapable(stream: NodeJS.WriteStream): boolean {
  return stream.isTTY === true && process.env.TERM !== 'dumb';
}

export function screenFor(stream: NodeJS.WriteStream): Screen {
  const { NO_COLOR, FORCE_COLOR } = process.env;
  const color = !NO_COLOR && (FORCE_COLOR ? !['0', 'false'].includes(FORCE_COLOR) : isCapable(stream));
  return screenOf(color, Math.max(MIN_WIDTH, Math.min(stream.columns || 80, MAX_WIDTH)));
}

let spinner: NodeJS.Timeout | undefined;
let drawProgress: (() => void) | undefined;

export function stopProgress(): void {
  if (spinner) process.stderr.write(CLEAR_LINE);
  clearInterval(spinner);
  spinner = undefined;
}

function showProgress(message: string): void {
  const { colors, width } = screenFor(process.stderr);
  drawProgress = () => {
    const frame = SPINNER[Math.floor(performance.now() / SPINNER_MS) % SPINNER.length];
    process.stderr.write(`${CLEAR_LINE}${colors.dim(`${frame} ${clip(oneLine(message), width - 3)}`)}`);
  };
  if (spinner) return;
  spinner = setInterval(() => drawProgress?.(), SPINNER_MS).unref();
  drawProgress();
}

function printError(text: string): void {
  process.stderr.write(`${spinner ? CLEAR_LINE : ''}${withoutWorkflowCommands(text)}\n`);
}

/** A message on standard error. It is wrapped only for a terminal, so that a log can be searched. */
export function announce(kind: 'error' | 'warning' | 'note', message: string): void {
  const { colors, width } = screenFor(process.stderr);
  const paint = { error: colors.red, warning: colors.yellow, note: colors.cyan }[kind];
  const lines = logText(`${kind}: ${message}`).split('\n');
  const fit = (line: string): string[] => (process.stderr.isTTY && line.length > width ? wrap(line, width) : [line]);
  printError(colors.bold(paint(kind)) + lines.flatMap(fit).join('\n').slice(kind.length));
}

export function createLog(verbose = false): Log {
  const debug = (message: string): void => {
    if (verbose) printError(screenFor(process.stderr).colors.dim(logText(message)));
  };
  return {
    progress: isCapable(process.stderr) ? showProgress : debug,
    warn: (message) => announce('warning', message),
    debug,
  };
}

/** Writes text that is safe already to standard output. */
export function print(text: string): void {
  stopProgress();
  process.stdout.write(text);
}
