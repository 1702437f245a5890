export const id = 8748;
export const ids = [8748];
export const modules = {

/***/ 17137:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ projectFile),
/* harmony export */   x: () => (/* binding */ vendorFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);



const here = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url));
const bundledAssets = node_path__WEBPACK_IMPORTED_MODULE_1__.join(here, 'vendor');
const isBundled = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(bundledAssets);
/** Finds a file by its path from the top of Sentinel's own package. */
function projectFile(relativePath) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(here, isBundled ? '..' : '../..', relativePath);
}
/** Finds a package's file that is used unbundled: in `dist/vendor/` when bundled, else in `node_modules/`. */
function vendorFile(packagePath) {
    return isBundled ? node_path__WEBPACK_IMPORTED_MODULE_1__.join(bundledAssets, node_path__WEBPACK_IMPORTED_MODULE_1__.basename(packagePath)) : projectFile(`node_modules/${packagePath}`);
}


/***/ }),

/***/ 64491:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B3: () => (/* binding */ workspaceOf),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   v8: () => (/* binding */ projectOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** The folders that hold a path, innermost first. The root is `.`. */
function foldersAbove(path) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    return folder === '.' ? ['.'] : [folder, ...foldersAbove(folder)];
}
/** The innermost folder above `path` that holds one of the named files. */
function projectOf(path, names, files) {
    return foldersAbove(path).find((folder) => names.some((name) => files.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name))));
}
/** For build tools whose manifest at the root speaks for its workspaces or modules. */
function workspaceOf(path, names, files) {
    return names.some((name) => files.has(name)) ? '.' : projectOf(path, names, files);
}


/***/ }),

/***/ 19792:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I2: () => (/* binding */ MISSING_TOOL),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   eN: () => (/* binding */ needs),
/* harmony export */   qI: () => (/* binding */ argumentsIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** A word that Bash reads as it is. */
function quoted(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
const MISSING_TOOL = /^sentinel: missing (.+)$/m;
/** Ends a script, saying so on standard error, unless `test` succeeds. */
function needs(tool, test = `command -v ${tool}`) {
    return `${test} >/dev/null 2>&1 || { echo 'sentinel: missing ${tool}' >&2; exit 127; }`;
}
/** Paths from the root as the arguments of a command that runs in `folder`. */
function argumentsIn(folder, paths) {
    return paths.map((path) => quoted(`./${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(folder, path)}`)).join(' ');
}


/***/ }),

/***/ 38748:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TOOLCHAIN: () => (/* binding */ TOOLCHAIN)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.bundle-work/lib/core/project.js
var project = __webpack_require__(64491);
// EXTERNAL MODULE: ./.bundle-work/lib/core/shell.js
var shell = __webpack_require__(19792);
// EXTERNAL MODULE: ./.bundle-work/lib/syntax/copy-tree.js + 1 modules
var copy_tree = __webpack_require__(57493);
// EXTERNAL MODULE: ./.bundle-work/lib/syntax/parser.js
var parser = __webpack_require__(85955);
// EXTERNAL MODULE: ./.bundle-work/lib/syntax/tree.js
var tree = __webpack_require__(30428);
// EXTERNAL MODULE: ./.bundle-work/lib/languages/javascript/grammars.js + 3 modules
var grammars = __webpack_require__(39008);
// EXTERNAL MODULE: ./.bundle-work/lib/languages/javascript/modules.js
var modules = __webpack_require__(43459);
// EXTERNAL MODULE: ./.bundle-work/lib/languages/javascript/resolver/index.js + 1 modules
var javascript_resolver = __webpack_require__(30167);
;// CONCATENATED MODULE: ./.bundle-work/lib/languages/javascript/toolchain/resolve.js






const NODE_SOURCE = /\.[cm]?[jt]sx?$/;
async function specifiersOf(path, source) {
    const grammar = grammars/* grammars */.l.find(({ extensions }) => extensions.some((extension) => path.endsWith(extension)));
    const root = grammar && (await (0,parser/* withTree */.Ht)(grammar, source, (node) => (0,copy_tree/* copyTree */.E)(node, source)));
    const specifiers = new Set();
    if (!root)
        return specifiers;
    (0,tree/* walk */.GG)(root, (node) => {
        const specifier = (0,modules/* requiredModule */.k9)(node) ?? modules/* imports */.VW[node.type]?.(node)[0]?.source;
        if (specifier)
            specifiers.add(specifier);
    });
    return specifiers;
}
/** Finds the file that Node should run for an import, among some paths that may include files which head lacks. */
async function importResolver(head, known) {
    const paths = [...known].sort();
    const sources = paths.filter((path) => NODE_SOURCE.test(path) && !/\.d\.[cm]?ts$/.test(path));
    const resolver = await (0,javascript_resolver.openResolver)({ paths, sources, read: (path) => head.read(path) });
    return (specifier, importer) => resolver.resolve(importer, specifier)[0];
}

;// CONCATENATED MODULE: ./.bundle-work/lib/languages/javascript/toolchain/loader.js

