import type { Review } from '../core/review.js';
import { withoutWorkflowCommands } from '../report/escape.js';
import { renderJson } from '../report/json.js';
import { renderText } from '../report/text.js';
import { prepareOutput, writeOutput } from './files.js';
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

export async function prepareOutputs({ sarif, jsonOutput }: OutputFlags): Promise<void> {
  for (const file of [sarif, jsonOutput]) if (file) await prepareOutput(file);
}

/** Prints first, so that a full disk does not cost the findings. */
export async function deliver(review: Review, flags: OutputFlags): Promise<void> {
  print(await render(review, flags.format, flags.verbose));
  if (flags.sarif) await writeOutput(flags.sarif, await render(review, 'sarif'));
  if (flags.jsonOutput) await writeOutput(flags.jsonOutput, await render(review, 'json'));
}
