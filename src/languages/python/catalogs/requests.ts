import type { Catalog } from '../../../core/catalog.js';
import { LOCAL_URL_RULES, members } from '../../../flow/catalog-rows.js';

const CLIENTS = ['requests', 'requests.Session', 'requests.session', 'requests.sessions.Session'];

export const REQUESTS: Catalog = {
  // OAuth and storage clients build these on their provider's host.
  sanitizers: [
    {
      name: members(
        '*',
        'authorize_url authorization_url create_authorization_url get_authorize_url generate_presigned_url',
      ),
      rules: LOCAL_URL_RULES,
    },
  ],
  sinks: [
    { rule: 'ssrf', name: members(CLIENTS, 'get post put patch delete head options'), arguments: [0, 'url'] },
    {
      rule: 'ssrf',
      name: [
        ...members(CLIENTS, 'request'),
        'requests.Request',
        ...members('urllib3', 'request PoolManager.request PoolManager.urlopen'),
      ],
      arguments: [1, 'url'],
    },
    { rule: 'ssrf', name: ['httplib2.Http.request', '*.page.goto'], arguments: [0, 'uri', 'url'] },
  ],
};
