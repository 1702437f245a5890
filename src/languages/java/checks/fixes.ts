import { spanOf } from '../../../rules/checks/check.js';
import type { FlowFix } from '../../../rules/flow-fixes.js';

const SECURE = 'new java.security.SecureRandom()';
const REPLACEMENTS = new Map([
  ['Random', SECURE],
  ['java.util.Random', SECURE],
  ['Math.random', `${SECURE}.nextDouble()`],
]);

export const FLOW_FIXES: FlowFix[] = [
  {
    ruleId: 'insecure-random',
    words: 'Random random',
    rewrite({ node, name, args }) {
      const replacement = REPLACEMENTS.get(name);
      return replacement && args.length === 0 ? { at: spanOf(node, node.get('arguments')), replacement } : undefined;
    },
  },
];
