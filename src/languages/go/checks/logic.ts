import type { Check } from '../../../rules/checks/check.js';
import { spanOf } from '../../../rules/checks/check.js';
import type { Code } from '../../../rules/checks/code.js';
import { nodesIn, sibling } from '../../../rules/checks/nodes.js';
import { dereference, isCaptured, nullDeref } from '../../../rules/checks/null-deref.js';
import { offByOne } from '../../../rules/checks/off-by-one/index.js';
import { argumentOfLen } from '../../../rules/checks/off-by-one/lists.js';
import type { Resource } from '../../../rules/checks/resource-leak.js';
import { resourceLeak } from '../../../rules/checks/resource-leak.js';
import type { SyntaxNode } from '../../../syntax/tree.js';

/** A method may be called on a nil pointer, and a nil map may be read. A nil `error` has no methods. */
function fails(mention: SyntaxNode, code: Code): boolean {
  const [member, index] = [code.memberOn(mention), code.indexOn(mention)];
  if (member)
    return code.callOf(member.name)
      ? member.name.text === 'Error'
      : !code.callTaking(member.node)?.name.endsWith('Sizeof');
  const user = index && code.userOf(index.node);
  return user !== undefined && (user.has('++') || code.assignment(user)?.target === index?.node);
}

function implicitlyNull(code: Code): SyntaxNode[] {
  return [...code.starting('var')].flatMap(({ first: spec }) => {
    const [name, type, value] = spec?.type === 'var_spec' ? spec.children : [];
    return name && !value && (type?.type === 'pointer_type' || type?.type === 'map_type') ? [name] : [];
  });
}

export const nulls = nullDeref({
  literals: 'nil',
  fails,
  guards: ['for_statement'],
  jumps: ['return_statement', 'continue_statement', 'break_statement'],
  prints: /^(?:fmt\.Print|print)/,
  isShared: (variable, body, code) =>
    isCaptured(variable, body, code) || nodesIn(body).some(({ type }) => type === 'goto_statement'),
  implicitlyNull,
});

/** `defer response.Body.Close()` between a request and the check of its error. */
export const earlyDefers: Check = (code) =>
  [...code.starting('defer')].flatMap((statement) => {
    const [response, error] =
      code.assignment(sibling(statement, -1))?.target.children.map((target) => code.spell(target)) ?? [];
    const test = code.operation(code.choice(sibling(statement, 1))?.condition);
    const isChecked =
      test?.operator === '!=' &&
      code.spell(test.left) === error &&
      test.right.type === 'nil' &&
      !sibling(statement, 1)?.get('initializer');
    if (
      !response ||
      !error?.startsWith('err') ||
      !isChecked ||
      code.spell(statement.first) !== `${response}.Body.Close()`
    )
      return [];
    const claim = `\`${response}.Body\` is used before the error is checked, and the response is nil when the request fails. Move the \`defer\` below the check.`;
    return [{ ...dereference(spanOf(statement), response, 'nil'), claim }];
  });

function isMap(node: SyntaxNode | undefined, code: Code): boolean {
  const call = code.call(node);
  return call?.name === 'make' ? isMap(call.args[0], code) : (node?.get('type') ?? node)?.type === 'map_type';
}

export const indexes = offByOne({
  lengthWords: 'len',
  measured: argumentOfLen,
  getters: [],
  failsPastEnd: true,
  isMap,
});

/** A reader, scanner or encoder goes on using what it wraps, so it must not leave the function. */
function isLent(borrowers: RegExp): Resource['isLent'] {
  return ({ node, name }, code) => {
    if (name === 'bufio.NewScanner') return code.is('declarations', code.userOf(node));
    const statement = code.statementAround(node);
    const isReturned = statement?.has('return') && statement.first?.start === node.start;
    return borrowers.test(name) && !(isReturned && name.includes('.New'));
  };
}

function returnsNoReader(scope: SyntaxNode, code: Code): boolean {
  const result = scope.get('result');
  return !result || !code.holds('bufio json', result);
}

export const leaks = resourceLeak([
  {
    words: 'Open Create OpenFile Dial DialTimeout',
    opens: /^(?:os\.(?:Open|Create|OpenFile)|net\.Dial(?:Timeout)?)$/,
    members: /^(?:Read|ReadAt|Write|WriteString|WriteAt|Seek|Stat|Sync|Readdir\w*|ReadDir)$/,
    isLent: isLent(/^(?:(?:io|ioutil)\.(?:ReadAll|ReadFull|WriteString|Copy)|fmt\.Fprint\w*|json\.New(?:De|En)coder)$/),
    applies: returnsNoReader,
    remedy: 'Add `defer` with its `Close` after the error check.',
  },
  {
    words: 'Get Post PostForm Do',
    opens: /^(?:http\.(?:Get|Post|PostForm)|[\w.]*[cC]lient\.Do)$/,
    members: /^(?:StatusCode|Status|Header|ContentLength)$/,
    isLent: isLent(/^(?:(?:io|ioutil)\.(?:ReadAll|Copy)|json\.NewDecoder)$/),
    applies: (scope, code) => returnsNoReader(scope, code) && code.holds('net/http'),
    remedy: 'Add `defer` with its `Body.Close` after the error check.',
  },
]);
