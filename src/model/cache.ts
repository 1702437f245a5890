import path from 'node:path';
import { messageOf } from '../core/errors.js';
import type { Log } from '../core/log.js';
import type { ModelRequest, ModelResult } from '../core/model.js';
import type { Masker } from '../core/snapshot.js';
import type { Failure } from './call.js';
import type { Answer } from './conversation.js';
import { Memory } from './memory.js';
import { Store } from './store.js';

/** Whole answers of earlier runs. A folder that cannot be written costs one warning, never the review. */
export class Cache {
  private readonly memory: Memory;
  private grew = false;
  private warned = false;

  constructor(
    cacheDir: string,
    scope: unknown,
    masker: Masker,
    private readonly log: Log,
  ) {
    this.memory = new Memory(new Store(path.join(cacheDir, 'replies')), masker, scope);
  }

  async recall<Value>(request: ModelRequest<Value>): Promise<ModelResult<Value> | undefined> {
    const result = await this.memory.recall(request);
    if (result) await this.tolerate(this.memory.store.touch(this.memory.keyOf(request)));
    return result;
  }

  async keep(request: ModelRequest<unknown>, result: Answer<unknown> | Failure): Promise<void> {
    const save = async (): Promise<void> => {
      this.grew = true;
      await this.tolerate(this.memory.keep(request, result));
    };
    if (result.ok && !result.cutOff) await save();
    if (!result.ok && result.problem === 'too_large') result.answeredInParts = save;
  }

  async close(): Promise<void> {
    if (this.grew) await this.tolerate(this.memory.store.prune());
  }

  private async tolerate(work: Promise<void>): Promise<void> {
    await work.catch((error) => {
      if (!this.warned) this.log.warn(`The model's replies are not cached: ${messageOf(error)}`);
      this.warned = true;
    });
  }
}
