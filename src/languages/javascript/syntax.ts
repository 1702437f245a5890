import type { Node } from 'web-tree-sitter';
import {
  allNamed,
  childrenOf,
  type Definition,
  define,
  type Imported,
  type Syntax,
  unquote,
} from '../../syntax/definitions.js';

const FUNCTIONS = new Set(['arrow_function', 'function_expression', 'generator_function']);
const MAX_LABEL_LENGTH = 60;

function requiredModule(value: Node | null): string | undefined {
  const call = value?.type === 'await_expression' ? value.firstNamedChild : value;
  if (call?.type !== 'call_expression' || !/^(require|import)\s*\(/.test(call.text)) return undefined;
  const argument = call.childForFieldName('arguments')?.firstNamedChild;
  return argument?.type === 'string' ? unquote(argument) : undefined;
}

/** A name bound to a function or a class is one; bound to anything else it is a value. */
export function binding(name: Node | null, value: Node | null): Definition[] {
  if (!name?.type.endsWith('identifier') || requiredModule(value) !== undefined) return [];
  if (value && FUNCTIONS.has(value.type)) return define('function', name, value.childForFieldName('body'));
  return value?.type === 'class' ? define('type', name, value.childForFieldName('body')) : define('value', name);
}

/** `exports.a = …`, `module.exports = function …` and `Type.prototype.a = function …`. */
function assignment(node: Node): Definition[] {
  const [target, value] = [node.childForFieldName('left'), node.childForFieldName('right')];
  if (target?.type !== 'member_expression') return [];
  const object = target.childForFieldName('object')?.text ?? '';
  const definitions = binding(target.childForFieldName('property'), value);
  if (/^(module\.)?exports$/.test(object)) return definitions;
  const callable = definitions.filter(({ kind }) => kind !== 'value');
  if (target.text === 'module.exports') {
    return callable.map((definition) => ({ ...definition, name: value?.childForFieldName('name')?.text ?? 'default' }));
  }
  const owner = /^([\w$]+)\.prototype$/.exec(object)?.[1];
  return callable.map((definition) => ({ ...definition, owner }));
}

/** A callback of several lines is labelled by its call, such as `app.get('/users')`. */
function unnamedFunction(node: Node): Definition[] {
  const { parent } = node;
  const body = node.childForFieldName('body');
  if (parent?.type === 'export_statement') return [{ kind: 'function', name: 'default', body }];
  if (parent?.type !== 'arguments' || node.endPosition.row === node.startPosition.row) return [];
  const callee = parent.parent?.childForFieldName('function')?.text.slice(-MAX_LABEL_LENGTH) ?? '';
  const title = parent.firstNamedChild?.type === 'string' ? parent.firstNamedChild.text.slice(0, MAX_LABEL_LENGTH) : '';
  return [{ kind: 'block', name: `${/[\w$]+(\.[\w$]+)*$/.exec(callee)?.[0] ?? ''}(${title})`, body }];
}

function specifiers(list: Node | undefined, source: string): Imported[] {
  return childrenOf(list, 'import_specifier', 'export_specifier').map((specifier) => {
    const name = specifier.childForFieldName('name')?.text ?? '';
    return { source, name, local: specifier.childForFieldName('alias')?.text ?? name };
  });
}

function importStatement(node: Node): Imported[] {
  const source = unquote(node.childForFieldName('source'));
  return childrenOf(childrenOf(node, 'import_clause')[0]).flatMap((part): Imported[] => {
    if (part.type === 'identifier') return [{ source, name: 'default', local: part.text }];
    return part.type === 'namespace_import'
      ? [{ source, local: part.firstNamedChild?.text }]
      : specifiers(part, source);
  });
}

function reExport(node: Node): Imported[] {
  const source = unquote(node.childForFieldName('source'));
  if (!source) return [];
  const [clause] = childrenOf(node, 'export_clause', 'namespace_export');
  if (clause?.type === 'export_clause') return specifiers(clause, source);
  return [{ source, local: clause?.firstNamedChild?.text }];
}

function requireCall(node: Node): Imported[] {
  const [target, value] = [node.childForFieldName('name'), node.childForFieldName('value')];
  const picked = value?.type === 'member_expression' ? value : undefined;
  const source = requiredModule(picked ? picked.childForFieldName('object') : value);
  if (source === undefined || !target) return [];
  if (target.type === 'identifier') {
    return [{ source, name: picked?.childForFieldName('property')?.text, local: target.text }];
  }
  return childrenOf(target, 'shorthand_property_identifier_pattern', 'pair_pattern').map((part) => ({
    source,
    name: (part.childForFieldName('key') ?? part).text,
    local: (part.childForFieldName('value') ?? part).text,
  }));
}

export const javascript: Syntax = {
  definitions: {
    ...allNamed('function', 'function_declaration', 'generator_function_declaration', 'method_definition'),
    ...allNamed('type', 'class_declaration'),
    variable_declarator: (node) => binding(node.childForFieldName('name'), node.childForFieldName('value')),
    field_definition: (node) => binding(node.childForFieldName('property'), node.childForFieldName('value')),
    pair: (node) =>
      binding(node.childForFieldName('key'), node.childForFieldName('value')).filter(({ kind }) => kind !== 'value'),
    assignment_expression: assignment,
    arrow_function: unnamedFunction,
    function_expression: unnamedFunction,
  },
  imports: { import_statement: importStatement, export_statement: reExport, variable_declarator: requireCall },
  identifiers: [
    'identifier',
    'property_identifier',
    'private_property_identifier',
    'shorthand_property_identifier',
    'shorthand_property_identifier_pattern',
  ],
  comments: ['comment'],
  decorators: ['decorator'],
  constructorName: () => 'constructor',
  isPublic: (name, prefix, isMember) =>
    isMember
      ? !/^[#_]|^constructor$/.test(name) && !/\b(private|protected)\b/.test(prefix)
      : /\bexports?\b/.test(prefix),
};
