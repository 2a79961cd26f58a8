/** What services other than Actions say of a commit, as check runs or as commit statuses. */
import type { Clients } from '../../api/clients.ts';
import { fromGitHub } from '../../api/errors.ts';
import type { Schemas } from '../../api/schemas.ts';
import { allPages, type Rows } from '../../results/all-pages.ts';
import { firstLine, joined } from '../../results/text.ts';
import type { Repository } from '../../tools/arguments.ts';
import { stateOf } from '../runs.ts';
import type { Check } from './verdict.ts';

export interface OtherCheck extends Check {
  /** Its own summary, and where its details are. */
  readonly detail: string;
  /** Every Actions job is a check run too. */
  readonly isJob: boolean;
}

export function checkRunsOf(
  { owner, repo }: Repository,
  ref: string,
  { rest }: Clients,
): Promise<Rows<OtherCheck>> {
  return allPages(
    (paging) => rest('GET /repos/{owner}/{repo}/commits/{ref}/check-runs', { owner, repo, ref, ...paging }),
    (data) => fromGitHub(data, 'check_runs').check_runs.map(checkOf),
  );
}

/** The combined state is left aside: it is `pending` when there is no status at all. */
export function statusesOf(
  { owner, repo }: Repository,
  ref: string,
  { rest }: Clients,
): Promise<Rows<OtherCheck>> {
  return allPages(
    (paging) => rest('GET /repos/{owner}/{repo}/commits/{ref}/status', { owner, repo, ref, ...paging }),
    (data) =>
      fromGitHub(data, 'statuses').statuses.map(({ context, state, description, target_url }) => ({
        name: firstLine(context),
        state,
        detail: detailOf(description, target_url),
        isJob: false,
      })),
  );
}

function checkOf(check: Schemas['check-run']): OtherCheck {
  const { name, output, details_url, html_url } = check;
  return {
    name: firstLine(name),
    state: stateOf(check),
    detail: detailOf(output.title ?? output.summary, details_url),
    // A test reporter's check run belongs to the Actions app as well, but has no job's address.
    isJob: /\/actions\/runs\/\d+\/jobs?\/\d+/.test(html_url ?? ''),
  };
}

function detailOf(summary: string | null, url: string | null): string {
  return joined(' ', firstLine(summary, 200), url !== null && url.length <= 200 && url);
}
