import type { SyntaxNode } from '../../syntax/tree.js';
import { phraseOf } from '../access/names.js';
import { type Check, spanOf } from './check.js';
import type { Call, Code } from './code.js';
import { closest, isIdentifier, nodesIn, outwards, wordsIn } from './nodes.js';
import { originsOf, valueGiven } from './values.js';

/** An origin setting that comes with credentials, and how it lets other sites in. */
export interface OpenOrigin {
  node: SyntaxNode;
  flaw: 'any' | 'loose' | undefined;
}

const DEVELOPMENT = /\b(dev|development|debug|local|test|testing)\b/;
const PART_MATCH = /^(startswith|hasprefix|endswith|hassuffix|includes|contains|indexof)$/;

const isOrigin = (node: SyntaxNode | undefined): boolean =>
  node !== undefined && /^(request |req )?origin( header)?$/.test(phraseOf(node.text));

export function isTrue(node: SyntaxNode | undefined, code: Code): boolean {
  return /^"?true"?$/i.test(code.spell(node));
}

/** Whether a pattern for origins also matches hosts that others can register. `isWhole` if it must match to the end. */
export function isLoosePattern(pattern: string, isWhole: boolean): boolean {
  if (/localhost|127\\*\.0/.test(pattern)) return false;
  return (
    (!isWhole && !/(\$\)*|\\Z)$/.test(pattern)) ||
    /\.[*+][a-z]|^\^?(https?\??:\\?\/\\?\/)?\.[*+]\$?$|^[a-z][a-z-]+\\\.[a-z]+\$$/.test(pattern.replace(/^https?$/, ''))
  );
}

/** `origin.startsWith(x)`, `strings.Contains(origin, x)`, `x in origin` and their kind. */
function isPartMatch(node: SyntaxNode, code: Code): boolean {
  const operation = code.operation(node);
  if (operation) return operation.operator === 'in' && isOrigin(operation.right);
  const call = code.call(node);
  const method = call?.name.split('.').at(-1)?.toLowerCase() ?? '';
  if (!call || !PART_MATCH.test(method)) return false;
  const subject = call.name.startsWith('strings.')
    ? call.args[0]
    : (code.member(node) ?? code.member(node.first))?.object;
  const part = code.spell(valueGiven(call.args.at(-1), code));
  if (!isOrigin(subject) || /^"[\w-]*:\/\/"$|^"\W*"$|localhost:|127\.0\.0\.1:/.test(part)) return false;
  // A suffix is safe after a dot, and one that is not spelled here may have it.
  return /^(endswith|hassuffix)$/.test(method) ? /^"[^./]/.test(part) && !part.includes('://') : true;
}

export function matchesLoosely(test: SyntaxNode, code: Code): boolean {
  return nodesIn(test).some((node) => isPartMatch(node, code));
}

/** The flaw of a function that decides on an origin. */
export function flawOfDecider(decider: SyntaxNode | undefined, code: Code): OpenOrigin['flaw'] {
  const body = code.is('functions', decider) ? decider?.get('body') : undefined;
  if (!body) return undefined;
  if (matchesLoosely(body, code)) return 'loose';
  const [only, other] = code.statementsOf(body);
  const result = code.unwrap(only?.type === 'return_statement' ? only.first : only);
  const answer = code.call(result)?.args[0]?.text === 'null' ? code.call(result)?.args[1] : result;
  return !other && (isTrue(answer, code) || (isIdentifier(answer) && isOrigin(answer))) ? 'any' : undefined;
}

/** What is given for a header, in a call, an assignment or a literal. */
function headerValues(name: string, scope: SyntaxNode, code: Code): { node: SyntaxNode; value: SyntaxNode }[] {
  return [...code.leaves(`${name} ${name.toLowerCase()}`, scope)].flatMap(({ parent: key }) => {
    const call: Call | undefined = key && code.callTaking(key);
    const node =
      call?.args[0] === key
        ? call?.node
        : key && closest(key, (each) => each.type === 'pair' || code.is('options', each) || code.assignment(each));
    const value = call?.args[0] === key ? call?.args[1] : node?.last;
    return node && key && value && value.start > key.end ? [{ node, value }] : [];
  });
}

/** Handlers that copy the request's origin into the response. */
function reflections(code: Code): OpenOrigin[] {
  return headerValues('Access-Control-Allow-Origin', code.root, code).flatMap(({ node, value }): OpenOrigin[] => {
    const scope = code.functionAround(node);
    if (
      !scope ||
      !headerValues('Access-Control-Allow-Credentials', scope, code).some((each) => isTrue(each.value, code))
    )
      return [];
    const origins = originsOf(value, scope, code, 2);
    const reads = origins.find(
      (each) =>
        wordsIn(each).some((word) => /^(http_)?origin$/i.test(word)) &&
        wordsIn(each).some((word) => /header|^(get|META)$/i.test(word)),
    );
    if (!reads || code.call(valueGiven(value, code))?.args.some((each) => !code.is('strings', each))) return [];
    const tests = nodesIn(scope).flatMap(
      (each) =>
        (each.start < node.end && (code.choice(each)?.condition ?? (each.type.includes('switch') && each))) || [],
    );
    const expanded = tests.flatMap((test) => originsOf(test, scope, code, 1)).filter((test) => test !== reads);
    if (expanded.some((test) => matchesLoosely(test, code))) return [{ node, flaw: 'loose' }];
    // Only a test that the header is there, or of the method, is known to let every site in.
    const isHarmless = (test: SyntaxNode): boolean =>
      wordsIn(test).every((word) =>
        /^(origin|req|request|r|c|ctx|headers?|get|getHeader|method|getMethod|equals|options|isEmpty)$/i.test(word),
      );
    return [{ node, flaw: tests.every(isHarmless) ? 'any' : undefined }];
  });
}

function isForDevelopment(node: SyntaxNode, code: Code): boolean {
  const names = [...outwards(node)].flatMap((around) =>
    code.is('functions', around) || code.is('classes', around) ? [around.textOf('name')] : [],
  );
  const file = code.path.split('/').at(-1) ?? '';
  return (
    /^(vite|webpack)\b/.test(file) ||
    [file, ...names, ...code.conditionsAround(node).flatMap(wordsIn)].some(
      (word) => DEVELOPMENT.test(phraseOf(word)) || word === 'production',
    )
  );
}

/** `settings` gives what the language's CORS libraries are told. */
export function insecureCors(settings: (code: Code) => OpenOrigin[]): Check {
  return (code) =>
    (/credentials/i.test(code.text) ? [...reflections(code), ...settings(code)] : [])
      .filter(({ node, flaw }) => flaw && !isForDevelopment(node, code))
      .map(({ node, flaw }) => ({
        ruleId: 'insecure-cors',
        severity: 'medium',
        at: spanOf(node),
        claim: `Credentials are allowed ${flaw === 'any' ? 'for every origin' : 'for origins that match only in part, which a lookalike domain does'}. Compare the whole origin with a list.`,
        invariant: "Only trusted origins may read responses that are made with a user's cookies.",
        violatingCondition:
          "A signed-in user opens another site, whose script calls this one and reads the user's data.",
      }));
}
