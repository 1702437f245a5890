export const id = 2938;
export const ids = [2938];
export const modules = {

/***/ 68035:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $z: () => (/* binding */ groupBy),
/* harmony export */   Bj: () => (/* binding */ memoize),
/* harmony export */   cS: () => (/* binding */ batchesOf),
/* harmony export */   dM: () => (/* binding */ distinct),
/* harmony export */   v4: () => (/* binding */ firstIndex)
/* harmony export */ });
function groupBy(items, keyOf) {
    const groups = new Map();
    for (const item of items) {
        const key = keyOf(item);
        const group = groups.get(key);
        if (group)
            group.push(item);
        else
            groups.set(key, [item]);
    }
    return groups;
}
/** Remembers each key's result, so that concurrent askers share one computation. */
function memoize(compute) {
    const known = new Map();
    return (key) => {
        if (!known.has(key))
            known.set(key, compute(key));
        return known.get(key);
    };
}
function distinct(items) {
    return [...new Set(items)];
}
function batchesOf(items, size) {
    return Array.from({ length: Math.ceil(items.length / size) }, (_, index) => items.slice(index * size, (index + 1) * size));
}
/** By bisection, the first index below `length` from which on `holds` is true, or else `length`. */
function firstIndex(length, holds) {
    let [low, high] = [0, length];
    while (low < high) {
        const middle = (low + high) >>> 1;
        if (holds(middle))
            high = middle;
        else
            low = middle + 1;
    }
    return low;
}


/***/ }),

/***/ 85171:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   bD: () => (/* binding */ messageOf),
/* harmony export */   c8: () => (/* binding */ SourceError),
/* harmony export */   eb: () => (/* binding */ UsageError)
/* harmony export */ });
/** Wrong usage or config: exit code 2. The message names the remedy, and is shown without a stack trace. */
class UsageError extends Error {
}
/** The change could not be read: status `failed`, exit code 3. */
class SourceError extends Error {
}
function messageOf(error) {
    return error instanceof Error ? error.message : String(error);
}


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

/***/ 34856:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony import */ var node_worker_threads__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(75919);
/* harmony import */ var _inspect_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(66030);


// The worker thread's entry: it answers each numbered batch of files with their inspections.
node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.on('message', async ({ id, files }) => {
    node_worker_threads__WEBPACK_IMPORTED_MODULE_0__.parentPort?.postMessage({ id, reply: await (0,_inspect_js__WEBPACK_IMPORTED_MODULE_1__/* .inspectBatch */ .Ry)(files) });
});


/***/ })

};
