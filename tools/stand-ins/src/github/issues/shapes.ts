/** Issues and comments as GitHub sends them. */
import { identity, timestamp, urlsBelow, userShape } from '../shapes.ts';
import { canPush, LONG_AGO, type Repository, type World } from '../world.ts';
import type { CommentSeed, Issue } from './state.ts';

export function issueShape(world: World, repository: Repository, issue: Issue): object {
  const { url, html_url, repository_url } = urlsOf(world, repository, issue);
  const assignees = issue.assignees.map((login) => userShape(world, login));
  return {
    ...identity('Issue', url),
    ...{ url, html_url, repository_url, ...urlsBelow(url, 'labels comments events') },
    ...authorship(world, repository, issue.author, issue.createdAt),
    number: issue.number,
    title: issue.title,
    body: issue.body,
    state: issue.state,
    state_reason: issue.state === 'closed' ? 'completed' : null,
    closed_at: issue.state === 'closed' ? timestamp(issue.createdAt) : null,
    labels: issue.labels.map((name) => ({
      ...identity('Label', name),
      name,
      color: 'ededed',
      description: null,
    })),
    assignee: assignees[0] ?? null,
    assignees,
    milestone: issue.milestone === null ? null : milestoneShape(repository_url, repository, issue.milestone),
    locked: false,
    comments: issue.comments.length,
    ...(issue.isPullRequest && {
      pull_request: { url, html_url, ...urlsBelow(html_url, 'diff patch'), merged_at: null },
    }),
  };
}

export function commentShape(
  world: World,
  repository: Repository,
  issue: Issue,
  { author, body, index }: CommentSeed & { readonly index: number },
): object {
  const { url, html_url, repository_url } = urlsOf(world, repository, issue);
  const { id, node_id } = identity('IssueComment', `${url} ${index}`);
  return {
    ...{ id, node_id, url: `${repository_url}/issues/comments/${id}`, issue_url: url },
    html_url: `${html_url}#issuecomment-${id}`,
    ...authorship(world, repository, author, issue.createdAt),
    body,
  };
}

function urlsOf(
  { urls }: World,
  { fullName }: Repository,
  issue: Issue,
): Record<'url' | 'html_url' | 'repository_url', string> {
  const repository_url = `${urls.api}/repos/${fullName}`;
  const html_url = `${urls.web}/${fullName}/${issue.isPullRequest ? 'pull' : 'issues'}/${issue.number}`;
  return { url: `${repository_url}/issues/${issue.number}`, html_url, repository_url };
}

function authorship(world: World, repository: Repository, author: string | null, time: number): object {
  const standing = canPush(repository, author) ? 'COLLABORATOR' : 'NONE';
  return {
    user: userShape(world, author),
    author_association: author === repository.owner ? 'OWNER' : standing,
    created_at: timestamp(time),
    updated_at: timestamp(time),
  };
}

function milestoneShape(
  repositoryUrl: string,
  { seed: { milestones = [] } }: Repository,
  number: number,
): object {
  const url = `${repositoryUrl}/milestones/${number}`;
  return {
    ...identity('Milestone', url),
    ...{ url, ...urlsBelow(url, 'html labels'), number, title: milestones[number - 1], state: 'open' },
    ...{ description: null, creator: null, open_issues: 1, closed_issues: 0, closed_at: null, due_on: null },
    ...{ created_at: timestamp(LONG_AGO), updated_at: timestamp(LONG_AGO) },
  };
}
