import { readOperator } from '../../src/config/operator.js';
import { DEFAULT_CONFIG } from '../../src/config/schema.js';
import { SILENT } from '../../src/core/log.js';
import { review } from '../../src/review/review.js';
import { openSource } from '../../src/source/open.js';
import { modelFinding } from '../support/model-server.js';
import { createRepo } from '../support/repo.js';

export { inTurn, serve } from '../model/setup.js';

/** A repository whose checked-out branch makes one commit on top of `main`. */
export function branchOf(before, after) {
  const repo = createRepo(before);
  repo.git('checkout', '-q', '-b', 'feature');
  repo.commit(after);
  return repo;
}

/** Reviews the branch with the server's model. The fixer has tests of its own, and is not asked. */
export async function reviewOn(repo, server, { provider = 'compatible', config = {}, operator = {}, ...rest } = {}) {
  const source = await openSource({ folder: repo.root, diff: 'main', head: 'HEAD' });
  try {
    return await review({
      source,
      config: { ...DEFAULT_CONFIG, propose_fixes: false, ...config },
      operator: { ...readOperator(server.env(provider)), cacheDir: null, sandbox: 'none', ...operator },
      log: SILENT,
      ...rest,
    });
  } finally {
    await source.close();
  }
}

const cart = (last) => `import json


def total(items):
    """The sum of the prices of all items."""
    result = 0
    for index in range(${last}):
        result += items[index].price
    return json.dumps(result)
`;

/** A change with a fault on line 7 that no rule sees. */
export const CART = {
  before: { 'shop/cart.py': cart('len(items)'), 'shop/tax.py': 'def rate(country):\n    return RATES[country]\n' },
  after: { 'shop/cart.py': cart('1, len(items)') },
};

export function cartFinding(fields = {}) {
  return modelFinding({
    ruleId: 'off-by-one',
    path: 'shop/cart.py',
    existingCode: 'for index in range(1, len(items)):',
    claim: 'The first item is left out.',
    ...fields,
  });
}

export const found = (...findings) => ({ findings });

/** The claims that a call to the verifier is about, in order. */
export const claimsIn = ({ prompt }) => prompt.split(/^Claim \d+:$/m).slice(1);

/** A change to one line in each function of unrelated files. `markers` are the new lines. */
export function wideChange(files, functions = 1) {
  const change = { before: {}, after: {}, markers: [] };
  for (let file = 0; file < files; file++) {
    const names = Array.from({ length: functions }, (_, index) => `${file}_${index}`);
    const lineOf = (name) => `return subtotal * weight_${name} + 1`;
    const textOf = (line) =>
      names.map((name) => `def price_${name}(rows):\n    subtotal = sum(rows)\n    ${line(name)}\n`).join('\n\n');
    const path = `area_${file % 7}/part_${file}.py`;
    change.before[path] = textOf(() => 'return subtotal');
    change.after[path] = textOf(lineOf);
    change.markers.push(...names.map(lineOf));
  }
  return change;
}

/** The markers that no answered request of a role showed. */
export function unseenBy(server, role, markers) {
  const answered = server.callsOf(role).filter((call) => call.status === 200);
  const seen = answered.map((call) => call.prompt).join('\n');
  return markers.filter((marker) => !seen.includes(marker));
}
