import type { Catalog } from '../../../core/catalog.js';
import { members, OWN_ADDRESS_RULES, requestAttributes } from '../../../flow/catalog-rows.js';

const CONTEXT = 'hono.Context';
const ROUTES = 'get post put patch delete all use on';

export const HONO: Catalog = {
  types: [
    { name: [...members('hono.Hono', `${ROUTES} route basePath`), '@hono/zod-openapi.OpenAPIHono'], is: 'hono.Hono' },
  ],
  handlers: [
    {
      via: 'call',
      name: [...members('hono.Hono', `${ROUTES} openapi`), 'hono/factory.createMiddleware'],
      parameters: [CONTEXT],
    },
    { via: 'signature', name: 'c', parameters: [CONTEXT] },
  ],
  sources: [
    { name: members(`${CONTEXT}.req`, 'json'), structured: true },
    {
      name: [
        ...members(`${CONTEXT}.req`, 'query queries param header text parseBody formData valid raw.headers'),
        'hono/cookie.getCookie',
      ],
    },
    { name: members(`${CONTEXT}.req`, 'url path'), rules: OWN_ADDRESS_RULES },
  ],
  propagators: [...requestAttributes(CONTEXT, 'set', 'get'), { name: `${CONTEXT}.var`, from: [], effect: 'load' }],
  sinks: [
    { rule: 'xss', name: [`${CONTEXT}.html`, 'hono/html.raw'], arguments: [0] },
    { rule: 'open-redirect', name: `${CONTEXT}.redirect`, arguments: [0] },
    { rule: 'ssrf', name: 'hono/proxy.proxy', arguments: [0] },
    { rule: 'insecure-random', name: 'hono/cookie.setCookie', arguments: [2] },
  ],
  sanitizers: [{ name: 'hono/html.html', rules: ['xss'] }],
};
