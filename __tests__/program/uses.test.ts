import { describe, expect, it } from 'vitest';
import { definitionOf, linesWith, placesOf, programWith, usesBehind } from './support.js';

// In each project, the lines marked `USE` use the definition, and no others do.
const GO_MOD = { 'go.mod': 'module example.com/app\n' };
const PROJECTS = {
  'a Python function': [
    'app/shell.py:run',
    {
      'app/shell.py': 'def run(text):\n    pass\n\ndef other(run):\n    run(1)\n',
      'app/__init__.py': 'from .shell import run as launch\n',
      'bin/tool': '#!/usr/bin/env python3\nfrom app import shell\n\nshell.run(1)  # USE\n',
      'app/every.py': 'from .shell import *\n',
      'a.py':
        'import app.shell\nfrom app import launch as go, shell\n\napp.shell.run(1)  # USE\ngo(1)  # USE\nshell.run(1)  # USE\n',
      'b.py': 'from app.every import run\n\ndef f():\n    """run(1)"""\n    run(1)  # USE\n',
      'c.py': 'import subprocess\nfrom asyncio import run\n\nrun(1)\nsubprocess.run(1)\n',
    },
  ],
  'a Python method': [
    'shell.py:Shell.run',
    {
      'base.py': 'class Base:\n    def start(self):\n        self.run()  # USE\n',
      'shell.py':
        'from base import Base\n\nclass Shell(Base):\n    def run(self): pass\n\nclass Report:\n    def run(self): pass\n',
      'wiring.py':
        'from shell import Shell\n\ndef make():\n    return Shell()\n\nclass Box:\n    def __init__(self, given: "Shell"):\n        self.tool = given\n',
      'more.py': 'from wiring import make\n\nshared = make()\n',
      'a.py': 'from more import shared\n\nshared.run()  # USE\n',
      'b.py': 'from wiring import Box\n\ndef f(box: Box):\n    box.tool.run()  # USE\n',
      'c.py':
        'from shell import Report, Shell\n\ndef f(all: list[Shell], report: Report | None):\n    for each in all:\n        each.run()  # USE\n    report.run()\n',
    },
  ],
  'an anonymous default export': [
    'src/shell.ts:default',
    {
      'src/shell.ts': 'export default (text: string) => text;\n',
      'src/index.ts': "export { default as launch } from './shell';\nexport { default } from './shell';\n",
      'src/a.ts': "import go from '.';\ngo('a'); // USE\n",
      'web/b.tsx': "import * as all from '../src';\nall.launch('a'); // USE\n",
      'web/c.ts': "import go from 'shell';\ngo('a');\n",
    },
  ],
  'a function behind barrels': [
    'lib/deep/shell.ts:run',
    {
      'lib/deep/shell.ts': 'export function run() {}\n',
      'lib/deep/index.ts': "export * from './shell';\n",
      'lib/index.ts': "export * from './deep';\nexport * as tools from './deep';\n",
      'a.ts': "import { run, tools } from './lib';\nrun(); // USE\ntools.run(); // USE\nfunction f(run) { run(); }\n",
    },
  ],
  'a CommonJS method': [
    'lib/shell.js:run',
    {
      'lib/shell.js': 'module.exports = {\n  run() {},\n  start() {\n    this.run(); // USE\n  },\n};\n',
      'lib/index.js': "module.exports = require('./shell');\n",
      'a.js': "const { run: go } = require('./lib');\ngo(); // USE\nrequire('./lib/shell').run(); // USE\n",
      'b.js': "const all = require('./lib');\nall.run(); // USE\n({ run() {} }).run();\n",
    },
  ],
  'a TypeScript method': [
    'shell.ts:Shell.run',
    {
      'runner.ts': 'export interface Runner { run(): void }\n',
      'shell.ts':
        "import { Runner } from './runner';\nexport class Shell implements Runner { run() {} }\nexport class Report { run() {} }\n",
      'open.ts': "import { Shell } from './shell';\nexport const open = async (): Promise<Shell> => new Shell();\n",
      'a.ts':
        "import { Runner } from './runner';\nclass A {\n  constructor(private readonly it: Runner) {}\n  f() { this.it.run(); } // USE\n}\n",
      'b.ts': "import { open } from './open';\n(await open()).run(); // USE\n",
      'c.ts':
        "import { Report, Shell } from './shell';\nimport { Job } from 'queue';\nfunction f({ a }: { a: Shell }, r: Report, j: Job) {\n  a.run(); // USE\n  r.run();\n  j.run();\n}\n",
    },
  ],
  'a Java method': [
    'tools/Shell.java:Shell.run',
    {
      'api/Runner.java': 'package api;\npublic interface Runner { void run(String text); }\n',
      'tools/Shell.java':
        'package tools;\npublic class Shell implements api.Runner {\n  public void run(String text) {}\n  public void run() {}\n}\n',
      'tools/Other.java':
        'package tools;\npublic class Other implements api.Runner { public void run(String text) {} }\n',
      'tools/Box.java': 'package tools;\npublic class Box { public java.util.List<Shell> all() { return null; } }\n',
      'tools/Near.java':
        'package tools;\nclass Near extends Shell {\n  void f(Shell s, Other o) {\n    run("a"); // USE\n    s.run();\n    o.run("a");\n  }\n}\n',
      'web/A.java': 'package web;\nimport api.*;\nclass A { void f(Runner r) { r.run("a"); } } // USE\n',
      'web/B.java':
        'package web;\nimport tools.Box;\nclass B {\n  void f(Box box) {\n    box.all().forEach(each -> each.run("a")); // USE\n    box.all().get(0).run("a"); // USE\n  }\n}\n',
      'web/C.java': 'package web;\nimport org.library.Shell;\nclass C { void f(Shell s) { s.run("a"); } }\n',
    },
  ],
  'a Java constructor': [
    'a/Shell.java:Shell.Shell',
    {
      'a/Shell.java': 'package a;\npublic class Shell {\n  Shell(String text) {}\n  Shell() { this("a"); } // USE\n}\n',
      'a/Sub.java': 'package a;\nclass Sub extends Shell {} // USE\n',
      'a/B.java': 'package a;\nclass B {\n  Shell a = new Shell("a"); // USE\n  Shell b = new Shell();\n}\n',
    },
  ],
  'a Java constant': [
    'a/Limits.java:Limits.MAX',
    {
      'a/Limits.java': 'package a;\npublic class Limits { public static final int MAX = 1; }\n',
      'b/A.java': 'package b;\nimport static a.Limits.*;\nclass A { int n = MAX; } // USE\n',
      'b/B.java': 'package b;\nclass B {\n  int n = a.Limits.MAX; // USE\n  int f(int MAX) { return MAX; }\n}\n',
    },
  ],
  'a Go method': [
    'tools/run.go:Shell.Run',
    {
      ...GO_MOD,
      'tools/shell.go':
        'package tools\n\ntype Shell[K, V any] struct{}\n\nfunc New[K, V any](n int) *Shell[K, V] { return nil }\n',
      'tools/run.go': 'package tools\n\nfunc (s *Shell[K, V]) Run(text string) {}\n',
      'api/api.go':
        'package api\n\ntype Runner interface{ Run(text string) }\n\ntype Job interface {\n\tRun(text string)\n\tStop()\n}\n',
      'a/a.go':
        'package a\n\nimport "example.com/app/api"\n\nfunc f(r api.Runner, j api.Job) {\n\tr.Run("a") // USE\n\tj.Run("a")\n}\n',
      'b/b.go': 'package b\n\nimport "example.com/app/tools"\n\nvar shared = tools.New[string, []byte](1)\n',
      'b/c.go': 'package b\n\nimport "testing"\n\nfunc f(t *testing.T) {\n\tshared.Run("a") // USE\n\tt.Run("a")\n}\n',
    },
  ],
  'a Go function': [
    'go-cache/cache.go:Open',
    {
      ...GO_MOD,
      'go-cache/cache.go':
        'package cache\n\ntype Cache struct{}\n\nfunc Open() *Cache { return nil }\n\nfunc (c *Cache) Open() {}\n',
      'a/a.go':
        'package a\n\nimport "example.com/app/go-cache"\n\nfunc f() {\n\tcache := cache.Open() // USE\n\tcache.Open()\n}\n',
    },
  ],
};

