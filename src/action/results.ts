import { appendFile, mkdir, mkdtemp } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import * as core from '@actions/core';
import writeFileAtomic from 'write-file-atomic';
import type { Environment } from '../config/operator.js';
import { messageOf } from '../core/errors.js';
import type { Review } from '../core/review.js';
import { renderJson } from '../report/json.js';
import { renderMarkdown } from '../report/markdown.js';
import { type Linker, sentence } from '../report/markdown-finding.js';
import { renderSarif } from '../report/sarif.js';
import type { ActionLog } from './log.js';

// The runner drops a summary of more than 1 MiB whole.
const MAX_SUMMARY_BYTES = 1_000_000;
const MAX_LISTED_WARNINGS = 20;

/** Writes the reports outside the checkout, in a folder of this step's own, and sets the outputs. */
export async function setOutputs(review: Review, patch: string, env: Environment): Promise<void> {
  const temp = env.RUNNER_TEMP || tmpdir();
  await mkdir(temp, { recursive: true });
  const folder = await mkdtemp(path.join(temp, 'sentinel-report-'));
  const write = async (name: string, content: string): Promise<string> => {
    const file = path.join(folder, name);
    await writeFileAtomic(file, content);
    return file;
  };
  // Shards' records end up in one folder, so their names must differ.
  const { shard } = review.facts;
  const name = shard ? `sentinel-${shard.index}-of-${shard.count}` : 'sentinel';
  const outputs = {
    verdict: review.verdict,
    status: review.status,
    findings_count: review.findings.length,
    score: review.score,
    sarif_file: await write(`${name}.sarif`, renderSarif(review)),
    json_file: await write(`${name}.json`, renderJson(review)),
    patch_file: patch && (await write(`${name}.patch`, patch)),
  };
  for (const [output, value] of Object.entries(outputs)) core.setOutput(output, value);
}

export async function writeJobSummary(markdown: string, env: Environment, log: ActionLog): Promise<void> {
  try {
    if (!env.GITHUB_STEP_SUMMARY) throw new Error('GITHUB_STEP_SUMMARY is not set.');
    await appendFile(env.GITHUB_STEP_SUMMARY, markdown);
  } catch (error) {
    log.info(`Could not write the job summary: ${messageOf(error)}`);
  }
}

export function jobSummaryOf(review: Review, warnings: string[], linkTo: Linker): string {
  const list = warnings.slice(0, MAX_LISTED_WARNINGS).map((warning) => `- ${sentence(warning)}`);
  const sections = list.length > 0 ? [`### Warnings\n\n${list.join('\n')}`] : [];
  return renderMarkdown(review, { maxBytes: MAX_SUMMARY_BYTES, linkTo, sections });
}
