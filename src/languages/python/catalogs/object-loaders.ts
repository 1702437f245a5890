import type { Catalog } from '../../../core/catalog.js';
import { MESSAGES } from '../../../flow/catalog-rows.js';

export const OBJECT_LOADERS: Catalog = {
  sinks: [
    {
      rule: 'insecure-deserialization',
      name: ['jsonpickle.decode', 'jsonpickle.loads', 'joblib.load', 'pandas.read_pickle'],
      arguments: [0],
    },
    { rule: 'insecure-deserialization', name: 'numpy.load', arguments: [0], when: [{ argument: 'allow_pickle' }] },
    { rule: 'insecure-deserialization', name: 'torch.load', arguments: [0], unless: [{ argument: 'weights_only' }] },
  ],
  unsafeCalls: [
    {
      rule: 'insecure-deserialization',
      name: 'torch.load',
      when: [{ argument: 'weights_only', equals: [false] }],
      message: MESSAGES.objectLoader,
    },
    {
      rule: 'insecure-deserialization',
      name: 'numpy.load',
      when: [{ argument: 'allow_pickle', equals: [true] }],
      message: MESSAGES.objectLoader,
    },
    {
      rule: 'insecure-deserialization',
      name: 'ruamel.yaml.YAML',
      when: [{ argument: 'typ', equals: ['unsafe'] }],
      message: MESSAGES.objectLoader,
    },
    {
      rule: 'insecure-deserialization',
      name: ['jsonpickle.decode', 'jsonpickle.loads'],
      message: MESSAGES.objectLoader,
    },
  ],
};
