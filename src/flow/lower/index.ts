import type { Node as TreeNode } from 'web-tree-sitter';
import type { CatalogLanguage } from '../../core/catalog.js';
import { lowerGo } from '../../languages/go/lower/index.js';
import { lowerJava } from '../../languages/java/lower/index.js';
import { lowerJavaScript } from '../../languages/javascript/lower/index.js';
import type { Language } from '../../languages/language.js';
import { lowerPython } from '../../languages/python/lower/index.js';
import type { Module } from '../ir.js';
import type { Lower } from './build.js';
import { copyTree } from './syntax.js';

const FRONT_ENDS: Partial<Record<string, [CatalogLanguage, Lower]>> = {
  python: ['python', lowerPython],
  javascript: ['javascript', lowerJavaScript],
  java: ['java', lowerJava],
  go: ['go', lowerGo],
};

export function lowerFile(path: string, language: Language, root: TreeNode): Module {
  const frontEnd = FRONT_ENDS[language.id];
  if (!frontEnd) throw new Error(`There is no data-flow front end for ${language.id}.`);
  const module: Module = {
    path,
    language: frontEnd[0],
    body: [],
    exports: new Map(),
    wildcards: [],
    methods: new Map(),
    reassigned: new Set(),
    outline: [],
  };
  module.body = copyTree(root, module).children.map(frontEnd[1]);
  return module;
}
