import { expect, test } from '@jest/globals';
import { CostTally } from '../../src/cost/cost.ts';
import { HOSTS } from '../../src/hosts/registry.ts';
import { inChinese } from '../../src/report/words/zh-reasons.ts';
import { TokenTally } from '../../src/session-analysis/tokens.ts';
import { CopilotTranscript } from '@dsh-tack/testkit';
import { factsOf, homeWith, SHOP } from '../homes.ts';

const tokens = { inputTokens: null, cacheReadTokens: null, cacheWriteTokens: null, outputTokens: 1 };

test('every reason for unknown tokens or cost, and every blind spot, has its Chinese', async () => {
  const costs = [null, new Map([['priced', { outputTokens: 1 }]])].map((prices) => {
    const cost = new CostTally(prices);
    cost.addSession([], true);
    cost.addSession(
      ['priced', 'gpt-5.4', null].map((model) => ({ model, tokens })),
      true,
    );
    return cost.result();
  });
  const counted = new TokenTally();
  counted.add({ source: 'assistant.message', tokens });
  const { tokenEvidence } = await factsOf(await homeWith(new CopilotTranscript(SHOP).prompt('Hi')));

  const totals = [
    ...costs,
    new CostTally(null).result(),
    counted.evidence().inputTokens,
    tokenEvidence.inputTokens,
  ];
  const reasons = new Set(totals.flatMap((total) => total.reasons));
  expect(reasons.size).toBe(8);
  const blindSpots = HOSTS.flatMap((host) => host.blindSpots.map(({ en }) => en));
  expect([...reasons, ...blindSpots].filter((reason) => !inChinese(reason).endsWith('。'))).toEqual([]);
  expect(inChinese('The price table lacks a price for gpt-5.4.')).toContain('gpt-5.4 ');
});
