export const id = 2069;
export const ids = [2069];
export const modules = {

/***/ 97408:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I: () => (/* binding */ headRange)
/* harmony export */ });
/** A hunk's lines at head. A pure deletion stands on the line that follows it, or else on the last line. */
function headRange(hunk, lineCount) {
    const startLine = Math.max(1, Math.min(hunk.newStart, lineCount));
    return { startLine, endLine: Math.max(startLine, hunk.newStart + hunk.newLines - 1) };
}


/***/ }),

/***/ 33867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GQ: () => (/* binding */ OUTPUT_SHARE),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
const NO_USAGE = { model: null, calls: 0, cacheHits: 0, inputTokens: 0, outputTokens: 0, totalTokens: 0 };
/** Errs on the high side for code, which tokenises worse than prose. */
function estimateTokens(text) {
    return Math.ceil(text.length / 3.5);
}
/** The part of a request's token limit that is kept for the reply. */
const OUTPUT_SHARE = 0.25;


/***/ }),

/***/ 38452:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   v: () => (/* binding */ MASK)
/* harmony export */ });
/** What stands in a secret's place. An edit that contains it is refused. */
const MASK = '[REDACTED]';


/***/ }),

/***/ 23457:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gb: () => (/* binding */ severityUnder),
/* harmony export */   ih: () => (/* binding */ withKnownRule),
/* harmony export */   n6: () => (/* binding */ screenClaim)
/* harmony export */ });
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61107);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30450);
/* harmony import */ var _core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49355);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59847);




const PROOF_FIELDS = ['claim', 'existingCode', 'invariant', 'violatingCondition'];
// For models that fill in the form whether or not they found anything. A claim that goes on with "but" is no praise.
const PRAISE = /^\W*(lgtm|well done|(nice|great|good|excellent)\b|looks (good|fine|great|correct)|no (issues?|problems?|bugs?|defects?|concerns?) (were |was )?(found|here|detected|identified|in\b|with\b|\W*$)|(the|this) (code|change) (is|looks) (correct|fine|good|safe))/i;
const OBJECTION = /\b(but|however|yet|although|except|now|no longer|reject|fail|crash|throw|raise)/i;
/** A model's id outside the taxonomy becomes `other`. */
function withKnownRule(candidate) {
    if (!(0,_core_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isFromModel */ ._)(candidate))
        return candidate;
    const ruleId = candidate.ruleId
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, '-');
    return { ...candidate, ruleId: (0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .isRuleId */ .KX)(ruleId) ? ruleId : 'other' };
}
function settingFor(subject, rules) {
    const qualified = `${subject.tool}:${subject.ruleId}`.toLowerCase();
    const own = subject.origin === 'import' && Object.entries(rules).find(([key]) => key.toLowerCase() === qualified);
    const ruleId = subject.equivalentRuleId ?? subject.ruleId;
    return own ? own[1] : (0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .isRuleId */ .KX)(ruleId) ? rules[ruleId] : undefined;
}
/** The severity that a policy gives a report, or why it wants none. */
function severityUnder(policy, subject, reported) {
    const setting = settingFor(subject, policy.rules);
    if (setting === 'off')
        return { refusal: `the rule ${subject.ruleId} is turned off` };
    let severity = setting ?? reported;
    // Test and example code does not block. A secret is as real there as anywhere, and its rule weighs the place itself.
    const isSecretRule = subject.origin === 'rule' && (0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(subject.ruleId) === 'Secrets';
    if ((0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(severity, 'high') && !isSecretRule && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestOrExamplePath */ .By)(subject.path))
        severity = 'medium';
    return (0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(severity, policy.min_severity) ? { severity } : { refusal: `${severity} is below min_severity` };
}
function whyNoDefect(candidate) {
    if (candidate.kind === 'note')
        return 'it is a note, not a defect';
    if (candidate.kind === 'praise' || (PRAISE.test(candidate.claim) && !OBJECTION.test(candidate.claim)))
        return 'it is praise';
    const { suggestedCode, existingCode } = candidate;
    // Indentation can be the whole fix, so only white space at the ends is set aside.
    const isUnchanged = existingCode.trim() !== '' && suggestedCode?.trim() === existingCode.trim();
    return isUnchanged ? 'its fix equals the code' : undefined;
}
/** The classify and proof gates for a model's claim. Undefined lets it through. */
function screenClaim(candidate, policy) {
    const ruling = severityUnder(policy, candidate, candidate.severity);
    const reason = whyNoDefect(candidate) ?? ('refusal' in ruling ? ruling.refusal : undefined);
    if (reason)
        return { gate: 'classify', reason, candidate };
    const empty = PROOF_FIELDS.find((field) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .squeeze */ .r2)(candidate[field]) === '');
    return empty && { gate: 'proof', reason: `${empty} is empty`, candidate };
}


/***/ }),

/***/ 83309:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ mergeDuplicates)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43639);
/* harmony import */ var _core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49355);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57363);



// Code's account of a fault is steadier from run to run than a model's.
const ORIGIN_ORDER = ['rule', 'import', 'security', 'bug', 'docs'];
function bestFirst(a, b) {
    return (Number(b.verification === 'verified') - Number(a.verification === 'verified') ||
        ORIGIN_ORDER.indexOf(a.origin) - ORIGIN_ORDER.indexOf(b.origin) ||
        (0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .compareSeverity */ .zK)(a.severity, b.severity) ||
        a.endLine - a.startLine - (b.endLine - b.startLine) ||
        b.confidence - a.confidence ||
        (0,_order_js__WEBPACK_IMPORTED_MODULE_1__/* .compareFindings */ .Eg)(a, b) ||
        (0,_core_location_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(JSON.stringify(a), JSON.stringify(b)));
}
function higher(a, b) {
    return (0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .compareSeverity */ .zK)(a, b) <= 0 ? a : b;
}
function reporterOf(finding) {
    return finding.origin === 'import' ? finding.tool : finding.origin;
}
function absorb(kept, twin) {
    const reporters = new Set([...kept.alsoReportedBy, reporterOf(twin), ...twin.alsoReportedBy]);
    reporters.delete(reporterOf(kept));
    const merged = { ...kept, alsoReportedBy: [...reporters].sort() };
    // An unverified claim must not raise a verified finding to where it blocks.
    if (twin.verification !== kept.verification)
        return merged;
    return {
        ...merged,
        severity: higher(kept.severity, twin.severity),
        reportedSeverity: higher(kept.reportedSeverity, twin.reportedSeverity),
    };
}
/** One finding for each fault: the same file and rule with overlapping lines, at the highest severity. */
function mergeDuplicates(findings) {
    const groups = new Map();
    for (const finding of findings.toSorted(bestFirst)) {
        const key = `${finding.path}\0${finding.equivalentRuleId ?? finding.ruleId}`;
        const group = groups.get(key) ?? [];
        groups.set(key, group);
        // A twin joins one finding and does not widen it, so a long quote cannot weld two faults together.
        const index = group.findIndex((kept) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_2__/* .overlaps */ .$f)(kept, finding));
        const kept = group[index];
        if (kept)
            group[index] = absorb(kept, finding);
        else
            group.push(finding);
    }
    return [...groups.values()].flat().sort(_order_js__WEBPACK_IMPORTED_MODULE_1__/* .compareFindings */ .Eg);
}


/***/ }),

/***/ 57363:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ sortedByContent),
/* harmony export */   Eg: () => (/* binding */ compareFindings),
/* harmony export */   IU: () => (/* binding */ sortedDrops)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43639);
/* harmony import */ var _core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49355);


/** A total order, so that the order in which replies arrive never shows in a record. */
function sortedByContent(items, leadOf) {
    return items
        .map((item) => ({ item, key: `${leadOf(item)}\0${JSON.stringify(item)}` }))
        .sort((a, b) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.key, b.key))
        .map(({ item }) => item);
}
function sortedDrops(dropped) {
    return sortedByContent(dropped, ({ candidate }) => candidate.path);
}
function compareFindings(a, b) {
    return ((0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .compareSeverity */ .zK)(a.severity, b.severity) ||
        (0,_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.path, b.path) ||
        a.startLine - b.startLine ||
        (0,_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.id, b.id));
}


/***/ }),

/***/ 27015:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ quoteFinder)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43639);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(59847);


const MAX_MATCHES = 1000;
// What a model may copy from its prompt along with the code: a fence, then line numbers and change marks.
const FENCE = /^\s*```\w*\n|\n```\s*$/g;
const GUTTER = /^[ \t]*(?:[+-]?[ \t]*\d+[ \t]*[|:]?[ \t]?[+-]?|[+-])/gm;
/** Returns a function that finds every place of a quote in a text, white space aside. */
function quoteFinder(text) {
    const lines = (0,_core_location_js__WEBPACK_IMPORTED_MODULE_0__/* .splitLines */ .uz)(text).map(_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .squeeze */ .r2);
    const squeezed = lines.join('');
    function placesOf(quote) {
        const places = [];
        let [line, lineEnd] = [0, 0];
        const lineAt = (offset) => {
            while (lineEnd <= offset)
                lineEnd += lines[line++]?.length ?? Number.POSITIVE_INFINITY;
            return line;
        };
        let at = quote === '' ? -1 : squeezed.indexOf(quote);
        for (; at >= 0 && places.length < MAX_MATCHES; at = squeezed.indexOf(quote, at + quote.length)) {
            places.push({ startLine: lineAt(at), endLine: lineAt(at + quote.length - 1) });
        }
        return places;
    }
    return (quote) => {
        const exact = placesOf((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .squeeze */ .r2)(quote));
        return exact.length > 0 ? exact : placesOf((0,_core_text_js__WEBPACK_IMPORTED_MODULE_1__/* .squeeze */ .r2)(quote.replace(FENCE, '').replace(GUTTER, '')));
    };
}


