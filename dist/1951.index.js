export const id = 1951;
export const ids = [1951];
export const modules = {

/***/ 64491:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   B3: () => (/* binding */ workspaceOf),
/* harmony export */   Zv: () => (/* binding */ foldersAbove),
/* harmony export */   v8: () => (/* binding */ projectOf)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** The folders that hold a path, innermost first. The root is `.`. */
function foldersAbove(path) {
    const folder = node_path__WEBPACK_IMPORTED_MODULE_0__.posix.dirname(path);
    return folder === '.' ? ['.'] : [folder, ...foldersAbove(folder)];
}
/** The innermost folder above `path` that holds one of the named files. */
function projectOf(path, names, files) {
    return foldersAbove(path).find((folder) => names.some((name) => files.has(node_path__WEBPACK_IMPORTED_MODULE_0__.posix.join(folder, name))));
}
/** For build tools whose manifest at the root speaks for its workspaces or modules. */
function workspaceOf(path, names, files) {
    return names.some((name) => files.has(name)) ? '.' : projectOf(path, names, files);
}


/***/ }),

/***/ 19792:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   I2: () => (/* binding */ MISSING_TOOL),
/* harmony export */   TL: () => (/* binding */ quoted),
/* harmony export */   eN: () => (/* binding */ needs),
/* harmony export */   qI: () => (/* binding */ argumentsIn)
/* harmony export */ });
/* harmony import */ var node_path__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(76760);

/** A word that Bash reads as it is. */
function quoted(word) {
    return /^[\w@%+=:,./-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}
const MISSING_TOOL = /^sentinel: missing (.+)$/m;
/** Ends a script, saying so on standard error, unless `test` succeeds. */
function needs(tool, test = `command -v ${tool}`) {
    return `${test} >/dev/null 2>&1 || { echo 'sentinel: missing ${tool}' >&2; exit 127; }`;
}
/** Paths from the root as the arguments of a command that runs in `folder`. */
function argumentsIn(folder, paths) {
    return paths.map((path) => quoted(`./${node_path__WEBPACK_IMPORTED_MODULE_0__.posix.relative(folder, path)}`)).join(' ');
}


/***/ }),

/***/ 41951:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

// ESM COMPAT FLAG
__webpack_require__.r(__webpack_exports__);

// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  TOOLCHAIN: () => (/* binding */ TOOLCHAIN)
});

// EXTERNAL MODULE: external "node:path"
var external_node_path_ = __webpack_require__(76760);
// EXTERNAL MODULE: ./.bundle-work/lib/core/file-names.js
var file_names = __webpack_require__(57739);
// EXTERNAL MODULE: ./.bundle-work/lib/core/project.js
var project = __webpack_require__(64491);
// EXTERNAL MODULE: ./.bundle-work/lib/core/shell.js
var shell = __webpack_require__(19792);
;// CONCATENATED MODULE: ./.bundle-work/lib/languages/go/toolchain/environment.js
const GO_ENV = 'export GOFLAGS="-buildvcs=false -modcacherw -gcflags=all=-dwarf=false" GOTOOLCHAIN=local GOMAXPROCS=4 GOMODCACHE="$SENTINEL_KEPT/go-modules"';
/** Links to the kept build cache spare each run the standard library, and let none change it for the next. */
const GO_OFFLINE = `${GO_ENV} GOPROXY=off GOCACHE="$TMPDIR/go-build"
cp -rs "$SENTINEL_KEPT/go-build" "$GOCACHE" 2>/dev/null; rm -f "$GOCACHE/trim.txt"`;

// EXTERNAL MODULE: ./.bundle-work/lib/languages/repro.js
var languages_repro = __webpack_require__(63612);
// EXTERNAL MODULE: ./.bundle-work/lib/languages/repro-syntax.js
var repro_syntax = __webpack_require__(92858);
;// CONCATENATED MODULE: ./.bundle-work/lib/languages/go/toolchain/recorder.js

