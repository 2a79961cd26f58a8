/** Gives every way a request can fail the one form that the host understands. */
import type { LlmFailure, ProviderRequestId } from '@deepseek-ai/dsh-llm';
import { safeMessage } from '@dsh-tack/credentials';
import { ModelFailure, RouteError } from '@dsh-tack/host';
import { HttpFailure, type HttpFailureKind } from '@dsh-tack/http';
import type { Problem } from '../accounts/contract.ts';
import { meaningOf } from './meanings.ts';
import type { Refusal } from './refusal.ts';

const TRANSPORT_CODES: Readonly<Record<HttpFailureKind, string>> = {
  unreachable: 'TRANSPORT',
  interrupted: 'TRANSPORT',
  timeout: 'TIMEOUT',
  'too-large': 'INVALID_RESPONSE',
  'bad-redirect': 'INVALID_RESPONSE',
};

export const BROKE_OFF: LlmFailure = {
  code: 'TRANSPORT',
  message: 'Copilot’s reply broke off before its end. Try again in a moment.',
};

export class Refused extends ModelFailure {
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super(failureOfRefusal(refusal));
    this.refusal = refusal;
  }
}

export function asModelFailure(error: unknown): ModelFailure {
  if (error instanceof ModelFailure) return error;
  const code = error instanceof HttpFailure ? TRANSPORT_CODES[error.kind] : 'COPILOT_ERROR';
  return new ModelFailure({ code, message: safeMessage(error) });
}

/** For the page, where a failure is part of a reply. */
export function problemOf(error: unknown): Problem {
  const code = error instanceof RouteError || error instanceof ModelFailure ? error.code : 'failed';
  return { code, message: safeMessage(error) };
}

export function failureOfRefusal(refusal: Refusal): LlmFailure {
  const { status, text, requestId, retryAfterMs } = refusal;
  const [code, cause, nextStep] = meaningOf(refusal);
  const said = text === '' ? `HTTP ${status}` : `HTTP ${status}: ${text.replace(/\.$/, '')}`;
  return {
    code,
    status,
    message: `${cause} (${said}). ${nextStep}.`,
    ...(requestId !== undefined && { requestId: requestId as ProviderRequestId }),
    ...(retryAfterMs !== undefined && retryAfterMs > 0 && { providerRetryAfterMs: retryAfterMs }),
  };
}
