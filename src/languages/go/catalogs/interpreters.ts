import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

export const INTERPRETERS: Catalog = {
  sinks: [
    {
      rule: 'code-injection',
      name: [
        ...members('github.com/dop251/goja', 'New.RunString Runtime.RunString'),
        ...members('github.com/robertkrimen/otto', 'New.Run New.Eval Otto.Run Otto.Eval'),
        ...members('github.com/yuin/gopher-lua', 'NewState.DoString LState.DoString'),
        ...members('github.com/traefik/yaegi/interp', 'New.Eval Interpreter.Eval'),
      ],
      arguments: [0],
    },
  ],
};
