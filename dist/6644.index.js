export const id = 6644;
export const ids = [6644];
export const modules = {

/***/ 16644:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runRules: () => (/* binding */ runRules)
});

// EXTERNAL MODULE: ./.bundle-work/lib/config/schema.js + 1 modules
var schema = __webpack_require__(5974);
// EXTERNAL MODULE: ./.bundle-work/lib/core/errors.js
var errors = __webpack_require__(85171);
// EXTERNAL MODULE: ./.bundle-work/lib/core/taxonomy.js + 52 modules
var taxonomy = __webpack_require__(93151);
// EXTERNAL MODULE: ./.bundle-work/lib/report/escape.js
var report_escape = __webpack_require__(31960);
// EXTERNAL MODULE: ./.bundle-work/lib/report/layout.js
var layout = __webpack_require__(59713);
// EXTERNAL MODULE: ./.bundle-work/lib/report/text.js + 1 modules
var report_text = __webpack_require__(47604);
// EXTERNAL MODULE: ./.bundle-work/lib/languages/registry.js + 26 modules
var registry = __webpack_require__(93987);
// EXTERNAL MODULE: ./.bundle-work/lib/rules/definitions/rule.js
var definitions_rule = __webpack_require__(34831);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/help.js



function helpOf(id) {
    const { example, wording: _wording, taint: _taint, ...rule } = (0,taxonomy/* ruleOf */.Y)(id);
    const languages = registry/* LANGUAGES */.Yj.flatMap(({ id, titles = [id], flow }) => (flow ? titles : []));
    const detectedIn = rule.detectedIn.flatMap((place) => (place === definitions_rule/* EVERY_LANGUAGE */.B ? languages : place));
    return { ...rule, detectedIn, ...example };
}

// EXTERNAL MODULE: ./.bundle-work/lib/cli/flags.js
var flags = __webpack_require__(22442);
// EXTERNAL MODULE: ./.bundle-work/lib/cli/lifetime.js
var lifetime = __webpack_require__(47894);
// EXTERNAL MODULE: ./.bundle-work/lib/cli/terminal.js
var terminal = __webpack_require__(87113);
;// CONCATENATED MODULE: ./.bundle-work/lib/cli/commands/rules.js










function isOff(id) {
    return schema/* DEFAULT_CONFIG */.PV.rules[id] === 'off';
}
function listText(screen) {
    const rows = taxonomy/* RULE_IDS */.Iu.map((id) => {
        const { severity, detectedIn } = helpOf(id);
        return [id, (0,taxonomy/* groupOf */.F8)(id), isOff(id) ? 'off' : severity, detectedIn.length > 0 ? 'rules and model' : 'model'];
    });
    return (0,report_text/* paragraphs */.qN)([
        (0,layout/* table */.tp)([['Rule', 'Group', 'Severity', 'Found by'], ...rows], screen),
        [screen.colors.dim('`sentinel rules ID` explains one, with an example.')],
    ]);
}
function ruleText(id, { colors, width }) {
    const { title, summary, help, cwe, severity, detectedIn, bad, good } = helpOf(id);
    const example = (code) => code.split('\n').map((line) => `    ${line}`.trimEnd());
    const fact = (label, text) => (0,layout/* hanging */.rM)(`${label}:`.padEnd(16), text, width, colors.bold);
    return (0,report_text/* paragraphs */.qN)([
        [colors.bold(`${id}: ${title}`), ...(0,layout/* wrap */.LV)(summary, width)],
        ...help.split('\n\n').map((paragraph) => (0,layout/* wrap */.LV)(paragraph, width)),
        [colors.red('Reported:'), ...example(bad)],
        [colors.green('Not reported:'), ...example(good)],
        [
            ...fact('Usual severity', severity),
            ...fact('Found by', detectedIn.length > 0 ? `the rules (${detectedIn.join(', ')}) and the model` : 'the model only'),
            ...(cwe.length > 0 ? fact('Weakness', cwe.map((number) => `CWE-${number}`).join(', ')) : []),
            ...fact('Silence one', `a comment \`sentinel-ignore: ${id} REASON\` on its line or the line above`),
            ...fact(isOff(id) ? 'Turn it on' : 'Turn it off', `\`rules: { ${id}: ${isOff(id) ? severity : 'off'} }\` in .sentinel.yml`),
        ],
    ]);
}
function runRules(typed, { format }) {
    const id = typed?.trim().toLowerCase();
    if (id !== undefined && !(0,taxonomy/* isRuleId */.KX)(id)) {
        throw new errors/* UsageError */.eb(`There is no rule "${typed}".${(0,flags/* suggestion */.h)(id, taxonomy/* RULE_IDS */.Iu)} \`sentinel rules\` lists them.`);
    }
    const screen = (0,terminal/* screenFor */.Ef)(process.stdout);
    const rules = (id ? [id] : taxonomy/* RULE_IDS */.Iu).map(helpOf);
    if (format === 'json')
        (0,terminal/* print */.yy)((0,report_escape/* jsonText */.s$)({ schemaVersion: 1, rules }));
    else
        (0,terminal/* print */.yy)(id ? ruleText(id, screen) : listText(screen));
    return lifetime/* EXIT */.dc.passed;
}


