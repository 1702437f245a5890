export const id = 9011;
export const ids = [9011];
export const modules = {

/***/ 23861:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   h: () => (/* binding */ renderJson)
/* harmony export */ });
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31960);

function renderJson(review) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_0__/* .jsonText */ .s$)(review);
}


/***/ }),

/***/ 11262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Pl: () => (/* binding */ headline),
/* harmony export */   U6: () => (/* binding */ describeNoRules),
/* harmony export */   nl: () => (/* binding */ describeReasons)
/* harmony export */ });
/* harmony import */ var _core_clip_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33218);
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(49430);
/* harmony import */ var _core_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56524);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49650);




const MAX_NAMED_FILES = 3;
function blockers(review) {
    return review.findings.filter((finding) => (0,_core_review_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlocking */ .Us)(finding, review.policy.block_on)).length;
}
function describeIncomplete({ coverage, status }) {
    if (status === 'failed')
        return 'The review failed, so the code may hold faults that are not listed.';
    const { unitsEligible, unitsReviewed } = coverage;
    return unitsReviewed < unitsEligible
        ? `The review is incomplete: it read ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(unitsReviewed)} of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(unitsEligible, 'piece')} of code in full.`
        : 'The review is incomplete: a stage failed.';
}
function describeNoRules(review) {
    const paths = (0,_core_review_js__WEBPACK_IMPORTED_MODULE_0__/* .filesWithoutRules */ .pV)(review).map(({ path }) => `\`${(0,_core_clip_js__WEBPACK_IMPORTED_MODULE_2__/* .clip */ .$)(path, _words_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CODE_LINE */ .k_)}\``);
    const rest = paths.length > MAX_NAMED_FILES ? ` and ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(paths.length - MAX_NAMED_FILES)} more` : '';
    const subject = (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(paths.length, 'source file was', 'source files were');
    return `${subject} only scanned for secrets, since the language has no rules and no model read the change: ${paths.slice(0, MAX_NAMED_FILES).join(', ')}${rest}.`;
}
function describePolicyChange({ facts }) {
    const acts = [];
    if (facts.suppressionsAdded > 0)
        acts.push(`adds ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(facts.suppressionsAdded, 'suppression')}`);
    if (facts.policyFileChanged)
        acts.push(`edits \`${_core_config_js__WEBPACK_IMPORTED_MODULE_3__/* .POLICY_FILE */ .C}\``);
    return `The change ${acts.join(' and ')}, which a person should look at.`;
}
function describeNonBlocking(review) {
    const noun = blockers(review) > 0 ? 'other finding' : 'finding';
    return `${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(review.findings.length - blockers(review), `${noun} does`, `${noun}s do`)} not block.`;
}
const WORDS = {
    skipped: ({ facts }) => `Skipped: ${facts.skipped}.`,
    lockfile_only: () => 'Only lockfiles changed, and those are not reviewed.',
    blocking_finding: (review) => `${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(blockers(review), 'verified finding is', 'verified findings are')} at or above \`block_on: ${review.policy.block_on}\`.`,
    tests_failed: () => 'Related tests fail with the change, and do not fail without it.',
    incomplete: describeIncomplete,
    nothing_reviewed: () => 'None of the files could be reviewed.',
    no_model: () => 'No model is configured, so only the rules looked. Set a key for one, or ask for rules only (`--no-llm`, or provider `none`).',
    no_rules: describeNoRules,
    policy_changed: describePolicyChange,
    findings: describeNonBlocking,
    clean: ({ facts }) => (facts.filesChanged === 0 ? 'There was nothing to review.' : 'Nothing was found.'),
    rules_only: () => 'Only the rules looked; no model did.',
};
/** A sentence for each reason of the verdict, then each failure. Not escaped: it may quote a server's error. */
function describeReasons(review) {
    return [
        ...review.reasons.map((reason) => WORDS[reason](review)),
        ...review.facts.failures.map(({ stage, message }) => `Stage \`${stage}\` failed: ${message}`),
    ];
}
/** A few words on the outcome, with no repository or model text. It says "no findings" only of a complete review. */
function headline(review) {
    if (review.status === 'skipped')
        return 'review skipped';
    const [verified, uncertain] = [(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .findingsBy */ .OP)(review, 'verified').length, (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .findingsBy */ .OP)(review, 'uncertain').length];
    const parts = [];
    if (verified > 0)
        parts.push((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(verified, 'finding'));
    if (blockers(review) > 0)
        parts.push(`${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(blockers(review))} blocking`);
    if (uncertain > 0)
        parts.push(verified > 0 ? `${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(uncertain)} more uncertain` : (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(uncertain, 'uncertain finding'));
    if (review.reasons.includes('tests_failed'))
        parts.push('tests failed');
    if (review.status !== 'complete')
        parts.push(review.status === 'failed' ? 'review failed' : 'review incomplete');
    const withoutRules = (0,_core_review_js__WEBPACK_IMPORTED_MODULE_0__/* .filesWithoutRules */ .pV)(review).length;
    if (withoutRules > 0)
        parts.push(`no rules for ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(withoutRules, 'file')}`);
    if (parts.length > 0)
        return parts.join(', ');
    if (review.facts.lockfileOnly && review.facts.lockfilesChecked)
        return 'no known vulnerabilities added';
    if (review.coverage.unitsReviewed === 0)
        return 'nothing reviewed';
    return review.facts.model === 'answered' ? 'no findings' : 'no findings by the rules';
}


/***/ }),

/***/ 47604:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  f9: () => (/* binding */ findingsTable),
  qN: () => (/* binding */ paragraphs),
  S5: () => (/* binding */ renderText),
  MT: () => (/* binding */ verdictLine)
});

