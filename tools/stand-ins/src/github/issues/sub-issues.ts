/** An issue's parent and its ordered sub-issues. */
import { canSee } from '../access.ts';
import { Refused, type Call, type Reply, type Routes } from '../exchange.ts';
import { paged } from '../paging.ts';
import { canPush } from '../world.ts';
import { openIssue } from './lookup.ts';
import { everyIssue, followed, parentOf, referenceTo, type Located } from './relations.ts';
import { issueIdentity, issueShape } from './shapes.ts';

const MAX_SUB_ISSUES = 100;

interface Body {
  readonly sub_issue_id: number;
  readonly replace_parent?: boolean;
  readonly after_id?: number;
  readonly before_id?: number;
}

export const subIssueRoutes: Routes = {
  'GET /repos/{owner}/{repo}/issues/{issue_number}/parent'(call) {
    const parent = parentOf(call.world, openIssue(call));
    if (parent === undefined || !canSee(parent.repository, call.caller))
      throw new Refused(404, 'No parent issue found');
    return { status: 200, body: issueShape(call.world, parent.repository, parent.issue) };
  },

  'GET /repos/{owner}/{repo}/issues/{issue_number}/sub_issues'(call) {
    const { repository, issue } = openIssue(call);
    return paged(call, repository, followed(call, repository, issue.subIssues), (child) =>
      issueShape(call.world, child.repository, child.issue),
    );
  },

  'POST /repos/{owner}/{repo}/issues/{issue_number}/sub_issues': (call) =>
    change(call, 201, (parent, child, { replace_parent }) => {
      const former = parentOf(call.world, child);
      if (child.issue === parent.issue)
        throw new Refused(422, 'Sub issue cannot be the same as the parent issue');
      if (child.repository.owner !== parent.repository.owner) {
        throw new Refused(422, 'Sub issue must have the same owner as the parent');
      }
      if (parent.issue.subIssues.length >= MAX_SUB_ISSUES)
        throw new Refused(422, 'Parent cannot have more than 100 sub-issues');
      if (former && !replace_parent) throw new Refused(422, 'Sub issue may only have one parent');
      if (former) detach(former, child);
      parent.issue.subIssues = [...parent.issue.subIssues, referenceTo(child, parent.repository)];
    }),

  'DELETE /repos/{owner}/{repo}/issues/{issue_number}/sub_issue': (call) => change(call, 200, detach),

  'PATCH /repos/{owner}/{repo}/issues/{issue_number}/sub_issues/priority': (call) =>
    change(call, 200, (parent, child, { after_id, before_id }) => {
      const neighbour = referenceTo(withId(call, after_id ?? before_id), parent.repository);
      const moved = referenceTo(child, parent.repository);
      if (neighbour === moved || !parent.issue.subIssues.includes(neighbour)) {
        throw new Refused(422, 'The positional issue must be another sub-issue of the parent');
      }
      detach(parent, child);
      const index = parent.issue.subIssues.indexOf(neighbour) + (after_id === undefined ? 0 : 1);
      parent.issue.subIssues = parent.issue.subIssues.toSpliced(index, 0, moved);
    }),
};

function change(
  call: Call,
  status: number,
  act: (parent: Located, child: Located, body: Body) => void,
): Reply {
  const parent = openIssue(call);
  const body = call.body as Body;
  if (!canPush(parent.repository, call.caller?.login))
    throw new Refused(403, 'Must have triage access to the repository.');
  act(parent, withId(call, body.sub_issue_id), body);
  return { status, body: issueShape(call.world, parent.repository, parent.issue) };
}

function detach({ repository, issue }: Located, child: Located): void {
  const kept = issue.subIssues.filter((reference) => reference !== referenceTo(child, repository));
  if (kept.length === issue.subIssues.length)
    throw new Refused(404, 'The issue is not a sub-issue of the parent');
  issue.subIssues = kept;
}

function withId({ world, caller }: Call, id: number | undefined): Located {
  const found = everyIssue(world).find((each) => issueIdentity(each).id === id);
  if (found === undefined || !canSee(found.repository, caller)) throw new Refused(404, 'Not Found');
  return found;
}
