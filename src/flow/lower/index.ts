import type { Node as TreeNode } from 'web-tree-sitter';
import type { Module } from '../ir.js';
import type { Lower } from './build.js';
import { copyTree } from './syntax.js';

export function lowerFile(path: string, language: string, lower: Lower, root: TreeNode): Module {
  const module: Module = {
    path,
    language,
    body: [],
    exports: new Map(),
    wildcards: [],
    methods: new Map(),
    reassigned: new Set(),
    outline: [],
  };
  module.body = copyTree(root, module).children.map(lower);
  return module;
}
