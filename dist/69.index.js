export const id = 69;
export const ids = [69];
export const modules = {

/***/ 88230:
/***/ ((module, __unused_webpack_exports, __webpack_require__) => {

var j=(e,n)=>()=>{try{return n||e((n={exports:{}}).exports,n),n.exports}catch(t){throw n=0,t}};var R=j((Z,N)=>{function T(e){return typeof e=="string"?!["false","0","no","off",""].includes(e.toLowerCase()):!!e}function U(e=process.env){let n={};for(let t of["ENCODING","PATH","QUIET","DEBUG","OVERRIDE","FAST"]){let r=e[`DOTENV_${t}`]!=null?e[`DOTENV_${t}`]:e[`DOTENV_CONFIG_${t}`];r!=null&&(n[t.toLowerCase()]=t==="ENCODING"||t==="PATH"?r:T(r))}return n}N.exports={parseBoolean:T,optionsFromEnv:U}});var P=j((ee,b)=>{var F=__webpack_require__(79896),_=__webpack_require__(16928),B=__webpack_require__(70857),{URL:L,fileURLToPath:Q}=__webpack_require__(87016),{parseBoolean:$,optionsFromEnv:I}=R(),G=/(?:^|^)\s*(?:export\s+)?([\w.-]+)(?:\s*=\s*?|:\s+?)(\s*'(?:\\'|[^'])*'|\s*"(?:\\"|[^"])*"|\s*`(?:\\`|[^`])*`|[^#\r\n]+)?\s*(?:#.*)?(?:$|$)/mg,y=new Uint8Array(256);for(let e=48;e<=57;e++)y[e]=1;for(let e=65;e<=90;e++)y[e]=1;for(let e=97;e<=122;e++)y[e]=1;y[45]=1;y[46]=1;y[95]=1;function H(e){let n={},t=e.toString();t=t.replace(/\r\n?/mg,`
`);let r;for(;(r=G.exec(t))!=null;){let o=r[1],i=r[2]||"";i=i.trim();let c=i[0];i=i.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"),c==='"'&&(i=i.replace(/\\n/g,`
`),i=i.replace(/\\r/g,"\r")),n[o]=i}return n}function g(e){return e<=32?e===32||e>=9&&e<=13:e>=160&&(e===160||e===5760||e>=8192&&e<=8202||e===8232||e===8233||e===8239||e===8287||e===12288||e===65279)}function O(e){return e===10||e===8232||e===8233}function V(e){let n={},t=typeof e=="string"?e:e.toString();t.indexOf("\r")!==-1&&(t=t.replace(/\r\n?/g,`
`));let r=t.length,o=0;for(;o<r;){let i=t.charCodeAt(o);for(;o<r&&g(i);)o++,i=t.charCodeAt(o);if(o>=r)break;if(i===35){for(;o<r&&!O(t.charCodeAt(o));)o++;continue}let c=-1;if(i===101&&o+6<r&&t.charCodeAt(o+1)===120&&t.charCodeAt(o+2)===112&&t.charCodeAt(o+3)===111&&t.charCodeAt(o+4)===114&&t.charCodeAt(o+5)===116){let u=t.charCodeAt(o+6);if(g(u)){let s=o+7;for(;s<r&&g(t.charCodeAt(s));)s++;y[t.charCodeAt(s)]&&(c=o+6,o=s)}else i=t.charCodeAt(o)}let E=o,p=0;for(;o<r&&(p=t.charCodeAt(o),y[p]);)o++;if(o===E){for(;o<r&&!O(t.charCodeAt(o));)o++;continue}let k=t.slice(E,o),D=o;if(o>=r&&(p=0),g(p))do o++,p=o<r?t.charCodeAt(o):0;while(g(p));if(p===61)o++;else if(p===58&&o===D&&o+1<r&&g(t.charCodeAt(o+1)))o+=2;else{for(o=c===-1?D:c;o<r&&!O(t.charCodeAt(o));)o++;continue}let d=o,l=o;for(;l<r&&g(t.charCodeAt(l));)l++;let C=t.charCodeAt(l),a,q=!1;if(C===39||C===34||C===96){let u=t[l],s=t.indexOf(u,l+1),f=-1,h=-1;for(;s!==-1;){let x=t.charCodeAt(s-1)===92,w=s+1;for(;w<r&&!O(t.charCodeAt(w))&&g(t.charCodeAt(w));)w++;if((w===r||O(t.charCodeAt(w))||t.charCodeAt(w)===35)&&(f=s,h=w),!x)break;s=t.indexOf(u,s+1)}if(f!==-1){if(a=t.slice(l+1,f),o=h,t.charCodeAt(o)===35)for(;o<r&&!O(t.charCodeAt(o));)o++;q=!0}}if(!q){let u=t.indexOf(`
`,d);u===-1&&(u=r);let s;if(r<4096)s=t.indexOf("#",d),(s===-1||s>u)&&(s=u);else for(s=d;s<u&&t.charCodeAt(s)!==35;)s++;let f=d,h=s;for(;f<h&&g(t.charCodeAt(f));)f++;for(;h>f&&g(t.charCodeAt(h-1));)h--;let x=t.charCodeAt(f);if(a=t.slice(f,h),a.includes("\u2028")||a.includes("\u2029")?a=a.replace(/^(['"`])([\s\S]*)\1$/mg,"$2"):h-f>=2&&(x===39||x===34||x===96)&&t.charCodeAt(h-1)===x&&(a=t.slice(f+1,h-1)),o=s,s<u)for(;o<r&&!O(t.charCodeAt(o));)o++}C===34&&(q||l<o)&&a.indexOf("\\")!==-1&&(a=a.replace(/\\n/g,`
`).replace(/\\r/g,"\r")),n[k]=a}return n}function J(e,n){return n&&$(n.fast)?V(e):H(e)}function v(e){console.log(`\u2506 ${e}`)}function W(e){console.error(`\u25C7 ${e}`)}function S(e){return e[0]==="~"?_.join(B.homedir(),e.slice(1)):e}function K(e={}){let n={...e};for(let t of Object.keys(n))n[t]===void 0&&delete n[t];return{...I(),...n}}function M(e){e=K(e);let n=_.resolve(process.cwd(),".env"),t="utf8",r=process.env;e&&e.processEnv!=null&&(r=e.processEnv);let o=$(e&&e.debug);e&&e.encoding?t=e.encoding:o&&v("no encoding is specified (UTF-8 is used by default)");let i=[n];if(e&&e.path)if(!Array.isArray(e.path))i=[S(e.path)];else{i=[];for(let d of e.path)i.push(S(d))}let c,E={},p={fast:e.fast};for(let d of i)try{let l=A.parse(F.readFileSync(d,{encoding:t}),p);A.populate(E,l,e)}catch(l){o&&v(`failed to load ${d} ${l.message}`),c=l}let k=A.populate(r,E,e),D=$(Object.prototype.hasOwnProperty.call(e,"quiet")?e.quiet:I(r).quiet);if(o||!D){let d=Object.keys(k).length,l=[];for(let C of i)try{let a=_.relative(process.cwd(),C instanceof L?Q(C):C);l.push(a)}catch(a){o&&v(`failed to load ${C} ${a.message}`),c=a}W(`injected env (${d}) from ${l.join(",")}`)}return c?{parsed:E,error:c}:{parsed:E}}function Y(e){return A.configDotenv(e)}function z(e,n,t={}){let r=$(t&&t.debug),o=$(t&&t.override),i={};if(e===null||typeof e!="object"||n===null||typeof n!="object"){let c=new Error("OBJECT_REQUIRED: Please check the processEnv argument being passed to populate");throw c.code="OBJECT_REQUIRED",c}for(let c of Object.keys(n))Object.prototype.hasOwnProperty.call(e,c)?(o===!0&&(e[c]=n[c],i[c]=n[c]),r&&v(o===!0?`"${c}" is already defined and WAS overwritten`:`"${c}" is already defined and was NOT overwritten`)):(e[c]=n[c],i[c]=n[c]);return i}var A={configDotenv:M,config:Y,parse:J,populate:z};b.exports.configDotenv=A.configDotenv;b.exports.config=A.config;b.exports.parse=A.parse;b.exports.populate=A.populate;b.exports=A});var m=P();module.exports=m;module.exports.config=m.config;module.exports.configDotenv=m.configDotenv;module.exports.parse=m.parse;module.exports.populate=m.populate;


/***/ }),

