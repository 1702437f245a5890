export const id = 2121;
export const ids = [2121];
export const modules = {

/***/ 12121:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runHistory: () => (/* binding */ runHistory)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: ./.bundle-work/lib/core/errors.js
var errors = __webpack_require__(85171);
// EXTERNAL MODULE: ./.bundle-work/lib/report/escape.js
var report_escape = __webpack_require__(31960);
// EXTERNAL MODULE: ./.bundle-work/lib/report/layout.js
var layout = __webpack_require__(59713);
// EXTERNAL MODULE: ./.bundle-work/lib/report/text.js + 1 modules
var report_text = __webpack_require__(47604);
// EXTERNAL MODULE: ./.bundle-work/lib/report/words.js
var words = __webpack_require__(49650);
// EXTERNAL MODULE: ./.bundle-work/lib/source/open.js + 4 modules
var source_open = __webpack_require__(86326);
// EXTERNAL MODULE: ./.bundle-work/lib/core/taxonomy.js
var taxonomy = __webpack_require__(49355);
;// CONCATENATED MODULE: ./.bundle-work/lib/cli/history/compare.js


/**
 * Reviews of one repository and session follow each other, but each pull request has a line of its own. One that failed
 * or was skipped is passed over: beside it, every old finding would look new.
 */
function isBaselineFor(later, earlier) {
    const lineOf = ({ repository, session, range }) => JSON.stringify([repository, session, /^#\d+/.exec(range)]);
    return lineOf(later) === lineOf(earlier) && !['failed', 'skipped'].includes(earlier.review.status);
}
/** Tells whether `later` would have reported one of `earlier`'s findings, had the fault still been there. */
function recheckedBy(later, earlier) {
    const { status, facts, base, coverage, dropped, policy } = later.review;
    const states = new Map(coverage.files.map(({ path, state }) => [path, state]));
    const silenced = new Set(dropped
        .filter(({ gate }) => gate === 'suppress' || gate === 'dismiss')
        .map(({ candidate }) => `${candidate.ruleId} ${candidate.path}`));
    const sameRange = later.range === earlier.range;
    return (finding) => {
        const { path, ruleId, origin, severity } = finding;
        if (status === 'failed' || status === 'skipped' || silenced.has(`${ruleId} ${path}`))
            return false;
        if (policy.rules[(0,words/* ruleName */.oF)(finding)] === 'off' || !(0,taxonomy/* isAtLeast */.du)(severity, policy.min_severity))
            return false;
        if (origin === 'import' && !(sameRange && later.imported))
            return false;
        if (origin !== 'rule' && origin !== 'import' && !['answered', 'unused'].includes(facts.model))
            return false;
        const sameBase = base === earlier.review.base;
        // A file that the same range no longer lists was deleted or put back.
        if (!states.has(path))
            return sameRange && sameBase;
        return (states.get(path) === 'reviewed' &&
            (facts.mode === 'scan' || sameBase || (sameRange && !later.range.startsWith('--staged'))));
    };
}
/** The findings of `these` that `those` lacks. One that moved with its file is matched by its fingerprint. */
function missingFrom(those, these) {
    const [thoseIds, theseIds] = [new Set(those.map(({ id }) => id)), new Set(these.map(({ id }) => id))];
    const moved = new Set(those.filter(({ id }) => !theseIds.has(id)).map(({ fingerprint }) => fingerprint));
    return these.filter(({ id, fingerprint }) => !thoseIds.has(id) && !moved.delete(fingerprint));
}
function compare(earlier, later) {
    const gone = missingFrom(later.review.findings, earlier.review.findings);
    const rechecked = recheckedBy(later, earlier);
    return {
        new: missingFrom(earlier.review.findings, later.review.findings),
        fixed: gone.filter(rechecked),
        notRechecked: gone.filter((finding) => !rechecked(finding)),
    };
}

// EXTERNAL MODULE: ./.bundle-work/lib/cli/history/store.js
var store = __webpack_require__(44939);
// EXTERNAL MODULE: ./.bundle-work/lib/cli/lifetime.js
var lifetime = __webpack_require__(47894);
// EXTERNAL MODULE: ./.bundle-work/lib/cli/output.js
var output = __webpack_require__(19268);
// EXTERNAL MODULE: ./.bundle-work/lib/cli/terminal.js
var terminal = __webpack_require__(87113);
;// CONCATENATED MODULE: ./.bundle-work/lib/cli/commands/history.js












function summarise({ review, ...about }) {
    return { ...about, status: review.status, verdict: review.verdict, findings: review.findings.length };
}
function localTime(time) {
    const date = new Date(time);
    return new Date(date.getTime() - date.getTimezoneOffset() * 60_000).toISOString().slice(0, 16).replace('T', ' ');
}
function titleOf({ repository, session }) {
    return (0,report_escape/* oneLine */.TN)(session === null ? repository : `${repository}, session ${session}`);
}
async function* matching({ repo = '', session }, log) {
    const onDisk = repo && (await (0,promises_.realpath)(repo).catch(() => undefined));
    const root = onDisk && ((await (0,source_open/* repositoryRoot */.Hn)(onDisk).catch(() => undefined)) ?? onDisk);
    const isNamed = (repository) => repository.toLowerCase().includes(repo.toLowerCase());
    for await (const entry of (0,store/* entries */.jO)(log)) {
        const inRepository = root ? entry.repository === root : isNamed(entry.repository);
        if (inRepository && (session === undefined || entry.session === session.trim()))
            yield entry;
    }
}
function listText(summaries, { repo, session }, screen) {
    if (summaries.length === 0 && (repo ?? session))
        return 'No review matches. `sentinel history` lists them all.\n';
    if (summaries.length === 0)
        return 'No reviews yet. Each run of `sentinel review` is kept here.\n';
    const groups = [...new Set(summaries.map(titleOf))].map((title) => {
        const rows = summaries
            .filter((summary) => titleOf(summary) === title)
            .map(({ id, time, verdict, status, findings, range }) => [
            id,
            localTime(time),
            { complete: verdict, partial: `${verdict} (partial)`, failed: 'failed', skipped: 'skipped' }[status],
            (0,words/* formatNumber */.ZV)(findings),
            range,
        ]);
        return [screen.colors.bold(title), ...(0,layout/* table */.tp)([['Id', 'When', 'Verdict', 'Findings', 'Range'], ...rows], screen)];
    });
    return (0,report_text/* paragraphs */.qN)([
        ...groups,
        [screen.colors.dim('Show one with `sentinel history ID`, or `sentinel history latest`.')],
    ]);
}
async function list(flags, log) {
    if (flags.format !== 'text' && flags.format !== 'json') {
        throw new errors/* UsageError */.eb(`--format ${flags.format} shows one review. Name it, as in \`sentinel history latest\`.`);
    }
    const summaries = [];
    for await (const entry of matching(flags, log))
        summaries.push(summarise(entry));
    (0,terminal/* print */.yy)(flags.format === 'json'
        ? (0,report_escape/* jsonText */.s$)({ schemaVersion: 1, reviews: summaries })
        : listText(summaries, flags, (0,terminal/* screenFor */.Ef)(process.stdout)));
}
function comparisonText(earlier, comparison, screen) {
    const { new: added, fixed, notRechecked } = comparison;
    const since = `Since ${earlier.id} (${localTime(earlier.time)}): ${added.length} new, ${fixed.length} fixed.`;
    const parts = { New: added, Fixed: fixed, 'Gone, but not checked again': notRechecked };
    return [
        (0,layout/* wrap */.LV)(since, screen.width).map((line) => screen.colors.bold(line)),
        ...Object.entries(parts)
            .filter(([, findings]) => findings.length > 0)
            .map(([title, findings]) => [screen.colors.bold(title), ...(0,report_text/* findingsTable */.f9)(findings, screen)]),
    ];
}
async function show(id, flags, log) {
    let shown;
    let earlier;
    for await (const entry of matching(flags, log)) {
        if (shown && isBaselineFor(shown, entry)) {
            earlier = entry;
            break;
        }
        if (!shown && (id === 'latest' || entry.id.startsWith(id)))
            shown = entry;
    }
    if (!shown && id === 'latest')
        throw new errors/* UsageError */.eb('There is no review to show. Run `sentinel review` first.');
    if (!shown)
        throw new errors/* UsageError */.eb(`The history holds no review "${id}". \`sentinel history\` lists the ids.`);
    const comparison = earlier && compare(earlier, shown);
    if (flags.format === 'json') {
        const { review, ...about } = shown;
        const since = earlier ? { id: earlier.id, ...comparison } : null;
        return (0,terminal/* print */.yy)((0,report_escape/* jsonText */.s$)({ ...review, history: { ...about, since } }));
    }
    if (flags.format !== 'text')
        return (0,output/* deliver */.c)(shown.review, flags);
    const screen = (0,terminal/* screenFor */.Ef)(process.stdout);
    const about = (0,report_escape/* oneLine */.TN)(`Review ${shown.id}, ${localTime(shown.time)}, ${shown.range}`);
    (0,terminal/* print */.yy)(`${(0,report_text/* paragraphs */.qN)([[screen.colors.bold(titleOf(shown)), about]])}\n`);
    await (0,output/* deliver */.c)(shown.review, flags);
    const changes = earlier && comparison
        ? comparisonText(earlier, comparison, screen)
        : [['There is no earlier review to compare it with.']];
    (0,terminal/* print */.yy)(`\n${(0,report_text/* paragraphs */.qN)(changes)}`);
}
async function runHistory(id, flags) {
    const log = (0,terminal/* createLog */.hM)(flags.verbose);
    await (id === undefined ? list(flags, log) : show(id.trim().toLowerCase(), flags, log));
    return lifetime/* EXIT */.d.passed;
}


/***/ }),

/***/ 44939:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   jO: () => (/* binding */ entries),
/* harmony export */   kY: () => (/* binding */ remember)
/* harmony export */ });
/* unused harmony export DEFAULT_HISTORY_MAX */
/* harmony import */ var node_crypto__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(77598);
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(76760);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(30238);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(80737);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(64377);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85171);
/* harmony import */ var _review_parse_record_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(88786);
/* harmony import */ var _settings_folders_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(14954);








