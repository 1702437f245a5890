import type { Node } from 'web-tree-sitter';
import { escapeRegExp } from '../../core/regexp.js';
import { type Check, type Hit, type Mend, type SourceFile, spanOf } from './check.js';
import { childrenOf, closest, field, hitsAt, isFunction, sitesOf } from './nodes.js';

/** A loop header whose index leaves its list. Groups: `index`, `list` or `size`, and `wrong`, which `right` replaces. */
interface Loop {
  pattern: RegExp;
  right?: string;
  /** What the body adds to the index, as a pattern. */
  offset?: string;
}

const LIST = String.raw`(?<list>[\w$.]{1,80})`;
const LENGTH = String.raw`${LIST}\.(?:length(?:\(\))?|size\(\))`;
const LEN = String.raw`len\(${LIST}\)`;
/** A length, or a variable that may hold one. */
const sized = (length: string): string => String.raw`(?:${length}|(?<size>[a-zA-Z_]\w{0,30})\b(?![.([]))`;
const INDEX = String.raw`\b(?<index>\w{1,30})`;
const STEP_UP = String.raw`; ?(?:\k<index>\+\+|\+\+\k<index>|\k<index> ?\+= ?1\b)`;
const NEXT = String.raw` ?\+ ?1`;
const MEASURED = /^ ?(?:len\(([\w.]+)\)|([\w$.]+)\.(?:length(?:\(\))?|size\(\)))(?=[;\n]|$)/;
const MAX_LOOK_BACK = 2000;
const pattern = (source: string): RegExp => new RegExp(source, 'dg');

function countingLoops(length: string): Loop[] {
  return [
    {
      pattern: pattern(
        String.raw`(?:; ?|\bwhile ?\(?|\bfor )${INDEX} ?(?<wrong><=) ?${sized(length)}(?=${STEP_UP}| ?[):{])`,
      ),
      right: '<',
    },
    {
      pattern: pattern(
        String.raw`\bfor ?\(?(?:\w+ )?${INDEX} ?:?= ?${sized(length)}(?<wrong>); ?\k<index> ?>=? ?0; ?(?:\k<index>--|--\k<index>)`,
      ),
      right: ' - 1',
    },
  ];
}
const readsAhead = (length: string): Loop => ({
  pattern: pattern(`; ?${INDEX} ?< ?${length}(?=${STEP_UP})`),
  offset: NEXT,
});

const PYTHON_LOOPS: Loop[] = [
  ...countingLoops(LEN).slice(0, 1),
  { pattern: pattern(String.raw`\bfor ${INDEX} in range\((?:\w+, ?)?${sized(LEN)}(?<wrong>${NEXT})\)`), right: '' },
  { pattern: pattern(String.raw`\bfor ${INDEX} in range\(${sized(LEN)}(?<wrong>), ?(?:-1|0), ?-1\)`), right: ' - 1' },
  { pattern: pattern(String.raw`\bfor ${INDEX} in range\((?:\w+, ?)?${LEN}\)`), offset: NEXT },
];

const itemOf = (list: string, index: string): RegExp =>
  new RegExp(String.raw`(?<![\w$.])${escapeRegExp(list)}(?:\[${index}\]|\.(?:get|charAt)\(${index}\))`);

/** Whether the body could keep the index in range, or expects it to leave. */
function isGuarded(body: string, list: string, index: string, upToAccess: string): boolean {
  const name = escapeRegExp(list);
  const testsIndex = new RegExp(
    String.raw`\b${index}(?: ?[-+] ?1)? ?(?:[<>]=?|[!=]==?|%)|(?:[<>]=?|[!=]==?) ?${index}\b`,
  );
  const movesIndex = new RegExp(String.raw`\b${index} ?(?:--|-=|=(?!=))`);
  const measuresOrGrows = new RegExp(
    String.raw`len\(${name}\)|${name}\.(?:length|size|push|append|add|insert)\b|append\(${name}\b`,
  );
  const expectsEnd = /\b(?:try|undefined)\b|\?\?|\?\.|\] ?\|\|/;
  return testsIndex.test(body) || movesIndex.test(upToAccess) || measuresOrGrows.test(body) || expectsEnd.test(body);
}

/** Maps may well have a key that equals their size. */
function mayBeMap(text: string, list: string): boolean {
  const name = escapeRegExp(list.split('.').at(-1) ?? list);
  const declared = String.raw`\b${name}\b ?(?::?=|:)? ?(?:make\(map|map\[|\{|\w{0,12}[dD]ict\b|Mapping|Counter)|Map<[^;=()\n]{1,80}> ${name}\b`;
  return new RegExp(String.raw`${declared}|\b${name}\[len\([\w.]+\)(?:${NEXT})?\] ?=[^=]`).test(text);
}