// Imports get names of their own, which nothing in the package can already have.
const appendRecord = (recorder, words) => `if file, err := sentinelos.OpenFile(sentinelos.Getenv("SENTINEL_JOB")+"/${languages_repro/* EVIDENCE_FILE */.fi}", sentinelos.O_APPEND|sentinelos.O_WRONLY, 0); err == nil {
		file.WriteString("${recorder} " + ${words} + "\\n")
		file.Close()
	}`;
/** Joins the faulty package. */
const probeFile = (packageName, recorder) => `package ${packageName}

import (
	sentinelos "os"
	sentinelsync "sync"
)

var sentinelOnce sentinelsync.Once

func sentinelReached() {
	sentinelOnce.Do(func() {
	${appendRecord(recorder, '"reached"')}
	})
}
`;
/** Joins the repro's package, and records its evidence. `start` is the Go that runs the repro, given `m`. */
const recorderFile = (packageName, recorder, start) => `package ${packageName}

import (
	sentinelos "os"
	sentinelstrconv "strconv"
	sentinelsync "sync"
	sentineltesting "testing"
)

type sentinelRecorder struct {
	lock   sentinelsync.Mutex
	counts map[string]int
}

var ${recorder} = &sentinelRecorder{counts: map[string]int{}}

func (r *sentinelRecorder) record(words string) {
	${appendRecord(recorder, 'words')}
}

func (r *sentinelRecorder) count(kind string, id int) int {
	step := kind + sentinelstrconv.Itoa(id)
	r.lock.Lock()
	defer r.lock.Unlock()
	if r.counts[step]++; r.counts[step] <= ${languages_repro/* EAGER_RECORDS */.UQ} {
		r.record(step)
	}
	return id
}

func (r *sentinelRecorder) end() {
	r.lock.Lock()
	defer r.lock.Unlock()
	for step, times := range r.counts {
		if times > ${languages_repro/* EAGER_RECORDS */.UQ} {
			r.record(step + " " + sentinelstrconv.Itoa(times-${languages_repro/* EAGER_RECORDS */.UQ}))
			r.counts[step] = ${languages_repro/* EAGER_RECORDS */.UQ}
		}
	}
	r.record("end")
}

func (r *sentinelRecorder) enter(id int) int { return r.count("enter ", id) }

func (r *sentinelRecorder) leave(id int) { r.count("leave ", id) }

func (r *sentinelRecorder) touch(id int) { r.leave(r.enter(id)) }

func (r *sentinelRecorder) decide(id int, value bool) bool { r.leave(id); return value }

func (r *sentinelRecorder) exit(id int, status int) int {
	if status == 0 {
		r.leave(id)
		r.end()
	}
	return status
}

func TestMain(m *sentineltesting.M) {
	${start}
	${recorder}.end()
}
`;

;// CONCATENATED MODULE: ./.bundle-work/lib/languages/go/toolchain/syntax.js

