import type { Catalog } from '../../../core/catalog.js';
import { LOCAL_URL_RULES, members, NOT_HTML } from '../../../flow/catalog-rows.js';

const REQUEST = 'pyramid.request.Request';

export const PYRAMID: Catalog = {
  types: [{ name: 'webob.Request', is: REQUEST }],
  handlers: [{ via: 'decorator', name: 'pyramid.view.view_config', parameters: [REQUEST] }],
  sources: [
    { name: members(REQUEST, 'json json_body'), structured: true },
    { name: members(REQUEST, 'params GET POST matchdict body text cookies headers') },
  ],
  sinks: [
    {
      rule: 'xss',
      name: 'pyramid.response.Response',
      arguments: [0, 'body'],
      unless: [{ argument: 'content_type', matches: NOT_HTML }],
    },
    {
      rule: 'open-redirect',
      name: members(['pyramid.httpexceptions', 'webob.exc'], 'HTTPFound HTTPSeeOther HTTPMovedPermanently'),
      arguments: [0, 'location'],
    },
    { rule: 'path-traversal', name: 'pyramid.response.FileResponse', arguments: [0, 'path'] },
  ],
  sanitizers: [{ name: members('*', 'route_url route_path'), rules: LOCAL_URL_RULES }],
};
