import { bothFacts, commonFacts, type Facts, NO_FACTS, sharedLength } from './facts.js';

/** How the contents of a cell combine where paths meet. */
export interface Lattice<T> {
  join(a: T, b: T): T;
  /** As `join`, at the head of a loop: what differs may take any value on a later round. */
  widen(a: T, b: T): T;
  settle(value: T, facts: Facts): T;
}

/** A variable, or the contents of an object. Empty on a path that never made it. */
export interface Cell<T = unknown> {
  value: T | undefined;
  readonly lattice: Lattice<T>;
}

/** A point on one path through the program: the last write, linked to those before. */
export interface Moment {
  readonly cell: Cell;
  readonly before: unknown;
  readonly after: unknown;
  readonly parent: Moment | undefined;
  readonly depth: number;
}

const FACTS: Lattice<Facts> = { join: commonFacts, widen: commonFacts, settle: (facts) => facts };

function commonAncestor(first: Moment, second: Moment): Moment {
  let [a, b] = [first, second];
  while (a !== b) {
    if (a.depth >= b.depth) a = a.parent as Moment;
    else b = b.parent as Moment;
  }
  return a;
}

/** The latest value of each cell that was written after `start` on the way to `end`. */
export function writesBetween(start: Moment, end: Moment): Map<Cell, unknown> {
  const writes = new Map<Cell, unknown>();
  for (let at = end; at.depth > start.depth; at = at.parent as Moment) {
    if (!writes.has(at.cell)) writes.set(at.cell, at.after);
  }
  return writes;
}

/** The program's memory. Writes form a tree, so that a branch costs what it changes and not a copy of everything. */
export class Store {
  private readonly factsCell: Cell<Facts> = { value: NO_FACTS, lattice: FACTS };
  now: Moment = { cell: this.factsCell, before: NO_FACTS, after: NO_FACTS, parent: undefined, depth: 0 };
  /** Writes undone, redone and compared so far, which count against the budget. */
  work = 0;

  get facts(): Facts {
    return this.factsCell.value ?? NO_FACTS;
  }

  learn(facts: Facts | undefined): void {
    if (facts && facts.length > 0) this.write(this.factsCell, bothFacts(this.facts, facts));
  }

  write<T>(cell: Cell<T>, value: T): void {
    if (cell.value === value) return;
    this.now = { cell, before: cell.value, after: value, parent: this.now, depth: this.now.depth + 1 };
    cell.value = value;
  }

  goTo(target: Moment): void {
    const fork = commonAncestor(this.now, target);
    this.work += this.now.depth + target.depth - 2 * fork.depth;
    for (let at = this.now; at !== fork; at = at.parent as Moment) at.cell.value = at.before;
    if (target !== fork) for (const [cell, value] of writesBetween(fork, target)) cell.value = value;
    this.now = target;
  }

  /** Continues from the meeting of one or more paths. */
  merge(paths: Moment[], how: 'join' | 'widen' = 'join'): void {
    const ends = [...new Set(paths)];
    const fork = ends.reduce(commonAncestor);
    this.goTo(fork);
    if (ends.length === 1) return;
    const sides = ends.map((end) => writesBetween(fork, end));
    // What was known before the paths parted stays known, so only the rest has to be written into values.
    const factsOfSides = sides.map((writes) => {
      const facts = writes.get(this.factsCell) as Facts | undefined;
      return facts?.slice(sharedLength(facts, this.facts));
    });
    const cells = new Set<Cell>();
    for (const writes of sides) for (const cell of writes.keys()) cells.add(cell);
    this.work += cells.size * sides.length;
    for (const cell of cells) {
      let merged: unknown;
      for (let side = 0; side < sides.length; side++) {
        const [written, facts] = [sides[side]?.get(cell) ?? cell.value, factsOfSides[side]];
        if (written === undefined) continue;
        const value = facts ? cell.lattice.settle(written, facts) : written;
        merged = merged === undefined ? value : cell.lattice[how](merged, value);
      }
      this.write(cell, merged);
    }
  }

  /** Makes writes that hold on every path, for what is set up on first use but really happened at the start. */
  forAllPaths<T>(run: () => T): T {
    const [start, facts] = [this.now, this.facts];
    try {
      return run();
    } finally {
      this.now = start;
      this.factsCell.value = facts;
    }
  }
}
