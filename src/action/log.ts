import * as core from '@actions/core';
import type { Log } from '../core/log.js';
import { logText } from '../report/escape.js';
import { createMasker } from '../rules/secrets/masker.js';

// The runner shows ten warnings of a step. The rest of them are for findings.
const MAX_WARNING_ANNOTATIONS = 5;

/** The workflow's log. It remembers its warnings, for the job summary. */
export class ActionLog implements Log {
  readonly warnings: string[] = [];
  private masker = createMasker([]);
  private readonly stages = new Set<string>();

  get warningAnnotations(): number {
    return Math.min(this.warnings.length, MAX_WARNING_ANNOTATIONS);
  }

  /** The operator's keys, which a message from outside the review may hold too. */
  set secrets(keys: readonly string[]) {
    this.masker = createMasker(keys);
  }

  hide(message: string): string {
    return this.masker.mask(message);
  }

  readonly info = (message: string): void => core.info(logText(this.hide(message)));

  /** A log cannot replace its last line, so a count that only goes up is shown once. */
  readonly progress = (message: string): void => {
    const stage = message.replace(/\d+/g, '');
    if (!this.stages.has(stage)) this.info(message);
    this.stages.add(stage);
  };

  readonly warn = (message: string): void => {
    this.warnings.push(this.hide(message));
    if (this.warnings.length > MAX_WARNING_ANNOTATIONS) this.info(`Warning: ${message}`);
    else core.warning(logText(this.hide(message)), { title: 'Sentinel' });
  };

  readonly error = (message: string): void => core.error(logText(this.hide(message)), { title: 'Sentinel' });

  readonly debug = (message: string): void => {
    if (core.isDebug()) core.debug(logText(this.hide(message)));
  };
}
