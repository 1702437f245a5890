import type { Node } from 'web-tree-sitter';
import type { Check, Hit, SourceFile } from './check.js';
import { closest, field, hitsAt, isFunction, sitesOf, spanOfNode } from './nodes.js';

interface Resource {
  /** Finds the `=` of an assignment from a call that opens the resource. */
  opener: RegExp;
  /** Matches the text after the variable, where a use leaves the resource with its function. */
  member: RegExp;
  /** Matches the text before the variable, where it is lent to a function that neither keeps nor closes it. */
  lent?: RegExp;
  needs?: RegExp;
  remedy: string;
}

const PYTHON: Resource[] = [
  {
    opener: /= ?(?:(?:io|codecs|gzip)\.)?open\(|= ?socket\.(?:socket|create_connection)\(/g,
    member: /^\.(?:read|readlines?|write|writelines|seek|tell|flush|connect|send|sendall|recv|settimeout)\(/,
    lent: /(?:\b(?:json|pickle|yaml|tomllib)\.(?:safe_)?(?:load\(|dump\([^()]*, ?)|\bprint\(.*file=)$/,
    remedy: 'Open it in a `with` statement.',
  },
];
const JAVASCRIPT: Resource[] = [
  {
    opener: /= ?fs\.openSync\(/g,
    member: /(?!)/,
    lent: /\bfs\.(?:read|write|fstat|fsync|ftruncate|readFile|writeFile|appendFile)Sync\($/,
    remedy: 'Call `fs.closeSync` in a `finally` block.',
  },
  {
    opener: /= ?await (?:(?:fs|fsp|fsPromises|fs\.promises)\.)?open\(/g,
    member: /^\.(?:read|write|readFile|writeFile|appendFile|stat|sync|truncate)\(/,
    needs: /fs\/promises|fs\.promises/,
    remedy: 'Close it in a `finally` block.',
  },
];
const JAVA: Resource[] = [
  {
    opener:
      /= ?(?:new (?:Buffered\w+|PrintWriter|Scanner|InputStreamReader|OutputStreamWriter|Data\w+Stream)\(){0,3}(?:new (?:File(?:Reader|Writer|(?:In|Out)putStream)|RandomAccessFile|Socket)|Files\.new(?:Buffered(?:Reader|Writer)|(?:In|Out)putStream))\(/g,
    member: /^\.(?:read\w*|write\w*|print\w*|append|newLine|flush|skip|seek|available|transferTo|next\w*|hasNext\w*)\(/,
    lent: /\.(?:load|store)\($/,
    remedy: 'Declare it in a try-with-resources statement.',
  },
  {
    opener: /= ?(?:DriverManager|(?:this\.)?dataSource)\.getConnection\(/g,
    member: /^\.(?:createStatement|prepareStatement|prepareCall|setAutoCommit|commit|rollback)\(/,
    remedy: 'Declare it in a try-with-resources statement.',
  },
];
const GO: Resource[] = [
  {
    opener: /= (?:os\.(?:Open|Create|OpenFile)|net\.Dial(?:Timeout)?)\(/g,
    member: /^\.(?:Read|ReadAt|Write|WriteString|WriteAt|Seek|Stat|Sync|Readdir\w*|ReadDir)\(/,
    lent: /(?:\b(?:io|ioutil)\.(?:ReadAll|ReadFull|WriteString|Copy)\((?:\w+, )?|\bfmt\.Fprint\w*\(|\bjson\.New(?:De|En)coder\(|:= bufio\.NewScanner\()$/,
    remedy: 'Add `defer` with its `Close` after the error check.',
  },
  {
    opener: /= (?:http\.(?:Get|Post|PostForm)|[\w.]{0,40}[cC]lient\.Do)\(/g,
    member: /^\.(?:StatusCode|Status|Header|ContentLength)\b/,
    lent: /(?:\b(?:io|ioutil)\.(?:ReadAll\(|Copy\([\w.]+, )|\bjson\.NewDecoder\()$/,
    needs: /"net\/http"/,
    remedy: 'Add `defer` with its `Body.Close` after the error check.',
  },
];

const ASSIGNMENT = /^(?:assignment|variable_declarator|short_var_declaration)$/;
// What these return goes on reading from the resource, so its owner may be elsewhere.
const RETURNS_READER = /^func[^{]*\*(?:bufio|json)\.|^[^({]*(?:ResultSet|Statement) \w+\(/;

/** The local variable that an opener's result goes to, unless the call is only the start of a longer expression. */
function holderOf(assignment: Node): Node | undefined {
  if (!ASSIGNMENT.test(assignment.type) || /^\s*(?:await )?using\b/.test(assignment.parent?.text ?? ''))
    return undefined;
  const [target, value] = [
    field(assignment, 'left') ?? field(assignment, 'name'),
    field(assignment, 'right') ?? field(assignment, 'value'),
  ];
  const call = /^(?:expression_list|await_expression)$/.test(value?.type ?? '') ? value?.firstNamedChild : value;
  const callee = field(call, 'function') ?? field(call, 'object');
  if (
    !/^(?:call|call_expression|method_invocation|object_creation_expression)$/.test(call?.type ?? '') ||
    callee?.text.includes('(')
  )
    return undefined;
  const variable = target?.type === 'expression_list' ? target.firstNamedChild : target;
  return variable?.type === 'identifier' && /^(?!_$)\w+$/.test(variable.text) ? variable : undefined;
}

/** A Python generator expression reads later, and so takes the resource with it. */
function isLoopedOver({ id, parent }: Node): boolean {
  const isLoop = /^for_(?:statement|in_clause)$/.test(parent?.type ?? '') && field(parent, 'right')?.id === id;
  return isLoop && parent?.parent?.type !== 'generator_expression';
}

/** Whether the function uses the variable, and only in ways that leave it open and unshared. */
function staysOpen(variable: Node, scope: Node, { member, lent }: Resource, file: SourceFile): boolean {
  const text = scope.text;
  let uses = 0;
  for (const { match, node } of sitesOf(
    { ...file, text },
    new RegExp(String.raw`(?<![\w$.])${variable.text}\b`, 'g'),
    scope.startIndex,
  )) {
    if (node.id === variable.id) continue;
    const before =
      text
        .slice(Math.max(0, match.index - 200), match.index)
        .split('\n')
        .at(-1) ?? '';
    const after = text.slice(match.index + match[0].length, match.index + match[0].length + 40);
    const isKept =
      isLoopedOver(node) || member.test(after) || (lent?.test(before) && !/\breturn \w+\.New\w+\($/.test(before));
    if (!isKept || closest(node, isFunction)?.id !== scope.id) return false;
    uses++;
  }
  return uses > 0;
}

function finderOf(resources: Resource[]): (file: SourceFile) => Hit[] {
  return (file) =>
    resources.flatMap((resource) =>
      hitsAt(file, resource.opener, ({ node }): Hit[] => {
        const variable = holderOf(node);
        const scope = variable && closest(node, isFunction);
        // The system closes what `main` leaves open.
        if (!variable || !scope || field(scope, 'name')?.text === 'main' || RETURNS_READER.test(scope.text)) return [];
        if (resource.needs?.test(file.text) === false || /\bdef open\(|import [^\n]{0,200}\bopen$/m.test(file.text))
          return [];
        if (!staysOpen(variable, scope, resource, file)) return [];
        return [
          {
            ruleId: 'resource-leak',
            severity: 'medium',
            at: spanOfNode(node),
            claim: `\`${variable.text}\` is opened here and never closed. ${resource.remedy}`,
            invariant: 'A function closes what it opens, or hands it to code that will.',
            violatingCondition:
              'Each call leaves a descriptor open, until the collector finds it or the process runs out.',
          },
        ];
      }),
    );
}

export const resourceLeak: Check = {
  python: finderOf(PYTHON),
  javascript: finderOf(JAVASCRIPT),
  java: finderOf(JAVA),
  go: finderOf(GO),
};
