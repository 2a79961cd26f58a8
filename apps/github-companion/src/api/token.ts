/** What can be said about a token without showing it. */

export type TokenKind = 'classic' | 'fine-grained' | 'oauth' | 'app-user' | 'app-installation' | 'other';

export interface TokenFacts {
  readonly kind: TokenKind;
  /** The name of the credential. */
  readonly ref: string;
  /** The layer of the host's credential store that supplied it. */
  readonly source: string;
}

const KINDS_BY_PREFIX: readonly (readonly [string, TokenKind])[] = [
  ['ghp_', 'classic'],
  ['github_pat_', 'fine-grained'],
  ['gho_', 'oauth'],
  ['ghu_', 'app-user'],
  ['ghs_', 'app-installation'],
];

const SOURCES: Readonly<Record<string, string>> = {
  file: "DSH's credential file",
  env: 'the environment',
  'project-env': "the .env file of DSH's launch folder",
  'user-env': "the .env file in DSH's home",
};

export function kindOfToken(token: string): TokenKind {
  return KINDS_BY_PREFIX.find(([prefix]) => token.startsWith(prefix))?.[1] ?? 'other';
}

/** A project's `.env` can supply a token that the user has forgotten, so messages say where it is. */
export function whereTokenIs({ ref, source }: TokenFacts): string {
  return `${ref} in ${SOURCES[source] ?? source}`;
}

export const HOW_TO_SET_TOKEN = "Set one in DSH's Settings, under GitHub.";
