import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { AuthenticationError, CommandExitError, Sandbox, TimeoutError } from 'e2b';
import { messageOf } from '../core/errors.js';
import type { Operator } from '../core/operator.js';
import type { SandboxLimit } from '../core/sandbox.js';
import { OVERHEAD_SECONDS } from './caps.js';
import type { Execution, Machine } from './machine.js';

const ROOT = '/home/user/sentinel';
/** The stock template with the most toolchains: Python with pytest, Node and a JDK. */
const DEFAULT_TEMPLATE = 'code-interpreter-v1';
/** The longest life that every E2B plan allows. */
const MAX_LIFETIME_SECONDS = 3600;
const UPLOAD_TIMEOUT_MS = 300_000;
const KILL_TIMEOUT_MS = 15_000;

async function create(account: NonNullable<Operator['e2b']>, runSeconds: number): Promise<Sandbox> {
  const { template = DEFAULT_TEMPLATE, ...connection } = account;
  try {
    // Given no signal: a creation that is dropped halfway leaves a sandbox whose id nobody knows.
    return await Sandbox.create(template, {
      ...connection,
      allowInternetAccess: false,
      // E2B_DEBUG would have the SDK send commands to a port of this machine.
      debug: false,
      // E2B ends it by itself if this process dies before it can.
      timeoutMs: Math.min(runSeconds + OVERHEAD_SECONDS, MAX_LIFETIME_SECONDS) * 1000,
    });
  } catch (error) {
    if (error instanceof AuthenticationError) throw new Error('E2B refused the key: check E2B_API_KEY');
    throw new Error(`E2B could not start the template "${template}" (${messageOf(error)})`);
  }
}

async function upload(sandbox: Sandbox, name: string, archive: Uint8Array, signal: AbortSignal): Promise<void> {
  // tar recognises compression by content, so the name can stay.
  const content = new Blob([await promisify(gzip)(archive)]);
  // From Node 24, a form that is posted with a spent signal also rejects where no caller can catch it.
  signal.throwIfAborted();
  await sandbox.files.write(`${ROOT}/${name}`, content, { requestTimeoutMs: UPLOAD_TIMEOUT_MS, signal });
}

async function runCommand(sandbox: Sandbox, execution: Execution, stop: AbortSignal): Promise<SandboxLimit | null> {
  const { command, timeoutMs, output } = execution;
  const flood = new AbortController();
  const collect = (stream: 'stdout' | 'stderr') => (chunk: string) => {
    output[stream].add(chunk);
    if (output[stream].isFull) flood.abort();
  };
  try {
    await sandbox.commands.run(command, {
      timeoutMs,
      retainOutput: false,
      onStdout: collect('stdout'),
      onStderr: collect('stderr'),
      signal: AbortSignal.any([stop, flood.signal]),
    });
  } catch (error) {
    if (flood.signal.aborted) return 'output';
    // The wrapper enforces the job's own time, so this is the sandbox falling silent or reaching the end of its life.
    if (error instanceof TimeoutError) throw new Error('E2B stopped answering');
    if (!(error instanceof CommandExitError)) throw error;
  }
  return null;
}

export async function startE2b(
  account: NonNullable<Operator['e2b']>,
  runSeconds: number,
  tree: Uint8Array,
  stop: AbortSignal,
): Promise<Machine> {
  const sandbox = await create(account, runSeconds);
  const kill = async (): Promise<void> => {
    await sandbox.kill({ requestTimeoutMs: KILL_TIMEOUT_MS });
  };
  try {
    await upload(sandbox, 'kept/tree.tar', tree, stop);
  } catch (error) {
    await kill();
    throw new Error(`the upload to E2B failed (${messageOf(error)})`);
  }

  let mayBeOnline = false;
  const goOffline = async (): Promise<void> => {
    await sandbox.updateNetwork({ allowInternetAccess: false }, { signal: stop });
    mayBeOnline = false;
  };
  const execute = async (execution: Execution): Promise<SandboxLimit | null> => {
    if (mayBeOnline) throw new Error('E2B did not confirm that the network is off again');
    await upload(sandbox, 'job.tar', execution.archive, stop);
    if (execution.setup !== 'install') return runCommand(sandbox, execution, stop);
    mayBeOnline = true;
    try {
      await sandbox.updateNetwork({ allowInternetAccess: true }, { signal: stop });
      return await runCommand(sandbox, execution, stop);
    } finally {
      await goOffline();
    }
  };
  return { root: ROOT, execute, kill };
}