/** The list whose length a variable holds, if the function has changed neither of them since it was measured. */
function listMeasuredBy(size: string, loop: Node, { text }: SourceFile, end: number): string | undefined {
  const before = text.slice(Math.max(closest(loop, isFunction)?.startIndex ?? end, end - MAX_LOOK_BACK), end);
  const assignments = [...before.matchAll(new RegExp(String.raw`(?<![\w$.])${size} ?(?:[-+*/:]?=(?!=)|\+\+|--)`, 'g'))];
  const [only] = assignments;
  if (!only || assignments.length > 1) return undefined;
  const after = before.slice(only.index + only[0].length);
  const [measured = '', first, second] = MEASURED.exec(after) ?? [];
  const list = first ?? second;
  return list && !after.includes(list, measured.length) ? list : undefined;
}

/** What a loop repeats. In a Python comprehension it comes first, and a filter may guard it. */
function bodyOf(header: Node, start: number): Node | undefined {
  if (header.type === 'for_in_clause') {
    return childrenOf(header.parent).some(({ type }) => type === 'if_clause')
      ? undefined
      : field(header.parent, 'body');
  }
  const body = field(
    closest(header, ({ type }) => /^(?:for|while)_statement$/.test(type)),
    'body',
  );
  return body && body.startIndex > start ? body : undefined;
}

function pastTheEnd(at: Hit['at'], list: string, mend: Mend | undefined): Hit {
  return {
    ruleId: 'off-by-one',
    severity: 'medium',
    at,
    claim: `\`${list}\` is indexed with its own length, which is one past its last item.`,
    invariant: 'An index is less than the length of what it indexes.',
    violatingCondition: `The index reaches the length of \`${list}\`, whatever that length is.`,
    mend,
  };
}

function findInLoops(file: SourceFile, loops: Loop[]): Hit[] {
  const hits: Hit[] = [];
  for (const { pattern, right, offset = '' } of loops) {
    for (const { match, node } of sitesOf(file, pattern)) {
      const { index = '', size } = match.groups ?? {};
      const list = size ? listMeasuredBy(size, node, file, match.index) : match.groups?.list;
      const body = list && bodyOf(node, match.index);
      const access = body && itemOf(list, index + offset).exec(body.text);
      if (!access) continue;
      const upToAccess = body.text.slice(0, access.index);
      // Looking ahead under any condition is usually safe by the shape of the data.
      if (offset && /\b(?:if|switch|and|or)\b|&&|\|\||\?/.test(upToAccess)) continue;
      if (isGuarded(body.text, list, index, upToAccess) || mayBeMap(file.text, list)) continue;

      const at = spanOf(match);
      const [from, to] = match.indices?.groups?.wrong ?? [0, 0];
      const replacement = file.text.slice(at.startIndex, from) + right + file.text.slice(to, at.endIndex);
      // A loop from 1 to the length may be right in its bounds and wrong in its index.
      const countsFromOne = new RegExp(String.raw`\b${index} ?:?= ?1\b|range\(1,`).test(
        file.text.slice(Math.max(0, match.index - 60), at.endIndex),
      );
      const isCertain = right !== undefined && !countsFromOne && !/> ?0|, ?0, ?-1/.test(match[0]);
      hits.push(pastTheEnd(at, list, isCertain ? { at, replacement } : undefined));
    }
  }
  return hits;
}

/** `items[items.length]`, unless it is assigned to, which appends in JavaScript and fills a map elsewhere. */
function findLengthAsIndex(file: SourceFile, access: RegExp): Hit[] {
  const isTarget = (node: Node, end: number): boolean =>
    (field(
      closest(node, ({ type }) => /^(?:augmented_)?assignment/.test(type)),
      'left',
    )?.endIndex ?? 0) >= end;
  return hitsAt(file, access, ({ match, node }) => {
    const list = match.groups?.list ?? '';
    const at = spanOf(match);
    if (isTarget(node, at.endIndex) || mayBeMap(file.text, list)) return [];
    return [pastTheEnd(at, list, { at, replacement: `${match[0].slice(0, -1)} - 1${match[0].at(-1)}` })];
  });
}

// Each begins at its bracket or dot and looks back, which is far quicker than trying every name in the file.
const BY_LEN = pattern(String.raw`\[len\(${LIST}\)\](?<=(?<![\w$.])\k<list>\[len\(\k<list>\)\])`);
const BY_LENGTH = pattern(
  String.raw`(?:\[|\.(?:get|charAt)\()${LENGTH}[\])](?<=(?<![\w$.])\k<list>(?:\[|\.\w+\()\k<list>\.\w+(?:\(\))?.)`,
);
const BY_INDEX = pattern(String.raw`\[${LENGTH}\](?<=(?<![\w$.])\k<list>\[\k<list>\.length\])`);

function finderOf(loops: Loop[], access: RegExp): (file: SourceFile) => Hit[] {
  return (file) => [...findInLoops(file, loops), ...findLengthAsIndex(file, access)];
}

export const offByOne: Check = {
  python: finderOf(PYTHON_LOOPS, BY_LEN),
  // Reading past the end gives `undefined` in JavaScript, and look-ahead relies on it.
  javascript: finderOf(countingLoops(LENGTH), BY_INDEX),
  java: finderOf([...countingLoops(LENGTH), readsAhead(LENGTH)], BY_LENGTH),
  go: finderOf([...countingLoops(LEN), readsAhead(LEN)], BY_LEN),
};
