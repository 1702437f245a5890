import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const REQUEST = 'sanic.Request';

export const SANIC: Catalog = {
  types: [
    { name: 'sanic.request.Request', is: REQUEST },
    { name: 'sanic.response', is: 'sanic' },
  ],
  handlers: [
    {
      via: 'decorator',
      name: members(['sanic.Sanic', 'sanic.Blueprint'], 'route get post put patch delete'),
      parameters: [REQUEST],
      inputs: true,
    },
  ],
  sources: [
    { name: members(REQUEST, 'json'), structured: true },
    { name: members(REQUEST, 'args form body files cookies headers match_info') },
  ],
  sinks: [
    { rule: 'xss', name: 'sanic.html', arguments: [0, 'body'] },
    { rule: 'open-redirect', name: 'sanic.redirect', arguments: [0, 'to'] },
    { rule: 'path-traversal', name: members('sanic', 'file file_stream'), arguments: [0, 'location'] },
  ],
  sanitizers: [{ name: members('sanic', 'json text'), rules: ['xss'] }],
};
