import { once } from 'node:events';
import { UsageError } from '../../core/errors.js';
import {
  type GraphStatistics,
  graphStatistics,
  type Neighbours,
  neighboursOf,
  type Place,
} from '../../program/graph-report.js';
import { jsonText, oneLine } from '../../report/escape.js';
import { type Screen, table } from '../../report/layout.js';
import { paragraphs } from '../../report/text.js';
import { count, formatNumber } from '../../report/words.js';
import { openSource } from '../../source/open.js';
import { triage } from '../../source/triage.js';
import { kindOf } from '../files.js';
import type { DataFlags } from '../flags.js';
import { EXIT } from '../lifetime.js';
import { loadSettings, readFolderPolicy } from '../settings/settings.js';
import { createLog, print, screenFor } from '../terminal.js';

function statisticsText(statistics: GraphStatistics, screen: Screen): string[][] {
  const { files, unparsed, symbols, imports, importsResolved, calls, callsResolved, languages, mostCalled } =
    statistics;
  const languageRows = languages.map((row) => [row.language, formatNumber(row.files), formatNumber(row.symbols)]);
  const calledRows = mostCalled.map(({ name, path, line, callers }) => [
    formatNumber(callers),
    name,
    `${path}:${line}`,
  ]);
  return [
    [
      screen.colors.bold(`${count(symbols, 'symbol')} in ${count(files, 'file')}`),
      `${formatNumber(importsResolved)} of ${count(imports, 'import')} and ${formatNumber(callsResolved)} of ${count(calls, 'call')} lead to code in the repository.`,
      ...(unparsed > 0 ? [`${count(unparsed, 'file')} could not be parsed.`] : []),
    ],
    languageRows.length > 0 ? table([['Language', 'Files', 'Symbols'], ...languageRows], screen) : [],
    calledRows.length > 0 ? table([['Callers', 'Most called', 'Where'], ...calledRows], screen) : [],
  ];
}

function neighboursText({ symbol, callers, callees, types, truncated }: Neighbours, screen: Screen): string[] {
  const rowsOf = (relation: string, places: Place[]): string[][] =>
    places.map(({ name, path, line }) => [relation, name, `${path}:${line}`]);
  const rows = [...rowsOf('called by', callers), ...rowsOf('calls', callees), ...rowsOf('uses type', types)];
  return [
    `${screen.colors.bold(oneLine(symbol.name))} (${symbol.kind}) ${oneLine(symbol.path)}:${symbol.line}`,
    ...(rows.length > 0
      ? table([['Relation', 'Symbol', 'Where'], ...rows], screen)
      : ['It has no neighbours in the repository.']),
    ...(truncated ? [screen.colors.dim('… and more: the name is too common to follow everywhere')] : []),
  ];
}

async function showGraph(first: string | undefined, second: string | undefined, flags: DataFlags): Promise<number> {
  // A symbol may share its name with a folder, so a lone folder has to look like a path.
  const isFolder =
    first !== undefined && second === undefined && /^\.|[\\/]/.test(first) && (await kindOf(first)) === 'folder';
  const [symbol, folder = '.'] = isFolder ? [undefined, first] : [first, second];
  if ((await kindOf(folder)) !== 'folder') throw new UsageError(`${folder} is not a folder.`);
  const log = createLog(flags.verbose);
  const settings = await loadSettings({ llm: false }, log);
  const source = await openSource({ folder });
  try {
    log.progress('Reading the code');
    const config = await settings.configWith(() => readFolderPolicy(source.root ?? folder, log));
    const { head, isExcluded } = (await triage(source, config.ignore_paths)).change;
    const definitions = symbol === undefined ? [] : await neighboursOf(head, isExcluded, symbol);
    if (symbol !== undefined && definitions.length === 0) {
      throw new UsageError(
        `No symbol is named "${symbol}". Write it as name, Type.name or path:name. For a folder, write ./${symbol}.`,
      );
    }
    const statistics = await graphStatistics(head, isExcluded);
    const screen = screenFor(process.stdout);
    const text = (): string =>
      paragraphs([...definitions.map((one) => neighboursText(one, screen)), ...statisticsText(statistics, screen)]);
    print(flags.format === 'json' ? jsonText({ schemaVersion: 1, definitions, statistics }) : text());
    return EXIT.passed;
  } finally {
    await source.close();
  }
}

/** It leaves nothing to clean up, so an interrupt ends it at once. */
export function runGraph(
  first: string | undefined,
  second: string | undefined,
  flags: DataFlags,
  signal: AbortSignal,
): Promise<number> {
  return Promise.race([showGraph(first, second, flags), once(signal, 'abort').then(() => EXIT.failed)]);
}
