import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const RESOLVING = 'lxml.etree.ResolvingParser';

export const XML: Catalog = {
  // Since version 5, lxml loads external entities only when it is asked to.
  types: [{ name: 'lxml.etree.XMLParser', is: RESOLVING, when: [{ argument: 'resolve_entities', equals: [true] }] }],
  sinks: [
    {
      rule: 'xxe',
      name: members(['lxml.etree', 'lxml.objectify'], 'fromstring parse XML fromstringlist'),
      arguments: [0],
      when: [{ argument: [1, 'parser'], is: [RESOLVING] }],
    },
    { rule: 'xxe', name: `${RESOLVING}.feed`, arguments: [0] },
    {
      rule: 'xxe',
      name: 'lxml.etree.iterparse',
      arguments: [0],
      when: [{ argument: 'resolve_entities', equals: [true] }],
    },
    { rule: 'xpath-injection', name: ['*.xpath', ...members('lxml.etree', 'XPath ETXPath')], arguments: [0] },
    { rule: 'xpath-injection', name: 'elementpath.select', arguments: [1] },
    { rule: 'xpath-injection', name: members('*', 'find findall findtext iterfind'), arguments: [0], form: 'xpath' },
  ],
  unsafeCalls: [
    {
      rule: 'xxe',
      name: 'xml.sax.make_parser.setFeature',
      when: [
        { argument: 0, is: ['feature_external_ges'] },
        { argument: 1, equals: [true] },
      ],
      message: 'With this feature on, a document can make the parser read any file or address.',
    },
  ],
};
