import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const METHODS = 'Get Post Put Patch Delete';

/** A handler's parameters declare their types, so the handler rows only say which routes lead to it. */
export const ROUTERS: Catalog = {
  sources: [{ name: ['goji.io/pat.Param', 'goji.io/pattern.Path'] }],
  handlers: [
    {
      via: 'call',
      name: [
        ...members('*', 'HandleFunc GET POST PUT PATCH DELETE'),
        ...members(members('github.com/go-chi/chi', 'Router Mux NewRouter'), METHODS),
        ...members(members('github.com/gofiber/fiber', 'Router App New'), METHODS),
      ],
    },
  ],
};
