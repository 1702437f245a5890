import { readdirSync, readFileSync, statSync } from 'node:fs';
import path from 'node:path';
import { parse } from 'yaml';

const ROOT = path.resolve(import.meta.dirname, '../../../fixtures/cross-file');

export interface CrossFileCase {
  language: string;
  name: string;
  kind: string;
  shows: string;
  before: Record<string, string>;
  after: Record<string, string>;
}

function filesIn(folder: string): Record<string, string> {
  const names = readdirSync(folder, { recursive: true, encoding: 'utf8' });
  return Object.fromEntries(
    names
      .filter((name) => statSync(path.join(folder, name)).isFile())
      .map((name) => [name.replaceAll(path.sep, '/'), readFileSync(path.join(folder, name), 'utf8')]),
  );
}

export function crossFileCases(): CrossFileCase[] {
  const lists = readdirSync(ROOT).filter((name) => name.endsWith('.yml'));
  return lists.flatMap((list) => {
    const language = path.basename(list, '.yml');
    const before = filesIn(path.join(ROOT, language));
    return parse(readFileSync(path.join(ROOT, list), 'utf8')).map(({ edit, ...rest }) => {
      const text = before[edit.path];
      if (!text?.includes(edit.from) || text.includes(rest.shows))
        throw new Error(`${list}: "${rest.name}" is malformed`);
      return { ...rest, language, before, after: { ...before, [edit.path]: text.replace(edit.from, edit.to) } };
    });
  });
}