/***/ }),

/***/ 98913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VC: () => (/* binding */ applyPolicy),
/* harmony export */   p$: () => (/* binding */ sift)
/* harmony export */ });
/* unused harmony export dropFinding */
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23457);

function dropFinding(gate, reason, finding) {
    const { ruleId, severity, confidence, origin, tool, path, startLine, endLine, message } = finding;
    const { existingCode, invariant, violatingCondition } = finding.evidence;
    const lines = { startLine, endLine };
    return {
        gate,
        reason,
        candidate: {
            ruleId,
            severity,
            confidence,
            origin,
            tool,
            path,
            lines,
            existingCode,
            claim: message,
            invariant,
            violatingCondition,
        },
    };
}
/** Drops the findings for which `objection` has a reason. */
function sift(findings, gate, objection) {
    const sifted = { findings: [], dropped: [] };
    for (const finding of findings) {
        const reason = objection(finding);
        if (reason === undefined)
            sifted.findings.push(finding);
        else
            sifted.dropped.push(dropFinding(gate, reason, finding));
    }
    return sifted;
}
/** Gives each finding the policy's severity, or drops it in a way that a replay can undo. */
function applyPolicy(findings, policy) {
    const sifted = { findings: [], dropped: [] };
    for (const finding of findings) {
        const ruling = (0,_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .severityUnder */ .gb)(policy, finding, finding.reportedSeverity);
        if ('severity' in ruling)
            sifted.findings.push({ ...finding, severity: ruling.severity });
        else
            sifted.dropped.push({ ...dropFinding('classify', ruling.refusal, finding), finding });
    }
    return sifted;
}


/***/ }),

/***/ 68604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  l: () => (/* binding */ gateClaims),
  M: () => (/* binding */ gateLocated)
});

// EXTERNAL MODULE: ./.bundle-work/lib/core/collections.js
var collections = __webpack_require__(68035);
// EXTERNAL MODULE: ./.bundle-work/lib/core/paths.js
var paths = __webpack_require__(30450);
// EXTERNAL MODULE: ./.bundle-work/lib/core/text.js
var core_text = __webpack_require__(59847);
// EXTERNAL MODULE: ./.bundle-work/lib/policy/classify.js
var classify = __webpack_require__(23457);
// EXTERNAL MODULE: ./.bundle-work/lib/policy/order.js
var order = __webpack_require__(57363);
// EXTERNAL MODULE: ./.bundle-work/lib/core/change.js
var change = __webpack_require__(97408);
// EXTERNAL MODULE: ./.bundle-work/lib/core/location.js
var core_location = __webpack_require__(43639);
;// CONCATENATED MODULE: ./.bundle-work/lib/policy/position.js


/** The first lines of a range that the change added, if any. */
function addedPart(file, lines) {
    const hunk = file?.hunks.find((each) => each.newLines > 0 && (0,core_location/* overlaps */.$f)((0,change/* headRange */.I)(each, file.lineCount), lines));
    if (!hunk || !file)
        return undefined;
    const added = (0,change/* headRange */.I)(hunk, file.lineCount);
    return { startLine: Math.max(added.startLine, lines.startLine), endLine: Math.min(added.endLine, lines.endLine) };
}
/** The line of head where the change removed any of these lines of base. */
function placeOfDeletion(file, oldLines) {
    const hunk = file.hunks.find(({ oldStart, oldLines: count }) => count > 0 && (0,core_location/* overlaps */.$f)({ startLine: oldStart, endLine: oldStart + count - 1 }, oldLines));
    if (!hunk)
        return undefined;
    const { startLine, endLine } = (0,change/* headRange */.I)(hunk, file.lineCount);
    const line = Math.min(endLine, startLine + Math.max(0, oldLines.startLine - hunk.oldStart));
    return { startLine: line, endLine: line };
}
function distanceToChange(file, { startLine }) {
    return (file?.hunks ?? []).reduce((least, hunk) => Math.min(least, Math.abs(hunk.newStart - startLine)), Number.MAX_SAFE_INTEGER);
}
/** Where a quote may point, likeliest first: added lines, else deleted ones, else untouched ones nearest the change. */
function positionsOf(quote, { changed, findInHead, findInBase }) {
    const inHead = findInHead(quote);
    const added = inHead.filter((lines) => addedPart(changed, lines));
    if (added.length > 0)
        return added.map((lines) => ({ lines, on: 'added' }));
    const deleted = changed ? findInBase(quote).flatMap((lines) => placeOfDeletion(changed, lines) ?? []) : [];
    if (deleted.length > 0)
        return deleted.map((lines) => ({ lines, on: 'deleted' }));
    return inHead
        .map((lines) => ({ lines, distance: distanceToChange(changed, lines) }))
        .sort((a, b) => a.distance - b.distance)
        .map(({ lines }) => ({ lines, on: 'untouched' }));
}

// EXTERNAL MODULE: ./.bundle-work/lib/policy/quote.js
var quote = __webpack_require__(27015);
;// CONCATENATED MODULE: ./.bundle-work/lib/review/gates.js







// How many places of an ambiguous quote in untouched code are tried for a tie to the change.
const MAX_PLACES_TRIED = 5;
const EXCLUDED = 'the path is ignored, generated or a lockfile';
const UNCAUSED = 'nothing in the change causes it';
function sorted(passages) {
    return { placed: passages.filter((each) => 'anchor' in each), dropped: passages.filter((each) => 'gate' in each) };
}
function tiedTo(cause, candidate, lines) {
    const anchor = { path: cause.path, startLine: cause.startLine, endLine: cause.endLine };
    const related = candidate.relatedLocations ?? [];
    const isListed = related.some((place) => place.path === anchor.path && place.startLine === anchor.startLine);
    const relatedLocations = isListed ? related : [{ ...anchor, message: 'This change causes it.' }, ...related];
    return { ...candidate, lines, anchor, relatedLocations, quotesDeleted: false };
}
/** Opens the file that a model named, also by a renamed file's old name. */
function viewer(change) {
    const changed = new Map(change.files.map((file) => [file.path, file]));
    const newNames = new Map([...change.renames].map(([path, oldPath]) => [oldPath, path]));
    return (0,collections/* memoize */.Bj)(async (named) => {
        const meant = (0,paths/* pathsMeant */.Mi)(named);
        for (const path of [...meant, ...meant.flatMap((each) => newNames.get(each) ?? [])]) {
            const text = await change.head.read(path);
            if (text === undefined)
                continue;
            const file = changed.get(path);
            const before = (file?.oldPath && (await change.base.read(file.oldPath))) || '';
            return { path, changed: file, findInHead: (0,quote/* quoteFinder */.d)(text), findInBase: (0,quote/* quoteFinder */.d)(before) };
        }
        return undefined;
    });
}
/** The changed lines that a model blames, if its quote of them is true. */
async function namedCause({ causedBy }, viewOf) {
    const view = causedBy && (await viewOf(causedBy.path));
    const [position] = view ? positionsOf(causedBy.existingCode, view) : [];
    if (!view || !position || position.on === 'untouched')
        return undefined;
    return { path: view.path, ...(addedPart(view.changed, position.lines) ?? position.lines) };
}
async function tieToChange(candidate, positions, viewOf, context) {
    const named = await namedCause(candidate, viewOf);
    for (const { lines } of positions.slice(0, MAX_PLACES_TRIED)) {
        const found = await context.causeOf({ path: candidate.path, ...lines }, candidate);
        if (found)
            return tiedTo(named ?? found, candidate, lines);
    }
    // Code sees no link, as with a setting or a route: the verifier will weigh the model's.
    return named && positions[0]
        ? tiedTo(named, candidate, positions[0].lines)
        : { gate: 'scope', reason: UNCAUSED, candidate };
}
/** Takes models' claims through classify, proof, position and scope. */
async function gateClaims(claims, change, context, policy) {
    const viewOf = viewer(change);
    const timesQuoted = new Map();
    async function pass(claim) {
        const screened = (0,classify/* screenClaim */.n6)(claim, policy);
        if (screened)
            return screened;
        const view = await viewOf(claim.path);
        if (!view)
            return { gate: 'position', reason: 'the named file does not exist', candidate: claim };
        const positions = positionsOf(claim.existingCode, view);
        const candidate = { ...claim, path: view.path };
        // One reviewer that reports the same code twice means its second place, if it has one.
        const key = JSON.stringify([claim.origin, claim.ruleId, view.path, (0,core_text/* squeeze */.r2)(claim.existingCode)]);
        const repeats = timesQuoted.get(key) ?? 0;
        timesQuoted.set(key, repeats + 1);
        const position = positions[repeats] ?? positions[0];
        if (!position)
            return { gate: 'position', reason: 'the quoted code is not in the named file', candidate };
        if (change.isExcluded(view.path))
            return { gate: 'scope', reason: EXCLUDED, candidate };
        if (position.on === 'untouched') {
            return change.mode === 'scan'
                ? { gate: 'scope', reason: 'the file is outside this scan', candidate }
                : tieToChange(candidate, positions, viewOf, context);
        }
        const anchor = { path: view.path, ...(addedPart(view.changed, position.lines) ?? position.lines) };
        return { ...candidate, lines: position.lines, anchor, quotesDeleted: position.on === 'deleted' };
    }
    const passages = [];
    for (const claim of (0,order/* sortedByContent */.AQ)(claims.map(classify/* withKnownRule */.ih), ({ path }) => path))
        passages.push(await pass(claim));
    return sorted(passages);
}
/**
 * The scope gate for rules and other scanners, which know their lines. The rules have compared base with head already.
 * `scanned` holds the files of a whole scan, also those of its other shards.
 */
