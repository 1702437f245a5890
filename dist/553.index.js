export const id = 553;
export const ids = [553];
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

/***/ 10553:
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
// EXTERNAL MODULE: ./.bundle-work/lib/core/paths.js
var paths = __webpack_require__(30450);
// EXTERNAL MODULE: ./.bundle-work/lib/core/project.js
var project = __webpack_require__(64491);
// EXTERNAL MODULE: ./.bundle-work/lib/core/shell.js
var shell = __webpack_require__(19792);
;// CONCATENATED MODULE: ./.bundle-work/lib/languages/java/toolchain/environment.js
/** A JVM sizes its heap by the machine's memory, not by the sandbox's cap. */
const JVM_OPTIONS = '-Xmx768m -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -XX:-UsePerfData';

// EXTERNAL MODULE: ./.bundle-work/lib/languages/repro.js
var languages_repro = __webpack_require__(63612);
// EXTERNAL MODULE: ./.bundle-work/lib/languages/repro-syntax.js
var repro_syntax = __webpack_require__(92858);
;// CONCATENATED MODULE: ./.bundle-work/lib/languages/java/toolchain/recorder.js

/** The class that records a run's evidence, and starts the repro's class. */
const recorderClass = (recorder) => `package sentinelprobe;

public final class ${recorder} {
  private static final java.util.Map<String, Integer> COUNTS = new java.util.HashMap<>();

  static synchronized void record(String words) {
    try (java.io.OutputStream file = new java.io.FileOutputStream(System.getenv("SENTINEL_JOB").concat("/${languages_repro/* EVIDENCE_FILE */.fi}"), true)) {
      file.write("${recorder} ".concat(words).concat("\\n").getBytes("UTF-8"));
    } catch (java.io.IOException error) {
      throw new java.io.UncheckedIOException(error);
    }
  }

  private static synchronized int count(String kind, int id) {
    String step = kind.concat(String.valueOf(id));
    int times = COUNTS.getOrDefault(step, 0) + 1;
    COUNTS.put(step, times);
    if (times <= ${languages_repro/* EAGER_RECORDS */.UQ}) record(step);
    return id;
  }

  private static synchronized void end() {
    for (java.util.Map.Entry<String, Integer> step : COUNTS.entrySet()) {
      if (step.getValue() > ${languages_repro/* EAGER_RECORDS */.UQ}) record(step.getKey() + " " + (step.setValue(${languages_repro/* EAGER_RECORDS */.UQ}) - ${languages_repro/* EAGER_RECORDS */.UQ}));
    }
    record("end");
  }

  public static int enter(int id) { return count("enter ", id); }

  public static void leave(int id) { count("leave ", id); }

  public static boolean leave(int id, boolean value) { leave(id); return value; }

  public static void touch(int id) { leave(enter(id)); }

  public static int exit(int id, int status) {
    if (status == 0) { leave(id); end(); }
    return status;
  }

  public static void main(String[] names) throws Throwable {
    java.lang.reflect.Method main = Class.forName(names[0]).getDeclaredMethod("main", String[].class);
    main.setAccessible(true);
    try {
      main.invoke(null, (Object) new String[0]);
    } catch (java.lang.reflect.InvocationTargetException error) {
      throw error.getCause();
    }
    end();
  }
}
`;
const probeClass = (recorder) => `package sentinelprobe;

public final class Probe {
  private static volatile boolean isReached;

  public static void reached() {
    if (!isReached) ${recorder}.record("reached");
    isReached = true;
  }
}
`;

;// CONCATENATED MODULE: ./.bundle-work/lib/languages/java/toolchain/syntax.js

