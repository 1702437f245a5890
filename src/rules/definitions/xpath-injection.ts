import { defineRule, EVERY_LANGUAGE } from './rule.js';
import { injectionWording } from './wording.js';

export const xpathInjection = defineRule({
  id: 'xpath-injection',
  group: 'Injection',
  title: 'XPath injection',
  summary: 'Untrusted text becomes part of an XPath expression.',
  help: "A quote in the text ends the string, and the rest can select any node of the document. Request data blocks; a public function's parameter that is spliced between quotes is medium. Bind the value as an XPath variable.",
  cwe: [643],
  severity: 'high',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'python',
    bad: `from flask import request
from lxml import etree

def find_user():
    users = etree.parse("users.xml")
    return len(users.xpath("//user[@name='" + request.args["name"] + "']"))`,
    good: `from flask import request
from lxml import etree

def find_user():
    users = etree.parse("users.xml")
    return len(users.xpath("//user[@name=$name]", name=request.args["name"]))`,
  },
  wording: injectionWording({
    sink: 'an XPath expression',
    invariant: 'Values reach an expression as variables.',
    attack: "holds a quote, as in `' or '1'='1`",
    remedy: 'Bind it as a variable.',
  }),
  taint: {
    sources: ['request', 'parameter'],
    inBrowser: false,
    syntax: undefined,
    safeWhen: {
      lacks: ["'", '"', ' =', '|'],
      escapes: "'",
      namedFor: /xpath/i,
      is: [],
    },
  },
});
