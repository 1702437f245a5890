import type { Fault } from './fault.js';

interface Rewrite {
  ruleId: string;
  extension: string;
  wrong: RegExp;
  right: string;
}

const DATA = String.raw`((?:[^(),]|\((?:[^()]|\([^()]*\))*\)){1,300}?)`;
const UNSAFE_LOADER = String.raw`(?:,\s*(?:Loader\s*=\s*)?(?:yaml\.)?C?(?:Unsafe|Full)?Loader)?,?\s*`;

// Only swaps that keep the call's shape and meaning. A stronger hash or cipher changes stored data, so it has none.
const REWRITES: Rewrite[] = [
  {
    ruleId: 'insecure-deserialization',
    extension: '.py',
    wrong: new RegExp(String.raw`\byaml\.(?:unsafe_|full_)?(load(?:_all)?)\(${DATA}${UNSAFE_LOADER}\)`),
    right: 'yaml.safe_$1($2)',
  },
  {
    ruleId: 'insecure-random',
    extension: '.py',
    wrong: /(?<![\w.])random\.(random|randint|randrange|choice|choices|sample|getrandbits|randbytes)\(/,
    right: 'random.SystemRandom().$1(',
  },
  {
    ruleId: 'insecure-random',
    extension: '.java',
    wrong: /new (?:java\.util\.)?Random\(\)/,
    right: 'new java.security.SecureRandom()',
  },
  {
    ruleId: 'insecure-random',
    extension: '.java',
    wrong: /(?<![\w.])Math\.random\(\)/,
    right: 'new java.security.SecureRandom().nextDouble()',
  },
];

/** Adds the mechanical mend to a data-flow finding that has one. */
export function withMend(fault: Fault): Fault {
  const { ruleId, path, lines } = fault;
  for (const { wrong, right, ...rewrite } of REWRITES) {
    const existingCode =
      rewrite.ruleId === ruleId && path.endsWith(rewrite.extension) && wrong.exec(fault.existingCode)?.[0];
    if (existingCode) {
      return {
        ...fault,
        edits: [{ path, existingCode, replacement: existingCode.replace(wrong, right), nearLine: lines.startLine }],
      };
    }
  }
  return fault;
}