const BLOCKS = ['block', 'constructor_body', 'switch_block_statement_group'];
const TRIES = ['try_statement', 'try_with_resources_statement'];
const BRANCHES = [
    ...TRIES,
    'switch_expression',
    'for_statement',
    'enhanced_for_statement',
    'while_statement',
    'do_statement',
];
const JUMPS = ['return_statement', 'break_statement', 'continue_statement', 'yield_statement'];
const isListed = (node) => BLOCKS.includes(node.parent?.type ?? '');
const isStatement = (node) => isListed(node) && (node.type.endsWith('_statement') || node.type === 'local_variable_declaration');
const before = (statement, expression) => (0,repro_syntax/* wrap */.LV)(statement, `${expression}; `, '');
/** Puts statements around a statement or a lambda's call, in braces where only one may stand. */
function between(node, first, last) {
    if (isListed(node))
        return (0,repro_syntax/* wrap */.LV)(node, `${first}; `, last && ` ${last};`);
    return (0,repro_syntax/* wrap */.LV)(node, `{ ${first}; `, `${node.type === 'method_invocation' ? ';' : ''}${last && ` ${last};`} }`);
}
const start = (node) => (recorder, id) => between(node, `${recorder}.enter(${id})`, '');
const around = (node) => {
    return (recorder, id) => between(node, `${recorder}.enter(${id})`, `${recorder}.leave(${id})`);
};
const passing = (value, finish) => {
    return (recorder, id) => (0,repro_syntax/* wrap */.LV)(value, `${recorder}.${finish}(${recorder}.enter(${id}), `, ')');
};
function callStep(node, call) {
    if (call?.type !== 'method_invocation')
        return { role: 'plain', record: around(node) };
    const [object, name = ''] = ['object', 'name'].map((field) => call.childForFieldName(field)?.text);
    const [status] = (0,repro_syntax/* childrenOf */.LU)(call.childForFieldName('arguments'));
    if (status && ['exit', 'halt'].includes(name) && ['System', 'Runtime.getRuntime()'].includes(object ?? '')) {
        const exit = (0,repro_syntax/* exitRole */.H$)(status, ['decimal_integer_literal']);
        return { ...exit, record: exit.role === 'failure' ? start(node) : passing(status, 'exit') };
    }
    if (name === 'fail')
        return { role: 'failure', record: start(node) };
    return {
        role: name.startsWith('assert') ? 'assertion' : 'plain',
        callee: object ? undefined : name,
        record: around(node),
    };
}
/** A lambda's call can become a block only if it is known to have no value. */
function lambdaStep(call) {
    const step = callStep(call, call);
    const isOwnVoid = call.tree.rootNode
        .descendantsOfType('method_declaration')
        .some((one) => one?.childForFieldName('name')?.text === step.callee && one?.childForFieldName('type')?.type === 'void_type');
    return step.role !== 'plain' || isOwnVoid ? step : undefined;
}
function stepAt(node) {
    if (node.type === 'method_invocation') {
        return node.parent?.type === 'lambda_expression' && (0,repro_syntax/* isField */.dt)(node, 'body') ? lambdaStep(node) : undefined;
    }
    const [value] = (0,repro_syntax/* childrenOf */.LU)(node);
    const touch = (recorder, id) => (isListed(node) ? before(node, `${recorder}.touch(${id})`) : []);
    if (BRANCHES.includes(node.type))
        return { role: 'branch', record: touch };
    if (JUMPS.includes(node.type))
        return { role: 'plain', jumps: true, record: () => [] };
    switch (node.type) {
        case 'if_statement': {
            const [condition] = (0,repro_syntax/* childrenOf */.LU)(node.childForFieldName('condition'));
            // A variable that `instanceof` binds would not outlive a call.
            const isPlain = condition
                ?.descendantsOfType('instanceof_expression')
                .every((test) => (0,repro_syntax/* childrenOf */.LU)(test).length === 2 && test?.childForFieldName('right'));
            return { role: 'branch', record: condition && isPlain ? passing(condition, 'leave') : touch };
        }
        case 'assert_statement':
            return value?.type === 'false'
                ? { role: 'failure', record: start(node) }
                : { role: 'assertion', record: around(node) };
        case 'throw_statement':
            return {
                role: value?.childForFieldName('type')?.text === 'AssertionError' ? 'failure' : 'throw',
                record: start(node),
            };
        case 'expression_statement':
            return node.parent?.type === 'switch_rule' ? undefined : callStep(node, value);
        case 'local_variable_declaration':
            return isListed(node) ? { role: 'plain', record: around(node) } : undefined;
        default:
            return undefined;
    }
}
const syntax = {
    functions: ['method_declaration', 'constructor_declaration', 'compact_constructor_declaration', 'lambda_expression'],
    blocks: BLOCKS,
    isStatement,
    before,
    beforeBody: () => [],
    stepAt,
    caughtIn: (node) => TRIES.includes(node.type) && (0,repro_syntax/* childrenOf */.LU)(node).some(({ type }) => type === 'catch_clause')
        ? node.childForFieldName('body')
        : undefined,
    nameOf: (fn) => fn.parent?.parent?.type === 'object_creation_expression' ? undefined : fn.childForFieldName('name')?.text,
    isLoopBody: (fn) => fn.parent?.parent?.childForFieldName('name')?.text === 'forEach',
};

;// CONCATENATED MODULE: ./.bundle-work/lib/languages/java/toolchain/repro.js







