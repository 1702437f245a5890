export const id = 8523;
export const ids = [8523];
export const modules = {

/***/ 38523:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  v: () => (/* binding */ RULE_HELP)
});

;// CONCATENATED MODULE: ./.bundle-work/lib/core/rule-help/access.js
const ACCESS_HELP = {
    'broken-access-control': {
        title: 'Broken access control',
        summary: 'A user can reach an object that is not theirs.',
        help: 'Knowing who the caller is does not show that they may see this record. Scope each look-up to the caller, or check ownership before acting.',
        cwe: [639, 862, 863, 284],
        severity: 'high',
        detectedIn: [],
        language: 'python',
        bad: 'invoice = Invoice.objects.get(id=invoice_id)',
        good: 'invoice = Invoice.objects.get(id=invoice_id, owner=request.user)',
    },
    'missing-auth': {
        title: 'Missing authentication',
        summary: 'A sensitive operation can be called by anyone.',
        help: 'A route lacks the check that its neighbours have, or a change removed it. Require authentication by default, and make public routes the exception.',
        cwe: [306],
        severity: 'high',
        detectedIn: [],
        language: 'javascript',
        bad: "app.delete('/users/:id', deleteUser);",
        good: "app.delete('/users/:id', requireAdmin, deleteUser);",
    },
    'privilege-escalation': {
        title: 'Privilege escalation',
        summary: 'A user can grant themselves more rights.',
        help: 'A role or permission is taken from the request, often by copying all its fields onto a record. Copy only the fields that the user may set.',
        cwe: [269, 915],
        severity: 'high',
        detectedIn: [],
        language: 'javascript',
        bad: 'await user.update(req.body);',
        good: 'await user.update({ name: req.body.name, email: req.body.email });',
    },
};

;// CONCATENATED MODULE: ./.bundle-work/lib/core/rule-help/types.js
const ALL_LANGUAGES = ['Python', 'JavaScript', 'TypeScript', 'Java', 'Go'];

;// CONCATENATED MODULE: ./.bundle-work/lib/core/rule-help/crypto.js

const CRYPTO_HELP = {
    'weak-crypto': {
        title: 'Weak cryptography',
        summary: 'A broken cipher, mode or hash protects something that matters.',
        help: 'DES, RC4 and ECB mode do not keep data secret, and MD5 and SHA-1 protect neither passwords nor signatures. A hash is judged by its use: a cache key, or a hash declared not for security, is not reported. Use AES-GCM to encrypt, SHA-256 for integrity, and scrypt, bcrypt or Argon2 for passwords.',
        cwe: [327, 328],
        severity: 'medium',
        detectedIn: ALL_LANGUAGES,
        language: 'python',
        bad: `import hashlib

def hash_password(password, salt):
    return hashlib.md5(salt + password.encode()).hexdigest()`,
        good: `import hashlib

def hash_password(password, salt):
    return hashlib.scrypt(password.encode(), salt=salt, n=2**14, r=8, p=5).hex()`,
    },
    'insecure-random': {
        title: 'Insecure randomness',
        summary: 'A predictable generator makes a token, session id or password.',
        help: 'A few outputs of an ordinary generator reveal the next ones. Jitter, sampling and shuffling are not reported. Use `secrets`, `crypto.randomBytes`, `SecureRandom` or `crypto/rand`.',
        cwe: [338, 330],
        severity: 'medium',
        detectedIn: ALL_LANGUAGES,
        language: 'python',
        bad: `import random

def start_reset(user):
    user.reset_token = str(random.getrandbits(128))`,
        good: `import secrets

def start_reset(user):
    user.reset_token = secrets.token_urlsafe(16)`,
    },
    'broken-tls': {
        title: 'Broken TLS',
        summary: 'Certificate checks are off, or a protocol older than TLS 1.2 is allowed.',
        help: 'Anyone on the network path can then pose as the server. A setting behind an explicit switch, such as `if insecure`, is not reported. Keep verification on; for a private authority, add its certificate to those that the client trusts.',
        cwe: [295, 326],
        severity: 'medium',
        detectedIn: ALL_LANGUAGES,
        language: 'python',
        bad: `import requests

requests.get("https://billing.internal/invoices", verify=False)`,
        good: `import requests

requests.get("https://billing.internal/invoices", verify="/etc/ssl/internal-ca.pem")`,
    },
};

