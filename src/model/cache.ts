import path from 'node:path';
import { z } from 'zod';
import { messageOf } from '../core/errors.js';
import type { Log } from '../core/log.js';
import type { ModelRequest, ModelResult } from '../core/model.js';
import type { Failure } from './call.js';
import type { Answer } from './conversation.js';
import { Memory } from './memory.js';
import { hashOf, Store } from './store.js';

/** Whole answers of earlier runs. A folder that cannot be written costs one warning, never the review. */
export class Cache {
  private readonly memory: Memory;
  private grew = false;
  private warned = false;

  constructor(
    cacheDir: string,
    scope: unknown,
    private readonly log: Log,
  ) {
    this.memory = new Memory(new Store(path.join(cacheDir, 'replies')), scope);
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

  notes(): string[] {
    return [...this.memory.notes];
  }

  /** The tokens a minute that an account had when it was last used. */
  async recallQuota(account: unknown): Promise<number | undefined> {
    const key = hashOf(['quota', account]);
    const quota = await this.memory.store.get(key, z.number().nonnegative());
    if (quota !== undefined) await this.tolerate(this.memory.store.touch(key));
    return quota;
  }

  async keepQuota(account: unknown, quota: number): Promise<void> {
    await this.tolerate(this.memory.store.put(hashOf(['quota', account]), quota));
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
