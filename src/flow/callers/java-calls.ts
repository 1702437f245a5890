import { groupBy, memoize } from '../../core/collections.js';
import { indexLines } from '../../rules/lines.js';

export interface JavaCall {
  /** The index of its row. */
  row: number;
  /** It names no receiver, or `this` or `super`. */
  isBare: boolean;
  /** Every type that the file declares or constructs under the receiver's name. Undefined if it may have another. */
  types?: string[];
}

/** How far before a method's name its receiver is looked for. */
const LOOK_BACK = 200;
const USE = /\b(?:new|extends)\s+(?:\w+\.){0,20}(\w+)|\b(\w+)(?=::new\b)|(?<=::)(\w+)|\b(\w+)(?= *\()/g;
const AFTER_DOT = /(?:\.|::)\s*(?:<[\w<>, ?]*>\s*)?$/;
const RECEIVER = /(\.\s*)?\b(\w+)\s*(?:\.|::)\s*$/;
/** A declaration follows a type, and a call never does. */
const AFTER_TYPE = /(?:\b(?:[A-Z]\w*|void|int|long|boolean)|[\w?]>+|\[\]) +$/;
const TYPED_NAME = /\b([A-Z]\w*|var)(?:<[^;(){}]{0,200}>)? +(\w+)(?= *[=;,):])/g;
const CONSTRUCTED = /\b(\w+) *= *new +(?:\w+\.){0,20}(\w+)/g;
const LAMBDA_PARAMETERS = /(?:\b\w+|\([\w ,]{1,200}\)) *->/g;
const UNTOLD_TYPE = /^(var|[A-Z][A-Z\d_]*)$/;
const CLASS_NAME = /^[A-Z]\w*[a-z]/;

function receiverTypes(text: string): (receiver: string) => string[] | undefined {
  const declared = groupBy(text.matchAll(TYPED_NAME), ([, , name]) => name);
  const constructed = groupBy(text.matchAll(CONSTRUCTED), ([, name]) => name);
  const untyped = new Set((text.match(LAMBDA_PARAMETERS) ?? []).flatMap((list) => list.match(/\w+/g) ?? []));
  return memoize((receiver: string) => {
    const types = declared.get(receiver)?.map(([, type = '']) => type);
    if (!types) return CLASS_NAME.test(receiver) ? [receiver] : undefined;
    if (untyped.has(receiver) || types.some((type) => UNTOLD_TYPE.test(type))) return undefined;
    return [...new Set([...types, ...(constructed.get(receiver) ?? []).map(([, , type = '']) => type)])];
  });
}

/** Finds the calls of a method, or by a class's name those of its constructors, in the text of a Java file. */
export function javaCallFinder(text: string): (method: string) => JavaCall[] {
  const uses = groupBy(text.matchAll(USE), (match) => match.slice(1).find(Boolean));
  const lines = indexLines(text);
  const typesOf = receiverTypes(text);

  function callOf({ index, 1: constructed, 2: referred }: RegExpExecArray): JavaCall[] {
    const row = lines.rangeOf({ startIndex: index, endIndex: index }).startLine - 1;
    if (constructed ?? referred) return [{ row, isBare: false }];
    const before = text.slice(Math.max(0, index - LOOK_BACK), index);
    if (!AFTER_DOT.test(before)) return AFTER_TYPE.test(before) ? [] : [{ row, isBare: true }];
    const [whole = '', isMember, receiver] = RECEIVER.exec(before) ?? [];
    if (receiver === 'this' || receiver === 'super') return [{ row, isBare: true }];
    const isOwnName = receiver && (!isMember || /\bthis\s*$/.test(before.slice(0, -whole.length)));
    return [{ row, isBare: false, types: isOwnName ? typesOf(receiver) : undefined }];
  }
  return memoize((method: string) => (uses.get(method) ?? []).flatMap(callOf));
}
