import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { parse } from 'yaml';
import { configSchema } from '../../src/config/schema.js';
import { scan } from '../rules/support.js';

const EXTENSIONS = { python: 'py', javascript: 'js', go: 'go' };

// In the manual, each block of rows is followed by code in which a comment marks what is reported.
const manual = readFileSync(new URL('../../docs/catalogs.md', import.meta.url), 'utf8');
const examples = [...manual.matchAll(/```yaml\n([^`]+)```[^`]+```(\w+)\n([^`]+)```/g)].map(
  ([, rows, language, code]) => ({
    rows,
    language,
    code,
  }),
);

test.each(examples)('the $language example reports what the manual says', async ({ rows, language, code }) => {
  const files = { [`work.${EXTENSIONS[language]}`]: code };
  const linesFound = async (config) => (await scan(files, { config })).candidates.map(({ lines }) => lines.startLine);
  const marked = code.split('\n').flatMap((line, index) => (line.endsWith(' reported') ? [index + 1] : []));

  expect(await linesFound(configSchema.parse(parse(rows)))).toEqual(marked);
  expect(await linesFound(configSchema.parse({}))).not.toEqual(marked);
});
