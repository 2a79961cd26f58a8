/** Ties a secret to the one origin that may receive it. */
import type { Secret } from './secret.ts';

/** Takes a hostname as `URL` normalises it. */
export function isLoopback(hostname: string): boolean {
  return hostname === 'localhost' || hostname === '[::1]' || /^127(?:\.\d{1,3}){3}$/.test(hostname);
}

/** A secret travels encrypted, or does not leave the machine. */
export function mayCarrySecret(url: URL): boolean {
  return url.protocol === 'https:' || (url.protocol === 'http:' && isLoopback(url.hostname));
}

export class Authorization {
  readonly origin: string;
  readonly #secret: Secret;
  readonly #scheme: string;

  constructor(secret: Secret, serviceUrl: string | URL, scheme = 'Bearer') {
    const url = new URL(serviceUrl);
    if (!mayCarrySecret(url)) {
      throw new Error(`A token cannot be sent unencrypted to ${url.host}. Use an https address.`);
    }
    if (/[^ -~]/.test(secret.reveal())) {
      throw new Error(
        `The token for ${url.host} holds a line break or a character that no token has. Copy it again.`,
      );
    }
    this.origin = url.origin;
    this.#secret = secret;
    this.#scheme = scheme;
  }

  /** The value of the `Authorization` header, or nothing for any other origin. */
  headerFor(url: URL): string | undefined {
    return url.origin === this.origin ? `${this.#scheme} ${this.#secret.reveal()}` : undefined;
  }

  /** For content that is about to be published. */
  isHeldBy(content: Buffer): boolean {
    return content.includes(this.#secret.reveal());
  }
}
