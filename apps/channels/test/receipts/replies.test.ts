import { expect, test } from '@jest/globals';
import { Secret } from '@dsh-tack/credentials';
import { answersOf } from '../../src/receipts/replies.ts';
import { plain } from '../../src/rendering/rich-text.ts';

test("a bot's token that the agent has read is left out of its answer, and an example is not", async () => {
  const token = 'a-token-of-this-bot';
  new Secret(token);
  const example = 'postgres://user:password@localhost/shop';
  const turn = { answers: [`TOKEN=${token} URL=${example}`], aside: '' };
  expect(await answersOf(turn, (text) => [plain(text)])).toEqual([plain(`TOKEN=[redacted] URL=${example}`)]);
});
