import { convertResponsesMessages } from '@earendil-works/pi-ai/api/openai-responses-shared';
import { expect, test } from '@jest/globals';
import { shortenMessageId } from '../../src/wire/message-ids.ts';

function sentBack(id) {
  const origin = { provider: 'copilot', api: 'openai-responses' };
  const content = [{ type: 'text', text: 'Hi', textSignature: JSON.stringify({ v: 1, id }) }];
  const messages = [{ ...origin, role: 'assistant', model: 'm', content }];
  return convertResponsesMessages({ ...origin, id: 'm', input: [] }, { messages }, new Set());
}

test.each([64, 65, 400])(
  'a message with an id of %d characters is sent back as it would have been',
  (length) => {
    const item = { type: 'message', id: 'x'.repeat(length) };
    shortenMessageId({ item });
    expect(item.id.length).toBeLessThanOrEqual(64);
    expect(sentBack(item.id)).toEqual(sentBack('x'.repeat(length)));
  },
);

test('reasoning keeps its id', () => {
  const item = { type: 'reasoning', id: 'x'.repeat(400) };
  shortenMessageId({ item });
  expect(item.id).toHaveLength(400);
});
