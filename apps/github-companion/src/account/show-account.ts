/** The account for the settings page. A failure is a state there, with a code that the page can translate. */
import { RouteError } from '@dsh-tack/host';
import { HttpFailure } from '@dsh-tack/http';
import type { GitHub } from '../api/connector.ts';
import { hasStatus, NotGitHub, Refusal } from '../api/errors.ts';
import type { Account } from './account.ts';
import { readAccount } from './read-account.ts';

export async function showAccount(github: GitHub): Promise<Account> {
  try {
    return await readAccount(github);
  } catch (error) {
    if (error instanceof HttpFailure) throw new RouteError('unreachable', error.message, 502);
    // Every GitHub has this route.
    if (error instanceof NotGitHub || hasStatus(error, 404)) {
      throw new RouteError('not-github', new NotGitHub().message, 502);
    }
    if (!(error instanceof Refusal)) throw error;
    throw new RouteError(error.status === 401 ? 'bad-token' : 'refused', error.message, 502);
  }
}
