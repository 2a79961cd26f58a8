/** Issues and their comments. Pull requests are issues too. */
import { openRepository } from '../access.ts';
import { invalid, Refused, type Call, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import { canPush, type Repository } from '../world.ts';
import { commentShape, issueShape } from './shapes.ts';
import { addIssue, issuesOf, type Issue } from './state.ts';

interface NewIssue {
  readonly title: string | number;
  readonly body?: string;
  readonly labels?: readonly (string | { readonly name: string })[];
  readonly assignees?: readonly string[];
  readonly milestone?: string | number | null;
}

export const issueRoutes: Routes = {
  'GET /repos/{owner}/{repo}/issues'(call) {
    const repository = openRepository(call, 'issues');
    const state = call.url.searchParams.get('state') ?? 'open';
    const issues = issuesOf(repository)
      .filter((issue) => state === 'all' || issue.state === state)
      .reverse();
    return paged(call, repository, issues, (issue) => issueShape(call.world, repository, issue));
  },

  'POST /repos/{owner}/{repo}/issues'(call) {
    const repository = withIssues(call);
    const draft = call.body as NewIssue;
    const author = call.caller?.login ?? null;
    const title = String(draft.title).trim();
    if (title === '') throw invalid('Issue', 'title', 'missing_field');
    if (Array.from(draft.body ?? '').length > 65_536) throw invalid('Issue', 'body', 'too_long');

    const issue = addIssue(repository, {
      title,
      author,
      body: draft.body ?? null,
      createdAt: call.world.now(),
      // Without push access these are dropped, and nothing says so.
      ...(canPush(repository, author) && triageOf(draft, repository)),
    });
    return { status: 201, body: issueShape(call.world, repository, issue) };
  },

  'GET /repos/{owner}/{repo}/issues/{issue_number}'(call) {
    const repository = withIssues(call);
    return { status: 200, body: issueShape(call.world, repository, issueOf(call, repository)) };
  },

  'GET /repos/{owner}/{repo}/issues/{issue_number}/comments'(call) {
    const repository = withIssues(call);
    const issue = issueOf(call, repository);
    return paged(call, repository, issue.comments, (comment, index) =>
      commentShape(call.world, repository, issue, { ...comment, index }),
    );
  },
};

function withIssues(call: Call): Repository {
  const repository = openRepository(call, 'issues');
  if (!repository.hasIssues) throw new Refused(410, 'Issues are disabled for this repo');
  return repository;
}

function issueOf({ parameters }: Call, repository: Repository): Issue {
  const issue = issuesOf(repository).find(({ number }) => number === Number(parameters.issue_number));
  if (issue === undefined) throw new Refused(404, 'Not Found');
  return issue;
}

function triageOf(
  draft: NewIssue,
  repository: Repository,
): Pick<Issue, 'labels' | 'assignees' | 'milestone'> {
  const { labels = [], assignees = [] } = draft;
  const stranger = assignees.find((login) => !canPush(repository, login));
  if (stranger !== undefined) throw invalid('Issue', 'assignees', 'invalid', stranger);
  const milestone = draft.milestone ? Number(draft.milestone) : null;
  if (milestone !== null && !repository.seed.milestones?.[milestone - 1])
    throw invalid('Issue', 'milestone', 'invalid', milestone);

  // A label that exists already keeps its own spelling.
  const existing = issuesOf(repository).flatMap((issue) => issue.labels);
  const names = labels
    .map((label) => (typeof label === 'string' ? label : label.name))
    .map((name) => existing.find((known) => known.toLowerCase() === name.toLowerCase()) ?? name);
  return { labels: [...new Set(names)], assignees, milestone };
}
