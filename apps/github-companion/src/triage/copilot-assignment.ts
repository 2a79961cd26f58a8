/** GitHub's GraphQL for assigning Copilot. The other assignees stay. */
import type { GitHub } from '../api/connector.ts';
import { Refusal } from '../api/errors.ts';
import type { IssueAddress } from '../issues/fetch-issue.ts';
import { nodesOf, type Connection } from '../results/paging.ts';
import { fullName } from '../tools/arguments.ts';

/** Assignments are in preview, and GitHub's docs require this with each request. */
const PREVIEW = { 'graphql-features': 'issues_copilot_assignment_api_support,coding_agent_model_selection' };
const COPILOT = /^(?:copilot-swe-agent|Copilot)$/;
const BOTS = 'nodes { ... on Bot { id login } }';

const READ = `query ($owner: String!, $repo: String!, $issue_number: Int!, $base: String!, $hasBase: Boolean!) {
  repository(owner: $owner, name: $repo) {
    id nameWithOwner defaultBranchRef { name } base: ref(qualifiedName: $base) @include(if: $hasBase) { name }
    suggestedActors(capabilities: [CAN_BE_ASSIGNED], first: 100) { ${BOTS} }
    issue(number: $issue_number) { id title closed assignedActors(first: 20) { ${BOTS} } }
  } }`;

const ASSIGN = `mutation ($input: AddAssigneesToAssignableInput!) {
  addAssigneesToAssignable(input: $input) { assignable { assignedActors(first: 20) { ${BOTS} } } } }`;

type Bots = Pick<Connection<{ readonly id?: string; readonly login?: string }>, 'nodes'>;
type Branch = { readonly name: string } | null;

interface Read {
  readonly repository: {
    readonly id: string;
    readonly defaultBranchRef: Branch;
    readonly base?: Branch;
    readonly suggestedActors: Bots;
    readonly issue: {
      readonly id: string;
      readonly title: string;
      readonly closed: boolean;
      readonly assignedActors: Bots;
    };
  };
}

interface Assigned {
  readonly addAssigneesToAssignable: { readonly assignable: { readonly assignedActors: Bots } | null } | null;
}

export interface Assignment {
  readonly ids: Record<'repository' | 'issue' | 'copilot', string>;
  readonly title: string;
  readonly base: string;
  readonly isAssigned: boolean;
}

/** Refuses an assignment that cannot work, or that would spend credits on a closed issue. */
export async function readAssignment(
  { owner, repo, issue_number, base }: IssueAddress & { readonly base?: string | undefined },
  { query, token }: GitHub,
): Promise<Assignment> {
  if (token?.kind === 'app-installation') {
    throw new Refusal(403, "An app's installation token cannot assign Copilot. Use a user's token.");
  }
  const variables = {
    owner,
    repo,
    issue_number,
    base: `refs/heads/${base ?? ''}`,
    hasBase: base !== undefined,
  };
  const { repository } = (await query<Read>(READ, variables, undefined, PREVIEW)).data;
  const { issue, defaultBranchRef } = repository;
  const name = fullName({ owner, repo });

  const copilot = copilotAmong(repository.suggestedActors);
  if (copilot === undefined) {
    throw new Refusal(
      422,
      `Copilot cannot be assigned in ${name}. That takes a paid Copilot plan, push access, and its cloud agent enabled for the repository.`,
    );
  }
  if (issue.closed) throw new Refusal(422, `${name}#${issue_number} is closed. Reopen it first.`);
  const start = base === undefined ? defaultBranchRef : repository.base;
  if (!start) {
    const fix = defaultBranchRef ? `Its default branch is ${defaultBranchRef.name}.` : 'Make a first commit.';
    throw new Refusal(404, `${name} has no such branch to start from. ${fix}`);
  }
  return {
    ids: { repository: repository.id, issue: issue.id, copilot },
    title: issue.title,
    base: base ?? start.name,
    isAssigned: copilotAmong(issue.assignedActors) !== undefined,
  };
}

/** Whether Copilot is among the assignees afterwards. */
export async function sendAssignment(
  { ids, base }: Assignment,
  customInstructions: string | undefined,
  { mutate }: GitHub,
): Promise<boolean> {
  const agentAssignment = { targetRepositoryId: ids.repository, baseRef: base, customInstructions };
  const input = { assignableId: ids.issue, assigneeIds: [ids.copilot], agentAssignment };
  const { data } = await mutate<Assigned>(ASSIGN, { input }, undefined, PREVIEW);
  return copilotAmong(data.addAssigneesToAssignable?.assignable?.assignedActors) !== undefined;
}

function copilotAmong(bots: Bots | undefined): string | undefined {
  return nodesOf(bots).find(({ login = '' }) => COPILOT.test(login))?.id;
}
