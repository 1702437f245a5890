import type { Candidate } from '../core/finding.js';
import type { Location } from '../core/location.js';
import { MASK, type Snapshot } from '../core/snapshot.js';
import { type Fault, MAX_QUOTE_LENGTH, placesOf } from './fault.js';
import { indexLines, type LineIndex } from './lines.js';
import { createMasker } from './secrets/masker.js';

/** Turns faults into candidates in which no text holds a secret. */
export async function redact(faults: Fault[], head: Snapshot): Promise<Candidate[]> {
  const masker = createMasker([]);
  const maskedFiles = new Map<string, LineIndex>();
  for (const path of new Set(faults.flatMap(placesOf).map(({ path }) => path))) {
    const text = (await head.read(path)) ?? '';
    const masked = await masker.scan(path, text);
    if (masked !== text) maskedFiles.set(path, indexLines(masked));
  }

  // A quote may hold part of a secret only, which the masker would not know. So it is taken anew from the masked file.
  function requote(code: string, at: Location): string {
    const lines = maskedFiles.get(at.path)?.textOf(at) ?? '';
    const firstMask = lines.indexOf(MASK);
    if (firstMask < 0) return masker.mask(code);
    const start = lines.length > MAX_QUOTE_LENGTH ? Math.max(0, firstMask - 80) : 0;
    return lines.slice(start, start + MAX_QUOTE_LENGTH).trim();
  }

  return faults.map(({ core: _core, identity: _identity, unlessInFolder: _unless, flow, edits, ...fault }) => {
    const isClean = edits?.every(({ existingCode }) => masker.mask(existingCode) === existingCode);
    return {
      ...fault,
      existingCode: requote(fault.existingCode, { path: fault.path, ...fault.lines }),
      claim: masker.mask(fault.claim),
      violatingCondition: masker.mask(fault.violatingCondition),
      ...(flow && {
        flow: flow.map((step) => ({ ...step, message: masker.mask(step.message), code: requote(step.code, step) })),
      }),
      ...(isClean && { edits }),
    };
  });
}