/***/ 55028:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  runGraph: () => (/* binding */ runGraph)
});

// EXTERNAL MODULE: external "node:events"
var external_node_events_ = __webpack_require__(78474);
// EXTERNAL MODULE: ./.bundle-work/lib/core/collections.js
var collections = __webpack_require__(68035);
// EXTERNAL MODULE: ./.bundle-work/lib/core/language.js
var core_language = __webpack_require__(28658);
// EXTERNAL MODULE: ./.bundle-work/lib/core/location.js
var core_location = __webpack_require__(43639);
// EXTERNAL MODULE: ./.bundle-work/lib/syntax/outline.js + 2 modules
var outline = __webpack_require__(34920);
// EXTERNAL MODULE: ./.bundle-work/lib/context/code-tree.js
var code_tree = __webpack_require__(84684);
// EXTERNAL MODULE: ./.bundle-work/lib/context/find-symbol.js
var find_symbol = __webpack_require__(13298);
// EXTERNAL MODULE: ./.bundle-work/lib/context/graph/graph.js
var graph = __webpack_require__(20619);
// EXTERNAL MODULE: ./.bundle-work/lib/context/graph/modules.js
var modules = __webpack_require__(40594);
// EXTERNAL MODULE: ./.bundle-work/lib/context/graph/names.js
var names = __webpack_require__(89279);
// EXTERNAL MODULE: ./.bundle-work/lib/context/word-index.js
var word_index = __webpack_require__(31523);
;// CONCATENATED MODULE: ./.bundle-work/lib/context/graph-report.js










