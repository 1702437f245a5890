export const id = 3557;
export const ids = [3557];
export const modules = {

/***/ 331:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Yu: () => (/* binding */ configFromEnv),
  Tp: () => (/* binding */ readOperator),
  aX: () => (/* binding */ xdgFolder)
});

// EXTERNAL MODULE: external "node:os"
var external_node_os_ = __webpack_require__(48161);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./.bundle-work/lib/core/errors.js
var errors = __webpack_require__(85171);
// EXTERNAL MODULE: ./.bundle-work/lib/core/operator.js
var operator = __webpack_require__(43188);
// EXTERNAL MODULE: external "node:querystring"
var external_node_querystring_ = __webpack_require__(41792);
;// CONCATENATED MODULE: ./.bundle-work/lib/config/trace-targets.js

function below(base, path) {
    return `${base.replace(/\/+$/, '')}/${path}`;
}
/** OpenTelemetry's own form: `name=value` pairs, comma-separated and percent-encoded. */
function parseHeaders(list) {
    const pairs = [...list.matchAll(/([^,=]+)=([^,]*)/g)];
    return Object.fromEntries(pairs.map(([, name = '', value = '']) => [name.trim(), (0,external_node_querystring_.unescape)(value.trim())]));
}
/** Each service is on when its usual variables are set. */
function traceTargets(env) {
    const targets = [];
    if (env.LANGFUSE_PUBLIC_KEY && env.LANGFUSE_SECRET_KEY) {
        const credentials = Buffer.from(`${env.LANGFUSE_PUBLIC_KEY}:${env.LANGFUSE_SECRET_KEY}`).toString('base64');
        targets.push({
            url: below(env.LANGFUSE_BASE_URL ?? env.LANGFUSE_HOST ?? 'https://cloud.langfuse.com', 'api/public/otel/v1/traces'),
            headers: { authorization: `Basic ${credentials}`, 'x-langfuse-ingestion-version': '4' },
        });
    }
    if (env.LANGSMITH_API_KEY) {
        targets.push({
            url: below(env.LANGSMITH_ENDPOINT ?? 'https://api.smith.langchain.com', 'otel/v1/traces'),
            headers: { 'x-api-key': env.LANGSMITH_API_KEY, 'Langsmith-Project': env.LANGSMITH_PROJECT ?? 'sentinel' },
        });
    }
    const url = env.OTEL_EXPORTER_OTLP_TRACES_ENDPOINT ??
        (env.OTEL_EXPORTER_OTLP_ENDPOINT && below(env.OTEL_EXPORTER_OTLP_ENDPOINT, 'v1/traces'));
    if (url)
        targets.push({
            url,
            headers: parseHeaders(env.OTEL_EXPORTER_OTLP_TRACES_HEADERS ?? env.OTEL_EXPORTER_OTLP_HEADERS ?? ''),
        });
    return targets;
}

;// CONCATENATED MODULE: ./.bundle-work/lib/config/operator.js