const DEFAULT_HISTORY_MAX = 200;
const ENTRY_FILE = /^\d{8}T\d{9}Z-[0-9a-f]{8}\.json$/;
const storedEntry = zod__WEBPACK_IMPORTED_MODULE_6__/* .object */ .Ikc({
    version: zod__WEBPACK_IMPORTED_MODULE_6__/* .literal */ .euz(1),
    id: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    time: zod__WEBPACK_IMPORTED_MODULE_7__/* .datetime */ .w$(),
    repository: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    range: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP(),
    session: zod__WEBPACK_IMPORTED_MODULE_6__/* .string */ .YjP().nullable(),
    imported: zod__WEBPACK_IMPORTED_MODULE_6__/* .boolean */ .zMY(),
    review: zod__WEBPACK_IMPORTED_MODULE_6__/* .unknown */ .L5J(),
});
/** Newest first. */
async function entryFiles() {
    const names = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readdir)((0,_settings_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .historyFolder */ .v)()).catch(() => []);
    return names
        .filter((name) => ENTRY_FILE.test(name))
        .sort()
        .reverse()
        .map((name) => node_path__WEBPACK_IMPORTED_MODULE_2__.join((0,_settings_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .historyFolder */ .v)(), name));
}
/** Keeps a review, and forgets the oldest past `most`. A failure is a warning: the review itself stands. */
async function remember(entry, most, log) {
    const keep = most ?? DEFAULT_HISTORY_MAX;
    if (keep === 0)
        return;
    const [id, time] = [(0,node_crypto__WEBPACK_IMPORTED_MODULE_0__.randomBytes)(4).toString('hex'), new Date().toISOString()];
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.mkdir)((0,_settings_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .historyFolder */ .v)(), { recursive: true, mode: 0o700 });
        const file = node_path__WEBPACK_IMPORTED_MODULE_2__.join((0,_settings_folders_js__WEBPACK_IMPORTED_MODULE_5__/* .historyFolder */ .v)(), `${time.replace(/[-:.]/g, '')}-${id}.json`);
        await write_file_atomic__WEBPACK_IMPORTED_MODULE_3__(file, JSON.stringify({ version: 1, id, time, ...entry }), { mode: 0o600, fsync: false });
        await Promise.all((await entryFiles()).slice(keep).map((old) => (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.rm)(old, { force: true })));
    }
    catch (error) {
        log.warn(`This review is not in the history: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error)}`);
    }
}
/** The kept reviews, newest first, read one at a time. A damaged one is named and passed over. */
async function* entries(log) {
    for (const file of await entryFiles()) {
        try {
            const { version: _, review, ...about } = storedEntry.parse(JSON.parse(await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_1__.readFile)(file, 'utf8')));
            yield { ...about, review: (0,_review_parse_record_js__WEBPACK_IMPORTED_MODULE_4__/* .parseRecord */ .H)(JSON.stringify(review), file) };
        }
        catch (error) {
            const prunedMeanwhile = error.code === 'ENOENT';
            if (!prunedMeanwhile)
                log.warn(`Skipped ${file}, which is damaged or from a later version. You may delete it.`);
        }
    }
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


/***/ }),

/***/ 64377:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   w$: () => (/* binding */ datetime)
/* harmony export */ });
/* unused harmony exports date, time, duration */
/* harmony import */ var _core_index_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(43759);
/* harmony import */ var _schemas_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(80737);



function datetime(params) {
    return _core_index_js__WEBPACK_IMPORTED_MODULE_0__/* ._isoDateTime */ .G1(_schemas_js__WEBPACK_IMPORTED_MODULE_1__/* .ZodISODateTime */ .You, params);
}
function date(params) {
    return core._isoDate(ZodISODate, params);
}
function time(params) {
    return core._isoTime(ZodISOTime, params);
}
function duration(params) {
    return core._isoDuration(ZodISODuration, params);
}


/***/ })

};
