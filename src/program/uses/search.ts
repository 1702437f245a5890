import { groupBy } from '../../core/collections.js';
import { compareText } from '../../core/location.js';
import type { SyntaxNode } from '../../syntax/tree.js';
import { walk } from '../../syntax/tree.js';
import { type CodeFile, definitionIn, keyOf } from '../files.js';
import { fits } from '../names/members.js';
import type { Model } from '../names/model.js';
import { definitionsAmong } from '../names/values.js';
import type { Certainty, Definition, Use, UseOptions, Uses } from '../types.js';
import { Receivers } from './receivers.js';
import { enclosingOf, type Match, type Scan, subtypeAt } from './scan.js';
import { Budget, Trail } from './trail.js';

/** One way in which a target is used. */
interface Lead {
  target: Definition;
  /** `itself` by its name; `built` where its type is built; `stored` through a field that it is put into. */
  way: 'itself' | 'built' | 'stored';
  trail: Trail;
}

const CERTAINTIES: Certainty[] = ['certain', 'likely', 'possible'];

/** Whether a use is code that stands outside its target. */
export function isFromOutside({ target, path, line, kind }: Use): boolean {
  const isOwn =
    !target.isFormer && path === target.path && target.symbol.startLine <= line && line <= target.symbol.endLine;
  return !isOwn && kind !== 'import' && kind !== 'nested';
}

/** The search for the uses of a batch of definitions. */
export class UseSearch {
  private readonly budget: Budget;
  private readonly receivers: Receivers;
  private readonly leads = new Map<string, Lead>();
  private readonly found = new Map<string, Use>();
  private readonly stored: { target: Definition; field: Definition }[] = [];

  /** With `only`, no other file is searched. */
  constructor(
    private readonly model: Model,
    options: UseOptions,
    private readonly only?: string,
  ) {
    this.budget = new Budget(options);
    this.receivers = new Receivers(model, this.budget);
  }

  async run(targets: readonly Definition[]): Promise<Uses> {
    for (const target of targets) await this.start(target);
    // File by file, so that each tree is used for the whole batch while it is in memory.
    const firsts = [];
    for (const { trail } of this.leads.values()) {
      firsts.push(...(await this.firstFiles(trail)).map((path, rank) => ({ path, rank, trail })));
    }
    for (const [path, visits] of groupBy(
      firsts.sort((a, b) => a.rank - b.rank),
      (each) => each.path,
    )) {
      for (const { trail } of visits) await trail.search(path, this.only !== undefined && !trail.sought.owner);
    }
    for (const lead of this.only === undefined ? this.leads.values() : []) {
      const { trail } = lead;
      if (lead.way === 'stored') await trail.searchAll(await this.firstFiles(trail));
      await trail.followExports();
      await this.followObjects(trail);
      for (const { target, field } of this.stored.splice(0)) await this.follow(target, 'stored', field);
    }
    const cut = new Set([...this.leads.values()].flatMap(({ target, trail }) => (trail.isTruncated ? target : [])));
    const order = new Map(
      [...groupBy(this.found.values(), ({ path }) => path).keys()].map((path, rank) => [path, rank]),
    );
    const uses = [...this.found.values()].sort(
      (a, b) => (order.get(a.path) ?? 0) - (order.get(b.path) ?? 0) || a.line - b.line || compareText(a.kind, b.kind),
    );
    return { uses, truncated: [...cut] };
  }

  private async start(target: Definition): Promise<void> {
    const { symbol } = target;
    const home = await this.model.members.declarationOf(target);
    const owner = await this.model.inTurn(() => this.model.members.ownerOf(target));
    if (symbol.kind !== 'block' && !(owner && symbol.isConstructor)) await this.follow(target, 'itself', target);
    const runsUnnamed = symbol.kind === 'function' && home?.file.parsed.language.scoping.runsUnnamed?.(symbol);
    if (owner?.symbol.name && (symbol.isConstructor || runsUnnamed)) await this.follow(target, 'built', owner);
    const isNested = symbol.isLocal || symbol.kind === 'block' || symbol.container?.name === '';
    const isSearched = (this.only ?? target.path) === target.path && !this.budget.options.skips?.(target.path);
    if (home && isNested && isSearched && !target.isFormer) {
      this.add(target, home.file, home.node, 'nested', 'possible');
    }
  }

