export const id = 6233;
export const ids = [6233];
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

/***/ 76233:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

__webpack_require__.r(__webpack_exports__);
/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   runReplay: () => (/* binding */ runReplay)
/* harmony export */ });
/* harmony import */ var _config_load_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(96695);
/* harmony import */ var _policy_exit_code_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(45789);
/* harmony import */ var _review_parse_record_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(88786);
/* harmony import */ var _review_replay_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(63682);
/* harmony import */ var _files_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(32514);
/* harmony import */ var _output_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(19268);
/* harmony import */ var _settings_settings_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(41466);







const MAX_RECORD_MEBIBYTES = 200;
/** Only `--config` changes the policy: a record replays the same on every machine. */
async function runReplay(files, flags) {
    const records = [];
    for (const file of files)
        records.push((0,_review_parse_record_js__WEBPACK_IMPORTED_MODULE_1__/* .parseRecord */ .H)(await (0,_files_js__WEBPACK_IMPORTED_MODULE_3__/* .readNamedFile */ .wh)(file, 'review record', MAX_RECORD_MEBIBYTES), file));
    const policy = flags.config === undefined ? undefined : (0,_config_load_js__WEBPACK_IMPORTED_MODULE_0__/* .mergeConfig */ .R2)(await (0,_settings_settings_js__WEBPACK_IMPORTED_MODULE_5__/* .readConfigFile */ .RG)(flags.config));
    const review = (0,_review_replay_js__WEBPACK_IMPORTED_MODULE_2__/* .replay */ .e)(records, policy);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .prepareOutputs */ .a)(flags);
    await (0,_output_js__WEBPACK_IMPORTED_MODULE_4__/* .deliver */ .c)(review, flags);
    return (0,_policy_exit_code_js__WEBPACK_IMPORTED_MODULE_6__/* .exitCodeOf */ .F)(review);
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

/***/ 33867:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   GQ: () => (/* binding */ OUTPUT_SHARE),
/* harmony export */   bP: () => (/* binding */ estimateTokens),
/* harmony export */   yJ: () => (/* binding */ NO_USAGE)
/* harmony export */ });
const NO_USAGE = { model: null, calls: 0, cacheHits: 0, inputTokens: 0, outputTokens: 0, totalTokens: 0 };
/** Errs on the high side for code, which tokenises worse than prose. */
function estimateTokens(text) {
    return Math.ceil(text.length / 3.5);
}
/** The part of a request's token limit that is kept for the reply. */
const OUTPUT_SHARE = 0.25;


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

/***/ 23457:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   gb: () => (/* binding */ severityUnder),
/* harmony export */   ih: () => (/* binding */ withKnownRule),
/* harmony export */   n6: () => (/* binding */ screenClaim)
/* harmony export */ });
/* harmony import */ var _core_finding_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(61107);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(30450);
/* harmony import */ var _core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49355);
/* harmony import */ var _core_text_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(59847);




