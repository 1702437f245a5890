import { squeeze } from '../../core/text.js';
import { type Fault, placesOf, waysInto } from '../fault.js';
import { type Home, homeOf, inBase, inHead, namesIn, relationOf } from './homes.js';
import { type Key, pairUp } from './pair.js';
import type { Side, Trees } from './trees.js';
import { wordsIn } from './words.js';

/** A fault that is in one place whatever reaches it: what a pattern check finds, a secret, or an unsafe call. */
interface Site {
  fault: Fault;
  home: Home;
  /** What is wrong, in terms that hold no name from the code. */
  kind: string;
  /** The words of the faulty code. */
  words: string[];
  /** What its lines call. */
  callees: string[];
  /** Set where the fault is a name or a value, which no refactoring changes. */
  value: string | undefined;
  /** Its place in head's terms, if the change leaves that line alone. */
  untouched: unknown[] | undefined;
}

const SECRETS = ['hardcoded-secret', 'insecure-default-password'];

async function describe(fault: Fault, side: Side): Promise<Site> {
  const { path, lines, ruleId, core, identity } = fault;
  const line = side.untouchedLine(path, lines.startLine);
  const common = {
    fault,
    words: wordsIn(core ?? fault.existingCode),
    untouched: line === undefined ? undefined : [side.headPath(path), line],
  };
  const facts = SECRETS.includes(ruleId) ? undefined : await side.facts(path);
  // A missing import is reported at the first use in its file, wherever that is.
  if (!facts || ruleId === 'missing-import') {
    const home = { path, symbol: undefined, key: side.headPath(path) };
    return { ...common, home, kind: '', callees: [], value: squeeze(core ?? fault.existingCode) };
  }
  return {
    ...common,
    home: await homeOf(side, { path, line: lines.startLine }),
    kind: identity?.sink ?? fault.invariant,
    callees: facts.references.within(lines).flatMap(({ name, isCall }) => (isCall ? [name] : [])),
    value: undefined,
  };
}

const whatOf = ({ kind, value }: Site): unknown[] => [kind, value];

const KEYS: Key<Site>[] = [
  (site) => site.untouched && [whatOf(site), site.untouched, site.words],
  (site) => [whatOf(site), site.home.key, wordsIn(site.fault.existingCode)],
  (site) => [whatOf(site), site.home.key, site.words],
  (site) => [whatOf(site), site.home.key],
  (site) => [whatOf(site), wordsIn(site.fault.existingCode)],
  (site) => [whatOf(site), site.home.symbol?.name],
  whatOf,
];

/** A rename takes a name away or brings one in. Where both were there and still are, it is other code. */
async function isAboutOtherNames(before: Site, after: Site, trees: Trees): Promise<boolean> {
  const only = (site: Site, other: Site): string[] => site.words.filter((word) => !other.words.includes(word));
  const [lost, gained] = [only(before, after), only(after, before)];
  if (after.fault.core === undefined || lost.length === 0 || gained.length === 0) return false;
  const [earlier, later] = [await namesIn(trees.base, before.home), await namesIn(trees.head, after.home)];
  return lost.every((word) => later.includes(word)) && gained.every((word) => earlier.includes(word));
}

function haveCallInCommon({ callees: a }: Site, { callees: b }: Site): boolean {
  return a.length === 0 || b.length === 0 || a.some((name) => b.includes(name));
}

async function isSameSite(before: Site, after: Site, trees: Trees): Promise<boolean> {
  if (before.untouched && String(before.untouched) === String(after.untouched)) return true;
  const isInPlace = before.home.key === after.home.key;
  if (after.value !== undefined && isInPlace) return true;
  // A fault of base whose lines are all untouched did not move, and cannot account for another one.
  if (![...placesOf(before.fault), ...waysInto(before.fault)].some(trees.isEditedAtBase)) return false;
  if (after.value !== undefined) return true;
  if (isInPlace) return !(await isAboutOtherNames(before, after, trees));
  const relation = await relationOf(before.home, after.home, trees);
  if (relation !== 'moved') return relation !== 'unrelated';
  // A function that is deleted may have nothing to do with one that is added.
  return before.home.symbol?.name === after.home.symbol?.name || haveCallInCommon(before, after);
}

/** A helper that is inlined leaves its fault once for each call that there was. */
async function isInlinedCopy(site: Site, base: Site[], pairs: Map<Site, Site>, trees: Trees): Promise<boolean> {
  const earlier = site.value === undefined && (await inBase(site.home, trees));
  if (!earlier) return false;
  const names = await namesIn(trees.base, earlier);
  for (const old of base) {
    const calls = names.filter((name) => name === old.home.symbol?.name).length;
    if (calls === 0 || old.fault.ruleId !== site.fault.ruleId || old.kind !== site.kind) continue;
    const copies = [...pairs].filter(([copy, original]) => original === old && copy.home.key === site.home.key);
    if (copies.length >= calls || (await inHead(old.home, trees))) continue;
    pairs.set(site, old);
    return true;
  }
  return false;
}

/** Those faults of head, among the ones that are no flows, that base does not have. */
export async function newSites(base: Fault[], head: Fault[], trees: Trees): Promise<Fault[]> {
  if (base.length === 0 || head.length === 0) return head;
  const before = await Promise.all(base.map((fault) => describe(fault, trees.base)));
  const after = await Promise.all(head.map((fault) => describe(fault, trees.head)));
  const pairs = await pairUp(before, after, KEYS, (old, site) => isSameSite(old, site, trees));
  const left: Fault[] = [];
  for (const site of after)
    if (!pairs.has(site) && !(await isInlinedCopy(site, before, pairs, trees))) left.push(site.fault);
  return left;
}
