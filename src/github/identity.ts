import type { GitHub } from './client.js';
import { causeOf, isPassing, statusOf } from './failure.js';

const ACTIONS_BOT = 'github-actions[bot]';
const logins = new WeakMap<GitHub, Promise<string>>();

async function askLogin(github: GitHub): Promise<string> {
  try {
    return (await github.api.rest.users.getAuthenticated()).data.login ?? ACTIONS_BOT;
  } catch (error) {
    if (statusOf(error) === 401) throw error;
    // REST refuses to name an App's token, of which the workflow's own is one. GraphQL names them all.
    const answer = await github.graphql<{ viewer?: { login?: string } }>('query { viewer { login } }').catch(() => {});
    const login = answer?.viewer?.login;
    if (login) return login;
    // A guess after a passing fault could miss our own comments, and so repeat them.
    if (isPassing(error)) throw error;
    return ACTIONS_BOT;
  }
}

/** The account that our comments are posted as. */
export function ownLogin(github: GitHub): Promise<string> {
  const login = logins.get(github) ?? askLogin(github);
  logins.set(github, login);
  login.catch(() => logins.delete(github));
  return login;
}

/** GraphQL leaves `[bot]` off an App's login in places. A user may hold the bare name, so the type must say Bot. */
export function isAccount(login: string, user: { login: string; type?: string } | null | undefined): boolean {
  const [expected, actual] = [login.toLowerCase(), user?.login.toLowerCase()];
  return actual === expected || (user?.type === 'Bot' && actual === `${expected}[bot]`);
}

/** Says whose token this is, or throws the reason why it does not work. */
export async function checkAccess(github: GitHub): Promise<string> {
  try {
    return `Signed in to ${new URL(github.host.serverUrl).host} as ${await ownLogin(github)}`;
  } catch (error) {
    throw new Error(`${github.host.apiUrl} did not accept the token (${causeOf(error)})`);
  }
}
