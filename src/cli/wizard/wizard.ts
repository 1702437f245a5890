import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { cancel, intro, log, outro } from '@clack/prompts';
import { messageOf } from '../../core/errors.js';
import { hostFor, parsePullRequest } from '../../github/reference.js';
import { PROVIDER_FACTS } from '../../model/providers.js';
import { logText } from '../../report/escape.js';
import { git, gitValue, resolveCommit } from '../../source/git.js';
import { repositoryRoot } from '../../source/open.js';
import { runReview } from '../commands/review.js';
import type { ReviewFlags } from '../flags.js';
import { userConfigFile } from '../settings/folders.js';
import { tokenFromGh } from '../settings/github-token.js';
import { loadSettings, type Settings } from '../settings/settings.js';
import { type UserConfig, updateUserConfig } from '../settings/user-config.js';
import { createLog } from '../terminal.js';
import { askSecret, askText, Cancelled, choose } from './ask.js';

const CANCELLED = 130;
const KEEP_KEY = 'API key (Enter keeps the one that is set)';
const KEY_PAGES = { groq: 'https://console.groq.com/keys', openai: 'https://platform.openai.com/api-keys' };

interface Job {
  target: string;
  range: Pick<ReviewFlags, 'diff'>;
}

async function askGitHub(settings: Settings): Promise<UserConfig> {
  const hasToken = Boolean(settings.env.GITHUB_TOKEN ?? settings.env.GH_TOKEN);
  const way = await choose(
    'How should Sentinel reach GitHub?',
    {
      skip: hasToken ? 'With the token that is set already' : 'No sign-in: folders and public pull requests',
      gh: 'Through the GitHub CLI (gh)',
      token: 'With a token that I paste',
    },
    settings.githubAuth === 'gh' ? 'gh' : 'skip',
  );
  if (way === 'skip') return { github_auth: 'token' };
  if (way === 'token') return { github_auth: 'token', github_token: await askSecret('GitHub token', 'required') };
  try {
    await tokenFromGh(hostFor({}, settings.env).serverUrl);
    return { github_auth: 'gh' };
  } catch (error) {
    log.warn(logText(messageOf(error)));
    return askGitHub(settings);
  }
}

function askAddress(fallback: string): Promise<string> {
  return askText("The server's address", fallback, (answer) =>
    /^https?:\/\//i.test(answer) && URL.canParse(answer) ? undefined : 'Start it with http:// or https://.',
  );
}

async function askModel({ env, user, operator }: Settings): Promise<UserConfig> {
  const provider = await choose(
    'Which model should review, beside the rules?',
    {
      groq: 'Groq: hosted, with a free tier',
      openai: 'OpenAI',
      ollama: 'Ollama: the code stays on your machine',
      compatible: 'Another Chat Completions server',
      none: 'None: the rules only',
    },
    operator.llm === 'off' ? 'none' : (operator.llm?.provider ?? 'groq'),
  );
  // An earlier provider's address and key must not carry over to this one.
  const earlier = user.llm_provider === provider ? user : {};
  const choices: UserConfig = {
    llm_provider: provider,
    llm_base_url: earlier.llm_base_url,
    llm_api_key: earlier.llm_api_key,
    llm_model: undefined,
  };
  if (provider === 'none') return choices;
  if (provider === 'ollama' || provider === 'compatible') {
    const local =
      provider === 'ollama' ? (env.OLLAMA_BASE_URL ?? 'http://localhost:11434') : 'http://localhost:8080/v1';
    choices.llm_base_url = await askAddress(earlier.llm_base_url ?? local);
    if (choices.llm_base_url !== earlier.llm_base_url) choices.llm_api_key = undefined;
    if (provider === 'compatible') {
      const question = choices.llm_api_key ? KEEP_KEY : 'API key, if it needs one';
      choices.llm_api_key = (await askSecret(question, 'optional')) ?? choices.llm_api_key;
    }
  } else {
    const [key, isSet] = [`${provider}_api_key` as const, env[`${provider.toUpperCase()}_API_KEY`]];
    const question = isSet ? KEEP_KEY : `API key, from ${KEY_PAGES[provider]}`;
    choices[key] = (await askSecret(question, isSet ? 'optional' : 'required')) ?? user[key];
  }
  const usual = PROVIDER_FACTS[provider].defaultModel;
  const model = await askText('Model', earlier.llm_model ?? usual ?? '', (answer) =>
    answer ? undefined : 'Type the name that the server knows it by.',
  );
  // A default is not saved, so that it can follow Sentinel's when a model retires.
  return { ...choices, llm_model: model === usual ? undefined : model };
}

