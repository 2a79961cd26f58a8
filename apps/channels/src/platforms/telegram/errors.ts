/** What a failed call means, for the binding and for a send. grammy's errors can hold the token, so none is kept. */
import { GrammyError, HttpError } from 'grammy/web';
import { safeMessage } from '@dsh-tack/credentials';
import { HttpFailure } from '@dsh-tack/http';
import { BindingError, type Problem } from '../../bindings/problems.ts';

/** `unsent`: it may work later. `refused`: it never will. `unknown`: Telegram may have carried it out. */
type Effect = 'unsent' | 'refused' | 'unknown';

/** A 404 is the answer to a token that Telegram cannot parse. */
const BY_STATUS: Readonly<Record<number, readonly [Problem['code'], Effect]>> = {
  400: ['failed', 'refused'],
  401: ['bad-token', 'unsent'],
  403: ['failed', 'refused'],
  404: ['bad-token', 'unsent'],
  409: ['other-consumer', 'unsent'],
  429: ['reconnecting', 'unsent'],
};

/** Each poll ends the other program's, so a quick retry would only hide the conflict. */
const CONFLICT_WAIT_SECONDS = 10;

export class TelegramError extends BindingError {
  readonly effect: Effect;

  constructor(code: Problem['code'], effect: Effect, detail: unknown, retryAfterSeconds = 0) {
    super(code, safeMessage(detail), retryAfterSeconds * 1000);
    this.effect = effect;
  }
}

export function telegramErrorOf(error: unknown): TelegramError {
  if (error instanceof GrammyError) {
    const [code, effect] = BY_STATUS[error.error_code] ?? ['reconnecting', 'unknown'];
    const waitSeconds = code === 'other-consumer' ? CONFLICT_WAIT_SECONDS : error.parameters.retry_after;
    return new TelegramError(code, effect, error.description, waitSeconds);
  }
  const cause = error instanceof HttpError ? error.error : error;
  if (cause instanceof HttpFailure) {
    return new TelegramError('reconnecting', cause.kind === 'unreachable' ? 'unsent' : 'unknown', cause);
  }
  return new TelegramError('reconnecting', 'unknown', "The reply was not in the Bot API's format.");
}
