import { DEFAULT_EXPORT, type Exported, type Imported, unquote, WHOLE_MODULE } from '../../syntax/definitions.js';
import type { Readers } from '../../syntax/expressions.js';
import type { SyntaxNode } from '../../syntax/tree.js';

/** The module of `require('a')` or `import('a')`, awaited or not. */
export function requiredModule(value: SyntaxNode | undefined): string | undefined {
  const call = value?.type === 'await_expression' ? value.first : value;
  const callee = call?.type === 'call_expression' ? call.get('function') : undefined;
  if (callee?.type !== 'import' && (callee?.type !== 'identifier' || callee.text !== 'require')) return undefined;
  const [argument] = call?.inside('arguments') ?? [];
  const isPlainTemplate = argument?.type === 'template_string' && argument.ofType('template_substitution').length === 0;
  return argument?.type === 'string' || isPlainTemplate ? unquote(argument) : undefined;
}

export function keyOf(key: SyntaxNode | undefined): string {
  return key?.type === 'string' ? unquote(key) : (key?.text ?? '');
}

/** By key, the nodes that give an object literal its values. */
export function entriesOf(object: SyntaxNode): Map<string, SyntaxNode> {
  const entries = new Map<string, SyntaxNode>();
  for (const entry of object.children) {
    if (entry.type === 'pair') entries.set(keyOf(entry.get('key')), entry);
    else if (entry.type === 'method_definition') entries.set(keyOf(entry.get('name')), entry);
    else if (entry.type === 'shorthand_property_identifier') entries.set(entry.text, entry);
  }
  return entries;
}

/** The identifiers that a name or a destructuring pattern binds. */
export function namesInPattern(pattern: SyntaxNode | undefined): SyntaxNode[] {
  if (!pattern) return [];
  if (pattern.type === 'identifier' || pattern.type === 'shorthand_property_identifier_pattern') return [pattern];
  const inner = pattern.get('left') ?? pattern.get('value');
  if (!pattern.type.endsWith('_pattern')) return [];
  return inner ? namesInPattern(inner) : pattern.children.flatMap(namesInPattern);
}

export function isModuleExports(node: SyntaxNode | undefined): boolean {
  return (
    node?.type === 'member_expression' && node.textOf('property') === 'exports' && node.textOf('object') === 'module'
  );
}

export function isExportsObject(node: SyntaxNode | undefined): boolean {
  return isModuleExports(node) || (node?.type === 'identifier' && node.text === 'exports');
}

function specifiers(list: SyntaxNode, source: string): Imported[] {
  return list.ofType('import_specifier', 'export_specifier').map((specifier) => {
    const name = keyOf(specifier.get('name'));
    return { source, name, local: keyOf(specifier.get('alias')) || name, isTypeOnly: specifier.has('type') };
  });
}

function importStatement(node: SyntaxNode): Imported[] {
  const [required] = node.ofType('import_require_clause');
  if (required) return [{ source: unquote(required.get('source')), local: required.first?.text }];
  const source = unquote(node.get('source'));
  const imports = (node.ofType('import_clause')[0]?.children ?? []).flatMap((part): Imported[] => {
    if (part.type === 'identifier') return [{ source, name: DEFAULT_EXPORT, local: part.text }];
    return part.type === 'namespace_import' ? [{ source, local: part.first?.text }] : specifiers(part, source);
  });
  // An import for its effects alone binds a name that no code can spell.
  if (imports.length === 0) return [{ source, local: '' }];
  return node.has('type') ? imports.map((each) => ({ ...each, isTypeOnly: true })) : imports;
}

function reExport(node: SyntaxNode): Imported[] {
  const source = unquote(node.get('source'));
  if (!source) return [];
  const [clause] = node.ofType('export_clause', 'namespace_export');
  const local = clause && (clause.first?.text ?? DEFAULT_EXPORT);
  const imports = clause?.type === 'export_clause' ? specifiers(clause, source) : [{ source, local }];
  return imports.map((each) => ({ ...each, isReExport: true }));
}

function requireCall(node: SyntaxNode): Imported[] {
  const [target, value] = [node.get('name'), node.get('value')];
  const picked = value?.type === 'member_expression' ? value : undefined;
  const source = requiredModule(picked ? picked.get('object') : value);
  if (source === undefined || !target) return [];
  if (target.type === 'identifier') return [{ source, name: picked?.textOf('property'), local: target.text }];
  if (picked) return [];
  return target.ofType('shorthand_property_identifier_pattern', 'pair_pattern').map((part) => ({
    source,
    name: keyOf(part.get('key') ?? part),
    local: (part.get('value') ?? part).text,
  }));
}

export const imports: Readers<Imported[]> = {
  import_statement: importStatement,
  export_statement: reExport,
  variable_declarator: requireCall,
};

/** Whether an exported value only passes on what has a name elsewhere. */
export function isPassedOn(value: SyntaxNode): boolean {
  return ['identifier', 'member_expression', 'assignment_expression'].includes(value.type) || !!requiredModule(value);
}

export const FUNCTIONS = ['arrow_function', 'function_expression', 'generator_function'];

function exportStatement(node: SyntaxNode): Exported[] {
  if (node.get('source') || node.parent?.parent) return [];
  const declared = node.get('declaration');
  const declaration = declared?.type === 'ambient_declaration' ? declared.first : declared;
  if (declaration) {
    const declarators = declaration.ofType('variable_declarator');
    const names = [...declaration.all('name'), ...declarators.flatMap((each) => namesInPattern(each.get('name')))];
    return names.map((value) => ({ name: node.has('default') ? DEFAULT_EXPORT : value.text, value }));
  }
  const value = node.has('=') ? node.last : node.get('value');
  if (value) {
    const isOwnNode = isPassedOn(value) || ['arrow_function', 'function_expression'].includes(value.type);
    return [{ name: node.has('=') ? WHOLE_MODULE : DEFAULT_EXPORT, value: isOwnNode ? value : node }];
  }
  return (node.ofType('export_clause')[0]?.children ?? []).flatMap((specifier) =>
    specifier.all('name').map((name) => ({ name: keyOf(specifier.get('alias') ?? name), value: name })),
  );
}

function assignedExport(node: SyntaxNode): Exported[] {
  const [target, value] = [node.get('left'), node.get('right')];
  if (target?.type !== 'member_expression' || !value) return [];
  if (isExportsObject(target.get('object'))) return [{ name: target.textOf('property'), value: node }];
  if (!isModuleExports(target)) return [];
  const entries = value.type === 'object' ? [...entriesOf(value)] : [];
  return [{ name: WHOLE_MODULE, value: node }, ...entries.map(([name, entry]) => ({ name, value: entry }))];
}

export const exported: Readers<Exported[]> = {
  export_statement: exportStatement,
  assignment_expression: assignedExport,
};
