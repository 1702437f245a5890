import type { Catalog } from '../../../core/catalog.js';
import { LOCAL_URL_RULES, members } from '../../../flow/catalog-rows.js';

const FETCH = [
  'fetch',
  'globalThis.fetch',
  'node-fetch',
  'cross-fetch',
  'cross-fetch.fetch',
  'isomorphic-fetch',
  'ofetch.ofetch',
  ...members('undici', 'fetch request stream'),
];
const CLIENTS = ['got', 'ky', 'superagent', 'request', 'request-promise', 'request-promise-native'];

export const HTTP_CLIENTS: Catalog = {
  sinks: [
    { rule: 'ssrf', name: FETCH, arguments: [0] },
    {
      rule: 'ssrf',
      name: [...CLIENTS, ...members([...CLIENTS, 'needle'], 'get post put patch delete head stream')],
      arguments: [0, 'url', 'uri'],
      form: 'text',
    },
    { rule: 'ssrf', name: '*.page.goto', arguments: [0] },
  ],
  // OAuth and storage clients build these on their provider's host.
  sanitizers: [
    { name: members('*', 'generateAuthUrl authorizationUrl authorizeURL getSignedUrl'), rules: LOCAL_URL_RULES },
  ],
  propagators: [{ name: 'Request', from: [0] }],
};
