/** What a route is given, and what it gives back. */
import type { TokenSeed, World } from './world.ts';

export interface Call {
  readonly world: World;
  /** Absent when the request is anonymous. */
  readonly caller: TokenSeed | undefined;
  readonly method: string;
  readonly url: URL;
  readonly accept: string;
  readonly parameters: Readonly<Record<string, string>>;
  /** Already checked against the description. */
  readonly body: unknown;
  /** The body as it arrived. An upload has only this. */
  readonly bytes: Buffer;
}

export interface Reply {
  readonly status: number;
  readonly headers?: Readonly<Record<string, string>>;
  /** Bytes are sent as they are. Anything else is JSON, whose required fields are filled in if it leaves them out. */
  readonly body?: unknown;
}

export type Routes = Readonly<Record<string, (call: Call) => Reply>>;

/** Ends a request with one of GitHub's error replies. */
export class Refused extends Error {
  readonly reply: Reply;

  constructor(
    status: number,
    message: string,
    extra: { headers?: Record<string, string>; errors?: (object | string)[] } = {},
  ) {
    super(message);
    const { headers = {}, errors } = extra;
    const documentation_url = 'https://docs.github.com/rest';
    this.reply = { status, headers, body: { message, errors, documentation_url, status: String(status) } };
  }
}

export function invalid(resource: string, field: string, code: string, value?: string | number): Refused {
  return new Refused(422, 'Validation Failed', { errors: [{ resource, field, code, value }] });
}
