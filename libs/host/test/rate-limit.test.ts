import { afterEach, expect, jest, test } from '@jest/globals';
import * as z from 'zod';
import { defineTool } from '../src/index.ts';
import { Share } from '../src/routes/share.ts';

const tool = defineTool({ parameters: z.object({}), execute: async () => null });

afterEach(() => jest.restoreAllMocks());

test.each([
  ['requests', async () => new Share().release()],
  ['tool calls', () => tool.execute({})],
])('past 5000 %s in 10 s, the rest of that time is refused', async (calls, call) => {
  const clock = jest.spyOn(performance, 'now').mockReturnValue(0);
  for (let count = 0; count < 5000; count += 1) await call();
  clock.mockReturnValue(9999);
  await expect(call()).rejects.toMatchObject({
    status: 429,
    message: expect.stringContaining(`5000 ${calls}`),
  });
  clock.mockReturnValue(10_000);
  await call();
});
