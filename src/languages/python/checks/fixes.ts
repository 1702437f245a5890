import { replacing, spanOf } from '../../../rules/checks/check.js';
import type { FlowFix } from '../../../rules/flow-fixes.js';

const UNSAFE_LOADER = /^(?:yaml\.)?C?(?:Unsafe|Full)?Loader$/;

export const FLOW_FIXES: FlowFix[] = [
  {
    ruleId: 'insecure-deserialization',
    words: 'load load_all unsafe_load unsafe_load_all full_load full_load_all',
    rewrite({ node, name, args: [data, loader, ...more] }, code) {
      const isUnsafe = !loader || UNSAFE_LOADER.test(code.spell(code.is('options', loader) ? loader.last : loader));
      if (!name.startsWith('yaml.') || !data || !isUnsafe || more.length > 0) return undefined;
      return { at: spanOf(node), replacement: `yaml.safe_load${name.endsWith('_all') ? '_all' : ''}(${data.text})` };
    },
  },
  {
    ruleId: 'insecure-random',
    words: 'random randint randrange choice choices sample getrandbits randbytes',
    rewrite({ node: { first: callee } }, code) {
      const module = code.member(callee)?.object;
      return callee && module?.text === 'random'
        ? replacing(spanOf(callee), module, 'random.SystemRandom()')
        : undefined;
    },
  },
];