const KEY_NAMES = [
    ...['GROQ_API_KEY', 'OPENAI_API_KEY', 'SENTINEL_LLM_API_KEY', 'SENTINEL_EMBEDDING_API_KEY', 'E2B_API_KEY'],
    ...[
        'PINECONE_API_KEY',
        'GITHUB_TOKEN',
        'GH_TOKEN',
        'LANGFUSE_SECRET_KEY',
        'LANGSMITH_API_KEY',
        'ACTIONS_RUNTIME_TOKEN',
    ],
];
/** A workflow passes a secret that it cannot see as an empty string. */
function withoutBlanks(env) {
    return Object.fromEntries(Object.entries(env).map(([name, value]) => [name, value?.trim() || undefined]));
}
function choice(env, name, choices) {
    const typed = env[name]?.toLowerCase();
    const chosen = choices.find((word) => word === typed);
    if (typed === undefined || chosen)
        return chosen;
    throw new errors/* UsageError */.eb(`${name} cannot be "${typed}". Did you mean "${(0,mod/* closest */.kp)(typed, choices)}"? The choices are ${choices.join(', ')}.`);
}
function address(env, name) {
    const value = env[name];
    if (value === undefined || (/^https?:\/\//i.test(value) && URL.canParse(value)))
        return value?.replace(/\/+$/, '');
    throw new errors/* UsageError */.eb(`${name} must be an address that starts with http:// or https://, such as http://localhost:8080/v1.`);
}
function providerOf(env) {
    const named = choice(env, 'SENTINEL_LLM_PROVIDER', [...operator/* PROVIDERS */.x, 'none']);
    if (named)
        return named;
    if (env.GROQ_API_KEY)
        return 'groq';
    if (env.OPENAI_API_KEY)
        return 'openai';
    if (env.OLLAMA_MODEL)
        return 'ollama';
    return env.SENTINEL_LLM_BASE_URL ? 'compatible' : undefined;
}
/** Ollama's address is usually written without the path of its OpenAI-style API. */
function ollamaEndpoint(baseUrl, apiKey) {
    return { provider: 'ollama', baseUrl: baseUrl && `${baseUrl.replace(/\/(v1|api)$/, '')}/v1`, apiKey };
}
function llmOf(env) {
    const provider = providerOf(env);
    if (provider === undefined)
        return null;
    if (provider === 'none')
        return 'off';
    const baseUrl = address(env, 'SENTINEL_LLM_BASE_URL');
    const key = env.SENTINEL_LLM_API_KEY;
    if (provider === 'ollama')
        return ollamaEndpoint(baseUrl ?? address(env, 'OLLAMA_BASE_URL'), key);
    if (provider === 'compatible') {
        if (baseUrl)
            return { provider, baseUrl, apiKey: key };
        throw new errors/* UsageError */.eb('The provider "compatible" needs an address. Set SENTINEL_LLM_BASE_URL, or the input llm_base_url.');
    }
    const apiKey = key ?? (provider === 'groq' ? env.GROQ_API_KEY : env.OPENAI_API_KEY);
    // A fork's pull request names the provider but gets no key: the rules still review it.
    if (!apiKey)
        return null;
    return {
        provider,
        apiKey,
        baseUrl: baseUrl ?? (provider === 'openai' ? address(env, 'OPENAI_BASE_URL') : undefined),
    };
}
/** Groq serves no embeddings, so beside it they come from another configured server. */
function embeddingsOf(env, llm) {
    const baseUrl = address(env, 'SENTINEL_EMBEDDING_BASE_URL');
    if (baseUrl)
        return { provider: 'compatible', baseUrl, apiKey: env.SENTINEL_EMBEDDING_API_KEY };
    if (llm === null || llm === 'off')
        return null;
    if (llm.provider !== 'groq')
        return llm;
    const apiKey = env.SENTINEL_EMBEDDING_API_KEY ?? env.OPENAI_API_KEY;
    if (apiKey)
        return { provider: 'openai', apiKey, baseUrl: address(env, 'OPENAI_BASE_URL') };
    return env.OLLAMA_BASE_URL ? ollamaEndpoint(address(env, 'OLLAMA_BASE_URL')) : null;
}
/** Sentinel's folder of one kind, by the XDG rules on every system. */
function xdgFolder(env, kind) {
    const chosen = env[`XDG_${kind.toUpperCase()}_HOME`];
    const usual = { cache: '.cache', config: '.config', state: '.local/state', data: '.local/share' }[kind];
    return external_node_path_.join(chosen && external_node_path_.isAbsolute(chosen) ? chosen : external_node_path_.join(env.HOME || (0,external_node_os_.homedir)(), usual), 'sentinel');
}
function readOperator(variables) {
    const env = withoutBlanks(variables);
    const llm = llmOf(env);
    const isOn = (name) => ['1', 'true'].includes(choice(env, name, ['1', 'true', '0', 'false']) ?? '');
    return {
        llm,
        embeddings: embeddingsOf(env, llm),
        pinecone: env.PINECONE_API_KEY
            ? {
                apiKey: env.PINECONE_API_KEY,
                index: env.PINECONE_INDEX ?? 'sentinel',
                host: env.PINECONE_HOST,
                controllerUrl: env.PINECONE_CONTROLLER_HOST,
            }
            : null,
        sandbox: choice(env, 'SENTINEL_SANDBOX', ['auto', 'e2b', 'local', 'none']) ?? 'auto',
        allowLocalSandbox: env.GITHUB_EVENT_NAME !== 'pull_request_target',
        e2b: env.E2B_API_KEY
            ? {
                apiKey: env.E2B_API_KEY,
                template: env.E2B_TEMPLATE,
                apiUrl: address(env, 'E2B_API_URL'),
                sandboxUrl: address(env, 'E2B_SANDBOX_URL'),
            }
            : null,
        tracing: { targets: traceTargets(env), includeSource: isOn('SENTINEL_TRACE_SOURCE') },
        cacheDir: isOn('SENTINEL_NO_CACHE') ? null : xdgFolder(env, 'cache'),
        searchPath: env.PATH ?? env.Path ?? '',
        secrets: KEY_NAMES.flatMap((name) => env[name] ?? []),
    };
}
function configFromEnv(variables) {
    const env = withoutBlanks(variables);
    const model = env.SENTINEL_LLM_MODEL ?? (providerOf(env) === 'ollama' ? env.OLLAMA_MODEL : undefined);
    return model ? { llm_model: model } : {};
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
// EXTERNAL MODULE: ./.bundle-work/lib/core/catalog.js
var catalog = __webpack_require__(57109);
// EXTERNAL MODULE: ./.bundle-work/lib/core/finding.js
var finding = __webpack_require__(61107);
// EXTERNAL MODULE: ./.bundle-work/lib/core/taxonomy.js
var taxonomy = __webpack_require__(49355);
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
    rules: rules.optional().describe('The rules that the data matters to. The default is all.'),
});
const sinkRowSchema = schemas/* strictObject */.rej({
    name: names,
    rule: schemas/* enum */.k5n(catalog/* SINK_RULES */.sm).describe('The rule to report.'),
    arguments: schemas/* array */.YOg(position).optional().describe('The dangerous arguments. The default is all.'),
    via: schemas/* enum */.k5n(['call', 'assignment']).optional().describe('Whether the name is called (the default) or assigned.'),
    form: schemas/* enum */.k5n(catalog/* SINK_FORMS */.AE)
        .optional()
        .describe('`argv`: a program and its arguments, with no shell. `text`: lists and objects are harmless. `sql`, `html`: only text that reads so.'),
    except: schemas/* array */.YOg(word).optional().describe('Sources that do not count here, by the end of their name.'),
    severity: schemas/* enum */.k5n(taxonomy/* SEVERITIES */.oC).optional().describe("The severity for request data, in place of the rule's own."),
    ...conditions,
});
const sanitizerRowSchema = schemas/* strictObject */.rej({
    name: names,
    rules: rules.optional().describe('The rules that it protects against. The default is all.'),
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
    return schemas/* partialRecord */.jgl(schemas/* enum */.k5n(catalog/* CATALOG_LANGUAGES */.wJ), schemas/* array */.YOg(row));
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
        .describe("The model's context window, where its server does not tell."),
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
/* harmony export */   sm: () => (/* binding */ SINK_RULES),
/* harmony export */   wJ: () => (/* binding */ CATALOG_LANGUAGES)
/* harmony export */ });
/** TypeScript and TSX share the `javascript` catalogs. */
const CATALOG_LANGUAGES = ['python', 'javascript', 'java', 'go'];
const SOURCE_KINDS = ['request', 'archive-entry', 'secret'];
const SINK_RULES = [
    'sql-injection',
    'command-injection',
    'code-injection',
    'path-traversal',
    'xss',
    'ssrf',
    'open-redirect',
    'insecure-deserialization',
    'sensitive-data-logging',
    'insecure-random',
];
const SINK_FORMS = ['argv', 'text', 'sql', 'html'];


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

/***/ 21552:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DR: () => (/* binding */ MAX_STORED_BYTES),
/* harmony export */   gJ: () => (/* binding */ MEBIBYTE),
/* harmony export */   gZ: () => (/* binding */ MAX_FILE_BYTES)
/* harmony export */ });
const MEBIBYTE = 1024 * 1024;
/** A larger file is skipped by name. */
const MAX_FILE_BYTES = 2 * MEBIBYTE;
/** A larger file is never held in memory, not even to copy it into a sandbox. */
const MAX_STORED_BYTES = 128 * MEBIBYTE;


