import fc from 'fast-check';
import { braces, capital, goFile, indent, textOf } from './dialects.js';

/**
 * One small service, in all the ways that it can be laid out. Its routes put a request's value into a command or a
 * statement, perhaps after a check that is too weak. A job beside them has a password in the code and trusts any server.
 */
export const service = fc.record({
  isSql: fc.boolean(),
  routes: fc.constantFrom(['ping'], ['ping', 'trace']),
  isChecked: fc.boolean(),
});

/** Each refactoring sets one of these to another value. None changes what the service does. */
const CHOICES = {
  variable: ['host', 'target', 'given'],
  handler: ['handle', 'serve'],
  helper: ['perform', 'launch'],
  job: ['sync', 'refresh'],
  file: ['views', 'pages'],
  /** Where the sink, the check and the job's request stand. */
  sinkIn: ['handler', 'helper', 'other file', 'method', 'two helpers'],
  checkIn: ['handler', 'helper'],
  jobIn: ['same file', 'helper', 'other file'],
  readsInHelper: [false, true],
  namesText: [false, true],
  interpolates: [false, true],
  keepsResult: [false, true],
  isWrapped: [false, true],
  isReversed: [false, true],
  awaits: [false, true],
  isTyped: [false, true],
};

export const layout = fc.record(
  Object.fromEntries(Object.entries(CHOICES).map(([name, values]) => [name, fc.constantFrom(...values)])),
);
export const refactoring = fc.tuple(fc.constantFrom(...Object.keys(CHOICES)), fc.nat(3));

export function refactored(current, [name, pick]) {
  const others = CHOICES[name].filter((value) => value !== current[name]);
  return { ...current, [name]: others[pick % others.length] };
}

const PASSWORD = ['Kettle&Drum', '1874'].join('-');
const textAround = ({ isSql }) => (isSql ? ["SELECT id FROM hosts WHERE name = '", "'"] : ['ping -c 1 ', ' -q']);
const call = ({ isWrapped }, callee, ...args) =>
  isWrapped ? `${callee}(\n            ${args.join(',\n            ')})` : `${callee}(${args.join(', ')})`;
const inOrder = ({ isReversed }, parts) => (isReversed ? parts.toReversed() : parts).flat();

function spliced(l, interpolated) {
  const [start, end] = textAround(l);
  return l.interpolates ? interpolated(start, end) : `"${start}" + ${l.variable} + "${end}"`;
}

function python(l) {
  const { variable: v, helper } = l;
  const define = (head, body) => [`def ${head}:`, ...indent(body), ''];
  const text = spliced(l, (start, end) => `f"${start}{${v}}${end}"`);
  const [callee, ...options] = l.isSql ? [`${v}_db.execute`] : ['subprocess.run', 'shell=True'];
  const sink = [
    ...(l.isSql ? [`${v}_db = sqlite3.connect("shop.db")`] : []),
    ...(l.namesText ? [`text = ${text}`] : []),
    (l.keepsResult ? 'done = ' : '') +
      call(l, callee, l.namesText ? 'text' : text, ...options, ...(l.awaits && !l.isSql ? ['timeout=5'] : [])),
  ];
  const parameter = l.isTyped ? `${v}: str` : v;
  const [use, helpers] = {
    handler: [sink, []],
    helper: [[`${helper}(${v})`], define(`${helper}(${parameter})`, sink)],
    'other file': [[`tools.${helper}(${v})`], []],
    method: [[`Tool().${helper}(${v})`], ['class Tool:', ...indent(define(`${helper}(self, ${parameter})`, sink))]],
    'two helpers': [
      [`${helper}(${v})`],
      [...define(`${helper}(${parameter})`, [`_inner(${v})`]), ...define(`_inner(${v})`, sink)],
    ],
  }[l.sinkIn];
  const check = l.isChecked ? [`if ${l.checkIn === 'helper' ? `is_odd(${v})` : `";" in ${v}`}:`, '    abort(400)'] : [];
  const handlers = l.routes.map((route) => [
    `@app.route("/${route}")`,
    ...define(`${l.handler}_${route}()`, [
      `${v} = ${l.readsInHelper ? 'field("host")' : 'request.args["host"]'}`,
      ...check,
      ...use,
      'return "ok"',
    ]),
  ]);
  const request = [`return ${call(l, 'requests.get', `${v}_url`, 'verify=False')}`];
  const job = [
    `${l.job.toUpperCase()}_PASSWORD = "${PASSWORD}"`,
    ...define(`${l.job}(${v}_url)`, l.jobIn === 'helper' ? [`return download(${v}_url)`] : request),
    ...(l.jobIn === 'helper' ? define(`download(${v}_url)`, request) : []),
  ];
  const imports = ['import requests, sqlite3, subprocess', 'from flask import Flask, abort, request'];
  return {
    [`${l.file}.py`]: textOf(
      imports,
      l.sinkIn === 'other file' ? 'import tools' : [],
      'app = Flask(__name__)',
      inOrder(l, [
        ...handlers,
        helpers,
        l.checkIn === 'helper' ? define('is_odd(text)', ['return ";" in text']) : [],
        l.readsInHelper ? define('field(key)', ['return request.args[key]']) : [],
        l.jobIn === 'other file' ? [] : job,
      ]),
    ),
    ...(l.sinkIn === 'other file' && { 'tools.py': textOf(imports, define(`${helper}(${parameter})`, sink)) }),
    ...(l.jobIn === 'other file' && { 'jobs.py': textOf(imports, job) }),
  };
}

