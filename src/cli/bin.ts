import { runToExit } from './lifetime.js';
import { runProgram } from './program.js';

await runToExit((signal) => runProgram(process.argv.slice(2), signal));
