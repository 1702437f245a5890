import type { RuleHelp } from './types.js';

export const SUPPLY_CHAIN_HELP = {
  'dependency-confusion': {
    title: 'Dependency confusion',
    summary: 'An extra package index lets a public package stand in for a private one.',
    help: "pip takes the highest version from all its indexes, so whoever publishes your private package's name on PyPI gets their code installed. Requirements that are pinned by hash are not reported. Use one index that proxies the public one, or pin hashes.",
    cwe: [427, 829],
    severity: 'medium',
    detectedIn: ['requirements files', 'pip settings', 'Dockerfiles', 'scripts and CI files'],
    language: 'shell',
    bad: 'pip install --extra-index-url https://packages.corp.internal/simple billing-core',
    good: 'pip install --index-url https://packages.corp.internal/simple billing-core',
  },
  'insecure-deserialization': {
    title: 'Insecure deserialization',
    summary: 'Data is read by a loader that can build arbitrary objects.',
    help: 'Crafted input makes such a loader run code. Request data that reaches one blocks; the call alone is medium. Use a data-only format or loader, such as JSON or `yaml.safe_load`.',
    cwe: [502],
    severity: 'high',
    detectedIn: ['Python', 'JavaScript', 'TypeScript', 'Java'],
    language: 'python',
    bad: `import yaml
from flask import request

def import_settings():
    return yaml.load(request.data, Loader=yaml.Loader)`,
    good: `import yaml
from flask import request

def import_settings():
    return yaml.safe_load(request.data)`,
  },
} satisfies Record<string, RuleHelp>;