const SOURCE_ROOT = /^(.*\/)?src\/main\/java(?=\/)/;
function readUnit(root) {
    const nameOf = (node) => node?.childForFieldName('name')?.text;
    const clause = (0,repro_syntax/* childrenOf */.LU)(root).find(({ type }) => type === 'package_declaration');
    const types = (0,repro_syntax/* childrenOf */.LU)(root).filter(nameOf);
    const hasMain = (type) => type.descendantsOfType('method_declaration').some((one) => nameOf(one) === 'main');
    const isPublic = (type) => type.firstChild?.children.some((word) => word?.type === 'public') ?? false;
    const main = nameOf(types.find(hasMain) ?? types.at(-1)) ?? 'Repro';
    return {
        packageName: (0,repro_syntax/* childrenOf */.LU)(clause).at(-1)?.text ?? '',
        clauseEnd: clause?.endIndex ?? 0,
        file: nameOf(types.find(isPublic)) ?? main,
        main,
    };
}
const unitOf = async ({ readTree }, source) => (await readTree('Repro.java', source, readUnit)) ?? { packageName: '', clauseEnd: 0, file: 'Repro', main: 'Repro' };
/** A repro stands in for a library by declaring a package that the project uses and has no folder for. */
async function standInsOf({ packageName }, faulty, { head, paths, readTree }) {
    const folder = `/${packageName.replaceAll('.', '/')}`;
    const isOwn = packageName === faulty.packageName || [...paths].some((path) => `/${external_node_path_.posix.dirname(path)}`.endsWith(folder));
    if (packageName === '' || isOwn)
        return [];
    const usesPackage = (root) => root
        .descendantsOfType(['scoped_identifier', 'scoped_type_identifier', 'field_access', 'import_declaration'])
        .some((name) => name?.firstNamedChild?.text === packageName);
    for (const path of await head.search([packageName], { extensions: ['.java'] })) {
        if (await readTree(path, (await head.read(path)) ?? '', usesPackage))
            return [packageName];
    }
    return [];
}
/** Where the compiler finds the other classes: beside the faulty one, and in each module's main sources. */
function sourceRoots(trial, faultyPackage) {
    const folder = external_node_path_.posix.dirname(trial.path);
    const packageFolder = faultyPackage.replaceAll('.', '/');
    const own = `/${folder}`.endsWith(`/${packageFolder}`) ? folder.slice(0, -packageFolder.length) || '.' : folder;
    const others = [...trial.paths].flatMap((path) => SOURCE_ROOT.exec(path)?.[0] ?? []);
    return [...new Set([own, ...others, '.'])];
}
/** Lines that put the executed source in place for the build, and the shown text back after it. */
function swapForBuild(trial) {
    const helpers = (0,languages_repro/* executedHelpers */.xi)(trial);
    if (helpers.size === 0)
        return { helpers, swapIn: '', swapOut: '' };
    helpers.set('swapped', [...trial.executed.keys()].map((path) => `./${path}\0`).join(''));
    return {
        helpers,
        swapIn: 'tar -cf "$SENTINEL_JOB/shown.tar" --null -T "$SENTINEL_JOB/swapped" && cp -r "$SENTINEL_JOB/executed/." .',
        swapOut: 'tar -xmf "$SENTINEL_JOB/shown.tar"',
    };
}
const REPRO = {
    styleOf: () => ({
        language: 'java',
        instruction: "Java: one class with a main method that throws AssertionError, in the faulty class's package if it needs access",
    }),
    syntax: syntax,
    recordsTestFiles: false,
    sources: /\.java$/,
    probe: 'sentinelprobe.Probe.reached()',
    missingDependency: /error: package \S+ does not exist|\b(NoClassDefFoundError|ClassNotFoundException)\b|No suitable driver/,
    ownMistake: /\b(NoSuchMethod|NoSuchField|NoSuchFile|FileNotFound)(Error|Exception)\b|Main method not found/,
    async job(trial) {
        const { helpers, swapIn, swapOut } = swapForBuild(trial);
        const { recorder, instrumented } = trial;
        const [repro, faulty] = [
            await unitOf(trial, instrumented),
            await unitOf(trial, (await (0,languages_repro/* executedSource */.R8)(trial, trial.path)) ?? ''),
        ];
        const { file, main, clauseEnd } = repro;
        // A repro that names no package joins the faulty class's, unless it would hide a class there.
        const hidesClass = trial.paths.has(external_node_path_.posix.join(external_node_path_.posix.dirname(trial.path), `${file}.java`));
        const joins = faulty.packageName !== '' && repro.packageName === '' && !hidesClass;
        const clause = joins ? `package ${faulty.packageName};` : instrumented.slice(0, clauseEnd);
        helpers.set(`repro/${file}.java`, `${clause} import sentinelprobe.${recorder}; ${instrumented.slice(clauseEnd)}`);
        helpers.set(`sentinelprobe/${recorder}.java`, recorderClass(recorder));
        if (trial.executed.size > 0)
            helpers.set('sentinelprobe/Probe.java', probeClass(recorder));
        const roots = sourceRoots(trial, faulty.packageName);
        const resources = roots.map((root) => root.replace(/java\/?$/, 'resources'));
        const jars = [...trial.paths].filter((path) => path.endsWith('.jar'));
        const start = [(joins ? faulty : repro).packageName, main].filter(Boolean).join('.');
        return {
            files: trial.shown,
            helpers,
            standIns: await standInsOf(repro, faulty, trial),
            script: `${(0,shell/* needs */.eN)('javac')}
exec 2>&1
${swapIn}
find . -name module-info.java -delete; find . -name '*.class' -delete
libraries=${(0,shell/* quoted */.TL)([...resources, ...jars].join(':'))}:$(cat "$SENTINEL_KEPT/classpath" 2>/dev/null)
mkdir "$TMPDIR/classes"
javac ${JVM_OPTIONS.replace(/(^| )/g, '$1-J')} -encoding UTF-8 -nowarn -XDstringConcat=inline -d "$TMPDIR/classes" -cp "$libraries" \\
  -sourcepath ${(0,shell/* quoted */.TL)(roots.join(':'))} "$SENTINEL_JOB"/{sentinelprobe,repro}/*.java ${(0,shell/* quoted */.TL)(`./${trial.path}`)} || exit
${swapOut}
${(0,languages_repro/* recordBuilt */.MT)(trial)}
java ${JVM_OPTIONS} -ea -cp "$TMPDIR/classes:$libraries" sentinelprobe.${recorder} ${(0,shell/* quoted */.TL)(start)}`,
        };
    },
};

