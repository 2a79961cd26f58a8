/** The fields of GraphQL that lead to issues. */
import { canSee, requirePermission } from '../access.ts';
import type { Resolver } from '../area.ts';
import { Refused, type Call } from '../exchange.ts';
import type { Repository } from '../world.ts';
import { issueNode } from './nodes.ts';
import { followed, parentOf, progressOf, type Located } from './relations.ts';
import { issuesOf } from './state.ts';

export const issueResolvers: Readonly<Record<string, Resolver>> = {
  'Repository.issue'(repository: Repository, { number }: { number: number }, call) {
    const issue = issuesOf(repository).find((each) => each.number === number && !each.isPullRequest);
    if (issue) return opened(call, { repository, issue });
    throw new Refused(404, `Could not resolve to an Issue with the number of ${number}.`);
  },
  'Repository.issueOrPullRequest'(repository: Repository, { number }: { number: number }, call) {
    const issue = issuesOf(repository).find((each) => each.number === number);
    if (issue) return opened(call, { repository, issue });
    throw new Refused(404, `Could not resolve to an issue or pull request with the number of ${number}.`);
  },
  'Repository.issues': (
    repository: Repository,
    args: { states?: string[]; orderBy?: { direction: string } },
    call,
  ) => {
    const issues = issuesOf(repository)
      .filter(
        ({ isPullRequest, state }) => !isPullRequest && (args.states?.includes(state.toUpperCase()) ?? true),
      )
      .map((issue) => opened(call, { repository, issue }));
    return args.orderBy?.direction === 'DESC' ? issues.reverse() : issues;
  },
  'Issue.parent'(child: Located, _args, call) {
    const parent = parentOf(call.world, child);
    return parent && canSee(parent.repository, call.caller) ? opened(call, parent) : null;
  },
  'Issue.subIssues': ({ repository, issue }: Located, _args, call) =>
    followed(call, repository, issue.subIssues).map((child) => opened(call, child)),
  'Issue.subIssuesSummary': (parent: Located, _args, { world }) => progressOf(world, parent),
  'Issue.closedByPullRequestsReferences': ({ repository, issue }: Located, _args, call) =>
    followed(call, repository, issue.linkedPulls).map((pull) => opened(call, pull)),
};

function opened(call: Call, { repository, issue }: Located): object {
  requirePermission(call, repository, issue.isPullRequest ? 'pull_requests' : 'issues', 'read');
  return issueNode(call.world, repository, issue);
}
