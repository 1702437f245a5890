import type { Catalog } from '../../../core/catalog.js';
import {
  contentTypeHeader,
  LOCATION_HEADER,
  MESSAGES,
  members,
  OWN_ADDRESS_RULES,
  URL_ENCODED_RULES,
  WEAK_HASH_NAME,
} from '../../../flow/catalog-rows.js';

const SUBPROCESS = members('subprocess', 'run call check_call check_output Popen');
const PATH_USES = `open read_text read_bytes write_text write_bytes unlink rmdir mkdir touch iterdir glob rglob chmod
  rename symlink_to`;
const PICKLE = members('pickle', 'load loads Unpickler');
const LOG_METHODS = 'warn error exception critical fatal log';
const TAR_MESSAGE = 'Before Python 3.14, this call writes wherever the entry names point. Pass filter="data".';
const HTTP_HANDLER = 'http.server.BaseHTTPRequestHandler';

export const STANDARD_LIBRARY: Catalog = {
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
        ...members(
          'os',
          'open remove unlink rmdir removedirs mkdir makedirs listdir scandir walk chmod chown truncate',
        ),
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
    {
      rule: 'redos',
      name: members('re', 'compile search match fullmatch findall finditer sub subn split'),
      arguments: [0, 'pattern'],
    },
    {
      rule: 'header-injection',
      name: [`${HTTP_HANDLER}.send_header`, 'wsgiref.headers.Headers.add_header'],
      arguments: [0, 1],
      unless: LOCATION_HEADER,
      except: ['headers'],
    },
    { rule: 'header-injection', name: '*.sendmail', arguments: [2, 'msg'], form: 'headers', severity: 'high' },
    {
      rule: 'header-injection',
      name: members('*', 'sendall wfile.write'),
      arguments: [0],
      form: 'headers',
      severity: 'high',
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
        ...members(['logging', 'logging.Logger', '*.logger', '*.log', '*.LOGGER', '*.LOG', '*._logger'], LOG_METHODS),
      ],
    },
  ],
  sanitizers: [
    contentTypeHeader(`${HTTP_HANDLER}.send_header`),
    { name: ['shlex.quote', 'shlex.join', 'pipes.quote'], rules: ['command-injection'] },
    { name: ['html.escape', 'cgi.escape', ...members('xml.sax.saxutils', 'escape quoteattr')], rules: ['xss'] },
    { name: 'html.escape', rules: ['xss'], keepsQuotes: true, when: [{ argument: [1, 'quote'], equals: [false] }] },
    {
      name: ['cgi.escape', 'xml.sax.saxutils.escape'],
      rules: ['xss'],
      keepsQuotes: true,
      unless: [{ argument: [1, 'quote', 'entities'] }],
    },
    {
      name: ['os.path.basename', 'io.BytesIO', ...members('pathlib.Path', 'name stem suffix')],
      rules: ['path-traversal'],
    },
    { name: members('urllib.parse', 'quote_plus urlencode'), rules: URL_ENCODED_RULES },
    // `quote` leaves slashes as they are.
    { name: 'urllib.parse.quote', rules: ['xss', 'ssrf', 'open-redirect', 'header-injection'] },
    { name: 're.escape', rules: ['redos'] },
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
    { name: members('pathlib.Path', 'absolute expanduser with_suffix with_name'), from: ['receiver'] },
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
    { name: members(['json', 'ujson', 'orjson', 'flask.json'], 'loads'), from: [0], effect: 'parse' },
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
      message: MESSAGES.objectLoader,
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
