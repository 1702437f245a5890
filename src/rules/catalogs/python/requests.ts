import type { Catalog } from '../../../core/catalog.js';
import { members } from '../rows.js';

const CLIENTS = ['requests', 'requests.Session', 'requests.session', 'requests.sessions.Session'];

export const REQUESTS: Catalog = {
  language: 'python',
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
