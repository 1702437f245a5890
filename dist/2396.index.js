export const id = 2396;
export const ids = [2396];
export const modules = {

/***/ 96695:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R2: () => (/* binding */ mergeConfig),
/* harmony export */   Xg: () => (/* binding */ readConfig),
/* harmony export */   l2: () => (/* binding */ checkConfig),
/* harmony export */   o4: () => (/* binding */ parseConfig),
/* harmony export */   zi: () => (/* binding */ withoutExecution)
/* harmony export */ });
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49430);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(85171);
/* harmony import */ var _schema_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5974);
/* harmony import */ var _yaml_file_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51317);




/** The settings that a policy file makes. A fault in it is a UsageError that names the line and the remedy. */
function parseConfig(text, fileName) {
    return (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_1__/* .checkSettings */ .E)((0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_1__/* .readYaml */ .g)(text, fileName), _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .configSchema */ .Qn);
}
/** As `parseConfig`, for values that were given one by one. `origin` is, for example, "Action input". */
function checkConfig(values, origin) {
    return (0,_yaml_file_js__WEBPACK_IMPORTED_MODULE_1__/* .checkSettings */ .E)({ values, locate: () => origin }, _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .configSchema */ .Qn);
}
/** The settings of a snapshot's policy file; undefined if it has none. */
async function readConfig(snapshot, path = _core_config_js__WEBPACK_IMPORTED_MODULE_2__/* .POLICY_FILE */ .C) {
    const text = await snapshot.read(path);
    if (text !== undefined)
        return parseConfig(text, path);
    if (await snapshot.readBytes(path))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_3__/* .UsageError */ .eb(`${path} is too large or is not UTF-8 text. Save it as UTF-8.`);
    return undefined;
}
/** Later layers win, key by key; `rules` merges rule by rule. */
function mergeConfig(...layers) {
    let config = _schema_js__WEBPACK_IMPORTED_MODULE_0__/* .DEFAULT_CONFIG */ .PV;
    for (const layer of layers) {
        const set = Object.entries(layer ?? {}).filter(([, value]) => value !== undefined);
        config = { ...config, ...Object.fromEntries(set), rules: { ...config.rules, ...layer?.rules } };
    }
    return config;
}
/** A repository cannot make a user's machine run its code or rewrite its files: that takes a flag or the user config. */
function withoutExecution(layer) {
    const { auto_fix, execute_tests, execute_install, ...rest } = layer ?? {};
    return rest;
}


/***/ }),

/***/ 18459:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DZ: () => (/* binding */ tidy),
/* harmony export */   GG: () => (/* binding */ childOf),
/* harmony export */   Xg: () => (/* binding */ sameWord),
/* harmony export */   YD: () => (/* binding */ keysOf),
/* harmony export */   cU: () => (/* binding */ choicesOf)
/* harmony export */ });
const TRUTHS = new Map([
    ...['true', 'yes', 'on'].map((word) => [word, true]),
    ...['false', 'no', 'off'].map((word) => [word, false]),
]);
function asSchema(node) {
    return typeof node === 'object' && node !== null ? node : {};
}
/** A schema's alternatives, or itself. */
function formsOf(schema) {
    return (schema.anyOf ?? schema.oneOf)?.flatMap(formsOf) ?? [schema];
}
function formOfType(schema, ...types) {
    return formsOf(schema).find((form) => [form.type].flat().some((type) => types.includes(String(type))));
}
function choicesOf(schema) {
    return formsOf(schema).flatMap((form) => (form.enum ?? (form.const === undefined ? [] : [form.const])).map(String));
}
function keysOf(schema) {
    return formsOf(schema).flatMap((form) => [
        ...Object.keys(form.properties ?? {}),
        ...choicesOf(asSchema(form.propertyNames)),
    ]);
}
function childOf(schema, key) {
    if (typeof key === 'number')
        return asSchema(formOfType(schema, 'array')?.items);
    const form = formOfType(schema, 'object');
    return asSchema(form?.properties?.[String(key)] ?? form?.additionalProperties);
}
function sameWord(a, b) {
    return a.trim().toLowerCase() === b.trim().toLowerCase();
}
function tidyScalar(value, schema) {
    // YAML 1.1 tools write `off` back as `false`.
    const word = value === false && choicesOf(schema).includes('off') ? 'off' : value;
    if (typeof word !== 'string')
        return word;
    const choice = choicesOf(schema).find((candidate) => sameWord(candidate, word));
    if (choice !== undefined && formOfType(schema, 'string'))
        return choice;
    const trimmed = word.trim();
    if (formOfType(schema, 'boolean') && TRUTHS.has(trimmed.toLowerCase()))
        return TRUTHS.get(trimmed.toLowerCase());
    if (formOfType(schema, 'number', 'integer') && /^-?\d[\d_]*(\.\d+)?$/.test(trimmed))
        return Number(trimmed.replaceAll('_', ''));
    return trimmed;
}
/**
 * Spells settings as the schema does where the meaning is plain: letter case, stray spaces, `yes` and `no`, quoted
 * numbers, a lone item for a list, a key left empty. Whatever is left is for the schema to refuse.
 */
