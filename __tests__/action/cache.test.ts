import { cpSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import path from 'node:path';
import { describe, it } from 'vitest';
import { DIST } from '../support/bundle.js';
import { startCacheService } from '../support/github/cache-service.js';
import { checkOut, pullRequestEvent, runAction } from '../support/github/runner.js';
import { startGitHub } from '../support/github/server.js';
import { modelFinding, startModelServer } from '../support/model-server.js';
import { tempFolder } from '../support/repo.js';

const FAULT = { findings: [modelFinding({ path: 'app.py', existingCode: 'count / 0' })] };

/** `run` is one job on a fresh runner. It resolves to the job's result, and the number of model calls that it made. */
async function scene(variables = {}) {
  const [hub, model] = [await startGitHub(), await startModelServer()];
  hub.push({ 'app.py': 'def half(count):\n    return count / 0\n' });
  const event = pullRequestEvent(hub, 'pull_request_target');
  const workspace = checkOut(hub, hub.pull.head.sha, { full: true });
  const RUNNER_TEMP = tempFolder();
  async function run({ number = 7, inputs = {}, env = {} } = {}) {
    rmSync(RUNNER_TEMP, { recursive: true });
    mkdirSync(RUNNER_TEMP);
    const before = model.calls.length;
    const result = await runAction(hub, {
      event: { ...event, payload: { pull_request: { ...hub.pull, number } } },
      workspace,
      // The cache's SDK loads on demand, and runs tar in the working folder.
      dist: variables.ACTIONS_RUNTIME_TOKEN && DIST,
      inputs: { github_token: '', ...inputs },
      env: { ...model.env(), RUNNER_TEMP, ...variables, ...env },
    });
    return { ...result, calls: model.calls.length - before };
  }
  return { model, workspace, run };
}

describe.concurrent("the model's replies", () => {
  it.for(['v1', 'v2'])(
    "reach this pull request's next run, and no other's, by service %s",
    async (protocol, { expect }) => {
      const service = await startCacheService();
      const { model, run } = await scene(service.env(protocol));
      const [first, second] = [await run(), await run()];
      expect([first.calls > 0, second.calls, second.outputs.verdict]).toEqual([true, 0, 'MERGE']);
      expect([first.messages, second.messages, service.entries.length]).toEqual([[], [], 1]);

      model.script.bug = FAULT;
      expect((await run({ number: 8 })).outputs.verdict).toBe('REQUEST_CHANGES');
    },
  );

  it('are asked for again when the service refuses, or cache is off', async ({ expect }) => {
    const service = await startCacheService();
    const { run } = await scene(service.env('v2'));
    await run({ inputs: { cache: false } });
    expect(service.entries).toEqual([]);
    service.isRefusing = true;
    const refused = await run();
    expect([refused.code, refused.outputs.status, refused.calls > 0]).toEqual([0, 'complete', true]);
  });

  it("stay on a runner's own disk, but never come from the checkout or another pull request", async ({ expect }) => {
    const XDG_CACHE_HOME = tempFolder();
    const { model, workspace, run } = await scene({ XDG_CACHE_HOME });
    await run();
    model.script.bug = FAULT;
    expect([(await run()).calls, readdirSync(XDG_CACHE_HOME)]).toEqual([0, ['sentinel']]);

    const inCheckout = path.join(workspace, '.cache');
    cpSync(XDG_CACHE_HOME, inCheckout, { recursive: true });
    expect((await run({ env: { XDG_CACHE_HOME: inCheckout } })).outputs.verdict).toBe('REQUEST_CHANGES');
    expect((await run({ number: 8 })).outputs.verdict).toBe('REQUEST_CHANGES');
  });
});
