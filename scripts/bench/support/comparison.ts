import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { parseArgs } from 'node:util';
import { readOperator } from '../../../src/config/operator.js';
import { DEFAULT_CONFIG } from '../../../src/config/schema.js';
import type { Finding } from '../../../src/core/finding.js';
import { SILENT } from '../../../src/core/log.js';
import type { Review } from '../../../src/core/review.js';
import { review } from '../../../src/review/review.js';
import { openSource, type SourceRequest } from '../../../src/source/open.js';
import { runSemgrep, type SemgrepFinding } from './semgrep.js';

/** A finding of either tool, as far as scoring needs it. */
export interface Report {
  ruleId: string | undefined;
  path: string;
  startLine: number;
  endLine: number;
}

export interface Comparison {
  paths: string[];
  /** Whether to list each miss and each false finding. */
  verbose: boolean;
  /** Undefined when no rules for Semgrep were given. `name` tells its saved outputs apart. */
  semgrep: ((folder: string, language: string, name: string) => Promise<SemgrepFinding[]>) | undefined;
}

const OPTIONS = '[--semgrep-rules CHECKOUT] [--saved FOLDER] [--verbose]';

/** Reads a benchmark's command line, which holds at least `count` paths. */
export function readComparison(usage: string, count: number): Comparison {
  const { values, positionals } = parseArgs({
    allowPositionals: true,
    options: { 'semgrep-rules': { type: 'string' }, saved: { type: 'string' }, verbose: { type: 'boolean' } },
  });
  if (positionals.length < count) {
    console.error(`Usage: npm run bench -- ${usage} ${OPTIONS}`);
    process.exit(2);
  }
  const { 'semgrep-rules': rules, saved: folderOfSaved } = values;
  const semgrep = async (folder: string, language: string, name: string): Promise<SemgrepFinding[]> => {
    const saved = folderOfSaved && path.resolve(folderOfSaved, `${name}.json`);
    return (await runSemgrep(folder, [language], { rules: rules ?? '', saved })).findings;
  };
  return { paths: positionals, verbose: values.verbose ?? false, semgrep: rules ? semgrep : undefined };
}

/** A whole review with no model, from the sources. */
export async function recordOfRules(request: SourceRequest, config = DEFAULT_CONFIG): Promise<Review> {
  const source = await openSource(request);
  try {
    return await review({ source, config, operator: readOperator({ SENTINEL_LLM_PROVIDER: 'none' }), log: SILENT });
  } finally {
    await source.close();
  }
}

/** The findings of such a review. Files that it did not read in full are named on standard error. */
export async function reviewWithRules(request: SourceRequest, config = DEFAULT_CONFIG): Promise<Finding[]> {
  const { findings, coverage } = await recordOfRules(request, config);
  for (const file of coverage.files) {
    if (file.state === 'partial' || file.state === 'failed')
      console.error(`${file.state}: ${file.path}: ${file.reason}`);
  }
  return findings;
}

/** Writes files to a new folder, which lasts until the process ends. */
export function writeTemporary(files: Iterable<[name: string, text: string]>): string {
  const folder = mkdtempSync(path.join(tmpdir(), 'sentinel-bench-'));
  process.once('exit', () => rmSync(folder, { recursive: true, force: true })).setMaxListeners(0);
  for (const [name, text] of files) {
    mkdirSync(path.dirname(path.join(folder, name)), { recursive: true });
    writeFileSync(path.join(folder, name), text);
  }
  return folder;
}
