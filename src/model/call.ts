import type { JSONSchema7, LanguageModelV4Message } from '@ai-sdk/provider';
import type { ModelRequest, ModelResult } from '../core/model.js';

export type Message = LanguageModelV4Message;

/** The features that a server is taken to have, until it refuses one. */
export interface Dialect {
  format: 'schema' | 'json' | 'text';
  tools: boolean;
  /** Temperature, reasoning effort and cache marks. */
  tuning: boolean;
  /** What Chat Completions calls the output allowance. */
  limitField: 'max_tokens' | 'max_completion_tokens';
}

export interface ToolSpec {
  name: string;
  description: string;
  schema: JSONSchema7;
}

/** One request to the server. Its text is already masked. */
export interface Call {
  role: ModelRequest<unknown>['role'];
  instructions: string;
  shared?: string;
  prompt: string;
  /** What has been said since the prompt. */
  history: Message[];
  schema: JSONSchema7;
  tools: ToolSpec[];
  dialect: Dialect;
  maxOutputTokens: number;
  /** The last try spent its whole allowance on thinking, so this one gets all the room that there is. */
  outOfRoom?: boolean;
}

export interface Lookup {
  name: string;
  input: unknown;
}

export type ResponseHeaders = Record<string, string | undefined>;

/** A quota of tokens a minute, as a response reports it. */
export interface RateLimit {
  /** What it counts. */
  part: 'input' | 'total';
  limit: number;
  remaining: number;
  untilFullMs: number | undefined;
}

export interface Reply {
  kind: 'reply';
  text: string;
  lookups: (Lookup & { id: string })[];
  /** The reply as it joins the conversation, with its reasoning and signatures. */
  message: Message;
  /** Whether the model reasoned first. */
  thought?: boolean;
  /** The server sent it as an error, for breaking the request's rules. */
  invalid?: boolean;
  /** It ran out of tokens. */
  cutOff: boolean;
  /** Why else the server ended it before the model did. */
  interruption?: string;
  inputTokens?: number;
  cachedTokens?: number;
  outputTokens?: number;
  headers?: ResponseHeaders;
}

export interface Oversize {
  kind: 'oversize';
  message: string;
  /** What the limit counts. */
  part: 'input' | 'output' | 'total';
  limit?: number;
  /** The request's size, as the server counts it. */
  requested?: number;
  headers?: ResponseHeaders;
}

export interface Refusal {
  /** `rejected` is about this request alone. `unsupported` may go away in a plainer dialect. */
  kind: 'key' | 'no_model' | 'quota' | 'throttled' | 'unreachable' | 'server' | 'unsupported' | 'rejected';
  message: string;
  retryAfterMs?: number;
  /** The tokens a minute that the message names. */
  limit?: number;
  headers?: ResponseHeaders;
}

export type Outcome = Reply | Oversize | Refusal;

export type Failure = Extract<ModelResult<never>, { ok: false }>;

export function failure(problem: Failure['problem'], message: string): Failure {
  return { ok: false, problem, message };
}

export function instructionsOf({ instructions, schema, dialect }: Call): string {
  if (dialect.format === 'schema') return instructions;
  return `${instructions}\n\nAnswer with one JSON object of this schema, and nothing else:\n${JSON.stringify(schema)}`;
}

export function userMessage(text: string): Message {
  return { role: 'user', content: [{ type: 'text', text }] };
}

/** The dialect to try after a refusal, going by what its message names. Undefined when nothing is left to give up. */
export function plainerDialect(dialect: Dialect, hasTools: boolean, message: string): Dialect | undefined {
  if (dialect.limitField === 'max_tokens' && message.includes('max_completion_tokens')) {
    return { ...dialect, limitField: 'max_completion_tokens' };
  }
  if (dialect.tuning && /temperature|reasoning|thinking|effort|encrypted|cach(e|ing)/i.test(message)) {
    return { ...dialect, tuning: false };
  }
  const namesFormat = /response.?format|text\.format|output_config|schema|json|structured|grammar/i.test(message);
  // Where only the two together are refused, the look-ups are worth more than the schema.
  if (namesFormat && dialect.format === 'schema') return { ...dialect, format: 'json' };
  if (hasTools && (!namesFormat || /tool|function/i.test(message))) return { ...dialect, tools: false };
  return dialect.format === 'text' ? undefined : { ...dialect, format: 'text' };
}
