export const id = 9910;
export const ids = [9910];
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

/***/ 13298:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   a: () => (/* binding */ findSymbol)
/* harmony export */ });
/* harmony import */ var _core_language_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28658);
/* harmony import */ var _graph_names_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(89279);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(5828);



const MAX_FILES_PARSED = 40;
const MAX_QUERY_LENGTH = 500;
/** The definitions of `name`, `Type.name`, `module.name` or `path:name`, those nearest to `origin` first. */
async function findSymbol(tree, query, origin = '') {
    const written = query.trim().slice(0, MAX_QUERY_LENGTH).replaceAll('`', '');
    const [, place = '', rest = ''] = /^(?:(?:\.\/)?([^:]+):(?!:))?([^(]*)/.exec(written) ?? [];
    const parts = rest.trim().split(/::|->|\.|(?<=\w)#/);
    const [name = '', qualifier] = parts.reverse();
    if (name === '' || /\s/.test(name))
        return [];
    const holders = (await tree.search([name], { wholeWords: true })).filter((path) => (0,_core_language_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path) && (place === '' || path === place || path.endsWith(`/${place}`)));
    const [likely, others] = [[], []];
    for (const path of (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .nearestFirst */ .F8)(holders, origin)) {
        const text = await tree.peek(path);
        const isLikely = (0,_graph_names_js__WEBPACK_IMPORTED_MODULE_1__/* .mayDefine */ .Ng)(text, name) && (!qualifier || text.includes(qualifier) || path.includes(qualifier));
        (isLikely ? likely : others).push(path);
        if (likely.length >= MAX_FILES_PARSED)
            break;
    }
    const found = [];
    for (const path of [...likely, ...others].slice(0, MAX_FILES_PARSED)) {
        if (found.length > 0 && !likely.includes(path))
            break;
        const file = await tree.file(path);
        for (const symbol of file?.outline?.symbols ?? [])
            if (file && symbol.name === name)
                found.push({ file, symbol });
    }
    if (!qualifier)
        return found;
    const members = found.filter(({ symbol }) => symbol.owner === qualifier || symbol.parent?.name === qualifier);
    if (members.length > 0)
        return members;
    // A qualifier that is no type may be a module, or a variable, which says nothing.
    const inModule = found.filter(({ file }) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .stemOf */ .Vc)(file.path) === qualifier || file.path.includes(`${qualifier}/`));
    return inModule.length > 0 || /^[A-Z]/.test(qualifier) ? inModule : found;
}


/***/ }),

/***/ 59010:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   t: () => (/* binding */ declaredType)
/* harmony export */ });
/* harmony import */ var _core_regexp_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88621);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5828);


const TYPE = String.raw `(?:\w+(?:\.|::|\\))*([A-Z]\w*)`;
const ANNOTATED = String.raw `NAME[?!]?\s*:\s*["&]?(?:mut |(?:Optional|Option|Box|Arc|Rc)[<[])?${TYPE}`;
const TYPE_FIRST = String.raw `\b${TYPE}(?:<[^;=()]{0,80}>)?[?*&]*\s+[*&$]?NAME`;
const CONSTRUCTED = String.raw `NAME\s*=\s*new ${TYPE}`;
const CALLED = String.raw `NAME\s*=\s*${TYPE}\(`;
const BUILT = String.raw `NAME\s*=\s*${TYPE}(?:\.new|::new| \{)`;
/** How each language says that the variable NAME has a type. Each pattern captures the type's last part. */
const DECLARATIONS = {
    python: [ANNOTATED, CALLED],
    javascript: [ANNOTATED, CONSTRUCTED],
    java: [TYPE_FIRST, ANNOTATED, CONSTRUCTED, CALLED],
    go: [
        String.raw `NAME(?:, \w+)? :?= &?(?:\w+\.)?(?:New([A-Z]\w*)\(|(\w+)\{)`,
        String.raw `(?:^\s*|[(,] ?|var )NAME +\*?(?:\w+\.)?(\w+)(?:[,)[]|\s*$)`,
    ],
    rust: [ANNOTATED, BUILT],
    ruby: [BUILT],
    csharp: [TYPE_FIRST, CONSTRUCTED],
    php: [TYPE_FIRST, CONSTRUCTED],
    c: [TYPE_FIRST, CONSTRUCTED],
};
const SAYS_NOTHING = /^(Any|any|Object|None|Self|Union|Annotated|Readonly|Partial|Pick|Omit|[A-Z])$/;
const MAX_LINE_LENGTH = 400;
const declarationsByFile = new WeakMap();
function findDeclarations(file, name) {
    const family = (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(file.path);
    const shapes = (family && DECLARATIONS[family]) ?? [];
    const pattern = new RegExp(shapes.join('|').replaceAll('NAME', () => `\\b${(0,_core_regexp_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .N)(name)}\\b`));
    return file.lines.flatMap((text, index) => {
        if (text.length > MAX_LINE_LENGTH || !text.includes(name) || file.outline?.commentLines.has(index + 1))
            return [];
        const type = pattern.exec(text)?.slice(1).find(Boolean);
        return type ? [{ line: index + 1, type }] : [];
    });
}
/** The type that the nearest declaration gives a variable or field, where the file spells one out. */
function declaredType(file, variable, line) {
    const name = variable.replace(/^[$@#]/, '');
    if (!name)
        return undefined;
    const byName = declarationsByFile.get(file) ?? new Map();
    declarationsByFile.set(file, byName);
    const declarations = byName.get(name) ?? findDeclarations(file, name);
    byName.set(name, declarations);
    const type = (declarations.findLast((each) => each.line <= line) ?? declarations[0])?.type;
    return type && !SAYS_NOTHING.test(type) ? type : undefined;
}


/***/ }),

/***/ 20619:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   T: () => (/* binding */ Graph)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(68035);
/* harmony import */ var _syntax_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34920);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5828);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(33637);
/* harmony import */ var _declared_type_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59010);
/* harmony import */ var _links_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(66778);
/* harmony import */ var _names_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(89279);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(42771);








