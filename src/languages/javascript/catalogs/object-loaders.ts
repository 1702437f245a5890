import type { Catalog } from '../../../core/catalog.js';
import { MESSAGES } from '../../../flow/catalog-rows.js';

const LOADERS = ['node-serialize.unserialize', 'serialize-to-js.deserialize', 'funcster.deepDeserialize', 'cryo.parse'];

export const OBJECT_LOADERS: Catalog = {
  sinks: [{ rule: 'insecure-deserialization', name: LOADERS, arguments: [0] }],
  unsafeCalls: [{ rule: 'insecure-deserialization', name: LOADERS, message: MESSAGES.objectLoader }],
};
