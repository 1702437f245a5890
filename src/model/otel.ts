import { type Attributes, ROOT_CONTEXT, type Span, SpanKind, SpanStatusCode, trace } from '@opentelemetry/api';
import { ProtobufTraceSerializer } from '@opentelemetry/otlp-transformer';
import { resourceFromAttributes } from '@opentelemetry/resources';
import { AlwaysOnSampler, BasicTracerProvider, type ReadableSpan } from '@opentelemetry/sdk-trace-base';
import { messageOf } from '../core/errors.js';
import type { Log } from '../core/log.js';
import type { Operator, Provider, TraceTarget } from '../core/operator.js';
import type { Masker } from '../core/snapshot.js';
import { VERSION } from '../core/version.js';
import type { Trace, Tracer } from './trace.js';

const EXPORT_TIMEOUT_MS = 3000;
const SPANS_PER_EXPORT = 50;

interface TracerOptions {
  tracing: Operator['tracing'];
  provider: Provider;
  name: string;
  masker: Masker;
  log: Log;
}

// The SDK's own exporter would add the headers in OTEL_EXPORTER_OTLP_HEADERS, one service's key, to every target.
async function exportTo({ url, headers }: TraceTarget, spans: ReadableSpan[]): Promise<void> {
  const signal = AbortSignal.timeout(EXPORT_TIMEOUT_MS);
  for (let start = 0; start < spans.length; start += SPANS_PER_EXPORT) {
    const response = await fetch(url, {
      method: 'POST',
      headers: { ...headers, 'content-type': 'application/x-protobuf' },
      body: ProtobufTraceSerializer.serializeRequest(spans.slice(start, start + SPANS_PER_EXPORT)),
      redirect: 'error',
      signal,
    });
    await response.body?.cancel();
    if (!response.ok) throw new Error(`HTTP ${response.status}`);
  }
}

/** One trace for the run, in OpenTelemetry's `gen_ai` terms. */
export function createTracer({ tracing, provider, name, masker, log }: TracerOptions): Tracer {
  const ended: ReadableSpan[] = [];
  const tracer = new BasicTracerProvider({
    resource: resourceFromAttributes({ 'service.name': 'sentinel', 'service.version': VERSION }),
    sampler: new AlwaysOnSampler(),
    spanProcessors: [
      { onStart() {}, onEnd: (span) => ended.push(span), forceFlush: async () => {}, shutdown: async () => {} },
    ],
  }).getTracer('sentinel', VERSION);
  const root = tracer.startSpan('sentinel review', {}, ROOT_CONTEXT);

  function start(parent: Span, operation: string, subject: string, attributes: Attributes): Span {
    const kind = operation === 'chat' ? SpanKind.CLIENT : SpanKind.INTERNAL;
    const options = { kind, attributes: { 'gen_ai.operation.name': operation, ...attributes } };
    return tracer.startSpan(`${operation} ${subject}`, options, trace.setSpan(ROOT_CONTEXT, parent));
  }

  /** An error's text may quote the prompt, so a span holds only its kind. */
  function end(span: Span, errorType?: string): void {
    if (errorType) span.setAttribute('error.type', errorType).setStatus({ code: SpanStatusCode.ERROR });
    span.end();
  }

  function addSource(span: Span, key: string, value: unknown): void {
    if (tracing.includeSource) span.setAttribute(key, masker.mask(JSON.stringify(value)));
  }

  function traceUnder(parent: Span): Trace {
    return {
      async call(call, send) {
        const span = start(parent, 'chat', name, { 'gen_ai.provider.name': provider, 'gen_ai.request.model': name });
        addSource(span, 'gen_ai.input.messages', [
          { role: 'system', content: call.instructions },
          { role: 'user', content: [call.shared, call.prompt].filter(Boolean).join('\n\n') },
          ...call.history,
        ]);
        const outcome = await send();
        if (outcome.kind === 'reply') {
          span.setAttributes({
            'gen_ai.usage.input_tokens': outcome.inputTokens,
            'gen_ai.usage.cache_read.input_tokens': outcome.cachedTokens,
            'gen_ai.usage.output_tokens': outcome.outputTokens,
          });
          addSource(span, 'gen_ai.output.messages', [{ role: 'assistant', content: outcome.text }]);
        }
        end(span, outcome.kind === 'reply' ? undefined : outcome.kind);
        return outcome;
      },
      async lookup(lookup, run) {
        const span = start(parent, 'execute_tool', lookup.name, { 'gen_ai.tool.name': lookup.name });
        addSource(span, 'gen_ai.tool.call.arguments', lookup.input);
        const result = await run();
        addSource(span, 'gen_ai.tool.call.result', result);
        end(span);
        return result;
      },
    };
  }

  return {
    async request(role, run) {
      const span = start(root, 'invoke_agent', role, { 'gen_ai.agent.name': role });
      const result = await run(traceUnder(span));
      end(span, result.ok ? undefined : result.problem);
      return result;
    },
    async close() {
      if (ended.length === 0) return;
      root.end();
      const exports = tracing.targets.map((target) =>
        exportTo(target, ended).catch((error) => log.warn(`A trace was not sent: ${messageOf(error)}`)),
      );
      await Promise.all(exports);
    },
  };
}
