import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const CONTEXT = 'io.javalin.http.Context';

export const JAVALIN: Catalog = {
  types: [{ name: members('io.javalin.Javalin', 'create start'), is: 'io.javalin.Javalin' }],
  handlers: [{ via: 'call', name: members('io.javalin.Javalin', 'get post put patch delete'), parameters: [CONTEXT] }],
  sources: [{ name: members(CONTEXT, 'pathParam queryParam formParam body bodyAsClass header uploadedFile') }],
  sinks: [
    { rule: 'xss', name: `${CONTEXT}.html`, arguments: [0] },
    { rule: 'open-redirect', name: `${CONTEXT}.redirect`, arguments: [0] },
  ],
};
