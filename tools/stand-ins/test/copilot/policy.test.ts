import { expect, test } from '@jest/globals';
import { chatModel, startCopilot } from '../../src/copilot/index.ts';

test('terms are accepted only for a known model, with the state "enabled"', async () => {
  const models = [{ ...chatModel('ash', 'Ash', ['/responses']), policy: { state: 'unconfigured' } }];
  const copilot = await startCopilot({ account: { models } });
  const headers = { authorization: `Bearer ${copilot.world.issue('gho', copilot.account)}` };
  const post = async (id, body) =>
    (await fetch(`${copilot.servers.individual.url}/models/${id}/policy`, { method: 'POST', headers, body }))
      .status;
  try {
    expect([await post('elm', '{"state":"enabled"}'), await post('ash', 'yes')]).toEqual([404, 400]);
    expect(copilot.account.models[0].policy.state).toBe('unconfigured');
    expect(await post('ash', '{"state":"enabled"}')).toBe(200);
    expect(copilot.account.models[0].policy.state).toBe('enabled');
  } finally {
    await copilot.close();
  }
});
