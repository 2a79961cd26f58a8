/** GitHub keeps notifications and watching from its newer kinds of token, whatever their permissions. */
import { Refusal } from '../api/errors.ts';
import { whereTokenIs, type TokenFacts, type TokenKind } from '../api/token.ts';

const SHUT_OUT: Partial<Record<TokenKind, string>> = {
  'fine-grained': 'a fine-grained token',
  'app-user': "an app's token",
  'app-installation': "an app's token",
};

export function requireClassicToken(token: TokenFacts | undefined, purpose: string): void {
  const kind = token && SHUT_OUT[token.kind];
  if (token === undefined || kind === undefined) return;
  throw new Refusal(
    403,
    `GitHub does not let ${kind} ${purpose}, whatever its permissions. Replace ${whereTokenIs(token)} with a classic token that has the notifications scope.`,
  );
}
