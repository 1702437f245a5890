import type { Catalog } from '../../../core/catalog.js';
import { MESSAGES, members } from '../../../flow/catalog-rows.js';

const LOAD = members('yaml', 'load load_all');
const UNSAFE_LOAD = members('yaml', 'unsafe_load unsafe_load_all');
const LOADER = [1, 'Loader'];
const UNSAFE_LOADERS = members('yaml', 'Loader CLoader UnsafeLoader CUnsafeLoader loader.Loader loader.UnsafeLoader');

export const PYYAML: Catalog = {
  sinks: [
    {
      rule: 'insecure-deserialization',
      name: [...UNSAFE_LOAD, ...members('yaml', 'full_load full_load_all')],
      arguments: [0, 'stream'],
    },
    { rule: 'insecure-deserialization', name: LOAD, arguments: [0, 'stream'], unless: [{ argument: LOADER }] },
    {
      rule: 'insecure-deserialization',
      name: LOAD,
      arguments: [0, 'stream'],
      when: [{ argument: LOADER, is: [...UNSAFE_LOADERS, 'FullLoader'] }],
    },
  ],
  unsafeCalls: [
    { rule: 'insecure-deserialization', name: UNSAFE_LOAD, message: MESSAGES.objectLoader },
    { rule: 'insecure-deserialization', name: LOAD, unless: [{ argument: LOADER }], message: MESSAGES.objectLoader },
    {
      rule: 'insecure-deserialization',
      name: LOAD,
      when: [{ argument: LOADER, is: UNSAFE_LOADERS }],
      message: MESSAGES.objectLoader,
    },
  ],
};
