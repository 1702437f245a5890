import type { ReviewContext } from '../context/types.js';
import type { Change } from '../core/change.js';
import { memoize } from '../core/collections.js';
import type { Policy } from '../core/config.js';
import type { Candidate, Dropped, PlacedCandidate } from '../core/finding.js';
import type { Location } from '../core/location.js';
import { pathsMeant } from '../core/paths.js';
import { squeeze } from '../core/text.js';
import { screenClaim, withKnownRule } from '../policy/classify.js';
import { sortedByContent } from '../policy/order.js';
import { addedPart, type FileView, type Position, positionsOf } from '../policy/position.js';
import { quoteFinder } from '../policy/quote.js';

// How many places of an ambiguous quote in untouched code are tried for a tie to the change.
const MAX_PLACES_TRIED = 5;

export interface Gated {
  placed: PlacedCandidate[];
  dropped: Dropped[];
}

type Passage = PlacedCandidate | Dropped;
type ViewOf = (named: string) => Promise<(FileView & { path: string }) | undefined>;

const EXCLUDED = 'the path is ignored, generated or a lockfile';
const UNCAUSED = 'nothing in the change causes it';

function sorted(passages: Passage[]): Gated {
  return { placed: passages.filter((each) => 'anchor' in each), dropped: passages.filter((each) => 'gate' in each) };
}

function tiedTo(cause: Location, candidate: Candidate, lines: PlacedCandidate['lines']): PlacedCandidate {
  const anchor = { path: cause.path, startLine: cause.startLine, endLine: cause.endLine };
  const related = candidate.relatedLocations ?? [];
  const isListed = related.some((place) => place.path === anchor.path && place.startLine === anchor.startLine);
  const relatedLocations = isListed ? related : [{ ...anchor, message: 'This change causes it.' }, ...related];
  return { ...candidate, lines, anchor, relatedLocations, quotesDeleted: false };
}

/** Opens the file that a model named, also by a renamed file's old name. */
function viewer(change: Change): ViewOf {
  const changed = new Map(change.files.map((file) => [file.path, file]));
  const newNames = new Map([...change.renames].map(([path, oldPath]) => [oldPath, path]));
  return memoize(async (named) => {
    const meant = pathsMeant(named);
    for (const path of [...meant, ...meant.flatMap((each) => newNames.get(each) ?? [])]) {
      const text = await change.head.read(path);
      if (text === undefined) continue;
      const file = changed.get(path);
      const before = (file?.oldPath && (await change.base.read(file.oldPath))) || '';
      return { path, changed: file, findInHead: quoteFinder(text), findInBase: quoteFinder(before) };
    }
    return undefined;
  });
}

/** The changed lines that a model blames, if its quote of them is true. */
async function namedCause({ causedBy }: Candidate, viewOf: ViewOf): Promise<Location | undefined> {
  const view = causedBy && (await viewOf(causedBy.path));
  const [position] = view ? positionsOf(causedBy.existingCode, view) : [];
  if (!view || !position || position.on === 'untouched') return undefined;
  return { path: view.path, ...(addedPart(view.changed, position.lines) ?? position.lines) };
}

async function tieToChange(
  candidate: Candidate,
  positions: Position[],
  viewOf: ViewOf,
  context: ReviewContext,
): Promise<Passage> {
  const named = await namedCause(candidate, viewOf);
  for (const { lines } of positions.slice(0, MAX_PLACES_TRIED)) {
    const found = await context.causeOf({ path: candidate.path, ...lines }, candidate);
    if (found) return tiedTo(named ?? found, candidate, lines);
  }
  // Code sees no link, as with a setting or a route: the verifier will weigh the model's.
  return named && positions[0]
    ? tiedTo(named, candidate, positions[0].lines)
    : { gate: 'scope', reason: UNCAUSED, candidate };
}

/** Takes models' claims through classify, proof, position and scope. */
export async function gateClaims(
  claims: readonly Candidate[],
  change: Change,
  context: ReviewContext,
  policy: Policy,
): Promise<Gated> {
  const viewOf = viewer(change);
  const timesQuoted = new Map<string, number>();

  async function pass(claim: Candidate): Promise<Passage> {
    const screened = screenClaim(claim, policy, change.roleOf(claim.path));
    if (screened) return screened;
    const { causedBy, ...own } = claim;
    // A lockfile or generated file that no longer fits is reported on the changed line that it should follow.
    const isLeftBehind = causedBy && pathsMeant(claim.path).some(change.isExcluded);
    if (isLeftBehind && (await namedCause(claim, viewOf)))
      return pass({ ...own, ...causedBy, suggestedCode: undefined });
    const view = await viewOf(claim.path);
    if (!view) return { gate: 'position', reason: 'the named file does not exist', candidate: claim };
    const positions = positionsOf(claim.existingCode, view);
    const candidate = { ...claim, path: view.path };
    // One reviewer that reports the same code twice means its second place, if it has one.
    const key = JSON.stringify([claim.origin, claim.ruleId, view.path, squeeze(claim.existingCode)]);
    const repeats = timesQuoted.get(key) ?? 0;
    timesQuoted.set(key, repeats + 1);
    const position = positions[repeats] ?? positions[0];
    if (!position) return { gate: 'position', reason: 'the quoted code is not in the named file', candidate };
    if (change.isExcluded(view.path)) return { gate: 'scope', reason: EXCLUDED, candidate };
    if (position.on === 'untouched') {
      return change.mode === 'scan'
        ? { gate: 'scope', reason: 'the file is outside this scan', candidate }
        : tieToChange(candidate, positions, viewOf, context);
    }
    const anchor = { path: view.path, ...(addedPart(view.changed, position.lines) ?? position.lines) };
    return { ...candidate, lines: position.lines, anchor, quotesDeleted: position.on === 'deleted' };
  }

  const passages: Passage[] = [];
  for (const claim of sortedByContent(claims.map(withKnownRule), ({ path }) => path)) passages.push(await pass(claim));
  return sorted(passages);
}

/**
 * The scope gate for rules and other scanners, which know their lines. The rules have compared base with head already.
 * `scanned` holds the files of a whole scan, also those of its other shards.
 */
export function locatedGate(change: Change, scanned: ReadonlySet<string>): (candidate: Candidate) => Passage {
  const changed = new Map(change.files.map((file) => [file.path, file]));
  const onAddedLines = (place: Location): Location | undefined => {
    const lines = addedPart(changed.get(place.path), place);
    return lines && { path: place.path, ...lines };
  };
  return (candidate) => {
    const { path, lines, origin } = candidate;
    if (!lines) return { gate: 'position', reason: 'it names no line of a file that exists', candidate };
    if (change.isExcluded(path)) return { gate: 'scope', reason: EXCLUDED, candidate };
    const place = { path, ...lines };
    const own = origin === 'rule' && scanned.has(path) ? place : onAddedLines(place);
    const cause = own ? undefined : (candidate.cause ?? candidate.flow?.map(onAddedLines).find(Boolean));
    if (cause) return tiedTo(cause, candidate, lines);
    if (!own && origin === 'import') return { gate: 'scope', reason: UNCAUSED, candidate };
    return { ...candidate, lines, anchor: own ?? place, quotesDeleted: false };
  };
}

export function gateLocated(candidates: readonly Candidate[], change: Change, scanned: ReadonlySet<string>): Gated {
  return sorted(candidates.map(locatedGate(change, scanned)));
}
