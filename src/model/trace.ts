import type { ModelResult } from '../core/model.js';
import type { Call, Lookup, Outcome } from './call.js';

/** The spans of one request. */
export interface Trace {
  call(call: Call, send: () => Promise<Outcome>): Promise<Outcome>;
  lookup(lookup: Lookup, run: () => Promise<string>): Promise<string>;
}

export interface Tracer {
  request<Result extends ModelResult<unknown>>(role: string, run: (trace: Trace) => Promise<Result>): Promise<Result>;
  /** Sends the spans. A collector's failure is only a warning. */
  close(): Promise<void>;
}

export const NO_TRACE: Trace = { call: (_call, send) => send(), lookup: (_lookup, look) => look() };

export const NO_TRACER: Tracer = {
  request: (_, run) => run(NO_TRACE),
  close: async () => {},
};
