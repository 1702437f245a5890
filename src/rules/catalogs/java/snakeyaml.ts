import type { Catalog } from '../../../core/catalog.js';
import { members } from '../rows.js';

const YAML = 'org.yaml.snakeyaml.Yaml';
const PLAIN_YAML = 'org.yaml.snakeyaml.PlainYaml';
const LOAD = members(YAML, 'load loadAll loadAs');
const UNLESS_PLAIN = [{ argument: 'receiver', is: [PLAIN_YAML] }];

export const SNAKEYAML: Catalog = {
  language: 'java',
  // Given a SafeConstructor, a Yaml builds only plain values.
  types: [{ name: YAML, is: PLAIN_YAML, when: [{ argument: 0, is: ['SafeConstructor'] }] }],
  sinks: [{ rule: 'insecure-deserialization', name: LOAD, arguments: [0], unless: UNLESS_PLAIN }],
  unsafeCalls: [
    {
      rule: 'insecure-deserialization',
      name: LOAD,
      unless: UNLESS_PLAIN,
      message: 'Before SnakeYAML 2.0, this loader builds whatever objects its input names. Give it a SafeConstructor.',
    },
  ],
};
