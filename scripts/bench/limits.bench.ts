import { OVERSIZED } from '../../__tests__/hardening/inputs.js';
import { repositoryOfChange } from './support/repository.js';
import { timeSentinel } from './support/timing.js';

// Time and peak memory of a review, rules only, of each change that is far past what people write.
console.log('| Input | Seconds | MB |\n|---|---|---|');
for (const [name, files] of Object.entries(OVERSIZED)) {
  const { seconds, megabytes } = await timeSentinel(
    repositoryOfChange([], Object.entries(files())),
    ['--diff', 'HEAD^'],
    1,
  );
  console.log(`| ${name} | ${seconds.toFixed(1)} | ${megabytes} |`);
}