const MAX_DEFINITIONS = 10;
const MAX_CALLER_FILES = 200;
const MOST_CALLED = 10;
async function openGraph(head, isExcluded) {
    const tree = await (0,code_tree/* openCodeTree */.G)(head, isExcluded);
    const words = (0,word_index/* createWordIndex */.H)(tree);
    return [tree, new graph/* Graph */.T(tree, await (0,modules/* openModules */.m)(tree), words), words];
}
function placeOf({ file, symbol }) {
    return { name: symbol.qualifiedName, path: file.path, line: symbol.signature.startLine };
}
function keyOf({ name, path, line }) {
    return `${path}:${line} ${name}`;
}
function unique(places) {
    return [...new Map(places.map((place) => [keyOf(place), place])).values()];
}
/** The callers, callees and types of each definition of `name`, `Type.name` or `path:name`. */
async function neighboursOf(head, isExcluded, query) {
    const [tree, graph, words] = await openGraph(head, isExcluded);
    const all = [];
    for (const target of (await (0,find_symbol/* findSymbol */.a)(tree, query)).slice(0, MAX_DEFINITIONS)) {
        const { file, symbol } = target;
        const references = file.outline?.references.within(symbol) ?? [];
        words.load([...(0,names/* searchWordsOf */.zw)(target), ...(0,names/* wordsToResolve */.LX)(file, references)], file.path);
        const { uses, truncated } = await graph.usesOf(target, MAX_CALLER_FILES);
        const used = [];
        for (const reference of references)
            used.push(...(await graph.targetsOf(file, reference)));
        const ofKind = (kind) => unique(used.filter((each) => each.symbol.kind === kind).map(placeOf));
        const callers = uses.map(({ file: user, line }) => ({
            name: (0,outline/* symbolsAt */.F$)(user.outline, line).at(-1)?.qualifiedName ?? '(top level)',
            path: user.path,
            line,
        }));
        all.push({
            symbol: { ...placeOf(target), kind: symbol.kind },
            callers,
            callees: ofKind('function'),
            types: ofKind('type'),
            truncated,
        });
    }
    return all;
}
/** Calls that are written alike in one type or function resolve alike. */
function callsIn(file) {
    const calls = file.outline?.references.within({ startLine: 1, endLine: file.lines.length }) ?? [];
    const keyOfCall = ({ name, receiver, line }) => `${receiver} ${name} ${(0,outline/* symbolsAt */.F$)(file.outline, line).at(-1)?.startLine}`;
    return [
        ...(0,collections/* groupBy */.$z)(calls.filter(({ isCall }) => isCall), keyOfCall).values(),
    ];
}
/** Parses every source file, which a review never does. */
async function graphStatistics(head, isExcluded) {
    const [tree, graph] = await openGraph(head, isExcluded);
    const totals = { files: 0, unparsed: 0, symbols: 0, imports: 0, importsResolved: 0, calls: 0, callsResolved: 0 };
    const languages = new Map();
    const called = new Map();
    for (const path of tree.paths) {
        const language = (0,core_language/* languageOf */.e)(path);
        if (!language)
            continue;
        const file = await tree.file(path);
        const { symbols = [], imports = [] } = file?.outline ?? {};
        const row = languages.get(language) ?? { language, files: 0, symbols: 0 };
        languages.set(language, { language, files: row.files + 1, symbols: row.symbols + symbols.length });
        totals.files++;
        totals.symbols += symbols.length;
        totals.imports += imports.length;
        if (!file?.outline) {
            totals.unparsed++;
            continue;
        }
        totals.importsResolved += imports.filter((each) => graph.scope.filesOf(file, each).length > 0).length;
        for (const same of callsIn(file)) {
            totals.calls += same.length;
            const [target] = same[0] ? await graph.targetsOf(file, same[0]) : [];
            if (!target)
                continue;
            totals.callsResolved += same.length;
            const place = placeOf(target);
            called.set(keyOf(place), { ...place, callers: (called.get(keyOf(place))?.callers ?? 0) + 1 });
        }
    }
    return {
        ...totals,
        languages: [...languages.values()].sort((a, b) => b.files - a.files || (0,core_location/* compareText */.n6)(a.language, b.language)),
        mostCalled: [...called.values()]
            .sort((a, b) => b.callers - a.callers || (0,core_location/* compareText */.n6)(keyOf(a), keyOf(b)))
            .slice(0, MOST_CALLED),
    };
}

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
// EXTERNAL MODULE: ./.bundle-work/lib/source/triage.js
var triage = __webpack_require__(29830);
// EXTERNAL MODULE: ./.bundle-work/lib/cli/files.js
var files = __webpack_require__(32514);
// EXTERNAL MODULE: ./.bundle-work/lib/cli/lifetime.js
var lifetime = __webpack_require__(47894);
// EXTERNAL MODULE: ./.bundle-work/lib/cli/settings/settings.js + 1 modules
var settings_settings = __webpack_require__(41466);
// EXTERNAL MODULE: ./.bundle-work/lib/cli/terminal.js
var terminal = __webpack_require__(87113);
;// CONCATENATED MODULE: ./.bundle-work/lib/cli/commands/graph.js