const PROOF_FIELDS = ['claim', 'existingCode', 'invariant', 'violatingCondition'];
// For models that fill in the form whether or not they found anything. A claim that goes on with "but" is no praise.
const PRAISE = /^\W*(lgtm|well done|(nice|great|good|excellent)\b|looks (good|fine|great|correct)|no (issues?|problems?|bugs?|defects?|concerns?) (were |was )?(found|here|detected|identified|in\b|with\b|\W*$)|(the|this) (code|change) (is|looks) (correct|fine|good|safe))/i;
const OBJECTION = /\b(but|however|yet|although|except|now|no longer|reject|fail|crash|throw|raise)/i;
/** A model's id outside the taxonomy becomes `other`. */
function withKnownRule(candidate) {
    if (!(0,_core_finding_js__WEBPACK_IMPORTED_MODULE_1__/* .isFromModel */ ._)(candidate))
        return candidate;
    const ruleId = candidate.ruleId
        .trim()
        .toLowerCase()
        .replace(/[\s_]+/g, '-');
    return { ...candidate, ruleId: (0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .isRuleId */ .KX)(ruleId) ? ruleId : 'other' };
}
function settingFor(subject, rules) {
    const qualified = `${subject.tool}:${subject.ruleId}`.toLowerCase();
    const own = subject.origin === 'import' && Object.entries(rules).find(([key]) => key.toLowerCase() === qualified);
    const ruleId = subject.equivalentRuleId ?? subject.ruleId;
    return own ? own[1] : (0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .isRuleId */ .KX)(ruleId) ? rules[ruleId] : undefined;
}
/** The severity that a policy gives a report, or why it wants none. */
function severityUnder(policy, subject, reported) {
    const setting = settingFor(subject, policy.rules);
    if (setting === 'off')
        return { refusal: `the rule ${subject.ruleId} is turned off` };
    let severity = setting ?? reported;
    // Test and example code does not block. A secret is as real there as anywhere, and its rule weighs the place itself.
    const isSecretRule = subject.origin === 'rule' && (0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .groupOf */ .F8)(subject.ruleId) === 'Secrets';
    if ((0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(severity, 'high') && !isSecretRule && (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_2__/* .isTestOrExamplePath */ .By)(subject.path))
        severity = 'medium';
    return (0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .isAtLeast */ .du)(severity, policy.min_severity) ? { severity } : { refusal: `${severity} is below min_severity` };
}
function whyNoDefect(candidate) {
    if (candidate.kind === 'note')
        return 'it is a note, not a defect';
    if (candidate.kind === 'praise' || (PRAISE.test(candidate.claim) && !OBJECTION.test(candidate.claim)))
        return 'it is praise';
    const { suggestedCode, existingCode } = candidate;
    // Indentation can be the whole fix, so only white space at the ends is set aside.
    const isUnchanged = existingCode.trim() !== '' && suggestedCode?.trim() === existingCode.trim();
    return isUnchanged ? 'its fix equals the code' : undefined;
}
/** The classify and proof gates for a model's claim. Undefined lets it through. */
function screenClaim(candidate, policy) {
    const ruling = severityUnder(policy, candidate, candidate.severity);
    const reason = whyNoDefect(candidate) ?? ('refusal' in ruling ? ruling.refusal : undefined);
    if (reason)
        return { gate: 'classify', reason, candidate };
    const empty = PROOF_FIELDS.find((field) => (0,_core_text_js__WEBPACK_IMPORTED_MODULE_3__/* .squeeze */ .r2)(candidate[field]) === '');
    return empty && { gate: 'proof', reason: `${empty} is empty`, candidate };
}


/***/ }),

/***/ 83309:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   $: () => (/* binding */ mergeDuplicates)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(43639);
/* harmony import */ var _core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49355);
/* harmony import */ var _order_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(57363);



// Code's account of a fault is steadier from run to run than a model's.
const ORIGIN_ORDER = ['rule', 'import', 'security', 'bug', 'docs'];
function bestFirst(a, b) {
    return (Number(b.verification === 'verified') - Number(a.verification === 'verified') ||
        ORIGIN_ORDER.indexOf(a.origin) - ORIGIN_ORDER.indexOf(b.origin) ||
        (0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .compareSeverity */ .zK)(a.severity, b.severity) ||
        a.endLine - a.startLine - (b.endLine - b.startLine) ||
        b.confidence - a.confidence ||
        (0,_order_js__WEBPACK_IMPORTED_MODULE_1__/* .compareFindings */ .Eg)(a, b) ||
        (0,_core_location_js__WEBPACK_IMPORTED_MODULE_2__/* .compareText */ .n6)(JSON.stringify(a), JSON.stringify(b)));
}
function higher(a, b) {
    return (0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .compareSeverity */ .zK)(a, b) <= 0 ? a : b;
}
function reporterOf(finding) {
    return finding.origin === 'import' ? finding.tool : finding.origin;
}
function absorb(kept, twin) {
    const reporters = new Set([...kept.alsoReportedBy, reporterOf(twin), ...twin.alsoReportedBy]);
    reporters.delete(reporterOf(kept));
    const merged = { ...kept, alsoReportedBy: [...reporters].sort() };
    // An unverified claim must not raise a verified finding to where it blocks.
    if (twin.verification !== kept.verification)
        return merged;
    return {
        ...merged,
        severity: higher(kept.severity, twin.severity),
        reportedSeverity: higher(kept.reportedSeverity, twin.reportedSeverity),
    };
}
/** One finding for each fault: the same file and rule with overlapping lines, at the highest severity. */
function mergeDuplicates(findings) {
    const groups = new Map();
    for (const finding of findings.toSorted(bestFirst)) {
        const key = `${finding.path}\0${finding.equivalentRuleId ?? finding.ruleId}`;
        const group = groups.get(key) ?? [];
        groups.set(key, group);
        // A twin joins one finding and does not widen it, so a long quote cannot weld two faults together.
        const index = group.findIndex((kept) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_2__/* .overlaps */ .$f)(kept, finding));
        const kept = group[index];
        if (kept)
            group[index] = absorb(kept, finding);
        else
            group.push(finding);
    }
    return [...groups.values()].flat().sort(_order_js__WEBPACK_IMPORTED_MODULE_1__/* .compareFindings */ .Eg);
}