// EXTERNAL MODULE: ./.bundle-work/lib/core/clip.js
var clip = __webpack_require__(33218);
// EXTERNAL MODULE: ./.bundle-work/lib/core/taxonomy.js + 52 modules
var taxonomy = __webpack_require__(93151);
// EXTERNAL MODULE: ./.bundle-work/lib/report/escape.js
var report_escape = __webpack_require__(31960);
// EXTERNAL MODULE: ./.bundle-work/lib/report/layout.js
var layout = __webpack_require__(59713);
// EXTERNAL MODULE: ./.bundle-work/lib/report/reasons.js
var reasons = __webpack_require__(11262);
// EXTERNAL MODULE: ./.bundle-work/lib/report/words.js
var words = __webpack_require__(49650);
;// CONCATENATED MODULE: ./.bundle-work/lib/report/text-finding.js




const MAX_EXCERPT_LINES = 14;
const MAX_STEPS = 20;
const INDENT = '    ';
function codeLine(line) {
    return (0,report_escape/* visible */.RK)((0,clip/* clip */.$)(line, words/* MAX_CODE_LINE */.k_)).replaceAll('\t', '    ').replaceAll('\n', ' ').trimEnd();
}
/** Numbered source lines. A single faulty line is underlined; several are marked in the margin. */
function excerptLines(finding, { colors, width }) {
    const { excerpt, startLine, endLine } = finding;
    const paint = (0,layout/* severityPaint */.Od)(finding.severity, colors);
    const shown = excerpt.lines.slice(0, MAX_EXCERPT_LINES);
    const digits = Math.max(3, String(excerpt.startLine + shown.length).length);
    const gutter = (label) => colors.blue(`${label.padStart(digits)} |`);
    const lines = shown.flatMap((raw, index) => {
        const number = excerpt.startLine + index;
        const faulty = number >= startLine && number <= endLine;
        const code = faulty ? codeLine(raw) : (0,clip/* clip */.$)(codeLine(raw), width - digits - 3);
        const margin = faulty && startLine < endLine ? paint('>') : ' ';
        const line = `${gutter(String(number))}${margin}${faulty || code === '' ? code : colors.dim(code)}`.trimEnd();
        if (!faulty || startLine < endLine)
            return [line];
        const start = code.length - code.trimStart().length;
        const carets = Math.max(1, Math.min(code.length, width - digits - 3) - start);
        return [line, `${gutter('')} ${' '.repeat(start)}${paint('^'.repeat(carets))}`];
    });
    return shown.length < excerpt.lines.length ? [...lines, `${gutter('')} …`] : lines;
}
function flowLines({ evidence: { flow } }, { colors, width }) {
    if (flow.length < 2)
        return [];
    const steps = (0,words/* shortened */.vI)(flow, MAX_STEPS).flatMap((step, index) => {
        if (typeof step === 'number')
            return [`${INDENT}  … ${(0,words/* count */.U9)(step, 'more step')}`];
        const label = `${INDENT}  ${index > MAX_STEPS - 1 ? flow.length : index + 1}. `;
        const code = (0,clip/* clip */.$)(codeLine(step.code), width - label.length);
        return [...(0,layout/* hanging */.rM)(label, `${(0,words/* placeOf */.$t)(step)} ${step.message}`, width), ' '.repeat(label.length) + colors.dim(code)];
    });
    return [colors.bold(`${INDENT}flow:`), ...steps];
}
function diffPaint(line, colors) {
    if (/^(---|\+\+\+|@@)/.test(line))
        return colors.dim;
    return line.startsWith('+') ? colors.green : line.startsWith('-') ? colors.red : String;
}
function blockLines(lines, paintOf = () => String) {
    return lines.map((line) => `${INDENT}  ${codeLine(line) && paintOf(line)(codeLine(line))}`.trimEnd());
}
function fixLines(fix, { colors, width }) {
    const paint = { proven: colors.green, checked: colors.cyan, unproven: colors.yellow }[fix.state];
    const lines = [
        paint(colors.bold(`${INDENT}fix (${fix.state}${fix.applied ? ', applied' : ''}):`)),
        ...(0,layout/* hanging */.rM)(`${INDENT}  `, fix.reason || words/* FIX_STATES */.vC[fix.state], width),
        ...blockLines((0,words/* firstLines */.UV)(fix.diff.replace(/^diff --git .*\n/gm, ''), 80), (line) => diffPaint(line, colors)),
    ];
    if (!fix.repro)
        return lines;
    return [
        ...lines,
        colors.bold(`${INDENT}repro (${(0,report_escape/* oneLine */.TN)(fix.repro.language)}):`),
        ...blockLines((0,words/* firstLines */.UV)(fix.repro.code, 150)),
        colors.bold(`${INDENT}before the fix:`),
        ...blockLines((0,words/* lastLines */.w$)(fix.repro.before, 12), () => colors.dim),
        colors.bold(`${INDENT}after the fix:`),
        ...blockLines((0,words/* lastLines */.w$)(fix.repro.after, 12), () => colors.dim),
    ];
}
/** Further lines are indented, so that no message can pass for a line of the report. */
function titleLines(finding, { colors, width }) {
    const title = `${finding.severity}[${(0,report_escape/* oneLine */.TN)((0,clip/* clip */.$)((0,words/* ruleName */.oF)(finding), words/* MAX_CODE_LINE */.k_))}]`;
    const [first = '', ...rest] = (0,layout/* wrap */.LV)(finding.message, width - 2, width - title.length - 2);
    const head = `${(0,layout/* severityPaint */.Od)(finding.severity, colors)(title)}: ${first}`.trimEnd();
    return [head, ...rest.map((line) => `  ${line}`)].map((line) => colors.bold(line));
}
/** One finding as a compiler would print it. */
function findingText(finding, screen) {
    const { colors, width } = screen;
    const { evidence } = finding;
    const fact = (label, text) => text ? (0,layout/* hanging */.rM)(`${INDENT}${label}: `, text, width, colors.bold) : [];
    const symbol = finding.symbol ? colors.dim(` in ${(0,report_escape/* oneLine */.TN)((0,clip/* clip */.$)(finding.symbol, 80))}`) : '';
    return [
        ...titleLines(finding, screen),
        `${colors.blue('   -->')} ${(0,report_escape/* oneLine */.TN)((0,words/* placeOf */.$t)(finding))}${symbol}`,
        ...excerptLines(finding, screen),
        ...flowLines(finding, screen),
        ...fact('fails when', evidence.violatingCondition),
        ...fact('must hold', evidence.invariant),
        ...finding.relatedLocations
            .slice(0, MAX_STEPS)
            .flatMap((related) => fact('see', `${(0,words/* placeOf */.$t)(related)} ${related.message}`)),
        ...fact('found by', (0,words/* reportersOf */.MH)(finding)),
        ...(finding.fix ? fixLines(finding.fix, screen) : []),
    ];
}

