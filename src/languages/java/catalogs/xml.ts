import type { Catalog, SanitizerRow } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const NEW = 'newInstance newDefaultInstance newFactory newNSInstance';
const made = (factory: string, methods: string): string[] => members(members(`javax.xml.${factory}`, NEW), methods);
const XPATH = 'javax.xml.xpath.XPath';
const READER = 'org.xml.sax.NewReader';
const HARDENING = { via: 'setting', rules: ['xxe'] } satisfies Partial<SanitizerRow>;
const DOCTYPE = 'disallow-doctype-decl';
const ENTITIES = 'external-general-entities';

// A parser counts only where the code is seen to make it: one that is handed in may have been hardened.
export const XML: Catalog = {
  types: [
    { name: made('xpath.XPathFactory', 'newXPath'), is: XPATH },
    { name: `${XPATH}.compile`, is: `${XPATH}Expression` },
    {
      name: [
        'org.xml.sax.helpers.XMLReaderFactory.createXMLReader',
        ...made('parsers.SAXParserFactory', 'newSAXParser.getXMLReader'),
      ],
      is: READER,
    },
  ],
  sinks: [
    {
      rule: 'xxe',
      name: [
        ...made('parsers.DocumentBuilderFactory', 'newDocumentBuilder.parse'),
        ...made('parsers.SAXParserFactory', 'newSAXParser.parse'),
        ...made('stream.XMLInputFactory', 'createXMLStreamReader createXMLEventReader'),
        ...members(['org.jdom2', 'org.jdom'], 'input.SAXBuilder.build'),
        'org.dom4j.io.SAXReader.read',
        `${READER}.parse`,
      ],
      arguments: [0],
    },
    {
      rule: 'xxe',
      name: made('transform.TransformerFactory', 'newTransformer.transform'),
      arguments: [0],
      when: [{ argument: 0, is: ['StreamSource'] }],
    },
    { rule: 'xxe', name: `${XPATH}Expression.evaluate`, arguments: [0], when: [{ argument: 0, is: ['InputSource'] }] },
    { rule: 'xxe', name: `${XPATH}.evaluate`, arguments: [1], when: [{ argument: 1, is: ['InputSource'] }] },
    { rule: 'xpath-injection', name: members(XPATH, 'compile evaluate evaluateExpression'), arguments: [0] },
    { rule: 'xpath-injection', name: members('*', 'selectNodes selectSingleNode createXPath'), arguments: [0] },
  ],
  propagators: [{ name: ['org.xml.sax.InputSource', 'javax.xml.transform.stream.StreamSource'], from: [0] }],
  sanitizers: [
    { ...HARDENING, name: '*.setFeature', when: [{ argument: 0, matches: DOCTYPE }, { argument: 1 }] },
    {
      ...HARDENING,
      name: '*.setFeature',
      when: [{ argument: 0, matches: ENTITIES }],
      unless: [{ argument: 1, equals: [true] }],
    },
    // A feature whose name cannot be read is taken to be a protection.
    {
      ...HARDENING,
      name: '*.setFeature',
      unless: [{ argument: 0, matches: `${DOCTYPE}|${ENTITIES}|namespace|validation` }],
    },
    {
      ...HARDENING,
      name: members('*', 'setAttribute setProperty'),
      when: [{ argument: 0, is: ['ACCESS_EXTERNAL_DTD', 'SUPPORT_DTD', 'IS_SUPPORTING_EXTERNAL_ENTITIES'] }],
      unless: [{ argument: 1, equals: [true, 'all'] }],
    },
    {
      ...HARDENING,
      name: members('*', 'setAttribute setProperty'),
      when: [{ argument: 0, matches: 'accessExternalDTD|supportDTD|ExternalEntities' }],
      unless: [{ argument: 1, equals: [true, 'all'] }],
    },
    { ...HARDENING, name: members('*', 'setEntityResolver setXMLResolver') },
    {
      ...HARDENING,
      name: members('*', 'setExpandEntityReferences setExpandEntities'),
      when: [{ argument: 0, equals: [false] }],
    },
    { name: 'org.owasp.esapi.Encoder.encodeForXPath', rules: ['xpath-injection'] },
  ],
};
