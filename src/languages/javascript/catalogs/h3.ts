import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

// Nuxt imports these by itself, so they appear as globals.
const helpers = (names: string): string[] => [...names.split(' '), ...members('h3', names)];

export const H3: Catalog = {
  sources: [
    { name: helpers('readBody'), structured: true },
    {
      name: helpers('getQuery readRawBody readFormData readMultipartFormData getRouterParam getRouterParams'),
    },
  ],
  sinks: [
    { rule: 'open-redirect', name: helpers('sendRedirect'), arguments: [1] },
    { rule: 'ssrf', name: helpers('proxyRequest sendProxy'), arguments: [1] },
    { rule: 'ssrf', name: '$fetch', arguments: [0] },
  ],
};
