import { DEFAULT_EXPORT, type Declaration, define, named, type Syntax } from '../../syntax/definitions.js';
import { anyOf, forAll, typedOr } from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/tree.js';
import { expressions } from './expressions.js';
import {
  exported,
  FUNCTIONS,
  imports,
  isExportsObject,
  isModuleExports,
  isPassedOn,
  requiredModule,
} from './modules.js';

const MAX_LABEL_LENGTH = 60;

function asFunction(node: SyntaxNode): Partial<Declaration> {
  return { body: node.get('body'), shape: typedOr(node.get('return_type')), isGetter: node.has('get') };
}

function asClass(node: SyntaxNode): Partial<Declaration> {
  const clauses = node.ofType('class_heritage', 'extends_type_clause').flatMap(({ children }) => children);
  const supertypes = clauses.flatMap((clause) => {
    if (clause.type === 'extends_clause') return clause.all('value');
    return clause.type === 'implements_clause' ? clause.children : [clause];
  });
  return { body: node.get('body'), supertypes, isStructural: node.type === 'interface_declaration' };
}

/** A name bound to a function or a class is one; bound to anything else it is a value. */
function binding(name: SyntaxNode | undefined, value: SyntaxNode | undefined, type?: SyntaxNode): Declaration[] {
  if (!name?.type.endsWith('identifier') || requiredModule(value) !== undefined) return [];
  if (value && FUNCTIONS.includes(value.type)) return define('function', name, asFunction(value));
  if (value?.type === 'class') return define('type', name, asClass(value));
  return define('value', name, { shape: typedOr(type, value) ?? { is: 'null' } });
}

function variable(field: string): (node: SyntaxNode) => Declaration[] {
  return (node) => binding(node.get(field), node.get('value'), node.get('type'));
}

/** What a module exports with no name: `export default new Shop()`, `module.exports = { … }`. */
function anonymousExport(value: SyntaxNode | undefined): Declaration[] {
  if (!value || isPassedOn(value) || ['arrow_function', 'function_expression'].includes(value.type)) return [];
  const common = { name: DEFAULT_EXPORT, isImplicit: true };
  if (value.type === 'class') return [{ ...common, kind: 'type', ...asClass(value) }];
  return [{ ...common, kind: 'value', shape: anyOf(value) }];
}

/** `exports.a = …`, `module.exports = …`, `Type.prototype.a = function …` and `this.a = …`. */
function assignment(node: SyntaxNode): Declaration[] {
  const [target, value] = [node.get('left'), node.get('right')];
  const object = target?.type === 'member_expression' ? target.get('object') : undefined;
  if (!object) return [];
  const declarations = binding(target?.get('property'), value);
  if (isExportsObject(object)) return declarations.map((each) => ({ ...each, attachedTo: true }));
  const callable = declarations.filter(({ kind }) => kind !== 'value');
  if (isModuleExports(target)) {
    const name = value?.get('name')?.text ?? DEFAULT_EXPORT;
    return callable.length > 0 ? callable.map((each) => ({ ...each, name })) : anonymousExport(value);
  }
  if (object.type === 'this') {
    const field = define('value', target?.get('property'), { shape: anyOf(value), isField: true, isImplicit: true });
    return [...callable.map((each): Declaration => ({ ...each, attachedTo: true })), ...field];
  }
  const type = object.textOf('property') === 'prototype' ? object.get('object') : undefined;
  const owner = type?.type === 'identifier' ? type.text : undefined;
  return callable.map((each) => ({ ...each, owner, attachedTo: object.type === 'identifier' ? object.text : true }));
}

/** The names that a callee ends in, such as `app.get`. */
function dottedEnd(node: SyntaxNode | undefined): string {
  if (node?.type !== 'member_expression') return node && !node.first ? node.text : '';
  const [object, property] = [node.get('object'), node.get('property')];
  const isJoined = object && property?.type === 'property_identifier' && object.end + 1 === property.start;
  const start = isJoined ? dottedEnd(object) : '';
  return start ? `${start}.${property?.text}` : (property?.text.replace('#', '') ?? '');
}

/** A callback of several lines is labelled by its call, such as `app.get('/users')`. */
function unnamedFunction(node: SyntaxNode): Declaration[] {
  const { parent } = node;
  if (parent?.type === 'export_statement') return [{ kind: 'function', name: DEFAULT_EXPORT, ...asFunction(node) }];
  if (parent?.type !== 'arguments' || node.lines.endLine === node.line) return [];
  const callee = dottedEnd(parent.parent?.get('function')).slice(-MAX_LABEL_LENGTH).replace(/^\./, '');
  const title = parent.first?.type === 'string' ? parent.first.text.slice(0, MAX_LABEL_LENGTH) : '';
  return [{ kind: 'block', name: `${callee}(${title})`, body: node.get('body') }];
}

/** `constructor(private cart: Cart)` declares a field. */
function parameterField(node: SyntaxNode): Declaration[] {
  if (node.ofType('accessibility_modifier').length === 0 && !node.has('readonly')) return [];
  const shape = typedOr(node.get('type'), node.get('value'));
  return define('value', node.get('pattern'), { shape, isField: true, isImplicit: true });
}

function modifiersOf(node: SyntaxNode): string[] {
  const statement = node.type === 'variable_declarator' ? node.parent : node;
  const holder = statement?.parent?.type === 'ambient_declaration' ? statement.parent.parent : statement?.parent;
  const target = node.type === 'assignment_expression' ? node.get('left') : undefined;
  const isExported =
    holder?.type === 'export_statement' || isModuleExports(target) || isExportsObject(target?.get('object'));
  return [...node.ofType('accessibility_modifier').map(({ text }) => text), ...(isExported ? ['export'] : [])];
}

/** Serves JavaScript, TypeScript and TSX, whose grammars only add to one another. */
export const syntax: Syntax = {
  definitions: {
    ...forAll(
      ['function_declaration', 'generator_function_declaration', 'function_signature'],
      named('function', asFunction),
    ),
    ...forAll(
      ['method_definition', 'method_signature', 'abstract_method_signature'],
      named('function', (node) => ({ ...asFunction(node), attachedTo: true })),
    ),
    ...forAll(['class_declaration', 'abstract_class_declaration', 'interface_declaration'], named('type', asClass)),
    ...forAll(['enum_declaration', 'internal_module'], named('type')),
    ...forAll(['required_parameter', 'optional_parameter'], parameterField),
    ...forAll(['arrow_function', 'function_expression'], unnamedFunction),
    ...forAll(['variable_declarator', 'public_field_definition'], variable('name')),
    type_alias_declaration: named('type', (node) => ({ shape: anyOf(node.get('value')), isStructural: true })),
    property_signature: named('value', (node) => ({ shape: typedOr(node.get('type')), attachedTo: true })),
    enum_assignment: named('value'),
    field_definition: variable('property'),
    pair: (node) =>
      binding(node.get('key'), node.get('value'))
        .filter(({ kind }) => kind !== 'value')
        .map((each) => ({ ...each, attachedTo: true })),
    assignment_expression: assignment,
    export_statement: (node) => anonymousExport(node.has('=') ? node.last : node.get('value')),
  },
  imports,
  exports: exported,
  expressions,
  decorators: { decorator: (node) => node },
  constructorName: () => 'constructor',
  modifiersOf,
  isPublic: (name, modifiers, isMember) =>
    isMember
      ? !/^[#_]|^constructor$/.test(name) && !modifiers.includes('private') && !modifiers.includes('protected')
      : modifiers.includes('export'),
  reachOf: (name, modifiers) => (name.startsWith('#') || modifiers.includes('private') ? 'file' : 'all'),
};
