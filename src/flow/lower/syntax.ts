import type { SyntaxNode, TreeText } from '../../syntax/tree.js';
import type { Module } from '../ir.js';

/** The text of one file, and what its front end has learnt so far. */
export interface SourceFile extends TreeText {
  module: Module;
  /** The kind of function that is being lowered. */
  within: 'module' | 'constructor' | 'function';
  /** Whether the current function has a `yield`. */
  yields: boolean;
  /** Names that the current Python function declares `global` or `nonlocal`. */
  outerNames: Set<string>;
  /** The named results of the current Go function. */
  resultNames: string[];
}

export type Syntax = SyntaxNode<SourceFile>;

/** Gives a shared tree the state of a new lowering. A lowering never waits, so two cannot overlap. */
export function startLowering(root: SyntaxNode, module: Module): Syntax {
  const state: Omit<SourceFile, keyof TreeText> = {
    module,
    within: 'module',
    yields: false,
    outerNames: new Set(),
    resultNames: [],
  };
  Object.assign(root.file, state);
  return root as Syntax;
}
