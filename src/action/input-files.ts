import { readFile } from 'node:fs/promises';
import path from 'node:path';
import { UsageError } from '../core/errors.js';
import { compareText } from '../core/location.js';

export interface InputFile {
  name: string;
  text: string;
}

/** Reads the files that an input names: paths, folders or globs, one to a line, relative to the workspace. */
export async function readInputFiles(input: string, value: string, workspace: string): Promise<InputFile[]> {
  const glob = await import('@actions/glob');
  const files = new Set<string>();
  for (const pattern of value.split(/[\r\n,]+(?![^{]*})/).flatMap((line) => line.trim() || [])) {
    const options = { matchDirectories: false, followSymbolicLinks: false };
    const found = await (await glob.create(path.resolve(workspace, pattern), options)).glob();
    if (found.length === 0) {
      throw new UsageError(
        `The input ${input} names "${pattern}", but no such file is there. Check the step that writes it.`,
      );
    }
    for (const file of found) files.add(file);
  }
  const read: InputFile[] = [];
  for (const file of [...files].sort(compareText)) {
    read.push({ name: path.relative(workspace, file), text: new TextDecoder().decode(await readFile(file)) });
  }
  return read;
}
