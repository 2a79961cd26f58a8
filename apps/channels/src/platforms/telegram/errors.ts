/** What a failed call means, for the binding and for a send. grammy's errors can hold the token, so none is kept. */
import { GrammyError, HttpError } from 'grammy/web';
import type { Problem } from '../../bindings/problems.ts';
import { PlatformError, transportErrorOf, type Effect } from '../platform-error.ts';

/** A 404 is the answer to a token that Telegram cannot parse. */
const BY_STATUS: Readonly<Record<number, readonly [Problem['code'], Effect]>> = {
  400: ['failed', 'failed'],
  401: ['bad-token', 'unsent'],
  403: ['failed', 'failed'],
  404: ['bad-token', 'unsent'],
  409: ['other-consumer', 'unsent'],
  413: ['failed', 'failed'],
  429: ['rate-limited', 'unsent'],
};

/** Each poll ends the other program's, so a quick retry would only hide the conflict. */
const CONFLICT_WAIT_SECONDS = 10;

export function telegramErrorOf(error: unknown): PlatformError {
  if (!(error instanceof GrammyError))
    return transportErrorOf(error instanceof HttpError ? error.error : error);
  // It has the status of a refusal, and also comes when Telegram's own fetch of the file has failed.
  if (error.error_code === 400 && error.description.includes('temporarily unavailable'))
    return new PlatformError('reconnecting', 'unsent', error.description);
  const [code, effect] = BY_STATUS[error.error_code] ?? ['reconnecting', 'uncertain'];
  const waitSeconds = code === 'other-consumer' ? CONFLICT_WAIT_SECONDS : (error.parameters.retry_after ?? 0);
  return new PlatformError(code, effect, error.description, waitSeconds * 1000);
}

/** Lets one refusal pass. Telegram tells them apart by their words alone. */
export function unlessRefusedWith(words: string): (error: unknown) => undefined {
  return (error) => {
    if (!(error instanceof GrammyError && error.description.includes(words))) throw error;
  };
}
