import type { Catalog } from '../../../core/catalog.js';
import { members, queryText } from '../../../flow/catalog-rows.js';

const COLLECTION = 'mongodb.Collection';
const MODEL = 'mongoose.Model';
/** No other library has methods of these names. */
const OWN_QUERIES =
  'countDocuments updateOne deleteOne replaceOne findOneAndUpdate findOneAndDelete findOneAndRemove findOneAndReplace';
const QUERIES = 'find findOne updateMany deleteMany aggregate';

export const MONGODB: Catalog = {
  types: [
    { name: ['*.collection', '*.getCollection'], is: COLLECTION },
    { name: ['mongoose.model', 'mongoose.connection.model', 'mongoose.createConnection.model'], is: MODEL },
  ],
  sinks: [
    queryText(members('*', `find findOne count update updateMany deleteMany ${OWN_QUERIES}`), '$where'),
    queryText('*.$where', 0),
    {
      rule: 'nosql-injection',
      name: [
        ...members('*', OWN_QUERIES),
        ...members([COLLECTION, MODEL], QUERIES),
        ...members(MODEL, 'exists count update remove where'),
      ],
      arguments: [0],
      form: 'filter',
    },
    // A store of unknown origin, given a filter as MongoDB takes it.
    {
      rule: 'nosql-injection',
      name: '*.findOne',
      arguments: [0],
      form: 'fields',
      severity: 'medium',
      unless: [{ argument: 'receiver', is: [COLLECTION, MODEL] }],
    },
  ],
  filters: [
    {
      rule: 'nosql-injection',
      name: ['express-mongo-sanitize', 'sanitizeFilter', 'express-validator', 'celebrate', 'express-openapi-validator'],
    },
  ],
  sanitizers: [
    {
      name: ['mongo-sanitize', 'express-mongo-sanitize.sanitize', 'mongoose.sanitizeFilter'],
      rules: ['nosql-injection'],
    },
    { name: 'mongoose.sanitizeFilter', via: 'assertion', rules: ['nosql-injection'] },
    {
      name: ['mongoose.isValidObjectId', 'mongoose.isObjectIdOrHexString', '*.ObjectId.isValid'],
      via: 'check',
      rules: ['nosql-injection'],
    },
  ],
};
