import { expect, it } from 'vitest';
import { crossFileCases } from '../../scripts/bench/support/cross-file.js';
import { changeOf } from '../support/change.js';
import { contextOver } from './support.js';

// Copied code shares no name with its original, so only embeddings can find it.
const cases = crossFileCases().filter(({ kind }) => kind !== 'copied code');

it.each(cases)('$language: $name', async ({ before, after, shows }) => {
  const change = await changeOf(before, after);
  const context = await contextOver(change);
  const [first] = await context.bundles(4000);
  expect(first.code).toContain(shows);

  const [path, text] = Object.entries(after).find(([, each]) => each.includes(shows));
  const line = text.slice(0, text.indexOf(shows)).split('\n').length;
  const cause = await context.causeOf({ path, startLine: line, endLine: line }, { ruleId: 'logic-error' });
  expect(cause).toEqual(first.units[0]);
});