;// CONCATENATED MODULE: ./.bundle-work/lib/core/rule-help/docs.js
const DOCS_HELP = {
    'missing-docstring': {
        title: 'Missing documentation',
        summary: 'A new public symbol has no documentation.',
        help: 'Off unless `rules:` gives it a severity, and never blocks. Say what a caller cannot tell from the signature.',
        cwe: [1059],
        severity: 'low',
        detectedIn: [],
        language: 'python',
        bad: `def backoff(attempt):
    return min(2**attempt, 60)`,
        good: `def backoff(attempt):
    """Seconds to wait before a retry, at most 60."""
    return min(2**attempt, 60)`,
    },
    'stale-docstring': {
        title: 'Stale documentation',
        summary: 'The change made a comment or document false.',
        help: 'Readers trust the text and call the code wrongly. Never blocks. Update the text in the same change.',
        cwe: [1116],
        severity: 'low',
        detectedIn: [],
        language: 'python',
        bad: `def timeout():
    """The timeout in seconds."""
    return TIMEOUT_SECONDS * 1000`,
        good: `def timeout():
    """The timeout in milliseconds."""
    return TIMEOUT_SECONDS * 1000`,
    },
    other: {
        title: 'Other defect',
        summary: 'A concrete defect that fits no other rule.',
        help: "A model reviewer's finding gets this id when its own is not in the list. It passes the same gates as any other, and names the input that triggers it.",
        cwe: [],
        severity: 'medium',
        detectedIn: [],
        language: 'javascript',
        bad: 'const isSlug = /^([a-z]+-?)+$/.test(input);',
        good: 'const isSlug = /^[a-z]+(-[a-z]+)*$/.test(input);',
    },
};

;// CONCATENATED MODULE: ./.bundle-work/lib/core/rule-help/exposure.js

const EXPOSURE_HELP = {
    'sensitive-data-logging': {
        title: 'Sensitive data in logs',
        summary: 'A password, token or key is written to a log.',
        help: 'Logs are kept longer, and read by more people, than the credential should be. Log who acted and what happened, not what they proved it with.',
        cwe: [532],
        severity: 'medium',
        detectedIn: ALL_LANGUAGES,
        language: 'python',
        bad: `import logging

def log_in(user, password):
    logging.info("login by %s with %s", user, password)`,
        good: `import logging

def log_in(user, password):
    logging.info("login by %s", user)`,
    },
    'info-disclosure': {
        title: 'Information disclosure',
        summary: 'Debug output or internal details reach users.',
        help: "Debug pages show source, settings and stack traces, and Flask's also runs code. The rules report debug mode that is turned on unconditionally outside development settings; model reviewers report other leaks. Take the switch from the environment, off by default.",
        cwe: [489, 209, 200],
        severity: 'medium',
        detectedIn: [...ALL_LANGUAGES, 'Spring settings'],
        language: 'python',
        bad: `from flask import Flask

app = Flask(__name__)
app.run(host="0.0.0.0", debug=True)`,
        good: `from flask import Flask

app = Flask(__name__)
app.run(host="0.0.0.0")`,
    },
};

;// CONCATENATED MODULE: ./.bundle-work/lib/core/rule-help/injection.js
// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the help quotes workflow expressions.

const INJECTION_HELP = {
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
};

;// CONCATENATED MODULE: ./.bundle-work/lib/core/rule-help/logic.js