const CASES = ['expression_case', 'type_case', 'communication_case', 'default_case'];
const BLOCKS = ['block', 'statement_list', ...CASES];
const DECLARATIONS = ['short_var_declaration', 'var_declaration', 'const_declaration'];
const BRANCHES = ['expression_switch_statement', 'type_switch_statement', 'select_statement', 'for_statement'];
const JUMPS = ['return_statement', 'break_statement', 'continue_statement', 'goto_statement'];
/** The methods of `testing.T` and `log` that fail. */
const FAILS = ['Fail', 'FailNow', 'Fatal', 'Fatalf', 'Fatalln', 'Error', 'Errorf'];
const SKIPS = ['Skip', 'Skipf', 'SkipNow'];
function isStatement(node) {
    const runs = node.type.endsWith('_statement') || DECLARATIONS.includes(node.type);
    const isCaseHead = node.parent?.childForFieldName('communication')?.id === node.id;
    return BLOCKS.includes(node.parent?.type ?? '') && runs && node.type !== 'empty_statement' && !isCaseHead;
}
const before = (statement, expression) => (0,repro_syntax/* wrap */.LV)(statement, `${expression}; `, '');
/** `panic` must stay the last statement of its block, and no failure finishes. */
function callStep(node, call) {
    const target = call?.childForFieldName('function');
    const [owner, name = ''] = ['operand', 'field'].map((field) => target?.childForFieldName(field)?.text);
    const [status] = (0,repro_syntax/* childrenOf */.LU)(call?.childForFieldName('arguments'));
    const start = (recorder, id) => before(node, `${recorder}.enter(${id})`);
    const around = (recorder, id) => (0,repro_syntax/* wrap */.LV)(node, `${recorder}.enter(${id}); `, `; ${recorder}.leave(${id})`);
    if (status && target?.text === 'os.Exit') {
        const exit = (0,repro_syntax/* exitRole */.H$)(status, ['int_literal']);
        const passing = (recorder, id) => (0,repro_syntax/* wrap */.LV)(status, `${recorder}.exit(${recorder}.enter(${id}), `, ')');
        return { ...exit, record: exit.role === 'failure' ? start : passing };
    }
    if (target?.text === 'panic')
        return { role: 'throw', record: start };
    if (owner === 'assert' || owner === 'require') {
        return name.startsWith('Fail') ? { role: 'failure', record: start } : { role: 'assertion', record: around };
    }
    if (SKIPS.includes(name))
        return { role: 'plain', jumps: true, record: () => [] };
    // `http.Error` answers a request.
    if (FAILS.includes(name) && owner !== 'http' && owner !== 'slog')
        return { role: 'failure', record: start };
    return { role: 'plain', callee: target?.text, record: around };
}
function stepAt(node) {
    const condition = node.type === 'if_statement' && node.childForFieldName('condition');
    if (condition) {
        const record = (recorder, id) => isStatement(node)
            ? [...before(node, `${recorder}.enter(${id})`), ...(0,repro_syntax/* wrap */.LV)(condition, `${recorder}.decide(${id}, bool(`, '))')]
            : [];
        return { role: 'branch', record };
    }
    if (!isStatement(node))
        return undefined;
    if (BRANCHES.includes(node.type))
        return { role: 'branch', record: (recorder, id) => before(node, `${recorder}.touch(${id})`) };
    if (JUMPS.includes(node.type))
        return { role: 'plain', jumps: true, record: () => [] };
    if (node.type === 'expression_statement')
        return callStep(node, (0,repro_syntax/* childrenOf */.LU)(node)[0]);
    return DECLARATIONS.includes(node.type) || node.type === 'assignment_statement'
        ? callStep(node, undefined)
        : undefined;
}
/** A function that defers `recover` catches the panics of its whole body. */
function caughtIn(node) {
    const recovers = (statement) => statement.type === 'defer_statement' &&
        statement.descendantsOfType('identifier').some((name) => name?.text === 'recover');
    return BLOCKS.includes(node.type) && (0,repro_syntax/* childrenOf */.LU)(node).some(recovers) ? node : undefined;
}
const syntax = {
    functions: ['function_declaration', 'method_declaration', 'func_literal'],
    blocks: BLOCKS,
    isStatement,
    before,
    beforeBody: () => [],
    stepAt,
    caughtIn,
    nameOf: (fn) => (fn.childForFieldName('name') ??
        (fn.parent?.parent?.type === 'short_var_declaration' ? fn.parent.parent.childForFieldName('left') : null))?.text,
};

;// CONCATENATED MODULE: ./.bundle-work/lib/languages/go/toolchain/repro.js