  private async follow(target: Definition, way: Lead['way'], named: Definition): Promise<void> {
    const key = `${keyOf(target)} ${way} ${keyOf(named)}`;
    if (this.leads.has(key)) return;
    const trail = await Trail.open(this.model, this.budget, named, this.only === undefined ? undefined : [this.only]);
    if (!trail) return;
    const lead = { target, way, trail };
    trail.onScan = (file, scan) => this.record(lead, file, scan);
    this.leads.set(key, lead);
  }

  /** A member's type, and the supertypes through which it can be called. */
  private typesOf({ sought: { owner, definition }, language }: Trail): Promise<Definition[]> {
    const { members } = this.model;
    return this.model.inTurn(async () => {
      if (!owner) return [];
      const types = [owner];
      const { name, kind } = definition.symbol;
      for (const ancestor of language.scoping.overrides && kind !== 'type' ? await members.ancestorsOf(owner) : []) {
        const call = kind === 'function' ? { callee: undefined } : undefined;
        if ((await members.find(ancestor, name, call)).length > 0) types.push(ancestor);
      }
      return types.filter(({ symbol }) => symbol.name !== '');
    });
  }

  private async firstFiles(trail: Trail): Promise<string[]> {
    if (this.only !== undefined) return [this.only];
    const { owner, definition } = trail.sought;
    if (definition.symbol.memberOf === undefined) return trail.firstFiles();
    const namers: Trail[] = [];
    for (const type of await this.typesOf(trail))
      namers.push(...[await this.receivers.trailOf(type)].filter((each) => each !== undefined));
    // A supertype's own code may call a method that only its subtypes declare.
    const ancestors = owner ? await this.model.inTurn(() => this.model.members.ancestorsOf(owner)) : [];
    const homes = new Set([definition.path, ...ancestors.map(({ path }) => path)]);
    const named = trail
      .holders()
      .filter((path) => !owner || homes.has(path) || namers.some((each) => each.mayName(path)));
    return trail.nearestFirst(named);
  }

  private async followObjects(trail: Trail): Promise<void> {
    if (!trail.sought.owner || trail.isTruncated || trail.holders().length === 0) return;
    const types = [...(await this.typesOf(trail)), ...(await this.interfacesOf(trail))];
    for (const type of types) await this.receivers.search(trail, type);
  }

  /** The interfaces that a method's type fits without saying so. */
  private async interfacesOf(trail: Trail): Promise<Definition[]> {
    const { owner, definition } = trail.sought;
    const word = trail.language.scoping.structuralWord;
    const { name, kind } = definition.symbol;
    if (!word || !owner || kind !== 'function') return [];
    const found: Definition[] = [];
    for (const path of trail.nearestFirst(await this.model.files.words.holding(trail.scope, word, `${name}(`))) {
      const file = await trail.open(path);
      if (!file) continue;
      await trail.search(path);
      for (const { symbol } of file.parsed.named(name)) {
        const contract = symbol.container && definitionIn(file, symbol.container);
        if (contract && (await this.model.inTurn(() => this.model.members.satisfies(owner, contract))))
          found.push(contract);
      }
    }
    return found;
  }

