import { cancel, intro, log, outro } from '@clack/prompts';
import { logText } from '../../report/escape.js';
import { runReview } from '../commands/review.js';
import { userConfigFile } from '../settings/folders.js';
import { loadSettings, type Settings } from '../settings/settings.js';
import { type UserConfig, updateUserConfig } from '../settings/user-config.js';
import { createLog } from '../terminal.js';
import { askGitHub, askModel } from './access.js';
import { Cancelled, choose } from './ask.js';
import { askJob, type Job } from './job.js';

const CANCELLED = 130;

async function askSettings(settings: Settings): Promise<UserConfig | undefined> {
  const { llm_provider, llm_model } = settings.user;
  if (llm_provider) {
    const saved =
      llm_provider === 'none' ? 'rules only' : logText([llm_provider, llm_model].filter(Boolean).join(', '));
    const wish = await choose(
      'Use your saved settings?',
      { keep: `Yes (${saved})`, change: 'No, change them' },
      'keep',
    );
    if (wish === 'keep') return undefined;
  }
  return { ...(await askGitHub(settings)), ...(await askModel(settings)) };
}

/** The first run: a few questions, then a review that posts nothing and changes no file. */
export async function runWizard(signal: AbortSignal): Promise<number> {
  const settings = await loadSettings({}, createLog());
  intro('Sentinel');
  let job: Job;
  try {
    const choices = await askSettings(settings);
    if (choices) {
      await updateUserConfig(choices);
      log.success(`Saved, readable by you alone, in\n${logText(userConfigFile())}`);
    }
    job = await askJob();
  } catch (error) {
    if (!(error instanceof Cancelled)) throw error;
    cancel('Cancelled.');
    return CANCELLED;
  }
  const target = /^[\w./:#-]+$/.test(job.target) ? job.target : `"${job.target}"`;
  outro(logText(`A dry run. Next time: sentinel review ${target}${job.range.diff ? ` --diff ${job.range.diff}` : ''}`));
  return runReview(job.target, undefined, { ...job.range, format: 'text', autoFix: false }, signal);
}
