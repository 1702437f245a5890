import { readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { UsageError } from '../core/errors.js';
import { MEBIBYTE } from '../core/limits.js';
import { compareText } from '../core/location.js';

const MAX_MEBIBYTES = 100;
/** What is taken from a folder, for each input that names files. */
const ENDINGS = { import_sarif: ['*.sarif', '*.sarif.json'], records: ['*.json'] };

type FileInput = keyof typeof ENDINGS;

export interface InputFile {
  name: string;
  text: string;
}

async function findFiles(input: FileInput, pattern: string, workspace: string): Promise<string[]> {
  const glob = await import('@actions/glob');
  const place = path.resolve(workspace, pattern);
  const named = await stat(place).catch(() => undefined);
  if (named?.isFile()) return [place];
  const patterns = named?.isDirectory() ? ENDINGS[input].map((name) => path.join(place, '**', name)) : [place];
  const globber = await glob.create(patterns.join('\n'), { matchDirectories: false, followSymbolicLinks: false });
  const found = await globber.glob();
  if (found.length > 0) return found;
  throw new UsageError(
    `The input ${input} names "${pattern}", but no such file is there. Check the step that writes it.`,
  );
}

/** Reads the files that an input names: paths, folders or globs, one to a line, relative to the workspace. */
export async function readInputFiles(input: FileInput, value: string, workspace: string): Promise<InputFile[]> {
  const patterns = value.split(/[\r\n]+/).flatMap((line) => line.trim() || []);
  const found = await Promise.all(patterns.map((pattern) => findFiles(input, pattern, workspace)));
  const files: InputFile[] = [];
  for (const file of [...new Set(found.flat())].sort(compareText)) {
    const name = path.relative(workspace, file);
    if ((await stat(file)).size > MAX_MEBIBYTES * MEBIBYTE) {
      throw new UsageError(`The input ${input} names ${name}, which is over ${MAX_MEBIBYTES} MiB. Split it up.`);
    }
    files.push({ name, text: new TextDecoder().decode(await readFile(file)) });
  }
  return files;
}
