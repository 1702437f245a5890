import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const CONTEXT = 'github.com/valyala/fasthttp.RequestCtx';

export const FASTHTTP: Catalog = {
  sources: [{ name: members(CONTEXT, 'QueryArgs PostArgs FormValue PostBody Request.Body Request.Header.Peek') }],
  sinks: [
    { rule: 'open-redirect', name: `${CONTEXT}.Redirect`, arguments: [0] },
    { rule: 'path-traversal', name: `${CONTEXT}.SendFile`, arguments: [0] },
  ],
};
