/** Asks GitHub whose token it is. Without a token, nothing is sent. */
import type { GitHub } from '../api/connector.ts';
import { hasStatus } from '../api/errors.ts';
import type { Account } from './account.ts';

export async function readAccount({ rest, site, token }: GitHub): Promise<Account> {
  const place = { site: site.name, api_url: site.apiUrl };
  if (token === undefined) return place;

  try {
    const { data, headers } = await rest('GET /user');
    const limit = headers['x-ratelimit-limit'];
    return {
      ...place,
      token,
      user: { login: data.login, name: data.name },
      scopes: headers['x-oauth-scopes']?.split(/[\s,]+/).filter(Boolean),
      expires: headers['github-authentication-token-expiration']?.toString(),
      rate_limit: limit
        ? { remaining: Number(headers['x-ratelimit-remaining']), limit: Number(limit) }
        : undefined,
    };
  } catch (error) {
    // A bad token gets 401, so this one works. The token of an Actions job is of this kind.
    if (token.kind === 'app-installation' && hasStatus(error, 403)) return { ...place, token };
    throw error;
  }
}
