import { type Transform, transform } from 'sucrase';

/** Strips types and JSX, and keeps every line where it is. Throws on a syntax error. */
export function compile(path: string, source: string, format: 'module' | 'commonjs'): string {
  const transforms: Transform[] = [];
  if (/\.[cm]?tsx?$/.test(path)) transforms.push('typescript');
  if (path.endsWith('x')) transforms.push('jsx');
  if (format === 'commonjs') transforms.push('imports');
  const options = { transforms, disableESTransforms: true, jsxRuntime: 'automatic', production: true } as const;
  if (format === 'module') return transform(source, options).code;
  // CommonJS already has the names that a module defines for itself.
  const adapted = source
    .replace(/\bimport\.meta\b/g, '__sentinelMeta(module.filename)')
    .replace(/^const (require|__dirname|__filename)\b/gm, 'var $1');
  return transform(adapted, options).code;
}
