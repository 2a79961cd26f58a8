/** The page's end of the contract. */
import { connect, RouteError } from '@dsh-tack/host/client';
import type { contract, Problem } from '../contract.ts';

export const api = connect<typeof contract>('github-copilot');

/** So that a problem which arrives as data is shown and translated like a failed call. */
export function asError({ code, message }: Problem): RouteError {
  return new RouteError(code, message);
}
