import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const REQUEST = 'github.com/emicklei/go-restful.Request';

export const GO_RESTFUL: Catalog = {
  types: [{ name: `${REQUEST}.Request`, is: 'net/http.Request' }],
  sources: [
    { name: members(REQUEST, 'PathParameter QueryParameter QueryParameters HeaderParameter BodyParameter') },
    { name: `${REQUEST}.ReadEntity`, fills: [0] },
  ],
};
