import { describe, expect, onTestFinished, test } from 'vitest';
import { parseRecord } from '../../src/review/parse-record.js';
import { replay } from '../../src/review/replay.js';
import { startModelServer } from '../support/model-server.js';
import { reviewEdits } from '../support/review.js';
import { shellFault } from './run.js';

const ROUTE = `import { exec } from 'node:child_process';

export async function GET(request: Request) {
  exec(new URL(request.url).searchParams.get('c'));
}
`;
const EXPRESS =
  "const { exec } = require('child_process');\nrequire('express')().get('/', (req) => exec(req.query.c));\n";
const GO = `package test

import (
	"net/http"
	"os/exec"
)

func Ping(w http.ResponseWriter, r *http.Request) {
	exec.Command("sh", "-c", r.FormValue("c")).Run()
}
`;
const blocked = (path) => ({ verdict: 'REQUEST_CHANGES', findings: [{ path, severity: 'critical' }] });

test('a route under a folder named test blocks', async () => {
  expect(await reviewEdits({}, { 'app/api/test/route.ts': ROUTE })).toMatchObject(blocked('app/api/test/route.ts'));
});

describe('a file that product code imports', () => {
  test.each([
    ['api/test_connection.py', shellFault(), { 'main.py': 'from api.test_connection import ping\n' }],
    ['api/test_connection.py', shellFault(), { 'api/__init__.py': 'from . import (\n    test_connection,\n)\n' }],
    ['shop/docs/views.py', shellFault(), { 'shop/urls.py': 'from .docs import views\n' }],
    ['shop/tests/b.py', shellFault(), { 'main.py': 'import shop.tests.a\n', 'shop/tests/a.py': 'from . import b\n' }],
    ['routes/test/index.js', EXPRESS, { 'app.js': "app.use(require('./routes/test'));\n" }],
    ['src/speed.test.js', EXPRESS, { 'src/app.js': "import './speed.test.js';\n" }],
    [
      'test/ping.go',
      GO,
      { 'go.mod': 'module shop\n', 'main.go': 'package main\n\nimport (\n\tprobe "shop/test"\n)\n' },
    ],
  ])('is no test: %s (%#)', async (path, text, importers) => {
    expect(await reviewEdits(importers, { [path]: text })).toMatchObject(blocked(path));
    expect(await reviewEdits(null, { ...importers, [path]: text })).toMatchObject(blocked(path));
  });

  const MAIN = { 'main.py': 'import test_connection\n' };

  test('keeps its severity in a replay', async () => {
    const record = await reviewEdits(MAIN, { 'test_connection.py': shellFault() });
    expect(replay([parseRecord(JSON.stringify(record), 'a.json')], record.policy)).toMatchObject(
      blocked('test_connection.py'),
    );
  });

  test('is shown to the security reviewer', async () => {
    const server = await startModelServer();
    onTestFinished(() => server.close());
    await reviewEdits(MAIN, { 'test_connection.py': 'def probe():\n    return 1\n' }, { env: server.env() });
    expect(server.callsOf('security')[0].prompt).toContain('def probe');
  });

  test('is searched as a caller', async () => {
    const view = 'from flask import request\nfrom shell import run\n\ndef view():\n    run(request.args["c"])\n';
    const shell = (call) => ({ 'shell.py': `import os\n\ndef run(c):\n    ${call}(c)\n` });
    const record = await reviewEdits({ ...MAIN, 'test_connection.py': view, ...shell('print') }, shell('os.system'));
    expect(record).toMatchObject(blocked('shell.py'));
  });

  test.each([
    ['shop/docs/views.py', 'from shop.docs.views import view'],
    ['shop/docs/views.py', 'from .docs import views'],
    ['shop/docs/__init__.py', 'from . import (\n    shell,\n    docs,\n)'],
    ['shop/docs/__init__.py', 'import shop.docs'],
  ])('is searched as a caller in %s, imported by %j', async (path, statement) => {
    const view = 'from flask import request\nfrom shop.shell import run\n\ndef view():\n    run(request.args["c"])\n';
    const shell = (call) => ({ 'shop/shell.py': `import os\n\ndef run(c):\n    ${call}(c)\n` });
    const before = { 'shop/__init__.py': '', 'shop/urls.py': `${statement}\n`, [path]: view, ...shell('print') };
    expect(await reviewEdits(before, shell('os.system'))).toMatchObject(blocked('shop/shell.py'));
  });

  test('is followed into from a changed file', async () => {
    const main = (value) => ({
      'main.py': `from flask import request\nfrom test_shell import run\n\ndef view():\n    run(${value})\n`,
    });
    const before = { 'test_shell.py': 'import os\n\ndef run(c):\n    os.system(c)\n', ...main('"ls"') };
    expect(await reviewEdits(before, main('request.args["c"]'))).toMatchObject(blocked('test_shell.py'));
  });

  test('is followed into through an untouched file', async () => {
    const main = (value) => ({
      'main.py': `from flask import request\nfrom jobs import start\n\ndef view():\n    start(${value})\n`,
    });
    const before = {
      'jobs.py': 'from test_shell import run\n\ndef start(c):\n    run(c)\n',
      'test_shell.py': 'import os\n\ndef run(c):\n    os.system(c)\n',
      ...main('"ls"'),
    };
    expect(await reviewEdits(before, main('request.args["c"]'))).toMatchObject(blocked('test_shell.py'));
  });

  test('is reviewed whole when the change is the first to import it, and not again', async () => {
    const old = { 'test_connection.py': shellFault() };
    expect(await reviewEdits(old, MAIN)).toMatchObject(blocked('test_connection.py'));
    const later = await reviewEdits({ ...old, ...MAIN }, { 'test_connection.py': `# Probes a host.\n${shellFault()}` });
    expect(later.verdict).toBe('MERGE');
  });
});

test.each([
  ['another test', { 'test/all.js': "require('./server.js');\n" }],
  ["a test runner's settings", { 'vitest.config.js': "import './test/server.js';\n" }],
  ['a comment', { 'app.js': "// import './test/server.js';\n" }],
])('a test that only %s imports stays one', async (_, others) => {
  const record = await reviewEdits(others, { 'test/server.js': EXPRESS });
  expect(record).toMatchObject({ verdict: 'MERGE', coverage: { files: [{ whyNoRules: 'test' }] } });
});
