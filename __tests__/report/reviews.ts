import { NO_USAGE } from '../../src/core/model.js';
import { conclude, failedReview, skippedReview } from '../../src/review/record.js';
import { finding as bareFinding, outcome } from '../policy/records.js';

/** A finding with all that a report reads. */
export function finding(fields = {}) {
  const bare = bareFinding(fields);
  const { path, startLine, endLine } = bare;
  return {
    relatedLocations: [],
    fix: null,
    anchor: { path, startLine, endLine },
    symbol: null,
    fingerprint: bare.id,
    excerpt: { startLine, lines: ['code'] },
    lineHash: '39fa2ee980eb94b0:1',
    verificationReason: 'A rule found it.',
    ...bare,
  };
}

export const at = (path, startLine, endLine = startLine) => ({ path, startLine, endLine });
const read = (path) => ({ path, state: 'reviewed', reason: 'read by the rules' });

/** A record, decided as a real one is. */
export function reviewOf({ usage = NO_USAGE, dropped = [], notes = [], coverage = {}, ...rest } = {}) {
  const parts = outcome({ ...rest, coverage: { files: [read('app.py'), read('cart.js')], ...coverage } });
  return conclude({ base: 'a'.repeat(40), head: 'b'.repeat(40), usage, dropped, notes, ...parts });
}

export const FIX = {
  state: 'proven',
  applied: false,
  diff: [
    '--- a/cart.js',
    '+++ b/cart.js',
    '@@ -3,2 +3,2 @@',
    '-  for (let i = 0; i <= items.length; i++) {',
    '+  for (let i = 0; i < items.length; i++) {',
    '     sum += items[i].price;\n',
  ].join('\n'),
  replacements: [{ ...at('cart.js', 3), text: '  for (let i = 0; i < items.length; i++) {' }],
  fileHashes: {},
  confidence: 0.95,
  origin: 'model',
  attempts: 1,
  reason: 'its repro fails without it and passes with it',
  repro: {
    language: 'javascript',
    code: "import { total } from './cart.js';\nif (total([{ price: 2 }]) !== 2) process.exit(1);\n",
    before: "TypeError: Cannot read properties of undefined (reading 'price')\n",
    after: '',
  },
};

const SINK = 'return subprocess.check_output("ping -c 1 " + host, shell=True)';

const INJECTION = finding({
  ruleId: 'command-injection',
  severity: 'critical',
  startLine: 8,
  symbol: 'ping',
  message: 'Request data from `request.args` reaches `subprocess.check_output`, which runs it in a shell.',
  excerpt: { startLine: 7, lines: ['    host = request.args["host"]', `    ${SINK}`, ''] },
  evidence: {
    existingCode: SINK,
    invariant: 'A shell never parses text from a request.',
    violatingCondition: 'The parameter `host` is `x; id`.',
    flow: [
      { ...at('app.py', 7), message: 'read from the request', code: 'host = request.args["host"]' },
      { ...at('app.py', 8), message: 'run in a shell', code: SINK },
    ],
  },
  alsoReportedBy: ['security'],
});

const LOOP = finding({
  ruleId: 'off-by-one',
  severity: 'medium',
  origin: 'bug',
  ...at('cart.js', 3, 4),
  symbol: 'total',
  message: 'The loop reads one item past the end of `items`.',
  excerpt: {
    startLine: 2,
    lines: ['  let sum = 0;', '  for (let i = 0; i <= items.length; i++) {', '    sum += items[i].price;', '  }'],
  },
  evidence: {
    existingCode: '  for (let i = 0; i <= items.length; i++) {\n    sum += items[i].price;',
    invariant: 'Every index is below the length.',
    violatingCondition: 'Any cart.',
    flow: [],
  },
  relatedLocations: [{ ...at('check out/pay.js', 12), message: 'calls it for every order' }],
  fix: FIX,
});

const IMPORTED = finding({
  ruleId: 'no-eval',
  tool: 'ESLint',
  origin: 'import',
  severity: 'low',
  ...at('check out/données.js', 1),
  message: 'eval can be harmful.',
  excerpt: { startLine: 1, lines: ['eval(rule);'] },
  evidence: { existingCode: 'eval(rule);', invariant: '', violatingCondition: '', flow: [] },
});

const DOUBT = finding({
  ruleId: 'race-condition',
  origin: 'bug',
  verification: 'uncertain',
  verificationReason: 'The callers are not in view.',
  ...at('cart.js', 20),
  message: 'Two requests may both pass the stock check before either one saves.',
});

/** The outcomes that users meet, by name. */
export const REVIEWS = {
  blocked: reviewOf({
    findings: [INJECTION, LOOP, IMPORTED, DOUBT],
    usage: { ...NO_USAGE, model: 'openai/gpt-oss-120b', calls: 6, cacheHits: 1, totalTokens: 9100 },
    dropped: [{ gate: 'position', reason: 'the quote is not in the file', candidate: DOUBT }],
    coverage: {
      files: [read('app.py'), read('cart.js'), { path: 'package-lock.json', state: 'skipped', reason: 'a lockfile' }],
    },
  }),
  clean: reviewOf({ facts: { model: 'off' } }),
  keyless: reviewOf({ facts: { model: 'unconfigured' } }),
  partial: reviewOf({
    facts: {
      failures: [{ stage: 'docs', message: 'The daily token limit is spent. Try again tomorrow.' }],
      suppressionsAdded: 1,
      tests: { state: 'failed', reason: '1 of 4 tests fails.', commands: ['npm test'], output: 'not ok 2 total\n' },
    },
    coverage: {
      unitsReviewed: 3,
      files: [read('app.py'), { path: 'cart.js', state: 'partial', reason: 'max_tokens_per_run was reached' }],
    },
    notes: ['The context of cart.js was cut to fit the model.'],
  }),
  failed: failedReview('git was not found. Install it and put it on PATH.', outcome().policy),
  skipped: skippedReview('the pull request is a draft', outcome().policy),
};
