/** The stand-in must refuse what Copilot refuses, or the plugin's tests prove nothing. */
import { afterEach, expect, test } from '@jest/globals';
import { chatModel, CLIENT_IDS, newAccount, startCopilot } from '../../src/copilot/index.ts';

const started = [];
afterEach(() => Promise.all(started.splice(0).map((standIn) => standIn.close())));

const EDITOR = { 'editor-version': 'e', 'editor-plugin-version': 'p', 'copilot-integration-id': 'i' };
const hello = [{ role: 'user', content: 'Hello' }];

async function start(account) {
  const copilot = await startCopilot({ account });
  started.push(copilot);
  const token = copilot.world.issue('gho', copilot.account);
  const send = async (server, path, { body, bearer = token, headers } = {}) => {
    const reply = await fetch(copilot.servers[server].url + path, {
      method: body ? 'POST' : 'GET',
      headers: { authorization: `Bearer ${bearer}`, 'content-type': 'application/json', ...headers },
      body: JSON.stringify(body),
    });
    return { status: reply.status, type: reply.headers.get('content-type'), text: await reply.text() };
  };
  return { ...copilot, token, send };
}

test('the device flow answers in a form unless asked for JSON, and slows an early poller down', async () => {
  const { send, world, login } = await start();
  const ask = async (path, body) =>
    Object.fromEntries(new URLSearchParams((await send('login', path, { body })).text));
  const client_id = CLIENT_IDS.editor;
  const { device_code, user_code } = await ask('/login/device/code', { client_id });
  const grant_type = 'urn:ietf:params:oauth:grant-type:device_code';
  const poll = (changes) =>
    ask('/login/oauth/access_token', { client_id, device_code, grant_type, ...changes });

  expect(await poll({ grant_type: 'device_code' })).toEqual({ error: 'unsupported_grant_type' });
  expect(await poll({ client_id: CLIENT_IDS.oauthApp })).toEqual({ error: 'incorrect_client_credentials' });
  expect(await poll()).toEqual({ error: 'slow_down', interval: '10' });
  expect(await poll()).toEqual({ error: 'slow_down', interval: '15' });
  world.advance(15_000);
  expect(await poll()).toEqual({ error: 'authorization_pending' });
  expect(login.decide(user_code.toLowerCase())).toBe(true);
  world.advance(15_000);
  expect((await poll()).access_token).toMatch(/^ghu_/);
  expect(await poll()).toEqual({ error: 'incorrect_device_code' });

  const denied = await ask('/login/device/code', { client_id });
  login.decide(denied.user_code, 'denied');
  world.advance(5000);
  expect(await poll({ device_code: denied.device_code })).toEqual({ error: 'access_denied' });
  world.advance(900_000);
  expect(await poll({ device_code: denied.device_code })).toEqual({ error: 'expired_token' });
});

test("an exchanged token works on its plan's host only, with an editor's headers, until it expires", async () => {
  const { send, world, account, token } = await start({ plan: 'business' });
  const exchange = '/copilot_internal/v2/token';
  const appToken = world.issue('ghu', account);
  expect((await send('rest', exchange)).status).toBe(404);
  const bearer = JSON.parse((await send('rest', exchange, { bearer: appToken })).text).token;
  const status = async (server, options) => (await send(server, '/models?x=1', options)).status;

  expect(await status('business', { bearer, headers: EDITOR })).toBe(200);
  expect(await status('individual', { bearer, headers: EDITOR })).toBe(421);
  expect(await status('business', { bearer })).toBe(400);
  expect(await status('business', { bearer: appToken })).toBe(401);
  expect(await status('business', { bearer: '', headers: { 'x-api-key': token } })).toBe(401);
  expect((await send('rest', '/copilot_internal/user', { bearer })).status).toBe(401);
  world.advance(3_600_000);
  expect((await send('business', '/models', { bearer, headers: EDITOR })).text).toContain('token expired');
});

test.each([
  [{ model: 'auto' }, 'model_not_supported'],
  [{ model: 'oak-locked' }, 'model_not_supported'],
  [{ model: 'rowan-responses' }, 'unsupported_api_for_model'],
  [{ reasoning_effort: 'none' }, 'invalid_reasoning_effort'],
  [{ max_tokens: 5 }, 'Bad Request'],
  [{ max_completion_tokens: 64_000 }, 'output limit'],
  [{ messages: [{ role: 'user', content: [{ type: 'image_url' }] }] }, 'Copilot-Vision-Request'],
  [{ messages: [{ role: 'tool', tool_call_id: 'c1', content: '' }] }, 'No tool call'],
  [
    { messages: [{ role: 'assistant', tool_calls: [{ id: 'c1', function: { arguments: '' } }] }] },
    'No tool result',
  ],
  [{ messages: [{ role: 'assistant', reasoning_opaque: 'made up' }] }, 'could not be verified'],
  [{ messages: [{ role: 'user', content: 'x'.repeat(500_000) }] }, 'model_max_prompt_tokens_exceeded'],
])('chat request %# is refused in plain text', async (changes, words) => {
  const { send } = await start();
  const body = { model: 'cedar-chat', messages: hello, ...changes };
  expect(await send('individual', '/chat/completions', { body })).toEqual({
    status: 400,
    type: expect.stringContaining('text/plain'),
    text: expect.stringContaining(words),
  });
});

