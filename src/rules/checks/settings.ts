import type { SyntaxNode } from '../../syntax/tree.js';
import { type Hit, replacing, type Span, spanOf } from './check.js';
import type { Code } from './code.js';
import { isWord } from './nodes.js';

/** Where an unsafe setting stands. */
export interface Place {
  node: SyntaxNode;
  /** The node itself when absent. */
  at?: Span;
  /** What the safe value replaces. */
  value?: SyntaxNode;
}

/** An unsafe setting. */
export interface Setting {
  /** The identifiers or keys at which to look, with spaces between them. */
  words: string;
  find(word: SyntaxNode, code: Code): Place | undefined;
  /** Only where the right value is certain. It replaces the last name of the value, or what is in its quotes. */
  safe?: string;
}

/** A value that is assigned to a name, or given under a keyword or key. */
export interface Given {
  node: SyntaxNode;
  /** As `Code.spell` gives it. */
  target: string;
  isOption: boolean;
  /** For a keyword argument, the name of the function. */
  callee: string;
}

interface Options {
  safe?: string;
  applies?(given: Given, code: Code): unknown;
}

function lastWordOf(value: SyntaxNode, code: Code): SyntaxNode {
  return code.member(value)?.name ?? value.children.find(isWord) ?? value;
}

/** `key = value`, `object.key = value`, `object["key"] = value` or `key: value`, where the value's spelling matches. */
export function given(keys: string, unsafe: RegExp, { safe, applies }: Options = {}): Setting {
  const find: Setting['find'] = (word, code) => {
    const key = word.parent && code.is('strings', word.parent) ? word.parent : word;
    const { parent } = key;
    const isPart =
      code.member(parent)?.name === key || (key !== word && parent?.first && code.indexOn(parent.first)?.key === key);
    const target = isPart && parent ? parent : key;
    const node = code.userOf(target);
    const isOption = code.is('options', node);
    if (!node || code.unwrap(node.first) !== target || !(isOption || code.assignment(node)?.replaces)) return undefined;
    const value = code.unwrap(node.last);
    if (!value || !unsafe.test(code.spell(value))) return undefined;
    const callee = (isOption && code.callTaking(key)?.name) || '';
    if (applies && !applies({ node, target: code.spell(target), isOption, callee }, code)) return undefined;
    return { node, at: spanOf(key, value), value: lastWordOf(value, code) };
  };
  return { words: keys, find, safe };
}

/** A call of a function whose name ends so, with a first argument whose spelling matches. */
export function passed(callee: string, unsafe: RegExp, safe?: string): Setting {
  const find: Setting['find'] = (word, code) => {
    const call = code.callOf(word);
    const [argument] = call && `.${call.name}`.endsWith(`.${callee}`) ? call.args : [];
    const value = code.is('options', argument) ? argument?.last : argument;
    return call && value && unsafe.test(code.spell(value))
      ? { node: call.node, at: spanOf(word, value), value: lastWordOf(value, code) }
      : undefined;
  };
  return { words: callee.slice(callee.lastIndexOf('.') + 1), find, safe };
}

export function findSettings(
  code: Code,
  settings: Setting[],
  isFault: (node: SyntaxNode) => boolean,
  describe: (at: Span) => Hit,
): Hit[] {
  return settings.flatMap(({ words, find, safe }) =>
    Array.from(code.leaves(words), (word): Hit[] => {
      const place = find(word, code);
      if (!place || !isFault(place.node)) return [];
      const { at = spanOf(place.node), value } = place;
      return [safe !== undefined && value ? { ...describe(at), fix: replacing(at, value, safe) } : describe(at)];
    }).flat(),
  );
}
