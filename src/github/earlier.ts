import { type LineRange, overlaps } from '../core/location.js';
import type { GitHub } from './client.js';
import { causeOf } from './failure.js';
import type { HeadCode, Whereabouts } from './head-code.js';
import { isAccount, ownLogin } from './identity.js';
import { hasMarker, type Marker, type Reported, readMarker } from './markers.js';
import type { PullRequest } from './pull-request.js';
import { readThreads, type Thread } from './threads.js';

export interface Summary {
  id: number;
  body: string;
  state: Marker<'summary'> | undefined;
}

/** A finding of an earlier run, and what has become of its code and its thread. */
export interface Known extends Whereabouts {
  reported: Reported;
  thread: Thread | undefined;
  /** Its lines at head, unless they are gone or it is unclear which copy is meant. */
  lines: LineRange | undefined;
  /** An earlier run found it fixed, and its thread is still open. */
  wasFixed: boolean;
  /** Who resolved its thread. Only a maintainer dismisses the finding by that. */
  resolver: { login: string; isMaintainer: boolean } | undefined;
}

/** What could not be read is an Error, so that nothing is posted blindly in its place. */
export interface Earlier {
  summary: Summary | undefined | Error;
  threads: Thread[] | Error;
  known: Known[];
  /** Warnings about what could be read only in part. */
  problems: string[];
}

export async function readSummary(github: GitHub, { owner, repo, number }: PullRequest): Promise<Summary | undefined> {
  const { api } = github;
  const parameters = { owner, repo, issue_number: number, per_page: 100 };
  for await (const page of api.paginate.iterator(api.rest.issues.listComments, parameters)) {
    for (const { id, body, user } of page.data) {
      if (hasMarker('summary', body) && isAccount(await ownLogin(github), user)) {
        return { id, body, state: readMarker('summary', body) };
      }
    }
  }
  return undefined;
}

async function hasWriteAccess(github: GitHub, pull: PullRequest, username: string): Promise<boolean> {
  const { owner, repo } = pull;
  try {
    const { data } = await github.api.rest.repos.getCollaboratorPermissionLevel({ owner, repo, username });
    return ['admin', 'maintain', 'write'].includes(data.permission);
  } catch (error) {
    github.log.debug(`Could not read the permission of ${username}: ${causeOf(error)}`);
    // GitHub lets only the author and those with write access resolve a thread.
    const login = username.toLowerCase();
    return login === owner.toLowerCase() || (pull.author !== '' && login !== pull.author.toLowerCase());
  }
}

function linesOf({ copies }: Whereabouts, thread: Thread | undefined): LineRange | undefined {
  const shown = thread?.lines;
  const [only, ...others] = copies.length > 1 && shown ? copies.filter((copy) => overlaps(copy, shown)) : copies;
  return others.length === 0 ? only : undefined;
}

/** The summary has a finding as it last was, and a thread's own marker as it first was. */
function pairWithThreads(open: Reported[], threads: Thread[]): [Reported, Thread | undefined][] {
  const unpaired = new Set(open);
  // Newest first: a fault that came back has a new thread under its old id.
  const paired = threads.toReversed().map((thread): [Reported, Thread] => {
    const latest =
      open.find((reported) => reported.thread === thread.commentId) ??
      [...unpaired].find((reported) => reported.thread === undefined && reported.id === thread.reported.id);
    if (latest) unpaired.delete(latest);
    return [{ ...(latest ?? thread.reported), thread: thread.commentId }, thread];
  });
  return [...paired.toReversed(), ...[...unpaired].map((reported): [Reported, undefined] => [reported, undefined])];
}

/** Reads what earlier runs posted on a pull request, and what people have made of it. */
export async function readEarlier(github: GitHub, pull: PullRequest, code: HeadCode): Promise<Earlier> {
  const problems: string[] = [];
  const [summary, threads] = await Promise.all([
    readSummary(github, pull).catch((error: Error) => error),
    readThreads(github, pull, (message) => problems.push(message)).catch((error: Error) => error),
  ]);
  const state = summary instanceof Error ? undefined : summary?.state;

  const access = new Map<string, boolean>();
  async function resolverOf({ thread: commentId }: Reported, thread?: Thread): Promise<Known['resolver']> {
    if (!thread?.state) {
      const login = state?.dismissedThreads[String(commentId)];
      return login === undefined ? undefined : { login, isMaintainer: true };
    }
    if (!thread.state.isResolved) return undefined;
    const login = thread.state.resolvedBy?.login;
    if (login === undefined) return { login: 'ghost', isMaintainer: false };
    if (!access.has(login)) access.set(login, await hasWriteAccess(github, pull, login));
    return { login, isMaintainer: access.get(login) === true };
  }

  const known: Known[] = [];
  for (const [reported, thread] of pairWithThreads(state?.open ?? [], threads instanceof Error ? [] : threads)) {
    const wasFixed = thread !== undefined && (state?.fixedThreads.includes(thread.commentId) ?? false);
    // A thread that was closed because its fault was fixed is over. Should the fault come back, it is news.
    if (thread?.state?.isResolved && (wasFixed || thread.resolvedByOurApp)) continue;
    const whereabouts = await code.locate(reported);
    const resolver = await resolverOf(reported, thread);
    known.push({ ...whereabouts, reported, thread, lines: linesOf(whereabouts, thread), wasFixed, resolver });
  }
  return { summary, threads, known, problems };
}
