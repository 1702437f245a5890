import { isSuspect } from './literals.js';
import { type Hint, hintOf } from './names.js';
import { groupSpan, type Span } from './span.js';
import type { Searched } from './text-kind.js';

const OPENS_BLOCK = /^([ \t]*(?:- )?)["']?([\w.-]{1,100})["']?[ \t]*[:=][ \t]*([|>][-+]?|[[{(])?[ \t]*$/;
const KUBERNETES_SECRET = /^[ \t]*kind:[ \t]*["']?Secret\b/m;
const FIELD = /^[ \t]*["']?[\w.-]+["']?:(?:[ \t]+["']?([^\s"'|>][^\n]*?)["']?,?)?[ \t|>+-]*$/d;
const ITEM = /^[ \t]*(?:- )?["']?([^\s"'#][^\n]*?)["']?,?$/d;
const QUOTED_ITEM = /^[ \t]*(?:["']?[\w.-]+["']?: )?["']([^"'\n]+)["'],?$/d;
const VALUE_BEFORE_NAME =
  /(?:- |\{\s{0,80}"?|<\w{1,20} )value"?(?:: ?|=)["']?([^\s"']{1,4000})["']?[\s,]{1,80}"?(?:name|key)"?(?:: ?|=)["']?([\w.-]{1,100})/dg;
const INLINE_LIST = /\b(\w{0,60}(?:keys|tokens|secrets|passwords))["']? ?[:=] ?[[{(]([^\]})\n]{1,4000})/dgi;
const MAX_LINE = 8000;

interface Block {
  indent: number;
  /** What its name says about a line or an item in it, and about the value of a field in it. */
  items: Hint;
  fields: Hint;
  /** For a field such as `default`, which holds the value of the name itself. */
  own: Hint;
}

function blockOf(line: string, isSecretManifest: boolean, isCode: boolean): Block | undefined {
  const [, indent = '', name = '', opener = ''] = OPENS_BLOCK.exec(line) ?? [];
  if (isSecretManifest && /^(?:data|stringData)$/.test(name))
    return { indent: indent.length, items: 'sure', fields: 'sure', own: 'sure' };
  const hint = name && hintOf(name);
  if (!hint) return undefined;
  const isText = /^[|>]/.test(opener);
  const items = hint === 'sure' && (isCode || opener !== '') && !isText ? 'likely' : hint;
  return { indent: indent.length, items, fields: 'possible', own: isCode ? items : hint };
}

/** Values on the lines below their name: a YAML block or list, an array, the data of a Kubernetes Secret. */
function findInBlocks({ text, syntax }: Searched): Span[] {
  const spans: Span[] = [];
  const isCode = syntax === 'code';
  let offset = 0;
  for (const document of text.split(/^(?=---|```)/m)) {
    const isSecretManifest = !isCode && KUBERNETES_SECRET.test(document);
    let block: Block | undefined;
    for (const whole of document.split('\n')) {
      const [start, line] = [offset, whole.trimEnd()];
      offset += whole.length + 1;
      if (line === '' || line.length > MAX_LINE) continue;
      const indent = line.search(/\S/);
      if (block && indent + Number(line[indent] === '-') <= block.indent) block = undefined;
      if (block) {
        const field = isCode ? null : FIELD.exec(line);
        const span = groupSpan(field ?? (isCode ? QUOTED_ITEM : ITEM).exec(line));
        const isOwnValue = /^\s*(?:default|value):/i.test(line);
        const ofItem = line[indent] === '-' && block.items === 'sure' ? 'likely' : block.items;
        const hint = isOwnValue
          ? block.own
          : field || /: |=/.test(line.replace(/=+["']?,?$/, ''))
            ? block.fields
            : ofItem;
        if (
          span &&
          isSuspect(line.slice(span.start, span.end), syntax === 'prose' && !isSecretManifest ? 'possible' : hint)
        )
          spans.push({ start: start + span.start, end: start + span.end });
      }
      if (block?.fields !== 'sure' && /[:|>[{(+-]$/.test(line))
        block = blockOf(line, isSecretManifest, isCode) ?? block;
    }
    offset--;
  }
  return spans;
}

function findBeforeNames({ text }: Searched): Span[] {
  return [...text.matchAll(VALUE_BEFORE_NAME)].flatMap((match) => {
    const hint = hintOf(match[2] ?? '');
    return (hint && isSuspect(match[1] ?? '', hint) && groupSpan(match)) || [];
  });
}

function findInLists({ text }: Searched): Span[] {
  return [...text.matchAll(INLINE_LIST)].flatMap((list) => {
    const [hint, offset] = [hintOf(list[1] ?? ''), list.indices?.[2]?.[0] ?? 0];
    return [...(list[2] ?? '').matchAll(/(["'])([^"']+)\1/g)].flatMap(({ index, 2: value = '' }) =>
      hint && isSuspect(value, hint) ? [{ start: offset + index + 1, end: offset + index + 1 + value.length }] : [],
    );
  });
}

function findInColumns({ path, text }: Searched): Span[] {
  if (!/\.[ct]sv$/i.test(path)) return [];
  const [header = '', ...rows] = text.split('\n');
  const separator = /[,;\t]/.exec(header)?.[0] ?? ',';
  const hints = header.split(separator).map(hintOf);
  const spans: Span[] = [];
  let start = header.length + 1;
  for (const row of hints.some(Boolean) ? rows : []) {
    for (const [column, cell] of row.split(separator).entries()) {
      const hint = hints[column];
      if (hint && isSuspect(cell.replaceAll('"', ''), hint)) spans.push({ start, end: start + cell.length });
      start += cell.length + 1;
    }
  }
  return spans;
}

/** Values that belong to a name without following it directly. */
export function findGroupedSuspects(searched: Searched): Span[] {
  if (searched.syntax === 'output' || searched.isTranslation) return [];
  return [
    ...findInBlocks(searched),
    ...findBeforeNames(searched),
    ...findInLists(searched),
    ...findInColumns(searched),
  ];
}
