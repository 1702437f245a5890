import { describe, expect, it } from 'vitest';
import { estimateTokens } from '../../src/core/model.js';
import { graphStatistics, neighboursOf } from '../../src/program/graph-report.js';
import { maskedChange } from '../../src/review/masking.js';
import { changeOf, snapshotOf } from '../support/change.js';
import { contextOf, contextOver } from './support.js';

const SHOP = {
  'cart.py': `from money import Money, to_cents


class Cart:
    def total(self, rate) -> Money:
        if rate < 0:
            raise ValueError(rate)
        return to_cents(self.sum * rate)
`,
  'money.py':
    'class Money:\n    pass\n\n\ndef to_cents(amount):\n    return amount * 100\n\n\ndef total():\n    return 0\n',
  'pay.py': 'import os\nfrom cart import Cart\n\n\ndef pay(cart: Cart):\n    return cart.total(2)\n',
  'long.txt': 'a row of text\n'.repeat(2000),
  '.env': 'PASSWORD=to_cents\n',
};
const NO_GUARD = { 'cart.py': ['        if rate < 0:\n            raise ValueError(rate)\n', ''] };
const context = await contextOf(SHOP, NO_GUARD);
const { lookups } = context;

describe('look-ups', () => {
  it('read lines, however the path is written', async () => {
    for (const path of ['money.py', './money.py', 'b/money.py', ' /money.py ', '### Related: money.py']) {
      expect(await lookups.readLines(path, 5, 6)).toBe(
        '### money.py\n@@ line 5 @@\n def to_cents(amount):\n     return amount * 100',
      );
    }
  });

  it('bound a range, and say so', async () => {
    expect(await lookups.readLines('long.txt', -5, Number.POSITIVE_INFINITY)).toMatch(/\[cut: go on from line 151]$/);
    expect(await lookups.readLines('money.py', 99, 100)).toBe('money.py has only 10 lines.');
    expect(await lookups.readLines('money.py', Number.NaN, Number.NaN)).toContain('class Money');
    expect(await lookups.search('a row')).toMatch(/\[cut: 1996 more in this file]$/);
  });

  it.each(['.env', '../money.py', '.git/config', 'missing.py'])('do not read %s', async (path) => {
    expect(await lookups.readLines(path, 1, 5)).toBe(`${path} is not a text file of the repository that may be read.`);
  });

  it('search for exact text', async () => {
    expect(await lookups.search('to_cents(')).toBe(
      'cart.py:6: return to_cents(self.sum * rate)\nmoney.py:5: def to_cents(amount):',
    );
    expect(await lookups.search('PASSWORD')).toBe('No file holds that text.');
    expect(await lookups.search(' ')).toMatch(/^Give at least/);
  });

  it('confirm no guess at a masked secret', async () => {
    const mask = (text) => text.replaceAll('opensesame', '[REDACTED]');
    const change = await changeOf({}, { 'a.py': 'word = "opensesame"\n' });
    const masked = (await contextOver(maskedChange(change, { mask, scan: async (_, text) => mask(text) }))).lookups;
    expect(await masked.search('"opens')).toBe(await masked.search('"wrong'));
    expect(await masked.search('word')).toBe('a.py:1: word = "[REDACTED]"');
  });

  it.each(['Cart.total', 'cart.py:total', '`cart.total()`', 'Cart::total'])(
    'find the definition of %s',
    async (name) => {
      const answer = await lookups.definition(name);
      expect(answer).toContain('def total(self, rate)');
      expect(answer).not.toContain('return 0');
    },
  );

  it('find callers', async () => {
    expect(await lookups.callers('Cart.total')).toBe(
      '### pay.py\n@@ line 5 @@\n def pay(cart: Cart):\n     return cart.total(2)',
    );
    expect(await lookups.callers('pay')).toMatch(/^No use of pay/);
    expect(await lookups.callers('(*')).toMatch(/^No definition/);
  });

  it('find the callers of what the change removed', async () => {
    const after = (await contextOf(SHOP, { 'money.py': ['to_cents', 'in_cents'] })).lookups;
    expect(await after.definition('to_cents')).toBe('The change removes to_cents.');
    expect(await after.callers('to_cents')).toContain('to_cents(self.sum * rate)');
  });

  it('show a diff', async () => {
    expect(await lookups.diff('cart.py')).toContain('-        if rate < 0:');
    expect(await lookups.diff('pay.py')).toBe('pay.py is not among the changed files under review.');
  });
});

describe('surroundings', () => {
  const place = { path: 'cart.py', startLine: 6, endLine: 6 };

  it('have the imports, the deleted lines, the callee and the caller', async () => {
    const text = await context.surroundings([place, place], 2000);
    for (const shown of [' from money import', '-        if rate < 0:', 'amount * 100', 'cart.total(2)']) {
      expect(text.split(shown)).toHaveLength(2);
    }
  });

  it('keep the place itself when little fits', async () => {
    const text = await context.surroundings([{ path: 'long.txt', startLine: 900, endLine: 900 }, place], 70);
    expect(text).toContain('return to_cents(self.sum * rate)');
    expect(estimateTokens(text)).toBeLessThanOrEqual(70);
  });
});

describe('the graph report', () => {
  const head = snapshotOf(SHOP);

  it("has a symbol's neighbours", async () => {
    expect(await neighboursOf(head, () => false, 'Cart.total')).toEqual([
      {
        symbol: { name: 'Cart.total', kind: 'function', path: 'cart.py', line: 5 },
        callers: [{ name: 'pay', path: 'pay.py', line: 6 }],
        callees: [{ name: 'to_cents', path: 'money.py', line: 5 }],
        types: [{ name: 'Money', path: 'money.py', line: 1 }],
        truncated: false,
      },
    ]);
  });

  it('counts what leads to code in the repository', async () => {
    const counts = { files: 3, symbols: 6, imports: 4, importsResolved: 3, calls: 3, callsResolved: 2 };
    expect(await graphStatistics(head, () => false)).toMatchObject(counts);
  });
});
