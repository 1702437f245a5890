import { describe, expect, test } from 'vitest';
import { diff, places } from './support.js';

/** The files after replacing each text with the next, in every file. A text that is nowhere is a mistake. */
function replacing(files, texts) {
  const after = { ...files };
  for (let at = 0; at < texts.length; at += 2) {
    expect(Object.values(after).join()).toContain(texts[at]);
    for (const path of Object.keys(after)) after[path] = after[path].replaceAll(texts[at], texts[at + 1]);
  }
  return after;
}
const blamed = async (files, ...texts) => places(await diff(files, replacing(files, texts)));

const EXPRESS = `const app = require('express')();\nconst cp = require('child_process');\nconst fs = require('fs');\n`;
const FLASK = 'import os, pickle, re\nfrom flask import Flask, abort, request\napp = Flask(__name__)\n';
const js = (code) => ({ 'app.js': `${EXPRESS}${code}\n` });
const py = (code) => ({ 'app.py': `${FLASK}${code}\n` });

const PING = `app.get('/ping', (req, res) => {
  cp.exec('ping ' + req.query.host, (error) => res.status(500).end());
});`;
const VIEW = `@app.route("/ping")
def ping():
    host = request.args["host"]
    os.system("ping " + host)`;
const SPRING = {
  'Ping.java': `import org.springframework.web.bind.annotation.*;
class Ping {
  @GetMapping("/ping")
  void ping(@RequestParam String host, @RequestParam String port) throws Exception {
    Runtime.getRuntime().exec("ping " + host);
  }
}
`,
};
const GO = {
  'go.mod': 'module example.com/shop\n',
  'main.go': 'package main\nimport "net/http"\nfunc main() {\n\thttp.HandleFunc("/ping", ping)\n}\n',
  'ping.go':
    'package main\nimport (\n"net/http"\n"os/exec"\n)\nfunc ping(w http.ResponseWriter, r *http.Request) {\n\texec.Command("sh", "-c", "ping "+r.FormValue("host")).Run()\n}\n',
};
const WRAPPED = js(`const safely = (handler) => (req, res, next) => Promise.resolve(handler(req, res)).catch(next);
app.get('/ping', safely(async (req, res) => {
  cp.execSync('ping ' + req.query.host);
}));`);

describe('an old flow stays quiet when', () => {
  test.each([
    ['its route gets another path', js(PING), '/ping', '/v2/ping'],
    ['its route gets a login', js(PING), "'/ping', ", "'/ping', requireLogin, "],
    [
      'its input is destructured',
      js(PING),
      '  cp.exec',
      '  const { query: { host } } = req;\n  cp.exec',
      'req.query.host',
      'host',
    ],
    ['its text is edited', js(PING), "'ping '", "'/bin/ping -c 1 '"],
    [
      'its sink is imported under another name',
      py(VIEW),
      'import os,',
      'from os import system as shell\nimport',
      'os.system',
      'shell',
    ],
    [
      'another library runs the same command',
      py(VIEW),
      'import os,',
      'import subprocess,',
      'os.system("ping " + host)',
      'subprocess.run("ping " + host, shell=True)',
    ],
    ['a parameter that names the input is renamed', SPRING, 'host', 'address'],
    [
      'the parameters change places',
      SPRING,
      'String host, @RequestParam String port',
      'String port, @RequestParam String host',
    ],
    [
      'a safe route with the same wrapper is added above it',
      WRAPPED,
      "app.get('/ping'",
      "app.get('/', safely(async (req, res) => res.end()));\napp.get('/ping'",
    ],
    ['its handler gets a wrapper', replacing(WRAPPED, ['safely(async', '(async']), ', (async', ', safely(async'],
    [
      'its route is registered in a form that we can read',
      js(`function ping(req, res) {\n  cp.exec(req.query.host);\n}\nserver.get('/ping', ping);`),
      'server.get',
      'app.get',
    ],
    [
      'two calls of a helper are inlined',
      py(`${VIEW.replace('os.system', 'run')}\n    run("dig " + host)\ndef run(line):\n    os.system(line)`),
      '\ndef run(line):\n    os.system(line)',
      '',
      'run(',
      'os.system(',
    ],
    [
      'two calls on one line get a line each',
      js(PING.replace('cp.exec(', 'cp.exec(req.query.host); cp.exec(')),
      '); cp',
      ');\n  cp',
    ],
    [
      'a helper that reads the request is inlined',
      py(
        `@app.route("/ping")\ndef ping():\n    outer()\ndef outer():\n    inner()\n${VIEW.replace('@app.route("/ping")\ndef ping', 'def inner')}`,
      ),
      '    inner()\ndef inner():\n',
      '',
    ],
    [
      'a function that reads its own input gets another caller',
      { 'a.js': 'function show() {\n  document.body.innerHTML = location.hash;\n}\nshow();\n' },
      '\nshow();',
      '\nshow();\nfunction again() {\n  show();\n}',
    ],
    [
      'the logging of a secret is extracted',
      py('def login(password):\n    app.logger.info(password)\n    print(password)'),
      '    print(password)',
      '    show(password)\ndef show(secret):\n    print(secret)',
    ],
    [
      'an unsafe call is inlined twice',
      py(
        'def load(data):\n    return pickle.loads(data)\ndef a(x):\n    return load(x)\ndef b(y):\n    return load(y)',
      ),
      'def load(data):\n    return pickle.loads(data)\n',
      '',
      'load(',
      'pickle.loads(',
    ],
    [
      'a weak token is renamed',
      { 'a.py': 'import random\ndef issue():\n    token = random.random()\n    return token\n' },
      'token',
      'reset_token',
      'issue',
      'make',
    ],
    [
      'a setting moves into a constant',
      js(`function get(url) {\n  return https.get(url, { rejectUnauthorized: false });\n}`),
      '{ rejectUnauthorized: false }',
      'OPTIONS',
      'function get',
      'const OPTIONS = { rejectUnauthorized: false };\nfunction get',
    ],
    [
      'the variable of a pattern check is renamed',
      py('def last(items):\n    return items[len(items)]'),
      'items',
      'rows',
    ],
    [
      'an earlier use of a missing import is added',
      { 'a.py': 'def a(x):\n    return x\ndef b(x):\n    return json.loads(x)\n' },
      'return x',
      'return json.dumps(x)',
    ],
  ])('%s', async (_, files, ...texts) => {
    expect(places(await diff({}, files))).not.toEqual([]);
    expect(await blamed(files, ...texts)).toEqual([]);
  });
});

