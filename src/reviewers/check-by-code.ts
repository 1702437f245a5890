import type { Change } from '../core/change.js';
import type { Candidate, Judgement, PlacedCandidate } from '../core/finding.js';
import { overlaps, splitLines } from '../core/location.js';
import { indentWidth, squeeze } from '../core/text.js';
import { type Outline, outlineOf, symbolsAt } from '../syntax/outline.js';

// Each check answers only when it is sure. Whatever it leaves open goes to the model.

const CONDITION_LINE = /^\s*(?:if|unless|assert|guard)\b/;
const LEAVES = /^\s*assert\b|\b(?:return|raise|throw|continue|break|panic|abort)\b/;

function agreeingRule(claim: PlacedCandidate, ruleFindings: Candidate[]): Judgement | undefined {
  const agrees = ruleFindings.some(
    ({ ruleId, path, lines }) =>
      ruleId === claim.ruleId && path === claim.path && lines !== undefined && overlaps(lines, claim.lines),
  );
  return agrees ? { verification: 'verified', reason: 'a rule reports the same fault' } : undefined;
}

/** An import binds a whole name. It says nothing of a member, so `config.TIMEOUT` is not settled by `import config`. */
function importedAfterAll(claim: PlacedCandidate, outline: Outline): Judgement | undefined {
  const { undefinedName: name, ruleId } = claim;
  // Under another id the name may be bound and still hold no value.
  if (!name || ruleId !== 'missing-import') return undefined;
  // A nested import may be conditional or local, and one of a type is gone at run time.
  const binding = outline.imports
    .filter(({ isTopLevel, isTypeOnly, isReExport }) => isTopLevel && !isTypeOnly && !isReExport)
    .find(({ local, startLine }) => local?.split('.')[0] === name && startLine < claim.lines.startLine);
  return binding && { verification: 'disproved', reason: `\`${name}\` is imported on line ${binding.startLine}` };
}

/** Errs on the side of too many. */
function namesAssigned(line: string): string[] {
  const target = /^(.*?)(?:(?<![=!<>])=(?!=)|\+\+|--)/.exec(line)?.[1];
  return target?.match(/[A-Za-z_$][\w$]*/g) ?? [];
}

/** The claim names a missing check, yet that check leaves the function before the quoted code is reached. */
function guardExists(claim: PlacedCandidate, outline: Outline, lines: string[]): Judgement | undefined {
  const { startLine } = claim.lines;
  const guard = claim.missingCheck;
  const owner = symbolsAt(outline, startLine).findLast(({ kind }) => kind !== 'value');
  if (!owner || !guard) return undefined;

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
  return docCommentIsMissing(claim, outline) ?? importedAfterAll(claim, outline) ?? guardExists(claim, outline, lines);
}
