/** The user's forks and how far each is from its parent, in two requests at most. */
import type { GitHub } from '../api/connector.ts';
import { graphPage, type Connection, type Page, type Paging } from '../results/paging.ts';

export interface OwnFork {
  readonly full_name: string;
  readonly archived: boolean;
  readonly branch: string | undefined;
  /** Absent when it is gone, or hidden from the token or by the allowlist. */
  readonly parent: { readonly full_name: string; readonly branch: string | undefined } | undefined;
  /** In commits, between the two default branches. Absent when GitHub cannot compare them. */
  readonly distance: Distance | undefined;
}

interface Distance {
  readonly behind: number;
  readonly ahead: number;
}

interface Tip {
  readonly nameWithOwner: string;
  readonly defaultBranchRef: {
    readonly name: string;
    readonly target: { readonly oid: string } | null;
  } | null;
}

interface ForkNode extends Tip {
  readonly isArchived: boolean;
  readonly parent: Tip | null;
}

type Compared = { defaultBranchRef: { compare: { aheadBy: number; behindBy: number } | null } | null } | null;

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

export async function ownForks({ per_page, after }: Paging, github: GitHub): Promise<Page<OwnFork>> {
  const { query, allowlist } = github;
  // An organisation's policy can hide one parent, which should not cost the whole list.
  const { data } = await query<{ viewer: { repositories: Connection<ForkNode> } }>(
    FORKS,
    { first: per_page, after },
    ({ path = [] }) => path.includes('nodes'),
  );
  const page = graphPage(data.viewer.repositories, (node) => node);
  const { rows: forks, note } = allowlist.sift(page.rows, (fork) => fork.nameWithOwner);
  const distances = await measure(
    forks.filter((fork) => fork.parent?.defaultBranchRef && !isEven(fork)),
    github,
  );

  const rows = forks.map((fork) => ({
    full_name: fork.nameWithOwner,
    archived: fork.isArchived,
    branch: fork.defaultBranchRef?.name,
    parent:
      fork.parent && allowlist.allows(fork.parent.nameWithOwner)
        ? { full_name: fork.parent.nameWithOwner, branch: fork.parent.defaultBranchRef?.name }
        : undefined,
    distance: isEven(fork) ? { behind: 0, ahead: 0 } : distances.get(fork),
  }));
  return { rows, next: page.next, total: allowlist.isSet ? undefined : page.total, notes: [note] };
}

function isEven({ defaultBranchRef, parent }: ForkNode): boolean {
  const head = defaultBranchRef?.target?.oid;
  return head !== undefined && head === parent?.defaultBranchRef?.target?.oid;
}

async function measure(forks: readonly ForkNode[], { query }: GitHub): Promise<Map<ForkNode, Distance>> {
  const distances = new Map<ForkNode, Distance>();
  if (forks.length === 0) return distances;
  const { data } = await query<Record<string, Compared>>(
    `{ ${forks.map((fork, index) => `fork${index}: ${comparison(fork)}`).join('\n')} }`,
    {},
    ({ path }) => path !== undefined,
  );
  for (const [index, fork] of forks.entries()) {
    const compared = data[`fork${index}`]?.defaultBranchRef?.compare;
    // The parent is the head of the comparison, so its lead is the fork's lag.
    if (compared) distances.set(fork, { behind: compared.aheadBy, ahead: compared.behindBy });
  }
  return distances;
}

function comparison({ nameWithOwner, parent }: ForkNode): string {
  const upstream = `${parent?.nameWithOwner.split('/')[0]}:${parent?.defaultBranchRef?.name}`;
  // A JSON string is a GraphQL string.
  const [head, owner, name] = [upstream, ...nameWithOwner.split('/')].map((text) => JSON.stringify(text));
  return `repository(owner: ${owner}, name: ${name}) { defaultBranchRef { compare(headRef: ${head}) { aheadBy behindBy } } }`;
}
