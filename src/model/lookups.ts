import { prettifyError } from 'zod';
import { messageOf } from '../core/errors.js';
import { fenced } from '../core/fence.js';
import type { ModelRequest } from '../core/model.js';
import type { Lookup, ToolSpec } from './call.js';
import { jsonSchemaOf } from './schema.js';

type Tools = ModelRequest<unknown>['tools'];

export function toolSpecsOf(tools: Tools = {}): ToolSpec[] {
  return Object.entries(tools).map(([name, { description, input }]) => ({
    name,
    description,
    schema: jsonSchemaOf(input),
  }));
}

/** The text that goes back to the model. A wrong call is answered too, so that the model can do better. */
export async function runLookup({ name, input }: Lookup, tools: Tools = {}): Promise<string> {
  const tool = Object.hasOwn(tools, name) ? tools[name] : undefined;
  if (!tool) return `There is no such tool. The tools are: ${Object.keys(tools).join(', ')}.`;
  const parsed = tool.input.safeParse(input);
  if (!parsed.success) return `Wrong arguments: ${prettifyError(parsed.error)}`;
  const text = await tool.run(parsed.data as never).catch((error) => `The look-up failed: ${messageOf(error)}`);
  return fenced(text);
}
