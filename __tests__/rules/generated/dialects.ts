/** How each language writes the programs of `programs.ts`. A unit is one file, which collects the imports it needs. */

export const indent = (lines) => lines.map((line) => `    ${line}`);
export const braces = (head, lines, tail = '}') => [`${head} {`, ...indent(lines), tail];
export const capital = (name) => name[0].toUpperCase() + name.slice(1);
export const textOf = (...parts) => `${parts.flat().join('\n')}\n`;
const calling =
  (callee) =>
  (...args) =>
    `${callee}(${args.join(', ')})`;

const python = {
  project: { 'shop/__init__.py': '' },
  comment: '#',
  request: 'request',
  leave: 'return None',
  log: 'print("odd")',
  listed: '(value in ("alpha", "beta"))',
  isShort: 'len(value) < 80',
  stripped: 're.sub(r"[^a-z]", "", value)',
  trimmed: 'value.strip()',
  sinks: [calling('os.system'), calling('sqlite3.connect("shop.db").execute'), calling('os.remove')],
  truth: (holds) => (holds ? 'True' : 'False'),
  not: (test) => `not ${test}`,
  matches: (pattern) => `re.match(${pattern}, value)`,
  input: (key) => `request.args[${key}]`,
  declare: (value) => `value = ${value}`,
  set: (value) => `value = ${value}`,
  when: (test, lines) => [`if ${test}:`, ...indent(lines)],
  unit(name) {
    const imports = new Set(['import os', 'import re', 'import sqlite3']);
    const reexports = {};
    const refer = (module, member, how) => {
      if (how === 'reexport') reexports[`shop/via_${module}.py`] = `from .${module} import *\n`;
      imports.add(
        how === 'module'
          ? `from shop import ${module}`
          : `from shop.${how === 'reexport' ? 'via_' : ''}${module} import ${member}`,
      );
      return how === 'module' ? `${module}.${member}` : member;
    };
    const use = Object.assign((...target) => calling(refer(...target)), {
      setting: (key) => refer('settings', key, 'module'),
    });
    const file = (...lines) => ({ ...reexports, [`shop/${name}.py`]: textOf([...imports], '', ...lines) });
    const define = (head, body) => [`def ${head}:`, ...indent([...body, 'return None'])];
    return {
      use,
      callHelper(at, form, how) {
        if (form === 'function') return [use(`helper${at}`, `step${at}`, how)('value')];
        const make = use(`helper${at}`, `Worker${at}`, how);
        return [form === 'method' ? `${make()}.work(value)` : `${make('value')}.work()`];
      },
      route: (at, body) =>
        file(
          'from flask import Flask, request',
          'app = Flask(__name__)',
          `@app.route("/page${at}")`,
          define(`page${at}()`, body),
        ),
      helper(at, form, body) {
        if (form === 'function') return file(define(`step${at}(value)`, body));
        const members =
          form === 'method'
            ? define('work(self, value)', body)
            : [
                ...define('__init__(self, given)', ['self.held = given']),
                ...define('work(self)', ['value = self.held', ...body]),
              ];
        return file(`class Worker${at}:`, indent(members));
      },
      returning: (member, _type, result) => file(`def ${member}(value):`, `    return ${result}`),
      reader: (result) => file('def field(request, key):', `    return ${result}`),
      settings: (values) => file(Object.entries(values).map(([key, value]) => `${key} = ${value}`)),
    };
  },
};

const C_FAMILY = {
  comment: '//',
  truth: String,
  not: (test) => `!${test}`,
  set: (value) => `value = ${value};`,
  when: (test, lines) => braces(`if (${test})`, lines),
  leave: 'return;',
};
const statement = (callee) => (text) => `${callee}(${text});`;

