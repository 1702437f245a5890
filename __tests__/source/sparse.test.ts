import { existsSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test } from 'vitest';
import { branchOf, places, shellFault } from '../review/run.js';
import { reviewFolder } from '../support/review.js';

const VIEW = 'from flask import request\nfrom lib.shell import ping\n\ndef view():\n    ping(request.args["host"])\n';
const shell = (call) => `import os\n\ndef ping(host):\n    ${call}("ping " + host)\n`;

function leaveOutByIndex(flag) {
  return (repo, file) => {
    repo.git('update-index', flag, file);
    repo.write({ [file]: null });
  };
}
const cone = (flag) => (repo, file) => repo.git('sparse-checkout', 'set', flag, file.startsWith('lib') ? 'app' : 'lib');

describe.each([
  ['a sparse checkout', cone('--cone')],
  ['a sparse index', cone('--sparse-index')],
  ['skip-worktree', leaveOutByIndex('--skip-worktree')],
  ['assume-unchanged', leaveOutByIndex('--assume-unchanged')],
])('a file that %s leaves off the disk', (_, leaveOut) => {
  async function expectAsWithHead(repo, file, place) {
    leaveOut(repo, file);
    expect(existsSync(path.join(repo.root, file))).toBe(false);
    const record = await reviewFolder({ folder: repo.root, diff: 'main' });
    expect(places(record)).toEqual([place]);
    expect(record).toEqual(await reviewFolder({ folder: repo.root, diff: 'main', head: 'HEAD' }));
  }

  test('is read as the sink', () => {
    const repo = branchOf({ 'lib/shell.py': shell('os.system') }, { 'app/view.py': VIEW });
    return expectAsWithHead(repo, 'lib/shell.py', 'command-injection lib/shell.py:4');
  });

  test('is searched as a caller', () => {
    const repo = branchOf(
      { 'app/view.py': VIEW, 'lib/shell.py': shell('print') },
      { 'lib/shell.py': shell('os.system') },
    );
    return expectAsWithHead(repo, 'app/view.py', 'command-injection lib/shell.py:4');
  });

  test('is read as a committed change, and in a scan', async () => {
    const repo = branchOf({ 'app/a.py': 'x = 1\n' }, { 'lib/view.py': shellFault() });
    await expectAsWithHead(repo, 'lib/view.py', 'command-injection lib/view.py:5');
    expect(places(await reviewFolder({ folder: repo.root }))).toEqual(['command-injection lib/view.py:5']);
  });
});

test('a deletion and a new file outside the cone are seen beside what is off the disk', async () => {
  const repo = branchOf({ 'app/a.py': 'x = 1\n' }, { 'lib/view.py': shellFault() });
  repo.git('sparse-checkout', 'set', 'app');
  repo.write({ 'app/a.py': null, 'tools/new.py': shellFault() });
  const record = await reviewFolder({ folder: repo.root, diff: 'main' });
  expect(places(record)).toEqual(['command-injection lib/view.py:5', 'command-injection tools/new.py:5']);
  expect(record.coverage.files[0]).toMatchObject({ path: 'app/a.py', reason: 'deleted' });
});