function gateLocated(candidates, change, scanned) {
    const changed = new Map(change.files.map((file) => [file.path, file]));
    const onAddedLines = (place) => {
        const lines = addedPart(changed.get(place.path), place);
        return lines && { path: place.path, ...lines };
    };
    return sorted(candidates.map((candidate) => {
        const { path, lines, origin } = candidate;
        if (!lines)
            return { gate: 'position', reason: 'it names no line of a file that exists', candidate };
        if (change.isExcluded(path))
            return { gate: 'scope', reason: EXCLUDED, candidate };
        const place = { path, ...lines };
        const own = origin === 'rule' && scanned.has(path) ? place : onAddedLines(place);
        const cause = own ? undefined : (candidate.cause ?? candidate.flow?.map(onAddedLines).find(Boolean));
        if (cause)
            return tiedTo(cause, candidate, lines);
        if (!own && origin === 'import')
            return { gate: 'scope', reason: UNCAUSED, candidate };
        return { ...candidate, lines, anchor: own ?? place, quotesDeleted: false };
    }));
}


/***/ }),

/***/ 79157:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AT: () => (/* binding */ maskedChange),
/* harmony export */   GX: () => (/* binding */ maskedLog),
/* harmony export */   jI: () => (/* binding */ maskCandidates)
/* harmony export */ });
/* harmony import */ var _core_clip_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(33218);
/* harmony import */ var _source_text_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(15765);


const MAX_PROSE = 2000;
const MAX_CODE = 8000;
function maskedSnapshot(snapshot, masker) {
    const scanned = (0,_source_text_js__WEBPACK_IMPORTED_MODULE_0__/* .cachedRead */ .FH)(async (path) => {
        const text = await snapshot.read(path);
        return text && masker.scan(path, text);
    });
    return { ...snapshot, read: scanned };
}
/** The change as every stage after the rules sees it. */
function maskedChange(change, masker) {
    return { ...change, base: maskedSnapshot(change.base, masker), head: maskedSnapshot(change.head, masker) };
}
function maskedLog(log, masker) {
    return {
        progress: (message) => log.progress(masker.mask(message)),
        warn: (message) => log.warn(masker.mask(message)),
        debug: (message) => log.debug(masker.mask(message)),
    };
}
/** Cuts only after masking: half a secret would no longer be recognised. */
function maskCandidate(candidate, masker) {
    const prose = (text) => (0,_core_clip_js__WEBPACK_IMPORTED_MODULE_1__/* .clip */ .$)(masker.mask(text), MAX_PROSE);
    const code = (text) => masker.mask(text).slice(0, MAX_CODE);
    const { flow, relatedLocations, suggestedCode, causedBy } = candidate;
    return {
        ...candidate,
        existingCode: code(candidate.existingCode),
        claim: prose(candidate.claim),
        invariant: prose(candidate.invariant),
        violatingCondition: prose(candidate.violatingCondition),
        flow: flow?.map((step) => ({ ...step, message: prose(step.message), code: prose(step.code) })),
        relatedLocations: relatedLocations?.map((place) => ({ ...place, message: prose(place.message) })),
        suggestedCode: suggestedCode && code(suggestedCode),
        causedBy: causedBy && { ...causedBy, existingCode: code(causedBy.existingCode) },
        edits: candidate.edits?.map((edit) => ({
            ...edit,
            existingCode: masker.mask(edit.existingCode),
            replacement: masker.mask(edit.replacement),
        })),
    };
}
/** Reads the files that candidates quote, so that the masker knows their secrets, then masks the candidates. */
async function maskCandidates(candidates, masked, masker) {
    const paths = new Set(candidates.flatMap(({ path, flow = [] }) => [path, ...flow.map((step) => step.path)]));
    for (const path of paths)
        await masked.head.read(path);
    return candidates.map((candidate) => maskCandidate(candidate, masker));
}


/***/ }),

/***/ 76617:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ep: () => (/* binding */ conclude),
  Iz: () => (/* binding */ failedReview),
  YG: () => (/* binding */ skipReason),
  $u: () => (/* binding */ skippedReview)
});

// EXTERNAL MODULE: ./.bundle-work/lib/core/model.js
var model = __webpack_require__(33867);
// EXTERNAL MODULE: ./.bundle-work/lib/core/review.js
var review = __webpack_require__(56524);
;// CONCATENATED MODULE: ./.bundle-work/lib/policy/decide.js

const WEIGHTS = { critical: 10, high: 5, medium: 2, low: 1 };
/** The verdict table. The first row that applies sets the verdict, and every row that applies gives its reason. */
function decide({ facts, findings, coverage, policy }) {
    const blockers = findings.filter((finding) => (0,review/* isBlocking */.U)(finding, policy.block_on)).length;
    const share = coverage.unitsEligible === 0 ? 1 : coverage.unitsReviewed / coverage.unitsEligible;
    const stageFailed = facts.failures.length > 0 || facts.model === 'failed';
    const hadWork = facts.filesChanged > 0 || (facts.mode === 'scan' && facts.shard === null);
    // When one reviewer of three fails, no hunk counts as read, yet the others have looked.
    const someLooked = coverage.unitsReviewed > 0 || (stageFailed && facts.model === 'answered');
    const rows = [
        [facts.skipped !== null, 'COMMENT', 'skipped'],
        [facts.lockfileOnly, 'COMMENT', 'lockfile_only'],
        [blockers > 0, 'REQUEST_CHANGES', 'blocking_finding'],
        [facts.tests?.state === 'failed', 'REQUEST_CHANGES', 'tests_failed'],
        [stageFailed || share < policy.coverage_merge_min, 'COMMENT', 'incomplete'],
        [hadWork && !someLooked, 'COMMENT', 'nothing_reviewed'],
        [facts.model === 'unconfigured', 'COMMENT', 'no_model'],
        [facts.suppressionsAdded > 0 || facts.policyFileChanged, 'COMMENT', 'policy_changed'],
        [findings.length > blockers, 'COMMENT', 'findings'],
    ];
    const applying = rows.filter(([applies]) => applies);
    if (applying[0])
        return { verdict: applying[0][1], reasons: applying.map(([, , reason]) => reason) };
    return { verdict: 'MERGE', reasons: facts.model === 'answered' ? ['clean'] : ['clean', 'rules_only'] };
}
function statusOf({ facts, coverage }) {
    if (facts.skipped !== null)
        return 'skipped';
    if (facts.model === 'failed' || facts.failures.some(({ stage }) => stage === 'source'))
        return 'failed';
    return facts.failures.length > 0 || coverage.unitsReviewed < coverage.unitsEligible ? 'partial' : 'complete';
}
function scoreOf(findings) {
    return findings.reduce((sum, { verification, severity }) => sum + (verification === 'verified' ? WEIGHTS[severity] : 0), 0);
}

// EXTERNAL MODULE: ./.bundle-work/lib/policy/order.js
var order = __webpack_require__(57363);
;// CONCATENATED MODULE: ./.bundle-work/lib/review/record.js



