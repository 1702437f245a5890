import { subscribe, unsubscribe } from 'node:diagnostics_channel';

/** Calls back whenever `fetch` has written out every request that was made. Returns a function that ends the watch. */
export function watchDepartures(onAllSent: () => void): () => void {
  const unsent = new Set<unknown>();
  const requestOf = (message: unknown): unknown => (message as { request: unknown }).request;
  const arrive = (message: unknown): void => void unsent.add(requestOf(message));
  const depart = (message: unknown): void => {
    if (unsent.delete(requestOf(message)) && unsent.size === 0) onAllSent();
  };
  const listeners = Object.entries({ create: arrive, bodySent: depart, error: depart });
  for (const [event, listener] of listeners) subscribe(`undici:request:${event}`, listener);
  return () => {
    for (const [event, listener] of listeners) unsubscribe(`undici:request:${event}`, listener);
  };
}
