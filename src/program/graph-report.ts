import { groupBy } from '../core/collections.js';
import { compareText } from '../core/location.js';
import type { Snapshot } from '../core/snapshot.js';
import { grammarOf } from '../languages/registry.js';
import { type Outline, symbolsAt } from '../syntax/outline.js';
import type { Reference } from '../syntax/references.js';
import { openCodeTree } from './code-tree.js';
import { findSymbol } from './find-symbol.js';
import { filesOfImport } from './names/modules.js';
import { programOf } from './program.js';
import type { Definition } from './types.js';
import { isFromOutside } from './uses/search.js';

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

function placeOf({ path, symbol }: Definition): Place {
  return { name: symbol.qualifiedName, path, line: symbol.signature.startLine };
}

function keyOf({ name, path, line }: Place): string {
  return `${path}:${line} ${name}`;
}

function unique(places: Place[]): Place[] {
  return [...new Map(places.map((place) => [keyOf(place), place])).values()];
}

/** The callers, callees and types of each definition of `name`, `Type.name` or `path:name`. */
export async function neighboursOf(head: Snapshot, isExcluded: IsExcluded, query: string): Promise<Neighbours[]> {
  const [tree, program] = [await openCodeTree(head, isExcluded), programOf(head)];
  const all: Neighbours[] = [];
  for (const target of (await findSymbol(program, tree.paths, query)).slice(0, MAX_DEFINITIONS)) {
    const { path, symbol } = target;
    const { uses, truncated } = await program.uses([target], {
      maxFiles: MAX_CALLER_FILES,
      skips: (each) => !tree.has(each),
    });
    const used: Definition[] = [];
    for (const reference of (await program.facts(path))?.references.within(symbol) ?? []) {
      used.push(...(await program.definitions(path, reference)).filter((each) => tree.has(each.path)));
    }
    const ofKind = (kind: string): Place[] => unique(used.filter((each) => each.symbol.kind === kind).map(placeOf));
    const callers: Place[] = [];
    for (const { path: user, line } of uses.filter(isFromOutside)) {
      callers.push({
        name: symbolsAt(await program.facts(user), line).at(-1)?.qualifiedName ?? '(top level)',
        path: user,
        line,
      });
    }
    all.push({
      symbol: { ...placeOf(target), kind: symbol.kind },
      callers: unique(callers),
      callees: ofKind('function'),
      types: ofKind('type'),
      truncated: truncated.length > 0,
    });
  }
  return all;
}

/** Calls that are written alike in one type or function resolve alike. */
function callsIn(outline: Outline): Reference[][] {
  const calls = outline.references.within({ startLine: 1, endLine: outline.innermost.length });
  const keyOfCall = ({ name, receiver, line }: Reference): string =>
    `${receiver} ${name} ${symbolsAt(outline, line).at(-1)?.startLine}`;
  return [
    ...groupBy(
      calls.filter(({ isCall }) => isCall),
      keyOfCall,
    ).values(),
  ];
}

/** Parses every source file, which a review never does. */
export async function graphStatistics(head: Snapshot, isExcluded: IsExcluded): Promise<GraphStatistics> {
  const [tree, program] = [await openCodeTree(head, isExcluded), programOf(head)];
  const totals = { files: 0, unparsed: 0, symbols: 0, imports: 0, importsResolved: 0, calls: 0, callsResolved: 0 };
  const languages = new Map<string, GraphStatistics['languages'][number]>();
  const called = new Map<string, Place & { callers: number }>();
  for (const path of tree.paths) {
    const language = grammarOf(path)?.name;
    if (!language) continue;
    const outline = await program.facts(path);
    const { symbols = [], imports = [] } = outline ?? {};
    const row = languages.get(language) ?? { language, files: 0, symbols: 0 };
    languages.set(language, { language, files: row.files + 1, symbols: row.symbols + symbols.length });
    totals.files++;
    totals.symbols += symbols.length;
    totals.imports += imports.length;
    if (!outline) {
      totals.unparsed++;
      continue;
    }
    const resolver = await program.resolver(outline.language);
    totals.importsResolved += imports.filter((each) => filesOfImport(resolver, path, each).length > 0).length;
    for (const same of callsIn(outline)) {
      totals.calls += same.length;
      const [target] = same[0] ? await program.definitions(path, same[0]) : [];
      if (!target || !tree.has(target.path)) continue;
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
