import { defineRule, EVERY_LANGUAGE } from './rule.js';
import { injectionWording } from './wording.js';

export const ldapInjection = defineRule({
  id: 'ldap-injection',
  group: 'Injection',
  title: 'LDAP injection',
  summary: 'Untrusted text becomes part of an LDAP filter.',
  help: "A `*` or `)(` in the text rewrites the filter, so the sender can match another person's entry or read attributes letter by letter. Request data blocks; a public function's parameter that is spliced into a filter is medium. Escape the value with the library's own function, or use a filter with placeholders.",
  cwe: [90],
  severity: 'high',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'python',
    bad: `import ldap3
from flask import request

def find_person():
    directory = ldap3.Connection("ldap.example.com")
    directory.search("dc=example,dc=com", "(uid=" + request.args["name"] + ")")`,
    good: `import ldap3
from flask import request
from ldap3.utils.conv import escape_filter_chars

def find_person():
    directory = ldap3.Connection("ldap.example.com")
    directory.search("dc=example,dc=com", "(uid=" + escape_filter_chars(request.args["name"]) + ")")`,
  },
  wording: injectionWording({
    sink: 'an LDAP filter',
    invariant: 'Values in a filter are escaped.',
    attack: 'holds `*` or `)(`',
    remedy: "Escape it with the library's filter encoder.",
  }),
  taint: {
    sources: ['request', 'parameter'],
    inBrowser: false,
    syntax: undefined,
    safeWhen: {
      lacks: ['*', '()'],
      escapes: undefined,
      namedFor: /ldap/i,
      is: [],
    },
  },
});
