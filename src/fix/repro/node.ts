import { posix } from 'node:path';
import { messageOf } from '../../core/errors.js';
import { foldersAbove, projectOf } from '../layout.js';
import { loaderHelpers, MODULE_SYNTAX, USE_LOADER } from '../node/loader.js';
import { fileAt, NODE_SOURCE, readSettings, resolveImport } from '../node/resolve.js';
import { needs, quoted } from '../shell.js';
import { executedSource, MARK_BUILT, type ReproRunner, type Trial } from './runner.js';

const TYPESCRIPT = /\.[cm]?tsx?$/;
const TEST_GLOBALS = ['describe', 'it', 'test', 'before', 'after', 'beforeEach', 'afterEach'];

/** A failed `console.assert` only prints, and test runners supply their own globals. */
const preludeFor = (code: string): string => `const report = console.assert;
console.assert = (holds, ...message) => {
  if (!holds) process.once('exit', () => (process.exitCode = 1));
  report(holds, ...message);
};
for (const name of ${JSON.stringify(/^(describe|it|test)\(/m.test(code) ? TEST_GLOBALS : [])}) {
  Object.defineProperty(globalThis, name, { configurable: true, get: () => require('node:test')[name] });
}
`;

/** Lets a module use what a script has. On one line, so that no other moves. */
function scriptNames(code: string): string {
  const lacks = (name: string): boolean =>
    new RegExp(`\\b${name}\\b`).test(code) && !new RegExp(`\\b(const|let|var) ${name}\\b`).test(code);
  const require = "import { createRequire as __make } from 'node:module'; const require = __make(import.meta.url); ";
  return (lacks('require') ? require : '') + (lacks('__dirname') ? 'const __dirname = process.cwd(); ' : '');
}

/** TypeScript runs as its project would compile it; as CommonJS it is the more forgiving. */
async function runsAsModule({ code, path, paths, head }: Trial): Promise<boolean> {
  if (!MODULE_SYNTAX.test(code)) return false;
  if (!TYPESCRIPT.test(path) || path.endsWith('.mts')) return true;
  const folder = projectOf(path, ['package.json'], paths) ?? '.';
  return (await readSettings(head, posix.join(folder, 'package.json'))).type === 'module';
}

async function compileRepro(trial: Trial): Promise<{ name: string; source: string }> {
  const { compile } = await import('../node/compile.js');
  const code = trial.code.replace(/^#!.*/, '');
  const written = `repro${posix.extname(trial.path)}`;
  if (await runsAsModule(trial)) {
    return { name: 'sentinel_repro.mjs', source: scriptNames(code) + compile(written, code, 'module') };
  }
  const script = TYPESCRIPT.test(written) ? compile(written, code, 'commonjs') : code;
  // The function allows `await` at the top level. As in a module, one that never ends is a failure.
  const source = `process.exitCode = 13; (async (require) => { ${script}\n})(require).then(() => { if (process.exitCode === 13) process.exitCode = 0; });`;
  return { name: 'sentinel_repro.cjs', source: /\bawait\b/.test(script) ? source : script };
}

/** A repro's imports are read from the root and, failing that, from each folder above the faulty file. */
async function resolveFromRepro(specifier: string, { path, paths, head }: Trial): Promise<string | undefined> {
  const importer = `repro${posix.extname(path)}`;
  if (!/^\.|\//.test(specifier)) return undefined;
  const targets = ['.', ...foldersAbove(path)].map((folder) => posix.join(folder, specifier));
  const found = [...targets, specifier.replace(/^(\.\.\/)+/, '')].map((target) => fileAt(target, importer, paths));
  return found.find((one) => one !== undefined) ?? resolveImport(specifier, path, head, paths);
}

export const NODE: ReproRunner = {
  sources: NODE_SOURCE,
  probe: '__sentinelReached()',
  missingDependency: /\bCannot find (module|package) '/,
  ownMistake: /\b(ReferenceError|SyntaxError|ENOENT)\b|TypeError: .* is not a (function|constructor)/,
  async job(trial) {
    let repro: { name: string; source: string };
    try {
      repro = await compileRepro(trial);
    } catch (error) {
      return { script: `echo ${quoted(`SyntaxError: ${messageOf(error)}`)}; exit 1` };
    }
    const patched = [...trial.shown.keys()].filter((path) => NODE_SOURCE.test(path));
    const helpers = await loaderHelpers({
      entries: [repro.name, trial.path],
      source: async (path) => (path === repro.name ? repro.source : executedSource(trial, path)),
      resolve: (specifier, importer) =>
        importer === repro.name
          ? resolveFromRepro(specifier, trial)
          : resolveImport(specifier, importer, trial.head, trial.paths),
      swapped: new Set([...trial.executed.keys(), ...patched]),
      patched,
    });
    return {
      files: new Map([...trial.shown, [repro.name, Buffer.from(repro.source)]]),
      helpers: helpers.set('prelude.cjs', preludeFor(trial.code)),
      script: `${needs('node')}
exec 2>&1
node --check ${repro.name} || exit
${MARK_BUILT}
${USE_LOADER}
node --require "$SENTINEL_JOB/prelude.cjs" ${repro.name}`,
    };
  },
};