;// CONCATENATED MODULE: ./.bundle-work/lib/report/text.js







const MAX_IN_FULL = 50;
const MAX_ROWS = 200;
const MAX_LIST_ITEMS = 20;
const MAX_FILES_OF_A_KIND = 5;
/** A titled list. Without `verbose`, a long one is cut and the rest counted. */
function section(title, items, { colors, width }, verbose) {
    if (items.length === 0)
        return [];
    const shown = verbose ? items : items.slice(0, MAX_LIST_ITEMS);
    const lines = [colors.bold(title), ...shown.flatMap((item) => (0,layout/* hanging */.rM)('  - ', item, width))];
    if (shown.length < items.length)
        lines.push(colors.dim(`  … ${(0,words/* formatNumber */.ZV)(items.length - shown.length)} more; -v lists them`));
    return lines;
}
/** The files share a state and a reason, so a long run of them is counted. */
function unreadItems(files, verbose) {
    const shown = verbose ? files : files.slice(0, MAX_FILES_OF_A_KIND);
    const items = shown.map(({ path, state, reason }) => `${path}${state === 'reviewed' ? '' : ` (${state})`}: ${reason}`);
    const rest = files.length - shown.length;
    return rest > 0 ? [...items, `and ${(0,words/* count */.U9)(rest, 'more file')} for the same reason; -v lists them`] : items;
}
/** One row for each finding, up to a limit. */
function findingsTable(findings, screen) {
    if (findings.length === 0)
        return [];
    const shown = findings.slice(0, MAX_ROWS);
    const fixColumn = (cell) => (shown.some(({ fix }) => fix) ? [cell] : []);
    const rows = shown.map((finding) => [
        finding.severity,
        (0,clip/* clip */.$)((0,words/* ruleName */.oF)(finding), 40),
        ...fixColumn(finding.fix?.applied ? 'applied' : (finding.fix?.state ?? '-')),
        (0,words/* placeOf */.$t)(finding),
    ]);
    const lines = (0,layout/* table */.tp)([['Severity', 'Rule', ...fixColumn('Fix'), 'Where'], ...rows], screen, (cell, column) => column === 0 ? (0,layout/* severityPaint */.Od)(cell, screen.colors)(cell) : cell);
    const rest = findings.length - shown.length;
    return rest > 0 ? [...lines, screen.colors.dim(`… ${(0,words/* formatNumber */.ZV)(rest)} more; --format json has them all`)] : lines;
}
function tally(findings, score) {
    if (findings.length < 2)
        return [];
    const amounts = taxonomy/* SEVERITIES */.oC.map((severity) => [findings.filter((finding) => finding.severity === severity).length, severity]);
    const parts = amounts
        .filter(([amount]) => amount > 0)
        .map(([amount, severity]) => `${(0,words/* formatNumber */.ZV)(amount)} ${severity}`);
    return [`In all: ${parts.join(', ')}; score ${(0,words/* formatNumber */.ZV)(score)}`];
}
function testLines(tests, { colors, width }) {
    if (!tests)
        return [];
    const output = tests.state === 'passed' || tests.output.trim() === '' ? [] : (0,words/* lastLines */.w$)(tests.output, 30);
    return [
        colors.bold(`Related tests: ${tests.state.replace('_', ' ')}`),
        ...(tests.reason ? (0,layout/* hanging */.rM)('  ', tests.reason, width) : []),
        ...tests.commands.slice(0, MAX_LIST_ITEMS).flatMap((command) => (0,layout/* hanging */.rM)('  $ ', command, width)),
        ...blockLines(output, () => colors.dim),
    ];
}
function verdictLine(review, { colors }) {
    const byVerdict = { MERGE: colors.green, COMMENT: colors.yellow, REQUEST_CHANGES: colors.red }[review.verdict];
    const paint = review.status === 'failed' ? colors.red : byVerdict;
    return colors.bold(`Verdict: ${paint(review.verdict)} (${(0,reasons/* headline */.Pl)(review)})`);
}
function verdictLines(review, screen) {
    const { colors, width } = screen;
    const work = (0,words/* describeWork */.FG)(review);
    return [
        verdictLine(review, screen),
        ...(0,reasons/* describeReasons */.nl)(review).flatMap((reason) => (0,layout/* hanging */.rM)('  - ', reason, width)),
        ...(work ? (0,layout/* hanging */.rM)('  ', work, width).map((line) => colors.dim(line)) : []),
    ];
}
/** Joins groups of lines with an empty line between them, as text that is safe to print. */
function paragraphs(groups) {
    const texts = groups.filter((lines) => lines.length > 0).map((lines) => lines.join('\n'));
    return (0,report_escape/* withoutWorkflowCommands */.CA)(`${texts.join('\n\n')}\n`);
}
/** The report for a terminal. The verdict comes last, where the eye is. `verbose` unfolds what is folded or cut. */
function renderText(review, screen = (0,layout/* screenOf */.S)(false), verbose = false) {
    const [verified, uncertain] = [(0,words/* findingsBy */.OP)(review, 'verified'), (0,words/* findingsBy */.OP)(review, 'uncertain')];
    const inFull = verbose ? verified : verified.slice(0, MAX_IN_FULL);
    const rest = verified.length - inFull.length;
    const doubts = uncertain.map((finding) => {
        const message = verbose ? `${finding.message} (${finding.verificationReason})` : (0,clip/* clip */.$)(finding.message, 140);
        return `${finding.severity}[${(0,words/* ruleName */.oF)(finding)}] ${(0,words/* placeOf */.$t)(finding)}: ${message}`;
    });
    const unread = (0,words/* unreadGroups */.KJ)(review).flatMap((files) => unreadItems(files, verbose));
    const onlyScanned = (0,words/* onlyScannedGroups */.Hl)(review).flatMap((files) => unreadItems(files, verbose));
    const dropped = review.dropped.map(({ gate, reason, candidate }) => `${candidate.ruleId} in ${candidate.path} (${gate}): ${reason}`);
    return paragraphs([
        ...inFull.map((finding) => findingText(finding, screen)),
        rest > 0 ? [screen.colors.dim(`… ${(0,words/* count */.U9)(rest, 'more finding')}; -v shows each in full`)] : [],
        section('Uncertain (not verified, not blocking)', doubts, screen, verbose),
        verbose ? section('Dropped', dropped, screen, verbose) : [],
        testLines(review.facts.tests, screen),
        section('Not read, or not in full', unread, screen, verbose),
        section('Not read by the data-flow rules or a model', onlyScanned, screen, verbose),
        section('Notes', review.notes, screen, verbose),
        [...findingsTable(verified, screen), ...tally(verified, review.score)],
        verdictLines(review, screen),
    ]);
}