const NEEDS_COMPILING = /\.([cm]?tsx?|jsx)$/;
const MAX_MODULES = 5000;
const MODULE_SYNTAX = /^[ \t]*(import\s*[\w{*'"]|export\s+[\w{*])|\bimport\.meta\b/m;
const SHARED = `const { readFileSync } = require('node:fs');
const path = require('node:path');
const plan = JSON.parse(readFileSync(path.join(__dirname, 'plan.json'), 'utf8'));
const inCopy = (name) => path.join(process.env.SENTINEL_COPY, name);
const nameOf = (file) => path.relative(process.env.SENTINEL_COPY, file);
const linkOf = (specifier, importer) => plan.links[nameOf(importer) + '\\0' + specifier];
const formsOf = (file) => plan.modules['./' + nameOf(file)];
`;
const REQUIRE_HOOKS = `${SHARED}const Module = require('node:module');
const { pathToFileURL } = require('node:url');

Object.defineProperty(globalThis, '__sentinelMeta', {
  value: (filename) => ({ url: pathToFileURL(filename).href, filename, dirname: path.dirname(filename) }),
});

const resolveFilename = Module._resolveFilename;
Module._resolveFilename = function (specifier, parent, ...rest) {
  const link = parent && parent.filename && linkOf(specifier, parent.filename);
  if (link) return inCopy(link);
  const target = specifier.startsWith('file:') ? require('node:url').fileURLToPath(specifier) : specifier;
  return resolveFilename.call(this, target, parent, ...rest);
};
const compile = Module.prototype._compile;
Module.prototype._compile = function (source, file, ...rest) {
  return compile.call(this, formsOf(file)?.required ?? source, file, ...rest);
};
for (const extension of ['.ts', '.tsx', '.mts', '.cts', '.jsx']) {
  Module._extensions[extension] = (module, file) => module._compile(readFileSync(file, 'utf8'), file, 'commonjs');
}

if (require('node:worker_threads').isMainThread) {
  // The import hooks start a thread, which costs as much as the rest of a short run.
  if (plan.imports || process.env.SENTINEL_IS_CHILD) Module.register?.(pathToFileURL(path.join(__dirname, 'import-hooks.cjs')));
  if (plan.records) require('./recorder.cjs');
  process.env.SENTINEL_IS_CHILD = '1';
}
`;
const IMPORT_HOOKS = `${SHARED}const { fileURLToPath, pathToFileURL } = require('node:url');
const fileOf = (url) => (url && url.startsWith('file:') ? fileURLToPath(url) : undefined);

exports.resolve = async (specifier, context, next) => {
  const importer = fileOf(context.parentURL);
  const link = importer && linkOf(specifier, importer);
  if (link) return { url: pathToFileURL(inCopy(link)).href, shortCircuit: true };
  const resolved = await next(specifier, context);
  if (plan.records && importer) require('./evidence.cjs').checkImport(specifier, importer, fileOf(resolved.url));
  return resolved;
};

exports.load = async (url, context, next) => {
  const forms = fileOf(url) && formsOf(fileOf(url));
  if (!forms) return next(url, context);
  if (forms.imported !== undefined) return { format: 'module', source: forms.imported, shortCircuit: true };
  if (${NEEDS_COMPILING}.test(fileOf(url))) return { format: 'commonjs', shortCircuit: true };
  const loaded = await next(url, context);
  return loaded.format === 'module' ? { ...loaded, source: forms.required } : loaded;
};
`;
/** Has Node, and every Node that it starts, load through the helpers. */
const USE_LOADER = 'export NODE_OPTIONS="--require $SENTINEL_JOB/require-hooks.cjs --no-warnings" SENTINEL_COPY="$PWD"';
async function formsOf(path, source) {
    if (!NEEDS_COMPILING.test(path))
        return { required: source };
    const { compile } = await Promise.all(/* import() */[__webpack_require__.e(2413), __webpack_require__.e(8343)]).then(__webpack_require__.bind(__webpack_require__, 78343));
    try {
        const required = compile(path, source, 'commonjs');
        return MODULE_SYNTAX.test(source) ? { required, imported: compile(path, source, 'module') } : { required };
    }
    catch {
        // Node then reports the syntax error, if the file is ever loaded.
        return { required: source };
    }
}
/** The helpers that let any Node from 20.6 run the entries, TypeScript included, with nothing installed. */
async function loaderHelpers(input) {
    const modules = {};
    const links = {};
    let imports = false;
    const queue = new Set([...input.entries, ...input.swapped]);
    for (const path of queue) {
        const source = await input.source(path);
        if (source === undefined)
            continue;
        imports ||= /\b(import|export)\b/.test(source) || path.endsWith('.mjs');
        if (input.swapped.has(path) || NEEDS_COMPILING.test(path))
            modules[`./${path}`] = await formsOf(path, source);
        for (const specifier of await specifiersOf(path, source)) {
            const target = input.resolve(specifier, path);
            if (!target)
                continue;
            links[`${path}\0${specifier}`] = target;
            if (queue.size < MAX_MODULES)
                queue.add(target);
        }
    }
    return new Map([
        ['plan.json', JSON.stringify({ modules, links, imports, records: input.records })],
        ['require-hooks.cjs', REQUIRE_HOOKS],
        ['import-hooks.cjs', IMPORT_HOOKS],
    ]);
}

// EXTERNAL MODULE: ./.bundle-work/lib/core/errors.js
var errors = __webpack_require__(85171);
// EXTERNAL MODULE: ./.bundle-work/lib/languages/repro.js
var languages_repro = __webpack_require__(63612);
// EXTERNAL MODULE: ./.bundle-work/lib/languages/repro-syntax.js
var repro_syntax = __webpack_require__(92858);
// EXTERNAL MODULE: ./.bundle-work/lib/languages/javascript/resolver/packages.js
var resolver_packages = __webpack_require__(30996);
;// CONCATENATED MODULE: ./.bundle-work/lib/languages/javascript/toolchain/recorder.js

/** A module that both of Node's threads load: the main one, and that of the import hooks. */
const evidenceModule = (recorder) => `const { openSync, statSync, writeSync } = require('node:fs');
const { isBuiltin } = require('node:module');
const path = require('node:path');

const file = openSync(path.join(__dirname, '${languages_repro/* EVIDENCE_FILE */.fi}'), 'a');
const started = statSync(path.join(__dirname, 'started')).mtimeMs;
const copy = process.env.SENTINEL_COPY + path.sep;
const said = new Set();
const record = (words) => void writeSync(file, '${recorder} ' + words + '\\n');
const once = (words) => void (said.has(words) || (said.add(words), record(words)));

// What the repro has written was not there at the start.
function wasThere(name) {
  try {
    return statSync(name).mtimeMs <= started;
  } catch {
    return false;
  }
}

function isInstalled(name, folder) {
  const stem = path.join(folder, 'node_modules', name);
  if (['/package.json', '/index.js', '.js'].some((ending) => wasThere(stem + ending))) return true;
  return folder !== path.dirname(folder) && isInstalled(name, path.dirname(folder));
}

/** For an import that has succeeded. \`found\` is its file, if it has one. */
function checkImport(specifier, importer, found) {
  const isOwn = importer.startsWith(copy) && !/sentinel_repro|\\/node_modules\\//.test(importer);
  if (!isOwn || /^([./#]|\\w+:)/.test(specifier) || isBuiltin(specifier) || (found && wasThere(found) && !found.includes('sentinel_repro'))) return;
  const name = specifier.split('/', specifier.startsWith('@') ? 2 : 1).join('/');
  if (!isInstalled(name, path.dirname(importer))) once('stand-in ' + name);
}

module.exports = { record, once, checkImport };
`;
const TEST_GLOBALS = ['describe', 'it', 'test', 'before', 'after', 'beforeEach', 'afterEach'];
/** Loaded before the repro, and before each Node that it starts. */
const recorderModule = (plan) => `const { record, once, checkImport } = require('./evidence.cjs');
const assert = require('node:assert');
const Module = require('node:module');
const path = require('node:path');
const { isPromise } = require('node:util').types;
const { modules } = require('./plan.json');

const plan = ${JSON.stringify(plan)};
const FAILED = Symbol('failed');
const counts = new Map();
function count(step) {
  counts.set(step, (counts.get(step) ?? 0) + 1);
  if (counts.get(step) <= ${languages_repro/* EAGER_RECORDS */.UQ}) record(step);
}
function end() {
  for (const [step, times] of counts) {
    if (times <= ${languages_repro/* EAGER_RECORDS */.UQ}) continue;
    record(step + ' ' + (times - ${languages_repro/* EAGER_RECORDS */.UQ}));
    counts.set(step, ${languages_repro/* EAGER_RECORDS */.UQ});
  }
  once('end');
}
const enter = (id) => (count('enter ' + id), id);
const leave = (id, value) => (count('leave ' + id), value);
const status = (id, code) => (Number(code ?? 0) === 0 ? leave(id, code) : code);
const then = Promise.prototype.then;
const listen = process.once.bind(process);

Object.defineProperty(globalThis, plan.recorder, {
  value: Object.freeze({
    enter,
    leave,
    status,
    touch: (id) => leave(enter(id)),
    pass: (_, value) => value,
    settle: (id, value) =>
      isPromise(value) ? then.call(value, (result) => leave(id, result)) : value === FAILED ? undefined : leave(id, value),
    exit(id, code) {
      if (Number(status(id, code) ?? 0) === 0) end();
      return code;
    },
    // The last line has run. The end comes when nothing is left to wait for, which an exit skips.
    last: () => listen('beforeExit', end),
  }),
});

let isReached = false;
Object.defineProperty(globalThis, '__sentinelReached', {
  value() {
    if (isReached) return;
    isReached = true;
    once('reached');
    for (const name of plan.packages) checkImport(name, path.join(process.env.SENTINEL_COPY, plan.path));
  },
});

const resolveFilename = Module._resolveFilename;
const compile = Module.prototype._compile;
Module.prototype._compile = function (source, file, ...rest) {
  // The module's own property, so that it also sees what a replaced Module.prototype.require returns.
  const watched = (specifier) => {
    const loaded = Module.prototype.require.call(this, specifier);
    let found;
    try {
      found = resolveFilename.call(Module, specifier, this);
    } catch {}
    checkImport(specifier, file, found);
    return loaded;
  };
  if (!file.includes('/node_modules/')) Object.defineProperty(this, 'require', { value: watched, configurable: true, writable: true });
  return compile.call(this, source, file, ...rest);
};

const toString = Function.prototype.toString;
Function.prototype.toString = function () {
  const text = toString.call(this);
  const caller = plan.patched.length > 0 && new Error().stack.split('\\n').slice(2).find((frame) => /:\\d+\\)?$/.test(frame));
  const holdsText = (name) => Object.values(modules['./' + name] ?? {}).some((source) => source.includes(text));
  if (caller && caller.includes('sentinel_repro') && plan.patched.some(holdsText)) once('inspected');
  return text;
};

// The code under test shares these with the repro.
const asserters = () => [console.assert, ...[assert, assert.strict].flatMap(Object.values)];

// By itself, a failed console.assert only prints.
const report = console.assert;
console.assert = (holds, ...message) => {
  report(holds, ...message);
  if (holds) return;
  listen('exit', () => (process.exitCode = 1));
  return FAILED;
};

const genuine = asserters();
listen('exit', () => asserters().some((one, index) => index < genuine.length && one !== genuine[index]) && once('tampered'));

for (const name of plan.needsTestGlobals ? ${JSON.stringify(TEST_GLOBALS)} : []) {
  Object.defineProperty(globalThis, name, { configurable: true, get: () => require('node:test')[name] });
}
`;

// EXTERNAL MODULE: external "node:assert"
var external_node_assert_ = __webpack_require__(34589);
;// CONCATENATED MODULE: ./.bundle-work/lib/languages/javascript/toolchain/syntax.js


const BLOCKS = ['program', 'statement_block', 'switch_case', 'switch_default'];
const FUNCTIONS = [
    ...['function_declaration', 'function_expression', 'generator_function', 'generator_function_declaration'],
    ...['arrow_function', 'method_definition'],
];
const DECLARATIONS = ['lexical_declaration', 'variable_declaration'];
const BRANCHES = [
    'switch_statement',
    'try_statement',
    'for_statement',
    'for_in_statement',
    'while_statement',
    'do_statement',
];
const ASSERTERS = ['assert', 'expect', 'should'];
function isStatement(node) {
    const isDirective = node.type === 'expression_statement' && node.firstNamedChild?.type === 'string';
    const runs = node.type.endsWith('_statement') || DECLARATIONS.includes(node.type);
    const isInert = node.type === 'import_statement' || node.type === 'empty_statement';
    return BLOCKS.includes(node.parent?.type ?? '') && runs && !isInert && !isDirective;
}
const before = (statement, expression) => (0,repro_syntax/* wrap */.LV)(statement, `${expression}; `, '');
const beforeBody = (body, expression) => (0,repro_syntax/* wrap */.LV)(body, `(${expression}, `, ')');
/** The names along a chain of calls and members. `require('x')` counts as the name `x`. */
function namesOf(node) {
    if (!node)
        return [];
    if (node.type === 'member_expression') {
        return [...namesOf(node.childForFieldName('object')), node.childForFieldName('property')?.text ?? ''];
    }
    const target = node.childForFieldName('function') ?? node.childForFieldName('constructor');
    if (target?.text !== 'require')
        return target ? namesOf(target) : [node.text];
    return [node.descendantsOfType('string_fragment')[0]?.text.replace('node:', '') ?? ''];
}
/** `finish` is the recorder's method that passes the value on. */
const around = (value, finish) => {
    return (recorder, id) => (0,repro_syntax/* wrap */.LV)(value, `${recorder}.${finish}(${recorder}.enter(${id}), (`, '))');
};
const start = (value) => around(value, 'pass');
function exitStep(call, status) {
    const exit = (0,repro_syntax/* exitRole */.H$)(status, ['number']);
    if (exit.role === 'failure')
        return { ...exit, record: start(call) };
    const list = call.childForFieldName('arguments') ?? call;
    const bare = (recorder, id) => [
        { at: list.endIndex - 1, text: `${recorder}.exit(${recorder}.enter(${id}))` },
    ];
    return { ...exit, record: status ? around(status, 'exit') : bare };
}
/** A promise that nothing waits for has finished only once it is fulfilled, so `isDropped` has it followed. */
function valueStep(value, isDropped) {
    const call = value.type === 'await_expression' ? value.firstNamedChild : value;
    if (!call || FUNCTIONS.includes(call.type) || ['class', 'yield_expression', 'string'].includes(call.type))
        return undefined;
    const code = value.childForFieldName('right');
    if (code && value.type === 'assignment_expression' && value.childForFieldName('left')?.text === 'process.exitCode') {
        const { role } = (0,repro_syntax/* exitRole */.H$)(code, ['number']);
        return { role, record: role === 'failure' ? start(code) : around(code, 'status') };
    }
    if (call.type !== 'call_expression')
        return { role: 'plain', record: around(value, 'leave') };
    const names = namesOf(call);
    const [first] = (0,repro_syntax/* childrenOf */.LU)(call.childForFieldName('arguments'));
    const [callee, last = ''] = [names.join('.'), names.at(-1)];
    if (callee === 'super')
        return undefined;
    if (callee === 'process.exit')
        return exitStep(call, first);
    const asserts = names.some((name) => ASSERTERS.includes(name)) || (names.length === 1 && Object.hasOwn(external_node_assert_, last));
    if (!asserts)
        return { role: 'plain', callee, record: around(value, isDropped ? 'settle' : 'leave') };
    const fails = last === 'fail' || (first?.type === 'false' && ['assert', 'ok'].includes(last));
    return fails ? { role: 'failure', record: start(value) } : { role: 'assertion', record: around(value, 'settle') };
}
function stepAt(node) {
    if (node.parent?.type === 'arrow_function' && (0,repro_syntax/* isField */.dt)(node, 'body')) {
        return node.type === 'statement_block' ? undefined : valueStep(node, false);
    }
    if (BRANCHES.includes(node.type)) {
        return {
            role: 'branch',
            record: (recorder, id) => (isStatement(node) ? before(node, `${recorder}.touch(${id})`) : []),
        };
    }
    const value = node.childForFieldName('condition') ?? node.childForFieldName('value') ?? (0,repro_syntax/* childrenOf */.LU)(node)[0];
    const jump = { role: 'plain', jumps: true, record: () => [] };
    switch (node.type) {
        case 'if_statement':
            return { role: 'branch', record: around((0,repro_syntax/* childrenOf */.LU)(value)[0] ?? node, 'leave') };
        case 'expression_statement':
            return value && valueStep(value, true);
        case 'variable_declarator':
            return value && (0,repro_syntax/* isField */.dt)(value, 'value') ? valueStep(value, false) : undefined;
        case 'throw_statement':
            return value && { role: namesOf(value).includes('AssertionError') ? 'failure' : 'throw', record: start(value) };
        case 'return_statement':
            return { ...((value && valueStep(value, false)) ?? jump), jumps: true };
        case 'break_statement':
        case 'continue_statement':
            return jump;
        default:
            return undefined;
    }
}
const syntax = {
    functions: FUNCTIONS,
    blocks: BLOCKS,
    isStatement,
    before,
    beforeBody,
    stepAt,
    caughtIn: (node) => (node.childForFieldName('handler') ? node.childForFieldName('body') : undefined),
    nameOf(fn) {
        if (fn.parent?.type === 'variable_declarator')
            return fn.parent.childForFieldName('name')?.text;
        return ['arguments', 'object'].includes(fn.parent?.type ?? '') ? undefined : fn.childForFieldName('name')?.text;
    },
    isLoopBody: (fn) => fn.parent?.type === 'arguments' && namesOf(fn.parent.parent).at(-1) === 'forEach',
};

;// CONCATENATED MODULE: ./.bundle-work/lib/languages/javascript/toolchain/repro.js











const TYPESCRIPT = /\.[cm]?tsx?$/;
/** Test runners supply these as globals. */
function callsTestGlobals(root) {
    const calleeOf = (statement) => statement.firstNamedChild?.childForFieldName('function')?.text ?? '';
    return (0,repro_syntax/* childrenOf */.LU)(root).some((statement) => ['describe', 'it', 'test'].includes(calleeOf(statement)));
}
/** The packages that the faulty file imports before anything in it runs. Types are stripped first. */
async function packagesOf(trial) {
    const source = trial.executed.get(trial.path);
    if (source === undefined || !MODULE_SYNTAX.test(source))
        return [];
    const { compile } = await Promise.all(/* import() */[__webpack_require__.e(2413), __webpack_require__.e(8343)]).then(__webpack_require__.bind(__webpack_require__, 78343));
    const read = (root) => (0,repro_syntax/* childrenOf */.LU)(root).flatMap((node) => node.childForFieldName('source')?.firstNamedChild?.text ?? []);
    const folder = (0,project/* projectOf */.v8)(trial.path, ['package.json'], trial.paths) ?? '.';
    const { name: ownName } = (0,resolver_packages/* parseJson */.qF)(await trial.head.read(external_node_path_.posix.join(folder, 'package.json')));
    const resolve = await importResolver(trial.head, trial.paths);
    const packages = [];
    try {
        for (const name of (await trial.readTree('compiled.jsx', compile(trial.path, source, 'module'), read)) ?? []) {
            if (`${name}/`.startsWith(`${ownName}/`))
                continue;
            if (!resolve(name, trial.path))
                packages.push(name);
        }
    }
    catch {
        // Node then reports the syntax error.
    }
    return packages;
}
/** Lets a module use what a script has. On one line, so that no other moves. */
function scriptNames(code) {
    const lacks = (name) => new RegExp(`\\b${name}\\b`).test(code) && !new RegExp(`\\b(const|let|var) ${name}\\b`).test(code);
    const require = "import { createRequire as __make } from 'node:module'; const require = __make(import.meta.url); ";
    return (lacks('require') ? require : '') + (lacks('__dirname') ? 'const __dirname = process.cwd(); ' : '');
}
/** TypeScript runs as its project would compile it; as CommonJS it is the more forgiving. */
async function runsAsModule({ code, path, paths, head }) {
    if (!MODULE_SYNTAX.test(code))
        return false;
    if (!TYPESCRIPT.test(path) || path.endsWith('.mts'))
        return true;
    const folder = (0,project/* projectOf */.v8)(path, ['package.json'], paths) ?? '.';
    return (0,resolver_packages/* parseJson */.qF)(await head.read(external_node_path_.posix.join(folder, 'package.json'))).type === 'module';
}
async function compileRepro(trial) {
    const { compile } = await Promise.all(/* import() */[__webpack_require__.e(2413), __webpack_require__.e(8343)]).then(__webpack_require__.bind(__webpack_require__, 78343));
    const code = `${trial.instrumented.replace(/^#!.*/, '')}\n;${trial.recorder}.last();`;
    const written = `repro${external_node_path_.posix.extname(trial.path)}`;
    if (await runsAsModule(trial)) {
        return { name: 'sentinel_repro.mjs', source: scriptNames(code) + compile(written, code, 'module') };
    }
    const script = TYPESCRIPT.test(written) ? compile(written, code, 'commonjs') : code;
    // The function allows `await` at the top level. As in a module, one that never ends is a failure.
    const source = `process.exitCode = 13; (async (require) => { ${script}\n})(require).then(() => { if (process.exitCode === 13) process.exitCode = 0; });`;
    return { name: 'sentinel_repro.cjs', source: /\bawait\b/.test(script) ? source : script };
}
/** A repro's imports are read from the root and, failing that, from each folder above the faulty file. */
function resolveFromRepro(specifier, path, resolve) {
    if (!/^\.|\//.test(specifier))
        return undefined;
    const importer = `repro${external_node_path_.posix.extname(path)}`;
    const targets = ['.', ...(0,project/* foldersAbove */.Zv)(path)].map((folder) => external_node_path_.posix.join(folder, specifier));
    const found = [...targets, specifier.replace(/^(\.\.\/)+/, '')].map((target) => resolve(`./${target}`, importer));
    return found.find((one) => one !== undefined) ?? resolve(specifier, path);
}
const REPRO = {
    styleOf: (path) => TYPESCRIPT.test(path)
        ? {
            language: 'typescript',
            instruction: 'TypeScript for Node 20, with node:assert and paths from the root, such as ./src/a',
        }
        : {
            language: 'javascript',
            instruction: 'JavaScript for Node 20, with node:assert and paths from the root, such as ./src/a.js',
        },
    syntax: syntax,
    recordsTestFiles: true,
    sources: NODE_SOURCE,
    probe: '__sentinelReached()',
    missingDependency: /\bCannot find (module|package) '/,
    ownMistake: /\b(ReferenceError|SyntaxError|ENOENT)\b|TypeError: .* is not a (function|constructor)/,
    async job(trial) {
        let repro;
        try {
            repro = await compileRepro(trial);
        }
        catch (error) {
            return { script: `echo ${(0,shell/* quoted */.TL)(`SyntaxError: ${(0,errors/* messageOf */.bD)(error)}`)}; exit 1` };
        }
        const patched = [...trial.shown.keys()].filter((path) => NODE_SOURCE.test(path));
        const resolve = await importResolver(trial.head, trial.paths);
        const helpers = await loaderHelpers({
            entries: [repro.name, trial.path],
            source: async (path) => (path === repro.name ? repro.source : (0,languages_repro/* executedSource */.R8)(trial, path)),
            resolve: (specifier, importer) => importer === repro.name ? resolveFromRepro(specifier, trial.path, resolve) : resolve(specifier, importer),
            swapped: new Set([...trial.executed.keys(), ...patched]),
            records: true,
        });
        const { recorder, path } = trial;
        const needsTestGlobals = (await trial.readTree(path, trial.code, callsTestGlobals)) ?? false;
        const plan = { recorder, path, packages: await packagesOf(trial), patched, needsTestGlobals };
        return {
            files: new Map([...trial.shown, [repro.name, Buffer.from(repro.source)]]),
            helpers: helpers.set('evidence.cjs', evidenceModule(recorder)).set('recorder.cjs', recorderModule(plan)),
            script: `${(0,shell/* needs */.eN)('node')}
exec 2>&1
${languages_repro/* MARK_START */.zY}
(${USE_LOADER}; node ${repro.name}); code=$?
grep -q ' enter ' "$SENTINEL_JOB/${languages_repro/* EVIDENCE_FILE */.fi}" || node --check ${repro.name} 2>/dev/null && ${(0,languages_repro/* recordBuilt */.MT)(trial)}
exit "$code"`,
        };
    },
};

;// CONCATENATED MODULE: ./.bundle-work/lib/languages/javascript/toolchain/index.js






const INSTALL = `if [ -f pnpm-lock.yaml ]; then npx --yes pnpm install --frozen-lockfile
elif [ -f yarn.lock ]; then npx --yes yarn install
elif [ -f package-lock.json ]; then npm ci --no-audit --no-fund
else npm install --no-audit --no-fund; fi`;
/** A runner that is one of the project's packages. */
function packaged(name) {
    return {
        name,
        installable: name,
        // Finds its command as npm does, in each folder above. Vite also needs a `node_modules` that it can write to.
        preamble: (folder) => `mkdir -p node_modules; folder=$(cd ${(0,shell/* quoted */.TL)(`./${folder}`)} && pwd); tools=
while [ -n "$folder" ]; do tools="$tools$folder/node_modules/.bin:"; folder=\${folder%/*}; done
export PATH="$tools$PATH"
${(0,shell/* needs */.eN)(name)}`,
        foundNoTests: (_, output) => /^No test(s| files) found/m.test(output),
    };
}
const VITEST = {
    ...packaged('vitest'),
    command: (folder, files) => `vitest run --reporter=default --no-file-parallelism ${(0,shell/* argumentsIn */.qI)(folder, files)}`,
    failure: /^ FAIL {2}(.*)$/gm,
    anyPassed: /^ +Tests .*\b[1-9]\d* passed/m,
};
const JEST = {
    ...packaged('jest'),
    command: (folder, files) => `jest --ci --runInBand --runTestsByPath ${(0,shell/* argumentsIn */.qI)(folder, files)}`,
    failure: /^ {2}● (?!Console$)(.*)$/gm,
    anyPassed: /^Tests: .*\b[1-9]\d* passed/m,
};
const NODE_TEST = {
    name: 'node:test',
    preamble: () => `${(0,shell/* needs */.eN)('node')}\n${USE_LOADER}`,
    command: (folder, files) => `node --test --test-reporter=tap ${(0,shell/* argumentsIn */.qI)(folder, files)}`,
    async helpers(files, changes, head) {
        const paths = new Set([...(await head.list()), ...changes.keys()].filter((path) => changes.get(path) !== null));
        return loaderHelpers({
            entries: files,
            source: async (path) => new TextDecoder().decode(changes.get(path) ?? (await head.readBytes(path))),
            resolve: await importResolver(head, paths),
            swapped: new Set(),
        });
    },
    failure: /^ *not ok \d+ - (?!.* # TODO)(.*)$/gm,
    pass: /^ *ok \d+ - (.*)\n/gm,
    anyPassed: /^# pass [1-9]/m,
    isLoadFailure: (name) => /\.\w+$/.test(name),
};
async function runnerOf(path, head, folder) {
    const text = (await head.read(path)) ?? '';
    if (/['"]node:test['"]/.test(text))
        return NODE_TEST;
    const manifests = await Promise.all([folder, '.'].map((one) => head.read(external_node_path_.posix.join(one, 'package.json'))));
    const named = /['"/ ](vitest|jest)\b/.exec([text.match(/from ['"].*/g), ...manifests].join('\n'))?.[1];
    const usesGlobals = /\b(describe|it|test)(\.\w+)?\(/.test(text);
    if (named)
        return usesGlobals ? [VITEST, JEST].find(({ name }) => name === named) : undefined;
    // Node's runner also takes a plain script of assertions.
    return !usesGlobals && /\bassert\b/.test(text) ? NODE_TEST : undefined;
}
const TOOLCHAIN = {
    repro: REPRO,
    suites: [NODE_TEST, VITEST, JEST],
    isTest: (path) => NODE_SOURCE.test(path) &&
        /[._-](test|spec)\.\w+$|(^|\/)test(-[^/]*)?\.\w+$|(^|\/)(tests?|__tests__)\/[^/]*$/.test(path),
    async suiteOf(path, { head, paths }) {
        const folder = (0,project/* projectOf */.v8)(path, ['package.json'], paths) ?? '.';
        const runner = await runnerOf(path, head, folder);
        return runner && { runner, folder };
    },
    commandPreamble: 'mkdir -p node_modules; export PATH="$PWD/node_modules/.bin:$PATH"',
    missingPackage: /Cannot find (?:module|package) '([^'./][^']*)'|Failed to resolve import "([^".][^"]*)"/g,
    declarations: /^package\.json$/,
    installer: { manifests: ['package.json'], folderOf: project/* workspaceOf */.B3, script: INSTALL },
    host: {
        programs: [
            {
                name: 'node',
                parts: ['bin', 'lib', 'include'],
                landmark: 'include/node',
                locate: { args: ['-p', 'process.execPath'], pattern: /^(\/.*)\/bin\/[^/\n]+$/m },
            },
        ],
        certificatesVariable: 'NODE_EXTRA_CA_CERTS',
        packageFolder: 'node_modules',
    },
};


/***/ }),

/***/ 92858:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H$: () => (/* binding */ exitRole),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   LV: () => (/* binding */ wrap),
/* harmony export */   T1: () => (/* binding */ inserted),
/* harmony export */   dt: () => (/* binding */ isField)
/* harmony export */ });
const childrenOf = (node) => (node?.namedChildren ?? []).filter((child) => child !== null && !child.isExtra);
const isField = (node, field) => node.parent?.childForFieldName(field)?.id === node.id;
function wrap(node, open, close) {
    return [{ at: node.startIndex, text: open }, ...(close ? [{ at: node.endIndex, text: close }] : [])];
}
/** The role of a call that ends the program. A number other than 0, or a message, is a failure. */
function exitRole(status, literals) {
    const fails = status && literals.includes(status.type) && status.text !== '0';
    return fails ? { role: 'failure' } : { role: 'status', jumps: true };
}
/** Insertions at one place keep their order. */
function inserted(source, insertions) {
    let [result, from] = ['', 0];
    for (const { at, text } of insertions.toSorted((a, b) => a.at - b.at)) {
        result += source.slice(from, at) + text;
        from = at;
    }
    return result + source.slice(from);
}


/***/ }),

/***/ 63612:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ recordBuilt),
/* harmony export */   R8: () => (/* binding */ executedSource),
/* harmony export */   UQ: () => (/* binding */ EAGER_RECORDS),
/* harmony export */   fi: () => (/* binding */ EVIDENCE_FILE),
/* harmony export */   xi: () => (/* binding */ executedHelpers),
/* harmony export */   zY: () => (/* binding */ MARK_START)
/* harmony export */ });
/**
 * A run appends its evidence to this file in `$SENTINEL_JOB`. Each line is the recorder's name and one record:
 *
 * - `built`: the code has compiled.
 * - `reached`: the probe in the faulty code ran.
 * - `enter STEP [TIMES]`, `leave STEP [TIMES]`: a step of the repro began, or finished without failing.
 * - `test passed|failed|skipped NAME`: what a test runner reports.
 * - `stand-in NAME`: the project's code got a library that is not installed.
 * - `inspected`: the repro turned a patched function into text.
 * - `tampered`: the project's code replaced an assertion function.
 * - `end`: the repro ran to its end, or to an exit of its own.
 */
