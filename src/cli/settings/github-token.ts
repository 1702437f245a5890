import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import type { Environment } from '../../config/operator.js';
import { UsageError } from '../../core/errors.js';
import type { Log } from '../../core/log.js';
import { findProgram } from '../../core/programs.js';
import type { Settings } from './settings.js';

const GH_TIMEOUT_MS = 30_000;

export async function tokenFromGh(serverUrl: string): Promise<string> {
  const { host } = new URL(serverUrl);
  const program = findProgram('gh', process.env.PATH ?? '', process.cwd());
  if (!program) {
    throw new UsageError(
      'The GitHub CLI was not found. Install it from https://cli.github.com, or set GITHUB_TOKEN and use --github-auth token.',
    );
  }
  const answer = await promisify(execFile)(program, ['auth', 'token', '--hostname', host], {
    timeout: GH_TIMEOUT_MS,
    windowsHide: true,
  }).catch(() => undefined);
  const token = answer?.stdout.trim();
  if (!token) throw new UsageError(`gh is not signed in to ${host}. Run: gh auth login --hostname ${host}`);
  return token;
}

/** A pasted link must not carry the token off to whichever server it names. */
function isOwnServer(serverUrl: string, env: Environment): boolean {
  const configured = [env.GITHUB_SERVER_URL, env.GITHUB_API_URL].flatMap((url) =>
    url && URL.canParse(url) ? new URL(url).hostname.replace(/^api\./, '') : [],
  );
  const { protocol, hostname } = new URL(serverUrl);
  return (
    ['localhost', '127.0.0.1', '[::1]', ...configured].includes(hostname) ||
    `${protocol}//${hostname}` === 'https://github.com'
  );
}

/** The token for one server, if the user has any. It joins the secrets that are masked. */
export async function githubToken(
  serverUrl: string,
  { githubAuth, env, operator }: Settings,
  log: Log,
): Promise<string | undefined> {
  const token = githubAuth === 'gh' ? await tokenFromGh(serverUrl) : (env.GITHUB_TOKEN ?? env.GH_TOKEN)?.trim();
  if (!token) return undefined;
  operator.secrets.push(token);
  if (githubAuth === 'gh' || isOwnServer(serverUrl, env)) return token;
  log.warn(
    `The token was not sent to ${serverUrl}. If that is your GitHub Enterprise server, set GITHUB_SERVER_URL to it.`,
  );
  return undefined;
}
