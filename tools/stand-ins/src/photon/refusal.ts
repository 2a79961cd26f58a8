/** An error as Photon reports it: a gRPC status, with its own code in the trailers. */
import { Metadata, status } from '@grpc/grpc-js';

export class Refusal extends Error {
  readonly code: status;
  readonly metadata = new Metadata();

  constructor(grpcStatus: keyof typeof status, errorCode: string, message = errorCode) {
    super(message);
    this.code = status[grpcStatus];
    this.metadata.set('error-code', errorCode);
    this.metadata.set('x-retryable', String(['UNAVAILABLE', 'RESOURCE_EXHAUSTED'].includes(grpcStatus)));
  }

  /** The server may mark a refusal of any status as worth another try. */
  retryable(): this {
    this.metadata.set('x-retryable', 'true');
    return this;
  }
}

/** A request that a correct client never makes. */
export class Violation extends Refusal {
  constructor(message: string) {
    super('INVALID_ARGUMENT', 'invalidArgument', message);
  }
}