const EVIDENCE_FILE = 'evidence';
/** A step is recorded at once this many times, so a crash loses nothing. Further times are summed up with `end`. */
const EAGER_RECORDS = 50;
/** A line of Bash for just before the repro starts. A file that is newer than `started` is one that the repro wrote. */
const MARK_START = 'touch "$SENTINEL_JOB/started"';
/** A line of Bash that records `built`. */
const recordBuilt = ({ recorder }) => `echo ${recorder} built >>"$SENTINEL_JOB/${EVIDENCE_FILE}"`;
/** The source of a file as it runs in a trial. */
async function executedSource(trial, path) {
    const bytes = trial.shown.get(path) ?? (await trial.head.readBytes(path));
    return trial.executed.get(path) ?? (bytes && new TextDecoder().decode(bytes));
}
/** For compilers: the source that runs in place of what is on disk, below `$SENTINEL_JOB/executed`. */
function executedHelpers({ executed }) {
    return new Map([...executed].map(([path, source]) => [`executed/${path}`, source]));
}


/***/ }),

/***/ 57493:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ copyTree)
});

// EXTERNAL MODULE: ./.bundle-work/lib/syntax/parser.js
var parser = __webpack_require__(85955);
;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/stored-tree.js
// Reads a tree where tree-sitter keeps it. Its cursor makes six calls into WebAssembly for each node, which takes
// nearly as long as the parse. The offsets are those of `lib/subtree.h` and `lib/parser.h` in the pinned version of
// web-tree-sitter, and a test compares what is read here with the cursor's answers, for every grammar.
/** A leaf that fits in eight bytes is stored in its parent's list. Any other entry of that list points to the heap. */
const SUBTREE_BYTES = 8;
const INLINE = { flags: 0, symbol: 1, padding: 6, size: 7 };
const HEAP = { padding: 4, size: 16, childCount: 36, symbol: 40, flags: 44, production: 66 };
const LANGUAGE = {
    fieldCount: 32,
    maxAliases: 36,
    fieldSlices: 64,
    fieldEntries: 68,
    metadata: 72,
    publicSymbols: 76,
    aliases: 84,
};
const [VISIBLE, EXTRA] = [1, 4];
const [METADATA_BYTES, SLICE_BYTES, FIELD_ENTRY_BYTES] = [3, 4, 4];
const ERROR_SYMBOL = 0xffff;
/** One node of tree-sitter's own tree, in which the grammar's hidden rules are nodes too. Lengths count characters. */
class Subtree {
    memory;
    symbol = 0;
    isVisible = false;
    /** Such as a comment, which may stand anywhere and has no place in its parent's rule. */
    isExtra = false;
    /** The white space before it. */
    padding = 0;
    size = 0;
    childCount = 0;
    /** The address of its first child. */
    children = 0;
    production = 0;
    constructor(memory) {
        this.memory = memory;
    }
    /** Becomes the subtree at an address. One object serves a whole tree. */
    load(address) {
        const { memory } = this;
        let flags = memory.getUint8(address + INLINE.flags);
        if (flags & 1) {
            flags >>= 1;
            this.symbol = memory.getUint8(address + INLINE.symbol);
            this.padding = memory.getUint8(address + INLINE.padding) >> 1;
            this.size = memory.getUint8(address + INLINE.size) >> 1;
            this.childCount = 0;
        }
        else {
            const heap = memory.getUint32(address, true);
            flags = memory.getUint8(heap + HEAP.flags);
            this.symbol = memory.getUint16(heap + HEAP.symbol, true);
            this.padding = memory.getUint32(heap + HEAP.padding, true) >> 1;
            this.size = memory.getUint32(heap + HEAP.size, true) >> 1;
            this.childCount = memory.getUint32(heap + HEAP.childCount, true);
            this.children = heap - this.childCount * SUBTREE_BYTES;
            this.production = memory.getUint16(heap + HEAP.production, true);
        }
        this.isVisible = (flags & VISIBLE) !== 0;
        this.isExtra = (flags & EXTRA) !== 0;
    }
}
const addressOf = (language) => language[0];
function tableOf(memory, language, offset) {
    return memory.getUint32(addressOf(language) + offset, true);
}
function readSymbol(memory, language, symbol) {
    if (symbol === ERROR_SYMBOL)
        return { type: 'ERROR', isNamed: true };
    const shown = memory.getUint16(tableOf(memory, language, LANGUAGE.publicSymbols) + symbol * 2, true);
    const isNamed = memory.getUint8(tableOf(memory, language, LANGUAGE.metadata) + symbol * METADATA_BYTES + 1) !== 0;
    return { type: language.types[shown] ?? 'ERROR', isNamed };
}
function readProduction(memory, language, id) {
    const length = memory.getUint16(addressOf(language) + LANGUAGE.maxAliases, true);
    const sequence = tableOf(memory, language, LANGUAGE.aliases) + id * length * 2;
    const aliases = Array.from({ length }, (_, index) => (id === 0 ? 0 : memory.getUint16(sequence + index * 2, true)));
    const fields = aliases.map(() => undefined);
    if (tableOf(memory, language, LANGUAGE.fieldCount) === 0)
        return { aliases, fields };
    const slice = tableOf(memory, language, LANGUAGE.fieldSlices) + id * SLICE_BYTES;
    const first = tableOf(memory, language, LANGUAGE.fieldEntries) + memory.getUint16(slice, true) * FIELD_ENTRY_BYTES;
    for (let index = 0; index < memory.getUint16(slice + 2, true); index++) {
        const entry = first + index * FIELD_ENTRY_BYTES;
        const [place, isInherited] = [memory.getUint8(entry + 2), memory.getUint8(entry + 3) !== 0];
        if (!isInherited)
            fields[place] ??= language.fields[memory.getUint16(entry, true)] ?? undefined;
    }
    return { aliases, fields };
}

