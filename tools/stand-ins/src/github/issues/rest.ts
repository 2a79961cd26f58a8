/** Opens, reads and edits one issue. Pull requests are issues too. */
import { invalid, Refused, type Routes } from '../exchange.ts';
import { canPush, type Repository } from '../world.ts';
import { labelNames, type GivenLabels } from './labels.ts';
import { openIssue, withIssues } from './lookup.ts';
import { issueShape } from './shapes.ts';
import { addIssue, type Issue } from './state.ts';

interface Fields {
  readonly title?: string | number;
  readonly body?: string | null;
  readonly state?: Issue['state'];
  readonly state_reason?: string | null;
  readonly labels?: GivenLabels;
  readonly assignees?: readonly string[];
  readonly milestone?: string | number | null;
  readonly type?: string | null;
}

export const issueRoutes: Routes = {
  'POST /repos/{owner}/{repo}/issues'(call) {
    const repository = withIssues(call);
    const author = call.caller?.login ?? null;
    const fields = checked(call.body as Fields, repository, author);
    const issue = addIssue(repository, { title: '', ...fields, author, createdAt: call.world.now() });
    return { status: 201, body: issueShape(call.world, repository, issue) };
  },

  'GET /repos/{owner}/{repo}/issues/{issue_number}'(call) {
    const { repository, issue } = openIssue(call);
    return { status: 200, body: issueShape(call.world, repository, issue) };
  },

  'PATCH /repos/{owner}/{repo}/issues/{issue_number}'(call) {
    const { repository, issue } = openIssue(call);
    const login = call.caller?.login ?? null;
    if (login !== issue.author && !canPush(repository, login)) {
      throw new Refused(403, 'Must have admin rights to Repository.');
    }
    const { state = issue.state, state_reason } = call.body as Fields;
    Object.assign(issue, checked(call.body as Fields, repository, login), { updatedAt: call.world.now() });
    if (state !== issue.state) {
      Object.assign(issue, {
        state,
        stateReason: state_reason ?? (state === 'open' ? 'reopened' : 'completed'),
      });
    }
    return { status: 200, body: issueShape(call.world, repository, issue) };
  },
};

function checked(fields: Fields, repository: Repository, login: string | null): Partial<Issue> {
  const { body } = fields;
  const title = fields.title?.toString().trim();
  if (title === '') throw invalid('Issue', 'title', 'missing_field');
  if (Array.from(body ?? '').length > 65_536) throw invalid('Issue', 'body', 'too_long');
  // Without push access these are dropped, and nothing says so.
  const all = { title, body, ...(canPush(repository, login) && triageOf(fields, repository)) };
  return Object.fromEntries(Object.entries(all).filter(([, value]) => value !== undefined));
}

function triageOf({ labels, assignees, ...fields }: Fields, repository: Repository): object {
  const { milestones = [], issueTypes = [] } = repository.seed;
  const stranger = assignees?.find((login) => !canPush(repository, login));
  if (stranger !== undefined) throw invalid('Issue', 'assignees', 'invalid', stranger);
  const milestone = typeof fields.milestone === 'string' ? Number(fields.milestone) : fields.milestone;
  if (typeof milestone === 'number' && !milestones[milestone - 1])
    throw invalid('Issue', 'milestone', 'invalid', milestone);
  const type = fields.type && issueTypes.find((name) => name.toLowerCase() === fields.type?.toLowerCase());
  if (fields.type && type === undefined) throw invalid('Issue', 'type', 'invalid', fields.type);
  return { labels: labels && labelNames(repository, labels), assignees, milestone, type };
}
