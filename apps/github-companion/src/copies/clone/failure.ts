/** Turns what git printed into a cause and a fix. */
import { scrub } from '@dsh-tack/credentials';
import { Refusal } from '../../api/errors.ts';
import { HOW_TO_SET_TOKEN, whereTokenIs, type TokenFacts } from '../../api/token.ts';
import { clipped, lines, untrusted } from '../../results/text.ts';
import type { Details } from '../lookup.ts';

const MAX_QUOTED_LINES = 5;
const MAX_QUOTED_CHARS = 800;

export function wantsCredentials(complaint: string): boolean {
  return /could not read Username|Authentication failed|returned error: 401/.test(complaint);
}

export function explainFailure(
  complaint: string,
  source: Pick<Details, 'full_name' | 'default_branch'>,
  token: TokenFacts | undefined,
): Refusal {
  const [status, fix] = diagnose(complaint, source.default_branch, token);
  // Scrubbed first, since a cut could leave half of a secret.
  const said = scrub(complaint)
    .trim()
    .split(/[\r\n]+/)
    .slice(-MAX_QUOTED_LINES)
    .join('\n');
  const quote = said && `git said:\n${untrusted(clipped(said, MAX_QUOTED_CHARS))}`;
  return new Refusal(
    status,
    lines(`${source.full_name} was not cloned, and nothing was left behind. ${fix}`, quote),
  );
}

function diagnose(complaint: string, defaultBranch: string, token: TokenFacts | undefined): [number, string] {
  if (/Remote branch .* not found/.test(complaint))
    return [404, `ref must be a branch or tag, and the default branch is ${defaultBranch}.`];
  if (wantsCredentials(complaint))
    return [
      401,
      token
        ? `Check ${whereTokenIs(token)}, and that git is 2.31 or later.`
        : `The server wants a token. ${HOW_TO_SET_TOKEN}`,
    ];
  if (/returned error: 403|repository '.*' not found/.test(complaint))
    return [403, "The token needs to read the repository's contents, and any single sign-on authorised."];
  if (/returned error: 30\d/.test(complaint))
    return [
      502,
      'The server redirected git, which is never followed. Try again if it was just renamed, or check apiBaseUrl.',
    ];
  if (/certificate/i.test(complaint))
    return [
      502,
      "git does not trust the server's certificate: the user can set http.sslCAInfo in git's configuration.",
    ];
  if (/No space left|unable to checkout|invalid path|Filename too long/i.test(complaint))
    return [
      507,
      'Its files could not be written here. Check the free space, or read them with github_get_file_contents.',
    ];
  return [502, 'Check the network and the proxy, then try again, with depth=1 if it is large.'];
}
