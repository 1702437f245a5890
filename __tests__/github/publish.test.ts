import { describe, it } from 'vitest';
import {
  CALCULATE,
  comments,
  IMPORTS,
  PING,
  placesOf,
  reviewAndPublish,
  SAFE_PING,
  shown,
  statesOf,
} from '../support/github/scenes.js';
import { startGitHub } from '../support/github/server.js';
import { modelFinding, startModelServer } from '../support/model-server.js';

async function pullRequestWith(text, base = undefined) {
  const hub = await startGitHub(base && { 'app.py': base });
  hub.push({ 'app.py': text });
  return hub;
}

/** A copy of a real finding at other lines. */
function movedTo(finding, startLine, endLine = startLine, fields = {}) {
  const anchor = { path: finding.path, startLine, endLine };
  return { ...finding, ...anchor, anchor, id: `at-${startLine}`, fingerprint: `at-${startLine}`, fix: null, ...fields };
}

describe.concurrent('anchors', () => {
  const base = IMPORTS + comments(40);
  const head = base.replace('Note 2\n', 'Five\n').replace('Note 17', 'Twenty') + PING;
  const scatter = (record) => {
    const [real] = record.findings;
    record.findings.push(movedTo(real, 12), movedTo(real, 7, 19), movedTo(real, 21, 22));
  };

  it('are cut to one hunk, and what lies outside the diff is listed instead', async ({ expect }) => {
    const hub = await pullRequestWith(head, base);
    const { problems } = await reviewAndPublish(hub, { beforePublishing: scatter });
    expect(hub.threads.map(({ comment }) => [comment.start_line, comment.line])).toEqual([
      [undefined, 46],
      [7, 8],
      [21, 22],
    ]);
    expect(hub.reviews[0].body).toMatch(/could not be placed on the diff:\s+- .*app\.py:12/);
    expect(hub.comments[0].body).toContain('app.py:12');
    expect([problems, hub.violations]).toEqual([[], []]);
  });

  it('lose nothing to a 422, and are not listed twice', async ({ expect }) => {
    const hub = await pullRequestWith(head, base);
    hub.fail('pulls/list-files', { status: 404 });
    const { problems, delivered } = await reviewAndPublish(hub, { beforePublishing: scatter });
    expect([delivered, problems]).toEqual([true, [expect.stringContaining('Line could not be resolved')]]);
    for (const line of [46, 12, 7, 21]) expect(hub.reviews[0].body).toContain(`app.py:${line}`);

    await reviewAndPublish(hub, { beforePublishing: scatter });
    hub.push({ 'notes.txt': 'More\n' });
    await reviewAndPublish(hub, { beforePublishing: scatter });
    expect(statesOf(hub)).toEqual(['CHANGES_REQUESTED']);
  });
});

