import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const HTTP = 'io.micronaut.http';

export const MICRONAUT: Catalog = {
  handlers: [{ via: 'decorator', name: members(`${HTTP}.annotation`, 'Get Post Put Patch Delete'), inputs: true }],
  sources: [
    { name: members(`${HTTP}.annotation`, 'QueryValue PathVariable Body Header CookieValue'), via: 'annotation' },
  ],
  sinks: [
    {
      rule: 'open-redirect',
      name: members(`${HTTP}.HttpResponse`, 'redirect seeOther temporaryRedirect'),
      arguments: [0],
    },
  ],
};
