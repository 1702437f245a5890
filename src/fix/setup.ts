import { posix } from 'node:path';
import type { Change } from '../core/change.js';
import type { Config } from '../core/config.js';
import type { Log } from '../core/log.js';
import type { Sandbox } from '../core/sandbox.js';
import { quoted } from '../core/shell.js';
import type { Masker } from '../core/snapshot.js';
import { LANGUAGES, languageOf } from '../languages/registry.js';
import type { Toolchain } from '../languages/toolchain.js';
import { LIMIT_WORDS, presentable } from './output.js';

/** What running the reviewed code takes. */
export interface Bench {
  change: Change;
  sandbox: Sandbox;
  masker: Masker;
  config: Config;
  log: Log;
}

/** Setting up is not the code under test, so `sandbox_timeout_seconds` can lengthen its time but not shorten it. */
const MIN_SETUP_SECONDS = 600;

async function installScript({ change, config }: Bench): Promise<string> {
  if (config.install_command) return config.install_command;
  const files = new Set(await change.head.list());
  const touched = [...change.files.map(({ path }) => path), ...change.deleted];
  const steps: string[] = [];
  for (const language of LANGUAGES) {
    if (!language.toolchain) continue;
    const { manifests, folderOf, script } = (await language.toolchain()).installer;
    const own = touched.filter((path) => languageOf(path) === language || manifests.includes(posix.basename(path)));
    const folders = new Set(own.flatMap((path) => folderOf(path, manifests, files) ?? []));
    steps.push(...[...folders].map((folder) => `(\ncd ${quoted(`./${folder}`)}\n${script}\n)`));
  }
  return steps.length > 0 ? ['set -e', ...steps].join('\n') : '';
}

async function install(bench: Bench): Promise<string | undefined> {
  const script = bench.config.execute_install ? await installScript(bench) : '';
  if (script === '') return undefined;
  bench.log.progress('Installing dependencies in the sandbox');
  const timeoutSeconds = Math.max(MIN_SETUP_SECONDS, bench.config.sandbox_timeout_seconds);
  const result = await bench.sandbox.run({ script: `exec 2>&1\n${script}`, timeoutSeconds, setup: 'install' });
  if (result.exitCode === 0) return undefined;
  return result.limit ? `The install ${LIMIT_WORDS[result.limit]}.` : presentable(result.stdout || 'No output.');
}

const finished = new WeakMap<Sandbox, Map<string, Promise<string | undefined>>>();

function once(sandbox: Sandbox, key: string, step: () => Promise<string | undefined>): Promise<string | undefined> {
  const steps = finished.get(sandbox) ?? new Map<string, Promise<string | undefined>>();
  const result = steps.get(key) ?? step();
  finished.set(sandbox, steps.set(key, result));
  return result;
}

/** Installs dependencies if the user allowed it, once for tests and repros. Resolves to the output of a failed install. */
export function installDependencies(bench: Bench): Promise<string | undefined> {
  return once(bench.sandbox, 'install', () => install(bench));
}

/** Builds what a file needs ahead of the timed runs. */
export async function warmUp({ sandbox }: Bench, toolchain: Toolchain | undefined, path: string): Promise<void> {
  for (const job of toolchain?.warmUps?.(path) ?? []) {
    await once(sandbox, job.script, async () => {
      await sandbox.run({ ...job, timeoutSeconds: MIN_SETUP_SECONDS });
      return undefined;
    });
  }
}
