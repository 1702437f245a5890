export const id = 6030;
export const ids = [6030];
export const modules = {

/***/ 17137:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   g: () => (/* binding */ projectFile),
/* harmony export */   x: () => (/* binding */ vendorFile)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var node_url__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(73136);



const here = node_path__WEBPACK_IMPORTED_MODULE_1__.dirname((0,node_url__WEBPACK_IMPORTED_MODULE_2__.fileURLToPath)(import.meta.url));
const bundledAssets = node_path__WEBPACK_IMPORTED_MODULE_1__.join(here, 'vendor');
const isBundled = (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(bundledAssets);
/** Finds a file by its path from the top of Sentinel's own package. */
function projectFile(relativePath) {
    return node_path__WEBPACK_IMPORTED_MODULE_1__.join(here, isBundled ? '..' : '../..', relativePath);
}
/** Finds a package's file that is used unbundled: in `dist/vendor/` when bundled, else in `node_modules/`. */
function vendorFile(packagePath) {
    return isBundled ? node_path__WEBPACK_IMPORTED_MODULE_1__.join(bundledAssets, node_path__WEBPACK_IMPORTED_MODULE_1__.basename(packagePath)) : projectFile(`node_modules/${packagePath}`);
}


/***/ }),

/***/ 28658:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Z: () => (/* binding */ EXTENSIONS),
/* harmony export */   e: () => (/* binding */ languageOf)
/* harmony export */ });
const EXTENSIONS = {
    python: ['.py', '.pyi', '.pyw'],
    javascript: ['.js', '.jsx', '.mjs', '.cjs'],
    typescript: ['.ts', '.mts', '.cts'],
    tsx: ['.tsx'],
    java: ['.java'],
    go: ['.go'],
    rust: ['.rs'],
    ruby: ['.rb', '.rake'],
    csharp: ['.cs'],
    php: ['.php'],
    c: ['.c', '.h'],
    cpp: ['.cc', '.cpp', '.cxx', '.hh', '.hpp', '.hxx'],
    kotlin: ['.kt', '.kts'],
};
const LANGUAGE_OF_EXTENSION = new Map(Object.entries(EXTENSIONS).flatMap(([language, extensions]) => extensions.map((extension) => [extension, language])));
function languageOf(path) {
    return LANGUAGE_OF_EXTENSION.get(path.slice(path.lastIndexOf('.')).toLowerCase());
}


/***/ }),

/***/ 30450:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   By: () => (/* binding */ isTestOrExamplePath),
/* harmony export */   MQ: () => (/* binding */ isTestPath),
/* harmony export */   Mi: () => (/* binding */ pathsMeant),
/* harmony export */   fU: () => (/* binding */ globMatcher)
/* harmony export */ });
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(14006);

const TEST_FOLDER = /(^|\/)(tests?|__tests__|specs?|testdata|e2e|__mocks__|__fixtures__|fixtures?|testFixtures|[\w]+[-_]tests)\//i;
const TEST_FILE = /(^|\/)(test_[^/]*\.py|tests?\.py|conftest\.py)$|[._](test|spec)\.\w+$|[a-z0-9](Tests?|IT)\.(java|kt|cs|php)$/;
const EXAMPLE_FOLDER = /(^|\/)_?(examples?|samples?|demos?|benchmarks?|docs?)\//i;
// Below a JVM source root, folders are package names: `com/example/demo` is production code.
const JVM_PACKAGES = /(^|\/)src\/(main\/)?(java|kotlin|scala)\/.*\/|(^|\/)(com|org|net|io)\/.*\//;
function isTestPath(path) {
    return TEST_FILE.test(path) || TEST_FOLDER.test(path.replace(JVM_PACKAGES, '/'));
}
function isTestOrExamplePath(path) {
    return isTestPath(path) || EXAMPLE_FOLDER.test(path.replace(JVM_PACKAGES, '/'));
}
/** Matches as `.gitignore` does: a folder covers what it holds, and a glob with no slash matches at any depth. */
function globMatcher(globs) {
    const rules = globs.map((glob) => {
        const negated = glob.startsWith('!');
        const trimmed = glob.slice(Number(negated)).replace(/\/$/, '');
        const pattern = trimmed.includes('/') ? trimmed.replace(/^\.?\//, '') : `**/${trimmed}`;
        return { negated, matches: picomatch__WEBPACK_IMPORTED_MODULE_0__([pattern || '**', `${pattern}/**`], { dot: true, windows: false }) };
    });
    return (path) => rules.findLast((rule) => rule.matches(path))?.negated === false;
}
/** The paths that a model may mean, likeliest first. It copies in a heading's marks, a `./`, or a diff's `a/` or `b/`. */
function pathsMeant(written) {
    const plain = written
        .trim()
        .replaceAll('\\', '/')
        .replace(/^\.?\//, '');
    const unmarked = plain.replace(/^#+ *(?:(?:Related|Documentation): )?| \((?:new file|was .*)\)$/g, '');
    return [...new Set([written, plain, unmarked, unmarked.replace(/^[ab]\//, '')])];
}


/***/ }),

/***/ 21172:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   W: () => (/* binding */ BudgetError),
/* harmony export */   e: () => (/* binding */ spanOf)
/* harmony export */ });
/** Thrown by a check that will not read a file to its end. The message completes "Not fully analysed: …". */
class BudgetError extends Error {
}
function spanOf(match, group = 0) {
    const [startIndex, endIndex] = match.indices?.[group] ?? [match.index, match.index + match[0].length];
    return { startIndex, endIndex };
}


/***/ }),

/***/ 60875:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ EXPRESSION),
/* harmony export */   y: () => (/* binding */ untrustedIn)
/* harmony export */ });
const EXPRESSION = /\$\{\{((?:[^}$]|\}(?!\})|\$(?!\{\{)){1,1000})\}\}/g;
// What an outsider can type: titles, bodies, branch names and commit details.
const UNTRUSTED = new RegExp(String.raw `(?<![\w.])(?:github\.head_ref|github\.event\.(?:` +
    [
        String.raw `(?:issue|pull_request|discussion|comment|review|review_comment|answer)\.(?:title|body)`,
        String.raw `pull_request\.head\.(?:ref|label|repo\.(?:default_branch|description|homepage))`,
        String.raw `(?:(?:workflow_run\.)?head_commit|commits\.[\d*]+)\.(?:message|(?:author|committer)\.(?:name|email))`,
        String.raw `workflow_run\.(?:head_branch|display_title|head_repository\.description|pull_requests\.[\d*]+\.head\.ref)`,
        String.raw `pages\.[\d*]+\.(?:page_name|title)`,
    ].join('|') +
    String.raw `)|tojson\(github(?:\.event(?:\.(?:issue|pull_request|comment|review|discussion|commits|head_commit))?)?\))(?![\w.])`);
/** The operands whose text can become the expression's value: not those that are only tested. */
function yieldedOperands(expression) {
    return expression
        .toLowerCase()
        .replace(/\[\s*'?([\w*-]+)'?\s*\]/g, '.$1')
        .replace(/'[^']*'/g, "''")
        .replace(/\s+/g, '')
        .replace(/(?:contains|startswith|endswith)\((?:[^()]|\([^()]*\))*\)/g, "''")
        .replace(/(?<![\w.*])[\w.*']+(?:[!=]=[\w.*']+|(?=&&))|![\w.*]+/g, "''");
}
/** The untrusted value that an expression can yield. `variables` are those of `env` that hold one. */
function untrustedIn(expression, variables) {
    const operands = yieldedOperands(expression);
    return UNTRUSTED.exec(operands)?.[0] ?? operands.match(/\benv\.[\w-]+/g)?.find((name) => variables.has(name));
}


/***/ }),

/***/ 7472:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   d: () => (/* binding */ MAX_QUOTE_LENGTH),
/* harmony export */   e: () => (/* binding */ placesOf)
/* harmony export */ });
/** The steps of its flow, then its own lines. */
function placesOf({ flow = [], path, lines }) {
    return [...flow, { path, ...lines }];
}
/** Longer quotes are cut, since minified code has lines of megabytes. */
const MAX_QUOTE_LENGTH = 2000;


/***/ }),

/***/ 79162:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   CI: () => (/* binding */ partsOf),
/* harmony export */   DS: () => (/* binding */ spelling),
/* harmony export */   uk: () => (/* binding */ NUMBER)
/* harmony export */ });
/** Stands for every numeric and boolean type. */
const NUMBER = '#number';
/** The dotted name that a node spells, with calls left out and `?` for any other start. */
function spelling(node) {
    if (node.op === 'name')
        return node.name;
    if (node.op === 'member')
        return `${spelling(node.object)}.${node.name}`;
    if (node.op === 'call')
        return spelling(node.callee);
    return '?';
}
/** Every object and string in a piece of the shared form. */
function* partsOf(whole) {
    const waiting = [whole];
    while (waiting.length > 0) {
        const next = waiting.pop();
        if (typeof next === 'string')
            yield next;
        else if (typeof next === 'object' && next) {
            yield next;
            for (const child of Object.values(next))
                waiting.push(child);
        }
    }
}


/***/ }),

/***/ 66030:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  iT: () => (/* binding */ gapOf),
  Ry: () => (/* binding */ inspectBatch),
  wL: () => (/* binding */ lowerOnly),
  lD: () => (/* binding */ parsedLanguageOf)
});

// UNUSED EXPORTS: inspectFile

// EXTERNAL MODULE: ./.bundle-work/lib/core/errors.js
var errors = __webpack_require__(85171);
// EXTERNAL MODULE: ./.bundle-work/lib/core/language.js
var core_language = __webpack_require__(28658);
// EXTERNAL MODULE: ./.bundle-work/lib/core/paths.js
var paths = __webpack_require__(30450);
// EXTERNAL MODULE: ./.bundle-work/lib/core/taxonomy.js
var taxonomy = __webpack_require__(49355);
// EXTERNAL MODULE: ./.bundle-work/lib/syntax/parser.js + 1 modules
var parser = __webpack_require__(70717);
// EXTERNAL MODULE: ./.bundle-work/lib/rules/checks/check.js
var check = __webpack_require__(21172);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/checks/hardcoded-secret.js

