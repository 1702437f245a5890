import fc from 'fast-check';
import { expect, test } from 'vitest';
import { diffFile } from '../../src/source/hunks.js';
import { numbered } from './read.js';

const textOf = (lines) => lines.map((line) => `${line}\n`).join('');

test('applying the hunks to the old text gives the new one', () => {
  const lines = fc.array(fc.constantFrom('a', 'b', 'c', ''), { maxLength: 25 });
  const rebuilds = fc.property(lines, lines, (before, after) => {
    const rebuilt = [...before];
    for (const hunk of diffFile('f', 'f', textOf(before), textOf(after)).hunks.toReversed()) {
      const added = after.slice(hunk.newStart - 1, hunk.newStart - 1 + hunk.newLines);
      rebuilt.splice(hunk.oldStart - 1, hunk.oldLines, ...added);
    }
    expect(rebuilt).toEqual(after);
  });
  fc.assert(rebuilds, { seed: 1, numRuns: 300 });
});

test('a rewrite past the limit on edits is one hunk', () => {
  const { hunks } = diffFile('f', 'f', `top\n${numbered(5000, 'old')}`, `top\n${numbered(4000, 'new')}`);
  expect(hunks).toEqual([{ oldStart: 2, oldLines: 5000, newStart: 2, newLines: 4000 }]);
});
