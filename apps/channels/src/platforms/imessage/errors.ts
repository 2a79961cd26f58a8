/** What a failed gRPC call means for the binding, and for a send. */
import {
  AuthenticationError,
  ConnectionError,
  IMessageError,
  NotFoundError,
  RateLimitError,
  ValidationError,
} from '@photon-ai/advanced-imessage/grpc';
import { HttpFailure } from '@dsh-tack/http';
import { BindingError } from '../../bindings/problems.ts';
import { PlatformError, transportErrorOf } from '../platform-error.ts';

const UNAUTHENTICATED = 16;

/** The client hides its channel, so only grpc-js's own words tell that a call never got a connection. */
const NEVER_LEFT =
  /^(?:No connection established|Name resolution failed|Channel closed before call started|Channel has been shut down)|^Deadline exceeded.*Waiting for LB pick$/;

const MINUTE_MS = 60_000;

/** Photon does not say how long a limit lasts. One that is not listed is taken for a burst. */
const BURST_PAUSE_MS = 2000;
const PAUSES_MS = new Map([
  ['uploadRateExceeded', MINUTE_MS],
  ['recipientCoolingDown', MINUTE_MS],
  ['dailyLimitExceeded', 15 * MINUTE_MS],
  ['recipientLimitExceeded', 15 * MINUTE_MS],
  ['newContactThrottled', 15 * MINUTE_MS],
]);

export function hasCode(error: unknown, code: IMessageError['code']): boolean {
  return error instanceof IMessageError && error.code === code;
}

/** The server did nothing with the call, and a new token may be accepted. */
export function isStaleToken(error: unknown): boolean {
  return (
    error instanceof IMessageError && error.grpcCode === UNAUTHENTICATED && error.code !== 'tokenBlocked'
  );
}

export function isBrokenConnection(error: unknown): boolean {
  return (
    error instanceof ConnectionError ||
    (error instanceof BindingError && error.problem.code === 'reconnecting')
  );
}

/** The request itself is not at fault, so it is worth making again. */
export function isPassing(error: unknown): boolean {
  const isMarked = error instanceof IMessageError && error.retryable;
  return (
    isMarked || error instanceof ConnectionError || error instanceof RateLimitError || isStaleToken(error)
  );
}

export function photonErrorOf(error: unknown): BindingError | HttpFailure {
  if (error instanceof BindingError || error instanceof HttpFailure) return error;
  if (!(error instanceof IMessageError)) return transportErrorOf(error);
  const { code, message } = error;
  // The client gives this code to every error that has none.
  const words = code === 'internalError' || message === code ? message : `${message} [${code}]`;

  if (NEVER_LEFT.test(message)) return new PlatformError('reconnecting', 'unsent', words);
  if (code === 'tokenBlocked' || isStaleToken(error)) return new PlatformError('bad-token', 'unsent', words);
  if (code === 'privateApiUnavailable') return new PlatformError('reconnecting', 'unsent', words);
  if (code === 'recipientLocked' || code === 'sendReceiveRatioExceeded') {
    return new PlatformError('rate-limited', 'parked', words);
  }
  // Waiting to repeat this text would hold up every other reply to the chat.
  if (code === 'contentDuplicateExceeded') return new PlatformError('rate-limited', 'failed', words);
  // grpc-js gives a reset stream the status of a limit, with these words.
  if (error instanceof RateLimitError && !message.startsWith('Bandwidth exhausted')) {
    return new PlatformError('rate-limited', 'unsent', words, PAUSES_MS.get(code) ?? BURST_PAUSE_MS);
  }
  // The shared line writes only to the project's users, and only once they have written to it.
  if (error instanceof AuthenticationError) return new PlatformError('bad-token', 'parked', words);
  if (error instanceof ValidationError || error instanceof NotFoundError) {
    return error.retryable
      ? new PlatformError('reconnecting', 'unsent', words)
      : new PlatformError('failed', 'failed', words);
  }
  return new PlatformError('reconnecting', 'uncertain', words);
}
