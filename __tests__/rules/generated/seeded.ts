/** Settings for fast-check. `PROPERTY_SEED` and `PROPERTY_RUNS` make a longer search by hand. */
export function seeded(numRuns) {
  return { seed: Number(process.env.PROPERTY_SEED ?? 1), numRuns: Number(process.env.PROPERTY_RUNS ?? numRuns) };
}

/** Files as one text, for the message of a failure. */
export function listing(files, paths = Object.keys(files)) {
  return paths.map((path) => `--- ${path}\n${files[path] ?? '(absent)\n'}`).join('');
}
