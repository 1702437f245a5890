import { SourceError } from '../core/errors.js';
import { git, gitValue, isShallow, resolveCommit } from '../source/git.js';
import { openSource, repositoryRoot } from '../source/open.js';
import { ensureBareRepository, fetchCommits, fetchMergeBase, type Remote, remoteTip } from '../source/remote.js';
import { createTempFolder } from '../source/temp.js';
import type { Source } from '../source/types.js';
import type { Trigger } from './event.js';

export interface HistoryRequest {
  folder: string;
  trigger: Trigger;
  token: string | undefined;
  signal: AbortSignal;
  /** GitHub's word on a merge base, which spares a search through history. */
  askMergeBase(base: string, head: string): Promise<string | undefined>;
}

/** A sparse checkout is one. Git would fetch its missing files one by one, and without our token. */
async function isPartialClone(root: string): Promise<boolean> {
  return (await gitValue(root, ['config', '--get-regexp', '^remote\\..*\\.promisor$', 'true'], { noMeans: 1 })) !== '';
}

/** The checkout's commits, and as many more as a review needs. It never changes a file or a branch of the checkout. */
export class History {
  private constructor(
    private readonly request: HistoryRequest,
    private readonly root: string,
    /** Undefined when the job has none. */
    readonly checkout: string | undefined,
  ) {}

  /** Where the checkout cannot serve, commits go to a temporary repository. */
  static async open(request: HistoryRequest): Promise<History> {
    const checkout = await repositoryRoot(request.folder).catch(() => undefined);
    if (checkout && !(await isPartialClone(checkout))) return new History(request, checkout, checkout);
    const root = `${createTempFolder().path}/repository.git`;
    await ensureBareRepository(root);
    return new History(request, root, checkout);
  }

  /** Opens the change from `base`, or else a scan. */
  async source(head: string, base?: string): Promise<Source> {
    await this.fromRemote((remote) => fetchCommits(this.root, remote, [head]));
    const source = await openSource({ folder: this.root, base, head });
    return { ...source, root: this.checkout ?? null };
  }

  /** The base branch's tip in GitHub's test merge of `head`, if that commit is here. */
  async baseOfTestMerge(testMerge: string, head: string): Promise<string | undefined> {
    if (!this.checkout || !(await resolveCommit(this.checkout, testMerge))) return undefined;
    // At depth 1, only the raw commit still names its parents.
    const commit = await git(this.checkout, ['cat-file', 'commit', testMerge]);
    const [, base, merged] = /^tree \w+\nparent (\w+)\nparent (\w+)\n/.exec(commit) ?? [];
    return merged === head ? base : undefined;
  }

  async mergeBase(base: string, head: string): Promise<string> {
    const commits = await Promise.all([base, head].map((commit) => resolveCommit(this.root, commit)));
    const isAllHere = commits.every(Boolean) && !(await isShallow(this.root));
    const known = isAllHere ? undefined : await this.request.askMergeBase(base, head);
    return this.fromRemote((remote) => fetchMergeBase(this.root, remote, { base, head, known }));
  }

  /** Where a push starts: at the old tip, or, if there is none to be had, where it left the default branch. */
  async startOfPush(head: string, before: string | undefined, defaultBranch: string | undefined): Promise<string> {
    try {
      if (before) return await this.mergeBase(before, head);
    } catch (error) {
      if (!(error instanceof SourceError) || !defaultBranch) throw error;
    }
    if (!defaultBranch) throw new SourceError('The push event names neither an earlier commit nor a default branch.');
    return this.mergeBase(await this.tipOf(defaultBranch), head);
  }

  private async tipOf(branch: string): Promise<string> {
    const local = await resolveCommit(this.root, `refs/remotes/origin/${branch}`);
    return local ?? this.fromRemote((remote) => remoteTip(this.root, remote, branch));
  }

  /** `origin` may be missing, another repository, or an SSH address whose key was not kept. The event's URL stands in. */
  private async fromRemote<Result>(work: (remote: Remote) => Promise<Result>): Promise<Result> {
    const { trigger, token, signal } = this.request;
    const auth = token ? { token, serverUrl: trigger.host.serverUrl } : undefined;
    const origin = await gitValue(this.root, ['config', '--get', 'remote.origin.url'], { noMeans: 1 });
    const isUsable = origin !== '' && !(token && /^(ssh:\/\/|[\w-]+@)/.test(origin));
    try {
      if (isUsable) return await work({ url: 'origin', auth, signal });
    } catch (error) {
      const isSameRepository = [origin, `${origin}.git`].includes(trigger.cloneUrl);
      if (!(error instanceof SourceError) || isSameRepository) throw error;
    }
    return work({ url: trigger.cloneUrl, auth, signal });
  }
}
