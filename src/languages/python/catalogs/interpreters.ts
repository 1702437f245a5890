import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const INTERPRETERS: Catalog = {
  sinks: [
    {
      rule: 'command-injection',
      name: [
        'paramiko.SSHClient.exec_command',
        'paramiko.client.SSHClient.exec_command',
        ...members('fabric.Connection', 'run sudo local'),
        'invoke.run',
        ...members('pexpect', 'run spawn'),
      ],
      arguments: [0, 'command'],
    },
    {
      rule: 'code-injection',
      name: ['pandas.eval', 'numexpr.evaluate', 'PIL.ImageMath.eval', 'sympy.sympify'],
      arguments: [0],
    },
  ],
};