function policyOf(config) {
    const { block_on, min_severity, fail_on, coverage_merge_min, inline_max, ignore_paths, allow_new_suppressions, rules, } = config;
    return {
        block_on,
        min_severity,
        fail_on,
        coverage_merge_min,
        inline_max,
        ignore_paths,
        allow_new_suppressions,
        rules,
    };
}
/** Decides, and lays the record out in its fixed order. */
function conclude(outcome) {
    const { base, head, usage, facts, coverage } = outcome;
    return {
        schemaVersion: 1,
        status: statusOf(outcome),
        ...decide(outcome),
        base,
        head,
        score: scoreOf(outcome.findings),
        policy: policyOf(outcome.policy),
        usage,
        facts: { ...facts, failures: (0,order/* sortedByContent */.AQ)(facts.failures, ({ stage }) => stage) },
        findings: outcome.findings.toSorted(order/* compareFindings */.Eg),
        dropped: (0,order/* sortedDrops */.IU)(outcome.dropped),
        coverage,
        notes: [...new Set(outcome.notes)].sort(),
    };
}
function withoutReading(policy, { base = null, head = 'unknown' }, facts) {
    return conclude({
        base,
        head,
        policy,
        usage: model/* NO_USAGE */.yJ,
        facts: {
            mode: 'diff',
            skipped: null,
            filesChanged: 0,
            lockfileOnly: false,
            model: 'unused',
            rulesComplete: false,
            failures: [],
            suppressionsAdded: 0,
            policyFileChanged: false,
            tests: null,
            shard: null,
            ...facts,
        },
        findings: [],
        dropped: [],
        coverage: { unitsEligible: 0, unitsReviewed: 0, files: [] },
        notes: [],
    });
}
/** The record of a change that could not be read. */
function failedReview(message, policy, commits = {}) {
    return withoutReading(policy, commits, { failures: [{ stage: 'source', message }] });
}
function skippedReview(reason, policy, commits = {}) {
    return withoutReading(policy, commits, { skipped: reason });
}
/** Why a pull request is not reviewed, if it is not. `renovate` also stands for `renovate[bot]`. */
function skipReason(config, { author, draft }) {
    if (draft && config.skip_drafts)
        return 'the pull request is a draft';
    const logins = [author.toLowerCase(), author.toLowerCase().replace(/\[bot\]$/, '')];
    const isSkipped = config.skip_authors.some((login) => logins.includes(login.toLowerCase().replace(/^@/, '')));
    return isSkipped ? `${author} is in skip_authors` : undefined;
}


/***/ }),

/***/ 82069:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  N: () => (/* binding */ review_review)
});

// EXTERNAL MODULE: ./.bundle-work/lib/core/model.js
var core_model = __webpack_require__(33867);
// EXTERNAL MODULE: ./.bundle-work/lib/core/config.js
var config = __webpack_require__(49430);
// EXTERNAL MODULE: ./.bundle-work/lib/core/language.js
var language = __webpack_require__(28658);
// EXTERNAL MODULE: ./.bundle-work/lib/core/change.js
var change = __webpack_require__(97408);
// EXTERNAL MODULE: ./.bundle-work/lib/core/collections.js
var collections = __webpack_require__(68035);
// EXTERNAL MODULE: ./.bundle-work/lib/core/location.js
var core_location = __webpack_require__(43639);
;// CONCATENATED MODULE: ./.bundle-work/lib/policy/coverage.js



/** `howRead` is the reason given for a file that was read whole. */
function measureCoverage(files, unread, gaps, howRead) {
    const gapsByPath = (0,collections/* groupBy */.$z)(gaps, ({ path }) => path);
    let unitsEligible = unread.filter((file) => file.eligible).length;
    let unitsReviewed = 0;
    const states = files.map(({ path, hunks, lineCount }) => {
        const own = gapsByPath.get(path) ?? [];
        const read = hunks.filter((hunk) => !own.some(({ lines }) => !lines || (0,core_location/* overlaps */.$f)(lines, (0,change/* headRange */.I)(hunk, lineCount))));
        unitsEligible += hunks.length;
        unitsReviewed += read.length;
        if (read.length === hunks.length)
            return { path, state: 'reviewed', reason: howRead(path) };
        const failed = read.length === 0 && own.every((gap) => gap.state === 'failed');
        return {
            path,
            state: failed ? 'failed' : 'partial',
            reason: [...new Set(own.map((gap) => gap.reason))].sort().join('; '),
        };
    });
    const skipped = unread.map(({ path, state, reason }) => ({ path, state, reason }));
    return { unitsEligible, unitsReviewed, files: [...states, ...skipped].sort((a, b) => (0,core_location/* compareText */.n6)(a.path, b.path)) };
}

// EXTERNAL MODULE: ./.bundle-work/lib/source/exclusions.js
var exclusions = __webpack_require__(46675);
// EXTERNAL MODULE: ./.bundle-work/lib/review/shards.js
var shards = __webpack_require__(22464);
;// CONCATENATED MODULE: ./.bundle-work/lib/review/facts.js





const RULE_LANGUAGES = ['python', 'javascript', 'typescript', 'tsx', 'java', 'go'];
/** Asked right after the reviewers, so that a fixer's answer cannot pass for a review. */
function modelState({ operator }, model, reviewers) {
    if (!model)
        return operator.llm === 'off' ? 'off' : 'unconfigured';
    if (model.answered())
        return 'answered';
    return model.usage().calls > 0 || reviewers.failures.length > 0 ? 'failed' : 'unused';
}
/** What `decide()` needs to know of a run, beside its findings. */
function accountFor(request, run, happened) {
    const { unread, rules, reviewers, model, suppressionsAdded, tests } = happened;
    const { mode } = run.change;
    const entries = request.source.entries.filter(({ path }) => (0,shards/* isInShard */.O)(path, request.shard));
    const policyFiles = [config/* POLICY_FILE */.C, ...(request.policyFiles ?? [])];
    const testFailures = tests?.state === 'error' ? [{ stage: 'tests', message: tests.reason }] : [];
    const howRead = (path) => {
        if (model === 'answered')
            return 'read by the rules and the model';
        return RULE_LANGUAGES.includes((0,language/* languageOf */.e)(path)) ? 'read by the rules' : 'scanned for secrets and settings';
    };
    const gaps = [...happened.gaps, ...rules.gaps, ...reviewers.gaps].map((gap) => ({
        ...gap,
        reason: run.masker.mask(gap.reason),
    }));
    return {
        coverage: measureCoverage(run.change.files, unread, gaps, howRead),
        facts: {
            mode,
            skipped: null,
            filesChanged: entries.length,
            lockfileOnly: mode === 'diff' &&
                entries.length > 0 &&
                entries.every(({ path, oldPath }) => (0,exclusions/* isLockfile */.e)(path) && (0,exclusions/* isLockfile */.e)(oldPath ?? path)),
            model,
            rulesComplete: happened.gaps.length + rules.gaps.length === 0 && !unread.some((file) => file.eligible),
            failures: [...rules.failures, ...reviewers.failures, ...testFailures],
            suppressionsAdded,
            policyFileChanged: mode === 'diff' &&
                entries.some(({ path, oldPath }) => policyFiles.includes(path) || policyFiles.includes(oldPath ?? path)),
            tests,
            shard: request.shard ?? null,
        },
    };
}

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: external "node:diagnostics_channel"
var external_node_diagnostics_channel_ = __webpack_require__(53053);
;// CONCATENATED MODULE: ./.bundle-work/lib/model/departures.js

/** Calls back whenever `fetch` has written out every request that was made. Returns a function that ends the watch. */
function watchDepartures(onAllSent) {
    const unsent = new Set();
    const requestOf = (message) => message.request;
    const arrive = (message) => void unsent.add(requestOf(message));
    const depart = (message) => {
        if (unsent.delete(requestOf(message)) && unsent.size === 0)
            onAllSent();
    };
    const listeners = Object.entries({ create: arrive, bodySent: depart, error: depart });
    for (const [event, listener] of listeners)
        (0,external_node_diagnostics_channel_.subscribe)(`undici:request:${event}`, listener);
    return () => {
        for (const [event, listener] of listeners)
            (0,external_node_diagnostics_channel_.unsubscribe)(`undici:request:${event}`, listener);
    };
}

// EXTERNAL MODULE: ./.bundle-work/lib/review/gates.js + 1 modules
var gates = __webpack_require__(68604);
// EXTERNAL MODULE: ./.bundle-work/lib/review/masking.js
var masking = __webpack_require__(79157);
// EXTERNAL MODULE: ./.bundle-work/lib/review/rules-stage.js + 5 modules
var rules_stage = __webpack_require__(12395);
;// CONCATENATED MODULE: ./.bundle-work/lib/review/scanner-stage.js




