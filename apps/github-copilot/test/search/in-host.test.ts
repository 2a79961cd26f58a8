import { beforeAll, beforeEach, expect, test } from '@jest/globals';
import { chatModel, CITED_PAGE, CLIENT_IDS, newAccount, READ_PAGE } from '@dsh-tack/stand-ins/copilot';
import { FOUND_PAGE, startDeepSeekSearch } from '@dsh-tack/stand-ins/deepseek-search';
import { afterTest, eventually } from '@dsh-tack/testkit';
import { startCopilotHost } from '../copilot-host.ts';

const KEY = 'deepseek-search-key-5f1c9a7e';
const FALLBACK = { searchFallback: 'deepseek' };
const ON = { id: 'web', config: { searchProvider: 'copilot' } };

const responses = (id, multiplier, supports = {}) => ({
  ...chatModel(id, id, ['/responses'], supports),
  billing: { multiplier },
});
const models = [
  chatModel('cedar-chat', 'Cedar', ['/chat/completions']),
  responses('gpt-dear', 9),
  responses('yew', 0.1, { reasoning_effort: ['minimal', 'low'] }),
  responses('fir', 0.5),
  responses('elm', 1),
];

/** The prompt's first line holds the queries. */
const searchOnce = ({ prompt, toolResults }) =>
  toolResults.length === 0
    ? { toolCalls: [{ name: 'web_search', arguments: { queries: /find (.*)/.exec(prompt)[1].split('|') } }] }
    : toolResults[0];

let rig, deepSeek, searches, account, onCopilot, onDeepSeek, setWeb;
let changed = [];
beforeAll(async () => {
  deepSeek = await startDeepSeekSearch(KEY);
  afterTest(deepSeek.close);
  rig = await startCopilotHost({
    account: { models },
    script: searchOnce,
    env: { SEARCH_KEY: KEY },
    settings: { 'web-search-deepseek': { baseURL: deepSeek.url, apiKeyEnv: 'SEARCH_KEY' } },
  });
  rig.host.watchSecret(KEY);
  rig.copilot.chats.script = searchOnce;
  searches = rig.copilot.chats.searches;
  ({ id: account } = (await rig.call('status')).account);
  const { config } = await rig.host.evaluate(
    (ctx) => [...ctx.loader.entries()].find(({ options }) => options.id === 'github-copilot').options,
  );
  setWeb = (...rows) => rig.host.setRows([{ id: 'github-copilot', config }, ...rows]);

  onDeepSeek = await rig.host.newSession();
  await onDeepSeek.ask('find a start');
  onCopilot = await rig.session();
});

async function configure(values) {
  const { value } = await rig.call('settings/read');
  const wanted = { ...Object.fromEntries(changed.map((key) => [key, undefined])), ...values };
  const edits = Object.entries(wanted).map(([key, to]) => ({ path: [key], from: value[key], to }));
  if (edits.length > 0) await rig.call('settings/save', { edits });
  changed = Object.keys(values);
}

beforeEach(async () => {
  await configure({});
  await rig.call('refreshModels', { account });
  searches.abilities.clear();
  Object.assign(searches, { itemsIn: 'both', listsPagesRead: true, onRequest: () => undefined });
  for (const list of [searches.log, searches.faults, deepSeek.prompts, deepSeek.faults]) list.length = 0;
});

const find = async (queries, session = onCopilot) => (await session.ask(`find ${queries}`)).text;
const sent = () =>
  searches.log
    .splice(0)
    .map(({ model, query }) => `${model} ${/example\.com/.test(query) ? 'probe' : query}`);

test('installed and not turned on, it leaves search alone, also where the host names no provider', async () => {
  expect(await find('tides')).toContain(FOUND_PAGE.url);
  await setWeb({ id: 'web', config: {} });
  await eventually(async () => expect(await find('tides')).toContain(FOUND_PAGE.url));
  expect(sent()).toEqual([]);
  expect(await rig.call('searchSetup')).toMatchObject({ state: 'off' });

  await setWeb(ON);
  await eventually(async () => expect(await find('tides')).toContain(CITED_PAGE.url));
  expect(await rig.call('searchSetup')).toEqual({ state: 'on' });
});

