import { availableParallelism } from 'node:os';
import { expect, test } from 'vitest';
import { sentinel } from '../support/bundle.js';
import { tempFolder } from '../support/repo.js';
import { places, scan } from './support.js';

/** Each view has a fault of its own, and sends request data to a sink in the next file. */
function project(pairs) {
  const filesOf = (n) => [
    [
      `view${n}.py`,
      `import requests\nfrom flask import request\nfrom shell${n} import _ping\n\ndef view():\n    requests.get(URL, verify=False)\n    _ping(request.args["host"])\n`,
    ],
    [`shell${n}.py`, 'import os\n\ndef _ping(host):\n    os.system("ping " + host)\n'],
  ];
  return Object.fromEntries(Array.from({ length: pairs }, (_, n) => filesOf(n)).flat());
}

const reviewOf = (files) => sentinel(['review', '--no-llm', '--format', 'json', '-v'], { cwd: tempFolder(files) });

test('a large scan with worker threads finds what one thread finds', async () => {
  const files = project(110);
  const { stdout, stderr } = await reviewOf(files);
  expect(stderr).toContain(`Worker threads for the rules: ${Math.min(1, availableParallelism() - 1)}`);
  expect(stderr).not.toContain('A worker thread');
  const found = JSON.parse(stdout).findings.map(({ path, startLine, ruleId }) => `${path}:${startLine} ${ruleId}`);
  expect(found).toHaveLength(220);
  expect(found.sort()).toEqual(places(await scan(files)).sort());
});

test('a small review starts no worker thread', async () => {
  const { stdout, stderr } = await reviewOf(project(2));
  expect(JSON.parse(stdout).findings).toHaveLength(4);
  expect(stderr).not.toContain('Worker threads');
});
