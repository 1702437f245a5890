import { ownMember } from '../interpret/members.js';
import { namespace } from '../interpret/modules.js';
import { perhaps } from '../interpret/paths.js';
import type { Machine } from '../machine.js';
import { isCallable } from '../state/refs.js';
import { join, named, refTo, UNKNOWN, type Value } from '../state/value.js';
import type { TemplateEngine } from './template.js';
import type { Variables } from './variables.js';

/** The variables of a component that the file's default export describes in an object of options. */
export function componentVariables(m: Machine, { component, globals = {} }: TemplateEngine): Variables {
  const exported = m.root.exports.get(m.semantics.defaultExport ?? '');
  if (!component || !exported) return () => undefined;
  const declared = exported.op === 'name' ? m.scope.variables.get(exported.name)?.lazy?.value : undefined;
  const written = declared ?? exported;
  // A call around the options only gives them their types.
  const options = m.evaluate(written.op === 'call' ? (written.args[0]?.value ?? written) : written);
  const state = new Map<string, Value>();
  const states: Value[] = [];
  const pending = new Set<string>();

  const run = (method: Value | undefined): Value | undefined =>
    method && isCallable(method) ? perhaps(m, () => m.call(method, { args: [self], receiver: self })) : undefined;
  const entryOf = (table: string, name: string): Value | undefined =>
    ownMember(m, ownMember(m, options, table) ?? UNKNOWN, name);

  function get(name: string): Value | undefined {
    const global = Object.hasOwn(globals, name) ? globals[name] : undefined;
    if (global) return named(m.library.resolve(global));
    const held = state.get(name) ?? states.map((each) => ownMember(m, each, name)).find(Boolean);
    if (held || !component || pending.has(name)) return held;
    const method = entryOf(component.methods, name);
    if (method) return refTo({ kind: 'native', call: (call) => m.call(method, { ...call, receiver: self }) });
    pending.add(name);
    const computed = run(entryOf(component.computed, name));
    pending.delete(name);
    return computed;
  }

  // The markup is drawn again after each write, so a variable may show any value that it has had.
  const self = namespace(get, (name, value) => void state.set(name, join(get(name) ?? value, value)));
  for (const name of component.state) states.push(run(ownMember(m, options, name)) ?? UNKNOWN);
  for (const name of component.hooks) run(ownMember(m, options, name));
  return get;
}
