export interface Repository {
  owner: string;
  repo: string;
}

export interface PullRequestReference extends Repository {
  number: number;
  /** Known only when the pull request was named by its URL. */
  serverUrl?: string;
}

/** The three addresses of github.com or of an Enterprise installation, with no final slash. */
export interface Host {
  serverUrl: string;
  apiUrl: string;
  graphqlUrl: string;
}

const REPOSITORY = String.raw`(?<owner>\w[\w-]*)/(?<repo>[\w.-]+)`;
const SHORT_FORM = new RegExp(`^${REPOSITORY}#(?<number>[1-9]\\d{0,9})$`);
// A copied address often ends in a tab or an anchor, such as `/files#diff-1`.
const URL_PATH = new RegExp(`^/${REPOSITORY}/pull/(?<number>[1-9]\\d{0,9})(/|$)`, 'i');

function toReference(match: RegExpExecArray | null): PullRequestReference | undefined {
  const { owner, repo, number } = match?.groups ?? {};
  return owner && repo && !/^\.+$/.test(repo) ? { owner, repo, number: Number(number) } : undefined;
}

/** Reads a pull request's URL, `owner/repo#12`, or `owner/repo` with `12` as a second argument. */
export function parsePullRequest(target: string, number?: string): PullRequestReference | undefined {
  const text = target.trim();
  if (number !== undefined) return toReference(SHORT_FORM.exec(`${text}#${number.trim().replace(/^#/, '')}`));
  const address = /^(www\.)?github\.com\//i.test(text) ? `https://${text}` : text;
  if (!/^https?:\/\//i.test(address) || !URL.canParse(address)) return toReference(SHORT_FORM.exec(text));
  const url = new URL(address);
  const reference = toReference(URL_PATH.exec(url.pathname));
  return reference && { ...reference, serverUrl: url.origin.replace('//www.github.com', '//github.com') };
}

function apiUrlOf(serverUrl: string): string {
  const isCloud = /\/\/(github\.com|[\w-]+\.ghe\.com)$/i.test(serverUrl);
  return isCloud ? serverUrl.replace('//', '//api.') : `${serverUrl}/api/v3`;
}

/** Where a pull request lives: its URL names the server, or else the variables that a runner sets do. */
export function hostFor(reference: { serverUrl?: string }, env: Record<string, string | undefined>): Host {
  const address = (name: string): string | undefined => env[name]?.trim().replace(/\/+$/, '') || undefined;
  const configured = address('GITHUB_SERVER_URL');
  const serverUrl = reference.serverUrl ?? configured ?? 'https://github.com';
  // The variables describe one server, and say nothing about a URL on another.
  const applies = configured === undefined || configured.toLowerCase() === serverUrl.toLowerCase();
  const apiUrl = (applies && address('GITHUB_API_URL')) || apiUrlOf(serverUrl);
  const graphqlUrl = (applies && address('GITHUB_GRAPHQL_URL')) || `${apiUrl.replace(/\/v3$/, '')}/graphql`;
  return { serverUrl, apiUrl, graphqlUrl };
}