const MAX_DEFINING_FILES = 3;
const MAX_RENAMING_FILES = 10;
/** Of the files that hold a word, the most that are considered for one symbol. */
const MAX_HOLDERS = 400;
const MAX_NAMESAKES = 20;
const MAX_USES_IN_FILE = 50;
/** The call graph, one hop at a time: nothing is parsed until a question needs it. */
class Graph {
    tree;
    words;
    scope;
    linker;
    definers = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_6__/* .memoize */ .Bj)(async (name) => {
        const paths = [];
        const holders = await this.words.holders(name);
        // A name that is this common is a library's, or has too many definitions to guess among.
        for (const path of holders.length > MAX_HOLDERS ? [] : holders)
            if ((0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .mayDefine */ .Ng)(await this.tree.peek(path), name))
                paths.push(path);
        return paths;
    });
    constructor(tree, modules, words) {
        this.tree = tree;
        this.words = words;
        this.scope = new _scope_js__WEBPACK_IMPORTED_MODULE_5__/* .Scope */ .HG(tree, modules);
        this.linker = new _links_js__WEBPACK_IMPORTED_MODULE_3__/* .Linker */ .o(tree, this.scope);
    }
    /** The uses of a symbol in one file. A constructor is used where its type is called or extended. */
    async usesIn(file, target, otherNames = []) {
        const wanted = (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)(target);
        const constructs = wanted !== target;
        const { name } = wanted.symbol;
        const imports = file.outline?.imports ?? [];
        const isDefault = (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefaultExport */ .iM)(wanted);
        const aliases = imports.filter((each) => [name, ...otherNames].includes(each.name ?? '') || (isDefault && (each.name ?? 'default') === 'default'));
        const references = [...new Set([name, ...otherNames, ...aliases.flatMap(({ local }) => local ?? [])])]
            .flatMap((local) => file.outline?.references.named(local) ?? [])
            .filter(({ line }) => !imports.some((each) => each.startLine <= line && line <= each.endLine))
            .filter(({ isCall, line }) => !constructs || isCall || /\bclass\b|\.new\b/.test(file.lines[line - 1] ?? ''))
            .slice(0, MAX_USES_IN_FILE);
        const uses = this.overridesIn(file, target);
        for (const reference of references) {
            const { line } = reference;
            const isOwn = file.path === target.file.path && (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .symbolsAt */ .F$)(file.outline, line).some(isSame(target.symbol));
            if (isOwn || uses.at(-1)?.line === line)
                continue;
            const strength = await this.linker.strength(file, reference, wanted);
            if (strength > _links_js__WEBPACK_IMPORTED_MODULE_3__/* .LINK */ .p.none)
                uses.push({ file, line, strength, isOverride: false, reference });
        }
        return uses;
    }
    /** The files that may use a symbol, likeliest first. `searchWordsOf(target)` must have been loaded. */
    async possibleUsers(target) {
        const { file, symbol } = target;
        if (symbol.isLocal)
            return [file.path];
        const family = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(file.path);
        const isPrivate = /\bprivate\b/.test(file.lines[symbol.signature.startLine - 1] ?? '') && family !== 'csharp';
        if (isPrivate && !symbol.isConstructor)
            return [file.path];
        const lists = await Promise.all((0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .searchWordsOf */ .zw)(target).map(this.words.holders));
        const holders = new Set([file.path, ...lists.flatMap((paths) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .around */ .mC)(paths, file.path, MAX_HOLDERS))]);
        const name = (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .isDefaultExport */ .iM)((0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)(target)) ? /./ : (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .wordPattern */ .R0)((0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)(target).symbol.name);
        const home = (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .wordPattern */ .R0)((0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .homeWordOf */ .Np)(target));
        const [likely, others] = [[], []];
        for (const path of (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestFirst */ .F8)(holders, file.path)) {
            const text = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(path) === family ? await this.tree.peek(path) : '';
            if (!name.test(text))
                continue;
            const isNear = (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .inSamePackage */ .gR)(path, file.path) && (!(0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .needsImports */ .wf)(path) || path === file.path);
            if (family === 'go' && !symbol.isPublic && !symbol.owner && !isNear)
                continue;
            (isNear || home.test(text) || (0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .isDistinctive */ .jh)(symbol.name) ? likely : others).push(path);
        }
        return [...likely, ...others];
    }
    /** The uses in the first `maxFiles` of the possible users. */
    async usesOf(target, maxFiles) {
        const paths = await this.possibleUsers(target);
        return { uses: await this.usesAmong(target, paths.slice(0, maxFiles)), truncated: paths.length > maxFiles };
    }
    /** The uses in some files, and in those that get the symbol from them under another name. */
    async usesAmong(target, paths) {
        const uses = [];
        const otherNames = [];
        for (const path of paths) {
            const file = await this.tree.file(path);
            if (!file)
                continue;
            uses.push(...(await this.usesIn(file, target)));
            otherNames.push(...(0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .namesPassedOn */ .Es)(file, (0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .namedBy */ .T)(target)));
        }
        const renamers = otherNames.length > 0 ? await this.tree.search(otherNames, { wholeWords: true }) : [];
        for (const path of (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestFirst */ .F8)(renamers, target.file.path).slice(0, MAX_RENAMING_FILES)) {
            const file = await this.tree.file(path);
            const found = file ? await this.usesIn(file, target, otherNames) : [];
            uses.push(...found.filter(({ line }) => !uses.some((use) => use.file.path === path && use.line === line)));
        }
        return uses;
    }
    /** What a reference means: one symbol, its overloads, or nothing that this repository defines. */
    async targetsOf(file, reference) {
        let best = { strength: _links_js__WEBPACK_IMPORTED_MODULE_3__/* .LINK */ .p.byName, targets: [] };
        let parsed = 0;
        for (const { path, name } of await this.possibleHomes(file, reference)) {
            if (path !== file.path) {
                const text = await this.tree.peek(path);
                if (!(0,_names_js__WEBPACK_IMPORTED_MODULE_4__/* .mayDefine */ .Ng)(text, name))
                    continue;
                if (++parsed > MAX_DEFINING_FILES)
                    break;
            }
            const home = path === file.path ? file : await this.tree.file(path);
            for (const symbol of home?.outline?.symbols ?? []) {
                if (!home || (name === 'default' ? symbol.parent : symbol.name !== name) || symbol.isConstructor)
                    continue;
                const target = { file: home, symbol };
                const strength = await this.linker.strength(file, reference, target);
                if (strength > best.strength)
                    best = { strength, targets: [] };
                if (strength === best.strength)
                    best.targets.push(target);
            }
            if (best.strength === _links_js__WEBPACK_IMPORTED_MODULE_3__/* .LINK */ .p.resolved && (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(path) !== 'c')
                break;
        }
        const isGuess = best.strength === _links_js__WEBPACK_IMPORTED_MODULE_3__/* .LINK */ .p.byName && !(0,_words_js__WEBPACK_IMPORTED_MODULE_7__/* .isDistinctive */ .jh)(reference.name) && best.targets.length > 1;
        return isGuess ? [] : best.targets;
    }
    async possibleHomes(file, { name, receiver, line }) {
        const { modules } = this.scope;
        const origins = receiver === undefined
            ? await this.scope.originsOf(file, name)
            : await this.scope.memberOrigins(file, receiver, name);
        const known = [{ path: file.path, name }, ...(origins ?? [])];
        if (receiver === undefined ? (0,_scope_js__WEBPACK_IMPORTED_MODULE_5__/* .needsImports */ .wf)(file.path) : origins && (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(file.path) !== 'java') {
            return known;
        }
        const variable = receiver?.slice(receiver.lastIndexOf('.') + 1) ?? '';
        const enclosing = (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .symbolsAt */ .F$)(file.outline, line).findLast(({ kind }) => kind === 'type');
        const typeName = (0,_declared_type_js__WEBPACK_IMPORTED_MODULE_2__/* .declaredType */ .t)(file, variable, line) ?? (/^[A-Z]/.test(variable) ? variable : enclosing?.name);
        const type = typeName ? await this.linker.typeNamed(file, typeName) : undefined;
        const types = type ? [type, ...(await this.linker.ancestorsOf(type))] : [];
        const isGo = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(file.path) === 'go';
        const others = new Set([
            ...types.map((each) => each.file.path),
            ...(isGo ? await this.scope.inPackage(type?.file.path ?? file.path, name) : modules.named(file.path, name)),
            ...(receiver === undefined && (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(file.path) !== 'c' ? [] : this.scope.importedFiles(file)),
            ...(0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .nearestFirst */ .F8)((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .around */ .mC)(await this.definers(name), file.path, MAX_NAMESAKES), file.path).filter((path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(path) === (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(file.path)),
        ]);
        for (const { path } of known)
            others.delete(path);
        return [...known, ...[...others].map((path) => ({ path, name }))];
    }
    overridesIn(file, target) {
        const { name, owner, kind } = target.symbol;
        if (!owner || kind !== 'function' || target.symbol.isConstructor)
            return [];
        return (file.outline?.symbols ?? [])
            .filter((symbol) => symbol.name === name && symbol.parent?.supertypes.includes(owner))
            .map(({ signature }) => ({ file, line: signature.startLine, strength: _links_js__WEBPACK_IMPORTED_MODULE_3__/* .LINK */ .p.likely, isOverride: true }));
    }
}
function isSame(symbol) {
    return (other) => other.qualifiedName === symbol.qualifiedName && other.startLine === symbol.startLine;
}


/***/ }),

/***/ 66778:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   o: () => (/* binding */ Linker),
/* harmony export */   p: () => (/* binding */ LINK)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(68035);
/* harmony import */ var _syntax_outline_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(34920);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(5828);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(33637);
/* harmony import */ var _declared_type_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59010);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(42771);






/** How sure it is that a reference means a symbol. */
const LINK = { none: 0, byName: 1, likely: 2, resolved: 3 };
const SELF = /^(\$?this|self|Self|cls|super|base|parent|static)$/;
const MAX_ANCESTRY = 3;
const IMPLICIT_SELF = new Set(['java', 'csharp', 'c', 'ruby']);
const DUCK_TYPED = new Set(['python', 'javascript', 'ruby', 'php']);
/** What the built-in types and the common libraries call their methods. */
const EVERYDAY_METHOD = /^(.{1,3}|__\w+|append|apply|bind|call|catch|clear|close|concat|copy|count|decode|delete|each|emit|encode|error|exec|extend|filter|find|flush|format|includes|index|info|insert|items|join|json|keys|load|match|next|open|parse|post|push|read|reduce|remove|replace|send|slice|sort|split|start|stop|strip|test|then|update|values|warn|write)$/;
function certain(holds) {
    return holds ? LINK.resolved : LINK.none;
}
function comesFrom(origins, target) {
    return origins.some(({ path, name }) => path === target.file.path && (name === target.symbol.name || (name === 'default' && (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .isDefaultExport */ .iM)(target))));
}
function definesOwn(file, name, holds = (_) => true) {
    return (file.outline?.symbols.some((symbol) => symbol.name === name && !symbol.owner && !symbol.isLocal && holds(symbol)) ??
        false);
}
function isInterface({ file, symbol }) {
    return /\b(interface|Protocol)\b/.test(file.lines[symbol.signature.startLine - 1] ?? '');
}
/** Judges links from imports, packages and declared types. It infers no types, so it may only say "likely". */
class Linker {
    tree;
    scope;
    typesByFile = new WeakMap();
    constructor(tree, scope) {
        this.tree = tree;
        this.scope = scope;
    }
    async strength(file, reference, target) {
        const { symbol } = target;
        if (symbol.kind === 'block' || (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(file.path) !== (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(target.file.path))
            return LINK.none;
        // In Java, a bare name that is not called is a variable, whatever method shares it.
        const isVariable = file.outline?.language === 'java' && !reference.isCall && reference.receiver === undefined;
        if (isVariable && symbol.kind === 'function')
            return LINK.none;
        if (symbol.isLocal && !symbol.owner) {
            const around = (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .symbolsAt */ .F$)(file.outline, reference.line);
            const isInside = around.some(({ qualifiedName }) => qualifiedName === symbol.parent?.qualifiedName);
            return certain(file.path === target.file.path && reference.receiver === undefined && isInside);
        }
        if (symbol.owner)
            return this.toMember(file, reference, target, symbol.owner);
        return reference.receiver === undefined
            ? this.toBareName(file, reference.name, target)
            : this.toQualifiedName(file, reference.receiver, target);
    }
    /** Where a type that a file names is defined. */
    typeNamed(file, name) {
        const types = this.typesByFile.get(file) ?? (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_4__/* .memoize */ .Bj)((each) => this.findType(file, each));
        this.typesByFile.set(file, types);
        return types(name);
    }
    async findType(file, name) {
        const origins = await this.scope.originsOf(file, name);
        const isGo = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(file.path) === 'go';
        const stems = (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .needsImports */ .wf)(file.path) ? [name] : [name, name.replace(/(?<=[a-z\d])[A-Z]/g, '_$&').toLowerCase()];
        const nearby = isGo
            ? [...(await this.scope.inPackage(file.path, name)), ...this.scope.importedFiles(file)]
            : stems.flatMap((stem) => this.scope.modules.named(file.path, stem)).filter(() => !(0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .importOf */ .ZQ)(file, name));
        const places = [{ path: file.path, name }, ...origins, ...nearby.map((path) => ({ path, name }))];
        for (const place of places) {
            const isDefault = place.name === 'default';
            if (!isDefault && !(await this.tree.peek(place.path)).includes(isGo ? `type ${place.name}` : place.name))
                continue;
            const home = await this.tree.file(place.path);
            const symbol = home?.outline?.symbols.find((each) => each.kind === 'type' &&
                (isDefault ? (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .isDefaultExport */ .iM)({ file: home, symbol: each }) : each.name === place.name));
            if (home && symbol)
                return { file: home, symbol };
        }
        return undefined;
    }
    /** A type's supertypes that this repository defines, nearest first. */
    async ancestorsOf(type, depth = 0) {
        const ancestors = [];
        for (const name of depth < MAX_ANCESTRY ? type.symbol.supertypes : []) {
            const parent = await this.typeNamed(type.file, name);
            if (parent)
                ancestors.push(parent, ...(await this.ancestorsOf(parent, depth + 1)));
        }
        return ancestors;
    }
    async toBareName(file, name, target) {
        const origins = await this.scope.originsOf(file, name);
        const family = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(file.path);
        if (comesFrom(origins, target) && !(definesOwn(file, name) && file.path !== target.file.path))
            return LINK.resolved;
        if (name !== target.symbol.name || (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .importOf */ .ZQ)(file, name))
            return LINK.none;
        if (file.path === target.file.path)
            return LINK.resolved;
        if ((0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .needsImports */ .wf)(file.path) || family === 'rust')
            return LINK.none;
        if (family === 'c' && definesOwn(file, name, (symbol) => !symbol.isPublic))
            return LINK.none;
        if (family === 'c')
            return target.symbol.isPublic || /\.h\w*$/.test(target.file.path) ? LINK.likely : LINK.none;
        if (definesOwn(file, name))
            return LINK.none;
        if ((0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .inSamePackage */ .gR)(file.path, target.file.path))
            return LINK.resolved;
        return family === 'go' || family === 'java' ? LINK.none : LINK.likely;
    }
    async toQualifiedName(file, receiver, target) {
        const origins = await this.scope.memberOrigins(file, receiver, target.symbol.name);
        if (origins && comesFrom(origins, target))
            return LINK.resolved;
        const family = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(file.path);
        if (family === 'go' || SELF.test(receiver))
            return LINK.none;
        if ((0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .needsImports */ .wf)(file.path)) {
            // A namespace that a third file passes on, as with `export * as money from './money'`.
            const isPassedOn = !origins && receiver === (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .stemOf */ .Vc)(target.file.path) && (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .importOf */ .ZQ)(file, receiver)?.name;
            return isPassedOn ? LINK.byName : LINK.none;
        }
        // A namespace, a fully qualified name or an extension function.
        return !origins && (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .isDistinctive */ .jh)(target.symbol.name) ? LINK.byName : LINK.none;
    }
    async toMember(file, reference, target, owner) {
        const { receiver, name, line } = reference;
        const family = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(file.path) ?? '';
        if (receiver === undefined || SELF.test(receiver)) {
            if (receiver === undefined && comesFrom(await this.scope.originsOf(file, name), target))
                return LINK.resolved;
            if (receiver === undefined && !IMPLICIT_SELF.has(family))
                return this.toUnqualifiedMember(file, reference, target);
            for (const around of (0,_syntax_outline_js__WEBPACK_IMPORTED_MODULE_0__/* .symbolsAt */ .F$)(file.outline, line).reverse()) {
                const type = around.kind === 'type' ? around.name : around.owner;
                const strength = type ? await this.throughType(file, type, target, owner) : LINK.none;
                if (strength > LINK.none)
                    return strength;
            }
            return family === 'c' && target.symbol.kind === 'value' && (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .isDistinctive */ .jh)(name) ? LINK.byName : LINK.none;
        }
        const variable = receiver.slice(receiver.lastIndexOf('.') + 1);
        const namesType = variable === owner || (/^[A-Z][a-z]/.test(variable) && !/^(go|csharp)$/.test(family));
        const type = (0,_declared_type_js__WEBPACK_IMPORTED_MODULE_2__/* .declaredType */ .t)(file, variable, line) ?? (namesType ? variable : undefined);
        if (type)
            return this.throughType(file, type, target, owner);
        const imported = (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .importOf */ .ZQ)(file, receiver);
        if (imported &&
            (imported.name === undefined || this.scope.modules.resolve(file.path, imported.source).length === 0)) {
            // The receiver is a module or a library's, unless the module exports an object as a whole.
            return certain(family === 'javascript' && this.scope.moduleFiles(file, imported).includes(target.file.path));
        }
        const knowsOwner = (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .wordPattern */ .R0)(owner).test(file.text) || this.scope.importedFiles(file).includes(target.file.path);
        const echoesOwner = variable.length > 2 && owner.toLowerCase().includes(variable.replace(/[\W_]/g, '').toLowerCase());
        if (echoesOwner)
            return knowsOwner ? LINK.likely : LINK.byName;
        if ((0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .isDistinctive */ .jh)(name))
            return knowsOwner ? LINK.likely : LINK.byName;
        if (knowsOwner)
            return receiver !== '' || file.lines[line - 1]?.includes(owner) ? LINK.byName : LINK.none;
        // Where types are seldom written, an object is handed to code that never names its class.
        const isDuckTyped = DUCK_TYPED.has(file.outline?.language ?? '') && receiver !== '' && reference.isCall;
        return isDuckTyped && !EVERYDAY_METHOD.test(name) ? LINK.byName : LINK.none;
    }
    /** A field named in a literal, a keyword argument or a destructuring pattern. */
    toUnqualifiedMember(file, { name, isCall }, { symbol }) {
        const isField = symbol.kind === 'value' && !isCall && (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .isDistinctive */ .jh)(name);
        return isField && (0,_words_js__WEBPACK_IMPORTED_MODULE_5__/* .wordPattern */ .R0)(symbol.owner ?? '').test(file.text) ? LINK.byName : LINK.none;
    }
    /** Whether a member, reached through a value of the type `name`, can be the target. */
    async throughType(file, name, target, owner) {
        const type = await this.typeNamed(file, name);
        if (name === owner && !type) {
            const imported = (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .importOf */ .ZQ)(file, name);
            if (!imported)
                return LINK.likely;
            return certain((await this.scope.originsOf(file, name)).some(({ path }) => path === target.file.path));
        }
        if (target.symbol.parent?.supertypes.includes(name))
            return type ? LINK.likely : LINK.byName;
        if (!type)
            return LINK.none;
        // Only these languages define a type's members outside the type's own file.
        const mayBeApart = /^(go|rust|c|csharp|ruby)$/.test((0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(file.path) ?? '');
        for (const each of [type, ...(await this.ancestorsOf(type))]) {
            if (each.symbol.name === owner) {
                if (each.file.path === target.file.path)
                    return LINK.resolved;
                const isNear = (0,_paths_js__WEBPACK_IMPORTED_MODULE_1__/* .familyOf */ .Ap)(file.path) !== 'go' || (0,_scope_js__WEBPACK_IMPORTED_MODULE_3__/* .inSamePackage */ .gR)(each.file.path, target.file.path);
                return mayBeApart && isNear ? LINK.likely : LINK.none;
            }
            if (hasMember(each, target.symbol))
                return isInterface(each) ? LINK.byName : LINK.none;
        }
        // Go promotes the members of an embedded type.
        const body = type.file.lines.slice(type.symbol.startLine - 1, type.symbol.endLine);
        return body.some((text) => text.trim().replace(/^\*?(\w+\.)?/, '') === owner) ? LINK.likely : LINK.none;
    }
}
function hasMember({ file, symbol }, member) {
    return file.outline?.symbols.some(({ owner, name }) => owner === symbol.name && name === member.name) ?? false;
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

/***/ 89279:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   Es: () => (/* binding */ namesPassedOn),
/* harmony export */   LX: () => (/* binding */ wordsToResolve),
/* harmony export */   Ng: () => (/* binding */ mayDefine),
/* harmony export */   Np: () => (/* binding */ homeWordOf),
/* harmony export */   T: () => (/* binding */ namedBy),
/* harmony export */   zw: () => (/* binding */ searchWordsOf)
/* harmony export */ });
/* harmony import */ var _core_regexp_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(88621);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5828);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(33637);
/* harmony import */ var _scope_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(42771);




const MAX_LINE_LENGTH = 1000;
/** What code names to use a symbol: for a constructor, its type. */
function namedBy(target) {
    const { parent } = target.symbol;
    return parent && target.symbol.isConstructor ? { ...target, symbol: parent } : target;
}
/** The name of the type, package or module that holds a symbol. */
function homeWordOf({ file, symbol }) {
    const isInPackage = (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(file.path) === 'go' || /^(index|__init__|mod)$/.test((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .stemOf */ .Vc)(file.path));
    return symbol.owner ?? (isInPackage ? (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .baseName */ .Fl)((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(file.path)) : (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .stemOf */ .Vc)(file.path));
}
/** The words by which a symbol's users are found. An everyday name is too common to do that alone. */
function searchWordsOf(target) {
    const { symbol, file } = namedBy(target);
    if ((0,_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefaultExport */ .iM)({ file, symbol })) {
        const module = homeWordOf({ file, symbol });
        return symbol.name === 'default' ? [module] : [module, symbol.name];
    }
    if ((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .isDistinctive */ .jh)(symbol.name) || symbol.kind === 'type')
        return [symbol.name];
    const homes = [homeWordOf(target), ...(symbol.parent?.supertypes ?? [])];
    const isTyped = !(0,_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .needsImports */ .wf)(file.path) && !/^(go|ruby)$/.test((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(file.path) ?? '');
    return symbol.owner && isTyped ? homes : [symbol.name, ...homes];
}
/** The names to search for, so that references which no import explains can be resolved. */
function wordsToResolve(file, references) {
    const hasGlobalFunctions = /^(c|php|ruby)$/.test((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(file.path) ?? '');
    return references
        .filter(({ name, isCall, receiver }) => isCall && ((0,_words_js__WEBPACK_IMPORTED_MODULE_2__/* .isDistinctive */ .jh)(name) || (hasGlobalFunctions && receiver === undefined)))
        .map(({ name }) => name);
}
/** The other names under which a file passes a symbol on, as with `export { a as b } from './a'`. */
function namesPassedOn(file, target) {
    const { name } = target.symbol;
    return (file.outline?.imports ?? [])
        .filter((each) => each.name === name || (each.name === 'default' && (0,_scope_js__WEBPACK_IMPORTED_MODULE_1__/* .isDefaultExport */ .iM)(target)))
        .filter(({ startLine }) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .stemOf */ .Vc)(file.path) === '__init__' || /^\s*(export|pub) /.test(file.lines[startLine - 1] ?? ''))
        .flatMap(({ local }) => (local && local !== name ? local : []));
}
/** A cheap test, to parse only the files that may define a name. */
function mayDefine(text, name) {
    if (name === 'default')
        return /export default|module\.exports/.test(text);
    if (!text.includes(name))
        return false;
    const word = (0,_core_regexp_js__WEBPACK_IMPORTED_MODULE_3__/* .escapeRegExp */ .N)(name);
    const keyword = 'def|func|function|fn|fun|class|type|struct|interface|enum|record|trait|module|object|define|typedef';
    const modifier = 'const|let|var|val|static|public|private|protected|internal|final';
    const pattern = new RegExp([
        String.raw `\b(?:${keyword}|${modifier})\b[^=;\n]{0,80}(?<!\w)${word}(?!\w)`,
        String.raw `^[ \t]{0,16}(?:async |readonly |exports\.|\} )?${word}(?!\w)(?:\??:|[ \t]+[=\w*[]|[,;]|[(<].{0,200}[{(]$)`,
        String.raw `^[ \t]{0,16}(?!return|new|await)\w[\w<>[\]*&:, ]{0,80}[ *&:]${word}\(`,
    ].join('|'), 'm');
    // The pattern is slow, so it sees only the lines that hold the name.
    for (let at = text.indexOf(name); at >= 0;) {
        const end = text.indexOf('\n', at);
        const line = text.slice(text.lastIndexOf('\n', at) + 1, end < 0 ? undefined : end);
        if (pattern.test(line.slice(0, MAX_LINE_LENGTH)))
            return true;
        at = end < 0 ? -1 : text.indexOf(name, end + 1);
    }
    return false;
}


/***/ }),

/***/ 42771:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   HG: () => (/* binding */ Scope),
/* harmony export */   ZQ: () => (/* binding */ importOf),
/* harmony export */   gR: () => (/* binding */ inSamePackage),
/* harmony export */   iM: () => (/* binding */ isDefaultExport),
/* harmony export */   wf: () => (/* binding */ needsImports)
/* harmony export */ });
/* harmony import */ var _core_regexp_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88621);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5828);


