import type { JSONSchema7 } from '@ai-sdk/provider';
import { type core, toJSONSchema, type ZodType } from 'zod';

type Schema = core.JSONSchema.BaseSchema;

function convert(schema: ZodType, edit?: (node: Schema) => void): JSONSchema7 {
  const { $schema: _, ...rest } = toJSONSchema(schema, {
    target: 'draft-7',
    override: ({ jsonSchema }) => edit?.(jsonSchema),
  });
  return rest as JSONSchema7;
}

export function jsonSchemaOf(schema: ZodType): JSONSchema7 {
  return convert(schema);
}

function allowsNull({ type, anyOf = [] }: Schema): boolean {
  return [type].flat().includes('null') || anyOf.some(allowsNull);
}

/** The form that providers' strict modes take: every field is required, and one that was optional may be null. */
export function strictSchemaOf(schema: ZodType): JSONSchema7 {
  return convert(schema, (node) => {
    delete node.default;
    const { properties, required = [] } = node;
    if (!properties) return;
    for (const [name, field] of Object.entries(properties)) {
      if (typeof field === 'boolean' || required.includes(name) || allowsNull(field)) continue;
      properties[name] = { anyOf: [field, { type: 'null' }] };
    }
    node.required = Object.keys(properties);
  });
}
