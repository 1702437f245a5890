import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const YAML = 'org.yaml.snakeyaml.Yaml';
const UNRESTRICTED = 'org.yaml.snakeyaml.UnrestrictedYaml';
const LOAD = members(UNRESTRICTED, 'load loadAll loadAs');

export const SNAKEYAML: Catalog = {
  // Given a SafeConstructor, a Yaml builds only plain values.
  types: [{ name: YAML, is: UNRESTRICTED, unless: [{ argument: 0, is: ['SafeConstructor'] }] }],
  sinks: [{ rule: 'insecure-deserialization', name: LOAD, arguments: [0] }],
  unsafeCalls: [
    {
      rule: 'insecure-deserialization',
      name: LOAD,
      message: 'Before SnakeYAML 2.0, this loader builds whatever objects its input names. Give it a SafeConstructor.',
    },
  ],
};
