/** An issue and its comments in GraphQL. A pull request is this node too, with resolvers of its own on top. */
import { actorNode, nodeIdOf } from '../graphql/base.ts';
import { identity, timestamp } from '../shapes.ts';
import type { Repository, World } from '../world.ts';
import type { Located } from './relations.ts';
import { associationOf, findLabel, plainLabel, type CommentSeed, type Issue } from './state.ts';

export const COPILOT = 'copilot-swe-agent';

/** It keeps `repository` and `issue` for resolvers, and its id finds it again. */
export function issueNode(
  world: World,
  repository: Repository,
  issue: Issue,
): Located & Record<string, unknown> {
  const { number, title, locked, milestone, isPullRequest } = issue;
  const __typename = isPullRequest ? 'PullRequest' : 'Issue';
  const url = `${world.urls.web}/${repository.fullName}/${isPullRequest ? 'pull' : 'issues'}/${number}`;
  const assignees = issue.assignees.map((login) => assigneeNode(world, login));
  const node = {
    ...{ __typename, repository, issue, number, title, url, locked, id: '' },
    ...postNode(world, repository, { ...issue, body: issue.body ?? '' }),
    updatedAt: timestamp(issue.updatedAt),
    state: issue.mergedAt === null ? issue.state.toUpperCase() : 'MERGED',
    closed: issue.state === 'closed',
    stateReason: issue.stateReason?.toUpperCase() ?? null,
    issueType: issue.type === null ? null : { name: issue.type },
    labels: issue.labels.map((name) => findLabel(repository, name) ?? plainLabel(name)),
    assignees,
    assignedActors: assignees,
    milestone:
      milestone === null ? null : { number: milestone, title: repository.seed.milestones?.[milestone - 1] },
    comments: issue.comments.map((comment, index) => {
      const { id, node_id } = identity('IssueComment', `${url} ${index}`);
      return {
        ...{ __typename: 'IssueComment', id: node_id, databaseId: id, url: `${url}#issuecomment-${id}` },
        ...postNode(world, repository, { createdAt: issue.createdAt, ...comment }),
        ...{ isMinimized: comment.hiddenAs !== undefined, minimizedReason: comment.hiddenAs ?? null },
      };
    }),
  };
  node.id = nodeIdOf(world, __typename, url, node);
  return node;
}

export function assigneeNode(world: World, login: string): object {
  const actor = { ...actorNode(world, login), ...(login === COPILOT && { __typename: 'Bot' }) };
  return { ...actor, id: nodeIdOf(world, 'User', login, actor) };
}

function postNode(
  world: World,
  repository: Repository,
  { author, body, createdAt }: CommentSeed & { readonly createdAt: number },
): object {
  return {
    author: actorNode(world, author),
    authorAssociation: associationOf(repository, author),
    body,
    createdAt: timestamp(createdAt),
  };
}
