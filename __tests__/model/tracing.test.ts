import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { readOperator } from '../../src/config/operator.js';
import { SILENT } from '../../src/core/log.js';
import { answer } from '../support/model-server.js';
import { inTurn, modelOn, serve, withTool } from './setup.js';

const SECRET = ['hunter', 'two', '93817'].join('-');

/** The length-delimited fields of a protobuf message that have one number. */
function fieldsOf(bytes, number) {
  const found = [];
  let at = 0;
  const varint = () => {
    let value = 0;
    for (let shift = 1, more = true; more; shift *= 128) {
      value += (bytes[at] & 127) * shift;
      more = bytes[at++] > 127;
    }
    return value;
  };
  while (at < bytes.length) {
    const tag = varint();
    const length = { 0: () => varint() * 0, 1: () => 8, 2: varint, 5: () => 4 }[tag & 7]();
    if (tag === number * 8 + 2) found.push(bytes.subarray(at, at + length));
    at += length;
  }
  return found;
}

/** Each span of an OTLP export as `parent > name`. */
function spansOf(body) {
  const spans = [1, 2, 2].reduce((parts, number) => parts.flatMap((part) => fieldsOf(part, number)), [body]);
  const names = new Map(spans.map((span) => [fieldsOf(span, 2)[0].toString('hex'), String(fieldsOf(span, 5)[0])]));
  return spans.map((span) => `${names.get(fieldsOf(span, 4)[0]?.toString('hex')) ?? ''} > ${fieldsOf(span, 5)[0]}`);
}

async function traced(envFor, status = 200) {
  const [received, warnings] = [[], []];
  const collector = createServer(async (request, response) => {
    received.push({ url: request.url, headers: request.headers, body: await buffer(request) });
    response.writeHead(status).end();
  });
  await once(collector.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => collector.close().closeAllConnections());
  const { tracing } = readOperator(envFor(`http://127.0.0.1:${collector.address().port}`));
  const server = await serve({
    bug: inTurn(answer.toolCall('read', { path: 'private.py' }), { findings: ['private claim'] }),
  });
  const log = { ...SILENT, warn: (message) => warnings.push(message) };
  const model = await modelOn(server, { operator: { tracing }, secrets: [SECRET], log });
  const result = await model.generate(withTool(async () => 'private file', { prompt: `private code ${SECRET}` }));
  await model.close();
  return { received, warnings, result };
}

it('sends one trace of requests, calls and look-ups, without source', async () => {
  const { received } = await traced((url) => ({ OTEL_EXPORTER_OTLP_ENDPOINT: url }));
  const [{ url, headers, body }] = received;
  expect([url, headers['content-type']]).toEqual(['/v1/traces', 'application/x-protobuf']);
  expect(spansOf(body)).toEqual([
    'invoke_agent bug > chat default',
    'invoke_agent bug > execute_tool read',
    'invoke_agent bug > chat default',
    'sentinel review > invoke_agent bug',
    ' > sentinel review',
  ]);
  expect(String(body)).toContain('gen_ai.usage.input_tokens');
  expect(String(body)).not.toContain('private');
});

it('adds the masked source when asked to', async () => {
  const { received } = await traced((url) => ({ OTEL_EXPORTER_OTLP_ENDPOINT: url, SENTINEL_TRACE_SOURCE: '1' }));
  for (const text of ['private code [REDACTED]', 'private file', 'private claim']) {
    expect(String(received[0].body)).toContain(text);
  }
  expect(String(received[0].body)).not.toContain(SECRET);
});

it('gives each service its own key and no other', async () => {
  const { received } = await traced((url) => ({
    LANGFUSE_BASE_URL: url,
    LANGFUSE_PUBLIC_KEY: 'public',
    LANGFUSE_SECRET_KEY: 'secret',
    LANGSMITH_ENDPOINT: url,
    LANGSMITH_API_KEY: 'smith',
  }));
  expect(
    Object.fromEntries(received.map(({ url, headers }) => [url, [headers.authorization, headers['x-api-key']]])),
  ).toEqual({
    '/api/public/otel/v1/traces': [`Basic ${btoa('public:secret')}`, undefined],
    '/otel/v1/traces': [undefined, 'smith'],
  });
});

it('only warns when the collector fails', async () => {
  const { result, warnings } = await traced((url) => ({ OTEL_EXPORTER_OTLP_ENDPOINT: url }), 503);
  expect(result.ok).toBe(true);
  expect(warnings).toEqual(['A trace was not sent: HTTP 503']);
});