/** JavaScript with `require`, or TypeScript with `import`. */
function script(isTyped) {
  const extension = isTyped ? 'ts' : 'js';
  const typed = (name, type) => (isTyped ? `${name}: ${type}` : name);
  const load = (binding, from) =>
    isTyped
      ? `import ${binding.startsWith('{') ? '' : '* as '}${binding} from '${from}';`
      : `const ${binding} = require('${from}');`;
  return {
    ...C_FAMILY,
    project: {},
    request: 'req',
    log: 'console.log("odd");',
    listed: '["alpha", "beta"].includes(value)',
    isShort: 'value.length < 80',
    stripped: 'value.replace(/[^a-z]/g, "")',
    trimmed: 'value.trim()',
    sinks: [statement('cp.exec'), statement('new pg.Pool().query'), statement('fs.unlinkSync')],
    matches: (pattern) => `new RegExp(${pattern}).test(value)`,
    input: (key) => `req.query[${key}]`,
    declare: (value) => `let value = ${value};`,
    unit(name) {
      const imports = new Set([load('cp', 'node:child_process'), load('fs', 'node:fs'), load('pg', 'pg')]);
      const reexports = {};
      const refer = (module, member, how) => {
        if (how === 'reexport')
          reexports[`src/via-${module}.${extension}`] = isTyped
            ? `export * from './${module}';\n`
            : `module.exports = require('./${module}');\n`;
        imports.add(
          load(how === 'module' ? module : `{ ${member} }`, `./${how === 'reexport' ? 'via-' : ''}${module}`),
        );
        return how === 'module' ? `${module}.${member}` : member;
      };
      const use = Object.assign((...target) => calling(refer(...target)), {
        setting: (key) => refer('settings', key, 'module'),
      });
      const file = (names, lines) => {
        const exported = isTyped ? `export { ${names} };` : `module.exports = { ${names} };`;
        return { ...reexports, [`src/${name}.${extension}`]: textOf([...imports], '', lines, exported) };
      };
      const value = typed('value', 'string');
      return {
        use,
        callHelper(at, form, how) {
          if (form === 'function') return [`${use(`helper${at}`, `step${at}`, how)('value')};`];
          const make = use(`helper${at}`, `Worker${at}`, how);
          return [form === 'method' ? `new ${make()}.work(value);` : `new ${make('value')}.work();`];
        },
        route: (at, body) =>
          file('router', [
            load('express', 'express'),
            'const router = express.Router();',
            ...braces(`router.get('/page${at}', (req, res) =>`, body, '});'),
          ]),
        helper(at, form, body) {
          if (form === 'function') return file(`step${at}`, braces(`function step${at}(${value})`, body));
          const members =
            form === 'method'
              ? braces(`work(${value})`, body)
              : [
                  ...braces(`constructor(${typed('given', 'string')})`, ['this.held = given;']),
                  ...braces('work()', ['let value = this.held;', ...body]),
                ];
          return file(`Worker${at}`, braces(`class Worker${at}`, members));
        },
        returning: (member, _type, result) =>
          file(member, braces(`function ${member}(${value})`, [`return ${result};`])),
        reader: (result) => file('field', braces('function field(req, key)', [`return ${result};`])),
        settings: (values) =>
          file(
            Object.keys(values).join(', '),
            Object.entries(values).map(([key, each]) => `const ${key} = ${each};`),
          ),
      };
    },
  };
}

const java = {
  ...C_FAMILY,
  project: {},
  request: 'request',
  log: 'System.out.println("odd");',
  listed: 'java.util.List.of("alpha", "beta").contains(value)',
  isShort: 'value.length() < 80',
  stripped: 'value.replaceAll("[^a-z]", "")',
  trimmed: 'value.trim()',
  sinks: [
    statement('Runtime.getRuntime().exec'),
    statement('java.sql.DriverManager.getConnection("jdbc:h2:shop").createStatement().execute'),
    statement('new java.io.FileReader'),
  ],
  matches: (pattern) => `value.matches(${pattern})`,
  input: (key) => `request.getParameter(${key})`,
  declare: (value) => `String value = ${value};`,
  unit(name) {
    const imports = new Set(['import javax.servlet.http.*;']);
    const typeOf = (module, how) => {
      imports.add(`import shop.${module}.${how === 'reexport' ? '*' : capital(module)};`);
      return capital(module);
    };
    const refer = (module, member, how) => {
      if (how !== 'named') return `${typeOf(module, how)}.${member}`;
      imports.add(`import static shop.${module}.${capital(module)}.${member};`);
      return member;
    };
    const use = Object.assign((...target) => calling(refer(...target)), {
      setting: (key) => refer('settings', key, 'module'),
    });
    const file = (members, parent = '') => ({
      [`src/main/java/shop/${name}/${capital(name)}.java`]: textOf(
        `package shop.${name};`,
        [...imports],
        '',
        braces(`public class ${capital(name)}${parent}`, members),
      ),
    });
    const method = (head, body) => braces(`public ${head} throws Exception`, body);
    return {
      use,
      callHelper(at, form, how) {
        if (form === 'function') return [`${use(`helper${at}`, `step${at}`, how)('value')};`];
        const type = typeOf(`helper${at}`, how);
        return [form === 'method' ? `new ${type}().work(value);` : `new ${type}(value).work();`];
      },
      route: (_at, body) =>
        file(
          method('void doGet(HttpServletRequest request, HttpServletResponse response)', body),
          ' extends HttpServlet',
        ),
      helper(at, form, body) {
        if (form === 'function') return file(method(`static void step${at}(String value)`, body));
        if (form === 'method') return file(method('void work(String value)', body));
        return file([
          'private final String held;',
          ...method(`Helper${at}(String given)`, ['this.held = given;']),
          ...method('void work()', ['String value = held;', ...body]),
        ]);
      },
      returning: (member, type, result) =>
        file(method(`static ${type === 'string' ? 'String' : type} ${member}(String value)`, [`return ${result};`])),
      reader: (result) =>
        file(method('static String field(HttpServletRequest request, String key)', [`return ${result};`])),
      settings: (values) =>
        file(
          Object.entries(values).map(
            ([key, value]) => `public static final ${key === 'PATTERN' ? 'String' : 'boolean'} ${key} = ${value};`,
          ),
        ),
    };
  },
};