/***/ }),

/***/ 5974:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  PV: () => (/* binding */ DEFAULT_CONFIG),
  Qn: () => (/* binding */ configSchema)
});

// UNUSED EXPORTS: configJsonSchema

// EXTERNAL MODULE: ./node_modules/zod/v4/classic/schemas.js + 1 modules
var schemas = __webpack_require__(80737);
// EXTERNAL MODULE: ./.bundle-work/lib/core/finding.js
var finding = __webpack_require__(61107);
// EXTERNAL MODULE: ./.bundle-work/lib/core/taxonomy.js + 52 modules
var taxonomy = __webpack_require__(93151);
// EXTERNAL MODULE: ./.bundle-work/lib/languages/registry.js + 26 modules
var registry = __webpack_require__(93987);
// EXTERNAL MODULE: ./.bundle-work/lib/core/catalog.js
var catalog = __webpack_require__(57109);
;// CONCATENATED MODULE: ./.bundle-work/lib/config/catalog-rows.js



function isRegularExpression(text) {
    try {
        return Boolean(new RegExp(text));
    }
    catch {
        return false;
    }
}
const word = schemas/* string */.YjP().trim().min(1);
const names = schemas/* union */.KCZ([word, schemas/* array */.YOg(word).min(1)])
    .describe('A dotted name or a list of them, such as `my.module.run`. The end of a name is enough.');
const position = schemas/* union */.KCZ([schemas/* int */.Whr().min(0), word])
    .describe('An index from 0, a keyword or option name, `receiver`, `last`, `rest` or `all`.');
const rules = schemas/* array */.YOg(schemas/* enum */.k5n(taxonomy/* RULE_IDS */.Iu));
const condition = schemas/* strictObject */.rej({
    argument: schemas/* union */.KCZ([position, schemas/* array */.YOg(position)]).describe('The argument to test; several are alternatives.'),
    equals: schemas/* array */.YOg(schemas/* union */.KCZ([schemas/* string */.YjP(), schemas/* number */.aig(), schemas/* boolean */.zMY()]))
        .optional()
        .describe('It is one of these constants.'),
    matches: schemas/* string */.YjP()
        .refine(isRegularExpression, 'must be a regular expression')
        .optional()
        .describe('It is a constant string that matches this regular expression, ignoring case.'),
    startsWith: schemas/* string */.YjP().optional().describe('It is a text with this fixed start.'),
    is: schemas/* array */.YOg(word).optional().describe('Its name, or the name of its type, ends with one of these.'),
    below: schemas/* number */.aig().optional().describe('It is a constant number below this.'),
});
const conditions = {
    when: schemas/* array */.YOg(condition).optional().describe('The row applies only if all of these hold.'),
    unless: schemas/* array */.YOg(condition).optional().describe('The row does not apply if any of these holds.'),
};
const sourceRowSchema = schemas/* strictObject */.rej({
    name: names,
    kind: schemas/* enum */.k5n(catalog/* SOURCE_KINDS */.s1).optional().describe('What the data is. The default is `request`.'),
    via: schemas/* enum */.k5n(['value', 'annotation'])
        .optional()
        .describe('`value` (the default): a parameter, variable, field or call. `annotation`: a parameter annotated so.'),
    fills: schemas/* array */.YOg(position).optional().describe('The arguments that the call fills, if it does not return the data.'),
    structured: schemas/* boolean */.zMY().optional().describe('The sender chooses its shape, as with parsed JSON.'),
    rules: rules.optional().describe('The rules that the data matters to. The default is all.'),
});
const sinkRowSchema = schemas/* strictObject */.rej({
    name: names,
    rule: schemas/* enum */.k5n(catalog/* SINK_RULES */.sm).describe('The rule to report.'),
    arguments: schemas/* array */.YOg(position).optional().describe('The dangerous arguments. The default is all.'),
    via: schemas/* enum */.k5n(['call', 'assignment']).optional().describe('Whether the name is called (the default) or assigned.'),
    form: schemas/* enum */.k5n(catalog/* SINK_FORMS */.AE)
        .optional()
        .describe('`argv`: a program and its arguments, with no shell. `text`: lists and objects are harmless. `sql`, `html`, `ldap`, `xpath`, `headers`: only text that reads so. `filter`: a MongoDB filter or its fields. `fields`: only its fields. `document`: only a value that is input as a whole. `address`: only text that can choose a host.'),
    reportAs: schemas/* enum */.k5n(catalog/* SINK_RULES */.sm).optional().describe('The rule to file a finding under, if not `rule`.'),
    except: schemas/* array */.YOg(word).optional().describe('Sources that do not count here, by the end of their name.'),
    severity: schemas/* enum */.k5n(taxonomy/* SEVERITIES */.oC).optional().describe("The severity for request data, in place of the rule's own."),
    ...conditions,
});
const sanitizerRowSchema = schemas/* strictObject */.rej({
    name: names,
    rules: rules.optional().describe('The rules that it protects against. The default is all.'),
    keepsQuotes: schemas/* boolean */.zMY().optional().describe('It escapes for HTML, but not the quotes that end an attribute.'),
    via: schemas/* enum */.k5n(['result', 'check', 'assertion', 'setting'])
        .optional()
        .describe('It returns safe data (the default), returns true for safe data, throws on unsafe data, or turns its rules off from there on.'),
    ...conditions,
});