test.each([
  ['extracted from it', '_probe(name):\n', '_probe(name):\n    run(name)\ndef run(name):\n'],
  [
    'what it is renamed to',
    'def _probe(name):\n    os.system("ping " + name)\n',
    'def probe(name):\n    os.system("ping " + name)\n_probe = probe\n',
  ],
])('where an untouched route feeds a private helper, a public one that is %s is not blamed', async (_, ...texts) => {
  const view = py(`from net import _probe\n${VIEW.replace('os.system("ping " + host)', '_probe(host)')}`);
  const helper = 'import os\ndef _probe(name):\n    os.system("ping " + name)\n';
  expect(await blamed({ ...view, 'net.py': helper }, ...texts)).toEqual([]);
});

describe('a flow is new when', () => {
  const DEAD = VIEW.replace('@app.route("/ping")\n', '');
  const NAMED = "function ping(req, res) {\n  cp.exec('ping ' + req.query.host);\n}\n";
  const GUARDED = `@app.route("/safe")\ndef safe():\n    host = request.args["host"]\n    if host not in ("a", "b"):\n        abort(400)\n    run(host)\n`;
  const SHARED = `def run(host):\n    os.system("ping " + host)\n${VIEW.replace('os.system("ping " + host)', 'run(host)')}\n${GUARDED}`;

  test.each([
    ['a second input joins it on its line', js(PING), 5, 'req.query.host', 'req.query.host + req.query.port'],
    ['the same key is read from the cookies too', js(PING), 5, 'req.query.host', 'req.query.host + req.cookies.host'],
    ['another input takes its place', js(PING), 5, 'req.query.host', 'req.query.port'],
    ['another parameter takes its place', SPRING, 5, '" + host', '" + port'],
    [
      'a public function splices a second parameter',
      py('def find(host, port):\n    os.system("ping " + host)'),
      5,
      '" + host',
      '" + host + port',
    ],
    ['its handler gets a second decorator', py(VIEW), 8, '@app', '@app.route("/open")\n@app'],
    ['its handler is registered again in another file', GO, 7, 'ping)\n', 'ping)\n\thttp.HandleFunc("/open", ping)\n'],
    [
      'its handler is registered a second time',
      js(`${NAMED}app.get('/ping', ping);`),
      5,
      'ping);',
      "ping);\napp.get('/open', ping);",
    ],
    [
      'its handler is registered for another method',
      js(`${NAMED}app.get('/ping', ping);`),
      5,
      'ping);',
      "ping);\napp.post('/ping', ping);",
    ],
    ['a handler that was dead is registered', js(`${NAMED}// routes`), 5, '// routes', "app.get('/ping', ping);"],
    ['a function that was dead gets a route', py(DEAD), 7, 'def ping', '@app.route("/ping")\ndef ping'],
    ['dead code moves into a new route', py(DEAD), 7, 'def ping', '@app.route("/open")\ndef serve'],
    [
      'an old route calls a function that was dead',
      py(`${DEAD}\n@app.route("/")\ndef home():\n    pass`),
      6,
      '    pass',
      '    ping()',
    ],
    [
      'a flag lets an old route call it',
      py(`ON = False\n${DEAD}\n@app.route("/")\ndef home():\n    if ON:\n        ping()`),
      7,
      'False',
      'True',
    ],
    ['a guard is weakened while another route has the flow', py(SHARED), 5, 'host not in ("a", "b")', 'not host'],
    [
      'a guard is weakened while an uncalled copy is deleted',
      py(`def run(host):\n    os.system("ping " + host)\n${GUARDED}def _old():\n    run(request.args["host"])`),
      5,
      'host not in ("a", "b")',
      'not host',
      'def _old():\n    run(request.args["host"])',
      '',
    ],
    [
      'one route is fixed and another is broken',
      py(SHARED),
      5,
      '["host"]\n    run',
      '["host"]\n    host = int(host)\n    run',
      'host not in ("a", "b")',
      'not host',
    ],
    [
      'its route calls the same helper once more',
      py(SHARED),
      5,
      '"]\n    run(host)',
      '"]\n    run(host)\n    run("-6 " + host)',
    ],
    [
      'a file that was read is deleted',
      js(PING.replace("cp.exec('ping '", "fs.readFile('/srv/'")),
      5,
      'readFile',
      'unlink',
    ],
    [
      'a deleted function has only its sink in common with it',
      py('def ping(host):\n    os.system("ping " + host)'),
      5,
      'ping(host)',
      'pack(name)',
      '"ping " + host',
      '"tar czf " + name',
    ],
    [
      'one list is fixed and another is overrun',
      py('def ends(a, b):\n    return a[len(a)], b[0]'),
      5,
      'a[len(a)], b[0]',
      'a[0], b[len(b)]',
    ],
  ])('%s', async (_, files, line, ...texts) => {
    expect(await blamed(files, ...texts)).toEqual([expect.stringContaining(`:${line} `)]);
  });

  test('and it is tied to the line that adds the route', async () => {
    const files = {
      'ping.js': `${EXPRESS}${NAMED}module.exports = ping;\n`,
      ...js("app.get('/a', require('./ping'));"),
    };
    const after = replacing(files, ["'./ping'));", "'./ping'));\napp.get('/b', require('./ping'));"]);
    expect((await diff(files, after)).candidates).toMatchObject([
      { path: 'ping.js', cause: { path: 'app.js', startLine: 5 } },
    ]);
  });
});

