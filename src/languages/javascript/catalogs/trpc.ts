import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const BUILDERS = members('*', 'input input.output input.use input.meta input.use.use input.output.use');

export const TRPC: Catalog = {
  handlers: [
    {
      via: 'call',
      name: members(BUILDERS, 'query mutation subscription'),
      validates: { methods: ['input'], field: 'input' },
    },
  ],
};
