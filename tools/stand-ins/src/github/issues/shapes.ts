/** Issues and comments as GitHub sends them. */
import { identity, timestamp, urlsBelow, userShape } from '../shapes.ts';
import type { Repository, World } from '../world.ts';
import { parentOf, progressOf, type Located } from './relations.ts';
import {
  associationOf,
  findLabel,
  issuesOf,
  plainLabel,
  type CommentSeed,
  type Issue,
  type Label,
} from './state.ts';

export function issueShape(world: World, repository: Repository, issue: Issue): object {
  const { url, html_url, repository_url } = urlsOf(world, repository, issue);
  const located = { repository, issue };
  const parent = parentOf(world, located);
  const assignees = issue.assignees.map((login) => userShape(world, login));
  return {
    ...issueIdentity(located),
    ...{ url, html_url, repository_url, ...urlsBelow(url, 'labels comments events') },
    ...authorship(world, repository, issue.author, issue.createdAt),
    updated_at: timestamp(issue.updatedAt),
    number: issue.number,
    title: issue.title,
    body: issue.body,
    state: issue.state,
    state_reason: issue.stateReason,
    closed_at: issue.state === 'closed' ? timestamp(issue.createdAt) : null,
    labels: labelsShape(located),
    assignee: assignees[0] ?? null,
    assignees,
    milestone: issue.milestone === null ? null : milestoneShape(repository, issue.milestone),
    type: issue.type === null ? null : typeShape(issue.type),
    sub_issues_summary: progressOf(world, located),
    parent_issue_url: parent ? urlsOf(world, parent.repository, parent.issue).url : null,
    locked: issue.locked,
    comments: issue.comments.length,
    ...(issue.isPullRequest && {
      pull_request: {
        url,
        html_url,
        ...urlsBelow(html_url, 'diff patch'),
        merged_at: issue.mergedAt && timestamp(issue.mergedAt),
      },
    }),
  };
}

export function commentShape(
  world: World,
  repository: Repository,
  issue: Issue,
  { author, body, createdAt, index }: CommentSeed & { readonly index: number },
): object {
  const { url, html_url, repository_url } = urlsOf(world, repository, issue);
  const { id, node_id } = identity('IssueComment', `${url} ${index}`);
  return {
    ...{ id, node_id, url: `${repository_url}/issues/comments/${id}`, issue_url: url },
    html_url: `${html_url}#issuecomment-${id}`,
    ...authorship(world, repository, author, createdAt ?? issue.createdAt),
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
  return {
    user: userShape(world, author),
    author_association: associationOf(repository, author),
    created_at: timestamp(time),
    updated_at: timestamp(time),
  };
}

export function issueIdentity({ repository, issue }: Located): ReturnType<typeof identity> {
  return identity('Issue', `${repository.fullName}#${issue.number}`);
}

export function labelShape(label: Label): object {
  return { ...identity('Label', label.name), ...label };
}

export function labelsShape({ repository, issue }: Located): object[] {
  return issue.labels.map((name) => labelShape(findLabel(repository, name) ?? plainLabel(name)));
}

export function typeShape(name: string): object {
  return { ...identity('IssueType', name), name, description: null, is_enabled: true };
}

export function milestoneShape(repository: Repository, number: number): object {
  const states = issuesOf(repository)
    .filter(({ milestone }) => milestone === number)
    .map(({ state }) => state);
  const open_issues = states.filter((state) => state === 'open').length;
  return {
    ...identity('Milestone', `${repository.fullName} ${number}`),
    ...{
      number,
      title: repository.seed.milestones?.[number - 1],
      state: 'open',
      description: null,
      due_on: null,
    },
    ...{ open_issues, closed_issues: states.length - open_issues },
  };
}
