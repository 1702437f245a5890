import path from 'node:path';
import { mergeConfig, readConfig, withoutExecution } from '../config/load.js';
import { projectFile } from '../core/assets.js';
import type { Config } from '../core/config.js';
import type { Log } from '../core/log.js';
import type { Operator } from '../core/operator.js';
import type { Recording } from '../model/recording.js';
import { review } from '../review/review.js';
import { findCases, readCase } from './cases.js';
import { type CaseResult, scoreCase } from './score-case.js';
import { type Evaluation, summarise } from './summary.js';

export interface EvaluationRequest {
  /** By default, the cases that ship with Sentinel. */
  folder?: string | undefined;
  config: Config;
  operator: Operator;
  /** By default, replies are kept in `.replies` among the cases. */
  recording?: { mode: Recording['mode']; folder?: string | undefined } | undefined;
  log: Log;
  signal?: AbortSignal;
}

/** Reviews each labelled change and scores the result. Every case is checked before the first token is spent. */
export async function evaluate(request: EvaluationRequest): Promise<Evaluation> {
  const { folder = projectFile('fixtures/eval'), log, signal } = request;
  const recording = request.recording && {
    mode: request.recording.mode,
    folder: request.recording.folder ?? path.join(folder, '.replies'),
  };
  // With no model no change could get MERGE, which would flatter the gate; and a cache would hide the cost.
  const llm = request.operator.llm ?? (recording ? null : 'off');
  const operator = { ...request.operator, llm, cacheDir: null };
  const folders = await findCases(folder);
  for (const each of folders) await readCase(each);

  const results: CaseResult[] = [];
  for (const [index, each] of folders.entries()) {
    const labelled = await readCase(each);
    const { name, source, title, description } = labelled;
    const config = mergeConfig(request.config, withoutExecution(await readConfig(source.base)));
    const caseLog = {
      ...log,
      progress: (step: string) => log.progress(`${index + 1}/${folders.length} ${name}: ${step}`),
    };
    const pullRequest = { title, description, author: '', draft: false };
    results.push(
      await scoreCase(
        labelled,
        await review({ source, config, operator, log: caseLog, signal, pullRequest, recording }),
      ),
    );
  }
  return summarise(results);
}
