import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const SHELLS: Catalog = {
  sinks: [
    {
      rule: 'command-injection',
      name: [
        'shelljs.exec',
        'child-process-promise.exec',
        'node-cmd.run',
        'node-cmd.runSync',
        'sudo-prompt.exec',
        'ssh2.Client.exec',
        ...members('execa', 'command commandSync execaCommand execaCommandSync'),
      ],
      arguments: [0],
    },
    {
      rule: 'command-injection',
      name: ['execa', 'execa.execa', 'execa.execaSync', 'cross-spawn', 'cross-spawn.sync'],
      arguments: [0, 1],
      form: 'argv',
      unless: [{ argument: 'shell' }],
    },
    {
      rule: 'command-injection',
      name: ['execa', 'execa.execa', 'execa.execaSync', 'cross-spawn', 'cross-spawn.sync'],
      arguments: [0, 1],
      when: [{ argument: 'shell' }],
    },
  ],
  sanitizers: [
    {
      name: [
        'shell-quote.quote',
        'shell-escape',
        'any-shell-escape',
        'shlex.quote',
        'shescape.quote',
        'shescape.Shescape.quote',
      ],
      rules: ['command-injection'],
    },
  ],
};
