export const EXTENSIONS = {
  python: ['.py', '.pyi', '.pyw'],
  javascript: ['.js', '.jsx', '.mjs', '.cjs'],
  typescript: ['.ts', '.mts', '.cts'],
  tsx: ['.tsx'],
  java: ['.java'],
  go: ['.go'],
  rust: ['.rs'],
  ruby: ['.rb', '.rake'],
  csharp: ['.cs'],
  php: ['.php'],
  c: ['.c', '.h'],
  cpp: ['.cc', '.cpp', '.cxx', '.hh', '.hpp', '.hxx'],
  kotlin: ['.kt', '.kts'],
} as const;

export type Language = keyof typeof EXTENSIONS;

const LANGUAGE_OF_EXTENSION = new Map<string, Language>(
  Object.entries(EXTENSIONS).flatMap(([language, extensions]) =>
    extensions.map((extension) => [extension, language as Language] as const),
  ),
);

export function languageOf(path: string): Language | undefined {
  return LANGUAGE_OF_EXTENSION.get(path.slice(path.lastIndexOf('.')).toLowerCase());
}
