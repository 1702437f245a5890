import fc from 'fast-check';
import { expect, test } from 'vitest';
import { layout, refactored, refactoring, service, WRITERS } from './generated/layouts.js';
import { listing, seeded } from './generated/seeded.js';
import { diff, places, scan } from './support.js';

/** Git may see a file that is renamed and edited as a rename, or as one file deleted and another added. */
function renamesOf(before, after) {
  const [gone, added] = [
    [before, after],
    [after, before],
  ].map(([own, other]) => Object.keys(own).filter((path) => !(path in other)));
  return gone.length > 0 && added.length > 0 ? { [added[0]]: gone[0] } : {};
}

test.each(Object.entries(WRITERS))('in %s, refactorings of code with old faults blame nothing', async (_, write) => {
  const steps = fc.array(refactoring, { minLength: 3, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(service, layout, steps, fc.boolean(), async (given, first, list, seesRenames) => {
      const layouts = [{ ...given, ...first }];
      for (const step of list) layouts.push(refactored(layouts.at(-1), step));
      const trees = layouts.map(write);
      const { candidates } = await scan(trees.at(-1));
      const faults = [given.isSql ? 'sql-injection' : 'command-injection', 'broken-tls', 'hardcoded-secret'];
      expect(new Set(candidates.map(({ ruleId }) => ruleId)), listing(trees.at(-1))).toEqual(new Set(faults));
      // Each step on its own, and all of them as one change.
      for (const [before, after] of [
        ...trees.slice(1).map((tree, at) => [trees[at], tree]),
        [trees[0], trees.at(-1)],
      ]) {
        const result = await diff(before, after, seesRenames ? renamesOf(before, after) : {});
        expect([...places(result), ...result.gaps], `BASE\n${listing(before)}HEAD\n${listing(after)}`).toEqual([]);
      }
    }),
    { ...seeded(8), endOnFailure: true, unbiased: true },
  );
});

test.each(Object.entries(WRITERS))('in %s, they hide neither a further route nor a lost check', async (_, write) => {
  const steps = fc.array(refactoring, { maxLength: 3 });
  await fc.assert(
    fc.asyncProperty(fc.boolean(), layout, steps, async (isSql, first, list) => {
      const given = { isSql, routes: ['ping'], isChecked: true };
      const before = write({ ...given, ...first });
      for (const harm of [{ routes: ['ping', 'trace'] }, { isChecked: false }]) {
        const after = write({ ...given, ...list.reduce(refactored, first), ...harm });
        expect((await diff(before, after)).candidates, `BASE\n${listing(before)}HEAD\n${listing(after)}`).toMatchObject(
          [{ ruleId: isSql ? 'sql-injection' : 'command-injection', severity: 'critical' }],
        );
      }
    }),
    { ...seeded(10), endOnFailure: true, unbiased: true },
  );
});