const MAX_RE_EXPORTS = 3;
const MAX_DECLARING_FILES = 30;
/** Python and JavaScript code sees another file's names only through an import, and files pass imports on. */
function needsImports(path) {
    const family = (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(path);
    return family === 'python' || family === 'javascript';
}
function importOf(file, local) {
    return file.outline?.imports.find((imported) => imported.local === local);
}
function isDefaultExport({ file, symbol }) {
    if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(file.path) !== 'javascript' || symbol.parent)
        return false;
    const keywords = String.raw `(?:export default|module\.exports =) (?:async |abstract )?(?:function\*? |class )?`;
    return symbol.name === 'default' || new RegExp(`${keywords}${(0,_core_regexp_js__WEBPACK_IMPORTED_MODULE_1__/* .escapeRegExp */ .N)(symbol.name)}\\b`).test(file.text);
}
/** Java keeps a package's tests and sources in twin folders. */
function inSamePackage(a, b) {
    const packageOf = (path) => (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(path).replace(/^(.*\/)?src\/\w+\/(java|kotlin)(\/|$)/, '');
    return (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(a) === 'java' ? packageOf(a) === packageOf(b) : (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(a) === (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .folderOf */ .yS)(b);
}
/** Follows imports to the files that a name may come from. */
class Scope {
    tree;
    modules;
    constructor(tree, modules) {
        this.tree = tree;
        this.modules = modules;
    }
    /** The files of the module that an import binds, if it binds one: `from a import b` may name the module `a.b`. */
    moduleFiles(file, { source, name }) {
        if (name === undefined || name === 'default')
            return this.modules.resolve(file.path, source);
        if ((0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(file.path) === 'javascript')
            return [];
        return this.modules.resolve(file.path, source.endsWith('.') ? source + name : `${source}.${name}`);
    }
    /** The files that one import draws on; none when it is a library's. */
    filesOf(file, imported) {
        const asModule = this.moduleFiles(file, imported);
        return asModule.length > 0 ? asModule : this.modules.resolve(file.path, imported.source);
    }
    /** Every file that the file imports, whole or in part. */
    importedFiles(file) {
        return [...new Set((file.outline?.imports ?? []).flatMap((imported) => this.filesOf(file, imported)))];
    }
    /** The files of a Go file's package that may declare a name, itself and its neighbours by preference. */
    async inPackage(path, name) {
        return (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .around */ .mC)(await this.modules.declaring(path, name), path, MAX_DECLARING_FILES);
    }
    /** Where a bare name comes from, by its own import or else by wildcard imports. */
    async originsOf(file, local, depth = 0) {
        const own = importOf(file, local);
        const imports = own ? [own] : (file.outline?.imports.filter((imported) => imported.local === undefined) ?? []);
        const origins = [];
        for (const imported of imports) {
            const asFile = needsImports(file.path) || !own ? [] : this.moduleFiles(file, imported);
            const paths = asFile.length > 0 ? asFile : this.modules.resolve(file.path, imported.source);
            origins.push(...(await this.exported(paths, own ? (own.name ?? 'default') : local, depth)));
        }
        return origins;
    }
    /** Where `module.name` comes from; undefined when the receiver is no module of this repository. */
    async memberOrigins(file, receiver, name) {
        const [head = '', ...rest] = receiver.split('.');
        const whole = importOf(file, receiver);
        const partial = importOf(file, head);
        let paths = whole ? this.moduleFiles(file, whole) : [];
        if (!whole && partial && (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(file.path) === 'python') {
            paths = this.moduleFiles(file, { ...partial, name: [partial.name ?? [], ...rest].flat().join('.') });
        }
        if (!whole && (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(file.path) === 'rust')
            paths = this.modules.resolve(file.path, receiver);
        return paths.length > 0 ? this.exported(paths, name, 0) : undefined;
    }
    async exported(paths, name, depth) {
        const origins = paths.map((path) => ({ path, name }));
        for (const path of depth < MAX_RE_EXPORTS ? paths : []) {
            if (!needsImports(path) && (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .familyOf */ .Ap)(path) !== 'rust')
                continue;
            const text = await this.tree.peek(path);
            const file = text.includes(name) || /(import|export) \*|::\*/.test(text) ? await this.tree.file(path) : undefined;
            if (file)
                origins.push(...(await this.originsOf(file, name, depth + 1)));
        }
        return origins;
    }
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

/***/ 31523:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H: () => (/* binding */ createWordIndex)
/* harmony export */ });
/* harmony import */ var _core_collections_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(68035);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(59847);
/* harmony import */ var _paths_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(5828);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(33637);




/** This many words are in most files anyway, so it is quicker to read every file once. */
const MAX_NEEDLES = 150;
const MAX_FILES_READ = 10_000;
const READS_AT_ONCE = 64;
function wordFinder(words) {
    const byToken = (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .groupBy */ .$z)(words, _core_text_js__WEBPACK_IMPORTED_MODULE_2__/* .longestWord */ .rb);
    const tokenless = byToken.get('') ?? [];
    byToken.delete('');
    const isSweep = byToken.size === 0 || byToken.size > MAX_NEEDLES;
    const tokens = isSweep ? /\w+/g : new RegExp(`\\b(?:${[...byToken.keys()].join('|')})\\b`, 'g');
    return (text) => [...new Set(text.match(tokens))]
        .flatMap((token) => byToken.get(token) ?? [])
        .concat(tokenless)
        .filter((word) => /^\w+$/.test(word) || (0,_words_js__WEBPACK_IMPORTED_MODULE_3__/* .wordPattern */ .R0)(word).test(text));
}
function createWordIndex(tree, signal) {
    const batchOf = new Map();
    let cut = false;
    async function find(words, origin) {
        const isSweep = words.length > MAX_NEEDLES;
        const matches = isSweep ? tree.paths : await tree.search(words, { wholeWords: true });
        const paths = (0,_paths_js__WEBPACK_IMPORTED_MODULE_0__/* .nearestFirst */ .F8)(matches, origin).slice(0, MAX_FILES_READ).sort();
        cut ||= paths.length < matches.length;
        const holders = new Map(words.map((word) => [word, []]));
        const wordsIn = wordFinder(words);
        for (const batch of (0,_core_collections_js__WEBPACK_IMPORTED_MODULE_1__/* .batchesOf */ .cS)(paths, READS_AT_ONCE)) {
            if (signal?.aborted)
                break;
            const texts = await Promise.all(batch.map(tree.peek));
            for (const [index, path] of batch.entries()) {
                for (const word of wordsIn(texts[index] ?? ''))
                    holders.get(word)?.push(path);
            }
        }
        return holders;
    }
    return {
        load(words, origin) {
            const fresh = [...new Set(words)].filter((word) => word !== '' && !batchOf.has(word));
            if (fresh.length === 0)
                return;
            const batch = find(fresh, origin).catch(() => {
                cut = true;
                return new Map();
            });
            for (const word of fresh)
                batchOf.set(word, batch);
        },
        holders: async (word) => (await batchOf.get(word))?.get(word) ?? [],
        wasCut: () => cut,
    };
}


/***/ }),

/***/ 33637:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   R0: () => (/* binding */ wordPattern),
/* harmony export */   Z9: () => (/* binding */ wordsOf),
/* harmony export */   jh: () => (/* binding */ isDistinctive)
/* harmony export */ });
/* harmony import */ var _core_regexp_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(88621);

function wordPattern(word) {
    return (0,_core_regexp_js__WEBPACK_IMPORTED_MODULE_0__/* .anyWord */ .R)([word]);
}
function wordsOf(text) {
    return text.match(/[\p{L}_][\p{L}\p{N}_]*/gu) ?? [];
}
/** A name of several words seldom means two things in one repository; `get` or `name` nearly always does. */
function isDistinctive(name) {
    return name.length >= 6 && /[a-z\d][A-Z]|[^\W_][_./:-][^\W_]/.test(name);
}


/***/ })

};
