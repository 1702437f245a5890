import { expect, test } from 'vitest';
import { places, shellFault } from '../review/run.js';
import { tempFolder } from '../support/repo.js';
import { reviewEdits, reviewFolder } from '../support/review.js';

test.each([
  ['shop/vendor/views.py', {}],
  ['vendor/views.py', { LICENSE: 'MIT\n', 'go.mod': 'module shop\n', Gemfile: '\n' }],
  ['shop/vendor/views.py', { 'shop/vendor/license.py': 'KINDS = []\n' }],
  ['vendor/portal/views.py', { 'vendor/six/LICENSE': 'MIT\n', 'vendor/modules.txt': '# example.com/a v1.0.0\n' }],
  ['src/node_modules/views.py', {}],
])("%s is the project's own code beside %j", async (path, others) => {
  expect(places(await reviewEdits(others, { [path]: shellFault() }))).toEqual([`command-injection ${path}:5`]);
});

test('such a folder is entered in a scan, and followed as the target of an import', async () => {
  const folder = tempFolder({ 'shop/vendor/views.py': shellFault() });
  expect(places(await reviewFolder({ folder }))).toEqual(['command-injection shop/vendor/views.py:5']);
  const view =
    'from flask import request\nfrom shop.vendor.tools import run\n\ndef view():\n    run(request.args["c"])\n';
  const record = await reviewEdits(
    { 'shop/vendor/tools.py': 'import os\n\ndef run(c):\n    os.system(c)\n' },
    { 'app.py': view },
  );
  expect(places(record)).toEqual(['command-injection shop/vendor/tools.py:4']);
});

test.each([
  ['vendor/example.com/a/b/c.go', { 'vendor/modules.txt': '# example.com/a v1.0.0\r\nexample.com/a/b\r\n' }],
  ['api/vendor/example.com/a/c.go', { 'api/go.mod': 'module shop\n\nrequire example.com/a v1.0.0\n' }],
  ['vendor/acme/log/src/Log.php', { 'composer.json': '{}\n' }],
  ['vendor/assets/chart.js', { Gemfile: '\n' }],
  ['vendor/serde/src/lib.rs', { 'vendor/serde/.cargo-checksum.json': '{}\n' }],
  ['shop/vendor/six/six.py', { 'shop/vendor/six/LICENSE.txt': 'MIT\n' }],
  ['shop/vendor/six.py', { 'shop/vendor/six-1.16.0.dist-info/METADATA': 'Name: six\n' }],
  ['node_modules/@a/b/lib/c.js', { 'node_modules/@a/b/package.json': '{}\n' }],
  ['.venv/lib/site-packages/a.py', { '.venv/pyvenv.cfg': 'home = /usr\n' }],
  ['static/vendor/chart.min.js', {}],
  ['static/vendor/chart-4.4.0/chart.js', {}],
  ['static/vendor/chart.js', {}, '/*! Chart v4 */\n'],
])('%s is a copy beside %j', async (path, others, text = 'a\n') => {
  const { coverage } = await reviewEdits(others, { [path]: text });
  expect(coverage.files).toEqual([{ path, state: 'skipped', reason: expect.stringContaining('vendored') }]);
});
