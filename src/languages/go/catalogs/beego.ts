import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const CONTROLLER = 'github.com/beego/beego/server/web.Controller';

export const BEEGO: Catalog = {
  types: [
    { name: 'github.com/astaxie/beego.Controller', is: CONTROLLER },
    { name: `${CONTROLLER}.Ctx.Request`, is: 'net/http.Request' },
    { name: `${CONTROLLER}.Ctx.ResponseWriter`, is: 'net/http.ResponseWriter' },
  ],
  sources: [
    {
      name: members(
        CONTROLLER,
        'GetString GetStrings Input Ctx.Input.Param Ctx.Input.Query Ctx.Input.Header Ctx.Input.RequestBody',
      ),
    },
    { name: `${CONTROLLER}.ParseForm`, fills: [0] },
  ],
  sinks: [
    { rule: 'xss', name: `${CONTROLLER}.Ctx.WriteString`, arguments: [0] },
    { rule: 'open-redirect', name: `${CONTROLLER}.Redirect`, arguments: [0] },
    { rule: 'open-redirect', name: `${CONTROLLER}.Ctx.Redirect`, arguments: [1] },
    { rule: 'path-traversal', name: `${CONTROLLER}.Ctx.Output.Download`, arguments: [0] },
    { rule: 'path-traversal', name: `${CONTROLLER}.SaveToFile`, arguments: [1] },
  ],
};
