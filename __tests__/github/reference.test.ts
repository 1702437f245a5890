import { describe, expect, it } from 'vitest';
import { hostFor, parsePullRequest } from '../../src/github/reference.js';

const pull = { owner: 'acme', repo: 'shop.js', number: 12 };

describe('parsePullRequest', () => {
  it.each([
    [['acme/shop.js#12'], undefined],
    [[' acme/shop.js ', '12'], undefined],
    [['acme/shop.js', '#12'], undefined],
    [['https://github.com/acme/shop.js/pull/12'], 'https://github.com'],
    [['HTTPS://www.GitHub.com/acme/shop.js/pull/12/files?w=1#diff-1'], 'https://github.com'],
    [['github.com/acme/shop.js/pull/12'], 'https://github.com'],
    [['https://git.example.com:8443/acme/shop.js/pull/12/'], 'https://git.example.com:8443'],
  ])('reads %j', (words, serverUrl) => {
    expect(parsePullRequest(...words)).toEqual({ ...pull, serverUrl });
  });

  it.each([
    ['src/app'],
    ['acme/shop#0'],
    ['acme/..#1'],
    ['acme/shop', 'twelve'],
    ['https://github.com/acme/shop.git'],
    ['https://github.com/acme/shop/issues/12'],
    ['https://github.com/acme/shop/pull/12abc'],
  ])('takes %j for something else', (...words) => {
    expect(parsePullRequest(...words)).toBeUndefined();
  });
});

describe('hostFor', () => {
  it.each([
    [undefined, 'https://api.github.com', 'https://api.github.com/graphql'],
    ['https://acme.ghe.com', 'https://api.acme.ghe.com', 'https://api.acme.ghe.com/graphql'],
    ['https://git.example.com', 'https://git.example.com/api/v3', 'https://git.example.com/api/graphql'],
  ])('knows the API of %s', (serverUrl, apiUrl, graphqlUrl) => {
    expect(hostFor({ serverUrl }, {})).toMatchObject({ apiUrl, graphqlUrl });
  });

  it("follows the runner's variables, but only for the runner's server", () => {
    const env = { GITHUB_SERVER_URL: 'https://git.example.com/', GITHUB_API_URL: 'https://api.example.com/' };
    expect(hostFor({}, env).graphqlUrl).toBe('https://api.example.com/graphql');
    expect(hostFor({ serverUrl: 'https://github.com' }, env).apiUrl).toBe('https://api.github.com');
  });
});
