import { expect, test } from '@jest/globals';
import { FOUND_PAGE, startDeepSeekSearch } from '../../src/deepseek-search/index.ts';

test('searches only with its key and the server tool', async () => {
  const standIn = await startDeepSeekSearch('key');
  const ask = (key, tools) =>
    fetch(`${standIn.url}/messages`, {
      method: 'POST',
      headers: { 'x-api-key': key },
      body: JSON.stringify({ messages: [{ content: [{ text: 'tides' }] }], tools }),
    });
  try {
    expect((await ask('other', [])).status).toBe(401);
    expect(await (await ask('key', [])).text()).not.toContain(FOUND_PAGE.url);
    expect(await (await ask('key', [{ type: 'web_search_20250305' }])).text()).toContain(FOUND_PAGE.url);
    expect(standIn.prompts).toEqual(['tides', 'tides']);
  } finally {
    await standIn.close();
  }
});
