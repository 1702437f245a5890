import { renameSync } from 'node:fs';
import path from 'node:path';
import { gitText } from './commits.js';
import { writeTemporary } from './comparison.js';

type Files = [name: string, text: string][];

/** A collection in the background would compete with what is timed. */
const SETTINGS = ['user.name=Bench', 'user.email=bench@example.com', 'commit.gpgsign=false', 'gc.auto=0'];

export function commitAll(folder: string): void {
  gitText(folder, 'init', '-q');
  gitText(folder, 'add', '-Af');
  gitText(folder, ...SETTINGS.flatMap((setting) => ['-c', setting]), 'commit', '-q', '--allow-empty', '-m', 'Files');
}

/** A temporary repository whose two commits hold the two sides of a change. */
export function repositoryOfChange(before: Files, after: Files): string {
  const [base, head] = [writeTemporary(before), writeTemporary(after)];
  commitAll(base);
  renameSync(path.join(base, '.git'), path.join(head, '.git'));
  commitAll(head);
  return head;
}
