import { defineRule, EVERY_LANGUAGE } from './rule.js';
import { injectionWording } from './wording.js';

export const argumentInjection = defineRule({
  id: 'argument-injection',
  group: 'Injection',
  title: 'Argument injection',
  summary: 'Untrusted text can pass for an option of a program.',
  help: "With no shell, an argument that starts with a dash is still read as an option, and options of `git`, `ssh`, `curl`, `tar`, `find` and their like run commands or write files. Only such programs are reported, and only where the text starts an argument that is not the value of an option. Request data blocks; a public function's parameter is medium. Put `--` before the argument, or refuse a leading dash.",
  cwe: [88],
  severity: 'high',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'python',
    bad: `import subprocess
from flask import request

def mirror():
    subprocess.run(["git", "clone", request.args["url"]])`,
    good: `import subprocess
from flask import request

def mirror():
    subprocess.run(["git", "clone", "--", request.args["url"]])`,
  },
  wording: injectionWording({
    verb: 'reaches',
    sink: 'the arguments of a program',
    invariant: 'Input is never read as an option.',
    attack: 'starts with a dash, and names an option that runs a command or writes a file',
    remedy: 'Put `--` before it, or refuse a leading dash.',
  }),
  taint: {
    sources: ['request', 'parameter'],
    inBrowser: false,
    syntax: undefined,
    safeWhen: {
      lacks: ['-='],
      escapes: undefined,
      namedFor: undefined,
      is: [],
    },
  },
});
