import type { JSONSchema7, ModelMessage } from 'ai';
import type { ModelRequest, ModelResult } from '../core/model.js';

/** The features that a server is taken to have, until it refuses one. */
export interface Dialect {
  format: 'schema' | 'json' | 'text';
  tools: boolean;
  /** Temperature and reasoning effort. */
  tuning: boolean;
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
  messages: ModelMessage[];
  schema: JSONSchema7;
  tools: ToolSpec[];
  dialect: Dialect;
  maxOutputTokens: number;
}

export interface Lookup {
  name: string;
  input: unknown;
}

export type ResponseHeaders = Record<string, string | undefined>;

export interface Reply {
  kind: 'reply';
  text: string;
  lookups: (Lookup & { id: string })[];
  /** The reply as it joins the conversation. */
  messages: ModelMessage[];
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

/** The dialect to try after a refusal, going by what its message names. Undefined when nothing is left to give up. */
export function plainerDialect({ dialect, tools }: Call, message: string): Dialect | undefined {
  if (dialect.tuning && /temperature|reasoning|thinking/i.test(message)) return { ...dialect, tuning: false };
  const namesFormat = /response.?format|text\.format|schema|json|structured|grammar/i.test(message);
  if (tools.length > 0 && (!namesFormat || /tool|function/i.test(message))) return { ...dialect, tools: false };
  if (dialect.format === 'text') return undefined;
  return { ...dialect, format: dialect.format === 'schema' && namesFormat ? 'json' : 'text' };
}
