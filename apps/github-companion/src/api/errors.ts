/** How a request can fail once a server has it. A refusal and an unconfirmed write end as `{ ok: false }`. */
import { scrub } from '@dsh-tack/credentials';

/** GitHub said no, or is certain to. The message gives the cause and the fix. */
export class Refusal extends Error {
  override readonly name = 'Refusal';
  readonly status: number;
  /** Set by a rate limit: how long until the same request may succeed. */
  readonly waitMs: number | undefined;
  /** Names a refusal of our own, for programs. */
  readonly code: string | undefined;

  constructor(status: number, message: string, { waitMs, code }: { waitMs?: number; code?: string } = {}) {
    super(scrub(message));
    this.status = status;
    this.waitMs = waitMs;
    this.code = code;
  }
}

/** A write was sent and no usable reply came back, so it may or may not have happened. */
export class UnconfirmedWrite extends Error {
  override readonly name = 'UnconfirmedWrite';

  constructor(howToCheck = 'Read the current state before you try again.') {
    super(`Outcome unknown: GitHub did not confirm the change, and may have made it. ${howToCheck}`);
  }
}

export class NotGitHub extends Error {
  override readonly name = 'NotGitHub';

  constructor() {
    super("The server did not answer as GitHub's API does. Check apiBaseUrl and the proxy.");
  }
}

/** A gateway or another service can answer 200 with JSON of its own. `key` is one that GitHub always sends. */
export function fromGitHub<Reply extends object>(reply: Reply, key: keyof Reply): Reply {
  if (!Object.hasOwn(Object(reply) as object, key)) throw new NotGitHub();
  return reply;
}

/** Neither a rate limit nor a refusal of our own counts, though they share their status with others. */
export function hasStatus(error: unknown, status: number): error is Refusal {
  return error instanceof Refusal && error.status === status && (error.waitMs ?? error.code) === undefined;
}

/** For a read to which 404 is an answer. */
export function unlessMissing<Reply>(request: Promise<Reply>): Promise<Reply | undefined> {
  return request.catch((error: unknown) => {
    if (!hasStatus(error, 404)) throw error;
    return undefined;
  });
}
