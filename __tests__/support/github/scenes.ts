import { mergeConfig } from '../../../src/config/load.js';
import { readOperator } from '../../../src/config/operator.js';
import { SILENT } from '../../../src/core/log.js';
import { connect } from '../../../src/github/client.js';
import { readDismissals } from '../../../src/github/dismissals.js';
import { publishReview } from '../../../src/github/publish.js';
import { toPullRequest } from '../../../src/github/pull-request.js';
import { review } from '../../../src/review/review.js';
import { openSource } from '../../../src/source/open.js';
import { enclosingSymbol } from '../../../src/syntax/outline.js';
import { OWNER, REPO } from './server.js';

export const IMPORTS = 'import os\nfrom flask import request\n';
export const SHELL_CALL = '    os.system("ping -c 1 " + request.args["host"])\n';
export const PING = `\n\ndef ping():\n${SHELL_CALL}`;
export const SAFE_PING = '\n\ndef ping():\n    os.system("ping -c 1 localhost")\n';
export const CALCULATE = '\n\ndef calculate():\n    return eval(request.args["sum"])\n';

export const comments = (count) => Array.from({ length: count }, (_, index) => `# Note ${index}\n`).join('');

/** A body as its readers see it, without the hidden first line. */
export const shown = (body) => body.replace(/^<!--.*-->\n/, '');

export const placesOf = (hub) => hub.threads.map(({ comment }) => `${comment.path}:${comment.line}`);
export const statesOf = (hub) => hub.reviews.map(({ state }) => state);

export function connectTo(hub, token = hub.token) {
  return connect({ host: hub.host, token, log: SILENT });
}

/**
 * Reviews the pull request in this process, and publishes the result. `model` is a stand-in model server;
 * `beforePublishing` may change the record or the pull request in between.
 */
export async function reviewAndPublish(hub, options = {}) {
  const { token, config = {}, model, approve = false, beforePublishing = () => {} } = options;
  const github = connectTo(hub, token);
  const pull = toPullRequest(hub.host, { owner: OWNER, repo: REPO }, hub.pull);
  const source = await openSource({ folder: hub.remote.root, diff: pull.baseSha, head: pull.headSha });
  try {
    const record = await review({
      source,
      config: mergeConfig({ propose_fixes: false }, config),
      operator: readOperator({ SENTINEL_LLM_PROVIDER: 'none', SENTINEL_NO_CACHE: '1', ...model?.env() }),
      log: SILENT,
      dismissed: await readDismissals(github, pull, source.head),
    });
    beforePublishing(record);
    const delivery = await publishReview({ github, pull, review: record, approve, head: source.head, enclosingSymbol });
    return { ...delivery, record };
  } finally {
    await source.close();
  }
}