/** Files that use the same names on something else, so many that the search has to narrow them down. */
function namesakes(extension) {
  const code = (n) =>
    ({
      py: 'def f(run, a):\n    run(a.run())\n',
      java: `package far;\nclass N${n} { int MAX; void f(Thing a) { a.run("a"); } }\n`,
      go: `package far\n\nfunc f${n}(a Thing) { a.Run(a.Open()) }\n`,
    })[extension] ?? 'function f(run, a) { run(a.run()); }\n';
  return Object.fromEntries(Array.from({ length: 60 }, (_, n) => [`far/N${n}.${extension}`, code(n)]));
}

describe.each(Object.entries(PROJECTS))('the uses of %s', (_, [query, files]) => {
  async function search(program, options?) {
    const { uses, truncated } = await program.uses([await definitionOf(program, query)], options);
    expect(truncated).toEqual([]);
    return placesOf(uses.filter(({ kind }) => kind === 'call' || kind === 'reference'));
  }

  it('are all found, and no namesake is', async () => {
    expect(await search(programWith(files))).toEqual(linesWith(files, 'USE'));
  });

  it('are found among many namesakes, which are not parsed', async () => {
    const program = programWith({ ...files, ...namesakes(query.split(':')[0].split('.').at(-1)) });
    expect(await search(program, { maxFiles: Object.keys(files).length })).toEqual(linesWith(files, 'USE'));
  });
});

