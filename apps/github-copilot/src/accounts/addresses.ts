/** Where an account's requests go, and which of the hosts that GitHub names may receive its token. */
import { mayCarrySecret } from '@dsh-tack/credentials';
import type { CopilotSettings } from '../settings.ts';

type Overrides = Pick<CopilotSettings, 'apiBaseUrl' | 'githubApiBaseUrl' | 'loginBaseUrl'>;

export interface Addresses {
  readonly domain: string;
  readonly login: string;
  readonly rest: string;
  /** Used unless an exchanged token comes with a host of its own. */
  readonly copilot: string;
  /** The user chose `copilot`, so no other host is used. */
  readonly copilotIsFixed: boolean;
}

export function addressesOf(domain: string, overrides: Overrides): Addresses {
  const copilot = domain === 'github.com' ? 'api.githubcopilot.com' : `copilot-api.${domain}`;
  return {
    domain,
    login: overrides.loginBaseUrl ?? `https://${domain}`,
    rest: overrides.githubApiBaseUrl ?? `https://api.${domain}`,
    copilot: overrides.apiBaseUrl ?? `https://${copilot}`,
    copilotIsFixed: overrides.apiBaseUrl !== undefined,
  };
}

/** Copilot's own hosts, the company's, or the machine that issued the token. */
export function mayReceiveToken(url: URL, { domain, rest }: Addresses): boolean {
  if (url.hostname === new URL(rest).hostname) return mayCarrySecret(url);
  const parents = domain === 'github.com' ? ['githubcopilot.com'] : ['githubcopilot.com', domain];
  return url.protocol === 'https:' && parents.some((parent) => url.hostname.endsWith(`.${parent}`));
}
