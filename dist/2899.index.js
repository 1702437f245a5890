export const id = 2899;
export const ids = [2899];
export const modules = {

/***/ 84684:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   G: () => (/* binding */ openCodeTree),
/* harmony export */   X: () => (/* binding */ sourceFileOf)
/* harmony export */ });
/* harmony import */ var lru_cache__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(27799);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(21552);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43639);
/* harmony import */ var _syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(34920);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5828);





const MAX_CACHED_CHARACTERS = 24_000_000;
async function sourceFileOf(path, text) {
    return { path, text, lines: (0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .splitLines */ .uz)(text), outline: await (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_1__/* .outlineOf */ .W4)(path, text) };
}
async function openCodeTree(snapshot, isExcluded) {
    const listed = await snapshot.list();
    const known = new Set(listed);
    const has = (path) => known.has(path) && !(0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isPrivateFile */ .Wn)(path) && !isExcluded(path);
    const read = async (path) => (has(path) ? snapshot.read(path) : undefined);
    const maxSize = MAX_CACHED_CHARACTERS;
    const files = new lru_cache__WEBPACK_IMPORTED_MODULE_4__/* .LRUCache */ .q({ maxSize, sizeCalculation: ({ text }) => text.length + 1 });
    const peeked = new lru_cache__WEBPACK_IMPORTED_MODULE_4__/* .LRUCache */ .q({ maxSize, sizeCalculation: (text) => text.length + 1 });
    let paths;
    return {
        get paths() {
            paths ??= listed.filter(has);
            return paths;
        },
        has,
        read,
        async file(path) {
            const cached = files.get(path);
            if (cached)
                return cached;
            const text = await read(path);
            const file = text === undefined ? undefined : await sourceFileOf(path, text);
            files.set(path, file);
            return file;
        },
        async peek(path) {
            const cached = peeked.get(path);
            if (cached !== undefined)
                return cached;
            const bytes = has(path) ? await snapshot.readBytes(path) : undefined;
            const text = bytes && bytes.length <= _core_limits_js__WEBPACK_IMPORTED_MODULE_0__/* .MAX_FILE_BYTES */ .gZ && !bytes.includes(0) ? new TextDecoder().decode(bytes) : '';
            peeked.set(path, text);
            return text;
        },
        search: async (needles, options) => (await snapshot.search(needles, options)).filter(has),
    };
}


/***/ }),

/***/ 40594:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   m: () => (/* binding */ openModules)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(68035);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5828);



const INDEX_STEM = /^(index|__init__|mod|lib)$/;
/** Also matches the start of a statement, which only costs a look at a file that does not define it. */
const GO_DECLARATION = /^(?:func (?:\([^)\n]*\) )?|type |var |const |\t(?!\w+(?:\.| :=)))(\w+)/gm;
const MAX_GO_MODULES = 200;
function moduleKey(path) {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path), (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .stemOf */ .Vc)(path));
}
function endsWithPath(path, suffix) {
    return path === suffix || path.endsWith(`/${suffix}`);
}
async function readGoModules(tree) {
    const manifests = tree.paths.filter((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(path) === 'go.mod').slice(0, MAX_GO_MODULES);
    const modules = manifests.map(async (path) => ({
        name: /^module\s+"?([^\s"]+)/m.exec(await tree.peek(path))?.[1] ?? path,
        folder: (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(path),
    }));
    return (await Promise.all(modules)).sort((a, b) => b.name.length - a.name.length);
}
/** Go imports whole folders, so its names are indexed from the text, to parse only the files that matter. */
async function readGoDeclarations(tree, paths) {
    const files = new Map();
    for (const path of paths.filter((each) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(each) === 'go')) {
        const text = await tree.peek(path);
        for (const name of new Set(Array.from(text.matchAll(GO_DECLARATION), (match) => match[1] ?? ''))) {
            if (files.get(name)?.push(path) === undefined)
                files.set(name, [path]);
        }
    }
    return files;
}
/** Resolves by file names and reads no build settings. `gone` paths resolve too, to find who still imports them. */
async function openModules(tree, gone = []) {
    const sources = [...tree.paths, ...gone].filter(_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap);
    const byStem = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(sources, _paths_js__WEBPACK_IMPORTED_MODULE_1__/* .stemOf */ .Vc);
    const byFolder = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(sources, _paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS);
    const foldersByName = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(byFolder.keys(), _paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl);
    const packagesByName = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .groupBy */ .$z)(tree.paths.filter((path) => path.endsWith('/package.json')).map(_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS), _paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl);
    const goModules = await readGoModules(tree);
    const inFolder = (folder) => byFolder.get(folder === '.' ? '' : folder) ?? [];
    const foldersEndingIn = (suffix) => (foldersByName.get((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(suffix)) ?? []).filter((folder) => endsWithPath(folder, suffix));
    const indexOf = (folder) => inFolder(folder).filter((path) => INDEX_STEM.test((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .stemOf */ .Vc)(path)));
    const filesEndingIn = (suffix) => (byStem.get((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(suffix)) ?? []).filter((path) => endsWithPath(moduleKey(path), suffix));
    const endingIn = (suffix) => [
        ...filesEndingIn(suffix),
        ...foldersEndingIn(suffix).flatMap(indexOf),
    ];
    const exactly = (from, relative) => {
        const key = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(from), relative).replace(/\/$/, '');
        return [...filesEndingIn(key).filter((path) => moduleKey(path) === key), ...indexOf(key)];
    };
    /** Drops leading parts, which an alias, a crate or a vendor namespace may supply, until something matches. */
    const byLongestSuffix = (parts, shortest, find) => {
        for (let start = 0; parts.length - start >= shortest; start++) {
            const found = find(parts.slice(start).join('/'));
            if (found.length > 0)
                return found;
        }
        return [];
    };
    function python(from, source) {
        const dots = /^\.*/.exec(source)?.[0].length ?? 0;
        const path = source.slice(dots).replaceAll('.', '/');
        if (dots > 0)
            return exactly(from, `${'../'.repeat(dots - 1)}${path}`);
        // A module inside a package cannot be imported by its short name: `import json` is not `app/json.py`.
        return endingIn(path).filter((file) => {
            const key = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .stemOf */ .Vc)(file) === '__init__' ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(file) : moduleKey(file);
            const root = key.slice(0, -path.length);
            return root === '' || root === 'src/' || !tree.has(`${root}__init__.py`);
        });
    }
    function javascript(from, source) {
        const path = source.replace(/\.[cm]?[jt]sx?$/, '');
        if (path.startsWith('.'))
            return exactly(from, path);
        const parts = path.replace(/^[@~#$]\/?/, '').split('/');
        const packages = packagesByName.get((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .baseName */ .Fl)(path)) ?? [];
        if (packages.length > 0)
            return packages.flatMap((folder) => [...indexOf(folder), ...indexOf(`${folder}/src`)]);
        if (/^[@~#$]/.test(path))
            return byLongestSuffix(parts, 1, endingIn);
        return parts.length > 1 ? endingIn(path) : [...exactly('', path), ...exactly('', `src/${path}`)];
    }
    function go(source) {
        const module = goModules.find(({ name }) => source === name || source.startsWith(`${name}/`));
        if (module)
            return inFolder(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(module.folder, `.${source.slice(module.name.length)}`));
        if (goModules.length > 0 || !source.includes('/'))
            return [];
        return byLongestSuffix(source.split('/'), 1, (suffix) => foldersEndingIn(suffix).flatMap(inFolder));
    }
    function candidates(from, source) {
        const parts = source.split('.');
        const fileOrPackage = (suffix) => [
            ...filesEndingIn(suffix),
            ...foldersEndingIn(suffix).flatMap(inFolder),
        ];
        switch ((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(from)) {
            case 'python':
                return nearest(from, python(from, source));
            case 'javascript':
                return nearest(from, javascript(from, source));
            case 'go':
                return go(source).filter((path) => !path.endsWith('_test.go'));
            case 'java':
                return byLongestSuffix(parts, Math.min(2, parts.length), fileOrPackage);
            case 'rust':
                if (/^(std|core|alloc)\b/.test(source))
                    return [];
                return /^(crate|super|self)$/.test(source)
                    ? [from, ...exactly(from, '.'), ...exactly(from, '..')]
                    : nearest(from, byLongestSuffix(parts, 1, endingIn));
            case 'c':
            case 'ruby':
                return source.startsWith('.')
                    ? exactly(from, moduleKey(source))
                    : nearest(from, filesEndingIn(moduleKey(source)));
            default:
                return byLongestSuffix(parts, 1, fileOrPackage);
        }
    }
    const sameFamily = (from, paths) => paths.filter((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(path) === (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(from));
    const declarations = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((folder) => readGoDeclarations(tree, inFolder(folder)));
    const resolvers = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((from) => (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_2__/* .memoize */ .Bj)((source) => sameFamily(from, candidates(from, source))));
    return {
        resolve: (from, source) => (source ? resolvers(from)(source) : []),
        named: (from, stem) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestFirst */ .F8)(sameFamily(from, byStem.get(stem) ?? []), from),
        siblings: (from) => sameFamily(from, inFolder((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(from))),
        declaring: async (from, name) => (await declarations((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .folderOf */ .yS)(from))).get(name) ?? [],
    };
}
/** Where several projects in one repository have a module of the same name, the importer means its own. */
function nearest(from, paths) {
    const own = paths.filter((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(path) === (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(from));
    const best = own.reduce((most, path) => Math.max(most, (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .sharedFolders */ .pY)(path, from)), 0);
    return own.filter((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .sharedFolders */ .pY)(path, from) === best);
}


/***/ }),

/***/ 5828:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Ap: () => (/* binding */ familyOf),
/* harmony export */   F8: () => (/* binding */ nearestFirst),
/* harmony export */   Fl: () => (/* binding */ baseName),
/* harmony export */   JV: () => (/* binding */ isHistory),
/* harmony export */   Vc: () => (/* binding */ stemOf),
/* harmony export */   Wn: () => (/* binding */ isPrivateFile),
/* harmony export */   mC: () => (/* binding */ around),
/* harmony export */   pY: () => (/* binding */ sharedFolders),
/* harmony export */   wz: () => (/* binding */ isDocument),
/* harmony export */   yS: () => (/* binding */ folderOf)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68035);
/* harmony import */ var _core_language_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28658);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(43639);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30450);




const PRIVATE_NAME = /^(\.env([._-].*)?|.*\.env|\.envrc|\.dev\.vars|[._]netrc|\.(npmrc|pypirc|pgpass|htpasswd|git-credentials|dockercfg)|id_(rsa|dsa|ecdsa|ed25519).*|kubeconfig|credentials|(.*[._-])?(credentials?|secrets?)(\.\w+)?\.(json|ya?ml|toml|ini|properties|xml|txt)|.*\.(pem|key|p12|pfx|jks|keystore|tfvars|tfstate))$/i;
const PRIVATE_FOLDER = /(^|\/)\.(git|ssh|aws|kube|gnupg|docker|secrets)\//i;
const DOCUMENT = /\.(md|mdx|markdown|rst|adoc|asciidoc)$|(^|\/)(docs?\/.*\.txt|readme(\.txt)?)$/i;
const HISTORY = /(^|\/)(change(s|log)[^/]*|history|news|release[-_]?notes[^/]*)(\.\w+$|\/)/i;
const FAMILIES = {
    typescript: 'javascript',
    tsx: 'javascript',
    kotlin: 'java',
    cpp: 'c',
};
/** Files that exist to hold credentials. The masker knows only some shapes of secret, so these are never context. */
function isPrivateFile(path) {
    return PRIVATE_NAME.test(baseName(path)) || PRIVATE_FOLDER.test(path);
}
function isDocument(path) {
    return DOCUMENT.test(path);
}
/** A changelog describes the past, so a change cannot make it false. */
function isHistory(path) {
    return HISTORY.test(path) && !(0,_core_language_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path);
}
/** Languages whose code can call each other's share a family. */
function familyOf(path) {
    const language = (0,_core_language_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path);
    return language && (FAMILIES[language] ?? language);
}
function baseName(path) {
    return path.slice(path.lastIndexOf('/') + 1);
}
/** Empty at the root. */
function folderOf(path) {
    return path.slice(0, Math.max(0, path.lastIndexOf('/')));
}
function stemOf(path) {
    return baseName(path).replace(/(\.d)?\.[^.]*$/, '');
}
function sharedFolders(a, b) {
    const [left, right] = [a.split('/'), b.split('/')];
    let count = 0;
    while (count < Math.min(left.length, right.length) - 1 && left[count] === right[count])
        count++;
    return count;
}
/** The `count` of some sorted paths that stand nearest to `origin`, found without visiting the rest. */
function around(sorted, origin, count) {
    const start = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .firstIndex */ .v4)(sorted.length, (index) => (sorted[index] ?? '') >= origin) - count / 2;
    const first = Math.max(0, Math.min(start, sorted.length - count));
    return sorted.slice(first, first + count);
}
/** Product code before tests and examples, then the nearest to `origin` first. */
function nearestFirst(paths, origin) {
    const rank = (path) => ((0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestOrExamplePath */ .By)(path) ? 1000 : 0) - (path === origin ? 500 : sharedFolders(path, origin));
    return [...paths]
        .map((path) => ({ path, rank: rank(path) }))
        .sort((a, b) => a.rank - b.rank || (0,_core_location_js__WEBPACK_IMPORTED_MODULE_3__/* .compareText */ .n6)(a.path, b.path))
        .map(({ path }) => path);
}


/***/ }),

/***/ 22899:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  analyseFlows: () => (/* binding */ analyseFlows)
});

// EXTERNAL MODULE: ./.bundle-work/lib/core/collections.js
var collections = __webpack_require__(68035);
// EXTERNAL MODULE: ./.bundle-work/lib/core/errors.js
var errors = __webpack_require__(85171);
// EXTERNAL MODULE: ./.bundle-work/lib/core/paths.js
var paths = __webpack_require__(30450);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/budget.js
/** Steps are nodes evaluated and writes merged, so that the same code always gets the same result. */
const BUDGET = {
    /** Per entry point. Past it, loops run once and only calls that carry untrusted data are followed. */
    thriftySteps: 10_000,
    /** Per entry point. Past it, no call is followed. */
    entrySteps: 250_000,
    fileSteps: 2_500_000,
    callDepth: 48,
    /** Calls in a row that carry no untrusted data. */
    idleDepth: 2,
    /** How often a function may be on the stack. */
    recursion: 3,
    unrolledRounds: 12,
    /** How often the analysis of a file starts again after loading the files that it asked for. */
    loadRounds: 300,
    stepsOfAllRounds: 4_000_000,
};
class OverBudget extends Error {
}
function stepsOfEntry(m) {
    return m.steps + m.store.work - m.entryStart;
}
function isThrifty(m) {
    return stepsOfEntry(m) > BUDGET.thriftySteps;
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/state/facts.js
const NO_FACTS = [];
const MAX_FACTS = 200;
function rulesClearedFor(id, facts) {
    let rules = 0;
    for (const fact of facts)
        if (id.startsWith(fact.id))
            rules |= fact.rules;
    return rules;
}
/** Returns `known` itself when `more` adds nothing. */
function bothFacts(known, more) {
    const added = more.filter((fact) => fact.rules & ~rulesClearedFor(fact.id, known));
    return added.length === 0 ? known : [...known, ...added].slice(-MAX_FACTS);
}
/** What holds whichever of the two does. */
function commonFacts(a, b) {
    if (a === b)
        return a;
    if (a.length === 0 || b.length === 0)
        return NO_FACTS;
    const shared = (own, other) => own.map(({ id, rules }) => ({ id, rules: rules & rulesClearedFor(id, other) })).filter(({ rules }) => rules);
    return bothFacts(shared(a, b), shared(b, a));
}
/** Returns `taints` itself when no fact applies. */
function afterFacts(taints, facts) {
    if (!taints.some((taint) => taint.rules & rulesClearedFor(taint.id, facts)))
        return taints;
    return taints
        .map((taint) => ({ ...taint, rules: taint.rules & ~rulesClearedFor(taint.id, facts) }))
        .filter(({ rules }) => rules);
}
function negated(implies) {
    return implies && { ifTrue: implies.ifFalse, ifFalse: implies.ifTrue };
}

// EXTERNAL MODULE: ./.bundle-work/lib/core/catalog.js
var catalog = __webpack_require__(57109);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/state/taint.js

function ruleSet(rules = catalog/* SINK_RULES */.sm) {
    return rules.reduce((set, rule) => (catalog/* SINK_RULES */.sm.includes(rule) ? set | ruleBit(rule) : set), 0);
}
function ruleBit(rule) {
    return 1 << catalog/* SINK_RULES */.sm.indexOf(rule);
}
const ALL_RULES = ruleSet();
const PATH_RULE = ruleBit('path-traversal');
const URL_RULES = ruleSet(['ssrf', 'open-redirect']);
/** What a number or a value from a fixed list is safe for. It may still be secret, or too easy to guess. */
const INJECTION_RULES = ALL_RULES & ~ruleSet(['sensitive-data-logging', 'insecure-random']);
const RULES_OF_KIND = {
    request: INJECTION_RULES,
    'archive-entry': PATH_RULE,
    secret: ruleBit('sensitive-data-logging'),
    parameter: ruleSet(['sql-injection', 'command-injection', 'code-injection']),
    random: ruleBit('insecure-random'),
    hash: ruleBit('insecure-random'),
};
/** The data is part of a longer text. */
const SPLICED = 1;
/** It went through a library call that we know nothing about, so it may be no text at all. */
const INDIRECT = 2;
/** It is part of a path in which `..` is resolved. */
const NORMALISED = 4;
/** It is a request's whole body or set of parameters, which is an object and no text. */
const BULK = 8;
/** It is a list of the pieces between slashes or dots. */
const PIECES = 16;
const MAX_TAINTS = 12;
const MAX_STEPS = 40;
const MAX_ID_LENGTH = 300;
const URL_PART = /^(get)?(host(_?name)?|netloc|origin|authority|scheme|protocol|parents?)$/i;
function newTaint(kind, id, label, origin, rules = ALL_RULES) {
    const closed = `${id}/`;
    return { kind, id: closed, whole: closed, rules: RULES_OF_KIND[kind] & rules, marks: 0, label, origin, last: origin };
}
/** Whether calls are followed to any depth for its sake. */
function isUrgent({ kind }) {
    return kind !== 'parameter' && kind !== 'secret';
}
function isWeakValue({ kind }) {
    return kind === 'random' || kind === 'hash';
}
function extended(id, part) {
    return id.length > MAX_ID_LENGTH ? id : `${id}${part}/`;
}
/** The taint of a field, key or element. */
function partOf(taint, key) {
    const id = extended(taint.id, key);
    // A field of what some library made from the input is seldom the input, as a path or an address.
    const lost = taint.marks & INDIRECT ? PATH_RULE | URL_RULES : 0;
    const isName = taint.marks & PIECES && key !== '[]';
    const rules = taint.rules & ~lost & ~(isName ? PATH_RULE : 0);
    return { ...taint, id, rules, marks: taint.marks & ~(BULK | PIECES), whole: URL_PART.test(key) ? taint.whole : id };
}
/** The taint of something computed from the data, of which a check says nothing about the data itself. */
function derivedFrom(taint, operation, marks = 0) {
    return { ...taint, id: extended(taint.id, operation), marks: taint.marks | marks };
}
/** Decoding brings back what an encoder or a check had kept out. */
function withRulesRestored(taint, decoder) {
    const id = `${decoder}(${taint.id.slice(0, MAX_ID_LENGTH).replaceAll('/', ' ')})/`;
    const restored = taint.kind === 'request' ? ruleSet(['xss', 'path-traversal', 'ssrf', 'open-redirect']) : 0;
    return { ...taint, id, whole: id, rules: taint.rules | restored, marks: taint.marks & ~NORMALISED };
}
function withStep(taint, path, line, message) {
    const { last } = taint;
    if (last.count >= MAX_STEPS || (last.line === line && last.path === path))
        return taint;
    return { ...taint, last: { path, line, message, previous: last, count: last.count + 1 } };
}
function withoutRules(taints, rules) {
    return taints.filter((taint) => taint.rules & ~rules).map((taint) => ({ ...taint, rules: taint.rules & ~rules }));
}
/** Returns `a` itself when `b` adds nothing. */
function uniteTaints(a, b) {
    if (a === b || b.length === 0)
        return a;
    if (a.length === 0)
        return b;
    const covers = (old, taint) => old.id === taint.id && old.marks === taint.marks && (taint.rules & ~old.rules) === 0;
    const added = b.filter((taint) => !a.some((old) => covers(old, taint)));
    if (added.length === 0)
        return a;
    const all = [...a, ...added];
    if (all.length <= MAX_TAINTS)
        return all;
    // One taint of each source comes first, so that many parts of one input cannot crowd out another.
    const isFirst = (taint) => all.find((other) => other.origin === taint.origin) === taint;
    const rank = (taint) => 2 * Number(isUrgent(taint)) + Number(isFirst(taint));
    return all.toSorted((x, y) => rank(y) - rank(x)).slice(0, MAX_TAINTS);
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/state/value.js


const HOLE = '\0';
const MAX_CONSTANTS = 8;
const MAX_REFS = 8;
const MAX_NAMES = 12;
const NONE = [];
const UNKNOWN = {
    constants: NONE,
    refs: NONE,
    isOpen: true,
    names: NONE,
    taints: NONE,
    outline: undefined,
    implies: undefined,
};
function constant(value) {
    return { ...UNKNOWN, constants: [value], isOpen: false };
}
const NULL = constant(null);
function refTo(ref) {
    return { ...UNKNOWN, refs: [ref], isOpen: false };
}
function named(names) {
    return names.length === 0 ? UNKNOWN : { ...UNKNOWN, names };
}
function tainted(taints) {
    return taints.length === 0 ? UNKNOWN : { ...UNKNOWN, taints };
}
function implying(ifTrue, ifFalse = NO_FACTS) {
    return ifTrue.length + ifFalse.length === 0 ? UNKNOWN : { ...UNKNOWN, implies: { ifTrue, ifFalse } };
}
function opened(value) {
    return value.isOpen ? value : { ...value, isOpen: true };
}
function withNames(value, names) {
    const all = unite(value.names, names, MAX_NAMES);
    return all === value.names ? value : { ...value, names: all };
}
function withTaints(value, taints) {
    return taints.length === 0 ? value : { ...value, isOpen: true, taints: uniteTaints(value.taints, taints) };
}
function mapTaints(value, change) {
    return value.taints.length === 0 ? value : { ...value, taints: value.taints.map(change) };
}
function madeSafe(value, rules) {
    return value.taints.length === 0 ? value : { ...value, taints: withoutRules(value.taints, rules) };
}
/** Writes what is known on one path into the value, so that it outlasts the join with other paths. */
function settled(value, facts) {
    const taints = facts.length === 0 || value.taints.length === 0 ? value.taints : afterFacts(value.taints, facts);
    return taints === value.taints ? value : { ...value, taints };
}
/** The constants, if the value can be nothing else. */
function closedConstants(value) {
    return value.isOpen || value.refs.length > 0 || value.constants.length === 0 ? undefined : value.constants;
}
function onlyConstant(value) {
    return value?.constants.length === 1 ? closedConstants(value)?.[0] : undefined;
}
function onlyString(value) {
    const only = onlyConstant(value);
    return typeof only === 'string' ? only : undefined;
}
function onlyNumber(value) {
    const only = onlyConstant(value);
    return typeof only === 'number' ? only : undefined;
}
/** The value as text, as far as it is known. Of several possible texts, the longest. */
function outlineOf(value) {
    if (value.outline !== undefined)
        return value.outline;
    if (value.taints.length > 0)
        return HOLE;
    return (value.constants.reduce((a, b) => (b === null ? a : longer(a, String(b))), undefined) ?? HOLE);
}
/** Undefined when it may be either. */
function truthOf(value) {
    // In Python an empty collection is false.
    if (value.isOpen || value.refs.some((ref) => ref.kind === 'object' && !ref.type))
        return undefined;
    if (value.constants.every(Boolean))
        return true;
    return value.refs.length === 0 && !value.constants.some(Boolean) ? false : undefined;
}
function longer(a, b) {
    return a === undefined || (b !== undefined && b.length > a.length) ? b : a;
}
function unite(a, b, limit) {
    if (a === b || b.length === 0 || a.length >= limit)
        return a;
    if (a.length === 0)
        return b;
    const added = b.filter((item) => !a.includes(item));
    return added.length === 0 ? a : [...a, ...added].slice(0, limit);
}
function joinImplications(a, b) {
    if (a.implies === b.implies)
        return a.implies;
    const side = (truth, key) => {
        const [left, right] = [a.implies?.[key] ?? NO_FACTS, b.implies?.[key] ?? NO_FACTS];
        if (truthOf(a) === !truth)
            return right;
        return truthOf(b) === !truth ? left : commonFacts(left, right);
    };
    return implying(side(true, 'ifTrue'), side(false, 'ifFalse')).implies;
}
/** Either value. Returns `a` itself when `b` adds nothing. */
function join(a, b) {
    if (a === b)
        return a;
    const constants = unite(a.constants, b.constants, MAX_CONSTANTS);
    const refs = unite(a.refs, b.refs, MAX_REFS);
    const isOpen = a.isOpen || b.isOpen || constants.length === MAX_CONSTANTS || refs.length === MAX_REFS;
    const names = unite(a.names, b.names, MAX_NAMES);
    const taints = uniteTaints(a.taints, b.taints);
    const outline = longer(a.outline, b.outline);
    const implies = joinImplications(a, b);
    const isSame = constants === a.constants && refs === a.refs && isOpen === a.isOpen && names === a.names;
    if (isSame && taints === a.taints && outline === a.outline && implies === a.implies)
        return a;
    return { constants, refs, isOpen, names, taints, outline, implies };
}
function joinAll(values) {
    let all;
    for (const value of values)
        if (value)
            all = all ? join(all, value) : value;
    return all ?? UNKNOWN;
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/state/scope.js

const VALUES = {
    join: join,
    widen: (a, b) => {
        const joined = join(a, b);
        return joined.constants === a.constants ? joined : opened(joined);
    },
    settle: settled,
};
class Scope {
    module;
    parent;
    kind;
    variables = new Map();
    /** In a method or a class body: the class, whose members Java reaches by their bare names. */
    owner;
    /** In a method: its receiver. */
    self;
    constructor(module, parent, kind) {
        this.module = module;
        this.parent = parent;
        this.kind = kind;
    }
    child(kind) {
        return new Scope(this.module, this, kind);
    }
    /** The variable of this very scope, made if it is new. */
    declare(name, type) {
        let variable = this.variables.get(name);
        if (!variable) {
            variable = { value: undefined, lattice: VALUES, name, scope: this, type, lazy: undefined, isPending: false };
            this.variables.set(name, variable);
        }
        return variable;
    }
    nearest(test) {
        return test(this) ? this : this.parent?.nearest(test);
    }
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/state/contents.js




/** Further fields and elements are pooled. */
const MAX_FIELDS = 128;
const EMPTY = { fields: new Map() };
const MAX_TAINT_DEPTH = 16;
function combine(a, b, both) {
    if (a === b)
        return a;
    const fields = new Map();
    for (const [key, value] of a.fields) {
        const other = b.fields.get(key) ?? b.rest;
        fields.set(key, other ? both(value, other) : opened(value));
    }
    for (const [key, value] of b.fields)
        if (!fields.has(key))
            fields.set(key, opened(a.rest ? both(a.rest, value) : value));
    const either = (x, y) => (x && y ? both(x, y) : (x ?? y));
    const length = a.length === b.length ? a.length : undefined;
    return { fields, rest: either(a.rest, b.rest), keys: either(a.keys, b.keys), length };
}
function mapContents(contents, change) {
    const fields = new Map([...contents.fields].map(([key, value]) => [key, change(value, key)]));
    return { ...contents, fields, rest: contents.rest && change(contents.rest) };
}
const CONTENTS = {
    join: (a, b) => combine(a, b, VALUES.join),
    widen: (a, b) => combine(a, b, VALUES.widen),
    settle: (contents, facts) => {
        const keys = contents.keys && settled(contents.keys, facts);
        let isAffected = keys !== contents.keys || (contents.rest !== undefined && settled(contents.rest, facts) !== contents.rest);
        for (const value of contents.fields.values())
            isAffected ||= settled(value, facts) !== value;
        return isAffected ? mapContents({ ...contents, keys }, (value) => settled(value, facts)) : contents;
    },
};
function contentsOf(object) {
    return object.cell.value ?? EMPTY;
}
function listContents(items, rest) {
    const fields = new Map(items.slice(0, MAX_FIELDS).map((item, index) => [String(index), item]));
    if (!rest && items.length <= MAX_FIELDS)
        return { fields, length: items.length };
    return { fields, rest: joinAll([rest, ...items.slice(MAX_FIELDS)]) };
}
/** A list's elements in order, if all are known. */
function itemsOf({ fields, length, rest }) {
    return length === fields.size && !rest ? [...fields.values()] : undefined;
}
/** Any one of the elements or field values; undefined if there is none. */
function anyOf({ fields, rest }) {
    return fields.size === 0 ? rest : joinAll([...fields.values(), rest]);
}
/** The taints of a value and of all that it holds, less what the facts clear. */
function deepTaints(value, facts) {
    let taints = value.taints;
    if (value.refs.length > 0) {
        const seen = new Set();
        const visit = (held, depth) => {
            if (!held)
                return;
            taints = uniteTaints(taints, held.taints);
            for (const ref of depth < MAX_TAINT_DEPTH ? held.refs : []) {
                if (seen.has(ref))
                    continue;
                seen.add(ref);
                if (ref.kind === 'pointer')
                    visit(ref.get(), depth + 1);
                if (ref.kind !== 'object')
                    continue;
                const { fields, rest, keys } = contentsOf(ref);
                for (const field of fields.values())
                    visit(field, depth + 1);
                visit(rest, depth + 1);
                visit(keys, depth + 1);
            }
        };
        visit(value, 0);
    }
    return facts ? afterFacts(taints, facts) : taints;
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/state/refs.js
function objectsOf(value) {
    return value.refs.filter((ref) => ref.kind === 'object');
}
function isCallable(value) {
    return value.refs.some((ref) => ref.kind === 'function' || ref.kind === 'bound' || ref.kind === 'native');
}
function closuresOf(value) {
    return value.refs.flatMap((ref) => (ref.kind === 'function' ? [ref] : ref.kind === 'bound' ? ref.methods : []));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/heap.js




/** In a taint's id, any one element. */
const ELEMENT = '[]';
/** The taints of a part of a value. A part of a secret is taken to be a harmless hint. */
function partTaints(taints, key) {
    return taints.length === 0
        ? taints
        : taints.filter(({ kind }) => kind !== 'secret').map((taint) => partOf(taint, key));
}
/** Whether we have seen every write to the object. */
function isTracked(m, object) {
    return object.epoch === m.epoch && !object.isAssumed;
}
/** The one object that a value is, if it can be no other. */
function soleObject(value) {
    const [ref] = value.refs;
    return value.refs.length === 1 && ref?.kind === 'object' ? ref : undefined;
}
function knownItems(m, value) {
    const object = soleObject(value);
    const isExact = object && value.taints.length === 0 && isTracked(m, object);
    return isExact && (object.shape === 'list' || object.shape === 'set') ? itemsOf(contentsOf(object)) : undefined;
}
/** Every key and value, if all are known. */
function entriesOf(m, value) {
    const items = knownItems(m, value);
    if (items)
        return items.map((item, index) => [constant(index), item]);
    const object = soleObject(value);
    if (!object || value.isOpen || !isTracked(m, object) || (object.shape !== 'map' && object.shape !== 'instance'))
        return;
    const { fields, rest } = contentsOf(object);
    return rest || object.type ? undefined : [...fields].map(([key, field]) => [constant(key), field]);
}
/** What a field or constant key holds, if anything. */
function readField(m, object, key) {
    const { fields, rest } = contentsOf(object);
    const found = fields.get(key) ?? (rest && opened(mapTaints(rest, (taint) => partOf(taint, key))));
    return found && !isTracked(m, object) ? opened(found) : found;
}
/** Any one element. An array that is known only by its type has that of its elements. */
function elementOf(m, value, key = ELEMENT) {
    const held = objectsOf(value).map((object) => {
        if (object.isAssumed)
            return { ...UNKNOWN, refs: [object] };
        const element = anyOf(contentsOf(object));
        return element && !isTracked(m, object) ? opened(element) : element;
    });
    return withNames(withTaints(opened(joinAll(held)), partTaints(value.taints, key)), value.names);
}
function keyOf(m, value) {
    const keys = objectsOf(value).map((object) => contentsOf(object).keys);
    // In Go, a loop's first variable is nearly always an index.
    return withTaints(opened(joinAll(keys)), m.language === 'go' ? [] : partTaints(value.taints, 'key'));
}
/** `object[key]`, for what the object holds and for its own taints. */
function readKey(m, value, key, line) {
    const keys = closedConstants(key);
    if (!keys) {
        const place = key.taints[0] ? `[${key.taints[0].id.replaceAll('/', ' ')}]` : `[${line}]`;
        // A character or word picked at random is as easy to guess as the pick.
        return withTaints(elementOf(m, value, place), key.taints.filter(isWeakValue));
    }
    const reads = keys.flatMap((each) => {
        const held = objectsOf(value).map((object) => {
            const contents = contentsOf(object);
            if (object.isAssumed && typeof each === 'number')
                return elementOf(m, value);
            if (typeof each !== 'number' || each >= 0)
                return readField(m, object, String(each)) ?? UNKNOWN;
            return (contents.length ? readField(m, object, String(contents.length + each)) : anyOf(contents)) ?? UNKNOWN;
        });
        const isOwn = held.length === 0 || value.taints.length > 0;
        return isOwn ? [...held, tainted(partTaints(value.taints, String(each)))] : held;
    });
    return value.refs.length > 0 ? joinAll(reads) : withNames(joinAll(reads), value.names);
}
/** Replaces the contents if the value is surely this object, and otherwise adds to what they may be. */
function update(m, value, change) {
    const objects = objectsOf(value);
    for (const object of objects) {
        const before = contentsOf(object);
        const after = change(before, object);
        m.store.write(object.cell, objects.length === 1 ? after : object.cell.lattice.join(before, after));
    }
}
function withField(contents, key, value) {
    const { fields, length } = contents;
    if (fields.size >= MAX_FIELDS && !fields.has(key))
        return withRest(contents, value);
    const isInside = length === undefined || fields.has(key);
    const grown = key === String(length) ? fields.size + 1 : undefined;
    return { ...contents, fields: new Map(fields).set(key, value), length: isInside ? length : grown };
}
/** Stores a value at a new place that we cannot tell. */
function withRest(contents, value) {
    return { ...contents, rest: contents.rest ? join(contents.rest, value) : value, length: undefined };
}
function withKey(contents, key, value) {
    const only = onlyConstant(key);
    if (typeof only === 'number' && only < 0 && contents.length)
        return withField(contents, String(contents.length + only), value);
    if (only !== undefined)
        return withField(contents, String(only), value);
    const fields = new Map([...contents.fields].map(([name, field]) => [name, join(field, value)]));
    const keys = contents.keys ? join(contents.keys, key) : key;
    return { ...withRest(contents, value), fields, keys };
}
function withoutKey(contents, key) {
    const only = onlyConstant(key);
    if (only === undefined)
        return { ...contents, length: undefined };
    const fields = new Map(contents.fields);
    fields.delete(String(only));
    return { ...contents, fields, length: undefined };
}
function appended(contents, value) {
    return contents.length === undefined
        ? withRest(contents, value)
        : withField(contents, String(contents.length), value);
}
/** Rearranges a list's elements. If their order is unknown, `added` joins them and all places are forgotten. */
function rearranged(contents, change, added = []) {
    const items = itemsOf(contents);
    const changed = items && change(items);
    if (changed)
        return listContents(changed);
    const all = [anyOf(contents), ...added].filter((value) => value !== undefined);
    return listContents([], all.length > 0 ? joinAll(all) : UNKNOWN);
}
/** Adds all elements of a collection at the end. */
function heap_extended(m, contents, more) {
    const items = knownItems(m, more);
    if (items)
        return items.reduce(appended, contents);
    // The start of a fixed list, such as a program's name, stays where it is.
    const fixed = soleObject(more);
    const head = fixed?.shape === 'list' && more.taints.length === 0 ? contentsOf(fixed) : undefined;
    if (!head)
        return withRest(contents, elementOf(m, more));
    return withRest([...head.fields.values()].map(opened).reduce(appended, contents), head.rest ?? UNKNOWN);
}
/** Copies all keys of a map or object into another. */
function overlaid(contents, more) {
    let result = contents;
    for (const object of objectsOf(more)) {
        const { fields, rest, keys } = contentsOf(object);
        for (const [key, value] of fields)
            result = withField(result, key, value);
        if (rest)
            result = withKey(result, keys ?? UNKNOWN, rest);
    }
    return more.refs.length === 0 || more.taints.length > 0 ? withKey(result, UNKNOWN, tainted(more.taints)) : result;
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/judge/guards.js




const NOTHING = { ifTrue: NO_FACTS, ifFalse: NO_FACTS };
const HOST = /\/(get)?(host(_?name)?|netloc|origin|authority)\/$/i;
const PARENT = /\/(get)?(parents?|parentFile|dirname|dir|commonpath|commonprefix)\/$/i;
const RELATIVE = /\/(relative|relpath|rel|relativize)\/$/i;
/** Text after which nothing can change the host of an address. */
const FIXES_HOST = /[^/:]\/|[?#]|^\/[^/\\]/;
function fixesHost(outline) {
    return FIXES_HOST.test(outline);
}
/** The value itself is safe for some rules. */
function vouchFor(value, rules = INJECTION_RULES) {
    return rules === 0 ? NO_FACTS : value.taints.map(({ id }) => ({ id, rules }));
}
function vouchForWhole(value, rules, test = () => true) {
    return value.taints.filter(test).map(({ whole }) => ({ id: whole, rules }));
}
function hostIsKnown(value) {
    return vouchForWhole(value, URL_RULES, ({ id }) => HOST.test(id));
}
/** The value is one of the program's own. */
function isListed(value) {
    const parentIsKnown = vouchForWhole(value, PATH_RULE, ({ id, marks }) => marks & NORMALISED && PARENT.test(id));
    return [...vouchFor(value), ...hostIsKnown(value), ...parentIsKnown];
}
function isTrusted(m, value) {
    return deepTaints(value, m.store.facts).every(({ kind }) => kind !== 'request' && kind !== 'archive-entry');
}
/** What a test of the value proves. Input that is false is empty, and an address with no host stays on this site. */
function implicationsOf(value) {
    if (value.taints.length === 0)
        return value.implies ?? NOTHING;
    const { ifTrue, ifFalse } = value.implies ?? NOTHING;
    return { ifTrue, ifFalse: bothFacts(ifFalse, [...vouchFor(value), ...hostIsKnown(value)]) };
}
function negation(value) {
    const truth = truthOf(value);
    if (truth !== undefined)
        return constant(!truth);
    const implies = negated(implicationsOf(value));
    return implying(implies?.ifTrue ?? NO_FACTS, implies?.ifFalse);
}
function equalsConstant(value, other) {
    const [only, implies] = [onlyConstant(other), value.implies];
    if (only === undefined || !implies)
        return undefined;
    if (implies.ifZero)
        return only === -1
            ? implying(implies.ifFalse, implies.ifTrue)
            : implying([...implies.ifTrue, ...(only === 0 ? implies.ifZero : [])]);
    if (only === true)
        return implying(implies.ifTrue, implies.ifFalse);
    return only ? undefined : implying(implicationsOf(value).ifFalse, implies.ifTrue);
}
function equality(m, a, b) {
    const [left, right] = [closedConstants(a), closedConstants(b)];
    if (left && right) {
        // Loose comparison may equate values of different types.
        const mayEqual = left.some((x) => right.some((y) => x === y || (x !== null && y !== null && typeof x !== typeof y)));
        if (!mayEqual)
            return constant(false);
        if (left.length === 1 && right.length === 1 && left[0] === right[0])
            return constant(true);
    }
    const isSurelySet = (value) => !value.isOpen && value.refs.length > 0 && !value.constants.includes(null);
    if ((onlyConstant(b) === null && isSurelySet(a)) || (onlyConstant(a) === null && isSurelySet(b)))
        return constant(false);
    const byTruth = equalsConstant(a, b) ?? equalsConstant(b, a);
    if (byTruth)
        return byTruth;
    const proved = (value, other) => {
        if (value.taints.length === 0)
            return NO_FACTS;
        if (isTrusted(m, other))
            return isListed(value);
        // The request's own host, or the same input less its folders.
        const isOwnBaseName = other.taints.some((taint) => !(taint.rules & PATH_RULE) && value.taints.some(({ whole }) => whole === taint.whole));
        return [...hostIsKnown(value), ...(isOwnBaseName ? vouchFor(value, PATH_RULE) : [])];
    };
    return implying([...proved(a, b), ...proved(b, a)]);
}
/** `position < 0` and its kind, where the position comes from `indexOf`. */
function ordering(operator, position, bound) {
    const { implies } = position;
    const test = `${operator} ${onlyConstant(bound)}`;
    if (!implies?.ifZero)
        return UNKNOWN;
    if (test === '>= 0' || test === '> -1')
        return implying(implies.ifTrue, implies.ifFalse);
    return test === '< 0' || test === '<= -1' ? implying(implies.ifFalse, implies.ifTrue) : UNKNOWN;
}
/** `item in container`, where the container is a collection or a text. */
function membership(m, container, item) {
    const part = onlyString(item);
    if (part !== undefined) {
        const text = onlyString(container);
        if (text !== undefined)
            return constant(text.includes(part));
        return /^(\.\.[/\\]?|\/)$/.test(part) ? implying(NO_FACTS, vouchForWhole(container, PATH_RULE)) : UNKNOWN;
    }
    if (isTrusted(m, container))
        return implying(isListed(item));
    return implying(vouchForWhole(container, PATH_RULE, ({ id, marks }) => marks & NORMALISED && PARENT.test(id)));
}
function prefixTest(m, text, prefix) {
    const [whole, start] = [onlyString(text), onlyString(prefix)];
    if (whole !== undefined && start !== undefined)
        return constant(whole.startsWith(start));
    if (!isTrusted(m, prefix))
        return UNKNOWN;
    const outline = outlineOf(prefix);
    if (outline.startsWith('..')) {
        return implying(NO_FACTS, vouchForWhole(text, PATH_RULE, ({ id, marks }) => marks & NORMALISED || RELATIVE.test(id)));
    }
    if (start === '//')
        return implying(NO_FACTS, vouchFor(text, ruleBit('open-redirect')));
    if (start === '/')
        return UNKNOWN;
    const isContained = vouchForWhole(text, PATH_RULE, ({ marks }) => marks & NORMALISED);
    return implying([...isContained, ...(start === undefined || fixesHost(start) ? vouchFor(text, URL_RULES) : [])]);
}
function suffixTest(m, text, suffix) {
    // `evil-example.com` ends in `example.com` too.
    return isTrusted(m, suffix) && !/^\w/.test(outlineOf(suffix)) ? implying(hostIsKnown(text)) : UNKNOWN;
}

// EXTERNAL MODULE: ./.bundle-work/lib/rules/flow/ir.js
var ir = __webpack_require__(79162);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/library.js
const TABLES = [
    'sources',
    'sinks',
    'sanitizers',
    'handlers',
    'types',
    'propagators',
    'unsafeCalls',
    'weakValues',
];
const MAX_SEGMENTS = 12;
const MAX_ALIASES = 12;
const MAX_SIGNATURE = 3;
const noRows = () => Object.fromEntries(TABLES.map((table) => [table, []]));
const NO_ROWS = noRows();
function lastSegment(name) {
    return name.slice(name.lastIndexOf('.') + 1);
}
function endsWithName(name, end) {
    return name.endsWith(end) && (name.length === end.length || './'.includes(name.at(-end.length - 1)));
}
function mergeRows(a, b) {
    if (a === NO_ROWS || a === b)
        return b;
    if (b === NO_ROWS)
        return a;
    return Object.fromEntries(TABLES.map((table) => [table, [...new Set([...a[table], ...b[table]])]]));
}
function addRow(index, name, table, row) {
    const rows = index.get(name) ?? noRows();
    index.set(name, rows);
    rows[table].push(row);
}
/** Rows that match the end of a name. */
class Endings {
    byLastSegment = new Map();
    add(end, table, row) {
        const index = this.byLastSegment.get(lastSegment(end)) ?? new Map();
        this.byLastSegment.set(lastSegment(end), index);
        addRow(index, end, table, row);
    }
    /** `spell` is only called if some row ends in `last`. */
    find(last, spell) {
        let found = NO_ROWS;
        for (const [end, rows] of this.byLastSegment.get(last) ?? []) {
            if (end === last || endsWithName(spell(), end))
                found = mergeRows(found, rows);
        }
        return found;
    }
}
/** The catalogs of one language and the user's rows, by name. */
class Library {
    language;
    catalogs;
    own;
    /** The built-in rows that begin with `*.`, and the user's. */
    endings = new Endings();
    /** The user's rows alone, which match the project's own code too. */
    custom = new Endings();
    /** Handlers that are known by their parameters' names, or by their own. */
    handlers = new Map();
    exact = new Map();
    sourceOwners = new Set();
    prefixes = new Set();
    interned = new Map();
    resolved = new Map();
    constructor(language, catalogs, own) {
        this.language = language;
        this.catalogs = catalogs;
        this.own = own;
        for (const catalog of [...catalogs, own]) {
            for (const table of TABLES) {
                for (const row of catalog[table] ?? [])
                    this.add(row, table, catalog === own);
            }
        }
    }
    add(row, table, isCustom) {
        for (const name of [row.name].flat()) {
            const end = name.replace(/^\*\./, '');
            if (isCustom)
                this.custom.add(end, table, row);
            if (row.via === 'signature' || row.via === 'function')
                addRow(this.handlers, `${row.via} ${name}`, table, row);
            else if (isCustom || end !== name)
                this.endings.add(end, table, row);
            else {
                addRow(this.exact, name, table, row);
                for (const { index } of `${name}.`.matchAll(/\./g))
                    this.prefixes.add(name.slice(0, index));
                if (table === 'sources')
                    this.sourceOwners.add(name.slice(0, name.lastIndexOf('.')));
            }
        }
    }
    /** The handler rows that fit the names of a function's first parameters. */
    signatureRows({ parameters }) {
        const names = parameters.slice(0, MAX_SIGNATURE).map(({ name }) => name);
        const starts = names.map((_, count) => names.slice(0, names.length - count).join(','));
        return starts.flatMap((start) => this.handlers.get(`signature ${start}`)?.handlers ?? []);
    }
    /** The types that a parameter has by convention, wherever its function stands. */
    impliedNames(definition, index) {
        if (index >= MAX_SIGNATURE || this.language === 'java' || this.language === 'go')
            return [];
        return this.parameterNames(this.signatureRows(definition).filter(({ path }) => !path), index);
    }
    parameterNames(rows, index) {
        const types = rows.flatMap(({ parameters }) => parameters?.[index] ?? []);
        return [...new Set(types.flatMap((type) => this.resolve(type)))];
    }
    /** Whether some catalog has a name that starts so. */
    knows(start) {
        return this.prefixes.has(start);
    }
    intern(text) {
        let name = this.interned.get(text);
        if (!name) {
            const byEnding = this.endings.find(lastSegment(text), () => text);
            const rows = mergeRows(this.exact.get(text) ?? NO_ROWS, byEnding);
            name = { text, rows, leadsToSource: this.sourceOwners.has(text) };
            this.interned.set(text, name);
        }
        return name;
    }
    /** A name, and the others that type rows give it. */
    withAliases(text) {
        const names = new Set([this.intern(text)]);
        for (const name of names) {
            for (const row of names.size < MAX_ALIASES ? name.rows.types : []) {
                if (!row.when && !row.unless)
                    names.add(this.intern(row.is));
            }
        }
        return [...names];
    }
    /** The names of a module, global or type. */
    resolve(text) {
        let names = this.resolved.get(text);
        if (!names) {
            const dot = text.lastIndexOf('.');
            const isMember = dot > text.lastIndexOf('/') && dot > 0 && text.length < 300;
            names = isMember ? this.member(this.resolve(text.slice(0, dot)), text.slice(dot + 1)) : this.withAliases(text);
            this.resolved.set(text, names);
        }
        return names;
    }
    member(owners, key) {
        const [only] = owners;
        if (!only)
            return owners;
        if (owners.length === 1)
            return this.memberOf(only, key);
        const names = [...new Set(owners.flatMap((owner) => this.memberOf(owner, key)))];
        // A long chain of calls piles up names. The shortest are those that type rows gave it.
        return names.length > MAX_ALIASES
            ? names.sort((a, b) => a.text.length - b.text.length).slice(0, MAX_ALIASES)
            : names;
    }
    memberOf(owner, key) {
        owner.members ??= new Map();
        let names = owner.members.get(key);
        if (!names) {
            const isTooLong = owner.text.split('.').length >= MAX_SEGMENTS;
            names = this.withAliases(`${isTooLong ? '?' : owner.text}.${key}`);
            owner.members.set(key, names);
        }
        return names;
    }
}
function rowsOf(names) {
    let rows = NO_ROWS;
    for (const name of names)
        rows = mergeRows(rows, name.rows);
    return rows;
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/judge/arguments.js





function arguments_option({ args, keywords }, name) {
    const keyword = keywords?.get(name);
    if (keyword)
        return [keyword];
    const literals = args.flatMap(objectsOf).filter(({ shape }) => shape === 'instance');
    const direct = literals.flatMap((object) => contentsOf(object).fields.get(name) ?? []);
    if (direct.length > 0)
        return direct;
    // Headers stand one level down, in any letter case.
    const holders = [keywords?.get('headers'), ...literals.map((object) => contentsOf(object).fields.get('headers'))];
    const headers = holders
        .flatMap((holder) => (holder ? objectsOf(holder) : []))
        .flatMap((object) => [...contentsOf(object).fields]);
    return /^(location|[a-z]+-[\w-]+)$/i.test(name)
        ? headers.filter(([key]) => key.toLowerCase() === name.toLowerCase()).map(([, value]) => value)
        : [];
}
function argumentAt(invocation, position) {
    const { args, keywords, receiver, spread } = invocation;
    if (position === 'all' && !keywords && !spread)
        return args;
    const more = spread ? [spread] : [];
    if (typeof position === 'number')
        return position < args.length ? args.slice(position, position + 1) : more;
    if (position === 'receiver')
        return receiver ? [receiver] : [];
    if (position === 'last')
        return spread ? more : args.slice(-1);
    if (position === 'rest')
        return [...args.slice(1), ...more];
    return position === 'all' ? [...args, ...(keywords?.values() ?? []), ...more] : arguments_option(invocation, position);
}
function argumentsAt(invocation, positions = 'all') {
    if (!Array.isArray(positions))
        return argumentAt(invocation, positions);
    return positions.flatMap((position) => argumentAt(invocation, position));
}
function fits(value, { equals, matches, is, below }) {
    if (!equals && !matches && !is && below === undefined)
        return truthOf(value) !== false;
    // An annotation's argument may be a list of them.
    const constants = [
        value,
        ...objectsOf(value).flatMap((object) => (object.shape === 'list' && anyOf(contentsOf(object))) || []),
    ].flatMap((each) => each.constants);
    const types = value.refs.flatMap((ref) => (ref.kind === 'class' ? ref : ref.kind === 'object' && ref.type) || []);
    const names = [
        ...value.names.map(({ text }) => text),
        ...types.flatMap(({ definition }) => [definition.name, ...definition.bases.map(ir/* spelling */.DS)]),
    ];
    return Boolean(equals?.some((wanted) => constants.includes(wanted)) ||
        (matches && constants.some((each) => typeof each === 'string' && new RegExp(matches, 'i').test(each))) ||
        is?.some((end) => names.some((name) => endsWithName(name, end))) ||
        (below !== undefined && constants.some((each) => typeof each === 'number' && each > 0 && each < below)));
}
function holds(condition, invocation) {
    return argumentsAt(invocation, condition.argument).some((value) => fits(value, condition));
}
function applies({ when = [], unless = [] }, invocation = { args: [] }) {
    return when.every((each) => holds(each, invocation)) && !unless.some((each) => holds(each, invocation));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/judge/names.js

/** `resetToken`, `RESET_TOKEN` and `reset-token` are all `reset token`. */
function wordsOf(name) {
    return name
        .replace(/([a-z\d])([A-Z])|([A-Z])([A-Z][a-z])/g, '$1$3 $2$4')
        .replace(/[^A-Za-z]+/g, ' ')
        .trim()
        .toLowerCase();
}
function matcher(wanted, unwanted) {
    const test = (0,collections/* memoize */.Bj)((name) => wanted.test(wordsOf(name)) && !unwanted?.test(wordsOf(name)));
    return (name) => name.length <= 60 && test(name);
}
/** Whether a variable, field or key of this name holds something that must stay out of logs. */
const namesSecret = matcher(/(^| )(pass ?(word|wd|phrase)|secret|(api|secret|private|signing|encryption) ?key|secret access key|(access|refresh|auth|bearer|api|session|reset|jwt|id|bot|github|gh|gitlab|slack|npm|oauth|admin|service|vault|app|deploy|telegram|discord) ?token|authorization( header)?|(credit )?card number|cvv|ssn)$/, /^(is|has|use|no|needs?|requires?|show|hide|ask|with|without|missing|invalid|wrong|check|verify|validate) |(^| )(hashed|masked|redacted|encrypted|obfuscated|of|for|to)( |$)/);
/** Whether a value, or a function's result, of this name must be impossible to guess. */
const namesCredential = matcher(/(^| )(pass ?(word|wd|phrase|code)s?|pwd|secret|token|nonce|salt|otp|csrf|xsrf|cookie|signature|session ?(id|key)|sid|(api|secret|private|signing|encryption|auth|access) ?key|(verification|verify|reset|auth|confirmation|activation|security|recovery|invite|login|sms|mfa) (code|pin|key))( (id|value|string|str|bytes|hash|digest|hex|code|key|plain))?$/, /(^| )(mock|fake|dummy|test|sample|cancel|cancellation|page|lock|cache|placeholder|next|sync)( |$)/);
/** Whether a function of this name is meant to make its argument harmless. */
const namesSanitizer = matcher(/(^| )(escape[ds]?|sanitiz(e[dr]?)|sanitis(e[dr]?)|quote[d]?|shellescape|shellquote|slugify|purify)( |$)/, /(^| )un( |$)/);
/** Whether a function of this name says if its argument is acceptable. */
const namesCheck = matcher(/^(is|has) (\w+ )*(safe|valid|allowed|trusted|permitted|whitelisted|allowlisted|local)( |$)/);

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/judge/uses.js






const SECURITY_WORD = /passw(or)?d|credential|secret/i;
const HARMLESS_HASH_WORD = /etag|checksum|cache|gravatar|fingerprint|pwned|breach/i;
/** What is read under the name of a secret is one, unless it is a constant or an object. */
function asSecret(m, value, name, line) {
    if (!value.isOpen || value.refs.length > 0 || !namesSecret(name))
        return value;
    if (value.taints.some(({ kind }) => kind === 'secret') || value.constants.length > 0 || value.implies)
        return value;
    if (value.taints.some(({ kind }) => kind === 'hash'))
        return value;
    return withTaints(value, [newTaint('secret', `secret ${name}`, name, m.origin(line, `\`${name}\` holds a secret.`))]);
}
function reportWeakValue(m, taint, line, use) {
    const { path, line: drawn } = taint.origin;
    const rule = taint.kind === 'hash' ? 'weak-crypto' : 'insecure-random';
    m.report({
        rule,
        path,
        line: drawn,
        endLine: drawn,
        name: use,
        taint: withStep(taint, m.path, line, `It is used for \`${use}\`.`),
    });
}
/** Reports weak randomness or hashing that ends up under the name of a credential. */
function judgeName(m, value, name, line) {
    if (!value.isOpen && value.refs.length === 0)
        return;
    if (!namesCredential(name))
        return;
    // The value may come from a helper that we passed over.
    if (value.taints.length === 0 && value.refs.length === 0 && m.skippedAtLine === line)
        m.notice('doubt');
    const isText = value.refs.every((ref) => ref.kind === 'object' && ref.shape !== 'instance' && ref.shape !== 'map');
    for (const taint of isText ? deepTaints(value).filter(isWeakValue) : [])
        reportWeakValue(m, taint, line, name);
}
/** The word by which a function shows that it handles credentials. */
function securityWordIn(definition) {
    const words = [...(0,ir/* partsOf */.CI)(definition)].filter((part) => typeof part === 'string');
    if (words.some((word) => HARMLESS_HASH_WORD.test(word)))
        return undefined;
    return words.map((word) => SECURITY_WORD.exec(word)?.[0]).find(Boolean);
}
/** Marks the result of a weak generator or digest, and reports a digest that is fed a secret. */
function applyWeakValues(m, rows, value, site) {
    const { line, label, invocation } = site;
    if (rows.weakValues.length === 0 && !invocation.receiver?.taints.length)
        return value;
    if (rows.weakValues.some(({ when }) => when))
        m.notice('doubt');
    const row = rows.weakValues.find((each) => applies(each, invocation));
    const message = `\`${label}\` is ${row?.kind === 'hash' ? 'a broken hash' : 'predictable'}.`;
    const made = row && newTaint(row.kind, `${row.kind} ${line}`, label, m.origin(line, message));
    const digest = made?.kind === 'hash' ? made : invocation.receiver?.taints.find(({ kind }) => kind === 'hash');
    if (digest) {
        const secret = argumentsAt(invocation)
            .flatMap((each) => deepTaints(each))
            .find(({ kind }) => kind === 'secret');
        const { definition } = m.frame;
        const word = made && definition && m.remember(definition, 'security word', () => securityWordIn(definition));
        const use = HARMLESS_HASH_WORD.test(definition?.name ?? '') ? undefined : (secret?.label ?? word);
        if (use)
            reportWeakValue(m, digest, line, use);
    }
    if (made)
        m.notice('source');
    return made ? withTaints(value, [made]) : value;
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/paths.js

/** Continues from wherever the paths ended; with none, the code that follows is dead. */
function meet(m, ends) {
    m.isLive = ends.length > 0;
    if (m.isLive)
        m.store.merge(ends);
}
function liveEnd(m) {
    return m.isLive ? [m.store.now] : [];
}
/** Runs each path from the present state, and joins those that come to an end. */
function either(m, paths) {
    if (!m.isLive)
        return UNKNOWN;
    if (paths.length === 1)
        return paths[0]();
    const start = m.store.now;
    const ends = [];
    let result;
    for (const path of paths) {
        m.store.goTo(start);
        m.isLive = true;
        const value = settled(path(), m.store.facts);
        if (!m.isLive)
            continue;
        ends.push(m.store.now);
        result = result ? join(result, value) : value;
    }
    meet(m, ends);
    return result ?? UNKNOWN;
}
/** Runs something that may or may not happen. Its result is that of the case in which it does. */
function perhaps(m, run) {
    if (!m.isLive)
        return UNKNOWN;
    const start = m.store.now;
    const result = settled(run(), m.store.facts);
    meet(m, [start, ...liveEnd(m)]);
    return result;
}
function leave(m, kind, value = UNKNOWN, label) {
    const { facts, now } = m.store;
    if (m.isLive)
        m.exits.push({ kind, label, value: settled(value, facts), facts, at: now });
    m.isLive = false;
    return UNKNOWN;
}
/** Notes that the call about to be made may throw into an enclosing `try`. */
function mayThrow(m) {
    if (m.throwsWanted === 0 || !m.isLive || m.exits.at(-1)?.at === m.store.now)
        return;
    m.throwsWanted--;
    m.exits.push({ kind: 'throw', value: UNKNOWN, facts: m.store.facts, at: m.store.now });
}
/** Removes and returns those of the exits after the first `since` that land here. */
function land(m, since, landsHere) {
    if (m.exits.length <= since)
        return [];
    const recent = m.exits.splice(since);
    for (const exit of recent)
        if (!landsHere(exit))
            m.exits.push(exit);
    return recent.filter(landsHere);
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/builtins/table.js

function table_native(call) {
    return refTo({ kind: 'native', call });
}
/** Each key lists names, with white space between them. */
function table(rows) {
    return new Map(Object.entries(rows).flatMap(([names, row]) => names.split(/\s+/).map((name) => [name, row])));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/builtins/iteration.js







function fewItems(m, self) {
    const items = isThrifty(m) ? undefined : knownItems(m, self);
    return items && items.length <= BUDGET.unrolledRounds ? items : undefined;
}
/** Java's `Optional` and its kin stand for the value that they hold. */
function anyElement(m, self) {
    const isHolder = m.language === 'java' && objectsOf(self).some(({ shape }) => shape === 'instance');
    return isHolder ? self : elementOf(m, self);
}
function listOf(m, self, element) {
    return m.language === 'java' && !objectsOf(self).some(({ shape }) => shape !== 'instance')
        ? opened(element)
        : m.newList([], element);
}
function mapped(m, self, callback) {
    const items = fewItems(m, self);
    const apply = (item, index) => m.call(callback, { args: m.language === 'javascript' && isCallable(callback) ? [item, index, self] : [item] });
    if (items)
        return m.newList(items.map((item, index) => apply(item, constant(index))));
    return listOf(m, self, perhaps(m, () => apply(anyElement(m, self), UNKNOWN)));
}
/** The elements that pass a test, with what the test proves about them. */
function filtered(m, self, callback) {
    const passing = (item) => {
        const verdict = perhaps(m, () => m.call(callback, { args: [item] }));
        return truthOf(verdict) === false ? [] : [settled(item, implicationsOf(verdict).ifTrue)];
    };
    return listOf(m, self, joinAll((fewItems(m, self) ?? [anyElement(m, self)]).flatMap(passing)));
}
function reduced(m, self, callback, start) {
    const items = fewItems(m, self);
    const step = (total, item) => m.call(callback, { args: [total, item] });
    if (items)
        return ((start ? [start, ...items] : items).reduce((total, item) => (total ? step(total, item) : item), undefined) ?? UNKNOWN);
    const first = start ?? elementOf(m, self);
    return opened(join(first, perhaps(m, () => step(opened(first), elementOf(m, self)))));
}
function pairsOf(m, self) {
    const entries = entriesOf(m, self);
    return entries
        ? m.newList(entries.map((pair) => m.newList(pair)))
        : m.newList([], m.newList([keyOf(m, self), elementOf(m, self)]));
}
function partsOf(m, self, side) {
    const entries = entriesOf(m, self);
    return entries
        ? m.newList(entries.map((pair) => pair[side]))
        : m.newList([], side === 0 ? keyOf(m, self) : elementOf(m, self));
}
/** What a test proved about the collection's one abstract element holds for all of them. */
function quantifier(isAll) {
    return withCallback((m, self, callback) => {
        const { ifTrue, ifFalse } = implicationsOf(perhaps(m, () => m.call(callback, {
            args: [{ ...anyElement(m, self), ...(self.refs.length === 0 && { taints: self.taints }) }],
        })));
        if (self.taints.length === 0 && self.refs.length > 0 && !isAll)
            return implying(ifTrue, ifFalse);
        return isAll ? implying(ifTrue) : implying(self.taints.length === 0 ? ifTrue : [], ifFalse);
    });
}
function withCallback(run) {
    return (m, self, args) => {
        const callback = args.find(isCallable) ??
            (m.language === 'javascript' && self.refs.length + self.taints.length > 0
                ? args.find(({ names, taints }) => names.length > 0 && taints.length === 0)
                : undefined);
        return (callback &&
            run(m, self, callback, args.filter((each) => each !== callback)));
    };
}
/** Methods that take a function, on any receiver. A promise stands for its value. */
const ITERATION = table({
    'map mapToObj mapToInt mapToLong': withCallback(mapped),
    flatMap: withCallback((m, self, callback) => {
        const element = anyElement(m, mapped(m, self, callback));
        return listOf(m, self, element.refs.length > 0 ? anyElement(m, element) : element);
    }),
    'forEach each ifPresent peek forEachOrdered': withCallback((m, self, callback) => {
        if (!objectsOf(self).some(({ shape }) => shape === 'map'))
            mapped(m, self, callback);
        else {
            const pair = [keyOf(m, self), elementOf(m, self)];
            perhaps(m, () => m.call(callback, { args: m.language === 'java' ? pair : pair.toReversed() }));
        }
        return self;
    }),
    'filter takeWhile': withCallback(filtered),
    'find findLast': withCallback((m, self, callback) => elementOf(m, filtered(m, self, callback))),
    'reduce reduceRight': withCallback((m, self, callback, [start]) => reduced(m, self, callback, start)),
    'every allMatch': quantifier(true),
    'some anyMatch': quantifier(false),
    'then thenApply thenAccept thenCompose thenApplyAsync thenAcceptAsync thenRun': withCallback((m, self, callback, [failed]) => joinAll([
        perhaps(m, () => m.call(callback, { args: [self] })),
        failed && isCallable(failed) ? perhaps(m, () => m.call(failed, { args: [self] })) : undefined,
    ])),
    'catch finally exceptionally orElseGet': withCallback((m, self, callback) => join(self, perhaps(m, () => m.call(callback, { args: [UNKNOWN] })))),
    'submit run_in_executor': (m, _self, args, invocation) => {
        const at = args.findIndex(isCallable);
        return at < 0
            ? undefined
            : perhaps(m, () => m.call(args[at], { ...invocation, node: undefined, args: args.slice(at + 1) }));
    },
});

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/builtins/text.js





/** The field in which a builder keeps its text. */
const BUILT = 'text';
const MAX_TEXT_LENGTH = 2000;
const PLACEHOLDER = /%%|%(?:\((\w+)\))?[-+# \d.$[\]]*([a-zA-Z])|\{\{|\}\}|\{(\w*)[^{}]{0,40}\}/g;
/** The value as it reads once it is turned into text. */
function asText(value) {
    if (value.refs.length === 0)
        return value.names.length === 0 && !value.implies ? value : { ...value, names: [], implies: undefined };
    const builders = objectsOf(value).filter(({ shape }) => shape === 'builder');
    if (builders.length === value.refs.length)
        return joinAll(builders.map((each) => contentsOf(each).fields.get(BUILT)));
    // A class may well leave its secrets out of its text.
    const isShown = (taint) => taint.kind !== 'secret' || !objectsOf(value).some(({ type }) => type);
    return tainted(deepTaints(value).filter(isShown));
}
/** A number made from the value. It may still be a secret, or too easy to guess. */
function asNumber(...values) {
    const taints = values.flatMap((value) => value.taints).filter(({ kind }) => kind !== 'secret');
    return tainted(withoutRules(taints, INJECTION_RULES));
}
function clipped(text) {
    return text.length > MAX_TEXT_LENGTH
        ? `${text.slice(0, MAX_TEXT_LENGTH / 2)}${HOLE}${text.slice(-MAX_TEXT_LENGTH / 4)}`
        : text;
}
function foldedTexts(parts) {
    let texts = [''];
    for (const part of parts) {
        const options = closedConstants(part);
        if (!options || texts.length * options.length >= MAX_CONSTANTS)
            return undefined;
        texts = texts.flatMap((text) => options.map((option) => text + String(option)));
        if (texts.some((text) => text.length > MAX_TEXT_LENGTH))
            return undefined;
    }
    return [...new Set(texts)];
}
/** Joins texts. What stands before a piece of input decides whether it can still choose a host. */
function concatenate(values) {
    const parts = values.map(asText).filter((part) => onlyString(part) !== '');
    if (parts.length <= 1)
        return parts[0] ?? constant('');
    const constants = foldedTexts(parts);
    if (constants)
        return { ...UNKNOWN, constants, isOpen: false };
    let outline = '';
    let taints = [];
    for (const part of parts) {
        if (part.taints.length > 0) {
            const isAfterOwnBase = outline === HOLE && taints.length === 0;
            const own = isAfterOwnBase || fixesHost(outline) ? withoutRules(part.taints, URL_RULES) : part.taints;
            // A caller who supplies the start of a statement or command is meant to write it.
            const marked = own.map((taint) => taint.kind === 'parameter' && outline === ''
                ? taint
                : { ...taint, marks: (taint.marks | SPLICED) & ~(INDIRECT | BULK) & ~(outline ? NORMALISED : 0) });
            taints = uniteTaints(taints, marked);
        }
        outline = clipped(outline + outlineOf(part));
    }
    return { ...UNKNOWN, taints, outline };
}
function joinWith(separator, items) {
    return concatenate(items.flatMap((item, index) => (index === 0 ? [item] : [separator, item])));
}
/** Fills a template in the style of `printf` or of braces. */
function format(template, values, byName) {
    const text = outlineOf(template);
    // A template from the settings is taken to name its own host.
    if (text === HOLE)
        return concatenate([template, ...values.flatMap((value) => [constant(' '), madeSafe(value, URL_RULES)])]);
    const usesBraces = !/%[-+#(\w[]/.test(text.replaceAll('%%', '')) || /\{\w*\}/.test(text);
    const unused = new Set(values);
    const parts = [];
    const literal = (piece) => piece.includes(HOLE) ? { ...UNKNOWN, taints: template.taints, outline: piece } : constant(piece);
    let [end, next] = [0, 0];
    for (const match of text.matchAll(PLACEHOLDER)) {
        const [whole, percentName, verb, braceName] = match;
        if (verb === undefined
            ? braceName === undefined || !usesBraces
            : verb === 'n' || (usesBraces && !/%[sdv]/.test(whole)))
            continue;
        const name = percentName ?? braceName ?? '';
        const position = /^%\[?(\d+)[$\]]/.exec(whole)?.[1];
        const index = position ? Number(position) - 1 : /^\d+$/.test(name) ? Number(name) : undefined;
        const value = (index !== undefined ? values[index] : name ? byName?.(name) : values[next++]) ?? UNKNOWN;
        unused.delete(value);
        parts.push(literal(text.slice(end, match.index)), verb && 'dfgexXtb'.includes(verb) ? asNumber(value) : value);
        end = match.index + whole.length;
    }
    parts.push(literal(text.slice(end)));
    // With several templates to choose from, a value that this one leaves out may be in another.
    return concatenate(onlyString(template) === undefined ? [...parts, UNKNOWN, ...unused] : parts);
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/builtins/collections.js









const isMap = (self) => objectsOf(self).some(({ shape }) => shape === 'map');
function newCollection(m, shape, source) {
    if (shape === 'builder') {
        const start = source && onlyNumber(source) === undefined ? asText(source) : constant('');
        return refTo(m.newObject(shape, { fields: new Map([[BUILT, start]]) }));
    }
    const from = source && onlyNumber(source) === undefined ? source : undefined;
    if (shape === 'list' || shape === 'set') {
        const items = from && m.language === 'python' && isMap(from) ? partsOf(m, from, 0) : from;
        return refTo(m.newObject(shape, items ? heap_extended(m, listContents([]), items) : listContents([])));
    }
    const pairs = from && !isMap(from) ? knownItems(m, from) : undefined;
    const addPair = (contents, pair) => withKey(contents, readKey(m, pair, constant(0), m.line), readKey(m, pair, constant(1), m.line));
    return refTo(m.newObject(shape, pairs ? pairs.reduce(addPair, EMPTY) : from ? overlaid(EMPTY, from) : EMPTY));
}
function sliceOf(m, self, from, to) {
    const [items, start, end] = [knownItems(m, self), from ? onlyNumber(from) : 0, to ? onlyNumber(to) : Infinity];
    return items && start !== undefined && end !== undefined
        ? m.newList(items.slice(start, end))
        : m.newList([], elementOf(m, self));
}
function joined(m, self, separator) {
    const items = knownItems(m, self);
    if (items)
        return joinWith(separator, items);
    const sole = soleObject(self);
    const known = sole ? [...contentsOf(sole).fields.values()] : [];
    const rest = sole ? (contentsOf(sole).rest ?? UNKNOWN) : elementOf(m, self);
    // Where the text begins is unknown, but the parts are all in it.
    return joinWith(separator, [...known, rest, ...(known.length === 0 ? [rest] : [])]);
}
function sizeOf(m, self) {
    const length = knownItems(m, self)?.length ?? onlyString(self)?.length;
    return length === undefined ? UNKNOWN : constant(length);
}
function change(m, self, edit) {
    update(m, self, edit);
    return self;
}
function takeAt(m, self, index) {
    const taken = (index !== undefined && knownItems(m, self)?.at(index)) || elementOf(m, self);
    update(m, self, (contents) => rearranged(contents, (items) => (index === undefined ? undefined : items.toSpliced(index, 1))));
    return taken;
}
function insertAt(m, self, index, values) {
    return change(m, self, (contents) => rearranged(contents, (items) => (index === undefined ? undefined : items.toSpliced(index, 0, ...values)), values));
}
function get(m, self, [key, fallback]) {
    if (!key)
        return m.language === 'python' ? takeAt(m, self, 0) : elementOf(m, self);
    const value = readKey(m, self, key, m.line);
    const [sole, only] = [soleObject(self), onlyConstant(key)];
    const isPresent = sole && only !== undefined && isTracked(m, sole) && contentsOf(sole).fields.has(String(only));
    return fallback && !isPresent ? join(value, fallback) : value;
}
const put = (m, self, [key = UNKNOWN, value]) => {
    if (!value)
        return change(m, self, (contents) => (isMap(self) ? withField(contents, 'value', key) : appended(contents, key)));
    judgeName(m, value, onlyString(key) ?? '', m.line);
    return change(m, self, (contents) => withKey(contents, key, value));
};
const remove = (m, self, args) => {
    const [key] = args;
    if (key && isMap(self)) {
        const value = get(m, self, args);
        update(m, self, (contents) => withoutKey(contents, key));
        return value;
    }
    if (!key)
        return takeAt(m, self, 0);
    if (m.language === 'java' && onlyNumber(key) !== undefined)
        return takeAt(m, self, onlyNumber(key));
    const isSame = (item) => onlyConstant(key) === undefined
        ? item.taints.length > 0 && item.taints[0]?.id === key.taints[0]?.id
        : onlyConstant(item) === onlyConstant(key);
    const at = knownItems(m, self)?.findIndex(isSame) ?? -1;
    takeAt(m, self, at < 0 ? undefined : at);
    return UNKNOWN;
};
/** Methods of lists, sets and maps, by the names that they have in any of the languages. */
const COLLECTIONS = table({
    'add append push offer addLast offerLast addElement put_nowait': (m, self, args, { spread }) => {
        if (m.language === 'java' && args.length === 2)
            return insertAt(m, self, onlyNumber(args[0]), args.slice(1));
        update(m, self, (contents) => args.reduce(appended, contents));
        if (spread)
            update(m, self, (contents) => heap_extended(m, contents, m.newList([], spread)));
        return m.language === 'python' ? NULL : self;
    },
    'unshift addFirst offerFirst appendleft': (m, self, args) => insertAt(m, self, 0, args),
    insert: (m, self, args) => insertAt(m, self, onlyNumber(args[0]), args.slice(1)),
    'extend addAll putAll update': (m, self, args, { keywords }) => {
        const more = args.at(-1) ?? refTo(m.newObject('map', { fields: keywords ?? new Map() }));
        return change(m, self, (contents) => (isMap(self) ? overlaid(contents, more) : heap_extended(m, contents, more)));
    },
    'get at getOrDefault elementAt get_nowait Load': get,
    'put set replace setProperty Store __setitem__': put,
    'setdefault putIfAbsent computeIfAbsent': (m, self, [key = UNKNOWN, given = NULL]) => {
        const value = get(m, self, [key, isCallable(given) ? m.call(given, { args: [key] }) : given]);
        update(m, self, (contents) => withKey(contents, key, value));
        return value;
    },
    pop: (m, self, args, invocation) => isMap(self) ? remove(m, self, args, invocation) : takeAt(m, self, args[0] ? onlyNumber(args[0]) : -1),
    'shift poll take popleft pollFirst removeFirst nextElement __next__': (m, self) => takeAt(m, self, 0),
    next: (m, self) => {
        const item = takeAt(m, self, 0);
        return m.language === 'javascript' ? refTo(m.newObject('instance', { fields: new Map([['value', item]]) })) : item;
    },
    'pollLast removeLast': (m, self) => takeAt(m, self, -1),
    'getFirst getKey': (m, self) => readKey(m, self, constant(0), m.line),
    'getLast getValue': (m, self) => readKey(m, self, constant(-1), m.line),
    'peek element findFirst findAny orElse orElseThrow': (m, self) => elementOf(m, self),
    'remove delete discard': remove,
    clear: (m, self) => change(m, self, () => (isMap(self) ? EMPTY : listContents([]))),
    splice: (m, self, [start, count, ...added]) => {
        const [at, length] = [onlyNumber(start), count ? onlyNumber(count) : Infinity];
        const isKnown = at !== undefined && length !== undefined;
        const removed = isKnown ? sliceOf(m, self, start, constant(at + length)) : sliceOf(m, self, UNKNOWN, UNKNOWN);
        update(m, self, (contents) => rearranged(contents, (items) => (isKnown ? items.toSpliced(at, length, ...added) : undefined), added));
        return removed;
    },
    fill: (m, self, [value = UNKNOWN]) => change(m, self, (contents) => withKey(contents, UNKNOWN, value)),
    reverse: (m, self) => change(m, self, (contents) => rearranged(contents, (items) => items.toReversed())),
    sort: (m, self) => change(m, self, (contents) => rearranged(contents, () => undefined)),
    'slice subList': (m, self, [from, to]) => sliceOf(m, self, from, to),
    'concat union': (m, self, args) => {
        const add = (contents, more) => more.refs.length > 0 ? heap_extended(m, contents, more) : appended(contents, more);
        return refTo(m.newObject('list', [self, ...args].reduce(add, listContents([]))));
    },
    flat: (m, self) => m.newList([], joinAll([elementOf(m, self), elementOf(m, elementOf(m, self))])),
    'copy clone iterator listIterator toArray toList stream parallelStream': (m, self) => newCollection(m, isMap(self) ? 'map' : 'list', self),
    'sorted distinct limit skip toSorted toReversed intersection difference': (m, self) => m.newList([], elementOf(m, self)),
    collect: (m, self, [collector]) => collector?.names.some(({ text }) => text.endsWith('joining')) ? joined(m, self, constant(' ')) : self,
    join: (m, self, [separator = constant(',')]) => joined(m, self, separator),
    'keys keySet': (m, self) => partsOf(m, self, 0),
    values: (m, self) => partsOf(m, self, 1),
    'items entries entrySet': pairsOf,
    'includes contains containsKey has __contains__': (m, self, [item = UNKNOWN]) => membership(m, self, item),
    size: sizeOf,
    'isEmpty empty hasNext hasMoreElements count': () => UNKNOWN,
    'toString __str__': (_m, self) => asText(self),
});
function appendText(m, self, ...parts) {
    return change(m, self, (contents) => withField(contents, BUILT, concatenate([contents.fields.get(BUILT) ?? UNKNOWN, ...parts])));
}
/** Methods of string builders and buffers. */
const BUILDERS = table({
    'append add write print println Write WriteString WriteByte WriteRune': (m, self, [text = UNKNOWN]) => appendText(m, self, text),
    'insert replace': (m, self, args) => change(m, self, (contents) => withField(contents, BUILT, concatenate([UNKNOWN, contents.fields.get(BUILT) ?? UNKNOWN, args.at(-1) ?? UNKNOWN]))),
    'delete deleteCharAt reverse': (m, self) => appendText(m, self, UNKNOWN),
    'setLength Reset': (m, self, [length]) => length && onlyNumber(length) !== 0
        ? appendText(m, self, UNKNOWN)
        : change(m, self, (contents) => withField(contents, BUILT, constant(''))),
    'toString String Bytes getvalue read': (_m, self) => asText(self),
});

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/builtins/containers.js








const collection = (shape) => (m, [source]) => newCollection(m, shape, source);
function copyOf(m, value, depth) {
    const copy = (object) => {
        const contents = contentsOf(object);
        const fields = new Map([...contents.fields].map(([key, field]) => [key, depth > 0 ? copyOf(m, field, depth - 1) : field]));
        return Object.assign(m.newObject(object.shape, { ...contents, fields }), {
            type: object.type,
            isAssumed: object.isAssumed,
        });
    };
    m.steps += value.refs.length;
    return { ...value, refs: value.refs.map((ref) => (ref.kind === 'object' ? copy(ref) : ref)) };
}
/** Functions that make, copy or walk collections and objects. */
const CONTAINER_FUNCTIONS = table({
    'list tuple iter collections.deque queue.Queue asyncio.Queue Array.from ArrayList LinkedList Vector Stack ArrayDeque PriorityQueue CopyOnWriteArrayList LinkedBlockingQueue ArrayBlockingQueue ConcurrentLinkedQueue List.copyOf Arrays.stream Arrays.copyOf slices.Clone': (m, [source, callback]) => source && callback && isCallable(callback) ? mapped(m, source, callback) : newCollection(m, 'list', source),
    'set frozenset Set WeakSet HashSet LinkedHashSet TreeSet': collection('set'),
    'Map WeakMap HashMap LinkedHashMap TreeMap Hashtable ConcurrentHashMap': collection('map'),
    'dict collections.OrderedDict collections.defaultdict': (m, [source], { keywords }) => {
        const map = newCollection(m, 'map', source?.names.length && !source.taints.length ? undefined : source);
        for (const [key, value] of keywords ?? [])
            update(m, map, (contents) => withKey(contents, constant(key), value));
        return map;
    },
    'Object.fromEntries': collection('instance'),
    'types.SimpleNamespace': (m, _args, { keywords }) => refTo(m.newObject('instance', { fields: keywords ?? new Map() })),
    'AtomicReference ThreadLocal': (m, [value]) => refTo(m.newObject('map', { fields: new Map(value ? [['value', value]] : []) })),
    'StringBuilder StringBuffer StringWriter io.StringIO bytes.NewBufferString': collection('builder'),
    StringJoiner: (m) => newCollection(m, 'builder'),
    'Array Array.of Arrays.asList List.of Set.of Stream.of Collections.singletonList Collections.singleton asyncio.gather': (m, args, { spread }) => args.length === 1 && m.language === 'java' && objectsOf(args[0])[0]?.shape === 'list'
        ? args[0]
        : m.newList(args, spread),
    'Map.of Collections.singletonMap': (m, args) => refTo(m.newObject('map', args.reduce((contents, value, at) => (at % 2 ? withKey(contents, args[at - 1], value) : contents), EMPTY))),
    append: (m, [list = UNKNOWN, ...items], { spread }) => {
        const start = onlyConstant(list) === null ? listContents([]) : heap_extended(m, listContents([]), list);
        const contents = items.reduce(appended, start);
        return refTo(m.newObject('list', spread ? heap_extended(m, contents, m.newList([], spread)) : contents));
    },
    'copy System.arraycopy': (m, args) => {
        const [target = UNKNOWN, source = UNKNOWN] = m.language === 'go' ? args : [args[2], args[0]];
        update(m, target, (contents) => withKey(contents, UNKNOWN, elementOf(m, source)));
        return UNKNOWN;
    },
    'delete Reflect.deleteProperty delattr': (m, [map = UNKNOWN, key = UNKNOWN]) => {
        update(m, map, (contents) => withoutKey(contents, key));
        return UNKNOWN;
    },
    'sorted reversed': (m, [source = UNKNOWN]) => m.newList([], elementOf(m, source)),
    'next min max': (m, args) => args.length > 1 && args[0]?.refs.length === 0
        ? opened(joinAll(args))
        : args[0] && m.callMethod(args[0], '__next__', { args: [] }),
    'enumerate Object.entries': (m, [source = UNKNOWN]) => pairsOf(m, source),
    'Object.keys': (m, [source = UNKNOWN]) => partsOf(m, source, 0),
    'Object.values': (m, [source = UNKNOWN]) => partsOf(m, source, 1),
    zip: (m, args) => m.newList([], m.newList(args.map((source) => elementOf(m, source)))),
    map: (m, [callback = UNKNOWN, source = UNKNOWN]) => mapped(m, source, callback),
    filter: (m, [callback = UNKNOWN, source = UNKNOWN]) => filtered(m, source, callback),
    'functools.reduce': (m, [callback = UNKNOWN, source = UNKNOWN, start]) => reduced(m, source, callback, start),
    'all any': (m, [tests = UNKNOWN], { node }) => {
        const { ifTrue = NO_FACTS, ifFalse = NO_FACTS } = elementOf(m, tests).implies ?? {};
        const ofWhole = (facts) => facts.map(({ id, rules }) => ({ id: id.replace(/\[\]\/$/, ''), rules }));
        return node?.callee.op === 'name' && node.callee.name === 'all'
            ? implying(ofWhole(ifTrue))
            : implying(ifTrue.filter(({ id }) => !id.endsWith('[]/')), ofWhole(ifFalse));
    },
    'Object.assign': (m, [target = UNKNOWN, ...sources]) => {
        update(m, target, (contents) => sources.reduce(overlaid, contents));
        return target.refs.length > 0
            ? target
            : withTaints(target, sources.flatMap((source) => deepTaints(source)));
    },
    'Object.create': (m, [prototype]) => refTo(Object.assign(m.newObject('instance'), { prototype })),
    'copy.copy': (m, [value = UNKNOWN]) => copyOf(m, value, 0),
    'copy.deepcopy structuredClone': (m, [value = UNKNOWN]) => copyOf(m, value, 3),
    'getattr Reflect.get': (m, [object = UNKNOWN, key = UNKNOWN, fallback]) => {
        const name = onlyString(key);
        const value = name === undefined ? readKey(m, object, key, m.line) : m.member(object, name, m.line);
        return fallback && value.isOpen ? join(value, fallback) : value;
    },
    'setattr Reflect.set': (m, [object = UNKNOWN, key = UNKNOWN, value = UNKNOWN]) => {
        update(m, object, (contents) => withKey(contents, key, value));
        return UNKNOWN;
    },
});

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/builtins/schemas.js





/** A field's schema admits no free text if its chain of calls has one of these. */
const STRICT = /\.(number|int|integer|bigint|boolean|date|enum|nativeEnum|literal|uuid|guid|cuid2?|ulid|regex|pattern|alphanum|valid|oneOf)(\.|$)/;
const RETURN_THE_SCHEMA = ['strict', 'partial', 'required', 'optional', 'refine', 'superRefine', 'strip'];
function objectOf(m, fields) {
    return refTo(m.newObject('instance', { fields: new Map(fields) }));
}
/** An object schema of Zod, Joi or Yup. What it lets through keeps its taint in the fields that hold free text. */
function objectSchema(m, shape) {
    const [object] = objectsOf(shape);
    if (!object)
        return undefined;
    const checked = (input = UNKNOWN) => {
        const fields = [...contentsOf(object).fields].map(([key, schema]) => {
            if (schema.names.some(({ text }) => STRICT.test(text)))
                return [key, UNKNOWN];
            return [key, input.refs.length > 0 ? m.member(input, key, m.line) : tainted(partTaints(input.taints, key))];
        });
        return objectOf(m, fields);
    };
    const parse = table_native(({ args }) => checked(args[0]));
    const wrapping = (key) => table_native(({ args }) => objectOf(m, [[key, checked(args[0])]]));
    const schema = objectOf(m, [
        ...['parse', 'parseAsync', 'validateAsync', 'validateSync'].map((name) => [name, parse]),
        ['safeParse', wrapping('data')],
        ['safeParseAsync', wrapping('data')],
        ['validate', wrapping('value')],
        ...RETURN_THE_SCHEMA.map((name) => [name, table_native(() => schema)]),
    ]);
    return schema;
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/judge/patterns.js

// A repository's regular expression is never run. Only its single characters and classes are tried, one at a time.
const ATOM = /\[\^?(?:\\.|\[:\w+:\]|[^\]\\])*\]|\\p\{\w+\}|\\.|\(\?(?:P?<\w+>|[a-z]*[:)]|<?[=!])|\{[\d,]*\}|[\s\S]/g;
const SYNTAX = /^([()|*+?^$]|\(\?.*|\{[\d,]*\}|\\[AZzbB])$/;
const MAX_PATTERN_LENGTH = 1000;
/** For each rule, the sets of characters of which an attack needs one whole. */
const DANGERS = [
    ['sql-injection', ["'", '"', ';', ' (', ' =']],
    ['command-injection', [';', '|', '&', '`', '$', '\n', '>']],
    ['code-injection', ['(a', "'", '"', '{', '`']],
    ['path-traversal', ['./', '.\\']],
    ['xss', ['<', '"']],
    ['ssrf', ['.a', '.1', ':']],
    ['open-redirect', ['./', ':']],
    ['insecure-deserialization', ['(', '!', '=', '<', '{']],
];
function atomMatches(atom, character) {
    if (atom.length === 1)
        return atom === '.' || atom === character;
    try {
        return new RegExp(atom.replace(/\[:(alnum|alpha|digit|word|lower|upper|xdigit):\]|\\p\{\w+\}/g, '\\w')).test(character);
    }
    catch {
        return true;
    }
}
function safeWhenLimitedTo(isAllowed) {
    const safe = DANGERS.filter(([, attacks]) => !attacks.some((attack) => [...attack].every(isAllowed)));
    return safe.reduce((rules, [rule]) => rules | ruleBit(rule), 0);
}
function atomsOf(source) {
    return source.length > MAX_PATTERN_LENGTH ? ['.'] : (source.match(ATOM) ?? []);
}
function alternativesOf(atoms) {
    const alternatives = [[]];
    let depth = 0;
    for (const atom of atoms) {
        if (atom.startsWith('(') && !atom.endsWith(')'))
            depth++;
        if (atom === ')')
            depth--;
        if (atom === '|' && depth === 0)
            alternatives.push([]);
        else if (!/^\(\?[a-z]*\)$/.test(atom))
            alternatives.at(-1)?.push(atom);
    }
    return alternatives;
}
/** The rules for which text is safe once it has matched. `anchors` are those that the matching function implies. */
function safeIfMatched(source, anchors) {
    const atoms = atomsOf(source);
    const alternatives = alternativesOf(atoms);
    const startsFixed = anchors !== 'none' || alternatives.every(([first]) => first === '^' || first === '\\A');
    const endsFixed = anchors === 'both' || alternatives.every((each) => /^(\$|\\[Zz])$/.test(each.at(-1) ?? ''));
    if (!startsFixed)
        return 0;
    const fixesAddress = /^\^?(https\??|http):(\\?\/){2}[^/]*[a-z]\\?\.[a-z]+\)?(\\?\/|\$|\(\\?\/)|^\^?\\?\/(\w|\(\?!\\?\/|\[\^\\?\/)/i;
    const byAddress = fixesAddress.test(source) && !/:(\\?\/){2}\(?\.[*+]/.test(source) ? URL_RULES : 0;
    if (!endsFixed)
        return byAddress;
    const consuming = atoms.filter((atom) => !SYNTAX.test(atom));
    return byAddress | safeWhenLimitedTo((character) => consuming.some((atom) => atomMatches(atom, character)));
}
/** The rules for which text is safe if the pattern is nowhere in it, or has been removed everywhere. */
function safeIfAbsent(source) {
    const alternatives = alternativesOf(atomsOf(source.replace(/^\((?:\?:)?([^()]*)\)\+?$/, '$1')));
    const single = alternatives.filter((atoms) => atoms.length === 1 || (atoms.length === 2 && atoms[1] === '+'));
    return safeWhenLimitedTo((character) => !single.some(([atom = '']) => atomMatches(atom, character)));
}
/** Whether the pattern is a single class or a choice of characters that holds this one. */
function findsCharacter(source, character) {
    return atomsOf(source).some((atom) => !SYNTAX.test(atom) && atom !== '.' && atomMatches(atom, character));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/builtins/strings.js












/** Stands for the position of the last dot or slash, after which a text is a plain name. */
const LAST_SEPARATOR = '\0last separator';
const QUOTE_RULES = ruleSet(['sql-injection', 'command-injection']);
function regexOf(value) {
    const source = onlyString(value);
    return (value?.refs.find((ref) => ref.kind === 'regex') ??
        (source === undefined ? undefined : { kind: 'regex', source, flags: '' }));
}
function compile(pattern, flags) {
    const regex = regexOf(pattern);
    return regex && { ...refTo({ ...regex, flags: onlyString(flags) ?? '' }), isOpen: true };
}
/** A match of a pattern: true or false in a test, and the matched text when it is read. */
function match(m, pattern, subject, anchors) {
    const regex = regexOf(pattern);
    if (!regex)
        m.blindCalls++;
    const { source = '', flags = '' } = regex ?? {};
    const whenMatched = !regex || flags.includes('m') ? 0 : safeIfMatched(source, anchors);
    const hasDots = /^\(?(\\\.\\\.|\\\.\{2,?\})/.test(source) ? PATH_RULE : 0;
    const whenAbsent = regex && anchors === 'none' ? safeIfAbsent(source) | hasDots : 0;
    const groups = tainted(subject.taints.filter(({ kind }) => kind !== 'secret').map((taint) => derivedFrom(taint, `match ${m.line}`)));
    const { implies } = implying(vouchFor(subject, whenMatched), vouchFor(subject, whenAbsent));
    return { ...madeSafe(groups, regex ? safeIfMatched(source, 'both') : 0), implies };
}
function isMatch(m, pattern, subject, anchors) {
    return { ...match(m, pattern, subject, anchors), taints: [] };
}
/** What replacing every occurrence makes a text safe for. */
function safeAfterReplacing(target, isPattern, replacement) {
    const text = isPattern ? undefined : onlyString(target);
    const source = text === undefined ? regexOf(target)?.source : text.replace(/\W/g, '\\$&');
    if (source === undefined)
        return 0;
    const isOne = (text?.length ?? 1) === 1;
    const escapes = isOne && findsCharacter(source, "'") && onlyString(replacement) !== '' ? QUOTE_RULES : 0;
    const tags = isOne && findsCharacter(source, '<') && !/<[a-z]|script/i.test(source) ? ruleBit('xss') : 0;
    return safeIfAbsent(source) | escapes | tags | (text === '..' || source === '\\.\\.' ? PATH_RULE : 0);
}
function replaced(m, self, target, by, how) {
    const [text, from, to] = [onlyString(self), how.isPattern ? undefined : onlyString(target), onlyString(by)];
    if (text !== undefined && from && to !== undefined && text.length * to.length < 100_000)
        return constant(how.isGlobal ? text.replaceAll(from, () => to) : text.replace(from, () => to));
    const replacement = isCallable(by) ? m.call(by, { args: [], spread: UNKNOWN }) : by;
    // A template whose marker is replaced by input.
    if (text !== undefined && from && text.includes(from))
        return concatenate(text.split(from, 20).flatMap((piece, at) => (at === 0 ? [constant(piece)] : [replacement, constant(piece)])));
    const isUnread = !regexOf(target);
    if (isUnread)
        m.blindCalls++;
    const kept = madeSafe(changed(self), how.isGlobal ? safeAfterReplacing(target, how.isPattern, by) : 0);
    const visible = { ...kept, taints: kept.taints.filter(({ kind }) => kind !== 'secret') };
    return replacement.taints.length > 0 ? concatenate([visible, replacement]) : visible;
}
/** The same input in another spelling, which a check of either vouches for. */
function changed(self) {
    return { ...UNKNOWN, taints: self.taints, outline: self.outline ?? onlyString(self) };
}
function folding(fold) {
    return (_m, self) => {
        const constants = closedConstants(self)?.map((each) => fold(String(each)));
        return constants ? { ...self, constants } : changed(self);
    };
}
function substring(self, from, to, line) {
    const [text, start, end] = [onlyString(self), from ? onlyNumber(from) : 0, to ? onlyNumber(to) : Infinity];
    if (text !== undefined && start !== undefined && end !== undefined)
        return constant(text.slice(start, end));
    const taints = self.taints
        .filter(({ kind }) => kind !== 'secret')
        .map((taint) => derivedFrom(taint, `slice ${line}`));
    const isTail = from?.outline === LAST_SEPARATOR;
    return withTaints(madeSafe(tainted(taints), isTail ? PATH_RULE : 0), from?.taints.filter(isWeakValue) ?? []);
}
/** A text that begins with fixed words, split at its spaces. */
function strings_wordsOf(m, text) {
    const fixed = /^[\w./ -]+ /.exec(text.outline ?? '')?.[0];
    return fixed ? m.newList(fixed.trim().split(/ +/).map(constant), tainted(text.taints)) : undefined;
}
/** For a choice of prefixes, the test is as good as its weakest. */
function eachOption(test) {
    return (m, self, [given = UNKNOWN]) => {
        const options = objectsOf(given)
            .filter(({ shape }) => shape === 'list')
            .flatMap((list) => [...contentsOf(list).fields.values()]);
        return (options.length > 0 ? options : [asText(given)]).map((option) => test(m, self, option)).reduce(join);
    };
}
const containment = (_m, self) => implying(self.taints.filter(({ marks }) => marks & NORMALISED).map(({ whole }) => ({ id: whole, rules: PATH_RULE })));
/** Methods of texts, and of anything else that is no object of the project's. */
const STRINGS = table({
    'toString String intern valueOf encode decode getBytes toCharArray __str__': (_m, self, args) => args.some(({ taints }) => taints.length > 0) ? undefined : asText(self),
    'toLowerCase lower casefold ToLower toLocaleLowerCase': folding((text) => text.toLowerCase()),
    'toUpperCase upper ToUpper': folding((text) => text.toUpperCase()),
    'trim TrimSpace': folding((text) => text.trim()),
    'strip lstrip rstrip trimStart trimEnd title capitalize Trim TrimLeft TrimRight TrimPrefix TrimSuffix removeprefix removesuffix padStart padEnd zfill repeat Repeat': (_m, self) => changed(self),
    'substring substr slice subSequence': (m, self, [from, to], { node }) => substring(self, from, node?.callee.op === 'member' && node.callee.name === 'substr' && to ? UNKNOWN : to, m.line),
    charAt: (m, self, [at = UNKNOWN]) => substring(self, at, onlyNumber(at) === undefined ? UNKNOWN : constant(onlyNumber(at) + 1), m.line),
    'split rsplit splitlines partition rpartition Split SplitN Fields': (m, self, args, { node }) => {
        const [text, separator] = [onlyString(self), onlyString(args[0])];
        if (text !== undefined && args.length === 1 && separator && /^[\w ,;:/=-]+$/.test(separator))
            return m.newList(text.split(separator).map(constant));
        const words = (separator ?? ' ') === ' ' ? strings_wordsOf(m, self) : undefined;
        if (words)
            return words;
        const pieces = { ...substring(self, UNKNOWN, UNKNOWN, m.line), outline: self.outline };
        // A piece between dots or slashes cannot hold both.
        const isWhole = args.length === 1 || (node?.callee.op === 'member' && node.callee.name === 'rsplit' && separator === '.');
        return isWhole && /^(\/|\\?\.)$/.test(separator ?? '')
            ? mapTaints(pieces, (taint) => ({ ...taint, marks: taint.marks | PIECES }))
            : pieces;
    },
    concat: (_m, self, args) => concatenate([self, ...args]),
    'format formatted format_map substitute safe_substitute': (m, self, args, { keywords, spread }) => {
        if (m.language !== 'python' &&
            self.names.length > 0 &&
            self.outline === undefined &&
            self.constants.length + self.taints.length === 0)
            return undefined;
        return format(self, spread ? [...args, spread] : outlineOf(self) === HOLE ? [...args, ...(keywords?.values() ?? [])] : args, (name) => keywords?.get(name) ?? spread ?? (args[0] && readKey(m, args[0], constant(name), m.line)));
    },
    join: (m, self, [items]) => {
        if (m.language === 'python')
            return items && self.names.length === 0 ? joined(m, items, self) : undefined;
        return m.language === 'javascript' && self.taints.length > 0
            ? joined(m, self, items ?? constant(','))
            : items
                ? undefined
                : self;
    },
    'replace Replace ReplaceAll': (m, self, [target, by]) => {
        const regex = target?.refs.find((ref) => ref.kind === 'regex');
        return (by &&
            replaced(m, self, target, by, {
                isPattern: regex !== undefined,
                isGlobal: m.language !== 'javascript' || regex?.flags.includes('g') === true,
            }));
    },
    replaceAll: (m, self, [target, by]) => by &&
        replaced(m, self, target, by, { isPattern: m.language === 'java' || target?.refs.length !== 0, isGlobal: true }),
    'equals equalsIgnoreCase contentEquals EqualFold': (m, self, [other, second], { node }) => {
        const isFolding = node?.callee.op === 'member' && node.callee.name !== 'equals';
        return other && (second ? equality(m, other, second) : equality(m, isFolding ? opened(self) : self, other));
    },
    'includes contains containsKey has Contains __contains__': (m, self, [item, second]) => item && (second && m.language === 'java' ? membership(m, item, second) : membership(m, self, item)),
    'indexOf find Index': (m, self, [item]) => {
        if (!item || (self.taints.length === 0 && m.language === 'python') || item.refs.length > 0)
            return undefined;
        const { implies } = membership(m, opened(self), item);
        const ifZero = prefixTest(m, opened(self), item).implies?.ifTrue ?? NO_FACTS;
        return { ...UNKNOWN, implies: { ifTrue: NO_FACTS, ifFalse: NO_FACTS, ...implies, ifZero } };
    },
    'lastIndexOf LastIndex rfind rindex': (_m, _self, [item]) => /^[./]$/.test(onlyString(item) ?? '') ? { ...UNKNOWN, outline: LAST_SEPARATOR } : UNKNOWN,
    ContainsAny: (_m, self, [characters]) => implying(NO_FACTS, vouchFor(self, safeIfAbsent(`[${(onlyString(characters) ?? '').replace(/\W/g, '\\$&')}]`))),
    'startsWith startswith HasPrefix': eachOption(prefixTest),
    'endsWith endswith HasSuffix': eachOption(suffixTest),
    is_relative_to: containment,
    relative_to: (m, self, args, invocation) => {
        m.store.learn(containment(m, self, args, invocation)?.implies?.ifTrue);
        return changed(self);
    },
    'isdigit isnumeric isdecimal isalnum isalpha isidentifier': (_m, self) => implying(vouchFor(self, INJECTION_RULES)),
    matches: (m, self, [pattern]) => pattern && isMatch(m, pattern, self, 'both'),
    match: (m, self, [pattern]) => m.language === 'javascript' && regexOf(pattern) ? match(m, pattern, self, 'none') : undefined,
    'length size Len': sizeOf,
    'get Get getlist getAll getFirst getOrDefault pop at': (m, self, [key, fallback], { node }) => {
        if (!key && node?.callee.op === 'member' && node.callee.name === 'pop')
            return tainted(partTaints(self.taints, '-1'));
        if (!key)
            return self.names.length > 0 && self.taints.length === 0 ? undefined : opened(self);
        if (self.taints.length === 0)
            return undefined;
        const value = { ...readKey(m, self, key, m.line), names: [] };
        return fallback && m.language !== 'go' ? join(value, fallback) : value;
    },
    'orElse orElseThrow result block await': (_m, self, [fallback]) => fallback && !isCallable(fallback) ? join(self, fallback) : opened(self),
    'items entries entrySet': (m, self) => (self.taints.length > 0 ? pairsOf(m, self) : undefined),
    'keys values': (m, self) => (self.taints.length > 0 ? partsOf(m, self, 1) : undefined),
    'nextElement next': (m, self) => (self.taints.length > 0 && self.names.length === 0 ? elementOf(m, self) : undefined),
    'toFixed toPrecision': (_m, self) => madeSafe(tainted(partTaints(self.taints, 'number')), INJECTION_RULES),
});
/** Methods of compiled patterns. */
const PATTERNS = table({
    'test MatchString Match': (m, self, [subject = UNKNOWN]) => isMatch(m, self, subject, 'none'),
    'exec search findall FindString FindStringSubmatch': (m, self, [subject = UNKNOWN]) => match(m, self, subject, 'none'),
    match: (m, self, [subject = UNKNOWN]) => match(m, self, subject, 'start'),
    fullmatch: (m, self, [subject = UNKNOWN]) => match(m, self, subject, 'both'),
    matcher: (_m, self, [subject]) => ({
        ...self,
        refs: self.refs.map((ref) => (ref.kind === 'regex' ? { ...ref, subject } : ref)),
    }),
    matches: (m, self) => isMatch(m, self, regexOf(self)?.subject ?? UNKNOWN, 'both'),
    find: (m, self) => isMatch(m, self, regexOf(self)?.subject ?? UNKNOWN, 'none'),
    group: (m, self) => ({ ...match(m, self, regexOf(self)?.subject ?? UNKNOWN, 'none'), implies: undefined }),
    sub: (m, self, [by = UNKNOWN, subject = UNKNOWN]) => replaced(m, subject, self, by, { isPattern: true, isGlobal: true }),
    'ReplaceAllString ReplaceAllLiteralString': (m, self, [subject = UNKNOWN, by = UNKNOWN]) => replaced(m, subject, self, by, { isPattern: true, isGlobal: true }),
    replaceAll: (m, self, [by = UNKNOWN]) => replaced(m, regexOf(self)?.subject ?? UNKNOWN, self, by, { isPattern: true, isGlobal: true }),
});

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/builtins/functions.js













const identity = (_m, [value]) => value ?? UNKNOWN;
const inputs = ({ args, spread }) => (spread ? [...args, spread] : args);
function toNumber(values) {
    const only = values.length === 1 ? onlyConstant(values[0]) : undefined;
    if (/^\d{1,9}$/.test(String(only)))
        return constant(Number(only));
    return { ...asNumber(...values), implies: implying(values.flatMap((value) => vouchFor(value))).implies };
}
/** A conversion that throws on anything but a number. */
const parseNumber = (m, args) => {
    m.store.learn(args[0] && vouchFor(args[0]));
    return { ...toNumber(args.slice(0, 1)), implies: undefined };
};
function formatted(m, values) {
    const [template = UNKNOWN, ...rest] = values[0]?.names.some(({ text }) => text.includes('Locale'))
        ? values.slice(1)
        : values;
    return format(template, (m.language === 'java' && rest.length === 1 && knownItems(m, rest[0])) || rest);
}
/** Serialising keeps the data, and parsing the result gives an object that is tainted throughout. */
const serialise = (_m, [value = UNKNOWN]) => tainted(deepTaints(value));
const regexCall = (anchors) => (m, [pattern, subject = UNKNOWN]) => match(m, pattern, subject, anchors);
const segment = (name) => (_m, args) => tainted(args.flatMap((value) => deepTaints(value)).map((taint) => partOf(taint, name)));
/** Conversions, formats, patterns and tests. */
const VALUE_FUNCTIONS = table({
    'str repr String String.valueOf String.copyValueOf Objects.toString string bytes Buffer.from Arrays.toString Integer.toString Long.toString Double.toString Float.toString Character.toString strconv.Itoa os.fspath': (_m, [value]) => (value ? asText(value) : constant('')),
    'int float Integer.parseInt Integer.valueOf Long.parseLong Long.valueOf Double.parseDouble Double.valueOf Float.parseFloat Short.parseShort BigInt': parseNumber,
    Number: (_m, args) => toNumber(args),
    'parseInt parseFloat Number.parseInt Number.parseFloat round abs ord Boolean.parseBoolean Boolean.valueOf Math.floor Math.round Math.ceil Math.abs Math.trunc Math.min Math.max int8 int16 int32 int64 uint uint8 uint32 uint64 float32 float64': (_m, args) => asNumber(...args),
    'strconv.Atoi strconv.ParseInt strconv.ParseUint strconv.ParseFloat strconv.ParseBool': (m, [text = UNKNOWN]) => m.newList([asNumber(text), implying(NO_FACTS, vouchFor(text))]),
    'isNaN Number.isNaN': (_m, [value = UNKNOWN]) => implying(NO_FACTS, value.implies?.ifTrue ?? vouchFor(value)),
    'Number.isInteger Number.isSafeInteger Number.isFinite StringUtils.isNumeric StringUtils.isAlphanumeric StringUtils.isAlpha unicode.IsLetter unicode.IsDigit Character.isLetterOrDigit Character.isDigit': (_m, [value = UNKNOWN]) => implying(value.implies?.ifTrue ?? vouchFor(value)),
    'assert assert.ok assert.strict Preconditions.checkArgument Preconditions.checkState Assert.isTrue Assert.state Validate.isTrue invariant tiny-invariant koa.Context.assert': (m, [test = UNKNOWN]) => {
        m.store.learn(implicationsOf(test).ifTrue);
        return UNKNOWN;
    },
    'shlex.split': (m, [line = UNKNOWN]) => strings_wordsOf(m, line) ?? asText(line),
    isinstance: (_m, [value = UNKNOWN, type]) => type?.names.some(({ text }) => /^(int|float|bool)$/.test(text)) ? implying(vouchFor(value)) : UNKNOWN,
    'bool Boolean': (_m, [value = UNKNOWN]) => ({ ...UNKNOWN, implies: value.implies }),
    len: (m, [value = UNKNOWN]) => sizeOf(m, value),
    range: (m, args) => {
        const [first, second] = args.map(onlyNumber);
        const [from, to] = args.length === 1 ? [0, first] : [first, second];
        if (args.length > 2 || from === undefined || to === undefined || to - from > BUDGET.unrolledRounds)
            return UNKNOWN;
        return m.newList(Array.from({ length: to - from }, (_, at) => constant(from + at)));
    },
    'type id hash hasattr callable cap': () => UNKNOWN,
    'String.format fmt.Sprintf fmt.Errorf': (m, _args, invocation) => formatted(m, inputs(invocation)),
    'fmt.Sprint fmt.Sprintln errors.New': (_m, _args, invocation) => opened(concatenate(inputs(invocation))),
    'fmt.Fprintf': (m, [target = UNKNOWN, ...rest]) => appendText(m, builderIn(target), formatted(m, rest)),
    'fmt.Fprint fmt.Fprintln': (m, [target = UNKNOWN, ...rest]) => appendText(m, builderIn(target), ...rest),
    'String.join': (m, [separator = UNKNOWN, ...items]) => items.length === 1 ? joined(m, items[0], separator) : joinWith(separator, items),
    'strings.Join': (m, [items = UNKNOWN, separator = UNKNOWN]) => joined(m, items, separator),
    'JSON.stringify json.dumps': serialise,
    'RegExp re.compile Pattern.compile regexp.MustCompile regexp.Compile': (_m, [pattern, flags]) => compile(pattern, flags),
    're.match': regexCall('start'),
    're.fullmatch': regexCall('both'),
    're.search re.findall': regexCall('none'),
    'Pattern.matches': (m, [pattern, subject = UNKNOWN]) => isMatch(m, pattern, subject, 'both'),
    'regexp.MatchString': (m, [pattern, subject = UNKNOWN]) => m.newList([isMatch(m, pattern, subject, 'none'), UNKNOWN]),
    're.sub': (m, [pattern, by = UNKNOWN, subject = UNKNOWN]) => replaced(m, subject, pattern, by, { isPattern: true, isGlobal: true }),
    'os.path.commonpath os.path.commonprefix os.path.dirname path.dirname path/filepath.Dir': segment('parent'),
    'os.path.splitext': (m, [path = UNKNOWN]) => m.newList([
        asText(path),
        madeSafe(mapTaints(tainted(path.taints), (taint) => partOf(taint, 'extension')), PATH_RULE),
    ]),
    'os.path.relpath path.relative path/filepath.Rel': (_m, args) => mapTaints(tainted(args.flatMap(({ taints }) => taints)), (taint) => derivedFrom(taint, 'relative')),
    'Objects.equals hmac.compare_digest secrets.compare_digest': (m, [a = UNKNOWN, b = UNKNOWN]) => equality(m, a, b),
    'slices.Contains Object.hasOwn Object.prototype.hasOwnProperty.call': (m, [container = UNKNOWN, item = UNKNOWN]) => membership(m, container, item),
    'Promise.resolve Promise.all Object.freeze Object.seal Proxy Optional.of Optional.ofNullable Objects.requireNonNull CompletableFuture.completedFuture Mono.just Collections.unmodifiableList Collections.unmodifiableSet Collections.unmodifiableMap asyncio.run asyncio.create_task asyncio.ensure_future asyncio.wait_for': identity,
    'zod.z.object zod.object joi.object yup.object': (m, [shape = UNKNOWN]) => objectSchema(m, shape),
    'typing.cast': (_m, args) => args[1],
    recover: (m) => m.panic ?? UNKNOWN,
});
function builderIn(value) {
    return { ...value, refs: objectsOf(value).filter(({ shape }) => shape === 'builder') };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/builtins/properties.js

/** What the project's `.properties` files set a key to, or else the default. It may be set otherwise at run time. */
function setting(m, key, fallback = UNKNOWN) {
    const found = (!m.skips() && key !== undefined && m.project.properties()?.get(key)) || [];
    for (const { path } of found)
        m.consulted.add(path);
    return opened(found.length > 0 ? joinAll(found.map(({ value }) => constant(value))) : fallback);
}
/** Spring's `${key:default}`. */
function placeholder(m, expression) {
    const [, key, fallback] = /^\$\{([\w.-]+)(?::(.*))?\}$/.exec(onlyString(expression) ?? '') ?? [];
    return setting(m, key, fallback === undefined ? UNKNOWN : constant(fallback));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/builtins/tasks.js






function partial(m, callee, bound) {
    return refTo({
        kind: 'native',
        call: (call) => m.call(callee, {
            ...call,
            ...bound,
            args: [...bound.args, ...call.args],
            keywords: new Map([...(bound.keywords ?? []), ...(call.keywords ?? [])]),
            spread: call.spread,
        }),
    });
}
function promisified(m, callee) {
    const start = (call) => table_native(({ args: [settle = UNKNOWN] }) => {
        const callback = table_native(({ args }) => m.call(settle, { args: args.slice(1) }));
        return m.call(callee, { ...call, args: [...call.args, callback] });
    });
    return table_native((call) => promise(m, start(call)));
}
function promise(m, executor) {
    const outcome = m.newList([]);
    const settle = refTo({
        kind: 'native',
        call: (call) => {
            update(m, outcome, (contents) => inputs(call).slice(0, 1).reduce(appended, contents));
            return UNKNOWN;
        },
    });
    perhaps(m, () => m.call(executor, { args: [settle, UNKNOWN] }));
    return elementOf(m, outcome);
}
const later = (m, [callback, , ...args]) => callback && isCallable(callback) ? perhaps(m, () => m.call(callback, { args })) : undefined;
/** Functions that call another one later. A promise stands for its value. */
const TASK_FUNCTIONS = table({
    'Promise.race Promise.any': (m, [all = UNKNOWN]) => elementOf(m, all),
    Promise: (m, [executor = UNKNOWN]) => promise(m, executor),
    'util.promisify': (m, [callee = UNKNOWN]) => (isCallable(callee) ? promisified(m, callee) : callee),
    'setTimeout setInterval': later,
    'setImmediate process.nextTick asyncio.to_thread CompletableFuture.supplyAsync': (m, [callback = UNKNOWN, ...args]) => perhaps(m, () => m.call(callback, { args })),
    'threading.Thread multiprocessing.Process': (m, _args, { keywords }) => {
        const given = keywords?.get('args') ?? m.newList([]);
        const args = knownItems(m, given);
        perhaps(m, () => m.call(keywords?.get('target') ?? UNKNOWN, args ? { args } : { args: [], spread: elementOf(m, given) }));
        return UNKNOWN;
    },
    'functools.partial': (m, [callee = UNKNOWN, ...args], { keywords }) => partial(m, callee, { args, keywords }),
    'functools.wraps': () => table_native(({ args }) => args[0] ?? UNKNOWN),
});

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/builtins/index.js














/** The standard libraries' functions. A Java name is given without its package. */
const FUNCTIONS = new Map([...VALUE_FUNCTIONS, ...CONTAINER_FUNCTIONS, ...TASK_FUNCTIONS]);
const withoutPackage = (0,collections/* memoize */.Bj)((name) => name.replace(/^([a-z][a-z\d]*\.)+(?=[A-Z])/, ''));
/** `call`, `apply` and `bind` on a JavaScript function. */
const INDIRECT_CALLS = table({
    call: (m, self, [receiver, ...args], { spread, node }) => m.call(self, { args, spread, receiver, node }),
    apply: (m, self, [receiver, list = m.newList([])], { node }) => {
        const args = knownItems(m, list);
        return m.call(self, { args: args ?? [], spread: args ? undefined : elementOf(m, list), receiver, node });
    },
    bind: (m, self, [receiver, ...args]) => {
        const methods = closuresOf(self);
        return args.length === 0 && methods.length > 0
            ? refTo({ kind: 'bound', methods, self: receiver })
            : partial(m, self, { args, receiver });
    },
});
/** A method of one of the language's own kinds of object. */
function callOnObject(m, self, name, invocation) {
    if (self.refs.length === 0)
        return undefined;
    const run = (methods, receiver = self) => methods.get(name)?.(m, receiver, invocation.args, invocation);
    if (self.refs.some(({ kind }) => kind === 'regex'))
        return run(PATTERNS);
    if (isCallable(self))
        return m.language === 'javascript' ? run(INDIRECT_CALLS) : undefined;
    const shapes = objectsOf(self).map(({ shape }) => shape);
    if (shapes.includes('builder'))
        return run(BUILDERS) ?? run(STRINGS, asText(self));
    if (name === 'hasOwnProperty')
        return membership(m, self, invocation.args[0] ?? UNKNOWN);
    if (!shapes.some((shape) => shape !== 'instance'))
        return undefined;
    return run(ITERATION) ?? run(COLLECTIONS) ?? (name === 'indexOf' ? indexIn(m, self, invocation) : undefined);
}
function indexIn(m, self, { args }) {
    const { implies } = membership(m, self, args[0] ?? UNKNOWN);
    return { ...UNKNOWN, implies: implies && { ...implies, ifZero: [] } };
}
/** A function of a standard library, or a method that means the same on any receiver. */
function callBuiltin(m, names, name, invocation) {
    const { args, receiver } = invocation;
    for (const { text } of names) {
        const result = FUNCTIONS.get(m.language === 'java' ? withoutPackage(text) : text)?.(m, args, invocation);
        if (result)
            return result;
        if (text === `strings.${name}` || text === `bytes.${name}`)
            return STRINGS.get(name)?.(m, args[0] ?? UNKNOWN, args.slice(1), invocation);
        if (text.endsWith('.annotation.Value'))
            return placeholder(m, args[0] ?? UNKNOWN);
    }
    if (!receiver)
        return undefined;
    if (m.language === 'java' && receiver.taints.length === 0 && /^get(Required)?Property$|^getString$/.test(name))
        return setting(m, onlyString(args[0]), args[1]);
    const isInstance = objectsOf(receiver).length > 0 && !/^(get|orElse|orElseThrow|result|join|block|equals)$/.test(name);
    return (ITERATION.get(name)?.(m, receiver, args, invocation) ??
        (isInstance ? undefined : STRINGS.get(name)?.(m, receiver, args, invocation)));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/judge/by-name.js






const SUBJECTS = [
    [/html|xml|xss|markup/i, ruleBit('xss')],
    [/shell|cmd|command/i, ruleBit('command-injection')],
    [/sql/i, ruleBit('sql-injection')],
    [/path|file/i, PATH_RULE],
    [/ur[li]|redirect|host/i, URL_RULES],
    [/regex|log|csv|json/i, 0],
];
/** Where we could not follow what a function does with its input, takes `escapeHtml` or `isSafeUrl` at its word. */
function trustByName(name, result, invocation) {
    const isSanitizer = namesSanitizer(name);
    if (!isSanitizer && !namesCheck(name))
        return result;
    const rules = SUBJECTS.find(([subject]) => subject.test(name))?.[1] ?? INJECTION_RULES;
    if (isSanitizer)
        return madeSafe(result, rules);
    if (truthOf(result) !== undefined)
        return result;
    const inputs = tainted(argumentsAt(invocation).flatMap((value) => deepTaints(value)));
    return implying([...vouchFor(inputs, rules), ...(result.implies?.ifTrue ?? [])], result.implies?.ifFalse);
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/judge/rows.js





const BULK_NAME = /\.(query|params|body|json|get_json|args|form|values|headers|cookies|GET|POST)$/;
const MESSAGES = {
    request: 'is untrusted input',
    'archive-entry': 'is a name chosen by whoever made the archive',
    secret: 'is a secret',
};
function sourceTaint(m, row, { line, label, invocation }) {
    const kind = row.kind ?? 'request';
    const shown = label.replace(/^\?\./, '').replace('()', '');
    if (kind === 'archive-entry')
        m.readsEntryNames = true;
    if (kind !== 'secret')
        m.notice('source');
    const taint = newTaint(kind, shown, shown, m.origin(line, `\`${shown}\` ${MESSAGES[kind]}.`), ruleSet(row.rules));
    const [key] = invocation?.args ?? [];
    if (key)
        return partOf(taint, String(onlyConstant(key) ?? `[${line}]`));
    return BULK_NAME.test(label) ? { ...taint, marks: BULK } : taint;
}
function applySources(m, rows, value, site) {
    const sources = rows.sources.filter((row) => row.via !== 'annotation' && !row.fills);
    if (sources.length === 0 || value.refs.some(({ kind }) => kind === 'function' || kind === 'bound'))
        return value;
    const taints = sources.map((row) => sourceTaint(m, row, site));
    // Whatever stands in for a source where it is declared, it is not that constant.
    return withTaints({ ...value, constants: [], outline: undefined }, taints);
}
function rulesOf(rows, via, invocation) {
    const found = rows.sanitizers.filter((row) => (row.via ?? 'result') === via && applies(row, invocation));
    return found.reduce((rules, row) => rules | ruleSet(row.rules), 0);
}
/** A response's type may be set after its body. */
function withdrawResponse(m) {
    const last = m.findings.at(-1);
    const isSameResponse = last?.rule === 'xss' && last.unit === m.unit && last.line <= m.line && m.line - last.endLine <= 4;
    if (isSameResponse && /response$/i.test(last.name))
        m.findings.pop();
}
/** For a call, or with no invocation for a value that is read. */
function applySanitizers(m, rows, value, invocation) {
    if (rows.sanitizers.length === 0)
        return value;
    if (invocation) {
        const inputs = tainted([...argumentsAt(invocation), ...argumentsAt(invocation, 'receiver')].flatMap((each) => deepTaints(each)));
        m.store.learn(vouchFor(inputs, rulesOf(rows, 'assertion', invocation)));
        // Every id starts with the empty one.
        const off = rulesOf(rows, 'setting', invocation);
        m.store.learn([{ id: '', rules: off }]);
        if (off & ruleBit('xss'))
            withdrawResponse(m);
        const checked = rulesOf(rows, 'check', invocation);
        if (checked)
            return implying(vouchFor(inputs, checked));
    }
    const rules = rulesOf(rows, 'result', invocation);
    if (rules === 0)
        return value;
    const taints = deepTaints(value);
    return madeSafe(taints === value.taints ? value : { ...value, refs: [], isOpen: true, taints }, rules);
}
/** Type rows that depend on a call's arguments. The others are applied when a name is made. */
function applyTypes(m, rows, value, invocation) {
    const types = rows.types.filter((row) => applies(row, invocation));
    return types.length === 0
        ? value
        : withNames(value, types.flatMap((row) => m.library.resolve(row.is)));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/judge/sinks.js









const SQL = /^[\s(\0]*(select\s.*\bfrom\b|select\s+(\0|\w+\()|(insert|replace|merge)\s+(or \w+ |ignore )?into\b|update\s.*\bset\b|delete\s+from\b|(create|drop|alter|truncate)\s+(or replace |unique |temp\w* )?(table|index|view|database|schema|user|role|sequence|trigger|extension)\b|with\s.*\bselect\b|from\s.*\b(where|order by)\b)|^[\s(]*((release |rollback to )?savepoint|pragma)\s|\s(where\s.*(=|<|>|\blike\b|\bin\b)|(order|group) by\s)/is;
const SHOUTED_SQL = /^\s*(SELECT|CALL|EXEC|EXECUTE|GRANT|REVOKE|SET|SHOW|USE|COPY|DESCRIBE|EXPLAIN|VACUUM|LISTEN|NOTIFY|TRUNCATE|ROLLBACK|RELEASE|LOCK)\s/;
const TAG = /<\/?[a-z!][^<>]{0,200}>|<[a-z]+\s+[\w-]+=/i;
const INTERPRETER = /(^|[/\\])((ba|z|da|k|c|a)?sh|cmd|powershell|pwsh|python[\d.]*|node|perl|ruby|php|su|osascript)(\.exe)?$/i;
const SCRIPT_FLAG = /^(-[a-z]{0,2}c|\/c|\/k|-e|-r|-command|--eval)$/i;
const MEANT_AS_CODE = /code|source|src|script|program|file|path/i;
const WRAPPER = /(^|\/)(sudo|env|nohup|exec|xargs)$/;
/** The rules that a library's parameter or a weak value can break. */
const NEEDS_NO_REQUEST = ['sql-injection', 'command-injection', 'code-injection', 'insecure-random'];
function readsAsSql(value) {
    const outline = outlineOf(value);
    return SQL.test(outline) || SHOUTED_SQL.test(outline);
}
/** Texts only: collections and objects are sent as data. */
function textOf(value) {
    const objects = objectsOf(value);
    if (objects.length > 0 && objects.every(({ shape }) => shape === 'builder'))
        return asText(value);
    return objects.some(({ isAssumed }) => isAssumed) ? undefined : value;
}
/** The parts of a command line that choose what runs. */
function executedParts(values) {
    const words = values.flatMap((value) => {
        const lists = objectsOf(value).filter(({ shape }) => shape === 'list');
        if (lists.length === 0)
            return objectsOf(value).some(({ shape }) => shape === 'instance') && value !== values[0] ? [] : [value];
        const { fields, rest } = lists.map(contentsOf).reduce((a, b) => CONTENTS.join(a, b));
        return [...fields.values(), ...(rest ? [rest, rest] : [])];
    });
    const mayBe = (word, pattern) => word?.constants.some((each) => pattern.test(String(each))) ?? false;
    if (mayBe(words[0], WRAPPER))
        words.shift();
    const [program] = words;
    if (!program)
        return [];
    const shell = program.constants.length === 0 ? 0 : words.findIndex((word) => mayBe(word, INTERPRETER));
    const flag = shell < 0 ? -1 : words.findIndex((word, at) => at > shell && mayBe(word, SCRIPT_FLAG));
    // `sh -c SCRIPT A B` hands A and B to the script as data; `cmd /c` runs all that follows.
    const takesAll = mayBe(words[flag], /^\/|^-command/i);
    return [program, ...(flag < 0 ? [] : words.slice(flag + 1, takesAll ? undefined : flag + 2))];
}
function taintsAt(value, { form, rule }) {
    if (rule === 'sensitive-data-logging')
        return asText(value).taints;
    const isPlain = !form || form === 'argv';
    const text = isPlain ? value : textOf(value);
    const taints = !text ? [] : isPlain ? deepTaints(text) : text.taints;
    if (!text || taints.length === 0)
        return [];
    const isRecognised = rule === 'sql-injection' ? readsAsSql(text) : TAG.test(outlineOf(text));
    if (form === 'sql' || form === 'html')
        return isRecognised ? taints : [];
    const mayBeObject = rule === 'sql-injection' || rule === 'xss' ? INDIRECT | (isPlain ? 0 : BULK) : 0;
    return taints.filter(({ marks }) => isRecognised || !(marks & mayBeObject));
}
/** A library's caller may hand over a whole command, statement or program: that is what such a function is for. */
function isMisused({ marks, label }, { rule, form }, value, isLater, isEval) {
    if (rule === 'code-injection')
        return (marks & SPLICED) !== 0 || (isEval && !MEANT_AS_CODE.test(label));
    if (form === 'argv')
        return (marks & SPLICED) !== 0 && isLater;
    return (marks & SPLICED) !== 0 || (rule === 'command-injection' && isLater && value.refs.length > 0);
}
/** Reports the untrusted data in values that reach a sink. */
function judgeSink(m, row, values, name, { line, endLine }) {
    const { rule, severity, form, except } = row;
    const isSure = form !== 'sql' && form !== 'html' && rule !== 'sensitive-data-logging';
    // Java alone splits a lone string into a program and its arguments.
    const isCommandLine = form === 'argv' && m.language === 'java' && values.length === 1 && outlineOf(values[0]).includes(' ');
    for (const [at, value] of (form === 'argv' ? executedParts(values) : values).entries()) {
        if (m.survey && !closedConstants(value) && (isSure || (form === 'sql' && readsAsSql(value)))) {
            m.notice(NEEDS_NO_REQUEST.includes(rule) && !isCallable(value) ? 'doubt' : 'sink');
        }
        for (const taint of afterFacts(taintsAt(value, row), m.store.facts)) {
            if (!(taint.rules & ruleBit(rule)) || except?.some((end) => endsWithName(taint.label, end)))
                continue;
            if (isWeakValue(taint))
                reportWeakValue(m, taint, line, name);
            else if (taint.kind !== 'parameter' ||
                isMisused(taint, row, value, at > 0 || isCommandLine, /^(eval|exec|Function)$/.test(name)))
                m.report({ rule, severity, name, taint, line, endLine });
        }
    }
}
/** Returns whether the call is surely a sink, whose result is then not its input. */
function judgeCall(m, rows, invocation, name) {
    const lines = invocation.node ?? { line: m.line, endLine: m.line };
    for (const row of rows.unsafeCalls) {
        if (row.when || row.unless)
            m.notice('doubt');
        const { rule, message, severity = 'medium' } = row;
        // Code that reads the entries' names before it unpacks them is taken to check them.
        const isOff = rule === 'path-traversal'
            ? m.readsEntryNames
            : m.store.facts.some(({ id, rules }) => id === '' && rules & ruleSet([rule]));
        if (applies(row, invocation) && !isOff)
            m.report({ rule, message, severity, name, line: lines.line, endLine: lines.endLine });
    }
    let isSink = false;
    for (const row of rows.sinks) {
        if (row.via === 'assignment' || !applies(row, invocation))
            continue;
        const values = argumentsAt(invocation, row.arguments);
        judgeSink(m, row, values, name, lines);
        isSink ||= row.form === 'sql' ? values.some(readsAsSql) : row.form !== 'html' && row.rule !== 'insecure-random';
    }
    return isSink;
}

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.bundle-work/lib/context/paths.js
var context_paths = __webpack_require__(5828);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/variables.js


function declareLazy(scope, { name, value, type, line }) {
    const variable = scope.declare(name, type);
    if (variable.lazy?.value === value)
        return;
    variable.lazy = { name, value, line };
    variable.isPending = true;
}
/** Makes functions and imports known before the statements that come ahead of them. */
function hoist(m, body) {
    for (const node of body) {
        if (node.op === 'lazy' && !m.scope.variables.has(node.name))
            declareLazy(m.scope, node);
        else if (node.op === 'block' && !node.isScope)
            hoist(m, node.body);
    }
}
function force(m, variable) {
    const { lazy, scope, type } = variable;
    variable.isPending = false;
    if (!lazy)
        return;
    const { name, line } = lazy;
    variable.value = m.atLoadTime(scope, () => {
        const value = m.stored(m.typed(m.evaluate(lazy.value), type), name, line);
        return mapTaints(value, (taint) => withStep(taint, m.path, line, `It is stored in \`${name}\`.`));
    });
}
function homeOf(scope) {
    return scope.nearest(({ kind }) => kind !== 'block');
}
function readVariable(m, variable) {
    if (variable.isPending)
        force(m, variable);
    const value = variable.value ?? UNKNOWN;
    if (value.isOpen || variable.scope === m.scope)
        return value;
    // Another function may have changed it at any time.
    const isShared = variable.scope.module.reassigned.has(variable.name) && homeOf(variable.scope) !== homeOf(m.scope);
    return isShared ? opened(value) : value;
}
function writeVariable(m, variable, value) {
    // The other branch still sees what the import or declaration gave.
    if (variable.isPending)
        force(m, variable);
    m.store.write(variable, value);
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/modules.js







const MAX_CANDIDATES = 3;
const MAX_NESTED_LOADS = 30;
/** Runs a file's top level. A statement that exits does not hide the definitions after it. */
function runModule(m, module) {
    const scope = new Scope(module, undefined, 'module');
    m.moduleScopes.set(module.path, scope);
    m.consulted.add(module.path);
    m.atLoadTime(scope, () => {
        if (m.language === 'javascript') {
            const exports = refTo(m.newObject('instance'));
            scope.declare('exports').value = exports;
            scope.declare('module').value = refTo(m.newObject('instance', { fields: new Map([['exports', exports]]) }));
        }
        hoist(m, module.body);
        for (const node of module.body) {
            m.isLive = true;
            m.evaluate(node);
        }
    });
    return scope;
}
function openModule(m, path) {
    const known = m.moduleScopes.get(path);
    if (known || m.frame.loadDepth > MAX_NESTED_LOADS)
        return known;
    if (m.skips(path))
        return undefined;
    const module = m.project.module(path);
    if (module?.language !== m.language)
        return undefined;
    // What another file does as it loads is found when that file is analysed.
    const [findings, entries] = [m.findings.length, m.entries.length];
    const scope = runModule(m, module);
    m.findings.length = findings;
    m.entries.length = entries;
    return scope;
}
/** What one of a file's `import *` lines supplies under a name, from the project's own files. */
function fromWildcards(m, scope, name) {
    return m.remember(scope, `* ${name}`, () => {
        for (const source of wildcardsOf(m, scope)) {
            for (const ref of source.refs) {
                const found = ref.kind === 'namespace' ? ref.get(name) : undefined;
                if (found)
                    return found;
            }
        }
        return undefined;
    });
}
function wildcardsOf(m, scope) {
    const evaluateAll = () => scope.module.wildcards.map((node) => m.evaluate(node));
    return m.remember(scope, '*', () => m.atLoadTime(scope, evaluateAll)) ?? [];
}
function namespace(get, set) {
    return refTo({ kind: 'namespace', get, set });
}
function importPython(m, from, specifier) {
    const [path] = m.project.modules.resolve(from, specifier);
    const submodule = (name) => importPython(m, from, specifier.endsWith('.') ? specifier + name : `${specifier}.${name}`);
    if (!path || (path === from && !specifier.startsWith('.'))) {
        // A folder with no `__init__.py` is a package too.
        const isFolder = specifier.startsWith('.') ||
            (!m.library.knows(specifier.split('.')[0]) && m.project.hasFolder(specifier.replaceAll('.', '/')));
        return isFolder ? namespace(submodule) : undefined;
    }
    const get = (name) => {
        const scope = openModule(m, path);
        const variable = scope?.variables.get(name);
        const own = variable && readVariable(m, variable);
        // `from . import views` in a package's own `__init__.py` asks for the very name that it binds.
        if (own && own !== UNKNOWN)
            return own;
        return submodule(name) ?? own ?? (scope && fromWildcards(m, scope, name));
    };
    return namespace(get, (name, value) => {
        const variable = openModule(m, path)?.declare(name);
        if (variable)
            m.store.write(variable, value);
    });
}
/** What `require` gives for a file of the project. */
function exportsOf(m, scope) {
    const { exports, wildcards } = scope.module;
    if (exports.size + wildcards.length === 0) {
        const [module] = objectsOf(scope.variables.get('module')?.value ?? UNKNOWN);
        return (module && contentsOf(module).fields.get('exports')) ?? UNKNOWN;
    }
    const exported = (name, node) => node.op === 'name'
        ? m.within(scope, () => m.evaluate(node))
        : m.remember(scope, `export ${name}`, () => m.atLoadTime(scope, () => m.evaluate(node)));
    return namespace((name) => {
        const node = exports.get(name);
        return node ? exported(name, node) : fromWildcards(m, scope, name);
    });
}
function importJavaScript(m, from, specifier) {
    const isLibrary = m.library.knows(specifier);
    const path = isLibrary
        ? undefined
        : m.project.modules.resolve(from, specifier).find((each) => !each.endsWith('.d.ts'));
    if (!path)
        return specifier.startsWith('.') ? UNKNOWN : undefined;
    const scope = openModule(m, path);
    return scope ? exportsOf(m, scope) : UNKNOWN;
}
/** The top-level scopes of those files of a Go package that declare a name. */
function goDeclarers(m, paths, name) {
    if (m.survey)
        for (const path of paths)
            m.remember(m.root, `uses ${path}`, () => m.skips(path));
    if (m.skips())
        return [];
    const declaring = paths.filter((path) => m.project.goNames(path)?.has(name));
    return declaring.slice(0, 2 * MAX_CANDIDATES).flatMap((path) => openModule(m, path) ?? []);
}
function goVariable(m, paths, name) {
    return goDeclarers(m, paths, name)
        .find((scope) => scope.variables.has(name))
        ?.variables.get(name);
}
/** An imported Go package whose name is not that of its folder. */
function goPackageNamed(m, scope, name) {
    for (const variable of scope.variables.values()) {
        const source = variable.lazy?.value;
        const [path] = source?.op === 'import' ? m.project.modules.resolve(scope.module.path, source.specifier) : [];
        if (path && !m.skips() && m.project.goNames(path)?.has(`package ${name}`))
            return readVariable(m, variable);
    }
    return undefined;
}
function importGo(m, from, specifier) {
    const paths = m.project.modules.resolve(from, specifier);
    if (paths.length === 0 || (m.library.knows(specifier) && !specifier.includes('.')))
        return undefined;
    return namespace((name) => {
        const variable = goVariable(m, paths, name);
        return variable && readVariable(m, variable);
    }, (name, value) => {
        const variable = goVariable(m, paths, name);
        if (variable)
            m.store.write(variable, value);
    });
}
/** A class of the project, by its package or else by the folder of the file that asks. */
function javaClass(m, name, inPackage) {
    const from = m.path;
    const classes = m.project.classFiles(name);
    if (classes.length === 0)
        return undefined;
    const own = m.scope.module.package;
    const folder = `/${(inPackage ?? own ?? '').replaceAll('.', '/')}`;
    const isPlaced = (path) => (inPackage === undefined && external_node_path_.posix.dirname(path) === external_node_path_.posix.dirname(from)) ||
        `/${external_node_path_.posix.dirname(path)}`.endsWith(folder);
    const placed = m.project.modules.named(from, name).filter(isPlaced);
    // Folders need not mirror packages.
    const isMirrored = own !== undefined && `/${external_node_path_.posix.dirname(from)}`.endsWith(`/${own.replaceAll('.', '/')}`);
    for (const path of placed.length > 0 || isMirrored ? placed.slice(0, 1) : classes.slice(0, MAX_CANDIDATES)) {
        const scope = openModule(m, path);
        const variable = scope?.variables.get((0,context_paths/* stemOf */.Vc)(path));
        if (variable && (placed.length > 0 || scope?.module.package === (inPackage ?? own)))
            return readVariable(m, variable);
    }
    return undefined;
}
function importJava(m, specifier) {
    const [first = '', ...rest] = specifier.split('.');
    return rest.reduce((owner, name) => m.member(owner, name, 0), named(m.library.resolve(first)));
}
const IMPORTERS = { python: importPython, javascript: importJavaScript, go: importGo };
function runImport(m, specifier) {
    const { language, path } = m;
    if (language === 'java')
        return importJava(m, specifier);
    const own = IMPORTERS[language](m, path, specifier);
    if (own)
        return own;
    const name = language === 'go' ? specifier.replace(/\/v\d+(?=\/|$)/, '') : specifier.replace(/^node:/, '');
    return named(m.library.resolve(name));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/classes.js





const MAX_ANCESTORS = 16;
const UNSET = { op: 'opaque', parts: [] };
/** A function of the file under analysis is also run on its own, unless something calls it first. */
function defineFunction(m, definition, scope, owner) {
    const closure = { kind: 'function', definition, scope, owner };
    if (scope.module === m.root && definition.body && !m.alreadyRun.has(definition))
        m.entries.push({ closure });
    if (m.frame.definition)
        m.survey?.noteUse(m.unit, definition);
    return closure;
}
function defineClass(m, definition) {
    const scope = m.scope.child('class');
    const type = { kind: 'class', definition, scope, methods: new Map() };
    scope.owner = type;
    for (const { name, value = UNSET, isStatic, type: fieldType, line } of definition.fields) {
        if (isStatic)
            declareLazy(scope, { name, value, type: fieldType, line });
    }
    const home = m.language === 'java' ? scope : m.scope;
    const methods = [...definition.methods, ...(scope.module.methods.get(definition.name) ?? [])];
    const closures = methods.map((method) => defineFunction(m, method, home, type));
    type.methods = (0,collections/* groupBy */.$z)(closures, ({ definition: { role, name } }) => (role === 'constructor' ? '#new' : name));
    if (scope.module === m.root)
        m.classes.push(type);
    return type;
}
function basesOf(m, type) {
    if (type.definition.bases.length === 0)
        return UNKNOWN;
    const outside = type.scope.parent;
    const evaluateAll = () => joinAll(type.definition.bases.map((base) => m.evaluate(base.op === 'index' ? base.object : base)));
    return m.remember(type, 'bases', () => m.atLoadTime(outside, evaluateAll)) ?? UNKNOWN;
}
/** The class, then the project's classes that it inherits from, nearest first. */
function ancestry(m, type) {
    if (type.definition.bases.length === 0)
        return [type];
    const collect = () => {
        const all = new Set([type]);
        for (const each of all) {
            for (const ref of all.size < MAX_ANCESTORS ? basesOf(m, each).refs : [])
                if (ref.kind === 'class')
                    all.add(ref);
        }
        return [...all];
    };
    return m.remember(type, 'ancestry', collect) ?? [type];
}
/** The library classes that it inherits from. */
function libraryBases(m, type) {
    return ancestry(m, type).flatMap((each) => basesOf(m, each).names);
}
/** A Go method may stand in any file of its type's package. */
function methodsElsewhere(m, type, name) {
    if (m.language !== 'go' || type.definition.isInterface)
        return undefined;
    return m.remember(type, `method ${name}`, () => {
        for (const scope of goDeclarers(m, m.project.modules.siblings(type.scope.module.path), name)) {
            const definition = scope.module.methods.get(type.definition.name)?.find((method) => method.name === name);
            if (definition)
                return [{ kind: 'function', definition, scope, owner: type }];
        }
        return undefined;
    });
}
/** The nearest method of a name. In Java, inherited overloads with other parameters count too. */
function findMethods(m, types, name) {
    const found = [];
    for (const type of types) {
        const isHidden = ({ definition }) => found.some((other) => other.definition.body && other.definition.parameters.length === definition.parameters.length);
        found.push(...(type.methods.get(name) ?? methodsElsewhere(m, type, name) ?? []).filter((each) => !isHidden(each)));
        if (found.length > 0 && (m.language !== 'java' || name === '#new'))
            break;
    }
    return found;
}
function ownField(m, type, name) {
    const { fields } = type.definition;
    if (fields.length < 8)
        return fields.find((field) => field.name === name);
    return m.remember(type, 'fields', () => new Map(fields.map((field) => [field.name, field])))?.get(name);
}
function findField(m, type, name) {
    const own = ownField(m, type, name);
    if (own)
        return { field: own, owner: type };
    for (const owner of ancestry(m, type)) {
        const field = ownField(m, owner, name);
        if (field)
            return { field, owner };
    }
    return undefined;
}
function isEnum(m, type) {
    return type.definition.isEnum === true || libraryBases(m, type).some(({ text }) => /^enum\.|Choices$/.test(text));
}
function instanceValue(m, object) {
    const value = refTo(object);
    return object.type && object.type.definition.bases.length > 0
        ? withNames(value, libraryBases(m, object.type))
        : value;
}
/** An instance that some code which we have not seen has made. */
function assumedInstance(m, type) {
    const cell = { value: EMPTY, lattice: CONTENTS };
    return instanceValue(m, {
        kind: 'object',
        shape: 'instance',
        cell,
        epoch: m.epoch,
        type,
        prototype: undefined,
        isAssumed: true,
    });
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/construct.js




/** The field that marks an assumed instance as set up. */
const construct_BUILT = '#built';
/** The field in which a Java inner object keeps the object that made it. */
const OUTER = '#outer';
const MAX_NESTED_BUILDS = 12;
/** A field's first value, by its initialiser and its declared type. */
function initialValue(m, owner, field, self) {
    const scope = owner.scope.child('function');
    Object.assign(scope, { owner, self });
    scope.declare('this').value = self;
    const { frame } = m;
    if (frame.loadDepth > MAX_NESTED_BUILDS)
        return UNKNOWN;
    frame.loadDepth++;
    const value = m.within(scope, () => m.stored(m.typed(field.value ? m.evaluate(field.value) : UNKNOWN, field.type), field.name, field.line));
    frame.loadDepth--;
    return value;
}
function initialiseFields(m, type, self) {
    for (const owner of ancestry(m, type).toReversed()) {
        for (const field of owner.definition.fields) {
            if (field.isStatic || !field.value)
                continue;
            const value = initialValue(m, owner, field, self);
            update(m, self, (contents) => withField(contents, field.name, value));
        }
        const methods = owner.methods.get('#initialiser');
        if (methods)
            for (const method of methods)
                m.call(refTo({ kind: 'bound', methods: [method], self }), { args: [] });
    }
}
/** Records, data classes and models take their fields as arguments. */
function fillFields(m, type, self, { args, keywords, spread }) {
    const fields = ancestry(m, type)
        .toReversed()
        .flatMap(({ definition }) => definition.fields.filter((field) => m.language === 'python' || !field.isStatic));
    const given = [
        ...args.map((value, index) => [fields[index]?.name ?? String(index), value]),
        ...(keywords ?? []),
    ];
    update(m, self, (contents) => given.reduce((all, [name, value]) => withField(all, name, value), { ...contents, rest: spread }));
}
function runConstructor(m, types, self, invocation) {
    const methods = findMethods(m, types, '#new');
    if (methods.length > 0)
        m.call(refTo({ kind: 'bound', methods, self }), invocation);
    return methods.length > 0;
}
function construct(m, type, invocation) {
    // In Go this is a conversion.
    if (m.language === 'go')
        return invocation.args[0] ?? UNKNOWN;
    if (m.language === 'python' && isEnum(m, type))
        return UNKNOWN;
    const outer = m.language === 'java' ? m.scope.nearest((scope) => scope.self !== undefined)?.self : undefined;
    const isInner = outer && type.scope.parent?.kind === 'class';
    const object = m.newObject('instance', { fields: new Map(isInner ? [[OUTER, { ...outer, taints: [] }]] : []) });
    object.type = type;
    const self = instanceValue(m, object);
    initialiseFields(m, type, self);
    if (!runConstructor(m, ancestry(m, type), self, invocation))
        fillFields(m, type, self, invocation);
    return self;
}
/**
 * Runs the constructor of an assumed instance: the given one, or else its own in the languages where only that tells
 * what its fields hold.
 */
function buildAssumed(m, object, given) {
    const { type } = object;
    const { fields } = contentsOf(object);
    const isNeeded = given || (type && (m.language === 'python' || m.language === 'javascript'));
    if (!isNeeded || fields.has(construct_BUILT) || !m.isLive)
        return;
    const self = instanceValue(m, object);
    update(m, self, (contents) => withField(contents, construct_BUILT, constant(true)));
    const [{ idleDepth }, exits, start] = [m.frame, m.exits.length, m.store.now];
    m.frame.idleDepth = 0;
    if (type)
        initialiseFields(m, type, self);
    if (given)
        m.call(refTo({ kind: 'bound', methods: [given.closure], self }), { args: given.args });
    else if (type)
        runConstructor(m, ancestry(m, type), self, { args: [], spread: UNKNOWN });
    m.frame.idleDepth = idleDepth;
    m.exits.length = exits;
    if (!m.isLive)
        m.store.goTo(start);
    m.isLive = true;
    // What was written before the constructor ran here was really written after it.
    if (fields.size > 0)
        update(m, self, (contents) => ({ ...contents, fields: new Map([...contents.fields, ...fields]) }));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/dispatch.js






const MAX_OVERLOADS = 3;
const MAX_FILES = 12;
const DEFINITIONS = {
    python: /^[ \t]+(?:async )?def (\w+)/gm,
    javascript: /^[ \t]+(?:(?:public|async|override) )*(\w+)\([^()\n]*\)(?::[^\n]{1,200})? \{/gm,
    java: /\bpublic [^\n(=;]{1,200} (\w+)\(/g,
    go: /^func \([^)\n]*\) (\w+)/gm,
};
const STRUCT_LITERAL = /\b([A-Za-z]\w*)\{/g;
const TEXT_TYPE = /^(String|CharSequence|Object|[A-Z])$/;
/** How well an argument suits a declared type: 1 surely, -1 surely not. */
function suitability(value, type) {
    if (!type)
        return 0;
    const name = lastSegment(type);
    const own = objectsOf(value).map((object) => object.type?.definition.name);
    if (own.includes(name) || value.names.some(({ text }) => lastSegment(text) === name))
        return 1;
    if (value.outline !== undefined || value.constants.some((each) => typeof each === 'string'))
        return TEXT_TYPE.test(name) ? 1 : -1;
    if (value.constants.some((each) => typeof each === 'number' || typeof each === 'boolean'))
        return type === ir/* NUMBER */.uk ? 1 : -1;
    return name === 'String' && own.length > 0 ? -1 : 0;
}
/** The overloads that a Java call may mean. Elsewhere the last definition wins. */
function chooseOverloads(m, methods, { args, spread }) {
    if (methods.length === 1 || m.language !== 'java')
        return methods.slice(-1);
    const exact = methods.filter(({ definition: { parameters } }) => parameters.length === args.length || spread);
    const variadic = methods.filter(({ definition: { parameters } }) => parameters.at(-1)?.rest && parameters.length <= args.length + 1);
    const score = ({ definition }) => args.reduce((sum, value, index) => sum + suitability(value, definition.parameters[index]?.type), 0);
    const fitting = exact.length > 0 ? exact : variadic;
    const best = Math.max(...fitting.map(score));
    return fitting.filter((method) => score(method) === best).slice(0, MAX_OVERLOADS);
}
/** A method that is there to be overridden. */
function isAbstract({ definition: { body, role }, owner }) {
    if (body?.op !== 'block' || !owner || role === 'constructor')
        return !body;
    const isStub = (node) => node.op === 'jump'
        ? /NotImpl|Unsupported/.test((0,ir/* spelling */.DS)(node.value ?? node))
        : node.op === 'opaque' && node.parts.length === 0;
    const statements = body.body.filter((node) => node.op !== 'const');
    return statements.length === 1 && statements.every(isStub);
}
/** The classes that a file or class declares, with those nested in them. */
function classesIn(m, scope) {
    const variables = [...scope.variables.values()].filter(({ isPending, lazy }) => !isPending || lazy?.value.op === 'class');
    const classes = variables.flatMap((variable) => readVariable(m, variable).refs.filter((ref) => ref.kind === 'class'));
    return classes.filter((type) => type.scope.parent === scope).flatMap((type) => [type, ...classesIn(m, type.scope)]);
}
/**
 * The project's methods that a call may reach through an interface, or through a receiver that we know nothing of.
 * With no interface to go by, the name must be rare.
 */
function implementations(m, name, declared) {
    if (m.skips())
        return [];
    const paths = m.project.definers(m.language, DEFINITIONS[m.language])?.get(name) ?? [];
    if (paths.length > (declared ? MAX_FILES : 2))
        return [];
    const namesDeclared = ({ definition }) => definition.bases.some((base) => lastSegment((0,ir/* spelling */.DS)(base)) === declared?.definition.name);
    const bodiesIn = (type) => findMethods(m, [type], name).filter((method) => !isAbstract(method));
    const types = paths
        .flatMap((path) => openModule(m, path) ?? [])
        .flatMap((scope) => m.remember(scope, 'classes', () => classesIn(m, scope)) ?? []);
    const having = (fits) => types.filter((type) => fits(type) && bodiesIn(type).length > 0);
    const direct = having((type) => !declared || m.language === 'go' || namesDeclared(type));
    // A family behind an abstract class is a framework's core: following all of it is slow, and mostly finds noise.
    const remote = direct.length > 0 ? [] : having((type) => ancestry(m, type).some(namesDeclared));
    return (remote.length === 1 ? remote : direct)
        .slice(0, MAX_OVERLOADS)
        .map((type) => ({ kind: 'bound', methods: bodiesIn(type), self: assumedInstance(m, type) }));
}
function* recordsIn(module) {
    for (const part of (0,ir/* partsOf */.CI)(module.body))
        if (typeof part === 'object' && 'op' in part && part.op === 'record')
            yield part;
}
/** The functions that the project's Go literals put in a struct field of this name, as a table of handlers does. */
function functionsInField(m, name, owner) {
    const paths = (!m.skips() && m.project.definers(m.language, STRUCT_LITERAL)?.get(owner.definition.name)) || [];
    return (paths.length > MAX_FILES ? [] : paths.flatMap((path) => openModule(m, path) ?? [])).flatMap((scope) => {
        const literals = [...recordsIn(scope.module)].filter(({ type }) => lastSegment(type ?? '') === owner.definition.name);
        const values = literals
            .flatMap(({ entries }) => entries)
            .filter(({ key }) => key?.op === 'const' && key.value === name);
        return values.flatMap(({ value }) => value.op === 'name' ? closuresOf(m.within(scope, () => m.evaluate(value))) : []);
    });
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/control.js




const THROWS_PER_TRY = 12;
/** Takes the branches that a test leaves possible, each knowing what the test proves. */
function branch(m, test, yes, no) {
    const truth = truthOf(test);
    const { ifTrue, ifFalse } = implicationsOf(test);
    const paths = [];
    for (const [holds, facts, run] of [[true, ifTrue, yes], [false, ifFalse, no]]) {
        if (truth === !holds)
            continue;
        paths.push(() => {
            m.store.learn(facts);
            return run();
        });
    }
    return either(m, paths);
}
function runIf(m, node) {
    const { test, yes, no } = node;
    return branch(m, m.evaluate(test), () => m.evaluate(yes), () => (no ? m.evaluate(no) : UNKNOWN));
}
/** `&&` and `||`. */
function runLogical(m, { operator, left, right }) {
    const first = m.evaluate(left);
    const isAnd = operator === '&&';
    const truth = truthOf(first);
    if (truth === !isAnd)
        return first;
    let second = UNKNOWN;
    const goOn = () => {
        second = m.evaluate(right);
        return second;
    };
    // `a && b` is `a` only when that is empty, and so harmless.
    const stop = () => (isAnd ? UNKNOWN : { ...first, constants: first.constants.filter(Boolean) });
    const value = isAnd ? branch(m, first, goOn, stop) : branch(m, first, stop, goOn);
    if (truth !== undefined)
        return value;
    const [a, b] = [implicationsOf(first), implicationsOf(second)];
    const [on, off] = isAnd ? ['ifTrue', 'ifFalse'] : ['ifFalse', 'ifTrue'];
    const both = bothFacts(a[on], b[on]);
    const one = truthOf(second) === isAnd ? a[off] : commonFacts(a[off], bothFacts(a[on], b[off]));
    return { ...opened(value), implies: (isAnd ? implying(both, one) : implying(one, both)).implies };
}
function runSwitch(m, node) {
    const subject = m.evaluate(node.subject);
    if (!m.isLive)
        return UNKNOWN;
    const since = m.exits.length;
    const starts = node.cases.map(() => []);
    for (const [index, { tests }] of node.cases.entries()) {
        for (const test of m.isLive ? tests : []) {
            const enter = () => {
                starts[index]?.push(m.store.now);
                m.isLive = false;
                return UNKNOWN;
            };
            branch(m, equality(m, subject, m.evaluate(test)), enter, () => UNKNOWN);
        }
    }
    const ends = [];
    (starts[node.cases.findIndex(({ tests }) => tests.length === 0)] ?? ends).push(...liveEnd(m));
    const values = [];
    for (const [index, { body, fallsThrough }] of node.cases.entries()) {
        meet(m, starts[index] ?? []);
        if (!m.isLive)
            continue;
        const value = m.evaluate(body);
        if (m.isLive)
            values.push(value);
        ((fallsThrough && starts[index + 1]) || ends).push(...liveEnd(m));
    }
    const breaks = land(m, since, ({ kind, label }) => kind === 'break' && (!label || label === node.label));
    meet(m, [...ends, ...breaks.map(({ at }) => at)]);
    return joinAll([...values, ...breaks.map(({ value }) => value)]);
}
/** Runs `cleanup` once for the paths that go on, and once for each kind of exit that passes through it. */
function runCleanup(m, since, cleanup) {
    const normal = liveEnd(m);
    const passing = land(m, since, () => true);
    for (const key of new Set(passing.map(({ kind, label }) => `${kind} ${label}`))) {
        const group = passing.filter(({ kind, label }) => `${kind} ${label}` === key);
        meet(m, group.map(({ at }) => at));
        cleanup();
        if (m.isLive)
            for (const exit of group)
                m.exits.push({ ...exit, at: m.store.now });
    }
    meet(m, normal);
    if (m.isLive)
        cleanup();
}
function runTry(m, { body, catches, otherwise, cleanup }) {
    if (!m.isLive)
        return UNKNOWN;
    const [since, start, wanted] = [m.exits.length, m.store.now, m.throwsWanted];
    m.throwsWanted = THROWS_PER_TRY;
    m.evaluate(body);
    const isCrowded = m.throwsWanted === 0;
    m.throwsWanted = wanted;
    const thrown = land(m, since, ({ kind }) => kind === 'throw' && catches.length > 0);
    const origins = [
        ...thrown.map(({ at }) => at),
        ...(thrown.length === 0 ? [start] : []),
        ...(isCrowded ? liveEnd(m) : []),
    ];
    if (m.isLive && otherwise)
        m.evaluate(otherwise);
    const ends = liveEnd(m);
    for (const { target, body: handler } of catches) {
        meet(m, origins);
        m.within(m.language === 'python' ? m.scope : m.scope.child('block'), () => {
            if (target)
                m.assign(target, joinAll(thrown.map(({ value }) => value)), { declares: 'block' });
            m.evaluate(handler);
        });
        ends.push(...liveEnd(m));
    }
    meet(m, ends);
    if (cleanup)
        runCleanup(m, since, () => m.evaluate(cleanup));
    return UNKNOWN;
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/invoke.js











function inputsOf({ args, keywords, spread }) {
    return keywords || spread ? [...args, ...(keywords?.values() ?? []), spread ?? UNKNOWN] : args;
}
/** Whether a call is handed untrusted data, a request to read it from, or a function that may hold either. */
function carriesInput(m, invocation, self) {
    const carries = (value) => value.names.some(({ leadsToSource }) => leadsToSource) || deepTaints(value, m.store.facts).some(isUrgent);
    return inputsOf(invocation).some(carries) || (self !== undefined && deepTaints(self).some(isUrgent));
}
function timesOnStack(frame, definition) {
    return frame ? Number(frame.definition === definition) + timesOnStack(frame.caller, definition) : 0;
}
function hasCargo(value) {
    return value.taints.length > 0 || isCallable(value);
}
function shouldFollow(m, closure, isUrgentCall) {
    const { frame } = m;
    const { definition, scope } = closure;
    // A function inside another may use that one's data.
    const isInner = scope.nearest(({ kind }) => kind === 'function') !== undefined;
    if (m.skips(definition))
        return isInner && !m.alreadyRun.has(definition) && frame.depth < BUDGET.callDepth;
    if (timesOnStack(frame, definition) >= (isUrgentCall && !isThrifty(m) ? BUDGET.recursion : 1))
        return false;
    if (frame.depth >= BUDGET.callDepth || stepsOfEntry(m) > BUDGET.entrySteps) {
        if (isUrgentCall)
            m.shortfall ??= 'untrusted data passes through more calls than the budget allows';
        return false;
    }
    if (isUrgentCall)
        return true;
    if (isThrifty(m))
        return isInner && !m.alreadyRun.has(definition);
    return isInner || frame.idleDepth < BUDGET.idleDepth;
}
/** For a call that is not followed: its result may hold any untrusted data that went in. */
function summarise(m, closure, invocation) {
    const { name, returns, body } = closure.definition;
    const passes = body !== undefined || !/^(find|get|load|fetch|query|select|count|exists|save|is|has)/i.test(name);
    const taints = passes ? inputsOf(invocation).flatMap((value) => deepTaints(value).filter(isUrgent)) : [];
    const result = tainted(taints.map((taint) => derivedFrom(taint, name, INDIRECT)));
    return m.within(closure.scope, () => m.typed(result, returns));
}
function argumentFor(m, parameter, index, invocation, all) {
    const { args, keywords, spread } = invocation;
    if (parameter.rest === 'list')
        return m.newList(args.slice(index), spread);
    if (parameter.rest === 'map') {
        const fields = new Map([...(keywords ?? [])].filter(([key]) => !all.some(({ name }) => name === key)));
        return refTo(m.newObject('map', { fields, rest: spread }));
    }
    const isKeywordOnly = all.slice(0, index).some(({ rest }) => rest);
    const given = keywords?.get(parameter.name) ?? (isKeywordOnly ? undefined : args[index]);
    if (given && (m.language !== 'javascript' || onlyConstant(given) !== null || !parameter.fallback))
        return given;
    const fallback = parameter.fallback && m.evaluate(parameter.fallback);
    return spread ? joinAll([spread, fallback]) : (fallback ?? (m.language === 'javascript' ? NULL : UNKNOWN));
}
function bindParameters(m, { definition }, invocation) {
    const { parameters, name: callee, line } = definition;
    for (const [index, parameter] of parameters.entries()) {
        let value = argumentFor(m, parameter, index, invocation, parameters);
        if (value.taints.length > 0) {
            const message = `It enters ${callee ? `\`${callee}\`` : 'a callback'}${parameter.name && ` as \`${parameter.name}\``}.`;
            value = mapTaints(value, (taint) => withStep(taint, m.path, line, message));
        }
        const implied = value.names.length + value.refs.length === 0 && value.isOpen && m.library.impliedNames(definition, index);
        if (implied && implied.length > 0)
            value = { ...value, names: implied };
        m.assign(parameter.target, value, { declares: 'parameter', type: parameter.rest ? undefined : parameter.type });
    }
}
/** A result tells which way the function went, and so what its checks proved. */
function resultOf(m, returns, factsBefore) {
    if (returns.length === 1 || returns.every(({ facts }) => facts === factsBefore))
        return joinAll(returns.map(({ value }) => value));
    // Beside a `return nil`, the errors that a Go function returns are taken to be set.
    const returnsNil = m.language === 'go' && returns.some(({ value }) => onlyConstant(value) === null);
    const values = returns.map(({ value, facts }) => {
        const { ifTrue, ifFalse } = implicationsOf(value);
        const isError = returnsNil && value.isOpen && !value.implies;
        return {
            ...value,
            implies: {
                ifTrue: bothFacts(facts, ifTrue),
                ifFalse: isError ? [{ id: '', rules: -1 }] : bothFacts(facts, ifFalse),
            },
        };
    });
    return joinAll(values);
}
/** Runs a function's body on the given arguments. */
function runFunction(m, closure, invocation, self, setup) {
    const { definition, owner } = closure;
    const [caller, since, facts, line] = [m.frame, m.exits.length, m.store.facts, m.line];
    const scope = closure.scope.child('function');
    scope.owner = owner;
    if (definition.self) {
        scope.self = self ?? UNKNOWN;
        scope.declare(definition.self).value = scope.self;
    }
    const yielded = definition.isGenerator ? m.newObject('list', { fields: new Map(), length: 0 }) : undefined;
    const frame = {
        definition,
        caller,
        depth: caller.depth + 1,
        idleDepth: 0,
        loopDepth: caller.loopDepth,
        loadDepth: caller.loadDepth,
        yielded,
        ...setup,
    };
    m.frame = frame;
    m.alreadyRun.add(definition);
    const result = m.within(scope, () => {
        bindParameters(m, closure, invocation);
        if (m.language === 'javascript' &&
            definition.self &&
            inputsOf(invocation).some(({ taints }) => taints.length > 0)) {
            scope.declare('arguments').value = m.newList(invocation.args, invocation.spread);
        }
        if (definition.body)
            m.evaluate(definition.body);
        leave(m, 'return', NULL);
        const { deferred } = frame;
        if (deferred)
            runDeferred(m, since, deferred);
        const returns = land(m, since, ({ kind }) => kind !== 'throw');
        meet(m, returns.map(({ at }) => at));
        const value = yielded ? refTo(yielded) : resultOf(m, returns, facts);
        if (definition.name)
            judgeName(m, value, definition.name, m.line);
        return definition.returns === ir/* NUMBER */.uk || value.refs.length + value.names.length === 0
            ? m.typed(value, definition.returns)
            : value;
    });
    m.frame = caller;
    m.line = line;
    return result;
}
function runDeferred(m, since, deferred) {
    const outer = m.panic;
    m.panic = joinAll(m.exits.slice(since).map(({ kind, value }) => (kind === 'throw' ? value : undefined)));
    runCleanup(m, since, () => {
        for (const run of deferred.toReversed())
            if (m.isLive)
                run();
    });
    m.panic = outer;
}
/** Tells apart the calls of one function that could end differently for untrusted data. */
function signatureOf(m, invocation, self = UNKNOWN) {
    const describe = (value) => deepTaints(value, m.store.facts)
        .map(({ id, rules, marks, origin }) => `${id} ${rules} ${marks} ${origin.line}`)
        .join() +
        value.refs
            .map((ref) => ref.kind === 'function' ? ref.definition.line : ref.kind === 'object' ? ref.type?.definition.name : '')
            .join();
    return [self, ...inputsOf(invocation)].map(describe).join(';');
}
/** Once an entry point grows costly, a call that was followed with the same data stands for its repeats. */
function runOrRecall(m, closure, invocation, self, run) {
    if (!isThrifty(m))
        return run();
    const summaries = m.summaries.get(closure.definition) ?? new Map();
    m.summaries.set(closure.definition, summaries);
    const signature = signatureOf(m, invocation, self);
    const known = summaries.get(signature);
    m.store.learn(known?.facts);
    if (known)
        return known.result;
    const before = m.store.facts;
    const result = run();
    if (m.isLive)
        summaries.set(signature, { result: opened(result), facts: m.store.facts.filter((fact) => !before.includes(fact)) });
    return result;
}
function invoke(m, closure, call, receiver) {
    if (!m.isLive)
        return UNKNOWN;
    const isUrgentCall = !m.survey && carriesInput(m, call, receiver);
    if (m.survey && carriesInput(m, call))
        m.notice('doubt');
    if (!closure.definition.body || !shouldFollow(m, closure, isUrgentCall))
        return summarise(m, closure, call);
    // A method that is called through its class gets its receiver first.
    const isUnbound = !receiver && closure.definition.self && (m.language === 'python' || m.language === 'go');
    const [invocation, self] = isUnbound ? [{ ...call, args: call.args.slice(1) }, call.args[0]] : [call, receiver];
    if (isUrgentCall)
        return runOrRecall(m, closure, invocation, self, () => runFunction(m, closure, invocation, self, {}));
    // A call that is made for its effects matters less than one whose result may be input, a constant or a library's.
    const idleDepth = m.frame.idleDepth + (call.node && call.node === m.statement ? BUDGET.idleDepth : 1);
    return runFunction(m, closure, invocation, self, {
        idleDepth: inputsOf(call).some(hasCargo) ? m.frame.idleDepth + 0.5 : idleDepth,
    });
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/fill.js






function isPlace(node) {
    return node?.op === 'name' || (node?.op === 'member' && isPlace(node.object));
}
/** `os.write(…)` does not change `os`. */
function isLibraryItself(expression, value) {
    return value.names.some(({ text }) => endsWithName(text, (0,ir/* spelling */.DS)(expression)));
}
/** A library call writes data into one of its inputs. */
function fill(m, invocation, position, taints) {
    const [target] = argumentsAt(invocation, position);
    if (!target)
        return;
    for (const ref of target.refs)
        if (ref.kind === 'pointer')
            ref.set(withTaints(opened(ref.get()), taints));
    update(m, target, (contents, { shape }) => {
        const taintsAt = (key) => key && shape !== 'builder' ? partTaints(taints, key) : taints;
        const filled = mapContents(contents, (value, key) => withTaints(opened(value), taintsAt(key)));
        return { ...filled, rest: joinAll([filled.rest, tainted(taints)]), length: undefined };
    });
    const { node } = invocation;
    if (target.refs.length > 0 || taints.length === 0 || !node)
        return;
    const receiver = node.callee.op === 'member' ? node.callee.object : undefined;
    const place = position === 'receiver' ? receiver : node.args[Number(position)]?.value;
    if (isPlace(place) && !isLibraryItself(place, target))
        m.assign(place, withTaints(target, taints));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/members.js











const MAX_CHAIN = 8;
/** Functions and classes are objects too. */
function propertiesOf(m, ref) {
    ref.properties ??= m.store.forAllPaths(() => m.newObject('instance'));
    return ref.properties;
}
function prototypeOf(m, ref) {
    const own = ref.properties && contentsOf(ref.properties).fields.get('prototype');
    return (own ?? m.remember(ref, 'prototype', () => refTo(m.store.forAllPaths(() => m.newObject('instance')))) ?? UNKNOWN);
}
function bind(m, found, self) {
    const methods = found.filter(({ definition }) => definition.role !== 'setter' && definition.role !== 'deleter');
    if (methods.length === 0)
        return undefined;
    const bound = refTo({ kind: 'bound', methods, self });
    return methods[0]?.definition.role === 'getter' ? m.call(bound, { args: [] }) : bound;
}
function staticField(m, type, name) {
    for (const owner of type.scope.variables.has(name) ? [type] : ancestry(m, type)) {
        const variable = owner.scope.variables.get(name);
        const property = owner.properties && readField(m, owner.properties, name);
        if (!variable && !property)
            continue;
        const blocks = variable?.lazy?.value.op === 'class' ? undefined : owner.methods.get('#static');
        if (blocks)
            m.remember(owner, '#static', () => m.atLoadTime(owner.scope, () => blocks.map((block) => m.call(refTo(block), { args: [] }))));
        return variable ? readVariable(m, variable) : property;
    }
    return undefined;
}
function classMember(m, type, name, isCalled) {
    if (name === 'prototype')
        return prototypeOf(m, type);
    const field = isCalled && m.language === 'java' ? undefined : staticField(m, type, name);
    if (field)
        return field;
    const methods = findMethods(m, ancestry(m, type), name === '__init__' ? '#new' : name);
    const takesClass = m.language === 'javascript' || methods[0]?.definition.role === 'class-method';
    const method = bind(m, methods, takesClass ? refTo(type) : undefined);
    // An enum's `valueOf` gives one of its own constants.
    if (!method && type.definition.isEnum)
        return refTo({ kind: 'native', call: () => UNKNOWN });
    const inherited = method ? [] : m.library.member(libraryBases(m, type), name);
    return method ?? (inherited.length > 0 ? named(inherited) : undefined);
}
/** Stores a field on its first read, so that later reads share its object, and a branch that replaces it joins with it. */
function kept(m, object, name, value) {
    update(m, refTo(object), (contents) => withField(contents, name, value));
    return value;
}
/** A field that nothing we saw has written. */
function declaredField(m, self, object, name) {
    const found = object.type && findField(m, object.type, name);
    if (!found)
        return undefined;
    const { field, owner } = found;
    // A caller cannot set the fields that a Go package keeps to itself.
    const isHidden = m.language === 'go' && /^[a-z_]/.test(name);
    const taints = partTaints(self.taints, name).filter(({ kind }) => !isHidden || kind !== 'parameter');
    if (taints.length > 0)
        return kept(m, object, name, m.within(owner.scope, () => m.typed(withTaints(UNKNOWN, taints), field.type, true)));
    if (field.isStatic && (field.value || m.language !== 'python')) {
        const value = staticField(m, owner, name);
        return value && object.isAssumed && m.language === 'python' ? opened(value) : value;
    }
    const value = initialValue(m, owner, field, refTo(object));
    return opened(value.refs.length > 0 ? kept(m, object, name, value) : value);
}
function embeddedMember(m, self, object, name, isCalled, depth) {
    for (const field of object.type?.definition.fields ?? []) {
        const part = field.isEmbedded && field.name !== name ? objectMember(m, self, object, field.name, false, depth + 1) : undefined;
        const found = part && ownMember(m, part, name, isCalled, depth + 1);
        if (found)
            return found;
        if (part && part.names.length > 0)
            return named(m.library.member(part.names, name));
    }
    return undefined;
}
function objectMember(m, value, object, name, isCalled, depth) {
    const { type, shape, prototype } = object;
    if (shape !== 'instance' && (m.language !== 'go' || shape !== 'map')) {
        const { length } = contentsOf(object);
        if (name !== 'length' || isCalled)
            return undefined;
        return length !== undefined && isTracked(m, object) ? constant(length) : UNKNOWN;
    }
    const self = value.refs.length === 1 ? value : { ...value, refs: [object] };
    const isJavaCall = isCalled && m.language === 'java';
    if (!isJavaCall && contentsOf(object).fields.has(name))
        return readField(m, object, name);
    const method = type && (isCalled || m.language !== 'java') ? bind(m, findMethods(m, ancestry(m, type), name), self) : undefined;
    if (method || isJavaCall)
        return method;
    if (object.isAssumed && value.taints.length === 0)
        buildAssumed(m, object);
    const { fields, rest } = contentsOf(object);
    if (fields.has(name) || (rest && !isCalled)) {
        const [held, declared] = [readField(m, object, name) ?? UNKNOWN, type && findField(m, type, name)];
        const field = declared ? m.within(declared.owner.scope, () => m.typed(held, declared.field.type, true)) : held;
        return fields.has(name) ? field : kept(m, object, name, field);
    }
    const inherited = prototype ?? (type && m.language === 'javascript' ? prototypeOf(m, type) : undefined);
    return (declaredField(m, self, object, name) ??
        (inherited && ownMember(m, inherited, name, isCalled, depth + 1)) ??
        (m.language === 'go' ? embeddedMember(m, self, object, name, isCalled, depth) : undefined) ??
        (type && m.language === 'python' ? staticField(m, type, name) : undefined));
}
function refMember(m, value, ref, name, isCalled, depth) {
    switch (ref.kind) {
        case 'object':
            return objectMember(m, value, ref, name, isCalled, depth);
        case 'class':
            return classMember(m, ref, name, isCalled);
        case 'namespace':
            return ref.get(name);
        case 'pointer':
            return ownMember(m, ref.get(), name, isCalled, depth + 1);
        case 'function':
            return name === 'prototype' ? prototypeOf(m, ref) : ref.properties && readField(m, ref.properties, name);
        default:
            return undefined;
    }
}
/** A member that the project's own code defines. */
function ownMember(m, value, name, isCalled = false, depth = 0) {
    if (value.refs.length === 0 || depth > MAX_CHAIN)
        return undefined;
    const found = value.refs.map((ref) => refMember(m, value, ref, name, isCalled, depth));
    if (found.every((each) => each === undefined))
        return undefined;
    return found.includes(undefined) || (value.isOpen && !isCalled) ? opened(joinAll(found)) : joinAll(found);
}
function readMember(m, object, name, line, node) {
    let value = ownMember(m, object, name);
    // A CommonJS module or a library is its own default export.
    if (!value && name === 'default' && m.language === 'javascript')
        return object;
    const spell = () => (node ? (0,ir/* spelling */.DS)(node) : name);
    let rows = m.library.custom.find(name, spell);
    if (!value) {
        const inPackage = m.language === 'java' && /^[A-Z]/.test(name) ? object.names[0]?.text : undefined;
        const type = inPackage && /^[a-z\d_.]+$/.test(inPackage) ? javaClass(m, name, inPackage) : undefined;
        if (type)
            return type;
        const names = m.library.member(object.names, name);
        rows = mergeRows(rowsOf(names), m.library.endings.find(name, spell));
        const isSize = name === 'length' || name === 'size';
        value = withNames(withTaints(UNKNOWN, isSize ? [] : partTaints(object.taints, name)), names);
    }
    if (rows !== NO_ROWS)
        value = applySanitizers(m, rows, applySources(m, rows, value, { line, label: spell() }));
    return asSecret(m, value, name, line);
}
function writeMember(m, object, name, value) {
    const objects = [];
    for (const ref of object.refs) {
        if (ref.kind === 'namespace')
            ref.set?.(name, value);
        else if (ref.kind === 'pointer' && !ref.get().refs.includes(ref))
            update(m, ref.get(), (contents) => withField(contents, name, value));
        else if (ref.kind === 'function')
            objects.push(propertiesOf(m, ref));
        else if (ref.kind === 'class') {
            const variable = ancestry(m, ref)
                .find(({ scope }) => scope.variables.has(name))
                ?.scope.variables.get(name);
            if (variable)
                writeVariable(m, variable, value);
            else
                objects.push(propertiesOf(m, ref));
        }
        else if (ref.kind === 'object' && !writeThroughClass(m, ref, name, value) && ref.shape !== 'list')
            objects.push(ref);
    }
    update(m, { ...UNKNOWN, refs: objects }, (contents) => withField(contents, name, value));
}
/** Setters, and Java's static fields written through an instance. */
function writeThroughClass(m, object, name, value) {
    const { type } = object;
    if (!type || m.language === 'go')
        return false;
    if (m.language === 'java') {
        const isStatic = findField(m, type, name)?.field.isStatic === true;
        if (isStatic)
            writeMember(m, refTo(type), name, value);
        return isStatic;
    }
    const methods = findMethods(m, ancestry(m, type), name).filter(({ definition }) => definition.role === 'setter');
    if (methods.length > 0)
        m.call(refTo({ kind: 'bound', methods, self: refTo(object) }), { args: [value] });
    return methods.length > 0;
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/guess.js












function startingWith(words) {
    const spellings = words.split(' ').map((word) => `[${word[0]}${word[0]?.toUpperCase()}]${word.slice(1)}`);
    return new RegExp(`^(${spellings.join('|')})(?![a-z])`);
}
/** What these return was stored elsewhere, and is not their arguments. */
const LOOKUP = startingWith('find get lookup fetch query select search filter where first count save insert update delete remove exec execute');
const PREDICATE = startingWith('is has can should exists equals contains matches compare verify check len length size hashCode');
const MUTATOR = startingWith('add append put push insert write extend update offer setValue store');
/** These return their input in another spelling. */
const RESPELLING = /code|base64|b64|hex|string|str$|digest|bytes|trim|strip|case$|pad|join|format|clean|normali[sz]e|dedent|sum$|uuid|default|^(sub|replace|title)/i;
/** These return their input taken apart or wrapped. */
const PARSER = /[pP]arse|^(url(split|join|unsplit|unparse)|URL|URI|loads?|safe_load|read(Value|Tree|All\w*|Lines?)|ReadAll|fromJson|Path|File|Cut|merge|pick|omit|clone\w*|extend|assign|resolve|of|from)$|(Reader|Stream|Decoder|SearchParams)$|^[sS]plit|[mM]arkdown|^marked$/;
const DIGEST = /digest|sum|hex|^encode$/i;
const DRAW = /^(next|ints|longs|doubles|u?int|float|read|perm|rand|choice|sample|getrandbits)/i;
/** In a survey, such a call may be the project's own wrapper of a shell or a database. */
const RUNNER = /exec|^_?run|query|shell|cmd|command|sql|spawn|system|^_?(call|sh|git|fetch\w*)$/i;
const DECODER = /^(Decode|Scan|Read|Unmarshal)/;
/** A library may call what it is given: functions, those in an options object, and Java's tasks. */
function runCallbacks(m, invocation, data) {
    const inputs = argumentsAt(invocation).filter(({ refs }) => refs.length > 0);
    const options = inputs.flatMap(objectsOf).filter(({ type, shape }) => shape === 'instance' && !type);
    const tasks = m.language === 'java'
        ? inputs.flatMap((task) => ownMember(m, task, 'run', true) ?? ownMember(m, task, 'call', true) ?? [])
        : [];
    const given = [...inputs, ...tasks, ...options.flatMap((object) => [...contentsOf(object).fields.values()])];
    return given.filter(isCallable).map((callback) => perhaps(m, () => m.call(callback, { args: [], spread: data })));
}
/** A finding belongs where the number is drawn, and not where the generator was made. */
function drawn(m, taint, { node }) {
    const label = node ? (0,ir/* spelling */.DS)(node).replace(/^\?\./, '') : taint.label;
    const origin = m.origin(m.line, `\`${label}\` is predictable.`);
    return { ...taint, label, origin, last: origin };
}
/** A secret or a weak value only survives a change of spelling. */
function survives({ kind }, name) {
    if (kind === 'secret')
        return RESPELLING.test(name) && !DIGEST.test(name) && !name.startsWith('sub');
    return (kind !== 'random' && kind !== 'hash') || RESPELLING.test(name);
}
function fromReceiver(m, name, invocation, taints) {
    const key = onlyString(invocation.args[0]);
    const part = key === undefined ? name : `${name} ${key}`;
    const isPart = LOOKUP.test(name) || /^(host|parent)/i.test(name);
    return taints
        .filter((taint) => taint.kind !== 'secret' || survives(taint, name))
        .map((taint) => {
        if (taint.kind === 'random' && DRAW.test(name))
            return drawn(m, taint, invocation);
        return isPart ? partOf(taint, part) : derivedFrom(taint, part);
    });
}
function writeInputs(m, name, invocation, own, given) {
    for (const [at, { value }] of m.language === 'go' ? (invocation.node?.args.entries() ?? []) : []) {
        if (value.op === 'unary' && value.operator === '&')
            fill(m, invocation, at, DECODER.test(name) ? own : []);
    }
    const added = given.filter((taint) => isUrgent(taint) && !isWeakValue(taint));
    // A repository or a session that stores the data is not made of it.
    if (added.length === 0 || !MUTATOR.test(name) || invocation.receiver?.refs.length !== 0)
        return;
    fill(m, invocation, 'receiver', added.map((taint) => derivedFrom(taint, name, INDIRECT)));
}
/** The result of a library call that no row or builtin describes, judged by its name. */
function guess(m, name, invocation) {
    const inputs = argumentsAt(invocation);
    const [own, given] = [deepTaints(invocation.receiver ?? UNKNOWN), inputs.flatMap((value) => deepTaints(value))];
    const results = inputs.some(({ refs }) => refs.length > 0)
        ? runCallbacks(m, invocation, tainted(partTaints(own, name)))
        : [];
    if (m.survey &&
        m.skippedAtLine !== undefined &&
        inputs.some(({ names }) => names.some(({ leadsToSource }) => leadsToSource)))
        m.notice('doubt');
    writeInputs(m, name, invocation, own, given);
    // `debounce(save)` stands for `save`.
    const [only] = inputs;
    const refs = m.language !== 'java' && inputs.length === 1 && only && isCallable(only) && own.length === 0 ? only.refs : [];
    const returned = results.flatMap(({ taints }) => taints);
    if (own.length + given.length === 0)
        return refs.length > 0 ? { ...tainted(returned), refs } : tainted(returned);
    m.blindCalls++;
    if (RUNNER.test(name) && given.some(({ marks }) => marks & SPLICED))
        m.notice('doubt');
    if (PREDICATE.test(name))
        return trustByName(name, UNKNOWN, invocation);
    const isLookup = LOOKUP.test(name) && !/^getBytes/.test(name);
    const marks = RESPELLING.test(name) || PARSER.test(name) ? 0 : INDIRECT;
    // A client or a session answers with its own paths and addresses.
    const { receiver, node } = invocation;
    const isOfObject = marks !== 0 &&
        receiver &&
        node?.callee.op === 'member' &&
        !receiver.names.some(({ text }) => endsWithName(text, (0,ir/* spelling */.DS)(node.callee).slice(0, -name.length - 1)));
    const passing = isLookup
        ? []
        : given.filter((taint) => survives(taint, name)).map((taint) => derivedFrom(taint, name, marks));
    const taints = [isOfObject ? withoutRules(passing, PATH_RULE | URL_RULES) : passing, returned].reduce(uniteTaints, fromReceiver(m, name, invocation, own));
    const outline = isLookup ? undefined : inputs.find((value) => value.taints.length > 0)?.outline;
    return trustByName(name, { ...UNKNOWN, taints, outline, refs }, invocation);
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/library-calls.js
















/** Calls that do not come back. */
const EXITS = /^(exit|sys\.exit|os\._exit|(flask|werkzeug\.exceptions|bottle|flask_restful|flask_restx)\.abort|process\.exit|os\.Exit|log\.(Fatal|Panic)(f|ln)?|java\.lang\.System\.exit|koa\.Context\.throw|next\/navigation\.(notFound|redirect))$/;
/** Calls that read a named setting, header or field. */
const READER = /^(get|(post)?FormValue|PostForm|Query|header)/i;
function propagate(m, { from, to, effect }, name, invocation) {
    const inputs = argumentsAt(invocation, from).map(asText);
    const taints = inputs.map((input) => input.taints).reduce(uniteTaints, []);
    if (to !== undefined) {
        fill(m, invocation, to, taints);
        return UNKNOWN;
    }
    if (effect === 'format')
        return format(inputs[0] ?? UNKNOWN, inputs.slice(1));
    if (effect === 'decode')
        return tainted(taints.map((taint) => withRulesRestored(taint, name)));
    if (!effect)
        return tainted(/host|parent/i.test(name) ? partTaints(taints, name) : taints);
    const joined = inputs.length > 1 ? joinWith(constant('/'), inputs) : concatenate(inputs);
    const joint = { path: m.path, line: m.line, unit: m.unit };
    const isJoined = (taint) => taint.kind === 'archive-entry' && !taint.joint && inputs.length > 1;
    const path = {
        ...tainted(joined.taints.map((taint) => (isJoined(taint) ? { ...taint, joint } : taint))),
        outline: outlineOf(joined),
    };
    if (effect === 'join')
        return path;
    const normalised = mapTaints(path, (taint) => ({ ...taint, marks: taint.marks | NORMALISED }));
    // `..` cannot climb above the root, so what is left may be put under any folder.
    const isRooted = /^\/+\0$/.test(path.outline) && !/real|resolve|abs|canonical/i.test(name);
    return isRooted ? madeSafe(normalised, PATH_RULE) : normalised;
}
/** Queues the functions that a framework will call. Returns the call without them, so that they are not run twice. */
function registerHandlers(m, rows, invocation) {
    const handlers = rows.handlers.filter((row) => row.via === 'call' && applies(row, invocation));
    if (handlers.length === 0)
        return invocation;
    const withFields = (value) => [
        value,
        ...objectsOf(value).flatMap((object) => [...contentsOf(object).fields.values()]),
    ];
    const given = m.scope.module === m.root ? argumentsAt(invocation).flatMap(withFields).filter(isCallable) : [];
    // The handler may be in another file.
    m.notice('doubt');
    for (const value of given) {
        const self = value.refs.find((ref) => ref.kind === 'bound')?.self;
        for (const closure of closuresOf(value))
            m.entries.push({ closure, self, registration: { rows: handlers, invocation } });
    }
    const args = invocation.args.map((value) => (value.refs.length > 0 ? UNKNOWN : value));
    return given.length > 0 ? { ...invocation, args, keywords: undefined } : invocation;
}
function callWithRows(m, rows, names, name, call, label) {
    const { line } = m;
    const isSink = judgeCall(m, rows, call, label);
    const invocation = registerHandlers(m, rows, call);
    for (const row of rows.sources) {
        for (const position of row.fills ?? [])
            fill(m, invocation, position, [sourceTaint(m, row, { line, label })]);
    }
    const isDescribed = isSink || rows.propagators.length > 0 || rows.sources.length > 0;
    const site = { line, label, invocation };
    // A source that takes a callback hands it the data.
    if (isDescribed && argumentsAt(invocation).some(({ refs }) => refs.length > 0))
        runCallbacks(m, invocation, applySources(m, rows, UNKNOWN, site));
    const plain = isDescribed
        ? joinAll(rows.propagators.map((row) => propagate(m, row, name, invocation)))
        : (callBuiltin(m, names, name, invocation) ?? guess(m, name, invocation));
    const result = applySanitizers(m, rows, applyWeakValues(m, rows, applySources(m, rows, plain, site), site), invocation);
    // Go's `rand.Read` fills its argument.
    if (rows.weakValues.length > 0 && name === 'Read')
        fill(m, invocation, 0, result.taints);
    return applyTypes(m, rows, result, invocation);
}
/** A call of something outside the project. `name` is its last segment. */
function callLibrary(m, names, name, invocation) {
    const { node, args } = invocation;
    const { line } = m;
    const spell = () => (node ? (0,ir/* spelling */.DS)(node).replace('()', '') : (names[0]?.text ?? name));
    const rows = mergeRows(rowsOf(names), m.library.endings.find(name, spell));
    mayThrow(m);
    const result = rows === NO_ROWS
        ? applyWeakValues(m, rows, callBuiltin(m, names, name, invocation) ?? guess(m, name, invocation), {
            line,
            label: name,
            invocation,
        })
        : callWithRows(m, rows, names, name, invocation, spell());
    m.line = line;
    if (names.some(({ text }) => EXITS.test(text)))
        return leave(m, 'throw');
    if (!result.isOpen)
        return result;
    return withNames(READER.test(name) ? asSecret(m, result, onlyString(args[0]) ?? name, line) : result, names);
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/lookup.js









/** Types that say nothing which a catalog could use. */
const PLAIN_TYPE = /^(String|Object|CharSequence|byte|char|str|bytes|Any|[A-Z]|List|Map|Set|Optional|list|dict|tuple|set|Dict|Record|Array)$/;
const GO_BUILTIN = /^(len|cap|append|copy|delete|close|min|max|recover|string|byte|rune|error|any|iota|_|u?int\d*|float\d+)$/;
const JAVA_TYPE_NAME = /^[A-Z]\w*[a-z]/;
/** The receiver that a Java class's members belong to, seen from the current scope. */
function receiverFor(m, owner) {
    const isOwner = (value) => objectsOf(value).some(({ type }) => type && ancestry(m, type).includes(owner));
    for (let scope = m.scope; scope; scope = scope.parent) {
        if (!scope.self)
            continue;
        if (scope.owner === owner)
            return scope.self;
        const outer = objectsOf(scope.self).map((object) => contentsOf(object).fields.get(OUTER))[0];
        if (outer && isOwner(outer))
            return outer;
    }
    return assumedInstance(m, owner);
}
/** The variable that a name means, or the object of which it is a field. */
function placeOf(m, name) {
    for (let scope = m.scope; scope; scope = scope.parent) {
        const owner = m.language === 'java' && scope.kind === 'class' ? scope.owner : undefined;
        if (owner) {
            const field = JAVA_TYPE_NAME.test(name) ? ownField(m, owner, name) : findField(m, owner, name)?.field;
            if (field)
                return field.isStatic ? refTo(owner) : receiverFor(m, owner);
        }
        const variable = scope.variables.get(name);
        if (variable)
            return variable;
    }
    if (m.language !== 'go' || GO_BUILTIN.test(name))
        return undefined;
    const { module } = m.scope;
    return m.remember(module, name, () => goVariable(m, m.project.modules.siblings(module.path), name));
}
/** The receiver of a Java method that is called by its bare name. */
function implicitReceiver(m, method) {
    for (let scope = m.scope; scope; scope = scope.parent) {
        const owner = scope.kind === 'class' ? scope.owner : undefined;
        const methods = owner ? findMethods(m, ancestry(m, owner), method) : [];
        if (!owner || methods.length === 0)
            continue;
        return methods.every(({ definition }) => definition.role === 'static') ? refTo(owner) : receiverFor(m, owner);
    }
    if (topScope(m).variables.has(method))
        return undefined;
    const imported = wildcardsOf(m, topScope(m)).find(({ refs }) => refs.some((ref) => ref.kind === 'class' && ref.methods.has(method)));
    const self = m.scope.nearest((scope) => scope.self !== undefined)?.self;
    return imported ?? (self && self.names.length > 0 ? self : undefined);
}
function topScope(m) {
    return m.scope.nearest(({ kind }) => kind === 'module');
}
function javaGlobal(m, name) {
    const wildcards = wildcardsOf(m, topScope(m));
    const isType = /^[A-Z]/.test(name);
    if (isType) {
        const packages = [undefined, ...wildcards.flatMap(({ names }) => names[0]?.text ?? [])];
        for (const inPackage of packages) {
            const found = javaClass(m, name, inPackage);
            if (found)
                return found;
        }
    }
    const owner = wildcards.find(({ refs }) => refs.some((ref) => ref.kind === 'class' && ownField(m, ref, name)));
    if (owner)
        return m.member(owner, name, 0);
    const imported = wildcards.flatMap(({ names }) => m.library.member(names, name));
    const known = imported.filter(({ text }) => m.library.knows(text));
    return named([...known, ...m.library.resolve(isType ? `java.lang.${name}` : name)]);
}
/** What a name means that no scope declares. */
function globalValue(m, name) {
    if (name === 'super')
        return superValue(m);
    if (name.endsWith('.this')) {
        const owner = m.scope.nearest((scope) => scope.owner?.definition.name === name.slice(0, -5))?.owner;
        return owner ? receiverFor(m, owner) : UNKNOWN;
    }
    if (name === 'this')
        return UNKNOWN;
    if (name === 'undefined')
        return NULL;
    const scope = topScope(m);
    const resolve = () => {
        if (m.language === 'java')
            return javaGlobal(m, name);
        const own = m.language === 'javascript' ? undefined : fromWildcards(m, scope, name);
        const imported = m.language === 'javascript' ? [] : wildcardsOf(m, scope).flatMap(({ names }) => m.library.member(names, name));
        if (m.language === 'go' && !own && !GO_BUILTIN.test(name))
            return goPackageNamed(m, scope, name) ?? named([...m.library.resolve(name), ...imported]);
        return own ?? named([...m.library.resolve(name), ...imported]);
    };
    return m.remember(scope, name, resolve) ?? UNKNOWN;
}
/** The base class's members, bound to the current receiver. Calling it runs the base's constructor. */
function superValue(m) {
    const { owner, self = UNKNOWN } = m.scope.nearest((scope) => scope.self !== undefined) ?? {};
    if (!owner)
        return UNKNOWN;
    const bases = ancestry(m, owner).slice(1);
    const get = (name) => {
        const methods = findMethods(m, bases, name === '__init__' ? '#new' : name);
        if (methods.length > 0)
            return refTo({ kind: 'bound', methods, self });
        return bases[0] && findField(m, bases[0], name) ? m.member(self, name, 0) : undefined;
    };
    const call = (invocation) => (runConstructor(m, bases, self, invocation) ? self : UNKNOWN);
    return {
        ...UNKNOWN,
        refs: [
            { kind: 'namespace', get },
            { kind: 'native', call },
        ],
        names: libraryBases(m, owner),
    };
}
function resolveType(m, type) {
    if (PLAIN_TYPE.test(type) && !topScope(m).variables.has(type) && m.project.classFiles(type).length === 0)
        return UNKNOWN;
    const home = m.scope.nearest(({ kind }) => kind === 'class' || kind === 'module');
    const resolve = () => {
        const [first = '', ...rest] = type.split('.');
        const place = placeOf(m, first);
        const start = !place
            ? globalValue(m, first)
            : 'lattice' in place
                ? readVariable(m, place)
                : m.member(place, first, 0);
        return rest.reduce((owner, name) => m.member(owner, name, 0), start);
    };
    // A variable may have the name of the package that its type comes from.
    const isLocal = !type.includes('.') && m.scope.nearest((scope) => scope.variables.has(type))?.kind === 'function';
    return isLocal ? resolve() : (m.remember(home, `type ${type}`, () => m.within(home, resolve)) ?? UNKNOWN);
}
/** Java and Go enforce a numeric type, and so do Python's models for their fields. */
function typed(m, value, type, isField = false) {
    if (!type || (!value.isOpen && value.refs.length === 0))
        return value;
    if (type === ir/* NUMBER */.uk) {
        const isEnforced = m.language === 'java' || m.language === 'go' || (isField && m.language === 'python');
        return isEnforced && value.taints.length > 0 ? { ...value, taints: asNumber(value).taints } : value;
    }
    if (value.refs.length > 0)
        return value;
    const { refs, names } = resolveType(m, type);
    const own = refs.find((ref) => ref.kind === 'class');
    if (!own)
        return withNames(value, names);
    const instance = assumedInstance(m, own);
    if (value.taints.length > 0 && isEnum(m, own))
        return instance;
    return withNames({ ...value, refs: instance.refs }, instance.names);
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/calls.js






















/** A name of several words is unlikely to be a library's too. */
const DISTINCTIVE_NAME = /^(?!to[A-Z_]|set[A-Z_])[A-Za-z][a-z]+(_[a-z]|[A-Z])/;
function evaluateArguments(m, args, node) {
    const invocation = { args: [], node };
    const addSpread = (value) => {
        invocation.spread = invocation.spread ? join(invocation.spread, value) : value;
    };
    const addKeyword = (keyword, value) => {
        invocation.keywords = (invocation.keywords ?? new Map()).set(keyword, value);
    };
    for (const { value: expression, keyword, spread } of args) {
        const value = m.evaluate(expression);
        if (keyword) {
            addKeyword(keyword, value);
            judgeName(m, value, keyword, node?.line ?? m.line);
        }
        else if (spread === 'map') {
            const contents = objectsOf(value).map(contentsOf);
            for (const { fields } of contents)
                for (const [key, field] of fields)
                    addKeyword(key, field);
            if (value.isOpen || contents.some(({ rest }) => rest))
                addSpread(joinAll([{ ...value, refs: [] }, ...contents.map(({ rest }) => rest)]));
        }
        else {
            const items = spread ? knownItems(m, value) : [value];
            if (items && !invocation.spread)
                invocation.args.push(...items);
            else
                addSpread(spread ? elementOf(m, value) : value);
        }
    }
    return invocation;
}
function callClosure(m, closure, invocation, self) {
    const { name } = closure.definition;
    const { node } = invocation;
    const pass = (value) => node
        ? mapTaints(value, (taint) => withStep(taint, m.path, node.line, `It is passed to \`${name || (0,ir/* spelling */.DS)(node)}\`.`))
        : value;
    const blindCalls = m.blindCalls;
    const result = invoke(m, closure, { ...invocation, args: invocation.args.map(pass) }, self);
    const judged = m.blindCalls > blindCalls ? trustByName(name, result, invocation) : result;
    // The user's rows may name the function by its module and class, whatever the call looks like.
    const path = () => [closure.scope.module.path.replace(/\.\w+$/, '').replaceAll('/', '.'), closure.owner?.definition.name, name]
        .filter((part, at, all) => part && (at !== 1 || lastSegment(all[0] ?? '') !== part))
        .join('.');
    return withOwnRows(m, name, path, invocation, judged);
}
function withOwnRows(m, name, spell, invocation, result) {
    const rows = m.library.custom.find(name, spell);
    if (rows === NO_ROWS)
        return result;
    const label = invocation.node ? (0,ir/* spelling */.DS)(invocation.node) : name;
    judgeCall(m, rows, invocation, label);
    return applySanitizers(m, rows, applySources(m, rows, result, { line: m.line, label, invocation }), invocation);
}
function callBound(m, { methods, self }, invocation) {
    const paths = chooseOverloads(m, methods, invocation).flatMap((method) => {
        if (!isAbstract(method))
            return [() => callClosure(m, method, invocation, self)];
        const found = carriesInput(m, invocation) ? implementations(m, method.definition.name, method.owner) : [];
        return found.length > 0
            ? found.map((bound) => () => callBound(m, bound, invocation))
            : [() => summarise(m, method, invocation)];
    });
    return paths.length > 0 ? either(m, paths) : UNKNOWN;
}
function callRef(m, ref, invocation) {
    if (ref.kind === 'bound')
        return callBound(m, ref, invocation);
    if (ref.kind === 'class')
        return construct(m, ref, invocation);
    if (ref.kind === 'native')
        return ref.call(invocation);
    if (ref.kind !== 'function')
        return m.callMethod(refTo(ref), '__call__', invocation);
    if (!invocation.node?.isNew)
        return callClosure(m, ref, invocation, m.language === 'javascript' ? invocation.receiver : undefined);
    if (m.language !== 'javascript')
        return callClosure(m, ref, invocation, undefined);
    const object = m.newObject('instance');
    object.prototype = prototypeOf(m, ref);
    const result = callClosure(m, ref, invocation, refTo(object));
    return result.refs.length > 0 ? result : refTo(object);
}
function callValue(m, callee, invocation, name) {
    const isInvocable = (ref) => ref.kind === 'object'
        ? m.language === 'python' && ref.type !== undefined && name !== '__call__'
        : !['namespace', 'pointer', 'regex'].includes(ref.kind);
    const refs = callee.refs.filter(isInvocable);
    const last = name ?? lastSegment(invocation.node ? (0,ir/* spelling */.DS)(invocation.node) : '').replace('()', '');
    if (refs.length === 0)
        return callLibrary(m, callee.names, last, {
            receiver: callee.taints.length > 0 ? callee : undefined,
            ...invocation,
        });
    const result = either(m, refs.map((ref) => () => callRef(m, ref, invocation)));
    const { node } = invocation;
    return node ? withOwnRows(m, last, () => (0,ir/* spelling */.DS)(node), invocation, result) : result;
}
/** Accessors that Lombok and records generate. */
function generatedAccessor(m, receiver, name, { args }) {
    const [, verb, rest = name] = /^(get|is|set)([A-Z]\w*)/.exec(name) ?? [];
    const field = rest.charAt(0).toLowerCase() + rest.slice(1);
    if (!objectsOf(receiver).some(({ type }) => type && findField(m, type, field)))
        return undefined;
    if (args.length === 0)
        return m.member(receiver, field, m.line);
    if (verb === 'set')
        writeMember(m, receiver, field, args[0]);
    return verb === 'set' ? receiver : undefined;
}
function callMethod(m, receiver, name, call) {
    const invocation = { ...call, receiver };
    const own = ownMember(m, receiver, name, true);
    if (own && (own.names.length > 0 || own.refs.some((ref) => ref.kind !== 'object' || m.language !== 'go')))
        return callValue(m, own, invocation, name);
    if (name === 'default' && m.language === 'javascript')
        return callValue(m, receiver, call);
    const result = (m.language === 'java' ? generatedAccessor(m, receiver, name, invocation) : undefined) ??
        callOnObject(m, receiver, name, invocation);
    if (result)
        return result;
    const holder = own && m.language === 'go' && carriesInput(m, call) ? objectsOf(receiver)[0]?.type : undefined;
    const stored = holder ? functionsInField(m, name, holder) : [];
    if (stored.length > 0)
        return callValue(m, { ...UNKNOWN, refs: stored }, call, name);
    const task = name === 'start' && !own ? ownMember(m, receiver, 'run', true) : undefined;
    if (task)
        return callValue(m, task, { args: [] }, 'run');
    // Any method of a Java lambda is the lambda.
    if (m.language === 'java' && isCallable(receiver))
        return callValue(m, receiver, call, name);
    const declared = objectsOf(receiver).find(({ type }) => type?.definition.isInterface && m.language === 'go')?.type;
    const isStranger = receiver.refs.length + receiver.names.length + receiver.taints.length + receiver.constants.length === 0 &&
        receiver.outline === undefined;
    if ((declared || (isStranger && DISTINCTIVE_NAME.test(name))) && carriesInput(m, call)) {
        const found = implementations(m, name, declared);
        if (found.length > 0)
            return either(m, found.map((bound) => () => callBound(m, bound, invocation)));
    }
    if (m.language === 'java' && /^[A-Z]/.test(name))
        return callValue(m, m.member(receiver, name, m.line), call, name);
    return callLibrary(m, m.library.member(receiver.names, name), name, invocation);
}
function evaluateBareCall(m, node, name) {
    if (name === 'super' && m.language === 'python')
        return superValue(m);
    if (m.language !== 'java')
        return undefined;
    if (name === 'this') {
        const { owner, self = UNKNOWN } = m.scope.nearest((scope) => scope.self !== undefined) ?? {};
        if (owner)
            runConstructor(m, ancestry(m, owner), self, evaluateArguments(m, node.args, node));
        return self;
    }
    if (!name.endsWith('()'))
        return undefined;
    const method = name.slice(0, -2);
    const invocation = evaluateArguments(m, node.args, node);
    m.line = node.line;
    const receiver = implicitReceiver(m, method);
    if (receiver)
        return callMethod(m, receiver, method, invocation);
    const imported = m.scope.nearest(({ kind }) => kind === 'module')?.variables.get(method);
    return callValue(m, imported ? readVariable(m, imported) : globalValue(m, method), invocation, method);
}
function evaluateCall(m, node) {
    const { callee } = node;
    m.line = node.line;
    const bare = callee.op === 'name' ? evaluateBareCall(m, node, callee.name) : undefined;
    if (bare)
        return bare;
    const isGlobal = callee.op === 'name' && !placeOf(m, callee.name);
    const target = isGlobal ? globalValue(m, callee.name) : m.evaluate(callee.op === 'member' ? callee.object : callee);
    const invocation = evaluateArguments(m, node.args, node);
    m.line = node.line;
    if (!m.isLive)
        return UNKNOWN;
    if (callee.op !== 'member')
        return callValue(m, target, invocation);
    if (/^set[A-Z]/.test(callee.name))
        for (const value of argumentsAt(invocation, 'last'))
            judgeName(m, value, callee.name, node.line);
    return callMethod(m, target, callee.name, invocation);
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/handlers.js













/** Declared types that a framework fills from the request. */
const DATA_TYPE = /^(typing\.)?(String|Object|str|bytes|Any|Union|(List|Map|Set|Dict|Optional|list|dict|set)|[\w.]*MultiValueMap)$/;
const CHECKED_TYPE = /(^|\.)(Literal|date|datetime|LocalDate|LocalDateTime|Instant)$/;
const CONVERTING_PIPE = /^Parse(Int|Float|Bool|UUID|Enum)Pipe/;
const VALIDATION = /^(Valid|Validated|Not[A-Z]\w+|Size|Nullable|Pattern)$/;
function rowsOfAnnotation(m, node) {
    const callee = node.op === 'call' ? node.callee : node;
    const name = (0,ir/* spelling */.DS)(callee);
    return mergeRows(rowsOf(m.evaluate(callee).names), m.library.endings.find(lastSegment(name), () => name));
}
/** Call this in the scope in which the function is defined. */
function rolesOf(m, { closure, registration }) {
    const { definition, owner, scope } = closure;
    const roles = registration?.rows.map((row) => ({ row, invocation: registration.invocation })) ?? [];
    for (const node of definition.decorators) {
        for (const row of rowsOfAnnotation(m, node).handlers) {
            if (row.via === 'decorator')
                roles.push({ row, invocation: evaluateArguments(m, node.op === 'call' ? node.args : []) });
        }
    }
    const exported = scope.kind === 'module' ? scope.module.exports.get('default') : undefined;
    const isDefault = exported && closuresOf(m.evaluate(exported)).includes(closure);
    const names = owner
        ? libraryBases(m, owner).map(({ text }) => `${text}.${definition.name}`)
        : [definition.name, ...(isDefault ? ['default'] : [])];
    const byName = names.flatMap((name) => m.library.handlers.get(`function ${name}`)?.handlers ?? []);
    for (const row of [...byName, ...m.library.signatureRows(definition)])
        roles.push({ row, invocation: { args: [] } });
    return roles.filter(({ row, invocation }) => applies(row, invocation) && (!row.path || new RegExp(row.path).test(scope.module.path)));
}
/** Whether the route turns the parameter into a number or an id, as `<int:page>` does. */
function isConverted(name, roles) {
    const routes = roles.flatMap(({ invocation }) => invocation.args.slice(0, 1).map(outlineOf));
    return routes.some((route) => ['int', 'float', 'uuid', 'slug'].some((kind) => route.includes(`<${kind}:${name}>`)) ||
        route.includes(`<${name}>\\d`));
}
/** The rules that a parameter's pipes and patterns make it safe for. */
function validatedFor(markers) {
    const args = markers.flatMap((node) => (node.op === 'call' ? node.args : []));
    if (args.some(({ value }) => CONVERTING_PIPE.test((0,ir/* spelling */.DS)(value))))
        return ALL_RULES;
    const pattern = args.find(({ keyword }) => /^(pattern|regexp?)$/.test(keyword ?? ''));
    return pattern?.value.op === 'const'
        ? safeIfMatched(String(pattern.value.value), pattern.keyword === 'regexp' ? 'both' : 'none')
        : 0;
}
function inputTaint(m, parameter, roles, line) {
    const { name, type, annotations = [], fallback } = parameter;
    // TypeScript's types are not checked when a request arrives.
    if ((type === ir/* NUMBER */.uk && m.language !== 'javascript') || isConverted(name, roles) || CHECKED_TYPE.test(type ?? ''))
        return undefined;
    const markers = [...annotations, ...(fallback?.op === 'call' ? [fallback] : [])];
    const source = markers.flatMap((node) => rowsOfAnnotation(m, node).sources).find(({ via }) => via === 'annotation');
    if (!source) {
        const isInjected = markers.some((node) => !VALIDATION.test((0,ir/* spelling */.DS)(node)));
        if (isInjected || !roles.some(({ row }) => row.inputs))
            return undefined;
        if (type && !DATA_TYPE.test(type) && resolveType(m, type).refs.length === 0)
            return undefined;
    }
    const taint = sourceTaint(m, source ?? {}, { line, label: name || 'the parameter' });
    const id = `${line} ${taint.id}`;
    return {
        ...taint,
        id,
        whole: id,
        rules: taint.rules & ~validatedFor(markers),
        marks: !type || /^(String|str)$/.test(type) ? 0 : BULK,
    };
}
/** What a framework passes for a parameter; undefined if nothing says. */
function handlerArgument(m, closure, index, roles) {
    const parameter = closure.definition.parameters[index];
    const rows = roles.map(({ row }) => row).filter(({ parameters = [] }) => index < parameters.length);
    if (rows.length > 0)
        return named(m.library.parameterNames(rows, index));
    const line = parameter.target.op === 'name' ? parameter.target.line : closure.definition.line;
    const taint = inputTaint(m, parameter, roles, line);
    return taint && withTaints(UNKNOWN, [taint]);
}
/** Judges what a handler returns, if its framework sends that to the browser. */
function returnJudge(m, { definition, owner }, roles) {
    const annotations = [...definition.decorators, ...(owner?.definition.decorators ?? [])].map((node) => lastSegment((0,ir/* spelling */.DS)(node)));
    const isHtml = roles.some(({ row, invocation }) => row.returnsHtml &&
        (row.htmlNeeds?.some((name) => annotations.includes(name)) ?? true) &&
        !row.htmlUnless?.some((condition) => holds(condition, invocation)));
    const prefix = roles.find(({ row }) => row.redirectPrefix !== undefined)?.row.redirectPrefix;
    if (!isHtml && prefix === undefined)
        return undefined;
    return (value, line) => {
        const lines = { line, endLine: line };
        // Flask's `return body, status`.
        const [first, status, headers] = (m.language === 'python' && knownItems(m, value)) || [];
        const isTuple = first && (status?.constants.some((each) => typeof each === 'number') ?? false) && !headers;
        if (prefix !== undefined && outlineOf(value).startsWith(prefix)) {
            if (!/^\/[^/\0]|^\w+[/?]/.test(outlineOf(value).slice(prefix.length)))
                judgeSink(m, { rule: 'open-redirect' }, [value], prefix || 'return', lines);
        }
        else if (isHtml)
            judgeSink(m, { rule: 'xss', form: 'text' }, [isTuple ? first : value], 'return', lines);
    };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/parameters.js







/** A parameter with such a name is meant to hold code. */
const CODE_NAME = /^(sql|stmt|statement|where|clause|conditions?|ddl|script)$|(_sql|Sql|_?[cC]lause)$/;
const parameters_TEXT_TYPE = /(^|\.)(String|CharSequence|Object|str|bytes|Any|Union|Path|PathLike|File|List|list|Array|Sequence|Iterable|Collection|Dict|dict|Map)$/;
/** What an object is set up with is often a table's name, so it only counts for commands. */
const SETTING_RULES = ruleSet(['command-injection']);
const MAX_EXPORTS = 2000;
/** The functions that a JavaScript file lets others call. */
function exportedFunctions(m, scope) {
    const byName = [...scope.module.exports.values()].filter(({ op }) => op === 'name');
    const exported = [exportsOf(m, scope), ...byName.map((node) => m.within(scope, () => m.evaluate(node)))];
    const reached = new Set(exported.flatMap(({ refs }) => refs));
    for (const ref of reached) {
        const holder = ref.kind === 'object' ? ref : 'properties' in ref ? ref.properties : undefined;
        const held = [
            ...(holder ? contentsOf(holder).fields.values() : []),
            ...(ref.kind === 'function' ? [prototypeOf(m, ref)] : []),
        ];
        for (const inner of held.flatMap(({ refs }) => refs))
            if (reached.size < MAX_EXPORTS)
                reached.add(inner);
        if (ref.kind === 'object' && ref.type)
            reached.add(ref.type);
        if (ref.kind === 'class')
            for (const method of [...ref.methods.values()].flat())
                reached.add(method);
    }
    return new Set([...reached].flatMap((ref) => (ref.kind === 'function' ? [ref.definition] : [])));
}
/** What the unknown caller of a public function passes: text that may come from anywhere. */
function callerArgument(m, definition, { name, type }, rules) {
    if (type === ir/* NUMBER */.uk || CODE_NAME.test(name))
        return UNKNOWN;
    // Options come in an object or a struct of the project's own.
    const isOptions = (named) => {
        const { refs, names } = resolveType(m, named);
        return m.language === 'javascript'
            ? refs.length === 0
            : m.language === 'go' && names.every(({ text }) => text === named);
    };
    if (type && !parameters_TEXT_TYPE.test(type) && !isOptions(type))
        return UNKNOWN;
    const label = name || 'options';
    const origin = m.origin(definition.line, `\`${label}\` is a parameter of the public function \`${definition.name || 'default'}\`.`);
    const isStruct = m.language === 'go' && type !== undefined;
    return tainted([
        newTaint('parameter', `${definition.line} ${label}`, label, origin, isStruct ? SETTING_RULES : rules),
    ]);
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/entries.js












const MAX_NESTING = 24;
/** Analyses the functions of one file, each as if something unknown had called it. */
class EntryRunner {
    m;
    choice;
    exported = new Set();
    registered = new Set();
    started = new Set();
    constructor(m, choice) {
        this.m = m;
        this.choice = choice;
    }
    run() {
        const { m } = this;
        const scope = runModule(m, m.root);
        m.scope = scope;
        this.forceDeclarations(scope);
        for (const [name, methods] of m.root.methods) {
            if (scope.variables.has(name))
                continue;
            const owner = resolveType(m, name).refs.find((ref) => ref.kind === 'class');
            for (const definition of methods)
                m.entries.push({ closure: { kind: 'function', definition, scope, owner } });
        }
        for (const type of m.classes)
            this.initialise(type);
        if (m.language === 'javascript')
            this.exported = exportedFunctions(m, scope);
        this.drain(0);
    }
    forceDeclarations(scope) {
        for (const variable of scope.variables.values()) {
            const op = variable.lazy?.value.op;
            if (op !== 'import' && op !== 'member')
                readVariable(this.m, variable);
        }
    }
    /** Field initialisers may hold faults, and functions. */
    initialise(type) {
        const { m } = this;
        this.forceDeclarations(type.scope);
        const fields = type.definition.fields.filter(({ isStatic, value }) => !isStatic && value);
        if (fields.length === 0)
            return;
        m.atLoadTime(type.scope, () => {
            const self = assumedInstance(m, type);
            if (m.language === 'java')
                for (const field of fields)
                    initialValue(m, type, field, self);
            else
                for (const object of objectsOf(self))
                    buildAssumed(m, object);
        });
    }
    isPublic({ definition, scope }) {
        if (!definition.isPublic || definition.role === 'constructor')
            return false;
        if (this.m.language === 'javascript')
            return this.exported.has(definition);
        return scope.nearest(({ kind }) => kind === 'function') === undefined;
    }
    isChosen({ closure, registration }) {
        if (!this.choice)
            return true;
        const { wanted, touched } = this.choice;
        // The survey cannot see all registrations, nor the handlers that stand in other files.
        return registration
            ? touched.has(closure.scope.module === this.m.root ? closure.definition : this.m.root)
            : wanted.has(closure.definition);
    }
    /** Runs the functions that have been defined and not called, from the present state, and goes back to it. */
    drain(nesting) {
        const { m } = this;
        const waiting = m.entries.splice(0);
        const isCalledFromOutside = (entry) => entry.registration !== undefined ||
            entry.closure.definition.decorators.length > 0 ||
            this.isPublic(entry.closure);
        const rank = (entry) => (entry.registration ? 0 : isCalledFromOutside(entry) ? 1 : 2);
        for (const entry of waiting.sort((a, b) => rank(a) - rank(b))) {
            const { definition } = entry.closure;
            const seen = entry.registration ? this.registered : isCalledFromOutside(entry) ? this.started : m.alreadyRun;
            if (seen.has(definition) ||
                !definition.body ||
                (nesting === 0 && (!this.isChosen(entry) || this.choice?.isDone(entry, isCalledFromOutside(entry)))))
                continue;
            seen.add(definition);
            this.started.add(definition);
            const start = m.store.now;
            if (nesting === 0)
                m.epoch++;
            m.summaries.clear();
            Object.assign(m, { isLive: true, exits: [], readsEntryNames: false, entryStart: m.steps + m.store.work });
            m.within(entry.closure.scope, () => this.enter(entry));
            if (nesting < MAX_NESTING)
                this.drain(nesting + 1);
            m.store.goTo(start);
            if (nesting === 0 && this.choice?.goesOn(entry) === false)
                break;
        }
        m.isLive = true;
    }
    /** A public method's receiver holds what some caller gave its constructor, or set its fields to. */
    receiverOf({ owner, maker, definition }, isPublic) {
        const { m } = this;
        const self = owner
            ? assumedInstance(m, owner)
            : maker &&
                refTo(Object.assign(m.newObject('instance'), { prototype: m.member(refTo(maker), 'prototype', 0), epoch: -1 }));
        if (!self || m.survey || definition.role === 'constructor' || definition.role === 'static')
            return self;
        if (m.language === 'go')
            return isPublic
                ? withTaints(self, callerArgument(m, definition, { name: definition.self ?? '' }, SETTING_RULES).taints)
                : self;
        const [first] = owner ? findMethods(m, [owner], '#new') : [maker];
        if (!first || !(maker || (isPublic && first.definition.isPublic)))
            return self;
        const args = first.definition.parameters.map((parameter) => isPublic ? callerArgument(m, first.definition, parameter, SETTING_RULES) : UNKNOWN);
        for (const object of objectsOf(self))
            buildAssumed(m, object, { closure: first, args });
        return self;
    }
    enter(entry) {
        const { m } = this;
        const { closure } = entry;
        const { definition } = closure;
        const roles = rolesOf(m, entry);
        m.survey?.noteUse(definition, definition);
        // A handler may read its request in a helper, and hand what it gets to another.
        if (roles.length > 0)
            m.survey?.noteSign(definition, roles.some(({ row }) => row.via !== 'signature') ? 'doubt' : 'sink');
        const isPublic = roles.length === 0 && this.isPublic(closure);
        const args = definition.parameters.map((parameter, index) => {
            const given = handlerArgument(m, closure, index, roles) ?? (isPublic ? callerArgument(m, definition, parameter) : UNKNOWN);
            const value = parameter.rest ? given : m.typed(given, parameter.type);
            return applySources(m, rowsOf(value.names), value, { line: definition.line, label: parameter.name });
        });
        // An annotation alone can make a parameter input, in a function that no row knows as a handler.
        if (roles.length === 0 && args.some(({ taints }) => taints.some(({ kind }) => kind === 'request')))
            m.survey?.noteSign(definition, 'doubt');
        const restAt = definition.parameters.findIndex(({ rest }) => rest);
        const keywords = new Map(definition.parameters.flatMap(({ name, rest }, index) => restAt >= 0 && index > restAt && !rest ? [[name, args[index]]] : []));
        const invocation = restAt < 0 ? { args } : { args: args.slice(0, restAt), spread: args[restAt], keywords };
        const self = entry.self?.refs.length
            ? entry.self
            : definition.self
                ? this.receiverOf(closure, isPublic)
                : undefined;
        runFunction(m, closure, invocation, self, { onReturn: returnJudge(m, closure, roles) });
    }
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/state/store.js

const FACTS = { join: commonFacts, widen: commonFacts, settle: (facts) => facts };
function commonAncestor(first, second) {
    let [a, b] = [first, second];
    while (a !== b) {
        if (a.depth >= b.depth)
            a = a.parent;
        else
            b = b.parent;
    }
    return a;
}
/** The latest value of each cell that was written after `start` on the way to `end`. */
function writesBetween(start, end) {
    const writes = new Map();
    for (let at = end; at.depth > start.depth; at = at.parent) {
        if (!writes.has(at.cell))
            writes.set(at.cell, at.after);
    }
    return writes;
}
/** The program's memory. Writes form a tree, so that a branch costs what it changes and not a copy of everything. */
class Store {
    factsCell = { value: NO_FACTS, lattice: FACTS };
    now = { cell: this.factsCell, before: NO_FACTS, after: NO_FACTS, parent: undefined, depth: 0 };
    /** Writes undone, redone and compared so far, which count against the budget. */
    work = 0;
    get facts() {
        return this.factsCell.value ?? NO_FACTS;
    }
    learn(facts) {
        if (facts && facts.length > 0)
            this.write(this.factsCell, bothFacts(this.facts, facts));
    }
    write(cell, value) {
        if (cell.value === value)
            return;
        this.now = { cell, before: cell.value, after: value, parent: this.now, depth: this.now.depth + 1 };
        cell.value = value;
    }
    goTo(target) {
        const fork = commonAncestor(this.now, target);
        this.work += this.now.depth + target.depth - 2 * fork.depth;
        for (let at = this.now; at !== fork; at = at.parent)
            at.cell.value = at.before;
        if (target !== fork)
            for (const [cell, value] of writesBetween(fork, target))
                cell.value = value;
        this.now = target;
    }
    /** Continues from the meeting of one or more paths. */
    merge(paths, how = 'join') {
        const ends = [...new Set(paths)];
        const fork = ends.reduce(commonAncestor);
        this.goTo(fork);
        if (ends.length === 1)
            return;
        const sides = ends.map((end) => writesBetween(fork, end));
        const factsOfSides = sides.map((writes) => writes.get(this.factsCell));
        const cells = new Set();
        for (const writes of sides)
            for (const cell of writes.keys())
                cells.add(cell);
        this.work += cells.size * sides.length;
        for (const cell of cells) {
            let merged;
            for (let side = 0; side < sides.length; side++) {
                const [written, facts] = [sides[side]?.get(cell) ?? cell.value, factsOfSides[side]];
                if (written === undefined)
                    continue;
                const value = facts ? cell.lattice.settle(written, facts) : written;
                merged = merged === undefined ? value : cell.lattice[how](merged, value);
            }
            this.write(cell, merged);
        }
    }
    /** Makes writes that hold on every path, for what is set up on first use but really happened at the start. */
    forAllPaths(run) {
        const [start, facts] = [this.now, this.facts];
        try {
            return run();
        }
        finally {
            this.now = start;
            this.factsCell.value = facts;
        }
    }
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/machine.js



/** The state of the analysis of one file. Its abstract methods let the parts of the interpreter call each other. */
class Machine {
    project;
    root;
    survey;
    store = new Store();
    language;
    library;
    findings = [];
    /** The top-level scope of each file that has been run. */
    moduleScopes = new Map();
    /** The files and `.properties` that the results depend on. */
    consulted = new Set();
    /** Results by the object that they were worked out for, such as a resolved type or import. */
    memos = new Map();
    alreadyRun = new Set();
    entries = [];
    /** The classes of the file under analysis whose fields are yet to be analysed. */
    classes = [];
    exits = [];
    frame = { depth: 0, idleDepth: 0, loopDepth: 0, loadDepth: 0 };
    /** False once the current path has jumped away. */
    isLive = true;
    /** How many more library calls the innermost `try` wants to hear of. */
    throwsWanted = 0;
    /** Counts entry points. 0 is the time at which modules load. */
    epoch = 0;
    /** What Go's `recover` returns. */
    panic;
    /** The statement that is running, whose value nothing uses. */
    statement;
    /** The results of calls that carried untrusted data in the current entry point. */
    summaries = new Map();
    /** Whether the current entry point has looked at the names in an archive. */
    readsEntryNames = false;
    steps = 0;
    /** The line of the latest call. */
    line = 0;
    /** The step at which the current entry point began. */
    entryStart = 0;
    /** In a survey, the line of the latest call into code that was not followed. */
    skippedAtLine;
    /** Counts the calls that were handed untrusted data and whose meaning we do not know. */
    blindCalls = 0;
    /** Why the results are incomplete. */
    shortfall;
    constructor(project, root, 
    /** Present in the first pass, which follows no call and opens no file. */
    survey) {
        this.project = project;
        this.root = root;
        this.survey = survey;
        this.language = root.language;
        this.library = project.library(root.language);
    }
    get path() {
        return this.scope.module.path;
    }
    origin(line, message) {
        return { path: this.path, line, message, count: 0 };
    }
    newObject(shape, contents = EMPTY) {
        const object = {
            kind: 'object',
            shape,
            cell: { value: undefined, lattice: CONTENTS },
            epoch: this.epoch,
            type: undefined,
            prototype: undefined,
            isAssumed: false,
        };
        this.store.write(object.cell, contents);
        return object;
    }
    newList(items, rest) {
        return refTo(this.newObject('list', listContents(items, rest)));
    }
    within(scope, run) {
        const outer = this.scope;
        this.scope = scope;
        const result = run();
        this.scope = outer;
        return result;
    }
    /** Runs what really happens when the program loads, whichever path needs it first. */
    atLoadTime(scope, run) {
        const { frame, exits, isLive, throwsWanted, epoch } = this;
        const loading = { depth: 0, idleDepth: 0, loopDepth: 0, loadDepth: frame.loadDepth + 1 };
        Object.assign(this, { frame: loading, exits: [], isLive: true, throwsWanted: 0, epoch: 0 });
        const result = this.store.forAllPaths(() => this.within(scope, run));
        Object.assign(this, { frame, exits, isLive, throwsWanted, epoch });
        return result;
    }
    /** A question that comes up again while it is being answered gets `undefined`. */
    remember(owner, key, compute) {
        const known = this.memos.get(owner) ?? new Map();
        this.memos.set(owner, known);
        if (!known.has(key))
            known.set(key, undefined).set(key, compute());
        return known.get(key);
    }
    get unit() {
        return this.frame.definition ?? this.root;
    }
    notice(sign) {
        this.survey?.noteSign(this.unit, sign);
    }
    /** In a survey, notes that the code uses another function or file, and returns true: it is not to be followed. */
    skips(used) {
        if (!this.survey)
            return false;
        if (used)
            this.survey.noteUse(this.unit, used);
        this.skippedAtLine = this.line;
        return true;
    }
    report(finding) {
        if (!this.isLive)
            return;
        if (finding.taint && finding.taint.kind !== 'secret')
            this.notice('doubt');
        this.findings.push({ path: this.path, unit: this.unit, ...finding });
    }
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/assign.js















/** A variable or parameter that the user has named as a source is one where it is declared. */
function stored(m, value, name, line) {
    judgeName(m, value, name, line);
    const rows = m.library.custom.find(name, () => name);
    return rows === NO_ROWS || value.taints.length > 0 ? value : applySources(m, rows, value, { line, label: name });
}
function traced(m, value, name, line) {
    if (value.taints.length === 0 || name.startsWith('#'))
        return value;
    return mapTaints(value, (taint) => withStep(taint, m.path, line, `It is stored in \`${name}\`.`));
}
function assignName(m, name, line, given, { declares, type }) {
    if (name === '_' && m.language === 'go')
        return;
    const home = declares === 'function' ? m.scope.nearest(({ kind }) => kind !== 'block') : m.scope;
    const place = declares ? home.variables.get(name) : placeOf(m, name);
    if (place && !('lattice' in place)) {
        assignMember(m, place, name, line, given);
        return;
    }
    const variable = place ?? (declares ? home : m.scope.nearest(({ kind }) => kind === 'module')).declare(name, type);
    const typed = m.typed(given, type ?? variable.type);
    // A lexer's token has a type of its own.
    if (type && !/^(String|str|byte|char|#number)$/.test(type))
        m.skippedAtLine = undefined;
    const isFirst = variable.value === undefined;
    if (!isFirst)
        judgeName(m, typed, name, line);
    const value = traced(m, isFirst ? stored(m, typed, name, line) : typed, name, line);
    // No other path can see a variable that is new to its block, so its first value need not be undone.
    const isBlockLocal = declares === 'parameter' || (declares === 'block' && m.language !== 'python');
    if (isFirst && isBlockLocal && !variable.isPending)
        variable.value = value;
    else
        writeVariable(m, variable, value);
}
function judgeProperty(m, object, name, value, target) {
    judgeName(m, value, name, target.line);
    if (object.refs.length > 0 && object.names.length === 0)
        return;
    const spell = () => (target.op === 'index' ? `${(0,ir/* spelling */.DS)(target.object)}.${name}` : (0,ir/* spelling */.DS)(target));
    const rows = mergeRows(rowsOf(m.library.member(object.names, name)), m.library.endings.find(name, spell));
    if (rows === NO_ROWS)
        return;
    const invocation = { args: [value], receiver: object };
    m.line = target.line;
    applySanitizers(m, { ...rows, sanitizers: rows.sanitizers.filter(({ via }) => via === 'setting') }, UNKNOWN, invocation);
    for (const row of rows.sinks) {
        if (row.via === 'assignment' && applies(row, invocation))
            judgeSink(m, row, [value], spell(), { line: target.line, endLine: target.line });
    }
}
function assignMember(m, object, name, line, value) {
    judgeName(m, value, name, line);
    writeMember(m, object, name, traced(m, value, name, line));
}
/** A write into something that we know nothing of gives it an object, so that a later read finds the value. */
function materialise(m, place, object, value, shape) {
    if (object.refs.length > 0 || (value.taints.length + value.refs.length === 0 && object.taints.length === 0))
        return object;
    if (place.op !== 'name' && (place.op !== 'member' || place.object.op !== 'name'))
        return object;
    const made = { ...object, refs: [Object.assign(m.newObject(shape), { epoch: -1 })] };
    if (place.op === 'member')
        writeMember(m, m.evaluate(place.object), place.name, made);
    else {
        const variable = placeOf(m, place.name);
        if (variable && 'lattice' in variable)
            writeVariable(m, variable, made);
    }
    return made;
}
function restOf(m, value, { parts }, index) {
    const keys = parts.flatMap(({ key }) => key ?? []);
    if (keys.length === 0 && objectsOf(value).every(({ shape }) => shape === 'list')) {
        const after = parts.length - index - 1;
        return sliceOf(m, value, constant(index), after > 0 ? constant(-after) : undefined);
    }
    return refTo(m.newObject('instance', keys.map(constant).reduce(withoutKey, overlaid(EMPTY, value))));
}
function destructure(m, pattern, value, binding) {
    const { parts } = pattern;
    const restAt = parts.findIndex(({ isRest }) => isRest);
    const lists = objectsOf(value).filter(({ shape }) => shape === 'list');
    const isTuple = lists.length > 0 && lists.every((list) => contentsOf(list).length === parts.length);
    for (const [index, { key, target, fallback, isRest }] of parts.entries()) {
        if (!target)
            continue;
        let part;
        if (isRest)
            part = restOf(m, value, pattern, index);
        else if (key !== undefined)
            part = readMember(m, value, key, 'line' in target ? target.line : m.line);
        // The results of a Go library call are the value itself, but for the last, which is an error or a flag.
        else if (m.language === 'go' && !isTuple)
            part = index < parts.length - 1 ? value : UNKNOWN;
        else
            part = readKey(m, value, constant(restAt >= 0 && index > restAt ? index - parts.length : index), m.line);
        if (fallback && (part.isOpen || onlyConstant(part) === null))
            part = join(part, m.evaluate(fallback));
        assign_assign(m, target, part, { declares: binding.declares });
    }
}
/** `Type.prototype.name = function…` and `Type.prototype = {…}` define methods. */
function noteMethods(m, target, value) {
    const isWhole = target.name === 'prototype';
    const holder = isWhole ? target : target.object;
    if (holder.op !== 'member' || holder.name !== 'prototype')
        return;
    const [maker] = closuresOf(m.evaluate(holder.object));
    const methods = isWhole ? objectsOf(value).flatMap((object) => [...contentsOf(object).fields.values()]) : [value];
    for (const method of methods.flatMap(closuresOf))
        method.maker = maker;
}
function assign_assign(m, target, value, binding = {}) {
    if (target.op === 'pattern')
        destructure(m, target, value, binding);
    else if (target.op === 'name')
        assignName(m, target.name, target.line, value, binding);
    else if (target.op === 'member') {
        const object = m.evaluate(target.object);
        judgeProperty(m, object, target.name, value, target);
        if (m.language === 'javascript')
            noteMethods(m, target, value);
        writeMember(m, materialise(m, target.object, object, value, 'instance'), target.name, traced(m, m.typed(value, binding.type), target.name, target.line));
    }
    else if (target.op === 'index') {
        const [object, key] = [m.evaluate(target.object), m.evaluate(target.key)];
        const name = onlyString(key);
        if (name !== undefined)
            judgeProperty(m, object, name, value, target);
        const held = traced(m, value, (0,ir/* spelling */.DS)(target.object), target.line);
        update(m, materialise(m, target.object, object, value, m.language === 'javascript' ? 'instance' : 'map'), (contents) => withKey(contents, key, held));
    }
    else if (target.op === 'unary') {
        const pointer = m.evaluate(target.value);
        for (const ref of pointer.refs)
            if (ref.kind === 'pointer')
                ref.set(value);
        const source = soleObject(value);
        if (source)
            update(m, pointer, () => contentsOf(source));
    }
    else if (target.op === 'slice')
        update(m, m.evaluate(target.object), (contents) => withKey(contents, UNKNOWN, readKey(m, value, UNKNOWN, m.line)));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/literals.js









const GO_SHAPES = new Map([
    ['strings.Builder', 'builder'],
    ['bytes.Buffer', 'builder'],
    ['sync.Map', 'map'],
]);
function runList(m, { items, isSet }) {
    const values = items.map(({ value }) => m.evaluate(value));
    const add = (contents, value, at) => items[at]?.spread ? heap_extended(m, contents, value) : appended(contents, value);
    const contents = items.some(({ spread }) => spread) ? values.reduce(add, listContents([])) : listContents(values);
    return refTo(m.newObject(isSet ? 'set' : 'list', contents));
}
function runRecord(m, node) {
    const declared = node.type ? resolveType(m, node.type) : UNKNOWN;
    const builtin = GO_SHAPES.get(declared.names[0]?.text ?? '');
    if (builtin)
        return newCollection(m, builtin);
    const type = declared.refs.find((ref) => ref.kind === 'class');
    let contents = EMPTY;
    for (const [index, entry] of node.entries.entries()) {
        const field = entry.key || m.language !== 'go' ? undefined : constant(type?.definition.fields[index]?.name ?? index);
        const [key, value] = [entry.key ? m.evaluate(entry.key) : field, m.evaluate(entry.value)];
        judgeName(m, value, onlyString(key) ?? '', 'line' in entry.value ? entry.value.line : node.line);
        if (!key)
            contents = overlaid(contents, value);
        else if (onlyConstant(key) !== undefined)
            contents = withKey(contents, key, value);
        else
            contents = { ...withRest(contents, value), keys: contents.keys ? join(contents.keys, key) : key };
    }
    // The other parts of an address cannot change its host.
    if (declared.names[0]?.text === 'net/url.URL')
        contents = mapContents(contents, (value, key) => (key === 'Host' ? value : madeSafe(value, URL_RULES)));
    const object = m.newObject(node.type || m.language === 'javascript' ? 'instance' : 'map', contents);
    object.type = type;
    const value = withNames(refTo(object), declared.names);
    m.line = node.line;
    if (node.type && node.entries.length > 0)
        judgeCall(m, rowsOf(declared.names), { args: [value] }, node.type);
    return value;
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/loops.js







const MAX_ROUNDS = 3;
function landsAt(kind, loop) {
    return (exit) => exit.kind === kind && (!exit.label || exit.label === loop.label);
}
function runBody(m, loop) {
    const since = m.exits.length;
    m.evaluate(loop.body);
    const continued = land(m, since, landsAt('continue', loop));
    if (continued.length > 0)
        meet(m, [...liveEnd(m), ...continued.map(({ at }) => at)]);
}
/** Whether a round changed something that was there before it. */
function hasChanged(m, head) {
    const isOld = new Map();
    for (let at = m.store.now; at.depth > head.depth; at = at.parent)
        isOld.set(at.cell, at.before !== undefined);
    return [...isOld.values()].includes(true);
}
/** Repeats a round until the state at the loop's head covers any number of rounds. Ends in that state. */
function repeat(m, round) {
    for (let count = 1; count <= MAX_ROUNDS && m.isLive; count++) {
        const head = m.store.now;
        round();
        m.store.merge([head, ...liveEnd(m)], 'widen');
        m.isLive = true;
        if (!hasChanged(m, head) || (count > 1 && isThrifty(m)) || m.frame.loopDepth > 4)
            return;
    }
}
function finish(m, loop, since, ends) {
    meet(m, ends);
    const breaks = land(m, since, landsAt('break', loop));
    if (m.isLive && loop.otherwise)
        m.evaluate(loop.otherwise);
    meet(m, [...liveEnd(m), ...breaks.map(({ at }) => at)]);
    m.frame.loopDepth--;
    return UNKNOWN;
}
function runLoop(m, loop) {
    const since = m.exits.length;
    m.frame.loopDepth++;
    let ends = [];
    const test = () => (loop.test ? m.evaluate(loop.test) : constant(true));
    const stop = () => {
        ends = [m.store.now];
        m.isLive = false;
        return UNKNOWN;
    };
    const pass = () => {
        runBody(m, loop);
        return m.isLive && loop.update ? m.evaluate(loop.update) : UNKNOWN;
    };
    if (loop.testsLast)
        pass();
    // While the test is known, the loop runs as it would.
    const rounds = loop.test && loop.test.op !== 'const' && m.frame.loopDepth <= 2 ? BUDGET.unrolledRounds : 0;
    for (let count = 0; count < rounds && m.isLive && !isThrifty(m); count++) {
        const before = m.store.now;
        const truth = truthOf(test());
        if (truth === false)
            return finish(m, loop, since, liveEnd(m));
        if (truth)
            pass();
        else {
            m.store.goTo(before);
            break;
        }
    }
    repeat(m, () => branch(m, test(), pass, stop));
    if (m.isLive)
        branch(m, test(), () => meetNowhere(m), stop);
    return finish(m, loop, since, ends);
}
function meetNowhere(m) {
    m.isLive = false;
    return UNKNOWN;
}
/** What every round proved about its element holds for the whole collection once the loop has run to its end. */
function factsOfWhole(over, proved) {
    const ids = new Set(deepTaints(over).map(({ id }) => id));
    const own = proved.map(({ id, rules }) => ({
        id: id.endsWith(`/${ELEMENT}/`) ? id.slice(0, -ELEMENT.length - 1) : id,
        rules,
    }));
    return own.filter(({ id }) => ids.has(id));
}
function runEach(m, loop) {
    const since = m.exits.length;
    const over = m.evaluate(loop.over);
    m.frame.loopDepth++;
    const round = (key, value) => m.within(m.language === 'python' ? m.scope : m.scope.child('block'), () => {
        if (loop.key)
            m.assign(loop.key, key, { declares: 'block' });
        if (loop.value)
            m.assign(loop.value, value, { declares: 'block', type: loop.type });
        runBody(m, loop);
    });
    // Go gives a channel's elements to the first variable, and Python gives a map's keys to its only one.
    const shapes = over.refs.map((ref) => ref.kind === 'object' && ref.shape);
    const pick = (key, value) => {
        if (m.language === 'go' && shapes.includes('set'))
            return [value, value];
        return m.language === 'python' && shapes.includes('map') ? [key, key] : [key, value];
    };
    const entries = isThrifty(m) || m.frame.loopDepth > 3 ? undefined : entriesOf(m, over);
    if (entries && entries.length <= BUDGET.unrolledRounds) {
        for (const [key, value] of entries)
            if (m.isLive)
                round(...pick(key, value));
    }
    else {
        let proved;
        repeat(m, () => {
            round(...pick(keyOf(m, over), elementOf(m, over)));
            if (m.isLive)
                proved = proved ? commonFacts(proved, m.store.facts) : m.store.facts;
        });
        if (proved)
            m.store.learn(factsOfWhole(over, proved));
    }
    return finish(m, loop, since, liveEnd(m));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/operators.js










const ARITHMETIC = {
    '+': (a, b) => a + b,
    '-': (a, b) => a - b,
    '*': (a, b) => a * b,
    '/': (a, b) => a / b,
    '//': (a, b) => Math.floor(a / b),
    '%': (a, b) => a % b,
    '**': (a, b) => a ** b,
    '&': (a, b) => a & b,
    '|': (a, b) => a | b,
    '^': (a, b) => a ^ b,
    '<': (a, b) => a < b,
    '<=': (a, b) => a <= b,
    '>': (a, b) => a > b,
    '>=': (a, b) => a >= b,
};
const hasShape = (value, ...shapes) => objectsOf(value).some(({ shape }) => shapes.includes(shape));
const isText = (value) => value.outline !== undefined || value.constants.some((each) => typeof each === 'string');
function folded(m, operator, left, right) {
    const [as, bs, compute] = [closedConstants(left), closedConstants(right), ARITHMETIC[operator]];
    if (!as || !bs || !compute || ![...as, ...bs].every((each) => typeof each === 'number'))
        return undefined;
    const results = as.flatMap((a) => bs.map((b) => compute(a, b)));
    // Whether Java and Go divide whole numbers or fractions depends on types that we do not keep.
    const isExact = (result) => typeof result === 'boolean' ||
        (Math.abs(result) < 2 ** 31 &&
            (Number.isInteger(result) || m.language === 'python' || m.language === 'javascript'));
    return results.every(isExact) ? joinAll(results.map(constant)) : UNKNOWN;
}
function sum(m, left, right) {
    if (m.language === 'python' && (hasShape(left, 'list') || hasShape(right, 'list'))) {
        const list = newCollection(m, 'list', left);
        update(m, list, (contents) => heap_extended(m, contents, right));
        return list;
    }
    if (left.outline === LAST_SEPARATOR && onlyNumber(right) !== undefined)
        return left;
    const isNumeric = (value) => value.constants.some((each) => typeof each === 'number');
    const isPlain = (value) => !isText(value) && value.taints.length + value.refs.length === 0;
    if (isPlain(left) && isPlain(right) && (isNumeric(left) || isNumeric(right)))
        return UNKNOWN;
    return concatenate([left, right]);
}
function pythonOperation(m, operator, left, right) {
    if (operator === '%' && (isText(left) || onlyNumber(right) === undefined)) {
        return format(left, knownItems(m, right) ?? [right], (name) => readKey(m, right, constant(name), m.line));
    }
    if (operator === '/' && onlyNumber(right) === undefined)
        return withNames(opened(concatenate([left, constant('/'), right])), m.library.resolve('pathlib.Path'));
    if (operator === '*')
        return left.refs.length > 0 ? sliceOf(m, left, UNKNOWN, UNKNOWN) : tainted([...left.taints, ...right.taints]);
    if (!hasShape(left, 'map', 'set'))
        return undefined;
    if (operator !== '|')
        return sliceOf(m, left, UNKNOWN, UNKNOWN);
    const union = newCollection(m, hasShape(left, 'map') ? 'map' : 'set', left);
    update(m, union, (contents, { shape }) => shape === 'map' ? overlaid(contents, right) : heap_extended(m, contents, right));
    return union;
}
function comparison(m, { left, right }) {
    const other = m.evaluate(right);
    if (left.op !== 'unary' || left.operator !== 'typeof')
        return equality(m, m.evaluate(left), other);
    const subject = m.evaluate(left.value);
    return /^(number|boolean|undefined)$/.test(onlyString(other) ?? '') ? implying(vouchFor(subject)) : UNKNOWN;
}
function runBinary(m, node) {
    const { operator } = node;
    if (operator === '&&' || operator === '||')
        return runLogical(m, node);
    if (operator === '==')
        return comparison(m, node);
    if (operator === '!=')
        return negation(comparison(m, node));
    const left = m.evaluate(node.left);
    if (operator === '??') {
        if (!left.isOpen && !left.constants.includes(null))
            return left;
        if (onlyConstant(left) === null)
            return m.evaluate(node.right);
        return either(m, [
            () => ({ ...left, constants: left.constants.filter((each) => each !== null) }),
            () => m.evaluate(node.right),
        ]);
    }
    const right = m.evaluate(node.right);
    const result = folded(m, operator, left, right);
    if (result)
        return result;
    if (operator === '+')
        return sum(m, left, right);
    if (operator === 'in')
        return membership(m, right, left);
    if (/^([<>]=?|instanceof)$/.test(operator))
        return ordering(operator, left, right);
    return (m.language === 'python' ? pythonOperation(m, operator, left, right) : undefined) ?? asNumber(left, right);
}
/** An object is its own address. Anything else gets a pointer that reads and writes its place. */
function addressOf(m, place, value) {
    if (objectsOf(value).length > 0 || (place.op !== 'name' && place.op !== 'member' && place.op !== 'index'))
        return value;
    const { scope } = m;
    let isBusy = false;
    const get = () => {
        if (isBusy)
            return UNKNOWN;
        isBusy = true;
        const current = m.within(scope, () => m.evaluate(place));
        isBusy = false;
        return current;
    };
    const set = (next) => m.within(scope, () => m.assign(place, next));
    return withNames(refTo({ kind: 'pointer', get, set }), value.names);
}
function runUnary(m, { operator, value: operand }) {
    const value = m.evaluate(operand);
    switch (operator) {
        case '!':
            return negation(value);
        case '&':
            return addressOf(m, operand, value);
        case '*':
            return value.refs.some(({ kind }) => kind === 'pointer')
                ? joinAll(value.refs.map((ref) => (ref.kind === 'pointer' ? ref.get() : refTo(ref))))
                : value;
        case '<-':
            return value.refs.length > 0 ? opened(m.callMethod(value, 'peek', { args: [] })) : value;
        case 'enter':
            return ownMember(m, value, '__enter__', true)
                ? m.callMethod(value, '__enter__', { args: [] })
                : hasShape(value, 'list')
                    ? m.callMethod(value, 'peek', { args: [] })
                    : value;
        case 'void':
            return NULL;
        case 'typeof':
            return UNKNOWN;
        default: {
            const number = onlyNumber(value);
            return number !== undefined && operator === '-' ? constant(-number) : asNumber(value);
        }
    }
}
function runSlice(m, node) {
    const [object, from, to] = [
        m.evaluate(node.object),
        node.from && m.evaluate(node.from),
        node.to && m.evaluate(node.to),
    ];
    if (!from && !to && m.language === 'go')
        return object;
    return hasShape(object, 'list') ? sliceOf(m, object, from, to) : substring(object, from, to, m.line);
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/interpret/interpreter.js

























function readName(m, node) {
    const { name, line } = node;
    const place = placeOf(m, name);
    if (place && !('lattice' in place))
        return readMember(m, place, name, line, node);
    if (place)
        return place.type && !/^(String|str|char)$/.test(place.type)
            ? readVariable(m, place)
            : asSecret(m, readVariable(m, place), name, line);
    const value = globalValue(m, name);
    const rows = mergeRows(rowsOf(value.names), m.library.custom.find(name, () => name));
    return rows === NO_ROWS ? value : applySources(m, rows, value, { line, label: name });
}
function readIndex(m, node) {
    const [object, key] = [m.evaluate(node.object), m.evaluate(node.key)];
    const [name, index] = [onlyString(key), onlyNumber(key)];
    if (name !== undefined && m.language === 'javascript' && !objectsOf(object).some(({ shape }) => shape === 'list'))
        return readMember(m, object, name, node.line);
    if (index !== undefined && index >= 0 && onlyString(object) !== undefined)
        return substring(object, key, constant(index + 1), node.line);
    if (m.language === 'python' && ownMember(m, object, '__getitem__', true))
        return m.callMethod(object, '__getitem__', { args: [key] });
    // A generic function or type with its type arguments.
    if (object.refs.some(({ kind }) => kind === 'function' || kind === 'class'))
        return object;
    const value = readKey(m, object, key, node.line);
    // What a table of the program's own has an entry for is on its list.
    if (key.taints.length > 0)
        return { ...value, implies: membership(m, object, key).implies };
    return name === undefined ? value : asSecret(m, value, name, node.line);
}
function runBlock(m, { body, isScope }) {
    const outer = m.scope;
    if (isScope)
        m.scope = outer.child('block');
    if (m.language === 'javascript')
        hoist(m, body);
    let value = UNKNOWN;
    for (const node of body) {
        if (!m.isLive)
            break;
        m.statement = node;
        value = m.evaluate(node);
    }
    m.scope = outer;
    return value;
}
function runJump(m, { kind, value: expression, label, line }) {
    const value = expression ? m.evaluate(expression) : kind === 'return' ? NULL : UNKNOWN;
    if (kind !== 'return')
        return leave(m, kind, value, label);
    m.frame.onReturn?.(value, line);
    return leave(m, kind, mapTaints(value, (taint) => withStep(taint, m.path, line, 'It is returned.')));
}
/** The project's own Python decorators are applied. A library's are taken to leave the function as it is. */
function runDefinition(m, definition) {
    let value = refTo(defineFunction(m, definition, m.scope));
    for (const node of m.language === 'python' ? definition.decorators.toReversed() : []) {
        const isOwn = m.evaluate(node.op === 'call' ? node.callee : node).refs.some(({ kind }) => kind === 'function');
        const wrapped = isOwn ? m.call(m.evaluate(node), { args: [value] }) : undefined;
        if (wrapped?.refs.some(({ kind }) => kind === 'function'))
            value = wrapped;
    }
    return value;
}
function runDelete(m, target) {
    if (target.op !== 'member' && target.op !== 'index')
        return UNKNOWN;
    const [object, key] = [
        m.evaluate(target.object),
        target.op === 'member' ? constant(target.name) : m.evaluate(target.key),
    ];
    const index = onlyNumber(key);
    update(m, object, (contents, { shape }) => shape === 'list' && m.language === 'python'
        ? rearranged(contents, (items) => (index === undefined ? undefined : items.toSpliced(index, 1)))
        : withoutKey(contents, key));
    return UNKNOWN;
}
/** The function and its arguments are worked out now, and the call is made as the caller returns. */
function runDefer(m, { call }) {
    const { callee } = call;
    const { scope } = m;
    const target = m.evaluate(callee.op === 'member' ? callee.object : callee);
    const invocation = evaluateArguments(m, call.args, call);
    const run = () => callee.op === 'member' ? m.callMethod(target, callee.name, invocation) : m.call(target, invocation);
    m.frame.deferred = [...(m.frame.deferred ?? []).slice(-15), () => m.within(scope, run)];
    return UNKNOWN;
}
function runYield(m, { value, isSpread }) {
    const [item, { yielded }] = [m.evaluate(value), m.frame];
    if (yielded)
        update(m, refTo(yielded), (contents) => (isSpread ? heap_extended(m, contents, item) : appended(contents, item)));
    return UNKNOWN;
}
/** Runs the shared form on abstract values. */
class Interpreter extends Machine {
    scope = new Scope(this.root, undefined, 'module');
    evaluate(node) {
        if (++this.steps + this.store.work > BUDGET.fileSteps)
            throw new OverBudget();
        switch (node.op) {
            case 'const':
                return constant(node.value);
            case 'name':
                return readName(this, node);
            case 'member':
                return readMember(this, this.evaluate(node.object), node.name, node.line, node);
            case 'call':
                return evaluateCall(this, node);
            case 'assign': {
                const value = this.evaluate(node.value);
                if (this.isLive)
                    assign_assign(this, node.target, value, node);
                return value;
            }
            case 'block':
                return runBlock(this, node);
            case 'if':
                return runIf(this, node);
            case 'binary':
                return runBinary(this, node);
            case 'unary':
                return runUnary(this, node);
            case 'jump':
                return runJump(this, node);
            case 'index':
                return readIndex(this, node);
            case 'slice':
                return runSlice(this, node);
            case 'text':
                return concatenate(node.parts.map((part) => this.evaluate(part)));
            case 'list':
                return runList(this, node);
            case 'record':
                return runRecord(this, node);
            case 'cast':
                return typed(this, this.evaluate(node.value), node.type);
            case 'import':
                return runImport(this, node.specifier);
            case 'function':
                return runDefinition(this, node.definition);
            case 'class':
                return refTo(defineClass(this, node.definition));
            case 'lazy':
                declareLazy(this.scope, node);
                return UNKNOWN;
            case 'loop':
                return runLoop(this, node);
            case 'each':
                return runEach(this, node);
            case 'switch':
                return runSwitch(this, node);
            case 'try':
                return runTry(this, node);
            case 'yield':
                return runYield(this, node);
            case 'defer':
                return runDefer(this, node);
            case 'delete':
                return runDelete(this, node.target);
            case 'opaque':
                for (const part of node.parts)
                    this.evaluate(part);
                return UNKNOWN;
        }
    }
    assign(target, value, binding) {
        assign_assign(this, target, value, binding);
    }
    call(callee, invocation) {
        return callValue(this, callee, invocation);
    }
    callMethod(receiver, name, invocation) {
        return callMethod(this, receiver, name, invocation);
    }
    member(object, name, line) {
        return readMember(this, object, name, line);
    }
    typed(value, type, isField) {
        return typed(this, value, type, isField);
    }
    stored(value, name, line) {
        return stored(this, value, name, line);
    }
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/survey.js
/**
 * What a first pass learns about each function of a file on its own, in linear time and with no other file. Most
 * functions show no sign, and only the others are then analysed with the code that they call.
 */
class Survey {
    notes = new Map();
    notesOf(unit) {
        const notes = this.notes.get(unit) ?? { signs: new Set(), users: new Set(), paths: new Set() };
        this.notes.set(unit, notes);
        return notes;
    }
    noteSign(unit, sign) {
        this.notesOf(unit).signs.add(sign);
    }
    noteUse(user, used) {
        if (typeof used === 'string')
            this.notesOf(user).paths.add(used);
        else
            this.notesOf(used).users.add(user);
    }
    units() {
        return [...this.notes.keys()];
    }
    shows(sign) {
        return [...this.notes.values()].some(({ signs }) => signs.has(sign));
    }
    /** The given units, and all that lead to them. */
    withUsers(units) {
        const all = new Set(units);
        for (const unit of all)
            for (const user of this.notes.get(unit)?.users ?? [])
                all.add(user);
        return all;
    }
    leadingTo(sign) {
        return this.withUsers([...this.notes].filter(([, { signs }]) => signs.has(sign)).map(([unit]) => unit));
    }
    /** The units that need a closer look. A sink only does if a source is in this file or in one that it uses. */
    async suspects(hasSource) {
        const withSinks = this.leadingTo('sink');
        const used = new Set(withSinks.size > 0 ? [...this.notes.values()].flatMap(({ paths }) => [...paths]) : []);
        const isFed = this.shows('source') || (await Promise.all([...used].map(hasSource))).includes(true);
        return new Set([...this.leadingTo('source'), ...this.leadingTo('doubt'), ...(isFed ? withSinks : [])]);
    }
}

// EXTERNAL MODULE: ./.bundle-work/lib/core/location.js
var core_location = __webpack_require__(43639);
// EXTERNAL MODULE: ./.bundle-work/lib/core/regexp.js
var regexp = __webpack_require__(88621);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/touched.js


const MAX_DECORATOR_LINES = 6;
/** How far above a changed line the declaration that it is part of may begin, where its end is not known. */
const MAX_DECLARATION_LINES = 60;
function spanOf({ line, endLine }) {
    return { startLine: line, endLine };
}
function linesMatching(lines, pattern) {
    const found = [];
    for (let line = 1; line <= lines.length; line++)
        if (pattern.test(lines[line - 1] ?? ''))
            found.push({ startLine: line, endLine: line });
    return found;
}
/** The imports, variables and fields of a file, with the line on which each begins. */
function declarationsIn(node) {
    if (node.op === 'block')
        return node.body.flatMap(declarationsIn);
    if (node.op !== 'lazy' && node.op !== 'assign')
        return [];
    const { value, line } = node;
    const isImport = node.op === 'lazy' && (value.op === 'import' || value.op === 'member');
    const targets = node.op === 'lazy'
        ? [node]
        : node.target.op === 'pattern'
            ? node.target.parts.map(({ target }) => target)
            : [node.target];
    const own = targets.flatMap((target) => (target && 'name' in target ? [{ name: target.name, line, isImport }] : []));
    return value.op === 'class' ? [...own, ...value.definition.fields] : own;
}
function touchedBy(module, survey, ranges, lines) {
    const spans = module.outline.map(spanOf);
    const isInFunction = (line) => spans.some((span) => span.startLine <= line && line <= span.endLine);
    const declarations = module.body.flatMap(declarationsIn);
    const starts = [...declarations, ...module.outline].map(({ line }) => line);
    const names = new Set();
    const near = [];
    let isTopLevel = false;
    for (const { startLine, endLine } of ranges) {
        for (let line = startLine; line <= endLine; line++) {
            const text = lines[line - 1] ?? '';
            if (isInFunction(line))
                continue;
            // A decorator belongs to the function after it, and a deletion may have ended the function before.
            near.push({ startLine: line - 1, endLine: line + (/^\s*@/.test(text) ? MAX_DECORATOR_LINES : 0) });
            if (/^\s*($|\/[/*]|\*|#|@)/.test(text))
                continue;
            isTopLevel = true;
            const start = starts.reduce((latest, at) => (at <= line ? Math.max(latest, at) : latest), line - MAX_DECLARATION_LINES);
            for (const declared of declarations)
                if (declared.line === start && !isInFunction(start))
                    names.add(declared.name);
        }
    }
    // What is made from a changed constant changes with it.
    for (const { startLine } of names.size > 0 ? linesMatching(lines, (0,regexp/* anyWord */.R)(names)) : []) {
        for (const { name, line } of declarations)
            if (line === startLine && !isInFunction(line))
                names.add(name);
    }
    const all = [...ranges, ...near, ...(names.size > 0 ? linesMatching(lines, (0,regexp/* anyWord */.R)(names)) : [])];
    const touched = spans.filter((span) => all.some((range) => (0,core_location/* overlaps */.$f)(range, span)));
    const functions = survey.units().filter((unit) => 'line' in unit);
    const direct = functions.filter((unit) => touched.some((span) => (0,core_location/* overlaps */.$f)(span, spanOf(unit))));
    // Any method may use what a constructor sets.
    const methods = direct.some(({ role }) => role === 'constructor') ? functions.filter(({ self }) => self) : [];
    return {
        units: survey.withUsers([...direct, ...methods, ...(isTopLevel ? [module] : [])]),
        names: declarations.filter(({ name, isImport }) => names.has(name) && !isImport).map(({ name }) => name),
        isWhole: false,
    };
}
function everything(module, survey) {
    return {
        units: new Set([module, ...survey.units()]),
        names: module.body
            .flatMap(declarationsIn)
            .filter(({ isImport }) => !isImport)
            .map(({ name }) => name),
        isWhole: true,
    };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/analyse-file.js





function interpret(m, choice) {
    try {
        new EntryRunner(m, choice).run();
    }
    catch (error) {
        if (error instanceof OverBudget)
            m.shortfall = 'its data flow takes more steps than the budget allows';
        else if (error instanceof RangeError)
            m.shortfall = 'it is nested too deeply';
        else
            throw error;
    }
    return m;
}
/** Runs the interpreter again until it has every file that it asks for. An entry point that lacked nothing is kept. */
async function interpretThoroughly(project, module, wanted, touched) {
    const outcome = { findings: [], consulted: new Set() };
    const finished = { registered: new Set(), started: new Set(), called: new Set() };
    let spent = 0;
    for (let round = 0; round < BUDGET.loadRounds && spent < BUDGET.stepsOfAllRounds; round++) {
        const m = new Interpreter(project, module);
        const keep = () => {
            for (const finding of m.findings.splice(0))
                outcome.findings.push(finding);
            outcome.shortfall ??= m.shortfall;
        };
        let stuckAt;
        const goesOn = ({ closure, registration }) => {
            // A few more entry points may ask for their files in the same round.
            if (project.hasQuestions)
                stuckAt ??= m.steps;
            if (stuckAt !== undefined)
                return m.steps - stuckAt < BUDGET.thriftySteps;
            keep();
            finished[registration ? 'registered' : 'started'].add(closure.definition);
            for (const definition of m.alreadyRun)
                finished.called.add(definition);
            return true;
        };
        const isDone = ({ closure, registration }, isCalledFromOutside) => finished[registration ? 'registered' : isCalledFromOutside ? 'started' : 'called'].has(closure.definition);
        interpret(m, { wanted, touched, goesOn, isDone });
        spent += m.steps;
        for (const path of m.consulted)
            outcome.consulted.add(path);
        if (!project.hasQuestions) {
            keep();
            return outcome;
        }
        await project.answerQuestions();
    }
    return { ...outcome, shortfall: 'it leads through more files than the budget allows' };
}
/** Where the name of an archive's entry is used in other functions, the one fault is where it was joined to a folder. */
function atJoints(findings) {
    const keyOf = ({ taint }) => taint?.joint && `${taint.joint.line} ${taint.joint.path}`;
    const spread = new Set(findings.filter(({ taint, unit }) => taint?.joint && taint.joint.unit !== unit).map(keyOf));
    return findings.map((finding) => {
        const joint = spread.has(keyOf(finding)) ? finding.taint?.joint : undefined;
        return joint ? { ...finding, shownAt: joint } : finding;
    });
}
/**
 * Surveys each function of a file, then follows the calls of those that may take part in a fault. With `lines`, only
 * those that lead to these lines are followed.
 */
async function analyseFile(project, module, lines) {
    const survey = new Survey();
    const quick = interpret(new Interpreter(project, module, survey));
    const suspects = await survey.suspects((path) => project.hasSource(path, module.language));
    const touched = lines
        ? touchedBy(module, survey, lines, (await project.read(module.path)).split('\n'))
        : everything(module, survey);
    const wanted = new Set([...suspects].filter((unit) => touched.units.has(unit)));
    const thorough = wanted.size > 0 ? await interpretThoroughly(project, module, wanted, touched.units) : undefined;
    const tooDeep = module.tooDeepAt === undefined ? undefined : `line ${module.tooDeepAt} is nested too deeply`;
    return {
        findings: [...atJoints(thorough?.findings ?? []), ...quick.findings.filter(({ unit }) => !suspects.has(unit))],
        consulted: [...(thorough ?? quick).consulted],
        survey,
        touched,
        shortfall: tooDeep ?? quick.shortfall ?? thorough?.shortfall,
    };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/callers/link.js
/** How many words a link holds, itself included. */
function link_sizeOf({ words, passesOn, relays }) {
    const lists = [words, passesOn?.names, passesOn?.methods, relays?.methods, relays?.holders];
    return lists.reduce((size, list) => size + (list?.length ?? 0), 1);
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/callers/declarations.js
const MAX_ROW_LENGTH = 300;
/** What is indented further is part of the declaration around it. */
const MAX_INDENT = 32;
const STATEMENT = /^(?:if|for|while|switch|catch|try|else|return|function|await|new|throw|super|finally)\b/;
const RECEIVER = /^(?:func +\((?:\w+ +)?\*?(\w+)|([\w$]+)\.prototype\.)/;
const JAVA_ANNOTATION = /@(?!interface)[\w.]+(?:\([^()]*\))? */g;
const JAVA_TYPE = /^(?:[a-z-]+ +){0,5}?(?:class|@?interface|enum|record) +(\w+)/;
const JAVA_MEMBER = /^[^(=;]*?\b(\w+) *([(=;])/;
const JAVA_UNNAMED_START = /^(?:public|protected|private|static)\b[^(=;{]*$/;
const JS_TYPE = /^(?:(?:export|default|abstract|declare) +)*(?:class|interface|namespace) +(?!extends\b)([\w$]+)/;
const JS_FUNCTION = /^(?:(?:export|default|async) +)*function[* ]+([\w$]+)/;
const JS_DEFAULT = /^(?:export +default\b|(?:module\.exports|export) *=)/;
const JS_ASSIGNED = /^(?:(?:export +)?(?:const|let|var|type) +([\w$]+)|(?:[\w$]+\.)+([\w$]+) *=(?!=))/;
const JS_MEMBER = /^(?:(?:public|protected|private|static|readonly|override|abstract|async|get|set) +)*[*#]?([\w$]+)[?!]? *([(<=:])/;
const JS_HOLDS_FUNCTION = /\bfunction\b|=>|[=:] *(?:async *)?\($/;
function found(name, kind) {
    return name ? { name, kind } : undefined;
}
const readPython = (code, parent) => {
    if (parent && parent.kind !== 'type')
        return undefined;
    const [, called, type, value] = /^(?:(?:async +)?def +(\w+)|class +(\w+)|(\w+) *(?::[^=]+)?=(?!=))/.exec(code) ?? [];
    return found(called, 'function') ?? found(type, 'type') ?? found(value, 'value');
};
const readJava = (annotated, parent) => {
    if (parent && parent.kind !== 'type')
        return undefined;
    const code = annotated.replace(JAVA_ANNOTATION, '');
    const [, name, next] = (parent && JAVA_MEMBER.exec(code)) ?? [];
    return found(JAVA_TYPE.exec(code)?.[1], 'type') ?? found(name, next === '(' ? 'function' : 'value');
};
const readJavaScript = (code, parent) => {
    const named = found(JS_TYPE.exec(code)?.[1], 'type') ?? found(JS_FUNCTION.exec(code)?.[1], 'function');
    if (named)
        return named;
    if (JS_DEFAULT.test(code))
        return found('default', 'value');
    const kind = JS_HOLDS_FUNCTION.test(code) ? 'function' : 'value';
    const [, variable, property] = JS_ASSIGNED.exec(code) ?? [];
    if (variable || property)
        return !parent || kind === 'function' ? found(variable ?? property, kind) : undefined;
    const [, member, next = ''] = (!STATEMENT.test(code) && JS_MEMBER.exec(code)) || [];
    const isCall = '(<'.includes(next);
    if (parent?.kind === 'type')
        return found(member, isCall ? 'function' : kind);
    const opensMethod = /\)(?::[^=]*)? *\{$/.test(code) || (parent?.kind === 'value' && code.endsWith('('));
    return (isCall ? opensMethod : kind === 'function') ? found(member, 'function') : undefined;
};
const readGo = (code, parent) => {
    if (parent)
        return parent.kind === 'function' ? undefined : readGoMember(code, parent);
    const [, called, keyword, name] = /^(?:func +(?:\([^)]*\) *)?(\w+)|(type|var|const) +(\w+|\())/.exec(code) ?? [];
    return found(called, 'function') ?? found(name, keyword === 'type' || name === '(' ? 'type' : 'value');
};
/** A field, a method of an interface, or one of a group such as `var (`. */
function readGoMember(code, parent) {
    const [, name, rest = ''] = (parent.kind === 'type' && /^(\w+)(.*)/.exec(code)) || [];
    return found(name, rest.startsWith('(') ? 'function' : /^ +(struct|interface)\b/.test(rest) ? 'type' : 'value');
}
const READERS = {
    python: readPython,
    java: readJava,
    javascript: readJavaScript,
    go: readGo,
};
/** A Go method stands outside its type, and so does one that is put on a prototype. */
function receiverOf(code, row) {
    const name = RECEIVER.exec(code)?.slice(1).find(Boolean);
    return name
        ? { name, kind: 'type', row, indent: Number.POSITIVE_INFINITY, parent: undefined, isPrivate: false }
        : undefined;
}
function outside(declaration, indent) {
    let outer = declaration;
    while (outer && outer.indent >= indent)
        outer = outer.parent;
    return outer;
}
/** For each row, the innermost declaration that it is part of, going by indentation. */
function declarationsByRow(rows, language) {
    // Lombok gives private fields their getters.
    const hidesPrivate = language === 'java' && !rows.some((row) => row.startsWith('import lombok'));
    let current;
    let unnamed;
    return rows.map((text, row) => {
        const trimmed = text.trimStart();
        if (trimmed === '' || isComment(trimmed))
            return current;
        const indent = unnamed?.indent ?? text.length - trimmed.length;
        if (indent > MAX_INDENT)
            return current;
        const code = ((unnamed?.code ?? '') + trimmed).slice(0, MAX_ROW_LENGTH).trimEnd();
        const outer = outside(current, indent);
        const own = READERS[language](code, outer);
        // A long Java signature may break before its name.
        unnamed = !own && language === 'java' && JAVA_UNNAMED_START.test(code) ? { code: `${code} `, indent } : undefined;
        if (!own && /^(export|import)\b/.test(text))
            current = undefined;
        if (!own)
            return current;
        const parent = outer ?? receiverOf(code, row);
        current = { ...own, row, indent, parent, isPrivate: hidesPrivate && /\bprivate /.test(code.split('(')[0] ?? '') };
        return current;
    });
}
function isComment(row) {
    return /^\s*(\/[/*]|\*( |\/|$)|#(?![\w$]+ *[(=]))/.test(row);
}
/** A declaration and those around it, innermost first. */
function withParents(declaration) {
    return declaration ? [declaration, ...withParents(declaration.parent)] : [];
}

// EXTERNAL MODULE: ./.bundle-work/lib/rules/lines.js
var rules_lines = __webpack_require__(15095);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/callers/java-calls.js


/** How far before a method's name its receiver is looked for. */
const LOOK_BACK = 200;
const USE = /\b(?:new|extends)\s+(?:\w+\.){0,20}(\w+)|\b(\w+)(?=::new\b)|(?<=::)(\w+)|\b(\w+)(?= *\()/g;
const AFTER_DOT = /(?:\.|::)\s*(?:<[\w<>, ?]*>\s*)?$/;
const java_calls_RECEIVER = /(\.\s*)?\b(\w+)\s*(?:\.|::)\s*$/;
/** A declaration follows a type, and a call never does. */
const AFTER_TYPE = /(?:\b(?:[A-Z]\w*|void|int|long|boolean)|[\w?]>+|\[\]) +$/;
const TYPED_NAME = /\b([A-Z]\w*|var)(?:<[^;(){}]{0,200}>)? +(\w+)(?= *[=;,):])/g;
const CONSTRUCTED = /\b(\w+) *= *new +(?:\w+\.){0,20}(\w+)/g;
const LAMBDA_PARAMETERS = /(?:\b\w+|\([\w ,]{1,200}\)) *->/g;
const UNTOLD_TYPE = /^(var|[A-Z][A-Z\d_]*)$/;
const CLASS_NAME = /^[A-Z]\w*[a-z]/;
function receiverTypes(text) {
    const declared = (0,collections/* groupBy */.$z)(text.matchAll(TYPED_NAME), ([, , name]) => name);
    const constructed = (0,collections/* groupBy */.$z)(text.matchAll(CONSTRUCTED), ([, name]) => name);
    const untyped = new Set((text.match(LAMBDA_PARAMETERS) ?? []).flatMap((list) => list.match(/\w+/g) ?? []));
    return (0,collections/* memoize */.Bj)((receiver) => {
        const types = declared.get(receiver)?.map(([, type = '']) => type);
        if (!types)
            return CLASS_NAME.test(receiver) ? [receiver] : undefined;
        if (untyped.has(receiver) || types.some((type) => UNTOLD_TYPE.test(type)))
            return undefined;
        return [...new Set([...types, ...(constructed.get(receiver) ?? []).map(([, , type = '']) => type)])];
    });
}
/** Finds the calls of a method, or by a class's name those of its constructors, in the text of a Java file. */
function javaCallFinder(text) {
    const uses = (0,collections/* groupBy */.$z)(text.matchAll(USE), (match) => match.slice(1).find(Boolean));
    const lines = (0,rules_lines/* indexLines */.u)(text);
    const typesOf = receiverTypes(text);
    function callOf({ index, 1: constructed, 2: referred }) {
        const row = lines.rangeOf({ startIndex: index, endIndex: index }).startLine - 1;
        if (constructed ?? referred)
            return [{ row, isBare: false }];
        const before = text.slice(Math.max(0, index - LOOK_BACK), index);
        if (!AFTER_DOT.test(before))
            return AFTER_TYPE.test(before) ? [] : [{ row, isBare: true }];
        const [whole = '', isMember, receiver] = java_calls_RECEIVER.exec(before) ?? [];
        if (receiver === 'this' || receiver === 'super')
            return [{ row, isBare: true }];
        const isOwnName = receiver && (!isMember || /\bthis\s*$/.test(before.slice(0, -whole.length)));
        return [{ row, isBare: false, types: isOwnName ? typesOf(receiver) : undefined }];
    }
    return (0,collections/* memoize */.Bj)((method) => (uses.get(method) ?? []).flatMap(callOf));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/callers/java-types.js
const MAX_GENERIC_DEPTH = 4;
const HEADER = /^[ \t]*(?:[\w@-]+ +){0,6}?(?:class|interface|enum|record) +(\w+)([^{;]{0,2000})/gm;
const packageOf = (text) => /^package +([\w.]+)/m.exec(text)?.[1] ?? '';
const wordsOfPackage = (name) => name.match(/\w+/g) ?? [];
/** The classes of a Java file, outermost first. */
function headersIn(text) {
    return Array.from(text.matchAll(HEADER), ([, name = '', rest = '']) => {
        let plain = rest.replace(/\([^)]*\)|\bpermits\b[\s\S]*/g, '');
        for (let depth = 0; depth < MAX_GENERIC_DEPTH; depth++)
            plain = plain.replace(/<[^<>]*>/g, '');
        return { name, bases: plain.match(/\b[A-Z]\w*/g) ?? [] };
    });
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/callers/source-text.js





/** A file that is searched without being parsed. Each view of it is made on first use. */
class SourceText {
    path;
    text;
    language;
    plainWords;
    split;
    owners;
    byName;
    headers;
    callsOf;
    constructor(path, text, language) {
        this.path = path;
        this.text = text;
        this.language = language;
    }
    get rows() {
        this.split ??= this.text.split('\n');
        return this.split;
    }
    /** For each row, the innermost declaration that it is part of. */
    get declarations() {
        this.owners ??= declarationsByRow(this.rows, this.language);
        return this.owners;
    }
    declared(name) {
        if (!this.mentions(name))
            return [];
        this.byName ??= (0,collections/* groupBy */.$z)([...new Set(this.declarations)].filter((each) => each !== undefined), (each) => each.name);
        return this.byName.get(name) ?? [];
    }
    /** The classes of a Java file, and the types that they extend or implement. */
    get headerTypes() {
        this.headers ??= new Set(headersIn(this.text).flatMap(({ name, bases }) => [name, ...bases]));
        return this.headers;
    }
    get words() {
        this.plainWords ??= new Set(this.text.match(/\w+/g));
        return this.plainWords;
    }
    mentions = (word) => this.words.has(word) || (/\W/.test(word) && this.text.includes(word));
    /** The indexes of the rows of a Java file that call one of the methods in a way that `mayReach` admits. */
    rowsCalling(methods, mayReach) {
        return methods.filter(this.mentions).flatMap((method) => {
            this.callsOf ??= javaCallFinder(this.text);
            const rows = this.callsOf(method).flatMap((call) => (mayReach(call, method) ? call.row : []));
            return rows.filter((row) => !isComment(this.rows[row] ?? ''));
        });
    }
    /** The indexes of the rows that hold one of the words. */
    rowsMentioning(words) {
        const held = words.filter(this.mentions);
        if (held.length === 0)
            return [];
        const pattern = (0,regexp/* anyWord */.R)(held);
        const rows = [];
        for (const [at, row] of this.rows.entries())
            if (pattern.test(row) && !isComment(row))
                rows.push(at);
        return rows;
    }
    /** The indexes of the rows that use what the file itself declares. */
    rowsUsingOwn({ names, methods }) {
        if (this.language !== 'java')
            return this.rowsMentioning([...names, ...methods]);
        const isOwn = ({ types }) => types?.some((type) => this.headerTypes.has(type)) ?? true;
        return [...this.rowsMentioning(names), ...this.rowsCalling(methods, isOwn)];
    }
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/callers/target.js


/** How many calls back within one file are followed. */
const target_MAX_ROUNDS = 12;
/** Methods that a caller reaches without writing their name. */
const IMPLICIT = /^(__\w+__|constructor)$/;
/** A thread or an executor calls these on a task that the caller has only made. */
const TASK = /^(run|call)$/;
const RENAME = /([\w$]+) +as +([\w$]+)|([\w$]+) *: *([\w$]+) *(?=[,}]|$)/g;
function target_wordsOf(file, declarations) {
    const words = { names: [], methods: [] };
    for (const { name, kind, parent } of declarations) {
        if (name !== '(' && !IMPLICIT.test(name))
            words[parent && kind === 'function' ? 'methods' : 'names'].push(name);
        if (parent && file.language === 'java' && TASK.test(name))
            words.methods.push(parent.name);
        if (parent && IMPLICIT.test(name))
            words.names.push(parent.name);
    }
    return { names: (0,collections/* distinct */.dM)(words.names), methods: (0,collections/* distinct */.dM)(words.methods) };
}
/** The code that runs a row. A class does not run its members. */
function runnersOf(file, row) {
    return withParents(file.declarations[row]).filter(({ kind }, depth) => depth === 0 || kind !== 'type');
}
/** The other names that some rows give to words, as `export { read as get }` and `{ get: read }` do. */
function renamesIn(file, rows, { names }) {
    if (file.language === 'java')
        return [];
    const known = new Set(names);
    return rows
        .flatMap((row) => [...(file.rows[row] ?? '').slice(0, 1000).matchAll(RENAME)])
        .flatMap(([, before, after, key, value]) => (known.has(before ?? value ?? '') ? (after ?? key ?? []) : []));
}
/** What holds some rows, and what uses that in turn on the rows that `counts` admits. */
function reaching(file, start, given, counts) {
    const reached = new Set();
    const aliases = new Set(renamesIn(file, start, given));
    let rows = start;
    for (let round = 0; round < target_MAX_ROUNDS && rows.length > 0; round++) {
        const fresh = [...new Set(rows.flatMap((row) => runnersOf(file, row)))].filter((each) => !reached.has(each));
        for (const declaration of fresh)
            reached.add(declaration);
        const words = target_wordsOf(file, fresh);
        const uses = file.rowsUsingOwn(words);
        for (const alias of renamesIn(file, uses, words))
            aliases.add(alias);
        rows = uses.filter(counts);
    }
    const open = [...reached].filter(({ isPrivate }) => !isPrivate);
    const words = target_wordsOf(file, open);
    // In Go the other name is that of a struct's field, which is called like a method.
    words[file.language === 'go' ? 'methods' : 'names'].push(...aliases);
    const holders = (0,collections/* distinct */.dM)(open.flatMap(({ parent }) => withParents(parent)).map(({ name }) => name));
    return { file, ...words, holders, isRelay: false };
}
/** What uses a target is a target in its turn. */
function targetOfUses(file, rows, used) {
    return reaching(file, rows, used, () => true);
}
/** A changed file. Its calls are known from its analysis, so the text only adds the variables and aliases. */
function targetOfChange(file, result) {
    if (file.path.endsWith('.properties')) {
        const names = file.text.match(/^[\w.-]+(?=[ \t]*[=:])/gm) ?? [];
        return { file, names, methods: [], holders: [], isRelay: false };
    }
    const functions = [...(result?.touched.units ?? [])].filter((unit) => 'line' in unit);
    const isOutsideFunctions = (row) => runnersOf(file, row).every(({ kind }) => kind !== 'function');
    const ends = functions.map(({ endLine }) => endLine - 1);
    const target = reaching(file, ends, { names: [], methods: [] }, isOutsideFunctions);
    const isHidden = (name) => file.declared(name).length > 0 && file.declared(name).every(({ isPrivate }) => isPrivate);
    const read = new Set([...target.names, ...target.methods]);
    for (const { name, role, self } of functions) {
        if (name && role !== 'constructor' && !read.has(name) && !isHidden(name))
            target[self || file.language === 'java' ? 'methods' : 'names'].push(name);
        // A function with no name of its own may be what its file exports.
        if (!name && file.language === 'javascript')
            target.names.push('default');
    }
    for (const name of result?.touched.names ?? [])
        if (!isHidden(name))
            target.names.push(name);
    return target;
}

// EXTERNAL MODULE: ./.bundle-work/lib/core/language.js
var core_language = __webpack_require__(28658);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/callers/mentions.js

/**
 * Finds the items with a word that a file may mention, in time that grows with the file and not with the items.
 * A word such as `$get` or `db.url` is filed under its first plain part.
 */
function mentionFinder(items, wordsOf) {
    const entries = items.flatMap((item) => wordsOf(item).map((word) => ({ item, part: /\w+/.exec(word)?.[0] ?? '' })));
    const byPart = (0,collections/* groupBy */.$z)(entries, ({ part }) => part);
    return (file) => (0,collections/* distinct */.dM)(['', ...file.words].flatMap((part) => byPart.get(part) ?? []).map(({ item }) => item));
}
/** Finds the items of which a file mentions every word. Each is filed under its rarest, so namesakes cost nothing. */
function fullMentionFinder(items, wordsOf) {
    const uses = (0,collections/* groupBy */.$z)(items.flatMap(wordsOf), (word) => word);
    const countOf = (word) => uses.get(word)?.length ?? 0;
    const entries = items.map((item) => ({ item, words: wordsOf(item).toSorted((a, b) => countOf(a) - countOf(b)) }));
    const candidatesIn = mentionFinder(entries, ({ words }) => [words[0] ?? '']);
    return (file) => candidatesIn(file).flatMap(({ item, words }) => (words.every(file.mentions) ? [item] : []));
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/callers/imports.js




const JAVASCRIPT_IMPORT = /(?:\b(?:import|export)\b([^;'"]{0,4000}?)\bfrom\s*|(?:\b(?:const|let|var|import)\b([^;='"]{0,4000})=\s*(?:await )?)?\b(?:require|import)\(\s*)['"]([^'"\n]+)/g;
const PYTHON_IMPORT = /^[ \t]*(?:from +([\w.]+) +import *(\([^)]{0,4000}|(?:.*\\\n){0,200}.*)|import +(.*))/gm;
const GO_IMPORT = /^(?:import +|[ \t]+)(?:[\w.]+ +)?"([^"\n]+)"[ \t]*(?:$|\/[/*])/gm;
const INDEX = /^(index|__init__)$/;
const NEVER_CALLED_IN_GO = /^(main|init|_)$/;
/** True of every name by which the interpreter finds a method on an unknown receiver. */
const isRare = (word) => /[a-z](_[a-z]|[A-Z])/.test(word);
/** Each import, as the modules that it may mean and the text that names its bindings. */
function importsIn({ text, language }) {
    if (language === 'go')
        return Array.from(text.matchAll(GO_IMPORT), ([, specifier = '']) => [[specifier], '']);
    if (language === 'javascript')
        return Array.from(text.matchAll(JAVASCRIPT_IMPORT), ([, a, b, specifier = '']) => [[specifier], a ?? b ?? '']);
    return Array.from(text.matchAll(PYTHON_IMPORT), ([, from, names = '', plain = '']) => {
        if (!from)
            return [plain.match(/[\w.]+/g) ?? [], ''];
        const submodules = (names.match(/\w+/g) ?? []).map((name) => from.endsWith('.') ? from + name : `${from}.${name}`);
        return [[from, ...submodules], names];
    });
}
/** By the path of each file that a file imports, the text that names the bindings. */
function bindingsIn(project, file) {
    const bindings = new Map();
    for (const [specifiers, text] of importsIn(file))
        for (const path of specifiers.flatMap((each) => project.modules.resolve(file.path, each)))
            bindings.set(path, [...(bindings.get(path) ?? []), text]);
    return bindings;
}
/** The words, and the other names under which an importer knows them. */
function withAliases(file, words, bindings) {
    const renames = bindings.flatMap((text) => [...text.matchAll(/([\w$]+)(?: +as|:) +([\w$]+)/g)]);
    const renamed = renames.filter(([, name = '']) => words.includes(name)).map(([, , alias = '']) => alias);
    // Any name may be bound to a default export, and a named function may be that too.
    const anyName = words.includes('default') ? /[\w$]+/g : /(?<=^\s*)[\w$]+(?=\s*(?:,|$))/g;
    const defaults = file.language === 'javascript' ? bindings.flatMap((text) => text.match(anyName) ?? []) : [];
    return [...words, ...renamed, ...defaults].filter((word) => word !== 'default');
}
/** An object that is handed in is known by its methods alone: by a rare name, or in Go by an interface or a field. */
function strangerLinker(file) {
    const isInInterface = (0,collections/* memoize */.Bj)((word) => file.mentions('interface') && new RegExp(`(^\\t+|[{;] *)${word}\\(`, 'm').test(file.text));
    const isCalledOnObject = (0,collections/* memoize */.Bj)((word) => file.text.includes(`.${word}(`));
    const isHandedIn = (0,collections/* memoize */.Bj)((word) => file.text.includes(`${word}(`) && file.declared(word).every(({ parent }) => parent));
    return ({ file: own, names, methods, isRelay }) => {
        if (isRelay)
            return [];
        const isGoMember = (word) => file.language === 'go' && (isInInterface(word) || (isCalledOnObject(word) && own.text.includes(`${word}:`)));
        const called = methods.filter(file.mentions).filter((word) => isRare(word) || isGoMember(word));
        return [{ words: [...names.filter(file.mentions).filter((word) => isRare(word) && isHandedIn(word)), ...called] }];
    };
}
function linkOfImporter(file, target, bindings) {
    const { names, methods, isRelay } = target;
    const holders = methods.length > 0 ? withAliases(file, target.holders, bindings).filter(file.mentions) : [];
    const takesAll = INDEX.test((0,context_paths/* stemOf */.Vc)(file.path)) || bindings.some((text) => text.includes('*'));
    if (isRelay && holders.length === 0 && !takesAll)
        return [];
    const known = isRelay ? [] : withAliases(file, names, bindings);
    const holding = file.rowsMentioning(holders).flatMap((row) => withParents(file.declarations[row]));
    // Python and JavaScript can export again what they import.
    const canExport = file.language !== 'go';
    const handedOn = [...holding.map(({ name }) => name), ...(canExport ? (takesAll ? target.holders : holders) : [])];
    return [
        {
            words: [...known, ...methods],
            passesOn: canExport ? { names: takesAll ? known : known.filter(file.mentions), methods: [] } : undefined,
            relays: handedOn.length > 0 && methods.length > 0 ? { methods, holders: handedOn } : undefined,
        },
    ];
}
/** The words by which a file can use a target without importing that very file. */
function looseWordsOf({ file: { path, language }, names, methods, holders, isRelay }) {
    if (path.endsWith('.properties'))
        return names;
    if (language === 'go')
        return isRelay ? holders : [...names, ...methods, ...holders];
    return isRelay ? [] : [...names, ...methods].filter(isRare);
}
const isImportedAlone = ({ file }) => file.language === 'python' || file.language === 'javascript';
const importNameOf = ({ file: { path } }) => INDEX.test((0,context_paths/* stemOf */.Vc)(path)) ? (0,context_paths/* baseName */.Fl)((0,context_paths/* folderOf */.yS)(path)) : (0,context_paths/* stemOf */.Vc)(path);
/** For the languages that import files or folders, and for `.properties` files, whose keys any Java file may read. */
function importLinker(project, given) {
    const targets = given.map((target) => target.file.language === 'go'
        ? { ...target, names: target.names.filter((name) => !NEVER_CALLED_IN_GO.test(name)) }
        : target);
    const modules = targets.filter(isImportedAlone);
    const modulesAt = (0,collections/* groupBy */.$z)(modules, ({ file }) => file.path);
    const mentionedIn = mentionFinder(targets, looseWordsOf);
    return {
        handles: [...modules.map(importNameOf), ...targets.flatMap(looseWordsOf)],
        linksOf(file) {
            if (file.language === 'java')
                return mentionedIn(file).map(({ names }) => ({ words: names }));
            const imported = bindingsIn(project, file);
            const named = [...imported.keys()].flatMap((path) => modulesAt.get(path) ?? []);
            const linkOfStranger = strangerLinker(file);
            return (0,collections/* distinct */.dM)([...named, ...mentionedIn(file)]).flatMap((target) => {
                const { path } = target.file;
                if (path === file.path)
                    return [];
                const isInPackage = file.language === 'go' && (0,context_paths/* folderOf */.yS)(path) === (0,context_paths/* folderOf */.yS)(file.path);
                const bindings = imported.get(path) ?? (isInPackage ? [] : undefined);
                return bindings ? linkOfImporter(file, target, bindings) : linkOfStranger(target);
            });
        },
    };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/callers/java-ancestors.js





const java_ancestors_MAX_ANCESTORS = 16;
const NESTED_IMPORT = /^import [\w. ]*\.([A-Z]\w*)\.(\w+);/gm;
/** Of the files with one name, finds those that another file may mean: the ones whose package it names. */
function namesakeFinder(namesakes) {
    const byFolder = new Map(namesakes.map((each) => [(0,context_paths/* folderOf */.yS)(each.file.path), each]));
    const packagesIn = fullMentionFinder([...(0,collections/* groupBy */.$z)(namesakes, (each) => each.package)], ([name]) => wordsOfPackage(name));
    return (file) => packagesIn(file).flatMap(([name, copies]) => {
        if (!file.text.includes(name))
            return [];
        // Separate programs can each have a copy in the same package.
        const beside = byFolder.get((0,context_paths/* folderOf */.yS)(file.path));
        return beside?.package === name ? [beside] : copies.slice(0, java_ancestors_MAX_ANCESTORS);
    });
}
/** Finds the project's files that declare some bases of a file's class, and their bases in turn. */
function ancestorFinder(project) {
    async function open(path) {
        const text = await project.read(path);
        const file = new SourceText(path, text, 'java');
        return { file, stem: (0,context_paths/* stemOf */.Vc)(path), package: packageOf(text), headers: headersIn(text) };
    }
    const finderOf = (0,collections/* memoize */.Bj)(async (name) => namesakeFinder(await Promise.all(project.classFiles(name).map(open))));
    const outersIn = (0,collections/* memoize */.Bj)(({ text }) => new Map(Array.from(text.matchAll(NESTED_IMPORT), ([, outer, inner]) => [inner, outer])));
    async function parentsOf(file, bases) {
        const finders = await Promise.all(bases.map((base) => finderOf(outersIn(file).get(base) ?? base)));
        return finders.flatMap((find) => find(file));
    }
    return async (file, bases) => {
        const ancestors = new Set(await parentsOf(file, bases));
        for (const each of ancestors) {
            const above = ancestors.size < java_ancestors_MAX_ANCESTORS ? (each.headers[0]?.bases ?? []) : [];
            for (const parent of await parentsOf(each.file, above))
                ancestors.add(parent);
        }
        return [...ancestors];
    };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/callers/java.js






/** Constructors, and the methods that every object has, are not followed through a third file. */
const NOT_RELAYED = /^([A-Z]|(toString|equals|hashCode)$)/;
/** For the classes of a target that have the same bases, the ancestors through which their methods can be called. */
async function inheritedViews(target, siblings, ancestorsOf) {
    const { file } = target;
    const classes = new Set(siblings.map(({ name }) => name));
    const methods = target.methods.filter((method) => {
        const own = file.declared(method).filter(({ kind }) => kind === 'function');
        return own.length === 0 || own.some(({ parent }) => classes.has(parent?.name ?? ''));
    });
    const views = [];
    for (const ancestor of methods.length > 0 ? await ancestorsOf(file, siblings[0]?.bases ?? []) : []) {
        const lineage = [ancestor, ...(await ancestorsOf(ancestor.file, ancestor.headers[0]?.bases ?? []))];
        const declared = methods.filter((name) => lineage.some((each) => each.file.text.includes(` ${name}(`)));
        const family = new Set(ancestor.headers.map(({ name }) => name));
        if (declared.length > 0)
            views.push({ ...ancestor, target, methods: declared, isOwn: false, family });
    }
    return views;
}
async function viewsOf(target, ancestorsOf) {
    const { file, methods, isRelay } = target;
    const headers = isRelay || methods.length === 0 ? [] : headersIn(file.text).filter(({ bases }) => bases.length > 0);
    const groups = [...(0,collections/* groupBy */.$z)(headers, ({ bases }) => bases.join()).values()];
    const inherited = await Promise.all(groups.map((siblings) => inheritedViews(target, siblings, ancestorsOf)));
    const family = new Set(isRelay ? [] : file.headerTypes);
    const own = { target, stem: (0,context_paths/* stemOf */.Vc)(file.path), package: packageOf(file.text), methods, isOwn: true, family };
    return [own, ...inherited.flat()];
}
/** The fields and methods of a type that other files can get it from, with the getters that Lombok would add. */
function membersOfType(file, stem) {
    return file.rowsMentioning([stem]).flatMap((row) => {
        const member = file.declarations[row];
        const text = file.rows[row] ?? '';
        // The components of a record.
        if (member?.kind === 'type')
            return text.match(new RegExp(`(?<=\\b${(0,regexp/* escapeRegExp */.N)(stem)}>* +)[a-z]\\w*(?= *(?:[,)]|$))`, 'g')) ?? [];
        if (member?.row !== row || member.isPrivate)
            return [];
        const { name, kind } = member;
        if (kind === 'function')
            return text.indexOf(stem) < text.indexOf(`${name}(`) ? [name] : [];
        return [name, `get${name.charAt(0).toUpperCase()}${name.slice(1)}`];
    });
}
function rowsCalling(file, { target, stem, methods, isOwn, family }) {
    if (target.isRelay && !target.holders.some(file.mentions))
        return [];
    const isRelative = file.headerTypes.has(stem) && (isOwn || (0,context_paths/* stemOf */.Vc)(file.path) === stem);
    function mayReach({ isBare, types }, method) {
        if (isBare)
            return isRelative || file.declared(method).length === 0;
        return types?.some((type) => family.has(type) || (isRelative && file.headerTypes.has(type))) ?? true;
    }
    return file.rowsCalling(methods, mayReach);
}
function linkOf(file, view) {
    const { target, stem, isOwn } = view;
    const uses = { words: isOwn ? target.names : [], rows: rowsCalling(file, view) };
    const methods = view.methods.filter((name) => !NOT_RELAYED.test(name));
    if (methods.length === 0)
        return uses;
    const isHeir = isOwn && file.headerTypes.has(stem);
    const members = [...membersOfType(file, stem), ...(isHeir && target.isRelay ? target.holders : [])];
    return {
        ...uses,
        passesOn: isHeir && !target.isRelay ? { names: [], methods } : undefined,
        relays: members.length > 0 ? { methods, holders: members } : undefined,
    };
}
/** The implementations of one type all give the same view of it. Two are kept, since a file ignores its own. */
function withoutRepeats(views) {
    const keyOf = (view) => view.isOwn ? view : `${view.package} ${view.stem} ${view.methods} ${[...view.family]}`;
    return [...(0,collections/* groupBy */.$z)(views, keyOf).values()].flatMap((same) => [...new Map(same.map((view) => [view.target.file.path, view])).values()].slice(0, 2));
}
/** A file that never names a class's package means a namesake. Subtypes become targets of their own. */
async function javaLinker(project, targets) {
    const ancestorsOf = ancestorFinder(project);
    const views = withoutRepeats((await Promise.all(targets.map((target) => viewsOf(target, ancestorsOf)))).flat());
    const mentionedIn = fullMentionFinder(views, (view) => [view.stem, ...wordsOfPackage(view.package)]);
    return {
        handles: views.map(({ stem }) => stem),
        linksOf(file) {
            const known = mentionedIn(file).filter((view) => view.target.file.path !== file.path && file.text.includes(view.package));
            return known.map((view) => linkOf(file, view));
        },
    };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/callers/users.js







const WORDS_PER_SEARCH = 1000;
const wordsIn = (links) => (0,collections/* distinct */.dM)(links.flatMap(({ words }) => words));
function merged(parts) {
    return {
        names: (0,collections/* distinct */.dM)(parts.flatMap(({ names }) => names)),
        methods: (0,collections/* distinct */.dM)(parts.flatMap(({ methods }) => methods)),
    };
}
async function pathsMentioning(project, language, words) {
    const extensions = language === 'javascript'
        ? [...core_language/* EXTENSIONS */.Z.javascript, ...core_language/* EXTENSIONS */.Z.typescript, ...core_language/* EXTENSIONS */.Z.tsx]
        : core_language/* EXTENSIONS */.Z[language];
    const options = { wholeWords: true, extensions, skipsTests: true };
    const batches = (0,collections/* batchesOf */.cS)((0,collections/* distinct */.dM)(words).filter(Boolean), WORDS_PER_SEARCH);
    const found = [];
    for (const batch of batches)
        found.push(await project.input.snapshot.search(batch, options));
    return (0,collections/* distinct */.dM)(found.flat()).filter((path) => project.has(path) && !(0,paths/* isTestOrExamplePath */.By)(path));
}
/** The product files that may have to do with some targets, nearest first, and how to tell what. */
async function searchUsers(project, language, targets) {
    const isClass = ({ file }) => file.path.endsWith('.java');
    const others = targets.filter((target) => !isClass(target));
    const linkers = [await javaLinker(project, targets.filter(isClass)), importLinker(project, others)];
    const handles = linkers.flatMap((linker) => linker.handles);
    return {
        paths: (0,context_paths/* nearestFirst */.F8)(await pathsMentioning(project, language, handles), targets[0]?.file.path ?? ''),
        asUser(file) {
            const links = linkers.flatMap((linker) => linker.linksOf(file));
            const rows = [...file.rowsMentioning(wordsIn(links)), ...links.flatMap((link) => link.rows ?? [])];
            return { file, rows, links };
        },
    };
}
/** How the change is reached through a user: by its own code, and by the objects that it hands on. */
function targetsOf({ file, rows, links }) {
    const own = targetOfUses(file, rows, { names: wordsIn(links), methods: [] });
    const relays = links.flatMap((link) => link.relays ?? []);
    const methods = (0,collections/* distinct */.dM)(relays.flatMap((relay) => relay.methods));
    const holders = (0,collections/* distinct */.dM)(relays.flatMap((relay) => relay.holders));
    return [
        { ...own, ...merged([own, ...links.flatMap((link) => link.passesOn ?? [])]) },
        { file, names: [], methods, holders, isRelay: true },
    ];
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/callers/index.js







/** How many files back a flow is looked for: further if the focus holds a sink than if it only passes data on. */
const HOPS = { toSink: 4, otherwise: 3 };
const MAX_FILES_PER_HOP = 2000;
/** Thousands of namesakes would each be linked to every other. */
const MAX_WORDS_PER_HOP = 1_000_000;
const MAX_CALLERS = 200;
const CRYPTO = /Cipher|Digest|crypto|hashlib/;
const IMPORT = /^\s*(import|from)\b/;
function showing(focus, sign) {
    return [...focus]
        .filter(([, result]) => result && [...result.survey.leadingTo(sign)].some((unit) => result.touched.units.has(unit)))
        .map(([path]) => path);
}
/** A changed file may call another on lines that its own analysis passed over. */
function isAnalysed(result, file, row) {
    if (!result)
        return false;
    const units = [...result.touched.units];
    const holdsRow = units.some((unit) => 'line' in unit && unit.line <= row + 1 && row < unit.endLine);
    return result.touched.isWhole || holdsRow || IMPORT.test(file.rows[row] ?? '');
}
/** Strips from targets the words that were searched for already, and drops those with none left. */
function newWordsOnly() {
    const searchedAt = (0,collections/* memoize */.Bj)(() => new Set());
    return (target) => {
        const searched = searchedAt(`${target.file.path} ${target.isRelay ? target.holders : ''}`);
        const isNew = (word) => searched.size < searched.add(word).size;
        const [names, methods] = [target.names.filter(isNew), target.methods.filter(isNew)];
        return names.length + methods.length > 0 ? [{ ...target, names, methods }] : [];
    };
}
/** The first of the files, as far as the budget of words goes. */
function usersAmong(files, asUser) {
    const users = [];
    let words = 0;
    for (const file of files) {
        if (words > MAX_WORDS_PER_HOP)
            break;
        const user = asUser(file);
        users.push(user);
        for (const link of user.links)
            words += link_sizeOf(link);
    }
    return users;
}
/** Walks back from the focus, by the names that files mention, to the files in which a flow can start. */
async function callersIn(project, language, focus) {
    const { hasSource, hasRunner } = project.vocabulary(language);
    const givesInput = showing(focus, 'source').length > 0;
    const givesConstants = [...focus.values()].some((result) => result?.touched.names.length !== 0);
    const mayHoldFault = (text) => givesInput || hasRunner.test(text) || (givesConstants && CRYPTO.test(text));
    const withSinks = [...new Set([...showing(focus, 'sink'), ...showing(focus, 'doubt')])];
    const hops = withSinks.length > 0 ? HOPS.toSink : HOPS.otherwise;
    const open = (0,collections/* memoize */.Bj)(async (path) => new SourceText(path, await project.read(path), language));
    const unsearched = newWordsOnly();
    const callers = new Map();
    let isCut = false;
    let targets = await Promise.all([...focus].map(async ([path, result]) => targetOfChange(await open(path), result)));
    for (let hop = 1; hop <= hops; hop++) {
        const { paths, asUser } = await searchUsers(project, language, targets.flatMap(unsearched));
        // The changed files are read already, and each mentions its own words.
        const tooFar = new Set(paths.filter((path) => !focus.has(path)).slice(MAX_FILES_PER_HOP));
        const canStart = ({ text }) => (hop === 1 && mayHoldFault(text)) || hasSource.test(text);
        const files = await Promise.all(paths.filter((path) => !tooFar.has(path)).map(open));
        const wanted = hop < hops ? files : files.filter(canStart);
        const users = usersAmong(wanted, asUser);
        isCut ||= tooFar.size > 0 || users.length < wanted.length;
        for (const { file, rows } of users) {
            const unread = rows.filter((row) => !isAnalysed(focus.get(file.path), file, row));
            if (unread.length > 0 && canStart(file))
                callers.set(file.path, [...(callers.get(file.path) ?? []), ...unread]);
        }
        targets = hop < hops ? users.flatMap(targetsOf) : [];
    }
    const asLine = (row) => ({ startLine: row + 1, endLine: row + 1 });
    return {
        callers: [...callers]
            .slice(0, MAX_CALLERS)
            .map(([path, rows]) => ({ path, lines: [...new Set(rows)].map(asLine) })),
        overused: isCut || callers.size > MAX_CALLERS ? withSinks : [],
    };
}
/** The code from which data may flow into the focus, or which uses what it declares. */
async function findCallers(project, focus) {
    const searches = catalog/* CATALOG_LANGUAGES */.wJ.flatMap((language) => {
        const own = [...focus].filter(([path]) => (path.endsWith('.properties') ? 'java' : (0,context_paths/* familyOf */.Ap)(path)) === language);
        return own.length > 0 ? [callersIn(project, language, new Map(own))] : [];
    });
    const found = await Promise.all(searches);
    return { callers: found.flatMap(({ callers }) => callers), overused: found.flatMap(({ overused }) => overused) };
}

// EXTERNAL MODULE: ./.bundle-work/lib/core/rule-help/index.js + 9 modules
var rule_help = __webpack_require__(38523);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/candidates.js

const MAX_QUOTED_LINES = 12;
const MAX_QUOTE_LENGTH = 2000;
const MAX_STEP_LENGTH = 300;
/** By rule: what the sink is, what must hold, what breaks it, and the remedy. */
const WORDING = {
    'sql-injection': [
        'an SQL statement',
        'Values reach the database as bound parameters.',
        "holds a quote, as in `' OR '1'='1`",
        'Bind it as a parameter.',
    ],
    'command-injection': [
        'a command',
        'Input never chooses what runs.',
        'holds `;` or `$(…)`, or names another program',
        'Pass it as one argument of a fixed program, with no shell.',
    ],
    'code-injection': [
        'code that is evaluated',
        'Input is never evaluated.',
        'holds code or template syntax',
        'Parse it as data, or pass it as a value.',
    ],
    'path-traversal': [
        'a file path',
        'The path stays inside its folder.',
        'holds `../` or an absolute path',
        'Resolve the path and check that it stays inside its folder.',
    ],
    xss: [
        'HTML',
        'Input is escaped before it becomes HTML.',
        'holds a `<script>` tag',
        'Escape it, or render it through a template that does.',
    ],
    ssrf: [
        'the address of a request',
        'The server only calls hosts that it has chosen.',
        'names an internal host',
        'Check the host against a fixed list.',
    ],
    'open-redirect': [
        'the target of a redirect',
        'Redirects stay on this site, or go to listed hosts.',
        'is the address of another site',
        'Allow only local paths or listed hosts.',
    ],
    'insecure-deserialization': [
        'a loader that builds arbitrary objects',
        'Input is parsed as plain data.',
        'is a crafted object graph',
        'Use a data-only format or a safe loader.',
    ],
};
function describeFlow({ rule, name, severity }, { kind, label }) {
    const [source, sink] = [`\`${label}\``, name === 'return' ? 'the response' : `\`${name}\``];
    if (kind === 'secret') {
        const claim = `The secret ${source} is written to a log by ${sink}. Leave it out, or mask it.`;
        return {
            claim,
            invariant: 'Logs hold no secrets.',
            violatingCondition: 'Someone who can read the log sees the secret.',
            severity: 'medium',
        };
    }
    if (kind === 'random' || kind === 'hash') {
        const claim = kind === 'random'
            ? `${source} is predictable, and its result is used for ${sink}. Use a cryptographic generator.`
            : `${source} is a broken hash, and it is used for ${sink}. Use SHA-256, or for passwords scrypt, bcrypt or Argon2.`;
        const violatingCondition = kind === 'random'
            ? 'An attacker who has seen some values works out the next.'
            : 'An attacker finds the input, or another with the same digest.';
        return { claim, invariant: 'A credential cannot be guessed or forged.', violatingCondition, severity: 'medium' };
    }
    const [what, invariant, attack, remedy] = WORDING[rule] ?? [
        'a dangerous call',
        'Input is checked first.',
        'is crafted',
        'Check it first.',
    ];
    const violatingCondition = `${source} ${attack}.`;
    if (kind === 'parameter') {
        return {
            claim: `The parameter ${source} of a public function is spliced into ${what} at ${sink}. ${remedy}`,
            invariant,
            violatingCondition,
            severity: 'medium',
        };
    }
    const data = kind === 'request' ? `Untrusted input from ${source}` : `The archive entry's name ${source}`;
    return {
        claim: `${data} reaches ${what} at ${sink}. ${remedy}`,
        invariant,
        violatingCondition,
        severity: severity ?? rule_help/* RULE_HELP */.v[rule].severity,
    };
}
function describeCall({ rule, name, message = '', severity = 'medium' }) {
    const { summary } = rule_help/* RULE_HELP */.v[rule];
    return {
        claim: `\`${name}\`: ${message}`,
        invariant: 'Only calls that are safe for any input are used.',
        violatingCondition: summary,
        severity,
    };
}
function stepsOf(finding, taint) {
    const steps = [];
    for (let step = taint.last; step; step = step.previous)
        steps.unshift(step);
    const hops = steps.map(({ path, line, message }) => ({ path, startLine: line, endLine: line, message }));
    if (taint.kind === 'random' || taint.kind === 'hash')
        return hops;
    const { path, line, endLine, name } = finding;
    const sink = {
        path,
        startLine: line,
        endLine,
        message: name === 'return' ? 'It is sent as the response.' : `It reaches \`${name}\`.`,
    };
    return [
        ...hops.filter((hop, at) => at === 0 || at < hops.length - 1 || hop.path !== path || hop.startLine !== line),
        sink,
    ];
}
async function toCandidate(finding, linesOf) {
    const { rule, taint, shownAt } = finding;
    const { path, line } = shownAt ?? finding;
    const sinkEnd = Math.min(finding.endLine, finding.line + MAX_QUOTED_LINES - 1);
    const endLine = shownAt ? line : sinkEnd;
    const named = { ...finding, endLine: sinkEnd, name: finding.name.replace(/^\?\./, '') };
    const quote = async (step) => ({
        ...step,
        code: ((await linesOf(step.path))[step.startLine - 1] ?? '').trim().slice(0, MAX_STEP_LENGTH),
    });
    return {
        ruleId: rule,
        ...(taint ? describeFlow(named, taint) : describeCall(named)),
        confidence: taint?.kind === 'request' || !taint ? 0.9 : 0.8,
        origin: 'rule',
        tool: 'sentinel',
        path,
        lines: { startLine: line, endLine },
        existingCode: (await linesOf(path))
            .slice(line - 1, endLine)
            .join('\n')
            .trim()
            .slice(0, MAX_QUOTE_LENGTH),
        ...(taint && { flow: await Promise.all(stepsOf(named, taint).map(quote)) }),
    };
}

// EXTERNAL MODULE: ./.bundle-work/lib/context/code-tree.js
var code_tree = __webpack_require__(84684);
// EXTERNAL MODULE: ./.bundle-work/lib/context/graph/modules.js
var modules = __webpack_require__(40594);
;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/rows.js
/** `members('os', 'system popen')` is `['os.system', 'os.popen']`. */
function members(owners, names) {
    const list = names.trim().split(/\s+/);
    return [owners].flat().flatMap((owner) => list.map((name) => `${owner}.${name}`));
}
/** For a request's own address. Redirecting to it, or passing it on to a fixed backend, picks no new host. */
const OWN_ADDRESS_RULES = [
    'sql-injection',
    'command-injection',
    'code-injection',
    'path-traversal',
    'xss',
    'insecure-deserialization',
];
/** For a tool that is meant to read any file or address that it is given, but not to run it. */
const EXECUTION_RULES = ['sql-injection', 'command-injection', 'code-injection'];
/** For what a page reads from its own address. A browser has no files, shell or inner network to reach. */
const BROWSER_RULES = ['xss', 'code-injection', 'open-redirect'];
/** Percent-encoding leaves no quote, bracket, slash or colon. */
const URL_ENCODED_RULES = ['xss', 'ssrf', 'open-redirect', 'path-traversal'];
/** For an address that a library builds: its parameters are encoded and its host is fixed. */
const LOCAL_URL_RULES = ['xss', 'ssrf', 'open-redirect'];
/** The first argument names the `Location` header. */
const LOCATION_HEADER = [{ argument: 0, matches: '^location$' }];
/** A media type, or its short name, that a browser does not run. */
const NOT_HTML = '^(?!.*(html|svg|xml))\\S';
/** Java's constants for such types. */
const DATA_MEDIA_TYPES = [
    'APPLICATION_JSON',
    'APPLICATION_JSON_UTF8',
    'APPLICATION_OCTET_STREAM',
    'TEXT_PLAIN',
    'TEXT_EVENT_STREAM',
].flatMap((name) => [name, `${name}_VALUE`]);
/** Once a response is declared to be something else, what is written to it is no page. */
function contentType(name, argument = 0) {
    return { name, via: 'setting', rules: ['xss'], when: [{ argument, matches: NOT_HTML }] };
}
/** The same, for calls that take a header's name and its value. */
function contentTypeHeader(name) {
    const when = [
        { argument: 0, matches: '^content-type$' },
        { argument: 1, matches: NOT_HTML },
    ];
    return { name, via: 'setting', rules: ['xss'], when };
}
/** A redirect to the `Referer` header sends the browser back to where it was. */
function refererHeader(name) {
    return { name, rules: ['open-redirect'], when: [{ argument: 0, matches: '^(http_)?referr?er$' }] };
}
const WEAK_HASH_NAME = '^(md[245]|sha-?1?)$';
const MIN_RSA_BITS = 2048;
const rows_MESSAGES = {
    brokenCipher: 'This cipher is broken or has a 64-bit block. Use AES-GCM or ChaCha20-Poly1305.',
    ecb: 'ECB mode encrypts equal blocks alike, so patterns in the data show. Use an authenticated mode such as GCM.',
    shortKey: `An RSA or DSA key of fewer than ${MIN_RSA_BITS} bits can be broken.`,
    objectLoader: 'This loader builds whatever objects its input names, so a crafted document runs code.',
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/archives.js

const ARCHIVES = {
    language: 'go',
    sources: [
        {
            kind: 'archive-entry',
            name: [
                ...members('github.com/nwaples/rardecode', 'FileHeader.Name Reader.Next.Name NewReader.Next.Name'),
                ...members('github.com/bodgit/sevenzip', 'File.Name OpenReader.File.Name Reader.File.Name'),
                ...members('github.com/cavaliergopher/cpio', 'Header.Name Reader.Next.Name NewReader.Next.Name'),
                '*.NameInArchive',
            ],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/beego.js

const CONTROLLER = 'github.com/beego/beego/server/web.Controller';
const BEEGO = {
    language: 'go',
    types: [
        { name: 'github.com/astaxie/beego.Controller', is: CONTROLLER },
        { name: `${CONTROLLER}.Ctx.Request`, is: 'net/http.Request' },
        { name: `${CONTROLLER}.Ctx.ResponseWriter`, is: 'net/http.ResponseWriter' },
    ],
    sources: [
        {
            name: members(CONTROLLER, 'GetString GetStrings Input Ctx.Input.Param Ctx.Input.Query Ctx.Input.Header Ctx.Input.RequestBody'),
        },
        { name: `${CONTROLLER}.ParseForm`, fills: [0] },
    ],
    sinks: [
        { rule: 'xss', name: `${CONTROLLER}.Ctx.WriteString`, arguments: [0] },
        { rule: 'open-redirect', name: `${CONTROLLER}.Redirect`, arguments: [0] },
        { rule: 'open-redirect', name: `${CONTROLLER}.Ctx.Redirect`, arguments: [1] },
        { rule: 'path-traversal', name: `${CONTROLLER}.Ctx.Output.Download`, arguments: [0] },
        { rule: 'path-traversal', name: `${CONTROLLER}.SaveToFile`, arguments: [1] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/chi.js

const CHI = {
    language: 'go',
    sources: [
        { name: members('github.com/go-chi/chi', 'URLParam URLParamFromCtx RouteContext.URLParam') },
        { name: members('github.com/go-chi/render', 'Bind DecodeJSON Decode'), fills: [1] },
    ],
    sinks: [{ rule: 'xss', name: 'github.com/go-chi/render.HTML', arguments: [2] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/database-sql.js

const DB = 'database/sql.DB';
const PLAIN = 'Query QueryRow Exec Prepare';
const WITH_CONTEXT = 'QueryContext QueryRowContext ExecContext PrepareContext';
const DATABASE_SQL = {
    language: 'go',
    types: [{ name: [...members('database/sql', 'Open OpenDB Tx Conn'), ...members(DB, 'Begin BeginTx Conn')], is: DB }],
    sinks: [
        { rule: 'sql-injection', name: members(DB, PLAIN), arguments: [0] },
        { rule: 'sql-injection', name: members(DB, WITH_CONTEXT), arguments: [1] },
        // A handle of unknown origin, or behind an interface, given text that reads as SQL.
        { rule: 'sql-injection', name: members('*', PLAIN), arguments: [0, 1], form: 'sql' },
        { rule: 'sql-injection', name: members('*', WITH_CONTEXT), arguments: [1], form: 'sql' },
    ],
    sanitizers: [{ name: members('github.com/lib/pq', 'QuoteIdentifier QuoteLiteral'), rules: ['sql-injection'] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/echo.js

const CONTEXT = 'github.com/labstack/echo.Context';
const ECHO = {
    language: 'go',
    types: [
        { name: `${CONTEXT}.Request`, is: 'net/http.Request' },
        { name: members(CONTEXT, 'Response Response.Writer'), is: 'net/http.ResponseWriter' },
    ],
    sources: [
        {
            name: members(CONTEXT, 'Param ParamValues QueryParam QueryParams QueryString FormValue FormParams FormFile MultipartForm Cookie Cookies'),
        },
        { name: `${CONTEXT}.Bind`, fills: [0] },
    ],
    sinks: [
        { rule: 'xss', name: members(CONTEXT, 'HTML HTMLBlob'), arguments: [1] },
        { rule: 'xss', name: `${CONTEXT}.Blob`, arguments: [2], when: [{ argument: 1, matches: 'html' }] },
        { rule: 'open-redirect', name: `${CONTEXT}.Redirect`, arguments: [1] },
        { rule: 'path-traversal', name: members(CONTEXT, 'File Attachment Inline'), arguments: [0] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/fasthttp.js

const fasthttp_CONTEXT = 'github.com/valyala/fasthttp.RequestCtx';
const FASTHTTP = {
    language: 'go',
    sources: [{ name: members(fasthttp_CONTEXT, 'QueryArgs PostArgs FormValue PostBody Request.Body Request.Header.Peek') }],
    sinks: [
        { rule: 'open-redirect', name: `${fasthttp_CONTEXT}.Redirect`, arguments: [0] },
        { rule: 'path-traversal', name: `${fasthttp_CONTEXT}.SendFile`, arguments: [0] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/fiber.js

const fiber_CONTEXT = 'github.com/gofiber/fiber.Ctx';
const FIBER = {
    language: 'go',
    types: [{ name: members(fiber_CONTEXT, 'Status Type'), is: fiber_CONTEXT }],
    sources: [
        { name: members(fiber_CONTEXT, 'Query Queries Params AllParams FormValue FormFile MultipartForm Body Get Cookies') },
        { name: members(fiber_CONTEXT, 'Path OriginalURL'), rules: OWN_ADDRESS_RULES },
        { name: members(fiber_CONTEXT, 'BodyParser QueryParser ParamsParser Bind.Body Bind.Query Bind.JSON'), fills: [0] },
    ],
    sinks: [
        { rule: 'xss', name: members(fiber_CONTEXT, 'SendString Send'), arguments: [0], form: 'html' },
        { rule: 'open-redirect', name: members(fiber_CONTEXT, 'Redirect Redirect.To'), arguments: [0] },
        { rule: 'path-traversal', name: members(fiber_CONTEXT, 'SendFile Download'), arguments: [0] },
        { rule: 'path-traversal', name: `${fiber_CONTEXT}.SaveFile`, arguments: [1] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/gin.js

const gin_CONTEXT = 'github.com/gin-gonic/gin.Context';
const INPUTS = `Query DefaultQuery GetQuery QueryArray GetQueryArray QueryMap Param Params PostForm DefaultPostForm GetPostForm
  PostFormArray PostFormMap GetHeader Cookie GetRawData FormFile MultipartForm`;
const BINDERS = `Bind BindJSON BindQuery BindUri BindXML BindYAML BindHeader ShouldBind ShouldBindJSON ShouldBindQuery
  ShouldBindUri ShouldBindXML ShouldBindYAML ShouldBindHeader ShouldBindWith ShouldBindBodyWith MustBindWith`;
const GIN = {
    language: 'go',
    types: [
        { name: `${gin_CONTEXT}.Request`, is: 'net/http.Request' },
        { name: `${gin_CONTEXT}.Writer`, is: 'net/http.ResponseWriter' },
    ],
    sources: [{ name: members(gin_CONTEXT, INPUTS) }, { name: members(gin_CONTEXT, BINDERS), fills: [0] }],
    sanitizers: [contentTypeHeader(`${gin_CONTEXT}.Header`), refererHeader(`${gin_CONTEXT}.GetHeader`)],
    sinks: [
        { rule: 'xss', name: `${gin_CONTEXT}.Data`, arguments: [2], when: [{ argument: 1, matches: 'html' }] },
        { rule: 'xss', name: `${gin_CONTEXT}.Writer.WriteString`, arguments: [0] },
        { rule: 'open-redirect', name: `${gin_CONTEXT}.Redirect`, arguments: [1] },
        { rule: 'open-redirect', name: `${gin_CONTEXT}.Header`, arguments: [1], when: LOCATION_HEADER },
        { rule: 'path-traversal', name: members(gin_CONTEXT, 'File FileAttachment'), arguments: [0] },
        { rule: 'path-traversal', name: `${gin_CONTEXT}.SaveUploadedFile`, arguments: [1] },
        { rule: 'insecure-random', name: `${gin_CONTEXT}.SetCookie`, arguments: [1] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/go-restful.js

const REQUEST = 'github.com/emicklei/go-restful.Request';
const GO_RESTFUL = {
    language: 'go',
    types: [{ name: `${REQUEST}.Request`, is: 'net/http.Request' }],
    sources: [
        { name: members(REQUEST, 'PathParameter QueryParameter QueryParameters HeaderParameter BodyParameter') },
        { name: `${REQUEST}.ReadEntity`, fills: [0] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/gorilla.js

const GORILLA = {
    language: 'go',
    sources: [
        {
            name: [
                'github.com/gorilla/mux.Vars',
                ...members('github.com/gorilla/websocket', 'Conn.ReadMessage Upgrader.Upgrade.ReadMessage'),
            ],
        },
        { name: members('github.com/gorilla/websocket', 'Conn.ReadJSON Upgrader.Upgrade.ReadJSON'), fills: [0] },
    ],
    propagators: [{ name: members('github.com/gorilla/schema', 'NewDecoder.Decode Decoder.Decode'), from: [1], to: 0 }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/gorm.js

const gorm_DB = 'gorm.io/gorm.DB';
const FRAGMENTS = 'Raw Exec Where Or Not Order Group Having Joins Select Table Distinct';
const GORM = {
    language: 'go',
    types: [
        { name: 'github.com/jinzhu/gorm', is: 'gorm.io/gorm' },
        {
            name: [
                'gorm.io/gorm.Open',
                ...members(gorm_DB, `${FRAGMENTS} Model WithContext Session Debug Begin Limit Offset Preload Unscoped Scopes`),
            ],
            is: gorm_DB,
        },
    ],
    sinks: [
        { rule: 'sql-injection', name: [...members(gorm_DB, FRAGMENTS), 'gorm.io/gorm.Expr'], arguments: [0], form: 'text' },
        // A string in place of a primary key is read as a condition.
        { rule: 'sql-injection', name: members(gorm_DB, 'First Last Take Find Delete'), arguments: [1], form: 'text' },
        { rule: 'sql-injection', name: members('*', 'Raw Where'), arguments: [0], form: 'sql' },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/http-clients.js

const HTTP_CLIENTS = {
    language: 'go',
    // OAuth and storage clients build these on their provider's host.
    sanitizers: [
        { name: members('*', 'AuthCodeURL PresignGetObject PresignedGetObject SignedURL'), rules: LOCAL_URL_RULES },
    ],
    sinks: [
        {
            rule: 'ssrf',
            name: members(members('github.com/go-resty/resty', 'New.R Client.R Request'), 'Get Post Put Patch Delete Head'),
            arguments: [0],
        },
        {
            rule: 'ssrf',
            name: members('github.com/hashicorp/go-retryablehttp', 'Get Post Client.Get NewClient.Get'),
            arguments: [0],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/httprouter.js

const HTTPROUTER = {
    language: 'go',
    sources: [{ name: members('github.com/julienschmidt/httprouter', 'Params.ByName ParamsFromContext') }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/interpreters.js

const INTERPRETERS = {
    language: 'go',
    sinks: [
        {
            rule: 'code-injection',
            name: [
                ...members('github.com/dop251/goja', 'New.RunString Runtime.RunString'),
                ...members('github.com/robertkrimen/otto', 'New.Run New.Eval Otto.Run Otto.Eval'),
                ...members('github.com/yuin/gopher-lua', 'NewState.DoString LState.DoString'),
                ...members('github.com/traefik/yaegi/interp', 'New.Eval Interpreter.Eval'),
            ],
            arguments: [0],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/loggers.js

const LEVELS = ['Debug', 'Info', 'Warn', 'Error', 'Fatal', 'Panic', 'Print'];
const METHODS = LEVELS.map((level) => `${level} ${level}f ${level}w ${level}ln`).join(' ');
const LOGRUS = 'github.com/sirupsen/logrus';
const ZAP = 'go.uber.org/zap';
const ZEROLOG_EVENT = 'github.com/rs/zerolog.Event';
const LOGGERS = {
    language: 'go',
    types: [
        { name: members(LOGRUS, 'New Logger Entry WithField WithFields WithError'), is: LOGRUS },
        {
            name: members(ZAP, 'L S NewProduction NewDevelopment SugaredLogger Logger.Sugar Logger.With'),
            is: `${ZAP}.Logger`,
        },
        {
            name: [
                ...members(['github.com/rs/zerolog/log', 'github.com/rs/zerolog.Logger'], LEVELS.join(' ')),
                ...members(ZEROLOG_EVENT, 'Str Err Int'),
            ],
            is: ZEROLOG_EVENT,
        },
    ],
    sinks: [
        {
            rule: 'sensitive-data-logging',
            name: members([LOGRUS, `${ZAP}.Logger`, '*.logger', '*.Logger', '*.log'], METHODS).concat(members('*', 'Debugf Infof Warnf Warningf Tracef')),
        },
        {
            rule: 'sensitive-data-logging',
            name: [...members(LOGRUS, 'WithField WithFields'), ...members(ZEROLOG_EVENT, 'Str Msg Msgf')],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/net-http.js

const net_http_REQUEST = 'net/http.Request';
const WRITER = 'net/http.ResponseWriter';
const net_http_INPUTS = `FormValue PostFormValue FormFile Form PostForm MultipartForm MultipartReader PathValue Header Body Cookie Cookies
  Referer UserAgent BasicAuth URL.Query URL.RawQuery`;
const TO_RESPONSE = [{ argument: 0, is: [WRITER] }];
const NET_HTTP = {
    language: 'go',
    types: [{ name: 'net/http.DefaultClient', is: 'net/http.Client' }],
    sources: [
        { name: members(net_http_REQUEST, net_http_INPUTS) },
        {
            name: members(net_http_REQUEST, 'RequestURI URL.Path URL.RawPath URL.String URL.RequestURI URL.EscapedPath'),
            rules: OWN_ADDRESS_RULES,
        },
    ],
    sinks: [
        { rule: 'xss', name: `${WRITER}.Write`, arguments: [0], form: 'text' },
        {
            rule: 'xss',
            name: [...members('fmt', 'Fprint Fprintf Fprintln'), 'io.WriteString'],
            arguments: ['rest'],
            when: TO_RESPONSE,
        },
        { rule: 'xss', name: members('html/template', 'HTML HTMLAttr JS URL'), arguments: [0] },
        // Unlike html/template, this package escapes nothing.
        {
            rule: 'xss',
            name: members('text/template', 'Template.Execute Must.Execute New.Parse.Execute ParseFiles.Execute'),
            arguments: [1],
            when: TO_RESPONSE,
        },
        {
            rule: 'code-injection',
            name: members(['html/template', 'text/template'], 'New.Parse New.Funcs.Parse Template.Parse'),
            arguments: [0],
        },
        { rule: 'open-redirect', name: 'net/http.Redirect', arguments: [2] },
        { rule: 'open-redirect', name: members(`${WRITER}.Header`, 'Set Add'), arguments: [1], when: LOCATION_HEADER },
        // It refuses a request whose own path holds `..`.
        { rule: 'path-traversal', name: 'net/http.ServeFile', arguments: [2], except: ['URL.Path'] },
        {
            rule: 'ssrf',
            name: [
                ...members(['net/http', 'net/http.Client'], 'Get Head Post PostForm'),
                'net/http/httputil.NewSingleHostReverseProxy',
            ],
            arguments: [0],
        },
        { rule: 'ssrf', name: ['net/http.NewRequest', ...members('net', 'Dial DialTimeout')], arguments: [1] },
        { rule: 'ssrf', name: 'net/http.NewRequestWithContext', arguments: [2] },
        { rule: 'insecure-random', name: 'net/http.Cookie', arguments: ['Value'] },
    ],
    sanitizers: [
        contentTypeHeader(members(`${WRITER}.Header`, 'Set Add')),
        refererHeader(`${net_http_REQUEST}.Header.Get`),
        { name: `${net_http_REQUEST}.Referer`, rules: ['open-redirect'] },
        // Since Go 1.17, an upload's name is its last segment.
        { name: `${net_http_REQUEST}.FormFile.Filename`, rules: ['path-traversal'] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/pgx.js

const CONN = 'github.com/jackc/pgx.Conn';
const PGX = {
    language: 'go',
    types: [
        {
            name: [
                ...members('github.com/jackc/pgx', 'Connect ConnectConfig Tx'),
                ...members('github.com/jackc/pgx/pgxpool', 'New NewWithConfig Connect Pool Conn'),
                ...members(CONN, 'Begin BeginTx Acquire'),
            ],
            is: CONN,
        },
    ],
    sinks: [{ rule: 'sql-injection', name: members(CONN, 'Query QueryRow Exec'), arguments: [1] }],
    sanitizers: [{ name: 'github.com/jackc/pgx.Identifier.Sanitize', rules: ['sql-injection'] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/sql-builders.js

const SQUIRREL = 'github.com/Masterminds/squirrel';
const SELECT = `${SQUIRREL}.SelectBuilder`;
const XORM = 'xorm.io/xorm.Session';
const XORM_FRAGMENTS = 'SQL Where And Or OrderBy GroupBy Having Select';
const SQL_BUILDERS = {
    language: 'go',
    types: [
        {
            name: [
                `${SQUIRREL}.Select`,
                ...members(SELECT, 'From Where OrderBy GroupBy Join LeftJoin Limit Offset PlaceholderFormat'),
            ],
            is: SELECT,
        },
        {
            name: [
                ...members('xorm.io/xorm', 'Engine NewEngine'),
                ...members(XORM, `${XORM_FRAGMENTS} NewSession Table Limit`),
            ],
            is: XORM,
        },
    ],
    sinks: [
        {
            rule: 'sql-injection',
            name: [`${SQUIRREL}.Expr`, ...members(SELECT, 'From Where Having OrderBy GroupBy Join LeftJoin')],
            arguments: [0],
            form: 'text',
        },
        {
            rule: 'sql-injection',
            name: members(XORM, `${XORM_FRAGMENTS} Exec Query QueryString`),
            arguments: [0],
            form: 'text',
        },
    ],
    // A builder binds its values, and what it splices is reported where it is added.
    sanitizers: [{ name: '*.ToSql', rules: ['sql-injection'] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/sqlx.js

const SQLX_DB = 'github.com/jmoiron/sqlx.DB';
const SQLX = {
    language: 'go',
    types: [
        {
            name: [
                ...members('github.com/jmoiron/sqlx', 'Open Connect MustOpen MustConnect NewDb Tx Conn'),
                ...members(SQLX_DB, 'Beginx MustBegin BeginTxx'),
            ],
            is: SQLX_DB,
        },
        { name: SQLX_DB, is: 'database/sql.DB' },
    ],
    sinks: [
        {
            rule: 'sql-injection',
            name: members(SQLX_DB, 'Queryx QueryRowx MustExec NamedExec NamedQuery Preparex PrepareNamed'),
            arguments: [0],
        },
        {
            rule: 'sql-injection',
            name: members(SQLX_DB, 'Get Select QueryxContext QueryRowxContext MustExecContext NamedExecContext NamedQueryContext'),
            arguments: [1],
        },
        { rule: 'sql-injection', name: members(SQLX_DB, 'GetContext SelectContext'), arguments: [2] },
        {
            rule: 'sql-injection',
            name: members('*', 'Get Select Queryx QueryRowx MustExec NamedExec'),
            arguments: [0, 1],
            form: 'sql',
        },
    ],
    propagators: [{ name: members('github.com/jmoiron/sqlx', 'In Named'), from: [0] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/standard-library.js

const FILEPATH = 'path/filepath';
const LOG_METHODS = 'Print Printf Println Fatal Fatalf Fatalln Panic Panicf Panicln';
const SLOG_METHODS = 'Debug Info Warn Error DebugContext InfoContext WarnContext ErrorContext';
const RANDOM = `Int Intn IntN Int31 Int31n Int32 Int32N Int63 Int63n Int64 Int64N Uint32 Uint64 Float32 Float64 Perm N Read New`;
const STANDARD_LIBRARY = {
    language: 'go',
    types: [
        { name: ['archive/zip.OpenReader', 'archive/zip.NewReader', 'archive/zip.ReadCloser'], is: 'archive/zip.Reader' },
        { name: ['archive/zip.Reader.File', 'archive/zip.File.FileHeader'], is: 'archive/zip.File' },
        { name: ['archive/tar.NewReader.Next', 'archive/tar.Reader.Next'], is: 'archive/tar.Header' },
        { name: 'github.com/klauspost/compress/zip', is: 'archive/zip' },
        { name: members('log', 'New Default'), is: 'log.Logger' },
        { name: members('log/slog', 'New Default With Logger.With'), is: 'log/slog.Logger' },
    ],
    sources: [
        { kind: 'archive-entry', name: ['archive/zip.File.Name', ...members('archive/tar.Header', 'Name Linkname')] },
    ],
    sinks: [
        { rule: 'command-injection', name: 'os/exec.Command', form: 'argv' },
        { rule: 'command-injection', name: 'os/exec.CommandContext', arguments: ['rest'], form: 'argv' },
        {
            rule: 'command-injection',
            name: ['os.StartProcess', ...members('syscall', 'Exec ForkExec StartProcess')],
            arguments: [0],
        },
        {
            rule: 'command-injection',
            name: members(['golang.org/x/crypto/ssh.Session', '*.NewSession'], 'Run Start Output CombinedOutput'),
            arguments: [0],
        },
        {
            rule: 'path-traversal',
            name: [
                ...members('os', 'Open OpenFile Create ReadFile WriteFile ReadDir Remove RemoveAll Mkdir MkdirAll Chmod Chown Truncate'),
                ...members('io/ioutil', 'ReadFile WriteFile ReadDir'),
                ...members(FILEPATH, 'Walk WalkDir'),
                'archive/zip.OpenReader',
            ],
            arguments: [0],
        },
        { rule: 'path-traversal', name: members('os', 'Rename Link Symlink'), arguments: [0, 1] },
        { rule: 'insecure-deserialization', name: 'encoding/gob.NewDecoder', arguments: [0], severity: 'medium' },
        {
            rule: 'sensitive-data-logging',
            name: [
                ...members(['log', 'log.Logger'], LOG_METHODS),
                ...members(['log/slog', 'log/slog.Logger'], SLOG_METHODS),
                ...members('fmt', 'Print Printf Println'),
            ],
        },
        { rule: 'insecure-random', name: 'crypto/aes.NewCipher', arguments: [0] },
    ],
    sanitizers: [
        {
            name: [
                ...members(FILEPATH, 'Base Ext Localize'),
                'path.Base',
                'github.com/cyphar/filepath-securejoin.SecureJoin',
            ],
            rules: ['path-traversal'],
        },
        { name: [`${FILEPATH}.IsLocal`, 'io/fs.ValidPath'], via: 'check', rules: ['path-traversal'] },
        { name: members('net/url', 'QueryEscape PathEscape Values.Encode'), rules: URL_ENCODED_RULES },
        {
            name: [
                'html.EscapeString',
                ...members(['html/template', 'text/template'], 'HTMLEscapeString JSEscapeString HTMLEscaper'),
                ...members('encoding/json', 'Marshal MarshalIndent'),
                ...members('github.com/microcosm-cc/bluemonday', 'UGCPolicy.Sanitize StrictPolicy.Sanitize Policy.Sanitize'),
            ],
            rules: ['xss'],
        },
        {
            name: members(['github.com/alessio/shellescape', 'al.essio.dev/pkg/shellescape'], 'Quote QuoteCommand'),
            rules: ['command-injection'],
        },
        {
            name: [
                'net/netip.ParseAddr',
                'time.Parse',
                'encoding/hex.EncodeToString',
                ...members('github.com/google/uuid', 'Parse MustParse'),
            ],
            rules: OWN_ADDRESS_RULES,
        },
        // Their errors are as good as always checked.
        {
            name: ['net/netip.ParseAddr', 'time.Parse', ...members('github.com/google/uuid', 'Parse MustParse Validate')],
            via: 'assertion',
            rules: OWN_ADDRESS_RULES,
        },
        { name: 'net.ParseIP', via: 'check', rules: OWN_ADDRESS_RULES },
        { name: 'golang.org/x/crypto/bcrypt.GenerateFromPassword' },
    ],
    propagators: [
        // Join cleans its result.
        {
            name: [...members(FILEPATH, 'Join Clean Abs EvalSymlinks'), ...members('path', 'Join Clean')],
            from: ['all'],
            effect: 'normalise',
        },
        { name: 'net/url.JoinPath', from: ['all'], effect: 'join' },
        {
            name: [...members('net/url', 'QueryUnescape PathUnescape'), 'html.UnescapeString', '*.DecodeString'],
            from: [0],
            effect: 'decode',
        },
        {
            name: members(['encoding/json', 'encoding/xml', 'gopkg.in/yaml.v2', 'gopkg.in/yaml.v3', 'gopkg.in/yaml'], 'Unmarshal'),
            from: [0],
            to: 1,
        },
        { name: members(['encoding/json', 'encoding/xml'], 'NewDecoder.Decode Decoder.Decode'), from: ['receiver'], to: 0 },
        { name: members('io', 'Copy CopyN WriteString'), from: [1], to: 0 },
        { name: 'io.ReadFull', from: [0], to: 1 },
        { name: members('os', 'Getenv Stat Lstat CreateTemp MkdirTemp'), from: [] },
    ],
    unsafeCalls: [
        {
            rule: 'weak-crypto',
            name: [
                ...members('crypto/des', 'NewCipher NewTripleDESCipher'),
                'crypto/rc4.NewCipher',
                'golang.org/x/crypto/blowfish.NewCipher',
            ],
            message: rows_MESSAGES.brokenCipher,
        },
        {
            rule: 'weak-crypto',
            name: 'crypto/rsa.GenerateKey',
            when: [{ argument: 1, below: MIN_RSA_BITS }],
            message: rows_MESSAGES.shortKey,
        },
    ],
    weakValues: [
        { kind: 'random', name: members(['math/rand', 'golang.org/x/exp/rand'], RANDOM) },
        { kind: 'hash', name: members(['crypto/md5', 'crypto/sha1', 'golang.org/x/crypto/md4'], 'New Sum') },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/go/index.js




















const GO_CATALOGS = [
    ARCHIVES,
    BEEGO,
    CHI,
    DATABASE_SQL,
    ECHO,
    FASTHTTP,
    FIBER,
    GIN,
    GO_RESTFUL,
    GORILLA,
    GORM,
    HTTP_CLIENTS,
    HTTPROUTER,
    INTERPRETERS,
    LOGGERS,
    NET_HTTP,
    PGX,
    SQL_BUILDERS,
    SQLX,
    STANDARD_LIBRARY,
];

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/apache-commons.js

const COMMONS = 'org.apache.commons';
const LANG = `${COMMONS}.lang3`;
const FILE_UTILS = `${COMMONS}.io.FileUtils`;
const ONE_FILE = `readFileToString readFileToByteArray readLines write writeStringToFile writeByteArrayToFile writeLines
  openInputStream openOutputStream forceMkdir forceDelete deleteQuietly deleteDirectory cleanDirectory touch`;
const ARCHIVERS = `${COMMONS}.compress.archivers`;
const ESCAPES = 'escapeHtml escapeHtml3 escapeHtml4 escapeXml escapeXml10 escapeXml11 escapeEcmaScript escapeJavaScript';
const APACHE_COMMONS = {
    language: 'java',
    types: [
        { name: `${COMMONS}.lang`, is: LANG },
        {
            name: members(ARCHIVERS, 'zip.ZipArchiveEntry tar.TarArchiveEntry sevenz.SevenZArchiveEntry jar.JarArchiveEntry'),
            is: `${ARCHIVERS}.ArchiveEntry`,
        },
    ],
    sources: [
        {
            kind: 'archive-entry',
            name: [`${ARCHIVERS}.ArchiveEntry.getName`, ...members('*', 'getNextEntry.getName getNextTarEntry.getName')],
        },
        { name: members(`${COMMONS}.fileupload.FileItem`, 'getName getString getInputStream') },
    ],
    sinks: [
        {
            rule: 'path-traversal',
            name: [...members(FILE_UTILS, ONE_FILE), `${COMMONS}.fileupload.FileItem.write`],
            arguments: [0],
        },
        {
            rule: 'path-traversal',
            name: members(FILE_UTILS, 'copyFile copyDirectory moveFile copyFileToDirectory'),
            arguments: [0, 1],
        },
        {
            rule: 'path-traversal',
            name: members(FILE_UTILS, 'copyInputStreamToFile copyToFile copyURLToFile'),
            arguments: [1],
        },
        { rule: 'ssrf', name: `${FILE_UTILS}.copyURLToFile`, arguments: [0] },
        { rule: 'command-injection', name: members(`${COMMONS}.exec`, 'CommandLine.parse CommandLine'), arguments: [0] },
        {
            rule: 'sql-injection',
            name: members(`${COMMONS}.dbutils.QueryRunner`, 'query update insert batch'),
            arguments: [0, 1],
            form: 'sql',
        },
        { rule: 'insecure-deserialization', name: `${LANG}.SerializationUtils.deserialize`, arguments: [0] },
    ],
    sanitizers: [
        { name: members([`${LANG}.StringEscapeUtils`, `${COMMONS}.text.StringEscapeUtils`], ESCAPES), rules: ['xss'] },
        { name: members(`${COMMONS}.io.FilenameUtils`, 'getName getBaseName getExtension'), rules: ['path-traversal'] },
        { name: members(`${LANG}.StringUtils`, 'isNumeric isAlpha isAlphanumeric'), via: 'check' },
        { name: members(`${LANG}.math.NumberUtils`, 'toInt toLong') },
    ],
    propagators: [
        { name: `${COMMONS}.io.FilenameUtils.normalize`, from: [0], effect: 'normalise' },
        { name: [`${COMMONS}.io.FilenameUtils.concat`, `${FILE_UTILS}.getFile`], from: ['all'], effect: 'join' },
        {
            name: members([`${LANG}.StringEscapeUtils`, `${COMMONS}.text.StringEscapeUtils`], 'unescapeHtml unescapeHtml4'),
            from: [0],
            effect: 'decode',
        },
    ],
    weakValues: [
        {
            kind: 'random',
            name: [
                ...members(`${LANG}.RandomStringUtils`, 'random randomAlphanumeric randomAlphabetic randomNumeric randomAscii insecure'),
                ...members(`${LANG}.RandomUtils`, 'nextInt nextLong nextBytes'),
            ],
        },
        {
            kind: 'hash',
            name: members(`${COMMONS}.codec.digest.DigestUtils`, 'md2 md2Hex md5 md5Hex sha shaHex sha1 sha1Hex getMd5Digest getSha1Digest'),
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/archives.js

const archives_ARCHIVES = {
    language: 'java',
    sources: [
        {
            kind: 'archive-entry',
            name: [
                ...members('org.apache.tools', 'zip.ZipEntry.getName tar.TarEntry.getName'),
                'net.lingala.zip4j.model.FileHeader.getFileName',
                'net.lingala.zip4j.model.LocalFileHeader.getFileName',
                ...members('com.github.junrar.rarfile.FileHeader', 'getFileName getFileNameString getFileNameW'),
            ],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/encoders.js

const ESAPI = 'org.owasp.esapi.Encoder';
const ENCODE = 'org.owasp.encoder.Encode';
const ENCODERS = {
    language: 'java',
    types: [{ name: 'org.owasp.esapi.ESAPI.encoder', is: ESAPI }],
    sanitizers: [
        {
            rules: ['xss'],
            name: [
                ...members(ESAPI, 'encodeForHTML encodeForHTMLAttribute encodeForJavaScript encodeForCSS encodeForXML encodeForBase64'),
                ...members(ENCODE, 'forHtml forHtmlContent forHtmlAttribute forJavaScript forCssString forXml'),
                ...[
                    'org.owasp.html.PolicyFactory.sanitize',
                    'org.jsoup.Jsoup.clean',
                    'com.google.gson.Gson.toJson',
                    'com.google.common.html.HtmlEscapers.htmlEscaper.escape',
                ],
            ],
        },
        { name: `${ESAPI}.encodeForSQL`, rules: ['sql-injection'] },
        { name: `${ESAPI}.encodeForOS`, rules: ['command-injection'] },
        { name: [`${ESAPI}.encodeForURL`, `${ENCODE}.forUriComponent`], rules: URL_ENCODED_RULES },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/guava.js

const FILES = 'com.google.common.io.Files';
const GUAVA = {
    language: 'java',
    sinks: [
        {
            rule: 'path-traversal',
            name: members(FILES, 'toByteArray toString readLines asByteSource asCharSource asByteSink asCharSink createParentDirs'),
            arguments: [0],
        },
        { rule: 'path-traversal', name: `${FILES}.write`, arguments: [1] },
        { rule: 'path-traversal', name: members(FILES, 'copy move'), arguments: [0, 1] },
    ],
    sanitizers: [
        {
            name: members('com.google.common.net.UrlEscapers', 'urlFormParameterEscaper.escape urlPathSegmentEscaper.escape'),
            rules: URL_ENCODED_RULES,
        },
    ],
    weakValues: [{ kind: 'hash', name: members('com.google.common.hash.Hashing', 'md5 sha1') }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/http-clients.js

const APACHE = ['org.apache.http.client.methods', 'org.apache.hc.client5.http.classic.methods'];
const http_clients_HTTP_CLIENTS = {
    language: 'java',
    sinks: [
        {
            rule: 'ssrf',
            name: [
                ...members(APACHE, 'HttpGet HttpPost HttpPut HttpPatch HttpDelete HttpHead'),
                ...members('org.apache.http.client.fluent.Request', 'Get Post'),
            ],
            arguments: [0],
        },
        {
            rule: 'ssrf',
            name: [
                ...members('okhttp3.Request.Builder', 'url get.url post.url header.url addHeader.url'),
                'org.jsoup.Jsoup.connect',
            ],
            arguments: [0],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/interpreters.js

const interpreters_INTERPRETERS = {
    language: 'java',
    sinks: [
        {
            rule: 'code-injection',
            name: [
                ...members('groovy', 'lang.GroovyShell.evaluate lang.GroovyShell.parse lang.GroovyClassLoader.parseClass util.Eval.me'),
                ...members('ognl.Ognl', 'getValue parseExpression'),
                ...members('org.mvel2.MVEL', 'eval compileExpression'),
                ...members('org.apache.commons.jexl3.JexlEngine', 'createExpression createScript'),
                ...members(['javax.el', 'jakarta.el'], 'ELProcessor.eval'),
                'bsh.Interpreter.eval',
            ],
            arguments: [0],
        },
        { rule: 'code-injection', name: 'freemarker.template.Template', arguments: [1] },
        {
            rule: 'code-injection',
            name: members('org.apache.velocity.app', 'Velocity.evaluate VelocityEngine.evaluate'),
            arguments: [3],
        },
        { rule: 'command-injection', name: 'com.jcraft.jsch.ChannelExec.setCommand', arguments: [0] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/javalin.js

const javalin_CONTEXT = 'io.javalin.http.Context';
const JAVALIN = {
    language: 'java',
    types: [{ name: members('io.javalin.Javalin', 'create start'), is: 'io.javalin.Javalin' }],
    handlers: [{ via: 'call', name: members('io.javalin.Javalin', 'get post put patch delete'), parameters: [javalin_CONTEXT] }],
    sources: [{ name: members(javalin_CONTEXT, 'pathParam queryParam formParam body bodyAsClass header uploadedFile') }],
    sinks: [
        { rule: 'xss', name: `${javalin_CONTEXT}.html`, arguments: [0] },
        { rule: 'open-redirect', name: `${javalin_CONTEXT}.redirect`, arguments: [0] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/jax-rs.js

const RS = 'javax.ws.rs';
const JAX_RS = {
    language: 'java',
    types: [
        { name: 'jakarta.ws.rs', is: RS },
        { name: members(`${RS}.client.ClientBuilder`, 'newClient newBuilder.build'), is: `${RS}.client.Client` },
    ],
    handlers: [
        { via: 'decorator', name: members(RS, 'GET POST PUT PATCH DELETE'), inputs: true },
        {
            via: 'decorator',
            name: `${RS}.Produces`,
            returnsHtml: true,
            htmlUnless: [
                { argument: [0, 'value'], matches: NOT_HTML },
                { argument: [0, 'value'], is: DATA_MEDIA_TYPES },
            ],
        },
    ],
    sources: [
        {
            name: members(RS, 'QueryParam PathParam FormParam HeaderParam CookieParam MatrixParam BeanParam'),
            via: 'annotation',
        },
        {
            name: members(`${RS}.core`, 'UriInfo.getQueryParameters UriInfo.getPathParameters HttpHeaders.getHeaderString HttpHeaders.getRequestHeader HttpHeaders.getCookies'),
        },
    ],
    sinks: [
        {
            rule: 'open-redirect',
            name: members(`${RS}.core.Response`, 'seeOther temporaryRedirect status.location'),
            arguments: [0],
        },
        {
            rule: 'xss',
            name: `${RS}.core.Response.ok`,
            arguments: [0],
            form: 'text',
            when: [{ argument: 1, matches: 'html' }],
        },
        {
            rule: 'xss',
            name: `${RS}.core.Response.ok`,
            arguments: [0],
            form: 'text',
            when: [{ argument: 1, is: ['TEXT_HTML', 'TEXT_HTML_TYPE'] }],
        },
        { rule: 'xss', name: members(`${RS}.core.Response`, 'ok ok.entity status.entity'), arguments: [0], form: 'html' },
        { rule: 'ssrf', name: `${RS}.client.Client.target`, arguments: [0] },
        { rule: 'insecure-random', name: `${RS}.core.NewCookie`, arguments: [1] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/jdbc.js

const CONNECTION = 'java.sql.Connection';
const jdbc_STATEMENT = 'java.sql.Statement';
const EXECUTE = 'execute executeQuery executeUpdate executeLargeUpdate addBatch';
const PREPARE = 'prepareStatement prepareCall';
const JDBC = {
    language: 'java',
    types: [
        { name: ['java.sql.DriverManager.getConnection', 'javax.sql.DataSource.getConnection'], is: CONNECTION },
        {
            name: [
                `${CONNECTION}.createStatement`,
                '*.createStatement',
                ...members('java.sql', 'PreparedStatement CallableStatement'),
            ],
            is: jdbc_STATEMENT,
        },
    ],
    sinks: [
        {
            rule: 'sql-injection',
            name: [...members(jdbc_STATEMENT, EXECUTE), ...members([CONNECTION, '*'], PREPARE)],
            arguments: [0],
        },
        {
            rule: 'sql-injection',
            name: members('*', 'executeQuery executeUpdate executeLargeUpdate addBatch'),
            arguments: [0],
            form: 'sql',
        },
    ],
    sanitizers: [{ name: members(jdbc_STATEMENT, 'enquoteLiteral enquoteIdentifier'), rules: ['sql-injection'] }],
    propagators: [{ name: members([jdbc_STATEMENT, '*'], 'setString setObject'), from: [] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/jpa.js

const MANAGER = 'javax.persistence.EntityManager';
const QUERIES = 'createQuery createNativeQuery createSQLQuery createSelectionQuery createMutationQuery';
const JPA = {
    language: 'java',
    types: [
        { name: 'jakarta.persistence', is: 'javax.persistence' },
        {
            name: [
                'javax.persistence.EntityManagerFactory.createEntityManager',
                ...members('org.hibernate', 'Session SessionFactory.openSession SessionFactory.getCurrentSession'),
            ],
            is: MANAGER,
        },
    ],
    sinks: [
        {
            rule: 'sql-injection',
            name: [...members(MANAGER, QUERIES), 'org.hibernate.criterion.Restrictions.sqlRestriction'],
            arguments: [0],
            form: 'text',
        },
        { rule: 'sql-injection', name: members('*', QUERIES), arguments: [0], form: 'sql' },
    ],
    // Criteria queries and named parameters bind their values.
    propagators: [
        {
            name: ['*.setParameter', ...members('javax.persistence.criteria.CriteriaBuilder', 'equal notEqual like literal')],
            from: [],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/loggers.js

// Lombok's `@Slf4j` declares `log` out of sight, so the usual field names count as well.
const OWNERS = [
    ...[
        'org.slf4j.Logger',
        'org.apache.logging.log4j.Logger',
        'org.apache.log4j.Logger',
        'org.apache.commons.logging.Log',
    ],
    ...members('*', 'log logger LOG LOGGER'),
];
const loggers_LOGGERS = {
    language: 'java',
    sinks: [
        {
            rule: 'sensitive-data-logging',
            name: [...members(OWNERS, 'error fatal'), ...members('*', 'trace debug info warn')],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/micronaut.js

const HTTP = 'io.micronaut.http';
const MICRONAUT = {
    language: 'java',
    handlers: [{ via: 'decorator', name: members(`${HTTP}.annotation`, 'Get Post Put Patch Delete'), inputs: true }],
    sources: [
        { name: members(`${HTTP}.annotation`, 'QueryValue PathVariable Body Header CookieValue'), via: 'annotation' },
    ],
    sinks: [
        {
            rule: 'open-redirect',
            name: members(`${HTTP}.HttpResponse`, 'redirect seeOther temporaryRedirect'),
            arguments: [0],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/object-loaders.js

const OBJECT_LOADERS = {
    language: 'java',
    sinks: [
        {
            rule: 'insecure-deserialization',
            name: ['com.thoughtworks.xstream.XStream.fromXML', 'com.esotericsoftware.kryo.Kryo.readClassAndObject'],
            arguments: [0],
        },
        {
            rule: 'insecure-deserialization',
            name: members('com.caucho.hessian.io', 'HessianInput.readObject Hessian2Input.readObject'),
            arguments: ['receiver'],
        },
    ],
    sanitizers: [
        {
            name: members('com.thoughtworks.xstream.XStream', 'allowTypes allowTypesByWildcard allowTypeHierarchy'),
            via: 'setting',
            rules: ['insecure-deserialization'],
        },
    ],
    unsafeCalls: [
        {
            rule: 'insecure-deserialization',
            name: 'com.fasterxml.jackson.databind.ObjectMapper.enableDefaultTyping',
            message: 'Default typing lets a document name the classes to build, so a crafted one runs code.',
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/servlet.js

const servlet_REQUEST = 'javax.servlet.http.HttpServletRequest';
const RESPONSE = 'javax.servlet.http.HttpServletResponse';
const BODY = `${RESPONSE}.getWriter`;
const servlet_INPUTS = `getParameter getParameterValues getParameterMap getParameterNames getHeader getHeaders getHeaderNames getCookies
  getQueryString getInputStream getReader getPart getParts`;
const SERVLET = {
    language: 'java',
    types: [
        { name: 'jakarta.servlet', is: 'javax.servlet' },
        { name: members('javax.servlet', 'ServletRequest http.HttpServletRequestWrapper'), is: servlet_REQUEST },
        { name: members('javax.servlet', 'ServletResponse http.HttpServletResponseWrapper'), is: RESPONSE },
        { name: [`${BODY}.append`, 'javax.servlet.jsp.JspWriter'], is: BODY },
    ],
    sources: [
        { name: [...members(servlet_REQUEST, servlet_INPUTS), 'javax.servlet.http.Part.getSubmittedFileName'] },
        // A request that is inherited, or fetched from a framework's context.
        { name: members(['*.request', '*.getRequest'], 'getParameter getParameterValues') },
        { name: members(servlet_REQUEST, 'getPathInfo getRequestURI getRequestURL'), rules: OWN_ADDRESS_RULES },
    ],
    sinks: [
        { rule: 'xss', name: members(BODY, 'print println write append'), arguments: [0], form: 'text' },
        { rule: 'xss', name: members(BODY, 'printf format') },
        // The byte stream mostly carries downloads.
        { rule: 'xss', name: members(`${RESPONSE}.getOutputStream`, 'print println write'), arguments: [0], form: 'html' },
        { rule: 'open-redirect', name: `${RESPONSE}.sendRedirect`, arguments: [0] },
        { rule: 'open-redirect', name: members(RESPONSE, 'setHeader addHeader'), arguments: [1], when: LOCATION_HEADER },
        {
            rule: 'path-traversal',
            name: [`${servlet_REQUEST}.getRequestDispatcher`, 'javax.servlet.http.Part.write'],
            arguments: [0],
        },
        { rule: 'insecure-random', name: 'javax.servlet.http.Cookie', arguments: [1] },
        { rule: 'insecure-random', name: 'javax.servlet.http.Cookie.setValue' },
    ],
    sanitizers: [
        contentType(`${RESPONSE}.setContentType`),
        {
            name: `${RESPONSE}.setContentType`,
            via: 'setting',
            rules: ['xss'],
            when: [{ argument: 0, is: DATA_MEDIA_TYPES }],
        },
        contentTypeHeader(members(RESPONSE, 'setHeader addHeader')),
        refererHeader(`${servlet_REQUEST}.getHeader`),
    ],
    propagators: [{ name: '*.getRealPath', from: [0] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/snakeyaml.js

const YAML = 'org.yaml.snakeyaml.Yaml';
const UNRESTRICTED = 'org.yaml.snakeyaml.UnrestrictedYaml';
const LOAD = members(UNRESTRICTED, 'load loadAll loadAs');
const SNAKEYAML = {
    language: 'java',
    // Given a SafeConstructor, a Yaml builds only plain values.
    types: [{ name: YAML, is: UNRESTRICTED, unless: [{ argument: 0, is: ['SafeConstructor'] }] }],
    sinks: [{ rule: 'insecure-deserialization', name: LOAD, arguments: [0] }],
    unsafeCalls: [
        {
            rule: 'insecure-deserialization',
            name: LOAD,
            message: 'Before SnakeYAML 2.0, this loader builds whatever objects its input names. Give it a SafeConstructor.',
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/spring.js

const ANNOTATIONS = 'org.springframework.web.bind.annotation';
const MAPPINGS = members(ANNOTATIONS, 'RequestMapping GetMapping PostMapping PutMapping PatchMapping DeleteMapping');
const spring_JDBC = 'org.springframework.jdbc.core';
const spring_QUERIES = `query queryForObject queryForList queryForMap queryForRowSet queryForStream queryForInt queryForLong execute
  update`;
const REST = 'org.springframework.web.client';
const WEB_CLIENT = 'org.springframework.web.reactive.function.client.WebClient';
const UPLOAD = 'org.springframework.web.multipart.MultipartFile';
const SPEL = 'org.springframework.expression';
const SPRING = {
    language: 'java',
    types: [
        {
            name: members(spring_JDBC, 'JdbcOperations namedparam.NamedParameterJdbcTemplate namedparam.NamedParameterJdbcOperations'),
            is: `${spring_JDBC}.JdbcTemplate`,
        },
        { name: `${REST}.RestOperations`, is: `${REST}.RestTemplate` },
        { name: [`${REST}.RestClient`, ...members(WEB_CLIENT, 'create builder.build')], is: WEB_CLIENT },
        { name: `${SPEL}.spel.standard.SpelExpressionParser`, is: `${SPEL}.ExpressionParser` },
    ],
    handlers: [
        {
            via: 'decorator',
            name: MAPPINGS,
            inputs: true,
            returnsHtml: true,
            htmlNeeds: ['ResponseBody', 'RestController'],
            htmlUnless: [
                { argument: 'produces', matches: NOT_HTML },
                { argument: 'produces', is: DATA_MEDIA_TYPES },
            ],
            redirectPrefix: 'redirect:',
        },
    ],
    sources: [
        {
            name: members(ANNOTATIONS, 'RequestParam PathVariable RequestBody RequestHeader CookieValue RequestPart MatrixVariable ModelAttribute'),
            via: 'annotation',
        },
        { name: members(UPLOAD, 'getOriginalFilename getInputStream getBytes') },
        {
            name: members('org.springframework.web.context.request.WebRequest', 'getParameter getParameterValues getParameterMap getHeader'),
        },
        {
            name: members('org.springframework.web.reactive.function.server.ServerRequest', 'queryParam queryParams pathVariable bodyToMono'),
        },
    ],
    sinks: [
        {
            rule: 'sql-injection',
            name: [
                ...members(`${spring_JDBC}.JdbcTemplate`, `${spring_QUERIES} batchUpdate`),
                `${spring_JDBC}.simple.JdbcClient.sql`,
                'org.springframework.r2dbc.core.DatabaseClient.sql',
            ],
            arguments: [0],
        },
        { rule: 'sql-injection', name: members('*', `${spring_QUERIES} batchUpdate`), arguments: [0], form: 'sql' },
        {
            rule: 'xss',
            name: members('org.springframework.http', 'ResponseEntity ResponseEntity.ok ResponseEntity.ok.body ResponseEntity.ok.contentType.body ResponseEntity.status.body ResponseEntity.badRequest.body'),
            arguments: [0],
            form: 'html',
        },
        { rule: 'code-injection', name: members(`${SPEL}.ExpressionParser`, 'parseExpression parseRaw'), arguments: [0] },
        {
            rule: 'ssrf',
            name: members(`${REST}.RestTemplate`, 'getForObject getForEntity postForObject postForEntity postForLocation patchForObject exchange execute put delete'),
            arguments: [0],
        },
        {
            rule: 'ssrf',
            name: members(WEB_CLIENT, 'create builder.baseUrl get.uri post.uri put.uri delete.uri method.uri'),
            arguments: [0],
        },
        {
            rule: 'open-redirect',
            name: [
                ...members('org.springframework.web.servlet.view', 'RedirectView RedirectView.setUrl'),
                ...members('org.springframework.http', 'HttpHeaders.setLocation ResponseEntity.status.location'),
            ],
            arguments: [0],
        },
        {
            rule: 'open-redirect',
            name: members('org.springframework.http', 'HttpHeaders.add HttpHeaders.set ResponseEntity.status.header'),
            arguments: [1],
            when: LOCATION_HEADER,
        },
        {
            rule: 'path-traversal',
            name: [
                `${UPLOAD}.transferTo`,
                ...members('org.springframework.core.io', 'FileSystemResource PathResource UrlResource ClassPathResource ResourceLoader.getResource'),
                'org.springframework.util.FileSystemUtils.deleteRecursively',
            ],
            arguments: [0],
        },
        {
            rule: 'insecure-deserialization',
            name: 'org.springframework.util.SerializationUtils.deserialize',
            arguments: [0],
        },
        { rule: 'insecure-random', name: 'org.springframework.http.ResponseCookie.from', arguments: [1] },
    ],
    sanitizers: [
        {
            name: members('org.springframework.http', 'ResponseEntity ResponseEntity.ok ResponseEntity.ok.body ResponseEntity.ok.contentType.body ResponseEntity.status.body ResponseEntity.badRequest.body'),
            rules: ['xss'],
        },
        {
            name: members('org.springframework.web.util', 'HtmlUtils.htmlEscape HtmlUtils.htmlEscapeDecimal HtmlUtils.htmlEscapeHex JavaScriptUtils.javaScriptEscape'),
            rules: ['xss'],
        },
        {
            name: members('org.springframework.web.util.UriUtils', 'encode encodePathSegment encodeQueryParam'),
            rules: URL_ENCODED_RULES,
        },
        { name: 'org.springframework.util.StringUtils.getFilename', rules: ['path-traversal'] },
        {
            name: members('org.springframework.security.crypto', 'password.PasswordEncoder.encode bcrypt.BCryptPasswordEncoder.encode'),
        },
    ],
    propagators: [
        { name: 'org.springframework.util.StringUtils.cleanPath', from: [0], effect: 'normalise' },
        // A query parameter cannot change the host.
        { name: members('*', 'queryParam buildAndExpand'), from: ['receiver'] },
    ],
    weakValues: [{ kind: 'hash', name: members('org.springframework.util.DigestUtils', 'md5Digest md5DigestAsHex') }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/sql-builders.js

const sql_builders_SQL_BUILDERS = {
    language: 'java',
    sinks: [
        {
            rule: 'sql-injection',
            name: members('org.apache.ibatis.jdbc.SqlRunner', 'selectOne selectAll insert update delete run'),
            arguments: [0],
        },
        { rule: 'sql-injection', name: members('org.apache.ibatis.jdbc.SQL', 'WHERE ORDER_BY GROUP_BY HAVING SET') },
        {
            rule: 'sql-injection',
            name: [
                ...members('org.jooq.DSLContext', 'fetch fetchOne execute query resultQuery'),
                ...members('org.jooq.impl.DSL', 'sql condition'),
            ],
            arguments: [0],
            form: 'sql',
        },
        {
            rule: 'sql-injection',
            name: members('org.jdbi.v3.core.Handle', 'createQuery createUpdate execute select'),
            arguments: [0],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/standard-library.js

const FILE = 'java.io.File';
const PATH = 'java.nio.file.Path';
const standard_library_FILES = 'java.nio.file.Files';
const EXCHANGE = 'com.sun.net.httpserver.HttpExchange';
const REQUEST_BUILDER = 'java.net.http.HttpRequest.Builder';
const OPENED_STREAM = 'java.io.OpenedObjectInputStream';
const ONE_PATH = `readAllBytes readAllLines readString lines write writeString newInputStream newOutputStream newBufferedReader
  newBufferedWriter newByteChannel newDirectoryStream list walk delete deleteIfExists createFile createDirectory createDirectories`;
const STREAMS = members('java.io', 'FileInputStream FileOutputStream FileReader FileWriter RandomAccessFile');
const OBJECT_READERS = ['java.io.ObjectInputStream', 'java.beans.XMLDecoder'];
const standard_library_STANDARD_LIBRARY = {
    language: 'java',
    types: [
        { name: 'java.lang.Runtime.getRuntime', is: 'java.lang.Runtime' },
        {
            name: [
                'java.nio.file.Paths.get',
                `${FILE}.toPath`,
                ...members(PATH, 'of resolve resolveSibling normalize toAbsolutePath toRealPath getParent'),
            ],
            is: PATH,
        },
        { name: [`${PATH}.toFile`, ...members(FILE, 'getCanonicalFile getAbsoluteFile getParentFile')], is: FILE },
        {
            name: [
                'java.net.http.HttpRequest.newBuilder',
                ...members(REQUEST_BUILDER, 'GET POST PUT DELETE method header headers timeout version'),
            ],
            is: REQUEST_BUILDER,
        },
        {
            name: 'java.util.Collections.list',
            is: 'java.util.zip.ZipEntry',
            when: [{ argument: 0, is: ['ZipFile.entries', 'JarFile.entries'] }],
        },
        // A class's own `readObject` is handed a stream that someone else chose to open.
        { name: 'java.io.ObjectInputStream', is: OPENED_STREAM, when: [{ argument: 0 }] },
        { name: 'java.net.URI.create', is: 'java.net.URI' },
        { name: 'java.net.URI.toURL', is: 'java.net.URL' },
        {
            name: members('javax.script.ScriptEngineManager', 'getEngineByName getEngineByExtension'),
            is: 'javax.script.ScriptEngine',
        },
        {
            name: [
                'java.util.jar.JarEntry',
                ...members('java.util', 'zip.ZipInputStream.getNextEntry zip.ZipFile.entries.nextElement zip.ZipFile.stream jar.JarInputStream.getNextJarEntry jar.JarFile.entries.nextElement jar.JarFile.stream'),
            ],
            is: 'java.util.zip.ZipEntry',
        },
    ],
    sources: [
        { name: members(EXCHANGE, 'getRequestURI getRequestBody getRequestHeaders') },
        { kind: 'archive-entry', name: 'java.util.zip.ZipEntry.getName' },
        { kind: 'secret', name: 'java.io.Console.readPassword' },
    ],
    sinks: [
        { rule: 'command-injection', name: 'java.lang.Runtime.exec', arguments: [0], form: 'argv' },
        // The whole environment, with PATH and LD_PRELOAD.
        { rule: 'command-injection', name: 'java.lang.Runtime.exec', arguments: [1] },
        { rule: 'command-injection', name: ['java.lang.ProcessBuilder', 'java.lang.ProcessBuilder.command'], form: 'argv' },
        {
            rule: 'code-injection',
            name: ['javax.script.ScriptEngine.eval', 'javax.script.Compilable.compile'],
            arguments: [0],
        },
        {
            rule: 'code-injection',
            name: members(['javax.naming.InitialContext', 'javax.naming.Context'], 'lookup'),
            arguments: [0],
        },
        {
            rule: 'path-traversal',
            name: [...STREAMS, ...members(standard_library_FILES, ONE_PATH), 'java.nio.channels.FileChannel.open', 'java.util.zip.ZipFile'],
            arguments: [0],
        },
        {
            rule: 'path-traversal',
            name: members('java.io', 'PrintWriter PrintStream'),
            arguments: [0],
            when: [{ argument: 0, is: [FILE] }],
        },
        { rule: 'path-traversal', name: members(standard_library_FILES, 'copy move'), arguments: [1] },
        { rule: 'path-traversal', name: members(standard_library_FILES, 'copy move'), arguments: [0], when: [{ argument: 0, is: [PATH] }] },
        {
            rule: 'path-traversal',
            name: members(FILE, 'exists delete createNewFile mkdir mkdirs list listFiles'),
            arguments: ['receiver'],
        },
        { rule: 'path-traversal', name: `${FILE}.renameTo`, arguments: ['receiver', 0] },
        { rule: 'ssrf', name: members('java.net.URL', 'openConnection openStream getContent'), arguments: ['receiver'] },
        {
            rule: 'ssrf',
            name: ['java.net.http.HttpRequest.newBuilder', `${REQUEST_BUILDER}.uri`],
            arguments: [0],
        },
        {
            rule: 'ssrf',
            name: [
                'javax.imageio.ImageIO.read',
                'org.apache.commons.io.IOUtils.toByteArray',
                'org.apache.commons.io.IOUtils.toString',
            ],
            arguments: [0],
            when: [{ argument: 0, is: ['java.net.URL'] }],
        },
        { rule: 'xss', name: `${EXCHANGE}.getResponseBody.write`, arguments: [0] },
        {
            rule: 'insecure-deserialization',
            name: members(OBJECT_READERS, 'readObject readUnshared'),
            arguments: ['receiver'],
        },
        {
            rule: 'sensitive-data-logging',
            name: [
                ...members(['java.lang.System.out', 'java.lang.System.err'], 'print println printf format'),
                ...members('java.util.logging.Logger', 'severe warning info config fine finer finest log'),
            ],
        },
        { rule: 'insecure-random', name: members('javax.crypto.spec', 'SecretKeySpec IvParameterSpec'), arguments: [0] },
        { rule: 'insecure-random', name: 'javax.crypto.spec.GCMParameterSpec', arguments: [1] },
    ],
    sanitizers: [
        { name: 'java.util.UUID.fromString', via: 'assertion' },
        { name: 'java.io.ObjectInputStream.setObjectInputFilter', via: 'setting', rules: ['insecure-deserialization'] },
        { name: [`${FILE}.getName`, `${PATH}.getFileName`], rules: ['path-traversal'] },
        { name: 'java.net.URLEncoder.encode', rules: URL_ENCODED_RULES },
        {
            name: [
                'java.util.UUID.fromString',
                ...members('java.time', 'LocalDate.parse LocalDateTime.parse Instant.parse'),
                'java.math.BigDecimal',
            ],
            rules: [...OWN_ADDRESS_RULES, 'ssrf', 'open-redirect'],
        },
    ],
    propagators: [
        { name: [FILE, 'java.nio.file.Paths.get', `${PATH}.of`], from: ['all'], effect: 'join' },
        { name: members(PATH, 'resolve resolveSibling'), from: ['receiver', 0], effect: 'join' },
        {
            name: [...members(FILE, 'getCanonicalPath getCanonicalFile'), ...members(PATH, 'normalize toRealPath')],
            from: ['receiver'],
            effect: 'normalise',
        },
        {
            name: [
                ...members(FILE, 'getPath getAbsolutePath getAbsoluteFile getParent getParentFile'),
                `${PATH}.getParent`,
                ...members(['java.net.URI', 'java.net.URL'], 'getHost getPath getQuery'),
            ],
            from: ['receiver'],
        },
        {
            name: ['java.net.URLDecoder.decode', ...members('java.util.Base64', 'getDecoder.decode getUrlDecoder.decode')],
            from: [0],
            effect: 'decode',
        },
        { name: 'java.text.MessageFormat.format', from: ['all'], effect: 'format' },
        { name: ['*.nextBytes', 'java.io.InputStream.read', 'java.io.Reader.read'], from: ['receiver'], to: 0 },
        { name: 'java.security.MessageDigest.update', from: [0], to: 'receiver' },
    ],
    unsafeCalls: [
        {
            rule: 'insecure-deserialization',
            name: members(['java.beans.XMLDecoder', OPENED_STREAM], 'readObject'),
            message: rows_MESSAGES.objectLoader,
        },
        {
            rule: 'weak-crypto',
            name: 'javax.crypto.Cipher.getInstance',
            when: [{ argument: 0, matches: '^(DES|DESede|TripleDES|RC2|RC4|ARCFOUR|Blowfish)(/|$)|^PBEWith.*(DES|RC[24])' }],
            message: rows_MESSAGES.brokenCipher,
        },
        // With no mode named, Java uses ECB.
        {
            rule: 'weak-crypto',
            name: 'javax.crypto.Cipher.getInstance',
            when: [{ argument: 0, matches: '^AES(_\\d+)?(/ECB/.*)?$' }],
            message: rows_MESSAGES.ecb,
        },
        // An elliptic curve is chosen by its size too, of 521 bits at most.
        {
            rule: 'weak-crypto',
            name: ['java.security.KeyPairGenerator.initialize', 'java.security.KeyPairGenerator.getInstance.initialize'],
            when: [{ argument: 0, equals: [512, 768, 1024] }],
            message: rows_MESSAGES.shortKey,
        },
    ],
    weakValues: [
        {
            kind: 'random',
            name: [
                'java.lang.Math.random',
                ...members('java.util', 'Random SplittableRandom concurrent.ThreadLocalRandom.current'),
            ],
        },
        { kind: 'hash', name: 'java.security.MessageDigest.getInstance', when: [{ argument: 0, matches: WEAK_HASH_NAME }] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/stapler.js

const PACKAGE = 'org.kohsuke.stapler';
const STAPLER = {
    language: 'java',
    types: [
        { name: members(PACKAGE, 'StaplerRequest StaplerRequest2'), is: 'javax.servlet.http.HttpServletRequest' },
        { name: members(PACKAGE, 'StaplerResponse StaplerResponse2'), is: 'javax.servlet.http.HttpServletResponse' },
    ],
    sources: [
        { name: `${PACKAGE}.QueryParameter`, via: 'annotation' },
        { name: members(PACKAGE, 'StaplerRequest.getRestOfPath StaplerRequest2.getRestOfPath') },
    ],
    sinks: [
        {
            rule: 'open-redirect',
            name: members(PACKAGE, 'StaplerResponse.sendRedirect2 HttpRedirect HttpResponses.redirectTo'),
            arguments: [0],
        },
        {
            rule: 'xss',
            name: members('hudson.util.FormValidation', 'okWithMarkup warningWithMarkup errorWithMarkup'),
            arguments: [0],
        },
    ],
    sanitizers: [{ name: members('hudson.Util', 'escape xmlEscape'), rules: ['xss'] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/vertx.js

const vertx_CONTEXT = 'io.vertx.ext.web.RoutingContext';
const vertx_REQUEST = 'io.vertx.core.http.HttpServerRequest';
const vertx_RESPONSE = 'io.vertx.core.http.HttpServerResponse';
const VERTX = {
    language: 'java',
    types: [
        { name: `${vertx_CONTEXT}.request`, is: vertx_REQUEST },
        {
            name: [`${vertx_CONTEXT}.response`, `${vertx_REQUEST}.response`, ...members(vertx_RESPONSE, 'putHeader setStatusCode')],
            is: vertx_RESPONSE,
        },
    ],
    handlers: [
        {
            via: 'call',
            name: members('io.vertx.ext.web.Router.router', 'get.handler post.handler route.handler').concat(members('io.vertx.ext.web.Router', 'get.handler post.handler route.handler')),
            parameters: [vertx_CONTEXT],
        },
    ],
    sources: [
        {
            name: [
                ...members(vertx_CONTEXT, 'pathParam queryParam queryParams body getBodyAsString getBodyAsJson'),
                ...members(vertx_REQUEST, 'getParam params getHeader getFormAttribute'),
            ],
        },
        { name: members(vertx_REQUEST, 'path uri'), rules: OWN_ADDRESS_RULES },
    ],
    sinks: [
        { rule: 'xss', name: members(vertx_RESPONSE, 'end write'), arguments: [0], form: 'html' },
        { rule: 'open-redirect', name: `${vertx_CONTEXT}.redirect`, arguments: [0] },
        { rule: 'open-redirect', name: `${vertx_RESPONSE}.putHeader`, arguments: [1], when: LOCATION_HEADER },
        { rule: 'path-traversal', name: `${vertx_RESPONSE}.sendFile`, arguments: [0] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/java/index.js




















const JAVA_CATALOGS = [
    APACHE_COMMONS,
    archives_ARCHIVES,
    ENCODERS,
    GUAVA,
    http_clients_HTTP_CLIENTS,
    interpreters_INTERPRETERS,
    JAVALIN,
    JAX_RS,
    JDBC,
    JPA,
    loggers_LOGGERS,
    MICRONAUT,
    OBJECT_LOADERS,
    SERVLET,
    SNAKEYAML,
    SPRING,
    sql_builders_SQL_BUILDERS,
    standard_library_STANDARD_LIBRARY,
    STAPLER,
    VERTX,
];

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/angular.js

const ANGULAR = {
    language: 'javascript',
    types: [
        {
            name: '@angular/core.inject',
            is: '@angular/router.ActivatedRoute',
            when: [{ argument: 0, is: ['ActivatedRoute'] }],
        },
    ],
    sources: [
        {
            name: members(['@angular/router.ActivatedRoute', '@angular/router.ActivatedRoute.snapshot'], 'params paramMap queryParams queryParamMap fragment'),
            rules: BROWSER_RULES,
        },
    ],
    sinks: [
        {
            rule: 'xss',
            name: members('*', 'bypassSecurityTrustHtml bypassSecurityTrustScript bypassSecurityTrustUrl bypassSecurityTrustResourceUrl'),
            arguments: [0],
        },
    ],
    sanitizers: [{ name: '@angular/platform-browser.DomSanitizer.sanitize', rules: ['xss'] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/archives.js

const javascript_archives_ARCHIVES = {
    language: 'javascript',
    handlers: [
        { via: 'call', name: ['*.Parse.on', '*.pipe.on'], parameters: ['unzipper.Entry'] },
        { via: 'call', name: 'tar-stream.extract.on', parameters: ['tar-stream.Headers'] },
    ],
    sources: [
        {
            kind: 'archive-entry',
            name: [
                '*.entryName',
                'unzipper.Entry.path',
                ...members('unzipper.Open', 'file.files.path buffer.files.path'),
                ...members('tar-stream.Headers', 'name linkname'),
                'tar.ReadEntry.path',
                'jszip.loadAsync.files',
            ],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/aws-lambda.js

const EVENT = 'aws-lambda.APIGatewayProxyEvent';
const AWS_LAMBDA = {
    language: 'javascript',
    types: [{ name: members('aws-lambda', 'APIGatewayEvent APIGatewayProxyEventV2'), is: EVENT }],
    handlers: [
        { via: 'function', name: 'handler', parameters: [EVENT] },
        { via: 'signature', name: 'event,context', parameters: [EVENT] },
    ],
    // A DOM event or a queue's message has a `body` too.
    sources: [{ name: members(EVENT, 'queryStringParameters multiValueQueryStringParameters pathParameters') }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/axios.js

const CLIENTS = ['axios', 'axios.create', 'axios.AxiosInstance'];
const AXIOS = {
    language: 'javascript',
    sinks: [
        {
            rule: 'ssrf',
            name: members(CLIENTS, 'get post put patch delete head options postForm'),
            arguments: [0, 'baseURL'],
        },
        {
            rule: 'ssrf',
            name: ['axios', ...members(CLIENTS, 'request'), 'axios.create'],
            arguments: [0, 'url', 'baseURL'],
            form: 'text',
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/crypto-js.js

const CRYPTO_JS = {
    language: 'javascript',
    sanitizers: [{ name: [...members(['bcrypt', 'bcryptjs'], 'hash hashSync'), 'argon2.hash'] }],
    unsafeCalls: [
        {
            rule: 'weak-crypto',
            name: members('crypto-js', 'DES.encrypt TripleDES.encrypt RC4.encrypt'),
            message: rows_MESSAGES.brokenCipher,
        },
        {
            rule: 'weak-crypto',
            name: 'crypto-js.AES.encrypt',
            when: [{ argument: 'mode', is: ['ECB'] }],
            message: rows_MESSAGES.ecb,
        },
    ],
    weakValues: [
        {
            kind: 'hash',
            name: ['md5', 'js-md5', 'sha1', ...members('crypto-js', 'MD5 SHA1'), 'crypto-js/md5', 'crypto-js/sha1'],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/dom.js

const LOCATION = 'location';
const PARAMETERS = 'location.SearchParameters';
const DOM = {
    language: 'javascript',
    types: [
        { name: ['window.location', 'document.location', 'self.location'], is: LOCATION },
        {
            name: 'URLSearchParams',
            is: PARAMETERS,
            when: [{ argument: 0, is: [`${LOCATION}.search`, 'useLocation.search'] }],
        },
        { name: 'window.document', is: 'document' },
        { name: 'jquery', is: '$' },
        { name: 'jQuery', is: '$' },
    ],
    sources: [
        { name: [`${LOCATION}.hash`, `${PARAMETERS}.get`, 'window.name'], rules: BROWSER_RULES },
        {
            name: [...members(LOCATION, 'href pathname search'), ...members('document', 'URL documentURI referrer')],
            rules: ['xss', 'code-injection'],
        },
    ],
    sinks: [
        { rule: 'xss', name: members('*', 'innerHTML outerHTML srcdoc'), via: 'assignment' },
        {
            rule: 'xss',
            name: [...members('document', 'write writeln'), ...members('*', 'createContextualFragment setHTMLUnsafe')],
        },
        { rule: 'xss', name: '*.insertAdjacentHTML', arguments: [1] },
        { rule: 'xss', name: members(['$', '$.find'], 'html append prepend before after replaceWith'), form: 'text' },
        { rule: 'code-injection', name: 'window.eval', arguments: [0] },
        {
            rule: 'code-injection',
            name: ['setTimeout', 'setInterval', ...members('window', 'setTimeout setInterval')],
            arguments: [0],
            form: 'text',
        },
        { rule: 'open-redirect', name: ['window.location', 'document.location', `${LOCATION}.href`], via: 'assignment' },
        { rule: 'open-redirect', name: [...members(LOCATION, 'assign replace'), 'window.open'], arguments: [0] },
        { rule: 'insecure-random', name: 'document.cookie', via: 'assignment' },
    ],
    propagators: [{ name: members('document', 'createTextNode querySelector querySelectorAll createElement'), from: [] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/express.js

const express_REQUEST = 'express.Request';
const express_RESPONSE = 'express.Response';
const express_INPUTS = 'query params body cookies';
const EXPRESS = {
    language: 'javascript',
    types: [
        { name: members('express', 'Router Application Express route'), is: 'express' },
        { name: members(express_RESPONSE, 'status set header type contentType cookie clearCookie append'), is: express_RESPONSE },
        { name: `${express_REQUEST}.on`, is: 'http.IncomingMessage.on' },
        { name: express_RESPONSE, is: 'http.ServerResponse' },
    ],
    handlers: [
        { via: 'call', name: members('express', 'get post put patch delete all'), parameters: [express_REQUEST, express_RESPONSE] },
        {
            via: 'signature',
            name: ['req,res', 'req,resp', 'req,response', 'request,response', 'request,res'],
            parameters: [express_REQUEST, express_RESPONSE],
        },
        { via: 'signature', name: ['err,req,res', 'error,req,res'], parameters: [null, express_REQUEST, express_RESPONSE] },
        { via: 'signature', name: ['_req,res', '_,res'], parameters: [null, express_RESPONSE] },
        // With no response beside it, `req` may be an outgoing request: only a server's properties count.
        { via: 'signature', name: 'req', parameters: ['express.ParsedRequest'] },
    ],
    sources: [
        { name: members(express_REQUEST, `${express_INPUTS} headers get header param`) },
        { name: [...members('express.ParsedRequest', express_INPUTS), ...members('*.req', 'query params')] },
        // Upload middleware names the stored file itself, and keeps the client's name for it apart.
        {
            name: members([express_REQUEST, 'express.ParsedRequest'], 'file files'),
            rules: [...EXECUTION_RULES, 'xss', 'insecure-deserialization'],
        },
        { name: members('*', 'originalname originalFilename') },
        { name: members(express_REQUEST, 'url originalUrl path'), rules: OWN_ADDRESS_RULES },
    ],
    sinks: [
        { rule: 'xss', name: `${express_RESPONSE}.send`, arguments: [0], form: 'text' },
        { rule: 'open-redirect', name: members(express_RESPONSE, 'redirect location'), arguments: ['last'] },
        { rule: 'open-redirect', name: members(express_RESPONSE, 'set header'), arguments: [1], when: LOCATION_HEADER },
        {
            rule: 'path-traversal',
            name: members(express_RESPONSE, 'sendFile sendfile download'),
            arguments: [0],
            unless: [{ argument: 'root' }],
        },
        { rule: 'path-traversal', name: `${express_RESPONSE}.render`, arguments: [0] },
        { rule: 'path-traversal', name: '*.mv', arguments: [0] },
        { rule: 'insecure-random', name: `${express_RESPONSE}.cookie`, arguments: [1] },
    ],
    sanitizers: [
        contentType(members(express_RESPONSE, 'type contentType')),
        contentType(members(express_RESPONSE, 'set header'), ['Content-Type', 'content-type']),
        contentTypeHeader(members(express_RESPONSE, 'set header')),
        refererHeader(members(express_REQUEST, 'get header')),
        { name: members(`${express_REQUEST}.headers`, 'referer referrer'), rules: ['open-redirect'] },
        { name: members([`${express_REQUEST}.file`, `${express_REQUEST}.files`], 'path filename destination size tempFilePath') },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/fastify.js

const fastify_REQUEST = 'fastify.FastifyRequest';
const REPLY = 'fastify.FastifyReply';
const HTML_REPLY = 'fastify.HtmlReply';
const FASTIFY = {
    language: 'javascript',
    types: [
        { name: ['fastify.fastify', 'fastify.FastifyInstance'], is: 'fastify' },
        { name: members(REPLY, 'code status header headers type'), is: REPLY },
        // Fastify sends a string as plain text unless the reply is given a type.
        { name: members(REPLY, 'type header'), is: HTML_REPLY, when: [{ argument: 'last', matches: 'html' }] },
        { name: members(HTML_REPLY, 'code status header'), is: HTML_REPLY },
        { name: `${REPLY}.raw`, is: 'http.ServerResponse' },
    ],
    handlers: [
        {
            via: 'call',
            name: members(['fastify', '*.fastify'], 'get post put patch delete all route'),
            parameters: [fastify_REQUEST, REPLY],
        },
        { via: 'signature', name: ['request,reply', 'req,reply'], parameters: [fastify_REQUEST, REPLY] },
    ],
    sources: [
        { name: members(fastify_REQUEST, 'query params body headers cookies file files parts') },
        { name: `${fastify_REQUEST}.url`, rules: OWN_ADDRESS_RULES },
    ],
    sinks: [
        { rule: 'xss', name: `${HTML_REPLY}.send`, arguments: [0], form: 'text' },
        { rule: 'xss', name: `${REPLY}.send`, arguments: [0], form: 'html' },
        { rule: 'open-redirect', name: `${REPLY}.redirect` },
        { rule: 'insecure-random', name: members(REPLY, 'setCookie cookie'), arguments: [1] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/graphql.js

const ARGUMENTS = 'graphql.ResolverArguments';
const GRAPHQL = {
    language: 'javascript',
    handlers: [
        {
            via: 'signature',
            name: ['parent,args', '_parent,args', 'root,args', '_root,args', '_,args', 'obj,args'],
            path: '(schema|resolver|mutation|graphql)',
            parameters: [null, ARGUMENTS],
        },
    ],
    sources: [{ name: ARGUMENTS }, { name: members('type-graphql', 'Arg Args'), via: 'annotation' }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/h3.js

// Nuxt imports these by itself, so they appear as globals.
const helpers = (names) => [...names.split(' '), ...members('h3', names)];
const H3 = {
    language: 'javascript',
    sources: [
        {
            name: helpers('getQuery readBody readRawBody readFormData readMultipartFormData getRouterParam getRouterParams'),
        },
    ],
    sinks: [
        { rule: 'open-redirect', name: helpers('sendRedirect'), arguments: [1] },
        { rule: 'ssrf', name: helpers('proxyRequest sendProxy'), arguments: [1] },
        { rule: 'ssrf', name: '$fetch', arguments: [0] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/hapi.js

const hapi_REQUEST = '@hapi/hapi.Request';
const TOOLKIT = '@hapi/hapi.ResponseToolkit';
const HAPI = {
    language: 'javascript',
    handlers: [{ via: 'signature', name: ['request,h', 'req,h'], parameters: [hapi_REQUEST, TOOLKIT], returnsHtml: true }],
    sources: [{ name: members(hapi_REQUEST, 'query params payload headers state') }],
    sinks: [
        { rule: 'open-redirect', name: members(TOOLKIT, 'redirect response.redirect'), arguments: [0] },
        {
            rule: 'path-traversal',
            name: `${TOOLKIT}.file`,
            arguments: [0],
            when: [{ argument: 'confine', equals: [false] }],
        },
    ],
    sanitizers: [{ name: members(TOOLKIT, 'response view redirect file'), rules: ['xss'] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/hono.js

const hono_CONTEXT = 'hono.Context';
const ROUTES = 'get post put patch delete all use on';
const HONO = {
    language: 'javascript',
    types: [
        { name: [...members('hono.Hono', `${ROUTES} route basePath`), '@hono/zod-openapi.OpenAPIHono'], is: 'hono.Hono' },
    ],
    handlers: [
        {
            via: 'call',
            name: [...members('hono.Hono', `${ROUTES} openapi`), 'hono/factory.createMiddleware'],
            parameters: [hono_CONTEXT],
        },
        { via: 'signature', name: 'c', parameters: [hono_CONTEXT] },
    ],
    sources: [
        {
            name: [
                ...members(`${hono_CONTEXT}.req`, 'query queries param header json text parseBody formData valid raw.headers'),
                'hono/cookie.getCookie',
            ],
        },
        { name: members(`${hono_CONTEXT}.req`, 'url path'), rules: OWN_ADDRESS_RULES },
    ],
    sinks: [
        { rule: 'xss', name: [`${hono_CONTEXT}.html`, 'hono/html.raw'], arguments: [0] },
        { rule: 'open-redirect', name: `${hono_CONTEXT}.redirect`, arguments: [0] },
        { rule: 'ssrf', name: 'hono/proxy.proxy', arguments: [0] },
        { rule: 'insecure-random', name: 'hono/cookie.setCookie', arguments: [2] },
    ],
    sanitizers: [{ name: 'hono/html.html', rules: ['xss'] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/http-clients.js

const FETCH = [
    'fetch',
    'globalThis.fetch',
    'node-fetch',
    'cross-fetch',
    'cross-fetch.fetch',
    'isomorphic-fetch',
    'ofetch.ofetch',
    ...members('undici', 'fetch request stream'),
];
const http_clients_CLIENTS = ['got', 'ky', 'superagent', 'request', 'request-promise', 'request-promise-native'];
const javascript_http_clients_HTTP_CLIENTS = {
    language: 'javascript',
    sinks: [
        { rule: 'ssrf', name: FETCH, arguments: [0] },
        {
            rule: 'ssrf',
            name: [...http_clients_CLIENTS, ...members([...http_clients_CLIENTS, 'needle'], 'get post put patch delete head stream')],
            arguments: [0, 'url', 'uri'],
            form: 'text',
        },
        { rule: 'ssrf', name: '*.page.goto', arguments: [0] },
    ],
    // OAuth and storage clients build these on their provider's host.
    sanitizers: [
        { name: members('*', 'generateAuthUrl authorizationUrl authorizeURL getSignedUrl'), rules: LOCAL_URL_RULES },
    ],
    propagators: [{ name: 'Request', from: [0] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/knex.js

const RAW_CLAUSES = 'whereRaw andWhereRaw orWhereRaw havingRaw orHavingRaw orderByRaw groupByRaw joinRaw fromRaw';
const KNEX = {
    language: 'javascript',
    types: [{ name: ['knex.knex', 'knex.Knex'], is: 'knex' }],
    sinks: [
        {
            rule: 'sql-injection',
            name: ['knex.raw', 'knex.schema.raw', ...members('*', `knex.raw trx.raw db.raw ${RAW_CLAUSES}`)],
            arguments: [0],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/koa.js

const SURE_CONTEXT = 'koa.Context';
// Many things are called `ctx`, so for this one only the properties that are peculiar to Koa count.
const koa_CONTEXT = 'koa.LikelyContext';
const ROUTERS = ['@koa/router', 'koa-router'];
const KOA = {
    language: 'javascript',
    types: [
        { name: ['koa.ParameterizedContext', ...members(ROUTERS, 'RouterContext')], is: SURE_CONTEXT },
        { name: SURE_CONTEXT, is: koa_CONTEXT },
    ],
    handlers: [
        {
            via: 'call',
            name: ['koa.use', ...members(ROUTERS, 'get post put patch delete all use')],
            parameters: [SURE_CONTEXT],
        },
        { via: 'signature', name: 'ctx,next', parameters: [SURE_CONTEXT] },
        { via: 'signature', name: 'ctx', parameters: [koa_CONTEXT] },
    ],
    sources: [
        { name: members('*.this.ctx', 'query params request.body') },
        {
            name: members(koa_CONTEXT, 'query querystring params headers cookies.get request.body request.query request.files request.headers request.get'),
        },
        {
            name: [...members(koa_CONTEXT, 'originalUrl request.url request.path'), ...members(SURE_CONTEXT, 'url path')],
            rules: OWN_ADDRESS_RULES,
        },
    ],
    sinks: [
        // Koa sends a string as HTML if it starts with a tag.
        { rule: 'xss', name: members(koa_CONTEXT, 'body response.body'), via: 'assignment', form: 'html' },
        { rule: 'open-redirect', name: members(koa_CONTEXT, 'redirect response.redirect'), arguments: [0] },
        { rule: 'path-traversal', name: 'koa-send', arguments: [1], unless: [{ argument: 'root' }] },
        { rule: 'insecure-random', name: `${koa_CONTEXT}.cookies.set`, arguments: [1] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/mcp.js

const SERVER = '@modelcontextprotocol/sdk/server';
const mcp_ARGUMENTS = 'mcp.ToolArguments';
const MCP = {
    language: 'javascript',
    handlers: [
        {
            via: 'call',
            name: members([`${SERVER}/mcp.js.McpServer`, '*.server'], 'tool registerTool'),
            parameters: [mcp_ARGUMENTS],
        },
        { via: 'call', name: '*.setRequestHandler', parameters: ['mcp.CallToolRequest'] },
    ],
    sources: [{ name: [mcp_ARGUMENTS, 'mcp.CallToolRequest.params.arguments'], rules: EXECUTION_RULES }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/mongodb.js

const MONGODB = {
    language: 'javascript',
    sinks: [
        {
            rule: 'code-injection',
            name: members('*', 'find findOne count countDocuments update updateOne updateMany deleteOne deleteMany'),
            arguments: ['$where'],
        },
        { rule: 'code-injection', name: '*.$where', arguments: [0] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/mysql.js

const mysql_CONNECTION = 'mysql.Connection';
const MYSQL = {
    language: 'javascript',
    types: [
        { name: ['mysql2', 'mysql2/promise', 'mariadb', 'sqlstring'], is: 'mysql' },
        {
            name: [
                ...members('mysql', 'createConnection createPool Pool PoolConnection'),
                ...members(mysql_CONNECTION, 'getConnection promise'),
            ],
            is: mysql_CONNECTION,
        },
    ],
    sinks: [
        { rule: 'sql-injection', name: members(mysql_CONNECTION, 'query execute prepare'), arguments: [0, 'sql'], form: 'text' },
    ],
    sanitizers: [
        {
            name: members(['mysql', mysql_CONNECTION, '*.connection', '*.conn', '*.pool', '*.db'], 'escape escapeId'),
            rules: ['sql-injection'],
        },
    ],
    propagators: [{ name: members(['mysql', mysql_CONNECTION], 'format'), from: [0] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/nestjs.js

const NESTJS = {
    language: 'javascript',
    sources: [
        { name: members('@nestjs/common', 'Query Param Body Headers UploadedFile UploadedFiles'), via: 'annotation' },
        { name: ['@nestjs/graphql.Args', '@nestjs/websockets.MessageBody'], via: 'annotation' },
    ],
    sinks: [
        {
            rule: 'ssrf',
            name: members(['@nestjs/axios.HttpService', '@nestjs/axios.HttpService.axiosRef'], 'get post put patch delete head'),
            arguments: [0],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/next.js

const next_REQUEST = 'next/server.NextRequest';
const next_RESPONSE = 'next/server.NextResponse';
const next_METHODS = ['GET', 'POST', 'PUT', 'PATCH', 'DELETE', 'HEAD'];
const NEXT = {
    language: 'javascript',
    types: [
        { name: 'next.NextApiRequest', is: 'express.Request' },
        { name: 'next.NextApiResponse', is: 'express.Response' },
        { name: next_RESPONSE, is: 'Response' },
    ],
    handlers: [
        { via: 'function', name: next_METHODS, parameters: [next_REQUEST, 'next.RouteContext'] },
        { via: 'function', name: ['middleware', 'proxy'], path: '(^|/)(middleware|proxy)\\.[jt]s$', parameters: [next_REQUEST] },
        { via: 'function', name: 'default', path: '(^|/)pages/api/', parameters: ['express.Request', 'express.Response'] },
        {
            via: 'function',
            name: ['default', 'generateMetadata'],
            path: '(^|/)app/(.*/)?page\\.[jt]sx?$',
            parameters: ['next.RouteContext'],
        },
        { via: 'function', name: 'getServerSideProps', parameters: ['next.GetServerSidePropsContext'] },
    ],
    sources: [
        { name: members(next_REQUEST, 'json text formData headers cookies nextUrl.searchParams nextUrl.search') },
        { name: members(next_REQUEST, 'url nextUrl.pathname'), rules: OWN_ADDRESS_RULES },
        { name: members('next', 'RouteContext.params RouteContext.searchParams') },
        { name: members('next.GetServerSidePropsContext', 'query params req.headers req.cookies') },
        {
            name: members('next/headers', 'headers cookies'),
        },
        {
            name: [...members('next/navigation', 'useSearchParams useParams'), 'next/router.useRouter.query'],
            rules: BROWSER_RULES,
        },
    ],
    sinks: [
        {
            rule: 'open-redirect',
            name: [
                'Response.redirect',
                ...members('next/navigation', 'redirect permanentRedirect'),
                ...members(['next/router.useRouter', 'next/navigation.useRouter'], 'push replace'),
            ],
            arguments: [0],
            form: 'text',
        },
        {
            rule: 'xss',
            name: 'Response',
            arguments: [0],
            when: [{ argument: ['Content-Type', 'content-type'], matches: 'html' }],
        },
        { rule: 'ssrf', name: `${next_RESPONSE}.rewrite`, arguments: [0] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/node.js

const FILE_SYSTEMS = ['fs', 'fs.promises', 'fs/promises'];
const withSync = (names) => `${names} ${names.replace(/\S+/g, '$&Sync')}`;
const node_ONE_PATH = withSync('readFile writeFile appendFile open unlink rm rmdir mkdir readdir opendir truncate chmod chown');
const SPAWN = members('child_process', withSync('spawn execFile'));
const node_REQUEST = 'http.IncomingMessage';
const node_RESPONSE = 'http.ServerResponse';
const node_LOGGERS = ['console', '*.logger', '*.log', 'winston', 'winston.createLogger', 'pino', 'bunyan.createLogger'];
const NODE = {
    language: 'javascript',
    types: [
        { name: ['graceful-fs', 'fs-extra', 'mz/fs', 'fs-promise'], is: 'fs' },
        { name: ['https', 'http2'], is: 'http' },
        { name: ['path.posix', 'path.win32', 'path/posix', 'upath'], is: 'path' },
        {
            name: ['pify', 'bluebird.promisify', 'es6-promisify.promisify', ...members('q', 'denodeify nfbind')],
            is: 'util.promisify',
        },
        { name: 'url.URL', is: 'URL' },
        { name: 'mz/child_process', is: 'child_process' },
    ],
    handlers: [
        {
            via: 'call',
            name: ['http.createServer', 'http.createServer.on', 'http.Server', 'connect.use'],
            parameters: [node_REQUEST, node_RESPONSE],
        },
    ],
    sources: [
        { name: members(node_REQUEST, 'url headers rawHeaders') },
        // The chunks of the body. A listener may be given an error instead, which is often sent back.
        { name: `${node_REQUEST}.on`, rules: [...EXECUTION_RULES, 'path-traversal', 'ssrf', 'insecure-deserialization'] },
        { name: members('parseurl', 'pathname path'), rules: OWN_ADDRESS_RULES },
        { name: 'url.parse.query', rules: ['ssrf', 'open-redirect'] },
    ],
    sinks: [
        { rule: 'command-injection', name: members('child_process', withSync('exec')), arguments: [0] },
        { rule: 'command-injection', name: SPAWN, arguments: [0, 1], form: 'argv', unless: [{ argument: 'shell' }] },
        { rule: 'command-injection', name: SPAWN, arguments: [0, 1], when: [{ argument: 'shell' }] },
        {
            rule: 'code-injection',
            name: [
                'eval',
                'global.eval',
                'globalThis.eval',
                'child_process.fork',
                ...members('vm', 'runInContext runInNewContext runInThisContext compileFunction Script'),
            ],
            arguments: [0],
        },
        { rule: 'code-injection', name: 'Function' },
        { rule: 'path-traversal', name: ['require', 'mkdirp', 'mkdirp.sync', 'rimraf', 'rimraf.sync'], arguments: [0] },
        {
            rule: 'path-traversal',
            name: members(FILE_SYSTEMS, `${node_ONE_PATH} createReadStream createWriteStream`),
            arguments: [0],
        },
        {
            rule: 'path-traversal',
            name: members('fs', withSync('remove outputFile outputJson readJson writeJson ensureDir emptyDir mkdirp')),
            arguments: [0],
        },
        {
            rule: 'path-traversal',
            name: members(FILE_SYSTEMS, withSync('rename copyFile cp link symlink copy move')),
            arguments: [0, 1],
        },
        { rule: 'ssrf', name: members('http', 'get request'), arguments: [0, 'host', 'hostname'], form: 'text' },
        { rule: 'xss', name: members(node_RESPONSE, 'write end'), arguments: [0] },
        { rule: 'open-redirect', name: `${node_RESPONSE}.setHeader`, arguments: [1], when: LOCATION_HEADER },
        { rule: 'open-redirect', name: `${node_RESPONSE}.writeHead`, arguments: ['Location', 'location'] },
        {
            rule: 'sensitive-data-logging',
            name: [...members(node_LOGGERS, 'log error trace fatal verbose'), ...members('*', 'debug info warn'), 'debug'],
        },
        { rule: 'insecure-random', name: members('crypto', 'createCipheriv createHmac'), arguments: [1, 2] },
    ],
    sanitizers: [
        contentTypeHeader(`${node_RESPONSE}.setHeader`),
        contentType(`${node_RESPONSE}.writeHead`, ['Content-Type', 'content-type']),
        { name: members('path', 'basename extname'), rules: ['path-traversal'] },
        { name: ['encodeURIComponent', 'querystring.stringify', 'querystring.escape'], rules: URL_ENCODED_RULES },
        { name: 'encodeURI', rules: ['xss'] },
        { name: members('net', 'isIP isIPv4 isIPv6'), via: 'check', rules: OWN_ADDRESS_RULES },
        {
            name: members('crypto', 'createHash.update.digest createHmac.update.digest scryptSync pbkdf2Sync'),
            rules: [...OWN_ADDRESS_RULES, 'sensitive-data-logging'],
        },
    ],
    propagators: [
        // Both resolve `..` as they join.
        { name: members('path', 'join resolve normalize'), from: ['all'], effect: 'normalise' },
        { name: members(FILE_SYSTEMS, withSync('realpath')), from: [0], effect: 'normalise' },
        {
            name: ['decodeURIComponent', 'decodeURI', 'unescape', 'atob', 'querystring.unescape'],
            from: [0],
            effect: 'decode',
        },
        { name: members('URL.searchParams', 'get getAll'), from: ['receiver'], effect: 'decode' },
        // A query parameter cannot change the host.
        { name: members('URL.searchParams', 'set append'), from: [] },
        { name: ['util.format', 'sprintf-js.sprintf'], from: ['all'], effect: 'format' },
        { name: members(FILE_SYSTEMS, withSync('stat lstat access exists')), from: [] },
    ],
    unsafeCalls: [
        {
            rule: 'weak-crypto',
            name: members('crypto', 'createCipheriv createCipher'),
            when: [{ argument: 0, matches: '^(des|rc2|rc4|bf|blowfish|cast|idea)' }],
            message: rows_MESSAGES.brokenCipher,
        },
        {
            rule: 'weak-crypto',
            name: members('crypto', 'createCipheriv createCipher'),
            when: [{ argument: 0, matches: '^aes.*-ecb$' }],
            message: rows_MESSAGES.ecb,
        },
        {
            rule: 'weak-crypto',
            name: members('crypto', withSync('generateKeyPair')),
            when: [{ argument: 'modulusLength', below: MIN_RSA_BITS }],
            message: rows_MESSAGES.shortKey,
        },
    ],
    weakValues: [
        {
            kind: 'random',
            name: ['Math.random', 'crypto.pseudoRandomBytes', ...members('lodash', 'random sample sampleSize')],
        },
        {
            kind: 'hash',
            name: members('crypto', 'createHash hash subtle.digest'),
            when: [{ argument: 0, matches: WEAK_HASH_NAME }],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/object-loaders.js

const LOADERS = ['node-serialize.unserialize', 'serialize-to-js.deserialize', 'funcster.deepDeserialize', 'cryo.parse'];
const object_loaders_OBJECT_LOADERS = {
    language: 'javascript',
    sinks: [{ rule: 'insecure-deserialization', name: LOADERS, arguments: [0] }],
    unsafeCalls: [{ rule: 'insecure-deserialization', name: LOADERS, message: rows_MESSAGES.objectLoader }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/pg.js

const CLIENT = 'pg.Client';
const PROMISED = 'none one oneOrNone many manyOrNone any result query';
const PG = {
    language: 'javascript',
    types: [{ name: members('pg', 'Pool Pool.connect PoolClient'), is: CLIENT }],
    sinks: [
        { rule: 'sql-injection', name: `${CLIENT}.query`, arguments: [0, 'text'], form: 'text' },
        {
            rule: 'sql-injection',
            name: [...members('pg-promise', PROMISED), 'postgres.unsafe'],
            arguments: [0],
            form: 'text',
        },
    ],
    sanitizers: [
        {
            name: [...members('*', 'escapeIdentifier escapeLiteral'), 'pg-format', ...members('pg-format', 'ident literal')],
            rules: ['sql-injection'],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/prisma.js

const PRISMA = {
    language: 'javascript',
    sinks: [
        { rule: 'sql-injection', name: members('*', '$queryRawUnsafe $executeRawUnsafe Prisma.raw'), arguments: [0] },
    ],
    sanitizers: [{ name: members('*', 'Prisma.sql Prisma.join $queryRaw $executeRaw'), rules: ['sql-injection'] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/react.js

const react_ROUTERS = ['react-router', 'react-router-dom', '@remix-run/react'];
const REACT = {
    language: 'javascript',
    sources: [
        { name: members(react_ROUTERS, 'useParams useSearchParams useLocation.search useLocation.hash'), rules: BROWSER_RULES },
    ],
    sinks: [{ rule: 'xss', name: '*.dangerouslySetInnerHTML', via: 'assignment' }],
    sanitizers: [{ name: members('react-dom/server', 'renderToString renderToStaticMarkup'), rules: ['xss'] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/remix.js

const remix_ARGUMENTS = 'react-router.LoaderFunctionArgs';
const PACKAGES = ['react-router', 'react-router-dom', '@remix-run/node', '@remix-run/cloudflare'];
const REMIX = {
    language: 'javascript',
    types: [
        { name: `${remix_ARGUMENTS}.request`, is: 'next/server.NextRequest' },
        {
            name: members(PACKAGES, 'LoaderFunctionArgs ActionFunctionArgs').filter((name) => name !== remix_ARGUMENTS),
            is: remix_ARGUMENTS,
        },
    ],
    handlers: [{ via: 'function', name: ['loader', 'action'], path: '(^|/)routes/', parameters: [remix_ARGUMENTS] }],
    sources: [{ name: `${remix_ARGUMENTS}.params` }],
    sinks: [{ rule: 'open-redirect', name: members(PACKAGES, 'redirect'), arguments: [0] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/sequelize.js

const INSTANCES = ['sequelize', '*.sequelize', '*.Sequelize'];
const SEQUELIZE = {
    language: 'javascript',
    types: [{ name: ['sequelize.Sequelize', 'sequelize-typescript.Sequelize'], is: 'sequelize' }],
    sinks: [{ rule: 'sql-injection', name: members(INSTANCES, 'query literal'), arguments: [0, 'query'], form: 'text' }],
    sanitizers: [{ name: members(INSTANCES, 'escape'), rules: ['sql-injection'] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/shells.js

const SHELLS = {
    language: 'javascript',
    sinks: [
        {
            rule: 'command-injection',
            name: [
                'shelljs.exec',
                'child-process-promise.exec',
                'node-cmd.run',
                'node-cmd.runSync',
                'sudo-prompt.exec',
                'ssh2.Client.exec',
                ...members('execa', 'command commandSync execaCommand execaCommandSync'),
            ],
            arguments: [0],
        },
        {
            rule: 'command-injection',
            name: ['execa', 'execa.execa', 'execa.execaSync', 'cross-spawn', 'cross-spawn.sync'],
            arguments: [0, 1],
            form: 'argv',
            unless: [{ argument: 'shell' }],
        },
        {
            rule: 'command-injection',
            name: ['execa', 'execa.execa', 'execa.execaSync', 'cross-spawn', 'cross-spawn.sync'],
            arguments: [0, 1],
            when: [{ argument: 'shell' }],
        },
    ],
    sanitizers: [
        {
            name: [
                'shell-quote.quote',
                'shell-escape',
                'any-shell-escape',
                'shlex.quote',
                'shescape.quote',
                'shescape.Shescape.quote',
            ],
            rules: ['command-injection'],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/sockets.js
const sockets_CONNECTION = [{ argument: 0, equals: ['connection'] }];
const SOCKET = 'ws.ServerSocket';
const SOCKETS = {
    language: 'javascript',
    handlers: [
        { via: 'call', name: '*.on', when: sockets_CONNECTION, parameters: [SOCKET] },
        {
            via: 'call',
            name: `${SOCKET}.on`,
            unless: [{ argument: 0, matches: '^(error|close|end|disconnect(ing)?)$' }],
            inputs: true,
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/sql-clients.js

const SQLITE = [
    'sqlite3.Database',
    'sqlite3.verbose.Database',
    'sqlite.open',
    'sqlite.DatabaseSync',
    'better-sqlite3',
    'bun:sqlite.Database',
];
const STATEMENTS = 'run get all each exec prepare query';
const SQL_CLIENTS = {
    language: 'javascript',
    sinks: [
        {
            rule: 'sql-injection',
            name: [...members(SQLITE, STATEMENTS), 'mssql.Request.query', 'drizzle-orm.sql.raw', 'kysely.sql.raw'],
            arguments: [0],
            form: 'text',
        },
        // A client of unknown origin, given text that reads as SQL.
        {
            rule: 'sql-injection',
            name: members('*', `${STATEMENTS} execute raw unsafe one oneOrNone any many none`),
            arguments: [0, 'text', 'sql'],
            form: 'sql',
        },
    ],
    // As template tags, these bind what is interpolated.
    sanitizers: [{ name: ['*.sql', '*.SQL', 'postgres', 'sql-template-strings'], rules: ['sql-injection'] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/sveltekit.js

const sveltekit_EVENT = '@sveltejs/kit.RequestEvent';
const SVELTEKIT = {
    language: 'javascript',
    handlers: [
        {
            via: 'function',
            name: ['load', 'GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
            path: '(^|/)\\+(page\\.|layout\\.)?server\\.[jt]s$',
            parameters: [sveltekit_EVENT],
        },
    ],
    sources: [
        {
            name: members(sveltekit_EVENT, 'params url.searchParams cookies.get request.json request.text request.formData request.headers'),
        },
    ],
    sinks: [{ rule: 'open-redirect', name: '@sveltejs/kit.redirect', arguments: [1] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/templates.js

const TEMPLATES = {
    language: 'javascript',
    sinks: [
        {
            rule: 'code-injection',
            name: [
                ...members(['ejs', 'pug'], 'render compile'),
                'handlebars.compile',
                'nunjucks.renderString',
                'lodash.template',
                'dot.template',
                ...members('vm2', 'VM.run NodeVM.run'),
                'safe-eval',
            ],
            arguments: [0],
        },
        { rule: 'xss', name: 'handlebars.SafeString', arguments: [0] },
    ],
    // Markdown lets HTML through.
    propagators: [
        { name: ['marked', ...members('marked', 'parse marked marked.parse'), 'showdown.Converter.makeHtml'], from: [0] },
    ],
    sanitizers: [
        {
            rules: ['xss'],
            name: [
                ...[
                    'escape-html',
                    'sanitize-html',
                    'xss',
                    'xss.filterXSS',
                    'lodash.escape',
                    'lodash/escape',
                    'he.encode',
                    'he.escape',
                    'html-entities.encode',
                ],
                ...['*.DOMPurify.sanitize', 'dompurify.sanitize', 'isomorphic-dompurify.sanitize', 'serialize-javascript'],
                ...[
                    'handlebars.escapeExpression',
                    'mustache.render',
                    'nunjucks.render',
                    ...members(['ejs', 'pug'], 'render renderFile'),
                ],
            ],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/typeorm.js

const BUILDER = 'typeorm.SelectQueryBuilder';
const CLAUSES = 'where andWhere orWhere having andHaving orHaving orderBy addOrderBy groupBy addGroupBy';
const TYPEORM = {
    language: 'javascript',
    types: [
        {
            name: [
                '*.createQueryBuilder',
                ...members(BUILDER, `${CLAUSES} select addSelect from leftJoin innerJoin leftJoinAndSelect innerJoinAndSelect skip take`),
            ],
            is: BUILDER,
        },
    ],
    sinks: [
        {
            rule: 'sql-injection',
            name: members('typeorm', 'DataSource.query EntityManager.query Repository.query QueryRunner.query getManager.query getConnection.query'),
            arguments: [0],
        },
        { rule: 'sql-injection', name: members([BUILDER, '*.createQueryBuilder'], CLAUSES), arguments: [0], form: 'text' },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/validators.js

const VALIDATORS = {
    language: 'javascript',
    sanitizers: [
        { name: 'validator.escape', rules: ['xss'] },
        { name: members('validator', 'toInt toFloat toBoolean toDate') },
        {
            name: [
                ...members('validator', 'isInt isNumeric isFloat isAlpha isAlphanumeric isUUID isHexadecimal isMongoId isSlug isIn'),
                'uuid.validate',
            ],
            via: 'check',
        },
        { name: members('validator', 'isIP isFQDN'), via: 'check', rules: OWN_ADDRESS_RULES },
        { name: ['sanitize-filename', 'filenamify'], rules: ['path-traversal'] },
        { name: 'is-path-inside', via: 'check', rules: ['path-traversal'] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/javascript/index.js


































const JAVASCRIPT_CATALOGS = [
    ANGULAR,
    javascript_archives_ARCHIVES,
    AWS_LAMBDA,
    AXIOS,
    CRYPTO_JS,
    DOM,
    EXPRESS,
    FASTIFY,
    GRAPHQL,
    H3,
    HAPI,
    HONO,
    javascript_http_clients_HTTP_CLIENTS,
    KNEX,
    KOA,
    MCP,
    MONGODB,
    MYSQL,
    NESTJS,
    NEXT,
    NODE,
    object_loaders_OBJECT_LOADERS,
    PG,
    PRISMA,
    REACT,
    REMIX,
    SEQUELIZE,
    SHELLS,
    SOCKETS,
    SQL_CLIENTS,
    SVELTEKIT,
    TEMPLATES,
    TYPEORM,
    VALIDATORS,
];

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/aiohttp.js

const aiohttp_REQUEST = 'aiohttp.web.Request';
const AIOHTTP = {
    language: 'python',
    types: [{ name: ['aiohttp.web.View.request', 'aiohttp.web_request.Request'], is: aiohttp_REQUEST }],
    handlers: [
        { via: 'signature', name: 'request', parameters: [aiohttp_REQUEST] },
        {
            via: 'decorator',
            name: members('aiohttp.web.RouteTableDef', 'get post put patch delete route'),
            parameters: [aiohttp_REQUEST],
        },
    ],
    sources: [
        { name: members(aiohttp_REQUEST, 'query rel_url.query match_info post json text multipart headers cookies query_string') },
    ],
    sinks: [
        {
            rule: 'xss',
            name: 'aiohttp.web.Response',
            arguments: ['text', 'body'],
            when: [{ argument: 'content_type', matches: 'html' }],
        },
        {
            rule: 'open-redirect',
            name: members('aiohttp.web', 'HTTPFound HTTPSeeOther HTTPMovedPermanently HTTPTemporaryRedirect HTTPPermanentRedirect'),
            arguments: [0, 'location'],
        },
        { rule: 'path-traversal', name: 'aiohttp.web.FileResponse', arguments: [0, 'path'] },
        { rule: 'path-traversal', name: 'aiofiles.open', arguments: [0, 'file'] },
        {
            rule: 'ssrf',
            name: members('aiohttp.ClientSession', 'get post put patch delete head options ws_connect'),
            arguments: [0, 'url'],
        },
        { rule: 'ssrf', name: ['aiohttp.request', 'aiohttp.ClientSession.request'], arguments: [1, 'url'] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/aws-lambda.js

const aws_lambda_EVENT = 'awslambda.Event';
const aws_lambda_AWS_LAMBDA = {
    language: 'python',
    handlers: [{ via: 'signature', name: ['event,context', 'event,_context'], parameters: [aws_lambda_EVENT] }],
    // An event may come from a request, a queue or a bucket. None of them should choose what runs.
    sources: [{ name: aws_lambda_EVENT, rules: EXECUTION_RULES }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/bottle.js

const BOTTLE = {
    language: 'python',
    handlers: [
        {
            via: 'decorator',
            name: members(['bottle', 'bottle.Bottle'], 'route get post put patch delete'),
            inputs: true,
            returnsHtml: true,
        },
    ],
    sources: [
        {
            name: members('bottle.request', 'query forms params json body files cookies headers GET POST get_cookie get_header'),
        },
    ],
    sinks: [
        { rule: 'open-redirect', name: 'bottle.redirect', arguments: [0, 'url'] },
        { rule: 'code-injection', name: members('bottle', 'template SimpleTemplate'), arguments: [0] },
        { rule: 'path-traversal', name: 'bottle.static_file', arguments: [1, 'root'] },
    ],
    sanitizers: [{ name: members('bottle', 'template html_escape'), rules: ['xss'] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/cherrypy.js

const CHERRYPY = {
    language: 'python',
    handlers: [{ via: 'decorator', name: 'cherrypy.expose', inputs: true, returnsHtml: true }],
    sources: [{ name: members('cherrypy.request', 'params json body headers cookie') }],
    sinks: [
        { rule: 'open-redirect', name: 'cherrypy.HTTPRedirect', arguments: [0] },
        {
            rule: 'path-traversal',
            name: members('cherrypy.lib.static', 'serve_file serve_download'),
            arguments: [0, 'path'],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/cryptography.js

const CIPHERS = 'cryptography.hazmat.primitives.ciphers';
const KEYS = 'cryptography.hazmat.primitives.asymmetric';
const OLD_CIPHERS = members([`${CIPHERS}.algorithms`, 'cryptography.hazmat.decrepit.ciphers.algorithms'], 'TripleDES Blowfish ARC4 IDEA CAST5');
const CRYPTOGRAPHY = {
    language: 'python',
    types: [{ name: 'Cryptodome', is: 'Crypto' }],
    sanitizers: [{ name: ['bcrypt.hashpw', 'argon2.PasswordHasher.hash', 'passlib.context.CryptContext.hash'] }],
    unsafeCalls: [
        {
            rule: 'weak-crypto',
            name: [...OLD_CIPHERS, ...members('Crypto.Cipher', 'DES.new DES3.new ARC2.new ARC4.new Blowfish.new XOR.new')],
            message: rows_MESSAGES.brokenCipher,
        },
        { rule: 'weak-crypto', name: `${CIPHERS}.modes.ECB`, message: rows_MESSAGES.ecb },
        {
            rule: 'weak-crypto',
            name: 'Crypto.Cipher.AES.new',
            when: [{ argument: [1, 'mode'], is: ['MODE_ECB'] }],
            message: rows_MESSAGES.ecb,
        },
        {
            rule: 'weak-crypto',
            name: members('Crypto.PublicKey', 'RSA.generate DSA.generate'),
            when: [{ argument: [0, 'bits'], below: MIN_RSA_BITS }],
            message: rows_MESSAGES.shortKey,
        },
        {
            rule: 'weak-crypto',
            name: `${KEYS}.rsa.generate_private_key`,
            when: [{ argument: [1, 'key_size'], below: MIN_RSA_BITS }],
            message: rows_MESSAGES.shortKey,
        },
    ],
    weakValues: [
        { kind: 'hash', name: members('Crypto.Hash', 'MD2.new MD4.new MD5.new SHA.new SHA1.new') },
        {
            kind: 'hash',
            name: 'cryptography.hazmat.primitives.hashes.Hash',
            when: [{ argument: [0, 'algorithm'], is: ['MD5', 'SHA1'] }],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/db-api.js

const DRIVERS = `sqlite3 aiosqlite psycopg2 psycopg psycopg.AsyncConnection pymysql aiomysql MySQLdb mysql.connector mariadb
  pyodbc pymssql cx_Oracle oracledb pg8000 duckdb snowflake.connector`.split(/\s+/);
const db_api_EXECUTE = 'execute executemany executescript';
const QUERY = [0, 'sql', 'query', 'operation'];
const ASYNCPG = 'asyncpg.Connection';
const DB_API = {
    language: 'python',
    types: [
        // PEP 249 gives every driver the same interface, which `dbapi` stands for.
        { name: members(DRIVERS, 'connect Connection'), is: 'dbapi.Connection' },
        { name: ['dbapi.Connection.cursor', 'sqlite3.Cursor'], is: 'dbapi.Cursor' },
        { name: members('asyncpg', 'connect create_pool create_pool.acquire Pool Pool.acquire'), is: ASYNCPG },
    ],
    sinks: [
        {
            rule: 'sql-injection',
            name: members(['dbapi.Connection', 'dbapi.Cursor', '*.cursor', '*.cur'], db_api_EXECUTE),
            arguments: QUERY,
        },
        {
            rule: 'sql-injection',
            name: members(ASYNCPG, 'execute executemany fetch fetchrow fetchval prepare cursor'),
            arguments: QUERY,
        },
        { rule: 'sql-injection', name: members(['psycopg2.sql', 'psycopg.sql'], 'SQL'), arguments: [0] },
        { rule: 'sql-injection', name: members('pandas', 'read_sql read_sql_query'), arguments: QUERY, form: 'text' },
        // A connection of unknown origin, given text that reads as SQL.
        {
            rule: 'sql-injection',
            name: members('*', `${db_api_EXECUTE} execute_sql fetch fetchrow fetchval fetch_all fetch_one query`),
            arguments: QUERY,
            form: 'sql',
        },
    ],
    sanitizers: [
        {
            name: [
                ...members(['psycopg2.sql', 'psycopg.sql'], 'Identifier Literal'),
                'psycopg2.extensions.quote_ident',
                ...members('*', 'escape_string mogrify quote_name'),
                'dbapi.Connection.escape',
            ],
            rules: ['sql-injection'],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/django.js

const django_REQUEST = 'django.http.HttpRequest';
const VIEW = 'django.views.View';
const GENERIC_VIEWS = 'View TemplateView ListView DetailView FormView CreateView UpdateView DeleteView RedirectView';
const REST_VIEWS = `views.APIView viewsets.ViewSet viewsets.GenericViewSet viewsets.ModelViewSet
  viewsets.ReadOnlyModelViewSet generics.GenericAPIView generics.ListAPIView generics.CreateAPIView
  generics.RetrieveAPIView generics.ListCreateAPIView generics.RetrieveUpdateDestroyAPIView`;
const RESPONSES = 'HttpResponse HttpResponseBadRequest HttpResponseNotFound HttpResponseForbidden HttpResponseServerError';
const DJANGO = {
    language: 'python',
    types: [
        { name: ['django.http.response', 'django.http.request'], is: 'django.http' },
        { name: members('django.shortcuts', 'HttpResponse'), is: 'django.http.HttpResponse' },
        { name: members('django.views.generic', 'base list detail edit'), is: 'django.views.generic' },
        { name: [...members('django.views.generic', GENERIC_VIEWS), ...members('rest_framework', REST_VIEWS)], is: VIEW },
        {
            name: [`${VIEW}.request`, 'rest_framework.request.Request', 'django.core.handlers.wsgi.WSGIRequest'],
            is: django_REQUEST,
        },
        { name: members('django.db', 'connection connections'), is: 'dbapi.Connection' },
    ],
    handlers: [
        { via: 'signature', name: 'request', parameters: [django_REQUEST] },
        // Only a view's further parameters come from the URL; a helper's may be anything.
        { via: 'signature', name: 'request', path: '(^|/|_)views?(\\.py$|/|_)', parameters: [django_REQUEST], inputs: true },
        {
            via: 'call',
            name: [...members('django.urls', 'path re_path'), 'django.conf.urls.url'],
            parameters: [django_REQUEST],
            inputs: true,
        },
        {
            via: 'decorator',
            name: members('rest_framework.decorators', 'api_view action'),
            parameters: [django_REQUEST],
            inputs: true,
        },
        { via: 'function', name: members(VIEW, 'get post put patch delete'), parameters: [django_REQUEST], inputs: true },
        { via: 'function', name: members(VIEW, 'get_success_url get_redirect_url'), redirectPrefix: '' },
    ],
    sources: [
        {
            name: [...members(django_REQUEST, 'GET POST COOKIES FILES META body headers read data query_params'), `${VIEW}.kwargs`],
        },
        // A view's base class is often out of sight, and these spellings are Django's alone.
        { name: members('*.request', 'GET POST FILES COOKIES query_params') },
        // A form checks types, and leaves text as it is.
        {
            name: members('*', 'cleaned_data validated_data'),
            rules: [...EXECUTION_RULES, 'ssrf', 'insecure-deserialization'],
        },
        { name: members(django_REQUEST, 'path path_info get_full_path build_absolute_uri'), rules: OWN_ADDRESS_RULES },
    ],
    sinks: [
        {
            rule: 'sql-injection',
            name: ['*.objects.raw', ...members('django.db.models', 'expressions.RawSQL RawSQL')],
            arguments: [0, 'raw_query', 'sql'],
        },
        { rule: 'sql-injection', name: '*.raw', arguments: [0], form: 'sql' },
        { rule: 'sql-injection', name: '*.extra', arguments: ['select', 'where', 'tables', 'order_by'] },
        {
            rule: 'xss',
            name: members('django.http', RESPONSES),
            arguments: [0, 'content'],
            unless: [{ argument: [1, 'content_type'], matches: NOT_HTML }],
        },
        {
            rule: 'xss',
            name: [
                'django.http.HttpResponse.write',
                ...members('django.utils', 'safestring.mark_safe safestring.SafeString html.mark_safe html.format_html'),
            ],
            arguments: [0],
        },
        {
            rule: 'code-injection',
            name: members('django.template', 'Template Engine.from_string engines.from_string'),
            arguments: [0],
        },
        {
            rule: 'open-redirect',
            name: [
                ...members(['django.http', 'django.shortcuts'], 'HttpResponseRedirect HttpResponsePermanentRedirect'),
                'django.shortcuts.redirect',
            ],
            arguments: [0, 'to', 'redirect_to'],
        },
        {
            rule: 'open-redirect',
            name: members('django.http.HttpResponse', 'Location headers.Location'),
            via: 'assignment',
        },
    ],
    sanitizers: [
        refererHeader(members(django_REQUEST, 'META.get headers.get')),
        { name: `${django_REQUEST}.META.HTTP_REFERER`, rules: ['open-redirect'] },
        { name: '*.get_absolute_url', rules: LOCAL_URL_RULES },
        {
            name: [
                ...members('django.utils.html', 'escape conditional_escape escapejs format_html format_html_join json_script'),
                'django.template.loader.render_to_string',
                'django.template.Template.render',
                'django.template.loader.get_template.render',
            ],
            rules: ['xss'],
        },
        { name: members('django.urls', 'reverse reverse_lazy'), rules: LOCAL_URL_RULES },
        { name: 'django.utils.http.urlencode', rules: URL_ENCODED_RULES },
        {
            name: members('django.utils.http', 'url_has_allowed_host_and_scheme is_safe_url'),
            via: 'check',
            rules: ['open-redirect'],
        },
        {
            name: ['django.utils._os.safe_join', 'django.utils.text.get_valid_filename', '*.temporary_file_path'],
            rules: ['path-traversal'],
        },
        // Django keeps only the last segment of an upload's name.
        { name: members(`${django_REQUEST}.FILES`, 'name get.name getlist.name'), rules: ['path-traversal'] },
        { name: ['django.utils.text.slugify', 'django.contrib.auth.hashers.make_password'] },
        {
            name: members('django.core.validators', 'validate_slug validate_ipv4_address validate_ipv46_address'),
            via: 'assertion',
            rules: OWN_ADDRESS_RULES,
        },
    ],
    propagators: [
        // Rows that a query returns are not the values that it was filtered by.
        {
            name: [
                ...members('*.objects', 'filter exclude create update all values values_list order_by'),
                'django.contrib.auth.authenticate',
                'django.shortcuts.render',
            ],
            from: [],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/falcon.js

const falcon_REQUEST = 'falcon.Request';
const FALCON = {
    language: 'python',
    handlers: [{ via: 'signature', name: 'req,resp', parameters: [falcon_REQUEST] }],
    sources: [
        {
            name: members(falcon_REQUEST, 'params get_param get_param_as_list media get_media get_header headers cookies stream bounded_stream query_string'),
        },
    ],
    sinks: [
        {
            rule: 'open-redirect',
            name: members('falcon', 'HTTPFound HTTPSeeOther HTTPMovedPermanently HTTPTemporaryRedirect'),
            arguments: [0, 'location'],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/fastapi.js

const fastapi_ROUTES = 'get post put patch delete api_route websocket';
const fastapi_REQUEST = 'starlette.requests.Request';
const FASTAPI = {
    language: 'python',
    types: [
        { name: ['fastapi.APIRouter', 'fastapi.routing.APIRouter'], is: 'fastapi.FastAPI' },
        {
            name: ['fastapi.Request', 'fastapi.requests.Request', 'fastapi.WebSocket', 'starlette.websockets.WebSocket'],
            is: fastapi_REQUEST,
        },
        { name: 'fastapi.responses', is: 'starlette.responses' },
        { name: 'fastapi.Response', is: 'starlette.responses.Response' },
    ],
    handlers: [
        { via: 'decorator', name: members(['fastapi.FastAPI', '*.app', '*.router'], fastapi_ROUTES), inputs: true },
        {
            via: 'decorator',
            name: members(['fastapi.FastAPI', '*.app', '*.router'], fastapi_ROUTES),
            returnsHtml: true,
            when: [{ argument: 'response_class', is: ['HTMLResponse'] }],
        },
        { via: 'call', name: '*.add_api_route', inputs: true },
        { via: 'call', name: 'starlette.routing.Route', parameters: [fastapi_REQUEST] },
    ],
    sources: [
        {
            name: members(fastapi_REQUEST, 'query_params path_params headers cookies json form body stream receive_text receive_json receive_bytes'),
        },
        { name: `${fastapi_REQUEST}.url`, rules: OWN_ADDRESS_RULES },
        { name: members('fastapi', 'Query Path Body Form Header Cookie File'), via: 'annotation' },
        { name: members(['fastapi', 'starlette.datastructures'], 'UploadFile.filename UploadFile.read UploadFile.file') },
    ],
    sinks: [
        { rule: 'xss', name: 'starlette.responses.HTMLResponse', arguments: [0, 'content'] },
        {
            rule: 'xss',
            name: 'starlette.responses.Response',
            arguments: [0, 'content'],
            when: [{ argument: 'media_type', matches: 'html' }],
        },
        { rule: 'open-redirect', name: 'starlette.responses.RedirectResponse', arguments: [0, 'url'] },
        { rule: 'path-traversal', name: 'starlette.responses.FileResponse', arguments: [0, 'path'] },
    ],
    sanitizers: [
        { name: ['*.url_for', '*.url_path_for'], rules: LOCAL_URL_RULES },
        { name: '*.TemplateResponse', rules: ['xss'] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/flask.js

const flask_ROUTES = 'route get post put patch delete';
const flask_METHODS = 'get post put patch delete';
const FLASK = {
    language: 'python',
    types: [
        { name: 'quart', is: 'flask' },
        {
            name: [
                'flask.Request',
                'flask.globals.request',
                'werkzeug.Request',
                'werkzeug.wrappers.Request',
                'connexion.request',
            ],
            is: 'flask.request',
        },
        { name: ['flask.Blueprint', 'flask.Quart'], is: 'flask.Flask' },
        { name: ['flask.make_response', 'werkzeug.wrappers.Response'], is: 'flask.Response' },
        { name: members('flask.request', 'files files.get files.getlist'), is: 'werkzeug.datastructures.FileStorage' },
        { name: members(['flask_restx', 'flask_restplus'], 'Resource'), is: 'flask_restful.Resource' },
    ],
    handlers: [
        // A blueprint is often made in another file, or handed to a function that registers the routes.
        { via: 'decorator', name: [...members('flask.Flask', flask_ROUTES), '*.route'], inputs: true, returnsHtml: true },
        { via: 'decorator', name: members('flask.Flask', 'errorhandler app_errorhandler'), returnsHtml: true },
        { via: 'decorator', name: '*.socketio.on', inputs: true },
        { via: 'call', name: '*.add_url_rule', inputs: true, returnsHtml: true },
        {
            via: 'function',
            name: [...members('flask.views.MethodView', flask_METHODS), 'flask.views.View.dispatch_request'],
            inputs: true,
            returnsHtml: true,
        },
        { via: 'function', name: members('flask_restful.Resource', flask_METHODS), inputs: true },
    ],
    sources: [
        {
            name: members('flask.request', 'args form values json get_json data get_data files cookies headers view_args query_string stream authorization user_agent'),
        },
        { name: members('flask.request', 'url base_url path full_path referrer'), rules: OWN_ADDRESS_RULES },
        {
            name: members(members(['wtforms', 'wtforms.fields'], 'StringField TextAreaField HiddenField PasswordField URLField'), 'data'),
        },
        { name: members(['flask_restful', 'flask_restx'], 'reqparse.RequestParser.parse_args') },
    ],
    sinks: [
        {
            rule: 'xss',
            name: ['flask.make_response', 'flask.Response'],
            arguments: [0, 'response'],
            form: 'text',
            unless: [{ argument: ['mimetype', 'content_type', 'Content-Type'], matches: NOT_HTML }],
        },
        { rule: 'xss', name: ['flask.Markup', 'markupsafe.Markup', 'jinja2.Markup'], arguments: [0] },
        {
            rule: 'code-injection',
            name: members('flask', 'render_template_string stream_template_string'),
            arguments: [0, 'source'],
        },
        { rule: 'open-redirect', name: ['flask.redirect', 'werkzeug.utils.redirect'], arguments: [0, 'location'] },
        { rule: 'open-redirect', name: 'flask.Response.headers.Location', via: 'assignment' },
        { rule: 'path-traversal', name: ['flask.send_file', 'werkzeug.utils.send_file'], arguments: [0, 'path_or_file'] },
        { rule: 'path-traversal', name: 'flask.send_from_directory', arguments: [0, 'directory'] },
        { rule: 'path-traversal', name: 'werkzeug.datastructures.FileStorage.save', arguments: [0, 'dst'] },
        { rule: 'insecure-random', name: '*.set_cookie', arguments: [1, 'value'] },
    ],
    sanitizers: [
        contentType(members('flask.Response', 'mimetype content_type headers.Content-Type')),
        refererHeader('flask.request.headers.get'),
        {
            name: members('flask.request', 'args.get form.get values.get'),
            when: [{ argument: [2, 'type'], is: ['int', 'float', 'bool'] }],
        },
        {
            name: [
                'flask.escape',
                'markupsafe.escape',
                'markupsafe.Markup.escape',
                'markupsafe.Markup.format',
                ...members('flask', 'render_template render_template_string stream_template jsonify redirect send_file Response make_response'),
            ],
            rules: ['xss'],
        },
        { name: 'flask.url_for', rules: LOCAL_URL_RULES },
        { name: ['werkzeug.utils.secure_filename', 'werkzeug.secure_filename'], rules: OWN_ADDRESS_RULES },
        { name: ['flask.safe_join', 'werkzeug.utils.safe_join', 'werkzeug.security.safe_join'], rules: ['path-traversal'] },
        { name: 'werkzeug.security.generate_password_hash' },
    ],
    propagators: [{ name: 'flask.send_from_directory', from: [] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/graphql.js

const graphql_GRAPHQL = {
    language: 'python',
    handlers: [
        {
            via: 'signature',
            name: ['info', 'root,info', 'parent,info', 'obj,info', '_,info'],
            path: '(schema|resolver|mutation|quer(y|ies)|graphql|views)',
            inputs: true,
        },
        { via: 'function', name: 'graphene.Mutation.mutate', inputs: true },
        { via: 'decorator', name: members('strawberry', 'field mutation'), inputs: true },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/httpx.js

const httpx_CLIENTS = ['httpx', 'httpx.Client', 'httpx.AsyncClient'];
const HTTPX = {
    language: 'python',
    sinks: [
        { rule: 'ssrf', name: members(httpx_CLIENTS, 'get post put patch delete head options'), arguments: [0, 'url'] },
        { rule: 'ssrf', name: members(httpx_CLIENTS, 'request stream build_request'), arguments: [1, 'url'] },
        { rule: 'ssrf', name: members('httpx', 'Client AsyncClient'), arguments: ['base_url'] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/interpreters.js

const python_interpreters_INTERPRETERS = {
    language: 'python',
    sinks: [
        {
            rule: 'command-injection',
            name: [
                'paramiko.SSHClient.exec_command',
                'paramiko.client.SSHClient.exec_command',
                ...members('fabric.Connection', 'run sudo local'),
                'invoke.run',
                ...members('pexpect', 'run spawn'),
            ],
            arguments: [0, 'command'],
        },
        {
            rule: 'code-injection',
            name: ['pandas.eval', 'numexpr.evaluate', 'PIL.ImageMath.eval', 'sympy.sympify'],
            arguments: [0],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/object-loaders.js

const python_object_loaders_OBJECT_LOADERS = {
    language: 'python',
    sinks: [
        {
            rule: 'insecure-deserialization',
            name: ['jsonpickle.decode', 'jsonpickle.loads', 'joblib.load', 'pandas.read_pickle'],
            arguments: [0],
        },
        { rule: 'insecure-deserialization', name: 'numpy.load', arguments: [0], when: [{ argument: 'allow_pickle' }] },
        { rule: 'insecure-deserialization', name: 'torch.load', arguments: [0], unless: [{ argument: 'weights_only' }] },
    ],
    unsafeCalls: [
        {
            rule: 'insecure-deserialization',
            name: 'torch.load',
            when: [{ argument: 'weights_only', equals: [false] }],
            message: rows_MESSAGES.objectLoader,
        },
        {
            rule: 'insecure-deserialization',
            name: 'numpy.load',
            when: [{ argument: 'allow_pickle', equals: [true] }],
            message: rows_MESSAGES.objectLoader,
        },
        {
            rule: 'insecure-deserialization',
            name: 'ruamel.yaml.YAML',
            when: [{ argument: 'typ', equals: ['unsafe'] }],
            message: rows_MESSAGES.objectLoader,
        },
        {
            rule: 'insecure-deserialization',
            name: ['jsonpickle.decode', 'jsonpickle.loads'],
            message: rows_MESSAGES.objectLoader,
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/pymongo.js

const PYMONGO = {
    language: 'python',
    sinks: [
        {
            rule: 'code-injection',
            name: members('*', 'find find_one count_documents update_one update_many delete_one delete_many'),
            arguments: ['$where'],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/pyramid.js

const pyramid_REQUEST = 'pyramid.request.Request';
const PYRAMID = {
    language: 'python',
    types: [{ name: 'webob.Request', is: pyramid_REQUEST }],
    handlers: [{ via: 'decorator', name: 'pyramid.view.view_config', parameters: [pyramid_REQUEST] }],
    sources: [{ name: members(pyramid_REQUEST, 'params GET POST matchdict json json_body body text cookies headers') }],
    sinks: [
        {
            rule: 'xss',
            name: 'pyramid.response.Response',
            arguments: [0, 'body'],
            unless: [{ argument: 'content_type', matches: NOT_HTML }],
        },
        {
            rule: 'open-redirect',
            name: members(['pyramid.httpexceptions', 'webob.exc'], 'HTTPFound HTTPSeeOther HTTPMovedPermanently'),
            arguments: [0, 'location'],
        },
        { rule: 'path-traversal', name: 'pyramid.response.FileResponse', arguments: [0, 'path'] },
    ],
    sanitizers: [{ name: members('*', 'route_url route_path'), rules: LOCAL_URL_RULES }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/pyyaml.js

const pyyaml_LOAD = members('yaml', 'load load_all');
const UNSAFE_LOAD = members('yaml', 'unsafe_load unsafe_load_all');
const LOADER = [1, 'Loader'];
const UNSAFE_LOADERS = members('yaml', 'Loader CLoader UnsafeLoader CUnsafeLoader loader.Loader loader.UnsafeLoader');
const PYYAML = {
    language: 'python',
    sinks: [
        {
            rule: 'insecure-deserialization',
            name: [...UNSAFE_LOAD, ...members('yaml', 'full_load full_load_all')],
            arguments: [0, 'stream'],
        },
        { rule: 'insecure-deserialization', name: pyyaml_LOAD, arguments: [0, 'stream'], unless: [{ argument: LOADER }] },
        {
            rule: 'insecure-deserialization',
            name: pyyaml_LOAD,
            arguments: [0, 'stream'],
            when: [{ argument: LOADER, is: [...UNSAFE_LOADERS, 'FullLoader'] }],
        },
    ],
    unsafeCalls: [
        { rule: 'insecure-deserialization', name: UNSAFE_LOAD, message: rows_MESSAGES.objectLoader },
        { rule: 'insecure-deserialization', name: pyyaml_LOAD, unless: [{ argument: LOADER }], message: rows_MESSAGES.objectLoader },
        {
            rule: 'insecure-deserialization',
            name: pyyaml_LOAD,
            when: [{ argument: LOADER, is: UNSAFE_LOADERS }],
            message: rows_MESSAGES.objectLoader,
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/requests.js

const requests_CLIENTS = ['requests', 'requests.Session', 'requests.session', 'requests.sessions.Session'];
const REQUESTS = {
    language: 'python',
    // OAuth and storage clients build these on their provider's host.
    sanitizers: [
        {
            name: members('*', 'authorize_url authorization_url create_authorization_url get_authorize_url generate_presigned_url'),
            rules: LOCAL_URL_RULES,
        },
    ],
    sinks: [
        { rule: 'ssrf', name: members(requests_CLIENTS, 'get post put patch delete head options'), arguments: [0, 'url'] },
        {
            rule: 'ssrf',
            name: [
                ...members(requests_CLIENTS, 'request'),
                'requests.Request',
                ...members('urllib3', 'request PoolManager.request PoolManager.urlopen'),
            ],
            arguments: [1, 'url'],
        },
        { rule: 'ssrf', name: ['httplib2.Http.request', '*.page.goto'], arguments: [0, 'uri', 'url'] },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/sanic.js

const sanic_REQUEST = 'sanic.Request';
const SANIC = {
    language: 'python',
    types: [
        { name: 'sanic.request.Request', is: sanic_REQUEST },
        { name: 'sanic.response', is: 'sanic' },
    ],
    handlers: [
        {
            via: 'decorator',
            name: members(['sanic.Sanic', 'sanic.Blueprint'], 'route get post put patch delete'),
            parameters: [sanic_REQUEST],
            inputs: true,
        },
    ],
    sources: [{ name: members(sanic_REQUEST, 'args form json body files cookies headers match_info') }],
    sinks: [
        { rule: 'xss', name: 'sanic.html', arguments: [0, 'body'] },
        { rule: 'open-redirect', name: 'sanic.redirect', arguments: [0, 'to'] },
        { rule: 'path-traversal', name: members('sanic', 'file file_stream'), arguments: [0, 'location'] },
    ],
    sanitizers: [{ name: members('sanic', 'json text'), rules: ['xss'] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/sqlalchemy.js

const sqlalchemy_CONNECTION = 'sqlalchemy.Connection';
const TEXT = members('sqlalchemy', 'text literal_column');
const SQLALCHEMY = {
    language: 'python',
    types: [
        {
            name: [
                'sqlalchemy.sql',
                'sqlalchemy.sql.expression',
                'sqlalchemy.engine',
                'sqlmodel',
                'flask_sqlalchemy.SQLAlchemy',
            ],
            is: 'sqlalchemy',
        },
        {
            name: members('sqlalchemy', `create_engine create_engine.connect create_engine.begin Engine engine session Session orm.Session
        orm.sessionmaker orm.scoped_session ext.asyncio.AsyncSession ext.asyncio.AsyncConnection`),
            is: sqlalchemy_CONNECTION,
        },
    ],
    sinks: [
        { rule: 'sql-injection', name: [...TEXT, '*.db.text'], arguments: [0, 'text'] },
        { rule: 'sql-injection', name: [`${sqlalchemy_CONNECTION}.execute`, '*.exec_driver_sql'], arguments: [0, 'statement'] },
    ],
    propagators: [
        // Statements that are built from expressions bind their values.
        {
            name: [
                ...members('sqlalchemy', 'select insert update delete bindparam and_ or_'),
                ...members('*', 'bindparams filter_by where'),
                `${sqlalchemy_CONNECTION}.query`,
            ],
            from: [],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/standard-library.js

const SUBPROCESS = members('subprocess', 'run call check_call check_output Popen');
const PATH_USES = `open read_text read_bytes write_text write_bytes unlink rmdir mkdir touch iterdir glob rglob chmod
  rename symlink_to`;
const PICKLE = members('pickle', 'load loads Unpickler');
const standard_library_LOG_METHODS = 'warn error exception critical fatal log';
const TAR_MESSAGE = 'Before Python 3.14, this call writes wherever the entry names point. Pass filter="data".';
const HTTP_HANDLER = 'http.server.BaseHTTPRequestHandler';
const python_standard_library_STANDARD_LIBRARY = {
    language: 'python',
    types: [
        { name: ['cPickle', '_pickle', 'dill', 'cloudpickle'], is: 'pickle' },
        { name: ['posixpath', 'ntpath'], is: 'os.path' },
        { name: members('pathlib', 'PurePath PosixPath WindowsPath PurePosixPath'), is: 'pathlib.Path' },
        {
            name: members('pathlib.Path', 'joinpath resolve absolute expanduser parent with_suffix with_name cwd home'),
            is: 'pathlib.Path',
        },
        { name: members('http.server', 'SimpleHTTPRequestHandler CGIHTTPRequestHandler'), is: HTTP_HANDLER },
        { name: members('logging', 'getLogger LoggerAdapter'), is: 'logging.Logger' },
        { name: members('zipfile.ZipFile', 'infolist getinfo filelist'), is: 'zipfile.ZipInfo' },
        { name: ['tarfile.open', 'tarfile.TarFile.open'], is: 'tarfile.TarFile' },
        { name: members('tarfile.TarFile', 'getmembers getmember next'), is: 'tarfile.TarInfo' },
    ],
    handlers: [{ via: 'signature', name: 'environ,start_response', parameters: ['wsgiref.types.WSGIEnvironment'] }],
    sources: [
        {
            name: [
                ...members(HTTP_HANDLER, 'path headers rfile requestline'),
                'cgi.FieldStorage',
                'wsgiref.types.WSGIEnvironment',
            ],
        },
        {
            kind: 'archive-entry',
            name: [
                ...members('zipfile', 'ZipFile.namelist ZipInfo.filename'),
                // Iterating over a TarFile yields its members.
                ...members('tarfile', 'TarFile.getnames TarFile.name TarInfo.name TarInfo.path TarInfo.linkname'),
            ],
        },
        { kind: 'secret', name: 'getpass.getpass' },
    ],
    sinks: [
        {
            rule: 'command-injection',
            name: [
                ...members('os', 'system popen popen2 popen3 popen4'),
                ...members(['subprocess', 'commands'], 'getoutput getstatusoutput'),
                ...members(['asyncio', 'asyncio.subprocess'], 'create_subprocess_shell'),
            ],
            arguments: [0, 'cmd', 'command'],
        },
        { rule: 'command-injection', name: SUBPROCESS, arguments: [0, 'args'], when: [{ argument: 'shell' }] },
        {
            rule: 'command-injection',
            name: SUBPROCESS,
            arguments: [0, 'args'],
            form: 'argv',
            unless: [{ argument: 'shell' }],
        },
        { rule: 'command-injection', name: ['asyncio.create_subprocess_exec', 'pty.spawn'], form: 'argv' },
        {
            rule: 'command-injection',
            name: members('os', 'execl execle execlp execv execve execvp execvpe posix_spawn startfile'),
            arguments: [0],
        },
        {
            rule: 'code-injection',
            name: [
                'eval',
                'exec',
                'execfile',
                '__import__',
                'importlib.import_module',
                ...members('builtins', 'eval exec'),
                ...members('runpy', 'run_path run_module'),
            ],
            arguments: [0],
        },
        {
            rule: 'code-injection',
            name: members('code', 'InteractiveInterpreter.runsource InteractiveConsole.push'),
            arguments: [0],
        },
        {
            rule: 'path-traversal',
            name: [
                'open',
                ...members(['io', 'codecs', 'gzip', 'bz2', 'lzma', 'builtins'], 'open'),
                ...members('os', 'open remove unlink rmdir removedirs mkdir makedirs listdir scandir walk chmod chown truncate'),
                ...['shutil.rmtree', 'io.FileIO', 'glob.glob', 'glob.iglob'],
            ],
            arguments: [0, 'file', 'path', 'filename'],
        },
        {
            rule: 'path-traversal',
            name: [
                ...members('os', 'rename renames replace link symlink'),
                ...members('shutil', 'copy copy2 copyfile copytree move'),
            ],
            arguments: [0, 1, 'src', 'dst'],
        },
        { rule: 'path-traversal', name: members('pathlib.Path', PATH_USES), arguments: ['receiver'] },
        // `base / name` is a Path too, and these methods belong to nothing else.
        {
            rule: 'path-traversal',
            name: members('*', 'read_text read_bytes write_text write_bytes unlink'),
            arguments: ['receiver'],
        },
        {
            rule: 'path-traversal',
            name: 'tarfile.TarFile.extract',
            arguments: [0, 1, 'path'],
            unless: [{ argument: 'filter' }],
        },
        {
            rule: 'path-traversal',
            name: ['zipfile.ZipFile.extractall', 'tarfile.TarFile.extractall'],
            arguments: [0, 'path'],
        },
        {
            rule: 'ssrf',
            name: [
                ...members(['urllib.request', 'urllib2', 'urllib'], 'urlopen urlretrieve'),
                'urllib.request.build_opener.open',
                ...members('http.client', 'HTTPConnection HTTPSConnection'),
            ],
            arguments: [0, 'url', 'host'],
        },
        { rule: 'xss', name: `${HTTP_HANDLER}.wfile.write`, arguments: [0] },
        { rule: 'open-redirect', name: `${HTTP_HANDLER}.send_header`, arguments: [1], when: LOCATION_HEADER },
        {
            rule: 'insecure-deserialization',
            name: [...PICKLE, ...members('marshal', 'load loads'), 'shelve.open'],
            arguments: [0],
        },
        {
            rule: 'sensitive-data-logging',
            name: [
                'print',
                ...members('*', 'debug info warning'),
                ...members(['logging', 'logging.Logger', '*.logger', '*.log', '*.LOGGER', '*.LOG', '*._logger'], standard_library_LOG_METHODS),
            ],
        },
    ],
    sanitizers: [
        contentTypeHeader(`${HTTP_HANDLER}.send_header`),
        { name: ['shlex.quote', 'shlex.join', 'pipes.quote'], rules: ['command-injection'] },
        { name: ['html.escape', 'cgi.escape', ...members('xml.sax.saxutils', 'escape quoteattr')], rules: ['xss'] },
        {
            name: ['os.path.basename', 'io.BytesIO', ...members('pathlib.Path', 'name stem suffix')],
            rules: ['path-traversal'],
        },
        { name: members('urllib.parse', 'quote_plus urlencode'), rules: URL_ENCODED_RULES },
        // `quote` leaves slashes as they are.
        { name: 'urllib.parse.quote', rules: ['xss', 'ssrf', 'open-redirect'] },
        {
            name: [
                ...members('ipaddress', 'ip_address ip_network IPv4Address IPv6Address IPv4Network'),
                'uuid.UUID',
                'decimal.Decimal',
            ],
            rules: [...OWN_ADDRESS_RULES, 'open-redirect'],
        },
        {
            name: [...members('ipaddress', 'ip_address IPv4Address IPv6Address'), 'uuid.UUID', 'socket.inet_aton'],
            via: 'assertion',
            rules: OWN_ADDRESS_RULES,
        },
        {
            name: [...members(['datetime.datetime', 'datetime.date'], 'strptime fromisoformat'), '*.hexdigest'],
            rules: [...OWN_ADDRESS_RULES, 'sensitive-data-logging'],
        },
    ],
    propagators: [
        { name: ['os.path.join', 'pathlib.Path'], from: ['all'], effect: 'join' },
        { name: 'pathlib.Path.joinpath', from: ['receiver', 'all'], effect: 'join' },
        { name: members('os.path', 'abspath realpath normpath'), from: [0], effect: 'normalise' },
        { name: ['pathlib.Path.resolve', '*.resolve'], from: ['receiver'], effect: 'normalise' },
        {
            name: [
                ...members('urllib.parse', 'unquote unquote_plus'),
                'html.unescape',
                ...members('base64', 'b64decode urlsafe_b64decode'),
            ],
            from: [0],
            effect: 'decode',
        },
        { name: 'urllib.request.Request', from: [0, 'url'] },
        {
            name: [
                'os.getenv',
                'os.environ.get',
                'mimetypes.guess_type',
                ...members('tempfile', 'mkdtemp mkstemp NamedTemporaryFile'),
            ],
            from: [],
        },
    ],
    unsafeCalls: [
        {
            rule: 'insecure-deserialization',
            name: members('pickle', 'load loads'),
            unless: [{ argument: 0, is: ['pickle.dumps'] }],
            message: rows_MESSAGES.objectLoader,
        },
        {
            rule: 'path-traversal',
            name: 'tarfile.TarFile.extract',
            when: [{ argument: [0, 'member'], is: ['TarInfo', 'TarFile'] }],
            unless: [{ argument: 'filter' }],
            message: TAR_MESSAGE,
        },
        {
            rule: 'path-traversal',
            name: 'tarfile.TarFile.extractall',
            unless: [{ argument: [1, 'members', 'filter'] }],
            message: TAR_MESSAGE,
        },
    ],
    weakValues: [
        {
            kind: 'random',
            name: members('random', 'random randint randrange choice choices sample uniform getrandbits randbytes Random'),
        },
        { kind: 'hash', name: members('hashlib', 'md5 sha1'), unless: [{ argument: 'usedforsecurity', equals: [false] }] },
        {
            kind: 'hash',
            name: 'hashlib.new',
            when: [{ argument: [0, 'name'], matches: WEAK_HASH_NAME }],
            unless: [{ argument: 'usedforsecurity', equals: [false] }],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/templates.js
const templates_TEMPLATES = {
    language: 'python',
    sinks: [
        {
            rule: 'code-injection',
            name: ['jinja2.Template', 'jinja2.Environment.from_string', '*.jinja_env.from_string', 'mako.template.Template'],
            arguments: [0, 'source', 'text'],
        },
    ],
    // Markdown lets HTML through.
    propagators: [{ name: ['markdown.markdown', 'markdown2.markdown'], from: [0] }],
    sanitizers: [
        {
            name: [
                'bleach.clean',
                'nh3.clean',
                'jinja2.escape',
                '*.get_template.render',
                'jinja2.Environment.from_string.render',
            ],
            rules: ['xss'],
        },
    ],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/tornado.js

const HANDLER = 'tornado.web.RequestHandler';
const tornado_ARGUMENTS = 'get_argument get_arguments get_query_argument get_query_arguments get_body_argument get_body_arguments';
const TORNADO = {
    language: 'python',
    types: [{ name: 'tornado.websocket.WebSocketHandler', is: HANDLER }],
    handlers: [{ via: 'function', name: members(HANDLER, 'get post put patch delete on_message'), inputs: true }],
    sources: [
        // A handler's base class is often out of sight.
        { name: members('*.self', tornado_ARGUMENTS) },
        { name: members(HANDLER, `${tornado_ARGUMENTS} get_cookie path_args path_kwargs`) },
        {
            name: members(`${HANDLER}.request`, 'body arguments query query_arguments body_arguments files headers cookies'),
        },
        { name: members(`${HANDLER}.request`, 'uri path'), rules: OWN_ADDRESS_RULES },
    ],
    sinks: [
        { rule: 'xss', name: members(HANDLER, 'write finish'), arguments: [0], form: 'text' },
        { rule: 'open-redirect', name: members([HANDLER, '*.self'], 'redirect'), arguments: [0, 'url'] },
        { rule: 'code-injection', name: 'tornado.template.Template', arguments: [0] },
        { rule: 'ssrf', name: members('tornado.httpclient', 'AsyncHTTPClient.fetch HTTPClient.fetch'), arguments: [0] },
    ],
    sanitizers: [
        contentTypeHeader(`${HANDLER}.set_header`),
        {
            name: ['tornado.escape.xhtml_escape', `${HANDLER}.render_string`, 'tornado.template.Template.generate'],
            rules: ['xss'],
        },
        { name: ['tornado.escape.url_escape', `${HANDLER}.reverse_url`], rules: URL_ENCODED_RULES },
    ],
    propagators: [{ name: 'tornado.httpclient.HTTPRequest', from: [0, 'url'] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/twisted.js

const twisted_REQUEST = 'twisted.web.server.Request';
const TWISTED = {
    language: 'python',
    types: [{ name: 'twisted.web.http.Request', is: twisted_REQUEST }],
    handlers: [
        {
            via: 'function',
            name: members('twisted.web.resource.Resource', 'render render_GET render_POST render_PUT'),
            parameters: [twisted_REQUEST],
            returnsHtml: true,
        },
    ],
    sources: [{ name: members(twisted_REQUEST, 'args content getHeader getCookie') }],
    sinks: [{ rule: 'open-redirect', name: [`${twisted_REQUEST}.redirect`, 'twisted.web.util.redirectTo'], arguments: [0] }],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/python/index.js
























const PYTHON_CATALOGS = [
    AIOHTTP,
    aws_lambda_AWS_LAMBDA,
    BOTTLE,
    CHERRYPY,
    CRYPTOGRAPHY,
    DB_API,
    DJANGO,
    FALCON,
    FASTAPI,
    FLASK,
    graphql_GRAPHQL,
    HTTPX,
    python_interpreters_INTERPRETERS,
    python_object_loaders_OBJECT_LOADERS,
    PYMONGO,
    PYRAMID,
    PYYAML,
    REQUESTS,
    SANIC,
    SQLALCHEMY,
    python_standard_library_STANDARD_LIBRARY,
    templates_TEMPLATES,
    TORNADO,
    TWISTED,
];

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/catalogs/index.js




const CATALOGS = [
    ...PYTHON_CATALOGS,
    ...JAVASCRIPT_CATALOGS,
    ...JAVA_CATALOGS,
    ...GO_CATALOGS,
];

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/vocabulary.js


/** Packages that nearly every Java file imports are told apart by class, and the others by their first segments. */
const JAVA_TELLTALE = /^java\.(?:lang|util|io|net|nio)\.(?:[a-z]+\.)*(\w+)|^((?:javax?|jakarta)\.\w+|org\.apache(?:\.[a-z]\w*){1,2}|[a-z]\w*(?:\.[a-z]\w*){0,2})/;
/** The word that a file must hold to use a name: its package or module. */
function telltale(name, language) {
    if (name.startsWith('*.'))
        return language === 'java' ? name : name.slice(2);
    if (language === 'java')
        return JAVA_TELLTALE.exec(name)?.slice(1).find(Boolean) ?? name;
    if (language === 'go')
        return name.replace(/\.[A-Z].*/, '');
    return name.split(/[.,]/, 1)[0];
}
function vocabularyOf({ catalogs, own, language }) {
    const wordsOf = (rows) => rows.flatMap((row) => [row.name].flat()).map((name) => telltale(name, language));
    // A row with a condition, as on `Collections.list`, is told by its argument: its own name is in any file.
    const types = catalogs.flatMap((catalog) => catalog.types ?? []).filter(({ when }) => !when);
    const withAliases = (words) => [
        ...words,
        ...wordsOf(types.filter((row) => words.includes(telltale(row.is, language)))),
    ];
    const ownWords = (rows = []) => rows.flatMap((row) => [row.name].flat()).map(lastSegment);
    const entries = catalogs.flatMap(({ sources = [], handlers = [] }) => [
        ...sources.filter((row) => row.kind !== 'secret'),
        // These names are too common to tell anything.
        ...handlers.filter(({ name }) => ![name].flat().some((each) => /^(c|_,.*|default|err.*)$/.test(each))),
    ]);
    const runners = catalogs
        .flatMap((catalog) => catalog.sinks ?? [])
        .filter(({ rule }) => rule === 'command-injection' || rule === 'sql-injection')
        .map(({ name }) => ({ name: [name].flat().filter((each) => !each.startsWith('*.')) }));
    const sourceWords = [...new Set([...withAliases(wordsOf(entries)), ...ownWords(own.sources)])];
    const runnerWords = new Set([...withAliases(wordsOf(runners)), ...ownWords(own.sinks)]);
    return { hasSource: (0,regexp/* anyWord */.R)(sourceWords), hasRunner: (0,regexp/* anyWord */.R)(runnerWords) };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/project.js








const MAX_PROPERTIES_FILES = 200;
const GO_DECLARATION = /^(?:func +(?:\([^)\n]*\) *)?|type +|var +|const +)(\w+)|^(?:type|var|const) *\(([\s\S]*?)^\)/gm;
function goDeclarations(text) {
    const names = [...text.matchAll(GO_DECLARATION)].flatMap(([, name, group = '']) => name ? [name] : (group.match(/(?<=^[ \t]{1,8})\w+/gm) ?? []));
    return new Set([...names, /^package \w+/m.exec(text)?.[0] ?? '']);
}
/**
 * The files of one tree, for an interpreter that cannot wait. A question that needs input goes unanswered and is
 * noted; the caller then awaits `answerQuestions` and runs the interpreter again.
 */
class Project {
    input;
    modules;
    paths;
    has;
    answers = new Map();
    questions = new Map();
    library = (0,collections/* memoize */.Bj)((language) => {
        const { sources, sinks, sanitizers } = this.input.config;
        const own = { language, sources: sources[language], sinks: sinks[language], sanitizers: sanitizers[language] };
        const catalogs = CATALOGS.filter((catalog) => catalog.language === language);
        return new Library(language, catalogs, own);
    });
    vocabulary = (0,collections/* memoize */.Bj)((language) => vocabularyOf(this.library(language)));
    javaFiles;
    folders;
    /** Whether some folder of Python files ends with this path. */
    hasFolder = (0,collections/* memoize */.Bj)((end) => this.folders.some((folder) => folder.includes(`/${end}/`)));
    constructor(input, modules, 
    /** Every file but tests. */
    paths, has) {
        this.input = input;
        this.modules = modules;
        this.paths = paths;
        this.has = has;
        this.javaFiles = (0,collections/* groupBy */.$z)(paths.filter((path) => path.endsWith('.java')), context_paths/* stemOf */.Vc);
        this.folders = [...new Set(paths.filter((path) => path.endsWith('.py')).map((path) => `/${(0,context_paths/* folderOf */.yS)(path)}/`))];
    }
    static async open(input) {
        const tree = await (0,code_tree/* openCodeTree */.G)(input.snapshot, paths/* isTestPath */.MQ);
        return new Project(input, await (0,modules/* openModules */.m)(tree), tree.paths, tree.has);
    }
    get hasQuestions() {
        return this.questions.size > 0;
    }
    async answerQuestions() {
        const questions = [...this.questions];
        this.questions.clear();
        await Promise.all(questions.map(async ([key, answer]) => this.answers.set(key, await answer())));
    }
    ask(key, answer) {
        if (!this.answers.has(key))
            this.questions.set(key, answer);
        return this.answers.get(key);
    }
    async read(path) {
        return (await this.input.snapshot.read(path)) ?? '';
    }
    classFiles(name) {
        return this.javaFiles.get(name) ?? [];
    }
    module(path) {
        return this.ask(`module ${path}`, () => this.input.load(path));
    }
    /** Whether a file's text suggests that it reads untrusted data. */
    async hasSource(path, language) {
        const key = `source ${path}`;
        if (!this.answers.has(key))
            this.answers.set(key, this.vocabulary(language).hasSource.test(await this.read(path)));
        return this.answers.get(key) === true;
    }
    /** Answers ahead for files that are parsed already, which spares the interpreter a second run for each. */
    async preload(paths) {
        for (const path of paths) {
            this.module(path);
            if (path.endsWith('.go'))
                this.goNames(path);
        }
        await this.answerQuestions();
    }
    /** The names that a Go file declares at its top level, with its methods and its `package` line. */
    goNames(path) {
        return this.ask(`names ${path}`, async () => goDeclarations(await this.read(path)));
    }
    /** By the name that a pattern captures, the files of a language that seem to define it. Reads every file, so it is a last resort. */
    definers(language, pattern) {
        return this.ask(`definers ${language} ${pattern.source}`, async () => {
            const paths = this.paths.filter((path) => (0,context_paths/* familyOf */.Ap)(path) === language);
            const texts = await Promise.all(paths.map((path) => this.read(path)));
            const index = new Map();
            for (const [at, text] of texts.entries()) {
                for (const name of new Set(Array.from(text.matchAll(pattern), (match) => match[1]))) {
                    index
                        .set(name, index.get(name) ?? [])
                        .get(name)
                        ?.push(paths[at]);
                }
            }
            return index;
        });
    }
    /** By key, the settings of all `.properties` files. */
    properties() {
        return this.ask('properties', async () => {
            const paths = this.paths.filter((path) => path.endsWith('.properties'));
            const settings = new Map();
            for (const path of paths.slice(0, MAX_PROPERTIES_FILES)) {
                for (const [, key = '', value = ''] of (await this.read(path)).matchAll(/^[ \t]*([\w.-]+)[ \t]*[=:](.*)$/gm)) {
                    settings
                        .set(key, settings.get(key) ?? [])
                        .get(key)
                        ?.push({ path, value: value.trim() });
                }
            }
            return settings;
        });
    }
}

;// CONCATENATED MODULE: ./.bundle-work/lib/rules/flow/index.js







const MAX_SOURCES_PER_SINK = 20;
/** In a repository of no more files, the search for callers is over too soon to be worth putting off. */
const FEW_FILES = 40;
const MILLISECONDS_BETWEEN_PAUSES = 200;
/** One finding for each source line of a sink. Untrusted input in product code comes first. */
function distinct(findings) {
    const bySink = new Map();
    for (const finding of findings) {
        const { rule, taint } = finding;
        const { path, line } = finding.shownAt ?? finding;
        const sink = `${rule} ${line} ${path}`;
        const sources = bySink.get(sink) ?? new Map();
        const source = taint ? `${taint.kind} ${taint.origin.line} ${taint.origin.path}` : '';
        if (!sources.has(source))
            bySink.set(sink, sources.set(source, finding));
    }
    const rank = ({ taint }) => (taint?.kind === 'request' || taint?.kind === 'archive-entry') && !(0,paths/* isTestOrExamplePath */.By)(taint.origin.path) ? 0 : 1;
    return [...bySink.values()].flatMap((sources) => [...sources.values()].sort((a, b) => rank(a) - rank(b)).slice(0, MAX_SOURCES_PER_SINK));
}
/** Follows data from the files in focus, and from their callers, to the sinks that it reaches. */
async function analyseFlows(job) {
    const project = await Project.open(job);
    await project.preload(job.focus);
    const focus = new Set(job.focus);
    const findings = [];
    const gaps = [];
    let pausedAt = performance.now();
    async function analyse(path, lines) {
        // Lets in the deadline and Ctrl-C.
        if (performance.now() - pausedAt > MILLISECONDS_BETWEEN_PAUSES)
            pausedAt = await new Promise(setImmediate).then(() => performance.now());
        const noteGap = (state, reason) => void (focus.has(path) && gaps.push({ path, state, reason }));
        if (job.signal.aborted)
            return noteGap('partial', 'not fully analysed: the run was stopped');
        try {
            const module = await job.load(path);
            const result = module && (await analyseFile(project, module, lines));
            if (result?.shortfall)
                noteGap('partial', `not fully analysed: ${result.shortfall}`);
            if (result?.consulted.some((each) => focus.has(each)))
                for (const finding of result.findings)
                    findings.push(finding);
            return result;
        }
        catch (error) {
            return noteGap('failed', `the data-flow analysis failed on it: ${(0,errors/* messageOf */.bD)(error)}`);
        }
    }
    const results = new Map();
    for (const path of job.focus) {
        const result = await analyse(path, job.changed?.get(path));
        if (job.callers)
            results.set(path, result);
    }
    if (job.changed && findings.length === 0 && project.paths.length > FEW_FILES)
        await job.giveWay?.();
    const { callers, overused } = await findCallers(project, job.signal.aborted ? new Map() : results);
    // In a shard of a scan, each caller is analysed by its own shard.
    for (const path of job.changed ? overused : [])
        gaps.push({ path, state: 'partial', reason: 'not fully analysed: it has more callers than the budget allows' });
    for (const { path, lines } of callers)
        await analyse(path, lines);
    const linesOf = (0,collections/* memoize */.Bj)(async (path) => (await project.read(path)).split('\n'));
    return { candidates: await Promise.all(distinct(findings).map((finding) => toCandidate(finding, linesOf))), gaps };
}


/***/ })

};
