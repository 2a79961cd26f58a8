/** Which GitHub `apiBaseUrl` means. People give the address of the website as often as that of the API. */
import { isLoopback } from '@dsh-tack/credentials';

export interface Site {
  /** As people know it, such as `github.com`. */
  readonly name: string;
  readonly apiUrl: string;
  /** Of the website, which also serves git. */
  readonly webUrl: string;
  /** Whether an address that someone wrote can be one of this GitHub's. */
  isOwn(url: URL): boolean;
}

const HOSTED_BY_GITHUB = /^(?:api\.|www\.)?(github\.com|[^.]+\.ghe\.com)$/;

export function siteOf(apiBaseUrl: string): Site {
  const { host, hostname, origin, pathname, protocol } = new URL(apiBaseUrl);
  const hosted = HOSTED_BY_GITHUB.exec(host)?.[1];
  const isServerWebsite = pathname === '/' && !hostname.startsWith('api.') && !isLoopback(hostname);
  const serverApiUrl = isServerWebsite ? `${origin}/api/v3` : apiBaseUrl;
  const name = hosted ?? withoutPrefix(host);
  return {
    name,
    apiUrl: hosted === undefined ? serverApiUrl : `https://api.${hosted}`,
    webUrl: `${protocol}//${name}`,
    // A server on this machine stands in front of a GitHub whose name it does not tell.
    isOwn: (url) => isLoopback(hostname) || withoutPrefix(url.hostname) === withoutPrefix(hostname),
  };
}

function withoutPrefix(host: string): string {
  return host.replace(/^(?:api|www)\./, '');
}
