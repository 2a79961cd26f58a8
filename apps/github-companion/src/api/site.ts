/** Which GitHub `apiBaseUrl` means. People give the address of the website as often as that of the API. */
import { isLoopback } from '@dsh-tack/credentials';

export interface Site {
  /** As people know it, such as `github.com`. */
  readonly name: string;
  readonly apiUrl: string;
}

const HOSTED_BY_GITHUB = /^(?:api\.|www\.)?(github\.com|[^.]+\.ghe\.com)$/;

export function siteOf(apiBaseUrl: string): Site {
  const { host, hostname, origin, pathname } = new URL(apiBaseUrl);
  const hosted = HOSTED_BY_GITHUB.exec(host)?.[1];
  if (hosted !== undefined) return { name: hosted, apiUrl: `https://api.${hosted}` };

  const isServerWebsite = pathname === '/' && !hostname.startsWith('api.') && !isLoopback(hostname);
  return { name: host, apiUrl: isServerWebsite ? `${origin}/api/v3` : apiBaseUrl };
}