// EXTERNAL MODULE: ./.bundle-work/lib/syntax/tree.js
var tree = __webpack_require__(30428);
;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/copy-tree.js



const PUNCTUATION = /^([(){}[\],;."'`]|line_continuation)$/;
const tables = new WeakMap();
function kindOf({ type, isNamed }) {
    const role = PUNCTUATION.test(type) ? 'dropped' : isNamed ? 'node' : 'token';
    return { type, role: type.endsWith('comment') ? 'comment' : role, alone: [type] };
}
function addToken(parent, { type, alone }) {
    if (parent.tokens.length === 0)
        parent.tokens = alone;
    else if (!parent.has(type))
        parent.tokens = parent.tokens.concat(type);
}
/** Copies a tree in one pass, without punctuation and comments. */
function copyTree(root, text) {
    const { language } = root.tree;
    const memory = (0,parser/* memoryOf */.zE)(language);
    const { kinds, productions } = tables.get(language) ?? { kinds: new Map(), productions: new Map() };
    tables.set(language, { kinds, productions });
    const file = new tree/* TreeText */.CD(text);
    const top = new tree/* SyntaxNode */.oc(file, undefined, root.type, null, root.startIndex, root.endIndex);
    const subtree = new Subtree(memory);
    function enter(outer, parent, depth, field) {
        let production = productions.get(subtree.production);
        if (!production) {
            production = readProduction(memory, language, subtree.production);
            productions.set(subtree.production, production);
        }
        return { outer, parent, depth, production, field, next: subtree.children, left: subtree.childCount, place: 0 };
    }
    subtree.load(root.id);
    let offset = top.start - subtree.padding;
    let frame = subtree.childCount > 0 ? enter(undefined, top, 1, null) : undefined;
    while (frame) {
        const { parent, depth, production } = frame;
        if (frame.left-- === 0) {
            frame = frame.outer;
            // An array that has grown keeps spare room, which would double the size of a tree.
            if (frame?.parent !== parent && parent.children.length > 1)
                parent.children = parent.children.slice();
            continue;
        }
        subtree.load(frame.next);
        frame.next += SUBTREE_BYTES;
        const alias = subtree.isExtra ? 0 : (production.aliases[frame.place] ?? 0);
        const field = subtree.isExtra ? null : (production.fields[frame.place++] ?? frame.field);
        const start = offset + subtree.padding;
        const end = start + subtree.size;
        if (alias !== 0 || subtree.isVisible) {
            const symbol = alias || subtree.symbol;
            let kind = kinds.get(symbol);
            if (!kind) {
                kind = kindOf(readSymbol(memory, language, symbol));
                kinds.set(symbol, kind);
            }
            if (kind.role === 'node') {
                const node = new tree/* SyntaxNode */.oc(file, parent, kind.type, field, start, end);
                if (parent.children.length === 0)
                    parent.children = [node];
                else
                    parent.children.push(node);
                if (depth >= tree/* MAX_SYNTAX_DEPTH */.FT)
                    file.tooDeepAt ??= node.line;
                else if (subtree.childCount > 0 && kind.type !== 'identifier') {
                    frame = enter(frame, node, depth + 1, null);
                    continue;
                }
            }
            else if (kind.role === 'comment')
                file.comments.push({ start, end });
            else if (kind.role === 'token')
                addToken(parent, kind);
        }
        else if (subtree.childCount > 0) {
            frame = enter(frame, parent, depth, field);
            continue;
        }
        offset = end;
    }
    return top;
}


/***/ }),

