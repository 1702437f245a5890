import { groupBy } from '../core/collections.js';
import { nearestFirst } from '../core/file-names.js';
import { pathsMeant } from '../core/paths.js';
import { MASK } from '../core/snapshot.js';
import { linesIn } from '../program/change/edited-file.js';
import type { Study } from '../program/change/study.js';
import { findSymbol } from '../program/find-symbol.js';
import type { Definition } from '../program/types.js';
import { contextOf } from './bundles/chunks.js';
import { interleave } from './bundles/neighbours.js';
import { clip, type Excerpt, linesAroundUse, linesOfDefinition, oneLine, renderEdit, renderRuns } from './excerpt.js';
import type { Lookups } from './types.js';
import { usesToShow, withFiles } from './uses.js';

const MAX_ANSWER_SIZE = 6000;
const MAX_LINES = 150;
const MAX_SEARCH_LENGTH = 200;
const MAX_SEARCH_FILES = 15;
const MAX_MATCHES_IN_FILE = 4;
const MAX_DEFINITIONS = 4;
const MAX_DEFINITION_LINES = 80;
const MAX_CALLER_FILES = 20;
const MAX_CALLERS = 10;

function bounded(text: string, advice: string): string {
  if (text.length <= MAX_ANSWER_SIZE) return text;
  return `${text.slice(0, text.lastIndexOf('\n', MAX_ANSWER_SIZE))}\n[cut: ${advice}]`;
}

/** With line numbers, which `readLines` takes. */
function renderNumbered(excerpts: Pick<Excerpt, 'file' | 'lines'>[]): string {
  return [...groupBy(excerpts, ({ file }) => file.path)]
    .map(([path, group]) => {
      const lines = group.flatMap((excerpt) => excerpt.lines);
      return `### ${oneLine(path)}\n${group[0] ? renderRuns(group[0].file, lines) : ''}`;
    })
    .join('\n\n');
}

/** Read-only, and through the masked snapshot alone: no path that a model writes reaches the file system. */
export function createLookups(study: Study): Lookups {
  const { tree, edited, change } = study;
  const origin = change.files[0]?.path ?? '';
  const pathOf = (written: string): string =>
    pathsMeant(written).find((path) => tree.has(path) || edited.has(path) || change.deleted.includes(path)) ??
    written.trim();
  const noSymbol = (name: string): string => `No definition of ${oneLine(name)} was found. Try search.`;
  const removed = (name: string): Definition[] =>
    study.changedNamed(/[\w$]*$/.exec(name.trim())?.[0] ?? '').filter(({ impact }) => impact === 'removed');

  return {
    async readLines(path, startLine, endLine) {
      const file = await tree.file(pathOf(path));
      if (!file) return `${oneLine(path)} is not a text file of the repository that may be read.`;
      const first = Math.max(1, Math.floor(startLine) || 1);
      if (first > file.lines.length) return `${oneLine(file.path)} has only ${file.lines.length} lines.`;
      const wanted = Math.min(file.lines.length, Math.max(first, Math.floor(endLine) || first));
      const last = Math.min(wanted, first + MAX_LINES - 1);
      const lines = linesIn(file, { startLine: first, endLine: last }).map(({ line }) => line);
      const rest = last < wanted ? `\n[cut: go on from line ${last + 1}]` : '';
      return bounded(renderNumbered([{ file, lines }]) + rest, 'ask for fewer lines');
    },

    async search(text) {
      const needle = text.trim().split('\n')[0]?.trim().slice(0, MAX_SEARCH_LENGTH) ?? '';
      if (needle.length < 2 || needle.includes(MASK)) return 'Give at least two characters of code to search for.';
      const paths = nearestFirst(await tree.search([needle]), origin);
      const rows: string[] = [];
      // Lines come from the masked text, so a search cannot confirm a guess at a secret.
      for (const path of paths.slice(0, MAX_SEARCH_FILES)) {
        const hits = ((await tree.read(path)) ?? '')
          .split('\n')
          .flatMap((line, index) =>
            line.includes(needle) ? `${oneLine(path)}:${index + 1}: ${clip(line.trim())}` : [],
          );
        rows.push(...hits.slice(0, MAX_MATCHES_IN_FILE));
        if (hits.length > MAX_MATCHES_IN_FILE)
          rows.push(`[cut: ${hits.length - MAX_MATCHES_IN_FILE} more in this file]`);
      }
      if (rows.length === 0) return 'No file holds that text.';
      if (paths.length > MAX_SEARCH_FILES) rows.push(`[cut: ${paths.length - MAX_SEARCH_FILES} more files]`);
      return bounded(rows.join('\n'), 'search for longer text');
    },

    async definition(name) {
      const targets = await findSymbol(study.program, tree.paths, name, origin);
      if (targets.length === 0)
        return removed(name).length > 0 ? `The change removes ${oneLine(name)}.` : noSymbol(name);
      const shown = await withFiles(study, targets.slice(0, MAX_DEFINITIONS));
      const excerpts = shown.map(({ file, symbol }, index) => ({
        file,
        lines: linesOfDefinition(file, symbol, index === 0 ? MAX_DEFINITION_LINES : undefined),
      }));
      const rest = targets.length > shown.length ? '\n[cut: there are more; write Type.name or path:name]' : '';
      return bounded(renderNumbered(excerpts) + rest, 'read the rest by its lines');
    },

    async callers(name) {
      const targets = [...removed(name), ...(await findSymbol(study.program, tree.paths, name, origin))].slice(
        0,
        MAX_DEFINITIONS,
      );
      if (targets.length === 0) return noSymbol(name);
      const found = await usesToShow(study, targets, MAX_CALLER_FILES * targets.length);
      const uses = interleave([...groupBy(found.uses, ({ path }) => path).values()]);
      if (uses.length === 0) return `No use of ${oneLine(name)} was found. A dynamic call would not show: try search.`;
      const excerpts = uses
        .slice(0, MAX_CALLERS)
        .map(({ file, line }) => ({ file, lines: linesAroundUse(file, line) }));
      const isCut = uses.length > MAX_CALLERS || found.truncated;
      return bounded(renderNumbered(excerpts) + (isCut ? '\n[cut: there are more]' : ''), 'there are more');
    },

    async diff(written) {
      const path = pathOf(written);
      const file = edited.get(path);
      if (file) {
        const context = file.hunks.length <= 3 ? file.hunks.flatMap((hunk) => contextOf(file, hunk)) : [];
        return bounded(renderEdit(file, file.hunks, context, MAX_SEARCH_LENGTH * 5), 'read the rest by its lines');
      }
      if (change.deleted.includes(path)) return `The change deletes ${oneLine(path)}.`;
      const oldPath = change.renames.get(path);
      if (oldPath) return `${oneLine(path)} was moved from ${oneLine(oldPath)}, with no edit.`;
      return `${oneLine(path)} is not among the changed files under review.`;
    },
  };
}