describe('a check that proves nothing', () => {
  const checked = (lines) => py(VIEW.replace('    os.system', `${lines}\n    os.system`));
  const DENY = '    if ";" in host or "|" in host:\n        abort(400)';
  const PATTERN = '    if re.search("[;|&]", host):\n        abort(400)';

  test.each([
    ['loses a character', DENY, ' or "|" in host', ''],
    ['loses a character of its pattern', PATTERN, '|&', '|'],
    ['only logs', DENY, 'abort(400)', 'print("odd")'],
    ['is skipped for some requests', DENY, '";" in host or "|" in host', 'app.debug and (";" in host or "|" in host)'],
    ['has its result ignored', '    host = host.replace(";", "")', 'host = host.replace', 'unused = host.replace'],
    ['is a call that goes', '    validate_host(host)', 'validate_host(host)', 'pass'],
  ])('is blamed when it %s', async (_, lines, ...texts) => {
    expect(await blamed(checked(lines), ...texts)).toEqual([expect.stringContaining('command-injection')]);
  });

  test.each([
    ['is split in two', DENY, ' or "|"', ':\n        abort(400)\n    if "|"'],
    ['gets a name', DENY, 'if ";" in host or "|" in host:', 'odd = ";" in host or "|" in host\n    if odd:'],
    ['becomes a pattern', DENY, '";" in host or "|" in host', 're.search("[;|]", host)'],
    ['becomes a loop', DENY, DENY, '    for mark in (";", "|"):\n        if mark in host:\n            abort(400)'],
    ['asks for any of a list', DENY, '";" in host or "|" in host', 'any(mark in host for mark in [";", "|"])'],
    ['gains a character', PATTERN, '|&', '|&$'],
    ['was about something else', '    host = host.replace("-", ".")', '.replace("-", ".")', ''],
  ])('is not blamed when it %s', async (_, lines, ...texts) => {
    expect(await blamed(checked(lines), ...texts)).toEqual([]);
  });
});
