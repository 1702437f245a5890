import {
  type Assignee,
  type Field,
  type FunctionDefinition,
  type Node,
  NUMBER,
  type Parameter,
  type Pattern,
  type TypeName,
} from '../../../flow/ir.js';
import * as build from '../../../flow/lower/build.js';
import type { Syntax } from '../../../flow/lower/syntax.js';

interface Declarations {
  defineClass(syntax: Syntax): Node;
  defineFunction(syntax: Syntax): FunctionDefinition;
  keyOf(syntax: Syntax | undefined): Node;
  target(syntax: Syntax | undefined): Assignee;
  typeName(syntax: Syntax | undefined): TypeName | undefined;
  variables(syntax: Syntax): Node;
}

/** TypeScript checks nothing at run time, so `NUMBER`, which a choice of literals counts as, is only trusted for a library's callers. */
function typeName(syntax: Syntax | undefined): TypeName | undefined {
  if (/^:?\s*\|?\s*(['"][^'"]*['"]\s*\|?\s*)+$/.test(syntax?.text.slice(0, 300) ?? '')) return NUMBER;
  const name = syntax?.text.match(/^:?\s*(?:(?:Promise|Readonly)<)*([\w$.]+)/)?.[1];
  if (!name || /^(string|any|unknown|void|object|const)$/.test(name)) return undefined;
  return /^(number|boolean|bigint)$/.test(name) ? NUMBER : name;
}

function isImported(node: Node): boolean {
  return node.op === 'import' || (node.op === 'member' && isImported(node.object));
}

function roleOf(syntax: Syntax): FunctionDefinition['role'] {
  if (syntax.textOf('name') === 'constructor') return 'constructor';
  if (syntax.has('get') || syntax.has('static get')) return 'getter';
  if (syntax.has('set')) return 'setter';
  return syntax.has('static') ? 'static' : undefined;
}

