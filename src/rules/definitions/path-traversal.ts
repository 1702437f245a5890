import { defineRule, EVERY_LANGUAGE } from './rule.js';
import { injectionWording } from './wording.js';

export const pathTraversal = defineRule({
  id: 'path-traversal',
  group: 'Injection',
  title: 'Path traversal',
  summary: 'Untrusted text chooses which file is read or written.',
  help: 'With `../` or an absolute path the sender leaves the intended folder. The names of archive entries count as untrusted. Keep only the base name, or normalise the path and check that it is still inside the folder.',
  cwe: [22],
  severity: 'high',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'javascript',
    bad: `const express = require('express');
const fs = require('node:fs');
const path = require('node:path');

const app = express();
app.delete('/report', (req, res) => {
  fs.unlinkSync(path.join('/srv/reports', req.query.name));
  res.end();
});`,
    good: `const express = require('express');
const fs = require('node:fs');
const path = require('node:path');

const app = express();
app.delete('/report', (req, res) => {
  fs.unlinkSync(path.join('/srv/reports', path.basename(req.query.name)));
  res.end();
});`,
  },
  wording: injectionWording({
    sink: 'a file path',
    invariant: 'The path stays inside its folder.',
    attack: 'holds `../` or an absolute path',
    remedy: 'Resolve the path and check that it stays inside its folder.',
  }),
  taint: {
    sources: ['request', 'archive-entry'],
    inBrowser: false,
    syntax: undefined,
    safeWhen: {
      lacks: ['./', '.\\'],
      escapes: undefined,
      namedFor: /path|file/i,
      is: ['inside-folder', 'percent-encoded'],
    },
  },
});
