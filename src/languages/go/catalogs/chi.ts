import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const CHI: Catalog = {
  sources: [
    { name: members('github.com/go-chi/chi', 'URLParam URLParamFromCtx RouteContext.URLParam') },
    { name: members('github.com/go-chi/render', 'Bind DecodeJSON Decode'), fills: [1] },
  ],
  sinks: [{ rule: 'xss', name: 'github.com/go-chi/render.HTML', arguments: [2] }],
};
