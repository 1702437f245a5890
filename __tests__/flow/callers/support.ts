import { expect } from 'vitest';
import { diff, scan } from '../../rules/support.js';

/** `«before|after»` is the edit that opens a sink. */
const EDIT = /«(.*?)\|(.*?)»/g;

const mapFiles = (files, edit) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, edit(text, path)]));

const withNote = (text, path) =>
  /\.(json|mod)$/.test(path) ? text : `${text}\n${path.endsWith('.py') ? '#' : '//'} Reviewed.\n`;

function blocking({ candidates }) {
  const flows = candidates.filter(({ flow, severity }) => flow && severity !== 'medium');
  return [...new Set(flows.map(({ path, lines, flow }) => `${flow[0].path} > ${path}:${lines.startLine}`))];
}

/** A diff must find the one flow that a scan does, also where the change touches the callers on other lines. */
export async function expectDiffToMatchScan(files) {
  const before = mapFiles(files, (text) => text.replace(EDIT, '$1'));
  const after = mapFiles(files, (text) => text.replace(EDIT, '$2'));
  const scanned = blocking(await scan(after));
  expect(scanned).toHaveLength(1);
  expect(blocking(await diff(before, after))).toEqual(scanned);
  expect(blocking(await diff(before, mapFiles(after, withNote)))).toEqual(scanned);
}
