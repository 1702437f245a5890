// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the help quotes workflow expressions.
import { defineRule, EVERY_LANGUAGE } from './rule.js';
import { injectionWording } from './wording.js';

export const codeInjection = defineRule({
  id: 'code-injection',
  group: 'Injection',
  title: 'Code injection',
  summary: 'Untrusted text is evaluated as code.',
  help: "The sender's text runs with all the rights of the process. This covers `eval` and its kin, script engines, classes and modules that are loaded by name, and `${{ }}` in the script of `actions/github-script`. Parse the text as data, or pick from a fixed list.",
  cwe: [94, 95, 470],
  severity: 'critical',
  detectedIn: [EVERY_LANGUAGE, 'GitHub workflows'],
  example: {
    language: 'python',
    bad: `from flask import request

def read_filter():
    return eval(request.args["filter"])`,
    good: `import json
from flask import request

def read_filter():
    return json.loads(request.args["filter"])`,
  },
  wording: injectionWording({
    sink: 'code that is evaluated',
    invariant: 'Input is never evaluated.',
    attack: 'holds code',
    remedy: 'Parse it as data, or pass it as a value.',
  }),
  taint: {
    sources: ['request', 'parameter', 'stored'],
    inBrowser: true,
    syntax: undefined,
    safeWhen: {
      lacks: ['(a', "'", '"', '{', '`'],
      escapes: undefined,
      namedFor: undefined,
      is: [],
    },
  },
});