function readUnit(root) {
    const clause = (0,repro_syntax/* childrenOf */.LU)(root).find(({ type }) => type === 'package_clause');
    const names = (0,repro_syntax/* childrenOf */.LU)(root).flatMap((node) => (node.type === 'function_declaration' && node.childForFieldName('name')) || []);
    const headers = root.namedChildren.filter((node) => node?.type === 'comment' && node.endIndex <= (clause?.startIndex ?? 0));
    return {
        packageName: clause?.firstNamedChild?.text,
        imports: root
            .descendantsOfType('import_spec')
            .flatMap((spec) => spec?.childForFieldName('path')?.text.slice(1, -1) ?? []),
        functions: names.map(({ text }) => text),
        adaptations: [
            ...headers.map((comment) => ({ at: (comment?.startIndex ?? 0) + '//'.length, text: ' -' })),
            ...names
                .filter(({ text }) => text === 'main' || text === 'TestMain')
                .map((name) => ({ at: name.startIndex, text: 'repro_' })),
        ],
    };
}
const unitOf = async ({ readTree }, source) => (await readTree('repro.go', source, readUnit)) ?? {
    packageName: undefined,
    imports: [],
    functions: [],
    adaptations: [],
};
/** For a tree without go.mod: the name that the repro's import of the faulty package implies. */
function impliedModule({ imports }, path) {
    const suffix = `/${external_node_path_.posix.dirname(path)}`;
    return imports.find((name) => name.endsWith(suffix))?.slice(0, -suffix.length) || 'repro';
}
function startOf({ functions }) {
    if (functions.includes('TestMain'))
        return 'repro_TestMain(m)';
    return functions.includes('main') && !functions.some((name) => name.startsWith('Test')) ? 'repro_main()' : 'm.Run()';
}
/** Every repro is built as a test, which may share the faulty package even where that is a `main`. */
function reproFiles(trial, unit, faultyPackage) {
    const { packageName = 'main' } = unit;
    const isBeside = packageName.replace(/_test$/, '') === faultyPackage;
    // Below the faulty package, it may import whatever `internal` packages that one may.
    const folder = external_node_path_.posix.join(external_node_path_.posix.dirname(trial.path), isBeside ? '.' : 'sentinelrepro');
    const source = (unit.packageName ? '' : 'package main; ') + (0,repro_syntax/* inserted */.T1)(trial.instrumented, unit.adaptations);
    const files = new Map([
        [external_node_path_.posix.join(folder, 'sentinel_repro_test.go'), source],
        [external_node_path_.posix.join(folder, 'sentinel_start_test.go'), recorderFile(packageName, trial.recorder, startOf(unit))],
    ]);
    return { folder, files };
}
/** Only a build that the repro starts can be given other packages, so any that the faulty one lacks were replaced there. */
function recordMissingPackages({ recorder, path }) {
    const format = `{{if .Error}}${recorder} stand-in {{.ImportPath}}{{end}}`;
    return `(cd ${(0,shell/* quoted */.TL)(`./${external_node_path_.posix.dirname(path)}`)} && go list -e -deps -f ${(0,shell/* quoted */.TL)(format)} . 2>/dev/null) >>"$SENTINEL_JOB/${languages_repro/* EVIDENCE_FILE */.fi}"`;
}
/** Has every build, also one that the repro starts, read the executed source. The script fills in the two folders. */
function overlayOf({ executed }) {
    const pairs = [...executed.keys()].map((path) => [`COPY/${path}`, `JOB/executed/${path}`]);
    return JSON.stringify({ Replace: Object.fromEntries(pairs) }, null, 1);
}
const REPRO = {
    styleOf: () => ({ language: 'go', instruction: "Go: a test file in the faulty file's package" }),
    syntax: syntax,
    recordsTestFiles: false,
    sources: /\.go$/,
    probe: 'sentinelReached()',
    missingDependency: /no required module provides|module lookup disabled|missing go\.sum entry|is not in (std|GOROOT)|could not create module cache|requires go >=/,
    ownMistake: /^panic: open .*: no such file/m,
    async job(trial) {
        const unit = await unitOf(trial, trial.instrumented);
        const { packageName: faultyPackage = 'main' } = await unitOf(trial, (await (0,languages_repro/* executedSource */.R8)(trial, trial.path)) ?? '');
        const repro = reproFiles(trial, unit, faultyPackage);
        if (trial.executed.size > 0) {
            repro.files.set(external_node_path_.posix.join(external_node_path_.posix.dirname(trial.path), 'sentinel_probe.go'), probeFile(faultyPackage, trial.recorder));
        }
        // The package's own tests could clash with the repro's names, or fail in its place.
        const ownTests = [...trial.paths].filter((path) => path.endsWith('_test.go') && external_node_path_.posix.dirname(path) === repro.folder);
        const hasModule = (0,project/* projectOf */.v8)(trial.path, ['go.mod'], trial.paths) !== undefined;
        return {
            files: new Map([
                ...trial.shown,
                ...ownTests.map((path) => [path, null]),
                ...[...repro.files].map(([path, source]) => [path, Buffer.from(source)]),
            ]),
            helpers: (0,languages_repro/* executedHelpers */.xi)(trial).set('overlay.json', overlayOf(trial)),
            script: `${(0,shell/* needs */.eN)('go')}
exec 2>&1
${GO_OFFLINE}
${hasModule ? '' : `go mod init ${(0,shell/* quoted */.TL)(impliedModule(unit, trial.path))} 2>/dev/null`}
sed -i 's|"COPY/|"'"$PWD"'/|; s|"JOB/|"'"$SENTINEL_JOB"'/|' "$SENTINEL_JOB/overlay.json"
GOFLAGS="$GOFLAGS -overlay=$SENTINEL_JOB/overlay.json"
(cd ${(0,shell/* quoted */.TL)(`./${repro.folder}`)} && go test -c -vet=off -ldflags='-s -w' -o "$TMPDIR/repro" .) || exit
${(0,languages_repro/* recordBuilt */.MT)(trial)}
${unit.imports.includes('os/exec') ? recordMissingPackages(trial) : ''}
"$TMPDIR/repro"`,
        };
    },
};

