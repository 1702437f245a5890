import type { Change, ChangedFile, Hunk } from '../../core/change.js';
import type { FlowStep } from '../../core/finding.js';
import { splitLines } from '../../core/location.js';
import type { Fault } from '../fault.js';
import { withoutComments } from './code.js';
import { symbolAt, type Trees } from './trees.js';

// The engine trusts only guards that it can prove, so it may see the same flow with a project's own check and without.
// A change that takes such a check off a flow has still opened it. These patterns tell a check by its look.
const NAMED_CHECK =
  /\b\w{0,40}(?:safe|valid|allow|permit|trust|sanit[iy]|escap|quote|clean|secure|inside|within|whitelist)\w{0,40}(?=\()/gi;
const STRIPPING = /\b(?:replace(?:All)?|sub)(?=\((?:[\w.]+, ?)?r?["'`/][^\w\s,]{1,3})/gi;
const TEST =
  /\bnot in\b|\b(?:(?:full)?match\w*|search|test|starts_?with|has_?prefix|is_?(?:abs\w*|local|relative_to|digit|alnum|alpha|identifier))(?=\()|\b(?:contains\w*|includes|index_?of|has)(?=\((?:[\w.]+, ?)?["'`][^\w\s])|\b(?:contains|includes|has)(?=\()(?<=!\(?[\w.]{1,80})|(?<=\W["'] )in\b/gi;
const REFUSAL = /\b(?:if|assert)\b.{0,400}?\b(?:return|raise|throw|abort|continue|panic)\b|\bassert\b/s;
const NAME = /(?<![\w$.])[A-Za-z_$][\w$.]*(?![\w$.(])/g;
const NO_CARRIER =
  /^(?:const|let|var|final|return|await|new|def|func|function|public|private|static|String|string|str|self|this|err|ctx|res|w|f|_|[Tt]rue|[Ff]alse|if|in|for|with|as)$/;
// How far above a step outside any named function a check on it may stand.
const LINES_ABOVE = 20;
const MAX_FILES = 200;

interface Edit {
  hunk: Hunk;
  removed: string;
  removedChecks: string[];
  addedChecks: string[];
}

function checksIn(code: string): string[] {
  const patterns = REFUSAL.test(code) ? [NAMED_CHECK, STRIPPING, TEST] : [NAMED_CHECK, STRIPPING];
  return patterns.flatMap((pattern) => code.match(pattern) ?? []);
}

async function editsOf(file: ChangedFile, change: Change): Promise<Edit[]> {
  const before = splitLines((file.oldPath && (await change.base.read(file.oldPath))) || '');
  const after = splitLines((await change.head.read(file.path)) ?? '');
  const codeOf = (lines: string[], start: number, count: number): string =>
    withoutComments(lines.slice(start - 1, start - 1 + count).join('\n'));
  return file.hunks.map((hunk) => {
    const removed = codeOf(before, hunk.oldStart, hunk.oldLines);
    const addedChecks = checksIn(codeOf(after, hunk.newStart, hunk.newLines));
    return { hunk, removed, removedChecks: checksIn(removed), addedChecks };
  });
}

/** The names that hand the value from one step to another. */
function carriersOf(flow: FlowStep[]): string[] {
  const names = flow.flatMap(({ code }) => [...new Set(code.match(NAME))]);
  return names.filter((name, index) => names.indexOf(name) < index && !NO_CARRIER.test(name));
}

function mentions(code: string, carrier: string): boolean {
  return (code.match(/[\w$.]+/g) ?? []).some((name) => name === carrier || name.startsWith(`${carrier}.`));
}

/** The flows of base from which the change takes a check, without moving it or putting another in its place. */
export async function withLostCheck(faults: Fault[], change: Change, trees: Trees): Promise<Set<Fault>> {
  const changedAt = ({ path }: FlowStep): ChangedFile | undefined => trees.changedAt(trees.base.headPath(path));
  const touched = faults.filter(({ flow }) => flow?.some(changedAt));
  if (touched.length === 0) return new Set();

  const own = touched.flatMap(({ flow = [] }) => flow.flatMap((step) => changedAt(step) ?? []));
  const edits = new Map<ChangedFile | undefined, Edit[]>();
  for (const file of new Set([...own, ...change.files.slice(0, MAX_FILES)]))
    edits.set(file, await editsOf(file, change));
  const losses = new Map<string, number>();
  for (const { removedChecks, addedChecks } of [...edits.values()].flat()) {
    for (const check of removedChecks) losses.set(check, (losses.get(check) ?? 0) + 1);
    for (const check of addedChecks) losses.set(check, (losses.get(check) ?? 0) - 1);
  }

  async function editsAbove(step: FlowStep): Promise<Edit[]> {
    const inFile = edits.get(changedAt(step));
    if (!inFile) return [];
    const first = (await symbolAt(trees.base, step))?.startLine ?? step.startLine - LINES_ABOVE;
    return inFile.filter(({ hunk }) => hunk.oldStart <= step.endLine && hunk.oldStart + hunk.oldLines >= first);
  }

  const lost = new Set<Fault>();
  for (const fault of touched) {
    const onFlow = (await Promise.all((fault.flow ?? []).map(editsAbove))).flat();
    const carriers = carriersOf(fault.flow ?? []);
    const takesCheck = ({ removed, removedChecks }: Edit): boolean =>
      removedChecks.some((check) => (losses.get(check) ?? 0) > 0) && carriers.some((name) => mentions(removed, name));
    if (onFlow.some(takesCheck) && onFlow.every(({ addedChecks }) => addedChecks.length === 0)) lost.add(fault);
  }
  return lost;
}
