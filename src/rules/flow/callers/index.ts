import { familyOf } from '../../../context/paths.js';
import { CATALOG_LANGUAGES, type CatalogLanguage } from '../../../core/catalog.js';
import type { LineRange } from '../../../core/location.js';
import type { FileResult } from '../analyse-file.js';
import type { Project } from '../project.js';
import type { Sign } from '../survey.js';
import { declarationsAround, type Target } from './text.js';
import { type User, usersOf } from './users.js';

/** How many files back a flow is looked for: further if the focus holds a sink than if it only passes data on. */
const HOPS = { toSink: 4, otherwise: 3 };
const MAX_CALLERS = 200;
const CRYPTO = /Cipher|Digest|crypto|hashlib/;

export interface Caller {
  path: string;
  /** Where it uses the focus. */
  lines: LineRange[];
}

export interface Callers {
  callers: Caller[];
  /** The files whose changed code holds a sink, and has more callers than are analysed. */
  overused: string[];
}

function targetOf(path: string, text: string, result: FileResult | undefined): Target {
  if (path.endsWith('.properties')) return { path, text, names: text.match(/^[\w.-]+(?=[ \t]*[=:])/gm) ?? [] };
  const functions = [...(result?.touched.units ?? [])].filter((unit) => 'line' in unit);
  const names = functions.map(({ name, role }) => (role === 'constructor' && !path.endsWith('.java') ? '' : name));
  // A function with no name of its own is used under that of its file or class.
  return {
    path,
    text,
    names: [...new Set([...names.map((name) => name || 'default'), ...(result?.touched.names ?? [])])],
  };
}

/** What uses a target is a target in its turn. */
function nextTarget({ path, text, lines, passesOn }: User): Target {
  return { path, text, names: [...declarationsAround(text.split('\n'), lines), ...passesOn] };
}

/** Walks back from the focus, by the names that files mention, to the files in which a flow can start. */
async function callersIn(
  project: Project,
  language: CatalogLanguage,
  focus: [string, FileResult | undefined][],
): Promise<Callers> {
  const { hasSource, hasRunner } = project.vocabulary(language);
  const showing = (sign: Sign): string[] =>
    focus
      .filter(
        ([, result]) => result && [...result.survey.leadingTo(sign)].some((unit) => result.touched.units.has(unit)),
      )
      .map(([path]) => path);
  const givesInput = showing('source').length > 0;
  const givesConstants = focus.some(([, result]) => result?.touched.names.length !== 0);
  const seen = new Set(focus.map(([path]) => path));
  const callers: Caller[] = [];
  let targets = await Promise.all(
    focus.map(async ([path, result]) => targetOf(path, await project.read(path), result)),
  );
  const withSinks = [...new Set([...showing('sink'), ...showing('doubt')])];
  const hops = withSinks.length > 0 ? HOPS.toSink : HOPS.otherwise;
  for (let hop = 1; hop <= hops; hop++) {
    const users = await usersOf(project, language, targets, seen);
    for (const { path, text, lines } of users) {
      seen.add(path);
      const mayHoldFault = hop === 1 && (givesInput || hasRunner.test(text) || (givesConstants && CRYPTO.test(text)));
      if (lines.length > 0 && (mayHoldFault || hasSource.test(text))) callers.push({ path, lines });
    }
    targets = hop < hops ? users.map(nextTarget) : [];
  }
  return { callers: callers.slice(0, MAX_CALLERS), overused: callers.length > MAX_CALLERS ? withSinks : [] };
}

/** The files outside the focus from which data may flow into it, or which use what it declares. */
export async function findCallers(project: Project, focus: Map<string, FileResult | undefined>): Promise<Callers> {
  const searches = CATALOG_LANGUAGES.flatMap((language) => {
    const own = [...focus].filter(([path]) => (path.endsWith('.properties') ? 'java' : familyOf(path)) === language);
    return own.length > 0 ? [callersIn(project, language, own)] : [];
  });
  const found = await Promise.all(searches);
  return { callers: found.flatMap(({ callers }) => callers), overused: found.flatMap(({ overused }) => overused) };
}
