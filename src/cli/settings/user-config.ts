import { mkdir, stat } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { parseDocument } from 'yaml';
import * as z from 'zod';
import { configSchema } from '../../config/schema.js';
import { sameWord } from '../../config/tidy.js';
import { checkSettings, readYaml } from '../../config/yaml-file.js';
import type { Config } from '../../core/config.js';
import { messageOf, UsageError } from '../../core/errors.js';
import type { Log } from '../../core/log.js';
import { PROVIDERS } from '../../core/operator.js';
import { kindOf, readNamedFile } from '../files.js';
import { GITHUB_AUTHS, SANDBOXES } from '../flags.js';
import { userConfigFile } from './folders.js';

const text = z.string().min(1);

/** What the user config holds beside the keys of `.sentinel.yml`. */
export const personalSchema = z
  .strictObject({
    llm_provider: z.enum([...PROVIDERS, 'none']),
    llm_base_url: text,
    llm_api_key: text,
    groq_api_key: text,
    openai_api_key: text,
    anthropic_api_key: text,
    google_api_key: text,
    azure_api_key: text,
    azure_resource_name: text,
    bedrock_api_key: text,
    aws_region: text,
    e2b_api_key: text,
    pinecone_api_key: text,
    github_token: text,
    github_auth: z.enum(GITHUB_AUTHS),
    sandbox: z.enum(SANDBOXES),
    clones: z.record(text, text),
    history_max: z.int().min(0).max(10_000),
  })
  .partial();

export type Personal = z.infer<typeof personalSchema>;
export type UserConfig = Personal & Partial<Config>;

const HEADER = `# Your own Sentinel settings, for every repository. Keep this file private: it may hold keys.
# It also takes every key of .sentinel.yml, as a default.
`;

async function readText(): Promise<string | undefined> {
  return (await kindOf(userConfigFile())) ? readNamedFile(userConfigFile(), 'user config', 1) : undefined;
}

export async function readUserConfig(log: Log): Promise<UserConfig> {
  const [file, content] = [userConfigFile(), await readText()];
  if (content === undefined) return {};
  const config = checkSettings(readYaml(content, file), configSchema.extend(personalSchema.shape));
  const holdsKeys = Object.keys(config).some((key) => /_(key|token)$/.test(key));
  if (holdsKeys && process.platform !== 'win32' && (await stat(file)).mode & 0o077) {
    log.warn(`${file} holds keys, and others can read it. Run: chmod 600 "${file}"`);
  }
  return config;
}

/** The keys of `.sentinel.yml` among the user's settings. */
export function policyDefaults(config: UserConfig): Partial<Config> {
  return Object.fromEntries(Object.entries(config).filter(([key]) => key in configSchema.shape));
}

/** Sets keys, or removes those that are undefined, and keeps the rest of the file with its comments. */
export async function updateUserConfig(
  changes: { [Key in keyof UserConfig]: UserConfig[Key] | undefined },
): Promise<void> {
  const file = userConfigFile();
  const document = parseDocument((await readText()) ?? HEADER);
  const written = Object.keys(document.toJS() ?? {});
  for (const [name, value] of Object.entries(changes)) {
    const key = written.find((spelling) => sameWord(spelling, name)) ?? name;
    if (value !== undefined) document.set(key, value);
    else if (document.has(key)) document.delete(key);
  }
  try {
    await mkdir(path.dirname(file), { recursive: true, mode: 0o700 });
    await writeFileAtomic(file, document.toString({ lineWidth: 0 }), { mode: 0o600 });
  } catch (error) {
    throw new UsageError(
      `Could not save ${file}: ${messageOf(error)}. Set XDG_CONFIG_HOME to a folder that you can write to.`,
    );
  }
}
