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
  [400, coded('invalid_encrypted_content'), 'COPILOT_REPLAY_SCOPE', 'still signed in'],
  [400, 'The encrypted content gAAA...EJE= could not be verified.', 'COPILOT_REPLAY_SCOPE', 'reasoning'],
  [400, 'messages.1.content.0: Invalid `signature` in `thinking` block', 'COPILOT_REPLAY_SCOPE', 'reasoning'],
  [402, coded('quota_exceeded'), 'QUOTA', 'resets, or'],
  [402, coded('free_quota_exceeded'), 'QUOTA', 'used up'],
  [402, coded('overage_limit_reached'), 'QUOTA', 'budget'],
  [403, '{"message":"Seat removed"}', 'AUTH', 'Seat removed'],
  [403, '{"message":"API rate limit exceeded for user ID 1."}', 'RATE_LIMIT', 'limiting'],
  [403, '{"message":"You have exceeded a secondary rate limit."}', 'RATE_LIMIT', 'limiting'],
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

test('GitHub’s hourly limit is waited for only when it is spent', async () => {
  const reset = String(Math.floor(Date.now() / 1000) + 1800);
  const limit = (left) => ({ 'x-ratelimit-remaining': left, 'x-ratelimit-reset': reset });
  expect((await failureOf(403, 'API rate limit exceeded', limit('0'))).message).toContain('in 30 minutes');
  expect(await failureOf(503, '', limit('10'))).not.toHaveProperty('providerRetryAfterMs');
});

test('a long reason is cut between characters', async () => {
  expect((await failureOf(400, '🌱'.repeat(200))).message).toContain('🌱…)');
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

const composition = { total: 6000, instructions: 100, tools: 0, reasoning: 300, images: 5000, imageCount: 2 };
const milestones = { preparedMs: 3, connectedMs: 40, refusedMs: 60_041 };

test('a request that timed out is told its parts, its size as sent and its milestones', async () => {
  const { message } = await failureOf(408, '', {}, { request: { composition, milestones, gzipBytes: 4000 } });
  expect(message).toContain(
    '6,000 bytes: 600 of conversation, 100 of instructions, 300 of earlier reasoning, 5,000 of 2 images; ' +
      'sent as 4,000 bytes of gzip; prepared at 3 ms, connected at 40 ms and refused at 60,041 ms',
  );
});

test.each([
  [415, '', 4000, 'responsesRequestCompression'],
  [400, 'failed to parse request', 4000, 'responsesRequestCompression'],
  [400, 'failed to parse request', undefined, 'Try another model'],
  [400, 'No tool result found', 4000, 'Try another model'],
  [400, 'Could not process image', 4000, 'without the images'],
  [400, 'Invalid schema for read_image', undefined, 'Try another model'],
])('%d %j for a request with images and %s bytes of gzip', async (status, body, gzipBytes, words) => {
  const { message } = await failureOf(status, body, {}, { request: { composition, milestones, gzipBytes } });
  expect(message).toContain(words);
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
