export const id = 1402;
export const ids = [1402];
export const modules = {

/***/ 51402:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  blame: () => (/* binding */ blame)
});

// EXTERNAL MODULE: ./.bundle-work/lib/core/location.js
var core_location = __webpack_require__(43639);
// EXTERNAL MODULE: ./.bundle-work/lib/core/text.js
var core_text = __webpack_require__(59847);
// EXTERNAL MODULE: ./.bundle-work/lib/rules/fault.js
var rules_fault = __webpack_require__(7472);
// EXTERNAL MODULE: ./.bundle-work/lib/core/change.js
var core_change = __webpack_require__(97408);
// EXTERNAL MODULE: ./.bundle-work/lib/core/collections.js
var collections = __webpack_require__(68035);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/blame/code.js
// Strings are matched so that a `#` or `//` inside one does not start a comment.
const STRING_OR_COMMENT = /("[^"\n]*"|'[^'\n]*')|(?:^|\s)(?:#|\/\/)[^\n]*|\/\*[^*]{0,500}\*\//g;
const LAYOUT = /[\s,;()"'`\\]+/g;
// A variable: not a member, a callee, or the object that one is taken from.
const VARIABLE = /("[^"\n{]*"|'[^'\n{]*')|(?<![\w$.])[A-Za-z_$][\w$]*(?![\w$.("'])/g;
const withoutComments = (code) => code.replace(STRING_OR_COMMENT, (_, string = '') => string);
/** Equal for code that differs only in what formatters and comments change. */
function normalise(code) {
    return withoutComments(code).replace(LAYOUT, '');
}
/** As `normalise`, and also equal when variables were renamed. */
function shapeOf(code) {
    return withoutComments(code)
        .replace(VARIABLE, (_, string = '_') => string)
        .replace(LAYOUT, '');
}
function wordsIn(code) {
    return new Set(code.match(/[A-Za-z_]\w+/g));
}

// EXTERNAL MODULE: ./.bundle-work/lib/syntax/outline.js + 2 modules
var outline = __webpack_require__(34920);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/blame/trees.js


function symbolReader(snapshot) {
    return (0,collections/* memoize */.Bj)(async (path) => ((await (0,outline/* outlineOf */.W4)(path, (await snapshot.read(path)) ?? ''))?.symbols ?? [])
        .filter(({ kind }) => kind !== 'value')
        .map(({ qualifiedName, startLine, endLine }) => ({ name: qualifiedName, startLine, endLine })));
}
/** The innermost function or class around a place. */
async function symbolAt(side, { path, startLine }) {
    return (await side.symbolsOf(path)).findLast((symbol) => symbol.startLine <= startLine && startLine <= symbol.endLine);
}
function compareTrees(change) {
    const changed = new Map(change.files.map((file) => [file.path, file]));
    const renamedTo = new Map([...change.renames].map(([headPath, basePath]) => [basePath, headPath]));
    const deleted = new Set(change.deleted);
    const headPath = (path) => renamedTo.get(path) ?? path;
    const hunksAt = (path) => changed.get(path)?.hunks ?? [];
    return {
        changedAt: (path) => changed.get(path),
        isEditedAtBase: ({ path, startLine, endLine }) => deleted.has(path) ||
            hunksAt(headPath(path)).some(({ oldStart, oldLines }) => oldStart <= endLine && oldStart + oldLines > startLine),
        basePath: (path) => (changed.has(path) ? (changed.get(path)?.oldPath ?? null) : (change.renames.get(path) ?? path)),
        head: {
            snapshot: change.head,
            headPath: (path) => path,
            untouchedLine(path, line) {
                const hunk = hunksAt(path).findLast(({ newStart }) => newStart <= line);
                return hunk && line < hunk.newStart + hunk.newLines ? undefined : line;
            },
            symbolsOf: symbolReader(change.head),
        },
        base: {
            snapshot: change.base,
            headPath,
            untouchedLine(path, line) {
                if (deleted.has(path))
                    return undefined;
                const hunk = hunksAt(headPath(path)).findLast(({ oldStart }) => oldStart <= line);
                if (!hunk)
                    return line;
                const past = line - (hunk.oldStart + hunk.oldLines);
                return past < 0 ? undefined : hunk.newStart + hunk.newLines + past;
            },
            symbolsOf: symbolReader(change.base),
        },
    };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/blame/cause.js






// Bounds the search when the cause lies in none of the flow's own files.
const MAX_OTHER_FILES = 200;
// In a file that is edited all over, only this many hunks on either side of the fault are weighed.
const MAX_HUNKS_AROUND = 50;
async function suspectsIn(file, { base, head }) {
    const before = (0,core_location/* splitLines */.uz)((file.oldPath && (await base.snapshot.read(file.oldPath))) || '');
    const after = (0,core_location/* splitLines */.uz)((await head.snapshot.read(file.path)) ?? '');
    const describe = async (hunk) => {
        const at = { path: file.path, ...(0,core_change/* headRange */.I)(hunk, file.lineCount) };
        const symbol = await symbolAt(head, at);
        const removed = before.slice(hunk.oldStart - 1, hunk.oldStart - 1 + hunk.oldLines);
        const added = after.slice(hunk.newStart - 1, hunk.newStart - 1 + hunk.newLines);
        const words = wordsIn([removed, added, symbol?.name].flat().join('\n'));
        return { at, isDeletion: hunk.newLines === 0, words, symbol };
    };
    return Promise.all(file.hunks.map(describe));
}
function nearest(suspects, steps) {
    const line = steps.find(({ path }) => path === suspects[0]?.at.path)?.startLine ?? 0;
    const last = suspects.findLastIndex(({ at }) => at.startLine <= line);
    return suspects.slice(Math.max(0, last - MAX_HUNKS_AROUND), last + MAX_HUNKS_AROUND);
}
/** Prefers a change on the flow itself, then one earlier in a function that it crosses, then one that shares its names. */
function suspicion(suspect, steps, words) {
    const { at, symbol, isDeletion } = suspect;
    const near = steps.filter(({ path }) => path === at.path);
    const isOnFlow = !isDeletion && near.some((step) => (0,core_location/* overlaps */.$f)(step, at));
    const isUpstream = near.some((step) => at.startLine <= step.endLine && symbol && (0,core_location/* overlaps */.$f)(step, symbol));
    const shared = [...words].filter((word) => suspect.words.has(word)).length;
    const distance = Math.min(...near.map((step) => Math.abs(step.startLine - at.startLine)));
    return 1000 * Number(isOnFlow) + 100 * Number(isUpstream) + Math.min(shared, 50) + 1 / (2 + distance);
}
/** Returns a function that ties a new fault in untouched lines to the changed lines that most likely cause it. */
function causeFinder(change, trees) {
    const suspectsOf = (0,collections/* memoize */.Bj)((file) => suspectsIn(file, trees));
    /** The words of the functions that a flow crosses: a guard elsewhere is called by one of them. */
    async function wordsAround(steps) {
        const texts = steps.map(async (step) => {
            const { startLine, endLine } = (await symbolAt(trees.head, step)) ?? step;
            return (0,core_location/* splitLines */.uz)((await trees.head.snapshot.read(step.path)) ?? '').slice(startLine - 1, endLine);
        });
        return wordsIn((await Promise.all(texts)).flat().join('\n'));
    }
    return async (fault) => {
        const isEdited = (hunk) => hunk.newLines > 0 && (0,core_location/* overlaps */.$f)((0,core_change/* headRange */.I)(hunk, Infinity), fault.lines);
        if (trees.changedAt(fault.path)?.hunks.some(isEdited))
            return fault;
        const steps = (0,rules_fault/* placesOf */.e)(fault);
        const own = [...new Set(steps.map(({ path }) => trees.changedAt(path)))].filter((file) => file !== undefined);
        const quoted = wordsIn([fault.core ?? fault.existingCode, ...(fault.flow ?? []).map(({ code }) => code)].join('\n'));
        const words = own.length > 0 ? quoted : await wordsAround(steps);
        const files = own.length > 0 ? own : change.files.filter(({ oldPath }) => oldPath !== null).slice(0, MAX_OTHER_FILES);
        let best;
        for (const suspect of (await Promise.all(files.map(suspectsOf))).flatMap((all) => nearest(all, steps))) {
            const score = suspicion(suspect, steps, words);
            if (!best || score > best.score)
                best = { suspect, score };
        }
        if (!best)
            return fault;
        const { at, isDeletion } = best.suspect;
        const step = isDeletion ? undefined : steps.find(({ path, ...lines }) => path === at.path && (0,core_location/* overlaps */.$f)(lines, at));
        const cause = step
            ? {
                path: at.path,
                startLine: Math.max(step.startLine, at.startLine),
                endLine: Math.min(step.endLine, at.endLine),
            }
            : at;
        const message = isDeletion ? 'Deleting the code here causes the fault.' : 'This change causes the fault.';
        return { ...fault, cause, relatedLocations: [{ ...cause, message }, ...(fault.relatedLocations ?? [])] };
    };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/blame/lost-checks.js



// The engine trusts only guards that it can prove, so it may see the same flow with a project's own check and without.
// A change that takes such a check off a flow has still opened it. These patterns tell a check by its look.
const NAMED_CHECK = /\b\w{0,40}(?:safe|valid|allow|permit|trust|sanit[iy]|escap|quote|clean|secure|inside|within|whitelist)\w{0,40}(?=\()/gi;
const STRIPPING = /\b(?:replace(?:All)?|sub)(?=\((?:[\w.]+, ?)?r?["'`/][^\w\s,]{1,3})/gi;
const TEST = /\bnot in\b|\b(?:(?:full)?match\w*|search|test|starts_?with|has_?prefix|is_?(?:abs\w*|local|relative_to|digit|alnum|alpha|identifier))(?=\()|\b(?:contains\w*|includes|index_?of|has)(?=\((?:[\w.]+, ?)?["'`][^\w\s])|\b(?:contains|includes|has)(?=\()(?<=!\(?[\w.]{1,80})|(?<=\W["'] )in\b/gi;
const REFUSAL = /\b(?:if|assert)\b.{0,400}?\b(?:return|raise|throw|abort|continue|panic)\b|\bassert\b/s;
const NAME = /(?<![\w$.])[A-Za-z_$][\w$.]*(?![\w$.(])/g;
const NO_CARRIER = /^(?:const|let|var|final|return|await|new|def|func|function|public|private|static|String|string|str|self|this|err|ctx|res|w|f|_|[Tt]rue|[Ff]alse|if|in|for|with|as)$/;
// How far above a step outside any named function a check on it may stand.
const LINES_ABOVE = 20;
const MAX_FILES = 200;
function checksIn(code) {
    const patterns = REFUSAL.test(code) ? [NAMED_CHECK, STRIPPING, TEST] : [NAMED_CHECK, STRIPPING];
    return patterns.flatMap((pattern) => code.match(pattern) ?? []);
}
async function editsOf(file, change) {
    const before = (0,core_location/* splitLines */.uz)((file.oldPath && (await change.base.read(file.oldPath))) || '');
    const after = (0,core_location/* splitLines */.uz)((await change.head.read(file.path)) ?? '');
    const codeOf = (lines, start, count) => withoutComments(lines.slice(start - 1, start - 1 + count).join('\n'));
    return file.hunks.map((hunk) => {
        const removed = codeOf(before, hunk.oldStart, hunk.oldLines);
        const addedChecks = checksIn(codeOf(after, hunk.newStart, hunk.newLines));
        return { hunk, removed, removedChecks: checksIn(removed), addedChecks };
    });
}
/** The names that hand the value from one step to another. */
function carriersOf(flow) {
    const names = flow.flatMap(({ code }) => [...new Set(code.match(NAME))]);
    return names.filter((name, index) => names.indexOf(name) < index && !NO_CARRIER.test(name));
}
function mentions(code, carrier) {
    return (code.match(/[\w$.]+/g) ?? []).some((name) => name === carrier || name.startsWith(`${carrier}.`));
}
/** The flows of base from which the change takes a check, without moving it or putting another in its place. */
async function withLostCheck(faults, change, trees) {
    const changedAt = ({ path }) => trees.changedAt(trees.base.headPath(path));
    const touched = faults.filter(({ flow }) => flow?.some(changedAt));
    if (touched.length === 0)
        return new Set();
    const own = touched.flatMap(({ flow = [] }) => flow.flatMap((step) => changedAt(step) ?? []));
    const edits = new Map();
    for (const file of new Set([...own, ...change.files.slice(0, MAX_FILES)]))
        edits.set(file, await editsOf(file, change));
    const losses = new Map();
    for (const { removedChecks, addedChecks } of [...edits.values()].flat()) {
        for (const check of removedChecks)
            losses.set(check, (losses.get(check) ?? 0) + 1);
        for (const check of addedChecks)
            losses.set(check, (losses.get(check) ?? 0) - 1);
    }
    async function editsAbove(step) {
        const inFile = edits.get(changedAt(step));
        if (!inFile)
            return [];
        const first = (await symbolAt(trees.base, step))?.startLine ?? step.startLine - LINES_ABOVE;
        return inFile.filter(({ hunk }) => hunk.oldStart <= step.endLine && hunk.oldStart + hunk.oldLines >= first);
    }
    const lost = new Set();
    for (const fault of touched) {
        const onFlow = (await Promise.all((fault.flow ?? []).map(editsAbove))).flat();
        const carriers = carriersOf(fault.flow ?? []);
        const takesCheck = ({ removed, removedChecks }) => removedChecks.some((check) => (losses.get(check) ?? 0) > 0) && carriers.some((name) => mentions(removed, name));
        if (onFlow.some(takesCheck) && onFlow.every(({ addedChecks }) => addedChecks.length === 0))
            lost.add(fault);
    }
    return lost;
}

// EXTERNAL MODULE: ./.bundle-work/lib/core/taxonomy.js
var taxonomy = __webpack_require__(49355);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/blame/match.js




const coreOf = (fault) => fault.core ?? fault.existingCode;
// A secret is its exact value: punctuation in it is not layout.
const isSecret = (fault) => /^(?:hardcoded-secret|insecure-default-password)$/.test(fault.ruleId);
const identityOf = (fault) => (isSecret(fault) ? coreOf(fault) : normalise(coreOf(fault)));
const sourceCodeOf = (fault) => normalise(fault.flow?.[0]?.code ?? '');
async function homeOf(fault, side) {
    return [side.headPath(fault.path), (await symbolAt(side, { path: fault.path, ...fault.lines }))?.name];
}
const samePlace = async (fault, side) => {
    const places = [{ path: fault.path, ...fault.lines }, ...(fault.flow?.slice(0, 1) ?? [])];
    const lines = places.map(({ path, startLine }) => side.untouchedLine(path, startLine));
    if (lines.includes(undefined))
        return undefined;
    return [lines, places.map(({ path }) => side.headPath(path)), identityOf(fault)];
};
/** From the surest to the loosest. Each pairs faults one to one, so a second copy of an old fault is new. */
const SAME_CODE = [
    // Reformatted, or moved within its function or along with it.
    async (fault, side) => [await homeOf(fault, side), identityOf(fault), sourceCodeOf(fault)],
    // The same sink, fed by a source that was itself edited.
    async (fault, side) => [await homeOf(fault, side), identityOf(fault)],
    // The same but for the names of variables.
    async (fault, side) => (isSecret(fault) ? undefined : [await homeOf(fault, side), shapeOf(coreOf(fault))]),
];
const movedCode = (fault) => [isSecret(fault) ? coreOf(fault) : normalise(fault.existingCode)];
/** Removes the pairs that a key finds. A fault that grew more severe pairs with nothing. */
async function unpaired(faults, trees, key, mayPair = async () => true) {
    if (faults.base.length === 0 || faults.head.length === 0)
        return faults;
    const keyOf = async (fault, side) => {
        const parts = await key(fault, side);
        return parts && JSON.stringify([fault.ruleId, parts]);
    };
    const waiting = new Map();
    for (const fault of faults.base) {
        const id = await keyOf(fault, trees.base);
        if (id)
            waiting.set(id, (waiting.get(id) ?? new Set()).add(fault));
    }
    const paired = new Set();
    for (const after of faults.head) {
        const alike = waiting.get(await keyOf(after, trees.head));
        for (const before of alike ?? []) {
            if (!(0,taxonomy/* isAtLeast */.du)(before.severity, after.severity) || !(await mayPair(before, after)))
                continue;
            alike?.delete(before);
            paired.add(before).add(after);
            break;
        }
    }
    const isLeft = (fault) => !paired.has(fault);
    return { base: faults.base.filter(isLeft), head: faults.head.filter(isLeft) };
}
/** Mending one function while breaking another in the same way is no move: both functions exist on both sides. */
async function isMove(before, after, trees) {
    const [[fromPath, from], [toPath, to]] = [await homeOf(before, trees.base), await homeOf(after, trees.head)];
    if (from === undefined || to === undefined || isSecret(after))
        return true;
    const declares = async (side, path, name) => path !== null && (await side.symbolsOf(path)).some((symbol) => symbol.name === name);
    return !(await declares(trees.head, fromPath, from)) || !(await declares(trees.base, trees.basePath(toPath), to));
}
/** The faults of head that base does not have. */
async function newFaults(base, head, trees) {
    let left = await unpaired({ base, head }, trees, samePlace);
    // A fault of base whose lines are all untouched did not move, and cannot account for another one.
    left = { ...left, base: left.base.filter((fault) => (0,rules_fault/* placesOf */.e)(fault).some(trees.isEditedAtBase)) };
    for (const key of SAME_CODE)
        left = await unpaired(left, trees, key);
    const moved = async (fault) => movedCode(fault);
    return (await unpaired(left, trees, moved, (before, after) => isMove(before, after, trees))).head;
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/blame/index.js







/** The files of base that could hold the faults: their own, and any that their code may have been moved out of. */
async function pathsAtBase(faults, change, trees) {
    const places = faults.flatMap(rules_fault/* placesOf */.e).map(({ path }) => path);
    const paths = new Set(places.map(trees.basePath).filter((path) => path !== null));
    const written = faults.filter(({ path, lines }) => trees.head.untouchedLine(path, lines.startLine) === undefined);
    const needles = [...new Set(written.map((fault) => (0,core_text/* longestWord */.rb)(fault.core ?? fault.existingCode)))];
    const shrunk = change.files.filter(({ hunks }) => hunks.some(({ oldLines }) => oldLines > 0));
    for (const path of needles.length > 0 ? [...change.deleted, ...shrunk.map(({ oldPath }) => oldPath)] : []) {
        if (path === null || paths.has(path) || change.isExcluded(path))
            continue;
        const text = (await change.base.read(path)) ?? '';
        if (needles.some((needle) => text.includes(needle)))
            paths.add(path);
    }
    return [...paths].sort(core_location/* compareText */.n6);
}
/** The faults that base lacks, and base's gaps. Its callers are searched only for a flow that still looks new. */
async function compareWithBase(faults, change, trees, analyse) {
    const paths = await pathsAtBase(faults, change, trees);
    async function compare(reach) {
        const base = await analyse(paths, reach);
        const opened = await withLostCheck(base.faults, change, trees);
        const old = base.faults.filter((fault) => !opened.has(fault));
        return { faults: await newFaults(old, faults, trees), gaps: base.gaps };
    }
    const isFromEngine = ({ core }) => core === undefined;
    const near = await compare(faults.some(isFromEngine) ? 'callees' : 'files');
    return near.faults.some(isFromEngine) ? compare('callers') : near;
}
/** Keeps the faults of head that the change brought in, each tied to changed lines. */
async function blame(faults, change, analyseBase) {
    const trees = compareTrees(change);
    const fresh = await compareWithBase(faults, change, trees, analyseBase);
    const findCause = causeFinder(change, trees);
    const unsure = new Set(fresh.gaps.map(({ path }) => trees.base.headPath(path)));
    const result = { faults: [], gaps: [] };
    for (const fault of fresh.faults) {
        const blamed = await findCause(fault);
        if (blamed.cause && unsure.has(fault.path)) {
            // Base may have the same fault in the part that went unread.
            const reason = `could not tell whether a fault in ${fault.path} is new: its base version was not fully analysed`;
            result.gaps.push({ path: blamed.cause.path, state: 'partial', reason });
        }
        else {
            result.faults.push(blamed);
        }
    }
    return result;
}


/***/ })

};
