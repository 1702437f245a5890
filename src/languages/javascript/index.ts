import type { Language } from '../language.js';
import { scriptsOfComponent } from './components.js';
import { grammars } from './grammars.js';

export const javascript: Language = {
  id: 'javascript',
  family: 'javascript',
  scoping: {
    sees: 'none',
    exportsImports: false,
    implicitSelf: false,
    separateMethods: false,
    membersApart: false,
    overrides: true,
    duckTyped: true,
  },
  resolver: async (files) => (await import('./resolver/index.js')).openResolver(files),
  titles: ['JavaScript', 'TypeScript'],
  flow: async () => (await import('./flow.js')).FLOW,
  validity: async () => (await import('./validity.js')).VALIDITY,
  toolchain: async () => (await import('./toolchain/index.js')).TOOLCHAIN,
  grammars,
  containers: { '.vue': scriptsOfComponent, '.svelte': scriptsOfComponent },
};
