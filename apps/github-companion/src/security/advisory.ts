/** A security advisory, of one repository or of GitHub's global database. */
import { Refusal } from '../api/errors.ts';
import type { Schemas } from '../api/schemas.ts';
import { day, firstLine, joined } from '../results/text.ts';
import { repositoryFields, type Repository } from '../tools/arguments.ts';

export type Found = Schemas['global-advisory' | 'repository-advisory'];

export const scopeFields = {
  owner: repositoryFields.owner.optional(),
  repo: repositoryFields.repo.optional(),
};

export interface Advisory {
  readonly ghsa_id: string;
  readonly cve_id: string | null;
  readonly summary: string;
  readonly severity: string | null;
  readonly state: string;
  readonly published_at: string | null;
  /** Each package with its vulnerable and its fixed versions. */
  readonly affects: readonly string[];
}

/** Gives nothing for the global database. */
export function repositoryOf({
  owner,
  repo,
}: Partial<Record<'owner' | 'repo', string | undefined>>): Repository | undefined {
  if (owner !== undefined && repo !== undefined) return { owner, repo };
  if (owner === undefined && repo === undefined) return undefined;
  throw new Refusal(422, 'Give repo as "owner/name". For the global database, give neither owner nor repo.');
}

export function advisoryOf(found: Found): Advisory {
  const { ghsa_id, cve_id, summary, severity, published_at, withdrawn_at } = found;
  const affects = (found.vulnerabilities ?? []).map((each) => {
    const fixed = 'patched_versions' in each ? each.patched_versions : each.first_patched_version;
    const versions = joined(' ', each.package?.ecosystem, each.package?.name, each.vulnerable_version_range);
    return joined(', ', versions, fixed && `fixed in ${fixed}`);
  });
  const state = 'state' in found ? found.state : 'published';
  return {
    ghsa_id,
    cve_id,
    summary,
    severity,
    published_at,
    affects,
    state: withdrawn_at ? 'withdrawn' : state,
  };
}

export function renderAdvisory({
  ghsa_id,
  cve_id,
  summary,
  severity,
  state,
  published_at,
  affects,
}: Advisory): string {
  const facts = joined(', ', severity, state !== 'published' && state, cve_id, day(published_at));
  return joined(' ', ghsa_id, firstLine(summary), facts && `(${facts})`, firstLine(affects.join('; '), 200));
}
