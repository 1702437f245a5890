export const id = 2199;
export const ids = [2199];
export const modules = {

/***/ 43639:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $f: () => (/* binding */ overlaps),
/* harmony export */   n6: () => (/* binding */ compareText),
/* harmony export */   uz: () => (/* binding */ splitLines)
/* harmony export */ });
function overlaps(a, b) {
    return a.startLine <= b.endLine && b.startLine <= a.endLine;
}
/** Lines as git counts them: a final newline starts no further line. */
function splitLines(text) {
    const lines = text.split('\n');
    if (lines.at(-1) === '')
        lines.pop();
    return lines;
}
/** Orders by code unit, so that output does not depend on the machine's locale. */
function compareText(a, b) {
    return a < b ? -1 : Number(a > b);
}


/***/ }),

/***/ 46675:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ isLockfile),
/* harmony export */   i: () => (/* binding */ loadExclusions)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var picomatch__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(14006);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43639);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30450);
/* harmony import */ var _disk_listing_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(32434);





const LOCKFILES = new Set([
    ...['package-lock.json', 'npm-shrinkwrap.json', 'yarn.lock', 'pnpm-lock.yaml', 'bun.lock', 'bun.lockb', 'deno.lock'],
    ...['poetry.lock', 'Pipfile.lock', 'uv.lock', 'pdm.lock', 'pylock.toml', 'pixi.lock', 'conda-lock.yml'],
    ...['go.sum', 'go.work.sum', 'Cargo.lock', 'Gemfile.lock', 'composer.lock', 'gradle.lockfile', 'packages.lock.json'],
    ...['mix.lock', 'pubspec.lock', 'Podfile.lock', 'Package.resolved', 'flake.lock', '.terraform.lock.hcl'],
]);
const MINIFIED = /[.-]min\.(js|css)$|\.(js|css)\.map$/;
const ATTRIBUTES_FILE = '.gitattributes';
function parseAttributes(folder, text) {
    return (0,_core_location_js__WEBPACK_IMPORTED_MODULE_2__/* .splitLines */ .uz)(text).flatMap((line) => {
        const [, quoted, bare, attributes = ''] = /^\s*(?:"([^"]+)"|([^\s#]\S*))\s+(.*)/.exec(line) ?? [];
        const setting = /(?:^|\s)([-!]?)linguist-generated(?:=(\S+))?(?:\s|$)/.exec(attributes);
        const pattern = quoted ?? bare;
        if (!setting || !pattern || pattern.startsWith('!'))
            return [];
        const glob = pattern.includes('/') ? pattern.replace(/^\//, '') : `**/${pattern}`;
        const matches = picomatch__WEBPACK_IMPORTED_MODULE_3__(glob || '/', { dot: true, windows: false, nobrace: true, noextglob: true });
        const generated = !setting[1] && setting[2]?.toLowerCase() !== 'false';
        return [{ matches: (file) => file.startsWith(folder) && matches(file.slice(folder.length)), generated }];
    });
}
/** The base's attributes say what is generated, so that a change cannot exempt itself. A scan has only its own. */
async function generatedMatcher(source) {
    const snapshot = source.mode === 'scan' ? source.head : source.base;
    const files = (await snapshot.list()).filter((file) => node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file) === ATTRIBUTES_FILE);
    const rules = [];
    // A deeper file overrides a shallower one.
    for (const file of files.sort((a, b) => a.length - b.length)) {
        rules.push(...parseAttributes(file.slice(0, -ATTRIBUTES_FILE.length), (await snapshot.read(file)) ?? ''));
    }
    return (file) => rules.findLast((rule) => rule.matches(file))?.generated ?? (source.mode === 'scan' && MINIFIED.test(file));
}
function isLockfile(file) {
    return LOCKFILES.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.basename(file));
}
/** Returns a function that says why a path is left out, if it is. `!vendor/` among the ignored paths lets one back in. */
async function loadExclusions(source, ignorePaths) {
    const isIgnored = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .globMatcher */ .fU)(ignorePaths);
    const isAskedFor = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .globMatcher */ .fU)(ignorePaths.filter((glob) => glob.startsWith('!')).map((glob) => glob.slice(1)));
    const isGenerated = await generatedMatcher(source);
    return (file) => {
        if (isLockfile(file))
            return 'lockfile';
        if (isIgnored(file))
            return 'ignored';
        const folders = file.split('/').slice(0, -1);
        if (folders.some((folder) => _disk_listing_js__WEBPACK_IMPORTED_MODULE_1__/* .VENDORED_FOLDERS */ .oB.includes(folder)) && !isAskedFor(file))
            return 'vendored';
        return isGenerated(file) ? 'generated' : undefined;
    };
}


/***/ }),

/***/ 69413:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ diffFile)
/* harmony export */ });
/* harmony import */ var diff__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(61318);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43639);


// Diffing is quadratic in the number of edits. Past this, the edited stretch is one hunk: more is read, nothing is lost.
const MAX_EDITS = 3000;
function hunksBetween(before, after) {
    const shorter = Math.min(before.length, after.length);
    let prefix = 0;
    while (prefix < shorter && before[prefix] === after[prefix])
        prefix++;
    let suffix = 0;
    while (prefix + suffix < shorter && before.at(-1 - suffix) === after.at(-1 - suffix))
        suffix++;
    const removed = before.slice(prefix, before.length - suffix);
    const added = after.slice(prefix, after.length - suffix);
    if (removed.length + added.length === 0)
        return [];
    let [oldStart, newStart] = [prefix + 1, prefix + 1];
    const parts = removed.length > 0 && added.length > 0 && (0,diff__WEBPACK_IMPORTED_MODULE_0__/* .diffArrays */ .E)(removed, added, { maxEditLength: MAX_EDITS });
    if (!parts)
        return [{ oldStart, oldLines: removed.length, newStart, newLines: added.length }];
    const hunks = [];
    let open;
    for (const part of parts) {
        if (part.added || part.removed) {
            if (!open) {
                open = { oldStart, oldLines: 0, newStart, newLines: 0 };
                hunks.push(open);
            }
            open[part.added ? 'newLines' : 'oldLines'] += part.count;
        }
        else {
            open = undefined;
        }
        if (!part.added)
            oldStart += part.count;
        if (!part.removed)
            newStart += part.count;
    }
    return hunks;
}
/**
 * Compares texts rather than reading `git diff`, whose output bends to the user's settings and to attributes that the
 * change itself can set. `hunks` is empty when no line differs.
 */
