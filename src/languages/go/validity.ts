import { type Delimiters, findUnbalanced } from '../delimiters.js';
import { BY_ARITY, type Validity } from '../validity.js';
import { PREDECLARED } from './scoping.js';

const DELIMITERS: Delimiters = {
  lineComment: '//',
  hasBlockComments: true,
  quotes: [
    { mark: '`', spansLines: true, hasEscapes: false },
    { mark: '"', spansLines: false, hasEscapes: true },
    { mark: "'", spansLines: false, hasEscapes: true },
  ],
};

export const VALIDITY: Validity = {
  ...BY_ARITY,
  findSyntaxFault: async (_path, { text }, isRejected) => (isRejected ? findUnbalanced(text, DELIMITERS) : undefined),
  isBuiltIn: (name, isMember) => !isMember && (PREDECLARED.has(name) || name === 'init'),
  // An alias has the members of the type that it stands for.
  hidesNames: (_path, _file, type) => type?.node.type === 'type_alias',
  allowsAbsence: () => false,
};
