import type { CatalogLanguage } from '../core/catalog.js';
import type { Gap } from '../core/change.js';
import { messageOf } from '../core/errors.js';
import { type Language, languageOf } from '../core/language.js';
import { isTestPath } from '../core/paths.js';
import { withTree } from '../syntax/parser.js';
import { BudgetError, type Hit, type TextFile } from './checks/check.js';
import { secretHits } from './checks/hardcoded-secret.js';
import { CHECKS } from './checks/index.js';
import { type Fault, MAX_QUOTE_LENGTH } from './fault.js';
import type { Module } from './flow/ir.js';
import { lowerFile } from './flow/lower/index.js';
import { indexLines } from './lines.js';
import { detectSecrets } from './secrets/detect.js';

/** All that one file yields on its own. Plain data, so that it can come from a worker thread. */
export interface Inspection {
  faults: Fault[];
  gaps: Gap[];
  module?: Module;
}

const MAX_FAULTS_PER_FILE = 10_000;
const FAMILY: Partial<Record<Language, CatalogLanguage>> = {
  python: 'python',
  javascript: 'javascript',
  typescript: 'javascript',
  tsx: 'javascript',
  java: 'java',
  go: 'go',
};

/** The language to parse a file in. Tests do unsafe things on purpose, so they are only scanned for secrets. */
export function parsedLanguageOf(path: string): Language | undefined {
  const language = languageOf(path);
  return language && FAMILY[language] && !isTestPath(path) ? language : undefined;
}

export function gapOf(path: string, error: unknown): Gap {
  if (error instanceof BudgetError) return { path, state: 'partial', reason: `not fully analysed: ${error.message}` };
  if (error instanceof RangeError)
    return { path, state: 'partial', reason: 'not fully analysed: it is nested too deeply' };
  return { path, state: 'failed', reason: `the rules failed on it: ${messageOf(error)}` };
}

function toFaults(hits: Hit[], { path, text }: TextFile): Fault[] {
  const index = indexLines(text);
  return hits.map(({ at, mend, ...description }) => {
    const lines = index.rangeOf(at);
    const core = text.slice(at.startIndex, at.endIndex);
    const quote = index.textOf(lines);
    const edit = mend && {
      path,
      existingCode: text.slice(mend.at.startIndex, mend.at.endIndex),
      replacement: mend.replacement,
      nearLine: index.rangeOf(mend.at).startLine,
    };
    const existingCode = quote.length > MAX_QUOTE_LENGTH ? core.slice(0, MAX_QUOTE_LENGTH) : quote.trim();
    const fault: Fault = {
      ...description,
      confidence: 0.95,
      origin: 'rule',
      tool: 'sentinel',
      path,
      lines,
      existingCode,
      core,
    };
    return edit ? { ...fault, edits: [edit] } : fault;
  });
}

/** Parses a file once, for the checks and for the data-flow engine. Never rejects: trouble becomes a gap. */
export async function inspectFile(file: TextFile): Promise<Inspection> {
  const { path, text } = file;
  const errors: unknown[] = [];
  const fail = (error: unknown): never[] => {
    errors.push(error);
    return [];
  };
  /** One failing check must not take the others with it. */
  function attempt<T>(step: () => T[] | undefined): T[] {
    try {
      return step() ?? [];
    } catch (error) {
      return fail(error);
    }
  }

  const secrets = await detectSecrets(path, text).catch(fail);
  const inText = await Promise.all(
    (isTestPath(path) ? [] : CHECKS).map((check) => (async () => (await check.text?.(file)) ?? [])().catch(fail)),
  );
  const language = parsedLanguageOf(path);
  const family = language && FAMILY[language];
  const inTree =
    family &&
    (await withTree(language, text, (root) => ({
      hits: [
        ...attempt(() => secretHits(secrets, file, root)),
        ...CHECKS.flatMap((check) => attempt(() => check[family]?.({ ...file, root }))),
      ],
      module: attempt(() => [lowerFile(path, language, root)])[0],
    })).catch((error) => void fail(error)));
  if (family && !inTree) fail(new BudgetError('the parser gave up on it'));

  const hits = [...(inTree?.hits ?? secretHits(secrets, file)), ...inText.flat()];
  if (hits.length > MAX_FAULTS_PER_FILE) fail(new BudgetError(`it has more than ${MAX_FAULTS_PER_FILE} findings`));
  return {
    faults: hits.length === 0 ? [] : toFaults(hits.slice(0, MAX_FAULTS_PER_FILE), file),
    gaps: errors.slice(0, 1).map((error) => gapOf(path, error)),
    module: inTree?.module,
  };
}

export async function inspectBatch(files: TextFile[]): Promise<Map<string, Inspection>> {
  const inspections = new Map<string, Inspection>();
  for (const file of files) inspections.set(file.path, await inspectFile(file));
  return inspections;
}
