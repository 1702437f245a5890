import { preloadParser } from '../syntax/parser.js';

/** Starts to load the parser and the data-flow engine. Call it before opening the source, so that they load while git works. */
export function preloadRules(): void {
  // The review meets any fault again, and reports it.
  void Promise.allSettled([preloadParser(), import('../flow/index.js')]);
}
