/** What every release tool takes and says. */
import type { Clients } from '../api/clients.ts';
import type { Schemas } from '../api/schemas.ts';
import { day, firstLine } from '../results/text.ts';
import { refField, type Repository } from '../tools/arguments.ts';

export type Release = Schemas['release'];

export const tagField = refField.overwrite((name) => name.replace(/^refs\/tags\//, ''));

export interface ReleaseSummary {
  readonly tag: string;
  /** Left out when it only repeats the tag. */
  readonly name: string | undefined;
  readonly kind: 'release' | 'prerelease' | 'draft';
  readonly published: string | undefined;
}

export function summarise({ tag_name, name, draft, prerelease, published_at }: Release): ReleaseSummary {
  return {
    tag: tag_name,
    name: name && name !== tag_name ? firstLine(name) : undefined,
    kind: draft ? 'draft' : prerelease ? 'prerelease' : 'release',
    published: day(published_at),
  };
}

/** The only place where a draft can be found by its tag. */
export async function recentReleases({ owner, repo }: Repository, { rest }: Clients): Promise<Release[]> {
  return (await rest('GET /repos/{owner}/{repo}/releases', { owner, repo })).data;
}
