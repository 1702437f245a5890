import { firstIndex } from '../../core/collections.js';
import type { Assignee, Constant, FunctionDefinition, Node, Parameter } from '../ir.js';
import { ACTIONS, type Action, type Template } from './template.js';

export const literal = (value: Constant): Node => ({ op: 'const', value });
export const variable = (name: string, line: number): Node => ({ op: 'name', name, line });
export const unknown = (...parts: Node[]): Node => ({ op: 'opaque', parts });
export const sequence = (body: Node[], isScope = false): Node => ({ op: 'block', body, isScope });
export const joined = (...parts: Node[]): Node => ({ op: 'text', parts });
export const either = (left: Node, right: Node): Node => ({ op: 'binary', operator: '||', left, right });
export const negated = (value: Node): Node => ({ op: 'unary', operator: '!', value });

export function act(action: Action, line: number, ...values: Node[]): Node {
  const callee: Node = { op: 'member', object: variable(ACTIONS, line), name: action, line };
  return { op: 'call', callee, args: values.map((value) => ({ value })), line, endLine: line };
}

export function property(object: Node, name: string, line: number): Node {
  return act('get', line, object, literal(name));
}

export function assignment(target: Assignee, value: Node, line: number): Node {
  return { op: 'assign', target, value, line, endLine: line };
}

/** Makes a variable of the block that it stands in. */
export function local(name: string, value: Node, line: number): Node {
  return { op: 'assign', target: variable(name, line), value, declares: 'block', line, endLine: line };
}

export function record(entries: [string, Node][], line: number): Node {
  return { op: 'record', entries: entries.map(([key, value]) => ({ key: literal(key), value })), line, endLine: line };
}

export function loop(value: Assignee, over: Node, body: Node[], line: number): Node {
  return sequence([{ op: 'each', value, over, body: sequence(body), line }], true);
}

export function section(name: string, body: Node, line: number, parameters: Parameter[] = []): FunctionDefinition {
  return { name, parameters, body, decorators: [], isPublic: false, line, endLine: line };
}

/** Gives the line of an offset. */
export function lineFinder(text: string): (offset: number) => number {
  const starts = [0];
  for (let at = text.indexOf('\n'); at >= 0; at = text.indexOf('\n', at + 1)) starts.push(at + 1);
  return (offset) => firstIndex(starts.length, (index) => (starts[index] ?? 0) > offset);
}

/** One arm of a tag, up to its `else` or its end. */
export interface Arm {
  test?: Node;
  body: Node[];
}

type Finish = (first: Node[], arms: Arm[]) => Node | undefined;

/** The first arm whose test holds. */
export function choice(arms: Arm[]): Node {
  return arms.reduceRight<Node>(
    (no, { test, body }) => (test ? { op: 'if', test, yes: sequence(body), no } : sequence(body)),
    sequence([]),
  );
}

/** Nests a flat run of opening tags, statements and closing tags. */
export class TemplateBuilder {
  readonly sections: Template['sections'] = new Map();
  private readonly top: Node[] = [];
  private readonly opened: { tag: string; arms: Arm[]; finish: Finish }[] = [];
  private readonly openCounts = new Map<string, number>();

  get innermost(): string | undefined {
    return this.opened.at(-1)?.tag;
  }

  isInside(tag: string): boolean {
    return (this.openCounts.get(tag) ?? 0) > 0;
  }

  add(node: Node): void {
    (this.opened.at(-1)?.arms.at(-1)?.body ?? this.top).push(node);
  }

  open(tag: string, finish: Finish): void {
    this.opened.push({ tag, arms: [{ body: [] }], finish });
    this.openCounts.set(tag, (this.openCounts.get(tag) ?? 0) + 1);
  }

  openChoice(tag: string, test: Node): void {
    this.open(tag, (body, arms) => choice([{ test, body }, ...arms]));
  }

  /** Starts the next arm of the innermost tag. */
  otherwise(test?: Node): void {
    this.opened.at(-1)?.arms.push({ test, body: [] });
  }

  /** Closes the innermost tag of that name, and any that were left open inside it. */
  close(tag: string): void {
    if (!this.isInside(tag)) return;
    for (let last = this.opened.pop(); last; last = last.tag === tag ? undefined : this.opened.pop()) {
      const [first, ...others] = last.arms;
      this.openCounts.set(last.tag, (this.openCounts.get(last.tag) ?? 1) - 1);
      const node = last.finish(first?.body ?? [], others);
      if (node) this.add(node);
    }
  }

  finish(): Template {
    while (this.innermost !== undefined) this.close(this.innermost);
    return { body: sequence(this.top), sections: this.sections };
  }
}
