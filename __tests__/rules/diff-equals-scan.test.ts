import fc from 'fast-check';
import { expect, test } from 'vitest';
import { isAtLeast } from '../../src/core/taxonomy.js';
import { DIALECTS } from './generated/dialects.js';
import { edit, edited, program, ROUTES, render } from './generated/programs.js';
import { listing, seeded } from './generated/seeded.js';
import { diff, scan } from './support.js';

const EDITS_PER_PROGRAM = 4;

/** By the name in each reported sink's comment: whether request data reaches it, or only a public parameter. */
function sinksOf({ candidates, gaps }, files) {
  expect(gaps).toEqual([]);
  const reported = candidates.filter(({ flow }) => flow);
  const nameOf = ({ path, lines }) => /sink\d+$/.exec(files[path].split('\n')[lines.startLine - 1])[0];
  return new Map(reported.map((each) => [nameOf(each), isAtLeast(each.severity, 'high') ? 'request' : 'parameter']));
}

const fedByRequest = (sinks) => [...sinks].flatMap(([name, source]) => (source === 'request' ? [name] : []));

/** A program with what a scan finds in it, and in it with each route alone. */
async function scanned(settings, dialect) {
  const files = render(settings, dialect);
  const sinks = sinksOf(await scan(files), files);
  const byRoute = [];
  for (let route = 0; route < ROUTES; route++) {
    const alone = render(settings, dialect, route);
    byRoute.push(fedByRequest(sinks).length > 0 ? fedByRequest(sinksOf(await scan(alone), alone)) : []);
  }
  return { files, sinks, byRoute };
}

/** Returns how many sinks the change opens. */
async function expectDiffOfScans(base, head) {
  const found = sinksOf(await diff(base.files, head.files), head.files);
  const opened = new Set(
    head.byRoute.flatMap((sinks, route) => sinks.filter((name) => !base.byRoute[route].includes(name))),
  );
  const paths = Object.keys({ ...base.files, ...head.files }).filter((path) => base.files[path] !== head.files[path]);
  const story = `BASE\n${listing(base.files, paths)}HEAD\n${listing(head.files, paths)}`;
  expect(fedByRequest(found).sort(), story).toEqual([...opened].sort());
  // A scan shows one finding for a sink, so it cannot tell whether a further public function leads there.
  expect([...found.keys()], story).toEqual(
    expect.arrayContaining([...head.sinks.keys()].filter((name) => !base.sinks.has(name))),
  );
  expect([...head.sinks.keys()], story).toEqual(expect.arrayContaining([...found.keys()]));
  return opened.size;
}

test.each(Object.entries(DIALECTS))(
  'in %s, a diff reports what a scan of head reports and a scan of base does not',
  async (_language, dialect) => {
    const changes = fc.array(fc.array(edit, { minLength: 1, maxLength: 3 }), {
      minLength: 1,
      maxLength: EDITS_PER_PROGRAM,
    });
    let opened = 0;
    await fc.assert(
      fc.asyncProperty(program, changes, async (settings, list) => {
        const original = await scanned(settings, dialect);
        for (const edits of list) {
          const changed = await scanned(edited(settings, edits), dialect);
          opened += (await expectDiffOfScans(original, changed)) + (await expectDiffOfScans(changed, original));
        }
      }),
      { ...seeded(10), endOnFailure: true, unbiased: true },
    );
    expect(opened).toBeGreaterThan(0);
  },
  600_000,
);
