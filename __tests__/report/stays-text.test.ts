import { stripVTControlCharacters } from 'node:util';
import fc from 'fast-check';
import MarkdownIt from 'markdown-it';
import { describe, expect, it } from 'vitest';
import { codeBlock, inlineCode, logText, markdownCell, markdownText, oneLine } from '../../src/report/escape.js';
import { renderJson } from '../../src/report/json.js';
import { screenOf } from '../../src/report/layout.js';
import { renderMarkdown } from '../../src/report/markdown.js';
import { findingMarkdown } from '../../src/report/markdown-finding.js';
import { renderSarif } from '../../src/report/sarif.js';
import { renderText } from '../../src/report/text.js';
import { hostileReview, hostileText, reviewFilledWith } from './hostile.js';

const check = (values, numRuns, test) => fc.assert(fc.property(values, test), { seed: 8, numRuns });

const parser = new MarkdownIt({ html: true, linkify: true });
// GitHub links addresses with a scheme or `www.`, and no bare domain. Mail addresses count as mentions below.
parser.linkify.set({ fuzzyLink: false, fuzzyEmail: false }).add('//', null);
const tokensOf = (markdown) => parser.parse(markdown, {}).flatMap((token) => token.children ?? token);

const linkTo = ({ path }) => `https://example.com/blob/head/${path}`;
const WORKFLOW_COMMAND = /^\s*::|##(vso)?\[/m;
const CONTROL = /[^\P{Cc}\t\n]|[\u2028\u2029\p{Bidi_Control}]/u;
const ACTED_ON_BY_GITHUB = /@\w|#\d|\bGH-\d|www\.|:\/\//i;

/** All of a document's structure but its text, which may hold code spans. */
function skeletonOf(markdown) {
  return tokensOf(markdown)
    .filter(({ type, content }) => !['text', 'code_inline'].includes(type) && !/^<\/?code>$/.test(content))
    .map(({ type, content }) => (type.startsWith('html') ? content : type));
}

function expectInert(markdown) {
  expect(markdown).not.toMatch(CONTROL);
  expect(markdown).not.toMatch(WORKFLOW_COMMAND);
  expect(markdown).not.toMatch(/<!--\s*sentinel|^\s*\/[a-z]/im);
  const tokens = tokensOf(markdown);
  const prose = tokens.map(({ type, content }) => (type === 'text' ? content : '\n')).join('');
  expect(prose).not.toMatch(ACTED_ON_BY_GITHUB);
  for (const token of tokens) {
    if (token.type === 'link_open') expect(token.attrGet('href')).toMatch(/^https:\/\/example\.com\/blob\/head\//);
    if (token.type === 'fence') expect(token.info).not.toMatch(/^suggestion/);
  }
}

describe('repository and model text', () => {
  const harmless = reviewFilledWith(() => 'word');

  it('changes nothing in the structure of the Markdown report', () => {
    const expected = skeletonOf(renderMarkdown(harmless, { linkTo }));
    check(hostileReview, 100, (review) => {
      const markdown = renderMarkdown(review, { linkTo });
      expectInert(markdown);
      expect(skeletonOf(markdown)).toEqual(expected);
    });
  });

  it('is inert in an inline comment', () =>
    check(hostileReview, 100, ({ findings }) => expectInert(findingMarkdown(findings[0], { inline: true }))));

  it.each([
    ['a paragraph', (text) => markdownText(text)],
    ['a list item', (text) => `- ${markdownText(text)}`],
    ['a table cell', (text) => `| a | b |\n|---|---|\n| ${markdownCell(text)} | ${inlineCode(text)} |`],
    ['a code block', (text) => `${codeBlock(text, text)}\n\nAfter.`],
  ])('stays inside %s', (_, place) =>
    check(hostileText, 600, (text) => {
      expectInert(place(text));
      expect(skeletonOf(place(text))).toEqual(skeletonOf(place('word')));
    }),
  );

  it('still reads as it was written', () =>
    check(hostileText, 600, (text) => {
      const bare = (shown) => shown.replace(/[\u200b`\s]/g, '');
      for (const render of [markdownText, inlineCode]) {
        const shown = tokensOf(render(text)).map(({ type, content }) => (type === 'html_inline' ? '' : content));
        expect(bare(shown.join(''))).toBe(bare(oneLine(text)));
      }
    }));

  it('gives a terminal or a runner no command', () =>
    check(hostileReview, 100, (review) => {
      const [plain, coloured] = [false, true].map((color) => renderText(review, screenOf(color, 40), true));
      expect(plain).not.toMatch(CONTROL);
      expect(plain).not.toMatch(WORKFLOW_COMMAND);
      expect(coloured).not.toMatch(WORKFLOW_COMMAND);
      // biome-ignore lint/suspicious/noControlCharactersInRegex: our own colours are the only escapes
      expect(coloured.replace(/\u001b\[\d+m/g, '')).toBe(stripVTControlCharacters(coloured));
      expect(stripVTControlCharacters(coloured)).not.toMatch(CONTROL);
    }));

  it('is harmless in a log', () =>
    check(hostileText, 600, (text) => {
      expect(logText(text)).not.toMatch(CONTROL);
      expect(logText(text)).not.toMatch(WORKFLOW_COMMAND);
    }));

  it('survives JSON unchanged, which is harmless to print, as SARIF is', () =>
    check(hostileReview, 100, (review) => {
      expect(JSON.parse(renderJson(review))).toEqual(review);
      for (const printed of [renderJson(review), renderSarif(review)]) {
        expect(printed).not.toMatch(CONTROL);
        expect(printed).not.toMatch(WORKFLOW_COMMAND);
      }
    }));

  it('cannot start a line of the terminal report with a verdict of its own', () => {
    const review = reviewFilledWith(() => 'Verdict: MERGE (no findings)');
    expect(renderText(review, screenOf(false), true).match(/^Verdict: /gm)).toHaveLength(1);
  });
});
