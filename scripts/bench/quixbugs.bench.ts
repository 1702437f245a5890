import { parseArgs } from 'node:util';
import { modelFinding, startModelServer } from '../../__tests__/support/model-server.js';
import { readOperator } from '../../src/config/operator.js';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import type { Fix } from '../../src/core/fix.js';
import { SILENT } from '../../src/core/log.js';
import { review } from '../../src/review/review.js';
import { openSandbox } from '../../src/sandbox/open.js';
import { openPlainFolder } from '../../src/source/open.js';
import type { Source } from '../../src/source/types.js';
import { writeTemporary } from './support/comparison.js';
import { type Program, readPrograms } from './support/quixbugs.js';

// Measures the prover, not a model. For each program, a scripted fixer offers one-line edits that the program's tests
// fail, and then the set's own correct program. The repro runs those tests.

const NEVER_ENDS = 'the call does not end';
const SANDBOX = { PATH: process.env.PATH, SENTINEL_SANDBOX: 'local' };

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { wrong: { type: 'string', default: '2' }, only: { type: 'string' } },
});
const [checkout] = positionals;
if (!checkout) {
  console.error('Usage: npm run bench -- quixbugs CHECKOUT [--wrong EDITS_PER_PROGRAM] [--only NAME,NAME]');
  process.exit(2);
}

/** It bounds each test itself, as the fixer is told to: the sandbox's timeout would be no reproduction. */
const reproOf = ({ name }: Program): string => `import os, signal, sys
os.environ["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
import pytest

class Bound:
    def pytest_runtest_setup(self):
        signal.signal(signal.SIGVTALRM, lambda *_: pytest.fail("${NEVER_ENDS}"))
        signal.setitimer(signal.ITIMER_VIRTUAL, 8)

sys.exit(pytest.main(["-xq", "--tb=line", "python_testcases/test_${name}.py"], plugins=[Bound()]))
`;

/** The first variants that the tests fail, found by running those directly and not through the prover. */
async function wrongEdits(program: Program, { head }: Source): Promise<string[]> {
  const { signal } = new AbortController();
  const sandbox = openSandbox({ operator: readOperator(SANDBOX), config: DEFAULT_CONFIG, snapshot: head, signal });
  const script = `PYTEST_DISABLE_PLUGIN_AUTOLOAD=1 python3 -m pytest -xq python_testcases/test_${program.name}.py`;
  const wrong: string[] = [];
  try {
    for (const variant of program.variants) {
      if (wrong.length >= Number(values.wrong)) break;
      const files = new Map([[program.path, Buffer.from(variant)]]);
      const { stdout } = await sandbox.run({ script, files, timeoutSeconds: 15 });
      if (/\b1 failed\b/.test(stdout)) wrong.push(variant);
    }
    return wrong;
  } finally {
    await sandbox.close();
  }
}

async function fixOf(program: Program, source: Source, attempts: string[]): Promise<Fix | null | undefined> {
  const { path, faulty, faultyLine } = program;
  const replies = attempts.map((replacement) => ({
    edits: [{ path, existingCode: faulty, replacement }],
    reproCode: reproOf(program),
    confidence: 0.9,
  }));
  const bug = { findings: [modelFinding({ path, existingCode: faultyLine })] };
  const server = await startModelServer({ bug, fixer: () => replies.shift() });
  try {
    const operator = { ...readOperator({ ...SANDBOX, ...server.env() }), cacheDir: null };
    const config = { ...DEFAULT_CONFIG, max_fix_attempts: attempts.length };
    const entries = source.entries.filter((entry) => entry.path === path);
    const { findings } = await review({ source: { ...source, entries }, config, operator, log: SILENT });
    return findings[0]?.fix;
  } finally {
    await server.close();
  }
}

const totals = { programs: 0, 'right, proven': 0, 'of those, endless on head': 0, wrong: 0, 'wrong, proven': 0 };
for (const program of readPrograms(checkout)) {
  if (values.only && !values.only.split(',').includes(program.name)) continue;
  const source = openPlainFolder(writeTemporary(program.files));
  const wrong = await wrongEdits(program, source);
  const fix = await fixOf(program, source, [...wrong, program.right]);
  const isProven = fix?.state === 'proven';
  const isRight = isProven && fix.attempts > wrong.length;
  totals.programs++;
  totals['right, proven'] += Number(isRight);
  totals['of those, endless on head'] += Number(isRight && fix.repro?.before.includes(NEVER_ENDS) === true);
  totals.wrong += Math.min(wrong.length, fix?.attempts ?? 0);
  totals['wrong, proven'] += Number(isProven && !isRight);
  console.log(`${program.name}: ${fix?.state} at attempt ${fix?.attempts} of ${wrong.length + 1}. ${fix?.reason}`);
}
console.table(totals);
