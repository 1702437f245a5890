import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const LIBXML = ['libxmljs', 'libxmljs2'];

export const XML: Catalog = {
  sinks: [
    {
      rule: 'xxe',
      name: members(LIBXML, 'parseXml parseXmlString parseXmlAsync'),
      arguments: [0],
      when: [{ argument: ['noent', 'replaceEntities'] }],
    },
    {
      rule: 'xpath-injection',
      name: [
        ...members('xpath', 'select select1 evaluate parse'),
        'document.evaluate',
        ...members(LIBXML, 'parseXml.find parseXml.get'),
      ],
      arguments: [0],
    },
  ],
};
