import type { Node } from 'web-tree-sitter';
import type { Check, Hit, SourceFile, Span, TextFile } from './check.js';
import { calleeOf, conditionsAround, field, hitsAt } from './nodes.js';
import { hitFor, type Setting } from './settings.js';

const DEVELOPMENT_FILE = /(?:^|[/._-])(?:dev|devel|development|local|debug|test|testing|ci)(?:[/._-]|$)/i;
const PYTHON_SERVER = /\b(?:flask|Flask|quart|bottle|sanic|create_app)\b|import app\b/;

function startsServer(argument: Node, { text }: SourceFile): boolean {
  const callee = calleeOf(argument);
  if (/^(?:FastAPI|Starlette)$/.test(callee)) return true;
  const server = /^(.*)\.run$/.exec(callee)?.[1];
  if (!server || !PYTHON_SERVER.test(text)) return false;
  return /(?:app|application|server|socketio|create_app\(\))$/i.test(server) || text.includes(`${server} = Flask(`);
}

const PYTHON: Setting[] = [
  {
    pattern: /\bdebug ?= ?(True)\b/dg,
    safe: 'False',
    applies: (node, file) => node.parent?.type === 'keyword_argument' && startsServer(node, file),
  },
  { pattern: /\bapp\.(?:debug|config\[["']DEBUG["']\]) ?= ?(True)\b/dg, safe: 'False' },
  {
    pattern: /\bDEBUG ?= ?(True)\b/dg,
    safe: 'False',
    applies: (node) => /\bapp\.config\.(?:update|from_mapping)$/.test(calleeOf(node)),
  },
  {
    pattern: /^DEBUG ?= ?(True)\b/dgm,
    safe: 'False',
    applies: (_, { path, text }) => /(?:^|\/)settings/.test(path) || /^(?:INSTALLED_APPS|ALLOWED_HOSTS)\b/m.test(text),
  },
];
const JAVASCRIPT: Setting[] = [
  { pattern: /\.use\(error[hH]andler\(\)\)/dg, applies: (_, { text }) => /["']errorhandler["']/.test(text) },
];
const JAVA: Setting[] = [{ pattern: /\bEnableWebSecurity\(debug ?= ?(true)\)/dg, safe: 'false' }];
const GO: Setting[] = [
  { pattern: /\bgin\.SetMode\(gin\.(DebugMode)\)/dg, safe: 'ReleaseMode' },
  {
    pattern: /\.Debug = (true)\b/dg,
    safe: 'false',
    applies: (node, { text }) => text.includes(`${field(node, 'operand')?.text} := echo.New()`),
  },
];
const SPRING_SETTINGS = /(?:^|\/)application[^/]*\.(?:properties|ya?ml)$/;
const STACK_TRACES: Setting = {
  pattern: /(?<=^[ \t]{0,40})(?:server\.error\.)?include-stacktrace ?[=:] ?(always)\b/dgim,
  safe: 'never',
};

function debugMode(at: Span): Hit {
  return {
    ruleId: 'info-disclosure',
    severity: 'medium',
    at,
    claim:
      'Debug mode is always on, and shows internal details to whoever causes an error. Take the switch from the environment, off by default.',
    invariant: 'A deployed server does not show its source, settings or stack traces.',
    violatingCondition: 'The code is deployed as it is, and a request raises an error.',
  };
}

function finderOf(settings: Setting[]): (file: SourceFile) => Hit[] {
  const isUnconditional = (node: Node): boolean => conditionsAround(node).every((text) => text.includes('__name__'));
  return (file) =>
    (DEVELOPMENT_FILE.test(file.path) ? [] : settings).flatMap((setting) =>
      hitsAt(file, setting.pattern, ({ match, node }) =>
        setting.applies?.(node, file) !== false && isUnconditional(node) ? [hitFor(match, setting, debugMode)] : [],
      ),
    );
}

function findSpringSettings({ path, text }: TextFile): Hit[] {
  // A file with several profiles may turn it on for development alone.
  if (!SPRING_SETTINGS.test(path) || DEVELOPMENT_FILE.test(path) || text.includes('on-profile')) return [];
  return [...text.matchAll(STACK_TRACES.pattern)].map((match) => hitFor(match, STACK_TRACES, debugMode));
}

export const debugModeOn: Check = {
  text: findSpringSettings,
  python: finderOf(PYTHON),
  javascript: finderOf(JAVASCRIPT),
  java: finderOf(JAVA),
  go: finderOf(GO),
};
