import type { TemplateEngine } from '../../flow/templates/template.js';

const JINJA = {
  extensions: ['.jinja', '.jinja2', '.j2'],
  inPlainPages: true,
  marks: ['{{', '{%'],
  parse: async (text: string) => (await import('./jinja.js')).parseJinja(text),
};

export const TEMPLATE_ENGINES: readonly TemplateEngine[] = [
  { ...JINJA, id: 'jinja', hosts: ['python'] },
  { ...JINJA, id: 'django', hosts: ['python'], extensions: ['.djhtml'], callsMembers: true, inheritsEscaping: true },
  { ...JINJA, id: 'nunjucks', hosts: ['javascript'], extensions: ['.njk', '.nunjucks'] },
];

const PLAIN_PAGES = ['.html', '.htm', '.xhtml'];
const TEMPLATE_FOLDER = /(^|\/)(templates?|views?|tmpls?|jinja2|partials|layouts|jsps?|WEB-INF)\//i;

/** The engines that a file may be written for, by its name. */
export function enginesFor(path: string): TemplateEngine[] {
  const extension = path.slice(path.lastIndexOf('.')).toLowerCase();
  const isPlain = PLAIN_PAGES.includes(extension);
  return TEMPLATE_ENGINES.filter(({ extensions, inPlainPages }) =>
    isPlain ? inPlainPages : extensions.includes(extension),
  );
}

export function isInTemplateFolder(path: string): boolean {
  return TEMPLATE_FOLDER.test(path);
}

/** Whether its name or place says that a file is a template. A page elsewhere may be one too. */
export function isNamedAsTemplate(path: string): boolean {
  const isPlain = PLAIN_PAGES.some((extension) => path.toLowerCase().endsWith(extension));
  return isPlain ? isInTemplateFolder(path) : enginesFor(path).length > 0;
}