function javascript(l) {
  const { variable: v, helper, isTyped } = l;
  const extension = isTyped ? 'ts' : 'js';
  const load = (name, from) => (isTyped ? `import ${name} from '${from}';` : `const ${name} = require('${from}');`);
  const text = spliced(l, (start, end) => `\`${start}\${${v}}${end}\``);
  const argument = l.namesText ? 'text' : text;
  const failure = `console.log(${l.keepsResult ? 502 : 500});`;
  const sink = [
    ...(l.namesText ? [`const text = ${text};`] : []),
    ...(l.awaits
      ? braces('try', [`await ${call(l, l.isSql ? 'pool.query' : 'execute', argument)};`], `} catch { ${failure} }`)
      : [`${call(l, l.isSql ? 'pool.query' : 'exec', argument, `(error) => {\n      if (error) ${failure}\n    }`)};`]),
  ];
  const parameter = isTyped ? `${v}: string` : v;
  const define = (name, body) => braces(`async function ${name}(${parameter})`, body);
  const [use, helpers] = {
    handler: [sink, []],
    helper: [[`await ${helper}(${v});`], define(helper, sink)],
    'other file': [[`await ${helper}(${v});`], []],
    method: [
      [`await new Tool().${helper}(${v});`],
      braces('class Tool', braces(`async ${helper}(${parameter})`, sink)),
    ],
    'two helpers': [[`await ${helper}(${v});`], [...define(helper, [`await inner(${v});`]), ...define('inner', sink)]],
  }[l.sinkIn];
  const test = l.checkIn === 'helper' ? `isOdd(${v})` : `${v}.includes(';')`;
  const body = [
    `const ${v} = ${l.readsInHelper ? "field(req, 'host')" : `req.query.host${isTyped ? ' as string' : ''}`};`,
    ...(l.isChecked ? [`if (${test}) return res.sendStatus(400);`] : []),
    ...use,
    'res.end();',
  ];
  const head = isTyped ? '(req: express.Request, res: express.Response)' : '(req, res)';
  const handlers = l.routes.map((route) =>
    l.handler === 'handle'
      ? braces(`app.get('/${route}', async ${head} =>`, body, '});')
      : [...braces(`async function ${route}${head}`, body), `app.get('/${route}', ${route});`],
  );
  const request = [`return ${call(l, 'https.get', v, '{ rejectUnauthorized: false }')};`];
  const job = [
    `const ${l.job.toUpperCase()}_PASSWORD = ${isTyped ? `"${PASSWORD}"` : `'${PASSWORD}'`};`,
    ...define(l.job, l.jobIn === 'helper' ? [`return download(${v});`] : request),
    ...(l.jobIn === 'helper' ? define('download', request) : []),
  ];
  const imports = [
    load('{ exec }', 'node:child_process'),
    load('{ promisify }', 'node:util'),
    load('https', 'node:https'),
    load('{ Pool }', 'pg'),
    'const pool = new Pool();',
    ...(l.awaits ? ['const execute = promisify(exec);'] : []),
  ];
  const exported = isTyped ? `export { ${helper} };` : `module.exports = { ${helper} };`;
  return {
    [`${l.file}.${extension}`]: textOf(
      load('express', 'express'),
      l.sinkIn === 'other file' ? load(`{ ${helper} }`, './tools') : [],
      imports,
      'const app = express();',
      inOrder(l, [
        ...handlers,
        helpers,
        l.checkIn === 'helper' ? braces('function isOdd(text)', ["return text.includes(';');"]) : [],
        l.readsInHelper ? braces('function field(req, key)', ['return req.query[key];']) : [],
        l.jobIn === 'other file' ? [] : job,
      ]),
    ),
    ...(l.sinkIn === 'other file' && { [`tools.${extension}`]: textOf(imports, define(helper, sink), exported) }),
    ...(l.jobIn === 'other file' && { [`jobs.${extension}`]: textOf(imports, job) }),
  };
}