async function importAll(run, files = []) {
    if (files.length === 0)
        return [];
    const { importSarif } = await Promise.all(/* import() */[__webpack_require__.e(8523), __webpack_require__.e(704)]).then(__webpack_require__.bind(__webpack_require__, 50704));
    const imported = await Promise.all(files.map((file) => importSarif(file, run.change.head)));
    return (0,masking/* maskCandidates */.jI)(imported.flat(), run.change, run.masker);
}
/** All that needs no model: Sentinel's rules and other scanners' results, through the scope gate. */
async function askScanners(run, { imports, shard, source }, giveWay) {
    const imported = await importAll(run, imports);
    const { candidates, gaps, failures } = await (0,rules_stage/* askRules */.rn)(run, giveWay);
    const scanned = new Set(source.mode === 'scan' ? source.entries.map(({ path }) => path) : []);
    // The shard that holds a fault's file reports it, or the one whose part of a diff causes it. In a scan, so does the
    // shard of its source: the search for callers has a budget, and following calls misses none.
    const isOwn = ({ path, cause, flow, origin }) => (0,shards/* isInShard */.O)(cause?.path ?? path, shard) ||
        (origin === 'rule' && source.mode === 'scan' && (0,shards/* isInShard */.O)(flow?.[0]?.path ?? path, shard));
    const { placed, dropped } = (0,gates/* gateLocated */.M)([...candidates, ...imported].filter(isOwn), run.change, scanned);
    const survivors = placed.map((candidate) => ({
        candidate,
        verification: 'verified',
        reason: `found by ${candidate.origin === 'rule' ? 'a rule' : candidate.tool}`,
    }));
    return { survivors, dropped, gaps, failures };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/review/head-start.js



/** A model that cannot be reached must not use up the rules' time. */
const MAX_PAUSE_MS = 3000;
/**
 * Runs the scanners until the reviewers can be asked. If the changed files are clean, the search through their callers
 * waits until the requests have left, and then runs while the model thinks: both need the one thread.
 */
async function startScanners(run, request, hasModel) {
    const turns = new external_node_events_.EventEmitter();
    const resume = () => void turns.emit('resume');
    async function giveWay() {
        const stopWatching = watchDepartures(resume);
        const timer = setTimeout(resume, MAX_PAUSE_MS);
        turns.emit('pause');
        await (0,external_node_events_.once)(turns, 'resume');
        clearTimeout(timer);
        stopWatching();
    }
    const paused = (0,external_node_events_.once)(turns, 'pause').then(() => undefined);
    const scanned = askScanners(run, request, hasModel && !request.imports?.length ? giveWay : undefined);
    const early = await Promise.race([scanned, paused]);
    return {
        known: early?.survivors.map(({ candidate }) => candidate) ?? [],
        finish() {
            resume();
            return scanned;
        },
    };
}

// EXTERNAL MODULE: ./.bundle-work/lib/review/record.js + 1 modules
var record = __webpack_require__(76617);
// EXTERNAL MODULE: ./.bundle-work/lib/rules/secrets/masker.js
var secrets_masker = __webpack_require__(53919);
// EXTERNAL MODULE: ./.bundle-work/lib/source/triage.js
var triage = __webpack_require__(29830);
;// CONCATENATED MODULE: ./.bundle-work/lib/review/request.js




/** Reads the change and starts the clock. */
async function startRun(request) {
    const { source, config, operator, shard } = request;
    const deadline = AbortSignal.timeout(Math.ceil(config.run_timeout_seconds * 1000));
    const signal = request.signal ? AbortSignal.any([deadline, request.signal]) : deadline;
    // Node collects a timeout signal that only `any` refers to, and it then never fires; a listener keeps it alive.
    deadline.addEventListener('abort', () => { });
    const masker = (0,secrets_masker/* createMasker */.a)(operator.secrets);
    const log = (0,masking/* maskedLog */.GX)(request.log, masker);
    log.progress('Reading the change');
    const entries = source.entries.filter(({ path }) => (0,shards/* isInShard */.O)(path, shard));
    const { change, ...left } = await (0,triage/* triage */.N)({ ...source, entries }, config.ignore_paths);
    return {
        run: { change: (0,masking/* maskedChange */.AT)(change, masker), unmasked: change, config, operator, masker, log, signal },
        left,
    };
}
/** Undefined for a review by rules only, which then never loads the model's code. */
async function openModel({ config, operator, masker, log, signal }, recording) {
    const endpoint = operator.llm;
    if (endpoint === 'off' || (endpoint === null && recording?.mode !== 'offline'))
        return undefined;
    const { createModel } = await __webpack_require__.e(/* import() */ 4116).then(__webpack_require__.bind(__webpack_require__, 44116));
    return createModel({ endpoint, config, operator, masker, log, signal, recording });
}

// EXTERNAL MODULE: ./.bundle-work/lib/policy/duplicates.js
var duplicates = __webpack_require__(83309);
// EXTERNAL MODULE: ./.bundle-work/lib/policy/sift.js
var sift = __webpack_require__(98913);
// EXTERNAL MODULE: ./.bundle-work/lib/core/review.js
var review = __webpack_require__(56524);
;// CONCATENATED MODULE: ./.bundle-work/lib/policy/suppressions.js


const SUPPRESSION_MARKER = /sentinel-ignore/i;
const DIRECTIVE = /(?:^|[#/*;!-])\s{0,40}sentinel-ignore\s*:\s*([\w@][\w@./:-]*)(.*)/i;
/** Reads `sentinel-ignore: RULE-ID reason` from a comment. */
function parseSuppression(comment) {
    const [, ruleId, rest = ''] = DIRECTIVE.exec(comment.trim().slice(0, 2000)) ?? [];
    const reason = rest
        .replace(/(\*\/\}?|-->)\s*$/, '')
        .replace(/^[\s:,-]+/, '')
        .trim();
    return ruleId === undefined ? undefined : { ruleId: ruleId.replace(/[.:-]+$/, '').toLowerCase(), reason };
}
/** Each comment lifts one finding: the one on its own line if there is one, else the one below. */
function applySuppressions(findings, suppressions, policy) {
    const unused = new Map(suppressions.map((each) => [`${each.path}\0${each.line}\0${each.ruleId}`, each]));
    const take = (finding, line) => {
        for (const ruleId of [finding.ruleId.toLowerCase(), finding.equivalentRuleId]) {
            const key = `${finding.path}\0${line}\0${ruleId}`;
            const suppression = unused.get(key);
            if (unused.delete(key))
                return suppression;
        }
        return undefined;
    };
    const matched = new Map();
    for (const finding of findings) {
        for (let line = finding.startLine; line <= finding.endLine && !matched.get(finding); line++)
            matched.set(finding, take(finding, line));
    }
    const notes = [];
    const sifted = (0,sift/* sift */.p$)(findings, 'suppress', (finding) => {
        const suppression = matched.get(finding) ?? take(finding, finding.startLine - 1);
        if (!suppression)
            return undefined;
        if (suppression.isNew && !policy.allow_new_suppressions && (0,review/* isBlocking */.U)(finding, policy.block_on)) {
            notes.push(`The suppression at ${suppression.path}:${suppression.line} is new, so it does not lift a blocking finding. A maintainer can dismiss the finding, or set allow_new_suppressions.`);
            return undefined;
        }
        return `suppressed at line ${suppression.line}: ${suppression.reason || 'no reason given'}`;
    });
    return { ...sifted, notes };
}

// EXTERNAL MODULE: ./.bundle-work/lib/syntax/read-tree.js + 13 modules
var read_tree = __webpack_require__(60684);
;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/comments.js


/** One entry for each line of each comment. Undefined when the file has no grammar. */
function commentsOf(path, text) {
    return (0,read_tree/* readTree */.Zc)(path, text, (root, syntax) => (0,read_tree/* nodesByKind */.BW)(root, { comments: syntax.comments }).comments.flatMap((node) => (0,core_location/* splitLines */.uz)(node.text).map((part, offset) => ({ line: node.startPosition.row + 1 + offset, text: part }))));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/review/find-suppressions.js



// Prose may describe the comment without being one.
const PROSE = /\.(md|mdx|rst|adoc)$/i;
async function suppressionsIn(snapshot, path) {
    const text = await snapshot.read(path);
    if (!text || !SUPPRESSION_MARKER.test(text))
        return [];
    const lines = (0,core_location/* splitLines */.uz)(text).map((line, index) => ({ line: index + 1, text: line }));
    const withoutGrammar = PROSE.test(path) ? lines.filter((line) => line.text.includes('<!--')) : lines;
    return ((await commentsOf(path, text)) ?? withoutGrammar).flatMap(({ line, text: comment }) => {
        const directive = parseSuppression(comment);
        return directive ? [{ path, line, ...directive }] : [];
    });
}
/** A suppression on an edited line is an old one only if that same hunk removed its twin. */
function markNew(inHead, inBase, file) {
    const unmatched = new Set(inBase);
    return inHead.map((suppression) => {
        const hunk = file.hunks.find(({ newStart, newLines }) => suppression.line >= newStart && suppression.line < newStart + newLines);
        if (!hunk)
            return { ...suppression, isNew: false };
        const twin = [...unmatched].find(({ line, ruleId }) => ruleId === suppression.ruleId && line >= hunk.oldStart && line < hunk.oldStart + hunk.oldLines);
        return { ...suppression, isNew: !(twin && unmatched.delete(twin)) };
    });
}
/** The suppression comments of the files with findings and, in a diff, of every changed file. */
async function findSuppressions(change, pathsWithFindings) {
    const changed = new Map(change.mode === 'diff' ? change.files.map((file) => [file.path, file]) : []);
    const found = [];
    for (const path of new Set([...changed.keys(), ...pathsWithFindings])) {
        const inHead = await suppressionsIn(change.head, path);
        const file = changed.get(path);
        if (!file || inHead.length === 0)
            found.push(inHead.map((suppression) => ({ ...suppression, isNew: false })));
        else
            found.push(markNew(inHead, file.oldPath === null ? [] : await suppressionsIn(change.base, file.oldPath), file));
    }
    return found.flat();
}

// EXTERNAL MODULE: ./.bundle-work/lib/core/clip.js
var clip = __webpack_require__(33218);
// EXTERNAL MODULE: ./.bundle-work/lib/policy/identity.js
var identity = __webpack_require__(16785);
;// CONCATENATED MODULE: ./.bundle-work/lib/policy/line-hash.js
const WINDOW = 100;
const END_OF_FILE = '\uFFFF';
/** Returns GitHub's `primaryLocationLineHash` by line: 100 characters from the line's start, without spaces and tabs. */
function lineHasher(text) {
    const stream = text.replace(/[ \t]/g, '').replace(/\r\n?/g, '\n') + END_OF_FILE;
    const seen = new Map();
    let start = 0;
    const windows = stream.split('\n').map((line) => {
        const window = stream.slice(start, start + WINDOW);
        const occurrence = (seen.get(window) ?? 0) + 1;
        seen.set(window, occurrence);
        start += line.length + 1;
        return { window, occurrence };
    });
    return (line) => {
        const { window, occurrence } = windows[line - 1] ?? { window: END_OF_FILE, occurrence: 1 };
        let hash = 0n;
        for (let index = 0; index < WINDOW; index++)
            hash = BigInt.asUintN(64, hash * 37n + BigInt(window.charCodeAt(index) || 0));
        return `${hash.toString(16)}:${occurrence}`;
    };
}

// EXTERNAL MODULE: ./.bundle-work/lib/syntax/outline.js + 2 modules
var outline = __webpack_require__(34920);
;// CONCATENATED MODULE: ./.bundle-work/lib/review/findings.js






const EXCERPT_CONTEXT = 1;
const MAX_EXCERPT_LINES = 14;
const MAX_EXCERPT_WIDTH = 400;
function excerptOf(fileLines, { startLine, endLine }) {
    const first = Math.max(1, startLine - EXCERPT_CONTEXT);
    const last = Math.min(endLine + EXCERPT_CONTEXT, first + MAX_EXCERPT_LINES - 1);
    return { startLine: first, lines: fileLines.slice(first - 1, last).map((line) => (0,clip/* clip */.$)(line, MAX_EXCERPT_WIDTH)) };
}
async function addFindingsOfFile(run, path, survivors, built) {
    const text = (await run.change.head.read(path)) ?? '';
    const identify = (0,identity/* identifier */.C)((0,core_location/* splitLines */.uz)(text));
    // Masked once more for what the masker has learnt from other files since.
    const shownLines = (0,core_location/* splitLines */.uz)(run.masker.mask(text));
    const hashOf = lineHasher((await run.unmasked.head.read(path)) ?? '');
    for (const { candidate, verification, reason } of survivors) {
        const { ruleId, severity, lines, existingCode, invariant, violatingCondition } = candidate;
        const symbol = await (0,outline/* enclosingSymbol */.py)(path, text, lines.startLine);
        const { id, fingerprint } = identify({ ruleId, path, lines, symbol });
        if (candidate.edits)
            built.ruleEdits.set(id, candidate.edits);
        built.findings.push({
            id,
            ruleId,
            severity,
            confidence: candidate.confidence,
            origin: candidate.origin,
            tool: candidate.tool,
            verification,
            path,
            startLine: lines.startLine,
            endLine: lines.endLine,
            message: candidate.claim,
            evidence: { existingCode, invariant, violatingCondition, flow: candidate.flow ?? [] },
            relatedLocations: candidate.relatedLocations ?? [],
            fix: null,
            anchor: candidate.anchor,
            symbol: symbol?.name ?? null,
            fingerprint,
            excerpt: excerptOf(shownLines, lines),
            lineHash: hashOf(lines.startLine),
            verificationReason: run.masker.mask(reason),
            alsoReportedBy: [],
            reportedSeverity: severity,
            ...(candidate.equivalentRuleId && { equivalentRuleId: candidate.equivalentRuleId }),
        });
    }
}
/** Gives the claims that passed every gate their identity, and all that a report needs to show them. */
async function buildFindings(run, survivors) {
    const byPath = (0,collections/* groupBy */.$z)(survivors, ({ candidate }) => candidate.path);
    const built = { findings: [], ruleEdits: new Map() };
    for (const [path, ofFile] of byPath)
        await addFindingsOfFile(run, path, ofFile, built);
    return built;
}

;// CONCATENATED MODULE: ./.bundle-work/lib/review/settle.js





/** From surviving claims to the findings that are reported: one for each fault, less those that people have waived. */
async function settle(run, survivors, dismissed) {
    const { findings, ruleEdits } = await buildFindings(run, survivors);
    const wanted = (0,sift/* applyPolicy */.VC)(findings, run.config);
    const merged = (0,duplicates/* mergeDuplicates */.$)(wanted.findings);
    const suppressions = await findSuppressions(run.unmasked, merged.map(({ path }) => path));
    const standing = applySuppressions(merged, suppressions, run.config);
    const open = (0,sift/* sift */.p$)(standing.findings, 'dismiss', (finding) => dismissed?.(finding));
    const waived = [...standing.dropped, ...open.dropped].map((drop) => ({
        ...drop,
        reason: run.masker.mask(drop.reason),
    }));
    return {
        findings: open.findings,
        ruleEdits,
        dropped: [...wanted.dropped, ...waived],
        suppressionsAdded: suppressions.filter(({ isNew }) => isNew).length,
        notes: standing.notes,
    };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/review/review.js






/** Reviews a change. The Action and the command both call this. A stage's code loads only when it has work. */
async function review_review(request) {
    const { source, config, pullRequest, scope = { repository: source.root ?? '', branch: '' } } = request;
    const commits = { base: source.mode === 'scan' ? null : source.base.id, head: source.head.id };
    const skipped = pullRequest && (0,record/* skipReason */.YG)(config, pullRequest);
    if (skipped)
        return (0,record/* skippedReview */.$u)(skipped, config, commits);
    const { run, left } = await startRun(request);
    const model = await openModel(run, request.recording);
    try {
        const scanning = await startScanners(run, request, model !== undefined);
        let opinions = { survivors: [], dropped: [], gaps: [], failures: [] };
        if (model) {
            const { askReviewers } = await Promise.all(/* import() */[__webpack_require__.e(9910), __webpack_require__.e(6948)]).then(__webpack_require__.bind(__webpack_require__, 66948));
            opinions = await askReviewers(run, { model, scanning, pullRequest, scope });
        }
        const scanned = await scanning.finish();
        const looked = modelState(run, model, opinions);
        const settled = await settle(run, [...scanned.survivors, ...opinions.survivors], request.dismissed);
        let mended = { findings: settled.findings, tests: null, notes: [] };
        if (config.execute_tests || settled.ruleEdits.size > 0 || (model && settled.findings.length > 0)) {
            const { testAndFix } = await Promise.all(/* import() */[__webpack_require__.e(3015), __webpack_require__.e(1706)]).then(__webpack_require__.bind(__webpack_require__, 91706));
            const fixer = looked === 'failed' ? undefined : model;
            mended = await testAndFix(run, { ...settled, model: fixer, context: opinions.context, root: source.root });
        }
        request.signal?.throwIfAborted();
        return (0,record/* conclude */.Ep)({
            ...commits,
            ...accountFor(request, run, {
                ...left,
                rules: scanned,
                reviewers: opinions,
                model: looked,
                suppressionsAdded: settled.suppressionsAdded,
                tests: mended.tests,
            }),
            policy: config,
            usage: model?.usage() ?? core_model/* NO_USAGE */.yJ,
            findings: mended.findings,
            dropped: [...scanned.dropped, ...opinions.dropped, ...settled.dropped],
            notes: [...settled.notes, ...(opinions.context?.notes() ?? []), ...mended.notes].map(run.masker.mask),
        });
    }
    finally {
        await model?.close();
    }
}


/***/ }),

/***/ 12395:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  rn: () => (/* binding */ askRules),
  IC: () => (/* binding */ brokenStage),
  e9: () => (/* binding */ recheckPatch)
});

