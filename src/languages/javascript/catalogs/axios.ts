import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const CLIENTS = ['axios', 'axios.create', 'axios.AxiosInstance'];

export const AXIOS: Catalog = {
  sinks: [
    {
      rule: 'ssrf',
      name: members(CLIENTS, 'get post put patch delete head options postForm'),
      arguments: [0, 'baseURL'],
    },
    {
      rule: 'ssrf',
      name: ['axios', ...members(CLIENTS, 'request'), 'axios.create'],
      arguments: [0, 'url', 'baseURL'],
      form: 'text',
    },
  ],
};
