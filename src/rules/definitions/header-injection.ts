import { defineRule, EVERY_LANGUAGE } from './rule.js';
import { injectionWording } from './wording.js';

export const headerInjection = defineRule({
  id: 'header-injection',
  group: 'Injection',
  title: 'Header injection',
  summary: 'Untrusted text can add a header to a response or a mail.',
  help: "A line break in the text ends the header, and what follows sets cookies, adds recipients or starts the body. Headers that are written as text are reported, as are values given to an API that does not check them, and input that chooses the name of a header. Values given to Node, Flask, Django and Go's `net/http` are not, since those refuse or replace line breaks. Encode the value, or refuse line breaks.",
  cwe: [113, 93],
  severity: 'medium',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'python',
    bad: `from http.server import BaseHTTPRequestHandler
from urllib.parse import unquote

class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_header("X-Page", unquote(self.path))`,
    good: `from http.server import BaseHTTPRequestHandler
from urllib.parse import quote_plus

class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self.send_header("X-Page", quote_plus(self.path))`,
  },
  wording: injectionWording({
    sink: 'a header',
    invariant: 'Input never adds a header.',
    attack: 'holds a line break, or names a header of its own',
    remedy: 'Encode it or refuse line breaks, and keep header names fixed.',
  }),
  taint: {
    sources: ['request'],
    inBrowser: false,
    syntax: undefined,
    safeWhen: {
      lacks: ['\n'],
      escapes: undefined,
      namedFor: /crlf|newline/i,
      is: ['percent-encoded', 'after-blank-line'],
    },
  },
});