function tidy(value, schema) {
    if (Array.isArray(value))
        return value.filter((item) => item !== null).map((item) => tidy(item, childOf(schema, 0)));
    if (schema.type === 'array')
        return tidy([value], schema);
    if (typeof value !== 'object' || value === null)
        return tidyScalar(value, schema);
    const known = keysOf(schema);
    const tidied = new Map();
    for (const [typed, child] of Object.entries(value)) {
        // A second spelling of one key keeps its own, and is refused as unknown.
        const key = known.find((name) => sameWord(name, typed) && (name === typed || !(name in value || tidied.has(name)))) ?? typed;
        const isLeftEmpty = (child === null || child === undefined) && known.includes(key);
        if (!isLeftEmpty)
            tidied.set(key, tidy(child, childOf(schema, key)));
    }
    return Object.fromEntries(tidied);
}


/***/ }),

/***/ 51317:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  E: () => (/* binding */ checkSettings),
  g: () => (/* binding */ readYaml)
});

// EXTERNAL MODULE: ./node_modules/yaml/dist/index.js
var dist = __webpack_require__(38815);
// EXTERNAL MODULE: ./node_modules/zod/v4/core/json-schema-processors.js
var json_schema_processors = __webpack_require__(98439);
// EXTERNAL MODULE: ./.bundle-work/lib/core/errors.js
var errors = __webpack_require__(85171);
// EXTERNAL MODULE: ./node_modules/fastest-levenshtein/mod.js
var mod = __webpack_require__(21916);
// EXTERNAL MODULE: ./.bundle-work/lib/config/tidy.js
var tidy = __webpack_require__(18459);
;// CONCATENATED MODULE: ./.bundle-work/lib/config/problems.js


const MAX_LISTED_CHOICES = 8;
const SECRET_OR_ENDPOINT = /(key|token|secret|url|provider|endpoint)$|^sandbox$/i;
const TYPE_WORDS = {
    array: 'a list',
    boolean: 'true or false',
    int: 'a whole number',
    number: 'a number',
    object: 'a map of keys to values',
    record: 'a map of keys to values',
    string: 'text',
};
function nameOf(path) {
    return path
        .map((key) => (typeof key === 'number' ? `[${key}]` : `.${String(key)}`))
        .join('')
        .slice(1);
}
function shown(value) {
    if (typeof value === 'object' && value !== null)
        return Array.isArray(value) ? 'a list' : 'a map';
    return JSON.stringify(value).slice(0, 80);
}
function suggestion(typed, choices) {
    if (choices.length === 0)
        return '';
    const list = choices.length <= MAX_LISTED_CHOICES ? ` The choices are ${choices.join(', ')}.` : '';
    return ` Did you mean "${(0,mod/* closest */.kp)(typed.slice(0, 80).toLowerCase(), choices)}"?${list}`;
}
function unknownKey(path, root) {
    const key = String(path.at(-1));
    const known = (0,tidy/* keysOf */.YD)(path.slice(0, -1).reduce(tidy/* childOf */.GG, root));
    if (known.some((name) => (0,tidy/* sameWord */.Xg)(name, key))) {
        return { path, message: `"${nameOf(path)}" is set twice, in different letter case. Remove one.` };
    }
    const takesKeys = known.some((name) => SECRET_OR_ENDPOINT.test(name));
    const remedy = path.length === 1 && SECRET_OR_ENDPOINT.test(key) && !takesKeys
        ? ' Keys, endpoints and the sandbox choice never come from this file: use the environment or an Action input.'
        : suggestion(key, known);
    return { path, message: `unknown key "${nameOf(path)}".${remedy}` };
}
function wrongValue(issue, root) {
    const name = `"${nameOf(issue.path)}"`;
    const choices = (0,tidy/* choicesOf */.cU)(issue.path.reduce(tidy/* childOf */.GG, root));
    if (issue.input === undefined)
        return `${name} is missing. Add it.`;
    const value = shown(issue.input);
    if (choices.length > 0)
        return `${name} cannot be ${value}.${suggestion(String(issue.input), choices)}`;
    if (issue.code === 'invalid_type')
        return `${name} must be ${TYPE_WORDS[issue.expected] ?? issue.expected}, not ${value}.`;
    return `${name} cannot be ${value}. ${issue.message}.`;
}
/** Puts a schema's complaints in a user's words, each with the nearest valid choice. */
function problemsOf(error, root) {
    return error.issues.flatMap((issue) => {
        if (issue.code === 'unrecognized_keys')
            return issue.keys.map((key) => unknownKey([...issue.path, key], root));
        if (issue.code === 'invalid_key')
            return [unknownKey(issue.path, root)];
        return [{ path: issue.path, message: wrongValue(issue, root) }];
    });
}

