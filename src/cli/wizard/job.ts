import { existsSync, statSync } from 'node:fs';
import { homedir } from 'node:os';
import { parsePullRequest } from '../../github/reference.js';
import { git, gitValue, resolveCommit } from '../../source/git.js';
import { repositoryRoot } from '../../source/open.js';
import type { ReviewFlags } from '../flags.js';
import { askText, choose } from './ask.js';

/** What the wizard reviews. */
export interface Job {
  target: string;
  range: Pick<ReviewFlags, 'diff'>;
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

export async function askJob(): Promise<Job> {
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