// EXTERNAL MODULE: ./.bundle-work/lib/core/errors.js
var errors = __webpack_require__(85171);
// EXTERNAL MODULE: ./.bundle-work/lib/core/change.js
var change = __webpack_require__(97408);
// EXTERNAL MODULE: ./.bundle-work/lib/core/location.js
var core_location = __webpack_require__(43639);
// EXTERNAL MODULE: ./.bundle-work/lib/core/taxonomy.js
var taxonomy = __webpack_require__(49355);
// EXTERNAL MODULE: ./.bundle-work/lib/core/language.js
var language = __webpack_require__(28658);
// EXTERNAL MODULE: ./.bundle-work/lib/core/paths.js
var paths = __webpack_require__(30450);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow-mends.js
const DATA = String.raw `((?:[^(),]|\((?:[^()]|\([^()]*\))*\)){1,300}?)`;
const UNSAFE_LOADER = String.raw `(?:,\s*(?:Loader\s*=\s*)?(?:yaml\.)?C?(?:Unsafe|Full)?Loader)?,?\s*`;
// Only swaps that keep the call's shape and meaning. A stronger hash or cipher changes stored data, so it has none.
const REWRITES = [
    {
        ruleId: 'insecure-deserialization',
        extension: '.py',
        wrong: new RegExp(String.raw `\byaml\.(?:unsafe_|full_)?(load(?:_all)?)\(${DATA}${UNSAFE_LOADER}\)`),
        right: 'yaml.safe_$1($2)',
    },
    {
        ruleId: 'insecure-random',
        extension: '.py',
        wrong: /(?<![\w.])random\.(random|randint|randrange|choice|choices|sample|getrandbits|randbytes)\(/,
        right: 'random.SystemRandom().$1(',
    },
    {
        ruleId: 'insecure-random',
        extension: '.java',
        wrong: /new (?:java\.util\.)?Random\(\)/,
        right: 'new java.security.SecureRandom()',
    },
    {
        ruleId: 'insecure-random',
        extension: '.java',
        wrong: /(?<![\w.])Math\.random\(\)/,
        right: 'new java.security.SecureRandom().nextDouble()',
    },
];
/** Adds the mechanical mend to a data-flow finding that has one. */
function withMend(fault) {
    const { ruleId, path, lines } = fault;
    for (const { wrong, right, ...rewrite } of REWRITES) {
        const existingCode = rewrite.ruleId === ruleId && path.endsWith(rewrite.extension) && wrong.exec(fault.existingCode)?.[0];
        if (existingCode) {
            return {
                ...fault,
                edits: [{ path, existingCode, replacement: existingCode.replace(wrong, right), nearLine: lines.startLine }],
            };
        }
    }
    return fault;
}

// EXTERNAL MODULE: ./.bundle-work/lib/rules/inspect.js + 29 modules
var inspect = __webpack_require__(66030);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/pool.js

const BATCH_SIZE = 16;
// A worker takes about as long to start and warm up as this many files take to parse.
const FILES_PER_WORKER = 200;
const inspectHere = async (files) => {
    const inspections = await (0,inspect/* inspectBatch */.Ry)(files);
    // Lets in the workers' replies, the deadline and Ctrl-C.
    await new Promise(setImmediate);
    return inspections;
};
function unread(path, reason) {
    return { faults: [], gaps: [{ path, state: 'partial', reason }] };
}
/** Inspects files on the main thread, with worker threads beside it for a large job. The results are the same. */
async function inspectAll(paths, { snapshot, log, signal }) {
    const wanted = Math.floor(paths.filter(inspect/* parsedLanguageOf */.lD).length / FILES_PER_WORKER);
    const workers = wanted > 0 ? (await __webpack_require__.e(/* import() */ 4983).then(__webpack_require__.bind(__webpack_require__, 4983))).startWorkers(wanted, log) : undefined;
    const results = new Map();
    let next = 0;
    async function drain(lane) {
        while (next < paths.length && !signal.aborted) {
            const batch = paths.slice(next, next + BATCH_SIZE);
            next += BATCH_SIZE;
            const files = await Promise.all(batch.map(async (path) => ({ path, text: (await snapshot.read(path)) ?? '' })));
            const inspections = (await lane(files)) ?? (await inspectHere(files));
            for (const [path, inspection] of inspections ?? [])
                results.set(path, inspection);
            log.progress(`Rules: ${results.size} of ${paths.length} files`);
        }
    }
    await Promise.all([...(workers?.lanes ?? []), inspectHere].map(drain)).finally(workers?.stop);
    const stopped = 'the run was stopped before the rules read it';
    return new Map(paths.map((path) => [path, results.get(path) ?? unread(path, stopped)]));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/analyse.js






async function followFlows(job) {
    const { snapshot, inspections, reach, changed, config, signal } = job;
    const focus = job.paths.filter((path) => inspections.get(path)?.module || path.endsWith('.properties'));
    if (focus.length === 0 || reach === 'files')
        return { faults: [], gaps: [] };
    async function load(path) {
        const language = (0,inspect/* parsedLanguageOf */.lD)(path);
        if (language && !inspections.has(path) && !job.isExcluded(path)) {
            const text = await snapshot.read(path);
            if (text !== undefined)
                inspections.set(path, await (0,inspect/* lowerOnly */.wL)({ path, text }, language));
        }
        return inspections.get(path)?.module;
    }
    try {
        job.log.progress('Rules: following data');
        const { analyseFlows } = await Promise.all(/* import() */[__webpack_require__.e(8523), __webpack_require__.e(2899)]).then(__webpack_require__.bind(__webpack_require__, 22899));
        const callers = reach === 'callers';
        const giveWay = job.paths.some((path) => inspections.get(path)?.faults.length) ? undefined : job.giveWay;
        const { candidates, gaps } = await analyseFlows({
            snapshot,
            focus,
            load,
            config,
            signal,
            callers,
            changed,
            giveWay,
        });
        return { faults: candidates.filter((each) => each.lines !== undefined).map(withMend), gaps };
    }
    catch (error) {
        return { faults: [], gaps: focus.map((path) => (0,inspect/* gapOf */.iT)(path, error)) };
    }
}
/** In test and example code only a fault that would block elsewhere is worth a remark, and it does not block. */
function soften(fault) {
    if (!(0,paths/* isTestOrExamplePath */.By)(fault.flow?.[0]?.path ?? fault.path))
        return [fault];
    return (0,taxonomy/* isAtLeast */.du)(fault.severity, 'high') ? [{ ...fault, severity: 'low' }] : [];
}
/** Java and Go see what the other files of a package declare, which a check on one file cannot. */
async function isClearedByFolder({ path, unlessInFolder }, snapshot) {
    if (!unlessInFolder)
        return false;
    const declaration = new RegExp(unlessInFolder, 'm');
    const folder = path.slice(0, path.lastIndexOf('/') + 1);
    for (const other of await snapshot.list()) {
        if (other === path || !other.startsWith(folder) || other.includes('/', folder.length) || !(0,language/* languageOf */.e)(other))
            continue;
        if (declaration.test((await snapshot.read(other)) ?? ''))
            return true;
    }
    return false;
}
/** Every fault in some files of one tree, old or new. */
async function analyseTree(job) {
    const { paths, inspections, snapshot } = job;
    const fresh = paths.filter((path) => !inspections.has(path));
    for (const [path, inspection] of await inspectAll(fresh, job))
        inspections.set(path, inspection);
    const parts = [...paths.flatMap((path) => inspections.get(path) ?? []), await followFlows(job)];
    const faults = [];
    for (const fault of parts.flatMap((part) => part.faults).flatMap(soften)) {
        if (!job.isExcluded(fault.path) && !(await isClearedByFolder(fault, snapshot)))
            faults.push(fault);
    }
    return { faults, gaps: parts.flatMap(({ gaps }) => gaps) };
}

// EXTERNAL MODULE: ./.bundle-work/lib/core/snapshot.js
var snapshot = __webpack_require__(38452);
// EXTERNAL MODULE: ./.bundle-work/lib/rules/fault.js
var fault = __webpack_require__(7472);
// EXTERNAL MODULE: ./.bundle-work/lib/rules/lines.js
var lines = __webpack_require__(15095);
// EXTERNAL MODULE: ./.bundle-work/lib/rules/secrets/masker.js
var secrets_masker = __webpack_require__(53919);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/redact.js




/** Turns faults into candidates in which no text holds a secret. */
async function redact(faults, head) {
    const masker = (0,secrets_masker/* createMasker */.a)([]);
    const maskedFiles = new Map();
    for (const path of new Set(faults.flatMap(fault/* placesOf */.e).map(({ path }) => path))) {
        const text = (await head.read(path)) ?? '';
        const masked = await masker.scan(path, text);
        if (masked !== text)
            maskedFiles.set(path, (0,lines/* indexLines */.u)(masked));
    }
    // A quote may hold part of a secret only, which the masker would not know. So it is taken anew from the masked file.
    function requote(code, at) {
        const lines = maskedFiles.get(at.path)?.textOf(at) ?? '';
        const firstMask = lines.indexOf(snapshot/* MASK */.v);
        if (firstMask < 0)
            return masker.mask(code);
        const start = lines.length > fault/* MAX_QUOTE_LENGTH */.d ? Math.max(0, firstMask - 80) : 0;
        return lines.slice(start, start + fault/* MAX_QUOTE_LENGTH */.d).trim();
    }
    return faults.map(({ core: _core, unlessInFolder: _unless, flow, edits, ...fault }) => {
        const isClean = edits?.every(({ existingCode }) => masker.mask(existingCode) === existingCode);
        return {
            ...fault,
            existingCode: requote(fault.existingCode, { path: fault.path, ...fault.lines }),
            claim: masker.mask(fault.claim),
            violatingCondition: masker.mask(fault.violatingCondition),
            ...(flow && {
                flow: flow.map((step) => ({ ...step, message: masker.mask(step.message), code: requote(step.code, step) })),
            }),
            ...(isClean && { edits }),
        };
    });
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/run.js






/** One fault for each rule and place: the most severe, where several sources reach one sink. */
function collapse(faults) {
    const ordered = faults.toSorted((a, b) => (0,core_location/* compareText */.n6)(a.path, b.path) ||
        a.lines.startLine - b.lines.startLine ||
        (0,core_location/* compareText */.n6)(a.ruleId, b.ruleId) ||
        (0,taxonomy/* compareSeverity */.zK)(a.severity, b.severity) ||
        (0,core_location/* compareText */.n6)(a.flow?.[0]?.path ?? '', b.flow?.[0]?.path ?? '') ||
        (a.flow?.[0]?.startLine ?? 0) - (b.flow?.[0]?.startLine ?? 0));
    const placeOf = (fault) => `${fault?.ruleId} ${fault?.lines.startLine} ${fault?.path}`;
    return ordered.filter((fault, index) => placeOf(fault) !== placeOf(ordered[index - 1]));
}
/** Whether there is source outside `paths`, as in a diff, a shard or the scan of a subfolder. */
async function isPartOfTree(change, paths) {
    if (change.mode === 'diff')
        return true;
    const covered = new Set(paths);
    for (const path of await change.head.list()) {
        if (covered.has(path) || !(0,inspect/* parsedLanguageOf */.lD)(path) || change.isExcluded(path))
            continue;
        if (await change.head.read(path))
            return true;
    }
    return false;
}
function changedLines({ files }) {
    return new Map(files.map(({ path, hunks, lineCount }) => [path, hunks.map((hunk) => (0,change/* headRange */.I)(hunk, lineCount))]));
}
/** Runs every rule, and returns what the change brought in. Trouble with a file is a gap, not a rejection. */
async function runRules({ change, giveWay, ...input }) {
    const paths = change.files.map(({ path }) => path);
    const job = { ...input, isExcluded: change.isExcluded };
    const inspections = new Map();
    const reach = (await isPartOfTree(change, paths)) ? 'callers' : 'callees';
    const changed = change.mode === 'diff' ? changedLines(change) : undefined;
    const head = await analyseTree({ ...job, snapshot: change.head, paths, reach, changed, inspections, giveWay });
    let found = { faults: head.faults, gaps: [] };
    if (change.mode === 'diff' && head.faults.length > 0) {
        // What is left is the same at base, and need not be parsed again.
        for (const path of [...paths, ...change.renames.keys()])
            inspections.delete(path);
        const { blame } = await __webpack_require__.e(/* import() */ 1402).then(__webpack_require__.bind(__webpack_require__, 51402));
        found = await blame(head.faults, change, (paths, reach) => analyseTree({ ...job, snapshot: change.base, paths, reach, inspections }));
    }
    return { candidates: await redact(collapse(found.faults), change.head), gaps: [...head.gaps, ...found.gaps] };
}

// EXTERNAL MODULE: ./.bundle-work/lib/source/hunks.js
var hunks = __webpack_require__(69413);
// EXTERNAL MODULE: ./.bundle-work/lib/source/memory-snapshot.js
var memory_snapshot = __webpack_require__(69678);
// EXTERNAL MODULE: ./.bundle-work/lib/review/masking.js
var masking = __webpack_require__(79157);
;// CONCATENATED MODULE: ./.bundle-work/lib/review/rules-stage.js





/** A stage that breaks has read nothing. The review goes on without it, and is incomplete. */
function brokenStage(stage, error, { change, masker }) {
    const message = masker.mask((0,errors/* messageOf */.bD)(error));
    const gaps = change.files.map(({ path }) => ({ path, state: 'failed', reason: `the ${stage} failed: ${message}` }));
    return { candidates: [], gaps, failures: [{ stage, message }] };
}
async function askRules(run, giveWay) {
    const { unmasked, config, log, signal } = run;
    try {
        const { candidates, gaps } = await runRules({ change: unmasked, config, log, signal, giveWay });
        return { candidates: await (0,masking/* maskCandidates */.jI)(candidates, run.change, run.masker), gaps, failures: [] };
    }
    catch (error) {
        return brokenStage('rules', error, run);
    }
}
/** What the rules make of a patch: the faults that it adds, and those that its files still have. */
async function recheckPatch(run, patched) {
    const base = run.unmasked.head;
    const head = (0,memory_snapshot/* overlaySnapshot */.Dc)(base, patched);
    const files = await Promise.all([...patched.keys()].map(async (path) => (0,hunks/* diffFile */.i)(path, path, (await base.read(path)) ?? '', (await head.read(path)) ?? '')));
    const patch = { ...run.unmasked, mode: 'diff', base, head, files, deleted: [], renames: new Map() };
    const check = async (change) => {
        const { candidates, gaps } = await runRules({ change, config: run.config, log: run.log, signal: run.signal });
        if (gaps[0])
            throw new Error(`the rules could not read the patched code: ${gaps[0].reason}`);
        return candidates.filter(({ ruleId }) => run.config.rules[ruleId] !== 'off');
    };
    const remaining = await check({ ...patch, mode: 'scan', base: memory_snapshot/* EMPTY_SNAPSHOT */.v_ });
    return { introduced: await check(patch), remaining };
}


/***/ }),

/***/ 53919:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ createMasker)
/* harmony export */ });
/* harmony import */ var _core_snapshot_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(38452);
/* harmony import */ var _detect_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34423);
/* harmony import */ var _values_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(25038);



