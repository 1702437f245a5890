import type { Change } from '../core/change.js';
import type { Candidate, Judgement, PlacedCandidate } from '../core/finding.js';
import { overlaps, splitLines } from '../core/location.js';
import { indentWidth, squeeze } from '../core/text.js';
import { type Outline, outlineOf, symbolsAt } from '../syntax/outline.js';

// Each check answers only when it is sure. Whatever it leaves open goes to the model.

const UNBOUND =
  /\b(?:not|never|n't|without(?: being)?)(?: been)? (?:import|defin|declar)|\bmissing\b.*\bimport|\bimport\b.*\bmissing|\bno\b.{0,30}\bimport\b|NameError|ReferenceError|\b(?:undefined|unknown|unresolved) (?:name|symbol|identifier|module)/i;
/** The name is imported, and the complaint is about what the other module holds, or about order. */
const ABOUT_THE_SOURCE =
  /export|renamed|removed|deleted|moved|no longer|not exist|circular|installed|ImportError|ModuleNotFound|AttributeError|(?:does not|doesn't) define|defined (?:in|by|on) (?!th(?:is|e) (?:file|module|scope))/i;
const IMPORT_GONE =
  /\b(?:remov|delet)\w+ (?:the |its )?(?:\S+ )?import\b|\bimport\b(?: \S+){0,2} (?:is|was|has been) (?:removed|deleted)|no longer imported/gi;
const SAID_ABSENT =
  /\b(?:no|missing|without|lacks?|never (?:checks?|tests?))\s+(?:(?:an?|the|any|check|guard|for|like)\s+)*`([^`\n]+)`/gi;
const CONDITION_LINE = /^\s*(?:if|unless|assert|guard)\b/;
const LEAVES = /^\s*assert\b|\b(?:return|raise|throw|continue|break|panic|abort)\b/;

function agreeingRule(claim: PlacedCandidate, ruleFindings: Candidate[]): Judgement | undefined {
  const agrees = ruleFindings.some(
    ({ ruleId, path, lines }) =>
      ruleId === claim.ruleId && path === claim.path && lines !== undefined && overlaps(lines, claim.lines),
  );
  return agrees ? { verification: 'verified', reason: 'a rule reports the same fault' } : undefined;
}

/** The names in the quote that the claim speaks of. Attributes are left out, since no import binds them. */
function namesAccused(claim: string, existingCode: string): string[] {
  const used = new Set(existingCode.match(/(?<![\w$.])[A-Za-z_$][\w$]*/g));
  const inUse = (text: string): string[] => (text.match(/[A-Za-z_$][\w$]*/g) ?? []).filter((name) => used.has(name));
  const subject = /([\w$.]+)[`'"()]*(?: module| package)? (?:is|was|are) (?:used \w+ (?:is )?)?(?:not|never|un)/.exec(
    claim,
  );
  const subjects = inUse(subject?.[1] ?? '');
  if (subjects.length > 0) return subjects;
  const quoted = inUse((claim.match(/[`'"][\w$.()]+[`'"]/g) ?? []).join(' '));
  return quoted.length > 0
    ? quoted
    : inUse(claim).filter((name) => !/^(?:return|not|is|in|and|or|for|with|if|as|a)$/.test(name));
}

function importedAfterAll(claim: PlacedCandidate, outline: Outline, lines: string[]): Judgement | undefined {
  // In JavaScript, a name that is bound can still hold `undefined`.
  const saysUndefined = /\bis undefined\b/.test(claim.claim) && !/script|tsx/.test(outline.language);
  const saysUnbound = claim.ruleId === 'missing-import' || saysUndefined || UNBOUND.test(claim.claim);
  if (!saysUnbound || ABOUT_THE_SOURCE.test(claim.claim.replace(IMPORT_GONE, ''))) return undefined;
  const names =
    [claim.claim, claim.violatingCondition, claim.invariant]
      .map((text) => namesAccused(text, claim.existingCode))
      .find((found) => found.length > 0) ?? [];
  const imports = names.map((name) =>
    outline.imports.find(({ local, startLine }) => {
      const line = lines[startLine - 1] ?? '';
      // An indented import may be conditional or local, and one of a type is gone at run time.
      const holdsEverywhere = outline.language === 'go' || (indentWidth(line) === 0 && !/\btype\s/.test(line));
      return local?.split('.')[0] === name && startLine < claim.lines.startLine && holdsEverywhere;
    }),
  );
  const [first] = imports;
  if (!first || imports.includes(undefined)) return undefined;
  return { verification: 'disproved', reason: `\`${names[0]}\` is imported on line ${first.startLine}` };
}

/** Errs on the side of too many. */
function namesAssigned(line: string): string[] {
  const target = /^(.*?)(?:(?<![=!<>])=(?!=)|\+\+|--)/.exec(line)?.[1];
  return target?.match(/[A-Za-z_$][\w$]*/g) ?? [];
}

/** The claim says that a quoted check is missing, yet that check leaves the function before the quoted code is reached. */
function guardExists(claim: PlacedCandidate, outline: Outline, lines: string[]): Judgement | undefined {
  const { startLine } = claim.lines;
  const guards = [...claim.claim.matchAll(SAID_ABSENT)].map(([, guard = '']) => guard);
  const owner = symbolsAt(outline, startLine).findLast(({ kind }) => kind !== 'value');
  const [guard] = guards;
  if (!owner || !guard || guards.length > 1 || !/^(?:if|assert)\b|[<>!=]=|[<>]|\bis\b/.test(guard)) return undefined;

  const conditionOf = (code: string): string => squeeze(code.replace(CONDITION_LINE, '')).replace(/[(){}:;]/g, '');
  const guarded = new Set(guard.match(/[\w$]+/g));
  let depth = indentWidth(lines[startLine - 1] ?? '');
  for (let number = startLine - 1; number > owner.startLine; number--) {
    const line = lines[number - 1] ?? '';
    if (line.trim() === '' || outline.commentLines.has(number)) continue;
    if (namesAssigned(line).some((name) => guarded.has(name))) return undefined;
    if (indentWidth(line) > depth) continue;
    // A check in another branch guards nothing here.
    const opensOwnBlock = indentWidth(line) < depth;
    depth = indentWidth(line);
    if (opensOwnBlock) {
      if (!CONDITION_LINE.test(line)) return undefined;
      continue;
    }
    const [condition = ''] = line.split(/\b(?:return|raise|throw|continue|break)\b/);
    if (CONDITION_LINE.test(line) && conditionOf(condition) === conditionOf(guard)) {
      const body = lines[number] ?? '';
      const leaves = LEAVES.test(line) || (number + 1 < startLine && LEAVES.test(body) && !CONDITION_LINE.test(body));
      return leaves ? { verification: 'disproved', reason: `the check \`${guard}\` is on line ${number}` } : undefined;
    }
  }
  return undefined;
}

function docCommentIsMissing({ ruleId, lines }: PlacedCandidate, outline: Outline): Judgement | undefined {
  const symbol = ruleId === 'missing-docstring' && outline.symbols.find(({ signature }) => overlaps(signature, lines));
  if (!symbol) return undefined;
  const name = `\`${symbol.name}\``;
  if (symbol.doc) return { verification: 'disproved', reason: `${name} is documented on line ${symbol.doc.startLine}` };
  if (!symbol.isPublic) return { verification: 'disproved', reason: `${name} is not public` };
  return { verification: 'verified', reason: `${name} is public and has no doc comment` };
}

/** Settles a claim without a model, where the code can. */
export async function checkByCode(
  claim: PlacedCandidate,
  change: Change,
  ruleFindings: Candidate[],
): Promise<Judgement | undefined> {
  const agreed = agreeingRule(claim, ruleFindings);
  if (agreed || claim.quotesDeleted) return agreed;
  const text = (await change.head.read(claim.path)) ?? '';
  const outline = await outlineOf(claim.path, text);
  const lines = splitLines(text);
  if (!outline) return undefined;
  return (
    docCommentIsMissing(claim, outline) ?? importedAfterAll(claim, outline, lines) ?? guardExists(claim, outline, lines)
  );
}