/***/ }),

/***/ 43188:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   x: () => (/* binding */ PROVIDERS)
/* harmony export */ });
const PROVIDERS = ['groq', 'openai', 'ollama', 'compatible'];


/***/ }),

/***/ 88621:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ escapeRegExp),
/* harmony export */   R: () => (/* binding */ anyWord)
/* harmony export */ });
function escapeRegExp(text) {
    return text.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&');
}
/** Matches any of the texts as a whole word; with none, it matches nothing. */
function anyWord(words, flags = '') {
    const escaped = Array.from(words, escapeRegExp);
    return new RegExp(escaped.length > 0 ? `(?<!\\w)(?:${escaped.join('|')})(?!\\w)` : '(?!)', flags);
}


/***/ }),

/***/ 56524:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   U: () => (/* binding */ isBlocking)
/* harmony export */ });
/* unused harmony export REASONS */
/* harmony import */ var _taxonomy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49355);

const REASONS = (/* unused pure expression or super */ null && ([
    'skipped',
    'lockfile_only',
    'blocking_finding',
    'tests_failed',
    'incomplete',
    'nothing_reviewed',
    'no_model',
    'policy_changed',
    'findings',
    'clean',
    'rules_only',
]));
function isBlocking(finding, blockOn) {
    return (finding.verification === 'verified' && (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(finding.ruleId) !== 'Docs' && (0,_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(finding.severity, blockOn));
}


/***/ }),

