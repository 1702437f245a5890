// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the help quotes workflow expressions.
import { defineRule, EVERY_LANGUAGE } from './rule.js';
import { injectionWording } from './wording.js';

export const commandInjection = defineRule({
  id: 'command-injection',
  group: 'Injection',
  title: 'Command injection',
  summary: 'Untrusted text becomes part of a shell command.',
  help: "A `;` or `$(…)` in the text runs the sender's own command. Request data that reaches a shell blocks; a public function's parameter that is spliced into a command is medium. Pass the program and its arguments as a list, with no shell. In a GitHub workflow, `${{ }}` is pasted into `run:` before the shell reads it: pass titles, bodies and branch names through `env:` instead.",
  cwe: [78],
  severity: 'critical',
  detectedIn: [EVERY_LANGUAGE, 'GitHub workflows'],
  example: {
    language: 'python',
    bad: `import subprocess
from flask import request

def ping():
    subprocess.run("ping -c 1 " + request.args["host"], shell=True)`,
    good: `import subprocess
from flask import request

def ping():
    subprocess.run(["ping", "-c", "1", "--", request.args["host"]])`,
  },
  wording: injectionWording({
    sink: 'a command',
    invariant: 'Input never chooses what runs.',
    attack: 'holds `;` or `$(…)`, or names another program',
    remedy: 'Pass it as one argument of a fixed program, with no shell.',
  }),
  taint: {
    sources: ['request', 'parameter', 'stored'],
    inBrowser: false,
    syntax: undefined,
    safeWhen: {
      lacks: [';', '|', '&', '`', '$', '\n', '>'],
      escapes: "'",
      namedFor: /shell|cmd|command/i,
      is: [],
    },
  },
});
