import type { Catalog } from '../../../core/catalog.js';
import {
  contentType,
  contentTypeHeader,
  EXECUTION_RULES,
  LOCATION_HEADER,
  MESSAGES,
  MIN_RSA_BITS,
  members,
  OWN_ADDRESS_RULES,
  URL_ENCODED_RULES,
  WEAK_HASH_NAME,
} from '../../../flow/catalog-rows.js';

const FILE_SYSTEMS = ['fs', 'fs.promises', 'fs/promises'];
const withSync = (names: string): string => `${names} ${names.replace(/\S+/g, '$&Sync')}`;
const ONE_PATH = withSync(
  'readFile writeFile appendFile open unlink rm rmdir mkdir readdir opendir truncate chmod chown',
);
const SPAWN = members('child_process', withSync('spawn execFile'));
const REQUEST = 'http.IncomingMessage';
const RESPONSE = 'http.ServerResponse';
const LOGGERS = ['console', '*.logger', '*.log', 'winston', 'winston.createLogger', 'pino', 'bunyan.createLogger'];

export const NODE: Catalog = {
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
      parameters: [REQUEST, RESPONSE],
    },
  ],
  sources: [
    { name: members(REQUEST, 'url headers rawHeaders') },
    // The chunks of the body. A listener may be given an error instead, which is often sent back.
    { name: `${REQUEST}.on`, rules: [...EXECUTION_RULES, 'path-traversal', 'ssrf', 'insecure-deserialization'] },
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
    { rule: 'redos', name: 'RegExp', arguments: [0], form: 'text' },
    {
      rule: 'header-injection',
      name: members([RESPONSE, 'express.Response'], 'setHeader appendHeader'),
      arguments: [0],
    },
    {
      rule: 'header-injection',
      name: members('*', 'socket.write socket.end'),
      arguments: [0],
      form: 'headers',
      severity: 'high',
    },
    { rule: 'path-traversal', name: ['require', 'mkdirp', 'mkdirp.sync', 'rimraf', 'rimraf.sync'], arguments: [0] },

    {
      rule: 'path-traversal',
      name: members(FILE_SYSTEMS, `${ONE_PATH} createReadStream createWriteStream`),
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
    { rule: 'xss', name: members(RESPONSE, 'write end'), arguments: [0] },
    { rule: 'open-redirect', name: `${RESPONSE}.setHeader`, arguments: [1], when: LOCATION_HEADER },
    { rule: 'open-redirect', name: `${RESPONSE}.writeHead`, arguments: ['Location', 'location'] },
    {
      rule: 'sensitive-data-logging',
      name: [...members(LOGGERS, 'log error trace fatal verbose'), ...members('*', 'debug info warn'), 'debug'],
    },
    { rule: 'insecure-random', name: members('crypto', 'createCipheriv createHmac'), arguments: [1, 2] },
  ],
  sanitizers: [
    contentTypeHeader(`${RESPONSE}.setHeader`),
    contentType(`${RESPONSE}.writeHead`, ['Content-Type', 'content-type']),
    { name: members('path', 'basename extname'), rules: ['path-traversal'] },
    { name: ['encodeURIComponent', 'querystring.stringify', 'querystring.escape'], rules: URL_ENCODED_RULES },
    { name: 'encodeURI', rules: ['xss', 'header-injection'] },
    { name: ['RegExp.escape', 'escape-string-regexp', 'lodash.escapeRegExp', 'lodash/escapeRegExp'], rules: ['redos'] },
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
    { name: ['JSON.parse', 'qs.parse'], from: [0], effect: 'parse' },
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
      message: MESSAGES.brokenCipher,
    },
    {
      rule: 'weak-crypto',
      name: members('crypto', 'createCipheriv createCipher'),
      when: [{ argument: 0, matches: '^aes.*-ecb$' }],
      message: MESSAGES.ecb,
    },
    {
      rule: 'weak-crypto',
      name: members('crypto', withSync('generateKeyPair')),
      when: [{ argument: 'modulusLength', below: MIN_RSA_BITS }],
      message: MESSAGES.shortKey,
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
