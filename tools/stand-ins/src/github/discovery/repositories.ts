/** Repositories, with every field that the description requires. */
import { openRepository } from '../access.ts';
import type { Routes } from '../exchange.ts';
import { issuesOf } from '../issues/state.ts';
import { identity, timestamp, urlsBelow, userShape } from '../shapes.ts';
import { canPush, LONG_AGO } from '../world.ts';

const URL_FIELDS = `archive assignees blobs branches collaborators comments commits compare contents contributors
  deployments downloads events forks git_commits git_refs git_tags hooks issue_comment issue_events issues keys labels
  languages merges milestones notifications pulls releases stargazers statuses subscribers subscription tags teams trees`;

export const repositoryRoutes: Routes = {
  'GET /repos/{owner}/{repo}'(call) {
    const { world, caller } = call;
    const repository = openRepository(call, 'metadata');
    const { fullName, owner } = repository;
    const url = `${world.urls.api}/repos/${fullName}`;
    const html_url = `${world.urls.web}/${fullName}`;
    const open = issuesOf(repository).filter(({ state }) => state === 'open').length;
    const push = canPush(repository, caller?.login);
    const body = {
      ...identity('Repository', fullName),
      id: repository.id,
      name: fullName.slice(owner.length + 1),
      full_name: fullName,
      owner: userShape(world, owner),
      private: repository.private,
      visibility: repository.private ? 'private' : 'public',
      description: repository.description,
      default_branch: repository.defaultBranch,
      archived: repository.archived,
      has_issues: repository.hasIssues,
      ...(caller && { permissions: { admin: caller.login === owner, push, pull: true } }),
      ...{ url, html_url, ...urlsBelow(url, URL_FIELDS), ...urlsBelow(html_url, 'git ssh clone svn') },
      ...{ mirror_url: null, homepage: null, language: null, license: null, fork: false, disabled: false },
      ...{ has_projects: false, has_wiki: false, has_pages: false, has_discussions: false },
      ...{ open_issues: open, open_issues_count: open, forks: 0, forks_count: 0, network_count: 0, size: 0 },
      ...{ stargazers_count: 0, watchers: 0, watchers_count: 0, subscribers_count: 0 },
      ...{ created_at: timestamp(LONG_AGO), updated_at: timestamp(LONG_AGO), pushed_at: timestamp(LONG_AGO) },
    };
    return { status: 200, body };
  },
};
