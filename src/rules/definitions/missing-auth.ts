import { defineRule, EVERY_LANGUAGE } from './rule.js';

const routeWith = (middleware: string): string => `const { requireLogin, deleteUser } = require('./users');

module.exports = (app) => {
  app.delete('/users/:id', ${middleware}deleteUser);
};`;

export const missingAuth = defineRule({
  id: 'missing-auth',
  group: 'Access',
  title: 'Missing authentication',
  summary: 'A sensitive operation can be called by anyone.',
  help: 'A change takes the guard off a route, or adds a route that lacks the guard which at least two of its siblings have. Guards are decorators, middleware, dependencies and checks in the handler, known by their names; those on a router, group or class count. A lost guard blocks when nothing in the change could replace it, and the rest are comments. Sign-in, health and webhook routes are taken to be open on purpose, and so is a new route that is marked public. Require authentication by default, and make public routes the exception.',
  cwe: [306],
  severity: 'high',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'javascript',
    before: routeWith('requireLogin, '),
    bad: routeWith(''),
    good: routeWith('requireLogin, '),
  },
  wording: undefined,
  taint: undefined,
});
