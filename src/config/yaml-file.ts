import { isMap, isNode, isSeq, LineCounter, parseDocument } from 'yaml';
import * as z from 'zod';
import { messageOf, UsageError } from '../core/errors.js';
import { problemsOf } from './problems.js';
import { sameWord, tidy } from './tidy.js';

const MAX_KIBIBYTES = 256;
const MAX_PROBLEMS_SHOWN = 10;

export interface Settings {
  values: Record<string, unknown>;
  /** Where a key was written, such as `.sentinel.yml:4`. */
  locate(path: PropertyKey[]): string;
}

/** The offset of the deepest part of a path that the document has. */
function offsetOf(node: unknown, [key, ...rest]: PropertyKey[]): number | undefined {
  if (key === undefined) return undefined;
  if (isSeq(node)) {
    const item = node.items[Number(key)];
    return offsetOf(item, rest) ?? (isNode(item) ? item.range?.[0] : undefined);
  }
  // A lone item stands for a list of one.
  if (typeof key === 'number') return offsetOf(node, rest);
  const pair = isMap(node) ? node.items.findLast((item) => sameWord(String(item.key), String(key))) : undefined;
  return offsetOf(pair?.value, rest) ?? (isNode(pair?.key) ? pair.key.range?.[0] : undefined);
}

/** The parser takes a lone CR for text, and so it does the no-break spaces of a snippet copied from a web page. */
function withPlainSpacing(text: string): string {
  return text.replace(/\r\n?/g, '\n').replace(/^[ \u00a0-]+|:\u00a0/gm, (gap) => gap.replaceAll('\u00a0', ' '));
}

/** Reads a YAML map of settings. An empty file is an empty map. */
export function readYaml(text: string, fileName: string): Settings {
  if (text.length > MAX_KIBIBYTES * 1024)
    throw new UsageError(`${fileName} is larger than ${MAX_KIBIBYTES} KiB. Shorten it.`);
  if (text.includes('\0')) throw new UsageError(`${fileName} holds NUL bytes, as UTF-16 does. Save it as UTF-8.`);
  if (/^```/m.test(text))
    throw new UsageError(`${fileName} holds a Markdown code fence. Remove the lines of backticks.`);
  const lineCounter = new LineCounter();
  const at = (offset = 0): string => `${fileName}:${lineCounter.linePos(offset).line}`;
  const document = parseDocument(withPlainSpacing(text), {
    lineCounter,
    prettyErrors: false,
    merge: true,
    logLevel: 'error',
  });
  const [problem] = [...document.errors, ...document.warnings];
  if (problem) {
    const hint = /alias|tag/i.test(problem.message)
      ? 'Put a glob that starts with * or ! in quotes.'
      : 'Check the indentation and quotes there.';
    throw new UsageError(`${at(problem.pos[0])}: not valid YAML: ${problem.message}. ${hint}`);
  }
  let values: unknown;
  try {
    // Through JSON, which refuses an alias that contains itself.
    values = JSON.parse(JSON.stringify(document.toJS() ?? {}));
  } catch (error) {
    const cause = messageOf(error).split('\n')[0];
    throw new UsageError(
      `${fileName}: its YAML aliases cannot be expanded: ${cause}. Write the values out, and put a glob that starts with * in quotes.`,
    );
  }
  if (typeof values !== 'object' || Array.isArray(values)) {
    throw new UsageError(`${at()}: expected lines of the form "key: value", with a space after the colon.`);
  }
  return { values: values as Record<string, unknown>, locate: (path) => at(offsetOf(document.contents, path)) };
}

/** Checks settings against a schema, and returns only the keys that were set. */
export function checkSettings<T extends object>({ values, locate }: Settings, schema: z.ZodType<T>): Partial<T> {
  if (Object.keys(values).length === 0 && schema.safeParse({}).success) return {};
  const jsonSchema = z.toJSONSchema(schema, { io: 'input' });
  const tidied = tidy(values, jsonSchema) as object;
  const result = schema.safeParse(tidied, { reportInput: true });
  if (!result.success) {
    const problems = problemsOf(result.error, jsonSchema).slice(0, MAX_PROBLEMS_SHOWN);
    throw new UsageError(problems.map(({ path, message }) => `${locate(path)}: ${message}`).join('\n'));
  }
  return Object.fromEntries(Object.entries(result.data).filter(([key]) => key in tidied)) as Partial<T>;
}
