import { handlerArgument, returnJudge, rolesOf } from './handlers.js';
import { assumedInstance } from './interpret/classes.js';
import { buildAssumed, initialValue } from './interpret/construct.js';
import { runFunction } from './interpret/invoke.js';
import { resolveType } from './interpret/lookup.js';
import { exportsOf, runModule } from './interpret/modules.js';
import { readVariable } from './interpret/variables.js';
import { type FunctionDefinition, NUMBER, type Parameter } from './ir.js';
import { applySources } from './judge/rows.js';
import { rowsOf } from './library.js';
import type { Entry, Machine } from './machine.js';
import { contentsOf } from './state/contents.js';
import { type ClassRef, type Closure, objectsOf, type Ref } from './state/refs.js';
import type { Scope } from './state/scope.js';
import { newTaint } from './state/taint.js';
import { tainted, UNKNOWN, type Value } from './state/value.js';
import type { Unit } from './survey.js';

/** A parameter with such a name is meant to hold code. */
const CODE_NAME = /^(sql|stmt|statement|where|clause|conditions?|ddl|script)$|(_sql|Sql|_?[cC]lause)$/;
const TEXT_TYPE =
  /^(String|CharSequence|Object|str|bytes|Any|Union|Path|File|List|list|Array|Sequence|Iterable|Collection|(typing\.)?(Dict|dict|Map))$/;
const MAX_NESTING = 24;

/** The functions that a JavaScript file lets others call. */
function exportedFunctions(m: Machine, scope: Scope): Set<FunctionDefinition> {
  const exported = [
    exportsOf(m, scope),
    ...[...scope.module.exports.values()]
      .filter(({ op }) => op === 'name')
      .map((node) => m.within(scope, () => m.evaluate(node))),
  ];
  const reached = new Set<Ref>(exported.flatMap(({ refs }) => refs));
  for (const ref of reached) {
    const holder = ref.kind === 'object' ? ref : 'properties' in ref ? ref.properties : undefined;
    const held = [
      ...(holder ? contentsOf(holder).fields.values() : []),
      m.remember<Value | undefined>(ref, 'seen prototype', () =>
        ref.kind === 'function' ? m.member({ ...UNKNOWN, refs: [ref] }, 'prototype', 0) : undefined,
      ),
    ];
    for (const inner of held.flatMap((value) => value?.refs ?? [])) if (reached.size < 2000) reached.add(inner);
    if (ref.kind === 'object' && ref.type) reached.add(ref.type);
    if (ref.kind === 'class') for (const method of [...ref.methods.values()].flat()) reached.add(method);
  }
  return new Set([...reached].flatMap((ref) => (ref.kind === 'function' ? [ref.definition] : [])));
}

/** What an unknown caller passes. For a public function, text may come from anywhere. */
function callerArgument(m: Machine, { definition }: Closure, parameter: Parameter, isPublic: boolean): Value {
  const { name, type } = parameter;
  const isText =
    !type ||
    TEXT_TYPE.test(type) ||
    (type !== NUMBER && m.language === 'javascript' && resolveType(m, type).refs.length === 0);
  if (!isPublic || !isText || CODE_NAME.test(name)) return UNKNOWN;
  const label = name || 'options';
  const origin = m.origin(
    definition.line,
    `\`${label}\` is a parameter of the public function \`${definition.name || 'default'}\`.`,
  );
  return tainted([newTaint('parameter', `${definition.line} ${label}`, label, origin)]);
}

/** Which functions to run. Others are only run if these call or define them. */
export interface Choice {
  wanted: Set<Unit>;
  touched: Set<Unit>;
}

/** Analyses the functions of one file, each as if something unknown had called it. */
export class EntryRunner {
  private exported = new Set<FunctionDefinition>();
  private readonly registered = new Set<FunctionDefinition>();
  private readonly started = new Set<FunctionDefinition>();

  constructor(
    private readonly m: Machine,
    private readonly choice?: Choice,
  ) {}

  run(): void {
    const { m } = this;
    const scope = runModule(m, m.root);
    m.scope = scope;
    this.forceDeclarations(scope);
    for (const [name, methods] of m.root.methods) {
      if (scope.variables.has(name)) continue;
      const owner = resolveType(m, name).refs.find((ref) => ref.kind === 'class');
      for (const definition of methods) m.entries.push({ closure: { kind: 'function', definition, scope, owner } });
    }
    for (const type of m.classes) this.initialise(type);
    if (m.language === 'javascript') this.exported = exportedFunctions(m, scope);
    this.drain(0);
  }