;// CONCATENATED MODULE: ./.bundle-work/lib/config/yaml-file.js





const MAX_KIBIBYTES = 256;
const MAX_PROBLEMS_SHOWN = 10;
/** The offset of the deepest part of a path that the document has. */
function offsetOf(node, [key, ...rest]) {
    if (key === undefined)
        return undefined;
    if ((0,dist/* isSeq */.oP)(node)) {
        const item = node.items[Number(key)];
        return offsetOf(item, rest) ?? ((0,dist/* isNode */.Ll)(item) ? item.range?.[0] : undefined);
    }
    // A lone item stands for a list of one.
    if (typeof key === 'number')
        return offsetOf(node, rest);
    const pair = (0,dist/* isMap */.jh)(node) ? node.items.findLast((item) => (0,tidy/* sameWord */.Xg)(String(item.key), String(key))) : undefined;
    return offsetOf(pair?.value, rest) ?? ((0,dist/* isNode */.Ll)(pair?.key) ? pair.key.range?.[0] : undefined);
}
/** The parser takes a lone CR for text, and so it does the no-break spaces of a snippet copied from a web page. */
function withPlainSpacing(text) {
    return text.replace(/\r\n?/g, '\n').replace(/^[ \u00a0-]+|:\u00a0/gm, (gap) => gap.replaceAll('\u00a0', ' '));
}
/** Reads a YAML map of settings. An empty file is an empty map. */
function readYaml(text, fileName) {
    if (text.length > MAX_KIBIBYTES * 1024)
        throw new errors/* UsageError */.eb(`${fileName} is larger than ${MAX_KIBIBYTES} KiB. Shorten it.`);
    if (text.includes('\0'))
        throw new errors/* UsageError */.eb(`${fileName} holds NUL bytes, as UTF-16 does. Save it as UTF-8.`);
    if (/^```/m.test(text))
        throw new errors/* UsageError */.eb(`${fileName} holds a Markdown code fence. Remove the lines of backticks.`);
    const lineCounter = new dist/* LineCounter */.HN();
    const at = (offset = 0) => `${fileName}:${lineCounter.linePos(offset).line}`;
    const document = (0,dist/* parseDocument */.Tp)(withPlainSpacing(text), {
        lineCounter,
        prettyErrors: false,
        merge: true,
        logLevel: 'error',
    });
    const [problem] = [...document.errors, ...document.warnings];
    if (problem) {
        const hint = /alias|tag/i.test(problem.message)
            ? 'Put a glob that starts with * or ! in quotes.'
            : 'Check the indentation and quotes there.';
        throw new errors/* UsageError */.eb(`${at(problem.pos[0])}: not valid YAML: ${problem.message}. ${hint}`);
    }
    let values;
    try {
        // Through JSON, which refuses an alias that contains itself.
        values = JSON.parse(JSON.stringify(document.toJS() ?? {}));
    }
    catch (error) {
        const cause = (0,errors/* messageOf */.bD)(error).split('\n')[0];
        throw new errors/* UsageError */.eb(`${fileName}: its YAML aliases cannot be expanded: ${cause}. Write the values out, and put a glob that starts with * in quotes.`);
    }
    if (typeof values !== 'object' || Array.isArray(values)) {
        throw new errors/* UsageError */.eb(`${at()}: expected lines of the form "key: value", with a space after the colon.`);
    }
    return { values: values, locate: (path) => at(offsetOf(document.contents, path)) };
}
/** Checks settings against a schema, and returns only the keys that were set. */
function checkSettings({ values, locate }, schema) {
    if (Object.keys(values).length === 0 && schema.safeParse({}).success)
        return {};
    const jsonSchema = json_schema_processors/* toJSONSchema */.bl(schema, { io: 'input' });
    const tidied = (0,tidy/* tidy */.DZ)(values, jsonSchema);
    const result = schema.safeParse(tidied, { reportInput: true });
    if (!result.success) {
        const problems = problemsOf(result.error, jsonSchema).slice(0, MAX_PROBLEMS_SHOWN);
        throw new errors/* UsageError */.eb(problems.map(({ path, message }) => `${locate(path)}: ${message}`).join('\n'));
    }
    return Object.fromEntries(Object.entries(result.data).filter(([key]) => key in tidied));
}


/***/ }),

/***/ 69678:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Dc: () => (/* binding */ overlaySnapshot),
/* harmony export */   "in": () => (/* binding */ memorySnapshot),
/* harmony export */   v_: () => (/* binding */ EMPTY_SNAPSHOT)
/* harmony export */ });
/* harmony import */ var _search_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(66510);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(15765);


function memorySnapshot(id, files) {
    const paths = [...files.keys()].sort();
    const snapshot = {
        id,
        list: async () => paths,
        read: async (path) => (0,_text_js__WEBPACK_IMPORTED_MODULE_1__/* .toText */ .fE)(files.get(path)),
        readBytes: async (path) => files.get(path),
        isExecutable: async () => false,
        search: (needles, options) => (0,_search_js__WEBPACK_IMPORTED_MODULE_0__/* .searchByReading */ .c)(snapshot, needles, options),
    };
    return snapshot;
}
const EMPTY_SNAPSHOT = memorySnapshot('empty', new Map());
/** A snapshot as it would be with some files rewritten. */
function overlaySnapshot(under, files) {
    const over = memorySnapshot(under.id, files);
    const layerOf = (path) => (files.has(path) ? over : under);
    return {
        id: under.id,
        list: async () => [...new Set([...(await under.list()), ...files.keys()])].sort(),
        read: (path) => layerOf(path).read(path),
        readBytes: (path) => layerOf(path).readBytes(path),
        isExecutable: (path) => under.isExecutable(path),
        async search(needles, options) {
            const untouched = (await under.search(needles, options)).filter((path) => !files.has(path));
            return [...untouched, ...(await over.search(needles, options))].sort();
        },
    };
}


/***/ }),

/***/ 86326:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Fj: () => (/* binding */ openPlainFolder),
  oD: () => (/* binding */ openSource),
  Hn: () => (/* binding */ repositoryRoot)
});

// EXTERNAL MODULE: external "node:fs"
var external_node_fs_ = __webpack_require__(73024);
// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.bundle-work/lib/core/config.js
var config = __webpack_require__(49430);
// EXTERNAL MODULE: ./.bundle-work/lib/core/errors.js
var errors = __webpack_require__(85171);
// EXTERNAL MODULE: ./.bundle-work/lib/core/limits.js
var limits = __webpack_require__(21552);
// EXTERNAL MODULE: ./.bundle-work/lib/source/git.js
var git = __webpack_require__(34892);
;// CONCATENATED MODULE: ./.bundle-work/lib/source/blob-reader.js



/** Reads blobs through one long-lived `git cat-file`, since a process per file costs more than the review. */
class BlobReader {
    #root;
    #waiting = [];
    #child;
    #header = '';
    /** `left` counts the newline that ends each blob. An oversized blob has no `parts`: it is read and let go. */
    #body;
    constructor(root) {
        this.#root = root;
    }
    read(objectId) {
        const child = this.#child ?? this.#start();
        return new Promise((resolve, reject) => {
            this.#waiting.push({ resolve, reject });
            child.stdin.write(`${objectId}\n`);
        });
    }
    close() {
        this.#child?.stdin.end();
    }
    #start() {
        const child = (0,git/* spawnGit */.Iz)(this.#root, ['cat-file', '--batch']);
        let complaint = '';
        const fail = () => {
            this.#child = this.#body = undefined;
            this.#header = '';
            const error = new errors/* SourceError */.c8(`git could not read a file: ${complaint.trim() || 'it ended early'}`);
            for (const waiter of this.#waiting.splice(0))
                waiter.reject(error);
        };
        child.stderr.on('data', (chunk) => {
            complaint = chunk.toString();
        });
        child.stdout.on('data', (chunk) => {
            for (let rest = chunk; rest.length > 0;)
                rest = rest.subarray(this.#take(rest));
        });
        this.#child = child.on('error', fail).on('close', fail);
        return child;
    }
    /** Consumes the start of a chunk, and returns how many bytes that was. */
    #take(chunk) {
        const body = this.#body;
        if (!body)
            return this.#takeHeader(chunk);
        const part = chunk.subarray(0, body.left);
        body.parts?.push(part);
        body.left -= part.length;
        if (body.left === 0) {
            this.#body = undefined;
            this.#waiting.shift()?.resolve(body.parts && Buffer.concat(body.parts).subarray(0, -1));
        }
        return part.length;
    }
    #takeHeader(chunk) {
        const end = chunk.indexOf('\n');
        this.#header += chunk.toString('latin1', 0, end < 0 ? chunk.length : end);
        if (end < 0)
            return chunk.length;
        const [objectId, , size] = this.#header.split(' ');
        this.#header = '';
        if (size === undefined)
            this.#waiting.shift()?.reject(new errors/* SourceError */.c8(`git has no object ${objectId}`));
        else
            this.#body = { left: Number(size) + 1, parts: Number(size) <= limits/* MAX_STORED_BYTES */.DR ? [] : undefined };
        return end + 1;
    }
}

// EXTERNAL MODULE: ./.bundle-work/lib/source/disk-listing.js
var disk_listing = __webpack_require__(32434);
// EXTERNAL MODULE: ./.bundle-work/lib/source/disk-snapshot.js
var disk_snapshot = __webpack_require__(41980);
// EXTERNAL MODULE: ./.bundle-work/lib/source/search.js
var search = __webpack_require__(66510);
// EXTERNAL MODULE: ./.bundle-work/lib/source/text.js
var source_text = __webpack_require__(15765);
;// CONCATENATED MODULE: ./.bundle-work/lib/source/git-snapshot.js



const INDEX = 'index';
function kindOfMode(mode) {
    if (mode === '120000')
        return 'link';
    return mode === '160000' ? 'submodule' : 'file';
}
async function listStored(root, id) {
    const rows = await (0,git/* gitFields */.y1)(root, id === INDEX ? ['ls-files', '-sz'] : ['ls-tree', '-rz', '--full-tree', id]);
    return new Map(rows.map((row) => {
        const tab = row.indexOf('\t');
        const [mode = '', second = '', third = ''] = row.slice(0, tab).split(' ');
        return [row.slice(tab + 1), { mode, objectId: id === INDEX ? second : third }];
    }));
}
/** The files of a commit, or with `INDEX` of the index, read from git's objects. */
function gitSnapshot(root, id, blobs) {
    let listing;
    let regularFiles;
    const stored = () => {
        listing ??= listStored(root, id);
        return listing;
    };
    const kinds = async () => [...(await stored())].map(([path, { mode }]) => [path, kindOfMode(mode)]);
    const readBytes = async (path) => {
        const file = (await stored()).get(path);
        return file && kindOfMode(file.mode) === 'file' ? blobs.read(file.objectId) : undefined;
    };
    return {
        id,
        kinds,
        list() {
            regularFiles ??= kinds().then((all) => all.flatMap(([path, kind]) => (kind === 'file' ? [path] : [])).sort());
            return regularFiles;
        },
        read: (0,source_text/* cachedRead */.FH)(async (path) => (0,source_text/* toText */.fE)(await readBytes(path))),
        readBytes,
        isExecutable: async (path) => (await stored()).get(path)?.mode === '100755',
        search: (needles, options) => (0,search/* searchWithGit */.R)(root, id === INDEX ? '--cached' : id, needles, options),
    };
}

// EXTERNAL MODULE: ./.bundle-work/lib/source/temp.js
var source_temp = __webpack_require__(48560);
;// CONCATENATED MODULE: ./.bundle-work/lib/source/types.js
function addedEntries(kinds) {
    return [...kinds].map(([path, kind]) => ({ path, oldPath: null, kind }));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/source/git-entries.js







// Every setting that could bend the list of paths is spelled out.
const RAW = [
    '--raw',
    '-z',
    '-M',
    '-l4000',
    '--no-ext-diff',
    '--no-textconv',
    '--no-color',
    '--ignore-submodules=dirty',
];
const NO_FILE = '000000';
async function rawDiff(root, args, options) {
    const fields = (await (0,git/* gitFields */.y1)(root, [...args, '--'], options)).values();
    const entries = [];
    for (const header of fields) {
        const [oldMode = '', newMode = '', , , status = ''] = header.slice(1).split(' ');
        const from = fields.next().value ?? '';
        const to = status.startsWith('R') ? (fields.next().value ?? '') : from;
        const wasFile = oldMode !== NO_FILE && kindOfMode(oldMode) === 'file';
        entries.push({ path: to, oldPath: wasFile ? from : null, kind: status === 'D' ? 'deleted' : kindOfMode(newMode) });
    }
    return entries;
}
function entriesBetween(root, base, head) {
    return rawDiff(root, ['diff-tree', '-r', ...RAW, base, head]);
}
async function stagedEntries(root, base) {
    const tree = base ?? (await (0,git/* gitValue */.aC)(root, ['hash-object', '-t', 'tree', '--stdin']));
    return rawDiff(root, ['diff-index', '--cached', '--ita-invisible-in-index', ...RAW, tree]);
}
/** Comparing a working tree runs its clean filters. A downloaded repository's own config must not name programs. */
async function withoutOwnFilters(root) {
    const query = ['config', '-z', '--show-scope', '--name-only', '--get-regexp', '^filter\\.'];
    const fields = await (0,git/* gitFields */.y1)(root, query, { noMeans: 1 });
    const names = fields.filter((_, index) => index % 2 === 1 && ['local', 'worktree'].includes(fields[index - 1] ?? ''));
    const blanks = names.flatMap((name, index) => [
        [`GIT_CONFIG_KEY_${index}`, name],
        [`GIT_CONFIG_VALUE_${index}`, ''],
    ]);
    return names.length === 0 ? {} : { ...Object.fromEntries(blanks), GIT_CONFIG_COUNT: String(names.length) };
}
/** The commit that a working tree equals, or else `worktree`. */
async function worktreeId(root) {
    const status = ['status', '--porcelain', '--untracked-files=normal', '--ignore-submodules', '--no-renames'];
    const changes = await (0,git/* git */.$Y)(root, status, { env: await withoutOwnFilters(root) });
    return (changes === '' && (await (0,git/* resolveCommit */.WL)(root, 'HEAD'))) || 'worktree';
}
async function worktreeEntries(root, base) {
    const diff = ['-c', 'diff.autoRefreshIndex=true', 'diff', ...RAW, base];
    const filters = await withoutOwnFilters(root);
    const [tracked, others] = await Promise.all([
        rawDiff(root, diff, { env: filters }),
        (0,git/* gitFields */.y1)(root, ['ls-files', '-z', '--others', '--exclude-standard']),
    ]);
    const untracked = addedEntries((0,disk_listing/* kindsOnDisk */.GW)(root, others.map((file) => file.replace(/\/$/, ''))));
    const newFiles = untracked.filter((entry) => entry.kind === 'file');
    if (newFiles.length === 0 || !tracked.some((entry) => entry.kind === 'deleted'))
        return [...tracked, ...untracked];
    // A file moved without `git mv` is a rename only to an index that knows it, so a copy of the index is told.
    const temp = (0,source_temp/* createTempFolder */.L)();
    try {
        const env = { ...filters, GIT_INDEX_FILE: external_node_path_.join(temp.path, 'index'), GIT_LITERAL_PATHSPECS: '1' };
        await (0,promises_.copyFile)(external_node_path_.resolve(root, await (0,git/* gitValue */.aC)(root, ['rev-parse', '--git-path', 'index'])), env.GIT_INDEX_FILE);
        const input = newFiles.map((entry) => entry.path).join('\0');
        await (0,git/* git */.$Y)(root, ['add', '--intent-to-add', '--pathspec-from-file=-', '--pathspec-file-nul'], { env, input });
        return [...(await rawDiff(root, diff, { env })), ...untracked.filter((entry) => entry.kind !== 'file')];
    }
    finally {
        temp.remove();
    }
}

// EXTERNAL MODULE: ./.bundle-work/lib/source/memory-snapshot.js
var memory_snapshot = __webpack_require__(69678);
;// CONCATENATED MODULE: ./.bundle-work/lib/source/open.js













/** The top of the repository that holds a folder, or the repository itself if it is bare. */
async function repositoryRoot(folder) {
    try {
        return external_node_path_.resolve(await (0,git/* gitValue */.aC)(folder, ['rev-parse', '--show-toplevel']));
    }
    catch (error) {
        if (/must be run in a work tree/.test((0,errors/* messageOf */.bD)(error)))
            return external_node_path_.resolve(folder);
        if (/not a git repository/.test((0,errors/* messageOf */.bD)(error)))
            return undefined;
        throw error;
    }
}
async function commitOf(root, ref) {
    const commit = await (0,git/* resolveCommit */.WL)(root, ref);
    if (commit)
        return commit;
    throw new errors/* UsageError */.eb(`"${ref}" is not a commit of this repository. Check the name with "git branch -a", or fetch it first.`);
}
async function mergeBaseOf(root, ref, head) {
    const base = await (0,git/* gitValue */.aC)(root, ['merge-base', await commitOf(root, ref), head], { noMeans: 1 });
    if (base)
        return base;
    const remedy = (await (0,git/* isShallow */.fE)(root))
        ? 'This clone is shallow: run "git fetch --unshallow".'
        : 'Name a ref that it branched from.';
    throw new errors/* SourceError */.c8(`The change shares no history with "${ref}". ${remedy}`);
}
function scanOnDisk(root, id, paths, entries) {
    return {
        mode: 'scan',
        root,
        base: memory_snapshot/* EMPTY_SNAPSHOT */.v_,
        head: (0,disk_snapshot/* diskSnapshot */.q)(root, id, paths),
        entries,
        close: async () => { },
    };
}
/** Scans a folder without asking git, whatever it holds or lies in. */
function openPlainFolder(folder) {
    const kinds = (0,disk_listing/* walkFolder */.aI)(folder);
    return scanOnDisk(folder, disk_snapshot/* FOLDER */.L, new Set(kinds.keys()), addedEntries(kinds));
}
/**
 * A subfolder's scan covers the subfolder, with the rest of the repository there to resolve against. One with a policy
 * file of its own is a project of its own.
 */
async function openWorktreeScan(repository, folder) {
    const root = (0,external_node_fs_.existsSync)(external_node_path_.join(folder, config/* POLICY_FILE */.C)) ? folder : repository;
    const [id, paths, prefix] = await Promise.all([
        worktreeId(root),
        (0,disk_listing/* listWorktree */.SC)(root),
        root === folder ? '' : (0,git/* gitValue */.aC)(folder, ['rev-parse', '--show-prefix']),
    ]);
    const inside = [...paths].filter((file) => file.startsWith(prefix));
    // A folder that git ignores was still asked for by name.
    if (folder !== repository && inside.length === 0)
        return openPlainFolder(folder);
    return scanOnDisk(root, id, paths, addedEntries((0,disk_listing/* kindsOnDisk */.GW)(root, inside)));
}
/** While a merge is concluded, what the other branch brings is not this commit's doing. */
async function withoutMergedIn(root, entries) {
    const other = await (0,git/* resolveCommit */.WL)(root, 'MERGE_HEAD');
    if (!other)
        return entries;
    if (await (0,git/* git */.$Y)(root, ['ls-files', '--unmerged'])) {
        throw new errors/* UsageError */.eb('The index holds unresolved conflicts. Resolve them and "git add" the files, then review again.');
    }
    const differing = new Set((await stagedEntries(root, other)).map((entry) => entry.path));
    return entries.filter((entry) => differing.has(entry.path));
}
async function openFromGit(root, request) {
    const blobs = new BlobReader(root);
    const close = async () => blobs.close();
    if (request.staged) {
        const parent = await (0,git/* resolveCommit */.WL)(root, 'HEAD');
        const base = parent ? gitSnapshot(root, parent, blobs) : memory_snapshot/* EMPTY_SNAPSHOT */.v_;
        const entries = await withoutMergedIn(root, await stagedEntries(root, parent));
        return { mode: 'diff', root, base, head: gitSnapshot(root, INDEX, blobs), entries, close };
    }
    const headId = await commitOf(root, request.head ?? 'HEAD');
    const committed = gitSnapshot(root, headId, blobs);
    const baseId = request.diff === undefined
        ? request.base && (await commitOf(root, request.base))
        : await mergeBaseOf(root, request.diff, headId);
    if (!baseId) {
        return {
            mode: 'scan',
            root,
            base: memory_snapshot/* EMPTY_SNAPSHOT */.v_,
            head: committed,
            entries: addedEntries(await committed.kinds()),
            close,
        };
    }
    const base = gitSnapshot(root, baseId, blobs);
    if (request.head !== undefined) {
        return { mode: 'diff', root, base, head: committed, entries: await entriesBetween(root, baseId, headId), close };
    }
    const [id, paths, entries] = await Promise.all([worktreeId(root), (0,disk_listing/* listWorktree */.SC)(root), worktreeEntries(root, baseId)]);
    return { mode: 'diff', root, base, head: (0,disk_snapshot/* diskSnapshot */.q)(root, id, paths), entries, close };
}
/** Opens a folder on this machine. A range always covers the whole repository, as `git diff` does. */
async function openSource(request) {
    if (!(await (0,promises_.stat)(request.folder).catch(() => undefined))?.isDirectory()) {
        throw new errors/* UsageError */.eb(`"${request.folder}" is not a folder. Give a folder, a .zip file, a git URL or a pull request.`);
    }
    const folder = await (0,promises_.realpath)(request.folder);
    const needsGit = request.staged || (request.diff ?? request.base ?? request.head) !== undefined;
    if (!needsGit) {
        const root = await repositoryRoot(folder).catch(() => undefined);
        return root ? openWorktreeScan(root, folder) : openPlainFolder(folder);
    }
    const root = await repositoryRoot(folder);
    if (!root)
        throw new errors/* UsageError */.eb(`"${folder}" is not in a git repository. Leave out --diff, --head and --staged to scan it.`);
    return openFromGit(root, request);
}


/***/ }),

/***/ 48560:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   L: () => (/* binding */ createTempFolder)
/* harmony export */ });
/* harmony import */ var node_fs__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(73024);
/* harmony import */ var node_os__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(48161);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);



const REMOVAL_PASSES = 20;
/** A private folder that also goes away when the process exits first, as on Ctrl-C. */
function createTempFolder() {
    const folder = node_fs__WEBPACK_IMPORTED_MODULE_0__.realpathSync.native((0,node_fs__WEBPACK_IMPORTED_MODULE_0__.mkdtempSync)(node_path__WEBPACK_IMPORTED_MODULE_2__.join((0,node_os__WEBPACK_IMPORTED_MODULE_1__.tmpdir)(), 'sentinel-')));
    const remove = () => {
        process.off('exit', remove);
        // An interrupted git deletes its clone at the same time, and a file that vanishes can end the removal early.
        for (let pass = 0; pass < REMOVAL_PASSES && (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.existsSync)(folder); pass++)
            (0,node_fs__WEBPACK_IMPORTED_MODULE_0__.rmSync)(folder, { recursive: true, force: true, maxRetries: 5 });
    };
    process.on('exit', remove);
    return { path: folder, remove };
}


/***/ })

};
