import { clip } from '../core/clip.js';
import { distinct, memoize } from '../core/collections.js';
import { type Candidate, isFromModel, type RelatedLocation } from '../core/finding.js';
import type { Location } from '../core/location.js';
import { MASK } from '../core/snapshot.js';
import { MAX_QUOTE_LENGTH } from '../rules/fault.js';
import { indexLines } from '../rules/lines.js';
import { type Masking, mapTexts } from './masking.js';

const MAX_PROSE = 2000;
const MAX_CODE = 8000;
/** Only a few lines are quoted, so a scan of a large repository by the rules does not search all of it twice. */
const MAX_LEARNT_CHARACTERS = 500_000;
const SHOWN_BEFORE_MASK = 80;

type Requote = (code: string, at: Location) => Promise<string>;

/** A rule quotes the stored file, and may quote only part of a secret. So such a quote is taken from the masked file. */
function requoter({ change }: Masking): Requote {
  const linesOf = memoize(async (path: string) => {
    const text = await change.head.read(path);
    return text?.includes(MASK) ? indexLines(text) : undefined;
  });
  return async (code, at) => {
    const lines = (await linesOf(at.path))?.textOf(at) ?? '';
    const firstMask = lines.indexOf(MASK);
    if (firstMask < 0) return code;
    const start = lines.length > MAX_QUOTE_LENGTH ? Math.max(0, firstMask - SHOWN_BEFORE_MASK) : 0;
    return lines.slice(start, start + MAX_QUOTE_LENGTH).trim();
  };
}

async function withMaskedQuotes(candidate: Candidate, requote: Requote, { change }: Masking): Promise<Candidate> {
  const { path, lines, existingCode, flow, edits = [] } = candidate;
  const quote = lines ? await requote(existingCode, { path, ...lines }) : existingCode;
  const steps = flow?.map(async (step) => ({ ...step, code: await requote(step.code, step) }));
  const shown = await Promise.all(
    edits.map(async (edit) => (await change.head.read(edit.path))?.includes(edit.existingCode)),
  );
  return {
    ...candidate,
    existingCode: quote,
    flow: steps && (await Promise.all(steps)),
    // An edit of text that is masked would carry the secret.
    edits: shown.every(Boolean) ? candidate.edits : undefined,
  };
}

/** A scanner's message may repeat what it found, and a rule's may name a call with its arguments. */
async function withMaskedMessages(candidate: Candidate, { masker }: Masking): Promise<Candidate> {
  const mayQuote = (text: string): boolean => candidate.origin === 'import' || /\(.*["']/.test(text);
  const mask = async (text: string): Promise<string> => (mayQuote(text) ? masker.scan('message.md', text) : text);
  const ofPlaces = <Place extends RelatedLocation>(places: Place[] | undefined): Promise<Place[]> | undefined =>
    places && Promise.all(places.map(async (place) => ({ ...place, message: await mask(place.message) })));
  return {
    ...candidate,
    claim: await mask(candidate.claim),
    violatingCondition: await mask(candidate.violatingCondition),
    flow: await ofPlaces(candidate.flow),
    relatedLocations: await ofPlaces(candidate.relatedLocations),
  };
}

/** Cuts only after masking: half a secret would no longer be recognised. */
function clipped(candidate: Candidate): Candidate {
  const prose = (text: string): string => clip(text, MAX_PROSE);
  const code = (text: string): string => text.slice(0, MAX_CODE);
  const { flow, relatedLocations, suggestedCode, causedBy } = candidate;
  return {
    ...candidate,
    existingCode: code(candidate.existingCode),
    claim: prose(candidate.claim),
    invariant: prose(candidate.invariant),
    violatingCondition: prose(candidate.violatingCondition),
    flow: flow?.map((step) => ({ ...step, message: prose(step.message), code: prose(step.code) })),
    relatedLocations: relatedLocations?.map((place) => ({ ...place, message: prose(place.message) })),
    undefinedName: candidate.undefinedName && code(candidate.undefinedName),
    missingCheck: candidate.missingCheck && code(candidate.missingCheck),
    suggestedCode: suggestedCode && code(suggestedCode),
    causedBy: causedBy && { ...causedBy, existingCode: code(causedBy.existingCode) },
  };
}

/** Candidates come from outside the boundary: from the rules, which read stored files, from scanners and from models. */
export async function maskCandidates(candidates: readonly Candidate[], run: Masking): Promise<Candidate[]> {
  if (candidates.length === 0) return [];
  await run.learnSecrets(MAX_LEARNT_CHARACTERS);
  // An id depends on the secrets of the files read before its own, so this order must stay.
  const reviewed = candidates.some(isFromModel) ? run.change.files.map(({ path }) => path) : [];
  const quoted = candidates.flatMap(({ path, flow = [] }) => [path, ...flow.map((step) => step.path)]);
  for (const path of distinct([...reviewed, ...quoted]))
    await Promise.all([run.identityText(path), run.change.head.read(path)]);

  const requote = requoter(run);
  const masked: Candidate[] = [];
  for (let candidate of candidates) {
    if (candidate.origin === 'rule') candidate = await withMaskedQuotes(candidate, requote, run);
    if (!isFromModel(candidate)) candidate = await withMaskedMessages(candidate, run);
    masked.push(clipped(mapTexts(candidate, run.masker.mask)));
  }
  return masked;
}
