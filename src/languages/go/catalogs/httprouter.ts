import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const HTTPROUTER: Catalog = {
  sources: [{ name: members('github.com/julienschmidt/httprouter', 'Params.ByName ParamsFromContext') }],
};
