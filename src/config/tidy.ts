import type { JsonSchema } from './schema.js';

const TRUTHS = new Map([
  ...['true', 'yes', 'on'].map((word) => [word, true] as const),
  ...['false', 'no', 'off'].map((word) => [word, false] as const),
]);

function asSchema(node: unknown): JsonSchema {
  return typeof node === 'object' && node !== null ? (node as JsonSchema) : {};
}

/** A schema's alternatives, or itself. */
function formsOf(schema: JsonSchema): JsonSchema[] {
  return (schema.anyOf ?? schema.oneOf)?.flatMap(formsOf) ?? [schema];
}

function formOfType(schema: JsonSchema, ...types: string[]): JsonSchema | undefined {
  return formsOf(schema).find((form) => [form.type].flat().some((type) => types.includes(String(type))));
}

export function choicesOf(schema: JsonSchema): string[] {
  return formsOf(schema).flatMap((form) => (form.enum ?? (form.const === undefined ? [] : [form.const])).map(String));
}

export function keysOf(schema: JsonSchema): string[] {
  return formsOf(schema).flatMap((form) => [
    ...Object.keys(form.properties ?? {}),
    ...choicesOf(asSchema(form.propertyNames)),
  ]);
}

export function childOf(schema: JsonSchema, key: PropertyKey): JsonSchema {
  if (typeof key === 'number') return asSchema(formOfType(schema, 'array')?.items);
  const form = formOfType(schema, 'object');
  return asSchema(form?.properties?.[String(key)] ?? form?.additionalProperties);
}

export function sameWord(a: string, b: string): boolean {
  return a.trim().toLowerCase() === b.trim().toLowerCase();
}

function tidyScalar(value: unknown, schema: JsonSchema): unknown {
  // YAML 1.1 tools write `off` back as `false`.
  const word = value === false && choicesOf(schema).includes('off') ? 'off' : value;
  if (typeof word !== 'string') return word;
  const choice = choicesOf(schema).find((candidate) => sameWord(candidate, word));
  if (choice !== undefined && formOfType(schema, 'string')) return choice;
  const trimmed = word.trim();
  if (formOfType(schema, 'boolean') && TRUTHS.has(trimmed.toLowerCase())) return TRUTHS.get(trimmed.toLowerCase());
  if (formOfType(schema, 'number', 'integer') && /^-?\d[\d_]*(\.\d+)?$/.test(trimmed))
    return Number(trimmed.replaceAll('_', ''));
  return trimmed;
}

/**
 * Spells settings as the schema does where the meaning is plain: letter case, stray spaces, `yes` and `no`, quoted
 * numbers, a lone item for a list, a key left empty. Whatever is left is for the schema to refuse.
 */
export function tidy(value: unknown, schema: JsonSchema): unknown {
  if (Array.isArray(value)) return value.filter((item) => item !== null).map((item) => tidy(item, childOf(schema, 0)));
  if (schema.type === 'array') return tidy([value], schema);
  if (typeof value !== 'object' || value === null) return tidyScalar(value, schema);

  const known = keysOf(schema);
  const tidied = new Map<string, unknown>();
  for (const [typed, child] of Object.entries(value)) {
    // A second spelling of one key keeps its own, and is refused as unknown.
    const key =
      known.find((name) => sameWord(name, typed) && (name === typed || !(name in value || tidied.has(name)))) ?? typed;
    const isLeftEmpty = (child === null || child === undefined) && known.includes(key);
    if (!isLeftEmpty) tidied.set(key, tidy(child, childOf(schema, key)));
  }
  return Object.fromEntries(tidied);
}
