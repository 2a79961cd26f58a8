/** Finds the issue of a REST call, as far as the caller may reach it. */
import { openRepository } from '../access.ts';
import { Refused, type Call } from '../exchange.ts';
import type { Repository } from '../world.ts';
import type { Located } from './relations.ts';
import { issuesOf } from './state.ts';

export function withIssues(call: Call): Repository {
  const repository = openRepository(call, 'issues');
  if (!repository.hasIssues) throw new Refused(410, 'Issues are disabled for this repo');
  return repository;
}

/** For a pull request, the permission for either issues or pull requests will do. */
export function openIssue(call: Call): Located {
  const { world, caller, parameters } = call;
  const named = world.repository([parameters.owner, parameters.repo].join('/'));
  const issue = named && issuesOf(named).find(({ number }) => number === Number(parameters.issue_number));
  const permission = caller?.permissions?.pull_requests === 'write' ? 'pull_requests' : 'issues';
  const repository = issue?.isPullRequest ? openRepository(call, permission) : withIssues(call);
  if (issue === undefined) throw new Refused(404, 'Not Found');
  return { repository, issue };
}
