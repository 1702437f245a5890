import { UsageError } from '../../core/errors.js';
import { type EvaluationRequest, evaluate } from '../../eval/run.js';
import { renderEvaluation } from '../../eval/table.js';
import { HOW_TO_CHOOSE } from '../../model/providers/index.js';
import { jsonText } from '../../report/escape.js';
import { prepareOutput, writeOutput } from '../files.js';
import type { DataFlags, SettingFlags } from '../flags.js';
import { EXIT } from '../lifetime.js';
import { loadSettings } from '../settings/settings.js';
import { createLog, print, screenFor } from '../terminal.js';

export interface EvalFlags extends DataFlags, SettingFlags {
  record?: boolean;
  offline?: boolean;
  replies?: string;
  jsonOutput?: string;
}

function recordingOf({ record, offline, replies }: EvalFlags): EvaluationRequest['recording'] {
  if (record || offline) return { mode: record ? 'record' : 'offline', folder: replies };
  if (replies) throw new UsageError('--replies needs --record or --offline to say what to do with them.');
  return undefined;
}

/** A score is a measurement and fails nothing, unless no case could be reviewed to its end. */
export async function runEval(folder: string | undefined, flags: EvalFlags, signal: AbortSignal): Promise<number> {
  const log = createLog(flags.verbose);
  const recording = recordingOf(flags);
  const { operator, configWith } = await loadSettings(flags, log);
  if (flags.record && (operator.llm === null || operator.llm === 'off')) {
    throw new UsageError(`--record needs a model. ${HOW_TO_CHOOSE}.`);
  }
  if (flags.jsonOutput) await prepareOutput(flags.jsonOutput);

  const evaluation = await evaluate({ folder, config: await configWith(), operator, recording, log, signal });
  print(flags.format === 'json' ? jsonText(evaluation) : renderEvaluation(evaluation, screenFor(process.stdout)));
  if (flags.jsonOutput) await writeOutput(flags.jsonOutput, jsonText(evaluation));
  const { incomplete } = evaluation.gate;
  return incomplete.count === incomplete.of ? EXIT.failed : EXIT.passed;
}
