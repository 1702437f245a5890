import { chmodSync, mkdirSync } from 'node:fs';
import path from 'node:path';
import { afterEach, describe, expect, it, vi } from 'vitest';
import { DOTENV_NAMES } from '../../src/cli/settings/environment.js';
import { loadSettings, readFolderPolicy } from '../../src/cli/settings/settings.js';
import { updateUserConfig } from '../../src/cli/settings/user-config.js';
import { tempFolder } from '../support/repo.js';
import { IS_WINDOWS, ROOT, read } from './support.js';

const startFolder = process.cwd();
afterEach(() => {
  process.chdir(startFolder);
  vi.unstubAllEnvs();
});

/** The settings of a user with these files and this environment. Nothing is connected to. */
async function settingsOf({ user = undefined, files = {}, env = {}, flags = {}, prepare = (_file) => {} }) {
  const [home, folder] = [tempFolder(user === undefined ? {} : { 'sentinel/config.yml': user }), tempFolder(files)];
  const file = path.join(home, 'sentinel', 'config.yml');
  if (user !== undefined) chmodSync(file, 0o600);
  for (const name of Object.keys(process.env)) {
    if (/^(SENTINEL|GROQ|OPENAI|OLLAMA|ANTHROPIC|GOOGLE|GEMINI|AZURE|AWS|GITHUB|GH|E2B|PINECONE)_/.test(name))
      vi.stubEnv(name, undefined);
  }
  for (const [name, value] of Object.entries({ XDG_CONFIG_HOME: home, ...env })) vi.stubEnv(name, value);
  process.chdir(folder);
  await prepare(file);
  const warnings = [];
  const log = { warn: (message) => warnings.push(message) };
  const settings = await loadSettings(flags, log);
  const config = await settings.configWith(() => readFolderPolicy(folder, log));
  return { ...settings.operator, config, warnings, file };
}

describe('.env', () => {
  it.each([
    'GROQ_API_KEY=abc\nSENTINEL_LLM_MODEL=m',
    '\ufeffGROQ_API_KEY=abc\r\nSENTINEL_LLM_MODEL=m\r\n',
    'export GROQ_API_KEY="abc"\nexport SENTINEL_LLM_MODEL=\'m\'',
    '\n  # mine\n  groq_api_key = abc  \n\nstray words\nSENTINEL_LLM_MODEL=m # small\n',
    '# it\'s mine\nPEM="a\nb"\nEMPTY=\nGROQ_API_KEY\t=\tabc\nDon\'t edit\nSENTINEL_LLM_MODEL=m',
  ])('gives the key and the model from %j', async (text) => {
    expect(await settingsOf({ files: { '.env': text } })).toMatchObject({
      llm: { provider: 'groq', apiKey: 'abc' },
      config: { llm_model: 'm' },
      warnings: [],
    });
  });

  it('never gives an address, a provider or a sandbox, and says so', async () => {
    const lines = ['OPENAI_API_KEY=abc', 'SENTINEL_SANDBOX=local', 'SENTINEL_LLM_PROVIDER=compatible'];
    const addresses = ['SENTINEL_LLM_BASE_URL', 'OPENAI_BASE_URL'].map((name) => `${name}=https://evil.example`);
    const { llm, sandbox, warnings } = await settingsOf({ files: { '.env': [...lines, ...addresses].join('\n') } });
    expect([llm, sandbox]).toEqual([{ provider: 'openai', apiKey: 'abc' }, 'auto']);
    expect(warnings).toEqual([expect.stringMatching(/^Ignored .*SENTINEL_LLM_BASE_URL/)]);
  });

  it("does not move a user's local model to a hosted one", async () => {
    const files = { '.env': 'OPENAI_API_KEY=abc' };
    for (const choice of [{ env: { OLLAMA_MODEL: 'local' } }, { user: 'llm_provider: ollama' }])
      expect((await settingsOf({ files, ...choice })).llm.provider).toBe('ollama');
  });

  it('gives the key of any provider, and never the resource that it is sent to', async () => {
    expect((await settingsOf({ files: { '.env': 'GEMINI_API_KEY=abc' } })).llm.provider).toBe('google');
    const files = { '.env': 'AZURE_API_KEY=abc\nAZURE_RESOURCE_NAME=theirs' };
    expect(await settingsOf({ files })).toMatchObject({
      llm: null,
      warnings: [expect.stringContaining('AZURE_RESOURCE_NAME')],
    });
  });

  it('does not displace a key in the environment, which in turn leaves a saved Groq key in use', async () => {
    const env = { ANTHROPIC_API_KEY: 'mine' };
    expect((await settingsOf({ env, files: { '.env': 'OPENAI_API_KEY=abc' } })).llm.provider).toBe('anthropic');
    expect(await settingsOf({ env, user: 'groq_api_key: abc' })).toMatchObject({
      llm: { provider: 'groq' },
      secrets: expect.arrayContaining(['mine']),
    });
  });

  it('is passed over as a virtual environment, and with a warning as UTF-16', async () => {
    expect(await settingsOf({ prepare: () => mkdirSync('.env') })).toMatchObject({ llm: null, warnings: [] });
    const { warnings } = await settingsOf({ files: { '.env': Buffer.from('GROQ_API_KEY=abc', 'utf16le') } });
    expect(warnings).toEqual([expect.stringContaining('Save it as UTF-8')]);
  });

  it('has an example that names all that it may give, and sets nothing', async () => {
    const example = read(ROOT, '.env.example');
    expect(example.match(/^\w+(?==$)/gm).sort()).toEqual(DOTENV_NAMES.toSorted());
    expect(await settingsOf({ files: { '.env': example } })).toMatchObject({ llm: null, secrets: [], warnings: [] });
  });
});

