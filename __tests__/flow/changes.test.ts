import { expect, test } from 'vitest';
import { diff, places } from '../rules/support.js';

/** Each edit replaces `from` with `to` in one file, and opens a path that ends in another line. */
const EDITS = {
  'a pattern constant is loosened': {
    files: {
      'rules.py': 'import re\nNAME = re.compile(\n    r"^[a-z]+$"\n)\ndef fits(s):\n    return NAME.match(s)\n',
      'views.py':
        'import os\nfrom flask import request\nimport rules\ndef show():\n    h = request.args["h"]\n    if rules.fits(h):\n        os.system("ping " + h)\n',
    },
    edit: ['rules.py', '[a-z]', '.'],
    opens: 'views.py:7 command-injection',
  },
  'a default export stops escaping': {
    files: {
      'clean.js': 'module.exports = function (s) {\n  return s.replace(/[<>"]/g, "");\n};\n',
      'app.js':
        'const tidy = require("./clean");\nexports.show = (req, res) => {\n  res.send("<b>" + tidy(req.query.a));\n};\n',
    },
    edit: ['clean.js', '.replace(/[<>"]/g, "")', '.trim()'],
    opens: 'app.js:3 xss',
  },
  'a route is given to a function in another file': {
    files: {
      'run.js': 'const cp = require("child_process");\nexports.ping = (a, b) => cp.exec(a.query.h);\n',
      'app.js': 'const app = require("express")();\nconst run = require("./run");\n// routes\n',
    },
    edit: ['app.js', '// routes', 'app.get("/p", run.ping);'],
    opens: 'run.js:2 command-injection',
  },
  'a check is deleted from a Java helper': {
    files: {
      'Checks.java':
        'class Checks {\n  static void demand(String s) {\n    if (s.contains("..")) throw new Error();\n  }\n}\n',
      'Page.java':
        'import javax.servlet.http.*;\nclass Page {\n  void show(HttpServletRequest r) {\n    String n = r.getParameter("n");\n    Checks.demand(n);\n    new java.io.FileReader(n);\n  }\n}\n',
    },
    edit: ['Checks.java', '    if (s.contains("..")) throw new Error();\n', ''],
    opens: 'Page.java:6 path-traversal',
  },
  "a Python function's last lines, its check, are deleted": {
    files: {
      'checks.py':
        'def demand(s):\n    s = s.strip()\n    if ".." in s:\n        raise ValueError(s)\n\n\ndef other():\n    pass\n',
      'views.py':
        'from checks import demand\ndef show(request):\n    n = request.GET["n"]\n    demand(n)\n    return open(n)\n',
    },
    edit: ['checks.py', '    if ".." in s:\n        raise ValueError(s)\n', ''],
    opens: 'views.py:5 path-traversal',
  },
  'a Go method behind an interface stops binding': {
    files: {
      'go.mod': 'module example.com/app\n',
      'db/db.go':
        'package db\nimport "database/sql"\ntype Users struct{ db *sql.DB }\nfunc (u *Users) FindUser(n string) {\n\tu.db.Query("SELECT a FROM b WHERE c = ?", n)\n}\n',
      'web/web.go':
        'package web\nimport "net/http"\ntype finder interface{ FindUser(n string) }\ntype site struct{ users finder }\nfunc (s *site) show(r *http.Request) {\n\ts.users.FindUser(r.FormValue("n"))\n}\n',
    },
    edit: ['db/db.go', '?", n', '" + n'],
    opens: 'db/db.go:5 sql-injection',
  },
  'a property names a broken cipher': {
    files: {
      'app.properties': 'box.cipher=AES/GCM/NoPadding\n',
      'Box.java':
        'class Box {\n  void seal(java.util.Properties p) {\n    javax.crypto.Cipher.getInstance(p.getProperty("box.cipher"));\n  }\n}\n',
    },
    edit: ['app.properties', 'AES/GCM/NoPadding', 'DES'],
    opens: 'Box.java:3 weak-crypto',
  },
};

test.each(Object.entries(EDITS))(
  'a diff finds the fault when %s',
  async (_name, { files, edit: [path, from, to], opens }) => {
    const result = await diff(files, { ...files, [path]: files[path].replace(from, to) });
    expect(places(result)).toEqual([opens]);
    expect(result.candidates[0].severity === 'medium').toBe(opens.endsWith('weak-crypto'));
  },
);

test('a changed sink with hundreds of harmless callers is read whole', async () => {
  const shell = (command) => `import os\n\n\ndef _run_tool(name):\n    os.system(${command})\n`;
  const view = 'from flask import request\nfrom shell import _run_tool\n\n\ndef view():\n    _run_tool("ls")\n';
  const views = Object.fromEntries(Array.from({ length: 201 }, (_, index) => [`view${index}.py`, view]));
  const { gaps } = await diff({ ...views, 'shell.py': shell('"true"') }, { ...views, 'shell.py': shell('name') });
  expect(gaps).toEqual([]);
});

test('files with a function or a variable of the same name are not its callers', async () => {
  const script = (command) => `import os\n\nwork_dir = "."\n\ndef run_step(text):\n    os.system(${command})\n`;
  const view = 'from flask import request\n\ndef run_step(work_dir):\n    return request.args[work_dir]\n';
  const views = Object.fromEntries(Array.from({ length: 210 }, (_, at) => [`view${at}.py`, view]));
  const before = { ...views, 'script.py': script('"uptime"') };
  const after = { ...views, 'script.py': script('text').replace('"."', '".."') };
  expect((await diff(before, after)).gaps).toEqual([]);
});
