import { describe, it } from 'vitest';
import {
  CALCULATE,
  comments,
  IMPORTS,
  PING,
  placesOf,
  reviewAndPublish,
  SAFE_PING,
  SHELL_CALL,
  shown,
  statesOf,
} from '../support/github/scenes.js';
import { ACTIONS_BOT, startGitHub } from '../support/github/server.js';
import { answer, modelFinding, startModelServer } from '../support/model-server.js';

const AVERAGE = 'def average(prices):\n    total = sum(prices)\n    return total / len(prices)\n';
const QUOTE = 'return total / len(prices)';

async function openedWith(text, options = {}) {
  const hub = await startGitHub();
  hub.push({ 'app.py': text });
  await reviewAndPublish(hub, options);
  return hub;
}

async function modelThatSays(fields = {}) {
  const model = await startModelServer();
  const say = (more) => {
    model.script.bug = { findings: more ? [modelFinding({ path: 'app.py', existingCode: QUOTE, ...more })] : [] };
  };
  say(fields);
  return Object.assign(model, { say });
}

describe.concurrent('one thread for one fault', () => {
  it('keeps it when lines shift and the model rewords, requotes and picks a sibling rule', async ({ expect }) => {
    const model = await modelThatSays({ claim: 'Divides by zero.' });
    const hub = await openedWith(AVERAGE, { model });
    hub.push({ 'app.py': comments(5) + AVERAGE });
    model.say({ claim: 'An empty list crashes.', existingCode: `total = sum(prices)\n${QUOTE}`, ruleId: 'off-by-one' });
    await reviewAndPublish(hub, { model });
    hub.push({ 'app.py': comments(9) + AVERAGE });
    model.say({ claim: 'The length may be zero.' });
    await reviewAndPublish(hub, { model });

    expect(placesOf(hub)).toEqual(['app.py:12']);
    expect([hub.comments.length, statesOf(hub)]).toEqual([1, ['CHANGES_REQUESTED']]);
    expect(shown(hub.comments[0].body)).toContain('The length may be zero.');
    expect(shown(hub.comments[0].body)).not.toContain('Fixed');
  });

  it.for(['above', 'below'])(
    'takes a second identical line %s the first for a new fault',
    async (where, { expect }) => {
      const [start, first] = [`${IMPORTS}\n\ndef ping():\n`, `    print("before")\n${SHELL_CALL}    print("after")\n`];
      const hub = await openedWith(start + first);
      hub.push({ 'app.py': start + (where === 'above' ? SHELL_CALL + first : first + SHELL_CALL) });
      await reviewAndPublish(hub);
      await reviewAndPublish(hub);
      expect(placesOf(hub)).toEqual(where === 'above' ? ['app.py:8', 'app.py:6'] : ['app.py:7', 'app.py:9']);
    },
  );

  it('resolves the right one of two identical lines', async ({ expect }) => {
    const [start, middle] = [`${IMPORTS}\n\ndef ping():\n`, '    print("again")\n'];
    const hub = await openedWith(start + SHELL_CALL + middle + SHELL_CALL);
    hub.push({ 'app.py': start + middle + SHELL_CALL });
    await reviewAndPublish(hub);
    expect(hub.threads.map(({ resolvedBy }) => resolvedBy)).toEqual([ACTIONS_BOT, null]);
  });

  it('follows a renamed file, a renamed function and an edit that mends nothing', async ({ expect }) => {
    const hub = await openedWith(IMPORTS + PING);
    const renamed = IMPORTS + PING.replace('def ping', 'def reach');
    for (const files of [
      { 'app.py': null, 'net/tools.py': IMPORTS + PING },
      { 'net/tools.py': renamed },
      { 'net/tools.py': renamed.replace('-c 1', '-c 3') },
    ]) {
      hub.push(files);
      await reviewAndPublish(hub);
      expect(hub.threads.map(({ resolvedBy }) => resolvedBy)).toEqual([null]);
    }
    expect(statesOf(hub)).toEqual(['CHANGES_REQUESTED']);
  });

  it('takes a mended fault for fixed beside a file too large to read, but not inside one', async ({ expect }) => {
    const giant = 'count = 1\n'.repeat(300_000);
    const hub = await openedWith(IMPORTS + PING);
    hub.push({ 'app.py': IMPORTS + SAFE_PING + giant });
    await reviewAndPublish(hub);
    expect([hub.threads[0].resolvedBy, statesOf(hub)]).toEqual([null, ['CHANGES_REQUESTED']]);

    hub.push({ 'app.py': IMPORTS + SAFE_PING, 'table.py': giant });
    expect((await reviewAndPublish(hub)).record.status).toBe('partial');
    expect([hub.threads[0].resolvedBy, statesOf(hub)]).toEqual([ACTIONS_BOT, ['DISMISSED']]);
  });

  it.for([ACTIONS_BOT, 'maintainer'])('reports a fault that comes back, posting as %s', async (login, { expect }) => {
    const hub = await startGitHub();
    const token = hub.issueToken(login);
    for (const text of [PING, SAFE_PING, PING, comments(1) + PING]) {
      hub.push({ 'app.py': IMPORTS + text });
      await reviewAndPublish(hub, { token });
    }
    expect(hub.threads.map(({ resolvedBy }) => resolvedBy)).toEqual([login, null]);
    expect(statesOf(hub)).toEqual(['DISMISSED', 'CHANGES_REQUESTED']);
  });
});

