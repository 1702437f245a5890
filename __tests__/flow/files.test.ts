// biome-ignore-all lint/suspicious/noTemplateCurlyInString: the strings are programs.
import { describe, expect, test } from 'vitest';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { diff, places, run, scan } from '../rules/support.js';
import { changeOf } from '../support/change.js';
import { expectMarked } from './support.js';

/** In each, a handler calls a service that cleans its input and hands it to a store. `CLEAN` stands for the cleaning. */
const APPS = {
  python: {
    clean: ['int(name)', 'name'],
    files: {
      'app/__init__.py': '',
      'app/views.py':
        'from flask import request\nfrom .service import look_up as find\ndef _show():\n    return find(request.args["name"])\n',
      'app/service.py': 'from app import store\ndef look_up(name):\n    return store.fetch_row(CLEAN)\n',
      'app/store.py': 'def fetch_row(key):\n    return open(f"/srv/{key}").read()\n',
    },
    path: ['app/views.py', 'app/service.py', 'app/store.py'],
    sink: 'app/store.py:2',
  },
  javascript: {
    clean: ['Number(name)', 'name'],
    files: {
      'routes.ts': 'import { find } from "./lib";\nexport const show = (req, res) => find(req.query.name);\n',
      'lib/index.ts': 'export { lookUp as find } from "./service.js";\n',
      'lib/service.ts':
        'import store from "../store";\nexport function lookUp(name) {\n  return store.fetchRow(CLEAN);\n}\n',
      'store.js': 'const fs = require("node:fs");\nexports.fetchRow = (key) => fs.readFileSync(`/srv/${key}`);\n',
    },
    path: ['routes.ts', 'lib/service.ts', 'store.js'],
    sink: 'store.js:2',
  },
  java: {
    clean: ['"" + Integer.parseInt(name)', 'name'],
    files: {
      'web/Page.java':
        'package web;\nimport core.Service;\nimport javax.servlet.http.HttpServletRequest;\nclass Page {\n  Service service;\n  void show(HttpServletRequest r) { service.lookUp(r.getParameter("name")); }\n}\n',
      'core/Service.java': 'package core;\npublic interface Service { void lookUp(String name); }\n',
      'core/Plain.java':
        'package core;\nclass Plain implements Service {\n  public void lookUp(String name) {\n    Store.fetchRow(CLEAN);\n  }\n}\n',
      'core/Store.java':
        'package core;\nclass Store {\n  static void fetchRow(String key) { new java.io.FileReader("/srv/" + key); }\n}\n',
    },
    path: ['web/Page.java', 'core/Plain.java', 'core/Store.java'],
    sink: 'core/Store.java:3',
  },
  go: {
    clean: ['filepath.Base(name)', 'name'],
    files: {
      'go.mod': 'module example.com/app\n',
      'web/page.go':
        'package web\nimport (\n\t"net/http"\n\t"example.com/app/core"\n)\nfunc show(r *http.Request) { core.LookUp(r.FormValue("name")) }\n',
      'core/service.go': 'package core\nimport "path/filepath"\nfunc LookUp(name string) {\n\tfetchRow(CLEAN)\n}\n',
      'core/store.go': 'package core\nimport "os"\nfunc fetchRow(key string) { os.ReadFile("/srv/" + key) }\n',
    },
    path: ['web/page.go', 'core/service.go', 'core/store.go'],
    sink: 'core/store.go:3',
  },
};

describe.each(Object.entries(APPS))('across %s files', (_language, { clean, files, path, sink }) => {
  const [safe, unsafe] = clean.map((code) =>
    Object.fromEntries(Object.entries(files).map(([name, text]) => [name, text.replace('CLEAN', code)])),
  );

  test('the path runs from the source to the sink', async () => {
    const result = await scan(unsafe);
    expect(places(result)).toEqual([`${sink} path-traversal`]);
    const { flow } = result.candidates[0];
    expect([...new Set(flow.map((step) => step.path))]).toEqual(path);
    for (const step of flow) expect(step.code).toBe(unsafe[step.path].split('\n')[step.startLine - 1].trim());
    expect(places(await scan(safe))).toEqual([]);
  });

  test('an edit in the middle opens the untouched sink', async () => {
    expect(places(await diff(safe, unsafe))).toEqual([`${sink} path-traversal`]);
    expect(places(await diff(unsafe, safe))).toEqual([]);
  });
});

