import { describe, it } from 'vitest';
import { runAction } from '../support/github/runner.js';
import { startGitHub } from '../support/github/server.js';
import { answer, startModelServer } from '../support/model-server.js';

const OFFLINE = { comment: false, upload_sarif: false };

async function runWith(inputs) {
  const hub = await startGitHub();
  hub.push({ 'half.py': 'def half(count):\n    return count / 2\n' });
  return runAction(hub, { inputs: { ...OFFLINE, ...inputs } });
}

describe.concurrent("the model's inputs", () => {
  it.for(['anthropic', 'google'])('select %s by its key, and set the window', async (provider, { expect }) => {
    const model = await startModelServer();
    const inputs = { [`${provider}_api_key`]: model.apiKey, llm_base_url: model.url(provider) };
    const run = await runWith({ ...inputs, llm_context_tokens: ' 16000 ' });
    expect([run.code, run.outputs.verdict]).toEqual([0, 'MERGE']);
    expect(model.calls[0]).toMatchObject({ api: provider, maxOutputTokens: 4000 });
  });

  it("leave the check green when a fork's blank key draws a 401", async ({ expect }) => {
    const model = await startModelServer({ all: answer.error(401, 'No auth credentials found') });
    const run = await runWith({ llm_base_url: model.url(), llm_api_key: '' });
    expect([run.code, run.outputs.status, run.outputs.verdict]).toEqual([0, 'complete', 'COMMENT']);
    expect(run.summary).toContain('asks for a key');
  });

  it("name a day's spent quota in the error", async ({ expect }) => {
    const model = await startModelServer({ limits: { tokensPerDay: 500 } });
    const run = await runWith({ llm_base_url: model.url() });
    expect(run.log).toMatch(/^::error .*tokens per day/m);
  });
});