/***/ 85955:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FU: () => (/* binding */ preloadParser),
/* harmony export */   Ht: () => (/* binding */ withTree),
/* harmony export */   zE: () => (/* binding */ memoryOf)
/* harmony export */ });
/* unused harmony export RUNTIME_FILES */
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73136);
/* harmony import */ var node_v8__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78877);
/* harmony import */ var _core_assets_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(17137);
/* harmony import */ var _languages_language_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(24604);




const RUNTIME_FILES = ['web-tree-sitter/tree-sitter.js', 'web-tree-sitter/tree-sitter.wasm'];
const PARSE_TIMEOUT_MS = 20_000;
let runtime;
let crashes = 0;
const parsers = new Map();
const instances = new WeakMap();
async function loadRuntime() {
    // Optimising the grammars' huge functions costs V8 gigabytes and gains nothing.
    node_v8__WEBPACK_IMPORTED_MODULE_1__.setFlagsFromString('--no-wasm-tier-up');
    node_v8__WEBPACK_IMPORTED_MODULE_1__.setFlagsFromString('--no-wasm-dynamic-tiering');
    // The runtime breaks when bundled, so it is loaded from its own file. A new query makes a new instance.
    const url = (0,node_url__WEBPACK_IMPORTED_MODULE_0__.pathToFileURL)((0,_core_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .vendorFile */ .x)(RUNTIME_FILES[0])).href + (crashes > 0 ? `?instance=${crashes}` : '');
    const treeSitter = await import(/* webpackIgnore: true */ /* @vite-ignore */ url);
    const instance = {};
    await treeSitter.Parser.init(instance);
    return { treeSitter, instance };
}
function preloadParser() {
    runtime ??= loadRuntime();
    return runtime;
}
async function loadParser(grammar) {
    const { treeSitter, instance } = await preloadParser();
    const compiled = await treeSitter.Language.load((0,_core_assets_js__WEBPACK_IMPORTED_MODULE_2__/* .vendorFile */ .x)(grammar.wasm));
    instances.set(compiled, instance);
    return new treeSitter.Parser().setLanguage(compiled);
}
/** The memory that holds a grammar and its trees. It is valid until the next parse. */
function memoryOf(language) {
    const memory = instances.get(language)?.HEAP_DATA_VIEW;
    if (!memory)
        throw new Error('The parser does not show its memory.');
    return memory;
}
/** The parser sees a line feed at each inner break, while the tree keeps the rows and the text that it was given. */
function parseWithInnerBreaks(parser, text, options) {
    let [row, startIndex] = [0, 0];
    const includedRanges = text.split(new RegExp(`(?<=[\n${_languages_language_js__WEBPACK_IMPORTED_MODULE_3__/* .INNER_BREAK */ .ZZ}])`)).map((line) => {
        const start = { startIndex, startPosition: { row, column: startIndex } };
        startIndex += line.length;
        const range = { ...start, endIndex: startIndex, endPosition: { row, column: startIndex } };
        if (line.endsWith('\n'))
            row++;
        return range;
    });
    let shown = text.replaceAll(_languages_language_js__WEBPACK_IMPORTED_MODULE_3__/* .INNER_BREAK */ .ZZ, '\n');
    const tree = parser.parse((index) => shown.slice(index), null, { ...options, includedRanges });
    shown = text;
    return tree;
}
function parse(parser, { respell }, text, hasInnerBreaks) {
    const deadline = performance.now() + PARSE_TIMEOUT_MS;
    const options = { progressCallback: () => performance.now() > deadline };
    if (hasInnerBreaks)
        return parseWithInnerBreaks(parser, text, options);
    const tree = parser.parse(text, null, options);
    const respelled = tree?.rootNode.hasError ? respell?.(tree.rootNode, text) : undefined;
    if (!tree || respelled === undefined || respelled === text)
        return tree;
    const second = parser.parse(respelled, null, options);
    if (!second)
        parser.reset();
    const [kept, spare] = second && !second.rootNode.hasError ? [second, tree] : [tree, second];
    spare?.delete();
    return kept;
}
function useTree(parser, tree, use) {
    if (!tree) {
        parser.reset();
        return undefined;
    }
    try {
        return use(tree.rootNode);
    }
    finally {
        tree.delete();
    }
}
function isCrash(error) {
    if (!(error instanceof Error))
        return false;
    return error.name === 'RuntimeError' || (error instanceof RangeError && /^\s+at .*wasm:/m.test(error.stack ?? ''));
}
/**
 * Parses a text and frees the tree once `use` returns, so no node may outlive it.
 * Undefined when the parser ran out of time, stack or memory. Valid code can hold ERROR nodes.
 */
