import type { Snapshot } from '../core/snapshot.js';
import type { RuleId } from '../core/taxonomy.js';
import { parseableOf } from '../languages/registry.js';
import { treeOf } from '../syntax/parse.js';
import type { Fix } from './checks/check.js';
import { type Call, Code } from './checks/code.js';
import type { Fault } from './fault.js';

/** Swaps a call for one of the same shape and meaning. A stronger hash or cipher changes stored data, so it has none. */
export interface FlowFix {
  ruleId: RuleId;
  /** The last words of the calls' names, with spaces between them. */
  words: string;
  rewrite(call: Call, code: Code): Fix | undefined;
}

/** Adds the mechanical fix to a data-flow finding that has one. */
export async function withFix(fault: Fault, snapshot: Snapshot): Promise<Fault> {
  const { ruleId, path, lines } = fault;
  const text = (await snapshot.read(path)) ?? '';
  const file = parseableOf(path, text);
  // A notebook's code is escaped in its file, where a fix would not fit.
  const flow = file?.text.length === text.length ? await file.language.flow?.() : undefined;
  const known = flow?.fixes.find((each) => each.ruleId === ruleId);
  const root = file && known && (await treeOf(file));
  if (!flow || !known || !root) return fault;
  const code = new Code(path, root, flow.shapes);
  for (const word of code.leaves(known.words)) {
    const call = lines.startLine <= word.line && word.line <= lines.endLine ? code.callOf(word) : undefined;
    const fix = call && known.rewrite(call, code);
    if (!fix) continue;
    const existingCode = text.slice(fix.at.startIndex, fix.at.endIndex);
    return { ...fault, edits: [{ path, existingCode, replacement: fix.replacement, nearLine: lines.startLine }] };
  }
  return fault;
}