function diffFile(path, oldPath, before, after) {
    const lines = (0,_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(after);
    return { path, oldPath, hunks: hunksBetween((0,_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .splitLines */ .uz)(before), lines), lineCount: lines.length };
}


/***/ }),

/***/ 29830:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   N: () => (/* binding */ triage)
/* harmony export */ });
/* harmony import */ var p_limit__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(70370);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(85171);
/* harmony import */ var _core_language_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(28658);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(21552);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43639);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(30450);
/* harmony import */ var _exclusions_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(46675);
/* harmony import */ var _hunks_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(69413);
/* harmony import */ var _text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(15765);









const CONCURRENT_READS = 16;
const TEXT_NAME = /\.(sh|bash|zsh|ps1|bat|cmd|sql|html?|vue|svelte|jsp|css|scss|ya?ml|json|toml|ini|cfg|conf|properties|env|xml|gradle|tf|swift|scala|lua|pl|md|txt)$|(^|\/)(Dockerfile|Makefile|Jenkinsfile)$/i;
const BINARY_NAME = /\.(png|jpe?g|gif|webp|pdf|zip|gz|tgz|xz|jar|war|mp[34]|mov|wav|bin|so|dll|exe|wasm|onnx|parquet)$/i;
const REASONS = {
    deleted: 'deleted',
    link: 'a symbolic link, not followed',
    submodule: 'a submodule',
    special: 'not a regular file',
    'vendored folder': 'ignored: a vendored folder',
    vendored: 'ignored: in a vendored folder',
    ignored: 'ignored by ignore_paths',
    generated: 'generated',
    lockfile: 'a lockfile',
};
function exempt(path, reason) {
    return { path, state: 'skipped', reason, eligible: false };
}
function missed(path, state, reason) {
    return { path, state, reason, eligible: true };
}
function whyNoText(path, bytes, wasText) {
    if (!bytes) {
        if (BINARY_NAME.test(path))
            return exempt(path, 'binary');
        return missed(path, 'failed', `could not be read: no permission, or over ${_core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_STORED_BYTES */ .DR / _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MEBIBYTE */ .gJ} MiB`);
    }
    if (!(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .looksBinary */ .Wb)(bytes)) {
        const size = (bytes.length / _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MEBIBYTE */ .gJ).toFixed(1);
        return missed(path, 'skipped', `too large: ${size} MiB, and the limit is ${_core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MAX_FILE_BYTES */ .gZ / _core_limits_js__WEBPACK_IMPORTED_MODULE_1__/* .MEBIBYTE */ .gJ} MiB`);
    }
    // One NUL byte must not make source vanish from the review.
    const isScript = Buffer.from(bytes.subarray(0, 2)).toString() === '#!';
    return (0,_core_language_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path) || TEXT_NAME.test(path) || isScript || (wasText && !BINARY_NAME.test(path))
        ? missed(path, 'skipped', 'looks binary: it holds NUL bytes, as UTF-16 does; save it as UTF-8')
        : exempt(path, 'binary');
}
/** Code that was never held to the rules of its new place is new code. */
function originOf({ path, oldPath }, exclusionOf) {
    if (oldPath === null || oldPath === path)
        return oldPath;
    const promoted = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestOrExamplePath */ .By)(oldPath) && !(0,_core_paths_js__WEBPACK_IMPORTED_MODULE_4__/* .isTestOrExamplePath */ .By)(path);
    const becameCode = !(0,_core_language_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(oldPath) && (0,_core_language_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path) !== undefined;
    return exclusionOf(oldPath) || promoted || becameCode ? null : oldPath;
}
/** A lone CR ends a comment for a compiler, but not for git or the parser, so code behind one would pass unseen. */
function hiddenLines(path, text) {
    if (!(0,_core_language_js__WEBPACK_IMPORTED_MODULE_0__/* .languageOf */ .e)(path) || !text.includes('\r'))
        return [];
    const reason = 'a lone carriage return may hide code; save the file with LF or CRLF line ends';
    return (0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .splitLines */ .uz)(text).flatMap((line, index) => line.trim().includes('\r')
        ? [{ path, state: 'partial', reason, lines: { startLine: index + 1, endLine: index + 1 } }]
        : []);
}
async function sortEntry(source, entry, exclusionOf) {
    const { path, kind } = entry;
    const exclusion = exclusionOf(path);
    if (exclusion)
        return exempt(path, REASONS[exclusion]);
    if (kind === 'unreadable')
        return missed(path, 'failed', 'could not be read: check its permissions and its name');
    if (kind !== 'file')
        return exempt(path, REASONS[kind]);
    const oldPath = originOf(entry, exclusionOf);
    const unchanged = exempt(path, oldPath === path ? 'no line changed, only the mode or the line ends' : 'renamed with no edit');
    const after = await source.head.read(path);
    if (after === undefined) {
        const bytes = await source.head.readBytes(path);
        const oldBytes = bytes && oldPath !== null ? await source.base.readBytes(oldPath) : undefined;
        if (bytes && oldBytes && Buffer.compare(bytes, oldBytes) === 0)
            return unchanged;
        return whyNoText(path, bytes, oldBytes !== undefined && oldBytes.length > 0 && !(0,_text_js__WEBPACK_IMPORTED_MODULE_3__/* .looksBinary */ .Wb)(oldBytes));
    }
    const before = oldPath === null ? undefined : await source.base.read(oldPath);
    const file = (0,_hunks_js__WEBPACK_IMPORTED_MODULE_6__/* .diffFile */ .i)(path, before === undefined ? null : oldPath, before ?? '', after);
    if (file.hunks.length > 0)
        return { file, gaps: hiddenLines(path, after) };
    return before === undefined ? exempt(path, 'empty') : unchanged;
}
/** Sorts every changed path into those to review and those left unread, each with its reason. */
async function triage(source, ignorePaths) {
    const exclusionOf = await (0,_exclusions_js__WEBPACK_IMPORTED_MODULE_2__/* .loadExclusions */ .i)(source, ignorePaths);
    const entries = source.entries.toSorted((a, b) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(a.path, b.path));
    const sorted = await (0,p_limit__WEBPACK_IMPORTED_MODULE_7__/* ["default"] */ .A)(CONCURRENT_READS).map(entries, (entry) => sortEntry(source, entry, exclusionOf).catch((error) => missed(entry.path, 'failed', (0,_core_errors_js__WEBPACK_IMPORTED_MODULE_8__/* .messageOf */ .bD)(error))));
    const readable = sorted.filter((each) => 'file' in each);
    const renames = entries.flatMap((entry) => {
        const origin = originOf(entry, exclusionOf);
        return origin === null || origin === entry.path ? [] : [[entry.path, origin]];
    });
    return {
        change: {
            mode: source.mode,
            base: source.base,
            head: source.head,
            files: readable.map(({ file }) => file),
            deleted: entries
                .filter((entry) => entry.kind === 'deleted' && !exclusionOf(entry.path))
                .map((entry) => entry.path),
            renames: new Map(renames),
            isExcluded: (path) => exclusionOf(path) !== undefined,
        },
        unread: sorted.filter((file) => 'reason' in file),
        gaps: readable.flatMap(({ gaps }) => gaps),
    };
}


