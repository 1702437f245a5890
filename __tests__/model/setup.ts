import { onTestFinished } from 'vitest';
import { z } from 'zod';
import { readOperator } from '../../src/config/operator.js';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { SILENT } from '../../src/core/log.js';
import { createModel } from '../../src/model/create.js';
import { maskedModel } from '../../src/review/masking.js';
import { createMasker } from '../../src/rules/secrets/masker.js';
import { startModelServer } from '../support/model-server.js';

/** A server that closes with the test. */
export async function serve(script = {}) {
  const server = await startModelServer(script);
  onTestFinished(() => server.close());
  return server;
}

export async function modelOn(
  server,
  { provider = 'compatible', config = {}, operator = {}, secrets = [], ...rest } = {},
) {
  const masker = createMasker([server?.apiKey ?? '', ...secrets]);
  const model = await createModel({
    endpoint: server?.endpoint(provider),
    config: { ...DEFAULT_CONFIG, ...config },
    operator: { ...readOperator({}), cacheDir: null, ...operator },
    masker,
    log: SILENT,
    signal: new AbortController().signal,
    ...rest,
  });
  return maskedModel(model, masker);
}

/** A reviewer's request, cut down to what the model layer cares about. */
export function request(fields = {}) {
  return {
    role: 'bug',
    instructions: 'You are the bug reviewer.',
    prompt: 'Some code.',
    schema: z.object({ findings: z.array(z.object({ claim: z.string(), fix: z.string().nullable() })) }),
    read: (reply) => (Array.isArray(reply?.findings) ? reply.findings : undefined),
    maxOutputTokens: 6000,
    ...fields,
  };
}

export function withTool(run, fields = {}) {
  const read = { description: 'Read a file', input: z.object({ path: z.string() }), run };
  return request({ tools: { read }, maxSteps: 4, ...fields });
}

/** Text that the server counts as about this many tokens. */
export function promptOf(tokens, seed = '') {
  return seed + 'x=a+b;c-'.repeat(tokens / 2);
}

/** A script entry that gives each answer in turn, and then the server's default. */
export function inTurn(...answers) {
  return () => answers.shift();
}
