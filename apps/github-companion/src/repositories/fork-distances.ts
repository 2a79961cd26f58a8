/** How far forks are from their parents, in one request at most. */
import type { GitHub } from '../api/connector.ts';
import { Refusal } from '../api/errors.ts';

export interface Distance {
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

export interface Fork extends Tip {
  readonly parent: Tip | null;
}

type Compared = { defaultBranchRef: { compare: { aheadBy: number; behindBy: number } | null } | null } | null;

/** A fork that GitHub cannot compare has no distance. Many large comparisons can time out, which `failure` tells. */
export async function measureForks(
  forks: readonly Fork[],
  { query }: GitHub,
): Promise<{ distances: ReadonlyMap<Fork, Distance>; failure?: string }> {
  const distances = new Map<Fork, Distance>(
    forks.filter(isEven).map((fork) => [fork, { behind: 0, ahead: 0 }]),
  );
  const uneven = forks.filter((fork) => fork.parent?.defaultBranchRef && !distances.has(fork));
  if (uneven.length === 0) return { distances };

  try {
    const fields = uneven.map((fork, index) => `fork${index}: ${comparison(fork)}`);
    const { data } = await query<Record<string, Compared>>(
      `{ ${fields.join(' ')} }`,
      {},
      ({ path }) => path !== undefined,
    );
    for (const [index, fork] of uneven.entries()) {
      const compared = data[`fork${index}`]?.defaultBranchRef?.compare;
      // The parent is the head of the comparison, so its lead is the fork's lag.
      if (compared) distances.set(fork, { behind: compared.aheadBy, ahead: compared.behindBy });
    }
    return { distances };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { distances, failure: `The forks that differ from upstream were not measured. ${error.message}` };
  }
}

function isEven({ defaultBranchRef, parent }: Fork): boolean {
  const head = defaultBranchRef?.target?.oid;
  return head !== undefined && head === parent?.defaultBranchRef?.target?.oid;
}

function comparison({ nameWithOwner, parent }: Fork): string {
  const upstream = [parent?.nameWithOwner.split('/')[0], parent?.defaultBranchRef?.name].join(':');
  // A JSON string is a GraphQL string.
  const [head, owner, name] = [upstream, ...nameWithOwner.split('/')].map((text) => JSON.stringify(text));
  return `repository(owner: ${owner}, name: ${name}) { defaultBranchRef { compare(headRef: ${head}) { aheadBy behindBy } } }`;
}
