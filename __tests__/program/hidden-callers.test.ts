import { expect, it } from 'vitest';
import { reviewEdits } from '../support/review.js';

const SHELL_TS = "import { exec } from 'node:child_process';\n\nexport function run(text) {\n  exec('uptime');\n}\n";
const route = (imports) =>
  `import express from 'express';\n${imports}\n\nexpress().get('/', (req) => {\n  run(req.query.q);\n});\n`;
const inTypeScript = (imports, settings = {}) => [
  { 'lib/tools/shell.ts': SHELL_TS, 'app/routes.ts': route(imports), ...settings },
  { 'lib/tools/shell.ts': SHELL_TS.replace("'uptime'", 'text') },
];
const PATHS =
  '{\n  // don\'t reorder\n  "compilerOptions": { "paths": { "commands": ["../lib/tools/shell"], "@ops/*": ["../lib/tools/*"] } },\n}\n';

const SHELL_PY = 'import os\n\ndef run(text):\n    os.system("uptime")\n';
const inPython = (job) => [
  {
    'shell.py': SHELL_PY,
    'jobs.py': `from shell import run\n\ndef start(text):\n${job}\n    run(text)\n`,
    'views.py':
      'from flask import Flask, request\nfrom jobs import start\n\napp = Flask(__name__)\n\n@app.route("/")\ndef show():\n    start(request.args["q"])\n',
  },
  { 'shell.py': SHELL_PY.replace('"uptime"', 'text') },
];

it.each([
  [
    'an apostrophe in a comment of its import',
    inTypeScript("import {\n  run, // don't remove\n} from '../lib/tools/shell';"),
  ],
  ['a semicolon in a comment of its import', inTypeScript("import { /* a; b */ run } from '../lib/tools/shell';")],
  ['a tsconfig alias', inTypeScript("import { run } from '@ops/shell';", { 'app/tsconfig.json': PATHS })],
  [
    'an alias that does not name the file',
    inTypeScript("import { run } from 'commands';", { 'app/jsconfig.json': PATHS }),
  ],
  [
    'an alias from an extended tsconfig',
    inTypeScript("import { run } from '@ops/shell';", {
      'tsconfig.json': '\uFEFF{ "extends": "./config/base" }',
      'config/base.json': PATHS,
    }),
  ],
  ['a string with an assignment at column 0', inPython('    settings = """\nretries=3\n"""')],
  ['a string with a definition at column 0', inPython("    sample = '''\ndef other():\nclass Other:\n'''")],
])('an opened sink is critical although its caller has %s', async (_, [before, edits]) => {
  const { findings } = await reviewEdits(before, edits);
  expect(findings.map(({ ruleId, severity }) => `${severity} ${ruleId}`)).toEqual(['critical command-injection']);
});