function expandHome(typed: string): string {
  return typed.replace(/^(["'])(.*)\1$/, '$2').replace(/^~(?=$|[\\/])/, () => homedir());
}

/** The branch that the checked-out one has left, if it has commits of its own. */
async function trunkBehind(root: string): Promise<string | undefined> {
  for (const trunk of ['origin/HEAD', 'main', 'master']) {
    if (!(await resolveCommit(root, trunk))) continue;
    return (await gitValue(root, ['rev-list', '-1', `${trunk}..HEAD`, '--'])) ? trunk : undefined;
  }
  return undefined;
}

/** A change is quicker and cheaper to review than every file, so it is offered first. */
async function askRange(folder: string): Promise<Job['range']> {
  const root = await repositoryRoot(folder).catch(() => undefined);
  if (!root || !(await resolveCommit(root, 'HEAD'))) return {};
  const trunk = await trunkBehind(root);
  const hasEdits = await git(root, ['status', '--porcelain']).catch(() => '');
  if (!trunk && !hasEdits) return {};
  const parts: Record<string, string> = {
    ...(hasEdits && { HEAD: 'My uncommitted changes' }),
    ...(trunk && { [trunk]: `This branch, since it left ${trunk}` }),
    all: 'Every file',
  };
  const part = await choose('Which part?', parts, hasEdits ? 'HEAD' : (trunk ?? 'all'));
  return part === 'all' ? {} : { diff: part };
}

async function askJob(): Promise<Job> {
  const kind = await choose('What should it review?', { folder: 'A folder', pull: 'A pull request' }, 'folder');
  if (kind === 'pull') {
    const asTarget = (answer: string): string => answer.replace(/\s+#?/, '#');
    const answer = await askText('Its URL, or owner/repo#12', '', (typed) =>
      parsePullRequest(asTarget(typed)) ? undefined : 'Paste its URL, or write it as owner/repo#12.',
    );
    return { target: asTarget(answer), range: {} };
  }
  const isFolder = (typed: string): boolean =>
    existsSync(expandHome(typed)) && statSync(expandHome(typed)).isDirectory();
  const target = expandHome(
    await askText('Which folder?', '.', (typed) => (isFolder(typed) ? undefined : 'There is no such folder.')),
  );
  return { target, range: await askRange(target) };
}

async function askSettings(settings: Settings): Promise<UserConfig | undefined> {
  const { llm_provider, llm_model } = settings.user;
  if (llm_provider) {
    const saved =
      llm_provider === 'none' ? 'rules only' : logText([llm_provider, llm_model].filter(Boolean).join(', '));
    const wish = await choose(
      'Use your saved settings?',
      { keep: `Yes (${saved})`, change: 'No, change them' },
      'keep',
    );
    if (wish === 'keep') return undefined;
  }
  return { ...(await askGitHub(settings)), ...(await askModel(settings)) };
}

/** The first run: a few questions, then a review that posts nothing and changes no file. */
export async function runWizard(signal: AbortSignal): Promise<number> {
  const settings = await loadSettings({}, createLog());
  intro('Sentinel');
  let job: Job;
  try {
    const choices = await askSettings(settings);
    if (choices) {
      await updateUserConfig(choices);
      log.success(`Saved, readable by you alone, in ${logText(userConfigFile())}`);
    }
    job = await askJob();
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    cancel('Cancelled.');
    return CANCELLED;
  }
  const target = /^[\w./:#-]+$/.test(job.target) ? job.target : `"${job.target}"`;
  outro(logText(`A dry run. Next time: sentinel review ${target}${job.range.diff ? ` --diff ${job.range.diff}` : ''}`));
  return runReview(job.target, undefined, { ...job.range, format: 'text', autoFix: false }, signal);
}