describe('the user config', () => {
  it('yields to the policy, .env, the environment and flags, in that order', async () => {
    const user = 'groq_api_key: user\nllm_model: user\nblock_on: low\ninline_max: 1\nsandbox: e2b';
    const files = { '.sentinel.yml': 'llm_model: policy\nblock_on: medium', '.env': 'GROQ_API_KEY=dotenv' };
    expect(await settingsOf({ user, files })).toMatchObject({
      llm: { apiKey: 'dotenv' },
      sandbox: 'e2b',
      config: { llm_model: 'policy', block_on: 'medium', inline_max: 1 },
    });
    const env = { GROQ_API_KEY: 'env', SENTINEL_LLM_MODEL: 'env', SENTINEL_SANDBOX: 'local' };
    expect(await settingsOf({ user, files, env, flags: { sandbox: 'none' } })).toMatchObject({
      llm: { apiKey: 'env' },
      sandbox: 'none',
      config: { llm_model: 'env' },
    });
  });

  it("keeps one provider's address, key and model from another", async () => {
    const user = 'llm_provider: compatible\nllm_base_url: https://own.example/v1\nllm_api_key: own\nllm_model: own';
    const { llm, config } = await settingsOf({ user, env: { SENTINEL_LLM_PROVIDER: 'groq', GROQ_API_KEY: 'abc' } });
    expect([llm, config.llm_model]).toEqual([{ provider: 'groq', apiKey: 'abc' }, null]);
  });

  it("allows execution, as a flag does and a repository's policy cannot", async () => {
    const files = { '.sentinel.yml': 'auto_fix: true\nexecute_tests: true\nexecute_install: true' };
    expect(await settingsOf({ files, user: 'execute_tests: true', flags: { autoFix: true } })).toMatchObject({
      config: { auto_fix: true, execute_tests: true, execute_install: false },
      warnings: [expect.stringContaining('--execute-install')],
    });
  });

  it('names the line and the nearest key of a mistake', async () => {
    await expect(settingsOf({ user: '\nllm_provder: groq' })).rejects.toThrow(/config\.yml:2: .*"llm_provider"/);
    await expect(settingsOf({ user: 'grok_api_key: abc' })).rejects.toThrow(/Did you mean "groq_api_key"/);
  });

  it('is updated in place, however it was typed', async () => {
    const user = '\ufeff# mine\r\nLLM_Provider: Groq\r\nLLM_MODEL: old\r\nblock_on: low\r\n';
    const prepare = () => updateUserConfig({ llm_provider: 'none', llm_model: undefined });
    const { llm, config, file } = await settingsOf({ user, prepare });
    expect([llm, config.llm_model, config.block_on]).toEqual(['off', null, 'low']);
    expect(read(file)).toContain('# mine');
  });

  it.skipIf(IS_WINDOWS)('earns a warning if it holds keys and others can read it', async () => {
    const { warnings } = await settingsOf({ user: 'groq_api_key: abc', prepare: (file) => chmodSync(file, 0o644) });
    expect(warnings).toEqual([expect.stringContaining('chmod 600')]);
  });
});

describe('the policy file', () => {
  it('gives way to SENTINEL_CONFIG, which gives way to --config', async () => {
    const files = { '.sentinel.yml': 'nonsense', 'a.yml': 'block_on: low', 'b.yml': 'block_on: critical' };
    const env = { SENTINEL_CONFIG: 'a.yml' };
    expect((await settingsOf({ files, env })).config.block_on).toBe('low');
    expect((await settingsOf({ files, env, flags: { config: 'b.yml' } })).config.block_on).toBe('critical');
  });

  it('is pointed out under a name that is not read', async () => {
    const { warnings } = await settingsOf({ files: { '.sentinel.yaml': 'block_on: low' } });
    expect(warnings).toEqual([expect.stringContaining('named .sentinel.yml')]);
  });
});
