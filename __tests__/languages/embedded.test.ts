import { describe, expect, test } from 'vitest';
import { programOf } from '../../src/program/program.js';
import { places, shellFault } from '../review/run.js';
import { snapshotOf } from '../support/change.js';
import { reviewEdits } from '../support/review.js';

const NODE = "const { exec } = require('child_process');\nrequire('express')().get('/', (req) => exec(req.query.c));\n";
const EVAL = 'eval(location.hash.slice(1));';
const lineOf = (text, part) => text.split('\n').findIndex((line) => line.includes(part)) + 1;

test.each([
  ['#!/usr/bin/env python3', shellFault(), 6],
  ['\uFEFF#! /usr/local/bin/python3.12 -u\r', shellFault(), 6],
  ['#!/usr/bin/env -S uv run --script', shellFault(), 6],
  ['#!/usr/bin/env node', NODE, 3],
  ['#!/usr/bin/env -S npx tsx', NODE.replace('(req)', '(req: Request)'), 3],
])('a script behind %j is read', async (shebang, code, line) => {
  const record = await reviewEdits({}, { 'bin/serve': `${shebang}\n${code}` });
  expect(places(record)).toEqual([`command-injection bin/serve:${line}`]);
  expect(record.status).toBe('complete');
});

test('a script is among the importers of a module', async () => {
  const files = { 'shell.py': 'def run(c): pass\n', 'bin/serve': '#!/usr/bin/python3\nfrom shell import run\n' };
  expect(await programOf(snapshotOf(files)).importers('shell.py')).toEqual(['bin/serve']);
});

describe('a component', () => {
  test.each([
    [
      'A.vue',
      `<template>\n  <p>{{ a < b }} é😀</p>\n</template>\n\n<script>\n${EVAL}\n</script>\n<style>p {}</style>\n`,
    ],
    [
      'A.vue',
      `<script>\nexport default {}\n</script>\n<script setup lang='ts' generic="T extends A<B>">\nlet a: T;\n${EVAL}\n</script>\n`,
    ],
    ['A.VUE', `<!-- <script> -->\r\n<SCRIPT\r\n  setup>\r\n${EVAL}\r\n</SCRIPT>\r\n`],
    ['A.svelte', `<script context="module">let a</script>\n<h1>{a}</h1>\n<script lang=ts>${EVAL}</script>\n`],
    ['A.svelte', `<script type="application/ld+json">{"a": 1, "b": 2}</script>\n<script>\n${EVAL}\n</script>\n`],
  ])('%s is read on its own lines (%#)', async (path, text) => {
    const record = await reviewEdits({}, { [path]: text });
    expect(record).toMatchObject({ status: 'complete', findings: [{ path, startLine: lineOf(text, EVAL) }] });
  });

  test('is not blamed for a script in a comment, or for an old fault', async () => {
    const old = `<template><p /></template>\n<script>\n${EVAL}\n</script>\n`;
    const record = await reviewEdits({ 'A.vue': old }, { 'A.vue': `<!-- <script>${EVAL}</script> -->\n${old}` });
    expect(record.verdict).toBe('MERGE');
  });

  test('is followed into a module that it calls, and found as its caller', async () => {
    const caller = "<script setup>\nimport { run } from './run.js';\nrun(location.hash);\n</script>\n";
    const [safe, unsafe] = ['console.log', 'eval'].map((sink) => `export function run(code) {\n  ${sink}(code);\n}\n`);
    const fault = [
      {
        path: 'run.js',
        startLine: 2,
        evidence: { flow: expect.arrayContaining([expect.objectContaining({ path: 'A.vue', startLine: 3 })]) },
      },
    ];
    expect((await reviewEdits({ 'run.js': unsafe }, { 'A.vue': caller })).findings).toMatchObject(fault);
    expect((await reviewEdits({ 'run.js': safe, 'A.vue': caller }, { 'run.js': unsafe })).findings).toMatchObject(
      fault,
    );
  });

  test('is followed as the target of an import', async () => {
    const component = '<script context="module">\nexport function run(code) {\n  eval(code);\n}\n</script>\n';
    const record = await reviewEdits(
      { 'A.svelte': component },
      { 'a.js': "import { run } from './A.svelte';\nrun(location.hash);\n" },
    );
    expect(record.findings).toMatchObject([{ path: 'A.svelte', startLine: 3, anchor: { path: 'a.js' } }]);
  });
});

describe('a notebook', () => {
  const listed = (code) => code.split(/(?<=\n)/);
  function notebook(cells, { source = listed, indent = 1, language = 'python' } = {}) {
    const outputs = [{ output_type: 'stream', text: ['"source": [\n', 'eval(input())'] }];
    const prose = { cell_type: 'markdown', source: ['# Not (code'] };
    const code = cells.map((cell) => ({ cell_type: 'code', outputs, source: source(cell) }));
    return JSON.stringify({ cells: [prose, ...code], metadata: { kernelspec: { language } } }, null, indent);
  }
  const CELLS = [
    '%matplotlib inline\n!pip install flask\nimport os\nfrom flask import request',
    `%%time\n${shellFault().split('\n\n')[1]}`,
  ];

  test.each([
    ['as Jupyter saves it', {}],
    ['with each cell in one string', { source: (code) => code }],
    ['on one line', { indent: 0 }],
  ])('is read %s', async (_, layout) => {
    const text = notebook(CELLS, layout);
    const record = await reviewEdits({}, { 'a.ipynb': text });
    expect(places(record)).toEqual([`command-injection a.ipynb:${lineOf(text, 'os.system')}`]);
    expect(record.status).toBe('complete');
  });

  test('gets the pattern checks, and no fix that would break its JSON', async () => {
    const text = notebook(['import requests', 'requests.get("https://shop.internal", verify=False)']);
    const { findings } = await reviewEdits({}, { 'a.ipynb': text });
    expect(findings).toMatchObject([{ startLine: lineOf(text, 'verify'), fix: null }]);
  });

  test.each([
    ['in R', notebook(['x <- 1'], { language: 'R' }), 'no_rules'],
    ['that is cut short', notebook(CELLS).slice(0, -5), 'no_rules'],
    ['with a shell cell', notebook(['%%bash\nrm -rf "$1"']), 'incomplete'],
  ])('%s gets no MERGE', async (_, text, reason) => {
    expect((await reviewEdits({}, { 'a.ipynb': text })).reasons).toEqual([reason]);
  });
});