function java(l) {
  const { variable: v, helper } = l;
  const define = (head, body) => braces(`${head} throws Exception`, body);
  const text = spliced(l, (start, end) => `String.format("${start}%s${end}", ${v})`);
  const callee = l.isSql ? `${v}Statement.executeQuery` : 'Runtime.getRuntime().exec';
  const sink = [
    ...(l.isSql ? [`Statement ${v}Statement = DriverManager.getConnection("jdbc:h2:shop").createStatement();`] : []),
    ...(l.namesText ? [`${l.isTyped ? 'final String' : 'var'} text = ${text};`] : []),
    `${l.keepsResult ? 'var done = ' : ''}${call(l, callee, l.namesText ? 'text' : text)};`,
  ];
  const method = (modifiers, name, body) => define(`${modifiers} void ${name}(String ${v})`, body);
  const [use, helpers] = {
    handler: [sink, []],
    helper: [[`${helper}(${v});`], method('private', helper, sink)],
    'other file': [[`Tools.${helper}(${v});`], []],
    method: [[`new Tool().${helper}(${v});`], braces('public static class Tool', method('public', helper, sink))],
    'two helpers': [
      [`${helper}(${v});`],
      [...method('public', helper, [`inner(${v});`]), ...method('public', 'inner', sink)],
    ],
  }[l.sinkIn];
  const test = l.checkIn === 'helper' ? `isOdd(${v})` : `${v}.contains(";")`;
  const parameter = l.readsInHelper ? 'HttpServletRequest request' : `@RequestParam("host") String ${v}`;
  const handlers = l.routes.map((route) => [
    `@GetMapping("/${route}")`,
    ...define(`public void ${l.handler}${capital(route)}(${parameter})`, [
      ...(l.readsInHelper ? [`String ${v} = field(request, "host");`] : []),
      ...(l.isChecked ? [`if (${test}) throw new IllegalArgumentException();`] : []),
      ...use,
    ]),
  ]);
  const request = [`${l.keepsResult ? 'var context = ' : ''}javax.net.ssl.SSLContext.getInstance("TLSv1");`];
  const job = [
    `static final String ${l.job.toUpperCase()}_PASSWORD = "${PASSWORD}";`,
    ...define(`void ${l.job}()`, l.jobIn === 'helper' ? ['connect();'] : request),
    ...(l.jobIn === 'helper' ? define('void connect()', request) : []),
  ];
  const file = (name, members) => ({
    [`shop/${name}.java`]: textOf(
      ['package shop;', 'import java.sql.*;', 'import javax.servlet.http.*;'],
      'import org.springframework.web.bind.annotation.*;',
      braces(`public class ${name}`, members),
    ),
  });
  const reader = define('String field(HttpServletRequest request, String key)', ['return request.getParameter(key);']);
  return {
    ...file(
      capital(l.file),
      inOrder(l, [
        ...handlers,
        helpers,
        l.checkIn === 'helper' ? define('boolean isOdd(String text)', ['return text.contains(";");']) : [],
        l.readsInHelper ? reader : [],
        l.jobIn === 'other file' ? [] : job,
      ]),
    ),
    ...(l.sinkIn === 'other file' && file('Tools', method('public static', helper, sink))),
    ...(l.jobIn === 'other file' && file('Jobs', job)),
  };
}

