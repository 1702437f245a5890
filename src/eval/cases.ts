import { existsSync } from 'node:fs';
import { readdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod';
import { checkSettings, readYaml } from '../config/yaml-file.js';
import { UsageError } from '../core/errors.js';
import { type Location, splitLines } from '../core/location.js';
import type { Snapshot } from '../core/snapshot.js';
import { RULE_IDS } from '../core/taxonomy.js';
import { memorySnapshot } from '../source/memory-snapshot.js';
import { openPlainFolder } from '../source/open.js';
import type { Entry, Source } from '../source/types.js';

const LABELS_FILE = 'expected.yml';
const LINES = /^(\d+)(?:\s*[-–]\s*(\d+))?$/;

const labelsSchema = z.strictObject({
  title: z.string().optional(),
  description: z.string().optional(),
  deleted: z.array(z.string()).optional(),
  findings: z
    .array(
      z.strictObject({
        rule: z.array(z.enum(RULE_IDS)).min(1),
        file: z.string().min(1),
        lines: z.union(
          [z.int().min(1), z.string().regex(LINES, 'Write a line or a range, such as 12 or 12-15')],
          'Write a line or a range, such as 12 or 12-15',
        ),
        note: z.string().optional(),
      }),
    )
    .optional(),
});

export interface Label extends Location {
  /** Any of these ids counts. */
  rules: string[];
}

export interface Case {
  name: string;
  title: string;
  description: string;
  source: Source;
  /** None for a clean change. */
  labels: Label[];
}

async function filesOf(folder: string): Promise<Map<string, Uint8Array>> {
  const files = new Map<string, Uint8Array>();
  if (!existsSync(folder)) return files;
  const { head } = openPlainFolder(folder);
  for (const file of await head.list()) files.set(file, (await head.readBytes(file)) ?? new Uint8Array());
  return files;
}

function repositoryPath(written: string): string {
  return path.posix.normalize(written.replaceAll('\\', '/'));
}

/** `after/` is laid over `before/`, so it needs only the files that change. */
async function sourceOf(folder: string, deleted: string[]): Promise<Source> {
  const [before, edits] = [await filesOf(path.join(folder, 'before')), await filesOf(path.join(folder, 'after'))];
  const after = new Map([...before, ...edits].filter(([file]) => !deleted.includes(file)));
  const written = [...edits].filter(
    ([file, bytes]) => !before.has(file) || Buffer.compare(bytes, before.get(file) ?? bytes) !== 0,
  );
  const entries = [
    ...written.map(([file]): Entry => ({ path: file, oldPath: before.has(file) ? file : null, kind: 'file' })),
    ...deleted.map((file): Entry => ({ path: file, oldPath: file, kind: 'deleted' })),
  ];
  if (entries.length === 0)
    throw new UsageError(`${folder} changes nothing. Put the changed files in its after/ folder.`);
  const [base, head] = [memorySnapshot('before', before), memorySnapshot('after', after)];
  return { mode: 'diff', root: null, base, head, entries, close: async () => {} };
}

/** A label that points at nothing could never be matched, and would pass for a miss. */
async function checkLabel(label: Label, head: Snapshot, where: string): Promise<void> {
  const text = await head.read(label.path);
  if (text === undefined)
    throw new UsageError(`${where}: the change has no file "${label.path}". Write its path from inside after/.`);
  const last = splitLines(text).length;
  if (label.startLine < 1 || label.startLine > label.endLine || label.endLine > last) {
    throw new UsageError(`${where}: give the lines of "${label.path}" in rising order, from 1 to ${last}.`);
  }
}

export async function readCase(folder: string): Promise<Case> {
  const file = path.join(folder, LABELS_FILE);
  const settings = readYaml(await readFile(file, 'utf8'), file);
  if (Object.keys(settings.values).length === 0)
    throw new UsageError(`${file} is empty. For a clean change, write "findings: []".`);
  const { title = '', description = '', deleted = [], findings = [] } = checkSettings(settings, labelsSchema);
  const source = await sourceOf(folder, deleted.map(repositoryPath));
  const labels: Label[] = [];
  for (const [index, { rule, file: labelled, lines }] of findings.entries()) {
    const [, first, last = first] = LINES.exec(String(lines)) ?? [];
    const label = { rules: rule, path: repositoryPath(labelled), startLine: Number(first), endLine: Number(last) };
    await checkLabel(label, source.head, settings.locate(['findings', index]));
    labels.push(label);
  }
  return { name: path.basename(path.resolve(folder)), title, description, source, labels };
}

/** The folder itself if it is a case, or else the cases in it. */
export async function findCases(folder: string): Promise<string[]> {
  const isCase = (candidate: string): boolean => existsSync(path.join(candidate, LABELS_FILE));
  if (isCase(folder)) return [folder];
  const children = (await readdir(folder).catch(() => [])).sort().map((name) => path.join(folder, name));
  const unlabelled = children.find((child) => !isCase(child) && existsSync(path.join(child, 'after')));
  if (unlabelled)
    throw new UsageError(`${unlabelled} has no ${LABELS_FILE}. Add one; for a clean change, write "findings: []".`);
  const cases = children.filter(isCase);
  if (cases.length > 0) return cases;
  throw new UsageError(
    `${folder} holds no cases. Name a folder of cases, each with before/, after/ and ${LABELS_FILE}.`,
  );
}
