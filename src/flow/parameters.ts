import { resolveType } from './interpret/lookup.js';
import { prototypeOf } from './interpret/members.js';
import { exportsOf } from './interpret/modules.js';
import { type FunctionDefinition, NUMBER, type Parameter } from './ir.js';
import type { Machine } from './machine.js';
import { contentsOf } from './state/contents.js';
import type { Ref } from './state/refs.js';
import type { Scope } from './state/scope.js';
import { newTaint, type RuleSet, ruleSet } from './state/taint.js';
import { tainted, UNKNOWN, type Value } from './state/value.js';

/** A parameter with such a name is meant to hold code. */
const CODE_NAME = /^(sql|stmt|statement|where|clause|conditions?|ddl|script)$|(_sql|Sql|_?[cC]lause)$/;
const TEXT_TYPE =
  /(^|\.)(String|CharSequence|Object|str|bytes|Any|Union|Path|PathLike|File|List|list|Array|Sequence|Iterable|Collection|Dict|dict|Map)$/;
/** What an object is set up with is often a table's name, so it only counts for commands. */
export const SETTING_RULES = ruleSet(['command-injection']);
const MAX_EXPORTS = 2000;

/** The functions that a JavaScript file lets others call. */
export function exportedFunctions(m: Machine, scope: Scope): Set<FunctionDefinition> {
  const byName = [...scope.module.exports.values()].filter(({ op }) => op === 'name');
  const exported = [exportsOf(m, scope), ...byName.map((node) => m.within(scope, () => m.evaluate(node)))];
  const reached = new Set<Ref>(exported.flatMap(({ refs }) => refs));
  for (const ref of reached) {
    const holder = ref.kind === 'object' ? ref : 'properties' in ref ? ref.properties : undefined;
    const held = [
      ...(holder ? contentsOf(holder).fields.values() : []),
      ...(ref.kind === 'function' ? [prototypeOf(m, ref)] : []),
    ];
    for (const inner of held.flatMap(({ refs }) => refs)) if (reached.size < MAX_EXPORTS) reached.add(inner);
    if (ref.kind === 'object' && ref.type) reached.add(ref.type);
    if (ref.kind === 'class') for (const method of [...ref.methods.values()].flat()) reached.add(method);
  }
  return new Set([...reached].flatMap((ref) => (ref.kind === 'function' ? [ref.definition] : [])));
}

/** What the unknown caller of a public function passes: text that may come from anywhere. */
export function callerArgument(
  m: Machine,
  definition: FunctionDefinition,
  { name, type }: Pick<Parameter, 'name' | 'type'>,
  rules?: RuleSet,
): Value {
  if (type === NUMBER || CODE_NAME.test(name)) return UNKNOWN;
  // Options come in an object or a struct of the project's own.
  const isOptions = (named: string): boolean => {
    const { refs, names } = resolveType(m, named);
    return m.language === 'javascript'
      ? refs.length === 0
      : m.language === 'go' && names.every(({ text }) => text === named);
  };
  if (type && !TEXT_TYPE.test(type) && !isOptions(type)) return UNKNOWN;
  const label = name || 'options';
  const origin = m.origin(
    definition.line,
    `\`${label}\` is a parameter of the public function \`${definition.name || 'default'}\`.`,
  );
  const isStruct = m.language === 'go' && type !== undefined;
  return tainted([
    newTaint('parameter', `${definition.line} ${label}`, label, origin, isStruct ? SETTING_RULES : rules),
  ]);
}