/** The lowering of patterns, variables, functions and classes. */
export function declarations(lower: build.Lower): Declarations {
  function keyOf(syntax: Syntax | undefined): Node {
    if (syntax?.type === 'computed_property_name') return lower(syntax.first);
    return syntax?.type === 'string' ? lower(syntax) : build.constant(syntax?.text ?? '');
  }

  function part(syntax: Syntax): Pattern['parts'][number] {
    if (syntax.type === 'rest_pattern') return { target: target(syntax.first), isRest: true };
    if (syntax.type.endsWith('assignment_pattern') && syntax.first) {
      return { ...part(syntax.first), fallback: lower(syntax.get('right')) };
    }
    const value = syntax.get('value');
    if (syntax.type === 'pair_pattern' && value)
      return { ...part(value), key: syntax.textOf('key').replace(/['"]/g, '') };
    return { target: target(syntax), key: syntax.type.startsWith('shorthand') ? syntax.text : undefined };
  }

  function target(syntax: Syntax | undefined): Assignee {
    if (syntax?.type === 'object_pattern') return { op: 'pattern', parts: syntax.children.map(part) };
    if (syntax?.type !== 'array_pattern') return lower(syntax);
    const parts = syntax.children.flatMap((child, index) => {
      const previous = syntax.children[index - 1];
      const commas = syntax.file.text.slice(previous?.end ?? syntax.start, child.start).split(',').length - 1;
      const holes = Array.from({ length: Math.max(0, commas - (previous ? 1 : 0)) }, () => ({}));
      return [...holes, part(child)];
    });
    return { op: 'pattern', parts };
  }

  function variable(syntax: Syntax, isVar: boolean): Node[] {
    const [to, initial] = [target(syntax.get('name')), syntax.get('value')];
    const value = initial ? lower(initial) : build.constant(null);
    if (to.op === 'name' && value.op === 'function') {
      value.definition.name ||= to.name;
      const outlined = syntax.file.module.outline.at(-1);
      if (outlined?.line === value.definition.line) outlined.name ||= to.name;
    }
    if (isImported(value)) {
      if (to.op === 'name') return [build.lazy(to.name, value, syntax)];
      const imports = (to.op === 'pattern' ? to.parts : []).map(({ key, target: local }) =>
        key && local?.op === 'name' ? build.lazy(local.name, build.member(value, key, syntax), syntax) : undefined,
      );
      if (imports.every((node) => node !== undefined)) return imports;
    }
    const declared = build.declare(to, value, syntax, typeName(syntax.get('type')));
    return [isVar ? { ...declared, declares: 'function' } : declared];
  }

  function variables(syntax: Syntax): Node {
    return build.sequence(syntax.ofType('variable_declarator').flatMap((child) => variable(child, syntax.has('var'))));
  }

  function decoratorsOf(syntax: Syntax): Node[] {
    return syntax.ofType('decorator').map((decorator) => lower(decorator.first));
  }

  function parameter(syntax: Syntax): Parameter {
    const { target: to = build.UNKNOWN, fallback, isRest } = part(syntax.get('pattern') ?? syntax);
    const value = syntax.get('value');
    return {
      target: to,
      name: to.op === 'name' ? to.name : '',
      type: typeName(syntax.get('type')),
      fallback: value ? lower(value) : fallback,
      rest: isRest ? 'list' : undefined,
      annotations: decoratorsOf(syntax),
    };
  }

  /** TypeScript's `constructor(private db: Pool)` declares and assigns a field. */
  function parameterFields(syntax: Syntax): Node[] {
    return syntax
      .inside('parameters')
      .filter((child) => child.has('readonly') || child.ofType('accessibility_modifier').length > 0)
      .map((child) => {
        const name = child.textOf('pattern');
        return build.assign(build.member(build.named('this', child), name, child), build.named(name, child), child);
      });
  }

  function defineFunction(syntax: Syntax, decorators: Node[] = []): FunctionDefinition {
    const name = syntax.textOf('name');
    const parameters = [...syntax.all('parameter'), ...syntax.inside('parameters')].map(parameter);
    const isHidden =
      /^[_#]/.test(name) || syntax.ofType('accessibility_modifier').some(({ text }) => text !== 'public');
    const signature = {
      name,
      parameters: parameters.filter((item) => item.name !== 'this'),
      decorators: [...decorators, ...decoratorsOf(syntax)],
      self: syntax.type === 'arrow_function' ? undefined : 'this',
      role: roleOf(syntax),
      isPublic: !isHidden,
      returns: typeName(syntax.get('return_type')),
    };
    return build.defineFunction(syntax, signature, () => {
      const body = syntax.get('body');
      if (body?.type !== 'statement_block') return body && build.jump('return', body, lower(body));
      return build.sequence([...parameterFields(syntax), ...body.children.map(lower)]);
    });
  }

  function defineClass(syntax: Syntax): Node {
    const fields: Field[] = [];
    const methods: FunctionDefinition[] = [];
    let decorators: Node[] = [];
    for (const item of syntax.inside('body')) {
      if (item.type === 'method_definition') methods.push(defineFunction(item, decorators));
      else if (item.type.endsWith('field_definition')) {
        const [name, initial] = [item.textOf('name') || item.textOf('property'), item.get('value')];
        const value = initial && lower(initial);
        if (value?.op === 'function') value.definition.name ||= name;
        fields.push({
          name,
          value,
          type: typeName(item.get('type')),
          isStatic: item.has('static'),
          annotations: [...decorators, ...decoratorsOf(item)],
          line: item.line,
        });
      }
      decorators = item.type === 'decorator' ? [...decorators, lower(item.first)] : [];
    }
    const heritage = syntax.ofType('class_heritage')[0]?.first;
    const base = heritage?.type === 'extends_clause' ? heritage.first : heritage;
    const bases = base && base.type !== 'implements_clause' ? [lower(base)] : [];
    const definition = { name: syntax.textOf('name'), bases, fields, methods, decorators: decoratorsOf(syntax) };
    return { op: 'class', definition };
  }

  return { defineClass, defineFunction, keyOf, target, typeName, variables };
}