describe.concurrent("a model's finding that is not repeated", () => {
  it('is not fixed while its code is the same, and earns no approval', async ({ expect }) => {
    const model = await modelThatSays();
    const hub = await openedWith(AVERAGE, { model });
    hub.actionsMayApprove = true;
    model.say(undefined);
    hub.push({ 'app.py': null, 'prices.py': comments(3) + AVERAGE });
    await reviewAndPublish(hub, { model, approve: true });
    expect([hub.threads[0].resolvedBy, statesOf(hub)]).toEqual([null, ['CHANGES_REQUESTED']]);
    expect(shown(hub.comments[0].body)).toMatch(/Still open from earlier\s+- `logic-error` in `prices.py`/);

    hub.threads[0].resolvedBy = 'maintainer';
    await reviewAndPublish(hub, { model, approve: true });
    expect(statesOf(hub)).toEqual(['DISMISSED', 'APPROVED']);
  });

  it('stops blocking once its function has changed, and is fixed once its lines have', async ({ expect }) => {
    const model = await modelThatSays();
    const hub = await openedWith(AVERAGE, { model });
    model.say(undefined);
    hub.push({ 'app.py': AVERAGE.replace('    total =', '    if not prices:\n        return 0\n    total =') });
    await reviewAndPublish(hub, { model });
    expect([hub.threads[0].resolvedBy, statesOf(hub)]).toEqual([null, ['DISMISSED']]);

    hub.push({ 'app.py': AVERAGE.replace('len(prices)', 'max(len(prices), 1)') });
    await reviewAndPublish(hub, { model });
    expect(hub.threads[0].resolvedBy).toBe(ACTIONS_BOT);
  });

  it('stops blocking, outside any function, once the lines beside it have changed', async ({ expect }) => {
    const model = await modelThatSays({ existingCode: 'print(10 / count)' });
    const script = 'count = int(input())\nprint(10 / count)\n';
    const hub = await openedWith(script, { model });
    model.say(undefined);
    hub.push({ 'app.py': comments(2) + script });
    await reviewAndPublish(hub, { model });
    expect(statesOf(hub)).toEqual(['CHANGES_REQUESTED']);

    hub.push({ 'app.py': script.replace('\n', '\nif count == 0:\n    exit(1)\n') });
    await reviewAndPublish(hub, { model });
    expect(statesOf(hub)).toEqual(['DISMISSED']);
  });

  it.for(['failed', 'had no key'])('is not fixed by a run in which the model %s', async (mishap, { expect }) => {
    const model = await modelThatSays();
    const hub = await openedWith(AVERAGE, { model });
    model.script.all = answer.error(401, 'Invalid API Key');
    hub.push({ 'app.py': AVERAGE.replace('len(prices)', '(len(prices))') });
    await reviewAndPublish(
      hub,
      mishap === 'failed' ? { model } : { model: { env: () => ({ SENTINEL_LLM_PROVIDER: 'groq' }) } },
    );
    expect([hub.threads[0].resolvedBy, statesOf(hub)]).toEqual([null, ['CHANGES_REQUESTED']]);
    expect(shown(hub.comments[0].body)).toContain('this run could not check it');
  });
});

