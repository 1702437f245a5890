const pending = [];

/** A helper cannot call `afterAll` as it loads: it is loaded once for all the test files of a worker. */
export function afterFile(step) {
  pending.push(step);
}

export async function cleanUp() {
  for (const step of pending.splice(0).reverse()) await step();
}
