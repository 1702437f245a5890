import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const CHERRYPY: Catalog = {
  handlers: [{ via: 'decorator', name: 'cherrypy.expose', inputs: true, returnsHtml: true }],
  sources: [{ name: members('cherrypy.request', 'params json body headers cookie') }],
  sinks: [
    { rule: 'open-redirect', name: 'cherrypy.HTTPRedirect', arguments: [0] },
    {
      rule: 'path-traversal',
      name: members('cherrypy.lib.static', 'serve_file serve_download'),
      arguments: [0, 'path'],
    },
  ],
};
