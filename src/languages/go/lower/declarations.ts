import {
  type Field,
  type FunctionDefinition,
  type Node,
  NUMBER,
  type Parameter,
  type TypeName,
} from '../../../flow/ir.js';
import * as build from '../../../flow/lower/build.js';
import type { Syntax } from '../../../flow/lower/syntax.js';

const NUMBERS = /^(u?int(8|16|32|64)?|float(32|64)|bool)$/;

export function typeName(syntax: Syntax | undefined): TypeName | undefined {
  const name = syntax?.text.match(/^(?:\*|\[\d*\])*([\w.]+)/)?.[1];
  if (!name || /^(string|byte|rune|any|error|interface|struct|map|chan|func)$/.test(name)) return undefined;
  return NUMBERS.test(name) ? NUMBER : name;
}

/** What a variable of this type holds before it is assigned. */
export function zeroOf(type: Syntax | undefined, at: Syntax): Node {
  if (!type) return build.UNKNOWN;
  if (type.type === 'slice_type') return build.list([]);
  if (type.type === 'array_type') return build.SIZED_LIST;
  if (type.type === 'channel_type') return { op: 'list', items: [], isSet: true };
  if (type.text === 'string') return build.constant('');
  const name = typeName(type);
  if (name === NUMBER) return build.constant(type.text === 'bool' ? false : 0);
  const isRecord = type.type === 'map_type' || type.type === 'struct_type' || (name && type.type !== 'pointer_type');
  return isRecord ? { op: 'record', entries: [], type: name, ...at.lines } : build.UNKNOWN;
}

function parametersOf(list: Syntax[]): Parameter[] {
  return list.flatMap((item) => {
    const names = item.all('name').map((name) => name.text);
    const rest = item.type.startsWith('variadic') ? ('list' as const) : undefined;
    const type = typeName(item.get('type'));
    return (names.length > 0 ? names : ['_']).map((name) => ({ name, target: build.named(name, item), type, rest }));
  });
}

/** gin enforces a `binding` tag as it fills the struct. A `validate` tag only counts if a validator is run on it. */
function constraintsOf(field: Syntax): Node[] {
  const [, key, list = ''] = /\b(binding|validate):"([^"]*)"/.exec(field.textOf('tag')) ?? [];
  const words = list.split(',').map((each) => each.split('=')[0] ?? '');
  const narrowing = words.filter((word) => !/^(required\w*|omitempty|min|max|len|gte?|lte?|dive|url|)$/.test(word));
  return narrowing.map((word) => build.named(key === 'binding' ? word : 'validate', field));
}

function structFields(type: Syntax): Field[] {
  return (type.first?.children ?? []).flatMap((field): Field[] => {
    const [names, fieldType, line] = [field.all('name'), typeName(field.get('type')), field.line];
    if (names.length > 0)
      return names.map((name) => ({ name: name.text, type: fieldType, annotations: constraintsOf(field), line }));
    return [{ name: fieldType?.split('.').at(-1) ?? '', type: fieldType, isEmbedded: true, line }];
  });
}

function typeSpec(syntax: Syntax): Node {
  const [name, type] = [syntax.textOf('name'), syntax.get('type')];
  if (syntax.type === 'type_alias') return build.lazy(name, build.dotted(typeName(type) ?? '', syntax), syntax);
  const fields = type?.type === 'struct_type' ? structFields(type) : [];
  const isInterface = type?.type === 'interface_type';
  return build.lazy(
    name,
    { op: 'class', definition: { name, bases: [], fields, methods: [], decorators: [], isInterface } },
    syntax,
  );
}

function importSpec(syntax: Syntax): Node {
  const specifier = syntax.textOf('path').slice(1, -1);
  const imported: Node = { op: 'import', specifier };
  const alias = syntax.textOf('name');
  if (alias === '.') syntax.file.module.wildcards.push(imported);
  const last = specifier.replace(/[/.]v\d+$/, '').replace(/.*\//, '');
  return build.lazy(alias || last.replace(/^go-|[-.]go$/, ''), imported, syntax);
}

/** The lowering of functions, variables, types and imports. */
export function declarations(lower: build.Lower): build.Lowerings {
  function defineFunction(syntax: Syntax): FunctionDefinition {
    const [name, result, body] = [syntax.textOf('name'), syntax.get('result'), syntax.get('body')];
    const results = result?.type === 'parameter_list' ? result.children : [];
    const signature = {
      name,
      parameters: parametersOf(syntax.inside('parameters')),
      self: parametersOf(syntax.inside('receiver'))[0]?.name,
      isPublic: /^[A-Z]/.test(name),
      returns: result?.type === 'parameter_list' ? undefined : typeName(result),
    };
    return build.defineFunction(syntax, signature, () => {
      const named = results.flatMap((item) => item.all('name').map((id) => ({ id, type: item.get('type') })));
      syntax.file.resultNames = named.map(({ id }) => id.text);
      const zeros = named.map(({ id, type }) => build.declare(build.identifier(id), zeroOf(type, id), id));
      return body && build.sequence([...zeros, lower(body)]);
    });
  }

  function valueSpec(syntax: Syntax): Node {
    const [names, values, type] = [syntax.all('name'), syntax.inside('value').map(lower), syntax.get('type')];
    const nodes = names.map((name, index) => {
      const [first] = values;
      const value: Node =
        first && values.length < names.length
          ? { op: 'index', object: first, key: build.constant(index), line: name.line }
          : (values[index] ?? zeroOf(type, name));
      // Any file of the package may set a variable that starts out empty.
      const isUnset = !first && value.op === 'const';
      return syntax.file.within === 'module'
        ? build.lazy(name.text, isUnset ? build.UNKNOWN : value, name, typeName(type))
        : build.declare(build.identifier(name), value, syntax, typeName(type));
    });
    return build.sequence(nodes);
  }

  return {
    ...build.sameFor(
      'var_declaration var_spec_list const_declaration type_declaration import_declaration import_spec_list',
      (syntax) => build.sequence(syntax.children.map(lower)),
    ),
    ...build.sameFor('var_spec const_spec', valueSpec),
    ...build.sameFor('type_spec type_alias', typeSpec),
    import_spec: importSpec,
    func_literal: (syntax) => ({ op: 'function', definition: defineFunction(syntax) }),
    function_declaration: (syntax) => {
      const value: Node = { op: 'function', definition: defineFunction(syntax) };
      const name = syntax.textOf('name');
      return name === 'init' ? build.call(value, [], syntax) : build.lazy(name, value, syntax);
    },
    method_declaration: (syntax) => {
      const { methods } = syntax.file.module;
      const owner = typeName(syntax.inside('receiver')[0]?.get('type')) ?? '';
      methods.set(owner, [...(methods.get(owner) ?? []), defineFunction(syntax)]);
      return build.UNKNOWN;
    },
  };
}
