import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const REQUEST = 'twisted.web.server.Request';

export const TWISTED: Catalog = {
  types: [{ name: 'twisted.web.http.Request', is: REQUEST }],
  handlers: [
    {
      via: 'function',
      name: members('twisted.web.resource.Resource', 'render render_GET render_POST render_PUT'),
      parameters: [REQUEST],
      returnsHtml: true,
    },
  ],
  sources: [{ name: members(REQUEST, 'args content getHeader getCookie') }],
  sinks: [{ rule: 'open-redirect', name: [`${REQUEST}.redirect`, 'twisted.web.util.redirectTo'], arguments: [0] }],
};