test('one probe serves parallel and later queries, and each call is the agent’s and in the ledger', async () => {
  const session = await rig.session();
  const text = await find('潮汐 "today"|moon', session);
  expect(text).toContain('Found: 潮汐 "today"');
  expect(text).toContain(`- [${CITED_PAGE.title}](${CITED_PAGE.url})\n- [example.org](${READ_PAGE})`);
  await find('sun', session);

  const charges = (await rig.ledger()).filter(
    (line) => line.session === session.id && line.purpose === 'search',
  );
  expect(charges.map(({ nanoAiu }) => nanoAiu).sort()).toEqual(
    searches.log.map(({ nanoAiu }) => nanoAiu).sort(),
  );
  expect(charges.map(({ turn }) => turn)).toEqual([1, 1, 1, 2]);
  expect(searches.log.map(({ headers }) => headers['x-initiator'])).toEqual(Array(4).fill('agent'));
  expect(sent().sort()).toEqual(['yew moon', 'yew probe', 'yew sun', 'yew 潮汐 "today"']);
});

test('the three cheapest Responses models are probed, and only a proven one gets the query', async () => {
  searches.abilities.set('yew', 'refuses').set('fir', 'answers-from-memory');
  expect(await find('tides')).toContain('Found: tides');
  expect(sent()).toEqual(['yew probe', 'fir probe', 'elm probe', 'elm tides']);

  searches.abilities.set('elm', 'answers-from-memory');
  expect(await find('moon')).toContain('answered without searching');
  expect(await find('moon')).toMatch(
    /failed on yew \(.*not supported\.\), fir \(answered without searching\), elm/,
  );
  expect(sent()).toEqual(['elm moon', 'elm probe']);
});

test('a listed model that Copilot does not serve is probed once', async () => {
  rig.copilot.account.models = models.filter(({ id }) => id !== 'yew');
  afterTest(() => void (rig.copilot.account.models = models));
  await find('tides');
  await find('moon');
  expect(sent()).toEqual(['yew probe', 'fir probe', 'fir tides', 'fir moon']);
});

test('a passing fault in a probe proves nothing, and a failed query is not sent again', async () => {
  searches.faults.push(503, undefined, 'truncated', 'dropped', 'bytewise');
  expect(await find('one')).toContain('failing or overloaded');
  expect(await find('two')).toContain('broke off');
  expect(await find('three')).toContain('broke');
  expect(await find('四 🌱')).toContain('Found: 四 🌱');
  expect(sent()).toEqual(['yew probe', 'yew probe', 'yew two', 'yew three', 'yew 四 🌱']);
});

test.each([
  { itemsIn: 'events', listsPagesRead: false },
  { itemsIn: 'response', listsPagesRead: true },
])('works whichever way the unconfirmed shapes are: %j', async (switches) => {
  Object.assign(searches, switches);
  const text = await find('tides');
  expect(text).toContain(CITED_PAGE.url);
  expect(text.includes(READ_PAGE)).toBe(switches.listsPagesRead);
});

test.each([
  [{ probe: false }, ['yew tides'], /^Found: tides\n\nSources/],
  [{ searchModel: ' gpt-dear ' }, ['gpt-dear probe', 'gpt-dear tides'], /Found: tides/],
  [{ searchModel: 'cedar-chat' }, [], /cedar-chat is excluded, or is not among/],
  [{ excludedModelIds: ['yew'], probe: false }, ['fir tides'], /Found: tides/],
  [{ includeSources: false, probe: false }, ['yew tides'], /^Found: tides\n\nCite/],
  [{ stripServerTools: false, probe: false }, ['yew tides'], /^Searched: tides\n\nFound: tides/],
  [{ enabled: false }, [], /example\.net\/found/],
  [{ enabled: false, searchProvider: 'copilot' }, [], /search is turned off/],
  [{ providers: ['other'], searchProvider: 'copilot' }, [], /Add copilot to providers/],
  [{ providers: ['copilot'], probe: false }, ['yew tides'], /Found: tides/],
  [{ searchProvider: 'deepseek' }, [], /example\.net\/found/],
])('the settings %j', async (settings, requests, result) => {
  await configure(settings);
  expect(await find('tides')).toMatch(result);
  expect(sent()).toEqual(requests);
});

