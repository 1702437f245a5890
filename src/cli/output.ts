import path from 'node:path';
import { UsageError } from '../core/errors.js';
import type { Review } from '../core/review.js';
import { withoutWorkflowCommands } from '../report/escape.js';
import { renderJson } from '../report/json.js';
import { renderText } from '../report/text.js';
import { kindOf, prepareOutput, writeOutput } from './files.js';
import type { Format, OutputFlags } from './flags.js';
import { print, screenFor } from './terminal.js';

async function render(review: Review, format: Format, verbose = false): Promise<string> {
  switch (format) {
    case 'text':
      return renderText(review, screenFor(process.stdout), verbose);
    case 'json':
      return renderJson(review);
    case 'sarif':
      return (await import('../report/sarif.js')).renderSarif(review);
    case 'markdown':
      return withoutWorkflowCommands((await import('../report/markdown.js')).renderMarkdown(review));
  }
}

export async function prepareOutputs(flags: OutputFlags & { patchFile?: string }): Promise<void> {
  const files = [flags.sarif, flags.jsonOutput, flags.patchFile].filter((file) => file !== undefined);
  for (const [index, file] of files.entries()) {
    const isTaken = files.slice(0, index).some((other) => path.relative(other, file) === '');
    if (isTaken && (await kindOf(file)) !== 'other')
      throw new UsageError(`Two outputs would be written to ${file}. Give each a file of its own.`);
    await prepareOutput(file);
  }
}

/** Prints first, so that a full disk does not cost the findings. */
export async function deliver(review: Review, flags: OutputFlags): Promise<void> {
  print(await render(review, flags.format, flags.verbose));
  if (flags.sarif) await writeOutput(flags.sarif, await render(review, 'sarif'));
  if (flags.jsonOutput) await writeOutput(flags.jsonOutput, await render(review, 'json'));
}
