import type { Template } from '../../flow/templates/template.js';
import { CodeWriter } from './embedded.js';
import { type Attribute, readMarkup } from './markup.js';
import { Tokens } from './tokens.js';

const RAW_ATTRIBUTES = ['v-html', ':innerhtml', 'v-bind:innerhtml', ':inner-html.prop'];

/** `item in list` and `(item, index) of list`. */
function loopOf(text: string): string {
  const tokens = new Tokens(text, 0, [], () => 1);
  while (!tokens.isDone && !tokens.sees('in') && !tokens.sees('of')) tokens.next();
  const at = tokens.peek()?.offset ?? 0;
  const names = text.slice(0, at).trim();
  const pattern = names.startsWith('(') ? names.slice(1, -1) : names;
  return `for (const $item of (${text.slice(at + 2)})) { const [${pattern}] = [$item];`;
}

/** The statements that an element's directives put around it. Each opens one block. */
function openersOf(attributes: Map<string, Attribute>): string[] {
  return [...attributes]
    .flatMap(([name, { value }]) => {
      if (name === 'v-for') return loopOf(value);
      if (name === 'v-if' || name === 'v-else-if') return `if (${value}) {`;
      const isSlot = name.startsWith('v-slot') || name.startsWith('#') || name === 'slot-scope';
      return isSlot && value ? `{ const ${value} = $slot;` : [];
    })
    .sort((a, b) => Number(b.startsWith('for')) - Number(a.startsWith('for')));
}

export function parseVue(text: string): Promise<Template | undefined> {
  const writer = new CodeWriter(text);
  const depths: number[] = [];
  readMarkup(text, {
    open(_name, attributes, offset) {
      const openers = openersOf(attributes);
      depths.push(openers.length);
      if (openers.length > 0) writer.write(offset, openers.join(' ').replaceAll('\n', ' '));
      for (const name of RAW_ATTRIBUTES) {
        const raw = attributes.get(name);
        if (raw?.value) writer.raw(raw.offset, raw.value, 'v-html');
      }
    },
    close: (offset) => writer.write(offset, '}'.repeat(depths.pop() ?? 0)),
  });
  return writer.asScript();
}
