import { type Call, type FunctionDefinition, NUMBER, type Parameter, partsOf, spelling } from './ir.js';
import type { Machine } from './machine.js';
import { ALL_RULES, newTaint, type RuleSet, ruleBit, ruleSet, type Taint } from './state/taint.js';
import { tainted, UNKNOWN, type Value } from './state/value.js';

/** A parameter with such a name is meant to hold code. */
const CODE_NAME = /^(sql|stmt|statement|where|clause|conditions?|ddl|script)$|(_sql|Sql|_?[cC]lause)$/;
const TEXT_TYPE =
  /(^|\.)(String|CharSequence|Object|str|bytes|Any|Union|Path|PathLike|File|List|list|Array|Sequence|Iterable|Collection|Dict|dict|Map)$/;
const TOOLING_FOLDER = /(^|\/)(\.\w+|scripts?|ci|bin|hack|tools|build)\//;
const STREAM_TYPE = /(^|\.)(InputStream|Reader|InputSource)$/;
/** What an object is set up with is often a table's name, so it only counts for commands. */
export const SETTING_RULES = ruleSet(['command-injection']);

/** What the unknown caller of a public function passes: text that may come from anywhere. */
export function callerArgument(
  m: Machine,
  definition: FunctionDefinition,
  { name, type }: Pick<Parameter, 'name' | 'type'>,
  rules: RuleSet = ALL_RULES,
): Value {
  if (type === NUMBER || CODE_NAME.test(name)) return UNKNOWN;
  const isStream = STREAM_TYPE.test(type ?? '');
  if (type && !isStream && !TEXT_TYPE.test(type) && !m.semantics.isOptionsType(m, type)) return UNKNOWN;
  const label = name || 'options';
  const origin = m.origin(
    definition.line,
    `\`${label}\` is a parameter of the public function \`${definition.name || 'default'}\`.`,
  );
  const isStruct = m.semantics.structLiterals && type !== undefined;
  const wanted = isStruct
    ? SETTING_RULES
    : isStream && !m.semantics.isOptionsType(m, type ?? '')
      ? rules & ruleBit('xxe')
      : rules;
  return tainted([newTaint('parameter', `${definition.line} ${label}`, label, origin, wanted)]);
}

/** Whether a parameter is that of a function in a script, or of one that its own file calls and so vouches for. */
export function isOwnHelper(m: Machine, { origin }: Taint): boolean {
  const calls = m.remember(m.root, 'calls', () =>
    [...partsOf(m.root.body)].flatMap((part) =>
      typeof part === 'object' && 'op' in part && part.op === 'call' ? spelling(part as Call) : [],
    ),
  );
  const name = m.root.outline.find(({ line }) => line === origin.line)?.name ?? '';
  return TOOLING_FOLDER.test(origin.path) || (calls?.includes(name) ?? false);
}
