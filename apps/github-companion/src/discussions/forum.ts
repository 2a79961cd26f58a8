/** A repository's discussions as a whole: whether it has them, and their categories. */
import type { GitHub } from '../api/connector.ts';
import { fromGitHub, Refusal } from '../api/errors.ts';
import { nodesOf, type Connection } from '../results/paging.ts';
import { clipped, untrusted } from '../results/text.ts';
import { fullName, type Repository } from '../tools/arguments.ts';

const MAX_CATEGORY_LIST_CHARS = 700;

/** Selects a `Forum` of a repository. */
export const FORUM_SELECTION =
  'id nameWithOwner hasDiscussionsEnabled discussionCategories(first: 100) { nodes { id name slug } }';

export type Category = Readonly<Record<'id' | 'name' | 'slug', string>>;

export interface Forum {
  readonly id: string;
  readonly nameWithOwner: string;
  readonly hasDiscussionsEnabled: boolean;
  readonly discussionCategories: Pick<Connection<Category>, 'nodes'>;
}

export async function readForum({ owner, repo }: Repository, { query }: GitHub): Promise<Forum> {
  const { data } = await query<{ repository: Forum }>(
    `query($owner: String!, $repo: String!) { repository(owner: $owner, name: $repo) { ${FORUM_SELECTION} } }`,
    { owner, repo },
  );
  return requireEnabled(fromGitHub(data, 'repository').repository, { owner, repo });
}

export function requireEnabled<Found extends Forum>(forum: Found, repository: Repository): Found {
  if (forum.hasDiscussionsEnabled) return forum;
  const message = `Discussions are switched off in ${fullName(repository)}. Its administrator can turn them on in its settings.`;
  throw new Refusal(410, message, { code: 'not_enabled' });
}

export function categoryNamed(wanted: string, forum: Forum): Category {
  const found = nodesOf(forum.discussionCategories).find(({ name, slug }) =>
    [name.toLowerCase(), slug].includes(wanted.toLowerCase()),
  );
  if (found) return found;
  throw new Refusal(422, `${forum.nameWithOwner} has no category “${wanted}”. ${renderCategories(forum)}`);
}

export function renderCategories({ discussionCategories }: Forum): string {
  const names = nodesOf(discussionCategories).map(({ name }) => name);
  return `Categories:\n${untrusted(clipped(names.join(', '), MAX_CATEGORY_LIST_CHARS))}`;
}
