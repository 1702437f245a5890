import { defineRule, EVERY_LANGUAGE } from './rule.js';
import { injectionWording } from './wording.js';

export const templateInjection = defineRule({
  id: 'template-injection',
  splitFrom: 'code-injection',
  group: 'Injection',
  title: 'Template injection',
  summary: 'Untrusted text is compiled as a template.',
  help: "Most template languages can reach the objects of the process, so the sender's `{{ … }}` runs code on the server. Keep the template fixed, and pass the text to it as a value.",
  cwe: [1336],
  severity: 'critical',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'python',
    bad: `from flask import render_template_string, request

def greet():
    return render_template_string("Hello " + request.args["name"])`,
    good: `from flask import render_template_string, request

def greet():
    return render_template_string("Hello {{ name }}", name=request.args["name"])`,
  },
  wording: injectionWording({
    sink: 'the source of a template',
    invariant: 'Input is a value in a template, and never part of its source.',
    attack: 'holds template syntax, such as `{{ \u2026 }}`',
    remedy: 'Keep the template fixed, and pass it as a value.',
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