/***/ 49355:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F8: () => (/* binding */ groupOf),
/* harmony export */   Iu: () => (/* binding */ RULE_IDS),
/* harmony export */   KX: () => (/* binding */ isRuleId),
/* harmony export */   Ky: () => (/* binding */ RULE_GROUPS),
/* harmony export */   du: () => (/* binding */ isAtLeast),
/* harmony export */   oC: () => (/* binding */ SEVERITIES),
/* harmony export */   zK: () => (/* binding */ compareSeverity)
/* harmony export */ });
const RULE_GROUPS = {
    Secrets: ['hardcoded-secret', 'insecure-default-password'],
    Injection: ['sql-injection', 'command-injection', 'code-injection', 'path-traversal', 'xss', 'ssrf', 'open-redirect'],
    Crypto: ['weak-crypto', 'insecure-random', 'broken-tls'],
    Exposure: ['sensitive-data-logging', 'info-disclosure'],
    Logic: [
        'null-deref',
        'off-by-one',
        'missing-import',
        'race-condition',
        'unchecked-return',
        'type-confusion',
        'resource-leak',
        'logic-error',
    ],
    Access: ['broken-access-control', 'missing-auth', 'privilege-escalation'],
    'Supply chain': ['dependency-confusion', 'insecure-deserialization'],
    Docs: ['missing-docstring', 'stale-docstring'],
    Other: ['other'],
};
const RULE_IDS = Object.values(RULE_GROUPS).flat();
const GROUP_OF_RULE = new Map(Object.entries(RULE_GROUPS).flatMap(([group, ids]) => ids.map((id) => [id, group])));
function isRuleId(id) {
    return GROUP_OF_RULE.has(id);
}
/** Another scanner's rule ids belong to `Other`. */
function groupOf(ruleId) {
    return GROUP_OF_RULE.get(ruleId) ?? 'Other';
}
/** Most severe first. */
const SEVERITIES = ['critical', 'high', 'medium', 'low'];
/** Sorts the most severe first. */
function compareSeverity(a, b) {
    return SEVERITIES.indexOf(a) - SEVERITIES.indexOf(b);
}
function isAtLeast(severity, floor) {
    return compareSeverity(severity, floor) <= 0;
}


