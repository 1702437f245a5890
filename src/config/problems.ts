import { closest } from 'fastest-levenshtein';
import type * as z from 'zod';
import type { JsonSchema } from './schema.js';
import { childOf, choicesOf, keysOf, sameWord } from './tidy.js';

const MAX_LISTED_CHOICES = 8;
const SECRET_OR_ENDPOINT = /(key|token|secret|url|provider|endpoint)$|^sandbox$/i;
const TYPE_WORDS: Record<string, string> = {
  array: 'a list',
  boolean: 'true or false',
  int: 'a whole number',
  number: 'a number',
  object: 'a map of keys to values',
  record: 'a map of keys to values',
  string: 'text',
};

export interface Problem {
  path: PropertyKey[];
  message: string;
}

function nameOf(path: PropertyKey[]): string {
  return path
    .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
    .join('')
    .slice(1);
}

function shown(value: unknown): string {
  if (typeof value === 'object' && value !== null) return Array.isArray(value) ? 'a list' : 'a map';
  return JSON.stringify(value).slice(0, 80);
}

function suggestion(typed: string, choices: string[]): string {
  if (choices.length === 0) return '';
  const list = choices.length <= MAX_LISTED_CHOICES ? ` The choices are ${choices.join(', ')}.` : '';
  return ` Did you mean "${closest(typed.slice(0, 80).toLowerCase(), choices)}"?${list}`;
}

function unknownKey(path: PropertyKey[], root: JsonSchema): Problem {
  const key = String(path.at(-1));
  const known = keysOf(path.slice(0, -1).reduce(childOf, root));
  if (known.some((name) => sameWord(name, key))) {
    return { path, message: `"${nameOf(path)}" is set twice, in different letter case. Remove one.` };
  }
  const takesKeys = known.some((name) => SECRET_OR_ENDPOINT.test(name));
  const remedy =
    path.length === 1 && SECRET_OR_ENDPOINT.test(key) && !takesKeys
      ? ' Keys, endpoints and the sandbox choice never come from this file: use the environment or an Action input.'
      : suggestion(key, known);
  return { path, message: `unknown key "${nameOf(path)}".${remedy}` };
}

function wrongValue(issue: z.core.$ZodIssue, root: JsonSchema): string {
  const name = `"${nameOf(issue.path)}"`;
  const choices = choicesOf(issue.path.reduce(childOf, root));
  if (issue.input === undefined) return `${name} is missing. Add it.`;
  const value = shown(issue.input);
  if (choices.length > 0) return `${name} cannot be ${value}.${suggestion(String(issue.input), choices)}`;
  if (issue.code === 'invalid_type')
    return `${name} must be ${TYPE_WORDS[issue.expected] ?? issue.expected}, not ${value}.`;
  return `${name} cannot be ${value}. ${issue.message}.`;
}

/** Puts a schema's complaints in a user's words, each with the nearest valid choice. */
export function problemsOf(error: z.ZodError, root: JsonSchema): Problem[] {
  return error.issues.flatMap((issue) => {
    if (issue.code === 'unrecognized_keys') return issue.keys.map((key) => unknownKey([...issue.path, key], root));
    if (issue.code === 'invalid_key') return [unknownKey(issue.path, root)];
    return [{ path: issue.path, message: wrongValue(issue, root) }];
  });
}
