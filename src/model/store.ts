import { mkdir, readdir, readFile, rm, stat, utimes } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { ZodType } from 'zod';
import { sha256 } from '../core/digest.js';

const MAX_ENTRIES = 5000;
const MAX_BYTES = 50 * 1024 * 1024;

export function hashOf(value: unknown): string {
  return sha256(JSON.stringify(value));
}

/** A folder of JSON files, one for each key. Runs may share it: a write is atomic, and a damaged file is a miss. */
export class Store {
  constructor(readonly folder: string) {}

  private fileOf(key: string): string {
    return path.join(this.folder, `${key}.json`);
  }

  async get<Value>(key: string, schema: ZodType<Value>): Promise<Value | undefined> {
    try {
      return schema.parse(JSON.parse(await readFile(this.fileOf(key), 'utf8')));
    } catch {
      return undefined;
    }
  }

  async put(key: string, value: unknown): Promise<void> {
    await mkdir(this.folder, { recursive: true, mode: 0o700 });
    await writeFileAtomic(this.fileOf(key), `${JSON.stringify(value, null, 2)}\n`, { fsync: false });
  }

  /** Marks an entry as lately used. */
  async touch(key: string): Promise<void> {
    await utimes(this.fileOf(key), new Date(), new Date());
  }

  /** Deletes the entries that were used longest ago, until the rest is within bounds. */
  async prune(): Promise<void> {
    const files = (await readdir(this.folder)).map((name) => path.join(this.folder, name));
    // Another run may be pruning too.
    const found = await Promise.allSettled(files.map(async (file) => ({ file, stats: await stat(file) })));
    const entries = found.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []));
    let bytes = 0;
    for (const [index, { file, stats }] of entries.sort((a, b) => b.stats.mtimeMs - a.stats.mtimeMs).entries()) {
      bytes += stats.size;
      if (index >= MAX_ENTRIES || bytes > MAX_BYTES) await rm(file, { force: true });
    }
  }
}
