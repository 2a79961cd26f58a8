export { backoffMs, retry, retryAfterMs } from './backoff.ts';
export { HttpClient, type RequestOptions } from './client.ts';
export { HttpFailure, type HttpFailureKind } from './failure.ts';
export { joinedBytes } from './joined-bytes.ts';
export { jsonInTurns } from './json-in-turns.ts';
export { untilAborted } from './until-aborted.ts';