// Known texts are indexed by their first characters, so that masking takes no longer with thousands of them.
const PREFIX_LENGTH = 4;
const TABLE_SIZE = 2 ** 20;
// A longer secret is remembered in pieces. That bounds the work at each offset, and hides a secret that was cut short.
const PIECE_LENGTH = 24;
const PEM_LINE = /[A-Za-z0-9+/=]{16,}/g;
const roll = (hash, code) => ((hash << 5) ^ (code & 31)) & (TABLE_SIZE - 1);
function merged(spans) {
    const result = [];
    for (const { start, end } of spans.sort((a, b) => a.start - b.start)) {
        const last = result.at(-1);
        if (last && start <= last.end)
            last.end = Math.max(last.end, end);
        else
            result.push({ start, end });
    }
    return result;
}
/** Puts a mask on each line of each span, and keeps the line ends and the indentation. */
function hide(text, spans) {
    let [result, done] = ['', 0];
    for (const { start, end } of merged(spans)) {
        result += text.slice(done, start) + text.slice(start, end).replace(/\S[^\r\n]*/g, _core_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .MASK */ .v);
        done = end;
    }
    return result + text.slice(done);
}
/** `knownSecrets` are the operator's keys: they are hidden wherever they turn up. */
function createMasker(knownSecrets) {
    /** Each known text, and the offset in it from which it is secret. */
    const known = new Map();
    /** By the hash of a prefix, the lengths of the known texts that have it, as a set of bits. */
    const lengths = new Uint32Array(TABLE_SIZE);
    function add(piece, secretFrom) {
        if (piece.length < PREFIX_LENGTH || _core_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .MASK */ .v.includes(piece) || piece.includes(_core_snapshot_js__WEBPACK_IMPORTED_MODULE_1__/* .MASK */ .v))
            return;
        let hash = 0;
        for (let index = 0; index < PREFIX_LENGTH; index++)
            hash = roll(hash, piece.charCodeAt(index));
        known.set(piece, Math.min(secretFrom, known.get(piece) ?? secretFrom));
        lengths[hash] = (lengths[hash] ?? 0) | (1 << piece.length);
    }
    function remember(value) {
        for (let end = PIECE_LENGTH; end < value.length; end += PIECE_LENGTH)
            add(value.slice(end - PIECE_LENGTH, end), 0);
        add(value.slice(-PIECE_LENGTH), 0);
    }
    function rememberFound(text, { start, end, kind, contextStart }) {
        const value = text.slice(start, end);
        if (kind === 'private-key') {
            for (const [line] of value.replaceAll('\\n', '\n').matchAll(PEM_LINE))
                remember(line);
        }
        else if ((0,_values_js__WEBPACK_IMPORTED_MODULE_2__/* .isCommonText */ .pF)(value)) {
            // Hiding every `admin` or `1234` would wreck the code, so such a value is hidden only behind its name.
            const from = Math.max(contextStart, end - PIECE_LENGTH);
            add(text.slice(from, end), start - from);
        }
        else {
            remember(value);
        }
    }
    function knownSpans(text) {
        const spans = [];
        if (known.size === 0)
            return spans;
        let hash = 0;
        for (let index = 0; index < text.length; index++) {
            hash = roll(hash, text.charCodeAt(index));
            const start = index + 1 - PREFIX_LENGTH;
            for (let left = start < 0 ? 0 : (lengths[hash] ?? 0); left > 0; left &= left - 1) {
                const piece = text.slice(start, start + 31 - Math.clz32(left & -left));
                const secretFrom = known.get(piece);
                if (secretFrom !== undefined)
                    spans.push({ start: start + secretFrom, end: start + piece.length });
            }
        }
        return spans;
    }
    for (const line of knownSecrets.flatMap((secret) => secret.split('\n')))
        remember(line.trim());
    return {
        async scan(path, text) {
            const secrets = await (0,_detect_js__WEBPACK_IMPORTED_MODULE_0__/* .detectSecrets */ .N)(path, text);
            for (const secret of secrets)
                rememberFound(text, secret);
            return hide(text, [...secrets, ...knownSpans(text)]);
        },
        mask: (text) => hide(text, knownSpans(text)),
    };
}


/***/ })

};
