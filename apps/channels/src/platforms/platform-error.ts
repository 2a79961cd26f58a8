/** A failed call to a platform: what it means for the binding, and for a send. */
import { safeMessage } from '@dsh-tack/credentials';
import { HttpFailure, retryAfterMs } from '@dsh-tack/http';
import { BindingError, type Problem } from '../bindings/problems.ts';
import type { SendResult } from './outgoing.ts';

export type Effect = Exclude<SendResult['outcome'], 'sent'>;

/** It keeps no cause, because a library's error can hold the token. */
export class PlatformError extends BindingError {
  readonly effect: Effect;

  constructor(code: Problem['code'], effect: Effect, detail: unknown, retryAfterMs = 0) {
    super(code, safeMessage(detail), retryAfterMs);
    this.effect = effect;
  }
}

/** The answer was past the limit for one reply, and was not read. */
export class OversizedReply extends PlatformError {
  constructor(cause: HttpFailure) {
    super('reconnecting', 'uncertain', cause);
  }
}

/** For a call that got no answer in the platform's own format. */
export function transportErrorOf(cause: unknown): PlatformError {
  if (!(cause instanceof HttpFailure)) {
    return new PlatformError('reconnecting', 'uncertain', "The reply was not in the platform's format.");
  }
  if (cause.kind === 'too-large') return new OversizedReply(cause);
  return new PlatformError('reconnecting', cause.kind === 'unreachable' ? 'unsent' : 'uncertain', cause);
}

/** For a file server's answer that is not the file. */
export function downloadErrorOf({ status, headers }: Response, detail: string): PlatformError {
  return status === 429 || status >= 500
    ? new PlatformError('reconnecting', 'unsent', detail, retryAfterMs(headers))
    : new PlatformError('failed', 'failed', detail);
}

/** However an upload ends, the chat has seen nothing yet. */
export function asUnseen(error: unknown): never {
  if (!(error instanceof PlatformError) || error.effect !== 'uncertain') throw error;
  throw new PlatformError(error.problem.code, 'unsent', error.problem.detail);
}

/** `send` gives the id of the new message. A plain `BindingError`, such as a missing token, comes before any request. */
export async function resultOf(send: () => Promise<string | undefined>): Promise<SendResult> {
  try {
    return { outcome: 'sent', messageId: await send() };
  } catch (error) {
    if (!(error instanceof BindingError)) throw error;
    const outcome = error instanceof PlatformError ? error.effect : 'unsent';
    const reason = error.problem.detail || error.message;
    return outcome === 'unsent' ? { outcome, reason, retryAfterMs: error.retryAfterMs } : { outcome, reason };
  }
}
