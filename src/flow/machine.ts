import type { HandlerRow } from '../core/catalog.js';
import type { RuleId, Severity } from '../core/taxonomy.js';
import { BUDGET } from './budget.js';
import type { Guide } from './changes/guide.js';
import type { FileFinder } from './file-finder.js';
import { type Reached, type Route, type Trace, traceOf } from './identity.js';
import type { Assignee, Call, FunctionDefinition, Jump, Lines, Module, Node, TypeName } from './ir.js';
import type { Library } from './library.js';
import type { Project } from './project.js';
import type { Semantics } from './semantics.js';
import { CONTENTS, type Contents, EMPTY, listContents } from './state/contents.js';
import type { Facts } from './state/facts.js';
import type { ClassRef, Closure, HeapObject } from './state/refs.js';
import type { Scope } from './state/scope.js';
import { type Moment, Store } from './state/store.js';
import type { Step, Taint } from './state/taint.js';
import { refTo, type Value } from './state/value.js';
import type { Recorder } from './summaries/recorder.js';
import type { Sign, Survey, Unit } from './survey.js';

/** A call with its arguments worked out. */
export interface Invocation {
  args: Value[];
  keywords?: Map<string, Value>;
  /** Further arguments, from a spread of unknown length. */
  spread?: Value;
  receiver?: Value;
  /** Where it stands. Absent from calls that the engine makes itself. */
  node?: Call;
}

/** How an assignment declares its names. */
export interface Binding {
  declares?: 'block' | 'function' | 'parameter';
  type?: TypeName;
}

/** A path that has jumped and not landed yet. */
export interface Exit {
  kind: Jump['kind'];
  at: Moment;
  value: Value;
  facts: Facts;
  label?: string;
}

/** What a call gave back, and what its checks proved. */
export interface CallOutcome {
  result: Value;
  facts: Facts;
}

export interface Frame {
  definition?: FunctionDefinition;
  scope?: Scope;
  caller?: Frame;
  /** Absent where the engine makes the call itself. */
  call?: Call;
  /** For an entry point that a framework calls. Empty if it only looks like a handler. */
  routes?: Route[];
  depth: number;
  /** The cost of the calls in a row that were followed with no untrusted data in them. */
  untaintedCost: number;
  loopDepth: number;
  /** How many imports and first uses are being worked out. */
  loadDepth: number;
  yielded?: HeapObject;
  deferred?: (() => void)[];
  /** Sees each value that the function returns. */
  onReturn?: (value: Value, line: number) => void;
}

export interface Finding extends Lines {
  rule: RuleId;
  /** The rule that it is filed under, if another. */
  reportAs?: RuleId;
  path: string;
  /** The function in which it was found. */
  unit: Unit;
  /** The call or property, as the code spells it. */
  name: string;
  /** Absent for a call that is unsafe whatever it is fed. */
  taint?: Taint;
  message?: string;
  severity?: Severity;
  /** Where it is reported, if not at the sink. */
  shownAt?: { path: string; line: number };
  trace: Trace;
}

/** A function that is yet to be analysed on its own. */
export interface Entry {
  closure: Closure;
  /** The receiver that it is bound to. */
  self?: Value;
  /** The library call that registered it with a framework. */
  registration?: { rows: HandlerRow[]; invocation: Invocation };
}

/** The state of the analysis of one file. Its abstract methods let the parts of the interpreter call each other. */
export abstract class Machine {
  readonly store = new Store();
  readonly language: string;
  readonly semantics: Semantics;
  readonly files: FileFinder;
  readonly library: Library;
  readonly findings: Finding[] = [];
  /** The top-level scope of each file that has been run. */
  readonly moduleScopes = new Map<string, Scope>();
  /** The files and `.properties` that the results depend on. */
  readonly consulted = new Set<string>();
  /** Results by the object that they were worked out for, such as a resolved type or import. */
  private readonly memos = new Map<object, Map<string, unknown>>();
  readonly alreadyRun = new Set<FunctionDefinition>();
  entries: Entry[] = [];
  /** The classes of the file under analysis whose fields are yet to be analysed. */
  readonly classes: ClassRef[] = [];
  exits: Exit[] = [];
  abstract scope: Scope;
  frame: Frame = { depth: 0, untaintedCost: 0, loopDepth: 0, loadDepth: 0 };
  /** False once the current path has jumped away. */
  isLive = true;
  /** How many more library calls the innermost `try` wants to hear of. */
  throwsWanted = 0;
  /** Counts entry points. 0 is the time at which modules load. */
  epoch = 0;
  /** While deferred calls run: what was thrown. */
  panic: Value | undefined;
  /** The statement that is running, whose value nothing uses. */
  statement: Node | undefined;
  /** The results of calls that carried untrusted data in the current entry point. */
  readonly recalled = new Map<FunctionDefinition, Map<string, CallOutcome>>();
  /** The checks that the current entry point has tried on its input, as the ids of facts. */
  readonly tests = new Set<string>();
  /** Whether the current entry point has looked at the names in an archive. */
  readsEntryNames = false;
  /** Whether it has left a loop early, as one does that refuses an element. */
  hasLeftLoop = false;
  /** The pieces of its latest match of a pattern. */
  lastMatch: Value | undefined;
  steps = 0;
  stepLimit: number = BUDGET.fileSteps;
  /** Present while a function's summary is worked out. */
  recorder: Recorder | undefined;
  /** In a diff, tells which calls can still matter once an entry point has grown costly. */
  guide: Guide | undefined;
  /** The line of the latest call. */
  line = 0;
  /** The step at which the current entry point began. */
  entryStart = 0;
  /** In a survey, the line of the latest call into code that was not followed. */
  skippedAtLine: number | undefined;
  /** Counts the calls that were handed untrusted data and whose meaning we do not know. */
  blindCalls = 0;
  /** Why the results are incomplete. */
  shortfall?: string;

