import { readdirSync } from 'node:fs';

// `npm run bench -- NAME ARGS` runs `NAME.bench.ts` from this folder with the remaining arguments.
const SUFFIX = '.bench.ts';
const names = readdirSync(import.meta.dirname)
  .filter((file) => file.endsWith(SUFFIX))
  .map((file) => file.slice(0, -SUFFIX.length));
const [name] = process.argv.splice(2, 1);

if (name && names.includes(name)) {
  await import(`./${name}${SUFFIX}`);
} else {
  console.error(`Usage: npm run bench -- NAME [ARGS]\nNames: ${names.join(', ')}\nSee docs/benchmarks.md.`);
  process.exitCode = 2;
}