  private forceDeclarations(scope: Scope): void {
    for (const variable of scope.variables.values()) {
      const op = variable.lazy?.value.op;
      if (op !== 'import' && op !== 'member') readVariable(this.m, variable);
    }
  }

  /** Field initialisers may hold faults, and functions. */
  private initialise(type: ClassRef): void {
    const { m } = this;
    this.forceDeclarations(type.scope);
    const fields = type.definition.fields.filter(({ isStatic, value }) => !isStatic && value);
    if (fields.length === 0) return;
    m.atLoadTime(type.scope, () => {
      const self = assumedInstance(m, type);
      if (m.language === 'java') for (const field of fields) initialValue(m, type, field, self);
      else for (const object of objectsOf(self)) buildAssumed(m, object);
    });
  }

  private isPublic({ definition, scope }: Closure): boolean {
    if (!definition.isPublic || definition.role === 'constructor') return false;
    if (this.m.language === 'javascript') return this.exported.has(definition);
    return scope.nearest(({ kind }) => kind === 'function') === undefined;
  }

  private isChosen({ closure, registration }: Entry): boolean {
    if (!this.choice) return true;
    const { wanted, touched } = this.choice;
    // The survey cannot see all registrations, nor the handlers that stand in other files.
    return registration
      ? touched.has(closure.scope.module === this.m.root ? closure.definition : this.m.root)
      : wanted.has(closure.definition);
  }

  /** Runs the functions that have been defined and not called, from the present state, and goes back to it. */
  private drain(nesting: number): void {
    const { m } = this;
    const waiting = m.entries.splice(0);
    const isCalledFromOutside = (entry: Entry): boolean =>
      entry.registration !== undefined ||
      entry.closure.definition.decorators.length > 0 ||
      this.isPublic(entry.closure);
    const rank = (entry: Entry): number => (entry.registration ? 0 : isCalledFromOutside(entry) ? 1 : 2);
    for (const entry of waiting.sort((a, b) => rank(a) - rank(b))) {
      const { definition } = entry.closure;
      const seen = entry.registration ? this.registered : isCalledFromOutside(entry) ? this.started : m.alreadyRun;

      if (seen.has(definition) || !definition.body || (nesting === 0 && !this.isChosen(entry))) continue;
      seen.add(definition);
      this.started.add(definition);
      const start = m.store.now;
      if (nesting === 0) m.epoch++;
      m.summaries.clear();
      Object.assign(m, { isLive: true, exits: [], entryStart: m.steps + m.store.work });
      m.within(entry.closure.scope, () => this.enter(entry));
      if (nesting < MAX_NESTING) this.drain(nesting + 1);
      m.store.goTo(start);
    }
    m.isLive = true;
  }

  private enter(entry: Entry): void {
    const { m } = this;
    const { closure } = entry;
    const { definition, owner } = closure;
    const roles = rolesOf(m, entry);
    m.survey?.noteUse(definition, definition);
    // A handler may read its request in a helper, and hand what it gets to another.
    if (roles.length > 0)
      m.survey?.noteSign(definition, roles.some(({ row }) => row.via !== 'signature') ? 'doubt' : 'sink');
    const isPublic = roles.length === 0 && this.isPublic(closure);
    const args = definition.parameters.map((parameter, index) => {
      const given = handlerArgument(m, closure, index, roles) ?? callerArgument(m, closure, parameter, isPublic);
      const value = parameter.rest ? given : m.typed(given, parameter.type);
      return applySources(m, rowsOf(value.names), value, { line: definition.line, label: parameter.name });
    });
    const restAt = definition.parameters.findIndex(({ rest }) => rest);
    const keywords = new Map(
      definition.parameters.flatMap(({ name, rest }, index) =>
        restAt >= 0 && index > restAt && !rest ? [[name, args[index] as Value]] : [],
      ),
    );
    const invocation = restAt < 0 ? { args } : { args: args.slice(0, restAt), spread: args[restAt], keywords };
    const self = owner && definition.self ? assumedInstance(m, owner) : undefined;
    runFunction(m, closure, invocation, self, { onReturn: returnJudge(m, closure, roles) });
  }
}
