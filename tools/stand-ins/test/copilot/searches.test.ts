import { afterAll, expect, test } from '@jest/globals';
import { startCopilot } from '../../src/copilot/index.ts';

const copilot = await startCopilot();
afterAll(copilot.close);

async function search(path, fields = {}) {
  const reply = await fetch(copilot.servers.individual.url + path, {
    method: 'POST',
    headers: { authorization: `Bearer ${copilot.world.issue('gho', copilot.account)}` },
    body: JSON.stringify({
      model: 'rowan-responses',
      input: [{ role: 'user', content: 'tides' }],
      tools: [{ type: 'web_search' }],
      store: false,
      ...fields,
    }),
  });
  return `${reply.status} ${await reply.text()}`;
}

test('search is served on /responses alone, and never at minimal effort', async () => {
  expect(await search('/responses')).toMatch(/^200 .*web_search_call.*url_citation/s);
  expect(await search('/v1/messages', { model: 'maple-messages' })).toMatch(/^400 .*unsupported_value/);
  expect(await search('/responses', { reasoning: { effort: 'minimal' } })).toMatch(/^400 /);
});

test('a model can answer without searching', async () => {
  copilot.chats.searches.abilities.set('rowan-responses', 'answers-from-memory');
  expect(await search('/responses')).toMatch(/^200 (?!.*web_search_call)/s);
});