/***/ }),

/***/ 45789:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   F: () => (/* binding */ exitCodeOf)
/* harmony export */ });
/** 3 for a failed review; otherwise `fail_on` draws the line between 0 and 1. */
function exitCodeOf({ status, verdict, policy }) {
    if (status === 'failed')
        return 3;
    if (policy.fail_on === 'never' || verdict === 'MERGE')
        return 0;
    return verdict === 'REQUEST_CHANGES' || policy.fail_on === 'comment' ? 1 : 0;
}


/***/ }),

/***/ 57363:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   AQ: () => (/* binding */ sortedByContent),
/* harmony export */   Eg: () => (/* binding */ compareFindings),
/* harmony export */   IU: () => (/* binding */ sortedDrops)
/* harmony export */ });
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(43639);
/* harmony import */ var _core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(49355);


/** A total order, so that the order in which replies arrive never shows in a record. */
function sortedByContent(items, leadOf) {
    return items
        .map((item) => ({ item, key: `${leadOf(item)}\0${JSON.stringify(item)}` }))
        .sort((a, b) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.key, b.key))
        .map(({ item }) => item);
}
function sortedDrops(dropped) {
    return sortedByContent(dropped, ({ candidate }) => candidate.path);
}
function compareFindings(a, b) {
    return ((0,_core_taxonomy_js__WEBPACK_IMPORTED_MODULE_0__/* .compareSeverity */ .zK)(a.severity, b.severity) ||
        (0,_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.path, b.path) ||
        a.startLine - b.startLine ||
        (0,_core_location_js__WEBPACK_IMPORTED_MODULE_1__/* .compareText */ .n6)(a.id, b.id));
}


/***/ }),

/***/ 98913:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   VC: () => (/* binding */ applyPolicy),
/* harmony export */   p$: () => (/* binding */ sift)
/* harmony export */ });
/* unused harmony export dropFinding */
/* harmony import */ var _classify_js__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(23457);

function dropFinding(gate, reason, finding) {
    const { ruleId, severity, confidence, origin, tool, path, startLine, endLine, message } = finding;
    const { existingCode, invariant, violatingCondition } = finding.evidence;
    const lines = { startLine, endLine };
    return {
        gate,
        reason,
        candidate: {
            ruleId,
            severity,
            confidence,
            origin,
            tool,
            path,
            lines,
            existingCode,
            claim: message,
            invariant,
            violatingCondition,
        },
    };
}
/** Drops the findings for which `objection` has a reason. */
function sift(findings, gate, objection) {
    const sifted = { findings: [], dropped: [] };
    for (const finding of findings) {
        const reason = objection(finding);
        if (reason === undefined)
            sifted.findings.push(finding);
        else
            sifted.dropped.push(dropFinding(gate, reason, finding));
    }
    return sifted;
}
/** Gives each finding the policy's severity, or drops it in a way that a replay can undo. */
function applyPolicy(findings, policy) {
    const sifted = { findings: [], dropped: [] };
    for (const finding of findings) {
        const ruling = (0,_classify_js__WEBPACK_IMPORTED_MODULE_0__/* .severityUnder */ .gb)(policy, finding, finding.reportedSeverity);
        if ('severity' in ruling)
            sifted.findings.push({ ...finding, severity: ruling.severity });
        else
            sifted.dropped.push({ ...dropFinding('classify', ruling.refusal, finding), finding });
    }
    return sifted;
}


/***/ }),

