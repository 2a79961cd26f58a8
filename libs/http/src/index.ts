export { backoffMs, retry, retryAfterMs, type Backoff, type RetryPolicy } from './backoff.ts';
export { HttpClient, type HttpOptions, type RequestOptions, type StreamOptions } from './client.ts';
export { HttpFailure, type HttpFailureKind } from './failure.ts';