function statisticsText(statistics, screen) {
    const { files, unparsed, symbols, imports, importsResolved, calls, callsResolved, languages, mostCalled } = statistics;
    const languageRows = languages.map((row) => [row.language, (0,words/* formatNumber */.ZV)(row.files), (0,words/* formatNumber */.ZV)(row.symbols)]);
    const calledRows = mostCalled.map(({ name, path, line, callers }) => [
        (0,words/* formatNumber */.ZV)(callers),
        name,
        `${path}:${line}`,
    ]);
    return [
        [
            screen.colors.bold(`${(0,words/* count */.U9)(symbols, 'symbol')} in ${(0,words/* count */.U9)(files, 'file')}`),
            `${(0,words/* formatNumber */.ZV)(importsResolved)} of ${(0,words/* count */.U9)(imports, 'import')} and ${(0,words/* formatNumber */.ZV)(callsResolved)} of ${(0,words/* count */.U9)(calls, 'call')} lead to code in the repository.`,
            ...(unparsed > 0 ? [`${(0,words/* count */.U9)(unparsed, 'file')} could not be parsed.`] : []),
        ],
        languageRows.length > 0 ? (0,layout/* table */.tp)([['Language', 'Files', 'Symbols'], ...languageRows], screen) : [],
        calledRows.length > 0 ? (0,layout/* table */.tp)([['Callers', 'Most called', 'Where'], ...calledRows], screen) : [],
    ];
}
function neighboursText({ symbol, callers, callees, types, truncated }, screen) {
    const rowsOf = (relation, places) => places.map(({ name, path, line }) => [relation, name, `${path}:${line}`]);
    const rows = [...rowsOf('called by', callers), ...rowsOf('calls', callees), ...rowsOf('uses type', types)];
    return [
        `${screen.colors.bold((0,report_escape/* oneLine */.TN)(symbol.name))} (${symbol.kind}) ${(0,report_escape/* oneLine */.TN)(symbol.path)}:${symbol.line}`,
        ...(rows.length > 0
            ? (0,layout/* table */.tp)([['Relation', 'Symbol', 'Where'], ...rows], screen)
            : ['It has no neighbours in the repository.']),
        ...(truncated ? [screen.colors.dim('… and more: the name is too common to follow everywhere')] : []),
    ];
}
async function showGraph(first, second, flags) {
    // A symbol may share its name with a folder, so a lone folder has to look like a path.
    const isFolder = first !== undefined && second === undefined && /^\.|[\\/]/.test(first) && (await (0,files/* kindOf */.I)(first)) === 'folder';
    const [symbol, folder = '.'] = isFolder ? [undefined, first] : [first, second];
    if ((await (0,files/* kindOf */.I)(folder)) !== 'folder')
        throw new errors/* UsageError */.eb(`${folder} is not a folder.`);
    const log = (0,terminal/* createLog */.hM)(flags.verbose);
    const settings = await (0,settings_settings/* loadSettings */.M5)({ llm: false }, log);
    const source = await (0,source_open/* openSource */.oD)({ folder });
    try {
        log.progress('Reading the code');
        const config = await settings.configWith(() => (0,settings_settings/* readFolderPolicy */.RN)(source.root ?? folder, log));
        const { head, isExcluded } = (await (0,triage/* triage */.N)(source, config.ignore_paths)).change;
        const definitions = symbol === undefined ? [] : await neighboursOf(head, isExcluded, symbol);
        if (symbol !== undefined && definitions.length === 0) {
            throw new errors/* UsageError */.eb(`No symbol is named "${symbol}". Write it as name, Type.name or path:name. For a folder, write ./${symbol}.`);
        }
        const statistics = await graphStatistics(head, isExcluded);
        const screen = (0,terminal/* screenFor */.Ef)(process.stdout);
        const text = () => (0,report_text/* paragraphs */.qN)([...definitions.map((one) => neighboursText(one, screen)), ...statisticsText(statistics, screen)]);
        (0,terminal/* print */.yy)(flags.format === 'json' ? (0,report_escape/* jsonText */.s$)({ schemaVersion: 1, definitions, statistics }) : text());
        return lifetime/* EXIT */.d.passed;
    }
    finally {
        await source.close();
    }
}
/** It leaves nothing to clean up, so an interrupt ends it at once. */
function runGraph(first, second, flags, signal) {
    return Promise.race([showGraph(first, second, flags), (0,external_node_events_.once)(signal, 'abort').then(() => lifetime/* EXIT */.d.failed)]);
}


/***/ }),

/***/ 32514:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   DH: () => (/* binding */ prepareOutput),
/* harmony export */   I: () => (/* binding */ kindOf),
/* harmony export */   wh: () => (/* binding */ readNamedFile),
/* harmony export */   zh: () => (/* binding */ writeOutput)
/* harmony export */ });
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30238);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85171);
/* harmony import */ var _core_limits_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(21552);





