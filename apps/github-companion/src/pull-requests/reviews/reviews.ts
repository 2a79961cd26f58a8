/** A pull request's reviews, and where each reviewer stands after them. */
import type { Clients } from '../../api/clients.ts';
import { fromGitHub } from '../../api/errors.ts';
import type { Schemas } from '../../api/schemas.ts';
import { DELETED_USER, postOfNode, type Post, type PostNode } from '../../issues/posts.ts';
import { allPages } from '../../results/all-pages.ts';
import { addressOf, ofPull, type PullAddress } from '../address.ts';

/** The gravest first. A review that is still `PENDING` has not been published. */
const WORDS = {
  CHANGES_REQUESTED: 'requests changes',
  APPROVED: 'approved',
  DISMISSED: 'dismissed',
  COMMENTED: 'commented',
};

export interface Review extends Post {
  readonly state: string;
  readonly sha: string | undefined;
}

export interface ReviewNode extends PostNode {
  readonly state: string;
  readonly commit: { readonly oid: string } | null;
}

export function reviewOfNode(node: ReviewNode): Review {
  return { ...postOfNode(node, 0), state: node.state, sha: node.commit?.oid };
}

function reviewOfRest(review: Schemas['pull-request-review'], index: number): Review {
  return {
    ...{ position: index + 1, offset: 0, body: review.body, state: review.state },
    author: review.user?.login ?? DELETED_USER,
    association: review.author_association,
    created_at: review.submitted_at ?? 'an unknown day',
    sha: review.commit_id ?? undefined,
  };
}

/** The oldest first. */
export async function publishedReviews(
  address: PullAddress,
  github: Clients,
): Promise<{ reviews: Review[]; isWhole: boolean }> {
  const pages = allPages(
    (paging) =>
      github.rest('GET /repos/{owner}/{repo}/pulls/{pull_number}/reviews', {
        ...addressOf(address),
        ...paging,
      }),
    (data) => fromGitHub(data, 'length'),
  );
  const { rows, isWhole } = await ofPull(pages, address, github);
  return { reviews: rows.filter(({ state }) => state in WORDS).map(reviewOfRest), isWhole };
}

/** One for each reviewer, the gravest first. A later comment does not undo an approval or a request for changes. */
export function standing(oldestFirst: readonly Review[]): Review[] {
  const latest = [
    ...Map.groupBy(
      oldestFirst.filter(({ state }) => state in WORDS),
      ({ author }) => author,
    ).values(),
  ].flatMap(
    (own) =>
      own.findLast(({ state }) => state !== 'COMMENTED') ?? own.findLast(({ body }) => body !== '') ?? [],
  );
  return Object.keys(WORDS).flatMap((state) => latest.filter((review) => review.state === state));
}

export function verdictWord({ state }: Pick<Review, 'state'>): string {
  return (WORDS as Record<string, string | undefined>)[state] ?? state.toLowerCase();
}
