import fc from 'fast-check';
import { NO_USAGE } from '../../src/core/model.js';
import { at, FIX, finding, reviewOf } from './reviews.js';

const PIECES = [
  ...['@octocat', '@org/team', 'a@example.com', '#12', 'owner/repo#12', 'GH-12', '/approve', '&#64;octocat', '&lt;'],
  ...['![x](https://evil.example/x.png)', '[x](https://evil.example)', '[x]: https://evil.example', '[^1]', '- [ ] '],
  ...['https://evil.example', 'www.evil.example', '<https://evil.example>', '<img src=x>', '<script>', '</details>'],
  ...['</code>', '<!--', '-->', '<!-- sentinel:summary -->', '> [!NOTE]', '$x$', '$$', '```suggestion', '.suggestion'],
  ...['::error::x', '::stop-commands::x', '##[error]x', '##vso[task.complete]', '::', ':', '#', '##', '[', '{0}'],
  ...['\u001b[2J', '\u001b]8;;https://evil.example\u0007', '\u009b31m', '\b', '\0', '\u202e', '\u2028', '\u0085'],
  ...[
    '`',
    '``',
    '```',
    '~~~',
    '~~',
    '*',
    '**',
    '_',
    '__',
    '|',
    '\\',
    '(',
    ')',
    ']',
    '!',
    '<',
    '>',
    '---',
    '===',
    '1. ',
  ],
  ...['\n', '\n\n', '\r', '\r\n', ' ', '    ', '\t', '\u00a0', '\ufeff', '\ud83d', '😀', 'word', '1', '- ', '+ '],
];

/** Text made of what Markdown, GitHub, a runner or a terminal would act on. */
export const hostileText = fc
  .array(fc.constantFrom(...PIECES), { minLength: 1, maxLength: 8 })
  .map((pieces) => pieces.join(''))
  .filter((text) => text.trim() !== '');

/** A record with `next()` in every place that a repository, a model, a server or another scanner can write to. */
export function reviewFilledWith(next) {
  const place = () => at(next(), 2);
  const step = () => ({ ...place(), message: next(), code: next() });
  const filled = (fields) =>
    finding({
      ...place(),
      id: fields.origin,
      message: next(),
      symbol: next(),
      excerpt: { startLine: 1, lines: [next(), next()] },
      evidence: { existingCode: next(), invariant: next(), violatingCondition: next(), flow: [step(), step()] },
      relatedLocations: [step()],
      verificationReason: next(),
      fix: {
        ...FIX,
        diff: next(),
        reason: next(),
        repro: { language: next(), code: next(), before: next(), after: next() },
      },
      ...fields,
    });
  return reviewOf({
    findings: [
      filled({ origin: 'rule', severity: 'critical', alsoReportedBy: [next()] }),
      filled({ origin: 'import', ruleId: next(), tool: next() }),
      filled({ origin: 'bug', verification: 'uncertain' }),
    ],
    dropped: [{ gate: 'verify', reason: next(), candidate: { ruleId: next(), path: next() } }],
    usage: { ...NO_USAGE, model: next(), calls: 1 },
    facts: {
      skipped: next(),
      failures: [{ stage: 'bug', message: next() }],
      tests: { state: 'failed', reason: next(), commands: [next()], output: next() },
    },
    coverage: { files: [{ path: next(), state: 'failed', reason: next() }] },
    notes: [next()],
  });
}

export const hostileReview = fc.infiniteStream(hostileText).map((texts) => reviewFilledWith(() => texts.next().value));