async function kindOf(file) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file).catch(() => undefined);
    return stats && (stats.isFile() ? 'file' : stats.isDirectory() ? 'folder' : 'other');
}
/** Reads a file that the user named. `what` says what it should be, such as "config file". */
async function readNamedFile(file, what, maxMebibytes) {
    const stats = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file).catch(() => undefined);
    if (!stats)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The ${what} ${file} does not exist. Check the path.`);
    if (stats.isDirectory())
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${file} is a folder. Name the ${what} itself.`);
    if (stats.size > maxMebibytes * _core_limits_js__WEBPACK_IMPORTED_MODULE_3__/* .MEBIBYTE */ .gJ)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The ${what} ${file} is over the limit of ${maxMebibytes} MiB.`);
    const bytes = await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.readFile)(file).catch((error) => {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Could not read the ${what} ${file}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}`);
    });
    const text = new TextDecoder().decode(bytes);
    if (text.includes('\0'))
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`The ${what} ${file} is not UTF-8 text. Save it as UTF-8.`);
    return text;
}
/** Finds out before a long review that its result could not be saved. */
async function prepareOutput(file) {
    const kind = await kindOf(file);
    if (kind === 'folder')
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`${file} is a folder. Name a file to write.`);
    if (kind === 'other')
        return;
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file), { recursive: true });
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.access)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file), node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.constants.W_OK);
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Cannot write ${file}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .messageOf */ .bD)(error)}. Choose another path.`);
    }
}
/** Atomic, but for a device or a pipe, which a rename would replace. */
async function writeOutput(file, text) {
    await ((await kindOf(file)) === 'other' ? (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.writeFile)(file, text) : write_file_atomic__WEBPACK_IMPORTED_MODULE_2__(file, text));
}


/***/ }),

/***/ 14954:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   i: () => (/* binding */ userConfigFile),
/* harmony export */   v: () => (/* binding */ historyFolder)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);
/* harmony import */ var _config_operator_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(331);


function userConfigFile() {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.join((0,_config_operator_js__WEBPACK_IMPORTED_MODULE_1__/* .xdgFolder */ .aX)(process.env, 'config'), 'config.yml');
}
function historyFolder() {
    return node_path__WEBPACK_IMPORTED_MODULE_0__.join((0,_config_operator_js__WEBPACK_IMPORTED_MODULE_1__/* .xdgFolder */ .aX)(process.env, 'state'), 'history');
}


/***/ }),

/***/ 41466:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  M5: () => (/* binding */ loadSettings),
  hE: () => (/* binding */ policyFilesIn),
  RG: () => (/* binding */ readConfigFile),
  RN: () => (/* binding */ readFolderPolicy)
});

// EXTERNAL MODULE: external "node:fs/promises"
var promises_ = __webpack_require__(51455);
// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.bundle-work/lib/config/load.js
var load = __webpack_require__(96695);
// EXTERNAL MODULE: ./.bundle-work/lib/config/operator.js + 1 modules
var operator = __webpack_require__(331);
// EXTERNAL MODULE: ./.bundle-work/lib/core/config.js
var config = __webpack_require__(49430);
// EXTERNAL MODULE: ./.bundle-work/lib/source/disk-snapshot.js
var disk_snapshot = __webpack_require__(41980);
// EXTERNAL MODULE: ./.bundle-work/lib/cli/files.js
var files = __webpack_require__(32514);
// EXTERNAL MODULE: ./node_modules/dotenv/dist/index.cjs
var dist = __webpack_require__(88230);
// EXTERNAL MODULE: ./.bundle-work/lib/core/errors.js
var errors = __webpack_require__(85171);
;// CONCATENATED MODULE: ./.bundle-work/lib/cli/settings/environment.js



/** Set alone, each of these selects a provider. */
const SELECTORS = ['GROQ_API_KEY', 'OPENAI_API_KEY', 'OLLAMA_MODEL'];
/** A reviewed repository may bring a `.env`, so it gives keys and the model's name, and never says where code is sent. */
const DOTENV_NAMES = [
    ...SELECTORS,
    'SENTINEL_LLM_API_KEY',
    'SENTINEL_LLM_MODEL',
    'SENTINEL_EMBEDDING_API_KEY',
    'E2B_API_KEY',
    'PINECONE_API_KEY',
    'GITHUB_TOKEN',
];
/** Names that a user may expect to count there. Any other belongs to the repository's own program. */
const OURS = /^(SENTINEL_(LLM|EMBEDDING|CONFIG|SANDBOX)|(OLLAMA|OPENAI)_BASE_URL)/;
function withoutBlanks(env) {
    return Object.fromEntries(Object.entries(env).filter(([, value]) => value?.trim()));
}
async function readDotenv(log) {
    // A folder of this name is a Python virtual environment.
    if ((await (0,files/* kindOf */.I)('.env')) !== 'file')
        return {};
    const text = await (0,files/* readNamedFile */.wh)('.env', 'file', 1).catch((error) => {
        log.warn(`${(0,errors/* messageOf */.bD)(error)} It was ignored.`);
        return '';
    });
    // The fast parser takes linear time, whatever a repository puts in the file.
    const parsed = Object.entries((0,dist.parse)(text, { fast: true })).map(([name, value]) => [name.toUpperCase(), value]);
    const settings = Object.entries(withoutBlanks(Object.fromEntries(parsed)));
    const refused = settings.filter(([name]) => OURS.test(name) && !DOTENV_NAMES.includes(name) && !process.env[name]);
    if (refused.length > 0) {
        const names = refused.map(([name]) => name).join(', ');
        log.warn(`Ignored ${names} in .env, which may give only keys and the model's name. Use the environment or the user config.`);
    }
    return Object.fromEntries(settings.filter(([name]) => DOTENV_NAMES.includes(name)));
}
/** The user config's address, key and model belong to its provider, and go with it when the environment names another. */
function keepsOwnProvider({ llm_provider }) {
    const named = process.env.SENTINEL_LLM_PROVIDER?.trim().toLowerCase();
    return !named || !llm_provider || named === llm_provider;
}
function environmentOf(personal) {
    return withoutBlanks({
        ...(keepsOwnProvider(personal) && {
            SENTINEL_LLM_PROVIDER: personal.llm_provider,
            SENTINEL_LLM_BASE_URL: personal.llm_base_url,
            SENTINEL_LLM_API_KEY: personal.llm_api_key,
        }),
        GROQ_API_KEY: personal.groq_api_key,
        OPENAI_API_KEY: personal.openai_api_key,
        E2B_API_KEY: personal.e2b_api_key,
        PINECONE_API_KEY: personal.pinecone_api_key,
        GITHUB_TOKEN: personal.github_token,
        SENTINEL_SANDBOX: personal.sandbox,
    });
}
/** The user config, then `.env`, then the real environment: later wins. */
async function readEnvironment(personal, log) {
    const layers = [environmentOf(personal), await readDotenv(log), withoutBlanks(process.env)];
    const merged = Object.assign({}, ...layers);
    // Someone who exports OLLAMA_MODEL must not have code sent to OpenAI because a project's .env holds a key for it.
    const chooser = layers.findLast((layer) => SELECTORS.some((name) => layer[name]));
    if (chooser && !merged.SENTINEL_LLM_PROVIDER)
        for (const name of SELECTORS)
            merged[name] = chooser[name];
    return merged;
}

