import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const BOTTLE: Catalog = {
  handlers: [
    {
      via: 'decorator',
      name: members(['bottle', 'bottle.Bottle'], 'route get post put patch delete'),
      inputs: true,
      returnsHtml: true,
    },
  ],
  sources: [
    { name: members('bottle.request', 'json'), structured: true },
    {
      name: members('bottle.request', 'query forms params body files cookies headers GET POST get_cookie get_header'),
    },
  ],
  sinks: [
    { rule: 'open-redirect', name: 'bottle.redirect', arguments: [0, 'url'] },
    { rule: 'template-injection', name: members('bottle', 'template SimpleTemplate'), arguments: [0] },
    { rule: 'path-traversal', name: 'bottle.static_file', arguments: [1, 'root'] },
  ],
  sanitizers: [{ name: members('bottle', 'template html_escape'), rules: ['xss'] }],
};
