/** A proxy's address as people set it, in the one form that undici takes. */
import { unescape } from 'node:querystring';
import { unquoted } from '@dsh-tack/credentials';

const PROTOCOLS = ['http:', 'https:', 'socks:', 'socks5:'];

/** Empty means none. An error names the `source` and not the text, which may hold a password. */
export function proxyAddressOf(source: string, typed: string): string {
  const text = unquoted(typed);
  if (text === '') return '';
  // curl and git accept `proxy:8080`. undici always lets a SOCKS proxy resolve names, which is what the `h` asks.
  const url = URL.parse(text.includes('://') ? text.replace(/^socks5h:/i, 'socks5:') : `http://${text}`);
  // After a bare `/`, `?` or `#` in a password, the user's name would pass for the host.
  if (!url?.host || !PROTOCOLS.includes(url.protocol) || /@/.test(url.pathname + url.search + url.hash)) {
    throw new Error(
      `${source} is not an address such as http://proxy.example:8080, with any / ? # in its password percent-encoded`,
    );
  }
  const login = url.username + url.password && `${decodable(url.username)}:${decodable(url.password)}@`;
  return `${url.protocol}//${login}${url.host}`;
}

/** undici decodes a login, and fails on a `%` that is meant as itself. */
function decodable(text: string): string {
  return encodeURIComponent(unescape(text));
}
