import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const REQUEST = 'aiohttp.web.Request';

export const AIOHTTP: Catalog = {
  types: [{ name: ['aiohttp.web.View.request', 'aiohttp.web_request.Request'], is: REQUEST }],
  handlers: [
    { via: 'signature', name: 'request', parameters: [REQUEST] },
    {
      via: 'decorator',
      name: members('aiohttp.web.RouteTableDef', 'get post put patch delete route'),
      parameters: [REQUEST],
    },
  ],
  sources: [
    { name: members(REQUEST, 'json'), structured: true },
    { name: members(REQUEST, 'query rel_url.query match_info post text multipart headers cookies query_string') },
  ],
  sinks: [
    {
      rule: 'xss',
      name: 'aiohttp.web.Response',
      arguments: ['text', 'body'],
      when: [{ argument: 'content_type', matches: 'html' }],
    },
    {
      rule: 'open-redirect',
      name: members(
        'aiohttp.web',
        'HTTPFound HTTPSeeOther HTTPMovedPermanently HTTPTemporaryRedirect HTTPPermanentRedirect',
      ),
      arguments: [0, 'location'],
    },
    { rule: 'path-traversal', name: 'aiohttp.web.FileResponse', arguments: [0, 'path'] },
    { rule: 'path-traversal', name: 'aiofiles.open', arguments: [0, 'file'] },
    {
      rule: 'ssrf',
      name: members('aiohttp.ClientSession', 'get post put patch delete head options ws_connect'),
      arguments: [0, 'url'],
    },
    { rule: 'ssrf', name: ['aiohttp.request', 'aiohttp.ClientSession.request'], arguments: [1, 'url'] },
  ],
};
