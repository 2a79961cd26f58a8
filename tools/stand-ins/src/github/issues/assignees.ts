/** Who an issue is assigned to. Whoever cannot be assigned is ignored, and nothing says so. */
import { requirePermission } from '../access.ts';
import type { Resolver } from '../area.ts';
import { Refused, type Call, type Reply, type Routes } from '../exchange.ts';
import { nodeNamed } from '../graphql/base.ts';
import { canPush, type Repository } from '../world.ts';
import { openIssue } from './lookup.ts';
import { assigneeNode, COPILOT, issueNode } from './nodes.ts';
import type { Located } from './relations.ts';
import { issueShape } from './shapes.ts';

const MAX_ASSIGNEES = 10;

export const assigneeRoutes: Routes = {
  'POST /repos/{owner}/{repo}/issues/{issue_number}/assignees': (call) =>
    reassign(call, 201, ({ repository, issue }, logins) => [
      ...issue.assignees,
      ...membersOf(repository).filter((member) => logins.includes(member.toLowerCase())),
    ]),

  'DELETE /repos/{owner}/{repo}/issues/{issue_number}/assignees': (call) =>
    reassign(call, 200, ({ issue }, logins) =>
      issue.assignees.filter((login) => !logins.includes(login.toLowerCase())),
    ),
};

export const assigneeResolvers: Readonly<Record<string, Resolver>> = {
  'Repository.suggestedActors'(repository: Repository, _args, { world, caller }) {
    const agents = repository.seed.hasCopilot && canPush(repository, caller?.login) ? [COPILOT] : [];
    return [...agents, ...membersOf(repository)].map((login) => assigneeNode(world, login));
  },

  'Mutation.addAssigneesToAssignable'(
    _root,
    { input }: { input: { assignableId: string; assigneeIds: string[] } },
    call,
  ) {
    const { repository, issue } = nodeNamed(call, input.assignableId) as Located;
    const logins = input.assigneeIds.map((id) => (nodeNamed(call, id) as { login: string }).login);
    const needed = logins.includes(COPILOT) ? ['actions', 'contents', 'issues', 'pull_requests'] : ['issues'];
    for (const permission of needed) requirePermission(call, repository, permission, 'write');
    if (!canPush(repository, call.caller?.login))
      throw new Refused(403, 'You do not have the correct permissions.');
    issue.assignees = [...new Set([...issue.assignees, ...logins])];
    return { assignable: issueNode(call.world, repository, issue) };
  },
};

function membersOf({ owner, collaborators }: Repository): string[] {
  return [owner, ...collaborators];
}

function reassign(
  call: Call,
  status: number,
  assigneesFor: (located: Located, logins: string[]) => string[],
): Reply {
  const located = openIssue(call);
  const logins = (call.body as { assignees: string[] }).assignees.map((login) => login.toLowerCase());
  if (canPush(located.repository, call.caller?.login)) {
    located.issue.assignees = [...new Set(assigneesFor(located, logins))].slice(0, MAX_ASSIGNEES);
  }
  return { status, body: issueShape(call.world, located.repository, located.issue) };
}
