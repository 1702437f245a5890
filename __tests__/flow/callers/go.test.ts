import { test } from 'vitest';
import { expectDiffToMatchScan } from './support.js';

const SINK = 'exec.Command("sh", "-c", «"uptime"|text»).Run()';
const tools = (code) => ({ 'tools/shell.go': `package tools\n\nimport "os/exec"\n\n${code}\n` });
const FUNCTION = tools(`func Run(text string) {\n\t${SINK}\n}`);
const SHELL = tools(`type Shell struct{}\n\nfunc (s *Shell) Run(text string) {\n\t${SINK}\n}`);
const third = (code) => ({
  ...SHELL,
  'wiring/wiring.go': `package wiring\n\nimport "example.com/app/tools"\n\n${code}\n`,
});
const WIRING = '"example.com/app/wiring"';

const page = (imports, body, fields = '', rest = '') => ({
  'web/page.go': `package web

import (
\t"net/http"

\t${imports}
)

${rest}

type Page struct {
\t${fields}
}

func (p *Page) Show(w http.ResponseWriter, r *http.Request) {
\ttext := r.FormValue("q")
\t${body}
}
`,
});

test.each([
  ['an alias of its package', FUNCTION, page('sh "example.com/app/tools"', 'sh.Run(text)')],
  [
    'another file of its package',
    { ...FUNCTION, 'tools/start.go': 'package tools\n\nfunc Start(x string) {\n\tRun(x)\n}\n' },
    page('"example.com/app/tools"', 'tools.Start(text)'),
  ],
  [
    'a table of handlers',
    {
      'wiring/wiring.go': 'package wiring\n\ntype Action struct {\n\tHandle func(text string)\n}\n',
      'tools/shell.go': `package tools

import (
\t"os/exec"

\t${WIRING}
)

func Actions() []wiring.Action {
\treturn []wiring.Action{{Handle: run}}
}

func run(text string) {
\t${SINK}
}
`,
    },
    page(WIRING, 'p.action.Handle(text)', 'action wiring.Action'),
  ],
  ['a field', SHELL, page('"example.com/app/tools"', 'p.tool.Run(text)', 'tool *tools.Shell')],
  ['an embedded type', SHELL, page('"example.com/app/tools"', 'p.Run(text)', '*tools.Shell')],
  [
    "the caller's own interface",
    SHELL,
    page('', 'p.tool.Run(text)', 'tool Runner', 'type Runner interface {\n\tRun(text string)\n}'),
  ],
  [
    'an interface of a third package',
    { ...SHELL, 'wiring/wiring.go': 'package wiring\n\ntype Runner interface {\n\tRun(text string)\n}\n' },
    page(WIRING, 'p.tool.Run(text)', 'tool wiring.Runner'),
  ],
  ['a variable of a third package', third('var (\n\tTool = &tools.Shell{}\n)'), page(WIRING, 'wiring.Tool.Run(text)')],
  [
    'a factory',
    third('func Make() *tools.Shell {\n\treturn &tools.Shell{}\n}'),
    page(WIRING, 'wiring.Make().Run(text)'),
  ],
  [
    'a field of a third type',
    third('type Box struct {\n\tTool *tools.Shell\n}'),
    page(WIRING, 'p.box.Tool.Run(text)', 'box *wiring.Box'),
  ],
  [
    'two functions of a third package',
    third('func step(x string) {\n\ts := &tools.Shell{}\n\ts.Run(x)\n}\n\nfunc Start(x string) {\n\tstep(x)\n}'),
    page(WIRING, 'wiring.Start(text)'),
  ],
])('an edited Go sink meets the caller that reaches it through %s', (_, code, caller) =>
  expectDiffToMatchScan({ 'go.mod': 'module example.com/app\n', ...code, ...caller }),
);
