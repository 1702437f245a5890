import { messageOf } from '../core/errors.js';
import type { Candidate, Finding } from '../core/finding.js';
import type { Edit, Fix, Replacement } from '../core/fix.js';
import { type LineRange, overlaps } from '../core/location.js';
import { MASK, type Snapshot } from '../core/snapshot.js';
import { buildPatch, type Patch } from './edits.js';
import { lineCountOf } from './patch.js';
import { Refusal } from './place.js';
import type { Proof } from './prove.js';
import type { Bench } from './setup.js';

/** Runs the rules on a patched tree: what the patch brings in, and what is still there. */
export type Recheck = (
  patched: Map<string, Uint8Array>,
) => Promise<{ introduced: Candidate[]; remaining(): Promise<Candidate[]> }>;

export interface Assessment extends Pick<Fix, 'state' | 'reason' | 'diff' | 'replacements' | 'fileHashes' | 'repro'> {
  /** The masked output behind the reason. */
  output: string;
  rerun?: Proof['rerun'];
}

const NO_PATCH = { diff: '', replacements: [], fileHashes: {} };

/** Where a finding's lines are once the replacements are made. */
function movedRange({ path, startLine, endLine }: Finding, replacements: Replacement[]): LineRange {
  const moved = { startLine, endLine };
  for (const one of replacements.filter((replacement) => replacement.path === path)) {
    const growth = lineCountOf(one) - (one.endLine - one.startLine + 1);
    if (one.endLine < startLine) moved.startLine += growth;
    else if (one.startLine < startLine) moved.startLine -= startLine - one.startLine;
    if (one.startLine <= endLine) moved.endLine += growth;
  }
  return moved;
}

/** The patched files and, for a rule's finding, those that it runs through: the patch may have left them alone. */
async function filesToRecheck(patch: Patch, finding: Finding, head: Snapshot): Promise<Map<string, Uint8Array>> {
  const files = new Map(patch.files);
  for (const { path } of finding.origin === 'rule' ? [finding, ...finding.evidence.flow] : []) {
    const bytes = files.get(path) ?? (await head.readBytes(path));
    if (bytes) files.set(path, bytes);
  }
  return files;
}

async function judge(
  patch: Patch,
  finding: Finding,
  { introduced, remaining }: Awaited<ReturnType<Recheck>>,
  prove: (patch: Patch) => Promise<Proof>,
): Promise<Proof> {
  const range = movedRange(finding, patch.replacements);
  const isSameFault = ({ ruleId, path, lines }: Candidate): boolean =>
    finding.origin === 'rule' && ruleId === finding.ruleId && path === finding.path && overlaps(lines ?? range, range);
  const [added] = introduced.filter((candidate) => !isSameFault(candidate));
  if (added) {
    const reason = `The patch brings in a new finding, ${added.ruleId} in ${added.path}: ${added.claim}`;
    return { state: 'unproven', reason, output: '', repro: null };
  }
  const proof = await prove(patch);
  if (proof.state !== 'checked') return proof;
  // A repro can show that a check which the rule does not know has mended the fault. Without one, the rule decides.
  if (finding.origin === 'rule' && [...introduced, ...(await remaining())].some(isSameFault)) {
    return {
      ...proof,
      state: 'unproven',
      reason: `The rule ${finding.ruleId} still reports the patched code. ${proof.reason}`,
    };
  }
  return { ...proof, reason: `It parses, and the rules find nothing new. ${proof.reason}` };
}

/** Places the edits, runs the rules on the result and, if they agree, tries the proof. */
export async function assess(
  { change, masker, recheck }: Bench & { recheck: Recheck },
  finding: Finding,
  edits: readonly Edit[],
  prove: (patch: Patch) => Promise<Proof>,
): Promise<Assessment> {
  let placed: Pick<Patch, 'diff' | 'replacements' | 'fileHashes'> = NO_PATCH;
  try {
    for (const { path, replacement } of edits) {
      if (masker.mask(await masker.scan(path, replacement)) !== replacement)
        throw new Refusal('an edit holds a secret');
    }
    const patch = await buildPatch(edits, finding, change);
    placed = { diff: patch.diff, replacements: patch.replacements, fileHashes: patch.fileHashes };
    const rechecked = await recheck(await filesToRecheck(patch, finding, change.head));
    const proof = await judge(patch, finding, rechecked, prove);
    const caveat = patch.diff.includes(MASK)
      ? ' A secret beside the edit is masked in the diff, so git cannot apply it.'
      : '';
    return { ...placed, ...proof, reason: proof.reason + caveat };
  } catch (error) {
    const reason = `${error instanceof Refusal ? 'Refused' : 'The patch could not be checked'}: ${messageOf(error)}.`;
    return { ...placed, state: 'unproven', reason, output: '', repro: null };
  }
}
