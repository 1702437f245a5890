import { expect, test } from 'vitest';
import { reviewEdits } from '../support/review.js';

const BEFORE = {
  'store.py': 'import os\n\ndef ping(host):\n    os.system("ping " + host)\n',
  'views.py': 'from flask import request\nfrom store import ping\n\ndef one():\n    ping(request.args["a"])\n',
  'app.js': "const app = require('express')();\nconst cp = require('child_process');\n",
};
const EDITS = {
  'views.py': `${BEFORE['views.py']}\ndef two():\n    ping(request.form["b"])\n`,
  'app.js': `${BEFORE['app.js']}app.get('/a', (req, res) => {\n  cp.exec(req.query.a +\n    req.query.b);\n});\n`,
  'Page.java':
    'class Page {\n  void show(javax.servlet.http.HttpServletRequest r) throws Exception {\n    new java.io.FileReader(r.getParameter("n"));\n  }\n}\n',
  'web.go':
    'package web\nimport (\n"net/http"\n"os"\n)\nfunc init() {\n\thttp.HandleFunc("/a", func(w http.ResponseWriter, r *http.Request) {\n\t\tos.Remove(r.FormValue("n"))\n\t})\n}\n',
  'job.py':
    'import pickle, random, requests\n\ndef job(url):\n    token = random.random()\n    return pickle.loads(requests.get(url, verify=False).content)\n',
};

// Threads and histories hold these ids.
test('the findings of a diff have the ids that the first release gave them', async () => {
  const { findings } = await reviewEdits(BEFORE, EDITS);
  expect(findings.map(({ path, ruleId, id }) => `${path} ${ruleId} ${id}`).sort()).toEqual([
    'Page.java path-traversal 6c7e3c0bb893a66f',
    'app.js command-injection 4e7364ac6d108b5f',
    'job.py broken-tls 9a365382a30912d1',
    'job.py insecure-deserialization d4c3a52a6b71fd6e',
    'job.py insecure-random d18ccf26174f8809',
    'store.py command-injection 21e019fe51b47f18',
    'web.go path-traversal a10bd027a76c6cd9',
  ]);
});
