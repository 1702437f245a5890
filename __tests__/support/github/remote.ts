import { execFileSync, spawn } from 'node:child_process';
import { buffer } from 'node:stream/consumers';
import { createRepo } from '../repo.js';

const STATUSES = { A: 'added', D: 'removed', M: 'modified', R: 'renamed', T: 'changed' };
// GitHub lists a large change without its patch.
const MAX_PATCH = 1_000_000;

/** The real repository behind the stand-in, with `main` and the pull request's branch, `feature`. */
export function createRemote(files) {
  const repo = createRepo(files);
  const { git } = repo;
  git('branch', 'feature');
  const answers = new Map();
  /** For a question about commits that are named by their ids, whose answer never changes. */
  function askOnce(...args) {
    const key = args.join('\0');
    const options = { cwd: repo.root, encoding: 'utf8', stdio: 'pipe', maxBuffer: Number.POSITIVE_INFINITY };
    if (!answers.has(key)) answers.set(key, execFileSync('git', args, options));
    return answers.get(key);
  }
  const diff = (...args) => askOnce('diff', '--no-color', '--no-ext-diff', '-M', ...args);
  const mergeBase = (base, head) => askOnce('merge-base', base, head).trim();

  function changedFiles(from, to) {
    const fields = diff('--name-status', '-z', from, to).split('\0').filter(Boolean);
    const changed = [];
    while (fields.length > 0) {
      const status = STATUSES[fields.shift()[0]];
      const previous_filename = status === 'renamed' ? fields.shift() : undefined;
      changed.push({ status, previous_filename, filename: fields.shift() });
    }
    return changed;
  }

  function patchOf(from, to, { filename, previous_filename = filename }, context) {
    const text = diff(`-U${context}`, from, to, '--', filename, previous_filename);
    return text.includes('\n@@') ? text.slice(text.indexOf('\n@@') + 1) : undefined;
  }

  return {
    ...repo,
    mergeBase,
    tip: (branch) => git('rev-parse', branch),

    /** What `GET /pulls/N/files` lists. */
    filesBetween(base, head) {
      const from = mergeBase(base, head);
      return changedFiles(from, head).map((file) => {
        const patch = patchOf(from, head, file, 3);
        return patch?.length <= MAX_PATCH ? { ...file, patch } : file;
      });
    },

    /** Where a line stands after a push; null once it was edited, and GitHub calls its comment outdated. */
    followLine(path, line, from, to) {
      const file = changedFiles(from, to).find((change) => (change.previous_filename ?? change.filename) === path);
      if (!file) return line;
      if (file.status !== 'modified') return null;
      let shift = 0;
      for (const [, start, removed = 1, added = 1] of patchOf(from, to, file, 0).matchAll(
        /^@@ -(\d+)(?:,(\d+))? \+\d+(?:,(\d+))?/gm,
      )) {
        if (line >= Number(start) && line < Number(start) + Number(removed)) return null;
        if (line > Number(start)) shift += added - removed;
      }
      return line + shift;
    },

    /** Answers a request of git's smart HTTP protocol. `path` is the part after `.git`. */
    async serve(request, response, path, query) {
      const env = {
        PATH: process.env.PATH,
        GIT_PROJECT_ROOT: repo.root,
        GIT_HTTP_EXPORT_ALL: '1',
        PATH_INFO: `/.git${path}`,
        QUERY_STRING: query,
        REQUEST_METHOD: request.method,
        CONTENT_TYPE: request.headers['content-type'] ?? '',
        HTTP_CONTENT_ENCODING: request.headers['content-encoding'] ?? '',
        GIT_PROTOCOL: request.headers['git-protocol'] ?? '',
      };
      const backend = spawn('git', ['http-backend'], { env, stdio: ['pipe', 'pipe', 'ignore'] });
      request.pipe(backend.stdin.on('error', () => {}));
      const output = await buffer(backend.stdout);
      const end = output.indexOf('\r\n\r\n');
      const headers = Object.fromEntries(
        output
          .toString('utf8', 0, end)
          .split('\r\n')
          .map((line) => line.split(': ')),
      );
      response.writeHead(Number.parseInt(headers.Status ?? '200', 10), headers).end(output.subarray(end + 4));
    },
  };
}

/** The head lines of each hunk of a patch. */
export function hunksOf(patch) {
  return [...patch.matchAll(/^@@ \S+ \+(\d+)(?:,(\d+))?/gm)].map(([, start, count = 1]) => ({
    first: Number(start),
    last: Number(start) + Number(count) - 1,
  }));
}