test.each([
  ['probeTimeoutMs', { probe: true }],
  ['idleTimeoutMs', { probe: false }],
])('%s ends a stalled search, and the fallback answers', async (key, settings) => {
  await configure({ ...settings, ...FALLBACK, [key]: 300 });
  searches.faults.push('stalled');
  const text = await find('tides');
  expect(text).toContain(`within 300 ms. Try again, or raise ${key}.`);
  expect(text).toContain(FOUND_PAGE.url);
  await eventually(() => expect(searches.log.filter(({ open }) => open)).toEqual([]));
});

test('with the default deadlines, a stalled search leaves the fallback time before DSH ends the tool', async () => {
  const setToolTimeout = (ms) =>
    rig.host.evaluate(
      (ctx, [id, ms]) => void (ctx.tools.get('web_search', ctx.agents.get(id)).timeoutMs = ms),
      [onCopilot.id, ms],
    );
  await setToolTimeout(3000);
  afterTest(() => setToolTimeout(60_000));
  await configure(FALLBACK);
  searches.faults.push('stalled');
  expect(await find('tides')).toMatch(/^Copilot’s search failed: It took too long.*example\.net\/found/s);
});

test('Auto follows the chat, a fixed choice does not, and one fallback is tried and named', async () => {
  expect(await find('tides', onDeepSeek)).toContain(FOUND_PAGE.url);
  await configure({ searchProvider: 'copilot', probe: false });
  expect(await find('tides', onDeepSeek)).toContain(CITED_PAGE.url);

  await configure({ searchFallback: 'copilot', probe: false });
  deepSeek.faults.push(503, 503);
  expect(await find('moon', onDeepSeek)).toMatch(
    /^DeepSeek’s search failed: .*\nThese results come from Copilot, which may charge for them\.\n\nFound: moon/,
  );
  searches.faults.push(500);
  expect(await find('sun', onDeepSeek)).toMatch(/DeepSeek’s search failed: .*\nCopilot’s search failed: /);
  expect(sent()).toEqual(['yew tides', 'yew moon', 'yew sun']);
  expect(deepSeek.prompts).toHaveLength(3);
});

test('no fallback after a cancel, which also ends the request', async () => {
  await configure(FALLBACK);
  searches.faults.push('stalled');
  await onCopilot.send('find tides');
  await eventually(() => expect(searches.log).toHaveLength(1));
  await rig.host.rpc('session.cancel', { sessionId: onCopilot.id });
  await onCopilot.finishedTurn();
  await eventually(() => expect(searches.log[0].open).toBe(false));
  expect(deepSeek.prompts).toEqual([]);
});

test('a cap stops a search before it is sent, with no fallback', async () => {
  await configure({ ...FALLBACK, searchProvider: 'copilot', dailyCreditCap: 0 });
  expect(await find('tides', onDeepSeek)).toContain('Raise or clear dailyCreditCap');
  expect([sent(), deepSeek.prompts]).toEqual([[], []]);
});

test('the session’s own account searches, and once it is lost nobody does', async () => {
  await configure({ ...FALLBACK, searchProvider: 'copilot', probe: false });
  const work = newAccount({ models, login: 'work-user' });
  const { id } = await rig.signIn(CLIENT_IDS.oauthApp, 'github.com', work);
  await rig.call('chooseAccount', { session: onDeepSeek.id, account: id });

  searches.faults.push(401, 503);
  expect(await find('denied', onDeepSeek)).toContain('GitHub rejected the token');
  searches.onRequest = () => rig.call('signOut', { account: id });
  expect(await find('during', onDeepSeek)).toContain('is signed out');
  expect(await find('after', onDeepSeek)).toContain('is signed out');
  expect(searches.log.map(({ account, query }) => [account.login, query])).toEqual([
    ['work-user', 'denied'],
    ['work-user', 'during'],
  ]);
  expect(deepSeek.prompts).toEqual([]);
});