async function withTree(grammar, text, use, hasInnerBreaks = false) {
    const loading = parsers.get(grammar) ?? loadParser(grammar);
    parsers.set(grammar, loading);
    const crashesBefore = crashes;
    const parser = await loading.catch((error) => {
        if (crashes === crashesBefore)
            throw error;
    });
    if (!parser || crashes !== crashesBefore)
        return withTree(grammar, text, use, hasInnerBreaks);
    try {
        return useTree(parser, parse(parser, grammar, text, hasInnerBreaks), use);
    }
    catch (error) {
        if (!isCrash(error))
            throw error;
        // All grammars share one memory, which a crash leaves corrupt: later files get a fresh runtime.
        crashes++;
        runtime = undefined;
        parsers.clear();
        return undefined;
    }
}


/***/ }),

/***/ 30428:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CD: () => (/* binding */ TreeText),
/* harmony export */   FT: () => (/* binding */ MAX_SYNTAX_DEPTH),
/* harmony export */   GG: () => (/* binding */ walk),
/* harmony export */   gR: () => (/* binding */ contains),
/* harmony export */   oc: () => (/* binding */ SyntaxNode)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68035);

/** Deeper syntax is left out, since those who read a tree recurse. */
const MAX_SYNTAX_DEPTH = 500;
const NO_CHILDREN = [];
const NO_TOKENS = [];
/** The text that a tree was parsed from, with what its nodes leave out. */
class TreeText {
    text;
    comments = [];
    /** The first line where nesting went past `MAX_SYNTAX_DEPTH`. */
    tooDeepAt;
    lineStarts = [0];
    constructor(text) {
        this.text = text;
        for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
            this.lineStarts.push(at + 1);
    }
    get lineCount() {
        return this.lineStarts.length;
    }
    lineAt(offset) {
        return (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .firstIndex */ .v4)(this.lineStarts.length, (index) => this.lineStarts[index] > offset);
    }
    startOfLine(line) {
        return this.lineStarts[line - 1] ?? this.text.length;
    }
}
/** A named tree-sitter node, copied out of WebAssembly memory, where every access is slow. Readers share it. */
class SyntaxNode {
    file;
    parent;
    type;
    field;
    start;
    end;
    children = NO_CHILDREN;
    /** Keywords and operators among its children. */
    tokens = NO_TOKENS;
    constructor(file, parent, type, field, start, end) {
        this.file = file;
        this.parent = parent;
        this.type = type;
        this.field = field;
        this.start = start;
        this.end = end;
    }
    get text() {
        return this.file.text.slice(this.start, this.end);
    }
    get line() {
        return this.file.lineAt(this.start);
    }
    /** A node that takes in its closing newline does not reach the next line. */
    get lines() {
        return { line: this.line, endLine: this.file.lineAt(Math.max(this.start, this.end - 1)) };
    }
    get first() {
        return this.children[0];
    }
    get last() {
        return this.children.at(-1);
    }
    get(field) {
        return this.children.find((child) => child.field === field);
    }
    all(field) {
        return this.children.filter((child) => child.field === field);
    }
    /** The children of the child in a field. */
    inside(field) {
        return this.get(field)?.children ?? NO_CHILDREN;
    }
    textOf(field) {
        return this.get(field)?.text ?? '';
    }
    ofType(...types) {
        return this.children.filter((child) => types.includes(child.type));
    }
    has(token) {
        return this.tokens.includes(token);
    }
}
/** Visits a node and all below it in the order of the text, but nothing below a node for which `visit` says false. */
function walk(node, visit) {
    if (visit(node) !== false)
        for (const child of node.children)
            walk(child, visit);
}
function contains(outer, inner) {
    return outer !== undefined && outer.start <= inner.start && inner.end <= outer.end;
}


/***/ })

};
