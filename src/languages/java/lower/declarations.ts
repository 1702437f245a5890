import {
  type ClassDefinition,
  type Field,
  type FunctionDefinition,
  type Node,
  NUMBER,
  type Parameter,
  type TypeName,
} from '../../../flow/ir.js';
import * as build from '../../../flow/lower/build.js';
import type { Syntax } from '../../../flow/lower/syntax.js';

const NUMBERS =
  /^(int|long|short|float|double|boolean|Integer|Long|Short|Float|Double|Boolean|BigDecimal|BigInteger|UUID)$/;
const TYPE_DECLARATION = /^(class|interface|enum|record)_declaration$/;

export function typeName(syntax: Syntax | undefined): TypeName | undefined {
  const [, outer, element = ''] = syntax?.text.match(/^([\w$.]+)(?:<(\w+)>)?/) ?? [];
  const name = /^(List|Set|Collection|Optional)$/.test(outer ?? '') && NUMBERS.test(element) ? element : outer;
  if (!name || name === 'var' || name === 'void') return undefined;
  return NUMBERS.test(name) ? NUMBER : name;
}

function hasModifier(syntax: Syntax, modifier: string): boolean {
  return syntax.first?.type === 'modifiers' && syntax.first.has(modifier);
}

interface Declarations {
  defineClass(syntax: Syntax, bases?: Node[]): Node;
  defineLambda(syntax: Syntax): Node;
}

/** The lowering of classes, methods and lambdas. */
export function declarations(lower: build.Lower): Declarations {
  function annotationsOf(syntax: Syntax): Node[] {
    if (syntax.first?.type !== 'modifiers') return [];
    return syntax.first.children.map((annotation) => {
      const args = annotation
        .inside('arguments')
        .map((item) =>
          item.type === 'element_value_pair'
            ? { keyword: item.textOf('key'), value: lower(item.get('value')) }
            : { value: lower(item) },
        );
      return { op: 'call', callee: build.dotted(annotation.textOf('name'), annotation), args, ...annotation.lines };
    });
  }

  function parameter(syntax: Syntax): Parameter {
    const isRest = syntax.type === 'spread_parameter';
    const name = (isRest ? syntax.children.at(-1) : syntax)?.textOf('name') || syntax.text;
    const type = typeName(syntax.get('type'));
    return {
      name,
      target: build.named(name, syntax),
      type,
      rest: isRest ? 'list' : undefined,
      annotations: annotationsOf(syntax),
    };
  }

  function defineMethod(syntax: Syntax, isInterface: boolean): FunctionDefinition {
    const isStatic = hasModifier(syntax, 'static') || syntax.type === 'static_initializer';
    const isConstructor = syntax.type === 'constructor_declaration';
    const signature = {
      name: syntax.textOf('name') || (isStatic ? '#static' : '#initialiser'),
      parameters: syntax.inside('parameters').map(parameter),
      decorators: annotationsOf(syntax),
      self: isStatic ? undefined : 'this',
      role: isConstructor ? ('constructor' as const) : isStatic ? ('static' as const) : undefined,
      isPublic: isInterface || hasModifier(syntax, 'public'),
      returns: typeName(syntax.get('type')),
    };
    const body = syntax.type === 'block' ? syntax : (syntax.get('body') ?? syntax.ofType('block')[0]);
    return build.defineFunction(syntax, signature, () => body && build.sequence(body.children.map(lower)));
  }

  function defineLambda(syntax: Syntax): Node {
    const [list, body] = [syntax.get('parameters'), syntax.get('body')];
    const parameters = (list?.type === 'identifier' ? [list] : (list?.children ?? [])).map(parameter);
    const definition = build.defineFunction(syntax, { name: '', parameters, isPublic: false }, () =>
      body?.type === 'block' ? lower(body) : build.jump('return', syntax, lower(body)),
    );
    return { op: 'function', definition };
  }

  function fieldsOf(item: Syntax): Field[] {
    const isStatic = item.type === 'constant_declaration' || hasModifier(item, 'static');
    return item.all('declarator').map((declarator) => {
      const value = declarator.get('value');
      const type = typeName(item.get('type'));
      return {
        name: declarator.textOf('name'),
        type,
        value: value && lower(value),
        isStatic,
        annotations: annotationsOf(item),
        line: declarator.line,
      };
    });
  }

  function addMember(definition: ClassDefinition, item: Syntax): void {
    const { fields, methods } = definition;
    const name = item.textOf('name');
    if (item.type === 'field_declaration' || item.type === 'constant_declaration') fields.push(...fieldsOf(item));
    else if (TYPE_DECLARATION.test(item.type))
      fields.push({ name, value: defineClass(item), isStatic: true, line: item.line });
    else if (item.type === 'enum_body_declarations') for (const inner of item.children) addMember(definition, inner);
    else if (item.type === 'enum_constant') {
      const created = build.call(build.named(definition.name, item), item.inside('arguments').map(lower), item);
      fields.push({ name, value: { ...created, isNew: true }, isStatic: true, line: item.line });
    } else if (/^(method_declaration|constructor_declaration|static_initializer|block)$/.test(item.type)) {
      methods.push(defineMethod(item, definition.isInterface === true));
    }
  }

  function basesOf(syntax: Syntax): Node[] {
    return syntax.children
      .filter((child) => /^(superclass|super_interfaces|extends_interfaces)$/.test(child.type))
      .flatMap((clause) => (clause.first?.type === 'type_list' ? clause.first.children : clause.children))
      .map((base) => build.dotted(typeName(base) ?? '', base));
  }

  function defineClass(syntax: Syntax, bases = basesOf(syntax)): Node {
    const definition: ClassDefinition = {
      name: syntax.textOf('name'),
      bases,
      fields: syntax.inside('parameters').map((item) => ({
        name: item.textOf('name'),
        type: typeName(item.get('type')),
        isComponent: true,
        annotations: annotationsOf(item),
        line: item.line,
      })),
      methods: [],
      decorators: annotationsOf(syntax),
      isInterface: syntax.type === 'interface_declaration',
      isEnum: syntax.type === 'enum_declaration',
    };
    for (const item of (syntax.get('body') ?? syntax.ofType('class_body')[0])?.children ?? [])
      addMember(definition, item);
    return { op: 'class', definition };
  }

  return { defineClass, defineLambda };
}
