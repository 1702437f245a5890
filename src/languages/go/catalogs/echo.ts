import type { Catalog } from '../../../core/catalog.js';
import { members, requestAttributes } from '../../../flow/catalog-rows.js';

const CONTEXT = 'github.com/labstack/echo.Context';

export const ECHO: Catalog = {
  types: [
    { name: `${CONTEXT}.Request`, is: 'net/http.Request' },
    { name: members(CONTEXT, 'Response Response.Writer'), is: 'net/http.ResponseWriter' },
  ],
  sources: [
    {
      name: members(
        CONTEXT,
        'Param ParamValues QueryParam QueryParams QueryString FormValue FormParams FormFile MultipartForm Cookie Cookies',
      ),
    },
    { name: `${CONTEXT}.Bind`, fills: [0] },
  ],
  propagators: requestAttributes(CONTEXT, 'Set', 'Get'),
  sinks: [
    { rule: 'xss', name: members(CONTEXT, 'HTML HTMLBlob'), arguments: [1] },
    { rule: 'xss', name: `${CONTEXT}.Blob`, arguments: [2], when: [{ argument: 1, matches: 'html' }] },
    { rule: 'open-redirect', name: `${CONTEXT}.Redirect`, arguments: [1] },
    { rule: 'path-traversal', name: members(CONTEXT, 'File Attachment Inline'), arguments: [0] },
  ],
};
