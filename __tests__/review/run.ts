import { runCommand } from '../support/command.js';
import { createRepo } from '../support/repo.js';

/** A blocking fault on line 5. */
export const shellFault = (ending = '') =>
  `import os\nfrom flask import request\n\ndef ping():\n    return os.system("ping " + request.args["host"])${ending}\n`;

/** A repository whose branch `work` holds `after` on top of `main`. */
export function branchOf(before, after) {
  const repo = createRepo({ 'README.md': 'A project.\n', ...before });
  repo.git('checkout', '-q', '-b', 'work');
  repo.commit(after);
  return repo;
}

/** Runs the command for its JSON. */
export async function json(args, options = {}) {
  const run = await runCommand([...args, '--format', 'json'], options);
  if (!run.stdout) throw new Error(`exit ${run.code}: ${run.stderr}`);
  return { ...run, record: JSON.parse(run.stdout) };
}

export function reviewBranch(repo, ...flags) {
  return json(['review', '--diff', 'main', '--no-llm', ...flags], { cwd: repo.root });
}

export const places = ({ findings }) => findings.map(({ ruleId, path, startLine }) => `${ruleId} ${path}:${startLine}`);
