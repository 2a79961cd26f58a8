/** Whom GitHub takes the user for. The tool and the settings page both show this. */
import type { TokenFacts } from '../api/token.ts';

export interface Account {
  readonly site: string;
  readonly api_url: string;
  /** Absent when requests are anonymous. */
  readonly token?: TokenFacts;
  /** Absent for the token of an app's installation, which belongs to no user. */
  readonly user?: { readonly login: string; readonly name: string | null };
  /** GitHub reports scopes for classic and OAuth tokens only. */
  readonly scopes?: readonly string[] | undefined;
  readonly expires?: string | undefined;
  /** Absent on a server that has no rate limit. */
  readonly rate_limit?: { readonly remaining: number; readonly limit: number } | undefined;
}
