import { once } from 'node:events';
import { existsSync, readdirSync, statSync } from 'node:fs';
import { createServer } from 'node:http';
import { describe, expect, it } from 'vitest';
import { parse } from 'yaml';
import { startGitHub } from '../support/github/server.js';
import { startModelServer } from '../support/model-server.js';
import { tempFolder, writeFiles } from '../support/repo.js';
import { APP, CLIENT, faultyBranch, PING, read, userIn } from './support.js';
import { inTerminal, KEYS } from './terminal.js';

const { enter, up, down, clear, interrupt } = KEYS;
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's escape
const COLOUR = /\u001b\[\d+m/;

describe('the wizard', () => {
  it('sets up a model, reviews the branch, and remembers the choices for their owner alone', async (context) => {
    const [repo, model] = [faultyBranch({ 'client.py': CLIENT }), await startModelServer()];
    const { home, configFile } = userIn(repo.root);
    const first = inTerminal(context, [], { cwd: repo.root, env: { HOME: home } });
    await first.answer('reach GitHub?');
    await first.answer('Which model', down.repeat(3) + enter);
    await first.answer("server's address", `localhost${enter}`);
    await first.answer('Start it with http://', `${clear} ${model.url()} ${enter}`);
    await first.answer('API key', model.apiKey + enter);
    await first.answer('Model', `stand-in${enter}`);
    await first.answer('What should it review?');
    await first.answer('Which folder?');
    await first.answer('This branch, since it left main');
    const { code, shown } = await first.ended();
    expect(code).toBe(1);
    expect(shown).toMatch(/sentinel review \. --diff main.*app\.py:6.*REQUEST_CHANGES \(1 finding.*Model stand-in/s);
    expect(shown).not.toContain(model.apiKey);
    expect(statSync(configFile).mode & 0o777).toBe(0o600);
    expect(parse(read(configFile))).toEqual({
      github_auth: 'token',
      llm_provider: 'compatible',
      llm_base_url: model.url(),
      llm_api_key: model.apiKey,
      llm_model: 'stand-in',
    });

    const second = inTerminal(context, [], { cwd: tempFolder(), env: { HOME: home } });
    await second.answer('Yes (compatible, stand-in)');
    await second.answer('What should it review?');
    await second.answer('Which folder?', `nowhere${enter}`);
    await second.answer('There is no such folder', `${clear}"${repo.root}"${enter}`);
    await second.answer('Every file', down + enter);
    expect((await second.ended()).shown).toContain('REQUEST_CHANGES (2 findings');
  });

  it('reviews a pull request with a pasted token, and posts nothing', async (context) => {
    const hub = await startGitHub();
    hub.push({ 'app.py': APP + PING });
    const token = hub.issueToken('maintainer');
    const wizard = inTerminal(context, [], { cwd: tempFolder(), env: hub.env });
    await wizard.answer('reach GitHub?', up + enter);
    await wizard.answer('GitHub token', token + enter);
    await wizard.answer('Which model', up + enter);
    await wizard.answer('What should it review?', down + enter);
    await wizard.answer('owner/repo#12', `acme/shop 7${enter}`);
    const { code, shown } = await wizard.ended();
    expect([code, hub.writes]).toEqual([1, []]);
    expect(shown).toMatch(/app\.py:6.*nothing was posted/s);
    expect(shown).not.toContain(token);
  });

  it.for([
    [4, [], { llm_provider: 'anthropic', anthropic_api_key: 'typed' }],
    [6, [["resource's name", 'shop']], { llm_provider: 'azure', azure_api_key: 'typed', azure_resource_name: 'shop' }],
    [7, [['AWS region', 'eu-west-1']], { llm_provider: 'bedrock', bedrock_api_key: 'typed', aws_region: 'eu-west-1' }],
  ])('saves what provider %i of its list needs', async ([place, further, saved], context) => {
    const { home, configFile } = userIn('.');
    const wizard = inTerminal(context, [], { cwd: tempFolder(), env: { HOME: home } });
    await wizard.answer('reach GitHub?');
    await wizard.answer('Which model', down.repeat(place) + enter);
    await wizard.answer('API key from', `typed${enter}`);
    for (const [question, typed] of further) await wizard.answer(question, typed + enter);
    await wizard.answer(saved.azure_api_key ? "deployment's name" : 'claude-');
    await wizard.answer('What should it review?', interrupt);
    await wizard.ended();
    expect(parse(read(configFile))).toEqual({ github_auth: 'token', ...saved });
  });

  it('saves nothing when cancelled, and gives the cursor back', async (context) => {
    const { home, configFile } = userIn('.');
    const wizard = inTerminal(context, [], { cwd: tempFolder(), env: { HOME: home } });
    await wizard.answer('reach GitHub?');
    await wizard.answer('Which model');
    await wizard.answer('Enter goes back');
    await wizard.answer('Which model', interrupt);
    const { code, raw } = await wizard.ended();
    expect([code, existsSync(configFile)]).toEqual([130, false]);
    expect(raw.lastIndexOf('\u001b[?25h')).toBeGreaterThan(raw.lastIndexOf('\u001b[?25l'));
  });

  it('keeps the saved key of a server that stays the same, and gives it to no other', async (context) => {
    const { home, configFile } = userIn('.');
    const saved = 'llm_provider: compatible\nllm_base_url: https://a.example/v1\nllm_api_key: mine\nllm_model: m\n';
    writeFiles(home, { '.config/sentinel/config.yml': saved });
    for (const [address, key] of [
      ['', 'mine'],
      ['https://b.example/v1', undefined],
    ]) {
      const wizard = inTerminal(context, [], { cwd: tempFolder(), env: { HOME: home } });
      await wizard.answer('saved settings?', down + enter);
      await wizard.answer('reach GitHub?');
      await wizard.answer('Which model');
      await wizard.answer("server's address", address + enter);
      await wizard.answer('API key');
      await wizard.answer('Model');
      await wizard.answer('What should it review?', interrupt);
      await wizard.ended();
      expect(parse(read(configFile)).llm_api_key).toBe(key);
    }
  });
});

describe('a review on a terminal', () => {
  it('shows progress and colour, and with NO_COLOR the same without colour', async (context) => {
    const { root: cwd } = faultyBranch();
    const review = (env) => inTerminal(context, ['review', '--diff', 'main'], { cwd, env }).ended();
    const [coloured, plain] = [await review({}), await review({ NO_COLOR: '1' })];
    expect(coloured.raw).toMatch(COLOUR);
    expect(plain.raw).not.toMatch(COLOUR);
    expect(plain.shown).toMatch(/Reading the change.*\rcritical\[command-injection\]/s);
    expect(coloured.shown.split('\r').at(-1)).toBe(plain.shown.split('\r').at(-1));
  });

  it('ends a clone that hangs when Ctrl-C is pressed, and cleans up', async (context) => {
    const [server, temp] = [createServer(), tempFolder()];
    await once(server.listen(0, '127.0.0.1').unref(), 'listening');
    const url = `http://127.0.0.1:${server.address().port}/shop.git`;
    const review = inTerminal(context, ['review', url], { cwd: tempFolder(), env: { TMPDIR: temp } });
    const [, response] = await once(server, 'request');
    const hungUp = once(response, 'close');
    await review.answer('Cloning', interrupt);
    const [{ code, shown }] = await Promise.all([review.ended(), hungUp]);
    expect([code, readdirSync(temp)]).toEqual([130, []]);
    expect(shown).not.toMatch(/error|Verdict/);
  });
});
