import { AsyncLocalStorage } from 'node:async_hooks';
import pLimit from 'p-limit';

/** The run, `{ env, stdout, stderr }`, that the calling code belongs to. */
const runs = new AsyncLocalStorage();
let active = 0;
let restore;

/** Gives each run its own `process.env` and output. Code outside any run keeps the real ones. */
function redirect() {
  const real = process.env;
  const env = () => runs.getStore()?.env ?? real;
  const traps = ['get', 'has', 'ownKeys', 'getOwnPropertyDescriptor', 'deleteProperty'].map((trap) => [
    trap,
    (_, name) => Reflect[trap](env(), name),
  ]);
  process.env = new Proxy(
    {},
    { ...Object.fromEntries(traps), set: (_, name, value) => Reflect.set(env(), name, value) },
  );
  const writers = ['stdout', 'stderr'].map((name) => {
    const stream = process[name];
    const { write } = stream;
    stream.write = (text, ...rest) => {
      const run = runs.getStore();
      if (!run) return write.call(stream, text, ...rest);
      run[name] += text;
      return true;
    };
    return [stream, write];
  });
  return () => {
    process.env = real;
    for (const [stream, write] of writers) stream.write = write;
    // Tracking slows down every promise.
    runs.disable();
  };
}

/**
 * Runs `main(signal)`, which gives an exit code, as if it were a process with the variables `env`. Runs may overlap.
 * What Node itself reads from the environment, such as TMPDIR or NODE_OPTIONS, needs a real process.
 */
export async function runInProcess(main, env) {
  const defined = Object.entries(env).filter(([, value]) => value !== undefined);
  const run = {
    env: Object.fromEntries(defined.map(([name, value]) => [name, String(value)])),
    stdout: '',
    stderr: '',
  };
  const exit = new AbortController();
  if (active++ === 0) restore = redirect();
  try {
    const code = await runs.run(run, main, exit.signal);
    return { code, signal: null, stdout: run.stdout, stderr: run.stderr };
  } finally {
    // As the end of a process would, this stops what the run abandoned.
    exit.abort();
    if (--active === 0) restore();
  }
}

const oneAtATime = pLimit(1);

/** A process has one working folder, so those who need their own take turns. */
export function inFolder(folder, work) {
  return oneAtATime(async () => {
    const before = process.cwd();
    process.chdir(folder ?? before);
    try {
      return await work();
    } finally {
      process.chdir(before);
    }
  });
}
