import type { FlowSupport } from '../flow/support.js';
import type { Syntax } from '../syntax/definitions.js';

/** One way to write a language, such as TSX. */
export interface Grammar {
  /** As reports and prompts call the files that it reads, such as `typescript`. */
  name: string;
  /** In lower case, with the dot. */
  extensions: string[];
  /** The compiled grammar's path under node_modules. It is loaded when the first file needs it. */
  wasm: string;
  syntax: Syntax;
}

/** All that Sentinel knows of a language. What is costly to load is a function, called when a file needs it. */
export interface Language {
  id: string;
  grammars: Grammar[];
  /** Languages that share it can call each other's code, as Java and Kotlin do. */
  family: string;
  /** Whether a file whose extension belongs to another language of the family is written in this one. */
  claims?(text: string): boolean;
  /** Absent where there are no data-flow rules. */
  flow?: () => Promise<FlowSupport>;

  /** Absent where repros and tests cannot be run. */
  toolchain?: () => Promise<unknown>;
}

// tree-sitter-wasms fails on current syntax in several languages; those come from the VS Code set.
export const VSCODE_GRAMMARS = '@vscode/tree-sitter-wasm/wasm';
export const WASMS_GRAMMARS = 'tree-sitter-wasms/out';
