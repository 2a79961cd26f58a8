/** What each refusal means: the code that the host acts on, what happened, and what to do next. */
import {
  isRateLimit,
  isSpentQuota,
  outdatesModels,
  refusesGzip,
  refusesImages,
  type Refusal,
} from './refusal.ts';
import { sizeInWords, timingInWords } from './request-facts.ts';

type Meaning = readonly [code: string, cause: string, nextStep: string];

export const REPLAY_SCOPE = 'COPILOT_REPLAY_SCOPE';

/** In Copilot's own words, then OpenAI's and Anthropic's, which it passes on. */
export const FOREIGN_REASONING =
  /invalid_encrypted_content|does not belong to this connection|encrypted content.* could not be verified|invalid .?signature.? in .?thinking.? block/i;

const TRY_AGAIN = 'Try again in a moment';

export function meaningOf(refusal: Refusal): Meaning {
  const { status, code, text, host, retryAfterMs, request } = refusal;
  const size = request ? sizeInWords(request) : 'the request';
  if (isSpentQuota(refusal)) return ['QUOTA', 'Your Copilot allowance is used up', afterReset(refusal)];
  if (isRateLimit(refusal)) {
    return [
      'RATE_LIMIT',
      'GitHub is limiting your requests',
      retryAfterMs ? `Try again in ${durationOf(retryAfterMs)}` : TRY_AGAIN,
    ];
  }
  if (outdatesModels(refusal)) {
    return ['INVALID_REQUEST', 'Copilot does not serve this model or effort to your account', 'Pick another'];
  }
  if (
    code === 'model_max_prompt_tokens_exceeded' ||
    /token count of \d+ exceeds|prompt is too long/.test(text)
  ) {
    return ['CONTEXT_WINDOW_EXCEEDED', 'The conversation is too long for this model', 'Run /compact'];
  }
  if (FOREIGN_REASONING.test(`${code} ${text}`)) {
    return [
      REPLAY_SCOPE,
      'Copilot no longer accepts this conversation’s earlier reasoning, though you are still signed in',
      'Switch back to the account that began it, go on with another model, or start a new session',
    ];
  }
  if (refusesImages(refusal)) {
    return [
      'INVALID_REQUEST',
      'Copilot refused an image',
      'Send a message to go on without the images so far',
    ];
  }
  if (refusesGzip(refusal)) {
    return [
      'INVALID_REQUEST',
      'Copilot refused a compressed request',
      'Turn responsesRequestCompression off',
    ];
  }

  switch (status) {
    case 401:
      return [
        'AUTH',
        'GitHub rejected the token',
        'Reauthorise the account under Settings → GitHub Copilot, or replace the token',
      ];
    case 403:
      return [
        'AUTH',
        'GitHub denied this account access',
        'Check its Copilot seat and your organisation’s policy',
      ];
    case 408:
      return [
        'TIMEOUT',
        `Copilot gave up waiting for ${size}${request ? `; ${timingInWords(request)}` : ''}`,
        TRY_AGAIN,
      ];
    case 413:
      return ['CONTEXT_WINDOW_EXCEEDED', `Copilot cannot take ${size}`, 'Run /compact, or send fewer images'];
    case 421:
      return [
        'COPILOT_WRONG_HOST',
        `${host} does not serve this account’s plan`,
        'Correct or remove apiBaseUrl',
      ];
    case 422:
      return ['CONTENT_FILTER', 'Copilot’s content filter stopped the request', 'Rephrase it'];
    case 466:
      return ['COPILOT_CLIENT_OUTDATED', 'Copilot no longer accepts this client', 'Update the plugin'];
    case 499:
      return ['COPILOT_CANCELLED', 'Copilot cancelled the request', 'Send it again'];
    case 400:
      return ['INVALID_REQUEST', 'Copilot refused the request', 'Try another model, or update the plugin'];
    default:
      return status >= 500
        ? ['SERVER', `${host} is failing or overloaded`, TRY_AGAIN]
        : [
            'INVALID_REQUEST',
            `${host} did not take the request`,
            'Check your proxy and the plugin’s base URLs',
          ];
  }
}

function afterReset({ resetDate, retryAfterMs }: Refusal): string {
  const day = /^\d{4}-\d\d-\d\d/.exec(resetDate ?? '')?.[0];
  const when = day === undefined ? retryAfterMs && `in ${durationOf(retryAfterMs)}` : `on ${day}`;
  return `Wait until it resets${when ? ` ${when}` : ''}, or raise your budget on GitHub`;
}

function durationOf(milliseconds: number): string {
  const seconds = Math.ceil(milliseconds / 1000);
  const units = [
    ['days', 86_400],
    ['hours', 3600],
    ['minutes', 60],
  ] as const;
  const [unit, size] = units.find(([, length]) => seconds >= 2 * length) ?? ['s', 1];
  return `${Math.ceil(seconds / size)} ${unit}`;
}
