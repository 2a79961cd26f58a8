/** A repository as one line of a list or a search. */
import type { Allowlist } from '../api/allowlist.ts';
import { restPage, type Page } from '../results/paging.ts';
import { counted, day, firstLine, joined } from '../results/text.ts';

/** What GitHub's several shapes of a repository have in common. */
export interface ListedRepository {
  readonly full_name: string;
  readonly description: string | null;
  readonly private: boolean;
  readonly fork: boolean;
  readonly archived?: boolean;
  readonly language?: string | null;
  readonly stargazers_count?: number;
  readonly pushed_at?: string | null;
}

export interface RepositoryRow {
  readonly full_name: string;
  readonly description: string;
  readonly private: boolean;
  readonly fork: boolean;
  readonly archived: boolean;
  readonly language: string | undefined;
  readonly stars: number;
  readonly pushed_at: string | undefined;
}

export function repositoryRow(repository: ListedRepository): RepositoryRow {
  return {
    full_name: repository.full_name,
    description: firstLine(repository.description),
    private: repository.private,
    fork: repository.fork,
    archived: repository.archived ?? false,
    language: repository.language ?? undefined,
    stars: repository.stargazers_count ?? 0,
    pushed_at: repository.pushed_at ?? undefined,
  };
}

export function repositoryLine(row: RepositoryRow): string {
  const facts = joined(
    ', ',
    row.full_name,
    row.private && 'private',
    row.fork && 'fork',
    row.archived && 'archived',
    row.language,
    row.stars > 0 && counted(row.stars, 'star'),
    row.pushed_at && `pushed ${day(row.pushed_at)}`,
  );
  return joined(': ', facts, row.description);
}

export function repositoryPage(
  reply: { readonly data: readonly ListedRepository[]; readonly headers: { readonly link?: string } },
  allowlist: Allowlist,
): Page<RepositoryRow> {
  const { rows, note } = allowlist.sift(reply.data.map(repositoryRow), (row) => row.full_name);
  return { ...restPage(reply.headers, rows), notes: [note] };
}
