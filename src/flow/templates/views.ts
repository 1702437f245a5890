import type { HandlerRow, ViewOptions } from '../../core/catalog.js';
import { storeAttribute } from '../interpret/attributes.js';
import { type Node, spelling } from '../ir.js';
import { lastSegment } from '../library.js';
import type { Frame, Invocation, Machine } from '../machine.js';
import type { Closure } from '../state/refs.js';
import { constant, refTo, UNKNOWN, type Value } from '../state/value.js';
import { variable } from './build.js';
import { renderNamed } from './calls.js';

const nameOf = (annotation: Node): string => lastSegment(spelling(annotation));

/** A parameter is passed under the annotation's argument, or else under the name of its type. */
function passParameters(m: Machine, { definition }: Closure, { passesAnnotated }: ViewOptions): void {
  for (const { name, type = '', annotations = [] } of definition.parameters) {
    const annotation = annotations.find((each) => nameOf(each) === passesAnnotated);
    if (!annotation) continue;
    const given = annotation.op === 'call' ? annotation.args[0]?.value : undefined;
    const key = given ? m.evaluate(given) : constant(type.charAt(0).toLowerCase() + type.slice(1));
    storeAttribute(m, key, m.evaluate(variable(name, definition.line)));
  }
}

/** Adds to `judge` the rendering that a framework does with what a handler returns. */
export function withView(
  m: Machine,
  closure: Closure,
  roles: { row: HandlerRow; invocation: Invocation }[],
  judge: Frame['onReturn'],
): Frame['onReturn'] {
  const { definition, owner } = closure;
  const role = roles.find(({ row }) => row.view);
  const view = role?.row.view;
  const annotations = [...definition.decorators, ...(owner?.definition.decorators ?? [])];
  if (!view || annotations.some((node) => view.unlessAnnotated?.includes(nameOf(node)))) return judge;
  const templateFor = (returned: Value, line: number): Value => {
    if (view.field) return owner ? m.member(refTo(owner), view.field, line) : UNKNOWN;
    if (view.file) return constant(view.file);
    return view.isArgument ? (role.invocation.args[0] ?? UNKNOWN) : returned;
  };
  return (value, line) => {
    judge?.(value, line);
    passParameters(m, closure, view);
    const template = templateFor(value, line);
    m.line = line;
    if (view.as) renderNamed(m, { ...view, pair: [1, 0] }, template, { args: [value, constant(view.as)] });
    else renderNamed(m, view, template, { args: [value] });
  };
}
