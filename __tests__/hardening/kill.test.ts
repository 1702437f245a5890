import { readFileSync, watch } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { branchOf } from '../review/run.js';
import { sentinel } from '../support/bundle.js';
import { tempFolder } from '../support/repo.js';

const EARLIER = '{"earlier":true}';

test.each([1, 2, 3, 5, 8])('a run killed at write %i leaves each report as it was, or whole', async (moment) => {
  const calls = 'requests.get("https://example.com", verify=False)\n'.repeat(400);
  const { root } = branchOf({}, { 'calls.py': `import requests\n\n${calls}` });
  const folder = tempFolder({ 'out.json': EARLIER, 'out.sarif': EARLIER });
  const [record, sarif] = [path.join(folder, 'out.json'), path.join(folder, 'out.sarif')];
  const run = sentinel(['review', '--no-llm', '--json-output', record, '--sarif', sarif], { cwd: root });
  let writes = 0;
  const watcher = watch(folder, () => ++writes === moment && run.child.kill('SIGKILL'));
  await run;
  watcher.close();

  expect(writes).toBeGreaterThan(0);
  const [savedRecord, savedSarif] = [record, sarif].map((file) => JSON.parse(readFileSync(file, 'utf8')));
  expect(savedRecord.earlier || savedRecord.findings.length === 400).toBe(true);
  expect(savedSarif.earlier || savedSarif.runs[0].results.length === 400).toBe(true);
});
