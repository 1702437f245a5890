import { realpath } from 'node:fs/promises';
import { UsageError } from '../../core/errors.js';
import type { Log } from '../../core/log.js';
import type { Status, Verdict } from '../../core/review.js';
import { jsonText, oneLine } from '../../report/escape.js';
import { type Screen, table, wrap } from '../../report/layout.js';
import { findingsTable, paragraphs } from '../../report/text.js';
import { formatNumber } from '../../report/words.js';
import { repositoryRoot } from '../../source/open.js';
import type { OutputFlags } from '../flags.js';
import { type Comparison, compare, isBaselineFor } from '../history/compare.js';
import { type Entry, entries } from '../history/store.js';
import { EXIT } from '../lifetime.js';
import { deliver } from '../output.js';
import { createLog, print, screenFor } from '../terminal.js';

export interface HistoryFlags extends OutputFlags {
  repo?: string;
  session?: string;
}

interface Summary extends Omit<Entry, 'review'> {
  status: Status;
  verdict: Verdict;
  findings: number;
}

function summarise({ review, ...about }: Entry): Summary {
  return { ...about, status: review.status, verdict: review.verdict, findings: review.findings.length };
}

function localTime(time: string): string {
  const date = new Date(time);
  return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}

function titleOf({ repository, session }: Summary | Entry): string {
  return oneLine(session === null ? repository : `${repository}, session ${session}`);
}

async function* matching({ repo = '', session }: HistoryFlags, log: Log): AsyncGenerator<Entry> {
  const onDisk = repo && (await realpath(repo).catch(() => undefined));
  const root = onDisk && ((await repositoryRoot(onDisk).catch(() => undefined)) ?? onDisk);
  const isNamed = (repository: string): boolean => repository.toLowerCase().includes(repo.toLowerCase());
  for await (const entry of entries(log)) {
    const inRepository = root ? entry.repository === root : isNamed(entry.repository);
    if (inRepository && (session === undefined || entry.session === session.trim())) yield entry;
  }
}

function listText(summaries: Summary[], { repo, session }: HistoryFlags, screen: Screen): string {
  if (summaries.length === 0 && (repo ?? session)) return 'No review matches. `sentinel history` lists them all.\n';
  if (summaries.length === 0) return 'No reviews yet. Each run of `sentinel review` is kept here.\n';
  const groups = [...new Set(summaries.map(titleOf))].map((title) => {
    const rows = summaries
      .filter((summary) => titleOf(summary) === title)
      .map(({ id, time, verdict, status, findings, range }) => [
        id,
        localTime(time),
        { complete: verdict, partial: `${verdict} (partial)`, failed: 'failed', skipped: 'skipped' }[status],
        formatNumber(findings),
        range,
      ]);
    return [screen.colors.bold(title), ...table([['Id', 'When', 'Verdict', 'Findings', 'Range'], ...rows], screen)];
  });
  return paragraphs([
    ...groups,
    [screen.colors.dim('Show one with `sentinel history ID`, or `sentinel history latest`.')],
  ]);
}

async function list(flags: HistoryFlags, log: Log): Promise<void> {
  if (flags.format !== 'text' && flags.format !== 'json') {
    throw new UsageError(`--format ${flags.format} shows one review. Name it, as in \`sentinel history latest\`.`);
  }
  const summaries = [];
  for await (const entry of matching(flags, log)) summaries.push(summarise(entry));
  print(
    flags.format === 'json'
      ? jsonText({ schemaVersion: 1, reviews: summaries })
      : listText(summaries, flags, screenFor(process.stdout)),
  );
}

function comparisonText(earlier: Entry, comparison: Comparison, screen: Screen): string[][] {
  const { new: added, fixed, notRechecked } = comparison;
  const since = `Since ${earlier.id} (${localTime(earlier.time)}): ${added.length} new, ${fixed.length} fixed.`;
  const parts = { New: added, Fixed: fixed, 'Gone, but not checked again': notRechecked };
  return [
    wrap(since, screen.width).map((line) => screen.colors.bold(line)),
    ...Object.entries(parts)
      .filter(([, findings]) => findings.length > 0)
      .map(([title, findings]) => [screen.colors.bold(title), ...findingsTable(findings, screen)]),
  ];
}

async function show(id: string, flags: HistoryFlags, log: Log): Promise<void> {
  let shown: Entry | undefined;
  let earlier: Entry | undefined;
  for await (const entry of matching(flags, log)) {
    if (shown && isBaselineFor(shown, entry)) {
      earlier = entry;
      break;
    }
    if (!shown && (id === 'latest' || entry.id.startsWith(id))) shown = entry;
  }
  if (!shown && id === 'latest') throw new UsageError('There is no review to show. Run `sentinel review` first.');
  if (!shown) throw new UsageError(`The history holds no review "${id}". \`sentinel history\` lists the ids.`);
  const comparison = earlier && compare(earlier, shown);
  if (flags.format === 'json') {
    const { review, ...about } = shown;
    const since = earlier ? { id: earlier.id, ...comparison } : null;
    return print(jsonText({ ...review, history: { ...about, since } }));
  }
  if (flags.format !== 'text') return deliver(shown.review, flags);
  const screen = screenFor(process.stdout);
  const about = oneLine(`Review ${shown.id}, ${localTime(shown.time)}, ${shown.range}`);
  print(`${paragraphs([[screen.colors.bold(titleOf(shown)), about]])}\n`);
  await deliver(shown.review, flags);
  const changes =
    earlier && comparison
      ? comparisonText(earlier, comparison, screen)
      : [['There is no earlier review to compare it with.']];
  print(`\n${paragraphs(changes)}`);
}

export async function runHistory(id: string | undefined, flags: HistoryFlags): Promise<number> {
  const log = createLog(flags.verbose);
  await (id === undefined ? list(flags, log) : show(id.trim().toLowerCase(), flags, log));
  return EXIT.passed;
}
