import { expect, test } from '@jest/globals';
import * as fc from 'fast-check';
import { failureOfRefusal } from '../../src/access/failures.ts';
import { readRefusal } from '../../src/access/refusal.ts';

const coded = (code, message = 'No.') => JSON.stringify({ error: { message, code } });

async function failureOf(status, body, headers = {}, request = {}) {
  const refusal = await readRefusal(new Response(body, { status, headers }), 'https://api.copilot.example');
  return failureOfRefusal({ ...refusal, ...request });
}

test.each([
  [400, coded('model_max_prompt_tokens_exceeded'), 'CONTEXT_WINDOW_EXCEEDED', '/compact'],
  [400, 'prompt token count of 141000 exceeds the limit of 128000', 'CONTEXT_WINDOW_EXCEEDED', '141000'],
  [400, coded('model_not_supported'), 'INVALID_REQUEST', 'Pick another'],
  [400, coded('unsupported_api_for_model'), 'INVALID_REQUEST', 'Pick another'],
  [400, coded('invalid_reasoning_effort'), 'INVALID_REQUEST', 'Pick another'],
  [400, 'Bad Request\n', 'INVALID_REQUEST', 'HTTP 400: Bad Request)'],
  [401, 'unauthorized: token expired', 'AUTH', 'Reauthorise'],
  [
    401,
    coded('', 'input item ID does not belong to this connection'),
    'COPILOT_REPLAY_SCOPE',
    'still signed in',
  ],
  [402, coded('quota_exceeded'), 'QUOTA', 'resets, or'],
  [402, coded('free_quota_exceeded'), 'QUOTA', 'used up'],
  [402, coded('overage_limit_reached'), 'QUOTA', 'budget'],
  [403, '{"message":"Seat removed"}', 'AUTH', 'Seat removed'],
  [408, coded('user_request_timeout'), 'TIMEOUT', 'Try again'],
  [413, coded('', 'failed to parse request'), 'CONTEXT_WINDOW_EXCEEDED', 'images'],
  [413, 'Request Entity Too Large', 'CONTEXT_WINDOW_EXCEEDED', 'Too Large'],
  [421, 'Misdirected Request', 'COPILOT_WRONG_HOST', 'api.copilot.example'],
  [422, '', 'CONTENT_FILTER', '(HTTP 422)'],
  [429, coded('user_model_rate_limited:pro'), 'RATE_LIMIT', 'limiting'],
  [429, coded('user_weekly_rate_limited'), 'RATE_LIMIT', 'limiting'],
  [429, coded('user_global_rate_limited'), 'RATE_LIMIT', 'limiting'],
  [429, coded('integration_rate_limited'), 'RATE_LIMIT', 'limiting'],
  [429, 'quota exceeded\n', 'QUOTA', 'used up'],
  [466, '', 'COPILOT_CLIENT_OUTDATED', 'Update'],
  [499, '', 'COPILOT_CANCELLED', 'again'],
  [503, '<html><h1>Unicorn</h1></html>', 'SERVER', '(HTTP 503)'],
  [302, '', 'INVALID_REQUEST', 'proxy'],
])('%d %j is %s', async (status, body, code, words) => {
  expect(await failureOf(status, body)).toEqual({ status, code, message: expect.stringContaining(words) });
});

test('a rate limit keeps its delay and the request id', async () => {
  expect(await failureOf(429, '', { 'retry-after': '259200', 'x-request-id': 'r1' })).toMatchObject({
    providerRetryAfterMs: 259_200_000,
    requestId: 'r1',
    message: expect.stringContaining('in 3 days'),
  });
});

test('a delay of zero and an empty request id, which the host would reject, are left out', async () => {
  const failure = await failureOf(429, '', { 'retry-after': '0', 'x-request-id': '' });
  expect(Object.keys(failure).sort()).toEqual(['code', 'message', 'status']);
});

test('a spent allowance names the date in the quota header, or else the delay', async () => {
  const snapshot = { 'x-quota-snapshot-chat': 'ent=50&rem=0&rst=2031-12-01T00%3A00%3A00Z' };
  expect((await failureOf(402, '', snapshot)).message).toContain('resets on 2031-12-01');
  expect((await failureOf(402, '', { 'retry-after': '10800' })).message).toContain('resets in 3 hours');
});

test('a request that is too large is told how much of it is images', async () => {
  const { message } = await failureOf(413, '', {}, { requestBytes: 6_000_000, imageBytes: 5_500_000 });
  expect(message).toContain('6,000,000 bytes, 5,500,000 bytes of them images');
});

test('any body gives one short line that holds no token', async () => {
  const token = `gho_${'a1'.repeat(18)}`;
  const bodies = fc
    .oneof(fc.string({ size: 'xlarge' }), fc.json())
    .chain((text) => fc.constantFrom(text, `${token} ${text}`));
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 400, max: 599 }), bodies, async (status, body) => {
      const { message } = await failureOf(status, body);
      expect(message).toMatch(/^[^\n]{20,520}$/);
      expect(message).not.toContain(token);
    }),
  );
});
