import { OVERSIZED } from '../../__tests__/hardening/inputs.js';
import { writeTemporary } from './support/comparison.js';
import { timeSentinel } from './support/timing.js';

// Time and peak memory of a scan, rules only, of each input that is far past what people write.
console.log('| Input | Seconds | MB |\n|---|---|---|');
for (const [name, files] of Object.entries(OVERSIZED)) {
  const { seconds, megabytes } = await timeSentinel(writeTemporary(Object.entries(files())), [], 1);
  console.log(`| ${name} | ${seconds.toFixed(1)} | ${megabytes} |`);
}
