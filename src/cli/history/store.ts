import { randomBytes } from 'node:crypto';
import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import * as z from 'zod';
import { messageOf } from '../../core/errors.js';
import type { Log } from '../../core/log.js';
import type { Review } from '../../core/review.js';
import { parseRecord } from '../../review/parse-record.js';
import { historyFolder } from '../settings/folders.js';

// Each review is one file with a name of its own and there is no index, so runs need no lock and damage stays local.

/** What was reviewed. */
export interface Subject {
  /** A folder, an archive or an address without credentials. */
  repository: string;
  /** Such as `scan`, `--diff main` or `#12`. */
  range: string;
}

export interface Entry extends Subject {
  id: string;
  time: string;
  session: string | null;
  /** Whether another scanner's findings were imported. */
  imported: boolean;
  review: Review;
}

export const DEFAULT_HISTORY_MAX = 200;
const ENTRY_FILE = /^\d{8}T\d{9}Z-[0-9a-f]{8}\.json$/;

const storedEntry = z.object({
  version: z.literal(1),
  id: z.string(),
  time: z.iso.datetime(),
  repository: z.string(),
  range: z.string(),
  session: z.string().nullable(),
  imported: z.boolean(),
  review: z.unknown(),
});

/** Newest first. */
async function entryFiles(): Promise<string[]> {
  const names = await readdir(historyFolder()).catch(() => []);
  return names
    .filter((name) => ENTRY_FILE.test(name))
    .sort()
    .reverse()
    .map((name) => path.join(historyFolder(), name));
}

/** Keeps a review, and forgets the oldest past `most`. A failure is a warning: the review itself stands. */
export async function remember(entry: Omit<Entry, 'id' | 'time'>, most: number | undefined, log: Log): Promise<void> {
  const keep = most ?? DEFAULT_HISTORY_MAX;
  if (keep === 0) return;
  const [id, time] = [randomBytes(4).toString('hex'), new Date().toISOString()];
  try {
    await mkdir(historyFolder(), { recursive: true, mode: 0o700 });
    const file = path.join(historyFolder(), `${time.replace(/[-:.]/g, '')}-${id}.json`);
    await writeFileAtomic(file, JSON.stringify({ version: 1, id, time, ...entry }), { mode: 0o600, fsync: false });
    await Promise.all((await entryFiles()).slice(keep).map((old) => rm(old, { force: true })));
  } catch (error) {
    log.warn(`This review is not in the history: ${messageOf(error)}`);
  }
}

/** The kept reviews, newest first, read one at a time. A damaged one is named and passed over. */
export async function* entries(log: Log): AsyncGenerator<Entry> {
  for (const file of await entryFiles()) {
    try {
      const { version: _, review, ...about } = storedEntry.parse(JSON.parse(await readFile(file, 'utf8')));
      yield { ...about, review: parseRecord(JSON.stringify(review), file) };
    } catch (error) {
      const prunedMeanwhile = (error as NodeJS.ErrnoException).code === 'ENOENT';
      if (!prunedMeanwhile) log.warn(`Skipped ${file}, which is damaged or from a later version. You may delete it.`);
    }
  }
}
