import type { HandlerRow } from '../../core/catalog.js';
import { spelling } from '../ir.js';
import { lastSegment } from '../library.js';
import type { Frame, Machine } from '../machine.js';
import type { Closure } from '../state/refs.js';
import { refTo } from '../state/value.js';
import { renderNamed } from './calls.js';

/** Adds to `judge` the rendering that a framework does with what a handler returns. */
export function withView(
  m: Machine,
  { definition, owner }: Closure,
  rows: HandlerRow[],
  judge: Frame['onReturn'],
): Frame['onReturn'] {
  const view = rows.find((row) => row.view)?.view;
  if (!view) return judge;
  const annotations = [...definition.decorators, ...(owner?.definition.decorators ?? [])];
  if (annotations.some((node) => view.unlessAnnotated?.includes(lastSegment(spelling(node))))) return judge;
  return (value, line) => {
    judge?.(value, line);
    m.line = line;
    if (!view.field) renderNamed(m, view, value, { args: [] });
    else if (owner) renderNamed(m, view, m.member(refTo(owner), view.field, line), { args: [value] });
  };
}
