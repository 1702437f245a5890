import { named, type Syntax } from '../../syntax/definitions.js';
import { c, typeWithBody } from '../c/syntax.js';

export const cpp: Syntax = {
  ...c,
  definitions: { ...c.definitions, class_specifier: typeWithBody, alias_declaration: named('type') },
  identifiers: [...c.identifiers, 'namespace_identifier'],
  constructorName: (type) => type,
  decorators: ['template_parameter_list'],
};
