export { backoffMs, retry, retryAfterMs } from './backoff.ts';
export { HttpClient, type RequestOptions } from './client.ts';
export { HttpFailure, type HttpFailureKind } from './failure.ts';
export { untilAborted } from './until-aborted.ts';
