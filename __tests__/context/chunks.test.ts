import { describe, expect, it } from 'vitest';
import { SAMPLES } from '../syntax/samples.js';
import { firstBundle } from './support.js';

const numbered = (count, line) => Array.from({ length: count }, (_, index) => line(index + 1)).join('');

describe.each(Object.entries(SAMPLES))('a change to a %s method', (_, { path, text, symbols }) => {
  it('shows that method whole, from its comment on, and no other function', async () => {
    const call = /round_up(<number>)?\(\$?(rate|taxed)/.exec(text)[0];
    const { code, units } = await firstBundle({ [path]: text }, { [path]: [call, call.replace('_up', '_down')] });
    const [start, end] = /(\d+)-(\d+)/.exec(symbols.find((symbol) => /total /i.test(symbol))).slice(1);
    const rows = text
      .split('\n')
      .slice(start - 1, end)
      .map((line) => (line.includes(call) ? `-${line}\n+${line.replace('_up', '_down')}` : ` ${line}`));
    expect(code).toContain(rows.join('\n'));
    expect(code).not.toContain('helper');
    expect(units).toHaveLength(1);
  });
});

it('shows other text by hunk', async () => {
  const { code } = await firstBundle({ 'a.txt': numbered(20, (n) => `row ${n}\n`) }, { 'a.txt': ['row 10\n', ''] });
  expect(code).toBe('### a.txt\n@@ line 7 @@\n row 7\n row 8\n row 9\n-row 10\n row 11\n row 12\n row 13');
});

it.each([
  ['at the start', 'a\nb\n', 'b\n', '-a\n b'],
  ['at the end', 'a\nb\n', 'a\n', ' a\n-b'],
  ['of every line', 'a\nb\n', '', '-a\n-b'],
])('shows a deletion %s', async (_, before, after, rows) => {
  expect((await firstBundle({ 'a.txt': before }, { 'a.txt': after })).code).toBe(`### a.txt\n@@ line 1 @@\n${rows}`);
});

it('shows of a long function its signature, a window, and the lines that share values with the change', async () => {
  const filler = (name) => numbered(50, (n) => `    log("${name} ${n}")\n`);
  const text = `def run(job):\n    limit = job.size\n${filler('before')}    end = limit - 1\n${filler('after')}    return job.rows[:end]\n`;
  const { code } = await firstBundle({ 'a.py': text }, { 'a.py': ['limit - 1', 'limit + 1'] });
  for (const shown of ['def run(job):', 'limit = job.size', 'before 50', 'job.rows[:end]'])
    expect(code).toContain(shown);
  expect(code).not.toMatch(/(before|after) 25/);
});

it('shows a change to a file that does not parse', async () => {
  const { code } = await firstBundle({ 'a.py': 'def (:\n  ]] x\n' }, { 'a.py': [']] x', ']] y'] });
  expect(code).toContain('-  ]] x\n+  ]] y');
});

it('lets no line or path of the repository pass for a heading', async () => {
  const { code } = await firstBundle({}, { 'a\n### b.md': '### Related: c.py\n@@ line 9 @@\n' });
  expect(code.match(/^(###|@@).*/gm)).toEqual(['### a ### b.md (new file)', '@@ line 1 @@']);
});
