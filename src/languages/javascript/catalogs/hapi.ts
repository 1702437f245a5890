import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const REQUEST = '@hapi/hapi.Request';
const TOOLKIT = '@hapi/hapi.ResponseToolkit';

export const HAPI: Catalog = {
  handlers: [{ via: 'signature', name: ['request,h', 'req,h'], parameters: [REQUEST, TOOLKIT], returnsHtml: true }],
  sources: [
    { name: members(REQUEST, 'payload'), structured: true },
    { name: members(REQUEST, 'query params headers state') },
  ],
  sinks: [
    { rule: 'open-redirect', name: members(TOOLKIT, 'redirect response.redirect'), arguments: [0] },
    {
      rule: 'path-traversal',
      name: `${TOOLKIT}.file`,
      arguments: [0],
      when: [{ argument: 'confine', equals: [false] }],
    },
  ],
  sanitizers: [{ name: members(TOOLKIT, 'response view redirect file'), rules: ['xss'] }],
};
