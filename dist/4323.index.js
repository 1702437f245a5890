export const id = 4323;
export const ids = [4323];
export const modules = {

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

/***/ 64323:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TOOLCHAIN: () => (/* binding */ TOOLCHAIN)
});

// EXTERNAL MODULE: ./.bundle-work/lib/core/file-names.js
var file_names = __webpack_require__(57739);
// EXTERNAL MODULE: ./.bundle-work/lib/core/project.js
var project = __webpack_require__(64491);
// EXTERNAL MODULE: ./.bundle-work/lib/core/shell.js
var shell = __webpack_require__(19792);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.bundle-work/lib/languages/repro.js
var repro = __webpack_require__(63612);
// EXTERNAL MODULE: ./.bundle-work/lib/languages/repro-syntax.js
var repro_syntax = __webpack_require__(92858);
;// CONCATENATED MODULE: ./.bundle-work/lib/languages/python/toolchain/recorder.js

/** The Python module that records a run's evidence. It keeps its own references to what a repro may replace by a mock. */
const RECORDER = `import ast, builtins, os, sys
from importlib.machinery import PathFinder
from os import close, open as open_file, scandir, stat, write
from _thread import RLock


class Recorder:
    def __init__(self, name, file, copy):
        self.name, self.file, self.copy = name, file, copy + os.sep
        self.counts, self.said, self.lock = {}, set(), RLock()
        self.folders, self.started = [], stat(os.path.join(os.path.dirname(file), "started")).st_mtime_ns

    def record(self, *words):
        file = open_file(self.file, os.O_WRONLY | os.O_APPEND)
        write(file, " ".join([self.name, *map(str, words)]).replace("\\n", " ").encode("utf-8", "replace") + b"\\n")
        close(file)

    def once(self, *words):
        if words not in self.said:
            self.said.add(words)
            self.record(*words)

    def count(self, *step):
        with self.lock:
            times = self.counts[step] = self.counts.get(step, 0) + 1
        if times <= ${repro/* EAGER_RECORDS */.UQ}:
            self.record(*step)

    def enter(self, step):
        self.count("enter", step)

    def leave(self, step, value=None):
        self.count("leave", step)
        return value

    def touch(self, step):
        self.enter(step)
        self.leave(step)

    def within(self, step, manager):
        from contextlib import contextmanager

        @contextmanager
        def followed():
            self.enter(step)
            with manager as value:
                yield value
            self.leave(step)

        return followed()

    def exit(self, step, status=None):
        if not status:
            self.leave(step)
            self.end()
        return status

    def end(self):
        for step, times in list(self.counts.items()):
            if times > ${repro/* EAGER_RECORDS */.UQ}:
                self.record(*step, times - ${repro/* EAGER_RECORDS */.UQ})
                self.counts[step] = ${repro/* EAGER_RECORDS */.UQ}
        for name, method in vars(getattr(sys.modules.get("unittest.case"), "TestCase", object)).items():
            if (name.startswith("assert") or name == "fail") and getattr(method, "__module__", None) != "unittest.case":
                self.once("tampered")
        self.once("end")

    def is_project(self, file):
        return isinstance(file, str) and file.startswith(self.copy) and "sentinel_repro" not in file

    def was_there(self, place):
        """What the repro has written was not there at the start."""
        try:
            return stat(place).st_mtime_ns <= self.started or any(self.was_there(entry.path) for entry in scandir(place))
        except (OSError, TypeError):
            return False

    def is_missing(self, name):
        if name in sys.builtin_module_names or name == "__main__":
            return False
        folders = [*self.folders, *(folder for folder in sys.path if self.is_project(folder))]
        spec = PathFinder.find_spec(name, folders)
        if spec and any(map(self.was_there, [spec.origin] if spec.has_location else spec.submodule_search_locations or [])):
            return False
        # An editable install, or a file that the repro loads by its path.
        file = getattr(sys.modules.get(name), "__dict__", {}).get("__file__")
        return not self.was_there(file) or "sentinel_repro" in str(file)

    def check_import(self, name):
        top = name.partition(".")[0]
        if ("checked", top) not in self.said:
            self.said.add(("checked", top))
            if self.is_missing(top):
                self.record("stand-in", top)

    def reached(self, source, names):
        """The faulty file runs, so a library that it imports and that is missing has been replaced."""
        self.once("reached")
        for statement in ast.parse(source).body:
            is_optional = isinstance(statement, ast.Try)
            for one in statement.body if is_optional else [statement]:
                if isinstance(one, ast.Import) or isinstance(one, ast.ImportFrom) and one.level == 0:
                    for alias in one.names:
                        value = names.get(alias.asname or alias.name.partition(".")[0])
                        is_fake = {type(value).__module__, getattr(value, "__module__", None)} & {"unittest.mock", "types", "__main__", "sentinel_repro"}
                        if is_fake or value is not None and not is_optional:
                            self.check_import(getattr(one, "module", alias.name))

    def watch_imports(self):
        self.folders = [self.copy, *sys.path]
        real_import = builtins.__import__

        def watched_import(name, globals=None, locals=None, fromlist=(), level=0):
            module = real_import(name, globals, locals, fromlist, level)
            if level == 0 and globals and self.is_project(globals.get("__file__")):
                self.check_import(name)
            return module

        builtins.__import__ = watched_import
`;
/** A pytest plugin, for a repro that runs tests of the project. */
const PYTEST_PLUGIN = `from sitecustomize import recorder


def pytest_runtest_logreport(report):
    if report.when == "call" or not report.passed:
        recorder.record("test", report.outcome, report.nodeid)
`;

