import type { Catalog } from '../../../core/catalog.js';
import { members, queryText } from '../../../flow/catalog-rows.js';

const PARSERS = ['Document.parse', 'BsonDocument.parse', 'BasicDBObject.parse', 'mongodb.util.JSON.parse'];

export const MONGODB: Catalog = {
  sinks: [
    // A parsed document does harm as a filter, and none when it is stored.
    {
      ...queryText(
        members(
          '*',
          'find findOne countDocuments updateOne updateMany deleteOne deleteMany findOneAndUpdate findOneAndDelete',
        ),
        0,
      ),
      when: [{ argument: 0, is: PARSERS }],
      severity: 'high',
    },
    { ...queryText('org.springframework.data.mongodb.core.query.BasicQuery', 0), form: 'text', severity: 'high' },
    queryText('com.mongodb.client.model.Filters.where', 0),
    {
      ...queryText(
        members(['org.bson.Document', 'com.mongodb.BasicDBObject'], 'append put').concat(
          'org.bson.Document',
          'com.mongodb.BasicDBObject',
        ),
        1,
      ),
      when: [{ argument: 0, equals: ['$where'] }],
    },
  ],
};
