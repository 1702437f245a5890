import { groupBy } from '../core/collections.js';
import { compareText } from '../core/location.js';
import type { Snapshot } from '../core/snapshot.js';
import { grammarOf } from '../languages/registry.js';
import { symbolsAt } from '../syntax/outline.js';
import type { Reference } from '../syntax/references.js';
import { type CodeTree, openCodeTree, type SourceFile } from './code-tree.js';
import { findSymbol } from './find-symbol.js';
import { Graph } from './graph/graph.js';
import { openModules } from './graph/modules.js';
import { searchWordsOf, wordsToResolve } from './graph/names.js';
import type { Target } from './graph/scope.js';
import { createWordIndex, type WordIndex } from './word-index.js';

export interface Place {
  name: string;
  path: string;
  line: number;
}

export interface Neighbours {
  symbol: Place & { kind: string };
  /** Each use, under the name of the function that holds it. */
  callers: Place[];
  callees: Place[];
  types: Place[];
  /** Whether more files may use it than were read. */
  truncated: boolean;
}

export interface GraphStatistics {
  files: number;
  unparsed: number;
  symbols: number;
  imports: number;
  importsResolved: number;
  calls: number;
  callsResolved: number;
  languages: { language: string; files: number; symbols: number }[];
  mostCalled: (Place & { callers: number })[];
}

type IsExcluded = (path: string) => boolean;

const MAX_DEFINITIONS = 10;
const MAX_CALLER_FILES = 200;
const MOST_CALLED = 10;

async function openGraph(head: Snapshot, isExcluded: IsExcluded): Promise<[CodeTree, Graph, WordIndex]> {
  const tree = await openCodeTree(head, isExcluded);
  const words = createWordIndex(tree);
  return [tree, new Graph(tree, await openModules(tree), words), words];
}

function placeOf({ file, symbol }: Target): Place {
  return { name: symbol.qualifiedName, path: file.path, line: symbol.signature.startLine };
}

function keyOf({ name, path, line }: Place): string {
  return `${path}:${line} ${name}`;
}

function unique(places: Place[]): Place[] {
  return [...new Map(places.map((place) => [keyOf(place), place])).values()];
}

/** The callers, callees and types of each definition of `name`, `Type.name` or `path:name`. */
export async function neighboursOf(head: Snapshot, isExcluded: IsExcluded, query: string): Promise<Neighbours[]> {
  const [tree, graph, words] = await openGraph(head, isExcluded);
  const all: Neighbours[] = [];
  for (const target of (await findSymbol(tree, query)).slice(0, MAX_DEFINITIONS)) {
    const { file, symbol } = target;
    const references = file.outline?.references.within(symbol) ?? [];
    words.load([...searchWordsOf(target), ...wordsToResolve(file, references)], file.path);
    const { uses, truncated } = await graph.usesOf(target, MAX_CALLER_FILES);
    const used: Target[] = [];
    for (const reference of references) used.push(...(await graph.targetsOf(file, reference)));
    const ofKind = (kind: string): Place[] => unique(used.filter((each) => each.symbol.kind === kind).map(placeOf));
    const callers = uses.map(({ file: user, line }) => ({
      name: symbolsAt(user.outline, line).at(-1)?.qualifiedName ?? '(top level)',
      path: user.path,
      line,
    }));
    all.push({
      symbol: { ...placeOf(target), kind: symbol.kind },
      callers,
      callees: ofKind('function'),
      types: ofKind('type'),
      truncated,
    });
  }
  return all;
}

/** Calls that are written alike in one type or function resolve alike. */
function callsIn(file: SourceFile): Reference[][] {
  const calls = file.outline?.references.within({ startLine: 1, endLine: file.lines.length }) ?? [];
  const keyOfCall = ({ name, receiver, line }: Reference): string =>
    `${receiver} ${name} ${symbolsAt(file.outline, line).at(-1)?.startLine}`;
  return [
    ...groupBy(
      calls.filter(({ isCall }) => isCall),
      keyOfCall,
    ).values(),
  ];
}

/** Parses every source file, which a review never does. */
export async function graphStatistics(head: Snapshot, isExcluded: IsExcluded): Promise<GraphStatistics> {
  const [tree, graph] = await openGraph(head, isExcluded);
  const totals = { files: 0, unparsed: 0, symbols: 0, imports: 0, importsResolved: 0, calls: 0, callsResolved: 0 };
  const languages = new Map<string, GraphStatistics['languages'][number]>();
  const called = new Map<string, Place & { callers: number }>();
  for (const path of tree.paths) {
    const language = grammarOf(path)?.name;
    if (!language) continue;
    const file = await tree.file(path);
    const { symbols = [], imports = [] } = file?.outline ?? {};
    const row = languages.get(language) ?? { language, files: 0, symbols: 0 };
    languages.set(language, { language, files: row.files + 1, symbols: row.symbols + symbols.length });
    totals.files++;
    totals.symbols += symbols.length;
    totals.imports += imports.length;
    if (!file?.outline) {
      totals.unparsed++;
      continue;
    }
    totals.importsResolved += imports.filter((each) => graph.scope.filesOf(file, each).length > 0).length;
    for (const same of callsIn(file)) {
      totals.calls += same.length;
      const [target] = same[0] ? await graph.targetsOf(file, same[0]) : [];
      if (!target) continue;
      totals.callsResolved += same.length;
      const place = placeOf(target);
      called.set(keyOf(place), { ...place, callers: (called.get(keyOf(place))?.callers ?? 0) + 1 });
    }
  }
  return {
    ...totals,
    languages: [...languages.values()].sort((a, b) => b.files - a.files || compareText(a.language, b.language)),
    mostCalled: [...called.values()]
      .sort((a, b) => b.callers - a.callers || compareText(keyOf(a), keyOf(b)))
      .slice(0, MOST_CALLED),
  };
}
