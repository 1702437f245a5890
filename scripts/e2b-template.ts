// Builds the E2B template that has every toolchain Sentinel uses. See docs/fixes.md.
import { parseArgs } from 'node:util';
import { defaultBuildLogger, Template } from 'e2b';
import { messageOf } from '../src/core/errors.js';

const USAGE = 'Usage: npx tsx scripts/e2b-template.ts [--name NAME] [--print]';

// Go's own image, because a distribution's Go is older than many a go.mod asks for.
const template = Template()
  .fromImage('golang:1.26-trixie')
  .aptInstall(['nodejs', 'npm', 'python3', 'python3-pytest', 'python3-venv', 'default-jdk-headless', 'maven'], {
    noInstallRecommends: true,
  })
  // Sentinel compiles the TypeScript of repros itself. These serve a project's `test_command`.
  .npmInstall(['typescript', 'tsx'], { g: true });

try {
  const { values } = parseArgs({
    options: { name: { type: 'string', default: 'sentinel' }, print: { type: 'boolean' } },
  });
  if (values.print) {
    console.log(Template.toDockerfile(template));
  } else {
    if (!process.env.E2B_API_KEY) throw new Error('Set E2B_API_KEY to build the template, or use --print to read it.');
    await Template.build(template, values.name, { cpuCount: 2, memoryMB: 4096, onBuildLogs: defaultBuildLogger() });
    console.log(`Built. Set E2B_TEMPLATE=${values.name} to use it.`);
  }
} catch (error) {
  console.error(`${messageOf(error)}\n${USAGE}`);
  process.exitCode = 2;
}
