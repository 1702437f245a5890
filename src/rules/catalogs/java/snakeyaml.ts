import type { Catalog } from '../../../core/catalog.js';
import { members } from '../rows.js';

const YAML = 'org.yaml.snakeyaml.Yaml';
const LOAD = members(YAML, 'load loadAll loadAs');

export const SNAKEYAML: Catalog = {
  language: 'java',
  // Given one of these, a Yaml builds only plain values.
  sanitizers: [{ name: YAML, rules: ['insecure-deserialization'], when: [{ argument: 0, is: ['SafeConstructor'] }] }],
  sinks: [{ rule: 'insecure-deserialization', name: LOAD, arguments: [0] }],
};
