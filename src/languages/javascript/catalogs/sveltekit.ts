import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const EVENT = '@sveltejs/kit.RequestEvent';

export const SVELTEKIT: Catalog = {
  handlers: [
    {
      via: 'function',
      name: ['load', 'GET', 'POST', 'PUT', 'PATCH', 'DELETE'],
      path: '(^|/)\\+(page\\.|layout\\.)?server\\.[jt]s$',
      parameters: [EVENT],
    },
  ],
  sources: [
    {
      name: members(
        EVENT,
        'params url.searchParams cookies.get request.json request.text request.formData request.headers',
      ),
    },
  ],
  sinks: [{ rule: 'open-redirect', name: '@sveltejs/kit.redirect', arguments: [1] }],
};
