import { z } from 'zod';
import { UsageError } from '../core/errors.js';
import { type ModelRequest, type ModelResult, NO_USAGE } from '../core/model.js';
import { failure } from './call.js';
import { Memory } from './memory.js';
import type { RunModel } from './run-model.js';
import { Store } from './store.js';

const MANIFEST = 'model';

/** Prompts are sized by `requestLimit`, so a replay needs the one that was recorded with. */
const manifestSchema = z.object({ version: z.literal(1), name: z.string(), requestLimit: z.number() });

export interface Recording {
  folder: string;
  mode: 'record' | 'offline';
}

/** Its keys hold nothing of the machine, the endpoint or the model: only the request. */
export async function startRecording(
  folder: string,
  manifest: { name: string; requestLimit: number },
): Promise<Memory> {
  const store = new Store(folder);
  await store.put(MANIFEST, { version: 1, ...manifest });
  return new Memory(store);
}

/** Answers from a recording alone. */
export async function openRecording(folder: string): Promise<RunModel> {
  const memory = new Memory(new Store(folder));
  const manifest = await memory.store.get(MANIFEST, manifestSchema);
  if (!manifest) throw new UsageError(`${folder} holds no recorded replies. Make them with "sentinel eval --record".`);
  const usage = { ...NO_USAGE, model: manifest.name };
  let answered = false;

  async function generate<Value>(request: ModelRequest<Value>): Promise<ModelResult<Value>> {
    const result = await memory.recall(request);
    if (!result) {
      return failure(
        'error',
        `no reply to this ${request.role} prompt is recorded; run "sentinel eval --record" again`,
      );
    }
    usage.cacheHits += Number(result.ok);
    answered ||= result.ok;
    return result;
  }

  return {
    name: manifest.name,
    generate,
    requestLimit: () => manifest.requestLimit,
    usage: () => ({ ...usage }),
    learnLimits: async () => {},
    asked: () => false,
    lacksKey: () => false,
    notes: () => [...memory.notes].sort(),
    answered: () => answered,
    close: async () => {},
  };
}
