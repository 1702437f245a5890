import { mergeConfig } from '../../config/load.js';
import { exitCodeOf } from '../../policy/exit-code.js';
import { parseRecord } from '../../review/parse-record.js';
import { replay } from '../../review/replay.js';
import { readNamedFile } from '../files.js';
import type { OutputFlags } from '../flags.js';
import { deliver, prepareOutputs } from '../output.js';
import { readConfigFile } from '../settings/settings.js';

const MAX_RECORD_MEBIBYTES = 200;

export interface ReplayFlags extends OutputFlags {
  config?: string;
}

/** Only `--config` changes the policy: a record replays the same on every machine. */
export async function runReplay(files: string[], flags: ReplayFlags): Promise<number> {
  const records = [];
  for (const file of files)
    records.push(parseRecord(await readNamedFile(file, 'review record', MAX_RECORD_MEBIBYTES), file));
  const policy = flags.config === undefined ? undefined : mergeConfig(await readConfigFile(flags.config));
  const review = replay(records, policy);
  await prepareOutputs(flags);
  await deliver(review, flags);
  return exitCodeOf(review);
}