/***/ }),

/***/ 32434:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GW: () => (/* binding */ kindsOnDisk),
/* harmony export */   SC: () => (/* binding */ listWorktree),
/* harmony export */   aI: () => (/* binding */ walkFolder),
/* harmony export */   fA: () => (/* binding */ kindOnDisk),
/* harmony export */   oB: () => (/* binding */ VENDORED_FOLDERS)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(34892);



const VENDORED_FOLDERS = ['node_modules', 'vendor', 'bower_components', '.venv', '__pycache__'];
function kindOf(entry) {
    if (entry.isSymbolicLink())
        return 'link';
    if (entry.isDirectory())
        return 'submodule';
    return entry.isFile() ? 'file' : 'special';
}
/** What is at a path of a working tree; undefined if nothing is, or if it is reached through a link. */
function kindOnDisk(root, file, realFolders = new Set()) {
    try {
        for (let end = file.indexOf('/'); end > 0; end = file.indexOf('/', end + 1)) {
            const folder = file.slice(0, end);
            if (realFolders.has(folder))
                continue;
            if (!(0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, folder)).isDirectory())
                return undefined;
            realFolders.add(folder);
        }
        return kindOf((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.lstatSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, file)));
    }
    catch (error) {
        // A name that is not UTF-8 looks missing, yet the file is there.
        const missing = error.code === 'ENOENT' && !file.includes('\uFFFD');
        return missing ? undefined : 'unreadable';
    }
}
/** The paths that git tracks or would track. */
async function listWorktree(root) {
    const paths = await (0,_git_js__WEBPACK_IMPORTED_MODULE_2__/* .gitFields */ .y1)(root, ['ls-files', '-z', '--cached', '--others', '--exclude-standard']);
    // Git names an untracked repository inside this one with a final slash.
    return new Set(paths.map((file) => file.replace(/\/$/, '')));
}
function kindsOnDisk(root, paths) {
    const realFolders = new Set();
    const kinds = new Map();
    for (const file of paths) {
        const kind = kindOnDisk(root, file, realFolders);
        if (kind)
            kinds.set(file, kind);
    }
    return kinds;
}
/** Everything below a folder that is no repository. Vendored folders are named, not entered. */
function walkFolder(root) {
    const kinds = new Map();
    const folders = [''];
    for (const folder of folders) {
        try {
            for (const entry of (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readdirSync)(node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, folder), { withFileTypes: true })) {
                const file = node_path__WEBPACK_IMPORTED_MODULE_1__.posix.join(folder, entry.name);
                if (entry.name === '.git')
                    continue;
                if (!entry.isDirectory())
                    kinds.set(file, kindOf(entry));
                else if (VENDORED_FOLDERS.includes(entry.name))
                    kinds.set(file, 'vendored folder');
                else
                    folders.push(file);
            }
        }
        catch {
            kinds.set(folder || '.', 'unreadable');
        }
    }
    return kinds;
}


/***/ }),

/***/ 41980:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ FOLDER),
/* harmony export */   q: () => (/* binding */ diskSnapshot)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(21552);
/* harmony import */ var _disk_listing_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32434);
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(66510);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(15765);