;// CONCATENATED MODULE: ./.bundle-work/lib/languages/python/toolchain/roots.js


/** The folders that a file may be imported from: above its package, the root, and `src`. */
function importRoots(path, files) {
    const folders = (0,project/* foldersAbove */.Zv)(path);
    const abovePackage = folders.find((folder) => !files.has(external_node_path_.posix.join(folder, '__init__.py'))) ?? '.';
    const sourceFolders = folders.filter((folder) => /(^|\/)(src|lib)$/.test(folder));
    return [...new Set(['.', ...sourceFolders, abovePackage, 'src'])];
}

;// CONCATENATED MODULE: ./.bundle-work/lib/languages/python/toolchain/syntax.js

const BLOCKS = ['module', 'block'];
/** Nothing may stand before these, or they do not run where they stand. */
const UNPROBED = ['import_statement', 'future_import_statement', 'global_statement', 'nonlocal_statement'];
const EXITS = ['sys.exit', 'exit', 'quit', 'os._exit', 'SystemExit'];
const FAILS = ['fail', 'AssertionError'];
const SKIPS = ['skip', 'skipTest', 'xfail', 'SkipTest'];
const EXPECTS_ERROR = /^(raises|warns|assert[A-Z]\w*)$/;
const contextOf = (statement) => {
    const value = statement.descendantsOfType('with_item')[0]?.childForFieldName('value');
    return value?.type === 'as_pattern' ? value.firstNamedChild : value;
};
/** Python allows nothing before a compound statement on its line, so a probe goes into the expression that runs first. */
const FIRST_EXPRESSION = {
    if_statement: (statement) => statement.childForFieldName('condition'),
    while_statement: (statement) => statement.childForFieldName('condition'),
    for_statement: (statement) => statement.childForFieldName('right'),
    match_statement: (statement) => statement.childForFieldName('subject'),
    with_statement: contextOf,
};
function isStatement(node) {
    const isDocstring = node.type === 'expression_statement' && node.firstNamedChild?.type.endsWith('string');
    const isListed = BLOCKS.includes(node.parent?.type ?? '') && node.type.endsWith('_statement');
    return isListed && !UNPROBED.includes(node.type) && !isDocstring;
}
const beforeBody = (body, expression) => (0,repro_syntax/* wrap */.LV)(body, `(${expression} or (`, '))');
function before(statement, expression) {
    if (statement.type === 'try_statement') {
        const first = (0,repro_syntax/* childrenOf */.LU)(statement.childForFieldName('body')).find(isStatement);
        return first ? before(first, expression) : [];
    }
    const first = FIRST_EXPRESSION[statement.type]?.(statement);
    return first ? beforeBody(first, expression) : (0,repro_syntax/* wrap */.LV)(statement, `${expression}; `, '');
}
/** A call, or a class that `raise` calls by itself. */
function callOf(node) {
    if (node?.type === 'await')
        return callOf(node.firstNamedChild);
    const target = node?.type === 'call' ? node.childForFieldName('function') : node;
    const [status] = (0,repro_syntax/* childrenOf */.LU)(node?.childForFieldName('arguments'));
    const name = (target?.childForFieldName('attribute') ?? target)?.text ?? '';
    return { callee: target?.text ?? '', name, status };
}
const aroundValue = (value) => {
    return (recorder, id) => (0,repro_syntax/* wrap */.LV)(value, `(${recorder}.enter(${id}) or ${recorder}.leave(${id}, (`, ')))');
};
function compoundStep(node) {
    const first = FIRST_EXPRESSION[node.type]?.(node);
    if (first && node.type === 'if_statement')
        return { role: 'branch', record: aroundValue(first) };
    if (node.type !== 'with_statement') {
        return { role: 'branch', record: (recorder, id) => before(node, `${recorder}.touch(${id})`) };
    }
    if (!first || !EXPECTS_ERROR.test(callOf(first).name))
        return undefined;
    return { role: 'assertion', record: (recorder, id) => (0,repro_syntax/* wrap */.LV)(first, `${recorder}.within(${id}, `, ')') };
}
/** A step that evaluates `value`. `record` tells of its start and finish, and `start` of its start alone. */
function valueStep(node, value, record, start) {
    const { callee, name, status } = callOf(value);
    const isRaised = node.type === 'raise_statement';
    const isCalled = isRaised || value?.type === 'call' || value?.type === 'await';
    if (isCalled && EXITS.includes(callee)) {
        const exit = (0,repro_syntax/* exitRole */.H$)(status, ['integer', 'string', 'concatenated_string']);
        if (exit.role === 'failure')
            return { ...exit, record: start };
        return {
            ...exit,
            record: (recorder, id) => status
                ? (0,repro_syntax/* wrap */.LV)(status, `${recorder}.enter(${id}) or ${recorder}.exit(${id}, `, ')')
                : (0,repro_syntax/* wrap */.LV)(value ?? node, `(${recorder}.enter(${id}) or ${recorder}.exit(${id}) or `, ')'),
        };
    }
    if (isCalled && SKIPS.includes(name))
        return { role: 'plain', jumps: true, record: () => [] };
    if (isCalled && FAILS.includes(name))
        return { role: 'failure', record: start };
    if (isRaised)
        return { role: 'throw', record: start };
    return {
        role: isCalled && name.startsWith('assert') ? 'assertion' : 'plain',
        callee: isCalled ? callee : undefined,
        record,
    };
}
function stepAt(node) {
    if (node.parent?.type === 'lambda' && (0,repro_syntax/* isField */.dt)(node, 'body')) {
        return valueStep(node, node, aroundValue(node), (recorder, id) => beforeBody(node, `${recorder}.enter(${id})`));
    }
    if (!isStatement(node))
        return undefined;
    if (node.type === 'try_statement' || node.type in FIRST_EXPRESSION)
        return compoundStep(node);
    const [value] = (0,repro_syntax/* childrenOf */.LU)(node);
    const start = (recorder, id) => before(node, `${recorder}.enter(${id})`);
    const around = (recorder, id) => (0,repro_syntax/* wrap */.LV)(node, `${recorder}.enter(${id}); `, `; ${recorder}.leave(${id})`);
    if (node.type === 'assert_statement') {
        const fails = value?.type === 'false' || value?.text === '0';
        return fails ? { role: 'failure', record: start } : { role: 'assertion', record: around };
    }
    if (node.type === 'return_statement' && value)
        return { ...valueStep(node, value, aroundValue(value), start), jumps: true };
    if (['return_statement', 'break_statement', 'continue_statement'].includes(node.type)) {
        return { role: 'plain', jumps: true, record: () => [] };
    }
    if (node.descendantsOfType('yield').length > 0)
        return undefined;
    if (node.type === 'expression_statement' && callOf(value).callee === 'pytest.main') {
        // Its result is the only sign of a failed test, so a repro that drops it is taken to exit with it.
        const open = (recorder, id) => `${recorder}.enter(${id}); raise SystemExit(${recorder}.exit(${id}, `;
        return { role: 'status', jumps: true, record: (recorder, id) => (0,repro_syntax/* wrap */.LV)(node, open(recorder, id), '))') };
    }
    return valueStep(node, value, around, start);
}
function caughtIn(node) {
    const context = node.type === 'with_statement' ? callOf(contextOf(node)).name : '';
    const hasHandler = node.type === 'try_statement' && (0,repro_syntax/* childrenOf */.LU)(node).some(({ type }) => type.startsWith('except'));
    return hasHandler || context === 'suppress' || EXPECTS_ERROR.test(context)
        ? node.childForFieldName('body')
        : undefined;
}
const syntax = {
    functions: ['function_definition', 'lambda'],
    blocks: BLOCKS,
    isStatement,
    before,
    beforeBody,
    stepAt,
    caughtIn,
    nameOf: (fn) => fn.childForFieldName('name')?.text,
};

