/** Why a request got no complete reply. An error status is a reply, and is not a failure here. */
import { safeMessage } from '@dsh-tack/credentials';

/** Only `unreachable` proves that the service received nothing. After any other, a write may have happened. */
export type HttpFailureKind = 'unreachable' | 'timeout' | 'interrupted' | 'too-large' | 'bad-redirect';

const MESSAGES: Readonly<Record<HttpFailureKind, (host: string, detail: string) => string>> = {
  unreachable: (host, detail) =>
    `Could not connect to ${host} (${detail}). Check the address, your network and your proxy.`,
  timeout: (host, detail) => `${host} did not answer ${detail}. Try again in a moment.`,
  interrupted: (host, detail) => `The connection to ${host} broke (${detail}). Try again in a moment.`,
  'too-large': (host, detail) => `The reply from ${host} is larger than ${detail}. Ask for less at a time.`,
  'bad-redirect': (host, detail) => `${host} redirected the request ${detail}. Check the service's address.`,
};

/** Names the host alone and keeps no cause, because a path or a library's error can hold a token. */
export class HttpFailure extends Error {
  override readonly name = 'HttpFailure';
  readonly kind: HttpFailureKind;

  constructor(kind: HttpFailureKind, url: URL, detail: unknown) {
    super(MESSAGES[kind](url.host, safeMessage(detail)));
    this.kind = kind;
  }
}
