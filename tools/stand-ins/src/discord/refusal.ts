/** An error reply, with one of the JSON codes that Discord documents. */

export class Refusal extends Error {
  readonly status: number;
  readonly code: number;
  readonly retryAfterSeconds: number | undefined;

  constructor(status: number, code: number, message: string, retryAfterSeconds?: number) {
    super(message);
    this.status = status;
    this.code = code;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

/** A refusal that only a mistake of the client can cause. */
export class Violation extends Refusal {}

export function invalidBody(why: string): Violation {
  return new Violation(400, 50_035, `Invalid Form Body: ${why}`);
}

export function rateLimit(seconds: number): Refusal {
  return new Refusal(429, 0, 'You are being rate limited.', seconds);
}
