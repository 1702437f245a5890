import type { Catalog } from '../../../core/catalog.js';
import { members } from '../../../flow/catalog-rows.js';

const INSTANCES = ['sequelize', '*.sequelize', '*.Sequelize'];

export const SEQUELIZE: Catalog = {
  types: [{ name: ['sequelize.Sequelize', 'sequelize-typescript.Sequelize'], is: 'sequelize' }],
  sinks: [{ rule: 'sql-injection', name: members(INSTANCES, 'query literal'), arguments: [0, 'query'], form: 'text' }],
  sanitizers: [{ name: members(INSTANCES, 'escape'), rules: ['sql-injection'] }],
};
