/** The REST and GraphQL clients of one operation. Loaded on first use. */
import { Authorization, type Credential } from '@dsh-tack/credentials';
import { Allowlist } from './allowlist.ts';
import { graphOver, type Graph } from './graphql.ts';
import { restOver, type Rest } from './rest.ts';
import { siteOf } from './site.ts';
import { kindOfToken } from './token.ts';
import type { Line } from './transport.ts';

/** `token` is absent when requests are anonymous, and GraphQL then refuses them. */
export interface Clients extends Line {
  readonly rest: Rest;
  readonly query: Graph;
  readonly mutate: Graph;
}

export function clientsOver(
  parts: Pick<Line, 'http' | 'cache' | 'settings' | 'signal'>,
  credential: Credential | undefined,
): Clients {
  const { apiBaseUrl, allowedRepositories, credentialRef: ref } = parts.settings;
  const site = siteOf(apiBaseUrl);
  const line: Line = {
    ...parts,
    site,
    allowlist: new Allowlist(allowedRepositories),
    authorization: credential && new Authorization(credential.secret, site.apiUrl),
    token: credential && { kind: kindOfToken(credential.secret.reveal()), ref, source: credential.source },
  };
  return {
    ...line,
    rest: restOver(line),
    query: graphOver(line, 'query'),
    mutate: graphOver(line, 'mutation'),
  };
}
