import { posix } from 'node:path';
import type { Node } from 'web-tree-sitter';
import { needs } from '../../../core/shell.js';
import { EVIDENCE_FILE, MARK_START, type ReproRunner } from '../../repro.js';
import { childrenOf } from '../../repro-syntax.js';
import { PYTEST_PLUGIN, RECORDER } from './recorder.js';
import { importRoots } from './roots.js';
import { syntax } from './syntax.js';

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
recorder = Recorder(plan["recorder"], os.path.join(os.environ["SENTINEL_JOB"], "${EVIDENCE_FILE}"), in_copy("."))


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
function leavesTestsUncalled(root: Node): boolean {
  const statements = childrenOf(root).map((node) => node.childForFieldName('definition') ?? node);
  const textOf = (node: Node | null, field: string): string => node?.childForFieldName(field)?.text ?? '';
  const isTest = (node: Node): boolean =>
    node.type === 'class_definition'
      ? textOf(node, 'name').startsWith('Test') || textOf(node, 'superclasses').includes('TestCase')
      : node.type === 'function_definition' && textOf(node, 'name').startsWith('test');
  const starts = (node: Node): boolean =>
    textOf(node, 'condition').includes('__main__') ||
    (node.type === 'expression_statement' && STARTERS.test(textOf(node.firstNamedChild, 'function')));
  return statements.some(isTest) && !statements.some(starts);
}

export const REPRO: ReproRunner = {
  styleOf: () => ({ language: 'python', instruction: 'Python, with assert' }),
  syntax,
  recordsTestFiles: true,
  sources: /\.pyw?$/,
  probe: '__sentinel_reached__()',
  missingDependency: /^(E +)?ModuleNotFoundError\b/m,
  ownMistake:
    /^(E +)?((Name|Import|Syntax|Indentation|Tab|UnboundLocal|FileNotFound)Error\b|AttributeError: (module|type object) |TypeError: .*\(\) (got an unexpected|takes|missing) )/m,
  async job({ code, instrumented, recorder, path, paths, shown, executed, readTree }) {
    const plan = {
      executed: Object.fromEntries(executed),
      recorder,
      path,
      roots: importRoots(path, paths),
      folder: posix.dirname(path),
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
      script: `${needs('python3')}
exec 2>&1
find . -name __pycache__ -prune -exec rm -r {} +
export PYTHONPATH="$SENTINEL_JOB" PYTHONDONTWRITEBYTECODE=1 PYTHONUNBUFFERED=1 PYTHONHASHSEED=0 PYTHONNODEBUGRANGES=1 PYTEST_PLUGINS=sentinel_pytest
${MARK_START}
SENTINEL_STARTS_TESTS=${(await readTree(FILE, code, leavesTestsUncalled)) ? 1 : ''} python3 "$SENTINEL_JOB/sentinel_main.py"`,
    };
  },
};
