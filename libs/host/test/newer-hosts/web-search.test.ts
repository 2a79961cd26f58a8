import { expect, test } from '@jest/globals';
import { FOUND_PAGE, startDeepSeekSearch } from '@dsh-tack/stand-ins/deepseek-search';
import { afterTest } from '@dsh-tack/testkit';
import { deepSeekSearch, runningWebRow } from '../../src/search/web-search.ts';

/** From 0.1.7 there are no settings namespaces, and a row's config is all that there is. */
function hostWith(name, config, disabled = false) {
  const rows = [{ options: { id: 'mine', name }, fiber: { config }, disabled }];
  const services = { loader: { entries: () => rows.values() }, settings: {} };
  return { get: (service) => services[service] };
}

test('DeepSeek’s search is built from its row, unless that is disabled', async () => {
  const standIn = await startDeepSeekSearch('key');
  afterTest(standIn.close);
  const row = ['@deepseek-ai/dsh-web-search-deepseek', { apiKey: 'key', baseURL: standIn.url }];
  const provider = await deepSeekSearch(hostWith(...row));
  expect((await provider.search({ query: 'tides' })).sources).toEqual([FOUND_PAGE]);
  await expect(deepSeekSearch(hostWith(...row, true))).rejects.toThrow('has no DeepSeek search');
});

test('the patch that chooses a provider keeps the web row’s id and its other config', () => {
  const row = runningWebRow(
    hostWith('@deepseek-ai/dsh-web', { searchProvider: 'old', fetchProvider: 'a: b' }),
  );
  expect(row.searchProvider).toBe('old');
  expect(row.patchFor('new')).toBe(
    '- id: mine\n  config:\n    searchProvider: new\n    fetchProvider: "a: b"\n',
  );
});
