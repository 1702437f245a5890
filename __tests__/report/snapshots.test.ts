import { stripVTControlCharacters } from 'node:util';
import { describe, expect, it } from 'vitest';
import { screenOf } from '../../src/report/layout.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { findingMarkdown } from '../../src/report/markdown-finding.js';
import { renderText } from '../../src/report/text.js';
import { at, FIX, finding, REVIEWS, reviewOf } from './reviews.js';

const linkTo = ({ path, startLine }) => `https://example.com/blob/head/${path}#L${startLine}`;
const many = (amount, fields = {}) =>
  Array.from({ length: amount }, (_, index) => finding({ startLine: index + 1, ...fields }));

describe.each(Object.entries(REVIEWS))('a %s review', (name, review) => {
  it('reads well in a terminal', () =>
    expect(renderText(review)).toMatchFileSnapshot(`snapshots/${name}.terminal.txt`));

  it('reads well as Markdown', () =>
    expect(renderMarkdown(review, { linkTo })).toMatchFileSnapshot(`snapshots/${name}.markdown.txt`));

  it('fits 80 columns, and says the same in colour', () => {
    const [plain, coloured] = [renderText(review), renderText(review, screenOf(true))];
    expect(plain.split('\n').filter((line) => line.length > 80)).toEqual([]);
    expect(coloured).not.toBe(plain);
    expect(stripVTControlCharacters(coloured)).toBe(plain);
  });
});

describe('the terminal report', () => {
  it('shows what was dropped, and why a finding is uncertain, only with -v', () => {
    const details = /the quote is not in the file|callers are not in view/g;
    const flat = (verbose) => renderText(REVIEWS.blocked, screenOf(false), verbose).replace(/\s+/g, ' ');
    expect(flat(false).match(details)).toBeNull();
    expect(flat(true).match(details)).toHaveLength(2);
  });

  it('counts what it leaves out of 5,000 findings', () => {
    const text = renderText(reviewOf({ findings: many(5000) }));
    expect(text).toContain('4,950 more findings');
    expect(text).toContain('4,800 more;');
    expect(text).toContain('REQUEST_CHANGES (5,000 findings');
    expect(text.split('\n').length).toBeLessThan(1000);
  });

  it('names one giant file among a thousand images', () => {
    const skipped = (path, reason) => ({ path, state: 'skipped', reason });
    const images = Array.from({ length: 1000 }, (_, index) => skipped(`${index}.png`, 'binary'));
    const review = reviewOf({ coverage: { files: [...images, skipped('z.json', 'too large')] } });
    expect(renderText(review)).toMatch(/z\.json .*4\.png .*995 more files/s);
    expect(renderMarkdown(review, { maxBytes: 10_000 })).toContain('z.json');
  });

  it('keeps the source and the sink of a long flow', () => {
    const flow = Array.from({ length: 50 }, (_, index) => ({ ...at('app.py', index + 1), message: 'hop', code: 'x' }));
    const review = reviewOf({ findings: [finding({ evidence: { ...finding().evidence, flow } })] });
    expect(renderText(review)).toMatch(/ 1\. app\.py:1 .*30 more steps.* 50\. app\.py:50 /s);
    expect(renderMarkdown(review)).toMatch(/^1\. `app\.py:1`.*38 more steps.*`app\.py:50`/ms);
  });
});

describe('the Markdown report', () => {
  it.each([10_000, 65_536])('fits %i bytes, and says how many findings are left out', (maxBytes) => {
    const findings = many(200, { message: 'é<'.repeat(2000), fix: FIX });
    const markdown = renderMarkdown(reviewOf({ findings, notes: ['A note.'] }), { maxBytes, linkTo });
    const rows = markdown.match(/^\| high /gm).length;
    expect(Buffer.byteLength(markdown)).toBeLessThanOrEqual(maxBytes);
    expect(markdown).toMatch(/^## Sentinel: REQUEST_CHANGES/);
    expect(markdown).toContain(`${200 - rows} more findings left out`);
  });

  it('offers a suggestion on the code, whatever fences it holds', () => {
    const comment = findingMarkdown(finding({ fix: FIX }), { inline: true, suggestion: 'a = "```"' });
    expect(comment).toContain('````suggestion\na = "```"\n````');
    expect(comment).not.toContain('app.py');
  });

  it('offers no suggestion that it would have to alter', () => {
    const comment = findingMarkdown(finding({ fix: FIX }), { inline: true, suggestion: '<!-- sentinel:summary -->' });
    expect(comment).not.toContain('suggestion');
    expect(comment).toContain('```diff');
  });
});