;// CONCATENATED MODULE: ./.bundle-work/lib/languages/python/toolchain/repro.js







const FILE = 'sentinel_repro.py';
const STARTERS = /^(test\w*|(unittest\.|pytest\.)?main|asyncio\.run)$/;
/** Python loads this at start-up, also in child processes. Every way of loading a file ends in `compile`. */
const HOOKS = `import ast, builtins, json, os, sys
from sentinel_recorder import Recorder

with open(os.path.join(os.environ["SENTINEL_JOB"], "plan.json"), encoding="utf-8") as file:
    plan = json.load(file)
in_copy = lambda name: os.path.realpath(os.path.join(os.environ["SENTINEL_COPY"], name))
executed = {in_copy(name): source for name, source in plan["executed"].items()}
real_compile, real_exec = compile, exec
recorder = Recorder(plan["recorder"], os.path.join(os.environ["SENTINEL_JOB"], "${repro/* EVIDENCE_FILE */.fi}"), in_copy("."))


def reached():
    if ("reached",) not in recorder.said:
        recorder.reached(executed[in_copy(plan["path"])], sys._getframe(1).f_globals)


def words_of(source):
    text = source if isinstance(source, str) else bytes(source).decode("utf-8", "replace")
    return text.lstrip("\\ufeff").split()


def swapped(source, filename):
    """Goes by content where the name is no file's, as with exec(open(name).read())."""
    if not isinstance(source, (str, bytes)) or not isinstance(filename, (str, os.PathLike)):
        return source
    path = os.path.realpath(filename)
    for one in [path] if os.path.isfile(path) else executed:
        if one in executed and shown[one] and shown[one] == words_of(source):
            return executed[one]
    return source


def swapping_compile(source, filename, mode, flags=0, *rest, **named):
    return real_compile(source if flags & ast.PyCF_ONLY_AST else swapped(source, filename), filename, mode, flags, *rest, **named)


def swapping_exec(source, names=None, local_names=None, **named):
    if names is None:
        caller = sys._getframe(1)
        names, local_names = caller.f_globals, caller.f_locals if local_names is None else local_names
    return real_exec(swapped(source, "<string>"), names, local_names, **named)


shown = {}
for path in filter(os.path.isfile, executed):
    with open(path, "rb") as file:
        shown[path] = words_of(file.read())
if plan["usesExec"]:
    builtins.exec = swapping_exec
setattr(builtins, plan["recorder"], recorder)
builtins.compile, builtins.__sentinel_reached__ = swapping_compile, reached
# The project's own roots win over an installed copy of it; the other folders must not hide the standard library.
first_installed = next((index for index, folder in enumerate(sys.path) if folder.endswith("-packages")), len(sys.path))
sys.path[first_installed:first_installed] = map(in_copy, plan["roots"])
sys.path.append(in_copy(plan["folder"]))
recorder.watch_imports()

# The interpreter compiles its main script without asking, so such a script is started again through runpy.
if getattr(sys, "argv", None) and os.path.realpath(sys.argv[0]) in executed:
    start = "import os, runpy, sys; del sys.argv[0]; sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0])); runpy.run_path(sys.argv[0], run_name='__main__')"
    os.execv(sys.executable, [sys.executable, "-c", start, *sys.argv])
`;
/** Runs the repro as the main module, then the tests that it defines and does not start. */
const MAIN = `import os, sys, types
from sitecustomize import recorder


def run_tests(names):
    import inspect, unittest

    def call(test, **fixtures):
        __import__("asyncio").run(test(**fixtures)) if inspect.iscoroutinefunction(test) else test(**fixtures)

    class AsyncTests:
        def pytest_pyfunc_call(self, pyfuncitem):
            test = pyfuncitem.obj
            if inspect.iscoroutinefunction(test):
                call(test, **{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters})
                return True

    try:
        import pytest
    except ImportError:
        pytest = None
    # Outside the handler, or each failure would show as caused by a missing module.
    if not pytest:
        suite = unittest.defaultTestLoader.loadTestsFromModule(sys.modules["__main__"])
        for name, owner in list(names.items()):
            if name.startswith("Test") and inspect.isclass(owner) and not issubclass(owner, unittest.TestCase):
                names.update((f"{method}_{name}", getattr(owner(), method)) for method in dir(owner) if method.startswith("test"))
        for name, test in list(names.items()):
            if name.startswith("test") and callable(test):
                call(test)
        return suite.countTestCases() and not unittest.TextTestRunner().run(suite).wasSuccessful()
    options = ["-q", "--tb=native", "--noconftest", "-c", os.devnull, "--rootdir=.", "-p", "no:cacheprovider"]
    return pytest.main([*options, "${FILE}"], plugins=[AsyncTests()])


def is_unittest_exit(trace):
    return is_unittest_exit(trace.tb_next) if trace.tb_next else trace.tb_frame.f_globals.get("__name__") == "unittest.main"


def run():
    main = types.ModuleType("__main__")
    main.__file__, sys.path[0], sys.argv = os.path.abspath("${FILE}"), os.getcwd(), ["${FILE}"]
    with open(main.__file__, "rb") as file:
        code = compile(file.read(), main.__file__, "exec")
    recorder.record("built")
    starts_tests, sys.modules["__main__"] = os.environ.pop("SENTINEL_STARTS_TESTS", ""), main
    try:
        exec(code, vars(main))
    except SystemExit as stop:
        if not stop.code and is_unittest_exit(stop.__traceback__):
            recorder.end()
        raise
    if starts_tests and run_tests(vars(main)):
        sys.exit(1)
    recorder.end()


run()
`;
/** Whether the repro defines tests, and has no statement that could start them. */
function leavesTestsUncalled(root) {
    const statements = (0,repro_syntax/* childrenOf */.LU)(root).map((node) => node.childForFieldName('definition') ?? node);
    const textOf = (node, field) => node?.childForFieldName(field)?.text ?? '';
    const isTest = (node) => node.type === 'class_definition'
        ? textOf(node, 'name').startsWith('Test') || textOf(node, 'superclasses').includes('TestCase')
        : node.type === 'function_definition' && textOf(node, 'name').startsWith('test');
    const starts = (node) => textOf(node, 'condition').includes('__main__') ||
        (node.type === 'expression_statement' && STARTERS.test(textOf(node.firstNamedChild, 'function')));
    return statements.some(isTest) && !statements.some(starts);
}
const REPRO = {
    styleOf: () => ({ language: 'python', instruction: 'Python, with assert' }),
    syntax: syntax,
    recordsTestFiles: true,
    sources: /\.pyw?$/,
    probe: '__sentinel_reached__()',
    missingDependency: /^(E +)?ModuleNotFoundError\b/m,
    ownMistake: /^(E +)?((Name|Import|Syntax|Indentation|Tab|UnboundLocal|FileNotFound)Error\b|AttributeError: (module|type object) |TypeError: .*\(\) (got an unexpected|takes|missing) )/m,
    async job({ code, instrumented, recorder, path, paths, shown, executed, readTree }) {
        const plan = {
            executed: Object.fromEntries(executed),
            recorder,
            path,
            roots: importRoots(path, paths),
            folder: external_node_path_.posix.dirname(path),
            usesExec: code.includes('exec('),
        };
        return {
            files: new Map([...shown, [FILE, Buffer.from(instrumented)]]),
            helpers: new Map([
                ['sitecustomize.py', HOOKS],
                ['sentinel_recorder.py', RECORDER],
                ['sentinel_pytest.py', PYTEST_PLUGIN],
                ['sentinel_main.py', MAIN],
                ['plan.json', JSON.stringify(plan)],
            ]),
            script: `${(0,shell/* needs */.eN)('python3')}
exec 2>&1
find . -name __pycache__ -prune -exec rm -r {} +
export PYTHONPATH="$SENTINEL_JOB" PYTHONDONTWRITEBYTECODE=1 PYTHONUNBUFFERED=1 PYTHONHASHSEED=0 PYTHONNODEBUGRANGES=1 PYTEST_PLUGINS=sentinel_pytest
${repro/* MARK_START */.zY}
SENTINEL_STARTS_TESTS=${(await readTree(FILE, code, leavesTestsUncalled)) ? 1 : ''} python3 "$SENTINEL_JOB/sentinel_main.py"`,
        };
    },
};