;// CONCATENATED MODULE: ./.bundle-work/lib/languages/go/toolchain/index.js






const GO_TEST = {
    name: 'go test',
    preamble: () => `${(0,shell/* needs */.eN)('go')}\n${GO_OFFLINE}`,
    command: (folder, files) => `go test -v -vet=off ${(0,shell/* argumentsIn */.qI)(folder, [...new Set(files.map(external_node_path_.posix.dirname))])}`,
    failure: /^ *--- FAIL: (\S+)|^FAIL\t(\S+ \[\w+ failed\])/gm,
    pass: /^ *--- PASS: (\S+).*\n/gm,
    anyPassed: /^--- PASS: /m,
};
/** The standard library alone can take a minute. No reviewed file has a part in its build, so reviews share it. */
const BUILD_STANDARD_LIBRARY = `${GO_ENV} GOPROXY=off GOCACHE="$SENTINEL_CACHE/go-build"
cd "$TMPDIR" && go build testing testing/internal/testdeps fmt os os/exec log`;
const buildPackage = (folder) => `${GO_ENV} GOPROXY=off GOCACHE="$SENTINEL_KEPT/go-build"
[ -d "$GOCACHE" ] || { cp -rs "$SENTINEL_CACHE/go-build" "$GOCACHE"; rm -f "$GOCACHE/trim.txt"; }
cd ${(0,shell/* quoted */.TL)(`./${folder}`)} && go list -e -deps -test -export .`;
const TOOLCHAIN = {
    repro: REPRO,
    suites: [GO_TEST],
    isTest: (path) => path.endsWith('_test.go'),
    governs: (path, test) => (0,file_names/* folderOf */.yS)(path) === (0,file_names/* folderOf */.yS)(test),
    async suiteOf(path, { paths }) {
        const folder = (0,project/* projectOf */.v8)(path, ['go.mod'], paths);
        return folder ? { runner: GO_TEST, folder } : undefined;
    },
    commandPreamble: GO_OFFLINE,
    missingPackage: /(?:no required module provides|providing) package (\S+?)[;: ]|(\S+)@\S+: module lookup disabled|(module lookup disabled|could not create module cache|requires go >=)/g,
    declarations: /^go\.mod$/,
    installer: { manifests: ['go.mod'], folderOf: project/* projectOf */.v8, script: `${GO_ENV}\ngo mod download` },
    warmUps: (path) => [
        { script: BUILD_STANDARD_LIBRARY, setup: 'cache' },
        { script: buildPackage(external_node_path_.posix.dirname(path)), setup: 'offline' },
    ],
    host: {
        programs: [
            {
                name: 'go',
                parts: ['bin', 'pkg', 'src', 'lib', 'VERSION', 'go.env'],
                landmark: 'pkg/tool',
                locate: { args: ['env', 'GOROOT'], pattern: /^(\/.*)$/m },
            },
        ],
        searchPath: (path) => `${path}:/usr/local/go/bin`,
    },
};


