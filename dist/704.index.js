export const id = 704;
export const ids = [704];
export const modules = {

/***/ 50704:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   importSarif: () => (/* binding */ importSarif)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var node_querystring__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(41792);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(85171);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21552);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(43639);
/* harmony import */ var _core_rule_help_index_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38523);
/* harmony import */ var _core_taxonomy_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(49355);
/* harmony import */ var _parse_record_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(88786);








const MAX_MEBIBYTES = 100;
const MAX_FLOW_STEPS = 30;
const SEVERITY_OF_LEVEL = { error: 'high', warning: 'medium' };
const CONFIDENCE_OF_PRECISION = { 'very-high': 0.9, high: 0.8, low: 0.4 };
const USUAL_CONFIDENCE = 0.6;
function severityOf(result, rule) {
    const score = Number(result.properties?.['security-severity'] ?? rule?.properties?.['security-severity']);
    if (score > 9)
        return 'critical';
    if (score > 0)
        return score >= 7 ? 'high' : score >= 4 ? 'medium' : 'low';
    const level = result.level ?? rule?.defaultConfiguration?.level ?? 'warning';
    return Object.hasOwn(SEVERITY_OF_LEVEL, level) ? SEVERITY_OF_LEVEL[level] : 'low';
}
function equivalentRule(rule) {
    const weaknesses = [...(rule?.properties?.tags ?? []).join(' ').matchAll(/\bcwe-0*(\d+)/gi)].map(([, number]) => Number(number));
    return weaknesses
        .map((cwe) => _core_taxonomy_js__WEBPACK_IMPORTED_MODULE_4__/* .RULE_IDS */ .Iu.find((id) => id !== 'other' && _core_rule_help_index_js__WEBPACK_IMPORTED_MODULE_3__/* .RULE_HELP */ .v[id].cwe.includes(cwe)))
        .find(Boolean);
}
function textOf(message, rule) {
    const template = message?.text ?? rule?.messageStrings?.[message?.id ?? '']?.text ?? '';
    const filled = template.replace(/\{(\d+)\}/g, (placeholder, index) => message?.arguments?.[Number(index)] ?? placeholder);
    // `[text](1)` links to a related location, which is listed anyway.
    return filled.replace(/\[([^\][]{1,200})\]\(\d+\)/g, '$1').trim();
}
function uriOf(location, run) {
    const artifact = location?.physicalLocation?.artifactLocation;
    return artifact?.uri ?? run.artifacts?.[artifact?.index ?? -1]?.location?.uri ?? '';
}
/** Scanners write paths from wherever they ran, so an absolute one is matched by its longest ending that exists. */
function pathOf(uri, files) {
    const written = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.normalize((0,node_querystring__WEBPACK_IMPORTED_MODULE_1__.unescape)(uri).replaceAll('\\', '/'));
    const parts = written.split('/');
    const endings = /^(\/|\.\.\/|[a-z]+:\/)/i.test(written)
        ? parts.map((_, index) => parts.slice(index).join('/'))
        : [written];
    return [uri, ...endings].find((path) => files.has(path));
}
function locator(run, head, files) {
    let latest = { path: '', lines: [''] };
    return async (location) => {
        const path = pathOf(uriOf(location, run), files);
        if (path === undefined)
            return undefined;
        if (latest.path !== path)
            latest = { path, lines: (0,_core_location_js__WEBPACK_IMPORTED_MODULE_6__/* .splitLines */ .uz)((await head.read(path)) ?? '') };
        const { startLine = 1, endLine: last = startLine } = location?.physicalLocation?.region ?? {};
        if (!Number.isInteger(startLine) || startLine < 1 || startLine > latest.lines.length)
            return undefined;
        const endLine = Math.max(startLine, Math.min(Math.trunc(last) || 0, latest.lines.length));
        return {
            path,
            startLine,
            endLine,
            code: latest.lines
                .slice(startLine - 1, endLine)
                .join('\n')
                .trim(),
        };
    };
}
async function stepsOf(locations, locate) {
    const steps = [];
    for (const location of locations.slice(0, MAX_FLOW_STEPS)) {
        const place = await locate(location);
        if (place)
            steps.push({ ...place, code: place.code.split('\n')[0] ?? '', message: textOf(location?.message) || 'here' });
    }
    return steps;
}
function isOpen({ kind = 'fail', baselineState, suppressions }) {
    const isSuppressed = suppressions?.some(({ status = 'accepted' }) => status === 'accepted');
    return kind === 'fail' && baselineState !== 'absent' && !isSuppressed;
}
async function candidatesOfRun(run, head, files) {
    const { driver, extensions = [] } = run.tool;
    const tool = driver.name.trim();
    const rules = new Map([driver, ...extensions].flatMap((component) => component.rules ?? []).map((rule) => [rule.id, rule]));
    const locate = locator(run, head, files);
    const candidates = [];
    for (const result of (run.results ?? []).filter(isOpen)) {
        const ruleId = String(result.ruleId ?? result.rule?.id ?? driver.rules?.[result.ruleIndex ?? -1]?.id ?? 'other');
        const rule = rules.get(ruleId);
        const place = await locate(result.locations?.[0]);
        const flow = result.codeFlows?.[0]?.threadFlows[0]?.locations.map((step) => step.location) ?? [];
        candidates.push({
            ruleId,
            severity: severityOf(result, rule),
            confidence: Number(CONFIDENCE_OF_PRECISION[String(rule?.properties?.precision)]) || USUAL_CONFIDENCE,
            origin: 'import',
            tool,
            path: place?.path ?? uriOf(result.locations?.[0], run),
            lines: place && { startLine: place.startLine, endLine: place.endLine },
            existingCode: place?.code ?? '',
            claim: textOf(result.message, rule) || ruleId,
            invariant: `The code passes the ${tool} rule ${ruleId}.`,
            violatingCondition: `${tool} reported these lines.`,
            flow: await stepsOf(flow, locate),
            relatedLocations: (await stepsOf(result.relatedLocations ?? [], locate)).map(({ code, ...related }) => related),
            equivalentRuleId: equivalentRule(rule),
        });
    }
    return candidates;
}
/** Another scanner's open results, as candidates. A file that is not SARIF is a UsageError. */
async function importSarif({ name, text }, head) {
    if (text.length > MAX_MEBIBYTES * _core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MEBIBYTE */ .gJ)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`${name} is larger than ${MAX_MEBIBYTES} MiB. Scan less, or split it.`);
    const runs = (0,_parse_record_js__WEBPACK_IMPORTED_MODULE_5__/* .parseJson */ .q)(text, name)?.runs;
    const remedy = 'Have the scanner write SARIF 2.1.0, as "semgrep --sarif" does.';
    if (!Array.isArray(runs))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`${name} is not SARIF: it has no "runs". ${remedy}`);
    const files = new Set(await head.list());
    try {
        return (await Promise.all(runs.map((run) => candidatesOfRun(run, head, files)))).flat();
    }
    catch (error) {
        if (!(error instanceof TypeError))
            throw error;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .UsageError */ .eb(`${name} is not well-formed SARIF (${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_7__/* .messageOf */ .bD)(error)}). ${remedy}`);
    }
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
/* harmony import */ var _core_taxonomy_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49355);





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
        outputTokens: count,
        totalTokens: count,
    }),
    facts: object({
        mode: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['diff', 'scan']),
        skipped: text.nullable(),
        filesChanged: count,
        lockfileOnly: zod__WEBPACK_IMPORTED_MODULE_2__/* .boolean */ .zMY(),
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
        files: zod__WEBPACK_IMPORTED_MODULE_2__/* .array */ .YOg(object({ path: text, state: zod__WEBPACK_IMPORTED_MODULE_2__/* ["enum"] */ .k5n(['reviewed', 'partial', 'skipped', 'failed']), reason: text })),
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