const GO_LIBRARY = ['database/sql', 'fmt', 'net/http', 'os', 'os/exec', 'regexp', 'strings'];

/** A Go file that imports the standard packages which its lines use. */
export function goFile(name, imports, lines) {
  const used = GO_LIBRARY.filter((path) => lines.join().includes(`${path.split('/').at(-1)}.`));
  const all = [...used.map((path) => `"${path}"`), ...imports];
  return textOf(`package ${name}`, '', all.length > 0 ? ['import (', ...indent(all), ')', ''] : [], lines);
}

const go = {
  ...C_FAMILY,
  project: { 'go.mod': 'module example.com/shop\n' },
  request: 'r',
  leave: 'return',
  log: 'fmt.Println("odd")',
  listed: '(value == "alpha" || value == "beta")',
  isShort: 'len(value) < 80',
  stripped: 'regexp.MustCompile("[^a-z]").ReplaceAllString(value, "")',
  trimmed: 'strings.TrimSpace(value)',
  sinks: [(text) => `exec.Command("sh", "-c", ${text}).Run()`, calling('db.Query'), calling('os.Remove')],
  matches: (pattern) => `regexp.MustCompile(${pattern}).MatchString(value)`,
  input: (key) => `r.FormValue(${key})`,
  declare: (value) => `value := ${value}`,
  set: (value) => `value = ${value}`,
  when: (test, lines) => braces(`if ${test}`, lines),
  unit(name) {
    const imports = new Set();
    const refer = (module, member, how) => {
      const alias = how === 'reexport' ? `the${module}` : '';
      imports.add(`${alias} "example.com/shop/${module}"`.trim());
      return `${alias || module}.${capital(member)}`;
    };
    const use = Object.assign((...target) => calling(refer(...target)), {
      setting: (key) => refer('settings', key, 'module'),
    });
    const file = (...lines) => ({ [`${name}/${name}.go`]: goFile(name, imports, lines.flat()) });
    return {
      use,
      callHelper(at, form, how) {
        if (form === 'function') return [use(`helper${at}`, `step${at}`, how)('value')];
        const make = use(`helper${at}`, 'New', how);
        return [form === 'method' ? `${make()}.Work(value)` : `${make('value')}.Work()`];
      },
      route: (at, body) =>
        file(
          braces('func init()', [`http.HandleFunc("/page${at}", page)`]),
          braces('func page(w http.ResponseWriter, r *http.Request)', body),
        ),
      helper(at, form, body) {
        if (form === 'function') return file('var db *sql.DB', braces(`func Step${at}(value string)`, body));
        const isHeld = form === 'field';
        return file(
          'var db *sql.DB',
          'type Worker struct{ held string }',
          braces(`func New(${isHeld ? 'given string' : ''}) *Worker`, [
            `return &Worker{${isHeld ? 'held: given' : ''}}`,
          ]),
          braces(
            `func (k *Worker) Work(${isHeld ? '' : 'value string'})`,
            isHeld ? ['value := k.held', ...body] : body,
          ),
        );
      },
      returning: (member, type, result) =>
        file(
          braces(`func ${capital(member)}(value string) ${type === 'boolean' ? 'bool' : type}`, [`return ${result}`]),
        ),
      reader: (result) => file(braces('func Field(r *http.Request, key string) string', [`return ${result}`])),
      settings: (values) => file(Object.entries(values).map(([key, value]) => `const ${key} = ${value}`)),
    };
  },
};

export const DIALECTS = { python, javascript: script(false), typescript: script(true), java, go };
