export const id = 4978;
export const ids = [4978];
export const modules = {

/***/ 23410:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Bo: () => (/* binding */ placeMarkdown),
/* harmony export */   TM: () => (/* binding */ folded),
/* harmony export */   Xu: () => (/* binding */ findingMarkdown),
/* harmony export */   em: () => (/* binding */ sentence),
/* harmony export */   mC: () => (/* binding */ findingLine),
/* harmony export */   nq: () => (/* binding */ boundedBlock)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_clip_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33218);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(31960);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49650);




// With these caps, one finding and its fix stay far below the 65,536 characters of a GitHub comment.
const MAX_STEPS = 12;
const MAX_BLOCK = 6000;
function sentence(text) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownText */ .p7)((0,_core_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(text, _words_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_SENTENCE */ .Rt));
}
/** `title` is Markdown-free text of our own. */
function folded(title, body) {
    return `<details><summary>${title}</summary>\n\n${body}\n\n</details>`;
}
function placeMarkdown(location, linkTo) {
    const place = (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineCode */ .ti)((0,_core_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .placeOf */ .$t)(location), _words_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CODE_LINE */ .k_));
    if (!linkTo)
        return place;
    const address = linkTo(location).replace(/[\s\p{C}()[\]<>|\\`]/gu, (unsafe) => Buffer.from(unsafe).toString('hex').replace(/../g, '%$&'));
    return `[${place}](${address})`;
}
function boundedBlock(lines, language) {
    return (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .codeBlock */ .DV)((0,_core_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(lines.join('\n'), MAX_BLOCK), language);
}
function reproMarkdown(repro) {
    return folded('Repro, ready to keep as a regression test', [
        boundedBlock((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .firstLines */ .UV)(repro.code, 150), repro.language),
        'Before the fix:',
        boundedBlock((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLines */ .w$)(repro.before, 20), 'text'),
        'After the fix:',
        boundedBlock((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .lastLines */ .w$)(repro.after, 20), 'text'),
    ].join('\n\n'));
}
function fixMarkdown(fix, suggestion) {
    const title = `**Fix (${fix.state}${fix.applied ? ', applied' : ''}):** ${sentence(fix.reason || _words_js__WEBPACK_IMPORTED_MODULE_1__/* .FIX_STATES */ .vC[fix.state])}`;
    const offer = suggestion === undefined || suggestion.length > MAX_BLOCK ? undefined : (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .suggestionBlock */ .St)(suggestion);
    const blocks = [title, offer ?? boundedBlock((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .firstLines */ .UV)(fix.diff, 150), 'diff')];
    if (fix.repro)
        blocks.push(reproMarkdown(fix.repro));
    return blocks.join('\n\n');
}
/** One line for a list: severity, rule, place and message. */
function findingLine(finding, linkTo) {
    const rule = (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineCode */ .ti)((0,_core_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleName */ .oF)(finding), _words_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CODE_LINE */ .k_));
    return `**${finding.severity}** ${rule} at ${placeMarkdown(finding, linkTo)}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownText */ .p7)((0,_core_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(finding.message, 300))}`;
}
function flowMarkdown({ evidence: { flow } }, linkTo) {
    const steps = (0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .shortened */ .vI)(flow, MAX_STEPS).map((step, index) => {
        if (typeof step === 'number')
            return `${index + 1}. … ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(step, 'more step')}`;
        const message = (0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownText */ .p7)((0,_core_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(step.message, _words_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CODE_LINE */ .k_));
        return `${index + 1}. ${placeMarkdown(step, linkTo)} ${message}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineCode */ .ti)((0,_core_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(step.code, _words_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CODE_LINE */ .k_))}`;
    });
    return folded(`How the value gets there (${flow.length} steps)`, steps.join('\n'));
}
/** One finding with its evidence and its fix. */
function findingMarkdown(finding, { linkTo, inline = false, suggestion } = {}) {
    const { evidence, anchor } = finding;
    const onTheCode = inline &&
        anchor.path === finding.path &&
        anchor.startLine >= finding.startLine &&
        anchor.startLine <= finding.endLine;
    const title = `**${finding.severity}** ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .inlineCode */ .ti)((0,_core_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .ruleName */ .oF)(finding), _words_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CODE_LINE */ .k_))}`;
    const blocks = [onTheCode ? title : `${title} at ${placeMarkdown(finding, linkTo)}`, sentence(finding.message)];
    if (!onTheCode && evidence.existingCode.trim() !== '') {
        blocks.push(boundedBlock((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .firstLines */ .UV)(evidence.existingCode, 12), node_path__WEBPACK_IMPORTED_MODULE_0__.extname(finding.path)));
    }
    const facts = [
        ...(evidence.violatingCondition ? [`**Fails when:** ${sentence(evidence.violatingCondition)}`] : []),
        ...(evidence.invariant ? [`**Must hold:** ${sentence(evidence.invariant)}`] : []),
        ...finding.relatedLocations
            .slice(0, MAX_STEPS)
            .map((related) => `**See** ${placeMarkdown(related, linkTo)}: ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_2__/* .markdownText */ .p7)((0,_core_clip_js__WEBPACK_IMPORTED_MODULE_3__/* .clip */ .$)(related.message, _words_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_CODE_LINE */ .k_))}`),
        `**Found by:** ${sentence((0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .reportersOf */ .MH)(finding))}`,
    ];
    blocks.push(facts.map((fact) => `- ${fact}`).join('\n'));
    if (evidence.flow.length > 1)
        blocks.push(flowMarkdown(finding, linkTo));
    if (finding.fix)
        blocks.push(fixMarkdown(finding.fix, suggestion));
    return blocks.join('\n\n');
}


/***/ }),

/***/ 84978:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   renderMarkdown: () => (/* binding */ renderMarkdown)
/* harmony export */ });
/* harmony import */ var _core_clip_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(33218);
/* harmony import */ var _escape_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(31960);
/* harmony import */ var _markdown_finding_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23410);
/* harmony import */ var _reasons_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(11262);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49650);





/** A job summary holds 1 MiB. */
const DEFAULT_MAX_BYTES = 1_000_000;
/** Covers the headings, the folds and the lines that count what was left out. */
const FRAME_BYTES = 1700;
/** Hands out the room in a report, in the order in which it is asked for. */
class Room {
    bytesLeft;
    constructor(bytesLeft) {
        this.bytesLeft = bytesLeft;
    }
    /** Renders items while they fit in `share` of what is left. */
    take(items, share, render) {
        const floor = this.bytesLeft * (1 - share);
        const taken = [];
        for (const item of items) {
            const text = render(item);
            const bytes = Buffer.byteLength(text) + '\n\n---\n\n'.length;
            if (this.bytesLeft - bytes < floor)
                break;
            this.bytesLeft -= bytes;
            taken.push(text);
        }
        return taken;
    }
    list(items, share, render) {
        const lines = this.take(items, share, (item) => `- ${render(item)}`);
        if (lines.length < items.length)
            lines.push(`- ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .formatNumber */ .ZV)(items.length - lines.length)} more left out for size`);
        return lines.join('\n');
    }
}
function findingsTable(findings, room, linkTo) {
    if (findings.length === 0)
        return '';
    const rows = room.take(findings, 0.7, (finding) => {
        const rule = (0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .inlineCode */ .ti)((0,_core_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .ruleName */ .oF)(finding), _words_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_CODE_LINE */ .k_));
        const fix = finding.fix ? ` (fix: ${finding.fix.applied ? 'applied' : finding.fix.state})` : '';
        return `| ${finding.severity} | ${rule} | ${(0,_markdown_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .placeMarkdown */ .Bo)(finding, linkTo)} | ${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .markdownCell */ .UZ)((0,_core_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)(finding.message, 300))}${fix} |`;
    });
    const table = ['| Severity | Rule | Where | What |', '|---|---|---|---|', ...rows].join('\n');
    if (rows.length === findings.length)
        return table;
    return `${table}\n\n${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(findings.length - rows.length, 'more finding')} left out for size. The JSON record has them all.`;
}
function testsMarkdown(tests) {
    const title = `**Related tests: ${tests.state.replace('_', ' ')}.** ${(0,_markdown_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .sentence */ .em)(tests.reason)}`;
    if (tests.state === 'passed' || tests.output.trim() === '')
        return title;
    return `${title}\n\n${(0,_markdown_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)('Output', (0,_markdown_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .boundedBlock */ .nq)((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .lastLines */ .w$)(tests.output, 40), 'text'))}`;
}
function detailsMarkdown(findings, room, linkTo) {
    const details = room.take(findings, 1, (finding) => (0,_markdown_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .findingMarkdown */ .Xu)(finding, { linkTo }));
    if (details.length === 0)
        return '';
    const rest = findings.length - details.length;
    const leftOut = rest > 0 ? `\n\nThe details of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(rest, 'more finding')} are left out for size.` : '';
    return `### Details\n\n${details.join('\n\n---\n\n')}${leftOut}`;
}
function renderMarkdown(review, options = {}) {
    const { maxBytes = DEFAULT_MAX_BYTES, linkTo, detailed = () => true, sections = [] } = options;
    const extra = sections.filter(Boolean).join('\n\n');
    const [verified, uncertain] = [(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsBy */ .OP)(review, 'verified'), (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .findingsBy */ .OP)(review, 'uncertain')];
    const unread = (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .unreadGroups */ .KJ)(review).flat();
    const onlyScanned = (0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .onlyScannedGroups */ .Hl)(review).flat();
    const work = (0,_markdown_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .sentence */ .em)((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .describeWork */ .FG)(review));
    const room = new Room(maxBytes - FRAME_BYTES - Buffer.byteLength(extra + work));
    const reasons = room.list((0,_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .describeReasons */ .nl)(review), 0.5, _markdown_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .sentence */ .em);
    const table = findingsTable(verified, room, linkTo);
    const tests = room.take(review.facts.tests ? [review.facts.tests] : [], 0.5, testsMarkdown);
    const unreadList = room.list(unread, 0.3, ({ path, state, reason }) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .inlineCode */ .ti)((0,_core_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)(path, _words_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_CODE_LINE */ .k_))} (${state}): ${(0,_markdown_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .sentence */ .em)(reason)}`);
    const onlyScannedList = room.list(onlyScanned, 0.2, ({ path, reason }) => `${(0,_escape_js__WEBPACK_IMPORTED_MODULE_3__/* .inlineCode */ .ti)((0,_core_clip_js__WEBPACK_IMPORTED_MODULE_4__/* .clip */ .$)(path, _words_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_CODE_LINE */ .k_))}: ${(0,_markdown_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .sentence */ .em)(reason)}`);
    const notes = room.list(review.notes, 0.3, _markdown_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .sentence */ .em);
    const uncertainList = room.list(uncertain, 0.3, (finding) => (0,_markdown_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .findingLine */ .mC)(finding, linkTo));
    const details = detailsMarkdown(verified.filter(detailed), room, linkTo);
    const unreadTitle = `${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(unread.length, 'file')} not read, or not in full`;
    const blocks = [
        `## Sentinel: ${review.verdict} (${(0,_reasons_js__WEBPACK_IMPORTED_MODULE_1__/* .headline */ .Pl)(review)})`,
        reasons,
        table,
        extra,
        ...tests,
        details,
        uncertainList &&
            (0,_markdown_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)(`${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(uncertain.length, 'uncertain finding')}, not verified and not blocking`, uncertainList),
        unreadList &&
            (review.status === 'complete' ? (0,_markdown_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)(unreadTitle, unreadList) : `### ${unreadTitle}\n\n${unreadList}`),
        onlyScannedList && (0,_markdown_finding_js__WEBPACK_IMPORTED_MODULE_0__/* .folded */ .TM)(`${(0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .count */ .U9)(onlyScanned.length, 'file')} only scanned for secrets`, onlyScannedList),
        notes && `### Notes\n\n${notes}`,
        work && `<sub>${work}</sub>`,
    ];
    return `${blocks.filter(Boolean).join('\n\n')}\n`;
}


/***/ })

};