/** The id of a folder that is no working tree. */
const FOLDER = 'folder';
/** Files on disk. Only `paths` can be read, so a file that git ignores, such as `.env`, is out of reach. */
function diskSnapshot(root, id, paths) {
    const realFolders = new Set();
    let regularFiles;
    const regularFile = (file) => paths.has(file) && (0,_disk_listing_js__WEBPACK_IMPORTED_MODULE_3__/* .kindOnDisk */ .fA)(root, file, realFolders) === 'file' ? node_path__WEBPACK_IMPORTED_MODULE_1__.join(root, file) : undefined;
    const snapshot = {
        id,
        async list() {
            regularFiles ??= [...(0,_disk_listing_js__WEBPACK_IMPORTED_MODULE_3__/* .kindsOnDisk */ .GW)(root, paths)].flatMap(([file, kind]) => (kind === 'file' ? [file] : [])).sort();
            return regularFiles;
        },
        read: (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .cachedRead */ .FH)(async (file) => (0,_text_js__WEBPACK_IMPORTED_MODULE_5__/* .toText */ .fE)(await snapshot.readBytes(file))),
        async readBytes(file) {
            const location = regularFile(file);
            try {
                // Synchronous on purpose: for thousands of small files it is several times faster.
                return location && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(location).size <= _core_limits_js__WEBPACK_IMPORTED_MODULE_2__/* .MAX_STORED_BYTES */ .DR ? (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.readFileSync)(location) : undefined;
            }
            catch {
                return undefined;
            }
        },
        async isExecutable(file) {
            const location = regularFile(file);
            return location !== undefined && ((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.statSync)(location).mode & 0o100) !== 0;
        },
        search: (needles, options) => id === FOLDER
            ? (0,_search_js__WEBPACK_IMPORTED_MODULE_4__/* .searchByReading */ .c)(snapshot, needles, options)
            : (0,_search_js__WEBPACK_IMPORTED_MODULE_4__/* .searchWithGit */ .R)(root, '--untracked', needles, options),
    };
    return snapshot;
}


/***/ }),

/***/ 34892:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $Y: () => (/* binding */ git),
/* harmony export */   Iz: () => (/* binding */ spawnGit),
/* harmony export */   WL: () => (/* binding */ resolveCommit),
/* harmony export */   aC: () => (/* binding */ gitValue),
/* harmony export */   fE: () => (/* binding */ isShallow),
/* harmony export */   y1: () => (/* binding */ gitFields)
/* harmony export */ });
/* harmony import */ var node_child_process__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(31421);
/* harmony import */ var node_events__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(78474);
/* harmony import */ var node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(38321);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85171);




// A repository's own config may name a monitor program or hooks; reading it must run neither.
const SAFE_SETTINGS = ['-c', 'core.fsmonitor=false', '-c', 'core.hooksPath=/dev/null', '--no-replace-objects'];
function spawnGit(cwd, args, options = {}) {
    // biome-ignore lint/style/noProcessEnv: passed on unread, as git needs the user's PATH, proxy and index file
    const env = { ...process.env, LC_ALL: 'C', GIT_OPTIONAL_LOCKS: '0', GIT_TERMINAL_PROMPT: '0', ...options.env };
    const child = (0,node_child_process__WEBPACK_IMPORTED_MODULE_0__.spawn)('git', [...SAFE_SETTINGS, ...args], { cwd, env, signal: options.signal, windowsHide: true });
    // Git may exit without reading its input; its exit code tells the story.
    child.stdin.on('error', () => { });
    return child;
}
/** Runs git and returns its output. A failure is a SourceError with git's own words. */
async function git(cwd, args, options = {}) {
    const child = spawnGit(cwd, args, options);
    child.stdin.end(options.input);
    const [[code], stdout, stderr] = await Promise.all([
        (0,node_events__WEBPACK_IMPORTED_MODULE_1__.once)(child, 'close'),
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(child.stdout),
        (0,node_stream_consumers__WEBPACK_IMPORTED_MODULE_2__.text)(child.stderr),
    ]).catch((error) => {
        if (error.code !== 'ENOENT')
            throw error;
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceError */ .c8('git was not found. Install it from https://git-scm.com and put it on PATH.');
    });
    if (code === 0)
        return stdout;
    if (code === options.noMeans)
        return '';
    throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .SourceError */ .c8(`git failed: ${stderr.trim() || `exit code ${code}`}`);
}
/** Runs a git command that prints one value. */
async function gitValue(cwd, args, options) {
    return (await git(cwd, args, options)).replace(/\n$/, '');
}
/** Runs a git command whose output `-z` has separated. */
async function gitFields(cwd, args, options) {
    return (await git(cwd, args, options)).split('\0').slice(0, -1);
}
/** The commit that a ref names, if any. The ref is never read as an option. */
async function resolveCommit(cwd, ref) {
    const answer = await gitValue(cwd, ['cat-file', '--batch-check=%(objectname)'], { input: `${ref}^{commit}\n` }).catch(() => '');
    return /^[0-9a-f]{40,64}$/.test(answer) ? answer : undefined;
}
async function isShallow(cwd) {
    return (await gitValue(cwd, ['rev-parse', '--is-shallow-repository'])) === 'true';
}