/***/ }),

/***/ 88786:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ parseRecord),
/* harmony export */   q: () => (/* binding */ parseJson)
/* harmony export */ });
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(80737);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5974);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85171);
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(61107);
/* harmony import */ var _core_taxonomy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(93151);





// Objects are loose, since later releases may add fields.
const object = zod__WEBPACK_IMPORTED_MODULE_2__/* .looseObject */ ._H3;
const text = zod__WEBPACK_IMPORTED_MODULE_2__/* .string */ .YjP();
const texts = zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(text);
const count = zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig().min(0);
const severity = zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC);
const place = { path: text, startLine: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1), endLine: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1) };
const { block_on, min_severity, fail_on, coverage_merge_min, inline_max, ignore_paths, allow_new_suppressions } = _config_schema_js__WEBPACK_IMPORTED_MODULE_0__/* .configSchema */ .Qn.shape;
const fix = object({
    state: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['proven', 'checked', 'unproven']),
    applied: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
    diff: text,
    replacements: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(object({ ...place, endLine: count, text })),
    confidence: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    reason: text,
    repro: object({ language: text, code: text, before: text, after: text }).nullable(),
});
const finding = object({
    id: text,
    ruleId: text,
    severity,
    confidence: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig(),
    origin: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['rule', 'import', ..._core_finding_js__WEBPACK_IMPORTED_MODULE_3__/* .REVIEWERS */ .T]),
    tool: text,
    verification: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['verified', 'uncertain']),
    ...place,
    message: text,
    evidence: object({
        existingCode: text,
        invariant: text,
        violatingCondition: text,
        flow: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(object({ ...place, message: text, code: text })),
    }),
    relatedLocations: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(object({ ...place, message: text })),
    fix: fix.nullable(),
    anchor: object(place),
    symbol: text.nullable(),
    fingerprint: text,
    excerpt: object({ startLine: count, lines: texts }),
    lineHash: text,
    verificationReason: text,
    alsoReportedBy: texts,
    reportedSeverity: severity,
});
const recordSchema = object({
    schemaVersion: zod__WEBPACK_IMPORTED_MODULE_2__/* .literal */ .euz(1),
    status: text,
    verdict: text,
    reasons: texts,
    base: text.nullable(),
    head: text,
    score: count,
    policy: object({
        block_on: block_on.unwrap(),
        min_severity: min_severity.unwrap(),
        fail_on: fail_on.unwrap(),
        coverage_merge_min: coverage_merge_min.unwrap(),
        inline_max: inline_max.unwrap(),
        ignore_paths: ignore_paths.unwrap(),
        allow_new_suppressions: allow_new_suppressions.unwrap(),
        rules: zod__WEBPACK_IMPORTED_MODULE_2__/* .record */ .g1P(text, zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['off', ..._core_taxonomy_js__WEBPACK_IMPORTED_MODULE_1__/* .SEVERITIES */ .oC])),
    }),
    usage: object({
        model: text.nullable(),
        calls: count,
        cacheHits: count,
        inputTokens: count,
        cachedTokens: count.optional(),
        outputTokens: count,
        totalTokens: count,
    }),
    facts: object({
        mode: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['diff', 'scan']),
        skipped: text.nullable(),
        filesChanged: count,
        lockfileOnly: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        lockfilesChecked: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY().optional(),
        model: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['unconfigured', 'off', 'unused', 'answered', 'failed']),
        rulesComplete: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        failures: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(object({ stage: text, message: text })),
        suppressionsAdded: count,
        policyFileChanged: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
        tests: object({ state: text, reason: text, commands: texts, output: text }).nullable(),
        shard: object({ index: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1), count: zod__WEBPACK_IMPORTED_MODULE_2__/* .int */ .Whr().min(1).max(256) }).nullable(),
    }),
    findings: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(finding),
    dropped: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(object({ gate: text, reason: text, candidate: object({ ruleId: text, path: text }), finding: finding.optional() })),
    coverage: object({
        unitsEligible: count,
        unitsReviewed: count,
        files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(object({
            path: text,
            state: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['reviewed', 'partial', 'skipped', 'failed']),
            reason: text,
            readBy: texts.optional(),
            whyNoRules: text.optional(),
        })),
    }),
    notes: texts,
});
function parseJson(json, name) {
    try {
        return JSON.parse(json.trimStart());
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${name} is not valid JSON (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error).slice(0, 100)}). Check that it is whole and saved as UTF-8.`);
    }
}
/** Checks a saved record, and returns it as it was written. */
function parseRecord(json, name) {
    const record = parseJson(json, name);
    const version = zod__WEBPACK_IMPORTED_MODULE_2__/* .object */ .Ikc({ schemaVersion: zod__WEBPACK_IMPORTED_MODULE_2__/* .number */ .aig() }).safeParse(record).data?.schemaVersion ?? 1;
    if (version > 1)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${name} has schemaVersion ${version}, from a later release. Upgrade Sentinel to read it.`);
    const issue = recordSchema.safeParse(record).error?.issues[0];
    if (!issue)
        return record;
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${name} is not a whole review record (${issue.path.join('.') || 'top level'}: ${issue.message}). Write one with --json-output.`);
}


/***/ })

};
