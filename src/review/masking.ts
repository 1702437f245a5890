import type { Change } from '../core/change.js';
import { clip } from '../core/clip.js';
import type { Candidate } from '../core/finding.js';
import type { Log } from '../core/log.js';
import type { Masker, Snapshot } from '../core/snapshot.js';
import { cachedRead } from '../source/text.js';

const MAX_PROSE = 2000;
const MAX_CODE = 8000;

function maskedSnapshot(snapshot: Snapshot, masker: Masker): Snapshot {
  const scanned = cachedRead(async (path) => {
    const text = await snapshot.read(path);
    return text && masker.scan(path, text);
  });
  return { ...snapshot, read: scanned };
}

/** The change as every stage after the rules sees it. */
export function maskedChange(change: Change, masker: Masker): Change {
  return { ...change, base: maskedSnapshot(change.base, masker), head: maskedSnapshot(change.head, masker) };
}

export function maskedLog(log: Log, masker: Masker): Log {
  return {
    progress: (message) => log.progress(masker.mask(message)),
    warn: (message) => log.warn(masker.mask(message)),
    debug: (message) => log.debug(masker.mask(message)),
  };
}

/** Cuts only after masking: half a secret would no longer be recognised. */
function maskCandidate(candidate: Candidate, masker: Masker): Candidate {
  const prose = (text: string): string => clip(masker.mask(text), MAX_PROSE);
  const code = (text: string): string => masker.mask(text).slice(0, MAX_CODE);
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
    edits: candidate.edits?.map((edit) => ({
      ...edit,
      existingCode: masker.mask(edit.existingCode),
      replacement: masker.mask(edit.replacement),
    })),
  };
}

/** Reads the files that candidates quote, so that the masker knows their secrets, then masks the candidates. */
export async function maskCandidates(
  candidates: readonly Candidate[],
  masked: Change,
  masker: Masker,
): Promise<Candidate[]> {
  const paths = new Set(candidates.flatMap(({ path, flow = [] }) => [path, ...flow.map((step) => step.path)]));
  for (const path of paths) await masked.head.read(path);
  return candidates.map((candidate) => maskCandidate(candidate, masker));
}
