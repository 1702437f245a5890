import type { Catalog } from '../../../core/catalog.js';
import { LOCAL_URL_RULES, members, OWN_ADDRESS_RULES } from '../../../flow/catalog-rows.js';

const ROUTES = 'get post put patch delete api_route websocket';
const REQUEST = 'starlette.requests.Request';

export const FASTAPI: Catalog = {
  types: [
    { name: ['fastapi.APIRouter', 'fastapi.routing.APIRouter'], is: 'fastapi.FastAPI' },
    {
      name: ['fastapi.Request', 'fastapi.requests.Request', 'fastapi.WebSocket', 'starlette.websockets.WebSocket'],
      is: REQUEST,
    },
    { name: 'fastapi.responses', is: 'starlette.responses' },
    { name: 'fastapi.Response', is: 'starlette.responses.Response' },
  ],
  handlers: [
    { via: 'decorator', name: members(['fastapi.FastAPI', '*.app', '*.router'], ROUTES), inputs: true },
    {
      via: 'decorator',
      name: members(['fastapi.FastAPI', '*.app', '*.router'], ROUTES),
      returnsHtml: true,
      when: [{ argument: 'response_class', is: ['HTMLResponse'] }],
    },
    { via: 'call', name: '*.add_api_route', inputs: true },
    { via: 'call', name: 'starlette.routing.Route', parameters: [REQUEST] },
  ],
  sources: [
    { name: members(REQUEST, 'json receive_json iter_json'), structured: true },
    {
      name: members(
        REQUEST,
        'query_params path_params headers cookies form body stream receive_text receive_bytes iter_text iter_bytes',
      ),
    },
    { name: `${REQUEST}.url`, rules: OWN_ADDRESS_RULES },
    { name: members('fastapi', 'Query Path Body Form Header Cookie File'), via: 'annotation' },
    { name: members(['fastapi', 'starlette.datastructures'], 'UploadFile.filename UploadFile.read UploadFile.file') },
  ],
  sinks: [
    { rule: 'xss', name: 'starlette.responses.HTMLResponse', arguments: [0, 'content'] },
    {
      rule: 'xss',
      name: 'starlette.responses.Response',
      arguments: [0, 'content'],
      when: [{ argument: 'media_type', matches: 'html' }],
    },
    { rule: 'open-redirect', name: 'starlette.responses.RedirectResponse', arguments: [0, 'url'] },
    { rule: 'path-traversal', name: 'starlette.responses.FileResponse', arguments: [0, 'path'] },
  ],
  sanitizers: [
    { name: ['*.url_for', '*.url_path_for'], rules: LOCAL_URL_RULES },
    { name: '*.TemplateResponse', rules: ['xss'] },
  ],
};