;// CONCATENATED MODULE: ./.bundle-work/lib/languages/python/toolchain/index.js





const PROJECT_FILES = ['pytest.ini', 'pyproject.toml', 'setup.cfg', 'tox.ini', 'setup.py'];
const FOUND_NO_TESTS = 5;
// The project itself is linked, not copied, so that tests import the patched files.
const INSTALL = `if [ ! -d "$SENTINEL_KEPT/venv" ]; then
  # --system-site-packages would miss the packages of an environment that the operator works in.
  inherited=$(python3 -c 'import site; print(*site.getsitepackages(), sep="\\n")')
  python3 -m venv "$SENTINEL_KEPT/venv"
  echo "$inherited" >"$(echo "$SENTINEL_KEPT"/venv/lib/python*/site-packages)/inherited.pth"
fi
pip() { "$SENTINEL_KEPT/venv/bin/python" -m pip install --quiet --disable-pip-version-check "$@"; }
for file in requirements.txt requirements[-_]{dev,test,tests}.txt {dev,test}[-_]requirements.txt; do
  if [ -f "$file" ]; then pip -r "$file"; fi
done
if [ -f setup.py ] || grep -qE '^\\[(project|build-system)\\]' pyproject.toml 2>/dev/null; then pip -e '.[test,tests,dev]'; fi
"$SENTINEL_KEPT/venv/bin/python" -c 'import pytest' 2>/dev/null || pip pytest`;
const PYTEST = {
    name: 'pytest',
    installable: 'pytest',
    preamble(_, touched, { paths }) {
        const roots = new Set(touched.filter((path) => path.endsWith('.py')).flatMap((path) => importRoots(path, paths)));
        return `${(0,shell/* needs */.eN)('pytest', `python3 -c 'import importlib.util; importlib.util.find_spec("pytest").name'`)}
export PYTHONHASHSEED=0 COLUMNS=200 PYTHONPATH=${[...roots].map((root) => `"$PWD"/${(0,shell/* quoted */.TL)(root)}`).join(':')}`;
    },
    command: (folder, files) => `python3 -m pytest --verbosity=1 --no-header -rfE --tb=short --maxfail=0 --continue-on-collection-errors -p no:cacheprovider ${(0,shell/* argumentsIn */.qI)(folder, files)}`,
    failure: /^(?:FAILED|ERROR) ([^\s(].*?)(?: - .*)?$|^(?:FAIL|ERROR): (\w+ \(.*\))/gm,
    pass: /^(\S+::.*) PASSED .*\n/gm,
    anyPassed: /\b[1-9]\d* passed\b/,
    foundNoTests: (exitCode) => exitCode === FOUND_NO_TESTS,
};
const TOOLCHAIN = {
    repro: REPRO,
    suites: [PYTEST],
    isTest: (path) => /(^|\/)(test_[^/]*|[^/]*_test|tests?)\.py$/.test(path),
    governs: (path, test) => ((0,file_names/* baseName */.Fl)(path) === 'conftest.py' ? (0,file_names/* isInside */.FK)(test, (0,file_names/* folderOf */.yS)(path)) : undefined),
    suiteOf: async (path, { paths }) => ({ runner: PYTEST, folder: (0,project/* projectOf */.v8)(path, PROJECT_FILES, paths) ?? '.' }),
    missingPackage: /No module named '?(\w+)/g,
    declarations: /^(pyproject\.toml|setup\.(py|cfg)|.*requirements.*\.txt|Pipfile)$/,
    installer: { manifests: ['requirements.txt', 'pyproject.toml', 'setup.py'], folderOf: project/* workspaceOf */.B3, script: INSTALL },
    host: {
        programs: [
            {
                name: 'python3',
                parts: ['bin', 'lib', 'lib64', 'include', 'pyvenv.cfg'],
                libraries: /^(lib)?python3/,
                landmark: 'pyvenv.cfg',
                // Without -S it would run the .pth files of an editable install, which is reviewed code.
                locate: { args: ['-I', '-S', '-c', 'import sys; print(sys.executable)'], pattern: /^(\/.*)\/bin\/[^/\n]+$/m },
            },
        ],
        etcEntries: /^python/,
        certificatesVariable: 'PIP_CERT',
        searchPath: (path) => `$SENTINEL_KEPT/venv/bin:${path}`,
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


/***/ })

};
