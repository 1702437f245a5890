import { type ResolveImport, specifiersOf } from './resolve.js';

/** What Node runs for a file, when it is required and when it is imported. */
interface Forms {
  required: string;
  imported?: string;
}

export interface LoaderInput {
  entries: string[];
  source(path: string): Promise<string | undefined>;
  resolve: ResolveImport;
  /** Files that must run from `source` even if they need no compiling. */
  swapped: ReadonlySet<string>;
  /** Whether the job has `evidence.cjs`, which is told of each import. */
  records?: boolean;
}

const NEEDS_COMPILING = /\.([cm]?tsx?|jsx)$/;
const MAX_MODULES = 5000;

export const MODULE_SYNTAX = /^[ \t]*(import\s*[\w{*'"]|export\s+[\w{*])|\bimport\.meta\b/m;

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
export const USE_LOADER =
  'export NODE_OPTIONS="--require $SENTINEL_JOB/require-hooks.cjs --no-warnings" SENTINEL_COPY="$PWD"';

async function formsOf(path: string, source: string): Promise<Forms> {
  if (!NEEDS_COMPILING.test(path)) return { required: source };
  const { compile } = await import('./compile.js');
  try {
    const required = compile(path, source, 'commonjs');
    return MODULE_SYNTAX.test(source) ? { required, imported: compile(path, source, 'module') } : { required };
  } catch {
    // Node then reports the syntax error, if the file is ever loaded.
    return { required: source };
  }
}

/** The helpers that let any Node from 20.6 run the entries, TypeScript included, with nothing installed. */
export async function loaderHelpers(input: LoaderInput): Promise<Map<string, string>> {
  const modules: Record<string, Forms> = {};
  const links: Record<string, string> = {};
  let imports = false;
  const queue = new Set([...input.entries, ...input.swapped]);
  for (const path of queue) {
    const source = await input.source(path);
    if (source === undefined) continue;
    imports ||= /\b(import|export)\b/.test(source) || path.endsWith('.mjs');
    if (input.swapped.has(path) || NEEDS_COMPILING.test(path)) modules[`./${path}`] = await formsOf(path, source);
    for (const specifier of await specifiersOf(path, source)) {
      const target = input.resolve(specifier, path);
      if (!target) continue;
      links[`${path}\0${specifier}`] = target;
      if (queue.size < MAX_MODULES) queue.add(target);
    }
  }
  return new Map([
    ['plan.json', JSON.stringify({ modules, links, imports, records: input.records })],
    ['require-hooks.cjs', REQUIRE_HOOKS],
    ['import-hooks.cjs', IMPORT_HOOKS],
  ]);
}
