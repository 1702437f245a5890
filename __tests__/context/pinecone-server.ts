import { once } from 'node:events';
import { createServer } from 'node:http';
import { text as readText } from 'node:stream/consumers';

const MAX_RECORDS = 1000;
const MAX_REQUEST_BYTES = 2 * 1024 * 1024;
const MAX_METADATA_BYTES = 40 * 1024;
const PAGE = 100;

class Refusal extends Error {
  constructor(status, message) {
    super(message);
    this.status = status;
  }
}

function refuseIf(condition, message) {
  if (condition) throw new Refusal(400, message);
}

function cosine(a, b) {
  const dot = (left, right) => left.reduce((sum, value, index) => sum + value * right[index], 0);
  return dot(a, b) / Math.sqrt(dot(a, a) * dot(b, b));
}

/**
 * A loopback stand-in for Pinecone's control and data planes, with one index, that refuses what the service's
 * documented limits refuse. Set `down` to fail every request, and `lagging` to hold writes back until `catchUp()`.
 */
export async function startPineconeServer() {
  const state = { index: undefined, namespaces: new Map(), requests: [], down: false, lagging: false };
  const pending = [];
  const recordsOf = (name) => state.namespaces.get(name) ?? state.namespaces.set(name, new Map()).get(name);
  const write = (apply) => (state.lagging ? pending.push(apply) : apply());
  const checkDimension = (values) =>
    refuseIf(
      values.length !== state.index.dimension,
      `Vector dimension ${values.length} does not match the dimension of the index ${state.index.dimension}`,
    );
  const description = () => ({
    name: state.index.name,
    host: url,
    status: { ready: true, state: 'Ready' },
    deployment: { deployment_type: 'managed', cloud: 'aws', region: 'us-east-1' },
    schema: { fields: { _values: { type: 'dense_vector', dimension: state.index.dimension, metric: 'cosine' } } },
    deletion_protection: 'disabled',
  });

  const routes = {
    'POST /vectors/upsert': ({ vectors, namespace }) => {
      refuseIf(vectors.length === 0 || vectors.length > MAX_RECORDS, 'Wrong number of vectors');
      for (const { id, values, metadata = {} } of vectors) {
        refuseIf(!/^[ -~]{1,512}$/.test(id), 'Vector ID must be ASCII');
        checkDimension(values);
        refuseIf(!values.some(Boolean), 'Dense vectors must contain at least one non-zero value');
        refuseIf(JSON.stringify(metadata).length > MAX_METADATA_BYTES, 'Metadata size exceeds the limit');
      }
      write(() => vectors.map((record) => recordsOf(namespace).set(record.id, record)));
      return { upsertedCount: vectors.length };
    },
    'POST /vectors/delete': ({ ids, namespace }) => {
      refuseIf(ids.length > MAX_RECORDS, 'Too many ids');
      write(() => ids.map((id) => recordsOf(namespace).delete(id)));
      return {};
    },
    'POST /query': ({ vector, topK, namespace }) => {
      checkDimension(vector);
      refuseIf(topK > 10_000, 'topK is too large');
      const matches = [...recordsOf(namespace).values()].map(({ id, values }) => ({
        id,
        score: cosine(vector, values),
      }));
      return { matches: matches.sort((a, b) => b.score - a.score).slice(0, topK), namespace };
    },
    'GET /vectors/fetch': (_, query) => {
      const records = recordsOf(query.get('namespace'));
      const ids = query.getAll('ids').filter((id) => records.has(id));
      return { vectors: Object.fromEntries(ids.map((id) => [id, records.get(id)])) };
    },
    'GET /vectors/list': (_, query) => {
      const ids = [...recordsOf(query.get('namespace')).keys()].filter((id) =>
        id.startsWith(query.get('prefix') ?? ''),
      );
      const start = Number(query.get('paginationToken') ?? 0);
      const page = ids.sort().slice(start, start + PAGE);
      const pagination = start + PAGE < ids.length ? { next: String(start + PAGE) } : undefined;
      return { vectors: page.map((id) => ({ id })), pagination };
    },
    'POST /describe_index_stats': () => ({ dimension: state.index.dimension, namespaces: {} }),
  };

  function answer(request, raw) {
    const { pathname, searchParams } = new URL(request.url, url);
    const route = `${request.method} ${pathname}`;
    state.requests.push({ route, raw });
    if (state.down) throw new Refusal(503, 'Service unavailable');
    if (request.headers['api-key'] !== apiKey) throw new Refusal(401, 'Invalid API Key');
    refuseIf(Buffer.byteLength(raw) > MAX_REQUEST_BYTES, 'Request size exceeds the maximum supported size of 2MB');
    const body = raw ? JSON.parse(raw) : {};
    if (route === 'POST /indexes') {
      if (state.index) throw new Refusal(409, 'Resource already exists');
      state.index = { name: body.name, dimension: body.schema.fields._values.dimension };
      return description();
    }
    if (state.index && route === `GET /indexes/${state.index.name}`) return description();
    if (!state.index || !routes[route]) throw new Refusal(404, 'Not found');
    return routes[route](body, searchParams);
  }

  const server = createServer(async (request, response) => {
    const send = (status, body) =>
      response.writeHead(status, { 'content-type': 'application/json' }).end(JSON.stringify(body));
    try {
      send(200, answer(request, await readText(request)));
    } catch ({ status = 500, message }) {
      send(status, { error: { message }, message, status });
    }
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;
  const apiKey = ['stand', 'in', 'pinecone', server.address().port].join('-');

  return Object.assign(state, {
    settings: { apiKey, index: 'sentinel', controllerUrl: url },
    catchUp: () => pending.splice(0).map((apply) => apply()),
    close: () => server.close().closeAllConnections(),
  });
}