// EXTERNAL MODULE: ./.bundle-work/lib/cli/settings/user-config.js
var user_config = __webpack_require__(59711);
;// CONCATENATED MODULE: ./.bundle-work/lib/cli/settings/settings.js









async function readConfigFile(file) {
    return (0,load/* parseConfig */.o4)(await (0,files/* readNamedFile */.wh)(file, 'config file', 1), file);
}
/** The policy file as it is on disk, whether or not git knows it. */
async function readFolderPolicy(root, log) {
    const folder = (0,disk_snapshot/* diskSnapshot */.q)(root, 'folder', new Set([config/* POLICY_FILE */.C]));
    const policy = await (0,load/* readConfig */.Xg)(folder);
    if (policy)
        return policy;
    for (const name of [config/* POLICY_FILE */.C, '.sentinel.yaml']) {
        if (await (0,files/* kindOf */.I)(external_node_path_.join(root, name)))
            log.warn(`${name} was not read: the policy must be a regular file named ${config/* POLICY_FILE */.C}.`);
    }
    return undefined;
}
function warnOfUnmetExecution(policy, config, log) {
    for (const key of ['auto_fix', 'execute_tests', 'execute_install']) {
        if (!policy?.[key] || config[key])
            continue;
        log.warn(`The policy's ${key} does not count on your machine. Pass --${key.replace('_', '-')} to allow it.`);
    }
}
async function loadSettings(flags, log) {
    const user = await (0,user_config/* readUserConfig */.AV)(log);
    const env = {
        ...(await readEnvironment(user, log)),
        ...(flags.llm === false && { SENTINEL_LLM_PROVIDER: 'none' }),
        ...(flags.sandbox && { SENTINEL_SANDBOX: flags.sandbox }),
        ...(flags.cache === false && { SENTINEL_NO_CACHE: 'true' }),
    };
    const configFile = flags.config ?? env.SENTINEL_CONFIG?.trim();
    const named = configFile === undefined ? undefined : await readConfigFile(configFile);
    const defaults = { ...(0,user_config/* policyDefaults */.Fw)(user), ...(!keepsOwnProvider(user) && { llm_model: undefined }) };
    const fromFlags = {
        auto_fix: flags.autoFix,
        execute_tests: flags.executeTests,
        execute_install: flags.executeInstall,
    };
    return {
        user,
        env,
        operator: (0,operator/* readOperator */.Tp)(env),
        githubAuth: flags.githubAuth ?? user.github_auth ?? 'token',
        configFile,
        async configWith(readPolicy) {
            const policy = named ?? (await readPolicy?.());
            const config = (0,load/* mergeConfig */.R2)(defaults, (0,load/* withoutExecution */.zi)(policy), (0,operator/* configFromEnv */.Yu)(env), fromFlags);
            warnOfUnmetExecution(policy, config, log);
            return config;
        },
    };
}
/** The repository's files that hold policy, so that a change which edits one is pointed out. */
async function policyFilesIn(root, { configFile }) {
    if (!root || !configFile)
        return [config/* POLICY_FILE */.C];
    const named = await (0,promises_.realpath)(configFile).catch(() => configFile);
    return [config/* POLICY_FILE */.C, external_node_path_.relative(root, named).replaceAll(external_node_path_.sep, '/')];
}


