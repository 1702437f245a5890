import type { ModelMessage, ToolResultPart } from 'ai';
import type { Leeway, ModelRequest } from '../core/model.js';
import type { Masker } from '../core/snapshot.js';
import { type Call, type Dialect, type Failure, failure, type Lookup, plainerDialect, type Reply } from './call.js';
import { runLookup, toolSpecsOf } from './lookups.js';
import { jsonIn } from './reply.js';
import { strictSchemaOf } from './schema.js';
import type { Sender } from './sender.js';
import { type Counted, lostItsOpening } from './size.js';
import type { Trace } from './trace.js';

const MAX_LOOKUPS_PER_STEP = 6;
const MAX_ECHO_LENGTH = 1500;

const ANSWER_NOW = 'There are no more look-ups. Give your answer now, as JSON.';
const REPAIR = 'That is not the JSON object that was asked for. Answer again with that object only, and be brief.';

export interface Answer<Value> {
  ok: true;
  value: Value;
  cutOff: boolean;
  /** What `value` was read from. */
  json: unknown;
  lookups: (Lookup & { result: string })[];
}

/** What the conversations of a run share. */
export interface Channel {
  sender: Sender;
  masker: Masker;
  /** The dialect that the server last answered in. */
  dialect: Dialect;
}

/** One request from its prompt to its answer: look-ups, a plainer dialect where one is refused, and one repair try. */
export class Conversation<Value> {
  private dialect: Dialect;
  private readonly leeway: Leeway;
  private readonly opening: ModelMessage;
  private history: ModelMessage[] = [];
  private openingCount: Counted | undefined;
  private readonly lookups: Answer<Value>['lookups'] = [];

  constructor(
    private readonly request: ModelRequest<Value>,
    private readonly channel: Channel,
    private readonly trace: Trace,
  ) {
    this.dialect = channel.dialect;
    this.leeway = request.leeway ?? { ms: Infinity, calls: Infinity };
    this.opening = {
      role: 'user',
      content: request.shared ? `${request.shared}\n\n${request.prompt}` : request.prompt,
    };
  }

  async run(): Promise<Answer<Value> | Failure> {
    for (let stepsLeft = this.request.maxSteps ?? 1; ; stepsLeft--) {
      const mayLookUp = stepsLeft > 1 && this.leeway.calls > 1;
      if (!mayLookUp && this.history.length > 0) this.history.push({ role: 'user', content: ANSWER_NOW });
      const reply = await this.ask(mayLookUp);
      if ('ok' in reply) return reply;
      const answer = this.read(reply);
      if (reply.lookups.length === 0) return answer ?? this.repair(reply);
      if (!mayLookUp) return answer ?? failure('error', 'the model kept calling tools and gave no answer');
      await this.lookUp(reply);
    }
  }

  private async ask(mayLookUp: boolean): Promise<Reply | Failure> {
    const { role, instructions, schema, tools, maxOutputTokens } = this.request;
    for (let steppedDown = false; ; ) {
      const call: Call = {
        role,
        instructions,
        messages: [this.opening, ...this.history],
        schema: strictSchemaOf(schema),
        tools: mayLookUp && this.dialect.tools ? toolSpecsOf(tools) : [],
        dialect: this.dialect,
        maxOutputTokens,
      };
      const sent = await this.channel.sender.send(call, this.leeway, this.trace);
      if ('ok' in sent) {
        if (sent.problem !== 'too_large' || this.history.length === 0) return sent;
      } else if (sent.kind === 'reply') {
        if (steppedDown) this.channel.dialect = this.dialect;
        if (this.sawOpening(call, sent)) return sent;
      } else {
        const plainer = plainerDialect(call, sent.message);
        if (plainer) {
          this.dialect = plainer;
          steppedDown = true;
          continue;
        }
        if (this.history.length === 0)
          return failure('error', `the model server refused the request (${sent.message})`);
      }
      // The server took the prompt before the look-ups or the repair joined it, so it gets the prompt alone.
      this.history = [];
      this.dialect = { ...this.channel.dialect, tools: false };
      steppedDown = false;
    }
  }

  private sawOpening(call: Call, { inputTokens: tokens }: Reply): boolean {
    if (!tokens) return true;
    if (this.history.length === 0) this.openingCount = { call, tokens };
    return !this.openingCount || !lostItsOpening(this.openingCount, { call, tokens });
  }

  private read({ text, cutOff, interruption }: Reply): Answer<Value> | undefined {
    const unfinished = cutOff || interruption !== undefined;
    const { masker } = this.channel;
    for (const parsed of jsonIn(text)) {
      const json = maskStrings(parsed.json, masker);
      const value = this.request.read(json);
      if (value !== undefined)
        return { ok: true, value, json, cutOff: unfinished || parsed.cutOff, lookups: this.lookups };
    }
    return undefined;
  }

  private async repair(unusable: Reply): Promise<Answer<Value> | Failure> {
    const echo = this.channel.masker.mask(unusable.text).slice(0, MAX_ECHO_LENGTH).trim() || '(nothing)';
    this.history.push({ role: 'assistant', content: echo }, { role: 'user', content: REPAIR });
    const reply = await this.ask(false);
    if ('ok' in reply) return reply;
    if (reply.interruption) return this.read(reply) ?? failure('error', reply.interruption);
    const problem = reply.cutOff ? 'was cut off before it said anything' : 'was not the JSON that was asked for';
    return this.read(reply) ?? failure('error', `the model's reply ${problem}, twice; try another llm_model`);
  }

  private async lookUp(reply: Reply): Promise<void> {
    const { masker } = this.channel;
    const results = reply.lookups.map(async ({ id, name, input }, index): Promise<ToolResultPart> => {
      const lookup = { name, input: maskStrings(input, masker) };
      let value = `At most ${MAX_LOOKUPS_PER_STEP} look-ups are answered at a time.`;
      if (index < MAX_LOOKUPS_PER_STEP) {
        value = await this.trace.lookup(lookup, () => runLookup(lookup, this.request.tools, masker));
        this.lookups.push({ ...lookup, result: value });
      }
      return { type: 'tool-result', toolCallId: id, toolName: name, output: { type: 'text', value } };
    });
    this.history.push(...reply.messages, { role: 'tool', content: await Promise.all(results) });
  }
}

function maskStrings(json: unknown, masker: Masker): unknown {
  return JSON.parse(JSON.stringify(json ?? null), (_, value) =>
    typeof value === 'string' ? masker.mask(value) : value,
  );
}