describe.concurrent('suggestions', () => {
  const safe = '    os.system("ping -c 1 localhost")';
  async function commentFor(state, ...replacements) {
    const hub = await pullRequestWith(IMPORTS + PING);
    const beforePublishing = ({ findings: [finding] }) => {
      finding.fix = {
        ...{ state, applied: false, diff: '-old\n+new\n', reason: '', repro: null },
        replacements: replacements.map((fields) => ({
          path: 'app.py',
          startLine: 6,
          endLine: 6,
          text: safe,
          ...fields,
        })),
      };
    };
    await reviewAndPublish(hub, { beforePublishing });
    return hub.threads[0].comment;
  }

  it('cover exactly the lines that they replace', async ({ expect }) => {
    const comment = await commentFor('proven', { startLine: 5, text: `def ping(_):\n${safe}` });
    expect(comment).toMatchObject({ start_line: 5, line: 6 });
    expect(comment.body).toContain(`\`\`\`suggestion\ndef ping(_):\n${safe}\n\`\`\``);
  });

  it('outfence a code fence', async ({ expect }) => {
    const { body } = await commentFor('checked', { text: '    """\n```\n    """' });
    expect(body).toContain('````suggestion\n    """\n```\n    """\n````');
  });

  it.for([
    ['is unproven', 'unproven', {}],
    ['repeats the line above', 'checked', { text: `def ping():\n${safe}` }],
    ['has two ranges', 'proven', { startLine: 1, endLine: 1 }, {}],
    ['is in another file', 'proven', { path: 'other.py' }],
    ['holds a masked secret', 'checked', { text: '    key = "[REDACTED]"' }],
  ])('are not offered for a fix that %s', async ([, ...fix], { expect }) => {
    const { body, line } = await commentFor(...fix);
    expect([line, body.includes('```suggestion'), body.includes('```diff')]).toEqual([6, false, true]);
  });

  it("are not offered for a model's fix that adds a brace", async ({ expect }) => {
    const hub = await startGitHub();
    hub.push({ 'last.js': 'export function last(items) {\n  return items[items.length];\n}\n' });
    const edit = { path: 'last.js', existingCode: 'return items[items.length];' };
    const model = await startModelServer({
      bug: { findings: [modelFinding(edit)] },
      fixer: { edits: [{ ...edit, replacement: 'return items.at(-1);\n}' }], reproCode: null, confidence: 1 },
    });
    await reviewAndPublish(hub, { model, config: { propose_fixes: true } });
    expect(model.callsOf('fixer')).not.toEqual([]);
    expect(hub.threads[0].comment.body).not.toContain('```suggestion');
  });
});

describe.concurrent('the review event', () => {
  it('dismisses the change request once the blocker is fixed, though approving is refused', async ({ expect }) => {
    const [hub, model] = [await pullRequestWith(IMPORTS + PING), await startModelServer()];
    await reviewAndPublish(hub, { model, approve: true });
    hub.push({ 'app.py': IMPORTS + SAFE_PING });
    const { problems, delivered } = await reviewAndPublish(hub, { model, approve: true });
    expect([delivered, statesOf(hub)]).toEqual([true, ['DISMISSED']]);
    expect(problems).toEqual([expect.stringContaining('Allow GitHub Actions to create and approve')]);
  });

  it('approves only on request and after a model, once, and takes it back when it no longer holds', async ({
    expect,
  }) => {
    const [hub, model] = [await pullRequestWith(IMPORTS + SAFE_PING), await startModelServer()];
    hub.actionsMayApprove = true;
    await reviewAndPublish(hub, { model });
    await reviewAndPublish(hub, { approve: true });
    await reviewAndPublish(hub, { model, approve: true, config: { fail_on: 'never' } });
    expect(hub.writes).toEqual([]);

    await reviewAndPublish(hub, { model, approve: true });
    await reviewAndPublish(hub, { model, approve: true });
    expect([statesOf(hub), hub.comments]).toEqual([['APPROVED'], []]);

    hub.push({ 'other.py': 'print(1)\n' });
    await reviewAndPublish(hub, { approve: true });
    expect(statesOf(hub)).toEqual(['DISMISSED']);
  });

  it('only comments under fail_on: never, and lifts an earlier request', async ({ expect }) => {
    const hub = await pullRequestWith(IMPORTS + PING);
    await reviewAndPublish(hub);
    hub.push({ 'app.py': IMPORTS + PING + CALCULATE });
    await reviewAndPublish(hub, { config: { fail_on: 'never' } });
    expect([statesOf(hub), hub.threads.length]).toEqual([['DISMISSED', 'COMMENTED'], 2]);
  });

  it("falls back to one comment on one's own pull request", async ({ expect }) => {
    const hub = await pullRequestWith(IMPORTS + PING);
    const token = hub.issueToken('contributor');
    expect((await reviewAndPublish(hub, { token })).delivered).toBe(true);
    hub.push({ 'notes.txt': 'More\n' });
    await reviewAndPublish(hub, { token });
    expect([statesOf(hub), placesOf(hub)]).toEqual([['COMMENTED'], ['app.py:6']]);
  });

  it('does not insist after a maintainer dismissed the request, until the next push', async ({ expect }) => {
    const hub = await pullRequestWith(IMPORTS + PING);
    await reviewAndPublish(hub);
    hub.reviews[0].state = 'DISMISSED';
    await reviewAndPublish(hub);
    expect(statesOf(hub)).toEqual(['DISMISSED']);
    hub.push({ 'notes.txt': 'More\n' });
    await reviewAndPublish(hub);
    expect([statesOf(hub), hub.threads.length]).toEqual([['DISMISSED', 'CHANGES_REQUESTED'], 1]);
  });
});