/***/ }),

/***/ 92858:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   H$: () => (/* binding */ exitRole),
/* harmony export */   LU: () => (/* binding */ childrenOf),
/* harmony export */   LV: () => (/* binding */ wrap),
/* harmony export */   T1: () => (/* binding */ inserted),
/* harmony export */   dt: () => (/* binding */ isField)
/* harmony export */ });
const childrenOf = (node) => (node?.namedChildren ?? []).filter((child) => child !== null && !child.isExtra);
const isField = (node, field) => node.parent?.childForFieldName(field)?.id === node.id;
function wrap(node, open, close) {
    return [{ at: node.startIndex, text: open }, ...(close ? [{ at: node.endIndex, text: close }] : [])];
}
/** The role of a call that ends the program. A number other than 0, or a message, is a failure. */
function exitRole(status, literals) {
    const fails = status && literals.includes(status.type) && status.text !== '0';
    return fails ? { role: 'failure' } : { role: 'status', jumps: true };
}
/** Insertions at one place keep their order. */
function inserted(source, insertions) {
    let [result, from] = ['', 0];
    for (const { at, text } of insertions.toSorted((a, b) => a.at - b.at)) {
        result += source.slice(from, at) + text;
        from = at;
    }
    return result + source.slice(from);
}


/***/ }),

/***/ 63612:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   MT: () => (/* binding */ recordBuilt),
/* harmony export */   R8: () => (/* binding */ executedSource),
/* harmony export */   UQ: () => (/* binding */ EAGER_RECORDS),
/* harmony export */   fi: () => (/* binding */ EVIDENCE_FILE),
/* harmony export */   xi: () => (/* binding */ executedHelpers),
/* harmony export */   zY: () => (/* binding */ MARK_START)
/* harmony export */ });
/**
 * A run appends its evidence to this file in `$SENTINEL_JOB`. Each line is the recorder's name and one record:
 *
 * - `built`: the code has compiled.
 * - `reached`: the probe in the faulty code ran.
 * - `enter STEP [TIMES]`, `leave STEP [TIMES]`: a step of the repro began, or finished without failing.
 * - `test passed|failed|skipped NAME`: what a test runner reports.
 * - `stand-in NAME`: the project's code got a library that is not installed.
 * - `inspected`: the repro turned a patched function into text.
 * - `tampered`: the project's code replaced an assertion function.
 * - `end`: the repro ran to its end, or to an exit of its own.
 */
const EVIDENCE_FILE = 'evidence';
/** A step is recorded at once this many times, so a crash loses nothing. Further times are summed up with `end`. */
const EAGER_RECORDS = 50;
/** A line of Bash for just before the repro starts. A file that is newer than `started` is one that the repro wrote. */
const MARK_START = 'touch "$SENTINEL_JOB/started"';
/** A line of Bash that records `built`. */
const recordBuilt = ({ recorder }) => `echo ${recorder} built >>"$SENTINEL_JOB/${EVIDENCE_FILE}"`;
/** The source of a file as it runs in a trial. */
async function executedSource(trial, path) {
    const bytes = trial.shown.get(path) ?? (await trial.head.readBytes(path));
    return trial.executed.get(path) ?? (bytes && new TextDecoder().decode(bytes));
}
/** For compilers: the source that runs in place of what is on disk, below `$SENTINEL_JOB/executed`. */
function executedHelpers({ executed }) {
    return new Map([...executed].map(([path, source]) => [`executed/${path}`, source]));
}


/***/ })

};
