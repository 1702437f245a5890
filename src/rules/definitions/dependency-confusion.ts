import { defineRule } from './rule.js';

export const dependencyConfusion = defineRule({
  id: 'dependency-confusion',
  group: 'Supply chain',
  title: 'Dependency confusion',
  summary: 'An extra package index lets a public package stand in for a private one.',
  help: "pip takes the highest version from all its indexes, so whoever publishes your private package's name on PyPI gets their code installed. Requirements that are pinned by hash are not reported. Use one index that proxies the public one, or pin hashes.",
  cwe: [427, 829],
  severity: 'medium',
  detectedIn: ['requirements files', 'pip settings', 'Dockerfiles', 'scripts and CI files'],
  example: {
    language: 'shell',
    bad: 'pip install --extra-index-url https://packages.corp.internal/simple billing-core',
    good: 'pip install --index-url https://packages.corp.internal/simple billing-core',
  },
  wording: undefined,
  taint: undefined,
});
