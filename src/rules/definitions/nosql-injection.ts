import { defineRule, EVERY_LANGUAGE } from './rule.js';
import { injectionWording } from './wording.js';

export const nosqlInjection = defineRule({
  id: 'nosql-injection',
  group: 'Injection',
  title: 'NoSQL injection',
  summary: 'Untrusted data can add operators or code to a MongoDB query.',
  help: 'A JSON body can hold `{"$ne": null}` where the code expects a string, and that filter matches every document. Such a value is reported where it is a filter or one of its fields, and so is text that is spliced into `$where` or into a query that is then parsed. Values that are always text, such as a route parameter, are not. Convert the value to a string, check its type, or compare it with `$eq`.',
  cwe: [943],
  severity: 'high',
  detectedIn: [EVERY_LANGUAGE],
  example: {
    language: 'python',
    bad: `from flask import request
from pymongo import MongoClient

users = MongoClient().shop.users

def find_user():
    return users.find_one({"email": request.json["email"]})`,
    good: `from flask import request
from pymongo import MongoClient

users = MongoClient().shop.users

def find_user():
    return users.find_one({"email": str(request.json["email"])})`,
  },
  wording: injectionWording({
    sink: 'a NoSQL query',
    invariant: 'Input is only ever a value in a query.',
    attack: 'holds query syntax, such as `{"$ne": null}`',
    remedy: 'Pass it as a plain string or number, in a filter that the code builds.',
  }),
  taint: {
    sources: ['request'],
    inBrowser: false,
    syntax: undefined,
    safeWhen: {
      lacks: ['$'],
      escapes: undefined,
      namedFor: /mongo/i,
      is: ['text'],
    },
  },
});
