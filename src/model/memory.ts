import { z } from 'zod';
import type { ModelRequest, ModelResult } from '../core/model.js';
import { type Failure, failure } from './call.js';
import type { Answer } from './conversation.js';
import { runLookup, toolSpecsOf } from './lookups.js';
import { jsonSchemaOf } from './schema.js';
import { hashOf, type Store } from './store.js';

const entrySchema = z.union([
  z.object({
    version: z.literal(1),
    reply: z.json(),
    cutOff: z.boolean(),
    notes: z.array(z.string()).optional(),
    /** What the model looked up, with a hash of what it was told. */
    lookups: z.array(z.object({ name: z.string(), input: z.unknown(), resultHash: z.string() })),
  }),
  z.object({ version: z.literal(1), problem: z.enum(['too_large', 'exhausted', 'error']), message: z.string() }),
]);

/** Results by the content of their request, for the cache and for recordings. It stores no prompt. */
export class Memory {
  /** The notes of the results that were recalled. */
  readonly notes = new Set<string>();

  constructor(
    readonly store: Store,
    /** Whatever else a result depends on. */
    private readonly scope: unknown = null,
  ) {}

  keyOf({ role, instructions, shared, prompt, schema, tools, maxSteps }: ModelRequest<unknown>): string {
    const text = shared ? [shared, prompt] : prompt;
    return hashOf([this.scope, role, instructions, text, jsonSchemaOf(schema), toolSpecsOf(tools), maxSteps]);
  }

  /** A stored result holds only while each of its look-ups still gives the same answer. */
  async recall<Value>(request: ModelRequest<Value>): Promise<ModelResult<Value> | undefined> {
    const entry = await this.store.get(this.keyOf(request), entrySchema);
    if (!entry) return undefined;
    if ('problem' in entry) return failure(entry.problem, entry.message);
    for (const lookup of entry.lookups) {
      if (hashOf(await runLookup(lookup, request.tools)) !== lookup.resultHash) return undefined;
    }
    const value = request.read(entry.reply);
    if (value === undefined) return undefined;
    for (const note of entry.notes ?? []) this.notes.add(note);
    return { ok: true, value, cutOff: entry.cutOff };
  }

  async keep(request: ModelRequest<unknown>, result: Answer<unknown> | Failure): Promise<void> {
    const entry = result.ok
      ? {
          reply: result.json,
          cutOff: result.cutOff,
          notes: result.notes.length > 0 ? result.notes : undefined,
          lookups: result.lookups.map(({ name, input, result: text }) => ({ name, input, resultHash: hashOf(text) })),
        }
      : { problem: result.problem, message: result.message };
    await this.store.put(this.keyOf(request), { version: 1, ...entry });
  }
}
