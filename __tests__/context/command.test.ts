import { expect, it, onTestFinished } from 'vitest';
import { sentinel } from '../support/bundle.js';
import { startModelServer } from '../support/model-server.js';
import { createRepo } from '../support/repo.js';
import { startPineconeServer } from './pinecone-server.js';

const TOKEN = ['ghp', 'Zk3Rw8Tq1Xv6Bn2Lm9Hd4Fs7Jc5Gy0PaUe3W'].join('_');
const total = (name, digits) =>
  `def ${name}(items, rate):\n    total = sum(item.price * item.count for item in items)\n    return round(total * (1 + rate), ${digits})\n`;

it('retrieves through Pinecone with secrets masked, and reviews on when it is down', async () => {
  const [models, pinecone] = [await startModelServer(), await startPineconeServer()];
  onTestFinished(() => Promise.all([models.close(), pinecone.close()]));
  const repo = createRepo({
    '.sentinel.yml': 'embedding_model: small\nvector_store: pinecone\n',
    'cart.py': total('cart_total', 2),
    'invoice.py': total('invoice_total', 2),
    'sync.py': `def connect(server):\n    return server.login(user="robot", token="${TOKEN}")\n`,
  });
  repo.write({ 'cart.py': total('cart_total', 0) });
  const env = {
    ...models.env(),
    PINECONE_API_KEY: pinecone.settings.apiKey,
    PINECONE_CONTROLLER_HOST: pinecone.settings.controllerUrl,
  };
  const review = async () =>
    JSON.parse((await sentinel(['review', '--diff', 'HEAD', '--format', 'json'], { cwd: repo.root, env })).stdout);

  expect(await review()).toMatchObject({ status: 'complete', notes: [] });
  expect(models.callsOf('bug')[0].prompt).toContain('def invoice_total');
  expect(models.embedded.join()).toContain('token="[REDACTED]"');

  pinecone.down = true;
  const notes = [expect.stringMatching(/^Context was reduced: the vector store failed/)];
  expect(await review()).toMatchObject({ status: 'complete', verdict: 'MERGE', notes });
});