const TEMPLATE_FILE = /(?:^|[/._-])(?:example|sample|template|tmpl|tpl|dist|defaults)s?(?:\.\w+)?$/i;
const PROSE_FILE = /\.(?:mdx?|rst|txt|adoc|html?|po|snap|http)$|(?:^|\/)(?:locales?|i18n|l10n|lang|translations?)\/|(?:^|\/)(?:messages[^/]*\.properties|(?:openapi|swagger)[^/]*)$/i;
// Throwaway services for development and CI have throwaway passwords.
const THROWAWAY_FILE = /(?:^|\/)(?:\.github|\.circleci|\.devcontainer)\/|(?:^|[/._-])(?:compose|ci|dev|development|local|test|testing|travis)[._-](?!prod)[^/]*$|\.env\.(?:dev\w*|test\w*|ci)$/i;
const COMMENT_LINE = /(?:^|\n)[ \t]*(?:#|\/\/|\/?\*|;|>>>|<!--)[^\n]*$/;
const SEVERITY = {
    token: 'critical',
    'private-key': 'critical',
    strong: 'high',
    plain: 'medium',
    weak: 'medium',
    fallback: 'medium',
};
/** Comments and doc strings show how to call things, with values made up for the purpose. */
function isIllustration({ contextStart, start }, text, root) {
    const node = root?.namedDescendantForIndex(contextStart, start);
    if (!node)
        return COMMENT_LINE.test(text.slice(Math.max(0, start - 200), start));
    return node.isExtra || (node.type === 'string_content' && node.parent?.parent?.type === 'expression_statement');
}
function isWorthReporting(secret, { path, text }, root) {
    if (secret.kind === 'token')
        return true;
    if ((0,paths/* isTestOrExamplePath */.By)(path) || TEMPLATE_FILE.test(path))
        return false;
    if (secret.kind === 'private-key')
        return true;
    if (PROSE_FILE.test(path) || isIllustration(secret, text, root))
        return false;
    return secret.kind === 'strong' || !THROWAWAY_FILE.test(path);
}
function describe({ kind, label }) {
    const subject = label.startsWith('`') ? label : `The ${label}`;
    if (kind === 'weak' || kind === 'fallback') {
        const fault = kind === 'weak' ? 'is set to a well-known value' : 'falls back to a value that is written in the code';
        return {
            ruleId: 'insecure-default-password',
            claim: `${subject} ${fault}. Require it from the environment, and refuse to start without it.`,
            invariant: 'No deployment runs with a password or key that others can guess or read.',
            violatingCondition: 'The code is deployed without the value being overridden.',
        };
    }
    return {
        ruleId: 'hardcoded-secret',
        claim: `${subject} is written in the repository. Revoke it, and read the new one from the environment or a secret store.`,
        invariant: 'Credentials stay out of the repository and its history.',
        violatingCondition: 'Anyone who can read the repository, a fork or a build of it can use the credential.',
    };
}
/** All detected secrets are masked; these are the ones that also deserve a finding. */
function secretHits(secrets, file, root) {
    return secrets
        .filter((secret) => isWorthReporting(secret, file, root))
        .map((secret) => ({
        ...describe(secret),
        severity: SEVERITY[secret.kind],
        at: { startIndex: secret.kind === 'private-key' ? secret.contextStart : secret.start, endIndex: secret.end },
    }));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/checks/nodes.js

const MAX_CLIMB = 40;
const PROSE = /comment|^string_(?:content|fragment)$|string_literal(?:_content)?$|^(?:jsx_text|regex_pattern|text_block)$|^multiline_string/;
const FUNCTION = /^(?:function_(?:definition|declaration|expression)|method_(?:definition|declaration)|constructor_declaration|arrow_function|generator_function(?:_declaration)?|func_literal|lambda(?:_expression)?)$/;
const CONDITIONAL = /^(?:if_statement|elif_clause|conditional_expression|ternary_expression)$/;
const isFunction = (node) => FUNCTION.test(node.type);
const field = (node, name) => node?.childForFieldName(name) ?? undefined;
/** Named children, without comments. */
function childrenOf(node) {
    return (node?.namedChildren ?? []).filter((child) => child !== null && !child.isExtra);
}
/** The node itself, then those around it, innermost first. */
function* outwards(node) {
    yield node;
    // Each `parent` would walk down from the root again, so the walk is made once.
    const around = [];
    for (let outer = node.tree.rootNode; outer && outer.id !== node.id; outer = outer.childWithDescendant(node)) {
        around.push(outer);
    }
    yield* around.slice(-MAX_CLIMB).reverse();
}
function closest(node, matches) {
    for (const around of outwards(node))
        if (matches(around))
            return around;
    return undefined;
}
/**
 * Where a global pattern matches code, as opposed to comments and strings. Searching the text and then asking the tree
 * is many times faster than walking the tree. `offset` is where `text` begins, if it is only part of the file.
 */
function* sitesOf({ text, root, deadline }, pattern, offset = 0) {
    for (const match of text.matchAll(pattern)) {
        if (performance.now() > deadline)
            throw new check/* BudgetError */.W('the checks ran out of time');
        const index = offset + match.index;
        const node = root.namedDescendantForIndex(index, index + 1);
        // A match may begin with the quote that opens a key.
        if (node && (!PROSE.test(node.type) || (node.startIndex === index && /^["']/.test(match[0]) && !node.isExtra)))
            yield { match, node };
    }
}
/** Judges each site as it is found, so that the deadline covers the judging too. */
function hitsAt(file, pattern, judge) {
    return Array.from(sitesOf(file, pattern), judge).flat();
}
/** The text of the function that a Python argument is passed to. */
function calleeOf(argument) {
    return (field(closest(argument, ({ type }) => type === 'call'), 'function')?.text ?? '');
}
/** Java's grammar has a type of its own for the brackets after `if`. */
const isBrackets = ({ type }) => type === 'parenthesized_expression' || type === 'condition';
function unwrap(node) {
    let inner = node;
    while (inner && isBrackets(inner))
        inner = childrenOf(inner)[0];
    return inner;
}
const isBlock = (node) => /block$|^statement_list$/.test(node?.type ?? '');
/** The statements of a block, or the statement itself where there are no braces. */
function statementsOf(body) {
    if (!body)
        return [];
    return isBlock(body) ? childrenOf(body).flatMap(statementsOf) : [body];
}
/** The texts of the conditions that decide whether a node runs. */
function conditionsAround(node) {
    return [...outwards(node)]
        .filter((around) => CONDITIONAL.test(around.type))
        .map((around) => (field(around, 'condition') ?? childrenOf(around)[1])?.text ?? '');
}
/** The names of the functions and classes that hold a node. */
function namesAround(node) {
    return [...outwards(node)]
        .filter((around) => isFunction(around) || /^class_/.test(around.type))
        .map((around) => field(around, 'name')?.text ?? '');
}
/** A hit outlives the tree, so it holds offsets and never a node. */
function spanOfNode({ startIndex, endIndex }) {
    return { startIndex, endIndex };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/checks/settings.js

function hitFor(match, { safe }, describe) {
    const at = (0,check/* spanOf */.e)(match);
    if (safe === undefined)
        return describe(at);
    const value = (0,check/* spanOf */.e)(match, 1);
    const replacement = match[0].slice(0, value.startIndex - match.index) + safe + match[0].slice(value.endIndex - match.index);
    return { ...describe(at), mend: { at, replacement } };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/checks/broken-tls.js


// An option that the operator must turn on by name is a feature.
const OPT_IN = /insecure|unsafe|unverified|(?:skip|no|ignore|disable)_?(?:tls|ssl|cert|host|verif|check)|verif(?:y|ication)|validate|self_?signed|trust_?all|check_?(?:cert|host)|ssl_?mode|cert_?req|reject_?unauth/i;
const SWITCH_NAME = /^_?(?:with|set|use|allow|enable|disable|skip|ignore|no_?verif|insecure_?skip)/i;
const HTTP_LIBRARY = /\b(?:requests|httpx|boto3|botocore|hvac|niquests|curl_cffi)\b/;
const HTTP_CALL = /(?:^|\.)(?:get|post|put|patch|delete|head|options|request|send|stream|\w*Client|client|resource|Session|\w*Transport)$/;
const isArgument = (node) => node.parent?.type === 'keyword_argument';
const isHttpArgument = (node, { text }) => isArgument(node) &&
    HTTP_CALL.test(calleeOf(node)) &&
    (HTTP_LIBRARY.test(text) || /session|client|http/i.test(calleeOf(node)));
const PYTHON = [
    { pattern: /\bverify ?= ?(False)\b/dg, safe: 'True', applies: isHttpArgument },
    {
        pattern: /\.verify ?= ?(False)\b/dg,
        safe: 'True',
        applies: (node, { text }) => HTTP_LIBRARY.test(text) && !/^self\.verify/.test(node.text),
    },
    {
        pattern: /\b(?:verify_ssl|ssl_verify|verify_certs|validate_certs?) ?= ?(False)\b/dg,
        safe: 'True',
        applies: isArgument,
    },
    { pattern: /\btls(?:AllowInvalidCertificates|Insecure) ?= ?(True)\b/dg, safe: 'False', applies: isArgument },
    {
        pattern: /\bssl ?= ?(False)\b/dg,
        safe: 'True',
        applies: (node, { text }) => isArgument(node) &&
            text.includes('aiohttp') &&
            /(?:TCPConnector|\.(?:get|post|put|patch|delete|request))$/.test(calleeOf(node)),
    },
    { pattern: /\bssl\._create_unverified_context\b/dg },
    {
        // No mend: the host name check, turned off on another line, would stay off.
        pattern: /(?:\.verify_mode|cert_reqs) ?= ?(?:ssl\.|["'])?CERT_NONE\b/dg,
        // A server that asks for no client certificate is ordinary, and so is a parameter's default.
        applies: (node, { text }) => node.parent?.type !== 'default_parameter' && !/PROTOCOL_TLS_SERVER|CLIENT_AUTH|server_side/.test(text),
    },
    { pattern: /\.check_hostname ?= ?(False)\b/dg, safe: 'True', applies: (_, { text }) => !text.includes('CERT_NONE') },
    {
        pattern: /(?:SSLContext\((?:protocol=)?|ssl_version ?= ?)ssl\.PROTOCOL_(?:SSLv[23]|TLSv1(?:_1)?)\b/dg,
        oldProtocol: true,
    },
    { pattern: /\.minimum_version ?= ?ssl\.TLSVersion\.(SSLv3|TLSv1(?:_1)?)\b/dg, safe: 'TLSv1_2', oldProtocol: true },
];
const JAVASCRIPT = [
    {
        pattern: /["']?\b(?:rejectUnauthorized|strictSSL)["']? ?[:=] ?(false)\b/dg,
        safe: 'true',
        // A server that asks for client certificates judges them itself.
        applies: (node) => !/signature/.test(node.parent?.type ?? '') &&
            !/requestCert/.test(closest(node, ({ type }) => type === 'object')?.text ?? ''),
    },
    { pattern: /\bprocess\.env(?:\.|\[["'])NODE_TLS_REJECT_UNAUTHORIZED(?:["']\])? ?= ?["']?(0)["']?/dg, safe: '1' },
    {
        pattern: /\bcheckServerIdentity ?: ?(?:\([\w, ]{0,40}\) ?=> ?(?:undefined|null|\{\s*\})|function ?\([\w, ]{0,40}\) ?\{\s*\})/dg,
    },
    { pattern: /\bminVersion ?: ?["'](TLSv1(?:\.1)?)["']/dg, safe: 'TLSv1.2', oldProtocol: true },
    { pattern: /\bsecureProtocol ?: ?["'](?:SSLv[23]|TLSv1(?:_1)?)_(?:client_|server_)?method["']/dg, oldProtocol: true },
];
const GO = [
    {
        pattern: /\bInsecureSkipVerify(?::| =)\s*(true)\b/dg,
        safe: 'false',
        // The documented way to verify certificates by other means.
        applies: (node) => !/Verify(?:PeerCertificate|Connection)/.test((closest(node, isFunction) ?? node.tree.rootNode).text),
    },
    {
        pattern: /\bM(?:in|ax)Version(?::| =)\s*tls\.(Version(?:SSL30|TLS1[01]))\b/dg,
        safe: 'VersionTLS12',
        oldProtocol: true,
    },
];
const isUse = (node) => !closest(node, ({ type }) => type === 'import_declaration');
const JAVA = [
    {
        pattern: /\b(?:(?:NoopHostnameVerifier|TrustAllStrategy|InsecureTrustManagerFactory)\.INSTANCE|ALLOW_ALL_HOSTNAME_VERIFIER|new (?:NoopHostnameVerifier|AllowAllHostnameVerifier|TrustAllStrategy|TrustSelfSignedStrategy)\(\))/dg,
        applies: isUse,
    },
    {
        pattern: /(?:[hH]ostnameVerifier(?:\(| \w+ = )|loadTrustMaterial\((?:null, ?)?)\s*\([\w, [\]]{1,80}\) ?-> ?(?:true\b|\{\s*return true;\s*\})/dg,
    },
    { pattern: /\bSSLContext\.getInstance\("(SSLv[23]|TLSv1(?:\.1)?)"\)/dg, safe: 'TLSv1.2', oldProtocol: true },
];
function unverified(at) {
    return {
        ruleId: 'broken-tls',
        severity: 'medium',
        at,
        claim: "The server's TLS certificate is not verified. Keep verification on; for a private authority, trust its certificate instead.",
        invariant: 'A TLS client checks that the certificate is valid and belongs to the host that it asked for.',
        violatingCondition: 'Someone on the network path presents their own certificate, then reads and alters the traffic.',
    };
}
function outdated(at) {
    return {
        ...unverified(at),
        claim: 'A protocol version older than TLS 1.2 is allowed. Require TLS 1.2 or later.',
        invariant: 'Connections use TLS 1.2 or later.',
        violatingCondition: 'A peer, or someone on the network path, picks the old version and exploits its known weaknesses.',
    };
}
function isOptIn(node) {
    return (conditionsAround(node).some((text) => OPT_IN.test(text)) ||
        namesAround(node).some((name) => SWITCH_NAME.test(name) && OPT_IN.test(name)));
}
function findSettings(file, settings) {
    return settings.flatMap((setting) => hitsAt(file, setting.pattern, ({ match, node }) => setting.applies?.(node, file) === false || isOptIn(node)
        ? []
        : [hitFor(match, setting, setting.oldProtocol ? outdated : unverified)]));
}
/** Java turns verification off by implementing the check as a method that objects to nothing. */
function findEmptyVerifiers(file) {
    const verifiers = /\b(?:checkServerTrusted\s*\(|verify\s*\((?:final )?String \w+, (?:final )?(?:javax\.net\.ssl\.)?SSLSession)/g;
    return hitsAt(file, verifiers, ({ node: name }) => {
        const body = name.parent?.type === 'method_declaration' ? field(name.parent, 'body') : undefined;
        const acceptsAll = body && statementsOf(body).every(({ text }) => /^return(?: true)?;$/.test(text));
        if (!acceptsAll || (name.text === 'verify' && statementsOf(body).length === 0) || isOptIn(name))
            return [];
        return [unverified({ startIndex: name.startIndex, endIndex: body.endIndex })];
    });
}
const brokenTls = {
    python: (file) => findSettings(file, PYTHON),
    javascript: (file) => findSettings(file, JAVASCRIPT),
    go: (file) => findSettings(file, GO),
    java: (file) => [...findSettings(file, JAVA), ...findEmptyVerifiers(file)],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/checks/debug-mode.js


const DEVELOPMENT_FILE = /(?:^|[/._-])(?:dev|devel|development|local|debug|test|testing|ci)(?:[/._-]|$)/i;
const PYTHON_SERVER = /\b(?:flask|Flask|quart|bottle|sanic|create_app)\b|import app\b/;
function startsServer(argument, { text }) {
    const callee = calleeOf(argument);
    if (/^(?:FastAPI|Starlette)$/.test(callee))
        return true;
    const server = /^(.*)\.run$/.exec(callee)?.[1];
    if (!server || !PYTHON_SERVER.test(text))
        return false;
    return /(?:app|application|server|socketio|create_app\(\))$/i.test(server) || text.includes(`${server} = Flask(`);
}
const debug_mode_PYTHON = [
    {
        pattern: /\bdebug ?= ?(True)\b/dg,
        safe: 'False',
        applies: (node, file) => node.parent?.type === 'keyword_argument' && startsServer(node, file),
    },
    { pattern: /\bapp\.(?:debug|config\[["']DEBUG["']\]) ?= ?(True)\b/dg, safe: 'False' },
    {
        pattern: /\bDEBUG ?= ?(True)\b/dg,
        safe: 'False',
        applies: (node) => /\bapp\.config\.(?:update|from_mapping)$/.test(calleeOf(node)),
    },
    {
        pattern: /^DEBUG ?= ?(True)\b/dgm,
        safe: 'False',
        applies: (_, { path, text }) => /(?:^|\/)settings/.test(path) || /^(?:INSTALLED_APPS|ALLOWED_HOSTS)\b/m.test(text),
    },
];
const debug_mode_JAVASCRIPT = [
    { pattern: /\.use\(error[hH]andler\(\)\)/dg, applies: (_, { text }) => /["']errorhandler["']/.test(text) },
];
const debug_mode_JAVA = [{ pattern: /\bEnableWebSecurity\(debug ?= ?(true)\)/dg, safe: 'false' }];
const debug_mode_GO = [
    { pattern: /\bgin\.SetMode\(gin\.(DebugMode)\)/dg, safe: 'ReleaseMode' },
    {
        pattern: /\.Debug = (true)\b/dg,
        safe: 'false',
        applies: (node, { text }) => text.includes(`${field(node, 'operand')?.text} := echo.New()`),
    },
];
const SPRING_SETTINGS = /(?:^|\/)application[^/]*\.(?:properties|ya?ml)$/;
const STACK_TRACES = {
    pattern: /(?<=^[ \t]{0,40})(?:server\.error\.)?include-stacktrace ?[=:] ?(always)\b/dgim,
    safe: 'never',
};
function debugMode(at) {
    return {
        ruleId: 'info-disclosure',
        severity: 'medium',
        at,
        claim: 'Debug mode is always on, and shows internal details to whoever causes an error. Take the switch from the environment, off by default.',
        invariant: 'A deployed server does not show its source, settings or stack traces.',
        violatingCondition: 'The code is deployed as it is, and a request raises an error.',
    };
}
function finderOf(settings) {
    const isUnconditional = (node) => conditionsAround(node).every((text) => text.includes('__name__'));
    return (file) => (DEVELOPMENT_FILE.test(file.path) ? [] : settings).flatMap((setting) => hitsAt(file, setting.pattern, ({ match, node }) => setting.applies?.(node, file) !== false && isUnconditional(node) ? [hitFor(match, setting, debugMode)] : []));
}
function findSpringSettings({ path, text }) {
    // A file with several profiles may turn it on for development alone.
    if (!SPRING_SETTINGS.test(path) || DEVELOPMENT_FILE.test(path) || text.includes('on-profile'))
        return [];
    return [...text.matchAll(STACK_TRACES.pattern)].map((match) => hitFor(match, STACK_TRACES, debugMode));
}
const debugModeOn = {
    text: findSpringSettings,
    python: finderOf(debug_mode_PYTHON),
    javascript: finderOf(debug_mode_JAVASCRIPT),
    java: finderOf(debug_mode_JAVA),
    go: finderOf(debug_mode_GO),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/checks/extra-index.js
// Files that configure or run pip, as opposed to code and prose that mention it.
const INSTALL_FILE = /(?:^|\/)(?:[^/]*(?:requirements|constraints)[^/]*\.(?:txt|in)|requirements\/[^/]+\.(?:txt|in)|pip\.conf|[^/]*(?:Docker|Container|Make|Jenkins)file[^/]*|\.env[^/]*)$|\.(?:sh|bash|ps1|bat|ya?ml|ini|cfg|mk)$/i;
const EXTRA_INDEX = /(?:\bextra-index-url|\bPIP_EXTRA_INDEX_URL)[ \t=:]{1,20}(?:\\?\n[ \t]{1,40})?["']?(?:https?:|\$)[^\s"']{0,500}/g;
const PINNED_BY_HASH = /--hash[= ]sha|--require-hashes/;
// A comment; or uv, which takes each package from the first index that has it.
const HARMLESS_START = /(?:^|\s)[#;]|\buv (?:pip|add|sync)\b/;
function findExtraIndexes({ path, text }) {
    if (!INSTALL_FILE.test(path) || PINNED_BY_HASH.test(text))
        return [];
    return [...text.matchAll(EXTRA_INDEX)]
        .filter(({ index }) => !HARMLESS_START.test(text
        .slice(Math.max(0, index - 300), index)
        .split('\n')
        .at(-1) ?? ''))
        .map((match) => ({
        ruleId: 'dependency-confusion',
        severity: 'medium',
        at: { startIndex: match.index, endIndex: match.index + match[0].length },
        claim: 'With an extra index, pip installs the highest version from either index. Use a single `--index-url`, or pin hashes.',
        invariant: 'Each package comes from the index that is meant to supply it.',
        violatingCondition: "Someone publishes a private package's name on the public index, with a higher version.",
    }));
}
const extraIndex = { text: findExtraIndexes };

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/checks/missing-import/report.js

/** Quotes the first line of a statement only, so that the edit stays small. */
function insertBefore(node, line) {
    const firstLine = node?.text.split('\n', 1)[0];
    if (!node || !firstLine)
        return undefined;
    const at = { startIndex: node.startIndex, endIndex: node.startIndex + firstLine.length };
    return { at, replacement: `${line}\n${firstLine}` };
}
function insertAfter(node, line) {
    return node && { at: spanOfNode(node), replacement: `${node.text}\n\n${line}` };
}
/** Passes over what must stay first: a docstring, a directive, `#!` and `from __future__`. */
function firstStatement(root) {
    const isPrologue = ({ type, firstNamedChild }) => /^(?:future_import_statement|hash_bang_line)$/.test(type) ||
        (type === 'expression_statement' && firstNamedChild?.type === 'string');
    return childrenOf(root).find((node) => !isPrologue(node));
}
function undeclared(name, mend) {
    return {
        ruleId: 'missing-import',
        severity: 'medium',
        at: spanOfNode(name),
        claim: `\`${name.text}\` is used, but nothing imports or declares it.`,
        invariant: 'Every name is imported or declared before it is used.',
        violatingCondition: 'This line is compiled or run.',
        mend,
    };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/checks/missing-import/standard-names.js
/** Names of each standard library that code hardly ever means otherwise, each with where it is imported from. */
function table(groups) {
    return new Map(Object.entries(groups).flatMap(([origin, names]) => names.split(' ').map((name) => [name, origin])));
}
/** Modules have no origin. */
const PYTHON_NAMES = table({
    '': 'argparse asyncio base64 collections contextlib csv dataclasses datetime functools glob hashlib heapq hmac io itertools json logging math os pathlib pickle random re secrets shlex shutil socket sqlite3 ssl statistics struct subprocess sys tempfile textwrap threading time traceback uuid warnings zipfile',
    collections: 'Counter OrderedDict defaultdict deque namedtuple',
    dataclasses: 'dataclass',
    datetime: 'timedelta',
    decimal: 'Decimal',
    functools: 'lru_cache wraps',
    pathlib: 'Path',
});
/** Node's modules share their names with common variables and globals, so each needs one of its own members. */
const NODE_MEMBERS = new Map([
    ['child_process', /^(?:exec|spawn|fork)/],
    ['crypto', /^(?:create[A-Z]|randomBytes|randomInt|pbkdf2|scrypt|timingSafeEqual)/],
    ['fs', /^(?:\w+Sync|promises|readFile|writeFile|appendFile|readdir|mkdir|stat|unlink|create\w+Stream)$/],
    ['http', /^createServer$/],
    ['https', /^(?:createServer|request|get|Agent)$/],
    ['os', /^(?:tmpdir|homedir|hostname|platform|cpus|EOL)$/],
    ['path', /^(?:join|resolve|basename|dirname|extname|relative|normalize|sep)$/],
    ['util', /^(?:promisify|inspect)$/],
    ['zlib', /^(?:gzip|gunzip|deflate|inflate|create)/],
]);
const JAVA_NAMES = table({
    'java.io': 'BufferedReader BufferedWriter File FileInputStream FileOutputStream FileReader FileWriter IOException InputStream InputStreamReader OutputStream UncheckedIOException',
    'java.math': 'BigDecimal BigInteger',
    'java.nio.charset': 'StandardCharsets',
    'java.nio.file': 'Files Paths',
    'java.time': 'Instant LocalDate LocalDateTime',
    'java.util': 'ArrayDeque ArrayList Arrays Collections Comparator HashMap HashSet LinkedHashMap LinkedList List Map Objects Optional Set TreeMap UUID',
    'java.util.concurrent': 'CompletableFuture ConcurrentHashMap ExecutorService Executors TimeUnit',
    'java.util.stream': 'Collectors',
});
const GO_NAMES = new Map('bufio bytes context crypto/sha256 encoding/base64 encoding/hex encoding/json errors fmt io log math net/http net/url os os/exec path/filepath reflect regexp slices sort strconv strings sync time'
    .split(' ')
    .map((path) => [path.slice(path.lastIndexOf('/') + 1), path]));
/** Built into Python 3 or 2, or into the tools that run it. Names that begin with `_` are often put in from outside. */
const PYTHON_BUILTINS = new RegExp(`^(?:_\\w*|\\w+(?:Error|Warning|Exception|ExceptionGroup|Iteration|Exit|Interrupt)|${('abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex copyright ' +
    'credits delattr dict dir divmod enumerate eval exec exit filter float format frozendict frozenset getattr globals ' +
    'hasattr hash help hex id input int isinstance issubclass iter len license list locals map max memoryview min next ' +
    'object oct open ord pow print property quit range repr reversed round set setattr slice sorted staticmethod str ' +
    'sum super tuple type vars zip Ellipsis Exception ExceptionGroup NotImplemented ' +
    'apply basestring buffer cmp coerce file intern long raw_input reduce reload unichr unicode xrange ' +
    'dbutils display get_ipython gettext ngettext profile reveal_type snakemake spark').replaceAll(' ', '|')})$`);

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/checks/missing-import/python.js



// With any of these, a file can have names that its text does not show.
const DYNAMIC_NAMES = /\bimport \*|\b(?:globals|locals|vars)\(\)|\bexec(?:file)?\(|builtins?(?:\b|_)|\bNameError\b|sys\.modules\b|\.install\(|\bglobal_enum\b|\._convert_\(|\bF821\b|undefined-variable|^# Databricks/m;
const ONLY_READS = /^(?:decorator|argument_list|return_statement|type)$/;
function mentionsIn({ root, text }) {
    const names = new Map();
    for (const node of root.descendantsOfType('identifier')) {
        if (!node)
            continue;
        const { startIndex, endIndex } = node;
        const name = text.slice(startIndex, endIndex);
        if (text[startIndex - 1] === '.' || PYTHON_BUILTINS.test(name))
            continue;
        const mentions = names.get(name) ?? { uses: [], others: [] };
        names.set(name, mentions);
        const isUse = text[endIndex] === '.' || text[endIndex] === '(' || text[startIndex - 1] === '@';
        mentions[isUse ? 'uses' : 'others'].push(node);
    }
    return names;
}
function isModuleOfFrom({ parent }) {
    return parent?.type === 'dotted_name' && field(parent.parent, 'module_name')?.id === parent.id;
}
function mayDeclare(mention) {
    const type = mention.parent?.type ?? '';
    if (type === 'type')
        return closest(mention, (around) => /^type_(?:parameter|alias)/.test(around.type)) !== undefined;
    return !ONLY_READS.test(type) && type !== 'keyword_argument' && !isModuleOfFrom(mention);
}
/** `def name(` and `import name.part` look like uses in the text. */
function isDeclaration(use) {
    const type = use.parent?.type ?? '';
    return type.endsWith('_definition') || (type === 'dotted_name' && !isModuleOfFrom(use));
}
/** Annotations need not be evaluated, and a member may stand on a line of its own after its dot. */
function runs(use) {
    return (field(use.parent, 'attribute')?.id !== use.id && !closest(use, ({ type }) => /^(?:type|dotted_name)$/.test(type)));
}
function mendOf(use, root) {
    const [name, member] = [use.text, field(use.parent, 'attribute')?.text];
    const origin = PYTHON_NAMES.get(name);
    if (origin)
        return insertBefore(firstStatement(root), `from ${origin} import ${name}`);
    // `datetime.now()` and `glob(…)` want the class or function of the same name as the module.
    const wantsModule = member && (name !== 'datetime' || /^(?:datetime|timedelta|timezone|date|UTC)$/.test(member));
    return origin === '' && wantsModule ? insertBefore(firstStatement(root), `import ${name}`) : undefined;
}
/** Python has no package scope: a name that is not built in, and that the file only ever reads, is undefined. */
function findUndefinedNames(file) {
    const { path, text, root } = file;
    // Around a parse error, a declaration may not look like one.
    if (path.endsWith('.pyi') || root.hasError || DYNAMIC_NAMES.test(text))
        return [];
    // Settings files and build scripts are often run with names put in place for them, and then import nothing.
    const isModule = /^(?:from|import) \w/m.test(text) && !/(?:^|[/._-])conf(?:ig)?\.py$/.test(path);
    return [...mentionsIn(file)].flatMap(([name, { uses, others }]) => {
        if (uses.length === 0 || !(isModule || PYTHON_NAMES.has(name)))
            return [];
        if (others.some(mayDeclare) || uses.some(isDeclaration))
            return [];
        const use = uses.find(runs);
        const isWaived = use && /^[^\n]{0,300}# ?(?:noqa|type: ?ignore)/.test(text.slice(use.endIndex, use.endIndex + 320));
        return use && !isWaived ? [undeclared(use, mendOf(use, root))] : [];
    });
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/checks/missing-import/index.js




const anyOf = (names) => [...names.keys()].join('|');
const after = ({ match }, text) => text.slice(match.index + match[0].length, match.index + match[0].length + 40);
const has = (text, pattern) => new RegExp(pattern, 'm').test(text);
const topLevel = ({ root }, type) => childrenOf(root).find((node) => node.type === type);
const missing_import_JAVASCRIPT = {
    uses: new RegExp(String.raw `(?<![\w$.])(${anyOf(NODE_MEMBERS)})\.(\w+)`, 'g'),
    isMeant: (name, member) => NODE_MEMBERS.get(name)?.test(member) ?? false,
    // A script with no imports of its own shares its globals with others.
    isImported: (name, text) => !/^(?:import|export)\b|\brequire\(|\bmodule\.exports\b/m.test(text) ||
        has(text, String.raw `\bglobal(?:s|This)?[ .][^\n]{0,200}\b${name}\b`),
    isUse: (site, text) => after(site, text).startsWith('.') || site.node.type === 'string_fragment',
    mend(name, file) {
        const isModule = /^(?:import|export)\b/m.test(file.text);
        const line = isModule ? `import * as ${name} from 'node:${name}';` : `const ${name} = require('node:${name}');`;
        return insertBefore(firstStatement(file.root), line);
    },
};
const missing_import_JAVA = {
    uses: new RegExp(String.raw `(?<![\w$.])(${anyOf(JAVA_NAMES)})\b(?:\.(\w+))?`, 'g'),
    isImported: (name, text) => text.includes(`.${name};`) || /^import [\w. ]+\*;|^import module /m.test(text),
    isUse: ({ node }) => (node.type === 'type_identifier' && node.parent?.type !== 'type_parameter') ||
        field(node.parent, 'object')?.id === node.id ||
        node.parent?.type === 'method_reference',
    mend(name, file) {
        const line = `import ${JAVA_NAMES.get(name)}.${name};`;
        const [firstImport, header] = [topLevel(file, 'import_declaration'), topLevel(file, 'package_declaration')];
        return !firstImport && header
            ? insertAfter(header, line)
            : insertBefore(firstImport ?? firstStatement(file.root), line);
    },
    declaration: (name) => String.raw `\b(?:class|interface|enum|record|object) ${name}\b`,
};
const missing_import_GO = {
    uses: new RegExp(String.raw `(?<![\w.])(${anyOf(GO_NAMES)})\.([A-Z]\w*)`, 'g'),
    // A package's name need not be the last part of its path: `go-json`, `errors/v2`.
    isImported: (name, text) => has(text, String.raw `^(?:import)?[ \t(]{1,20}(?:\. "|"[^"\n]{0,200}${name}(?:[-.]\w+|/v\d+)?")`),
    isUse: (site, text) => after(site, text).startsWith('.'),
    mend(name, file) {
        const path = `"${GO_NAMES.get(name)}"`;
        const list = topLevel(file, 'import_declaration')?.firstNamedChild;
        if (list?.type !== 'import_spec_list')
            return insertAfter(topLevel(file, 'package_clause'), `import ${path}`);
        const next = childrenOf(list).find(({ text }) => text > path) ?? childrenOf(list)[0];
        return next && { at: spanOfNode(next), replacement: `${path}\n\t${next.text}` };
    },
    declaration: (name) => String.raw `^(?:var |const |type |\t)${name}\b(?! :=|[.:(])`,
};
function findMissing(file, dialect) {
    const { text } = file;
    const isMeant = ([, name = '', member = '']) => dialect.isMeant?.(name, member) ?? true;
    const names = new Set([...text.matchAll(dialect.uses)].filter(isMeant).map(([, name = '']) => name));
    return [...names].flatMap((name) => {
        // Around a parse error, a declaration may not look like one.
        if (dialect.isImported(name, text) || file.root.hasError)
            return [];
        for (const mention of sitesOf(file, new RegExp(String.raw `(?<![\w$])(?<![^.]\.)${name}(?![\w$])`, 'g'))) {
            if (!dialect.isUse(mention, text))
                return [];
        }
        for (const { match, node } of sitesOf(file, dialect.uses)) {
            if (match[1] !== name || node.text !== name || !isMeant(match) || node.previousSibling?.type === '.')
                continue;
            return [{ ...undeclared(node, dialect.mend(name, file)), unlessInFolder: dialect.declaration?.(name) }];
        }
        return [];
    });
}
const missingImport = {
    python: findUndefinedNames,
    javascript: (file) => findMissing(file, missing_import_JAVASCRIPT),
    java: (file) => findMissing(file, missing_import_JAVA),
    go: (file) => findMissing(file, missing_import_GO),
};

// EXTERNAL MODULE: ./.bundle-work/lib/core/regexp.js
var regexp = __webpack_require__(88621);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/checks/null-deref.js


// Each pattern begins at its operator and looks back for the name, and ahead for a use of it, to spare the tree.
function testsFor(operator, nothing) {
    const name = String.raw `(?<![\w$.?])(?<name>[\w$.]{1,80})`;
    const plain = operator.replace('?<not>', '?:');
    return [
        String.raw `${operator} ?${nothing}\b(?<=${name} ?${plain} ?${nothing})`,
        String.raw `${operator}(?<=\b${nothing} ?${plain}) ?${name}`,
    ].map((test) => new RegExp(String.raw `${test}(?=[^]{0,600}?\k<name>[.[])`, 'g'));
}
/** The next mention of the name, on a later line, must look like a use. */
function unsetBy(declaration) {
    return new RegExp(String.raw `${declaration}(?=\n(?:(?!\b\k<name>\b)[^]){0,600}\b\k<name>[.[])`, 'g');
}
const EQUALITY = '(?:(?<not>!)|=)=';
const null_deref_PYTHON = {
    nothing: 'None',
    tests: [...testsFor('is(?<not> not)?', 'None'), ...testsFor(EQUALITY, 'None')],
    unset: unsetBy(String.raw `= None(?<=\n[ \t]{1,80}(?<name>\w{1,80}) = None)`),
    use: String.raw `\.(?!__)\w+|\[`,
};
const null_deref_JAVASCRIPT = {
    nothing: 'null',
    tests: testsFor(`${EQUALITY}=?`, '(?:null|undefined)'),
    unset: unsetBy(String.raw `\b(?:let|const|var) (?<name>\w{1,80})(?:: [\w<>[\] |]{1,80})? = (?:null|undefined);?`),
    use: String.raw `\.[\w$]+|\[`,
};
const null_deref_JAVA = {
    nothing: 'null',
    tests: testsFor(EQUALITY, 'null'),
    unset: unsetBy(String.raw `= null;(?<=[\w>\]] (?<name>\w{1,80}) = null;)`),
    use: String.raw `\.[a-z]\w*|\[`,
};
const null_deref_GO = {
    nothing: 'nil',
    tests: testsFor(EQUALITY, 'nil'),
    unset: unsetBy(String.raw `\bvar (?<name>\w{1,80}) (?:\*|map\[)[\w.[\]*{}]{1,80}`),
    // Go allows a method call on a nil pointer and a read from a nil map. A nil `error` has no methods.
    use: String.raw `\.\w+\b(?!\()|\.Error\(\)|\[[^\]\n]{1,80}\](?: \+?= |\+\+)`,
};
const LEAVES = /^(?:return|raise|throw|continue|break)_statement$/;
const LOGGING = /^(?:print|console\.|(?:self\.|this\.)?_?log(?:ger|ging)?\.|System\.(?:out|err)\.|fmt\.Print)/i;
const OPERATION = /^(?:binary_expression|comparison_operator|boolean_operator)$/;
function mentionOf(name, followedBy = '') {
    return new RegExp(String.raw `(?<![\w$.])${(0,regexp/* escapeRegExp */.N)(name)}(?![\w$])(${followedBy})?`, 'g');
}
/** The first mention of a name in some code, if it is a dereference that runs right away. */
function firstUse(code, name, { use }, file) {
    for (const { match, node } of sitesOf({ ...file, text: code.text }, mentionOf(name, use), code.startIndex)) {
        const between = [...outwards(node)].filter(({ startIndex, endIndex }) => startIndex >= code.startIndex && endIndex <= code.endIndex);
        const isDeferred = between.some((around) => isFunction(around) ||
            /^(?:try_|if_|conditional_|ternary_|type_query|for_|while_)|comprehension$/.test(around.type));
        const isSize = /Sizeof\($/.test(code.text.slice(0, match.index));
        const startIndex = code.startIndex + match.index;
        return match[1] && !isDeferred && !isSize ? { startIndex, endIndex: startIndex + match[0].length } : undefined;
    }
    return undefined;
}
/** Any statement but logging could give the name a value, so the search ends there. */
function useIn(statements, name, dialect, file) {
    for (const statement of statements) {
        const use = firstUse(statement, name, dialect, file);
        if (use || !LOGGING.test(statement.text))
            return use;
    }
    return undefined;
}
/** What runs first when a condition is false: the `else`, or what follows an `if` that leaves. */
function otherwise(choice) {
    const branch = field(choice, 'alternative');
    if (branch?.type === 'elif_clause')
        return [];
    if (branch)
        return statementsOf(branch.type === 'else_clause' ? (branch.lastNamedChild ?? undefined) : branch);
    const leaves = LEAVES.test(statementsOf(field(choice, 'consequence')).at(-1)?.type ?? '');
    // Go's `if v := f(); v != nil` declares a variable that ends with the statement.
    if (!leaves || choice.type !== 'if_statement' || field(choice, 'initializer') || !isBlock(choice.parent))
        return [];
    let next = choice.nextNamedSibling;
    while (next?.isExtra)
        next = next.nextNamedSibling;
    return next ? [next] : [];
}
/** The use that a test sends a missing value to: on its right side, or in the branch that it picks. */
function useAfter(test, isMissing, name, dialect, file) {
    const user = closest(test.parent ?? test, (around) => !isBrackets(around));
    if (user && OPERATION.test(user.type) && unwrap(field(user, 'left'))?.id === test.id) {
        const right = field(user, 'right');
        const goesOn = (isMissing ? /^(?:&&|and)$/ : /^(?:\|\||or)$/).test(field(user, 'operator')?.text ?? '');
        return right && goesOn ? firstUse(right, name, dialect, file) : undefined;
    }
    if (user?.type === 'conditional_expression') {
        // Python's `a if test else b` has no field names.
        const [whenTrue, condition, whenFalse] = childrenOf(user);
        const picked = unwrap(condition)?.id === test.id && (isMissing ? whenTrue : whenFalse);
        return picked ? firstUse(picked, name, dialect, file) : undefined;
    }
    if (!user || unwrap(field(user, 'condition'))?.id !== test.id)
        return undefined;
    return useIn(isMissing ? statementsOf(field(user, 'consequence')) : otherwise(user), name, dialect, file);
}
function dereference(at, name, nothing) {
    return {
        ruleId: 'null-deref',
        severity: 'medium',
        at,
        claim: `\`${name}\` is used exactly where the test before it has found it to be ${nothing}. The test is probably inverted.`,
        invariant: `\`${name}\` has a value wherever its members are used.`,
        violatingCondition: `\`${name}\` is ${nothing}.`,
    };
}
function findContradictions(file, test, dialect) {
    return hitsAt(file, test, ({ match, node }) => {
        const { name = '', not } = match.groups ?? {};
        const isTest = OPERATION.test(node.type) &&
            childrenOf(node).length === 2 &&
            childrenOf(node).every(({ text }) => text === name || /^(?:None|null|undefined|nil)$/.test(text)) &&
            node.endIndex === match.index + match[0].length;
        const use = isTest && useAfter(node, !not, name, dialect, file);
        return use ? [dereference(use, name, dialect.nothing)] : [];
    });
}
/** `!user && user.name` and `if (!user) user.name`. A falsy string or number has members, but hardly these. */
function findNegations(file) {
    const negation = /!(?<name>[\w$.]{1,80})(?= ?&& ?!?\k<name>\.|\)[^}]{0,300}?\k<name>\.)/g;
    const dialect = { ...null_deref_JAVASCRIPT, use: String.raw `\.(?!length|to[A-Z]|valueOf|constructor)[\w$]+` };
    return hitsAt(file, negation, ({ match, node }) => {
        const name = match.groups?.name ?? '';
        const use = node.text === match[0] && useAfter(node, true, name, dialect, file);
        return use ? [dereference(use, name, 'missing')] : [];
    });
}
function findEarlyDefers(file) {
    const early = /defer (\w+)\.Body\.Close\(\)(?<=\b\1, (err\w*) :?= [^\n]{1,300}\n\s{0,80}defer \1\.Body\.Close\(\))(?=\s{1,80}if \2 != nil)/g;
    return hitsAt(file, early, ({ match, node }) => [
        {
            ...dereference(spanOfNode(node), match[1] ?? '', 'nil'),
            claim: `\`${match[1]}.Body\` is used before the error is checked, and the response is nil when the request fails. Move the \`defer\` below the check.`,
        },
    ]);
}
/** Whether another function could give the variable a value at any call. */
function isShared(name, body) {
    if (/\b(?:global|nonlocal|goto)\b/.test(body))
        return true;
    // Beside a closure, only a variable that is named twice and no more is sure to be left alone.
    return /=>|\bfunc(?:tion)?\b/.test(body) && [...body.matchAll(mentionOf(name))].length > 2;
}
/** `user = None`, then statements that do not mention it, then `user.name`. */
function findUnset(file, dialect) {
    return hitsAt(file, dialect.unset, ({ match, node }) => {
        const name = match.groups?.name ?? '';
        const statement = closest(node, ({ parent }) => isBlock(parent));
        const body = field(closest(node, isFunction), 'body');
        if (statement?.endIndex !== match.index + match[0].length || !body || isShared(name, body.text))
            return [];
        let next = statement.nextNamedSibling;
        while (next && !mentionOf(name).test(next.text))
            next = next.nextNamedSibling;
        const use = next && firstUse(next, name, dialect, file);
        if (!use)
            return [];
        const claim = `\`${name}\` is still ${dialect.nothing} here: nothing has given it a value since it was declared.`;
        return [{ ...dereference(use, name, dialect.nothing), claim }];
    });
}
function null_deref_finderOf(dialect, more) {
    return (file) => [
        ...dialect.tests.flatMap((test) => findContradictions(file, test, dialect)),
        ...findUnset(file, dialect),
        ...(more?.(file) ?? []),
    ];
}
const nullDeref = {
    python: null_deref_finderOf(null_deref_PYTHON),
    javascript: null_deref_finderOf(null_deref_JAVASCRIPT, findNegations),
    java: null_deref_finderOf(null_deref_JAVA),
    go: null_deref_finderOf(null_deref_GO, findEarlyDefers),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/checks/off-by-one.js



const LIST = String.raw `(?<list>[\w$.]{1,80})`;
const LENGTH = String.raw `${LIST}\.(?:length(?:\(\))?|size\(\))`;
const LEN = String.raw `len\(${LIST}\)`;
/** A length, or a variable that may hold one. */
const sized = (length) => String.raw `(?:${length}|(?<size>[a-zA-Z_]\w{0,30})\b(?![.([]))`;
const INDEX = String.raw `\b(?<index>\w{1,30})`;
const STEP_UP = String.raw `; ?(?:\k<index>\+\+|\+\+\k<index>|\k<index> ?\+= ?1\b)`;
const NEXT = String.raw ` ?\+ ?1`;
const MEASURED = /^ ?(?:len\(([\w.]+)\)|([\w$.]+)\.(?:length(?:\(\))?|size\(\)))(?=[;\n]|$)/;
const MAX_LOOK_BACK = 2000;
const pattern = (source) => new RegExp(source, 'dg');
function countingLoops(length) {
    return [
        {
            pattern: pattern(String.raw `(?:; ?|\bwhile ?\(?|\bfor )${INDEX} ?(?<wrong><=) ?${sized(length)}(?=${STEP_UP}| ?[):{])`),
            right: '<',
        },
        {
            pattern: pattern(String.raw `\bfor ?\(?(?:\w+ )?${INDEX} ?:?= ?${sized(length)}(?<wrong>); ?\k<index> ?>=? ?0; ?(?:\k<index>--|--\k<index>)`),
            right: ' - 1',
        },
    ];
}
const readsAhead = (length) => ({
    pattern: pattern(`; ?${INDEX} ?< ?${length}(?=${STEP_UP})`),
    offset: NEXT,
});
const PYTHON_LOOPS = [
    ...countingLoops(LEN).slice(0, 1),
    { pattern: pattern(String.raw `\bfor ${INDEX} in range\((?:\w+, ?)?${sized(LEN)}(?<wrong>${NEXT})\)`), right: '' },
    { pattern: pattern(String.raw `\bfor ${INDEX} in range\(${sized(LEN)}(?<wrong>), ?(?:-1|0), ?-1\)`), right: ' - 1' },
    { pattern: pattern(String.raw `\bfor ${INDEX} in range\((?:\w+, ?)?${LEN}\)`), offset: NEXT },
];
const itemOf = (list, index) => new RegExp(String.raw `(?<![\w$.])${(0,regexp/* escapeRegExp */.N)(list)}(?:\[${index}\]|\.(?:get|charAt)\(${index}\))`);
/** Whether the body could keep the index in range, or expects it to leave. */
function isGuarded(body, list, index, upToAccess) {
    const name = (0,regexp/* escapeRegExp */.N)(list);
    const testsIndex = new RegExp(String.raw `\b${index}(?: ?[-+] ?1)? ?(?:[<>]=?|[!=]==?|%)|(?:[<>]=?|[!=]==?) ?${index}\b`);
    const movesIndex = new RegExp(String.raw `\b${index} ?(?:--|-=|=(?!=))`);
    const measuresOrGrows = new RegExp(String.raw `len\(${name}\)|${name}\.(?:length|size|push|append|add|insert)\b|append\(${name}\b`);
    const expectsEnd = /\b(?:try|undefined)\b|\?\?|\?\.|\] ?\|\|/;
    return testsIndex.test(body) || movesIndex.test(upToAccess) || measuresOrGrows.test(body) || expectsEnd.test(body);
}
/** Maps may well have a key that equals their size. */
function mayBeMap(text, list) {
    const name = (0,regexp/* escapeRegExp */.N)(list.split('.').at(-1) ?? list);
    const declared = String.raw `\b${name}\b ?(?::?=|:)? ?(?:make\(map|map\[|\{|\w{0,12}[dD]ict\b|Mapping|Counter)|Map<[^;=()\n]{1,80}> ${name}\b`;
    return new RegExp(String.raw `${declared}|\b${name}\[len\([\w.]+\)(?:${NEXT})?\] ?=[^=]`).test(text);
}
/** The list whose length a variable holds, if the function has changed neither of them since it was measured. */
function listMeasuredBy(size, loop, { text }, end) {
    const before = text.slice(Math.max(closest(loop, isFunction)?.startIndex ?? end, end - MAX_LOOK_BACK), end);
    const assignments = [...before.matchAll(new RegExp(String.raw `(?<![\w$.])${size} ?(?:[-+*/:]?=(?!=)|\+\+|--)`, 'g'))];
    const [only] = assignments;
    if (!only || assignments.length > 1)
        return undefined;
    const after = before.slice(only.index + only[0].length);
    const [measured = '', first, second] = MEASURED.exec(after) ?? [];
    const list = first ?? second;
    return list && !after.includes(list, measured.length) ? list : undefined;
}
/** What a loop repeats. In a Python comprehension it comes first, and a filter may guard it. */
function bodyOf(header, start) {
    if (header.type === 'for_in_clause') {
        return childrenOf(header.parent).some(({ type }) => type === 'if_clause')
            ? undefined
            : field(header.parent, 'body');
    }
    const body = field(closest(header, ({ type }) => /^(?:for|while)_statement$/.test(type)), 'body');
    return body && body.startIndex > start ? body : undefined;
}
function pastTheEnd(at, list, mend) {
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
function findInLoops(file, loops) {
    const hits = [];
    for (const { pattern, right, offset = '' } of loops) {
        for (const { match, node } of sitesOf(file, pattern)) {
            const { index = '', size } = match.groups ?? {};
            const list = size ? listMeasuredBy(size, node, file, match.index) : match.groups?.list;
            const body = list && bodyOf(node, match.index);
            const access = body && itemOf(list, index + offset).exec(body.text);
            if (!access)
                continue;
            const upToAccess = body.text.slice(0, access.index);
            // Looking ahead under any condition is usually safe by the shape of the data.
            if (offset && /\b(?:if|switch|and|or)\b|&&|\|\||\?/.test(upToAccess))
                continue;
            if (isGuarded(body.text, list, index, upToAccess) || mayBeMap(file.text, list))
                continue;
            const at = (0,check/* spanOf */.e)(match);
            const [from, to] = match.indices?.groups?.wrong ?? [0, 0];
            const replacement = file.text.slice(at.startIndex, from) + right + file.text.slice(to, at.endIndex);
            // A loop from 1 to the length may be right in its bounds and wrong in its index.
            const countsFromOne = new RegExp(String.raw `\b${index} ?:?= ?1\b|range\(1,`).test(file.text.slice(Math.max(0, match.index - 60), at.endIndex));
            const isCertain = right !== undefined && !countsFromOne && !/> ?0|, ?0, ?-1/.test(match[0]);
            hits.push(pastTheEnd(at, list, isCertain ? { at, replacement } : undefined));
        }
    }
    return hits;
}
/** `items[items.length]`, unless it is assigned to, which appends in JavaScript and fills a map elsewhere. */
function findLengthAsIndex(file, access) {
    const isTarget = (node, end) => (field(closest(node, ({ type }) => /^(?:augmented_)?assignment/.test(type)), 'left')?.endIndex ?? 0) >= end;
    return hitsAt(file, access, ({ match, node }) => {
        const list = match.groups?.list ?? '';
        const at = (0,check/* spanOf */.e)(match);
        if (isTarget(node, at.endIndex) || mayBeMap(file.text, list))
            return [];
        return [pastTheEnd(at, list, { at, replacement: `${match[0].slice(0, -1)} - 1${match[0].at(-1)}` })];
    });
}
// Each begins at its bracket or dot and looks back, which is far quicker than trying every name in the file.
const BY_LEN = pattern(String.raw `\[len\(${LIST}\)\](?<=(?<![\w$.])\k<list>\[len\(\k<list>\)\])`);
const BY_LENGTH = pattern(String.raw `(?:\[|\.(?:get|charAt)\()${LENGTH}[\])](?<=(?<![\w$.])\k<list>(?:\[|\.\w+\()\k<list>\.\w+(?:\(\))?.)`);
const BY_INDEX = pattern(String.raw `\[${LENGTH}\](?<=(?<![\w$.])\k<list>\[\k<list>\.length\])`);
function off_by_one_finderOf(loops, access) {
    return (file) => [...findInLoops(file, loops), ...findLengthAsIndex(file, access)];
}
const offByOne = {
    python: off_by_one_finderOf(PYTHON_LOOPS, BY_LEN),
    // Reading past the end gives `undefined` in JavaScript, and look-ahead relies on it.
    javascript: off_by_one_finderOf(countingLoops(LENGTH), BY_INDEX),
    java: off_by_one_finderOf([...countingLoops(LENGTH), readsAhead(LENGTH)], BY_LENGTH),
    go: off_by_one_finderOf([...countingLoops(LEN), readsAhead(LEN)], BY_LEN),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/checks/resource-leak.js

const resource_leak_PYTHON = [
    {
        opener: /= ?(?:(?:io|codecs|gzip)\.)?open\(|= ?socket\.(?:socket|create_connection)\(/g,
        member: /^\.(?:read|readlines?|write|writelines|seek|tell|flush|connect|send|sendall|recv|settimeout)\(/,
        lent: /(?:\b(?:json|pickle|yaml|tomllib)\.(?:safe_)?(?:load\(|dump\([^()]*, ?)|\bprint\(.*file=)$/,
        remedy: 'Open it in a `with` statement.',
    },
];
const resource_leak_JAVASCRIPT = [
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
const resource_leak_JAVA = [
    {
        opener: /= ?(?:new (?:Buffered\w+|PrintWriter|Scanner|InputStreamReader|OutputStreamWriter|Data\w+Stream)\(){0,3}(?:new (?:File(?:Reader|Writer|(?:In|Out)putStream)|RandomAccessFile|Socket)|Files\.new(?:Buffered(?:Reader|Writer)|(?:In|Out)putStream))\(/g,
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
const resource_leak_GO = [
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
function holderOf(assignment) {
    if (!ASSIGNMENT.test(assignment.type) || /^\s*(?:await )?using\b/.test(assignment.parent?.text ?? ''))
        return undefined;
    const [target, value] = [
        field(assignment, 'left') ?? field(assignment, 'name'),
        field(assignment, 'right') ?? field(assignment, 'value'),
    ];
    const call = /^(?:expression_list|await_expression)$/.test(value?.type ?? '') ? value?.firstNamedChild : value;
    const callee = field(call, 'function') ?? field(call, 'object');
    if (!/^(?:call|call_expression|method_invocation|object_creation_expression)$/.test(call?.type ?? '') ||
        callee?.text.includes('('))
        return undefined;
    const variable = target?.type === 'expression_list' ? target.firstNamedChild : target;
    return variable?.type === 'identifier' && /^(?!_$)\w+$/.test(variable.text) ? variable : undefined;
}
/** A Python generator expression reads later, and so takes the resource with it. */
function isLoopedOver({ id, parent }) {
    const isLoop = /^for_(?:statement|in_clause)$/.test(parent?.type ?? '') && field(parent, 'right')?.id === id;
    return isLoop && parent?.parent?.type !== 'generator_expression';
}
/** Whether the function uses the variable, and only in ways that leave it open and unshared. */
function staysOpen(variable, scope, { member, lent }, file) {
    const text = scope.text;
    let uses = 0;
    for (const { match, node } of sitesOf({ ...file, text }, new RegExp(String.raw `(?<![\w$.])${variable.text}\b`, 'g'), scope.startIndex)) {
        if (node.id === variable.id)
            continue;
        const before = text
            .slice(Math.max(0, match.index - 200), match.index)
            .split('\n')
            .at(-1) ?? '';
        const after = text.slice(match.index + match[0].length, match.index + match[0].length + 40);
        const isKept = isLoopedOver(node) || member.test(after) || (lent?.test(before) && !/\breturn \w+\.New\w+\($/.test(before));
        if (!isKept || closest(node, isFunction)?.id !== scope.id)
            return false;
        uses++;
    }
    return uses > 0;
}
function resource_leak_finderOf(resources) {
    return (file) => resources.flatMap((resource) => hitsAt(file, resource.opener, ({ node }) => {
        const variable = holderOf(node);
        const scope = variable && closest(node, isFunction);
        // The system closes what `main` leaves open.
        if (!variable || !scope || field(scope, 'name')?.text === 'main' || RETURNS_READER.test(scope.text))
            return [];
        if (resource.needs?.test(file.text) === false || /\bdef open\(|import [^\n]{0,200}\bopen$/m.test(file.text))
            return [];
        if (!staysOpen(variable, scope, resource, file))
            return [];
        return [
            {
                ruleId: 'resource-leak',
                severity: 'medium',
                at: spanOfNode(node),
                claim: `\`${variable.text}\` is opened here and never closed. ${resource.remedy}`,
                invariant: 'A function closes what it opens, or hands it to code that will.',
                violatingCondition: 'Each call leaves a descriptor open, until the collector finds it or the process runs out.',
            },
        ];
    }));
}
const resourceLeak = {
    python: resource_leak_finderOf(resource_leak_PYTHON),
    javascript: resource_leak_finderOf(resource_leak_JAVASCRIPT),
    java: resource_leak_finderOf(resource_leak_JAVA),
    go: resource_leak_finderOf(resource_leak_GO),
};

// EXTERNAL MODULE: ./.bundle-work/lib/rules/checks/workflow-injection/expressions.js
var expressions = __webpack_require__(60875);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/checks/workflow-injection/index.js


const WORKFLOW_FILE = /(?:^|\/)(?:\.github\/workflows\/[^/]+|action)\.ya?ml$/i;
const MAX_WORKFLOW_LENGTH = 512 * 1024;
async function findInjections({ path, text }) {
    if (!WORKFLOW_FILE.test(path))
        return [];
    if (![...text.matchAll(expressions/* EXPRESSION */.N)].some(([, body = '']) => (0,expressions/* untrustedIn */.y)(body, new Set())))
        return [];
    if (text.length > MAX_WORKFLOW_LENGTH)
        throw new check/* BudgetError */.W(`the workflow is over ${MAX_WORKFLOW_LENGTH / 1024} KiB`);
    const { readWorkflow } = await Promise.all(/* import() */[__webpack_require__.e(8815), __webpack_require__.e(7476)]).then(__webpack_require__.bind(__webpack_require__, 47476));
    const { scripts, variables } = readWorkflow(text);
    return scripts.flatMap(({ isShell, source }) => {
        const [start = 0, end = 0] = source.range ?? [];
        return [...text.slice(start, end).matchAll(expressions/* EXPRESSION */.N)].flatMap((match) => {
            const name = (0,expressions/* untrustedIn */.y)(match[1] ?? '', variables);
            if (!name)
                return [];
            return [
                {
                    ruleId: isShell ? 'command-injection' : 'code-injection',
                    severity: 'high',
                    at: { startIndex: start + match.index, endIndex: start + match.index + match[0].length },
                    claim: `\`${name}\` holds text from an outsider, and is pasted into the script before it runs. Pass it through \`env:\` and read it as ${isShell ? 'a quoted shell variable' : '`process.env`'}.`,
                    invariant: 'Text from issues, pull requests and commits reaches a script as data, never as its source.',
                    violatingCondition: "The text holds a quote and a command, which then runs with the job's token and secrets.",
                },
            ];
        });
    });
}
const workflowInjection = { text: findInjections };

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/checks/index.js








const CHECKS = [
    brokenTls,
    debugModeOn,
    extraIndex,
    workflowInjection,
    missingImport,
    nullDeref,
    offByOne,
    resourceLeak,
];

// EXTERNAL MODULE: ./.bundle-work/lib/rules/fault.js
var rules_fault = __webpack_require__(7472);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/lower/build.js
const UNKNOWN = { op: 'opaque', parts: [] };
const ESCAPES = { n: '\n', r: '\r', t: '\t', '\n': '' };
/** A node with no lowering, such as a parse error, still has its children analysed. */
function lowerWith(tables) {
    let table;
    const lower = (syntax) => {
        if (!syntax)
            return UNKNOWN;
        table ??= new Map(Object.entries(tables()));
        const lowering = table.get(syntax.type);
        if (lowering)
            return lowering(syntax);
        return syntax.children.length === 0 ? UNKNOWN : opaque(syntax.children.map(lower));
    };
    return lower;
}
function sameFor(types, lowering) {
    return Object.fromEntries(types.split(' ').map((type) => [type, lowering]));
}
function opaque(parts) {
    return { op: 'opaque', parts };
}
function constant(value) {
    return { op: 'const', value };
}
function numberLiteral(syntax) {
    const digits = syntax.text.replaceAll('_', '');
    const value = Number(/^0x/i.test(digits) ? digits.replace(/[ln]$/i, '') : digits.replace(/[lnfd]$/i, ''));
    return Number.isNaN(value) ? UNKNOWN : constant(value);
}
/** Escapes that mean nothing in a string stay, as they do in Python, since patterns rely on them. */
function unescaped(text) {
    if (!text.includes('\\'))
        return text;
    return text.replace(/\\([nrt\n\\'"`])/g, (_, letter) => ESCAPES[letter] ?? letter);
}
function named(name, at) {
    return { op: 'name', name, line: at.line };
}
function identifier(syntax) {
    return named(syntax.text, syntax);
}
function member(object, name, at) {
    return { op: 'member', object, name, line: at.line };
}
function dotted(name, at) {
    const [first = '', ...rest] = name.split('.', 32);
    return rest.reduce((object, part) => member(object, part, at), named(first, at));
}
function call(callee, args, at) {
    return { op: 'call', callee, args: args.map((value) => ({ value })), ...at.lines };
}
function binary(operator, left, right) {
    return { op: 'binary', operator, left, right };
}
function not(value) {
    return { op: 'unary', operator: '!', value };
}
function build_list(items) {
    return { op: 'list', items: items.map((value) => ({ value })) };
}
/** An array that is made with a size, and filled later. */
const SIZED_LIST = { op: 'list', items: [{ value: UNKNOWN, spread: 'list' }] };
function sequence(body) {
    return { op: 'block', body, isScope: false };
}
function scoped(body) {
    return { op: 'block', body, isScope: true };
}
function jump(kind, at, value, label) {
    return { op: 'jump', kind, value, label, line: at.line };
}
function assertion(test, at, message) {
    return { op: 'if', test: not(test), yes: jump('throw', at, message) };
}
function lazy(name, value, at, type) {
    return { op: 'lazy', name, value, type, line: at.line };
}
function declare(target, value, at, type) {
    return { op: 'assign', target, value, declares: 'block', type, ...at.lines };
}
function build_assign(target, value, at) {
    for (const part of target.op === 'pattern' ? target.parts.map((item) => item.target) : [target]) {
        if (at.file.within === 'function' && (part?.op === 'name' || part?.op === 'member')) {
            at.file.module.reassigned.add(part.name);
        }
    }
    return { op: 'assign', target, value, ...at.lines };
}
/** `a = b`, or `a += b` and its kind. */
function assignWith(operator, target, value, at) {
    return build_assign(target, operator === '=' ? value : binary(operator.slice(0, -1), target, value), at);
}
/** `i++` and its kind, whose value is the old one when the operator comes last. */
function step(target, at) {
    const [forth, back] = at.has('++') ? ['+', '-'] : ['-', '+'];
    const update = build_assign(target, binary(forth, target, constant(1)), at);
    return at.first?.start === at.start ? binary(back, update, constant(1)) : update;
}
/** A label on anything but a loop or a switch becomes a switch with one case, which `break` can leave. */
function labelled(label, node) {
    const last = node.op === 'block' ? node.body.at(-1) : node;
    if (last?.op === 'loop' || last?.op === 'each' || last?.op === 'switch') {
        last.label = label;
        return node;
    }
    return { op: 'switch', subject: UNKNOWN, cases: [{ tests: [], body: node, fallsThrough: false }], label };
}
/** Lowers a function's body with the file's per-function state set aside. */
function build_defineFunction(at, signature, body) {
    const { file } = at;
    const { within, yields, outerNames, resultNames } = file;
    file.within = signature.role === 'constructor' ? 'constructor' : 'function';
    file.yields = false;
    file.outerNames = new Set();
    const definition = { decorators: [], ...signature, body: body(), isGenerator: file.yields, ...at.lines };
    Object.assign(file, { within, yields, outerNames, resultNames });
    if (within === 'module')
        file.module.outline.push({ name: signature.name, ...at.lines });
    return definition;
}
function yielded(value, at, isSpread) {
    at.file.yields = true;
    return { op: 'yield', value, isSpread };
}

// EXTERNAL MODULE: ./.bundle-work/lib/rules/flow/ir.js
var ir = __webpack_require__(79162);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/lower/go-declarations.js


const NUMBERS = /^(u?int(8|16|32|64)?|float(32|64)|bool)$/;
function typeName(syntax) {
    const name = syntax?.text.match(/^(?:\*|\[\d*\])*([\w.]+)/)?.[1];
    if (!name || /^(string|byte|rune|any|error|interface|struct|map|chan|func)$/.test(name))
        return undefined;
    return NUMBERS.test(name) ? ir/* NUMBER */.uk : name;
}
/** What a variable of this type holds before it is assigned. */
function zeroOf(type, at) {
    if (!type)
        return UNKNOWN;
    if (type.type === 'slice_type')
        return build_list([]);
    if (type.type === 'array_type')
        return SIZED_LIST;
    if (type.type === 'channel_type')
        return { op: 'list', items: [], isSet: true };
    if (type.text === 'string')
        return constant('');
    const name = typeName(type);
    if (name === ir/* NUMBER */.uk)
        return constant(type.text === 'bool' ? false : 0);
    const isRecord = type.type === 'map_type' || type.type === 'struct_type' || (name && type.type !== 'pointer_type');
    return isRecord ? { op: 'record', entries: [], type: name, ...at.lines } : UNKNOWN;
}
function parametersOf(list) {
    return list.flatMap((item) => {
        const names = item.all('name').map((name) => name.text);
        const rest = item.type.startsWith('variadic') ? 'list' : undefined;
        const type = typeName(item.get('type'));
        return (names.length > 0 ? names : ['_']).map((name) => ({ name, target: named(name, item), type, rest }));
    });
}
function structFields(type) {
    return (type.first?.children ?? []).flatMap((field) => {
        const [names, fieldType, line] = [field.all('name'), typeName(field.get('type')), field.line];
        if (names.length > 0)
            return names.map((name) => ({ name: name.text, type: fieldType, line }));
        return [{ name: fieldType?.split('.').at(-1) ?? '', type: fieldType, isEmbedded: true, line }];
    });
}
function typeSpec(syntax) {
    const [name, type] = [syntax.textOf('name'), syntax.get('type')];
    if (syntax.type === 'type_alias')
        return lazy(name, dotted(typeName(type) ?? '', syntax), syntax);
    const fields = type?.type === 'struct_type' ? structFields(type) : [];
    const isInterface = type?.type === 'interface_type';
    return lazy(name, { op: 'class', definition: { name, bases: [], fields, methods: [], decorators: [], isInterface } }, syntax);
}
function importSpec(syntax) {
    const specifier = syntax.textOf('path').slice(1, -1);
    const imported = { op: 'import', specifier };
    const alias = syntax.textOf('name');
    if (alias === '.')
        syntax.file.module.wildcards.push(imported);
    const last = specifier.replace(/[/.]v\d+$/, '').replace(/.*\//, '');
    return lazy(alias || last.replace(/^go-|[-.]go$/, ''), imported, syntax);
}
/** The lowering of functions, variables, types and imports. */
function declarations(lower) {
    function defineFunction(syntax) {
        const [name, result, body] = [syntax.textOf('name'), syntax.get('result'), syntax.get('body')];
        const results = result?.type === 'parameter_list' ? result.children : [];
        const signature = {
            name,
            parameters: parametersOf(syntax.inside('parameters')),
            self: parametersOf(syntax.inside('receiver'))[0]?.name,
            isPublic: /^[A-Z]/.test(name),
            returns: result?.type === 'parameter_list' ? undefined : typeName(result),
        };
        return build_defineFunction(syntax, signature, () => {
            const named = results.flatMap((item) => item.all('name').map((id) => ({ id, type: item.get('type') })));
            syntax.file.resultNames = named.map(({ id }) => id.text);
            const zeros = named.map(({ id, type }) => declare(identifier(id), zeroOf(type, id), id));
            return body && sequence([...zeros, lower(body)]);
        });
    }
    function valueSpec(syntax) {
        const [names, values, type] = [syntax.all('name'), syntax.inside('value').map(lower), syntax.get('type')];
        const nodes = names.map((name, index) => {
            const [first] = values;
            const value = first && values.length < names.length
                ? { op: 'index', object: first, key: constant(index), line: name.line }
                : (values[index] ?? zeroOf(type, name));
            // Any file of the package may set a variable that starts out empty.
            const isUnset = !first && value.op === 'const';
            return syntax.file.within === 'module'
                ? lazy(name.text, isUnset ? UNKNOWN : value, name, typeName(type))
                : declare(identifier(name), value, syntax, typeName(type));
        });
        return sequence(nodes);
    }
    return {
        ...sameFor('var_declaration var_spec_list const_declaration type_declaration import_declaration import_spec_list', (syntax) => sequence(syntax.children.map(lower))),
        ...sameFor('var_spec const_spec', valueSpec),
        ...sameFor('type_spec type_alias', typeSpec),
        import_spec: importSpec,
        func_literal: (syntax) => ({ op: 'function', definition: defineFunction(syntax) }),
        function_declaration: (syntax) => {
            const value = { op: 'function', definition: defineFunction(syntax) };
            const name = syntax.textOf('name');
            return name === 'init' ? call(value, [], syntax) : lazy(name, value, syntax);
        },
        method_declaration: (syntax) => {
            const { methods } = syntax.file.module;
            const owner = typeName(syntax.inside('receiver')[0]?.get('type')) ?? '';
            methods.set(owner, [...(methods.get(owner) ?? []), defineFunction(syntax)]);
            return UNKNOWN;
        },
    };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/lower/go.js


const CLAUSE_HEADS = new Set(['value', 'type', 'communication']);
const lowerGo = lowerWith(() => ({ ...EXPRESSIONS, ...STATEMENTS, ...declarations(lower) }));
const lower = lowerGo;
function go_call(syntax) {
    const [callee, list] = [syntax.get('function'), syntax.inside('arguments')];
    const builtin = callee?.type === 'identifier' ? callee.text : '';
    if (builtin === 'panic')
        return jump('throw', syntax, lower(list[0]));
    if (builtin === 'make' || builtin === 'new') {
        if (list[0]?.type === 'slice_type' && list[1] && list[1].text !== '0')
            return SIZED_LIST;
        const zero = zeroOf(list[0], syntax);
        if (zero.op !== 'const')
            return zero;
        const held = named('#new', syntax);
        return scoped([declare(held, zero, syntax), { op: 'unary', operator: '&', value: held }]);
    }
    const args = list.map((item) => item.type === 'variadic_argument' ? { value: lower(item.first), spread: 'list' } : { value: lower(item) });
    return { op: 'call', callee: lower(callee), args, ...syntax.lines };
}
/** The elements of a slice or map may leave out their type. */
function literal(body, written) {
    const type = written?.type === 'pointer_type' ? written.first : written;
    const elementType = type?.get('element') ?? type?.get('value');
    const element = (item) => {
        const inner = item?.type === 'literal_element' ? item.first : item;
        return inner?.type === 'literal_value' ? literal(inner, elementType) : lower(inner);
    };
    const isKeyed = body.first?.type === 'keyed_element';
    const name = elementType ? undefined : typeName(type);
    if (!isKeyed && !name && type?.type !== 'map_type')
        return build_list(body.children.map(element));
    const entries = body.children.map((item) => {
        if (item.type !== 'keyed_element')
            return { value: element(item) };
        const [key, value] = item.children;
        const isField = !elementType && key?.first?.type === 'identifier';
        return { key: isField ? constant(key.text) : element(key), value: element(value) };
    });
    return { op: 'record', entries, type: name, ...body.lines };
}
function valuesOf(list) {
    if (list?.type !== 'expression_list')
        return lower(list);
    return list.children.length === 1 ? lower(list.first) : build_list(list.children.map(lower));
}
function assignment(syntax) {
    const targets = syntax.inside('left').map(lower);
    let value = valuesOf(syntax.get('right'));
    if (targets.length === 2 && value.op === 'index')
        value = build_list([value, binary('in', value.key, value.object)]);
    else if (targets.length === 2 && (value.op === 'cast' || value.op === 'unary'))
        value = build_list([value, UNKNOWN]);
    const [only] = targets;
    if (!only)
        return value;
    const target = targets.length === 1 ? only : { op: 'pattern', parts: targets.map((part) => ({ target: part })) };
    if (syntax.has(':='))
        return declare(target, value, syntax);
    if (target.op !== 'pattern')
        return assignWith(syntax.tokens[0] ?? '=', target, value, syntax);
    return build_assign(target, value, syntax);
}
function forStatement(syntax) {
    const body = lower(syntax.get('body'));
    const head = syntax.children.find((child) => child.field !== 'body');
    if (head?.type === 'range_clause') {
        const [key, value] = head.inside('left').map(lower);
        return scoped([{ op: 'each', key, value, over: lower(head.get('right')), body, line: syntax.line }]);
    }
    if (head?.type !== 'for_clause')
        return { op: 'loop', test: head && lower(head), body };
    const test = head.get('condition');
    const loop = { op: 'loop', test: test && lower(test), update: lower(head.get('update')), body };
    return scoped([lower(head.get('initializer')), loop]);
}
function go_statementsOf(syntax) {
    return syntax.children
        .filter((child) => !CLAUSE_HEADS.has(child.field ?? ''))
        .flatMap((child) => (child.type === 'statement_list' ? child.children : [child]));
}
function switchCase(clause) {
    const statements = go_statementsOf(clause);
    const unknownTests = clause.type === 'default_case' ? [] : [UNKNOWN];
    return {
        tests: clause.type === 'expression_case' ? clause.inside('value').map(lower) : unknownTests,
        body: scoped([...clause.all('communication'), ...statements].map(lower)),
        fallsThrough: statements.at(-1)?.type === 'fallthrough_statement',
    };
}
function switchStatement(syntax) {
    const [value, alias] = [syntax.get('value'), syntax.get('alias')];
    const cases = syntax.children.filter((child) => child.type.endsWith('_case')).map(switchCase);
    const setup = [lower(syntax.get('initializer'))];
    if (alias)
        setup.push(declare(identifier(alias), lower(value), alias));
    const isByValue = syntax.type === 'expression_switch_statement';
    const subject = isByValue ? (value ? lower(value) : constant(true)) : UNKNOWN;
    return scoped([...setup, { op: 'switch', subject, cases }]);
}
const EXPRESSIONS = {
    ...sameFor('identifier type_identifier', identifier),
    ...sameFor('int_literal float_literal', numberLiteral),
    ...sameFor('interpreted_string_literal rune_literal', ({ text }) => constant(unescaped(text.slice(1, -1)))),
    raw_string_literal: ({ text }) => constant(text.slice(1, -1)),
    true: () => constant(true),
    false: () => constant(false),
    nil: () => constant(null),
    selector_expression: (syntax) => member(lower(syntax.get('operand')), syntax.textOf('field'), syntax),
    index_expression: (syntax) => ({
        op: 'index',
        object: lower(syntax.get('operand')),
        key: lower(syntax.get('index')),
        line: syntax.line,
    }),
    slice_expression: (syntax) => {
        const [from, to] = [syntax.get('start'), syntax.get('end')];
        return { op: 'slice', object: lower(syntax.get('operand')), from: from && lower(from), to: to && lower(to) };
    },
    call_expression: go_call,
    composite_literal: (syntax) => literal(syntax.get('body') ?? syntax, syntax.get('type')),
    ...sameFor('type_assertion_expression type_conversion_expression', (syntax) => {
        const [type, value] = [syntax.get('type'), lower(syntax.get('operand'))];
        // The grammar reads a call of a generic function with one argument as a conversion.
        if (type?.type === 'generic_type' && !syntax.type.includes('assertion')) {
            return call(dotted(typeName(type) ?? '', type), [value], syntax);
        }
        return { op: 'cast', value, type: typeName(type) };
    }),
    binary_expression: (syntax) => binary(syntax.tokens[0] ?? '', lower(syntax.get('left')), lower(syntax.get('right'))),
    unary_expression: (syntax) => ({ op: 'unary', operator: syntax.tokens[0] ?? '', value: lower(syntax.first) }),
    ...sameFor('parenthesized_expression expression_statement type_instantiation_expression', (syntax) => lower(syntax.first)),
};
const STATEMENTS = {
    block: (syntax) => scoped(go_statementsOf(syntax).map(lower)),
    ...sameFor('short_var_declaration assignment_statement receive_statement', assignment),
    ...sameFor('inc_statement dec_statement', (syntax) => step(lower(syntax.first), syntax)),
    send_statement: (syntax) => call(member(lower(syntax.get('channel')), 'push', syntax), [lower(syntax.get('value'))], syntax),
    if_statement: (syntax) => {
        const no = syntax.get('alternative');
        const [test, yes] = [lower(syntax.get('condition')), lower(syntax.get('consequence'))];
        return scoped([lower(syntax.get('initializer')), { op: 'if', test, yes, no: no && lower(no) }]);
    },
    for_statement: forStatement,
    ...sameFor('expression_switch_statement type_switch_statement select_statement', switchStatement),
    labeled_statement: (syntax) => labelled(syntax.textOf('label'), lower(syntax.children[1])),
    defer_statement: (syntax) => {
        const deferred = lower(syntax.first);
        return deferred.op === 'call' ? { op: 'defer', call: deferred } : UNKNOWN;
    },
    // A goroutine may run at once, or after all that follows.
    go_statement: (syntax) => {
        const started = lower(syntax.first);
        return started.op === 'call' ? sequence([started, { op: 'defer', call: started }]) : started;
    },
    return_statement: (syntax) => {
        if (syntax.first)
            return jump('return', syntax, valuesOf(syntax.first));
        const results = syntax.file.resultNames.map((name) => named(name, syntax));
        return jump('return', syntax, results.length > 1 ? build_list(results) : results[0]);
    },
    break_statement: (syntax) => jump('break', syntax, undefined, syntax.first?.text),
    continue_statement: (syntax) => jump('continue', syntax, undefined, syntax.first?.text),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/lower/c-family.js

/** The control flow that the Java and JavaScript grammars spell alike. */
function cFamily(lower) {
    return {
        ternary_expression: ({ children: [test, yes, no] }) => ({
            op: 'if',
            test: lower(test),
            yes: lower(yes),
            no: lower(no),
        }),
        if_statement: (syntax) => {
            const no = syntax.get('alternative');
            return {
                op: 'if',
                test: lower(syntax.get('condition')),
                yes: lower(syntax.get('consequence')),
                no: no && lower(no),
            };
        },
        ...sameFor('while_statement do_statement', (syntax) => ({
            op: 'loop',
            test: lower(syntax.get('condition')),
            body: lower(syntax.get('body')),
            testsLast: syntax.type === 'do_statement',
        })),
        return_statement: (syntax) => jump('return', syntax, syntax.first && lower(syntax.first)),
        throw_statement: (syntax) => jump('throw', syntax, lower(syntax.first)),
        break_statement: (syntax) => jump('break', syntax, undefined, syntax.first?.text),
        continue_statement: (syntax) => jump('continue', syntax, undefined, syntax.first?.text),
    };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/lower/java-declarations.js


const java_declarations_NUMBERS = /^(int|long|short|float|double|boolean|Integer|Long|Short|Float|Double|Boolean|BigDecimal|BigInteger|UUID)$/;
const TYPE_DECLARATION = /^(class|interface|enum|record)_declaration$/;
function java_declarations_typeName(syntax) {
    const [, outer, element = ''] = syntax?.text.match(/^([\w$.]+)(?:<(\w+)>)?/) ?? [];
    const name = /^(List|Set|Collection|Optional)$/.test(outer ?? '') && java_declarations_NUMBERS.test(element) ? element : outer;
    if (!name || name === 'var' || name === 'void')
        return undefined;
    return java_declarations_NUMBERS.test(name) ? ir/* NUMBER */.uk : name;
}
function hasModifier(syntax, modifier) {
    return syntax.first?.type === 'modifiers' && syntax.first.has(modifier);
}
/** The lowering of classes, methods and lambdas. */
function java_declarations_declarations(lower) {
    function annotationsOf(syntax) {
        if (syntax.first?.type !== 'modifiers')
            return [];
        return syntax.first.children.map((annotation) => {
            const args = annotation
                .inside('arguments')
                .map((item) => item.type === 'element_value_pair'
                ? { keyword: item.textOf('key'), value: lower(item.get('value')) }
                : { value: lower(item) });
            return { op: 'call', callee: dotted(annotation.textOf('name'), annotation), args, ...annotation.lines };
        });
    }
    function parameter(syntax) {
        const isRest = syntax.type === 'spread_parameter';
        const name = (isRest ? syntax.children.at(-1) : syntax)?.textOf('name') || syntax.text;
        const type = java_declarations_typeName(syntax.get('type'));
        return {
            name,
            target: named(name, syntax),
            type,
            rest: isRest ? 'list' : undefined,
            annotations: annotationsOf(syntax),
        };
    }
    function defineMethod(syntax, isInterface) {
        const isStatic = hasModifier(syntax, 'static') || syntax.type === 'static_initializer';
        const isConstructor = syntax.type === 'constructor_declaration';
        const signature = {
            name: syntax.textOf('name') || (isStatic ? '#static' : '#initialiser'),
            parameters: syntax.inside('parameters').map(parameter),
            decorators: annotationsOf(syntax),
            self: isStatic ? undefined : 'this',
            role: isConstructor ? 'constructor' : isStatic ? 'static' : undefined,
            isPublic: isInterface || hasModifier(syntax, 'public'),
            returns: java_declarations_typeName(syntax.get('type')),
        };
        const body = syntax.type === 'block' ? syntax : (syntax.get('body') ?? syntax.ofType('block')[0]);
        return build_defineFunction(syntax, signature, () => body && sequence(body.children.map(lower)));
    }
    function defineLambda(syntax) {
        const [list, body] = [syntax.get('parameters'), syntax.get('body')];
        const parameters = (list?.type === 'identifier' ? [list] : (list?.children ?? [])).map(parameter);
        const definition = build_defineFunction(syntax, { name: '', parameters, isPublic: false }, () => body?.type === 'block' ? lower(body) : jump('return', syntax, lower(body)));
        return { op: 'function', definition };
    }
    function fieldsOf(item) {
        const isStatic = item.type === 'constant_declaration' || hasModifier(item, 'static');
        return item.all('declarator').map((declarator) => {
            const value = declarator.get('value');
            const type = java_declarations_typeName(item.get('type'));
            return { name: declarator.textOf('name'), type, value: value && lower(value), isStatic, line: declarator.line };
        });
    }
    function addMember(definition, item) {
        const { fields, methods } = definition;
        const name = item.textOf('name');
        if (item.type === 'field_declaration' || item.type === 'constant_declaration')
            fields.push(...fieldsOf(item));
        else if (TYPE_DECLARATION.test(item.type))
            fields.push({ name, value: defineClass(item), isStatic: true, line: item.line });
        else if (item.type === 'enum_body_declarations')
            for (const inner of item.children)
                addMember(definition, inner);
        else if (item.type === 'enum_constant') {
            const created = call(named(definition.name, item), item.inside('arguments').map(lower), item);
            fields.push({ name, value: { ...created, isNew: true }, isStatic: true, line: item.line });
        }
        else if (/^(method_declaration|constructor_declaration|static_initializer|block)$/.test(item.type)) {
            methods.push(defineMethod(item, definition.isInterface === true));
        }
    }
    function basesOf(syntax) {
        return syntax.children
            .filter((child) => /^(superclass|super_interfaces|extends_interfaces)$/.test(child.type))
            .flatMap((clause) => (clause.first?.type === 'type_list' ? clause.first.children : clause.children))
            .map((base) => dotted(java_declarations_typeName(base) ?? '', base));
    }
    function defineClass(syntax, bases = basesOf(syntax)) {
        const definition = {
            name: syntax.textOf('name'),
            bases,
            fields: syntax
                .inside('parameters')
                .map((item) => ({ name: item.textOf('name'), type: java_declarations_typeName(item.get('type')), line: item.line })),
            methods: [],
            decorators: annotationsOf(syntax),
            isInterface: syntax.type === 'interface_declaration',
            isEnum: syntax.type === 'enum_declaration',
        };
        for (const item of (syntax.get('body') ?? syntax.ofType('class_body')[0])?.children ?? [])
            addMember(definition, item);
        return { op: 'class', definition };
    }
    return { defineClass, defineLambda };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/lower/java.js



const lowerJava = lowerWith(() => ({ ...cFamily(java_lower), ...java_EXPRESSIONS, ...java_STATEMENTS }));
const java_lower = lowerJava;
const { defineClass, defineLambda } = java_declarations_declarations(java_lower);
function typeNode(syntax) {
    return syntax ? dotted(java_declarations_typeName(syntax) ?? '', syntax) : UNKNOWN;
}
function stringLiteral(syntax) {
    const { text } = syntax;
    return constant(unescaped(text.startsWith('"""') ? text.slice(3, -3).trimStart() : text.slice(1, -1)));
}
function invocation(syntax) {
    const [object, name] = [syntax.get('object'), syntax.textOf('name')];
    // A method and a variable may share a name, so a bare call looks its name up apart.
    const callee = object ? member(java_lower(object), name, syntax) : named(`${name}()`, syntax);
    return call(callee, syntax.inside('arguments').map(java_lower), syntax);
}
function creation(syntax) {
    const type = typeNode(syntax.get('type'));
    const callee = syntax.ofType('class_body').length > 0 ? defineClass(syntax, [type]) : type;
    return { ...call(callee, syntax.inside('arguments').map(java_lower), syntax), isNew: true };
}
/** `Type::method` and `value::method` become a function that forwards its arguments. */
function methodReference(syntax) {
    const [owner, method] = syntax.children;
    const isType = owner?.type.includes('type') || /^[A-Z]\w*[a-z]\w*$/.test(owner?.text ?? '');
    const object = isType ? typeNode(owner) : java_lower(owner);
    if (!method)
        return object;
    const [first, rest] = [named('#first', syntax), named('#rest', syntax)];
    const isUnbound = isType && /^(get|is|to|trim|strip|length)/.test(method.text);
    const forwarded = call(member(isUnbound ? first : object, method.text, syntax), [], syntax);
    if (!isUnbound)
        forwarded.args.push({ value: rest, spread: 'list' });
    const parameter = isUnbound
        ? { name: first.name, target: first }
        : { name: rest.name, target: rest, rest: 'list' };
    const signature = { name: '', parameters: [parameter], isPublic: false };
    return {
        op: 'function',
        definition: build_defineFunction(syntax, signature, () => jump('return', syntax, forwarded)),
    };
}
function variables(syntax) {
    const type = java_declarations_typeName(syntax.get('type'));
    const declarators = syntax.type === 'resource' ? [syntax] : syntax.all('declarator');
    const nodes = declarators.map((declarator) => {
        const value = declarator.get('value');
        const name = named(declarator.textOf('name'), declarator);
        return declare(name, value ? java_lower(value) : constant(null), declarator, type);
    });
    return nodes.length === 1 ? nodes[0] : sequence(nodes);
}
function java_switchCase(clause, subject) {
    const labels = clause.ofType('switch_label');
    const statements = clause.children.filter((child) => child.type !== 'switch_label').map(java_lower);
    const tests = labels.flatMap((label) => label.children);
    const bound = tests.find((test) => test.type === 'pattern')?.first?.children.at(-1);
    if (bound)
        statements.unshift(declare(identifier(bound), subject, bound));
    const isDefault = labels.some((label) => label.has('default'));
    return {
        tests: isDefault ? [] : tests.map(java_lower),
        body: sequence(statements),
        fallsThrough: clause.type !== 'switch_rule',
    };
}
function tryStatement(syntax) {
    const catches = syntax.ofType('catch_clause').map((clause) => ({
        target: named(clause.first?.textOf('name') ?? '', clause),
        body: java_lower(clause.get('body')),
    }));
    const cleanup = syntax.ofType('finally_clause')[0];
    const body = scoped([...syntax.inside('resources').map(java_lower), java_lower(syntax.get('body'))]);
    return { op: 'try', body, catches, cleanup: cleanup && java_lower(cleanup.first) };
}
function importDeclaration(syntax) {
    const name = syntax.first?.text ?? '';
    const imported = { op: 'import', specifier: name };
    if (syntax.ofType('asterisk').length === 0)
        return lazy(name.slice(name.lastIndexOf('.') + 1), imported, syntax);
    syntax.file.module.wildcards.push(imported);
    return UNKNOWN;
}
const java_EXPRESSIONS = {
    ...sameFor('identifier this super', identifier),
    ...sameFor('decimal_integer_literal hex_integer_literal binary_integer_literal decimal_floating_point_literal', numberLiteral),
    ...sameFor('string_literal character_literal', stringLiteral),
    true: () => constant(true),
    false: () => constant(false),
    null_literal: () => constant(null),
    class_literal: (syntax) => typeNode(syntax.first),
    field_access: (syntax) => syntax.get('field')?.type === 'this'
        ? named(`${syntax.textOf('object')}.this`, syntax)
        : member(java_lower(syntax.get('object')), syntax.textOf('field'), syntax),
    array_access: (syntax) => ({
        op: 'index',
        object: java_lower(syntax.get('array')),
        key: java_lower(syntax.get('index')),
        line: syntax.line,
    }),
    method_invocation: invocation,
    object_creation_expression: creation,
    explicit_constructor_invocation: (syntax) => call(java_lower(syntax.get('constructor')), syntax.inside('arguments').map(java_lower), syntax),
    method_reference: methodReference,
    lambda_expression: defineLambda,
    ...sameFor('array_initializer element_value_array_initializer', (syntax) => build_list(syntax.children.map(java_lower))),
    array_creation_expression: (syntax) => (syntax.get('value') ? java_lower(syntax.get('value')) : SIZED_LIST),
    binary_expression: (syntax) => binary(syntax.tokens[0] ?? '', java_lower(syntax.get('left')), java_lower(syntax.get('right'))),
    unary_expression: (syntax) => ({ op: 'unary', operator: syntax.tokens[0] ?? '', value: java_lower(syntax.first) }),
    update_expression: (syntax) => step(java_lower(syntax.first), syntax),
    assignment_expression: (syntax) => assignWith(syntax.tokens[0] ?? '=', java_lower(syntax.get('left')), java_lower(syntax.get('right')), syntax),
    cast_expression: (syntax) => ({ op: 'cast', value: java_lower(syntax.get('value')), type: java_declarations_typeName(syntax.get('type')) }),
    instanceof_expression: (syntax) => {
        const [name, value] = [syntax.get('name'), java_lower(syntax.get('left'))];
        return opaque([
            name ? declare(identifier(name), value, syntax, java_declarations_typeName(syntax.get('right'))) : value,
        ]);
    },
    ...sameFor('parenthesized_expression condition expression_statement', (syntax) => java_lower(syntax.first)),
};
const java_STATEMENTS = {
    ...sameFor('block constructor_body synchronized_statement', (syntax) => scoped(syntax.children.map(java_lower))),
    ...sameFor('local_variable_declaration resource', variables),
    ...sameFor('class_declaration interface_declaration enum_declaration record_declaration', (syntax) => declare(named(syntax.textOf('name'), syntax), defineClass(syntax), syntax)),
    package_declaration: (syntax) => {
        syntax.file.module.package = syntax.children.at(-1)?.text;
        return UNKNOWN;
    },
    annotation_type_declaration: () => UNKNOWN,
    import_declaration: importDeclaration,
    for_statement: (syntax) => {
        const test = syntax.get('condition');
        const update = sequence(syntax.all('update').map(java_lower));
        const loop = { op: 'loop', test: test && java_lower(test), update, body: java_lower(syntax.get('body')) };
        return scoped([...syntax.all('init').map(java_lower), loop]);
    },
    enhanced_for_statement: (syntax) => scoped([
        {
            op: 'each',
            value: named(syntax.textOf('name'), syntax),
            type: java_declarations_typeName(syntax.get('type')),
            over: java_lower(syntax.get('value')),
            body: java_lower(syntax.get('body')),
            line: syntax.line,
        },
    ]),
    switch_expression: (syntax) => {
        const subject = named('#subject', syntax);
        const cases = syntax.inside('body').map((clause) => java_switchCase(clause, subject));
        return scoped([
            declare(subject, java_lower(syntax.get('condition')), syntax),
            { op: 'switch', subject, cases },
        ]);
    },
    ...sameFor('try_statement try_with_resources_statement', tryStatement),
    labeled_statement: (syntax) => labelled(syntax.first?.text ?? '', java_lower(syntax.children[1])),
    // Assertions are off unless the JVM is told otherwise, so they guard nothing.
    assert_statement: (syntax) => ({ op: 'if', test: not(java_lower(syntax.first)), yes: java_lower(syntax.children[1]) }),
    yield_statement: (syntax) => jump('break', syntax, java_lower(syntax.first)),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/lower/javascript-declarations.js


/** TypeScript checks nothing at run time, so `NUMBER`, which a choice of literals counts as, is only trusted for a library's callers. */
function javascript_declarations_typeName(syntax) {
    if (/^:?\s*\|?\s*(['"][^'"]*['"]\s*\|?\s*)+$/.test(syntax?.text.slice(0, 300) ?? ''))
        return ir/* NUMBER */.uk;
    const name = syntax?.text.match(/^:?\s*(?:(?:Promise|Readonly)<)*([\w$.]+)/)?.[1];
    if (!name || /^(string|any|unknown|void|object|const)$/.test(name))
        return undefined;
    return /^(number|boolean|bigint)$/.test(name) ? ir/* NUMBER */.uk : name;
}
function isImported(node) {
    return node.op === 'import' || (node.op === 'member' && isImported(node.object));
}
function roleOf(syntax) {
    if (syntax.textOf('name') === 'constructor')
        return 'constructor';
    if (syntax.has('get') || syntax.has('static get'))
        return 'getter';
    if (syntax.has('set'))
        return 'setter';
    return syntax.has('static') ? 'static' : undefined;
}
/** The lowering of patterns, variables, functions and classes. */
function javascript_declarations_declarations(lower) {
    function keyOf(syntax) {
        if (syntax?.type === 'computed_property_name')
            return lower(syntax.first);
        return syntax?.type === 'string' ? lower(syntax) : constant(syntax?.text ?? '');
    }
    function part(syntax) {
        if (syntax.type === 'rest_pattern')
            return { target: target(syntax.first), isRest: true };
        if (syntax.type.endsWith('assignment_pattern') && syntax.first) {
            return { ...part(syntax.first), fallback: lower(syntax.get('right')) };
        }
        const value = syntax.get('value');
        if (syntax.type === 'pair_pattern' && value)
            return { ...part(value), key: syntax.textOf('key').replace(/['"]/g, '') };
        return { target: target(syntax), key: syntax.type.startsWith('shorthand') ? syntax.text : undefined };
    }
    function target(syntax) {
        if (syntax?.type === 'object_pattern')
            return { op: 'pattern', parts: syntax.children.map(part) };
        if (syntax?.type !== 'array_pattern')
            return lower(syntax);
        const parts = syntax.children.flatMap((child, index) => {
            const previous = syntax.children[index - 1];
            const commas = syntax.file.text.slice(previous?.end ?? syntax.start, child.start).split(',').length - 1;
            const holes = Array.from({ length: Math.max(0, commas - (previous ? 1 : 0)) }, () => ({}));
            return [...holes, part(child)];
        });
        return { op: 'pattern', parts };
    }
    function variable(syntax, isVar) {
        const [to, initial] = [target(syntax.get('name')), syntax.get('value')];
        const value = initial ? lower(initial) : constant(null);
        if (to.op === 'name' && value.op === 'function') {
            value.definition.name ||= to.name;
            const outlined = syntax.file.module.outline.at(-1);
            if (outlined?.line === value.definition.line)
                outlined.name ||= to.name;
        }
        if (isImported(value)) {
            if (to.op === 'name')
                return [lazy(to.name, value, syntax)];
            const imports = (to.op === 'pattern' ? to.parts : []).map(({ key, target: local }) => key && local?.op === 'name' ? lazy(local.name, member(value, key, syntax), syntax) : undefined);
            if (imports.every((node) => node !== undefined))
                return imports;
        }
        const declared = declare(to, value, syntax, javascript_declarations_typeName(syntax.get('type')));
        return [isVar ? { ...declared, declares: 'function' } : declared];
    }
    function variables(syntax) {
        return sequence(syntax.ofType('variable_declarator').flatMap((child) => variable(child, syntax.has('var'))));
    }
    function decoratorsOf(syntax) {
        return syntax.ofType('decorator').map((decorator) => lower(decorator.first));
    }
    function parameter(syntax) {
        const { target: to = UNKNOWN, fallback, isRest } = part(syntax.get('pattern') ?? syntax);
        const value = syntax.get('value');
        return {
            target: to,
            name: to.op === 'name' ? to.name : '',
            type: javascript_declarations_typeName(syntax.get('type')),
            fallback: value ? lower(value) : fallback,
            rest: isRest ? 'list' : undefined,
            annotations: decoratorsOf(syntax),
        };
    }
    /** TypeScript's `constructor(private db: Pool)` declares and assigns a field. */
    function parameterFields(syntax) {
        return syntax
            .inside('parameters')
            .filter((child) => child.has('readonly') || child.ofType('accessibility_modifier').length > 0)
            .map((child) => {
            const name = child.textOf('pattern');
            return build_assign(member(named('this', child), name, child), named(name, child), child);
        });
    }
    function defineFunction(syntax, decorators = []) {
        const name = syntax.textOf('name');
        const parameters = [...syntax.all('parameter'), ...syntax.inside('parameters')].map(parameter);
        const isHidden = /^[_#]/.test(name) || syntax.ofType('accessibility_modifier').some(({ text }) => text !== 'public');
        const signature = {
            name,
            parameters: parameters.filter((item) => item.name !== 'this'),
            decorators: [...decorators, ...decoratorsOf(syntax)],
            self: syntax.type === 'arrow_function' ? undefined : 'this',
            role: roleOf(syntax),
            isPublic: !isHidden,
            returns: javascript_declarations_typeName(syntax.get('return_type')),
        };
        return build_defineFunction(syntax, signature, () => {
            const body = syntax.get('body');
            if (body?.type !== 'statement_block')
                return body && jump('return', body, lower(body));
            return sequence([...parameterFields(syntax), ...body.children.map(lower)]);
        });
    }
    function defineClass(syntax) {
        const fields = [];
        const methods = [];
        let decorators = [];
        for (const item of syntax.inside('body')) {
            if (item.type === 'method_definition')
                methods.push(defineFunction(item, decorators));
            else if (item.type.endsWith('field_definition')) {
                const [name, initial] = [item.textOf('name') || item.textOf('property'), item.get('value')];
                const value = initial && lower(initial);
                if (value?.op === 'function')
                    value.definition.name ||= name;
                fields.push({ name, value, type: javascript_declarations_typeName(item.get('type')), isStatic: item.has('static'), line: item.line });
            }
            decorators = item.type === 'decorator' ? [...decorators, lower(item.first)] : [];
        }
        const heritage = syntax.ofType('class_heritage')[0]?.first;
        const base = heritage?.type === 'extends_clause' ? heritage.first : heritage;
        const bases = base && base.type !== 'implements_clause' ? [lower(base)] : [];
        const definition = { name: syntax.textOf('name'), bases, fields, methods, decorators: decoratorsOf(syntax) };
        return { op: 'class', definition };
    }
    return { defineClass, defineFunction, keyOf, target, typeName: javascript_declarations_typeName, variables };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/lower/javascript-modules.js

function sourceOf(syntax) {
    const source = syntax.get('source');
    return source && { op: 'import', specifier: source.text.slice(1, -1) };
}
function lowerImport(syntax) {
    const clause = syntax.first;
    const from = sourceOf(syntax) ?? (clause && sourceOf(clause));
    if (!from || !clause)
        return UNKNOWN;
    if (clause.type === 'import_require_clause')
        return lazy(clause.first?.text ?? '', from, syntax);
    const bindings = clause.children.flatMap((item) => {
        if (item.type === 'identifier')
            return [lazy(item.text, member(from, 'default', item), item)];
        if (item.type === 'namespace_import')
            return [lazy(item.first?.text ?? '', from, item)];
        return item.ofType('import_specifier').map((specifier) => {
            const name = specifier.textOf('name');
            return lazy(specifier.textOf('alias') || name, member(from, name, specifier), specifier);
        });
    });
    return sequence(bindings);
}
function declaredNames(node) {
    if (node.op === 'block')
        return node.body.flatMap(declaredNames);
    if (node.op === 'lazy')
        return [node.name];
    if (node.op !== 'assign')
        return [];
    const targets = node.target.op === 'pattern' ? node.target.parts.map((part) => part.target) : [node.target];
    return targets.flatMap((target) => (target?.op === 'name' ? [target.name] : []));
}
function lowerExport(syntax, lower) {
    const { exports, wildcards } = syntax.file.module;
    const [from, declaration] = [sourceOf(syntax), syntax.get('declaration')];
    if (declaration) {
        const node = lower(declaration);
        if (node.op === 'assign' && node.value.op === 'class') {
            node.value.definition.decorators.push(...syntax.ofType('decorator').map((decorator) => lower(decorator.first)));
        }
        for (const name of declaredNames(node))
            exports.set(syntax.has('default') ? 'default' : name, named(name, syntax));
        return node;
    }
    if (syntax.has('default') || syntax.has('=')) {
        const held = named('#default', syntax);
        exports.set('default', held);
        return declare(held, lower(syntax.children.at(-1)), syntax);
    }
    for (const specifier of syntax.ofType('export_clause')[0]?.children ?? []) {
        const name = specifier.textOf('name');
        exports.set(specifier.textOf('alias') || name, from ? member(from, name, specifier) : named(name, specifier));
    }
    const namespace = syntax.ofType('namespace_export')[0]?.first;
    if (from && namespace)
        exports.set(namespace.text, from);
    else if (from && syntax.has('*'))
        wildcards.push(from);
    return UNKNOWN;
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/lower/javascript.js




const OPERATORS = { '===': '==', '!==': '!=' };
const lowerJavaScript = lowerWith(() => ({
    ...cFamily(javascript_lower),
    ...javascript_EXPRESSIONS,
    ...javascript_STATEMENTS,
}));
const javascript_lower = lowerJavaScript;
const { defineClass: javascript_defineClass, defineFunction, keyOf, target, typeName: javascript_typeName, variables: javascript_variables } = javascript_declarations_declarations(javascript_lower);
function argument(syntax) {
    return syntax.type === 'spread_element' ? { spread: 'list', value: javascript_lower(syntax.first) } : { value: javascript_lower(syntax) };
}
function templatePart(part) {
    return part.type === 'template_substitution' ? javascript_lower(part.first) : constant(unescaped(part.text));
}
/** A tag gets the fixed strings as a list, then each value. */
function taggedArguments(template) {
    const values = template.ofType('template_substitution');
    const starts = [template.start + 1, ...values.map((value) => value.end)];
    const strings = starts.map((start, index) => constant(template.file.text.slice(start, values[index]?.start ?? template.end - 1)));
    return [build_list(strings), ...values.map(templatePart)].map((value) => ({ value }));
}
function javascript_call(syntax) {
    const [callee, list] = [syntax.get('function') ?? syntax.get('constructor'), syntax.get('arguments')];
    const args = list?.type === 'template_string' ? taggedArguments(list) : (list?.children.map(argument) ?? []);
    const first = args[0]?.value;
    const isImport = callee?.type === 'import' || (callee?.type === 'identifier' && callee.text === 'require');
    if (isImport && first?.op === 'const')
        return { op: 'import', specifier: String(first.value) };
    return { op: 'call', callee: javascript_lower(callee), args, isNew: syntax.type === 'new_expression', ...syntax.lines };
}
function entry(syntax) {
    if (syntax.type === 'spread_element')
        return { value: javascript_lower(syntax.first) };
    if (syntax.type === 'pair') {
        return { key: keyOf(syntax.get('key')), value: nameFunction(javascript_lower(syntax.get('value')), syntax.textOf('key')) };
    }
    if (syntax.type !== 'method_definition')
        return { key: constant(syntax.text), value: identifier(syntax) };
    return { key: keyOf(syntax.get('name')), value: { op: 'function', definition: defineFunction(syntax) } };
}
/** An anonymous function takes the name of what it is assigned to. */
function nameFunction(value, name) {
    if (value.op === 'function')
        value.definition.name ||= name;
    return value;
}
/** Each attribute is an assignment to `jsx.TAG.ATTRIBUTE`; a component is also called with its properties. */
function jsxTag(syntax) {
    const tag = syntax.textOf('name');
    const attributes = syntax.ofType('jsx_attribute').map((attribute, index) => ({
        attribute,
        name: attribute.first?.text ?? '',
        held: named(`#${index}`, attribute),
    }));
    const body = attributes.flatMap(({ attribute, name, held }) => {
        const element = { op: 'member', object: { op: 'import', specifier: 'jsx' }, name: tag, line: attribute.line };
        const property = member(element, name, attribute);
        return [
            declare(held, javascript_lower(attribute.children[1]), attribute),
            { op: 'assign', target: property, value: held, ...attribute.lines },
        ];
    });
    if (/^[A-Z]/.test(tag)) {
        const entries = attributes.map(({ name, held }) => ({ key: constant(name), value: held }));
        body.push(call(dotted(tag, syntax), [{ op: 'record', entries, ...syntax.lines }], syntax));
    }
    return opaque([scoped(body)]);
}
function javascript_forStatement(syntax) {
    const [condition, update] = [syntax.get('condition'), syntax.get('increment')];
    const test = condition && condition.type !== 'empty_statement' ? javascript_lower(condition) : undefined;
    const loop = { op: 'loop', test, update: update && javascript_lower(update), body: javascript_lower(syntax.get('body')) };
    return scoped([javascript_lower(syntax.get('initializer')), loop]);
}
function javascript_tryStatement(syntax) {
    const [handler, cleanup] = [syntax.get('handler'), syntax.get('finalizer')];
    const caught = handler?.get('parameter');
    return {
        op: 'try',
        body: javascript_lower(syntax.get('body')),
        catches: handler ? [{ target: caught && target(caught), body: javascript_lower(handler.get('body')) }] : [],
        cleanup: cleanup && javascript_lower(cleanup.get('body')),
    };
}
const javascript_EXPRESSIONS = {
    ...sameFor('identifier this super shorthand_property_identifier_pattern', identifier),
    number: numberLiteral,
    string: (syntax) => constant(unescaped(syntax.text.slice(1, -1))),
    template_string: (syntax) => ({ op: 'text', parts: syntax.children.map(templatePart) }),
    regex: (syntax) => call(named('RegExp', syntax), [constant(syntax.textOf('pattern')), constant(syntax.textOf('flags'))], syntax),
    true: () => constant(true),
    false: () => constant(false),
    ...sameFor('null undefined', () => constant(null)),
    member_expression: (syntax) => member(javascript_lower(syntax.get('object')), syntax.textOf('property'), syntax),
    subscript_expression: (syntax) => ({
        op: 'index',
        object: javascript_lower(syntax.get('object')),
        key: javascript_lower(syntax.get('index')),
        line: syntax.line,
    }),
    ...sameFor('call_expression new_expression', javascript_call),
    binary_expression: (syntax) => {
        const operator = syntax.tokens[0] ?? '';
        return binary(OPERATORS[operator] ?? operator, javascript_lower(syntax.get('left')), javascript_lower(syntax.get('right')));
    },
    unary_expression: (syntax) => syntax.has('delete')
        ? { op: 'delete', target: javascript_lower(syntax.first) }
        : { op: 'unary', operator: syntax.tokens[0] ?? '', value: javascript_lower(syntax.first) },
    update_expression: (syntax) => step(javascript_lower(syntax.first), syntax),
    assignment_expression: (syntax) => {
        const left = target(syntax.get('left'));
        return build_assign(left, nameFunction(javascript_lower(syntax.get('right')), 'name' in left ? left.name : ''), syntax);
    },
    augmented_assignment_expression: (syntax) => assignWith(syntax.tokens[0] ?? '=', javascript_lower(syntax.get('left')), javascript_lower(syntax.get('right')), syntax),
    ...sameFor('parenthesized_expression await_expression non_null_expression satisfies_expression jsx_expression expression_statement else_clause', (syntax) => javascript_lower(syntax.first)),
    type_assertion: (syntax) => javascript_lower(syntax.children.at(-1)),
    as_expression: (syntax) => ({ op: 'cast', value: javascript_lower(syntax.first), type: javascript_typeName(syntax.children[1]) }),
    sequence_expression: (syntax) => sequence(syntax.children.map(javascript_lower)),
    array: (syntax) => ({ op: 'list', items: syntax.children.map(argument) }),
    object: (syntax) => ({ op: 'record', entries: syntax.children.map(entry), ...syntax.lines }),
    ...sameFor('function_expression function arrow_function generator_function', (syntax) => ({
        op: 'function',
        definition: defineFunction(syntax),
    })),
    class: javascript_defineClass,
    yield_expression: (syntax) => yielded(javascript_lower(syntax.first), syntax, syntax.has('*')),
    ...sameFor('jsx_opening_element jsx_self_closing_element', jsxTag),
};
const javascript_STATEMENTS = {
    statement_block: (syntax) => scoped(syntax.children.map(javascript_lower)),
    ...sameFor('lexical_declaration variable_declaration using_declaration', javascript_variables),
    ...sameFor('function_declaration generator_function_declaration', (syntax) => lazy(syntax.textOf('name'), { op: 'function', definition: defineFunction(syntax) }, syntax)),
    ...sameFor('class_declaration abstract_class_declaration', (syntax) => declare(named(syntax.textOf('name'), syntax), javascript_defineClass(syntax), syntax)),
    enum_declaration: (syntax) => {
        const entries = syntax
            .inside('body')
            .map((item) => ({ key: keyOf(item.get('name') ?? item), value: javascript_lower(item.get('value')) }));
        return declare(named(syntax.textOf('name'), syntax), { op: 'record', entries, ...syntax.lines }, syntax);
    },
    ...sameFor('interface_declaration type_alias_declaration ambient_declaration function_signature jsx_closing_element', () => UNKNOWN),
    import_statement: lowerImport,
    export_statement: (syntax) => lowerExport(syntax, javascript_lower),
    for_statement: javascript_forStatement,
    for_in_statement: (syntax) => scoped([
        {
            op: 'each',
            [syntax.has('in') ? 'key' : 'value']: target(syntax.get('left')),
            over: javascript_lower(syntax.get('right')),
            body: javascript_lower(syntax.get('body')),
            line: syntax.line,
        },
    ]),
    switch_statement: (syntax) => ({
        op: 'switch',
        subject: javascript_lower(syntax.get('value')),
        cases: syntax.inside('body').map((clause) => ({
            tests: clause.all('value').map(javascript_lower),
            body: sequence(clause.all('body').map(javascript_lower)),
            fallsThrough: true,
        })),
    }),
    try_statement: javascript_tryStatement,
    labeled_statement: (syntax) => labelled(syntax.textOf('label'), javascript_lower(syntax.get('body'))),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/lower/python-imports.js

function python_imports_lowerImport(syntax) {
    return sequence(syntax.all('name').map((item) => {
        const isAliased = item.type === 'aliased_import';
        const specifier = isAliased ? item.textOf('name') : (item.first?.text ?? '');
        return lazy(isAliased ? item.textOf('alias') : specifier, { op: 'import', specifier }, item);
    }));
}
function lowerImportFrom(syntax) {
    const from = { op: 'import', specifier: syntax.textOf('module_name') };
    if (syntax.ofType('wildcard_import').length > 0)
        syntax.file.module.wildcards.push(from);
    return sequence(syntax.all('name').map((item) => {
        const name = item.type === 'aliased_import' ? item.textOf('name') : item.text;
        return lazy(item.textOf('alias') || name, member(from, name, item), item);
    }));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/lower/python-match.js

const LITERALS = new Set(['string', 'integer', 'float', 'true', 'false', 'none']);
/** A test of `subject` that also binds the pattern's names. */
function testOf(pattern, subject, lower) {
    const test = (part, of) => (part ? testOf(part, of, lower) : constant(true));
    const at = (key) => ({ op: 'index', object: subject, key, line: pattern.line });
    const all = (tests) => tests.reduce((a, b) => binary('&&', a, b), UNKNOWN);
    const capture = (name) => sequence([declare(identifier(name), subject, name), constant(true)]);
    const parts = pattern.children.slice(0, 64);
    if (LITERALS.has(pattern.type))
        return binary('==', subject, lower(pattern));
    switch (pattern.type) {
        case 'case_pattern':
            return test(pattern.first, subject);
        case 'identifier':
            return capture(pattern);
        case 'dotted_name':
            return parts.length === 1 ? capture(pattern) : binary('==', subject, dotted(pattern.text, pattern));
        case 'union_pattern':
            return parts.reduce((any, part) => binary('||', any, test(part, subject)), constant(false));
        case 'list_pattern':
        case 'tuple_pattern':
            return all(parts.map((part, index) => test(part, part.text.startsWith('*') ? subject : at(constant(index)))));
        case 'dict_pattern':
            return all(pattern.all('value').map((part, index) => test(part, at(lower(pattern.all('key')[index])))));
        case 'keyword_pattern':
            return test(parts[1], member(subject, parts[0]?.text ?? '', pattern));
        case 'class_pattern':
            return all(parts.slice(1).map((part) => test(part, subject)));
        default:
            return all(parts.map((part) => test(part, subject)));
    }
}
/** `match` becomes a chain of `if`s. */
function lowerMatch(syntax, lower) {
    const subject = named('#subject', syntax);
    let chain;
    for (const clause of syntax.inside('body').toReversed()) {
        const [pattern, guard] = [clause.ofType('case_pattern')[0], clause.get('guard')];
        const matches = pattern ? testOf(pattern, subject, lower) : UNKNOWN;
        const test = guard ? binary('&&', matches, lower(guard.first)) : matches;
        chain = { op: 'if', test, yes: lower(clause.get('consequence')), no: chain };
    }
    return sequence([declare(subject, lower(syntax.get('subject')), syntax), chain ?? UNKNOWN]);
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/lower/python.js




const python_OPERATORS = { and: '&&', or: '||', is: '==', 'is not': '!=', '<>': '!=' };
const SEQUENCES = new Set(['pattern_list', 'tuple_pattern', 'list_pattern', 'tuple', 'list', 'expression_list']);
const ROLES = {
    staticmethod: 'static',
    classmethod: 'class-method',
    property: 'getter',
    cached_property: 'getter',
    setter: 'setter',
    deleter: 'deleter',
};
const lowerPython = lowerWith(() => ({ ...python_EXPRESSIONS, ...python_STATEMENTS }));
const python_lower = lowerPython;
function python_typeName(syntax) {
    const name = syntax?.text.match(/^["']?(?:(?:\w+\.)?(?:Optional|Annotated|Final)\[)*([\w.]+)/)?.[1];
    if (/^(\w+\.)?(list|set|List|Set|Sequence)\[(int|float|UUID)\]$/.test(syntax?.text ?? ''))
        return ir/* NUMBER */.uk;
    return name && /^(int|float|bool|(uuid\.)?UUID)$/.test(name) ? ir/* NUMBER */.uk : name;
}
function python_target(syntax) {
    if (syntax?.type === 'as_pattern_target')
        return syntax.first ? python_target(syntax.first) : identifier(syntax);
    if (!syntax || !SEQUENCES.has(syntax.type))
        return python_lower(syntax);
    const parts = syntax.children.map((part) => part.type.startsWith('list_splat') ? { target: python_target(part.first), isRest: true } : { target: python_target(part) });
    return { op: 'pattern', parts };
}
function bind(to, value, at, type) {
    const isLocal = to.op === 'pattern' || (to.op === 'name' && !at.file.outerNames.has(to.name));
    return isLocal ? declare(to, value, at, type) : { ...build_assign(to, value, at), type };
}
function python_argument(syntax) {
    if (syntax.type === 'keyword_argument')
        return { keyword: syntax.textOf('name'), value: python_lower(syntax.get('value')) };
    if (syntax.type === 'list_splat')
        return { spread: 'list', value: python_lower(syntax.first) };
    if (syntax.type === 'dictionary_splat')
        return { spread: 'map', value: python_lower(syntax.first) };
    return { value: python_lower(syntax) };
}
function string(syntax) {
    const isRaw = /r/i.test(syntax.first?.text ?? '');
    const parts = syntax.children.flatMap((part) => {
        if (part.type === 'interpolation')
            return [python_lower(part.first)];
        return part.type === 'string_content' ? [constant(isRaw ? part.text : unescaped(part.text))] : [];
    });
    if (parts.length === 0)
        return constant('');
    return parts.length === 1 && parts[0]?.op === 'const' ? parts[0] : { op: 'text', parts };
}
function comparison(syntax) {
    const operands = syntax.children.slice(0, 16).map(python_lower);
    const operators = syntax.tokens.join(' ').match(/not in|is not|\S+/g) ?? [];
    const links = operands.slice(1).map((right, index) => {
        const [left, operator] = [operands[index], operators[index] ?? ''];
        if (operator === 'not in')
            return not(binary('in', left, right));
        return binary(python_OPERATORS[operator] ?? operator, left, right);
    });
    return links.length > 0 ? links.reduce((all, link) => binary('&&', all, link)) : UNKNOWN;
}
function subscript(syntax) {
    const [object, key] = [python_lower(syntax.get('value')), syntax.get('subscript')];
    if (key?.type !== 'slice')
        return { op: 'index', object, key: python_lower(key), line: syntax.line };
    const colon = key.start + key.text.indexOf(':');
    const [from, to] = [key.children.find((end) => end.start < colon), key.children.find((end) => end.start > colon)];
    if (key.tokens.length > 1)
        return { op: 'slice', object, from: UNKNOWN };
    return { op: 'slice', object, from: from && python_lower(from), to: to && python_lower(to) };
}
function comprehension(syntax) {
    const [result, element] = [named('#result', syntax), syntax.get('body')];
    const isMap = element?.type === 'pair';
    let body = isMap
        ? build_assign({ op: 'index', object: result, key: python_lower(element.get('key')), line: syntax.line }, python_lower(element.get('value')), syntax)
        : call(member(result, 'append', syntax), [python_lower(element)], syntax);
    for (const clause of syntax.children.slice(1, 16).reverse()) {
        body =
            clause.type === 'if_clause'
                ? { op: 'if', test: python_lower(clause.first), yes: body }
                : { op: 'each', value: python_target(clause.get('left')), over: python_lower(clause.get('right')), body, line: clause.line };
    }
    const empty = isMap ? { op: 'record', entries: [], ...syntax.lines } : build_list([]);
    return scoped([declare(result, empty, syntax), body, result]);
}
function parameter(syntax) {
    if (syntax.type.endsWith('separator'))
        return [];
    const inner = syntax.type === 'typed_parameter' ? (syntax.first ?? syntax) : (syntax.get('name') ?? syntax);
    const name = inner.text.replace(/^\*+/, '');
    const [type, value] = [syntax.get('type'), syntax.get('value')];
    const fallback = value && python_lower(value);
    const injector = type?.text.match(/\b(Depends|Security)\(/)?.[1];
    const annotations = injector ? [named(injector, syntax)] : undefined;
    const rest = inner.text.startsWith('**') ? 'map' : inner.text.startsWith('*') ? 'list' : undefined;
    return [{ name, target: named(name, syntax), type: python_typeName(type), fallback, rest, annotations }];
}
function python_defineFunction(syntax, decorators, isMethod) {
    const name = syntax.textOf('name');
    const parameters = syntax.inside('parameters').flatMap(parameter);
    const roles = decorators.map((decorator) => ROLES[(0,ir/* spelling */.DS)(decorator).split('.').at(-1) ?? '']);
    const role = name === '__init__' ? 'constructor' : roles.find((found) => typeof found === 'string');
    const self = isMethod && role !== 'static' && !parameters[0]?.rest ? parameters.shift()?.name : undefined;
    const isPublic = name !== '' && !/^_(?!_.*__$)/.test(name) && syntax.file.within === 'module';
    const returns = python_typeName(syntax.get('return_type'));
    return build_defineFunction(syntax, { name, parameters, decorators, self, role, isPublic, returns }, () => {
        const body = python_lower(syntax.get('body'));
        return syntax.type === 'lambda' ? jump('return', syntax, body) : body;
    });
}
function undecorated(syntax) {
    return [syntax.get('definition') ?? syntax, syntax.ofType('decorator').map((decorator) => python_lower(decorator.first))];
}
function python_defineClass(syntax, decorators) {
    const fields = [];
    const methods = [];
    for (const statement of syntax.inside('body')) {
        const [item, itemDecorators] = undecorated(statement);
        const assignment = item.type === 'assignment' ? item : item.ofType('assignment')[0];
        if (item.type === 'function_definition')
            methods.push(python_defineFunction(item, itemDecorators, true));
        else if (item.type === 'class_definition') {
            const value = python_defineClass(item, itemDecorators);
            fields.push({ name: item.textOf('name'), value, isStatic: true, line: item.line });
        }
        else if (assignment) {
            const [type, value] = [python_typeName(assignment.get('type')), assignment.get('right')];
            fields.push({
                name: assignment.textOf('left'),
                type,
                value: value && python_lower(value),
                isStatic: true,
                line: item.line,
            });
        }
    }
    const bases = syntax.inside('superclasses').filter((base) => base.type !== 'keyword_argument');
    const definition = { name: syntax.textOf('name'), bases: bases.map(python_lower), fields, methods, decorators };
    return { op: 'class', definition };
}
function definition(syntax) {
    const [item, decorators] = undecorated(syntax);
    const value = item.type === 'class_definition'
        ? python_defineClass(item, decorators)
        : { op: 'function', definition: python_defineFunction(item, decorators, false) };
    return bind(named(item.textOf('name'), item), value, item);
}
function ifStatement(syntax) {
    let no;
    for (const clause of [syntax, ...syntax.all('alternative')].reverse()) {
        no =
            clause.type === 'else_clause'
                ? python_lower(clause.get('body'))
                : { op: 'if', test: python_lower(clause.get('condition')), yes: python_lower(clause.get('consequence')), no };
    }
    return no;
}
function python_tryStatement(syntax) {
    const clause = (type) => syntax.ofType(type).map((found) => python_lower(found.children.at(-1)))[0];
    const catches = syntax.children
        .filter((child) => child.type.startsWith('except'))
        .map((handler) => {
        const alias = handler.get('alias') ?? handler.first?.get('alias');
        return { target: alias && python_target(alias), body: python_lower(handler.children.at(-1)) };
    });
    const body = python_lower(syntax.get('body'));
    return { op: 'try', body, catches, otherwise: clause('else_clause'), cleanup: clause('finally_clause') };
}
function withItem(syntax) {
    const item = syntax.get('value');
    if (item?.type !== 'as_pattern')
        return python_lower(item);
    return bind(python_target(item.get('alias')), { op: 'unary', operator: 'enter', value: python_lower(item.first) }, syntax);
}
function python_otherwise(loop) {
    const clause = loop.get('alternative');
    return clause && python_lower(clause.get('body'));
}
const python_EXPRESSIONS = {
    identifier: identifier,
    string,
    concatenated_string: (syntax) => ({ op: 'text', parts: syntax.children.map(python_lower) }),
    ...sameFor('integer float', numberLiteral),
    true: () => constant(true),
    false: () => constant(false),
    none: () => constant(null),
    attribute: (syntax) => member(python_lower(syntax.get('object')), syntax.textOf('attribute'), syntax),
    subscript,
    call: (syntax) => {
        const list = syntax.get('arguments');
        const args = list?.type === 'argument_list' ? list.children.map(python_argument) : [{ value: python_lower(list) }];
        return { op: 'call', callee: python_lower(syntax.get('function')), args, ...syntax.lines };
    },
    ...sameFor('binary_operator boolean_operator', (syntax) => {
        const operator = syntax.tokens[0] ?? '';
        return binary(python_OPERATORS[operator] ?? operator, python_lower(syntax.get('left')), python_lower(syntax.get('right')));
    }),
    comparison_operator: comparison,
    not_operator: (syntax) => not(python_lower(syntax.first)),
    unary_operator: (syntax) => ({ op: 'unary', operator: syntax.tokens[0] ?? '', value: python_lower(syntax.first) }),
    conditional_expression: ({ children: [yes, test, no] }) => ({
        op: 'if',
        test: python_lower(test),
        yes: python_lower(yes),
        no: python_lower(no),
    }),
    ...sameFor('parenthesized_expression await', (syntax) => python_lower(syntax.first)),
    ...sameFor('list tuple expression_list set', (syntax) => ({
        op: 'list',
        items: syntax.children.map(python_argument),
        isSet: syntax.type === 'set',
    })),
    dictionary: (syntax) => ({
        op: 'record',
        entries: syntax.children.map((entry) => entry.type === 'pair'
            ? { key: python_lower(entry.get('key')), value: python_lower(entry.get('value')) }
            : { value: python_lower(entry.first) }),
        ...syntax.lines,
    }),
    ...sameFor('list_comprehension set_comprehension dictionary_comprehension generator_expression', comprehension),
    lambda: (syntax) => ({ op: 'function', definition: python_defineFunction(syntax, [], false) }),
    named_expression: (syntax) => bind(python_lower(syntax.get('name')), python_lower(syntax.get('value')), syntax),
    yield: (syntax) => yielded(python_lower(syntax.first), syntax, syntax.has('from')),
    assignment: (syntax) => bind(python_target(syntax.get('left')), python_lower(syntax.get('right')), syntax, python_typeName(syntax.get('type'))),
    augmented_assignment: (syntax) => {
        const left = python_lower(syntax.get('left'));
        return bind(left, binary((syntax.tokens[0] ?? '').slice(0, -1), left, python_lower(syntax.get('right'))), syntax);
    },
};
const python_STATEMENTS = {
    ...sameFor('block with_statement with_clause', (syntax) => sequence(syntax.children.map(python_lower))),
    expression_statement: (syntax) => syntax.children.length === 1 ? python_lower(syntax.first) : build_list(syntax.children.map(python_lower)),
    ...sameFor('function_definition class_definition decorated_definition', definition),
    import_statement: python_imports_lowerImport,
    import_from_statement: lowerImportFrom,
    if_statement: ifStatement,
    try_statement: python_tryStatement,
    with_item: withItem,
    match_statement: (syntax) => lowerMatch(syntax, python_lower),
    for_statement: (syntax) => ({
        op: 'each',
        value: python_target(syntax.get('left')),
        over: python_lower(syntax.get('right')),
        body: python_lower(syntax.get('body')),
        otherwise: python_otherwise(syntax),
        line: syntax.line,
    }),
    while_statement: (syntax) => ({
        op: 'loop',
        test: python_lower(syntax.get('condition')),
        body: python_lower(syntax.get('body')),
        otherwise: python_otherwise(syntax),
    }),
    return_statement: (syntax) => jump('return', syntax, syntax.first && python_lower(syntax.first)),
    raise_statement: (syntax) => jump('throw', syntax, python_lower(syntax.first)),
    break_statement: (syntax) => jump('break', syntax),
    continue_statement: (syntax) => jump('continue', syntax),
    assert_statement: (syntax) => assertion(python_lower(syntax.first), syntax, python_lower(syntax.children[1])),
    delete_statement: (syntax) => ({ op: 'delete', target: python_lower(syntax.first) }),
    ...sameFor('global_statement nonlocal_statement', (syntax) => {
        for (const name of syntax.children)
            syntax.file.outerNames.add(name.text);
        return UNKNOWN;
    }),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/lower/syntax.js
/** Deeper syntax is left out, since lowering and analysis both recurse. */
const MAX_SYNTAX_DEPTH = 500;
const DROPPED = /^([(){}[\],;."'`]|(line_|block_|html_)?comment|line_continuation)$/;
const NO_CHILDREN = [];
const NO_TOKENS = [];
/** The text of one file, and what its front end has learnt so far. */
class SourceFile {
    module;
    text;
    firstLine;
    /** The kind of function that is being lowered. */
    within = 'module';
    /** Whether the current function has a `yield`. */
    yields = false;
    /** Names that the current Python function declares `global` or `nonlocal`. */
    outerNames = new Set();
    /** The named results of the current Go function. */
    resultNames = [];
    lineStarts = [0];
    constructor(module, text, firstLine) {
        this.module = module;
        this.text = text;
        this.firstLine = firstLine;
        for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
            this.lineStarts.push(at + 1);
    }
    lineAt(offset) {
        let [low, high] = [0, this.lineStarts.length - 1];
        while (low < high) {
            const middle = (low + high + 1) >> 1;
            if (this.lineStarts[middle] <= offset)
                low = middle;
            else
                high = middle - 1;
        }
        return low + this.firstLine;
    }
}
/** A named tree-sitter node, copied out of WebAssembly memory, where every access is slow. */
class Syntax {
    file;
    type;
    field;
    start;
    end;
    children = NO_CHILDREN;
    /** Keywords and operators among its children. */
    tokens = NO_TOKENS;
    constructor(file, type, field, start, end) {
        this.file = file;
        this.type = type;
        this.field = field;
        this.start = start;
        this.end = end;
    }
    get text() {
        return this.file.text.slice(this.start, this.end);
    }
    get line() {
        return this.file.lineAt(this.start);
    }
    get lines() {
        return { line: this.line, endLine: this.file.lineAt(Math.max(this.start, this.end - 1)) };
    }
    get first() {
        return this.children[0];
    }
    get(field) {
        return this.children.find((child) => child.field === field);
    }
    all(field) {
        return this.children.filter((child) => child.field === field);
    }
    /** The children of the child in a field. */
    inside(field) {
        return this.get(field)?.children ?? NO_CHILDREN;
    }
    textOf(field) {
        return this.get(field)?.text ?? '';
    }
    ofType(type) {
        return this.children.filter((child) => child.type === type);
    }
    has(token) {
        return this.tokens.includes(token);
    }
}
/** Copies a tree in one cursor pass, without punctuation and comments. */
function copyTree(root, module) {
    const offset = root.startIndex;
    const file = new SourceFile(module, root.text, root.startPosition.row + 1);
    const { language } = root.tree;
    const kinds = [];
    const top = new Syntax(file, root.type, null, 0, file.text.length);
    const parents = [top];
    const cursor = root.walk();
    let hasNext = cursor.gotoFirstChild();
    while (hasNext) {
        const id = cursor.nodeTypeId;
        let kind = kinds[id];
        if (!kind) {
            const type = language.types[id] ?? 'ERROR';
            kind = { type, isNamed: cursor.nodeIsNamed, isDropped: DROPPED.test(type) };
            kinds[id] = kind;
        }
        const parent = parents.at(-1);
        if (kind.isNamed && !kind.isDropped) {
            const field = cursor.currentFieldName ?? null;
            const node = new Syntax(file, kind.type, field, cursor.startIndex - offset, cursor.endIndex - offset);
            if (parent.children === NO_CHILDREN)
                parent.children = [node];
            else
                parent.children.push(node);
            if (parents.length >= MAX_SYNTAX_DEPTH)
                module.tooDeepAt ??= node.line;
            else if (kind.type !== 'identifier' && cursor.gotoFirstChild()) {
                parents.push(node);
                continue;
            }
        }
        else if (!kind.isDropped) {
            if (parent.tokens === NO_TOKENS)
                parent.tokens = [kind.type];
            else
                parent.tokens.push(kind.type);
        }
        while (hasNext && !cursor.gotoNextSibling()) {
            parents.pop();
            hasNext = parents.length > 0 && cursor.gotoParent();
        }
    }
    cursor.delete();
    return top;
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/lower/index.js





const FRONT_ENDS = {
    python: ['python', lowerPython],
    javascript: ['javascript', lowerJavaScript],
    typescript: ['javascript', lowerJavaScript],
    tsx: ['javascript', lowerJavaScript],
    java: ['java', lowerJava],
    go: ['go', lowerGo],
};
function lowerFile(path, language, root) {
    const frontEnd = FRONT_ENDS[language];
    if (!frontEnd)
        throw new Error(`There is no data-flow front end for ${language}.`);
    const module = {
        path,
        language: frontEnd[0],
        body: [],
        exports: new Map(),
        wildcards: [],
        methods: new Map(),
        reassigned: new Set(),
        outline: [],
    };
    module.body = copyTree(root, module).children.map(frontEnd[1]);
    return module;
}

// EXTERNAL MODULE: ./.bundle-work/lib/rules/lines.js
var lines = __webpack_require__(15095);
// EXTERNAL MODULE: ./.bundle-work/lib/rules/secrets/detect.js + 6 modules
var detect = __webpack_require__(34423);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/inspect.js












const MAX_FAULTS_PER_FILE = 10_000;
const CHECKS_TIMEOUT_MS = 5000;
const FAMILY = {
    python: 'python',
    javascript: 'javascript',
    typescript: 'javascript',
    tsx: 'javascript',
    java: 'java',
    go: 'go',
};
/** The language to parse a file in. Tests do unsafe things on purpose, so they are only scanned for secrets. */
function parsedLanguageOf(path) {
    const language = (0,core_language/* languageOf */.e)(path);
    return language && FAMILY[language] && !(0,paths/* isTestPath */.MQ)(path) ? language : undefined;
}
function gapOf(path, error) {
    if (error instanceof check/* BudgetError */.W)
        return { path, state: 'partial', reason: `not fully analysed: ${error.message}` };
    if (error instanceof RangeError)
        return { path, state: 'partial', reason: 'not fully analysed: it is nested too deeply' };
    return { path, state: 'failed', reason: `the rules failed on it: ${(0,errors/* messageOf */.bD)(error)}` };
}
function toFaults(hits, { path, text }) {
    const index = (0,lines/* indexLines */.u)(text);
    return hits.map(({ at, mend, ...description }) => {
        const lines = index.rangeOf(at);
        const core = text.slice(at.startIndex, at.endIndex);
        const quote = index.textOf(lines);
        const edit = mend && {
            path,
            existingCode: text.slice(mend.at.startIndex, mend.at.endIndex),
            replacement: mend.replacement,
            nearLine: index.rangeOf(mend.at).startLine,
        };
        const existingCode = quote.length > rules_fault/* MAX_QUOTE_LENGTH */.d ? core.slice(0, rules_fault/* MAX_QUOTE_LENGTH */.d) : quote.trim();
        const fault = {
            ...description,
            confidence: 0.95,
            origin: 'rule',
            tool: 'sentinel',
            path,
            lines,
            existingCode,
            core,
        };
        return edit ? { ...fault, edits: [edit] } : fault;
    });
}
async function checkText(file, errors) {
    const hits = [];
    for (const { text: check } of (0,paths/* isTestPath */.MQ)(file.path) ? [] : CHECKS) {
        try {
            if (check)
                hits.push(await check(file));
        }
        catch (error) {
            errors.push(error);
        }
    }
    return hits.flat();
}
/** Undefined for a file that is not parsed. */
async function checkTree(file, secrets, errors) {
    const language = parsedLanguageOf(file.path);
    const family = language && FAMILY[language];
    if (!family)
        return undefined;
    /** One failing step must not take the others with it. */
    function attempt(step) {
        try {
            return step();
        }
        catch (error) {
            errors.push(error);
            return undefined;
        }
    }
    const result = await (0,parser/* withTree */.H)(language, file.text, (root) => {
        const source = { ...file, root, deadline: performance.now() + CHECKS_TIMEOUT_MS };
        const hits = CHECKS.flatMap((check) => attempt(() => check[family]?.(source)) ?? []);
        return {
            hits: [...secretHits(secrets, file, root), ...hits],
            module: attempt(() => lowerFile(file.path, language, root)),
        };
    });
    if (!result)
        throw new check/* BudgetError */.W('the parser gave up on it');
    return result;
}
/** Parses a file once, for the checks and for the data-flow engine. Never rejects: trouble becomes a gap. */
async function inspectFile(file) {
    const errors = [];
    const note = (error) => void errors.push(error);
    const secrets = (await (0,detect/* detectSecrets */.N)(file.path, file.text).catch(note)) ?? [];
    const inTree = await checkTree(file, secrets, errors).catch(note);
    const hits = [...(inTree?.hits ?? secretHits(secrets, file)), ...(await checkText(file, errors))];
    if (hits.length > MAX_FAULTS_PER_FILE) {
        note(new check/* BudgetError */.W(`it has more than ${MAX_FAULTS_PER_FILE} findings`));
        hits.sort((a, b) => (0,taxonomy/* compareSeverity */.zK)(a.severity, b.severity)).length = MAX_FAULTS_PER_FILE;
    }
    return {
        faults: hits.length === 0 ? [] : toFaults(hits, file),
        gaps: errors.slice(0, 1).map((error) => gapOf(file.path, error)),
        module: inTree?.module,
    };
}
/** For a file that a flow only passes through. It is not under review, so trouble with it is no gap. */
async function lowerOnly({ path, text }, language) {
    const module = await (0,parser/* withTree */.H)(language, text, (root) => lowerFile(path, language, root)).catch(() => undefined);
    return { faults: [], gaps: [], module };
}
async function inspectBatch(files) {
    const inspections = new Map();
    for (const file of files)
        inspections.set(file.path, await inspectFile(file));
    return inspections;
}


/***/ }),

/***/ 15095:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   u: () => (/* binding */ indexLines)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(68035);

/** Converts between a text's offsets and its lines. */
function indexLines(text) {
    const starts = [0];
    for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1))
        starts.push(at + 1);
    const lineAt = (offset) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_0__/* .firstIndex */ .v4)(starts.length, (index) => (starts[index] ?? 0) > offset);
    return {
        rangeOf: ({ startIndex, endIndex }) => ({
            startLine: lineAt(startIndex),
            endLine: lineAt(Math.max(startIndex, endIndex - 1)),
        }),
        textOf: ({ startLine, endLine }) => text.slice(starts[startLine - 1] ?? text.length, (starts[endLine] ?? text.length + 1) - 1),
    };
}


/***/ }),

/***/ 70717:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  H: () => (/* binding */ withTree)
});

// EXTERNAL MODULE: external "node:url"
var external_node_url_ = __webpack_require__(73136);
// EXTERNAL MODULE: external "node:v8"
var external_node_v8_ = __webpack_require__(78877);
// EXTERNAL MODULE: ./.bundle-work/lib/core/assets.js
var assets = __webpack_require__(17137);
;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/grammars.js
// tree-sitter-wasms fails on current syntax in several languages; those come from the VS Code set.
const NEWER = '@vscode/tree-sitter-wasm/wasm';
const OLDER = 'tree-sitter-wasms/out';
const RUNTIME_FILES = ['web-tree-sitter/tree-sitter.js', 'web-tree-sitter/tree-sitter.wasm'];
const GRAMMAR_FILES = {
    python: `${NEWER}/tree-sitter-python.wasm`,
    javascript: `${NEWER}/tree-sitter-javascript.wasm`,
    typescript: `${NEWER}/tree-sitter-typescript.wasm`,
    tsx: `${NEWER}/tree-sitter-tsx.wasm`,
    java: `${OLDER}/tree-sitter-java.wasm`,
    go: `${NEWER}/tree-sitter-go.wasm`,
    rust: `${NEWER}/tree-sitter-rust.wasm`,
    ruby: `${OLDER}/tree-sitter-ruby.wasm`,
    csharp: `${NEWER}/tree-sitter-c-sharp.wasm`,
    php: `${NEWER}/tree-sitter-php.wasm`,
    c: `${OLDER}/tree-sitter-c.wasm`,
    cpp: `${OLDER}/tree-sitter-cpp.wasm`,
    kotlin: `${OLDER}/tree-sitter-kotlin.wasm`,
};

;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/parser.js




const PARSE_TIMEOUT_MS = 20_000;
let runtime;
let crashes = 0;
const parsers = new Map();
async function loadRuntime() {
    // Optimising the grammars' huge functions costs V8 gigabytes and gains nothing.
    external_node_v8_.setFlagsFromString('--no-wasm-tier-up');
    external_node_v8_.setFlagsFromString('--no-wasm-dynamic-tiering');
    // The runtime breaks when bundled, so it is loaded from its own file. A new query makes a new instance.
    const url = (0,external_node_url_.pathToFileURL)((0,assets/* vendorFile */.x)(RUNTIME_FILES[0])).href + (crashes > 0 ? `?instance=${crashes}` : '');
    const treeSitter = await import(/* webpackIgnore: true */ /* @vite-ignore */ url);
    await treeSitter.Parser.init();
    return treeSitter;
}
async function loadParser(language) {
    runtime ??= loadRuntime();
    const treeSitter = await runtime;
    const grammar = await treeSitter.Language.load((0,assets/* vendorFile */.x)(GRAMMAR_FILES[language]));
    return new treeSitter.Parser().setLanguage(grammar);
}
function parseAndUse(parser, text, use) {
    const deadline = performance.now() + PARSE_TIMEOUT_MS;
    const tree = parser.parse(text, null, { progressCallback: () => performance.now() > deadline });
    if (!tree) {
        parser.reset();
        return undefined;
    }
    try {
        return use(tree.rootNode);
    }
    finally {
        tree.delete();
    }
}
function isCrash(error) {
    if (!(error instanceof Error))
        return false;
    return error.name === 'RuntimeError' || (error instanceof RangeError && /^\s+at .*wasm:/m.test(error.stack ?? ''));
}
/**
 * Parses a text and frees the tree once `use` returns, so no node may outlive it.
 * Undefined when the parser ran out of time, stack or memory. Valid code can hold ERROR nodes.
 */
async function withTree(language, text, use) {
    const loading = parsers.get(language) ?? loadParser(language);
    parsers.set(language, loading);
    const crashesBefore = crashes;
    const parser = await loading.catch((error) => {
        if (crashes === crashesBefore)
            throw error;
    });
    if (!parser || crashes !== crashesBefore)
        return withTree(language, text, use);
    try {
        return parseAndUse(parser, text, use);
    }
    catch (error) {
        if (!isCrash(error))
            throw error;
        // All grammars share one memory, which a crash leaves corrupt: later files get a fresh runtime.
        crashes++;
        runtime = undefined;
        parsers.clear();
        return undefined;
    }
}


/***/ })

};
