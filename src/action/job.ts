import path from 'node:path';
import type { Environment } from '../config/operator.js';
import type { GitHub } from '../github/client.js';
import { readTrigger, type Trigger } from './event.js';
import { type Inputs, readInputs } from './inputs.js';
import type { ActionLog } from './log.js';

/** What one run of the Action is given. */
export interface Job {
  env: Environment;
  inputs: Inputs;
  trigger: Trigger;
  workspace: string;
  /** Undefined without a token. */
  github: GitHub | undefined;
  log: ActionLog;
  signal: AbortSignal;
}

export async function readJob(env: Environment, log: ActionLog, signal: AbortSignal): Promise<Job> {
  const inputs = readInputs(env);
  log.secrets = inputs.operator.secrets;
  const trigger = await readTrigger(env);
  // Octokit reads the event file as it loads, so that is checked first.
  const { connect } = inputs.token ? await import('../github/client.js') : {};
  const github = connect?.({ host: trigger.host, token: inputs.token, log, signal });
  return { env, inputs, trigger, workspace: path.resolve(env.GITHUB_WORKSPACE || '.'), github, log, signal };
}
