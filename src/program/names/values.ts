import { contains, type SyntaxNode } from '../../syntax/tree.js';
import { type CodeFile, keyOf, type Version } from '../files.js';
import type { Definition } from '../types.js';

/** A node, told without holding on to its tree. */
export interface Place extends Version {
  type: string;
  start: number;
  end: number;
}

/** What an expression may stand for. A guess comes through a library, such as the item that a list gives back. */
export type Value =
  | { is: 'definition'; definition: Definition; isGuess?: boolean }
  /** An exact instance is of no subtype. */
  | { is: 'instance'; type: Definition; isExact?: boolean; isGuess?: boolean }
  | { is: 'module'; from: string; specifier: string }
  | { is: 'object'; place: Place }
  /** Not the repository's. It may hold values that are, as a list does. */
  | { is: 'library'; name?: string; origin?: 'import' | 'member' | 'unresolved'; holds?: Place[] }
  | { is: 'unknown'; holds?: Place[] };

export const UNKNOWN: Value = { is: 'unknown' };

/** More alternatives than this say nothing. */
const MAX_VALUES = 24;

export function placeOf({ path, isFormer }: Version, { type, start, end }: SyntaxNode): Place {
  return { path, isFormer, type, start, end };
}

export function nodeAt({ parsed }: CodeFile, place: Place): SyntaxNode | undefined {
  let node: SyntaxNode | undefined = parsed.root;
  while (node && (node.type !== place.type || node.start !== place.start || node.end !== place.end)) {
    node = node.children.find((child) => contains(child, place));
  }
  return node;
}

export function asValues(definitions: Definition[]): Value[] {
  return definitions.map((definition) => ({ is: 'definition', definition }));
}

export function definitionsAmong(values: Value[]): Definition[] {
  return values.flatMap((value) => (value.is === 'definition' ? value.definition : []));
}

export function asGuess(value: Value): Value {
  return value.is === 'definition' || value.is === 'instance' ? { ...value, isGuess: true } : value;
}

function identityOf(value: Value): string {
  if (value.is === 'definition') return `${keyOf(value.definition)} ${value.isGuess}`;
  if (value.is === 'instance') return `new ${keyOf(value.type)} ${value.isExact} ${value.isGuess}`;
  return JSON.stringify(value);
}

/** The values that some items give, each once. One item is asked after the other; see `Model.once`. */
export async function gather<T>(
  items: Iterable<T>,
  valuesOf: (item: T) => Promise<Value[]> | Value[],
): Promise<Value[]> {
  const values: Value[] = [];
  for (const item of items) values.push(...(await valuesOf(item)));
  if (values.length < 2) return values;
  const different = [...new Map(values.map((value) => [identityOf(value), value])).values()];
  return different.length > MAX_VALUES ? [...different.slice(0, MAX_VALUES - 1), UNKNOWN] : different;
}
