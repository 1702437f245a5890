import type { Node } from 'web-tree-sitter';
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
import { lowerFile, type Module } from './flow/index.js';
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
  const found: Hit[][] = [];
  const gaps: Gap[] = [];
  let module: Module | undefined;

  function attempt(step: () => unknown): void {
    try {
      step();
    } catch (error) {
      gaps.push(gapOf(path, error));
    }
  }

  try {
    const secrets = await detectSecrets(path, text);
    const language = parsedLanguageOf(path);
    const family = language && FAMILY[language];
    const runChecks = (root?: Node): true => {
      attempt(() => found.push(secretHits(secrets, file, root)));
      for (const check of isTestPath(path) ? [] : CHECKS) {
        attempt(() => found.push(check.text?.(file) ?? []));
        if (root && family) attempt(() => found.push(check[family]?.({ ...file, root }) ?? []));
      }
      if (root && language) attempt(() => (module = lowerFile(path, language, root)));
      return true;
    };
    if (!language) {
      runChecks();
    } else if (!(await withTree(language, text, runChecks))) {
      runChecks();
      throw new BudgetError('parsing ran out of time');
    }
  } catch (error) {
    gaps.push(gapOf(path, error));
  }

  const hits = found.flat();
  if (hits.length > MAX_FAULTS_PER_FILE) {
    gaps.push(gapOf(path, new BudgetError(`it has more than ${MAX_FAULTS_PER_FILE} findings`)));
  }
  const faults = hits.length === 0 ? [] : toFaults(hits.slice(0, MAX_FAULTS_PER_FILE), file);
  return { faults, gaps: gaps.slice(0, 1), module };
}
