import { unescape as percentDecode } from 'node:querystring';
import type { TraceTarget } from '../core/operator.js';

function below(base: string, path: string): string {
  return `${base.replace(/\/+$/, '')}/${path}`;
}

/** OpenTelemetry's own form: `name=value` pairs, comma-separated and percent-encoded. */
function parseHeaders(list: string): Record<string, string> {
  const pairs = [...list.matchAll(/([^,=]+)=([^,]*)/g)];
  return Object.fromEntries(pairs.map(([, name = '', value = '']) => [name.trim(), percentDecode(value.trim())]));
}

/** Each service is on when its usual variables are set. */
export function traceTargets(env: Readonly<Record<string, string | undefined>>): TraceTarget[] {
  const targets: TraceTarget[] = [];
  if (env.LANGFUSE_PUBLIC_KEY && env.LANGFUSE_SECRET_KEY) {
    const credentials = Buffer.from(`${env.LANGFUSE_PUBLIC_KEY}:${env.LANGFUSE_SECRET_KEY}`).toString('base64');
    targets.push({
      url: below(
        env.LANGFUSE_BASE_URL ?? env.LANGFUSE_HOST ?? 'https://cloud.langfuse.com',
        'api/public/otel/v1/traces',
      ),
      headers: { authorization: `Basic ${credentials}`, 'x-langfuse-ingestion-version': '4' },
    });
  }
  if (env.LANGSMITH_API_KEY) {
    targets.push({
      url: below(env.LANGSMITH_ENDPOINT ?? 'https://api.smith.langchain.com', 'otel/v1/traces'),
      headers: { 'x-api-key': env.LANGSMITH_API_KEY, 'Langsmith-Project': env.LANGSMITH_PROJECT ?? 'sentinel' },
    });
  }
  const url =
    env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT ??
    (env.OTEL_EXPORTER_OTLP_ENDPOINT && below(env.OTEL_EXPORTER_OTLP_ENDPOINT, 'v1/traces'));
  if (url)
    targets.push({
      url,
      headers: parseHeaders(env.OTEL_EXPORTER_OTLP_TRACES_HEADERS ?? env.OTEL_EXPORTER_OTLP_HEADERS ?? ''),
    });
  return targets;
}
