import type { Catalog } from '../../../core/catalog.js';
import { members, OWN_ADDRESS_RULES, requestAttributes } from '../../../flow/catalog-rows.js';

const CONTEXT = 'github.com/gofiber/fiber.Ctx';

export const FIBER: Catalog = {
  types: [{ name: members(CONTEXT, 'Status Type'), is: CONTEXT }],
  sources: [
    { name: members(CONTEXT, 'Query Queries Params AllParams FormValue FormFile MultipartForm Body Get Cookies') },
    { name: members(CONTEXT, 'Path OriginalURL'), rules: OWN_ADDRESS_RULES },
    { name: members(CONTEXT, 'BodyParser QueryParser ParamsParser Bind.Body Bind.Query Bind.JSON'), fills: [0] },
  ],
  propagators: requestAttributes(CONTEXT, 'Locals', 'Locals'),
  sinks: [
    { rule: 'xss', name: members(CONTEXT, 'SendString Send'), arguments: [0], form: 'html' },
    { rule: 'open-redirect', name: members(CONTEXT, 'Redirect Redirect.To'), arguments: [0] },
    { rule: 'path-traversal', name: members(CONTEXT, 'SendFile Download'), arguments: [0] },
    { rule: 'path-traversal', name: `${CONTEXT}.SaveFile`, arguments: [1] },
  ],
};
