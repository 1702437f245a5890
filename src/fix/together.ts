import { sha256 } from '../core/digest.js';
import { messageOf } from '../core/errors.js';
import type { Finding } from '../core/finding.js';
import type { Fix, Replacement } from '../core/fix.js';
import { compareSeverity } from '../core/taxonomy.js';
import type { Recheck } from './assess.js';
import { fitInOnePatch } from './combine.js';
import { breaksSyntax } from './edits.js';
import { merged, patchText, pathsOf, storedText } from './patch.js';
import { checkTests, type Rerun } from './prove.js';
import type { Bench } from './setup.js';

export type Fixed = Finding & { fix: Fix };

/** Why a fix cannot join a set. */
export interface Conflict {
  reason: string;
  /** A run showed it, so making the fix beside the others would do harm. */
  isHarmful: boolean;
}

/** Resolves to undefined when, with all the fixes made, the proofs of the proven ones still hold. Never rejects. */
export type SetProver = (fixed: readonly Fixed[]) => Promise<Conflict | undefined>;

const OVERLAP: Conflict = { reason: 'it overlaps another fix', isHarmful: false };

export const hasFix = (finding: Finding): finding is Fixed => Boolean(finding.fix);

/** Undefined when two of the fixes edit the same lines differently. */
export function replacementsOf(fixed: readonly Fixed[]): Replacement[] | undefined {
  return fixed.reduce<Replacement[] | undefined>((taken, { fix }) => taken && merged(taken, fix.replacements), []);
}

async function findHarm(
  bench: Bench & { recheck: Recheck },
  reruns: ReadonlyMap<string, Rerun>,
  fixed: readonly Fixed[],
  replacements: Replacement[],
): Promise<string | undefined> {
  const files = new Map<string, Uint8Array>();
  for (const path of pathsOf(replacements)) {
    const bytes = (await bench.change.head.readBytes(path)) ?? new Uint8Array();
    if (fixed.some(({ fix }) => (fix.fileHashes[path] ?? sha256(bytes)) !== sha256(bytes)))
      throw new Error(`${path} has changed`);
    const patched = patchText(path, storedText(bytes), replacements);
    if (await breaksSyntax(path, storedText(bytes), patched)) return `${path} does not parse`;
    files.set(path, Buffer.from(patched));
  }
  // A fix that makes every one of the edits was proven with exactly these files.
  const unproven = fixed.filter(({ fix }) => fix.state === 'proven' && fix.replacements.length < replacements.length);
  if (unproven.length === 0) return undefined;
  for (const { id, path, startLine } of unproven) {
    const rerun = reruns.get(id);
    if (!rerun) throw new Error(`the repro for ${path}:${startLine} is not at hand`);
    const problem = await rerun(files);
    if (problem) return `the repro for ${path}:${startLine} ${problem}`;
  }
  const isKnown = ({ ruleId, path }: Pick<Finding, 'ruleId' | 'path'>): boolean =>
    fixed.some((one) => one.ruleId === ruleId && one.path === path);
  const added = (await bench.recheck(files)).introduced.find((candidate) => !isKnown(candidate));
  if (added) return `the rules find ${added.ruleId} in ${added.path}`;
  return (await checkTests(bench, { files })).broken && 'related tests that passed before do not pass';
}

/** `reruns` are the repros of the proven fixes, by finding id. Each set is tried once. */
export function createSetProver(bench: Bench & { recheck: Recheck }, reruns: ReadonlyMap<string, Rerun>): SetProver {
  const tried = new Map<string, Promise<Conflict | undefined>>();
  return async (fixed) => {
    const replacements = replacementsOf(fixed);
    if (!replacements) return OVERLAP;
    if (fixed.length <= 1) return undefined;
    const key = JSON.stringify(fixed.map(({ id }) => id).sort());
    const conflict =
      tried.get(key) ??
      findHarm(bench, reruns, fixed, replacements).then(
        (harm) => (harm ? { reason: `together with the other fixes, ${harm}`, isHarmful: true } : undefined),
        (error) => ({
          reason: `it could not be proven together with the other fixes (${messageOf(error)})`,
          isHarmful: false,
        }),
      );
    tried.set(key, conflict);
    return conflict;
  };
}

/** Takes each candidate that is proven together with the earlier ones. All are tried at once, and halved if that fails. */
export async function largestSet(
  candidates: readonly Fixed[],
  prove: SetProver,
): Promise<{ set: Fixed[]; left: Map<Fixed, Conflict> }> {
  const set: Fixed[] = [];
  const left = new Map<Fixed, Conflict>();
  const add = async (batch: readonly Fixed[]): Promise<void> => {
    const [first] = batch;
    if (!first) return;
    const conflict = await prove([...set, ...batch]);
    if (!conflict) set.push(...batch);
    else if (batch.length === 1) left.set(first, conflict);
    else {
      await add(batch.slice(0, batch.length >> 1));
      await add(batch.slice(batch.length >> 1));
    }
  };
  await add(candidates);
  return { set, left };
}

/**
 * Marks the fixes that go into one patch: proven before checked, and the most severe first. One that spoils the proof
 * of another becomes unproven, so that it is not offered for a click either.
 */
export async function chooseCombinedPatch(findings: Finding[], prove: SetProver): Promise<Finding[]> {
  const offered = findings.filter(hasFix).sort((a, b) => compareSeverity(a.severity, b.severity));
  const candidates = ['proven', 'checked'].flatMap((state) => offered.filter(({ fix }) => fix.state === state));
  if (candidates[0]?.fix.state !== 'proven') return findings;
  const { set, left } = await largestSet(candidates, async (fixed) =>
    fitInOnePatch(fixed.map(({ fix }) => fix)) ? prove(fixed) : OVERLAP,
  );
  const name = sha256(set.map(({ fix }) => fix.diff).join(''), 16);
  return findings.map((finding) => {
    if (!hasFix(finding)) return finding;
    const [{ fix }, conflict] = [finding, left.get(finding)];
    if (set.includes(finding)) return { ...finding, fix: { ...fix, set: name } };
    if (!conflict || conflict === OVERLAP) return finding;
    const reason = `Left out of the combined patch: ${conflict.reason}. Alone: ${fix.reason}`;
    return { ...finding, fix: { ...fix, state: conflict.isHarmful ? 'unproven' : fix.state, reason } };
  });
}
