import { posix } from 'node:path';
import { pythonRoots } from '../layout.js';
import { needs } from '../shell.js';
import { MARK_BUILT, MARKS, type ReproRunner } from './runner.js';

const REPRO = 'sentinel_repro.py';

/** Python loads this at start-up, also in child processes. Every way of loading a file ends in `compile`. */
const HOOKS = `import ast, builtins, json, os, runpy, sys

with open(os.path.join(os.environ["SENTINEL_JOB"], "plan.json"), encoding="utf-8") as file:
    plan = json.load(file)
in_copy = lambda name: os.path.realpath(os.path.join(os.environ["SENTINEL_COPY"], name))
executed = {in_copy(name): source for name, source in plan["executed"].items()}
real_compile, real_exec, real_open, marked = compile, exec, open, []


def reached():
    if not marked:
        marked.append(True)
        with real_open(marks, "a") as file:
            file.write("${MARKS.reached}\\n")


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


def run_tests(names):
    import asyncio, inspect, unittest

    class AsyncTests:
        def pytest_pyfunc_call(self, pyfuncitem):
            test = pyfuncitem.obj
            if inspect.iscoroutinefunction(test):
                asyncio.run(test(**{name: pyfuncitem.funcargs[name] for name in inspect.signature(test).parameters}))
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
                asyncio.run(test()) if inspect.iscoroutinefunction(test) else test()
        sys.exit(suite.countTestCases() and not unittest.TextTestRunner().run(suite).wasSuccessful())
    options = ["-q", "--tb=native", "--noconftest", "-c", os.devnull, "--rootdir=.", "-p", "no:cacheprovider"]
    sys.exit(pytest.main([*options, "${REPRO}"], plugins=[AsyncTests()]))


shown = {}
for path in filter(os.path.isfile, executed):
    with open(path, "rb") as file:
        shown[path] = words_of(file.read())
if plan["usesExec"]:
    builtins.exec = swapping_exec
marks = os.environ["SENTINEL_MARKS"]
builtins.compile, builtins.__sentinel_reached__ = swapping_compile, reached
# The project's own roots win over an installed copy of it; the other folders must not hide the standard library.
first_installed = next((index for index, folder in enumerate(sys.path) if folder.endswith("-packages")), len(sys.path))
sys.path[first_installed:first_installed] = map(in_copy, plan["roots"])
sys.path.append(in_copy(plan["folder"]))

# The interpreter compiles its main script without asking, so such a script is started again through runpy.
if getattr(sys, "argv", None) and os.path.realpath(sys.argv[0]) in executed:
    start = "import os, runpy, sys; del sys.argv[0]; sys.path[0] = os.path.dirname(os.path.abspath(sys.argv[0])); runpy.run_path(sys.argv[0], run_name='__main__')"
    os.execv(sys.executable, [sys.executable, "-c", start, *sys.argv])
`;

const RUN_TESTS = '\n\nif __name__ == "__main__":\n    __import__("sitecustomize").run_tests(globals())\n';

function leavesTestsUncalled(code: string): boolean {
  const definesTests = /^(async )?def test\w*\(|^class (Test\w*|\w+\(.*TestCase\))/m.test(code);
  return definesTests && !/__main__|^(test\w*|(unittest|pytest)\.main|main|asyncio\.run)\(/m.test(code);
}

/** The script with a status that tells how its tests went. */
function asScript(code: string): string {
  if (leavesTestsUncalled(code)) return code + RUN_TESTS;
  return code.replace(/^([ \t]*)(pytest\.main\(.*\))[ \t]*$/gm, '$1raise SystemExit($2)');
}

export const PYTHON: ReproRunner = {
  sources: /\.pyw?$/,
  probe: '__sentinel_reached__()',
  missingDependency: /^(E +)?ModuleNotFoundError\b/m,
  ownMistake:
    /^(E +)?((Name|Import|Syntax|Indentation|Tab|UnboundLocal|FileNotFound)Error\b|AttributeError: (module|type object) |TypeError: .*\(\) (got an unexpected|takes|missing) )/m,
  async job({ code, path, paths, shown, executed }) {
    const plan = {
      executed: Object.fromEntries(executed),
      roots: pythonRoots(path, paths),
      folder: posix.dirname(path),
      usesExec: /\bexec\(/.test(code),
    };
    return {
      files: new Map([...shown, [REPRO, Buffer.from(asScript(code))]]),
      helpers: new Map([
        ['sitecustomize.py', HOOKS],
        ['plan.json', JSON.stringify(plan)],
      ]),
      script: `${needs('python3')}
exec 2>&1
python3 -m py_compile ${REPRO} || exit
${MARK_BUILT}
find . -name __pycache__ -prune -exec rm -r {} +
export PYTHONPATH="$SENTINEL_JOB" PYTHONDONTWRITEBYTECODE=1 PYTHONUNBUFFERED=1 PYTHONHASHSEED=0
python3 ${REPRO}`,
    };
  },
};
