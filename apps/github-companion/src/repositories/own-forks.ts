/** The user's forks and how far each is from its parent, in two requests at most. */
import type { GitHub } from '../api/connector.ts';
import { byCursor, graphPage, type Connection, type Page, type Paging } from '../results/paging.ts';
import { measureForks, type Distance, type Fork } from './fork-distances.ts';

export interface OwnFork {
  readonly full_name: string;
  readonly archived: boolean;
  readonly branch: string | undefined;
  /** Absent when it is gone, or hidden from the token or by the allowlist. */
  readonly parent: { readonly full_name: string; readonly branch: string | undefined } | undefined;
  /** In commits, between the two default branches. Absent when GitHub cannot compare them. */
  readonly distance: Distance | undefined;
}

interface ForkNode extends Fork {
  readonly isArchived: boolean;
}

const FORKS = `query ($first: Int!, $after: String) {
  viewer {
    repositories(isFork: true, ownerAffiliations: [OWNER], orderBy: { field: NAME, direction: ASC }, first: $first, after: $after) {
      totalCount
      pageInfo { hasNextPage endCursor }
      nodes { ...tip isArchived parent { ...tip } }
    }
  }
}
fragment tip on Repository { nameWithOwner defaultBranchRef { name target { oid } } }`;

export async function ownForks(paging: Paging, github: GitHub): Promise<Page<OwnFork>> {
  const { query, allowlist } = github;
  const { per_page: first, after } = byCursor(paging);
  // An organisation's policy can hide one parent, which should not cost the whole list.
  const { data } = await query<{ viewer: { repositories: Connection<ForkNode> } }>(
    FORKS,
    { first, after },
    ({ path = [] }) => path.includes('nodes'),
  );
  const page = graphPage(data.viewer.repositories, (node) => node);
  const { rows: forks, note } = allowlist.sift(page.rows, (fork) => fork.nameWithOwner);
  const { distances, failure } = await measureForks(forks, github);

  const rows = forks.map((fork) => ({
    full_name: fork.nameWithOwner,
    archived: fork.isArchived,
    branch: fork.defaultBranchRef?.name,
    parent:
      fork.parent && allowlist.allows(fork.parent.nameWithOwner)
        ? { full_name: fork.parent.nameWithOwner, branch: fork.parent.defaultBranchRef?.name }
        : undefined,
    distance: distances.get(fork),
  }));
  return { rows, next: page.next, total: allowlist.isSet ? undefined : page.total, notes: [note, failure] };
}
