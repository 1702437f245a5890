import type { Call } from '../ir.js';
import { ancestorsOf, type Body, isRelated, methodOf, type Place, rootOf } from './body.js';

/** A place that a value comes to: an argument of a call, a field, or the function's result. */
export interface Destination {
  key: string;
  place: Place;
}

const MAX_STEPS = 200;

/**
 * Where a value goes in its function, through variables and the calls that `passes` lets it through. The order of
 * statements counts, and branches do not.
 */
export function destinationsOf(body: Body, start: Place, passes: (call: Call) => boolean): Destination[] {
  const found: Destination[] = [];
  const waiting = new Set([start]);
  for (const from of waiting) {
    if (waiting.size > MAX_STEPS) break;
    let child = from;
    for (const place of ancestorsOf(from)) {
      const { node } = place;
      if (node.op === 'call') {
        if (!passes(node)) break;
        const at = node.args.findIndex(({ value }) => value === child.node);
        if (at >= 0) found.push({ key: `${methodOf(node)} ${node.args[at]?.keyword ?? at}`, place });
      } else if (node.op === 'assign' && node.value === child.node) {
        const { target } = node;
        if (target.op === 'member' || target.op === 'index')
          found.push({ key: `= ${target.op === 'member' ? target.name : '[]'}`, place });
        const names = target.op === 'pattern' ? target.parts.map((part) => part.target) : [target];
        for (const name of names)
          if (name?.op === 'name') for (const read of readsAfter(body, name.name, place, passes)) waiting.add(read);
        break;
      } else if ((node.op === 'jump' && node.kind === 'return') || node.op === 'yield' || node.op === 'function') {
        found.push({ key: 'return', place });
        break;
      } else if (node.op === 'if' ? node.test === child.node : /^(jump|assign|loop|each|switch|try)$/.test(node.op))
        break;
      else if (node.op === 'block' && (node.body.at(-1) !== child.node || !isValue(place))) break;
      child = place;
    }
  }
  return found;
}

function isValue({ parent }: Place): boolean {
  return parent !== undefined && /^(assign|call|text|binary|list|record|jump)$/.test(parent.node.op);
}

/** The reads of a path from some place on, until it is replaced by the result of a call that does not pass it on. */
export function readsAfter(
  body: Body,
  path: string,
  from: Place | undefined,
  passes: (call: Call) => boolean,
): Place[] {
  const reads: Place[] = [];
  const first = from ? body.spanOf(from)[1] : 0;
  let end = body.places.length;
  for (const place of body.mentionsOf(rootOf(path))) {
    const [at, after] = body.spanOf(place);
    if (at < first) continue;
    if (at >= end || reads.length >= MAX_STEPS) break;
    const read = body.pathAt(place);
    if (read) {
      if (isRelated(read, path)) reads.push(place);
    } else if (path === rootOf(path) && body.within(place.node).some(({ node }) => node.op === 'call' && !passes(node)))
      end = Math.min(end, after);
  }
  return reads;
}
