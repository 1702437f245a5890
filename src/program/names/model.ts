import pLimit from 'p-limit';
import type { Files } from '../files.js';
import { Evaluator } from './evaluator.js';
import { Members } from './members.js';
import { Modules } from './modules.js';
import { Scopes } from './scopes.js';

/** A longer chain of names that lead to other names is given up. */
const MAX_DEPTH = 200;

/** The parts that together tell what a name means, and the answers that they have found. */
export class Model {
  readonly scopes = new Scopes(this);
  readonly modules = new Modules(this);
  readonly members = new Members(this);
  readonly values = new Evaluator(this);
  /** Every question goes through here, one at a time, so that one which meets itself is known to be a cycle. */
  readonly inTurn = pLimit(1);
  private readonly byKey = new Map<string, unknown[]>();
  private readonly byObject = new WeakMap<object, unknown[]>();
  private readonly pending = new Set<string | object>();

  constructor(readonly files: Files) {}

  /** Answers a question once. While it is being answered, the answer is empty. */
  async once<T>(key: string | object, answer: () => Promise<T[]>): Promise<T[]> {
    const known = typeof key === 'string' ? this.byKey.get(key) : this.byObject.get(key);
    if (known) return known as T[];
    if (this.pending.has(key) || this.pending.size > MAX_DEPTH) return [];
    this.pending.add(key);
    try {
      const found = await answer();
      if (typeof key === 'string') this.byKey.set(key, found);
      else this.byObject.set(key, found);
      return found;
    } finally {
      this.pending.delete(key);
    }
  }
}
