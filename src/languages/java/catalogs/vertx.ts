import type { Catalog } from '../../../core/catalog.js';
import { LOCATION_HEADER, members, OWN_ADDRESS_RULES } from '../../../flow/catalog-rows.js';

const CONTEXT = 'io.vertx.ext.web.RoutingContext';
const REQUEST = 'io.vertx.core.http.HttpServerRequest';
const RESPONSE = 'io.vertx.core.http.HttpServerResponse';

export const VERTX: Catalog = {
  types: [
    { name: `${CONTEXT}.request`, is: REQUEST },
    {
      name: [`${CONTEXT}.response`, `${REQUEST}.response`, ...members(RESPONSE, 'putHeader setStatusCode')],
      is: RESPONSE,
    },
  ],
  handlers: [
    {
      via: 'call',
      name: members('io.vertx.ext.web.Router.router', 'get.handler post.handler route.handler').concat(
        members('io.vertx.ext.web.Router', 'get.handler post.handler route.handler'),
      ),
      parameters: [CONTEXT],
    },
  ],
  sources: [
    {
      name: [
        ...members(CONTEXT, 'pathParam queryParam queryParams body getBodyAsString getBodyAsJson'),
        ...members(REQUEST, 'getParam params getHeader getFormAttribute'),
      ],
    },
    { name: members(REQUEST, 'path uri'), rules: OWN_ADDRESS_RULES },
  ],
  sinks: [
    { rule: 'xss', name: members(RESPONSE, 'end write'), arguments: [0], form: 'html' },
    { rule: 'open-redirect', name: `${CONTEXT}.redirect`, arguments: [0] },
    { rule: 'open-redirect', name: `${RESPONSE}.putHeader`, arguments: [1], when: LOCATION_HEADER },
    { rule: 'path-traversal', name: `${RESPONSE}.sendFile`, arguments: [0] },
  ],
};