;// CONCATENATED MODULE: ./.bundle-work/lib/languages/java/toolchain/index.js







const MVN = `MAVEN_OPTS="${JVM_OPTIONS}" mvn -B -ntp -Dmaven.repo.local="$SENTINEL_KEPT/maven"`;
/** Without these, Maven fails in each module that holds none of the named tests. */
const ANY_MODULE = '-Dsurefire.failIfNoSpecifiedTests=false -DfailIfNoTests=false';
// Maven fetches its test runner only once it has test classes, so it is asked for a method that none of them has.
const INSTALL = `${MVN} -q test '-Dtest=*Test*#noSuchMethod' ${ANY_MODULE} \\
  dependency:build-classpath -Dmdep.outputFile=target/classpath
find . -path '*/target/classpath' -exec cat {} ';' -exec printf : ';' >>"$SENTINEL_KEPT/classpath"
find . -path '*/target/*classes' -prune -exec rm -r {} +`;
const MAVEN = {
    name: 'Maven',
    preamble: () => (0,shell/* needs */.eN)('mvn'),
    command(_, files) {
        const classes = files.map((path) => external_node_path_.posix.basename(path, '.java')).join(',');
        return `${MVN} -o test ${(0,shell/* quoted */.TL)(`-Dtest=${classes}`)} ${ANY_MODULE}`;
    },
    failure: /^(?:\[ERROR\] )?(?!Tests run)(\S+) .*<<< (?:FAILURE|ERROR)!|^\[ERROR\] (COMPILATION ERROR)/gm,
    anyPassed: /Tests run: (\d+), Failures: 0, Errors: 0, Skipped: (?!\1\b)/,
};
const TOOLCHAIN = {
    repro: REPRO,
    suites: [MAVEN],
    isTest: (path) => (0,paths/* isTestPath */.MQ)(path) && /^Test|Tests?$|TestCase$/.test((0,file_names/* stemOf */.Vc)(path)),
    async suiteOf(path, { paths }) {
        const folder = (0,project/* workspaceOf */.B3)(path, ['pom.xml'], paths);
        return folder ? { runner: MAVEN, folder } : undefined;
    },
    missingPackage: /(in offline mode|Could not create local repository)/g,
    installer: { manifests: ['pom.xml'], folderOf: project/* workspaceOf */.B3, script: INSTALL },
    host: {
        programs: [
            {
                name: 'javac',
                parts: ['bin', 'lib', 'conf', 'jre', 'release'],
                landmark: 'release',
                locate: { args: ['-J-XshowSettings:properties', '-version'], pattern: /java\.home = (\/.*?)(\/jre)?$/m },
            },
            {
                name: 'mvn',
                parts: ['bin', 'lib', 'boot', 'conf/logging'],
                landmark: 'boot',
                locate: { args: ['-B', '--version'], pattern: /^Maven home: (\/.*)$/m },
            },
        ],
        etcEntries: /^(java.*|\.java)$/,
        etcFiles: ['maven/m2.conf', 'maven/logging', 'pki/java'],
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
