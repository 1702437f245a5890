/** A vitest reporter that fails the run on a skipped test: CI has every tool, so a skip there hides a gap. */
export default class NoSkips {
  onTestRunEnd(modules) {
    const skipped = modules.flatMap((module) => [...module.children.allTests('skipped')]);
    for (const test of skipped) console.error(`Skipped in CI: ${test.fullName} (${test.result().note ?? 'no reason'})`);
    if (skipped.length > 0) process.exitCode = 1;
  }
}