test('constants come from other files and from properties', async () => {
  const files = {
    'Names.java': 'class Names { static final String OLD = "DES"; static final String NEW = "AES/GCM/NoPadding"; }',
    'app.properties': 'cipher = RC4\nstrong=AES/GCM/NoPadding\n',
    'Box.java': `import javax.crypto.Cipher;
class Box { void seal(java.util.Properties settings) {
  Cipher.getInstance(Names.OLD);
  Cipher.getInstance(Names.NEW);
  Cipher.getInstance(settings.getProperty("cipher", "AES/GCM/NoPadding"));
  Cipher.getInstance(settings.getProperty("strong", "DES"));
} }`,
  };
  expect(places(await scan(files))).toEqual(['Box.java:3 weak-crypto', 'Box.java:5 weak-crypto']);
});

test('a small change reads no file that it has nothing to do with', async () => {
  const others = Object.fromEntries(
    Array.from({ length: 30 }, (_, at) => [
      `view${at}.py`,
      `from flask import request\ndef show${at}():\n    return request.args["a"]\n`,
    ]),
  );
  const change = await changeOf(
    { ...others, 'sums.py': 'def add_up(a):\n    return a\n' },
    { ...others, 'sums.py': 'def add_up(a):\n    return a + 1\n' },
  );
  const { head } = change;
  const read = new Set();
  await run({ ...change, head: { ...head, read: (path) => read.add(path) && head.read(path) } });
  expect([...read]).toEqual(['sums.py']);
});

test("a public function's parameter is medium where it is spliced into a command", () =>
  expectMarked({
    'a.py':
      'import os\ndef run(line):\n    os.system(line)\ndef ping(host):\n    os.system("ping " + host)  # medium\ndef _own(host):\n    os.system("ping " + host)\n',
    'a.js':
      'const { exec } = require("child_process");\nfunction Repo(dir) { this.dir = dir; }\nRepo.prototype.log = function () { exec("git -C " + this.dir); }; // medium\nfunction own(dir) { exec("ls " + dir); }\nmodule.exports = Repo;\n',
    'A.java':
      'public class A {\n  public void ping(String host) { Runtime.getRuntime().exec("ping " + host); } // medium\n  public void stop(int id) { Runtime.getRuntime().exec("kill " + id); }\n}\n',
    'a.go':
      'package a\nimport "os/exec"\nfunc Ping(host string) {\nexec.Command("sh", "-c", "ping "+host) // medium\nexec.Command("ping", "-h"+host)\n}\n',
  }));

test("a user's rows name parameters and the project's own functions", () => {
  const rows = (row) => ({ python: [row], javascript: [row], java: [row], go: [row] });
  const config = {
    ...DEFAULT_CONFIG,
    sources: rows({ name: 'payload' }),
    sinks: rows({ name: 'launch', rule: 'command-injection', arguments: [0] }),
    sanitizers: rows({ name: 'tidy' }),
  };
  const files = {
    'a.py':
      'def tidy(s): return s\ndef launch(a, b): pass\ndef _on(payload):\n    launch(payload, 1)  # found\n    launch(tidy(payload), payload)\n',
    'a.js':
      'const tidy = (s) => s;\nfunction launch(a, b) {}\nfunction on(payload) {\nlaunch(payload, 1); // found\nlaunch(tidy(payload), payload);\n}\n',
    'A.java':
      'class A {\nString tidy(String s) { return s; }\nvoid launch(String a, String b) {}\nvoid on(String payload) {\nlaunch(payload, ""); // found\nlaunch(tidy(payload), payload);\n}\n}\n',
    'a.go':
      'package a\nfunc tidy(s string) string { return s }\nfunc launch(a, b string) {}\nfunc on(payload string) {\nlaunch(payload, "") // found\nlaunch(tidy(payload), payload)\n}\n',
  };
  return expectMarked(files, config);
});

test('randomness, hashes and logs are judged by use', () =>
  expectMarked({
    'a.py':
      'import hashlib, logging, random\ndef _f(password, body):\n    delay = random.random()\n    reset_token = "%x" % random.getrandbits(64)  # medium\n    logging.info("as %s", password)  # medium\n    logging.info("%d", len(password))\ndef _g(body):\n    etag = hashlib.md5(body).hexdigest()\ndef _h(password):\n    return hashlib.md5(password.encode())  # medium\n',
    'a.js':
      'function f(apiKey) {\nconst jitter = Math.random();\nconst sessionId = Math.random().toString(36); // medium\nconsole.log({ apiKey }); // medium\nconsole.log(apiKey.slice(0, 3));\n}\n',
    'A.java':
      'import java.util.Random;\nclass A {\nRandom random = new Random();\nint pause() { return random.nextInt(9); }\nString newOtp() { return "" + random.nextInt(999999); } // medium\n}\n',
    'a.go': 'package a\nimport "math/rand"\nfunc f() {\nshard := rand.Intn(4)\nnonce := rand.Int63() // medium\n}\n',
  }));