  constructor(
    readonly project: Project,
    readonly root: Module,
    /** Present in the first pass, which follows no call and opens no file. */
    readonly survey?: Survey,
  ) {
    this.language = root.language;
    const { semantics, library, files } = project.language(root.language);
    this.semantics = semantics;
    this.files = files;
    this.library = library;
  }

  abstract evaluate(node: Node): Value;
  abstract assign(target: Assignee, value: Value, binding?: Binding): void;
  abstract call(callee: Value, invocation: Invocation): Value;
  abstract callMethod(receiver: Value, name: string, invocation: Invocation): Value;
  /** The value as its declared type describes it. */
  abstract typed(value: Value, type: TypeName | undefined, isField?: boolean): Value;
  /** The value as it is first stored under a name, which may make it a source or show a weak value's use. */
  abstract stored(value: Value, name: string, line: number): Value;
  abstract member(object: Value, name: string, line: number): Value;
  /** What is kept with a request under a key. */
  abstract attribute(request: Value, key: string | undefined): Value;

  get path(): string {
    return this.scope.module.path;
  }

  origin(line: number, message: string): Step {
    return { path: this.path, line, message, count: 0, frame: this.frame };
  }

  newObject(shape: HeapObject['shape'], contents: Contents = EMPTY): HeapObject {
    const object: HeapObject = {
      kind: 'object',
      shape,
      cell: { value: undefined, lattice: CONTENTS },
      epoch: this.epoch,
      type: undefined,
      prototype: undefined,
      isAssumed: false,
    };
    this.store.write(object.cell, contents);
    return object;
  }

  newList(items: readonly Value[], rest?: Value): Value {
    return refTo(this.newObject('list', listContents(items, rest)));
  }

  within<T>(scope: Scope, run: () => T): T {
    const outer = this.scope;
    this.scope = scope;
    const result = run();
    this.scope = outer;
    return result;
  }

  /** Runs what really happens when the program loads, whichever path needs it first. */
  atLoadTime<T>(scope: Scope, run: () => T): T {
    const { frame, exits, isLive, throwsWanted, epoch, recorder } = this;
    const loading = { depth: 0, untaintedCost: 0, loopDepth: 0, loadDepth: frame.loadDepth + 1 };
    Object.assign(this, { frame: loading, exits: [], isLive: true, throwsWanted: 0, epoch: 0, recorder: undefined });
    const result = this.store.forAllPaths(() => this.within(scope, run));
    Object.assign(this, { frame, exits, isLive, throwsWanted, epoch, recorder });
    return result;
  }

  /** Runs what sets up an object, which is no part of the summary of the function that first needs it. */
  unrecorded<T>(run: () => T): T {
    const { recorder } = this;
    this.recorder = undefined;
    const result = run();
    this.recorder = recorder;
    return result;
  }

  beginEntry(): void {
    this.recalled.clear();
    this.hasLeftLoop = false;
    this.lastMatch = undefined;
    this.guide?.beginEntry();
    Object.assign(this, { isLive: true, exits: [], readsEntryNames: false, entryStart: this.steps + this.store.work });
  }

  /** A question that comes up again while it is being answered gets `undefined`. */
  remember<T>(owner: object, key: string, compute: () => T): T | undefined {
    const known = this.memos.get(owner) ?? new Map<string, unknown>();
    this.memos.set(owner, known);
    if (!known.has(key)) known.set(key, undefined).set(key, compute());
    return known.get(key) as T | undefined;
  }

  get unit(): Unit {
    return this.frame.definition ?? this.root;
  }

  notice(sign: Sign): void {
    this.survey?.noteSign(this.unit, sign);
  }

  /** In a survey, notes that the code uses another function or file, and returns true: it is not to be followed. */
  skips(used?: FunctionDefinition | string): boolean {
    if (!this.survey) return false;
    if (used) this.survey.noteUse(this.unit, used);
    this.skippedAtLine = this.line;
    return true;
  }

  report(
    finding: Omit<Finding, 'path' | 'unit' | 'trace'> & { path?: string },
    at: Pick<Reached, 'node' | 'sink' | 'text'>,
  ): void {
    if (!this.isLive || this.recorder || this.guide?.admitsFinding() === false) return;
    if (finding.taint && finding.taint.kind !== 'secret') this.notice('inconclusive');
    this.findings.push({ path: this.path, unit: this.unit, ...finding, trace: traceOf(this, { ...finding, ...at }) });
  }
}
