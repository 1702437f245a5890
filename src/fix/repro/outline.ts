import type { Node } from 'web-tree-sitter';
import { childrenOf, isField, type ReproSyntax, type Role, type Step } from '../../languages/repro-syntax.js';
import { ancestorsOf } from './probe.js';

/** A step's role, or `helper` for a call of a function of the repro that checks something. */
export type SiteRole = Role | 'helper';

/** Where a step stands in the control flow of a repro. It holds nodes, so it lives no longer than its tree. */
export class Outline {
  readonly steps = new Map<number, Step & { node: Node }>();
  private readonly functions = new Map<string, Node>();
  private readonly names: Node[] = [];
  private readonly roles = new Map<number, SiteRole>();

  constructor(
    root: Node,
    private readonly syntax: ReproSyntax,
  ) {
    const pending = [root];
    for (let node = pending.pop(); node; node = pending.pop()) {
      const step = syntax.stepAt(node);
      if (step) this.steps.set(node.id, { ...step, node });
      const name = this.isFunction(node) && syntax.nameOf(node);
      if (name) this.functions.set(name, node);
      if (node.type === 'identifier') this.names.push(node);
      pending.push(...childrenOf(node).reverse());
    }
  }

  private readonly isFunction = (node: Node): boolean => this.syntax.functions.includes(node.type);

  ownerOf(node: Node): Node | undefined {
    return ancestorsOf(node).find(this.isFunction);
  }

  /** The node and what holds it, up to the body of its function or a statement of the top level. */
  private pathUp(node: Node): Node[] {
    const path = [node, ...ancestorsOf(node)];
    return path.slice(
      0,
      path.findIndex((one, index) => index > 0 && (this.isFunction(one) || !one.parent)),
    );
  }

  /** The steps in a node, without those of the functions in it. */
  private stepsIn(node: Node): (Step & { node: Node })[] {
    const inner = childrenOf(node).filter((child) => !this.isFunction(child));
    return [this.steps.get(node.id) ?? [], ...inner.map((child) => this.stepsIn(child))].flat();
  }

  private mayJump(node: Node): boolean {
    return !this.isFunction(node) && this.stepsIn(node).some(({ jumps }) => jumps);
  }

  /** A call of one of the repro's functions has the role of what that function does. */
  roleOf(node: Node): SiteRole | undefined {
    const step = this.steps.get(node.id);
    const body = step?.role === 'plain' && this.functions.get(step.callee ?? '')?.childForFieldName('body');
    if (!body) return step?.role;
    if (!this.roles.has(node.id)) {
      this.roles.set(node.id, 'plain'); // Ends a recursion.
      const roles = this.stepsIn(body).map((one) => this.roleOf(one.node));
      if (this.alwaysFails(body)) this.roles.set(node.id, roles.includes('failure') ? 'failure' : 'throw');
      else if (roles.some((role) => role !== 'plain' && role !== 'branch')) this.roles.set(node.id, 'helper');
    }
    return this.roles.get(node.id);
  }

  private alwaysFails(node: Node | null | undefined): boolean {
    if (!node) return false;
    const role = this.roleOf(node);
    if (role === 'failure' || role === 'throw') return true;
    if (node.type === 'else_clause') return this.alwaysFails(childrenOf(node).at(-1));
    if (this.syntax.blocks.includes(node.type)) {
      return this.alwaysFails(childrenOf(node).find((child) => this.alwaysFails(child) || this.mayJump(child)));
    }
    const others = node.childrenForFieldName('alternative');
    if (role !== 'branch' || others.length === 0 || others.at(-1)?.type === 'elif_clause') return false;
    const armOf = (arm: Node | null): Node | null =>
      arm?.type === 'elif_clause' ? arm.childForFieldName('consequence') : arm;
    return [node.childForFieldName('consequence'), ...others.map(armOf)].every((arm) => this.alwaysFails(arm));
  }

  /**
   * The branch that decides whether a step runs: the nearest around it, or an earlier one that may leave the block.
   * Branches that only choose among ways to fail decide nothing. With `throughTry`, neither does entering a `try`.
   */
  guardOf(node: Node, throughTry = false): Node | undefined {
    const path = this.pathUp(node);
    for (const one of path.slice(
      Math.max(
        0,
        path.findLastIndex((outer) => this.alwaysFails(outer)),
      ),
    )) {
      const { parent } = one;
      if (!parent) break;
      if (this.syntax.blocks.includes(parent.type)) {
        const earlier = childrenOf(parent).filter(({ endIndex }) => endIndex <= one.startIndex);
        const guard = earlier.findLast((other) => this.roleOf(other) === 'branch' && this.mayJump(other));
        if (guard) return guard;
      } else if (this.roleOf(parent) === 'branch') {
        const isElseIf = isField(parent, 'alternative') || parent.parent?.type === 'else_clause';
        const isTried = throughTry && parent.type === 'try_statement' && isField(one, 'body');
        if (!isElseIf && !isTried) return parent;
      }
    }
    return undefined;
  }

  /** Whether the repro itself may catch an error of the step: around it, or in an assertion that is handed its function. */
  isCaught(node: Node): boolean {
    const holds = (outer: Node | null | undefined): boolean =>
      !!outer && outer.startIndex <= node.startIndex && node.endIndex <= outer.endIndex;
    if (this.pathUp(node).some((one) => one.id !== node.id && holds(this.syntax.caughtIn(one)))) return true;
    const owner = this.ownerOf(node);
    const isChecked = (use: Node): boolean =>
      this.pathUp(use).some((one) => ['assertion', 'helper'].includes(this.roleOf(one) ?? ''));
    return owner !== undefined && this.handOvers(owner).some(isChecked);
  }

  /** Where a function is used as a value. */
  handOvers(fn: Node): Node[] {
    const name = this.syntax.nameOf(fn);
    if (!name) return [fn];
    const isDeclared = (use: Node): boolean => isField(use, 'name') || use.startIndex === fn.parent?.parent?.startIndex;
    return this.names.filter((use) => use.text === name && !isField(use, 'function') && !isDeclared(use));
  }

  isInBranch(node: Node): boolean {
    return this.pathUp(node).some((one) => one.id !== node.id && this.roleOf(one) === 'branch');
  }

  /** Whether a function is an argument of a call of one of the named ones. */
  isPassedTo(fn: Node, names: ReadonlySet<string>): boolean {
    return this.handOvers(fn).some((use) => {
      const call = ancestorsOf(use).find((outer) => outer.childForFieldName('arguments'));
      const callee = call?.childForFieldName('function') ?? call?.childForFieldName('name');
      return names.has(callee?.text.split('.').at(-1) ?? '');
    });
  }

  /** Whether a function reads what it is called with, so that each call may check something else. */
  readsArguments(fn: Node): boolean {
    const [list, body] = [
      fn.childForFieldName('parameters') ?? fn.childForFieldName('parameter'),
      fn.childForFieldName('body'),
    ];
    const namesIn = (node: Node | null): string[] =>
      node?.descendantsOfType('identifier').map((name) => name?.text ?? '') ?? [];
    return !this.syntax.isLoopBody?.(fn) && namesIn(list).some((name) => namesIn(body).includes(name));
  }
}
