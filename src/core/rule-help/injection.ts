// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the help quotes workflow expressions.
import { ALL_LANGUAGES, type RuleHelp } from './types.js';

export const INJECTION_HELP = {
  'sql-injection': {
    title: 'SQL injection',
    summary: 'Untrusted text becomes part of an SQL statement.',
    help: "The sender can rewrite the query, and read or change any data that the connection can reach. Request data that reaches a query blocks; a public function's parameter that is spliced into one is medium. Bind values as parameters, and pick table and column names from a fixed list.",
    cwe: [89],
    severity: 'critical',
    detectedIn: ALL_LANGUAGES,
    language: 'python',
    bad: `import sqlite3
from flask import request

def find_user():
    name = request.args["name"]
    db = sqlite3.connect("app.db")
    return db.execute(f"SELECT id FROM users WHERE name = '{name}'").fetchone()`,
    good: `import sqlite3
from flask import request

def find_user():
    name = request.args["name"]
    db = sqlite3.connect("app.db")
    return db.execute("SELECT id FROM users WHERE name = ?", (name,)).fetchone()`,
  },
  'command-injection': {
    title: 'Command injection',
    summary: 'Untrusted text becomes part of a shell command.',
    help: "A `;` or `$(…)` in the text runs the sender's own command. Request data that reaches a shell blocks; a public function's parameter that is spliced into a command is medium. Pass the program and its arguments as a list, with no shell. In a GitHub workflow, `${{ }}` is pasted into `run:` before the shell reads it: pass titles, bodies and branch names through `env:` instead.",
    cwe: [78],
    severity: 'critical',
    detectedIn: [...ALL_LANGUAGES, 'GitHub workflows'],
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
  'code-injection': {
    title: 'Code injection',
    summary: 'Untrusted text is evaluated as code or as a template.',
    help: "The sender's text runs with all the rights of the process. This covers `eval` and its kin, script engines, templates compiled from request data, and `${{ }}` in the script of `actions/github-script`. Parse the text as data, and give it to templates as a value.",
    cwe: [94, 95, 1336],
    severity: 'critical',
    detectedIn: [...ALL_LANGUAGES, 'GitHub workflows'],
    language: 'python',
    bad: `from flask import request

def read_filter():
    return eval(request.args["filter"])`,
    good: `import json
from flask import request

def read_filter():
    return json.loads(request.args["filter"])`,
  },
  'path-traversal': {
    title: 'Path traversal',
    summary: 'Untrusted text chooses which file is read or written.',
    help: 'With `../` or an absolute path the sender leaves the intended folder. The names of archive entries count as untrusted. Keep only the base name, or normalise the path and check that it is still inside the folder.',
    cwe: [22],
    severity: 'high',
    detectedIn: ALL_LANGUAGES,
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
  xss: {
    title: 'Cross-site scripting',
    summary: 'Untrusted text is sent or inserted as HTML.',
    help: "A script in the text runs in the victim's browser, with their session. Escape the text, or use a template or DOM property that escapes it.",
    cwe: [79],
    severity: 'high',
    detectedIn: ALL_LANGUAGES,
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
  ssrf: {
    title: 'Server-side request forgery',
    summary: 'Untrusted text chooses the host that the server calls.',
    help: 'The sender reaches internal services and cloud metadata through the server. Fix the scheme and host in the code, or check the host against a list.',
    cwe: [918],
    severity: 'high',
    detectedIn: ALL_LANGUAGES,
    language: 'python',
    bad: `import requests
from flask import request

def notify():
    requests.post(request.args["url"], timeout=5)`,
    good: `import requests
from flask import request

def notify():
    requests.post("https://hooks.example.com/notify", json={"id": request.args["id"]}, timeout=5)`,
  },
  'open-redirect': {
    title: 'Open redirect',
    summary: 'Untrusted text chooses where a user is redirected.',
    help: "A link to your site then lands on the sender's, which lends your name to phishing and can leak tokens. Redirect only to known paths or hosts.",
    cwe: [601],
    severity: 'high',
    detectedIn: ALL_LANGUAGES,
    language: 'python',
    bad: `from flask import redirect, request

def after_login():
    return redirect(request.args["next"])`,
    good: `from flask import redirect, request

def after_login():
    target = request.args["next"]
    if target not in ("/home", "/settings"):
        return redirect("/home")
    return redirect(target)`,
  },
} satisfies Record<string, RuleHelp>;