test("a prompt counts by its bytes, tools' definitions included", async () => {
  const { send, chats } = await start();
  const status = async (changes) => {
    const body = { model: 'cedar-chat', messages: hello, ...changes };
    return (await send('individual', '/chat/completions', { body })).status;
  };
  const saying = (content) => ({ messages: [{ role: 'user', content }] });
  expect(await status(saying('x'.repeat(150_000)))).toBe(200);
  expect(await status(saying('字'.repeat(150_000)))).toBe(400);
  expect(await status({ tools: [{ function: { name: 't', description: 'x'.repeat(450_000) } }] })).toBe(400);
  chats.bytesPerToken = 1;
  expect(await status(saying('x'.repeat(150_000)))).toBe(400);
});

test('a model refuses a temperature when told to, and images beyond what it lists', async () => {
  const model = chatModel('m', 'M', ['/chat/completions']);
  const vision = { max_prompt_images: 1, max_prompt_image_size: 3, supported_media_types: ['image/png'] };
  model.capabilities.limits.vision = vision;
  const { send, chats } = await start({ models: [model] });
  const answer = async (urls, temperature) => {
    const content = urls.map((url) => ({ type: 'image_url', image_url: { url: `data:image/${url}` } }));
    const body = { model: 'm', temperature, messages: [{ role: 'user', content }] };
    const headers = { 'copilot-vision-request': 'true' };
    return (await send('individual', '/chat/completions', { body, headers })).text;
  };
  expect(await answer(['png;base64,AAAA'], 0)).toContain('[DONE]');
  expect(await answer(['gif;base64,AAAA'])).toContain('media type');
  expect(await answer(['png;base64,AAAAAAAA'])).toContain('size');
  expect(await answer(['png;base64,AAAA', 'png;base64,AAAA'])).toContain('too many');
  chats.takeNoTemperature.add('m');
  expect(await answer([], 0)).toContain('temperature');
});

test('Responses gives a new id on every event, and ties ids and reasoning to the account’s connection', async () => {
  const { send, world, chats, account } = await start();
  const body = {
    model: 'rowan-responses',
    store: false,
    include: ['reasoning.encrypted_content'],
    input: hello,
  };
  const { text } = await send('individual', '/responses', { body });
  const ids = text.match(/(?<="(?:item_)?id":")[^"]+/g);
  expect(new Set(ids).size).toBe(ids.length);

  const { item } = JSON.parse(/\{"type":"response.output_item.done".*/.exec(text)[0]);
  const replays = [
    { ...item, id: undefined },
    { id: item.id, role: 'assistant', content: 'Hi' },
  ];
  const statuses = (bearer) =>
    Promise.all(
      replays.map(
        async (replay) =>
          (await send('individual', '/responses', { body: { ...body, input: [replay, ...hello] }, bearer }))
            .status,
      ),
    );
  expect(await statuses()).toEqual([200, 200]);
  expect(await statuses(world.issue('gho', newAccount()))).toEqual([401, 401]);
  chats.scopes.reconnect(account);
  expect(await statuses()).toEqual([401, 401]);
});

test('a request is billed by the price table, and the allowance runs out', async () => {
  const { send, account, chats } = await start({ allowanceNanoAiu: 1 });
  const request = {
    body: { model: 'maple-messages', max_tokens: 9, messages: hello },
    headers: { 'x-initiator': 'user' },
  };
  chats.maxRequestBytes = 10;
  expect((await send('individual', '/v1/messages', request)).status).toBe(413);
  chats.maxRequestBytes = Infinity;
  expect((await send('individual', '/v1/messages', request)).text).toContain('"total_nano_aiu":700000');
  expect(account).toMatchObject({ spentNanoAiu: 700_000, premiumRequests: 3 });
  expect(chats.log).toMatchObject([
    { nanoAiu: 0, premiumRequests: 0 },
    { nanoAiu: 700_000, premiumRequests: 3 },
  ]);
  expect((await send('individual', '/v1/messages', request)).status).toBe(402);
});

test('a model that lists prices is billed by them, in the tier of its prompt', async () => {
  const token_prices = {
    batch_size: 1000,
    default: { input_price: 1, output_price: 2, context_max: 2 },
    long_context: { input_price: 10, output_price: 20 },
  };
  const priced = { ...chatModel('priced', 'Priced', ['/chat/completions']), billing: { token_prices } };
  const { send, chats } = await start({ models: [priced] });
  chats.bytesPerToken = 3.6;
  for (const messages of [hello, [...hello, ...hello]]) {
    await send('individual', '/chat/completions', { body: { model: 'priced', messages } });
  }
  expect(chats.log.map(({ nanoAiu }) => nanoAiu)).toEqual([4e6, 50e6]);
});

test('prices are listed only for a client that names a version, unless that rule is off', async () => {
  const { send, world } = await start();
  const isPriced = async (headers) =>
    (await send('individual', '/models', { headers })).text.includes('billing');
  expect([await isPriced(), await isPriced({ 'x-github-api-version': '2026-06-01' })]).toEqual([false, true]);
  world.pricesNeedVersion = false;
  expect(await isPriced()).toBe(true);
});
