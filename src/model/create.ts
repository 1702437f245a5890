import { messageOf, UsageError } from '../core/errors.js';
import type { Endpoint } from '../core/operator.js';
import { failure } from './call.js';
import { type LiveOptions, openLive } from './live.js';
import { HOW_TO_CHOOSE } from './providers/index.js';
import { openRecording, type Recording } from './recording.js';
import type { RunModel } from './run-model.js';

export interface ModelOptions extends Omit<LiveOptions, 'endpoint'> {
  /** An offline recording needs none. */
  endpoint?: Endpoint | null;
  recording?: Recording;
}

function open({ endpoint, recording, ...options }: ModelOptions): Promise<RunModel> {
  if (recording?.mode === 'offline') return openRecording(recording.folder);
  if (!endpoint) throw new UsageError(`No model is configured. ${HOW_TO_CHOOSE}.`);
  return openLive({ endpoint, ...options }, recording?.folder);
}

/** The model of one run. It masks what the server says; masking what is sent is the caller's part. */
export async function createModel(options: ModelOptions): Promise<RunModel> {
  const model = await open(options);
  return {
    ...model,
    generate: (request) =>
      model.generate(request).catch((error) => failure('error', options.masker.mask(messageOf(error)))),
  };
}
