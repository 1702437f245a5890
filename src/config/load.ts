import { type Config, POLICY_FILE } from '../core/config.js';
import { UsageError } from '../core/errors.js';
import type { Snapshot } from '../core/snapshot.js';
import { configSchema, DEFAULT_CONFIG } from './schema.js';
import { checkSettings, readYaml } from './yaml-file.js';

/** The settings that a policy file makes. A fault in it is a UsageError that names the line and the remedy. */
export function parseConfig(text: string, fileName: string): Partial<Config> {
  return checkSettings(readYaml(text, fileName), configSchema);
}

/** As `parseConfig`, for values that were given one by one. `origin` is, for example, "Action input". */
export function checkConfig(values: Record<string, unknown>, origin: string): Partial<Config> {
  return checkSettings({ values, locate: () => origin }, configSchema);
}

/** The settings of a snapshot's policy file; undefined if it has none. */
export async function readConfig(snapshot: Snapshot, path: string = POLICY_FILE): Promise<Partial<Config> | undefined> {
  const text = await snapshot.read(path);
  if (text !== undefined) return parseConfig(text, path);
  if (await snapshot.readBytes(path))
    throw new UsageError(`${path} is too large or is not UTF-8 text. Save it as UTF-8.`);
  return undefined;
}

/** Later layers win, key by key; `rules` merges rule by rule. */
export function mergeConfig(...layers: (Partial<Config> | undefined)[]): Config {
  let config = DEFAULT_CONFIG;
  for (const layer of layers) {
    const set = Object.entries(layer ?? {}).filter(([, value]) => value !== undefined);
    config = { ...config, ...Object.fromEntries(set), rules: { ...config.rules, ...layer?.rules } };
  }
  return config;
}

/** A repository cannot make a user's machine run its code or rewrite its files: that takes a flag or the user config. */
export function withoutExecution(layer: Partial<Config> | undefined): Partial<Config> {
  const { auto_fix, execute_tests, execute_install, ...rest } = layer ?? {};
  return rest;
}
