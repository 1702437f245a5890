import { defineRule, EVERY_LANGUAGE } from './rule.js';
import { injectionWording } from './wording.js';

export const xss = defineRule({
  id: 'xss',
  group: 'Injection',
  title: 'Cross-site scripting',
  summary: 'Untrusted text is sent or inserted as HTML.',
  help: "A script in the text runs in the victim's browser, with their session. Escape the text, or use a template or DOM property that escapes it.",
  cwe: [79],
  severity: 'high',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'javascript',
    bad: `const express = require('express');

const app = express();
app.get('/hello', (req, res) => {
  res.send('<h1>Hello ' + req.query.name + '</h1>');
});`,
    good: `const express = require('express');
const escapeHtml = require('escape-html');

const app = express();
app.get('/hello', (req, res) => {
  res.send('<h1>Hello ' + escapeHtml(req.query.name) + '</h1>');
});`,
  },
  wording: injectionWording({
    sink: 'HTML',
    invariant: 'Input is escaped before it becomes HTML.',
    attack: 'holds a `<script>` tag',
    remedy: 'Escape it, or render it through a template that does.',
  }),
  taint: {
    sources: ['request', 'parameter', 'stored'],
    inBrowser: true,
    syntax: 'html',
    safeWhen: {
      lacks: ['<', '"'],
      escapes: '<',
      namedFor: /html|xml|xss|markup/i,
      is: ['percent-encoded'],
    },
  },
});
