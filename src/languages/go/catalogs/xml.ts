import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const ANTCHFX = 'github.com/antchfx';
const LIBXML = 'github.com/lestrrat-go/libxml2';
const RESOLVING = `${LIBXML}/parser.ResolvingParser`;

// The standard library's decoder never loads an external entity.
export const XML: Catalog = {
  types: [{ name: `${LIBXML}/parser.New`, is: RESOLVING, when: [{ argument: 'all', is: ['XMLParseNoEnt'] }] }],
  sinks: [
    { rule: 'xxe', name: members(RESOLVING, 'Parse ParseString ParseReader'), arguments: [0] },
    {
      rule: 'xpath-injection',
      name: members(
        [`${ANTCHFX}/xmlquery`, `${ANTCHFX}/htmlquery`, `${ANTCHFX}/jsonquery`],
        'Find FindOne Query QueryAll',
      ),
      arguments: [1],
    },
    {
      rule: 'xpath-injection',
      name: members([`${ANTCHFX}/xpath`, 'gopkg.in/xmlpath.v2'], 'Compile MustCompile'),
      arguments: [0],
    },
    { rule: 'xpath-injection', name: members('*', 'FindElement FindElements'), arguments: [0], form: 'xpath' },
  ],
};
