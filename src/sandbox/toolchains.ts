import { execFile } from 'node:child_process';
import { existsSync, lstatSync, readdirSync, readlinkSync, realpathSync } from 'node:fs';
import { homedir } from 'node:os';
import path from 'node:path';
import { promisify } from 'node:util';
import { findProgram, searchFolders } from '../core/programs.js';
import type { HostProgram } from '../languages/toolchain.js';

export interface Toolchains {
  /** Files and folders outside the system's own, to show read-only at their real paths. */
  mounts: string[];
  /** The folders that come first on the sandbox's `PATH`. */
  binFolders: string[];
}

const LOCATE_TIMEOUT_MS = 20_000;

const prefixOf = (program: string): string => path.dirname(path.dirname(program));

async function findInstallation(
  tool: HostProgram,
  program: string,
  searchPath: string,
  checkout?: string,
): Promise<string | undefined> {
  const known = [program, realpathSync(program)]
    .map(prefixOf)
    .find((prefix) => existsSync(path.join(prefix, tool.landmark)));
  if (known) return known;
  // The checkout's own environment may run in the sandbox, but only a program from outside it is asked out here.
  const outside = findProgram(tool.name, searchPath, checkout);
  if (!outside) return undefined;
  const env = { PATH: searchFolders(searchPath, checkout).join(path.delimiter), HOME: homedir() };
  const options = { cwd: '/', env, timeout: LOCATE_TIMEOUT_MS };
  const printed = await promisify(execFile)(outside, tool.locate.args, options).catch(() => undefined);
  return printed && tool.locate.pattern.exec(`${printed.stdout}\n${printed.stderr}`)?.[1];
}

/** The home folder and `~/.local` hold much else beside a toolchain. */
function isPersonal(prefix: string): boolean {
  return `${homedir()}/.local/`.startsWith(path.join(prefix, '/'));
}

function partsOf(tool: HostProgram, executable: string): string[] {
  const prefix = prefixOf(executable);
  if (!isPersonal(prefix)) return tool.parts.map((part) => path.join(prefix, part));
  const libraries = path.join(prefix, 'lib');
  const own = existsSync(libraries) ? readdirSync(libraries).filter((name) => tool.libraries?.test(name)) : [];
  return [executable, ...own.map((name) => path.join(libraries, name))];
}

/** A file and each that it links to in turn. */
function linkChain(file: string): string[] {
  if (!lstatSync(file).isSymbolicLink()) return [file];
  return [file, ...linkChain(path.resolve(realpathSync(path.dirname(file)), readlinkSync(file)))];
}

async function findToolchain(
  tool: HostProgram,
  searchPath: string,
  checkout?: string,
): Promise<Toolchains | undefined> {
  const program = findProgram(tool.name, searchPath);
  const prefix = program && (await findInstallation(tool, program, searchPath, checkout));
  const executable = prefix && path.join(prefix, 'bin', tool.name);
  if (!executable || !existsSync(executable)) return undefined;
  // A virtual environment's interpreter is a link into the installation that it was made from.
  const chain = linkChain(executable);
  // A link that is mounted by itself becomes a plain file, which no longer leads to its installation.
  const start = chain.find((file) => !isPersonal(prefixOf(file)) && path.basename(file) === tool.name) ?? executable;
  const mounts = chain.slice(chain.indexOf(start)).flatMap((file) => partsOf(tool, file));
  return { mounts: mounts.filter(existsSync), binFolders: [path.dirname(start)] };
}

/** Finds the operator's toolchains, also behind the shims of pyenv, asdf and their like. */
export async function findToolchains(
  programs: HostProgram[],
  searchPath: string,
  checkout?: string,
): Promise<Toolchains> {
  const found = (await Promise.all(programs.map((tool) => findToolchain(tool, searchPath, checkout)))).filter(
    (one) => !!one,
  );
  const outsideSystem = (files: string[], system: RegExp): string[] =>
    [...new Set(files)].filter((file) => !system.test(file));
  return {
    mounts: outsideSystem(
      found.flatMap((one) => one.mounts),
      /^\/(usr|bin|lib|lib64)(\/|$)/,
    ),
    binFolders: outsideSystem(
      found.flatMap((one) => one.binFolders),
      /^(\/usr(\/local)?)?\/bin$/,
    ),
  };
}
