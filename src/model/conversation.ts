import type { LanguageModelV4ToolResultPart } from '@ai-sdk/provider';
import type { CallBudget, ModelRequest } from '../core/model.js';
import type { Masker } from '../core/snapshot.js';
import {
  type Call,
  type Dialect,
  type Failure,
  failure,
  type Lookup,
  type Message,
  plainerDialect,
  type Reply,
  userMessage,
} from './call.js';
import { runLookup, toolSpecsOf } from './lookups.js';
import type { Protocol } from './providers/types.js';
import { jsonIn } from './reply.js';
import { strictSchemaOf } from './schema.js';
import type { Sender } from './sender.js';
import { type Counted, lostItsOpening } from './size.js';
import type { Trace } from './trace.js';

const MAX_LOOKUPS_PER_STEP = 6;
const MAX_ECHO_LENGTH = 1500;
/** The allowance of a model that thinks, since that counts as output. It is what OpenAI advises to start with. */
const THINKING_TOKENS = 25_000;

const ANSWER_NOW = 'There are no more look-ups. Give your answer now, as JSON.';
const REPAIR = 'That is not the JSON object that was asked for. Answer again with that object only, and be brief.';

const NO_TOOLS = 'The model server refused tools, so the model answered without look-ups.';
const HISTORY_REFUSED = 'The model server refused a conversation with look-ups in it, so later look-ups were lost.';
const LOOKUPS_DROPPED = 'Some look-ups were lost, since the model server would not take them beside the prompt.';

export interface Answer<Value> {
  ok: true;
  value: Value;
  cutOff: boolean;
  /** What `value` was read from. */
  json: unknown;
  lookups: (Lookup & { result: string })[];
  /** What the answer had to do without. */
  notes: string[];
}

/** What the conversations of a run share. */
export interface Channel {
  sender: Sender;
  protocol: Protocol;
  masker: Masker;
  /** The dialect that the server last answered in. */
  dialect: Dialect;
  /** Whether the model is known to think before it answers. */
  thinks: boolean;
}

/** One request from its prompt to its answer: look-ups, a plainer dialect where one is refused, and one repair try. */
export class Conversation<Value> {
  private dialect: Dialect;
  private readonly budget: CallBudget;
  private history: Message[] = [];
  /** Earlier look-ups as plain text, for a server that takes no history of tool calls. */
  private transcript: string | undefined;
  private toolsWithdrawn = false;
  private outOfRoom = false;
  private openingCount: Counted | undefined;
  private readonly lookups: Answer<Value>['lookups'] = [];
  private readonly notes = new Set<string>();

  constructor(
    private readonly request: ModelRequest<Value>,
    private readonly channel: Channel,
    private readonly trace: Trace,
  ) {
    this.dialect = channel.dialect;
    this.budget = request.budget ?? { ms: Infinity, calls: Infinity };
  }

  async run(): Promise<Answer<Value> | Failure> {
    for (let stepsLeft = this.request.maxSteps ?? 1; ; stepsLeft--) {
      const mayLookUp = stepsLeft > 1 && this.budget.calls > 1 && !this.toolsWithdrawn;
      if (!mayLookUp && this.history.length > 0) this.closeLookups();
      const reply = await this.askWithRoom(mayLookUp);
      if ('ok' in reply) return reply;
      const answer = this.read(reply);
      const wantsLookup = reply.lookups.some(({ name }) => this.isTool(name));
      if (answer && !wantsLookup) return answer;
      if (reply.lookups.length === 0) return this.repair(reply);
      if (mayLookUp && !this.toolsWithdrawn) await this.lookUp(reply);
      else if (answer || reply.invalid) return answer ?? this.repair(reply);
      else return failure('error', 'the model kept calling tools and gave no answer');
    }
  }

  private isTool(name: string): boolean {
    return Object.hasOwn(this.request.tools ?? {}, name);
  }

  private closeLookups(): void {
    if (this.channel.protocol.historyNeedsTools) this.retellLookups();
    else this.history.push(userMessage(ANSWER_NOW));
  }

  private retellLookups(): void {
    const told = this.lookups.map(
      ({ name, input, result }) => `You looked up ${name} ${JSON.stringify(input)}:\n${result}`,
    );
    if (this.history.length > 0 && told.length > 0) this.transcript = [...told, ANSWER_NOW].join('\n\n');
    this.history = [];
    this.toolsWithdrawn = true;
  }

  private dropLookups(): void {
    if (this.lookups.length > 0) this.notes.add(LOOKUPS_DROPPED);
    this.history = [];
    this.transcript = undefined;
    this.toolsWithdrawn = true;
  }

  /** A reply that thinking cut short is asked for again, once. What it did say counts if that fails. */
  private async askWithRoom(mayLookUp: boolean): Promise<Reply | Failure> {
    const reply = await this.ask(mayLookUp);
    if ('ok' in reply) return reply;
    const thought = reply.thought || (reply.cutOff && jsonIn(reply.text).length === 0);
    this.channel.thinks ||= thought;
    if (!reply.cutOff || !thought || this.outOfRoom) return reply;
    this.outOfRoom = true;
    const again = await this.ask(mayLookUp);
    return 'ok' in again && this.read(reply) ? reply : again;
  }

