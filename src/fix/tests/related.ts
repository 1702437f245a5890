import { posix } from 'node:path';
import { isTestPath } from '../../core/paths.js';
import type { Snapshot } from '../../core/snapshot.js';
import { fileAt, NODE_SOURCE, specifiersOf } from '../../languages/javascript/toolchain/resolve.js';

interface Ecosystem {
  extensions: string[];
  isTest(path: string): boolean;
  /** The word that an importer of the file must hold. */
  nameOf(path: string): string;
  uses(importer: string, text: string, path: string): boolean;
}

/** How many imports away from a changed file a test may be. */
const MAX_HOPS = 3;
/** Past this many files in one hop, most of the project depends on the change, and going on tells nothing new. */
const MAX_FRONTIER = 300;

const stemOf = (path: string): string => posix.basename(path).replace(/\.[^.]*$/, '');
const folderName = (path: string): string => posix.basename(posix.dirname(path));
const moduleName = (path: string): string =>
  /^(index|__init__)$/.test(stemOf(path)) ? folderName(path) : stemOf(path);
const words = (text: string): string[] => text.split(/[^\p{L}\p{N}_$]+/u);

const PYTHON_IMPORT = /^[ \t]*(from [\w.]+ import (\([^)]*\)|.*)|import .*)|import_module\(.*/gm;

const ECOSYSTEMS = {
  python: {
    extensions: ['.py'],
    isTest: (path) => /(^|\/)(test_[^/]*|[^/]*_test|tests?)\.py$/.test(path),
    nameOf: moduleName,
    uses: (_, text, path) => words(text.match(PYTHON_IMPORT)?.join(' ') ?? '').includes(moduleName(path)),
  },
  node: {
    extensions: ['.js', '.jsx', '.mjs', '.cjs', '.ts', '.tsx', '.mts', '.cts'],
    isTest: (path) =>
      NODE_SOURCE.test(path) &&
      /[._-](test|spec)\.\w+$|(^|\/)test(-[^/]*)?\.\w+$|(^|\/)(tests?|__tests__)\/[^/]*$/.test(path),
    // `require('..')` names no file.
    nameOf: (path) => (stemOf(path) === 'index' ? '..' : stemOf(path)),
    uses: (importer, text, path) =>
      specifiersOf(text).some((specifier) =>
        specifier.startsWith('.')
          ? fileAt(posix.join(posix.dirname(importer), specifier), importer, new Set([path]))
          : specifier.includes('/') && stemOf(`${specifier.replace(NODE_SOURCE, '')}.js`) === moduleName(path),
      ),
  },
  go: {
    extensions: ['.go'],
    isTest: (path) => path.endsWith('_test.go'),
    nameOf: (path) => (path.includes('/') ? folderName(path) : 'package'),
    uses: (_, text, path) => text.includes(`/${folderName(path)}"`),
  },
  java: {
    extensions: ['.java'],
    isTest: (path) => isTestPath(path) && /^Test|Tests?$|TestCase$/.test(stemOf(path)),
    nameOf: stemOf,
    uses: (_, text, path) => words(text).includes(stemOf(path)),
  },
} satisfies Record<string, Ecosystem>;

export type EcosystemName = keyof typeof ECOSYSTEMS;

/** Tests that belong to a file by their name or place, whatever they import. */
function belongsTo(test: string, path: string): boolean {
  if (path.endsWith('.go')) return posix.dirname(test) === posix.dirname(path);
  if (posix.basename(path) === 'conftest.py') return test.startsWith(path.slice(0, -'conftest.py'.length));
  return stemOf(test).replace(/^test[_-]?|[._-]?(tests?|spec)$/i, '') === stemOf(path);
}

async function relatedIn(ecosystem: Ecosystem, touched: string[], head: Snapshot): Promise<string[]> {
  const { extensions } = ecosystem;
  const isOwn = (path: string): boolean => extensions.includes(posix.extname(path));
  let frontier = touched.filter(isOwn);
  if (frontier.length === 0) return [];
  const tests = (await head.list()).filter(
    (path) => ecosystem.isTest(path) && !/(^|\/)(node_modules|vendor|testdata|fixtures)\//.test(path),
  );
  const reached = new Set(frontier);
  for (let hop = 0; hop < MAX_HOPS && frontier.length > 0 && frontier.length <= MAX_FRONTIER; hop++) {
    const names = new Set(frontier.flatMap((path) => [ecosystem.nameOf(path), moduleName(path)]));
    const next: string[] = [];
    for (const importer of await head.search(
      [...names].filter((name) => name !== '.'),
      { extensions },
    )) {
      const text = reached.has(importer) ? '' : ((await head.read(importer)) ?? '');
      if (frontier.some((path) => ecosystem.uses(importer, text, path))) next.push(importer);
    }
    for (const path of next) reached.add(path);
    frontier = next.filter((path) => !ecosystem.isTest(path));
  }
  if (reached.size > MAX_FRONTIER) return tests;
  const sources = [...reached].filter((path) => !ecosystem.isTest(path));
  return tests.filter((test) => reached.has(test) || sources.some((path) => belongsTo(test, path)));
}

/** The test files that are among the touched files, import them within a few hops, or are named after them. */
export async function findRelatedTests(touched: string[], head: Snapshot): Promise<Map<EcosystemName, string[]>> {
  const related = new Map<EcosystemName, string[]>();
  for (const name of Object.keys(ECOSYSTEMS) as EcosystemName[]) {
    const tests = await relatedIn(ECOSYSTEMS[name], touched, head);
    if (tests.length > 0) related.set(name, tests);
  }
  return related;
}
