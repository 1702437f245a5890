import { z } from 'zod';
import type { Lookups } from '../context/types.js';
import type { ModelTool } from '../core/model.js';

function tool<Shape extends z.ZodRawShape>(
  description: string,
  shape: Shape,
  run: (input: z.infer<z.ZodObject<Shape>>) => Promise<string>,
): ModelTool {
  return { description, input: z.object(shape), run };
}

const text = z.string();
// Small models write numbers as strings.
const line = z.coerce.number();

/** All that a model can do: read the masked repository. */
export function toolsOf(lookups: Lookups): Record<string, ModelTool> {
  return {
    read_lines: tool('Read part of a file', { path: text, startLine: line, endLine: line }, (input) =>
      lookups.readLines(input.path, input.startLine, input.endLine),
    ),
    search: tool('Find exact text in the repository', { text }, (input) => lookups.search(input.text)),
    definition: tool("A function's or type's code", { name: text }, ({ name }) => lookups.definition(name)),
    callers: tool('The calls of a function', { name: text }, ({ name }) => lookups.callers(name)),
    diff: tool('What changed in a file', { path: text }, ({ path }) => lookups.diff(path)),
  };
}
