import { describe, expect, it } from 'vitest';
import { findingAt, fixWith, gitApply, NO_SANDBOX, replyFor } from './setup.js';

const files = { 'shop.py': 'def total(a, b):\n    return a - b\n\n\ndef half(a):\n    return a * 2\n' };
const total = findingAt(files, 'shop.py', 'return a - b');
const half = findingAt(files, 'shop.py', 'return a * 2');
const mendsTotal = replyFor(total, 'return a + b');
const mendsHalf = replyFor(half, 'return a / 2');

async function expectBothMended(findings, replies) {
  const { fixes, prompts } = await fixWith(files, findings, replies, NO_SANDBOX);
  const patched = ({ id }) => gitApply(files, fixes.get(id).diff)['shop.py'];
  expect([...fixes.values()]).toMatchObject([{ state: 'checked' }, { state: 'checked' }]);
  expect(patched(total)).toBe(files['shop.py'].replace('a - b', 'a + b'));
  expect(patched(half)).toBe(files['shop.py'].replace('a * 2', 'a / 2'));
  expect(prompts).toHaveLength(replies.length);
  return prompts;
}

describe("a file's findings, where no repro can run", () => {
  const first = { fault: 1, ...mendsTotal };

  it('share one call, and each gets its own patch', async () => {
    await expectBothMended([total, half], [{ fixes: [{ fault: 2, ...mendsHalf }, first] }]);
  });

  it('are asked about alone if the reply passes over them', async () => {
    await expectBothMended([total, half], [{ fixes: [first] }, mendsHalf]);
  });

  it('are tried again alone, with the reason, if the patch is refused', async () => {
    const broken = { fault: 2, ...replyFor(half, 'return a / (') };
    const prompts = await expectBothMended([total, half], [{ fixes: [first, broken] }, mendsHalf]);
    expect(prompts[1]).toContain('Attempt 1 was rejected');
  });

  it("leave out one that has the reviewer's correction", async () => {
    const corrected = { ...half, evidence: { ...half.evidence, suggestedCode: 'return a / 2' } };
    const [prompt] = await expectBothMended([total, corrected], [mendsTotal]);
    expect(prompt).not.toContain('Fault 2');
  });
});
