/** Where iLink is, and which of the addresses that it hands out are followed. */
import { isLoopback, mayCarrySecret } from '@dsh-tack/credentials';
import type { Binding } from '../../contract.ts';

/** Accounts from outside mainland China are reported to be served from the second. */
const SERVICE_DOMAINS = ['.weixin.qq.com', '.wechat.com'];

export function apiUrlOf({ apiBaseUrl }: Binding): string {
  return apiBaseUrl ?? 'https://ilinkai.weixin.qq.com';
}

export function cdnUrlOf({ cdnBaseUrl }: Binding): string {
  return cdnBaseUrl ?? 'https://novac2c.cdn.weixin.qq.com/c2c';
}

/** `offered`, if it has the origin of `configured`, or both are Tencent's, or both are on this machine. */
export function withinService(offered: string | undefined, configured: string): URL | undefined {
  const url = URL.parse(offered?.trim() ?? '');
  if (url === null || !mayCarrySecret(url) || url.username !== '' || url.password !== '') return undefined;
  const home = new URL(configured);
  const isSame = url.origin === home.origin || [isTencents, isLocal].some((is) => is(url) && is(home));
  return isSame ? url : undefined;
}

function isTencents({ hostname, port }: URL): boolean {
  return port === '' && SERVICE_DOMAINS.some((domain) => hostname.endsWith(domain));
}

function isLocal({ hostname }: URL): boolean {
  return isLoopback(hostname);
}
