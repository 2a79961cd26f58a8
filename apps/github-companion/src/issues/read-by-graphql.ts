/** Reads the start of an issue in one request. */
import type { GitHub } from '../api/connector.ts';
import { fromGitHub } from '../api/errors.ts';
import { nodesOf } from '../results/paging.ts';
import type { IssueAddress } from './fetch-issue.ts';
import { queryIssue, type IssueNode, type RelativeNode } from './issue-query.ts';
import type { IssueReading, Relative } from './issue-view.ts';
import { loginOf, postOfNode, type PostNode } from './posts.ts';
import type { IssueSummary } from './summary.ts';
import type { Thread } from './thread.ts';

const UNSEEN =
  'This token cannot see all that the issue refers to, so a linked pull request or issue may be missing.';

/** Gives nothing for an issue that GraphQL cannot find. */
export async function readByGraphql(
  address: IssueAddress,
  github: GitHub,
): Promise<IssueReading | undefined> {
  const { data, errors } = await queryIssue(address, github);
  const { nameWithOwner, issue } = fromGitHub(data, 'repository').repository;
  if (issue === null) return undefined;
  return {
    issue: summaryOf(issue, nameWithOwner),
    thread: threadOf(issue),
    relatives: [
      ...relativesOf('Parent', [issue.parent]),
      ...relativesOf('Duplicate of', [issue.duplicateOf]),
      ...relativesOf('Linked pull request', nodesOf(issue.closedByPullRequestsReferences)),
      ...relativesOf('Sub-issue', nodesOf(issue.subIssues)),
    ],
    sub_issues: issue.subIssuesSummary,
    warnings: errors.length > 0 ? [UNSEEN] : [],
  };
}

/** A comment that came back null would put the later ones in the wrong places, so the run ends before it. */
function threadOf(node: PostNode & Pick<IssueNode, 'comments' | 'newest'>): Thread {
  const { nodes, totalCount } = node.comments;
  const gap = nodes?.indexOf(null) ?? -1;
  const first = nodesOf(node.comments).slice(0, gap < 0 ? undefined : gap);
  const newest = nodesOf({
    nodes: node.newest?.nodes?.slice(node.newest.nodes.lastIndexOf(null) + 1) ?? null,
  });
  return {
    posts: [node, ...first].map(postOfNode),
    newest: newest.map((comment, index) => postOfNode(comment, totalCount - newest.length + index + 1)),
    total_comments: totalCount,
  };
}

function summaryOf(issue: IssueNode, nameWithOwner: string): IssueSummary {
  const [owner = '', repo = ''] = nameWithOwner.split('/');
  const { number, title, url, locked } = issue;
  const state = issue.closed ? 'closed' : 'open';
  return {
    ...{ owner, repo, number, title, url, locked },
    is_pull_request: issue.__typename === 'PullRequest',
    state: issue.merged ? 'merged' : state,
    state_reason: issue.stateReason?.toLowerCase(),
    author: loginOf(issue.author),
    created_at: issue.createdAt,
    updated_at: issue.updatedAt,
    type: issue.issueType?.name,
    labels: nodesOf(issue.labels).map(({ name }) => name),
    assignees: nodesOf(issue.assignees).map(loginOf),
    milestone: issue.milestone?.title,
    total_comments: issue.comments.totalCount,
  };
}

function relativesOf(
  relation: Relative['relation'],
  nodes: readonly (RelativeNode | null | undefined)[],
): Relative[] {
  return nodes
    .filter((node) => node !== null && node !== undefined)
    .map(({ repository, number, title, state }) => ({
      ...{ relation, number, title },
      repository: repository.nameWithOwner,
      state: state.toLowerCase(),
    }));
}
