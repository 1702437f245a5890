/** Names of each standard library that code hardly ever means otherwise, each with where it is imported from. */

function table(groups: Record<string, string>): Map<string, string> {
  return new Map(
    Object.entries(groups).flatMap(([origin, names]) => names.split(' ').map((name) => [name, origin] as const)),
  );
}

/** Modules have no origin. */
export const PYTHON_NAMES = table({
  '': 'argparse asyncio base64 collections contextlib csv dataclasses datetime functools glob hashlib heapq hmac io itertools json logging math os pathlib pickle random re secrets shlex shutil socket sqlite3 ssl statistics struct subprocess sys tempfile textwrap threading time traceback uuid warnings zipfile',
  collections: 'Counter OrderedDict defaultdict deque namedtuple',
  dataclasses: 'dataclass',
  datetime: 'timedelta',
  decimal: 'Decimal',
  functools: 'lru_cache wraps',
  pathlib: 'Path',
});

/** Node's modules share their names with common variables and globals, so each needs one of its own members. */
export const NODE_MEMBERS = new Map([
  ['child_process', /^(?:exec|spawn|fork)/],
  ['crypto', /^(?:create[A-Z]|randomBytes|randomInt|pbkdf2|scrypt|timingSafeEqual)/],
  ['fs', /^(?:\w+Sync|promises|readFile|writeFile|appendFile|readdir|mkdir|stat|unlink|create\w+Stream)$/],
  ['http', /^createServer$/],
  ['https', /^(?:createServer|request|get|Agent)$/],
  ['os', /^(?:tmpdir|homedir|hostname|platform|cpus|EOL)$/],
  ['path', /^(?:join|resolve|basename|dirname|extname|relative|normalize|sep)$/],
  ['util', /^(?:promisify|inspect)$/],
  ['zlib', /^(?:gzip|gunzip|deflate|inflate|create)/],
]);

export const JAVA_NAMES = table({
  'java.io':
    'BufferedReader BufferedWriter File FileInputStream FileOutputStream FileReader FileWriter IOException InputStream InputStreamReader OutputStream UncheckedIOException',
  'java.math': 'BigDecimal BigInteger',
  'java.nio.charset': 'StandardCharsets',
  'java.nio.file': 'Files Paths',
  'java.time': 'Instant LocalDate LocalDateTime',
  'java.util':
    'ArrayDeque ArrayList Arrays Collections Comparator HashMap HashSet LinkedHashMap LinkedList List Map Objects Optional Set TreeMap UUID',
  'java.util.concurrent': 'CompletableFuture ConcurrentHashMap ExecutorService Executors TimeUnit',
  'java.util.stream': 'Collectors',
});

export const GO_NAMES = new Map(
  'bufio bytes context crypto/sha256 encoding/base64 encoding/hex encoding/json errors fmt io log math net/http net/url os os/exec path/filepath reflect regexp slices sort strconv strings sync time'
    .split(' ')
    .map((path) => [path.slice(path.lastIndexOf('/') + 1), path]),
);

/** Built into Python 3 or 2, or into the tools that run it. Names that begin with `_` are often put in from outside. */
export const PYTHON_BUILTINS = new RegExp(
  `^(?:_\\w*|\\w+(?:Error|Warning|Exception|ExceptionGroup|Iteration|Exit|Interrupt)|${(
    'abs aiter all anext any ascii bin bool breakpoint bytearray bytes callable chr classmethod compile complex copyright ' +
      'credits delattr dict dir divmod enumerate eval exec exit filter float format frozendict frozenset getattr globals ' +
      'hasattr hash help hex id input int isinstance issubclass iter len license list locals map max memoryview min next ' +
      'object oct open ord pow print property quit range repr reversed round set setattr slice sorted staticmethod str ' +
      'sum super tuple type vars zip Ellipsis Exception ExceptionGroup NotImplemented ' +
      'apply basestring buffer cmp coerce file intern long raw_input reduce reload unichr unicode xrange ' +
      'dbutils display get_ipython gettext ngettext profile reveal_type snakemake spark'
  ).replaceAll(' ', '|')})$`,
);