describe.concurrent('a resolved thread', () => {
  it('dismisses its finding when a maintainer resolved it, until the code changes', async ({ expect }) => {
    const hub = await openedWith(IMPORTS + PING);
    hub.threads[0].resolvedBy = 'maintainer';
    hub.push({ 'app.py': comments(4) + IMPORTS + PING });
    const { record } = await reviewAndPublish(hub);
    expect(record.dropped).toMatchObject([{ gate: 'dismiss', reason: 'maintainer resolved its thread' }]);
    expect([record.verdict, hub.threads.length, statesOf(hub)]).toEqual(['MERGE', 1, ['DISMISSED']]);

    hub.push({ 'app.py': IMPORTS + PING.replace('ping -c 1', 'rm -r') });
    expect((await reviewAndPublish(hub)).record.verdict).toBe('REQUEST_CHANGES');
    expect(hub.threads).toHaveLength(2);
    expect(shown(hub.comments[0].body)).not.toContain('Fixed');
  });

  it('dismisses nothing when it was resolved along with the fix', async ({ expect }) => {
    const hub = await openedWith(IMPORTS + PING);
    hub.push({ 'app.py': IMPORTS + SAFE_PING });
    hub.threads[0].resolvedBy = 'maintainer';
    await reviewAndPublish(hub);
    expect(shown(hub.comments[0].body)).toContain('Fixed since the last push');

    hub.push({ 'app.py': IMPORTS + PING });
    await reviewAndPublish(hub);
    expect([hub.threads.length, statesOf(hub)]).toEqual([2, ['DISMISSED', 'CHANGES_REQUESTED']]);
  });

  it('does not cover a second copy of the line, though that takes over its id', async ({ expect }) => {
    const hub = await openedWith(IMPORTS + PING);
    hub.threads[0].resolvedBy = 'maintainer';
    hub.push({ 'app.py': IMPORTS + PING.replace(SHELL_CALL, `${SHELL_CALL}    print("again")\n${SHELL_CALL}`) });
    expect((await reviewAndPublish(hub)).record.findings).toHaveLength(1);
  });

  it.for(['answers', 'is refused'])(
    'dismisses nothing when the author resolved it, and the permission call %s',
    async (outcome, { expect }) => {
      const hub = await openedWith(IMPORTS + PING + CALCULATE);
      if (outcome === 'is refused') hub.fail('repos/get-collaborator-permission-level', { status: 403 });
      hub.threads[0].resolvedBy = 'contributor';
      hub.threads[1].resolvedBy = 'maintainer';
      const { record } = await reviewAndPublish(hub);
      expect(record.findings.map(({ startLine }) => startLine)).toEqual([hub.threads[0].comment.line]);
      expect([hub.threads.length, statesOf(hub)]).toEqual([2, ['CHANGES_REQUESTED']]);
      expect(shown(hub.comments[0].body)).toMatch(/Resolved, but not dismissed\s+.*by `contributor`/);
    },
  );

  it('stays dismissed while GraphQL is refused', async ({ expect }) => {
    const hub = await openedWith(IMPORTS + PING);
    hub.threads[0].resolvedBy = 'maintainer';
    await reviewAndPublish(hub);
    hub.fail('graphql/reviewThreads', { status: 403 });
    const { record, problems } = await reviewAndPublish(hub);
    expect([record.verdict, problems]).toEqual(['MERGE', [expect.stringContaining('which threads are resolved')]]);
  });
});

describe.concurrent('whose markers count', () => {
  it.for([ACTIONS_BOT, 'review-app[bot]', 'maintainer'])('only those of %s, on any page', async (login, { expect }) => {
    const original = await openedWith(IMPORTS + PING);
    const hub = await startGitHub();
    hub.push({ 'app.py': IMPORTS + PING });
    const strangers = [
      { login: 'contributor', type: 'User' },
      { login: 'other-app[bot]', type: 'Bot' },
      { login: 'github-actions', type: 'User' },
    ];
    for (let index = 0; index < 102; index++) {
      const user = strangers[index % strangers.length];
      hub.addComment(user, original.comments[0].body);
      hub.addThread({ ...original.threads[0].comment, line: null, user });
      hub.threads.at(-1).resolvedBy = 'maintainer';
      hub.reviews.push({ ...original.reviews[0], id: hub.nextId(), user });
    }
    const token = hub.issueToken(login);
    await reviewAndPublish(hub, { token });
    hub.push({ 'app.py': IMPORTS + SAFE_PING });
    await reviewAndPublish(hub, { token });

    expect([hub.comments.length, hub.threads.length, hub.reviews.length]).toEqual([103, 103, 103]);
    expect(hub.comments.filter(({ body }) => body !== original.comments[0].body)).toEqual([hub.comments[102]]);
    expect(hub.threads[102].resolvedBy).toBe(login);
    expect(hub.reviews.filter(({ state }) => state === 'DISMISSED')).toEqual([hub.reviews[102]]);
  });

  it('edits a summary whose marker is damaged', async ({ expect }) => {
    const hub = await openedWith(IMPORTS + PING);
    hub.comments[0].body = hub.comments[0].body.replace(/ v1 ..../, ' v1 ');
    await reviewAndPublish(hub);
    expect([hub.comments.length, hub.threads.length]).toEqual([1, 1]);
    expect(hub.writes.at(-1).operation).toBe('issues/update-comment');
  });
});
