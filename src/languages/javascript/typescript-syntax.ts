import { allNamed, type Syntax } from '../../syntax/definitions.js';
import { binding, javascript } from './syntax.js';

/** Also serves TSX, whose grammar only adds JSX. */
export const typescript: Syntax = {
  ...javascript,
  definitions: {
    ...javascript.definitions,
    ...allNamed('function', 'function_signature', 'method_signature', 'abstract_method_signature'),
    ...allNamed('type', 'abstract_class_declaration', 'interface_declaration', 'type_alias_declaration'),
    ...allNamed('type', 'enum_declaration', 'internal_module'),
    ...allNamed('value', 'property_signature', 'enum_assignment'),
    public_field_definition: (node) => binding(node.childForFieldName('name'), node.childForFieldName('value')),
  },
  identifiers: [...javascript.identifiers, 'type_identifier'],
};
