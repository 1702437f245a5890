import { readFile, realpath } from 'node:fs/promises';
import path from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { Config } from '../core/config.js';
import { sha256 } from '../core/digest.js';
import { messageOf } from '../core/errors.js';
import type { Finding } from '../core/finding.js';
import type { Fix, Replacement } from '../core/fix.js';
import { breaksSyntax } from './edits.js';
import { merged, patchText, pathsOf, storedText } from './patch.js';

interface Original {
  file: string;
  bytes: Buffer;
}

function heldBack(finding: Finding, fix: Fix, config: Config): string | undefined {
  if (fix.state !== 'proven') return 'only proven fixes are';
  if (!config.auto_fix_allowed_severities.includes(finding.severity)) {
    return `${finding.severity} is not in auto_fix_allowed_severities, so it waits for a person`;
  }
  if (fix.confidence < config.auto_fix_confidence_threshold) {
    return `its confidence of ${fix.confidence} is below auto_fix_confidence_threshold`;
  }
  return undefined;
}

/** Undefined when the file is gone, or a link now stands anywhere on the way to it. */
async function readOriginal(root: string, name: string): Promise<Original | undefined> {
  try {
    const file = path.join(await realpath(root), name);
    return path.relative(file, await realpath(file)) === '' ? { file, bytes: await readFile(file) } : undefined;
  } catch {
    return undefined;
  }
}

/** Writes every file or, by putting back those already written, none. */
async function writeAll(originals: Map<string, Original>, replacements: Replacement[]): Promise<void> {
  const written: Original[] = [];
  try {
    for (const [name, original] of originals) {
      if (!replacements.some((replacement) => replacement.path === name)) continue;
      await writeFileAtomic(original.file, patchText(name, storedText(original.bytes), replacements));
      written.push(original);
    }
  } catch (error) {
    for (const { file, bytes } of written) await writeFileAtomic(file, bytes);
    throw error;
  }
}

/** Writes the fixes that the settings allow into the working tree, and says of each other one why not. Never runs git. */
export async function applyFixes(options: { findings: Finding[]; root: string; config: Config }): Promise<Finding[]> {
  const { findings, root, config } = options;
  const originals = new Map<string, Original>();
  let taken: Replacement[] = [];

  const take = async (fix: Fix): Promise<string | undefined> => {
    const together = merged(taken, fix.replacements);
    if (!together) return 'it overlaps another fix';
    for (const name of pathsOf(fix.replacements)) {
      const original = originals.get(name) ?? (await readOriginal(root, name));
      if (!original || sha256(original.bytes) !== fix.fileHashes[name]) {
        return `${name} has changed, and is no longer the file that was reviewed`;
      }
      originals.set(name, original);
      const before = storedText(original.bytes);
      if (await breaksSyntax(name, before, patchText(name, before, together)))
        return 'it does not parse beside another fix';
    }
    taken = together;
    return undefined;
  };

  const obstacles = new Map<Finding, string | undefined>();
  for (const finding of findings) {
    if (finding.fix) obstacles.set(finding, heldBack(finding, finding.fix, config) ?? (await take(finding.fix)));
  }
  const failure = await writeAll(originals, taken).catch((error) => `writing failed (${messageOf(error)})`);
  return findings.map((finding) => {
    const { fix } = finding;
    if (!fix) return finding;
    const obstacle = obstacles.get(finding) ?? failure;
    return {
      ...finding,
      fix: obstacle ? { ...fix, reason: `${fix.reason} Not applied: ${obstacle}.` } : { ...fix, applied: true },
    };
  });
}
