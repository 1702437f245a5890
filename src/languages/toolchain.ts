import type { FileChanges, SandboxJob } from '../core/sandbox.js';
import type { Snapshot } from '../core/snapshot.js';
import type { ReproRunner } from './repro.js';

/** How a language's code is installed, built and run in a sandbox. */
export interface Toolchain {
  repro: ReproRunner;
  suites: TestRunner[];
  /** Whether the runners take a file for a test. */
  isTest(path: string): boolean;
  /** Whether a test depends on a file by its place alone. Undefined where their names decide. */
  governs?(path: string, test: string): boolean | undefined;
  /** The runner of a test file and the folder to start it in. Undefined when none is known to run it. */
  suiteOf(path: string, project: Project): Promise<{ runner: TestRunner; folder: string } | undefined>;
  /** Lines that make the language's tools work for a configured `test_command`. */
  commandPreamble?: string;
  /** Each group that matches in a test run's output names a package that is not installed. */
  missingPackage: RegExp;
  /** The names of the files that declare dependencies. */
  declarations?: RegExp;
  installer: Installer;
  /** Builds that come before the timed runs of a file. Each script runs once in a sandbox. */
  warmUps?(path: string): Pick<SandboxJob, 'script' | 'setup'>[];
  host: HostNeeds;
}

export interface Project {
  head: Snapshot;
  /** Every path of head. */
  paths: ReadonlySet<string>;
}

export interface Installer {
  manifests: string[];
  /** Where to install for a file. */
  folderOf(path: string, manifests: string[], paths: ReadonlySet<string>): string | undefined;
  script: string;
}

export interface TestRunner {
  name: string;
  /** The program that `--execute-install` would supply, if it is a dependency of the project. */
  installable?: string;
  /** Lines that come before the command, run at the root. `touched` are the files whose tests these are. */
  preamble(folder: string, touched: string[], project: Project): string;
  command(folder: string, files: string[]): string;
  helpers?(files: string[], changes: FileChanges, head: Snapshot): Promise<Map<string, string>>;
  /** The first group that matched is the name of a failed test or file. */
  failure: RegExp;
  /** Its group names a passed test as `failure` would. */
  pass?: RegExp;
  anyPassed: RegExp;
  foundNoTests?(exitCode: number, output: string): boolean;
  /** Whether a failure bears the name of a file that could not be loaded, and not a test's. Unless given, any may. */
  isLoadFailure?(name: string): boolean;
}

/** A program of the operator's that the local sandbox shows. */
export interface HostProgram {
  name: string;
  /** What it needs of its installation. The rest, such as `etc/npmrc` or `conf/settings.xml`, may hold credentials. */
  parts: string[];
  /** The entries of `lib` that are its own, where it shares an installation with the operator's other files. */
  libraries?: RegExp;
  /** A file of a real installation. Without it, the program is a version manager's shim or stands alone. */
  landmark: string;
  /** Has the program print its own path, or its installation's. */
  locate: { args: string[]; pattern: RegExp };
}

/** What a sandbox must supply. */
export interface HostNeeds {
  programs: HostProgram[];
  /** What the programs read in /etc: entries by a pattern, and single paths. */
  etcEntries?: RegExp;
  etcFiles?: string[];
  /** The variable that names the trusted certificates during an install. */
  certificatesVariable?: string;
  /** A job's `PATH`, in Bash, with the language's folders added to `path`. */
  searchPath?(path: string): string;
  /** A folder of installed packages in the checkout, which the runtime also finds above the copy. */
  packageFolder?: string;
}
