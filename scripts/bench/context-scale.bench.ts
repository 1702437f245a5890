import { parseArgs } from 'node:util';
import { changeOf } from '../../__tests__/support/change.js';
import { openContext } from '../../src/context/open.js';
import type { Change } from '../../src/core/change.js';
import { SILENT } from '../../src/core/log.js';
import { openSource } from '../../src/source/open.js';
import { triage } from '../../src/source/triage.js';

// npm run bench -- context-scale [CHECKOUT COMMIT...] [--sizes 1000,10000]
// The work of making bundles: for commits of a large repository, or else for made-up changes of growing size.

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { sizes: { type: 'string', default: '1000,10000' } },
});
const [checkout, ...commits] = positionals;
const BUNDLE_TOKENS = 16_000;

async function measure(name: string, change: Change): Promise<object> {
  // A file is read as masked text only to be shown.
  const shown = new Set<string>();
  const read: Change['head']['read'] = (path) => {
    shown.add(path);
    return change.head.read(path);
  };
  console.error(name);
  const start = process.cpuUsage();
  const context = await openContext({
    change: { ...change, head: { ...change.head, read } },
    config: { instructions: {}, embedding_model: null, vector_store: 'local' },
    operator: { pinecone: null, cacheDir: null },
    scope: { repository: '', branch: '' },
    log: SILENT,
  });
  const bundles = await context.bundles(BUNDLE_TOKENS);
  const { user, system } = process.cpuUsage(start);
  return {
    name,
    files: (await change.head.list()).length,
    changed: change.files.length,
    shown: shown.size,
    bundles: bundles.length,
    'CPU s': Math.round((user + system) / 1e5) / 10,
    'peak MB so far': Math.round(process.resourceUsage().maxRSS / 1000),
  };
}

type Shape = (numbers: number[], factor: number) => Record<string, string>;

const linked = (n: number, factor: number): string =>
  `def scale_${n}(value):\n    """Scales."""\n    return scale_${n + 1}(value) * ${factor}\n\n\n`;
const SHAPES: Record<string, Shape> = {
  'linked files': (numbers, factor) =>
    Object.fromEntries(
      numbers.map((n) => [`app/m${n}.py`, `from app.m${n + 1} import scale_${n + 1}\n\n\n${linked(n, factor)}`]),
    ),
  'namesakes in one folder': (numbers, factor) =>
    Object.fromEntries(
      numbers.map((n) => [
        `app/t${n}.go`,
        `package app\n\ntype T${n} struct{}\n\nfunc (t T${n}) Size(o Other) int {\n\treturn o.Size(helper()) * ${factor}\n}\n`,
      ]),
    ),
  'functions in one file': (numbers, factor) => ({ 'app/all.py': numbers.map((n) => linked(n, factor)).join('') }),
  'hunks in one function': (numbers, factor) => ({
    'app/long.py': `def run(total):\n${numbers.map((n) => `    total += ${n} * ${factor}\n    log(${n})\n`).join('')}`,
  }),
};

const rows: object[] = [];
for (const commit of commits) {
  const source = await openSource({ folder: checkout, diff: `${commit}^`, head: commit });
  rows.push(await measure(commit.slice(0, 10), (await triage(source, [])).change));
  await source.close();
}
for (const size of checkout ? [] : values.sizes.split(',').map(Number)) {
  const numbers = Array.from({ length: size }, (_, index) => index);
  for (const [name, shape] of Object.entries(SHAPES)) {
    rows.push(await measure(`${size} ${name}`, await changeOf(shape(numbers, 2), shape(numbers, 3))));
  }
}
console.table(rows);