describe.concurrent('what is posted', () => {
  it('is nothing when the head has moved on', async ({ expect }) => {
    const hub = await pullRequestWith(IMPORTS + PING);
    const delivery = await reviewAndPublish(hub, { beforePublishing: () => hub.push({ 'app.py': IMPORTS }) });
    expect(delivery).toMatchObject({ delivered: false, problems: [expect.stringContaining('moved on')] });
    expect(hub.writes).toEqual([]);
  });

  it('is capped for 200 long findings, and a rerun adds none of the rest', async ({ expect }) => {
    const hub = await pullRequestWith(IMPORTS + PING + comments(200));
    const beforePublishing = (record) => {
      const message = 'The same long complaint, in many words. '.repeat(500);
      record.findings = Array.from({ length: 200 }, (_, index) =>
        movedTo(record.findings[0], index + 7, index + 7, { message }),
      );
    };
    expect((await reviewAndPublish(hub, { beforePublishing })).problems).toEqual([]);
    const writes = hub.writes.length;
    await reviewAndPublish(hub, { beforePublishing });
    expect([hub.threads.length, hub.reviews.length, hub.comments.length]).toEqual([8, 1, 1]);
    expect(hub.writes.slice(writes).filter(({ operation }) => operation !== 'issues/update-comment')).toEqual([]);
    expect(hub.comments[0].body).toMatch(/\d+ more findings left out/);
  });

  it('keeps hostile text and file names as text', async ({ expect }) => {
    const hub = await startGitHub();
    const path = '@octocat ![x](y) & `z`.py';
    hub.push({ [path]: 'def half(count):\n    return count / 0\n' });
    const claim =
      '@octocat\n/merge ![x](http://127.0.0.1/x) <img src=x> <!-- sentinel:summary v1 x --> ##[error]x \u001b[31m';
    const model = await startModelServer({
      bug: { findings: [modelFinding({ path, existingCode: 'count / 0', claim })] },
    });
    await reviewAndPublish(hub, { model });
    const bodies = [hub.comments[0].body, hub.reviews[0].body, hub.threads[0].comment.body];
    model.script.bug = undefined;
    hub.push({ [path]: null });
    await reviewAndPublish(hub, { model });

    expect(hub.comments[0].body).toContain('Fixed since the last push');
    for (const body of [...bodies, hub.comments[0].body]) {
      const outsideCode = shown(body).replace(/(?<!\\)(`+)(?!`).*?[^`]\1(?!`)/g, '');
      expect(outsideCode).not.toMatch(/@octocat|^\/merge|!\[x]\(|<img|<!--|##\[/m);
      expect(body).not.toContain('\u001b');
    }
  });

  it('names the permission that resolving a thread lacks, and still unblocks', async ({ expect }) => {
    const hub = await pullRequestWith(IMPORTS + PING);
    const token = hub.issueToken('github-actions[bot]', ['pull-requests']);
    await reviewAndPublish(hub, { token });
    hub.push({ 'app.py': IMPORTS + SAFE_PING });
    const delivery = await reviewAndPublish(hub, { token });
    expect(delivery).toMatchObject({ delivered: true, problems: [expect.stringContaining('contents: write')] });
    expect(statesOf(hub)).toEqual(['DISMISSED']);

    hub.push({ 'app.py': IMPORTS + PING });
    await reviewAndPublish(hub, { token });
    expect([hub.threads.length, statesOf(hub)]).toEqual([1, ['DISMISSED', 'CHANGES_REQUESTED']]);
  });
});
