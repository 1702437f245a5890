import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { expect, it, onTestFinished } from 'vitest';
import { PROVIDERS } from '../../src/core/operator.js';
import { sentinel } from '../support/bundle.js';
import { answer } from '../support/model-server.js';
import { branchOf, CART, cartFinding, found, inTurn, serve } from './setup.js';

const cart = branchOf(CART.before, CART.after);
const reviewWith = (env) => sentinel(['review', '--diff', 'main', '--format', 'json'], { cwd: cart.root, env });

it.each(PROVIDERS)('the bundled SDK for %s looks up, reviews and verifies', async (provider) => {
  const server = await serve({ bug: inTurn(answer.toolCall('definition', { name: 'rate' }), found(cartFinding())) });
  const { code, stdout, stderr } = await reviewWith(server.env(provider));
  expect(code, stderr).toBe(1);
  expect(JSON.parse(stdout)).toMatchObject({ status: 'complete', findings: [{ verification: 'verified' }] });
  expect(server.calls.filter((call) => call.status !== 200)).toEqual([]);
});

it('exits with 3 when the key is refused, and does not print the key', async () => {
  const server = await serve({ all: ({ headers }) => answer.error(401, `Invalid key: ${headers.authorization}`) });
  const { code, stdout, stderr } = await reviewWith(server.env());
  expect(code).toBe(3);
  expect(stdout).toContain('SENTINEL_LLM_API_KEY');
  expect(stdout + stderr).not.toContain(server.apiKey);
});

it('sends a trace without source before it exits', async () => {
  const bodies = [];
  const collector = createServer(async (request, response) => {
    bodies.push(await buffer(request));
    response.end();
  });
  await once(collector.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => collector.close().closeAllConnections());
  const server = await serve({ bug: found(cartFinding()) });
  await reviewWith({ ...server.env(), OTEL_EXPORTER_OTLP_ENDPOINT: `http://127.0.0.1:${collector.address().port}` });
  const exported = Buffer.concat(bodies).toString();
  for (const role of ['bug', 'security', 'docs', 'verifier']) expect(exported).toContain(`invoke_agent ${role}`);
  expect(exported).not.toMatch(/cart|items/);
});
