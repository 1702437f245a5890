import type { LanguageModelV4, LanguageModelV4CallOptions, SharedV4ProviderOptions } from '@ai-sdk/provider';
import type { Endpoint } from '../../core/operator.js';
import type { Dialect, RateLimit, ResponseHeaders } from '../call.js';

/** The operator's variables, with blank ones absent. */
export interface Variables {
  text(name: string): string | undefined;
  /** Throws unless the value is an HTTP address. */
  address(name: string): string | undefined;
}

/** A server's address, taken apart. */
export interface Address {
  /** Without the route or the query. */
  base: string;
  /** Set if the user pasted the address of a route. */
  route: 'chat' | 'responses' | undefined;
  query: URLSearchParams;
}

export interface Connection {
  endpoint: Endpoint;
  address: Address;
  model: string;
  /** What every SDK takes. Nothing is left out, since an SDK would then look in the environment. */
  settings: { baseURL: string; apiKey: string; fetch: typeof globalThis.fetch };
}

export interface Turn {
  model: string;
  dialect: Dialect;
  hasTools: boolean;
  effort: 'low' | 'medium';
  /** The last try spent its whole allowance on thinking. */
  outOfRoom: boolean;
  outputTokens: number;
}

export type Tuning = Pick<
  LanguageModelV4CallOptions,
  'temperature' | 'reasoning' | 'providerOptions' | 'maxOutputTokens'
>;

/** How to talk to one kind of server. */
export interface Protocol {
  /** Imports the SDK, which nothing else may do. */
  load(connection: Connection): Promise<LanguageModelV4>;
  tune(turn: Turn): Tuning;
  /** Whether the model is known to think before it answers. Others are found out from their replies. */
  thinks(model: string): boolean;
  /** The options that mark the end of a prefix for the prompt cache, where that takes a mark. */
  cacheMark?(model: string): SharedV4ProviderOptions | undefined;
  /** In place of the `x-ratelimit-*` headers. */
  rateLimit?(headers: ResponseHeaders): RateLimit | undefined;
  /** The server may drop what does not fit its window, and say nothing. */
  cutsSilently?: true;
  /** A schema binds the reply from its first token, so that no tool can be called beside one. */
  schemaBlocksTools?: true;
  /** Earlier tool calls count only in a request that still offers the tools. */
  historyNeedsTools?: true;
}

export interface ProviderSpec {
  /** For the wizard's list. */
  label: string;
  /** The variables that hold its key. The first that is set counts. */
  keyVariables: string[];
  /** The variables that select it when no provider is named. */
  selectors: string[];
  /** Where a user gets a key. A provider with no such page may work without one. */
  keyPage?: string;
  baseUrl?: string;
  /** What to set if it has no address. */
  addressVariable?: string;
  /** What its other variables add to the endpoint. */
  locate?(variables: Variables): Omit<Endpoint, 'provider'>;
  /** Completes an address that users write short. */
  completeAddress?(address: Address): string;
  defaultModel?: string;
  window(model: string): number;
  /** The tokens a minute of its smallest plan, if those are fewer than the window. The account's own are asked for. */
  smallestQuota?: number;
  /** A local server queues what it cannot run at once, and time in its queue counts against a call's deadline. */
  concurrency: number;
  servesEmbeddings: boolean;
  protocol(address: Address): Protocol;
}
