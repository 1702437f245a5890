import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';

const TOKEN = 'runtime-token';

/**
 * A loopback Actions cache, in the protocols of github.com (v2) and of Enterprise Server (v1). Entries cannot be
 * replaced. All runs share one scope, as pull requests do under `pull_request_target`.
 */
export async function startCacheService() {
  const service = { entries: [], isRefusing: false };
  const latest = (prefixes, version) =>
    service.entries.findLast(
      (entry) => entry.isFinal && entry.version === version && prefixes.some((prefix) => entry.key.startsWith(prefix)),
    );
  const reserve = ({ key, version }) =>
    service.entries.some((entry) => entry.key === key) ? undefined : service.entries.push({ key, version });
  const addressOf = (entry) => `${url}/account/blobs/${service.entries.indexOf(entry) + 1}`;

  function answer(method, { pathname, searchParams }, body) {
    const fields = () => JSON.parse(body.toString());
    const numbered = service.entries[Number(pathname.split('/').at(-1)) - 1];
    switch (`${method} ${pathname.replace(/\/\d+$/, '/N').replace(/^.*(CacheService|artifactcache|account)\//, '')}`) {
      case 'POST GetCacheEntryDownloadURL': {
        const { key, restore_keys = [], version } = fields();
        const entry = latest([key, ...restore_keys], version);
        return [200, entry ? { ok: true, signed_download_url: addressOf(entry), matched_key: entry.key } : {}];
      }
      case 'POST CreateCacheEntry':
        return [200, reserve(fields()) ? { ok: true, signed_upload_url: addressOf(service.entries.at(-1)) } : {}];
      case 'POST FinalizeCacheEntryUpload':
        service.entries.find(({ key }) => key === fields().key).isFinal = true;
        return [200, { ok: true, entry_id: '1' }];
      case 'GET cache': {
        const entry = latest(searchParams.get('keys').split(','), searchParams.get('version'));
        return entry ? [200, { cacheKey: entry.key, archiveLocation: addressOf(entry) }] : [204];
      }
      case 'POST caches': {
        const cacheId = reserve(fields());
        return cacheId ? [201, { cacheId }] : [409];
      }
      case 'POST caches/N':
        numbered.isFinal = true;
        return [204];
      case 'PATCH caches/N':
      case 'PUT blobs/N':
        numbered.archive = body;
        return [method === 'PUT' ? 201 : 204];
      case 'GET blobs/N':
        return [200, numbered.archive];
      default:
        return [404];
    }
  }

  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    // The address of an archive is its own credential.
    const isAllowed = request.url.includes('/blobs/') || request.headers.authorization === `Bearer ${TOKEN}`;
    const [status, reply] =
      isAllowed && !service.isRefusing
        ? answer(request.method, new URL(request.url, url), body)
        : [403, { code: 'permission_denied', msg: 'Forbidden' }];
    response.statusCode = status;
    response.end(Buffer.isBuffer(reply) ? reply : JSON.stringify(reply));
  });
  await once(server.listen(0, '127.0.0.1').unref(), 'listening');
  const url = `http://127.0.0.1:${server.address().port}`;

  // The toolkit tells github.com from Enterprise Server by this name alone, and never calls it.
  const asGitHubCom = { GITHUB_SERVER_URL: 'http://github.localhost', ACTIONS_CACHE_SERVICE_V2: 'true' };
  service.env = (protocol) => ({
    ACTIONS_RUNTIME_TOKEN: TOKEN,
    ...(protocol === 'v2' ? { ...asGitHubCom, ACTIONS_RESULTS_URL: `${url}/` } : { ACTIONS_CACHE_URL: `${url}/` }),
  });
  return service;
}
