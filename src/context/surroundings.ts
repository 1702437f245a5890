import { headRange } from '../core/change.js';
import { groupBy } from '../core/collections.js';
import { type Location, numbersIn, overlaps } from '../core/location.js';
import type { EditedFile } from '../program/change/edited-file.js';
import { feedersOf, functionAt } from '../program/change/local-flow.js';
import type { Study } from '../program/change/study.js';
import type { SourceFile } from '../program/code-tree.js';
import type { Definition } from '../program/types.js';
import { definitionsOf, interleave, referencesIn } from './bundles/neighbours.js';
import { Selection } from './bundles/selection.js';
import { clip, type Excerpt, linesAroundUse, renderEdit, signaturesAround } from './excerpt.js';
import { usesToShow } from './uses.js';

/** How many lines are shown on each side of a place, tried in turn until they fit. */
const REACHES = [60, 25, 10, 4, 1, 0];
const OWN_SHARE = 0.7;
const OUTSIDE_FUNCTIONS = 8;
const MAX_PLACE_LINES = 80;
const MAX_DELETED_LINES = 40;
const MAX_LINE_LENGTH = 2000;
const MAX_IMPORT_LINES = 25;
const MAX_CALLER_FILES = 8;
const MAX_CALLERS = 4;

interface Site {
  file: SourceFile;
  place: Location;
}

function linesAround({ file, place }: Site, reach: number): number[] {
  const around = functionAt(file, place.startLine);
  const margin = around ? reach : Math.min(reach, OUTSIDE_FUNCTIONS);
  const endLine = Math.min(place.endLine, place.startLine + MAX_PLACE_LINES);
  const window = numbersIn({
    startLine: Math.max(Math.min(around?.startLine ?? 1, place.startLine - 1), place.startLine - margin),
    endLine: Math.min(Math.max(around?.endLine ?? file.lines.length, endLine), endLine + margin),
  });
  if (reach < 4) return window;
  const imports = reach < 25 ? [] : (file.outline?.imports ?? []).flatMap(numbersIn);
  return [
    ...window,
    ...signaturesAround(file, place.startLine),
    ...feedersOf(file, place).lines.slice(0, reach),
    ...[...new Set(imports)].slice(0, MAX_IMPORT_LINES),
  ];
}

/** Only the hunks among `lines` show what they deleted. */
function renderSite(study: Study, file: SourceFile, lines: number[]): string {
  const { path } = file;
  const edited: EditedFile = study.edited.get(path) ?? {
    ...{ path, oldPath: path, role: study.change.roleOf(path), hunks: [], lineCount: file.lines.length },
    ...{ head: file, base: file },
  };
  const shown = new Set(lines);
  const deletions = edited.hunks
    .filter((hunk) => numbersIn(headRange(hunk, edited.lineCount)).some((line) => shown.has(line)))
    .map((hunk) => ({ ...hunk, newLines: 0, oldLines: Math.min(hunk.oldLines, MAX_DELETED_LINES) }))
    .filter(({ oldLines }) => oldLines > 0);
  return renderEdit(edited, deletions, lines, MAX_LINE_LENGTH, MAX_LINE_LENGTH);
}

function subjectOf({ file, place }: Site): Definition[] {
  const symbol = file.outline?.symbols.findLast((each) => each.kind === 'function' && overlaps(each, place));
  return symbol ? [{ path: file.path, symbol }] : [];
}

async function callersOf(study: Study, target: Definition): Promise<Excerpt[]> {
  const { uses } = await usesToShow(study, [target], MAX_CALLER_FILES);
  return uses.slice(0, MAX_CALLERS).map(({ file, line }) => ({
    file,
    lines: linesAroundUse(file, line),
    focus: line,
    why: `uses ${target.symbol.qualifiedName}`,
  }));
}

async function neighboursOf(study: Study, sites: Site[]): Promise<Excerpt[]> {
  const subjects = sites.flatMap(subjectOf);
  const references = sites.map(({ file, place }) => {
    const feeders = feedersOf(file, place).lines.map((line) => ({ startLine: line, endLine: line }));
    return { file, references: referencesIn(file, [place, ...feeders.slice(0, 10)]) };
  });
  const lists: Excerpt[][] = [];
  for (const each of references) lists.push(await definitionsOf(study, each.file, each.references));
  for (const subject of subjects) lists.push(await callersOf(study, subject));
  return interleave(lists);
}

/** The code around some places with the change marked, then what it uses and who calls it, in `maxSize` characters. */
export async function surroundingsOf(study: Study, places: Location[], maxSize: number): Promise<string> {
  const sites: Site[] = [];
  for (const place of places) {
    const file = await study.file(place.path);
    if (file) sites.push({ file, place });
  }
  const byFile = [...groupBy(sites, ({ file }) => file.path).values()];
  let own = '';
  let selection = new Selection();
  for (const reach of REACHES) {
    selection = new Selection();
    const parts = byFile.flatMap((group) => {
      const lines = group.flatMap((site) => linesAround(site, reach));
      const file = (group[0] as Site).file;
      selection.markShown(file.path, lines);
      return renderSite(study, file, lines);
    });
    own = parts.join('\n\n');
    if (own.length <= maxSize * OWN_SHARE) break;
  }
  if (own.length > maxSize) return clip(own, Math.max(0, maxSize - ' [line cut]'.length));
  selection.take(await neighboursOf(study, sites), maxSize - own.length - 2);
  return [own, selection.render()].filter(Boolean).join('\n\n');
}
