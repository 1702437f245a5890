import { describe, expect, it, onTestFinished } from 'vitest';
import { passagesIn } from '../../src/context/retrieval/passages.js';
import { createEmbedder } from '../../src/model/embeddings.js';
import { startModelServer } from '../support/model-server.js';
import { tempFolder } from '../support/repo.js';
import { startPineconeServer } from './pinecone-server.js';
import { contextOf, firstBundle } from './support.js';

describe('lexical retrieval', () => {
  const SHOP = {
    'shop/orders.py': 'def place(bus, order):\n    bus.publish("order.created", order)\n',
    'mailer/listen.js': 'export function start(bus) {\n  bus.on("order.created", sendReceipt);\n}\n',
    'deploy/app.yml': 'env:\n  RETRY_LIMIT: 3\n',
    'shop/retry.py': 'import os\n\n\ndef limit():\n    return int(os.environ["RETRY_LIMIT"])\n',
  };

  it('finds the listener of a renamed event, in another language', async () => {
    const { code } = await firstBundle(SHOP, { 'shop/orders.py': ['order.created', 'order.placed'] });
    expect(code).toContain('### Related: mailer/listen.js (still has order.created)');
    expect(code).toContain('bus.on("order.created", sendReceipt);');
    expect(code).not.toContain('RETRY_LIMIT');
  });

  it('finds the code that reads a renamed setting', async () => {
    const { code } = await firstBundle(SHOP, { 'deploy/app.yml': ['RETRY_LIMIT', 'MAX_RETRIES'] });
    expect(code).toContain('os.environ["RETRY_LIMIT"]');
  });

  it('passes over a term that is everywhere', async () => {
    const many = Object.fromEntries(Array.from({ length: 12 }, (_, n) => [`m${n}.py`, 'NAME = "order.created"\n']));
    const { code } = await firstBundle({ ...SHOP, ...many }, { 'shop/orders.py': ['order.created', 'order.placed'] });
    expect(code).not.toContain('Related');
  });

  it('never shows a file that holds credentials', async () => {
    const files = { ...SHOP, '.env': 'RETRY_LIMIT=3\n', 'config/secrets.yml': 'RETRY_LIMIT: 3\n' };
    const { code } = await firstBundle(files, { 'shop/retry.py': ['RETRY_LIMIT', 'MAX_RETRIES'] });
    expect(code.match(/^### Related: \S+/gm)).toEqual(['### Related: deploy/app.yml']);
  });
});

const CART = `def cart_total(items, rate):
    total = sum(item.price * item.count for item in items)
    return round(total * (1 + rate), 2)
`;
const TWINS = {
  'cart.py': CART,
  'invoice.py': CART.replace('cart_total', 'invoice_total'),
  'greet.py': 'def greet(visitor):\n    print("Good morning and welcome back, dear", visitor.nickname)\n',
};
const ROUND_DOWN = { 'cart.py': ['rate), 2)', 'rate), 0)'] };

it('cuts passages at definitions, and names them by their text alone', () => {
  const text = `import os\nimport sys\n\n\n${CART}\n\n${TWINS['greet.py']}`;
  const passages = passagesIn('a.py', text);
  expect(passages).toMatchObject([
    { startLine: 5, endLine: 7 },
    { startLine: 10, endLine: 11 },
  ]);
  expect(passagesIn('b.py', CART.replaceAll('\n', '\r\n'))[0].id).toBe(passages[0].id);
});

async function setUp(store) {
  const [models, pinecone] = [await startModelServer(), await startPineconeServer()];
  onTestFinished(() => Promise.all([models.close(), pinecone.close()]));
  const options = {
    config: { embedding_model: 'small', vector_store: store },
    operator: { cacheDir: tempFolder(), pinecone: pinecone.settings },
    embed: createEmbedder(models.endpoint(), 'small', new AbortController().signal),
  };
  async function run(before, edits, overrides = {}) {
    const context = await contextOf(before, edits, { ...options, ...overrides });
    const [{ code }] = await context.bundles(8000);
    return { code, notes: context.notes(), embedded: models.embedded.splice(0) };
  }
  return { run, models, pinecone };
}

describe.each(['local', 'pinecone'])('embeddings in the %s store', (store) => {
  it('add similar code that shares no call and no rare name', async () => {
    const { run } = await setUp(store);
    expect((await firstBundle(TWINS, ROUND_DOWN)).code).not.toContain('invoice_total');
    const { code, notes } = await run(TWINS, ROUND_DOWN);
    expect(code).toContain('### Related: invoice.py (resembles the changed code)');
    expect(code).not.toContain('greet');
    expect(notes).toEqual([]);
  });

  it('embed only new content, on a rerun, after a push and on another branch', async () => {
    const { run } = await setUp(store);
    const first = await run(TWINS, ROUND_DOWN);
    expect(first.embedded).toHaveLength(3);
    expect(await run(TWINS, ROUND_DOWN)).toEqual({ ...first, embedded: [] });
    const push = { 'cart.py': ['rate), 2)', 'rate), 1)'] };
    expect((await run(TWINS, push)).embedded).toEqual([expect.stringContaining('rate), 1)')]);
    expect((await run(TWINS, push, { branch: 'other' })).embedded).toEqual([]);
    // The first version was deleted with the push.
    expect((await run(TWINS, ROUND_DOWN)).embedded).toHaveLength(1);
  });

  it("never show one branch another's code", async () => {
    const { run } = await setUp(store);
    const first = await run(TWINS, ROUND_DOWN);
    const other = await run(TWINS, { ...ROUND_DOWN, 'invoice.py': null }, { branch: 'other' });
    expect(other.code).not.toContain('invoice');
    expect(await run(TWINS, ROUND_DOWN)).toEqual({ ...first, embedded: [] });
  });

  it('leave the review its other context when the embedding server is down', async () => {
    const { run, models } = await setUp(store);
    const embed = createEmbedder(models.endpoint('groq'), 'small', new AbortController().signal);
    const { code, notes } = await run(TWINS, ROUND_DOWN, { embed });
    expect(code).toContain('+    return round(total * (1 + rate), 0)');
    expect(notes).toEqual([expect.stringMatching(/^Context was reduced: the embedding server failed/)]);
  });
});

describe('Pinecone', () => {
  it('is sent no source text and no path', async () => {
    const { run, pinecone } = await setUp('pinecone');
    await run(TWINS, ROUND_DOWN);
    const sent = pinecone.requests.map(({ raw }) => raw).join();
    expect(sent).toContain('"values"');
    expect(sent).not.toMatch(/cart|invoice|total|shop/);
  });

  it('gives the same context while its reads lag', async () => {
    const { run, pinecone } = await setUp('pinecone');
    pinecone.lagging = true;
    const first = await run(TWINS, ROUND_DOWN);
    pinecone.catchUp();
    expect(first.code).toContain('invoice_total');
    expect((await run(TWINS, ROUND_DOWN)).code).toBe(first.code);
  });

  it.each([
    ['is down', (server) => Object.assign(server, { down: true }), /vector store failed/],
    ['refuses the key', (server) => Object.assign(server.settings, { apiKey: 'wrong' }), /API key/],
    [
      'has another dimension',
      (server) => Object.assign(server, { index: { name: 'sentinel', dimension: 3 } }),
      /dimension/,
    ],
  ])('only reduces the context when it %s', async (_, breakIt, cause) => {
    const { run, pinecone } = await setUp('pinecone');
    breakIt(pinecone);
    const { code, notes } = await run(TWINS, ROUND_DOWN);
    expect(code).toBe((await firstBundle(TWINS, ROUND_DOWN)).code);
    expect(notes).toEqual([expect.stringMatching(/^Context was reduced/)]);
    expect(notes[0]).toMatch(cause);
  });
});

it.each([
  [{ config: { embedding_model: 'small' } }, 'SENTINEL_EMBEDDING_BASE_URL'],
  [{ config: { vector_store: 'pinecone' } }, 'embedding_model'],
  [{ config: { embedding_model: 'small', vector_store: 'pinecone' }, embed: async () => [] }, 'PINECONE_API_KEY'],
])('names the missing setting of %j', async (options, setting) => {
  expect((await contextOf(TWINS, ROUND_DOWN, options)).notes()).toEqual([expect.stringContaining(setting)]);
});