  private callOf(mayLookUp: boolean): Call {
    const { role, instructions, shared, prompt, schema, maxOutputTokens } = this.request;
    const { protocol, thinks } = this.channel;
    const offered = mayLookUp && !this.toolsWithdrawn ? toolSpecsOf(this.request.tools) : [];
    if (offered.length > 0 && !this.dialect.tools) this.notes.add(NO_TOOLS);
    const tools = this.dialect.tools ? offered : [];
    const room = thinks ? THINKING_TOKENS * (this.outOfRoom ? 2 : 1) : 0;
    return {
      role,
      instructions,
      shared,
      prompt: this.transcript ? `${prompt}\n\n${this.transcript}` : prompt,
      history: [...this.history],
      schema: strictSchemaOf(schema),
      tools,
      dialect: tools.length > 0 && protocol.schemaBlocksTools ? { ...this.dialect, format: 'text' } : this.dialect,
      maxOutputTokens: Math.max(maxOutputTokens, room),
      outOfRoom: this.outOfRoom,
    };
  }

  private async ask(mayLookUp: boolean): Promise<Reply | Failure> {
    for (let steppedDown = false; ; ) {
      const call = this.callOf(mayLookUp);
      const hasGrown = this.history.length > 0 || this.transcript !== undefined;
      const sent = await this.channel.sender.send(call, this.budget, this.trace);
      if ('ok' in sent) {
        if (sent.problem !== 'too_large' || !hasGrown) return sent;
        this.dropLookups();
      } else if (sent.kind === 'reply') {
        if (steppedDown) this.channel.dialect = this.dialect;
        if (this.sawOpening(call, sent, hasGrown)) return sent;
        this.dropLookups();
      } else if (this.history.length > 0) {
        // The server took the prompt before the history joined it.
        if (call.tools.length > 0) this.notes.add(HISTORY_REFUSED);
        this.retellLookups();
      } else {
        const plainer = plainerDialect(this.dialect, call.tools.length > 0, sent.message);
        if (!plainer && !hasGrown) return failure('error', `the model server refused the request (${sent.message})`);
        if (!plainer) this.dropLookups();
        this.dialect = plainer ?? this.channel.dialect;
        steppedDown = plainer !== undefined;
      }
    }
  }

  private sawOpening(call: Call, { inputTokens: tokens }: Reply, hasGrown: boolean): boolean {
    if (!tokens || !this.channel.protocol.cutsSilently) return true;
    if (!hasGrown) this.openingCount = { call, tokens };
    return !this.openingCount || !lostItsOpening(this.openingCount, { call, tokens });
  }

  /** A model that has called tools may also hand in its answer as the arguments of one. */
  private read({ text, lookups, cutOff, interruption }: Reply): Answer<Value> | undefined {
    const unfinished = cutOff || interruption !== undefined;
    const strayCalls = lookups.filter(({ name }) => !this.isTool(name));
    for (const parsed of [...jsonIn(text), ...strayCalls.map(({ input }) => ({ json: input, cutOff: false }))]) {
      const json = maskStrings(parsed.json, this.channel.masker);
      const value = this.request.read(json);
      if (value === undefined) continue;
      return {
        ok: true,
        value,
        json,
        cutOff: unfinished || parsed.cutOff,
        lookups: this.lookups,
        notes: [...this.notes],
      };
    }
    return undefined;
  }

  private async repair(unusable: Reply): Promise<Answer<Value> | Failure> {
    // With its tool calls in sight, a model that tried for one more would try again.
    const wantedTool = unusable.lookups.length > 0 || (unusable.invalid && this.history.length > 0);
    if (wantedTool || this.channel.protocol.historyNeedsTools) this.retellLookups();
    if (unusable.lookups.length === 0) {
      const echo = this.channel.masker.mask(unusable.text).slice(0, MAX_ECHO_LENGTH).trim() || '(nothing)';
      this.history.push({ role: 'assistant', content: [{ type: 'text', text: echo }] }, userMessage(REPAIR));
    }
    const reply = await this.ask(false);
    if ('ok' in reply) return reply;
    if (reply.interruption) return this.read(reply) ?? failure('error', reply.interruption);
    const problem = reply.cutOff ? 'was cut off before it said anything' : 'was not the JSON that was asked for';
    return this.read(reply) ?? failure('error', `the model's reply ${problem}, twice; try another llm_model`);
  }

  private async lookUp(reply: Reply): Promise<void> {
    const { masker } = this.channel;
    const results = reply.lookups.map(async ({ id, name, input }, index): Promise<LanguageModelV4ToolResultPart> => {
      const lookup = { name, input: maskStrings(input, masker) };
      let value = `At most ${MAX_LOOKUPS_PER_STEP} look-ups are answered at a time.`;
      if (index < MAX_LOOKUPS_PER_STEP) {
        value = await this.trace.lookup(lookup, () => runLookup(lookup, this.request.tools));
        this.lookups.push({ ...lookup, result: value });
      }
      return { type: 'tool-result', toolCallId: id, toolName: name, output: { type: 'text', value } };
    });
    this.history.push(reply.message, { role: 'tool', content: await Promise.all(results) });
  }
}

function maskStrings(json: unknown, masker: Masker): unknown {
  return JSON.parse(JSON.stringify(json ?? null), (_, value) =>
    typeof value === 'string' ? masker.mask(value) : value,
  );
}
