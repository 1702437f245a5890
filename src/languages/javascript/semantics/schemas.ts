import { native } from '../../../flow/builtins/table.js';
import { asScalar } from '../../../flow/builtins/text.js';
import { partTaints } from '../../../flow/interpret/heap.js';
import type { Machine } from '../../../flow/machine.js';
import { contentsOf } from '../../../flow/state/contents.js';
import { objectsOf } from '../../../flow/state/refs.js';
import { refTo, tainted, UNKNOWN, type Value } from '../../../flow/state/value.js';

/** A field's schema admits no free text if its chain of calls has one of these. */
const STRICT =
  /\.(number|int|integer|bigint|boolean|date|enum|nativeEnum|literal|uuid|guid|cuid2?|ulid|regex|pattern|alphanum|valid|oneOf)(\.|$)/;
const RETURN_THE_SCHEMA = ['strict', 'partial', 'required', 'optional', 'refine', 'superRefine', 'strip'];

function objectOf(m: Machine, fields: Iterable<[string, Value]>): Value {
  return refTo(m.newObject('instance', { fields: new Map(fields) }));
}

/** An object schema of Zod, Joi or Yup. What it lets through keeps its taint in the fields that hold free text. */
export function objectSchema(m: Machine, shape: Value): Value | undefined {
  const [object] = objectsOf(shape);
  if (!object) return undefined;
  const checked = (input = UNKNOWN): Value => {
    const fields = [...contentsOf(object).fields].map(([key, schema]): [string, Value] => {
      if (schema.names.some(({ text }) => STRICT.test(text))) return [key, UNKNOWN];
      return [
        key,
        input.refs.length > 0 ? m.member(input, key, m.line) : asScalar(tainted(partTaints(input.taints, key))),
      ];
    });
    return objectOf(m, fields);
  };
  const parse = native(({ args }) => checked(args[0]));
  const wrapping = (key: string): Value => native(({ args }) => objectOf(m, [[key, checked(args[0])]]));
  const schema: Value = objectOf(m, [
    ...['parse', 'parseAsync', 'validateAsync', 'validateSync'].map((name): [string, Value] => [name, parse]),
    ['safeParse', wrapping('data')],
    ['safeParseAsync', wrapping('data')],
    ['validate', wrapping('value')],
    ...RETURN_THE_SCHEMA.map((name): [string, Value] => [name, native(() => schema)]),
  ]);
  return schema;
}