function go(l) {
  const { variable: v } = l;
  const helper = capital(l.helper);
  const text = spliced(l, (start, end) => `fmt.Sprintf("${start}%s${end}", ${v})`);
  const argument = l.namesText ? 'text' : text;
  const [suffix, ...context] = l.awaits ? ['Context', 'ctx'] : [''];
  const run = l.isSql
    ? call(l, `db.Query${suffix}`, ...context, argument)
    : `${call(l, `exec.Command${suffix}`, ...context, '"sh"', '"-c"', argument)}.Output()`;
  const sink = [...(l.namesText ? [`text := ${text}`] : []), (l.keepsResult ? '_, _ = ' : '') + run];
  const define = (name, body) => braces(`func ${name}(${v} string)`, body);
  const [use, helpers] = {
    handler: [sink, []],
    helper: [[`${helper}(${v})`], define(helper, sink)],
    'other file': [[`${helper}(${v})`], []],
    method: [[`(&Tool{}).${helper}(${v})`], ['type Tool struct{}', ...define(`(t *Tool) ${helper}`, sink)]],
    'two helpers': [[`${helper}(${v})`], [...define(helper, [`inner(${v})`]), ...define('inner', sink)]],
  }[l.sinkIn];
  const check = l.checkIn === 'helper' ? `err := judge(${v}); err != nil` : `strings.Contains(${v}, ";")`;
  const judge = [...braces('if strings.Contains(text, ";")', ['return fmt.Errorf("odd")']), 'return nil'];
  const handlers = l.routes.map((route) =>
    braces(`func ${l.handler}${capital(route)}(w http.ResponseWriter, r *http.Request)`, [
      `${v} := ${l.readsInHelper ? 'field(r, "host")' : 'r.URL.Query().Get("host")'}`,
      ...(l.isChecked ? braces(`if ${check}`, ['return']) : []),
      ...use,
    ]),
  );
  const request = [`${call(l, 'tls.Dial', '"tcp"', v, '&tls.Config{InsecureSkipVerify: true}')}`];
  const job = [
    `const ${l.job}Password = "${PASSWORD}"`,
    ...define(l.job, l.jobIn === 'helper' ? [`connect(${v})`] : request),
    ...(l.jobIn === 'helper' ? define('connect', request) : []),
  ];
  const file = (name, lines) => ({
    [`${name}.go`]: goFile('shop', lines.join().includes('tls.') ? ['"crypto/tls"'] : [], lines),
  });
  const routes = l.routes.map((route) => `http.HandleFunc("/${route}", ${l.handler}${capital(route)})`);
  return {
    'go.mod': 'module example.com/shop\n',
    'state.go': goFile('shop', ['"context"'], ['var db *sql.DB', 'var ctx = context.Background()']),
    ...file(
      l.file,
      inOrder(l, [
        braces('func init()', routes),
        ...handlers,
        helpers,
        l.checkIn === 'helper' ? braces('func judge(text string) error', judge) : [],
        l.readsInHelper
          ? braces('func field(r *http.Request, key string) string', ['return r.URL.Query().Get(key)'])
          : [],
        l.jobIn === 'other file' ? [] : job,
      ]),
    ),
    ...(l.sinkIn === 'other file' && file('tools', define(helper, sink))),
    ...(l.jobIn === 'other file' && file('jobs', job)),
  };
}

/** By language, the files of a service in a layout. */
export const WRITERS = { python, 'javascript and typescript': javascript, java, go };
