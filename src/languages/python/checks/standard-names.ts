import { originsOf } from '../../../rules/checks/missing-import.js';

/** Names that code hardly ever means otherwise, each with where it is imported from. Modules have no origin. */
export const STANDARD_NAMES = originsOf({
  '': 'argparse asyncio base64 collections contextlib csv dataclasses datetime functools glob hashlib heapq hmac io itertools json logging math os pathlib pickle random re secrets shlex shutil socket sqlite3 ssl statistics struct subprocess sys tempfile textwrap threading time traceback uuid warnings zipfile',
  collections: 'Counter OrderedDict defaultdict deque namedtuple',
  dataclasses: 'dataclass',
  datetime: 'timedelta',
  decimal: 'Decimal',
  functools: 'lru_cache wraps',
  pathlib: 'Path',
});

/** Built into Python 3 or 2, or into the tools that run it. Names that begin with `_` are often put in from outside. */
export const BUILTINS = new RegExp(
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