/***/ 76617:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {


// EXPORTS
__webpack_require__.d(__webpack_exports__, {
  Ep: () => (/* binding */ conclude),
  Iz: () => (/* binding */ failedReview),
  YG: () => (/* binding */ skipReason),
  $u: () => (/* binding */ skippedReview)
});

// EXTERNAL MODULE: ./.bundle-work/lib/core/model.js
var model = __webpack_require__(33867);
// EXTERNAL MODULE: ./.bundle-work/lib/core/review.js
var review = __webpack_require__(56524);
;// CONCATENATED MODULE: ./.bundle-work/lib/policy/decide.js

const WEIGHTS = { critical: 10, high: 5, medium: 2, low: 1 };
/** The verdict table. The first row that applies sets the verdict, and every row that applies gives its reason. */
function decide({ facts, findings, coverage, policy }) {
    const blockers = findings.filter((finding) => (0,review/* isBlocking */.U)(finding, policy.block_on)).length;
    const share = coverage.unitsEligible === 0 ? 1 : coverage.unitsReviewed / coverage.unitsEligible;
    const stageFailed = facts.failures.length > 0 || facts.model === 'failed';
    const hadWork = facts.filesChanged > 0 || (facts.mode === 'scan' && facts.shard === null);
    // When one reviewer of three fails, no hunk counts as read, yet the others have looked.
    const someLooked = coverage.unitsReviewed > 0 || (stageFailed && facts.model === 'answered');
    const rows = [
        [facts.skipped !== null, 'COMMENT', 'skipped'],
        [facts.lockfileOnly, 'COMMENT', 'lockfile_only'],
        [blockers > 0, 'REQUEST_CHANGES', 'blocking_finding'],
        [facts.tests?.state === 'failed', 'REQUEST_CHANGES', 'tests_failed'],
        [stageFailed || share < policy.coverage_merge_min, 'COMMENT', 'incomplete'],
        [hadWork && !someLooked, 'COMMENT', 'nothing_reviewed'],
        [facts.model === 'unconfigured', 'COMMENT', 'no_model'],
        [facts.suppressionsAdded > 0 || facts.policyFileChanged, 'COMMENT', 'policy_changed'],
        [findings.length > blockers, 'COMMENT', 'findings'],
    ];
    const applying = rows.filter(([applies]) => applies);
    if (applying[0])
        return { verdict: applying[0][1], reasons: applying.map(([, , reason]) => reason) };
    return { verdict: 'MERGE', reasons: facts.model === 'answered' ? ['clean'] : ['clean', 'rules_only'] };
}
function statusOf({ facts, coverage }) {
    if (facts.skipped !== null)
        return 'skipped';
    if (facts.model === 'failed' || facts.failures.some(({ stage }) => stage === 'source'))
        return 'failed';
    return facts.failures.length > 0 || coverage.unitsReviewed < coverage.unitsEligible ? 'partial' : 'complete';
}
function scoreOf(findings) {
    return findings.reduce((sum, { verification, severity }) => sum + (verification === 'verified' ? WEIGHTS[severity] : 0), 0);
}

// EXTERNAL MODULE: ./.bundle-work/lib/policy/order.js
var order = __webpack_require__(57363);
;// CONCATENATED MODULE: ./.bundle-work/lib/review/record.js



function policyOf(config) {
    const { block_on, min_severity, fail_on, coverage_merge_min, inline_max, ignore_paths, allow_new_suppressions, rules, } = config;
    return {
        block_on,
        min_severity,
        fail_on,
        coverage_merge_min,
        inline_max,
        ignore_paths,
        allow_new_suppressions,
        rules,
    };
}
/** Decides, and lays the record out in its fixed order. */
function conclude(outcome) {
    const { base, head, usage, facts, coverage } = outcome;
    return {
        schemaVersion: 1,
        status: statusOf(outcome),
        ...decide(outcome),
        base,
        head,
        score: scoreOf(outcome.findings),
        policy: policyOf(outcome.policy),
        usage,
        facts: { ...facts, failures: (0,order/* sortedByContent */.AQ)(facts.failures, ({ stage }) => stage) },
        findings: outcome.findings.toSorted(order/* compareFindings */.Eg),
        dropped: (0,order/* sortedDrops */.IU)(outcome.dropped),
        coverage,
        notes: [...new Set(outcome.notes)].sort(),
    };
}
function withoutReading(policy, { base = null, head = 'unknown' }, facts) {
    return conclude({
        base,
        head,
        policy,
        usage: model/* NO_USAGE */.yJ,
        facts: {
            mode: 'diff',
            skipped: null,
            filesChanged: 0,
            lockfileOnly: false,
            model: 'unused',
            rulesComplete: false,
            failures: [],
            suppressionsAdded: 0,
            policyFileChanged: false,
            tests: null,
            shard: null,
            ...facts,
        },
        findings: [],
        dropped: [],
        coverage: { unitsEligible: 0, unitsReviewed: 0, files: [] },
        notes: [],
    });
}
/** The record of a change that could not be read. */
function failedReview(message, policy, commits = {}) {
    return withoutReading(policy, commits, { failures: [{ stage: 'source', message }] });
}
function skippedReview(reason, policy, commits = {}) {
    return withoutReading(policy, commits, { skipped: reason });
}
/** Why a pull request is not reviewed, if it is not. `renovate` also stands for `renovate[bot]`. */
function skipReason(config, { author, draft }) {
    if (draft && config.skip_drafts)
        return 'the pull request is a draft';
    const logins = [author.toLowerCase(), author.toLowerCase().replace(/\[bot\]$/, '')];
    const isSkipped = config.skip_authors.some((login) => logins.includes(login.toLowerCase().replace(/^@/, '')));
    return isSkipped ? `${author} is in skip_authors` : undefined;
}


/***/ }),

