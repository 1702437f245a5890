import type { RenderOptions, RenderRow } from '../../core/catalog.js';
import { attributesOf } from '../interpret/attributes.js';
import { applies, argumentsAt } from '../judge/arguments.js';
import type { Invocation, Machine } from '../machine.js';
import { withStep } from '../state/taint.js';
import { HOLE, joinAll, mapTaints, named, onlyString, refTo, UNKNOWN, type Value } from '../state/value.js';
import type { LinkedTemplate } from './files.js';
import { Rendering, type Settings } from './render.js';
import { type Variables, variablesIn } from './variables.js';

/** A name that is known only in part counts if the file's own name is in that part, as in `BASE + "/page.html"`. */
function namesIn(value: Value): string[] {
  const { constants, outline = '' } = value;
  const known = outline.slice(outline.lastIndexOf(HOLE) + 1);
  const names = constants.filter((each) => typeof each === 'string');
  return known && (known === outline || known.startsWith('/')) ? [...names, known] : names;
}

/** Undefined if nothing in the template can be a fault. */
function settingsFor(row: RenderOptions, linked: LinkedTemplate): Settings | undefined {
  const { escapes = true, makesText } = row;
  const isPage = [...linked.links.keys()].some(({ hasTags }) => hasTags);
  const isEscaped = Array.isArray(escapes) ? escapes.some((end) => linked.file.path.endsWith(end)) : escapes;
  if ((isEscaped && !linked.hasRawOutput) || (!isPage && (makesText || (!isEscaped && escapes)))) return undefined;
  if (makesText) return { escapes: isEscaped, uncertainty: 'the rendered text may not be shown in a browser' };
  if (isEscaped || escapes === false) return { escapes: isEscaped };
  return { escapes: false, uncertainty: 'files of this extension are not escaped by default, but may be here' };
}

function variablesOf(m: Machine, row: RenderOptions, data: Value, invocation: Invocation): Variables {
  const { keywords, spread } = invocation;
  const [key, paired] = argumentsAt(invocation, row.pair ?? []);
  const { path, line } = m;
  const sources = [data, row.keywords && spread, row.attributes && refTo(attributesOf(m))];
  const lookups = sources.flatMap((source) => (source ? variablesIn(m, source, line) : []));
  return (name) => {
    const global = row.globals && Object.hasOwn(row.globals, name) ? row.globals[name] : undefined;
    const value =
      (onlyString(key) === name ? paired : undefined) ??
      (row.keywords ? keywords?.get(name) : undefined) ??
      lookups.reduce<Value | undefined>((found, lookup) => found ?? lookup(name), undefined);
    if (!value) return global ? named(m.library.resolve(global)) : undefined;
    return mapTaints(value, (taint) => withStep(taint, path, line, `It is passed to the template as \`${name}\`.`));
  };
}

/** Follows the variables into the templates that a value names. Returns whether one was found. */
export function renderNamed(m: Machine, row: RenderOptions, template: Value, invocation: Invocation): boolean {
  // The template may read the request by itself.
  m.notice('inconclusive');
  if (m.survey) return false;
  const data = row.variables ? joinAll(argumentsAt(invocation, row.variables)) : UNKNOWN;
  const names = namesIn(template);
  // Which template it is may be the caller's to say.
  if (names.length === 0) m.recorder?.callOnInput('render', invocation);
  const context = { variables: variablesOf(m, row, data, invocation), data };
  const render = (linked: LinkedTemplate, part: string | undefined): void => {
    const settings = settingsFor(row, linked);
    if (settings)
      new Rendering(m, linked, settings).render(linked.file, context, part, { args: [], node: invocation.node });
  };
  let isFound = false;
  for (const name of new Set(names)) {
    const linked = m.project.template(name, m.path, row.engines);
    if (!linked) continue;
    isFound = true;
    render(linked, linked.file.engine.sharesSections ? name : undefined);
    for (const other of namesIn(joinAll(argumentsAt(invocation, row.companions ?? [])))) {
      const companion = m.project.template(other, m.path, row.engines);
      if (!companion || companion.file === linked.file) continue;
      for (const part of linked.file.references) if (companion.file.sections.has(part)) render(companion, part);
    }
  }
  return isFound;
}

/** Returns whether the call renders a template that was found. */
export function renderTemplates(m: Machine, rows: readonly RenderRow[], invocation: Invocation): boolean {
  const row = rows.find((each) => applies(each, invocation));
  return row !== undefined && renderNamed(m, row, joinAll(argumentsAt(invocation, row.template)), invocation);
}
