import type { Change } from '../../core/change.js';
import { baseName } from '../../core/file-names.js';
import { addedRange, type EditedFile, linesIn } from '../../program/change/edited-file.js';
import { oneLine } from '../excerpt.js';

const LOCKFILES_OF_MANIFEST = new Map([
  ['package.json', ['package-lock.json', 'npm-shrinkwrap.json', 'yarn.lock', 'pnpm-lock.yaml', 'bun.lock']],
  ['deno.json', ['deno.lock']],
  ['pyproject.toml', ['poetry.lock', 'uv.lock', 'pdm.lock']],
  ['Pipfile', ['Pipfile.lock']],
  ['go.mod', ['go.sum']],
  ['Cargo.toml', ['Cargo.lock']],
  ['Gemfile', ['Gemfile.lock']],
  ['composer.json', ['composer.lock']],
  ['build.gradle', ['gradle.lockfile']],
  ['build.gradle.kts', ['gradle.lockfile']],
  ['mix.exs', ['mix.lock']],
  ['pubspec.yaml', ['pubspec.lock']],
  ['Podfile', ['Podfile.lock']],
  ['Package.swift', ['Package.resolved']],
]);
/** Package names and version numbers, in any of these formats. */
const WORD = /@?\w[\w./-]*\w/g;
const MAX_WORDS_TRIED = 200;
const MAX_WORDS_NAMED = 12;

/** The lockfiles beside a manifest, or else those of the nearest workspace above it. */
async function lockfilesOf({ head }: Change, manifest: string): Promise<{ path: string; bytes: Buffer }[]> {
  const names = LOCKFILES_OF_MANIFEST.get(baseName(manifest)) ?? [];
  const folders = manifest.split('/').slice(0, -1);
  const found: { path: string; bytes: Buffer }[] = [];
  for (let depth = folders.length; depth >= 0 && found.length === 0; depth--) {
    for (const name of names) {
      const path = [...folders.slice(0, depth), name].join('/');
      const bytes = await head.readBytes(path);
      if (bytes) found.push({ path, bytes: Buffer.from(bytes) });
    }
  }
  return found;
}

/** Says how each changed manifest stands to its lockfile, which is too long to show. It quotes only the manifest. */
export async function describeLockfiles(change: Change, files: EditedFile[]): Promise<string> {
  const rows: string[] = [];
  for (const { path: manifest, head, hunks } of change.mode === 'diff' ? files : []) {
    for (const { path, bytes } of await lockfilesOf(change, manifest)) {
      const before = await change.base.readBytes(path);
      const state = before && bytes.equals(before) ? 'is not changed' : 'is changed too';
      const added = hunks.flatMap((hunk) => linesIn(head, addedRange(hunk)));
      const words = [...new Set(added.flatMap(({ text }) => text.match(WORD) ?? []))].slice(0, MAX_WORDS_TRIED);
      const locked = bytes.toString().toLowerCase();
      const absent = words.filter((word) => !locked.includes(word.toLowerCase())).slice(0, MAX_WORDS_NAMED);
      rows.push(oneLine(`${path}, the lockfile of ${manifest}, ${state}.`));
      if (absent.length > 0) rows.push(oneLine(`Words on the added lines that it lacks: ${absent.join(' ')}`));
    }
  }
  return rows.join('\n');
}
