import { defineRule, EVERY_LANGUAGE } from './rule.js';
import { injectionWording } from './wording.js';

export const sqlInjection = defineRule({
  id: 'sql-injection',
  group: 'Injection',
  title: 'SQL injection',
  summary: 'Untrusted text becomes part of an SQL statement.',
  help: "The sender can rewrite the query, and read or change any data that the connection can reach. Request data that reaches a query blocks; a public function's parameter that is spliced into one is medium. Bind values as parameters, and pick table and column names from a fixed list.",
  cwe: [89],
  severity: 'critical',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'python',
    bad: `import sqlite3
from flask import request

def find_user():
    name = request.args["name"]
    db = sqlite3.connect("app.db")
    return db.execute(f"SELECT id FROM users WHERE name = '{name}'").fetchone()`,
    good: `import sqlite3
from flask import request

def find_user():
    name = request.args["name"]
    db = sqlite3.connect("app.db")
    return db.execute("SELECT id FROM users WHERE name = ?", (name,)).fetchone()`,
  },
  wording: injectionWording({
    sink: 'an SQL statement',
    invariant: 'Values reach the database as bound parameters.',
    attack: "holds a quote, as in `' OR '1'='1`",
    remedy: 'Bind it as a parameter.',
  }),
  taint: {
    sources: ['request', 'parameter', 'stored'],
    inBrowser: false,
    syntax: 'sql',
    safeWhen: {
      lacks: ["'", '"', ';', ' (', ' ='],
      escapes: "'",
      namedFor: /sql/i,
      is: [],
    },
  },
});