const LOGIC_HELP = {
    'null-deref': {
        title: 'Null dereference',
        summary: 'A value is used where it is null, nil or None.',
        help: 'The rules report the certain forms: a use right where a test has just found the value missing, a use of a local variable that was never given a value, and in Go a deferred `Body.Close()` before the error is checked. Usually the test is inverted, or `and` stands for `or`.',
        cwe: [476],
        severity: 'medium',
        detectedIn: ALL_LANGUAGES,
        language: 'python',
        bad: `def is_blank(name):
    return name is None and name.strip() == ""`,
        good: `def is_blank(name):
    return name is None or name.strip() == ""`,
    },
    'off-by-one': {
        title: 'Off-by-one error',
        summary: 'An index or bound is one too high or too low.',
        help: 'The rules report the certain forms: a loop that runs up to and including a length and indexes with it unguarded, one that reads the next item up to the last, and a read at an index equal to the length. The last index is the length minus one.',
        cwe: [193],
        severity: 'medium',
        detectedIn: ALL_LANGUAGES,
        language: 'javascript',
        bad: `function total(items) {
  let sum = 0;
  for (let i = 0; i <= items.length; i++) sum += items[i].price;
  return sum;
}`,
        good: `function total(items) {
  let sum = 0;
  for (let i = 0; i < items.length; i++) sum += items[i].price;
  return sum;
}`,
    },
    'missing-import': {
        title: 'Missing import',
        summary: 'A module or type is used but never imported.',
        help: 'The code fails to compile, or fails when the line first runs. The rules report well-known standard library names that nothing in the file, or in its package, declares; and in Python any undeclared name that is called or has a member read. Add the import.',
        cwe: [],
        severity: 'medium',
        detectedIn: ALL_LANGUAGES,
        language: 'python',
        bad: `def load(text):
    return json.loads(text)`,
        good: `import json

def load(text):
    return json.loads(text)`,
    },
    'race-condition': {
        title: 'Race condition',
        summary: 'The result depends on the timing of concurrent work.',
        help: 'Another thread, process or request can act between a check and the step that relies on it. Make the two one atomic operation, or hold a lock across both.',
        cwe: [362, 367],
        severity: 'medium',
        detectedIn: [],
        language: 'python',
        bad: `if not os.path.exists(lock_path):
    open(lock_path, "w").close()`,
        good: 'open(lock_path, "x").close()',
    },
    'unchecked-return': {
        title: 'Unchecked result',
        summary: 'An error or status is ignored.',
        help: 'The code goes on as if the call had worked, so the failure shows later and elsewhere, or data is lost. Handle the error or pass it on.',
        cwe: [252],
        severity: 'medium',
        detectedIn: [],
        language: 'go',
        bad: `os.WriteFile(path, data, 0o600)
return nil`,
        good: 'return os.WriteFile(path, data, 0o600)',
    },
    'type-confusion': {
        title: 'Type confusion',
        summary: 'A value is used as a type that it does not have.',
        help: 'Text is added to a number, or a list arrives where one value is expected. Convert and check values where they enter.',
        cwe: [843, 704],
        severity: 'medium',
        detectedIn: [],
        language: 'javascript',
        bad: 'const nextPage = req.query.page + 1;',
        good: 'const nextPage = Number(req.query.page) + 1;',
    },
    'resource-leak': {
        title: 'Resource leak',
        summary: 'A file, socket or connection is opened and never closed.',
        help: 'Descriptors run out, and buffered writes may never reach the disk. The rules report the certain form: a local variable that holds the resource, and is neither closed nor returned, stored or handed to code that could close it. Use `with`, try-with-resources, `defer` or `finally`.',
        cwe: [772, 775],
        severity: 'medium',
        detectedIn: ALL_LANGUAGES,
        language: 'python',
        bad: `def save(path, text):
    out = open(path, "w")
    out.write(text)`,
        good: `def save(path, text):
    with open(path, "w") as out:
        out.write(text)`,
    },
    'logic-error': {
        title: 'Logic error',
        summary: 'The code gives a wrong result for some input.',
        help: 'An inverted condition, a wrong operator, swapped arguments or a caller that a change left behind. The finding names an input that shows the fault, which makes a good regression test.',
        cwe: [670],
        severity: 'medium',
        detectedIn: [],
        language: 'python',
        bad: `def in_range(value, low, high):
    return value >= low or value <= high`,
        good: `def in_range(value, low, high):
    return low <= value <= high`,
    },
};

