/** What passes to and from the thread that uploads. An error would lose its class and its fields on the way. */
import {
  AuthenticationError,
  ConnectionError,
  IMessageError,
  NotFoundError,
  RateLimitError,
  ValidationError,
} from '@photon-ai/advanced-imessage/grpc';

const KINDS = [AuthenticationError, ConnectionError, NotFoundError, RateLimitError, ValidationError];

export interface UploadJob {
  readonly url: string;
  readonly bearer: string;
  readonly fileName: string;
  readonly data: Uint8Array;
}

interface Refusal extends Pick<IMessageError, 'message' | 'code' | 'grpcCode' | 'retryable'> {
  /** A place in `KINDS`, or -1. */
  readonly kind: number;
}

export type UploadResult = { readonly guid: string } | Refusal;

export function refusalOf(error: unknown): Refusal {
  if (!(error instanceof IMessageError)) throw error;
  const { message, code, grpcCode, retryable } = error;
  return { message, code, grpcCode, retryable, kind: KINDS.findIndex((Kind) => error instanceof Kind) };
}

export function errorOf({ kind, message, ...options }: Refusal): IMessageError {
  return new (KINDS[kind] ?? IMessageError)(message, options);
}
