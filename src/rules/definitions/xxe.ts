import { defineRule, EVERY_LANGUAGE } from './rule.js';
import { injectionWording } from './wording.js';

export const xxe = defineRule({
  id: 'xxe',
  group: 'Injection',
  title: 'XML external entities',
  summary: 'Untrusted XML is read by a parser that loads external entities.',
  help: "An entity in the document can name a file or an address, which the parser then reads into the result. Java's parsers do this until they are told not to; those of other languages are reported only where an option turns it on. Request data blocks; a public function's parameter is medium. Forbid document types, or turn external entities off.",
  cwe: [611],
  severity: 'high',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'python',
    bad: `from flask import request
from lxml import etree

def read_order():
    parser = etree.XMLParser(resolve_entities=True)
    etree.fromstring(request.data, parser)`,
    good: `from flask import request
from lxml import etree

def read_order():
    parser = etree.XMLParser(resolve_entities=False)
    etree.fromstring(request.data, parser)`,
  },
  wording: injectionWording({
    verb: 'reaches',
    sink: 'an XML parser that loads external entities',
    invariant: 'A parser of untrusted XML loads nothing that the document names.',
    attack: 'declares an entity that names a file or an address',
    remedy: 'Forbid document types, or turn external entities off.',
  }),
  taint: {
    sources: ['request', 'parameter'],
    inBrowser: false,
    syntax: undefined,
    safeWhen: {
      lacks: ['<!'],
      escapes: undefined,
      namedFor: undefined,
      is: [],
    },
  },
});
