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
  if (recording?.mode === 'offline') return openRecording(recording.folder, options.masker);
  if (!endpoint) throw new UsageError(`No model is configured. ${HOW_TO_CHOOSE}.`);
  return openLive({ endpoint, ...options }, recording?.folder);
}

/** The model of one run. Every prompt is masked first. */
export async function createModel(options: ModelOptions): Promise<RunModel> {
  const { masker } = options;
  const model = await open(options);
  return {
    ...model,
    generate: (request) =>
      model
        .generate({
          ...request,
          instructions: masker.mask(request.instructions),
          shared: request.shared && masker.mask(request.shared),
          prompt: masker.mask(request.prompt),
        })
        .catch((error) => failure('error', masker.mask(messageOf(error)))),
  };
}
