import type { Language } from 'web-tree-sitter';

// Reads a tree where tree-sitter keeps it. Its cursor makes six calls into WebAssembly for each node, which takes
// nearly as long as the parse. The offsets are those of `lib/subtree.h` and `lib/parser.h` in the pinned version of
// web-tree-sitter, and a test compares what is read here with the cursor's answers, for every grammar.

/** A leaf that fits in eight bytes is stored in its parent's list. Any other entry of that list points to the heap. */
export const SUBTREE_BYTES = 8;
const INLINE = { flags: 0, symbol: 1, padding: 6, size: 7 };
const HEAP = { padding: 4, size: 16, childCount: 36, symbol: 40, flags: 44, production: 66 };
const LANGUAGE = {
  fieldCount: 32,
  maxAliases: 36,
  fieldSlices: 64,
  fieldEntries: 68,
  metadata: 72,
  publicSymbols: 76,
  aliases: 84,
};
const [VISIBLE, EXTRA] = [1, 4];
const [METADATA_BYTES, SLICE_BYTES, FIELD_ENTRY_BYTES] = [3, 4, 4];
const ERROR_SYMBOL = 0xffff;

/** One node of tree-sitter's own tree, in which the grammar's hidden rules are nodes too. Lengths count characters. */
export class Subtree {
  symbol = 0;
  isVisible = false;
  /** Such as a comment, which may stand anywhere and has no place in its parent's rule. */
  isExtra = false;
  /** The white space before it. */
  padding = 0;
  size = 0;
  childCount = 0;
  /** The address of its first child. */
  children = 0;
  production = 0;

  constructor(private readonly memory: DataView) {}

  /** Becomes the subtree at an address. One object serves a whole tree. */
  load(address: number): void {
    const { memory } = this;
    let flags = memory.getUint8(address + INLINE.flags);
    if (flags & 1) {
      flags >>= 1;
      this.symbol = memory.getUint8(address + INLINE.symbol);
      this.padding = memory.getUint8(address + INLINE.padding) >> 1;
      this.size = memory.getUint8(address + INLINE.size) >> 1;
      this.childCount = 0;
    } else {
      const heap = memory.getUint32(address, true);
      flags = memory.getUint8(heap + HEAP.flags);
      this.symbol = memory.getUint16(heap + HEAP.symbol, true);
      this.padding = memory.getUint32(heap + HEAP.padding, true) >> 1;
      this.size = memory.getUint32(heap + HEAP.size, true) >> 1;
      this.childCount = memory.getUint32(heap + HEAP.childCount, true);
      this.children = heap - this.childCount * SUBTREE_BYTES;
      this.production = memory.getUint16(heap + HEAP.production, true);
    }
    this.isVisible = (flags & VISIBLE) !== 0;
    this.isExtra = (flags & EXTRA) !== 0;
  }
}

/** What one alternative of a rule says about its children, by their place in it. */
export interface Production {
  /** The symbol that a child goes by in place of its own, or 0. */
  aliases: number[];
  fields: (string | undefined)[];
}

const addressOf = (language: Language): number => (language as unknown as [number])[0];

function tableOf(memory: DataView, language: Language, offset: number): number {
  return memory.getUint32(addressOf(language) + offset, true);
}

export function readSymbol(memory: DataView, language: Language, symbol: number): { type: string; isNamed: boolean } {
  if (symbol === ERROR_SYMBOL) return { type: 'ERROR', isNamed: true };
  const shown = memory.getUint16(tableOf(memory, language, LANGUAGE.publicSymbols) + symbol * 2, true);
  const isNamed = memory.getUint8(tableOf(memory, language, LANGUAGE.metadata) + symbol * METADATA_BYTES + 1) !== 0;
  return { type: language.types[shown] ?? 'ERROR', isNamed };
}

export function readProduction(memory: DataView, language: Language, id: number): Production {
  const length = memory.getUint16(addressOf(language) + LANGUAGE.maxAliases, true);
  const sequence = tableOf(memory, language, LANGUAGE.aliases) + id * length * 2;
  const aliases = Array.from({ length }, (_, index) => (id === 0 ? 0 : memory.getUint16(sequence + index * 2, true)));
  const fields: Production['fields'] = aliases.map(() => undefined);
  if (tableOf(memory, language, LANGUAGE.fieldCount) === 0) return { aliases, fields };

  const slice = tableOf(memory, language, LANGUAGE.fieldSlices) + id * SLICE_BYTES;
  const first = tableOf(memory, language, LANGUAGE.fieldEntries) + memory.getUint16(slice, true) * FIELD_ENTRY_BYTES;
  for (let index = 0; index < memory.getUint16(slice + 2, true); index++) {
    const entry = first + index * FIELD_ENTRY_BYTES;
    const [place, isInherited] = [memory.getUint8(entry + 2), memory.getUint8(entry + 3) !== 0];
    if (!isInherited) fields[place] ??= language.fields[memory.getUint16(entry, true)] ?? undefined;
  }
  return { aliases, fields };
}
