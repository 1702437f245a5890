import type { Catalog } from '../../../core/catalog.js';
import { DATA_MEDIA_TYPES, members, NOT_HTML } from '../../../flow/catalog-rows.js';

const RS = 'javax.ws.rs';

export const JAX_RS: Catalog = {
  types: [
    { name: 'jakarta.ws.rs', is: RS },
    { name: members(`${RS}.client.ClientBuilder`, 'newClient newBuilder.build'), is: `${RS}.client.Client` },
  ],
  handlers: [
    { via: 'decorator', name: members(RS, 'GET POST PUT PATCH DELETE'), inputs: true },
    {
      via: 'decorator',
      name: `${RS}.Produces`,
      returnsHtml: true,
      htmlUnless: [
        { argument: [0, 'value'], matches: NOT_HTML },
        { argument: [0, 'value'], is: DATA_MEDIA_TYPES },
      ],
    },
  ],
  sources: [
    {
      name: members(RS, 'QueryParam PathParam FormParam HeaderParam CookieParam MatrixParam BeanParam'),
      via: 'annotation',
    },
    {
      name: members(
        `${RS}.core`,
        'UriInfo.getQueryParameters UriInfo.getPathParameters HttpHeaders.getHeaderString HttpHeaders.getRequestHeader HttpHeaders.getCookies',
      ),
    },
  ],
  sinks: [
    {
      rule: 'open-redirect',
      name: members(`${RS}.core.Response`, 'seeOther temporaryRedirect status.location'),
      arguments: [0],
    },
    {
      rule: 'xss',
      name: `${RS}.core.Response.ok`,
      arguments: [0],
      form: 'text',
      when: [{ argument: 1, matches: 'html' }],
    },
    {
      rule: 'xss',
      name: `${RS}.core.Response.ok`,
      arguments: [0],
      form: 'text',
      when: [{ argument: 1, is: ['TEXT_HTML', 'TEXT_HTML_TYPE'] }],
    },
    { rule: 'xss', name: members(`${RS}.core.Response`, 'ok ok.entity status.entity'), arguments: [0], form: 'html' },
    { rule: 'ssrf', name: `${RS}.client.Client.target`, arguments: [0] },
    { rule: 'insecure-random', name: `${RS}.core.NewCookie`, arguments: [1] },
  ],
};