/***/ }),

/***/ 59711:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AV: () => (/* binding */ readUserConfig),
/* harmony export */   FG: () => (/* binding */ updateUserConfig),
/* harmony export */   Fw: () => (/* binding */ policyDefaults)
/* harmony export */ });
/* unused harmony export personalSchema */
/* harmony import */ var node_fs_promises__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(51455);
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(76760);
/* harmony import */ var write_file_atomic__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30238);
/* harmony import */ var yaml__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(38815);
/* harmony import */ var zod__WEBPACK_IMPORTED_MODULE_10__ = __webpack_require__(80737);
/* harmony import */ var _config_schema_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(5974);
/* harmony import */ var _config_tidy_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(18459);
/* harmony import */ var _config_yaml_file_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(51317);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_12__ = __webpack_require__(85171);
/* harmony import */ var _core_operator_js__WEBPACK_IMPORTED_MODULE_11__ = __webpack_require__(43188);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_7__ = __webpack_require__(32514);
/* harmony import */ var _flags_js__WEBPACK_IMPORTED_MODULE_8__ = __webpack_require__(22442);
/* harmony import */ var _folders_js__WEBPACK_IMPORTED_MODULE_9__ = __webpack_require__(14954);













const text = zod__WEBPACK_IMPORTED_MODULE_10__/* .string */ .YjP().min(1);
/** What the user config holds beside the keys of `.sentinel.yml`. */
const personalSchema = zod__WEBPACK_IMPORTED_MODULE_10__/* .strictObject */ .rej({
    llm_provider: zod__WEBPACK_IMPORTED_MODULE_10__/* ["enum"] */ .k5n([..._core_operator_js__WEBPACK_IMPORTED_MODULE_11__/* .PROVIDERS */ .x, 'none']),
    llm_base_url: text,
    llm_api_key: text,
    groq_api_key: text,
    openai_api_key: text,
    e2b_api_key: text,
    pinecone_api_key: text,
    github_token: text,
    github_auth: zod__WEBPACK_IMPORTED_MODULE_10__/* ["enum"] */ .k5n(_flags_js__WEBPACK_IMPORTED_MODULE_8__/* .GITHUB_AUTHS */ .Q8),
    sandbox: zod__WEBPACK_IMPORTED_MODULE_10__/* ["enum"] */ .k5n(_flags_js__WEBPACK_IMPORTED_MODULE_8__/* .SANDBOXES */ .g$),
    clones: zod__WEBPACK_IMPORTED_MODULE_10__/* .record */ .g1P(text, text),
    history_max: zod__WEBPACK_IMPORTED_MODULE_10__/* .int */ .Whr().min(0).max(10_000),
})
    .partial();
