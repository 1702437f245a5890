import { readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { expect, test } from 'vitest';
import { extensionsOf, LANGUAGES, parseableOf } from '../src/languages/registry.js';
import { treeOf } from '../src/syntax/parse.js';
import { walk } from '../src/syntax/tree.js';

const SOURCE = path.resolve(import.meta.dirname, '../src');
const EXCEPTIONS = {
  'core/paths.ts': 'the conventions by which a path looks like a test, also in languages with no grammar',
  'review/advisories.ts': "the names of package managers' manifests",
  'source/exclusions.ts': 'the names of minified assets',
  'source/triage.ts': 'the names of text files',
  'source/vendored.ts': 'the assets whose banner may show that they are copies',
  'rules/secrets/values.ts': 'values that look like a file name',
  'rules/secrets/suspects/literals.ts': 'values that look like a file name',
  'rules/secrets/suspects/line.ts': 'the JSON that a notebook is saved as',
};
const NAMES = new Set(LANGUAGES.flatMap(({ id, grammars }) => [id, ...grammars.map(({ name }) => name)]));
const EXTENSIONS = new Set(LANGUAGES.flatMap(extensionsOf));

/** `.py`, `*.py` and `_test.go`, but not a file's whole name. */
const isExtension = (text) => /^(\*|_\w+|\.\w+)?\.\w+$/.test(text) && EXTENSIONS.has(text.slice(text.lastIndexOf('.')));

/** `\.py$` and `\.(?:js|ts)$`. */
function patternNamesExtension(source) {
  const endings = [...source.matchAll(/\\\.(?:\((?:\?:)?([\w[][^()]*)\)|([\w?[\]]+))(?=\$|\)\$|\|)/g)];
  return endings.some(([, group, one]) =>
    [...EXTENSIONS].some((each) => new RegExp(`^(?:${group ?? one})$`).test(each.slice(1))),
  );
}

function namesLanguage({ type, text, field, parent }) {
  if (type === 'regex_pattern') return patternNamesExtension(text);
  if (type === 'property_identifier') return field === 'key' && NAMES.has(text);
  // A rule's example says which language it is written in, for its code fence.
  const isLabel = parent?.parent?.parent?.parent?.textOf('key') === 'example';
  return (
    type === 'string_fragment' && parent.children.length === 1 && !isLabel && (NAMES.has(text) || isExtension(text))
  );
}

async function linesNamingLanguages(text) {
  const lines = [];
  walk(await treeOf(parseableOf('file.ts', text)), (node) => void (namesLanguage(node) && lines.push(node.line)));
  return [...new Set(lines)];
}

test.each([
  "if (language.id === 'go') run();",
  "switch (name) { case 'typescript': run(); }",
  'const READERS = { python: read };',
  "path.endsWith('_test.go');",
  '/\\.py$/.test(path);',
  '/\\.(?:[cm]?js|md)$/.test(path);',
])('the search sees %s', async (code) => {
  expect(await linesNamingLanguages(code)).toEqual([1]);
});

test("nothing outside src/languages knows a language's name or extension", { timeout: 120_000 }, async () => {
  const found = [];
  for (const name of readdirSync(SOURCE, { recursive: true }).map((each) => each.replaceAll('\\', '/'))) {
    if (!name.endsWith('.ts') || name in EXCEPTIONS || name.startsWith('languages/')) continue;
    const text = readFileSync(path.join(SOURCE, name), 'utf8');
    for (const line of await linesNamingLanguages(text))
      found.push(`${name}:${line} ${text.split('\n')[line - 1].trim()}`);
  }
  expect(found).toEqual([]);
});