  private async record(lead: Lead, file: CodeFile, { matches, imports }: Scan): Promise<void> {
    const { target, way } = lead;
    if (way === 'built') return this.recordBuilding(lead, file, matches);
    for (const { node, certainty } of matches) {
      const isCall = file.parsed.calls.has(node);
      if (way === 'itself') this.add(target, file, node, isCall ? 'call' : 'reference', certainty);
      else if (isCall) this.add(target, file, node, 'call', 'possible');
      if (!isCall && way === 'itself' && target.symbol.kind === 'function') await this.noteStore(target, file, node);
    }
    if (way === 'stored') return;
    for (const { startLine: line, local: name = '' } of imports) {
      this.keep({
        target,
        path: file.path,
        line,
        kind: 'import',
        certainty: 'certain',
        enclosing: undefined,
        written: { name },
      });
    }
    for (const { symbol, declaration, node } of target.symbol.memberOf === undefined
      ? []
      : file.parsed.named(target.symbol.name)) {
      if (!(await this.model.members.overrides(definitionIn(file, symbol), target, lead.trail.sought.ignoresArity)))
        continue;
      this.add(target, file, declaration.nameNode ?? node, 'override', 'likely');
    }
  }

  private async recordBuilding({ target, trail }: Lead, file: CodeFile, matches: Match[]): Promise<void> {
    const { symbol } = target;
    const { parsed } = file;
    const home = await this.model.files.open({ path: target.path });
    const rivals = (home?.parsed.named(symbol.name) ?? []).filter(
      (each) => each.symbol.isConstructor && each.symbol.memberOf === symbol.memberOf,
    );
    const isOther = (call: Parameters<typeof fits>[1]): boolean =>
      symbol.isConstructor && !fits(symbol.arity, call) && rivals.some((each) => fits(each.symbol.arity, call));
    for (const { node, certainty } of matches) {
      const call = parsed.calls.get(node);
      if (call ? isOther(call) : !subtypeAt(file, node)) continue;
      this.add(target, file, node, call ? 'call' : 'reference', symbol.isConstructor ? certainty : 'possible');
    }
    const type =
      file.path === target.path && symbol.isConstructor
        ? parsed.declarationOf(trail.sought.definition.symbol)
        : undefined;
    if (!type) return;
    // `this(…)` in another constructor.
    const { calls, shapes } = parsed.syntax.expressions;
    walk(type.node, (node) => {
      const call = calls[node.type]?.(node);
      const isOwn = call?.callee && shapes[call.callee.type]?.(call.callee)?.is === 'self';
      if (isOwn && !isOther(call)) this.add(target, file, call.callee ?? node, 'call', 'certain');
      return node === type.node || parsed.declaredAt.get(node)?.symbol.kind !== 'type';
    });
  }

  /** A function that is put into a field is called wherever the field is. */
  private async noteStore(target: Definition, file: CodeFile, node: SyntaxNode): Promise<void> {
    const { parsed } = file;
    for (let above = node.parent; above; above = above.parent) {
      const assignment = parsed.syntax.expressions.assignments[above.type]?.(above);
      if (!assignment) continue;
      const key = parsed.nameOf(assignment.value) === node ? parsed.nameOf(assignment.target) : undefined;
      for (const field of key ? definitionsAmong(await this.model.values.of(file, key)) : []) {
        if (field.symbol.kind === 'value' && keyOf(field) !== keyOf(target)) this.stored.push({ target, field });
      }
      return;
    }
  }

  private add(target: Definition, file: CodeFile, node: SyntaxNode, kind: Use['kind'], certainty: Certainty): void {
    const { name, receiver } =
      kind === 'nested' ? { name: target.symbol.name, receiver: undefined } : file.parsed.referenceAt(node);
    const enclosing = subtypeAt(file, node) ?? enclosingOf(file, node);
    this.keep({ target, path: file.path, line: node.line, kind, certainty, enclosing, written: { name, receiver } });
  }

  /** A line uses a target once in each way, as surely as its surest name does. */
  private keep(use: Use): void {
    const key = `${keyOf(use.target)} ${use.path} ${use.line} ${use.kind} ${use.enclosing?.symbol.qualifiedName}`;
    const known = this.found.get(key);
    if (!known || CERTAINTIES.indexOf(use.certainty) < CERTAINTIES.indexOf(known.certainty)) this.found.set(key, use);
  }
}