const CALLERS = {
  'shell.py': 'def run(): pass\n\ndef stop(): pass\n',
  ...Object.fromEntries([1, 2, 3].map((n) => [`m${n}.py`, `from shell import run\n\ndef f${n}():\n    run()\n`])),
};

it('says of which definitions in a batch the budget cut the uses', async () => {
  const program = programWith(CALLERS);
  const [run, stop] = [await definitionOf(program, 'shell.py:run'), await definitionOf(program, 'shell.py:stop')];
  const { uses, truncated } = await program.uses([run, stop], { maxFiles: 3 });
  expect(truncated).toEqual([run]);
  expect(uses.flatMap(({ enclosing }) => enclosing?.symbol.name ?? [])).toEqual(['f1', 'f2']);
  expect((await program.uses([run], { signal: AbortSignal.abort() })).truncated).toEqual([run]);
});

it('leaves out the files that it is told to', async () => {
  const program = programWith(CALLERS);
  const found = await program.uses([await definitionOf(program, 'shell.py:run')], {
    skips: (path) => path === 'm2.py',
  });
  expect(new Set(found.uses.map(({ path }) => path))).toEqual(new Set(['m1.py', 'm3.py']));
});

it('finds who still uses what a deleted file declared', async () => {
  const { 'shell.py': text, ...rest } = CALLERS;
  const former = { ...(await definitionOf(programWith(CALLERS), 'shell.py:run')), isFormer: true };
  const { uses } = await programWith(rest)
    .remembering(new Map([['shell.py', text]]))
    .uses([former]);
  expect(placesOf(uses.filter(({ kind }) => kind === 'call'))).toEqual(['m1.py:4', 'm2.py:4', 'm3.py:4']);
});

it('leads from a nested function to the callers of the one around it', async () => {
  const program = programWith({
    'make.js': 'export function make() {\n  return { go() {} };\n}\n',
    'a.js': "import { make } from './make';\nmake().go();\n",
  });
  expect(placesOf(await usesBehind(program, await definitionOf(program, 'make.js:make.go')))).toContain('a.js:2');
});

it('ends on imports, variables and types that lead back to themselves', async () => {
  const program = programWith({
    'a.ts':
      "export * from './b';\nimport { B, y } from './b';\nexport class A extends B { run() {} }\nexport const x = y;\nx.run();\n",
    'b.ts':
      "export * from './a';\nimport { A, x, lost } from './a';\nexport class B extends A {}\nexport const y = x;\nlost.run();\nnew B().run();\n",
  });
  expect(placesOf((await program.uses([await definitionOf(program, 'a.ts:A.run')])).uses)).toContain('b.ts:6');
});

it.each([
  [
    'a/Root.java:Root',
    {
      'a/Root.java': 'package a;\npublic interface Root {}\n',
      'b/Base.java': 'package b;\npublic class Base implements Cloneable, a.Root { a.Root other; }\n',
      'b/Leaf.java': 'package b;\nclass Leaf extends Base {}\nclass User { Base base; }\n',
      'c/Stray.java': 'package c;\nclass Stray implements Root {}\n',
    },
  ],
  [
    'a/a.go:Root',
    {
      'a/a.go': 'package a\n\ntype Root interface{ Run(n int) }\n',
      'b/b.go':
        'package b\n\ntype Base struct{}\n\nfunc (Base) Run(n int) {}\n\ntype Leaf struct{ *Base }\n\ntype Stray struct{}\n\nfunc (Stray) Run() {}\n',
    },
  ],
])('finds the subtypes of %s', async (query, files) => {
  const program = programWith(files);
  const subtypes = await program.subtypes(await definitionOf(program, query));
  expect(subtypes.map(({ symbol }) => symbol.name)).toEqual(['Base', 'Leaf']);
});

it('parses a text once for every snapshot and path that has it', async () => {
  const text = 'def shared(): pass\n';
  expect(await programWith({ 'a.py': text }).facts('a.py')).toBe(await programWith({ 'b.py': text }).facts('b.py'));
});
