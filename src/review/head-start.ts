import { EventEmitter, once } from 'node:events';
import type { Candidate } from '../core/finding.js';
import { watchDepartures } from '../model/departures.js';
import type { ReviewRequest } from './request.js';
import type { Run } from './run.js';
import { askScanners, type Scanned } from './scanner-stage.js';

/** A model that cannot be reached must not use up the rules' time. */
const MAX_PAUSE_MS = 3000;

export interface Scanning {
  /** What has been found when the reviewers' turn comes, so that none repeats it. */
  known: Candidate[];
  /** Lets the rules go on if they have paused, and waits for their end. */
  finish(): Promise<Scanned>;
}

/**
 * Runs the scanners until the reviewers can be asked. If the changed files are clean, the search through their callers
 * waits until the requests have left, and then runs while the model thinks: both need the one thread.
 */
export async function startScanners(run: Run, request: ReviewRequest, hasModel: boolean): Promise<Scanning> {
  const turns = new EventEmitter();
  const resume = (): void => void turns.emit('resume');
  async function giveWay(): Promise<void> {
    const stopWatching = watchDepartures(resume);
    const timer = setTimeout(resume, MAX_PAUSE_MS);
    turns.emit('pause');
    await once(turns, 'resume');
    clearTimeout(timer);
    stopWatching();
  }

  const paused = once(turns, 'pause').then(() => undefined);
  const scanned = askScanners(run, request, hasModel && !request.imports?.length ? giveWay : undefined);
  const early = await Promise.race([scanned, paused]);
  return {
    known: early?.survivors.map(({ candidate }) => candidate) ?? [],
    finish() {
      resume();
      return scanned;
    },
  };
}
