import type { Catalog } from '../../../core/catalog.js';
import { members, queryText } from '../../../flow/catalog-rows.js';

const DRIVER = 'go.mongodb.org/mongo-driver';
const QUERIES =
  'Find FindOne CountDocuments UpdateOne UpdateMany DeleteOne DeleteMany FindOneAndUpdate FindOneAndDelete';

export const MONGODB: Catalog = {
  types: [{ name: `${DRIVER}/v2/bson`, is: `${DRIVER}/bson` }],
  sinks: [
    queryText([`${DRIVER}/bson.M`, 'gopkg.in/mgo.v2/bson.M'], '$where'),
    // A struct's fields have types, so only a map can take the shape that the sender gives it.
    {
      ...queryText(members('*', QUERIES), 1),
      when: [{ argument: 1, is: ['bson.M', 'bson.D'] }],
      form: 'document',
      severity: 'high',
    },
  ],
  propagators: [{ name: `${DRIVER}/bson.UnmarshalExtJSON`, from: [0], to: 2 }],
};
