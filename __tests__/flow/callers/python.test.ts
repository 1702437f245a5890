import { test } from 'vitest';
import { expectDiffToMatchScan } from './support.js';

const SINK = 'os.system(«"uptime"|text»)';
const FUNCTION = { 'app/shell.py': `import os\n\ndef run(text):\n    ${SINK}\n` };
const shell = (members = '', rest = '') => ({
  'app/shell.py': `import os\n\nclass Shell:\n    def run(self, text):\n        ${SINK}\n${members}\n${rest}`,
});
const view = (imports, body) => ({
  'app/views.py': `from flask import Flask, request
${imports}

app = Flask(__name__)

@app.route("/")
def show():
    text = request.args["q"]
    ${body}
`,
});

test.each([
  ['an alias', FUNCTION, view('from app.shell import run as go', 'go(text)')],
  ['a module alias', FUNCTION, view('import app.shell as sh', 'sh.run(text)')],
  ['a relative import of the module', FUNCTION, view('from . import shell', 'shell.run(text)')],
  ['an import over several lines', FUNCTION, view('from .shell import (\n    run,\n)', 'run(text)')],
  [
    'a package that exports it again',
    { ...FUNCTION, 'app/__init__.py': 'from .shell import run as launch\n' },
    view('from app import launch', 'launch(text)'),
  ],
  [
    'a package that exports everything again',
    { ...FUNCTION, 'app/__init__.py': 'from .shell import *\n' },
    view('from app import run', 'run(text)'),
  ],
  [
    'two functions of a third file',
    {
      ...FUNCTION,
      'app/jobs.py': 'from .shell import run\n\ndef _step(x):\n    run(x)\n\ndef start(x):\n    _step(x)\n',
    },
    view('from .jobs import start', 'start(text)'),
  ],
  [
    'an object of its own file',
    shell('', 'default = Shell()\n'),
    view('from .shell import default', 'default.run(text)'),
  ],
  [
    'an object of a third file',
    { ...shell(), 'app/wiring.py': 'from .shell import Shell\n\ntool = Shell()\n' },
    view('from .wiring import tool', 'tool.run(text)'),
  ],
  [
    'a factory',
    { ...shell(), 'app/wiring.py': 'from .shell import Shell\n\ndef make():\n    return Shell()\n' },
    view('from .wiring import make', 'make().run(text)'),
  ],
  [
    'a field',
    {
      ...shell(),
      'app/box.py': 'from .shell import Shell\n\nclass Box:\n    def __init__(self):\n        self.tool = Shell()\n',
    },
    view('from .box import Box', 'Box().tool.run(text)'),
  ],
  [
    'a subclass',
    { ...shell(), 'app/fancy.py': 'from .shell import Shell\n\nclass Fancy(Shell):\n    pass\n' },
    view('from .fancy import Fancy', 'Fancy().run(text)'),
  ],
  [
    'a call of the object itself',
    shell('    def __call__(self, text):\n        self.run(text)\n'),
    view('from .shell import Shell', 'Shell()(text)'),
  ],
  [
    'a constructor',
    shell('    def __init__(self, text):\n        self.run(text)\n'),
    view('from .shell import Shell', 'Shell(text)'),
  ],
  [
    'a table of functions',
    { ...FUNCTION, 'app/table.py': 'from .shell import run\n\nACTIONS = {\n    "go": run,\n}\n' },
    view('from .table import ACTIONS', 'ACTIONS["go"](text)'),
  ],
])('an edited Python sink meets the caller that reaches it through %s', (_, code, caller) =>
  expectDiffToMatchScan({ 'app/__init__.py': '', ...code, ...caller }),
);
