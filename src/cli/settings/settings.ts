import { realpath } from 'node:fs/promises';
import path from 'node:path';
import { mergeConfig, parseConfig, readConfig, withoutExecution } from '../../config/load.js';
import { configFromEnv, type Environment, readOperator } from '../../config/operator.js';
import { type Config, POLICY_FILE } from '../../core/config.js';
import type { Log } from '../../core/log.js';
import type { Operator } from '../../core/operator.js';
import type { Snapshot } from '../../core/snapshot.js';
import { diskSnapshot } from '../../source/disk-snapshot.js';
import { kindOf, readNamedFile } from '../files.js';
import type { GitHubAuth, SettingFlags } from '../flags.js';
import { keepsOwnProvider, readEnvironment } from './environment.js';
import { policyDefaults, readUserConfig, type UserConfig } from './user-config.js';

/** All that the user decides, as opposed to the repository. */
export interface Settings {
  user: UserConfig;
  env: Environment;
  operator: Operator;
  githubAuth: GitHubAuth;
  /** The file that `--config` or `SENTINEL_CONFIG` names. It stands in place of the repository's. */
  configFile: string | undefined;
  /** The config of a run, given the repository's policy, which is read only if it counts. */
  configWith(readPolicy?: () => Promise<Partial<Config> | undefined>): Promise<Config>;
}

export async function readConfigFile(file: string): Promise<Partial<Config>> {
  return parseConfig(await readNamedFile(file, 'config file', 1), file);
}

/** The policy file as it is on disk, whether or not git knows it. */
export async function readFolderPolicy(root: string, log: Log): Promise<Partial<Config> | undefined> {
  const folder: Snapshot = diskSnapshot(root, 'folder', new Map([[POLICY_FILE, 'file']]));
  const policy = await readConfig(folder);
  if (policy) return policy;
  for (const name of [POLICY_FILE, '.sentinel.yaml']) {
    if (await kindOf(path.join(root, name)))
      log.warn(`${name} was not read: the policy must be a regular file named ${POLICY_FILE}.`);
  }
  return undefined;
}

function warnOfUnmetExecution(policy: Partial<Config> | undefined, config: Config, log: Log): void {
  for (const key of ['auto_fix', 'execute_tests', 'execute_install'] as const) {
    if (!policy?.[key] || config[key]) continue;
    log.warn(`The policy's ${key} does not count on your machine. Pass --${key.replace('_', '-')} to allow it.`);
  }
}

export async function loadSettings(flags: SettingFlags, log: Log): Promise<Settings> {
  const user = await readUserConfig(log);
  const env: Environment = {
    ...(await readEnvironment(user, log)),
    ...(flags.llm === false && { SENTINEL_LLM_PROVIDER: 'none' }),
    ...(flags.sandbox && { SENTINEL_SANDBOX: flags.sandbox }),
    ...(flags.cache === false && { SENTINEL_NO_CACHE: 'true' }),
  };
  const configFile = flags.config ?? env.SENTINEL_CONFIG?.trim();
  const named = configFile === undefined ? undefined : await readConfigFile(configFile);
  const defaults = { ...policyDefaults(user), ...(!keepsOwnProvider(user) && { llm_model: undefined }) };
  const fromFlags = {
    auto_fix: flags.autoFix,
    execute_tests: flags.executeTests,
    execute_install: flags.executeInstall,
  };
  return {
    user,
    env,
    operator: readOperator(env),
    githubAuth: flags.githubAuth ?? user.github_auth ?? 'token',
    configFile,
    async configWith(readPolicy) {
      const policy = named ?? (await readPolicy?.());
      const config = mergeConfig(defaults, withoutExecution(policy), configFromEnv(env), fromFlags);
      warnOfUnmetExecution(policy, config, log);
      return config;
    },
  };
}

/** The repository's files that hold policy, so that a change which edits one is pointed out. */
export async function policyFilesIn(root: string | null, { configFile }: Settings): Promise<string[]> {
  if (!root || !configFile) return [POLICY_FILE];
  const named = await realpath(configFile).catch(() => configFile);
  return [POLICY_FILE, path.relative(root, named).replaceAll(path.sep, '/')];
}
