/**
 * The boundary that secrets do not pass. The stages after the rules read masked snapshots, and all that leaves a
 * review goes through a wrapper from here: the model, the log and the record, from which every report and comment is
 * rendered. Text from outside is searched as it enters. No stage masks anything itself.
 */

import type { Change } from '../core/change.js';
import type { Finding } from '../core/finding.js';
import type { Log } from '../core/log.js';
import type { Model, ModelTool } from '../core/model.js';
import type { Review } from '../core/review.js';
import { MASK, type Masker, type Snapshot } from '../core/snapshot.js';
import { isPrivateFile } from '../program/file-kinds.js';
import { identityMasker } from '../rules/secrets/identity-masker.js';
import { DESCRIPTION_PATH } from '../rules/secrets/suspects/text-kind.js';
import { cachedRead } from '../source/text.js';
import type { PullRequestFacts, Run } from './run.js';

/** Fields that programs read. They hold names and hashes, and no quoted text. */
const STRUCTURAL = new Set(['path', 'id', 'fingerprint', 'lineHash', 'fileHashes', 'base', 'head', 'policy']);

/** A copy of plain data with every text changed, so that a field which is added later cannot be forgotten. */
export function mapTexts<Data>(data: Data, change: (text: string) => string): Data {
  if (typeof data === 'string') return change(data) as Data;
  if (Array.isArray(data)) return data.map((item) => mapTexts(item, change)) as Data;
  if (!data || Object.getPrototypeOf(data) !== Object.prototype) return data;
  const fields = Object.entries(data).map(([key, value]) => [
    key,
    STRUCTURAL.has(key) ? value : mapTexts(value, change),
  ]);
  return Object.fromEntries(fields);
}

function maskedSnapshot(snapshot: Snapshot, masker: Masker): Snapshot {
  const scanned = cachedRead(async (path) => {
    const text = await snapshot.read(path);
    return text && masker.scan(path, text);
  });
  // Masked again for what other files have shown since, so that a model's quote matches the file as its prompt had it.
  return { ...snapshot, read: (path) => scanned(path).then((text) => text && masker.mask(text)) };
}

/** The change as every stage after the rules sees it. */
export function maskedChange(change: Change, masker: Masker): Change {
  return { ...change, base: maskedSnapshot(change.base, masker), head: maskedSnapshot(change.head, masker) };
}

/**
 * Reads both sides of a masked change, and the files that exist to hold credentials. A secret that one of them names
 * is then hidden in all the others, whichever is shown first.
 */
async function learnSecrets({ base, head, files, deleted }: Change, maxCharacters: number): Promise<void> {
  const credentialFiles = (await head.list()).filter(isPrivateFile);
  const sides: [Snapshot, string[]][] = [
    [head, [...credentialFiles, ...files.map(({ path }) => path)]],
    [base, [...files.flatMap(({ oldPath }) => oldPath ?? []), ...deleted]],
  ];
  let left = maxCharacters;
  for (const [snapshot, paths] of sides) {
    for (const path of paths) if (left > 0) left -= (await snapshot.read(path))?.length ?? 0;
  }
}

export type Masking = Pick<Run, 'change' | 'unmasked' | 'masker' | 'learnSecrets' | 'identityText'>;

/** Reads nothing yet: a review by rules that finds nothing quotes nothing, and pays for no search. */
export function startMasking(unmasked: Change, masker: Masker): Masking {
  const change = maskedChange(unmasked, masker);
  const maskForIdentity = identityMasker();
  return {
    change,
    unmasked,
    masker,
    learnSecrets: (maxCharacters = Number.POSITIVE_INFINITY) => learnSecrets(change, maxCharacters),
    identityText: cachedRead(async (path) => maskForIdentity(path, (await unmasked.head.read(path)) ?? '')),
  };
}

export async function maskedPullRequest(facts: PullRequestFacts, masker: Masker): Promise<PullRequestFacts> {
  const description = await masker.scan(DESCRIPTION_PATH, facts.description);
  return { ...facts, title: await masker.scan('title.md', facts.title), description };
}

/** The cache, recordings and traces lie behind the model, and so get only what it gets. */
export function maskedModel<Wrapped extends Model>(model: Wrapped, masker: Masker): Wrapped {
  const maskedTool = (tool: ModelTool): ModelTool => ({ ...tool, run: (input) => tool.run(input).then(masker.mask) });
  const generate: Model['generate'] = ({ tools, ...request }) => {
    const texts = Object.entries(request).filter(([, value]) => typeof value === 'string');
    return model.generate({
      ...request,
      ...mapTexts(Object.fromEntries(texts), masker.mask),
      tools: tools && Object.fromEntries(Object.entries(tools).map(([name, tool]) => [name, maskedTool(tool)])),
    });
  };
  return { ...model, generate };
}

export function maskedEmbedder<Vectors>(embed: (texts: string[]) => Vectors, masker: Masker): typeof embed {
  return (texts) => embed(texts.map(masker.mask));
}

export function maskedLog(log: Log, masker: Masker): Log {
  return {
    progress: (message) => log.progress(masker.mask(message)),
    warn: (message) => log.warn(masker.mask(message)),
    debug: (message) => log.debug(masker.mask(message)),
  };
}

/** A suggestion with a mask in it would write the mask into the code. */
function withoutMaskedEdits(finding: Finding): Finding {
  const { fix } = finding;
  return fix?.replacements.some(({ text }) => text.includes(MASK))
    ? { ...finding, fix: { ...fix, replacements: [] } }
    : finding;
}

export function maskedRecord(record: Review, masker: Masker): Review {
  const masked = mapTexts(record, masker.mask);
  return { ...masked, findings: masked.findings.map(withoutMaskedEdits) };
}
