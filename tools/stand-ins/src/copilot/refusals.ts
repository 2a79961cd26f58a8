/** The errors that Copilot is known to give, as faults for a chat request. Where no wording is known, it is invented. */
import { ApiError } from './protocols/protocol.ts';

interface Refusal {
  readonly status: number;
  readonly body: string;
  readonly headers: Readonly<Record<string, string>>;
}

function refusal(status: number, message: string, code?: string, retryAfterSeconds?: number): Refusal {
  const headers = retryAfterSeconds === undefined ? {} : { 'retry-after': String(retryAfterSeconds) };
  return { status, body: new ApiError(status, message, code).body, headers };
}

const limited = (code: string, seconds: number): Refusal => refusal(429, 'Rate limit reached', code, seconds);

export const REFUSALS = {
  promptTooLong: refusal(
    400,
    'prompt token count of 9 exceeds the limit of 8',
    'model_max_prompt_tokens_exceeded',
  ),
  unknownModel: refusal(400, 'The requested model is not supported.', 'model_not_supported'),
  wrongEndpoint: refusal(400, 'The model is not accessible via this endpoint', 'unsupported_api_for_model'),
  wrongEffort: refusal(400, 'The effort is not supported', 'invalid_reasoning_effort'),
  tokenExpired: refusal(401, 'unauthorized: token expired'),
  foreignItem: refusal(401, 'input item ID does not belong to this connection', ''),
  noQuota: refusal(402, 'You have no quota', 'quota_exceeded', 17 * 86_400),
  noFreeQuota: refusal(402, 'You have no quota', 'free_quota_exceeded'),
  noOverage: refusal(402, 'Your budget is spent', 'overage_limit_reached'),
  denied: refusal(403, 'Access to this endpoint is forbidden'),
  uploadTimeout: refusal(408, 'Timed out reading the request', 'user_request_timeout'),
  tooLarge: refusal(413, 'failed to parse request', ''),
  tooLargeBare: refusal(413, 'Request Entity Too Large'),
  wrongHost: refusal(421, 'Misdirected Request'),
  filtered: refusal(422, 'Unprocessable Entity'),
  modelLimit: limited('user_model_rate_limited:pro', 60),
  globalLimit: limited('user_global_rate_limited', 60),
  integrationLimit: limited('integration_rate_limited', 60),
  weeklyLimit: limited('user_weekly_rate_limited', 3 * 86_400),
  noQuotaAsLimit: refusal(429, 'quota exceeded'),
  clientTooOld: refusal(466, 'client not supported'),
  cancelled: refusal(499, 'The request was cancelled'),
  overloaded: refusal(503, 'The upstream provider is overloaded'),
} as const;