/***/ }),

/***/ 66510:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R: () => (/* binding */ searchWithGit),
/* harmony export */   c: () => (/* binding */ searchByReading)
/* harmony export */ });
/* harmony import */ var _core_regexp_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88621);
/* harmony import */ var _git_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34892);


function patternOf(needles, wholeWords) {
    return wholeWords ? (0,_core_regexp_js__WEBPACK_IMPORTED_MODULE_1__/* .anyWord */ .R)(needles) : new RegExp(needles.map(_core_regexp_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .N).join('|'));
}
/** `Snapshot.search` for trees that git cannot search. */
async function searchByReading(snapshot, needles, { wholeWords, extensions } = {}) {
    if (needles.length === 0)
        return [];
    const pattern = patternOf(needles, wholeWords);
    const found = [];
    for (const path of await snapshot.list()) {
        if (extensions && !extensions.some((extension) => path.endsWith(extension)))
            continue;
        if (pattern.test((await snapshot.read(path)) ?? ''))
            found.push(path);
    }
    return found;
}
/** `Snapshot.search` by `git grep`. `tree` is a commit id, `--cached` or `--untracked`. */
async function searchWithGit(root, tree, needles, { wholeWords, extensions, skipsTests } = {}) {
    const lines = needles.filter((needle) => needle !== '' && !/[\n\0]/.test(needle));
    if (lines.length === 0)
        return [];
    const grep = (syntax, patterns) => (0,_git_js__WEBPACK_IMPORTED_MODULE_0__/* .gitFields */ .y1)(root, [
        ...['-c', 'grep.fullName=false', 'grep', '-lz', '--no-color', '--no-recurse-submodules', syntax, '-f', '-'],
        // Attributes can call source binary, so files chosen by their extension are searched regardless.
        ...[extensions ? '-a' : '-I', tree, '--', ...(extensions ?? []).map((extension) => `*${extension}`)],
        ...(skipsTests ? [':(exclude,glob)**/src/test/**'] : []),
    ], { input: `${patterns}\n`, noMeans: 1 });
    // One Perl pattern is many times faster than a list of strings, but not every git is built with it.
    const found = await grep('-P', patternOf(lines, wholeWords).source).catch(() => grep(wholeWords ? '-Fw' : '-F', lines.join('\n')));
    return found.map((path) => (path.startsWith(`${tree}:`) ? path.slice(tree.length + 1) : path)).sort();
}


/***/ }),

/***/ 15765:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   FH: () => (/* binding */ cachedRead),
/* harmony export */   Wb: () => (/* binding */ looksBinary),
/* harmony export */   fE: () => (/* binding */ toText)
/* harmony export */ });
/* harmony import */ var lru_cache__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(27799);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21552);


const CACHED_CHARACTERS = 16 * _core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MEBIBYTE */ .gJ;
const decoder = new TextDecoder();
/** Git's own test: a NUL byte near the start. */
function looksBinary(bytes) {
    return bytes.subarray(0, 8000).includes(0);
}
function toText(bytes) {
    if (!bytes || bytes.length > _core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ || looksBinary(bytes))
        return undefined;
    const text = decoder.decode(bytes);
    // Beside LF, a lone CR stays: lines must be numbered as git numbers them.
    return text.replaceAll(text.includes('\n') ? '\r\n' : '\r', '\n');
}
/** Remembers the latest texts, since every stage reads the changed files. */
function cachedRead(read) {
    const cache = new lru_cache__WEBPACK_IMPORTED_MODULE_1__/* .LRUCache */ .q({
        maxSize: CACHED_CHARACTERS,
        sizeCalculation: ({ text }) => (text?.length ?? 0) + 1,
    });
    return async (path) => {
        const known = cache.get(path) ?? { text: await read(path) };
        cache.set(path, known);
        return known.text;
    };
}


/***/ })

};
