import { describe, expect, test } from 'vitest';
import { changeOf } from '../support/change.js';
import { diff, places, run } from './support.js';

/** Each text has its guard between `<<` and `>>`, and its sink on the line that holds `SINK`. */
const GUARDED = {
  'views.py': `import subprocess
from flask import abort, request

def ping():
    host = request.args["host"]
<<    if host not in ("alpha", "beta"):
        abort(400)
>>    return subprocess.check_output("ping -c 1 " + host, shell=True)  # SINK
`,
  'files.js': `const express = require('express');
const fs = require('node:fs');
const path = require('node:path');

express().get('/file', (req, res) => {
  const file = path.resolve('/srv/files', req.query.name);
<<  if (!file.startsWith('/srv/files/')) return res.sendStatus(403);
>>  res.json(fs.readFileSync(file)); // SINK
});
`,
  'Report.java': `import java.sql.*;
import javax.servlet.http.*;

class Report {
  void list(HttpServletRequest request, Statement statement) throws SQLException {
    String column = request.getParameter("sort");
<<    if (!column.matches("[a-z]+")) {
      throw new IllegalArgumentException();
    }
>>    statement.executeQuery("SELECT * FROM orders ORDER BY " + column); // SINK
  }
}
`,
  'next.go': `package web

import "net/http"

func next(w http.ResponseWriter, r *http.Request) {
	target := r.URL.Query().Get("next")
<<	if target != "/home" && target != "/cart" {
		return
	}
>>	http.Redirect(w, r, target, http.StatusFound) // SINK
}
`,
};

test.each(Object.entries(GUARDED))('deleting the guard in %s is reported, and adding it is not', async (path, text) => {
  const [guarded, open] = [text.replace(/<<|>>/g, ''), text.replace(/<<.*>>/s, '')];
  const line = open.split('\n').findIndex((each) => each.includes('SINK')) + 1;
  expect((await diff({ [path]: guarded }, { [path]: open })).candidates).toMatchObject([
    { path, lines: { startLine: line }, cause: { path, startLine: line } },
  ]);
  expect(places(await diff({ [path]: open }, { [path]: guarded }))).toEqual([]);
});

describe('a check that the engine does not trust', () => {
  const view = (lines) =>
    `import os\nfrom flask import request\nfrom shop import *\n\ndef ping():\n    host = request.args["host"]\n${lines}    os.system("ping " + host)\n`;
  const edit = async (before, after) => places(await diff({ 'a.py': before }, { 'a.py': after }));
  const DENY_LIST = '    if ";" in host:\n        return "no"\n';

  test.each([
    DENY_LIST,
    '    if not re.match("[a-z]+", host):\n        raise ValueError(host)\n',
    '    host = host.replace(";", "")\n',
    '    name = host.split(".")[0]\n    if name not in known_hosts():\n        return "no"\n',
  ])('is reported when it is deleted: %j', async (check) => {
    expect(await edit(view(check), view(''))).toEqual(['a.py:7 command-injection']);
  });

  test.each([
    '    if not host:\n        return "no"\n',
    '    if len(host) > 80:\n        return "no"\n',
    '    if host in cache:\n        return cache[host]\n',
    '    if host.startswith("db"):\n        print(host)\n',
    '    if ";" in motto:\n        return "no"\n',
    '    # if ";" in host: return\n',
  ])('is not confused with %j', async (lines) => {
    expect(await edit(view(lines), view(''))).toEqual([]);
  });

  test('is not reported when it is rewritten, or moves with its function', async () => {
    expect(await edit(view(DENY_LIST), view('    validate(host)\n'))).toEqual([]);
    expect(places(await diff({ 'a.py': view(DENY_LIST) }, { 'a.py': 'x = 1\n', 'b.py': view(DENY_LIST) }))).toEqual([]);
  });
});

