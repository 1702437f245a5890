import { describe, expect, test } from 'vitest';
import { noise, places, scan } from '../rules/support.js';
import { expectMarked } from './support.js';

const go = (body, rest = '') => ({
  'a.go': `package a\nimport (\n"errors"\n"net"\n"net/http"\n"net/url"\n"os"\n"path/filepath"\n"strings"\n)\n${rest}\nfunc Handle(w http.ResponseWriter, r *http.Request) {\nlink := r.FormValue("link")\n${body}\n}\n`,
});
const REFUSE = `func refuse(_, peer string, _ any) error {\nif net.ParseIP(peer).IsPrivate() { return errors.New("no") }\nreturn nil\n}`;

describe('a guard in the client', () => {
  test('a dialer that refuses private addresses protects only its own client', () =>
    expectMarked(
      go(
        'first, _ := http.NewRequest("GET", link, nil)\nsafe.Do(first)\nsafe.Get(link)\nsecond, _ := http.NewRequest("GET", link, nil) // found\nhttp.DefaultClient.Do(second)',
        `${REFUSE}\nvar safe = &http.Client{Transport: &http.Transport{DialContext: (&net.Dialer{Control: refuse}).DialContext}}`,
      ),
    ));

  test('a hook that is not understood makes a comment, and a timeout is no hook', () =>
    expectMarked(
      go(
        'own := &http.Client{Transport: &http.Transport{DialContext: dial}}\nown.Get(link) // medium\nplain := &http.Client{Transport: &http.Transport{DialContext: (&net.Dialer{Timeout: 5}).DialContext}}\nplain.Get(link) // found',
        'func dial(_ any, network, peer string) (net.Conn, error) { return screened(network, peer) }',
      ),
    ));

  test('agents and adapters', () =>
    expectMarked({
      'a.js': `const axios = require('axios');\nconst { useAgent } = require('request-filtering-agent');\nconst https = require('https');
function main() {
  axios.get(source(), { httpsAgent: useAgent() });
  axios.get(source(), { httpsAgent: new https.Agent({ lookup(host, options, done) { screen(host, done); } }) }); // medium
  axios.get(source(), { httpsAgent: new https.Agent({ keepAlive: true }) }); // found
}`,
      'a.py': `import requests
class Screened(requests.adapters.HTTPAdapter):
    def send(self, request):
        return screen(request)
def _main():
    session = requests.Session()
    session.get(source()) # found
    session.mount("https://", Screened())
    session.get(source()) # medium
`,
    }));
});

test("a signed-in user's setting is a comment", () =>
  expectMarked({
    'a.py': `import requests
from flask import Flask, request
app = Flask(__name__)
@app.post("/a")
@login_required
def a():
    requests.post(request.form["webhook_url"]) # medium
@app.post("/b")
def b():
    requests.post(request.form["webhook_url"]) # found
@app.post("/c")
@login_required
def c():
    requests.get(request.form["url"]) # found
`,
  }));

test('only the host of an address can be forged', () =>
  expectMarked(
    go(
      'target, _ := url.Parse(os.Getenv("API"))\ntarget.RawQuery = link\ntarget.Path = link\nhttp.Get(target.String())\ntarget.Host = link\nhttp.Get(target.String()) // found',
    ),
  ));

test('a response whose type is guessed from an unread template is a comment', () =>
  expectMarked(
    go(
      'w.Write([]byte(strings.Replace(os.Getenv("SPEC"), "host", link, 1))) // medium\nw.Write([]byte("<p>" + link)) // found',
    ),
  ));

test('a rooted path is safe under a folder, and not alone', () =>
  expectMarked(
    go(
      'clean := filepath.Clean("/" + link)\nos.ReadFile(filepath.Join("files", clean))\nos.ReadFile(strings.TrimPrefix(clean, "/"))\nos.ReadFile(clean) // found',
    ),
  ));

test('a value that is built once is one fault, at its first use', async () => {
  const { candidates } = await scan(
    go(
      'file := filepath.Join("files", link)\nos.ReadFile(file)\nos.Remove(file)\nos.Remove(filepath.Join("other", link))',
    ),
  );
  const traversals = candidates.filter(({ ruleId }) => ruleId === 'path-traversal');
  expect(
    traversals.map(({ lines, relatedLocations = [] }) =>
      [lines, ...relatedLocations].map(({ startLine }) => startLine),
    ),
  ).toEqual([[15, 16], [17]]);
});

test('the pieces of a match are input', () =>
  expectMarked({
    'a.js': `function main() {
  if (/a=(.*)/.test(source())) sink(RegExp.$1); // found
  if (/a=(\\d+)/.test(source())) sink(RegExp.$1);
  source().replace(/a=(.*)/g, (all, piece) => {
    sink(piece); // found
  });
  sink(source().replace(/[^a-z]/g, (character) => '%' + character.charCodeAt(0)));
}`,
  }));

describe('credentials for development', () => {
  const secret = `signing_secret = "${noise(40)}"\n`;
  const severities = async (files) => (await scan(files)).candidates.map(({ path, severity }) => `${path} ${severity}`);

  test('do not block', async () => {
    expect(await severities({ 'ops/test-environments/auth.toml': secret, 'ops/live/auth.toml': secret })).toEqual([
      'ops/live/auth.toml high',
      'ops/test-environments/auth.toml medium',
    ]);
  });

  test('include a key that the settings for production replace', async () => {
    expect(await severities({ 'settings/base.py': secret })).toEqual(['settings/base.py high']);
    expect(await severities({ 'settings/base.py': secret, 'settings/prod.py': 'signing_secret = input()\n' })).toEqual([
      'settings/base.py medium',
    ]);
  });
});

test('a broken hash is no fault where a protocol prescribes it', async () => {
  const code = 'import hashlib\ndef respond(password):\n    return hashlib.md5(password).digest()\n';
  expect(places(await scan({ 'auth/ntlm.py': code, 'auth/login.py': code }))).toEqual(['auth/login.py:3 weak-crypto']);
});
