import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const CLIENTS = ['httpx', 'httpx.Client', 'httpx.AsyncClient'];

export const HTTPX: Catalog = {
  sinks: [
    { rule: 'ssrf', name: members(CLIENTS, 'get post put patch delete head options'), arguments: [0, 'url'] },
    { rule: 'ssrf', name: members(CLIENTS, 'request stream build_request'), arguments: [1, 'url'] },
    { rule: 'ssrf', name: members('httpx', 'Client AsyncClient'), arguments: ['base_url'] },
  ],
};
