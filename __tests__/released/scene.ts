import { readFileSync } from 'node:fs';
import path from 'node:path';
import { vi } from 'vitest';
import { startGitHub } from '../support/github/server.js';
import { startModelServer } from '../support/model-server.js';

export const FOLDER = path.resolve(import.meta.dirname, '../../fixtures/released');
export const stored = (name) => readFileSync(path.join(FOLDER, name), 'utf8');
export const INPUTS = JSON.parse(stored('inputs.json'));

/** The pull request that the release reviewed, after its first pushes. Fixed dates give its commits the same ids. */
export async function pullRequest(pushes = INPUTS.pushes) {
  for (const name of ['GIT_AUTHOR_DATE', 'GIT_COMMITTER_DATE']) vi.stubEnv(name, '2026-01-05T12:00:00Z');
  const hub = await startGitHub(INPUTS.base);
  for (const files of pushes) hub.push(files);
  return hub;
}

/** Today a verifier must quote the code that refutes a claim. */
function withRefutation(verdicts) {
  const refutedBy = { path: 'shop/shipping.py', existingCode: 'datetime.now() - order.placed' };
  return Object.fromEntries(Object.entries(verdicts).map(([claim, verdict]) => [claim, { ...verdict, refutedBy }]));
}

/** A model that answers as it answered the release. */
export function scriptedModel() {
  const { bug, docs, verifier, fixer } = INPUTS.replies;
  const byClaim = (replies) => (call) => Object.entries(replies).find(([claim]) => call.prompt.includes(claim))?.[1];
  return startModelServer({ bug, docs, verifier: byClaim(withRefutation(verifier)), fixer: byClaim(fixer) });
}
