/** The tool that lists a repository's discussions and their categories. */
import * as z from 'zod';
import { fromGitHub } from '../api/errors.ts';
import { loginOf, type ActorNode } from '../issues/posts.ts';
import { byCursor, graphPage, type Connection } from '../results/paging.ts';
import { counted, day, firstLine, joined } from '../results/text.ts';
import { fullName, repositoryFields } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';
import { categoryNamed, FORUM_SELECTION, readForum, renderCategories, requireEnabled } from './forum.ts';
import type { Category, Forum } from './forum.ts';

const QUERY = `query($owner: String!, $repo: String!, $first: Int!, $after: String, $categoryId: ID, $answered: Boolean) {
  repository(owner: $owner, name: $repo) { ${FORUM_SELECTION}
    discussions(first: $first, after: $after, categoryId: $categoryId, answered: $answered) {
      totalCount pageInfo { hasNextPage endCursor }
      nodes { number title closed isAnswered updatedAt author { __typename login } category { name } comments { totalCount } }
    }
  }
}`;

interface DiscussionNode {
  readonly number: number;
  readonly title: string;
  readonly closed: boolean;
  readonly isAnswered: boolean | null;
  readonly updatedAt: string;
  readonly author: ActorNode | null;
  readonly category: Pick<Category, 'name'>;
  readonly comments: { readonly totalCount: number };
}

export const listDiscussions = listTool({
  name: 'github_list_discussions',
  description: 'List discussions, latest activity first, and their categories.',
  fields: {
    ...repositoryFields,
    category: z.string().trim().max(100).optional(),
    answered: z.boolean().optional(),
  },
  switch: 'enableDiscussionTools',
  needsToken: true,

  subject: ({ category, answered, ...repository }) =>
    joined(
      ' ',
      answered !== undefined && (answered ? 'answered' : 'unanswered'),
      `discussions of ${fullName(repository)}`,
      category && `in ${category}`,
    ),

  async fetch({ owner, repo, category, answered }, paging, github) {
    const { per_page: first, after } = byCursor(paging);
    const categoryId = category ? categoryNamed(category, await readForum({ owner, repo }, github)).id : null;
    const { data } = await github.query<{ repository: Forum & { discussions: Connection<DiscussionNode> } }>(
      QUERY,
      { owner, repo, first, after, categoryId, answered },
    );
    const forum = requireEnabled(fromGitHub(data, 'repository').repository, { owner, repo });
    const page = graphPage(forum.discussions, (node) => ({
      ...{ number: node.number, title: node.title, closed: node.closed, updated_at: node.updatedAt },
      answered: node.isAnswered === true,
      author: loginOf(node.author),
      category: node.category.name,
      comments: node.comments.totalCount,
    }));
    return { ...page, notes: [!category && after === undefined && renderCategories(forum)] };
  },

  line: (row) =>
    `#${row.number} ${firstLine(row.title)} (${joined(
      ', ',
      firstLine(row.category),
      row.closed && 'closed',
      row.answered && 'answered',
      row.author,
      row.comments > 0 && counted(row.comments, 'comment'),
      day(row.updated_at),
    )})`,
});
