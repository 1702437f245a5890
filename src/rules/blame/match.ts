import { isAtLeast } from '../../core/taxonomy.js';
import { type Fault, placesOf } from '../fault.js';
import { normalise, shapeOf } from './code.js';
import { type Side, symbolAt, type Trees } from './trees.js';

/** Faults of base and head with equal keys are the same fault. Undefined matches nothing. */
type Key = (fault: Fault, side: Side) => Promise<unknown[] | undefined>;

const coreOf = (fault: Fault): string => fault.core ?? fault.existingCode;
// A secret is its exact value: punctuation in it is not layout.
const isSecret = (fault: Fault): boolean => /^(?:hardcoded-secret|insecure-default-password)$/.test(fault.ruleId);
const identityOf = (fault: Fault): string => (isSecret(fault) ? coreOf(fault) : normalise(coreOf(fault)));
const sourceCodeOf = (fault: Fault): string => normalise(fault.flow?.[0]?.code ?? '');

async function homeOf(fault: Fault, side: Side): Promise<[path: string, symbol: string | undefined]> {
  return [side.headPath(fault.path), (await symbolAt(side, { path: fault.path, ...fault.lines }))?.name];
}

const samePlace: Key = async (fault, side) => {
  const places = [{ path: fault.path, ...fault.lines }, ...(fault.flow?.slice(0, 1) ?? [])];
  const lines = places.map(({ path, startLine }) => side.untouchedLine(path, startLine));
  if (lines.includes(undefined)) return undefined;
  return [lines, places.map(({ path }) => side.headPath(path)), identityOf(fault)];
};

/** From the surest to the loosest. Each pairs faults one to one, so a second copy of an old fault is new. */
const SAME_CODE: Key[] = [
  // Reformatted, or moved within its function or along with it.
  async (fault, side) => [await homeOf(fault, side), identityOf(fault), sourceCodeOf(fault)],
  // The same sink, fed by a source that was itself edited.
  async (fault, side) => [await homeOf(fault, side), identityOf(fault)],
  // The same but for the names of variables.
  async (fault, side) => (isSecret(fault) ? undefined : [await homeOf(fault, side), shapeOf(coreOf(fault))]),
];

const movedCode = (fault: Fault): unknown[] => [isSecret(fault) ? coreOf(fault) : normalise(fault.existingCode)];

/** Removes the pairs that a key finds. A fault that grew more severe pairs with nothing. */
async function unpaired(
  faults: { base: Fault[]; head: Fault[] },
  trees: Trees,
  key: Key,
  mayPair: (before: Fault, after: Fault) => Promise<boolean> = async () => true,
): Promise<{ base: Fault[]; head: Fault[] }> {
  if (faults.base.length === 0 || faults.head.length === 0) return faults;
  const keyOf = async (fault: Fault, side: Side): Promise<string | undefined> => {
    const parts = await key(fault, side);
    return parts && JSON.stringify([fault.ruleId, parts]);
  };
  const waiting = new Map<string | undefined, Set<Fault>>();
  for (const fault of faults.base) {
    const id = await keyOf(fault, trees.base);
    if (id) waiting.set(id, (waiting.get(id) ?? new Set<Fault>()).add(fault));
  }
  const paired = new Set<Fault>();
  for (const after of faults.head) {
    const alike = waiting.get(await keyOf(after, trees.head));
    for (const before of alike ?? []) {
      if (!isAtLeast(before.severity, after.severity) || !(await mayPair(before, after))) continue;
      alike?.delete(before);
      paired.add(before).add(after);
      break;
    }
  }
  const isLeft = (fault: Fault): boolean => !paired.has(fault);
  return { base: faults.base.filter(isLeft), head: faults.head.filter(isLeft) };
}

/** Mending one function while breaking another in the same way is no move: both functions exist on both sides. */
async function isMove(before: Fault, after: Fault, trees: Trees): Promise<boolean> {
  const [[fromPath, from], [toPath, to]] = [await homeOf(before, trees.base), await homeOf(after, trees.head)];
  if (from === undefined || to === undefined || isSecret(after)) return true;
  const declares = async (side: Side, path: string | null, name: string): Promise<boolean> =>
    path !== null && (await side.symbolsOf(path)).some((symbol) => symbol.name === name);
  return !(await declares(trees.head, fromPath, from)) || !(await declares(trees.base, trees.basePath(toPath), to));
}

/** The faults of head that base does not have. */
export async function newFaults(base: Fault[], head: Fault[], trees: Trees): Promise<Fault[]> {
  let left = await unpaired({ base, head }, trees, samePlace);
  // A fault of base whose lines are all untouched did not move, and cannot account for another one.
  left = { ...left, base: left.base.filter((fault) => placesOf(fault).some(trees.isEditedAtBase)) };
  for (const key of SAME_CODE) left = await unpaired(left, trees, key);
  const moved: Key = async (fault) => movedCode(fault);
  return (await unpaired(left, trees, moved, (before, after) => isMove(before, after, trees))).head;
}
