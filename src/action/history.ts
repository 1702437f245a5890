import { SourceError } from '../core/errors.js';
import { gitValue, isShallow, resolveCommit } from '../source/git.js';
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

/** The checkout's commits, and as many more as a review needs. It never changes a file or a branch of the checkout. */
export class History {
  private constructor(
    private readonly request: HistoryRequest,
    private readonly root: string,
    /** Undefined when the job has no checkout, and commits go to a temporary repository. */
    readonly checkout: string | undefined,
  ) {}

  static async open(request: HistoryRequest): Promise<History> {
    const checkout = await repositoryRoot(request.folder).catch(() => undefined);
    if (checkout) return new History(request, checkout, checkout);
    const root = `${createTempFolder().path}/repository.git`;
    await ensureBareRepository(root);
    return new History(request, root, undefined);
  }

  /** Opens the change from `base`, or else a scan. */
  async source(head: string, base?: string): Promise<Source> {
    await this.fromRemote((remote) => fetchCommits(this.root, remote, [head]));
    const source = await openSource({ folder: this.root, base, head });
    return { ...source, root: this.checkout ?? null };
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

  /** `origin` may be missing, or an SSH address whose key was not kept; the token still opens the repository's URL. */
  private async fromRemote<Result>(work: (remote: Remote) => Promise<Result>): Promise<Result> {
    const { trigger, token, signal } = this.request;
    const auth = token ? { token, serverUrl: trigger.host.serverUrl } : undefined;
    const origin = await gitValue(this.root, ['config', '--get', 'remote.origin.url'], { noMeans: 1 });
    const isUsable = origin !== '' && !(token && /^(ssh:\/\/|[\w-]+@)/.test(origin));
    return work({ url: isUsable ? 'origin' : trigger.cloneUrl, auth, signal });
  }
}