describe('across files', () => {
  const STORE = `import sqlite3

def _find(name):
    db = sqlite3.connect("shop.db")
    return db.execute("SELECT id FROM users WHERE name = '" + name + "'").fetchall()
`;
  const HEADER = 'from flask import abort, request\nfrom checks import is_known\nfrom store import _find\n\n';
  const view = (name, argument) => `def ${name}():\n    return _find(${argument})\n\n`;
  const QUERY = 'request.args["name"]';
  const project = (views, rest = {}) => ({ 'store.py': STORE, 'views.py': HEADER + views, ...rest });

  test('an edit that opens a path to an untouched sink is reported at the sink, and tied to the edit', async () => {
    const { candidates } = await diff(project(view('show', '"guest"')), project(view('show', QUERY)));
    expect(candidates).toMatchObject([
      {
        ruleId: 'sql-injection',
        severity: 'critical',
        path: 'store.py',
        lines: { startLine: 5 },
        cause: { path: 'views.py', startLine: 6 },
        relatedLocations: [{ path: 'views.py', startLine: 6 }],
      },
    ]);
  });

  test('an edit of the sink meets the untouched source that feeds it', async () => {
    const bound = STORE.replace(`'" + name + "'"`, '?", (name,)');
    const result = await diff(project(view('show', QUERY), { 'store.py': bound }), project(view('show', QUERY)));
    expect(result.candidates).toMatchObject([{ path: 'store.py', severity: 'critical' }]);
    expect(result.candidates[0].flow[0].path).toBe('views.py');
  });

  test('a second way into a sink that was open already is new', async () => {
    const before = view('show', QUERY);
    const { candidates } = await diff(project(before), project(before + view('search', 'request.form["q"]')));
    expect(candidates).toMatchObject([{ path: 'store.py', cause: { path: 'views.py', startLine: 9 } }]);
  });

  test('a copy of a function that has an old flow is new', async () => {
    const copy = (name) => `def ${name}():\n    return eval(${QUERY})\n\n`;
    expect(places(await diff(project(copy('a')), project(copy('a') + copy('b'))))).toEqual([
      'views.py:9 code-injection',
    ]);
  });

  test('a guard that is weakened in a third file is tied to that file', async () => {
    const views = `def show():\n    name = ${QUERY}\n    if not is_known(name):\n        abort(404)\n    return _find(name)\n`;
    const check = (condition) => ({ 'checks.py': `def is_known(name):\n    return ${condition}\n` });
    const { candidates } = await diff(
      project(views, check('name in ("ann", "bo")')),
      project(views, check('name != ""')),
    );
    expect(candidates).toMatchObject([{ path: 'store.py', cause: { path: 'checks.py', startLine: 2 } }]);
  });

  test.each([
    ["the source's file is edited elsewhere", project(view('guest', '"guest"') + view('show', QUERY)), {}],
    ["the sink's file is edited elsewhere", project(view('show', QUERY), { 'store.py': `LIMIT = 5\n${STORE}` }), {}],
    ['the value gets a name on its way', project(`def show():\n    name = ${QUERY}\n    return _find(name)\n`), {}],
    [
      "the sink's file is renamed",
      { 'users.py': STORE, 'views.py': HEADER.replace('store', 'users') + view('show', QUERY) },
      { 'users.py': 'store.py' },
    ],
    [
      "the source's function moves to a new file",
      project(view('guest', '"guest"'), { 'more.py': HEADER + view('show', QUERY) }),
      {},
    ],
  ])('an old flow stays quiet when %s', async (_, after, renames) => {
    expect(places(await diff(project(view('show', QUERY)), after, renames))).toEqual([]);
  });

  /** The paths that a review reads on each side. */
  async function readsOf(before, after) {
    const change = await changeOf(before, after);
    const reads = { base: new Set(), head: new Set() };
    const watched = (side) => ({ ...change[side], read: (path) => reads[side].add(path) && change[side].read(path) });
    await run({ ...change, base: watched('base'), head: watched('head') });
    return reads;
  }
  const UNRELATED = Object.fromEntries(
    Array.from({ length: 20 }, (_, n) => [`other${n}.py`, `def step${n}(): pass\n`]),
  );

  test('files that no flow crosses are not read', async () => {
    const reads = await readsOf(project(view('show', '"guest"'), UNRELATED), project(view('show', QUERY), UNRELATED));
    expect([...reads.head, ...reads.base].filter((path) => path in UNRELATED)).toEqual([]);
    expect(reads.head).toContain('store.py');
  });

  test('only the changed file is read, on both sides, when no summary changes', async () => {
    const reads = await readsOf(UNRELATED, { ...UNRELATED, 'other0.py': 'def step0(): return 1\n' });
    expect(reads).toEqual({ base: new Set(['other0.py']), head: new Set(['other0.py']) });
  });
});

test('a medium fault that request data now reaches is new', async () => {
  const load = (data) =>
    `import pickle\nfrom flask import request\n\ndef restore():\n    data = ${data}\n    return pickle.loads(data)\n`;
  const { candidates } = await diff({ 'a.py': load('cache.get("state")') }, { 'a.py': load('request.data') });
  expect(candidates).toMatchObject([{ ruleId: 'insecure-deserialization', cause: { startLine: 5 } }]);
});