;// CONCATENATED MODULE: ./.bundle-work/lib/core/rule-help/secrets.js
const SECRETS_HELP = {
    'hardcoded-secret': {
        title: 'Hard-coded secret',
        summary: 'A credential is written in the repository.',
        help: "Whoever can read the repository, a fork or its history can use it. A token in a provider's own format and a private key are critical; a generated-looking value given to a password, key or token is high, and any other is medium. Placeholders, hashes and references to the environment are not reported. Deleting the line is not enough: revoke the credential, then read the new one from the environment or a secret store.",
        cwe: [798],
        severity: 'high',
        detectedIn: ['any text file'],
        language: 'python',
        bad: 'DB_PASSWORD = "Kettle&Drum-1874"',
        good: `import os

DB_PASSWORD = os.environ["DB_PASSWORD"]`,
    },
    'insecure-default-password': {
        title: 'Insecure default password',
        summary: 'A password or signing key is well known, or falls back to a value in the code.',
        help: 'A deployment that forgets one setting then runs with a password that anyone can look up. Well-known passwords in Compose, CI and development settings are not reported. Require the setting, and refuse to start without it.',
        cwe: [1392, 1393],
        severity: 'medium',
        detectedIn: ['any text file'],
        language: 'python',
        bad: `import os

ADMIN_PASSWORD = os.environ.get("ADMIN_PASSWORD", "admin")`,
        good: `import os

ADMIN_PASSWORD = os.environ["ADMIN_PASSWORD"]`,
    },
};

;// CONCATENATED MODULE: ./.bundle-work/lib/core/rule-help/supply-chain.js
const SUPPLY_CHAIN_HELP = {
    'dependency-confusion': {
        title: 'Dependency confusion',
        summary: 'An extra package index lets a public package stand in for a private one.',
        help: "pip takes the highest version from all its indexes, so whoever publishes your private package's name on PyPI gets their code installed. Requirements that are pinned by hash are not reported. Use one index that proxies the public one, or pin hashes.",
        cwe: [427, 829],
        severity: 'medium',
        detectedIn: ['requirements files', 'pip settings', 'Dockerfiles', 'scripts and CI files'],
        language: 'shell',
        bad: 'pip install --extra-index-url https://packages.corp.internal/simple billing-core',
        good: 'pip install --index-url https://packages.corp.internal/simple billing-core',
    },
    'insecure-deserialization': {
        title: 'Insecure deserialization',
        summary: 'Data is read by a loader that can build arbitrary objects.',
        help: 'Crafted input makes such a loader run code. Request data that reaches one blocks; the call alone is medium. Use a data-only format or loader, such as JSON or `yaml.safe_load`.',
        cwe: [502],
        severity: 'high',
        detectedIn: ['Python', 'JavaScript', 'TypeScript', 'Java'],
        language: 'python',
        bad: `import yaml
from flask import request

def import_settings():
    return yaml.load(request.data, Loader=yaml.Loader)`,
        good: `import yaml
from flask import request

def import_settings():
    return yaml.safe_load(request.data)`,
    },
};

;// CONCATENATED MODULE: ./.bundle-work/lib/core/rule-help/index.js








/** The one text behind `sentinel rules`, SARIF and docs/rules.md. */
const RULE_HELP = {
    ...SECRETS_HELP,
    ...INJECTION_HELP,
    ...CRYPTO_HELP,
    ...EXPOSURE_HELP,
    ...LOGIC_HELP,
    ...ACCESS_HELP,
    ...SUPPLY_CHAIN_HELP,
    ...DOCS_HELP,
};


/***/ })

};
