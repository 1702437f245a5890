import type { Scoping } from '../names.js';

export const PREDECLARED = new Set(
  `any append bool byte cap clear close comparable complex complex64 complex128 copy delete error float32
  float64 imag int int8 int16 int32 int64 iota len make max min new panic print println real recover rune string uint
  uint8 uint16 uint32 uint64 uintptr _`.split(/\s+/),
);

export const scoping: Scoping = {
  sees: 'package',
  exportsImports: false,
  implicitSelf: false,
  separateMethods: false,
  membersApart: true,
  overrides: false,
  duckTyped: false,
  structuralWord: 'interface',
  declarationWords(name, type) {
    // A method's name follows its receiver's type, unless type parameters come between.
    if (type) return { words: [type.isGeneric ? `${name}(` : `${type.name} ${name}(`], isCertain: true };
    const words = ['func', 'type', 'var', 'const'].map((keyword) => `${keyword} ${name}`);
    // A package may declare a predeclared name itself, such as `min`, but hardly in a group.
    return { words, isCertain: PREDECLARED.has(name) };
  },
};
