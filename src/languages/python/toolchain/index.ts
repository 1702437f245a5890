import { baseName, folderOf, isInside } from '../../../core/file-names.js';
import { projectOf, workspaceOf } from '../../../core/project.js';
import { argumentsIn, needs, quoted } from '../../../core/shell.js';
import type { TestRunner, Toolchain } from '../../toolchain.js';
import { REPRO } from './repro.js';
import { importRoots } from './roots.js';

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

const PYTEST: TestRunner = {
  name: 'pytest',
  installable: 'pytest',
  preamble(_, touched, { paths }) {
    const roots = new Set(touched.filter((path) => path.endsWith('.py')).flatMap((path) => importRoots(path, paths)));
    return `${needs('pytest', `python3 -c 'import importlib.util; importlib.util.find_spec("pytest").name'`)}
export PYTHONHASHSEED=0 COLUMNS=200 PYTHONPATH=${[...roots].map((root) => `"$PWD"/${quoted(root)}`).join(':')}`;
  },
  command: (folder, files) =>
    `python3 -m pytest --verbosity=1 --no-header -rfE --tb=short --maxfail=0 --continue-on-collection-errors -p no:cacheprovider ${argumentsIn(folder, files)}`,
  failure: /^(?:FAILED|ERROR) ([^\s(].*?)(?: - .*)?$|^(?:FAIL|ERROR): (\w+ \(.*\))/gm,
  pass: /^(\S+::.*) PASSED .*\n/gm,
  anyPassed: /\b[1-9]\d* passed\b/,
  foundNoTests: (exitCode) => exitCode === FOUND_NO_TESTS,
};

export const TOOLCHAIN: Toolchain = {
  repro: REPRO,
  suites: [PYTEST],
  isTest: (path) => /(^|\/)(test_[^/]*|[^/]*_test|tests?)\.py$/.test(path),
  governs: (path, test) => (baseName(path) === 'conftest.py' ? isInside(test, folderOf(path)) : undefined),
  suiteOf: async (path, { paths }) => ({ runner: PYTEST, folder: projectOf(path, PROJECT_FILES, paths) ?? '.' }),
  missingPackage: /No module named '?(\w+)/g,
  declarations: /^(pyproject\.toml|setup\.(py|cfg)|.*requirements.*\.txt|Pipfile)$/,
  installer: { manifests: ['requirements.txt', 'pyproject.toml', 'setup.py'], folderOf: workspaceOf, script: INSTALL },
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