/***/ }),

/***/ 34920:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  py: () => (/* binding */ enclosingSymbol),
  W4: () => (/* binding */ outlineOf),
  F$: () => (/* binding */ symbolsAt)
});

// EXTERNAL MODULE: ./node_modules/lru-cache/dist/esm/node/index.min.js
var index_min = __webpack_require__(27799);
// EXTERNAL MODULE: ./.bundle-work/lib/syntax/read-tree.js + 13 modules
var read_tree = __webpack_require__(60684);
// EXTERNAL MODULE: ./.bundle-work/lib/core/collections.js
var collections = __webpack_require__(68035);
;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/references.js

const NAME = /[@#]?[\p{L}\p{N}_$]+(?:[?!](?=[\s(]|$))?/uy;
const PLAIN_NAME = /[@#]?[\p{L}\p{N}_$]+/uy;
const CALL = /(?:<[\w\s,.<>[\]]{0,60}>)?!?\(/y;
const ACCESS = /(?:(?<!\.)[?!&]?\.|\??->|::)\s*$/;
const RECEIVER = /[\p{L}\p{N}_$@#]+(?:(?:\.|->|::)[\p{L}\p{N}_$#]+)*$/u;
const LOOK_BEHIND = 80;
/** The index of the first value that is at least `target`. */
function lowerBound(sorted, target) {
    return (0,collections/* firstIndex */.v4)(sorted.length, (index) => (sorted[index] ?? 0) >= target);
}
function matchAt(pattern, text, offset) {
    pattern.lastIndex = offset;
    return pattern.exec(text)?.[0] ?? '';
}
function receiverBefore(text, offset) {
    const before = text.slice(Math.max(0, offset - LOOK_BEHIND), offset);
    const access = ACCESS.exec(before);
    // With a space after it, an arrow gives a return type or a lambda's body, and a dot joins strings or ends a comment.
    if (!access || (/\s$/.test(before) && !/\S\.\n\s*$/.test(before)))
        return undefined;
    if (/(\/\/|#\s)[^\n]*\n\s*$/.test(before))
        return undefined;
    const object = before.slice(0, access.index).trimEnd();
    return object.endsWith('super()') ? 'super' : (RECEIVER.exec(object)?.[0].replace(/->|::/g, '.') ?? '');
}
/** Keeps two numbers for each identifier and reads the rest from the text on demand, so that outlines stay small. */
function indexReferences(text, offsets, lines, isRuby) {
    const at = (index) => {
        const offset = offsets[index] ?? 0;
        const name = matchAt(isRuby ? NAME : PLAIN_NAME, text, offset);
        const isCall = matchAt(CALL, text, offset + name.length) !== '';
        return { name, line: lines[index] ?? 1, isCall, receiver: receiverBefore(text, offset) };
    };
    return {
        within({ startLine, endLine }) {
            const first = lowerBound(lines, startLine);
            return Array.from({ length: Math.max(0, lowerBound(lines, endLine + 1) - first) }, (_, step) => at(first + step));
        },
        named(name) {
            const found = [];
            for (let offset = name ? text.indexOf(name) : -1; offset >= 0; offset = text.indexOf(name, offset + 1)) {
                const index = lowerBound(offsets, offset);
                const reference = offsets[index] === offset ? at(index) : undefined;
                if (reference?.name === name)
                    found.push(reference);
            }
            return found;
        },
    };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/symbols.js

/** Anything nested deeper is part of the symbol around it. */
const MAX_DEPTH = 24;
const MAX_HEADER_LENGTH = 300;
const MAX_NAME_LENGTH = 200;
function textBeforeOnLine(text, node) {
    return text.slice(node.startIndex - Math.min(node.startPosition.column, MAX_HEADER_LENGTH), node.startIndex);
}
/** The comments and decorators that begin a line, by their last line. */
function leadsOf(nodes, text, syntax) {
    const leads = new Map();
    for (const node of nodes) {
        const endsLine = /^\n|^.[ \t]*(\n|$|#|\/\/)/s.test(text.slice(node.endIndex - 1, node.endIndex + 80));
        if (!endsLine || !/^\s*(template\s*)?$/.test(textBeforeOnLine(text, node)))
            continue;
        const lines = (0,read_tree/* linesOf */.Dx)(node);
        leads.set(lines.endLine, { ...lines, isComment: syntax.comments.includes(node.type) });
    }
    return leads;
}
function leadingLines(leads, firstLine) {
    let startLine = firstLine;
    let doc;
    for (let lead = leads.get(startLine - 1); lead; lead = leads.get(startLine - 1)) {
        startLine = lead.startLine;
        if (lead.isComment)
            doc = { startLine, endLine: doc?.endLine ?? lead.endLine };
    }
    return { startLine, doc };
}
function signatureOf(node, { nameNode, body }, text) {
    const startLine = (nameNode ?? node).startPosition.row + 1;
    if (!body)
        return { startLine, endLine: startLine };
    // A body without braces starts on its first statement, below the signature.
    const bodyLine = body.startPosition.row + (text[body.startIndex] === '{' ? 1 : 0);
    return { startLine, endLine: Math.max(startLine, bodyLine) };
}
function supertypesOf(node, { name, kind, nameNode, body, supertypes }, text) {
    if (supertypes || kind !== 'type' || !body)
        return supertypes ?? [];
    const start = nameNode?.endIndex ?? node.startIndex;
    const header = text.slice(start, Math.min(body.startIndex, start + MAX_HEADER_LENGTH));
    const names = header.replace(/<[^<>]*>|\[[^[\]]*\]|#.*/g, '').match(/\b_?[A-Z]\w+/g) ?? [];
    return names.filter((other) => other !== name);
}
function readDefinitions(nodes, text, syntax) {
    const leads = leadsOf(nodes.leads, text, syntax);
    const comments = [...leads.values()].filter((lead) => lead.isComment);
    const symbols = [];
    const nameOffsets = new Set();
    const open = [];
    for (const node of nodes.definitions) {
        while ((open.at(-1)?.endIndex ?? Number.POSITIVE_INFINITY) <= node.startIndex)
            open.pop();
        if (open.length >= MAX_DEPTH)
            continue;
        const parent = open.at(-1)?.symbol;
        const inFunction = parent?.kind === 'function' || parent?.kind === 'block';
        for (const definition of syntax.definitions[node.type]?.(node) ?? []) {
            const { kind, nameNode, docstring } = definition;
            if (kind === 'value' && inFunction)
                continue;
            const name = definition.name.slice(0, MAX_NAME_LENGTH);
            const lines = (0,read_tree/* linesOf */.Dx)(node);
            const { startLine, doc } = leadingLines(leads, lines.startLine);
            const owner = definition.owner ?? (inFunction ? undefined : parent?.name);
            const outer = parent?.qualifiedName ?? owner;
            const isLocal = inFunction || parent?.isLocal === true;
            const nameIndex = Math.min(nameNode?.startIndex ?? node.startIndex, node.startIndex + MAX_HEADER_LENGTH);
            const prefix = textBeforeOnLine(text, node) + text.slice(node.startIndex, nameIndex);
            const isReachable = kind !== 'block' && !isLocal && parent?.isPublic !== false;
            const symbol = {
                name,
                qualifiedName: outer ? `${outer}.${name}` : name,
                kind,
                startLine,
                endLine: lines.endLine,
                signature: signatureOf(node, definition, text),
                parent,
                owner,
                supertypes: supertypesOf(node, definition, text),
                isLocal,
                isPublic: isReachable && (definition.isPublic ?? syntax.isPublic(name, prefix, !!owner)),
                isConstructor: kind === 'function' && owner !== undefined && name === syntax.constructorName?.(owner),
                doc: docstring ? (0,read_tree/* linesOf */.Dx)(docstring) : doc,
            };
            symbols.push(symbol);
            if (nameNode)
                nameOffsets.add(nameNode.startIndex);
            if (docstring && (0,read_tree/* linesOf */.Dx)(docstring).startLine > symbol.signature.endLine)
                comments.push((0,read_tree/* linesOf */.Dx)(docstring));
            if (open.at(-1)?.symbol === parent)
                open.push({ symbol, endIndex: node.endIndex });
        }
    }
    return { symbols, nameOffsets, comments };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/outline.js




const MAX_CACHED_CHARACTERS = 8_000_000;
// The gates, the verifier and the context all ask about the same few files.
const recent = new index_min/* LRUCache */.q({
    maxSize: MAX_CACHED_CHARACTERS,
    sizeCalculation: ({ text }) => text.length + 1,
});
function readOutline(root, text, syntax, language) {
    const nodes = (0,read_tree/* nodesByKind */.BW)(root, {
        leads: [...syntax.comments, ...(syntax.decorators ?? [])],
        definitions: Object.keys(syntax.definitions),
        imports: Object.keys(syntax.imports),
        identifiers: syntax.identifiers,
    });
    const { symbols, nameOffsets, comments } = readDefinitions(nodes, text, syntax);
    const imports = nodes.imports.flatMap((node) => (syntax.imports[node.type]?.(node) ?? []).map((imported) => ({ ...imported, ...(0,read_tree/* linesOf */.Dx)(node) })));
    const uses = nodes.identifiers.filter((node) => !nameOffsets.has(node.startIndex));
    const offsets = Uint32Array.from(uses, (node) => node.startIndex);
    const lines = Uint32Array.from(uses, (node) => node.startPosition.row + 1);
    const commentLines = new Set();
    for (const { startLine, endLine } of comments) {
        for (let line = startLine; line <= endLine; line++)
            commentLines.add(line);
    }
    const references = indexReferences(text, offsets, lines, language === 'ruby');
    const innermost = new Array(root.endPosition.row + 2);
    for (const symbol of symbols)
        innermost.fill(symbol, symbol.startLine, symbol.endLine + 1);
    return { language, symbols, innermost, imports, references, commentLines };
}
/** Undefined when the file has no grammar or the parser gave up. Around a parse error, it holds what could be read. */
function outlineOf(path, text) {
    const key = `${text.length} ${path}`;
    const known = recent.get(key);
    if (known?.text === text)
        return known.outline;
    const outline = (0,read_tree/* readTree */.Zc)(path, text, (root, syntax, language) => readOutline(root, text, syntax, language));
    recent.set(key, { text, outline });
    return outline;
}
/** The symbols that hold a line, outermost first. */
function symbolsAt(outline, line) {
    const chain = [];
    for (let symbol = outline?.innermost[line]; symbol; symbol = symbol.parent)
        chain.unshift(symbol);
    return chain;
}
/** The innermost function, callback or class that holds a line, under its qualified name. */
async function enclosingSymbol(path, text, line) {
    const symbol = symbolsAt(await outlineOf(path, text), line).findLast(({ kind }) => kind !== 'value');
    return symbol && { name: symbol.qualifiedName, startLine: symbol.startLine, endLine: symbol.endLine };
}


/***/ }),

/***/ 60684:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Dx: () => (/* binding */ linesOf),
  BW: () => (/* binding */ nodesByKind),
  Zc: () => (/* binding */ readTree)
});

// EXTERNAL MODULE: ./.bundle-work/lib/core/language.js
var core_language = __webpack_require__(28658);
;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/languages/syntax.js
function childrenOf(node, ...types) {
    const children = (node?.namedChildren ?? []).filter((child) => child !== null);
    return types.length > 0 ? children.filter((child) => types.includes(child.type)) : children;
}
function fieldsOf(node, field) {
    return node.childrenForFieldName(field).filter((child) => child?.isNamed === true);
}
function syntax_define(kind, nameNode, body) {
    return nameNode ? [{ kind, name: nameNode.text, nameNode, body }] : [];
}
/** Reads the usual shape: a `name` field, which may repeat, and perhaps a `body`. */
function named(kind) {
    return (node) => fieldsOf(node, 'name').flatMap((name) => syntax_define(kind, name, node.childForFieldName('body')));
}
function allNamed(kind, ...types) {
    return Object.fromEntries(types.map((type) => [type, named(kind)]));
}
function unquote(node) {
    return node?.text.slice(1, -1) ?? '';
}
/** Imports the last part of a path such as `a.b.C`, or all that the path holds when it ends in `*`. */
function importOfPath(path, alias) {
    const parts = path.split(/::|[.\\]/).filter(Boolean);
    const name = parts.pop() ?? '';
    const source = parts.join('.');
    return name === '*' ? { source } : { source, name, local: alias ?? name };
}

;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/languages/c.js

/** Finds the name inside a declarator such as `*(*name)(int)` or `Type::name()`. */
function declared(declarator, kind, body) {
    let [node, callable] = [declarator, false];
    let owner;
    for (;;) {
        callable ||= node.type === 'function_declarator';
        const scope = node.type === 'qualified_identifier' ? node.childForFieldName('scope') : null;
        if (scope)
            owner = (scope.childForFieldName('name') ?? scope).text;
        const wrapped = node.type.endsWith('_declarator') ? node.lastNamedChild : null;
        const inner = node.childForFieldName('declarator') ?? node.childForFieldName('name') ?? wrapped;
        if (!inner)
            break;
        node = inner;
    }
    return syntax_define(callable && kind === 'value' ? 'function' : kind, node, body).map((found) => ({ ...found, owner }));
}
function declarators(kind) {
    return (node) => fieldsOf(node, 'declarator').flatMap((each) => declared(each, kind, node.childForFieldName('body')));
}
/** Without a body, `struct name` only uses the type. */
function typeWithBody(node) {
    return node.childForFieldName('body') ? named('type')(node) : [];
}
const c = {
    definitions: {
        ...allNamed('function', 'preproc_function_def'),
        ...allNamed('value', 'preproc_def', 'enumerator'),
        function_definition: declarators('function'),
        type_definition: declarators('type'),
        declaration: declarators('value'),
        field_declaration: declarators('value'),
        struct_specifier: typeWithBody,
        union_specifier: typeWithBody,
        enum_specifier: typeWithBody,
    },
    imports: { preproc_include: (node) => [{ source: unquote(node.childForFieldName('path')) }] },
    identifiers: ['identifier', 'type_identifier', 'field_identifier'],
    comments: ['comment'],
    isPublic: (_name, prefix, isMember) => isMember || !/\bstatic\b/.test(prefix),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/languages/cpp.js


const cpp = {
    ...c,
    definitions: { ...c.definitions, class_specifier: typeWithBody, alias_declaration: named('type') },
    identifiers: [...c.identifiers, 'namespace_identifier'],
    constructorName: (type) => type,
    decorators: ['template_parameter_list'],
};

;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/languages/csharp.js

const csharp = {
    definitions: {
        ...allNamed('function', 'method_declaration', 'constructor_declaration', 'local_function_statement'),
        ...allNamed('type', 'class_declaration', 'struct_declaration', 'interface_declaration', 'record_declaration'),
        ...allNamed('type', 'enum_declaration', 'delegate_declaration'),
        ...allNamed('value', 'property_declaration', 'enum_member_declaration'),
        field_declaration: (node) => childrenOf(childrenOf(node, 'variable_declaration')[0], 'variable_declarator').flatMap(named('value')),
    },
    imports: {
        using_directive(node) {
            const path = node.lastNamedChild?.text ?? '';
            const alias = node.childForFieldName('name')?.text;
            return [alias && alias !== path ? importOfPath(path, alias) : { source: path }];
        },
    },
    identifiers: ['identifier'],
    comments: ['comment'],
    constructorName: (type) => type,
    isPublic: (_name, prefix) => /\bpublic\b/.test(prefix) && !/\boverride\b/.test(prefix),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/languages/go.js

const go = {
    definitions: {
        ...allNamed('function', 'function_declaration', 'method_elem'),
        ...allNamed('type', 'type_spec', 'type_alias'),
        ...allNamed('value', 'const_spec', 'var_spec', 'field_declaration'),
        method_declaration(node) {
            const owner = node.childForFieldName('receiver')?.descendantsOfType('type_identifier')[0]?.text;
            return named('function')(node).map((definition) => ({ ...definition, owner }));
        },
        func_literal(node) {
            if (node.endPosition.row === node.startPosition.row)
                return [];
            const variable = node.parent?.parent?.childForFieldName('left')?.firstNamedChild;
            const body = node.childForFieldName('body');
            return [variable ? { kind: 'function', name: variable.text, body } : { kind: 'block', name: 'func', body }];
        },
    },
    imports: {
        import_spec(node) {
            const source = unquote(node.childForFieldName('path'));
            const alias = node.childForFieldName('name')?.text;
            const folder = source.replace(/[/.]v\d+$/, '').split('/');
            return [{ source, local: alias === '.' ? undefined : (alias ?? folder.at(-1)) }];
        },
    },
    identifiers: ['identifier', 'type_identifier', 'field_identifier'],
    comments: ['comment'],
    isPublic: (name) => /^\p{Lu}/u.test(name),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/languages/java.js

function fields(node) {
    return fieldsOf(node, 'declarator').flatMap(named('value'));
}
const java = {
    definitions: {
        ...allNamed('function', 'method_declaration', 'constructor_declaration', 'compact_constructor_declaration'),
        ...allNamed('type', 'class_declaration', 'interface_declaration', 'enum_declaration', 'record_declaration'),
        ...allNamed('type', 'annotation_type_declaration'),
        ...allNamed('value', 'enum_constant'),
        field_declaration: fields,
        constant_declaration: fields,
    },
    imports: {
        import_declaration: (node) => [importOfPath(node.text.replace(/^import\s+(static\s)?|[\s;]/g, ''))],
    },
    identifiers: ['identifier', 'type_identifier'],
    comments: ['line_comment', 'block_comment'],
    constructorName: (type) => type,
    isPublic: (_name, prefix) => /\bpublic\b/.test(prefix) && !prefix.includes('@Override'),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/languages/javascript.js

const FUNCTIONS = new Set(['arrow_function', 'function_expression', 'generator_function']);
const MAX_LABEL_LENGTH = 60;
function requiredModule(value) {
    const call = value?.type === 'await_expression' ? value.firstNamedChild : value;
    if (call?.type !== 'call_expression' || !/^(require|import)\s*\(/.test(call.text))
        return undefined;
    const argument = call.childForFieldName('arguments')?.firstNamedChild;
    return argument?.type === 'string' ? unquote(argument) : undefined;
}
/** A name bound to a function or a class is one; bound to anything else it is a value. */
function binding(name, value) {
    if (!name?.type.endsWith('identifier') || requiredModule(value) !== undefined)
        return [];
    if (value && FUNCTIONS.has(value.type))
        return syntax_define('function', name, value.childForFieldName('body'));
    return value?.type === 'class' ? syntax_define('type', name, value.childForFieldName('body')) : syntax_define('value', name);
}
/** `exports.a = …`, `module.exports = function …` and `Type.prototype.a = function …`. */
function assignment(node) {
    const [target, value] = [node.childForFieldName('left'), node.childForFieldName('right')];
    if (target?.type !== 'member_expression')
        return [];
    const object = target.childForFieldName('object')?.text ?? '';
    const definitions = binding(target.childForFieldName('property'), value);
    if (/^(module\.)?exports$/.test(object))
        return definitions;
    const callable = definitions.filter(({ kind }) => kind !== 'value');
    if (target.text === 'module.exports') {
        return callable.map((definition) => ({ ...definition, name: value?.childForFieldName('name')?.text ?? 'default' }));
    }
    const owner = /^([\w$]+)\.prototype$/.exec(object)?.[1];
    return callable.map((definition) => ({ ...definition, owner }));
}
/** A callback of several lines is labelled by its call, such as `app.get('/users')`. */
function unnamedFunction(node) {
    const { parent } = node;
    const body = node.childForFieldName('body');
    if (parent?.type === 'export_statement')
        return [{ kind: 'function', name: 'default', body }];
    if (parent?.type !== 'arguments' || node.endPosition.row === node.startPosition.row)
        return [];
    const callee = parent.parent?.childForFieldName('function')?.text.slice(-MAX_LABEL_LENGTH) ?? '';
    const title = parent.firstNamedChild?.type === 'string' ? parent.firstNamedChild.text.slice(0, MAX_LABEL_LENGTH) : '';
    return [{ kind: 'block', name: `${/[\w$]+(\.[\w$]+)*$/.exec(callee)?.[0] ?? ''}(${title})`, body }];
}
function specifiers(list, source) {
    return childrenOf(list, 'import_specifier', 'export_specifier').map((specifier) => {
        const name = specifier.childForFieldName('name')?.text ?? '';
        return { source, name, local: specifier.childForFieldName('alias')?.text ?? name };
    });
}
function importStatement(node) {
    const source = unquote(node.childForFieldName('source'));
    return childrenOf(childrenOf(node, 'import_clause')[0]).flatMap((part) => {
        if (part.type === 'identifier')
            return [{ source, name: 'default', local: part.text }];
        return part.type === 'namespace_import'
            ? [{ source, local: part.firstNamedChild?.text }]
            : specifiers(part, source);
    });
}
function reExport(node) {
    const source = unquote(node.childForFieldName('source'));
    if (!source)
        return [];
    const [clause] = childrenOf(node, 'export_clause', 'namespace_export');
    if (clause?.type === 'export_clause')
        return specifiers(clause, source);
    return [{ source, local: clause?.firstNamedChild?.text }];
}
function requireCall(node) {
    const [target, value] = [node.childForFieldName('name'), node.childForFieldName('value')];
    const picked = value?.type === 'member_expression' ? value : undefined;
    const source = requiredModule(picked ? picked.childForFieldName('object') : value);
    if (source === undefined || !target)
        return [];
    if (target.type === 'identifier') {
        return [{ source, name: picked?.childForFieldName('property')?.text, local: target.text }];
    }
    return childrenOf(target, 'shorthand_property_identifier_pattern', 'pair_pattern').map((part) => ({
        source,
        name: (part.childForFieldName('key') ?? part).text,
        local: (part.childForFieldName('value') ?? part).text,
    }));
}
const javascript = {
    definitions: {
        ...allNamed('function', 'function_declaration', 'generator_function_declaration', 'method_definition'),
        ...allNamed('type', 'class_declaration'),
        variable_declarator: (node) => binding(node.childForFieldName('name'), node.childForFieldName('value')),
        field_definition: (node) => binding(node.childForFieldName('property'), node.childForFieldName('value')),
        pair: (node) => binding(node.childForFieldName('key'), node.childForFieldName('value')).filter(({ kind }) => kind !== 'value'),
        assignment_expression: assignment,
        arrow_function: unnamedFunction,
        function_expression: unnamedFunction,
    },
    imports: { import_statement: importStatement, export_statement: reExport, variable_declarator: requireCall },
    identifiers: [
        'identifier',
        'property_identifier',
        'private_property_identifier',
        'shorthand_property_identifier',
        'shorthand_property_identifier_pattern',
    ],
    comments: ['comment'],
    decorators: ['decorator'],
    constructorName: () => 'constructor',
    isPublic: (name, prefix, isMember) => isMember
        ? !/^[#_]|^constructor$/.test(name) && !/\b(private|protected)\b/.test(prefix)
        : /\bexports?\b/.test(prefix),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/languages/kotlin.js

// This grammar has no field names, so parts are found by type.
function declaration(kind, nameType) {
    return (node) => syntax_define(kind, childrenOf(node, nameType)[0], childrenOf(node, 'function_body', 'class_body', 'enum_class_body')[0]);
}
const kotlin = {
    definitions: {
        function_declaration: declaration('function', 'simple_identifier'),
        class_declaration: declaration('type', 'type_identifier'),
        object_declaration: declaration('type', 'type_identifier'),
        type_alias: declaration('type', 'type_identifier'),
        enum_entry: declaration('value', 'simple_identifier'),
        class_parameter: declaration('value', 'simple_identifier'),
        property_declaration: (node) => syntax_define('value', childrenOf(node, 'variable_declaration')[0]?.firstNamedChild),
    },
    imports: {
        import_header(node) {
            const path = childrenOf(node, 'identifier')[0]?.text ?? '';
            if (childrenOf(node, 'wildcard_import').length > 0)
                return [{ source: path }];
            return [importOfPath(path, childrenOf(node, 'import_alias')[0]?.firstNamedChild?.text)];
        },
    },
    identifiers: ['simple_identifier', 'type_identifier', 'interpolated_identifier'],
    comments: ['line_comment', 'multiline_comment'],
    isPublic: (_name, prefix) => !/\b(private|protected|internal|override)\b/.test(prefix),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/languages/php.js

const php = {
    definitions: {
        ...allNamed('function', 'function_definition', 'method_declaration'),
        ...allNamed('type', 'class_declaration', 'interface_declaration', 'trait_declaration', 'enum_declaration'),
        ...allNamed('value', 'enum_case'),
        const_element: (node) => syntax_define('value', node.firstNamedChild),
        property_element: (node) => syntax_define('value', node.childForFieldName('name')?.firstNamedChild),
    },
    imports: {
        namespace_use_declaration(node) {
            const group = node.childForFieldName('body');
            const prefix = childrenOf(node, 'namespace_name')[0]?.text ?? '';
            return childrenOf(group ?? node, 'namespace_use_clause').map((clause) => importOfPath(`${prefix}\\${clause.firstNamedChild?.text}`, clause.childForFieldName('alias')?.text));
        },
    },
    identifiers: ['name'],
    comments: ['comment'],
    constructorName: () => '__construct',
    isPublic: (name, prefix) => !name.startsWith('__') && !/\b(private|protected)\b/.test(prefix),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/languages/python.js

function withDocstring(kind) {
    return (node) => {
        const first = node.childForFieldName('body')?.firstNamedChild;
        const docstring = first?.type === 'expression_statement' && first.firstChild?.type === 'string' ? first : undefined;
        return named(kind)(node).map((definition) => ({ ...definition, docstring }));
    };
}
function namesOf(statement) {
    return fieldsOf(statement, 'name').map((node) => {
        const name = (node.childForFieldName('name') ?? node).text;
        return { name, local: node.childForFieldName('alias')?.text ?? name };
    });
}
/** The names that `a = …`, `a, b = …` or `a = b = …` binds. */
function targetsOf(expression) {
    const names = [];
    for (let node = expression; node?.type === 'assignment'; node = node.childForFieldName('right')) {
        const target = node.childForFieldName('left');
        if (target?.type === 'identifier')
            names.push(target);
        else if (target?.type === 'pattern_list')
            names.push(...childrenOf(target, 'identifier'));
    }
    return names;
}
const python = {
    definitions: {
        function_definition: withDocstring('function'),
        class_definition: withDocstring('type'),
        expression_statement: (node) => targetsOf(node.firstNamedChild).flatMap((name) => syntax_define('value', name)),
    },
    imports: {
        import_statement: (node) => namesOf(node).map(({ name, local }) => ({ source: name, local })),
        import_from_statement(node) {
            const source = node.childForFieldName('module_name')?.text ?? '';
            const names = namesOf(node);
            return names.length > 0 ? names.map((name) => ({ source, ...name })) : [{ source }];
        },
    },
    identifiers: ['identifier'],
    comments: ['comment'],
    decorators: ['decorator'],
    constructorName: () => '__init__',
    isPublic: (name) => !name.startsWith('_'),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/languages/ruby.js

function container(node) {
    const name = node.childForFieldName('name');
    return syntax_define('type', name?.childForFieldName('name') ?? name, node.childForFieldName('body'));
}
const sectionsByTree = new WeakMap();
/** The bare `private`, `protected` and `public` lines of a class's body. */
function sectionsOf(body) {
    const byBody = sectionsByTree.get(body.tree) ?? new Map();
    const sections = byBody.get(body.id) ??
        childrenOf(body, 'identifier').filter(({ text }) => /^(private|protected|public)$/.test(text));
    sectionsByTree.set(body.tree, byBody.set(body.id, sections));
    return sections;
}
function instanceMethod(node) {
    const { parent, startIndex } = node;
    const section = parent && sectionsOf(parent).findLast((each) => each.startIndex < startIndex);
    const isPublic = section && section.text !== 'public' ? false : undefined;
    return named('function')(node).map((definition) => ({ ...definition, isPublic }));
}
const ruby = {
    definitions: {
        method: instanceMethod,
        singleton_method: named('function'),
        class: container,
        module: container,
        assignment(node) {
            const target = node.childForFieldName('left');
            return target?.type === 'constant' ? syntax_define('value', target) : [];
        },
        do_block(node) {
            const method = node.parent?.childForFieldName('method')?.text;
            return method ? [{ kind: 'block', name: `${method}()`, body: node }] : [];
        },
    },
    imports: {
        call(node) {
            const method = node.childForFieldName('method')?.text;
            if (method !== 'require' && method !== 'require_relative')
                return [];
            const source = unquote(node.childForFieldName('arguments')?.firstNamedChild);
            return [{ source: method === 'require' ? source : `./${source}` }];
        },
    },
    identifiers: ['identifier', 'constant', 'instance_variable'],
    comments: ['comment'],
    constructorName: () => 'initialize',
    isPublic: (name, prefix) => name !== 'initialize' && !/\b(private|protected)\b/.test(prefix),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/languages/rust.js

const MAX_USE_DEPTH = 16;
function useTree(node, prefix, depth) {
    if (!node || depth > MAX_USE_DEPTH)
        return [];
    const path = `${prefix}::${(node.childForFieldName('path') ?? node).text}`;
    if (node.type === 'use_list')
        return childrenOf(node).flatMap((item) => useTree(item, prefix, depth + 1));
    if (node.type === 'scoped_use_list')
        return useTree(node.childForFieldName('list'), path, depth + 1);
    if (node.type === 'use_as_clause')
        return [importOfPath(path, node.childForFieldName('alias')?.text)];
    return [importOfPath(node.type === 'self' ? prefix : `${prefix}::${node.text}`)];
}
const rust = {
    definitions: {
        ...allNamed('function', 'function_item', 'function_signature_item', 'macro_definition'),
        ...allNamed('type', 'struct_item', 'enum_item', 'union_item', 'trait_item', 'type_item'),
        ...allNamed('value', 'const_item', 'static_item', 'field_declaration', 'enum_variant'),
        impl_item(node) {
            const type = node.childForFieldName('type');
            const name = (type?.childForFieldName('type') ?? type)?.text ?? 'impl';
            const supertypes = node.childForFieldName('trait')?.text.match(/\w+(?=<|$)/) ?? [];
            return [
                { kind: 'type', name, body: node.childForFieldName('body'), supertypes: [...supertypes], isPublic: true },
            ];
        },
    },
    imports: { use_declaration: (node) => useTree(node.childForFieldName('argument'), '', 0) },
    identifiers: ['identifier', 'type_identifier', 'field_identifier', 'shorthand_field_identifier'],
    comments: ['line_comment', 'block_comment'],
    decorators: ['attribute_item'],
    isPublic: (_name, prefix) => /\bpub\s/.test(prefix),
};

;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/languages/typescript.js


/** Also serves TSX, whose grammar only adds JSX. */
const typescript = {
    ...javascript,
    definitions: {
        ...javascript.definitions,
        ...allNamed('function', 'function_signature', 'method_signature', 'abstract_method_signature'),
        ...allNamed('type', 'abstract_class_declaration', 'interface_declaration', 'type_alias_declaration'),
        ...allNamed('type', 'enum_declaration', 'internal_module'),
        ...allNamed('value', 'property_signature', 'enum_assignment'),
        public_field_definition: (node) => binding(node.childForFieldName('name'), node.childForFieldName('value')),
    },
    identifiers: [...javascript.identifiers, 'type_identifier'],
};

// EXTERNAL MODULE: ./.bundle-work/lib/syntax/parser.js + 1 modules
var parser = __webpack_require__(70717);
;// CONCATENATED MODULE: ./.bundle-work/lib/syntax/read-tree.js














const SYNTAXES = {
    python: python,
    javascript: javascript,
    typescript: typescript,
    tsx: typescript,
    java: java,
    go: go,
    rust: rust,
    ruby: ruby,
    csharp: csharp,
    php: php,
    c: c,
    cpp: cpp,
    kotlin: kotlin,
};
const CPP_HEADER = /^[ \t]*(class \w|namespace \w|template ?<)/m;
/** Reads a file's tree. Undefined when the file has no grammar, or the parser gave up on it. */
async function readTree(path, text, read) {
    const byName = (0,core_language/* languageOf */.e)(path);
    const language = byName === 'c' && CPP_HEADER.test(text) ? 'cpp' : byName;
    return language && (0,parser/* withTree */.H)(language, text, (root) => read(root, SYNTAXES[language], language));
}
/** For each list of node types, the nodes that have one of them, in the order of the text. It walks the tree once. */
function nodesByKind(root, types) {
    const kinds = Object.entries(types);
    const nodes = root.descendantsOfType([...new Set(kinds.flatMap(([, own]) => own))]).filter((node) => node !== null);
    const nodeTypes = nodes.map(({ type }) => type);
    const groups = kinds.map(([kind, own]) => [kind, nodes.filter((_, at) => own.includes(nodeTypes[at] ?? ''))]);
    return Object.fromEntries(groups);
}
/** A node that takes in its closing newline does not reach the next line. */
function linesOf(node) {
    const [startLine, end] = [node.startPosition.row + 1, node.endPosition];
    return { startLine, endLine: Math.max(startLine, end.column === 0 ? end.row : end.row + 1) };
}


/***/ })

};
