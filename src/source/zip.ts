import { createWriteStream } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import path from 'node:path';
import { pipeline } from 'node:stream/promises';
import yauzl, { type Entry, type ZipFile } from 'yauzl';
import { messageOf, UsageError } from '../core/errors.js';
import { MEBIBYTE } from '../core/limits.js';
import { openPlainFolder } from './open.js';
import { createTempFolder } from './temp.js';
import type { Source } from './types.js';

const MAX_ENTRIES = 100_000;
const MAX_UNPACKED_MEBIBYTES = 1024;
// Source packs about five to one. Past the floor, only a bomb reaches this ratio.
const MAX_RATIO = 200;
const RATIO_FLOOR_BYTES = 100 * MEBIBYTE;
const [TYPE_BITS, LINK_TYPE] = [0o170000, 0o120000];

function modeOf(entry: Entry): number {
  return entry.externalFileAttributes >>> 16;
}

/** Checks the whole directory before a byte is unpacked. The library refuses escaping paths and false sizes. */
async function checkedFiles(archive: ZipFile): Promise<Entry[]> {
  if (archive.entryCount > MAX_ENTRIES) throw new Error(`it has more than ${MAX_ENTRIES} entries`);
  const files = new Map<string, Entry>();
  let unpacked = 0;
  for await (const entry of archive.eachEntry()) {
    if ((modeOf(entry) & TYPE_BITS) === LINK_TYPE) throw new Error(`"${entry.fileName}" is a link`);
    if (entry.isEncrypted()) throw new Error(`"${entry.fileName}" is encrypted`);
    if (files.has(entry.fileName)) throw new Error(`"${entry.fileName}" is in it twice`);
    unpacked += entry.uncompressedSize;
    if (!entry.fileName.endsWith('/') && !entry.fileName.startsWith('__MACOSX/')) files.set(entry.fileName, entry);
  }
  if (unpacked > MAX_UNPACKED_MEBIBYTES * MEBIBYTE)
    throw new Error(`it unpacks to more than ${MAX_UNPACKED_MEBIBYTES} MiB`);
  if (unpacked > Math.max(RATIO_FLOOR_BYTES, MAX_RATIO * archive.fileSize)) {
    throw new Error(`it unpacks to more than ${MAX_RATIO} times its size`);
  }
  return [...files.values()];
}

/** Downloads wrap a project in one folder, which is no part of its paths. A lone `src/` or `tests/` is. */
function wrapperOf(files: Entry[]): string {
  const [top = ''] = files[0]?.fileName.split('/') ?? [];
  const holdsAll = files.every((file) => file.fileName.startsWith(`${top}/`));
  return holdsAll && !/^(src|lib|app|pkg|cmd|internal|tests?|\..*)$/.test(top) ? top : '';
}

async function unpack(file: string, folder: string, signal: AbortSignal | undefined): Promise<string> {
  const archive = await yauzl.openPromise(file, { autoClose: false });
  try {
    const files = await checkedFiles(archive);
    for (const entry of files) {
      const target = path.join(folder, entry.fileName);
      await mkdir(path.dirname(target), { recursive: true });
      // `wx`: another spelling of the same name must not hide the first entry.
      const content = await archive.openReadStreamPromise(entry);
      await pipeline(content, createWriteStream(target, { flags: 'wx', mode: 0o600 | (modeOf(entry) & 0o100) }), {
        signal,
      });
    }
    return path.join(folder, wrapperOf(files));
  } finally {
    archive.close();
  }
}

/** Unpacks an archive into a temporary folder and scans it. Git is never run there. */
export async function openZip(file: string, signal?: AbortSignal): Promise<Source> {
  const temp = createTempFolder();
  try {
    return { ...openPlainFolder(await unpack(file, temp.path, signal)), root: null, close: async () => temp.remove() };
  } catch (error) {
    temp.remove();
    signal?.throwIfAborted();
    throw new UsageError(
      `Cannot review ${file}: ${messageOf(error)}. Unpack what you trust of it, and review that folder.`,
    );
  }
}
