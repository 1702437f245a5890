import { splitLines } from '../../core/location.js';
import type { RuleId } from '../../core/taxonomy.js';
import type { Project } from '../project.js';
import { type Body, textOf } from './body.js';
import type { Guard } from './guard.js';

// Authors often say what a guard is for, in a comment above it or in the error that it raises.

const ATTACKS: [RuleId, RegExp][] = [
  ['xss', /\bxss\b|cross.site script|(html|script) injection/i],
  ['path-traversal', /(path|directory) traversal|zip.?slip/i],
  ['ssrf', /\bssrf\b|server.side request forgery/i],
  ['sql-injection', /\bsql.?injection/i],
  ['command-injection', /(command|shell) injection/i],
  ['argument-injection', /(argument|option|flag) injection/i],
  ['code-injection', /code injection|(remote|arbitrary) code exec/i],
  ['open-redirect', /open.redirect/i],
  ['prototype-pollution', /prototype.pollution/i],
  ['header-injection', /(crlf|header) injection|response splitting/i],
  ['ldap-injection', /ldap injection/i],
];
/** How far above a guard or a function its comment may be, and how far below a check its error. */
const LINES_ABOVE = 3;
const LINES_OF_DOCS = 12;
const LINES_BELOW = 2;

function attackIn(text: string): RuleId | undefined {
  return ATTACKS.find(([, name]) => name.test(text))?.[0];
}

/** The attacks that the comments of a file name, by line. Most files name none, and are not outlined. */
export async function remarksIn(project: Project, path: string): Promise<Map<number, RuleId>> {
  const remarks = new Map<number, RuleId>();
  const text = await project.read(path);
  const outline = attackIn(text) && (await project.program.facts(path));
  const lines = outline ? splitLines(text) : [];
  for (const line of outline?.commentLines ?? []) {
    const attack = attackIn(lines[line - 1] ?? '');
    if (attack) remarks.set(line, attack);
  }
  return remarks;
}

function between(remarks: ReadonlyMap<number, RuleId>, first: number, last: number): RuleId | undefined {
  return [...remarks].findLast(([line]) => first <= line && line <= last)?.[1];
}

/** What the comment at the head of a function names. */
export function documentedAttack({ declaration }: Body, remarks: ReadonlyMap<number, RuleId>): RuleId | undefined {
  const { module, lines } = declaration;
  const above = module.outline.map(({ endLine }) => endLine).filter((line) => line < lines.startLine);
  const first = above.reduce((a, b) => Math.max(a, b + 1), lines.startLine - LINES_OF_DOCS);
  return between(remarks, first, Math.min(lines.endLine, lines.startLine + LINES_ABOVE));
}

/** Gives a rule to the checks and the cleaners whose code tells none. */
export function explained(guards: Guard[], body: Body, remarks: ReadonlyMap<number, RuleId>): Guard[] {
  const messages = new Map<number, RuleId>();
  for (const { node, line } of body.places) {
    const attack = attackIn(textOf(node) ?? '');
    if (attack) messages.set(line, attack);
  }
  if (messages.size + remarks.size === 0) return guards;
  return guards.map((guard) => {
    if (guard.rule || guard.kind === 'normaliser' || guard.loss === '') return guard;
    const { line } = guard.place;
    const said = guard.kind === 'cleaner' ? undefined : between(messages, line, line + LINES_BELOW);
    return { ...guard, rule: said ?? between(remarks, line - LINES_ABOVE, line) };
  });
}
