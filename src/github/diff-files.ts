import type { LineRange } from '../core/location.js';
import type { GitHub } from './client.js';
import { causeOf } from './failure.js';
import { type PullRequest, pullParameters } from './pull-request.js';

interface DiffFile {
  /** The head lines of each hunk, context included. A file that is too large to show has none. */
  hunks: LineRange[];
  /** Whether the base has no file of this name. */
  isNewName: boolean;
}

/** The pull request's files as GitHub shows them, by path. */
export type DiffFiles = ReadonlyMap<string, DiffFile>;

function hunksOf(patch: string): LineRange[] {
  return [...patch.matchAll(/(?:^|\n)@@ -\S+ \+(\d+)(?:,(\d+))? @@/g)]
    .map(([, start, count = '1']) => ({ startLine: Number(start), endLine: Number(start) + Number(count) - 1 }))
    .filter((hunk) => hunk.endLine >= hunk.startLine);
}

/** Undefined when GitHub does not list them. */
export async function readDiffFiles(github: GitHub, pull: PullRequest): Promise<DiffFiles | undefined> {
  const { api } = github;
  try {
    const files = await api.paginate(api.rest.pulls.listFiles, { ...pullParameters(pull), per_page: 100 });
    return new Map(
      files.map(({ filename, patch, status }) => [
        filename,
        { hunks: hunksOf(patch ?? ''), isNewName: status === 'added' || status === 'renamed' },
      ]),
    );
  } catch (error) {
    github.log.debug(`Could not list the pull request's files: ${causeOf(error)}`);
    return undefined;
  }
}