/***/ 63682:
/***/ ((__unused_webpack___webpack_module__, __webpack_exports__, __webpack_require__) => {

/* harmony export */ __webpack_require__.d(__webpack_exports__, {
/* harmony export */   e: () => (/* binding */ replay)
/* harmony export */ });
/* harmony import */ var node_util__WEBPACK_IMPORTED_MODULE_0__ = __webpack_require__(57975);
/* harmony import */ var _core_errors_js__WEBPACK_IMPORTED_MODULE_4__ = __webpack_require__(85171);
/* harmony import */ var _core_location_js__WEBPACK_IMPORTED_MODULE_5__ = __webpack_require__(43639);
/* harmony import */ var _core_paths_js__WEBPACK_IMPORTED_MODULE_6__ = __webpack_require__(30450);
/* harmony import */ var _policy_duplicates_js__WEBPACK_IMPORTED_MODULE_1__ = __webpack_require__(83309);
/* harmony import */ var _policy_sift_js__WEBPACK_IMPORTED_MODULE_2__ = __webpack_require__(98913);
/* harmony import */ var _record_js__WEBPACK_IMPORTED_MODULE_3__ = __webpack_require__(76617);







// In each list, the first state that any shard has is the state of the whole.
const MODEL_STATES = ['unconfigured', 'off', 'answered', 'failed', 'unused'];
const TEST_STATES = ['failed', 'error', 'failed_before', 'passed', 'skipped'];
function checkOneRun(first, records) {
    const seen = new Set();
    for (const { facts, base, head, policy } of records) {
        if (!facts.shard)
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb('Only the shards of one run can be merged. Replay a whole review on its own.');
        if (facts.shard.count !== first.facts.shard?.count ||
            base !== first.base ||
            head !== first.head ||
            !(0,node_util__WEBPACK_IMPORTED_MODULE_0__.isDeepStrictEqual)(policy, first.policy)) {
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb('These records are from different runs: their commits, policies or shard counts differ.');
        }
        if (seen.has(facts.shard.index))
            throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb(`Shard ${facts.shard.index} is given twice. Name each record once.`);
        seen.add(facts.shard.index);
    }
}
function sum(items, amountOf) {
    return items.reduce((total, item) => total + amountOf(item), 0);
}
function mergeFacts(first, all) {
    const count = first.shard?.count ?? 1;
    const missing = Array.from({ length: count }, (_, index) => index + 1).filter((index) => !all.some(({ shard }) => shard?.index === index));
    const failures = new Map(all.flatMap((facts) => facts.failures).map((failure) => [JSON.stringify(failure), failure]));
    const lost = missing.map((index) => ({
        stage: 'shards',
        message: `The record of shard ${index}/${count} is missing.`,
    }));
    const withFiles = all.filter((facts) => facts.filesChanged > 0);
    return {
        ...first,
        filesChanged: sum(all, (facts) => facts.filesChanged),
        lockfileOnly: withFiles.length > 0 && withFiles.every((facts) => facts.lockfileOnly),
        model: MODEL_STATES.find((state) => all.some((facts) => facts.model === state)) ?? first.model,
        rulesComplete: missing.length === 0 && all.every((facts) => facts.rulesComplete),
        failures: [...failures.values(), ...lost],
        suppressionsAdded: sum(all, (facts) => facts.suppressionsAdded),
        policyFileChanged: all.some((facts) => facts.policyFileChanged),
        tests: TEST_STATES.flatMap((state) => all.flatMap(({ tests }) => (tests?.state === state ? [tests] : [])))[0] ?? null,
        shard: null,
    };
}
function mergeShards(first, records) {
    checkOneRun(first, records);
    const spent = (key) => sum(records, ({ usage }) => usage[key]);
    return {
        ...first,
        usage: {
            model: records.find(({ usage }) => usage.model)?.usage.model ?? null,
            calls: spent('calls'),
            cacheHits: spent('cacheHits'),
            inputTokens: spent('inputTokens'),
            outputTokens: spent('outputTokens'),
            totalTokens: spent('totalTokens'),
        },
        facts: mergeFacts(first.facts, records.map(({ facts }) => facts)),
        findings: (0,_policy_duplicates_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeDuplicates */ .$)(records.flatMap(({ findings }) => findings)),
        dropped: records.flatMap(({ dropped }) => dropped),
        coverage: {
            unitsEligible: sum(records, ({ coverage }) => coverage.unitsEligible),
            unitsReviewed: sum(records, ({ coverage }) => coverage.unitsReviewed),
            files: records.flatMap(({ coverage }) => coverage.files).sort((a, b) => (0,_core_location_js__WEBPACK_IMPORTED_MODULE_5__/* .compareText */ .n6)(a.path, b.path)),
        },
        notes: records.flatMap(({ notes }) => notes),
    };
}
function underPolicy(outcome, policy) {
    const restorable = outcome.dropped.flatMap(({ finding }) => finding ?? []);
    const isIgnored = (0,_core_paths_js__WEBPACK_IMPORTED_MODULE_6__/* .globMatcher */ .fU)(policy.ignore_paths);
    const inScope = (0,_policy_sift_js__WEBPACK_IMPORTED_MODULE_2__/* .sift */ .p$)([...outcome.findings, ...restorable], 'scope', ({ path }) => isIgnored(path) ? 'the path is ignored' : undefined);
    const ruled = (0,_policy_sift_js__WEBPACK_IMPORTED_MODULE_2__/* .applyPolicy */ .VC)(inScope.findings, policy);
    return {
        ...outcome,
        policy,
        findings: (0,_policy_duplicates_js__WEBPACK_IMPORTED_MODULE_1__/* .mergeDuplicates */ .$)(ruled.findings),
        dropped: [...outcome.dropped.filter(({ finding }) => !finding), ...inScope.dropped, ...ruled.dropped],
    };
}
/** Decides again from one record, or from the shards of one run; with `policy`, as that policy would have. */
function replay(records, policy) {
    const ordered = records.toSorted((a, b) => (a.facts.shard?.index ?? 0) - (b.facts.shard?.index ?? 0));
    // A shard that could not read the change has nothing to add: it counts as missing.
    const usable = ordered.filter(({ facts }) => facts.shard || (facts.skipped === null && facts.failures[0]?.stage !== 'source'));
    const first = usable[0] ?? ordered[0];
    if (!first)
        throw new _core_errors_js__WEBPACK_IMPORTED_MODULE_4__/* .UsageError */ .eb('Name at least one record, as written by --json-output.');
    const outcome = usable.length <= 1 && !first.facts.shard ? first : mergeShards(first, usable);
    return (0,_record_js__WEBPACK_IMPORTED_MODULE_3__/* .conclude */ .Ep)(policy ? underPolicy(outcome, policy) : outcome);
}


/***/ })

};