const HEADER = `# Your own Sentinel settings, for every repository. Keep this file private: it may hold keys.
# It also takes every key of .sentinel.yml, as a default.
`;
async function readText() {
    return (await (0,_files_js__WEBPACK_IMPORTED_MODULE_7__/* .kindOf */ .I)((0,_folders_js__WEBPACK_IMPORTED_MODULE_9__/* .userConfigFile */ .i)())) ? (0,_files_js__WEBPACK_IMPORTED_MODULE_7__/* .readNamedFile */ .wh)((0,_folders_js__WEBPACK_IMPORTED_MODULE_9__/* .userConfigFile */ .i)(), 'user config', 1) : undefined;
}
async function readUserConfig(log) {
    const [file, content] = [(0,_folders_js__WEBPACK_IMPORTED_MODULE_9__/* .userConfigFile */ .i)(), await readText()];
    if (content === undefined)
        return {};
    const config = (0,_config_yaml_file_js__WEBPACK_IMPORTED_MODULE_6__/* .checkSettings */ .E)((0,_config_yaml_file_js__WEBPACK_IMPORTED_MODULE_6__/* .readYaml */ .g)(content, file), _config_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .configSchema */ .Qn.extend(personalSchema.shape));
    const holdsKeys = Object.keys(config).some((key) => /_(key|token)$/.test(key));
    if (holdsKeys && process.platform !== 'win32' && (await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.stat)(file)).mode & 0o077) {
        log.warn(`${file} holds keys, and others can read it. Run: chmod 600 "${file}"`);
    }
    return config;
}
/** The keys of `.sentinel.yml` among the user's settings. */
function policyDefaults(config) {
    return Object.fromEntries(Object.entries(config).filter(([key]) => key in _config_schema_js__WEBPACK_IMPORTED_MODULE_4__/* .configSchema */ .Qn.shape));
}
/** Sets keys, or removes those that are undefined, and keeps the rest of the file with its comments. */
async function updateUserConfig(changes) {
    const file = (0,_folders_js__WEBPACK_IMPORTED_MODULE_9__/* .userConfigFile */ .i)();
    const document = (0,yaml__WEBPACK_IMPORTED_MODULE_3__/* .parseDocument */ .Tp)((await readText()) ?? HEADER);
    const written = Object.keys(document.toJS() ?? {});
    for (const [name, value] of Object.entries(changes)) {
        const key = written.find((spelling) => (0,_config_tidy_js__WEBPACK_IMPORTED_MODULE_5__/* .sameWord */ .Xg)(spelling, name)) ?? name;
        if (value !== undefined)
            document.set(key, value);
        else if (document.has(key))
            document.delete(key);
    }
    try {
        await (0,node_fs_promises__WEBPACK_IMPORTED_MODULE_0__.mkdir)(node_path__WEBPACK_IMPORTED_MODULE_1__.dirname(file), { recursive: true, mode: 0o700 });
        await write_file_atomic__WEBPACK_IMPORTED_MODULE_2__(file, document.toString({ lineWidth: 0 }), { mode: 0o600 });
    }
    catch (error) {
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .UsageError */ .eb(`Could not save ${file}: ${(0,_core_errors_js__WEBPACK_IMPORTED_MODULE_12__/* .messageOf */ .bD)(error)}. Set XDG_CONFIG_HOME to a folder that you can write to.`);
    }
}


/***/ }),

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

/***/ 11262:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   P: () => (/* binding */ headline),
/* harmony export */   n: () => (/* binding */ describeReasons)
/* harmony export */ });
/* harmony import */ var _core_config_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(49430);
/* harmony import */ var _core_review_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(56524);
/* harmony import */ var _words_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(49650);



function blockers(review) {
    return review.findings.filter((finding) => (0,_core_review_js__WEBPACK_IMPORTED_MODULE_0__/* .isBlocking */ .U)(finding, review.policy.block_on)).length;
}
function describeIncomplete({ coverage, status }) {
    if (status === 'failed')
        return 'The review failed, so the code may hold faults that are not listed.';
    const { unitsEligible, unitsReviewed } = coverage;
    return unitsReviewed < unitsEligible
        ? `The review is incomplete: it read ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .formatNumber */ .ZV)(unitsReviewed)} of ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(unitsEligible, 'piece')} of code.`
        : 'The review is incomplete: a stage failed.';
}
function describePolicyChange({ facts }) {
    const acts = [];
    if (facts.suppressionsAdded > 0)
        acts.push(`adds ${(0,_words_js__WEBPACK_IMPORTED_MODULE_1__/* .count */ .U9)(facts.suppressionsAdded, 'suppression')}`);
    if (facts.policyFileChanged)
        acts.push(`edits \`${_core_config_js__WEBPACK_IMPORTED_MODULE_2__/* .POLICY_FILE */ .C}\``);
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
    if (parts.length > 0)
        return parts.join(', ');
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
// EXTERNAL MODULE: ./.bundle-work/lib/core/taxonomy.js
var taxonomy = __webpack_require__(49355);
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
    const items = shown.map(({ path, state, reason }) => `${path} (${state}): ${reason}`);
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
    return colors.bold(`Verdict: ${paint(review.verdict)} (${(0,reasons/* headline */.P)(review)})`);
}
function verdictLines(review, screen) {
    const { colors, width } = screen;
    const work = (0,words/* describeWork */.FG)(review);
    return [
        verdictLine(review, screen),
        ...(0,reasons/* describeReasons */.n)(review).flatMap((reason) => (0,layout/* hanging */.rM)('  - ', reason, width)),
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
    const dropped = review.dropped.map(({ gate, reason, candidate }) => `${candidate.ruleId} in ${candidate.path} (${gate}): ${reason}`);
    return paragraphs([
        ...inFull.map((finding) => findingText(finding, screen)),
        rest > 0 ? [screen.colors.dim(`… ${(0,words/* count */.U9)(rest, 'more finding')}; -v shows each in full`)] : [],
        section('Uncertain (not verified, not blocking)', doubts, screen, verbose),
        verbose ? section('Dropped', dropped, screen, verbose) : [],
        testLines(review.facts.tests, screen),
        section('Not read, or not in full', unread, screen, verbose),
        section('Notes', review.notes, screen, verbose),
        [...findingsTable(verified, screen), ...tally(verified, review.score)],
        verdictLines(review, screen),
    ]);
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
