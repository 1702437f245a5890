import path from 'node:path';
import { parseArgs } from 'node:util';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import type { Change } from '../../src/core/change.js';
import type { Location } from '../../src/core/location.js';
import { SILENT } from '../../src/core/log.js';
import { roleByPath } from '../../src/core/paths.js';
import { isAtLeast } from '../../src/core/taxonomy.js';
import { FLOW_LANGUAGE_IDS } from '../../src/languages/registry.js';
import { analyseTree, type TreeJob } from '../../src/rules/analyse.js';
import type { Fault } from '../../src/rules/fault.js';
import { parsedLanguageOf } from '../../src/rules/inspect.js';
import { diffFile } from '../../src/source/hunks.js';
import { overlaySnapshot } from '../../src/source/memory-snapshot.js';
import { openSource } from '../../src/source/open.js';
import type { Source } from '../../src/source/types.js';

// A diff analyses only the code that it can affect. This adds each line of each flow alone, to see how much that loses.

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { source: { type: 'string', multiple: true, default: [] }, verbose: { type: 'boolean' } },
});
if (positionals.length === 0) {
  console.error('Usage: npm run bench -- callers CHECKOUT... [--source NAME]... [--verbose]');
  process.exit(2);
}

const rows = values.source.map((name) => ({ name }));
const config = { ...DEFAULT_CONFIG, sources: Object.fromEntries(FLOW_LANGUAGE_IDS.map((each) => [each, rows])) };

const placeOf = ({ path, startLine }: Location): string => `${path}:${startLine}`;
const sinkOf = ({ ruleId, path, lines }: Fault): string => `${ruleId} at ${placeOf({ path, ...lines })}`;

function blockingFlows(faults: Fault[]): Fault[] {
  return faults.filter(({ flow, severity }) => flow && isAtLeast(severity, 'high'));
}

async function measure({ head: snapshot, entries }: Source): Promise<Record<string, number>> {
  const tree = {
    snapshot,
    config,
    log: SILENT,
    signal: new AbortController().signal,
    isExcluded: () => false,
    roleOf: roleByPath,
    settleRoles: async () => {},
  };
  const inspections: TreeJob['inspections'] = new Map();
  const paths = entries.map((entry) => entry.path).filter((path) => parsedLanguageOf(path, roleByPath));
  const { faults } = await analyseTree({ ...tree, inspections, paths, reach: 'callees' });
  const crossing = blockingFlows(faults).filter(({ flow = [] }) => flow.some((step) => step.path !== flow[0]?.path));
  const steps = new Map(
    crossing.flatMap((fault) => (fault.flow ?? []).map((step) => [placeOf(step), { step, fault }])),
  );

  let found = 0;
  for (const [place, { step, fault }] of steps) {
    const text = (await snapshot.read(step.path)) ?? '';
    const lines = text.split('\n');
    const before = lines.with(step.startLine - 1, '').join('\n');
    const change: Change = {
      ...tree,
      mode: 'diff',
      base: overlaySnapshot(snapshot, new Map([[step.path, Buffer.from(before)]])),
      head: snapshot,
      files: [diffFile(step.path, step.path, before, text)],
      deleted: [],
      renames: new Map(),
    };
    const diff = await analyseTree({ ...tree, inspections, paths: [step.path], reach: 'callers', change });
    if (blockingFlows(diff.faults).map(sinkOf).includes(sinkOf(fault))) found++;
    else if (values.verbose) console.log(`${place} misses ${sinkOf(fault)}${diff.gaps.length > 0 ? ' (partial)' : ''}`);
  }
  return { 'flows across files': crossing.length, 'their lines': steps.size, 'found from that line': found };
}

const table: Record<string, object> = {};
for (const folder of positionals) {
  const source = await openSource({ folder: path.resolve(folder) });
  table[path.basename(folder)] = await measure(source);
  await source.close();
}
console.table(table);
