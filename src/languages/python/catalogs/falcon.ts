import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const REQUEST = 'falcon.Request';

export const FALCON: Catalog = {
  handlers: [{ via: 'signature', name: 'req,resp', parameters: [REQUEST] }],
  sources: [
    { name: members(REQUEST, 'media get_media'), structured: true },
    {
      name: members(
        REQUEST,
        'params get_param get_param_as_list get_header headers cookies stream bounded_stream query_string',
      ),
    },
  ],
  sinks: [
    {
      rule: 'open-redirect',
      name: members('falcon', 'HTTPFound HTTPSeeOther HTTPMovedPermanently HTTPTemporaryRedirect'),
      arguments: [0, 'location'],
    },
  ],
};
