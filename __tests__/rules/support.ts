import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { SILENT } from '../../src/core/log.js';
import { buildPatch } from '../../src/fix/edits.js';
import { maskCandidates } from '../../src/review/masked-candidates.js';
import { startMasking } from '../../src/review/masking.js';
import { runRules } from '../../src/rules/run.js';
import { createMasker } from '../../src/rules/secrets/masker.js';
import { changeOf, scanOf } from '../support/change.js';

/** The rules that GitHub answers. They are tested with the Action. */
export const FROM_GITHUB = ['vulnerable-dependency'];

export async function run(change, extra = {}) {
  const signal = new AbortController().signal;
  const result = await runRules({ change, config: DEFAULT_CONFIG, log: SILENT, signal, ...extra });
  return { ...result, candidates: await maskCandidates(result.candidates, startMasking(change, createMasker([]))) };
}

export const scan = async (files, extra = {}) => run(await scanOf(files), extra);
export const diff = async (before, after, renames = {}) => run(await changeOf(before, after, renames));

/** The files after a candidate's fix, placed and parsed as the fix stage does it. */
export async function fixed(files, { path, lines, edits }) {
  const patch = await buildPatch(edits, { path, ...lines }, await scanOf(files));
  return { ...files, ...Object.fromEntries([...patch.files].map(([name, bytes]) => [name, bytes.toString()])) };
}

/** Each candidate as `path:line rule`. */
export function places({ candidates }) {
  return candidates.map(({ path, lines, ruleId }) => `${path}:${lines.startLine} ${ruleId}`);
}

/** Repeatable text that looks generated, so that no token-shaped string is committed. */
export function noise(length, seed = 1, alphabet = 'ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789') {
  let state = seed;
  return Array.from({ length }, () => {
    state = (state * 48271) % 2147483647;
    return alphabet[state % alphabet.length];
  }).join('');
}
