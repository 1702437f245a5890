import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const OBJECT_LOADERS: Catalog = {
  sinks: [
    {
      rule: 'insecure-deserialization',
      name: ['com.thoughtworks.xstream.XStream.fromXML', 'com.esotericsoftware.kryo.Kryo.readClassAndObject'],
      arguments: [0],
    },
    {
      rule: 'insecure-deserialization',
      name: members('com.caucho.hessian.io', 'HessianInput.readObject Hessian2Input.readObject'),
      arguments: ['receiver'],
    },
  ],
  sanitizers: [
    {
      name: members('com.thoughtworks.xstream.XStream', 'allowTypes allowTypesByWildcard allowTypeHierarchy'),
      via: 'setting',
      rules: ['insecure-deserialization'],
    },
  ],
  unsafeCalls: [
    {
      rule: 'insecure-deserialization',
      name: 'com.fasterxml.jackson.databind.ObjectMapper.enableDefaultTyping',
      message: 'Default typing lets a document name the classes to build, so a crafted one runs code.',
    },
  ],
};