;// CONCATENATED MODULE: ./.bundle-work/lib/config/schema.js





const DAY_SECONDS = 86_400;
const severity = schemas/* enum */.k5n(taxonomy/* SEVERITIES */.oC);
const schema_text = schemas/* string */.YjP().min(1).max(10_000);
const glob = schemas/* string */.YjP().min(1).max(500);
const share = schemas/* number */.aig().min(0).max(1);
const seconds = schemas/* number */.aig().positive().max(DAY_SECONDS);
const ruleKey = schemas/* union */.KCZ([schemas/* enum */.k5n(taxonomy/* RULE_IDS */.Iu), schemas/* string */.YjP().regex(/^[^:]+:.+$/)]);
function byLanguage(row) {
    return schemas/* partialRecord */.jgl(schemas/* enum */.k5n(registry/* FLOW_LANGUAGE_IDS */.Pf), schemas/* array */.YOg(row));
}
/** Every setting with its default and description: the source of the JSON Schema and of the manual's table. */
const configSchema = schemas/* strictObject */.rej({
    block_on: severity.default('high').describe('The lowest severity at which a verified finding requests changes.'),
    min_severity: severity.default('low').describe('Findings below this severity are dropped.'),
    fail_on: schemas/* enum */.k5n(['request_changes', 'comment', 'never'])
        .default('request_changes')
        .describe('The mildest verdict that ends with exit code 1.'),
    coverage_merge_min: share.default(1).describe('The share of changed hunks that must be read for MERGE.'),
    inline_max: schemas/* int */.Whr().min(0).default(8).describe('The most findings that have an inline comment at one time.'),
    ignore_paths: schemas/* array */.YOg(glob).default([]).describe('Globs of paths to leave unread, matched as in .gitignore.'),
    allow_new_suppressions: schemas/* boolean */.zMY()
        .default(false)
        .describe('Whether a suppression that the change itself adds may lift a blocking finding.'),
    rules: schemas/* record */.g1P(ruleKey, schemas/* enum */.k5n(['off', ...taxonomy/* SEVERITIES */.oC]))
        .default({ 'missing-docstring': 'off' })
        .describe('Rule id to `off` or a severity. An imported rule is named `tool:id`.'),
    skip_drafts: schemas/* boolean */.zMY().default(true).describe('Whether draft pull requests are skipped.'),
    skip_authors: schemas/* array */.YOg(schema_text).default([]).describe('Logins whose pull requests are skipped.'),
    sources: byLanguage(sourceRowSchema).default({}).describe('Your own sources of untrusted data, by language.'),
    sinks: byLanguage(sinkRowSchema).default({}).describe('Your own dangerous calls, by language.'),
    sanitizers: byLanguage(sanitizerRowSchema).default({}).describe('Your own calls that make data safe, by language.'),
    enabled_agents: schemas/* array */.YOg(schemas/* enum */.k5n(finding/* REVIEWERS */.T))
        .default([...finding/* REVIEWERS */.T])
        .describe('The model reviewers to run.'),
    llm_model: schema_text.nullable().default(null).describe("The model's name, in place of the provider's default."),
    instructions: schemas/* record */.g1P(glob, schema_text).default({}).describe('Path glob to guidance for the reviewers.'),
    agent_max_steps: schemas/* int */.Whr().min(0).max(50).default(4).describe('The most steps that a reviewer takes with its tools.'),
    bundle_max: schemas/* int */.Whr()
        .min(1)
        .nullable()
        .default(null)
        .describe('The most bundles that one run reviews. The rest is named as unread.'),
    max_tokens_per_run: schemas/* int */.Whr().min(1).default(400_000).describe('A hard cap on the tokens of one run.'),
    run_timeout_seconds: seconds.default(1800).describe('The deadline of one run. What it leaves unread is named.'),
    llm_timeout_seconds: seconds.default(600).describe('The deadline of one model call.'),
    verify_timeout_seconds: seconds
        .default(30)
        .describe("The verifier's time for one claim, not counting waits for quota."),
    llm_context_tokens: schemas/* int */.Whr()
        .min(1024)
        .nullable()
        .default(null)
        .describe("The model's context window, in place of the one that Sentinel assumes."),
    llm_concurrency: schemas/* int */.Whr()
        .min(1)
        .max(100)
        .nullable()
        .default(null)
        .describe("The most model calls under way at once, in place of the provider's default."),
    embedding_model: schema_text
        .nullable()
        .default(null)
        .describe('An embedding model for retrieval. Without one it is lexical.'),
    vector_store: schemas/* enum */.k5n(['local', 'pinecone']).default('local').describe('Where embeddings are kept.'),
    propose_fixes: schemas/* boolean */.zMY()
        .default(true)
        .describe('Whether the model is asked for fixes. Rules supply theirs either way.'),
    auto_fix: schemas/* boolean */.zMY().default(false).describe('Whether proven fixes are written to the working tree.'),
    auto_fix_confidence_threshold: share.default(0.85).describe('The lowest confidence at which a fix is applied.'),
    auto_fix_allowed_severities: schemas/* array */.YOg(severity)
        .default(['high', 'medium', 'low'])
        .describe('The severities whose fixes may be applied.'),
    max_fix_attempts: schemas/* int */.Whr().min(0).max(10).default(3).describe('How often the fixer may try for one finding.'),
    sandbox_timeout_seconds: seconds.default(90).describe('The deadline of one command in the sandbox.'),
    execute_tests: schemas/* boolean */.zMY().default(false).describe('Whether the tests related to the change run in the sandbox.'),
    execute_install: schemas/* boolean */.zMY()
        .default(false)
        .describe('Whether dependencies are installed first, with network for that step alone.'),
    test_command: schema_text.nullable().default(null).describe('A shell command to run in place of the detected tests.'),
    install_command: schema_text.nullable().default(null).describe('A shell command to run in place of the detected install.'),
});
const DEFAULT_CONFIG = configSchema.parse({});
function configJsonSchema() {
    return { ...z.toJSONSchema(configSchema, { io: 'input', target: 'draft-7' }), title: 'Sentinel configuration' };
}


/***/ }),

/***/ 57109:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AE: () => (/* binding */ SINK_FORMS),
/* harmony export */   s1: () => (/* binding */ SOURCE_KINDS),
/* harmony export */   sm: () => (/* binding */ SINK_RULES)
/* harmony export */ });
/* harmony import */ var _taxonomy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(93151);

const SOURCE_KINDS = ['request', 'archive-entry', 'secret', 'stored'];
const SINK_RULES = (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .sinkRules */ .dY)();
const SINK_FORMS = [
    'argv',
    'text',
    'sql',
    'html',
    'ldap',
    'xpath',
    'headers',
    'filter',
    'fields',
    'document',
    'address',
];


/***/ }),

/***/ 49430:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   C: () => (/* binding */ POLICY_FILE)
/* harmony export */ });
const POLICY_FILE = '.sentinel.yml';


/***/ }),

/***/ 61107:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ REVIEWERS),
/* harmony export */   _: () => (/* binding */ isFromModel)
/* harmony export */ });
const REVIEWERS = ['bug', 'security', 'docs'];
function isFromModel({ origin }) {
    return origin !== 'rule' && origin !== 'import';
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


/***/ })

};
