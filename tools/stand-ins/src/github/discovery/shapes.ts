/** A repository as GitHub sends it. */
import { canSee } from '../access.ts';
import type { Call } from '../exchange.ts';
import { issuesOf } from '../issues/state.ts';
import { identity, timestamp, userShape } from '../shapes.ts';
import { canPush, LONG_AGO, type Repository, type World } from '../world.ts';
import { audienceOf } from './state.ts';

type Viewer = Pick<Call, 'world' | 'caller'>;

/** As it is in a list or inside another object. */
export function repositoryShape({ world, caller }: Viewer, repository: Repository): object {
  const { id, fullName, owner, defaultBranch, git } = repository;
  const html_url = `${world.urls.web}/${fullName}`;
  const push = canPush(repository, caller?.login);
  return {
    ...{ ...identity('Repository', fullName), id, owner: userShape(world, owner) },
    ...{ name: fullName.slice(owner.length + 1), full_name: fullName, description: repository.description },
    ...{ url: `${world.urls.api}/repos/${fullName}`, html_url, clone_url: `${html_url}.git` },
    ...{ private: repository.private, visibility: repository.private ? 'private' : 'public' },
    ...{ fork: repository.parent !== undefined, archived: repository.archived },
    ...{ default_branch: defaultBranch, has_issues: repository.hasIssues },
    ...(caller && { permissions: { admin: caller.login === owner, push, pull: true } }),
    language: Object.keys(repository.seed.languages ?? {})[0] ?? null,
    open_issues_count: issuesOf(repository).filter(({ state }) => state === 'open').length,
    forks_count: forksOf(world, repository).length,
    stargazers_count: audienceOf(repository).stargazers.size,
    pushed_at: timestamp(git.resolve(defaultBranch)?.time ?? LONG_AGO),
  };
}

/** As it is when it is read or made alone. Only then does a fork name its `parent`. */
export function fullRepositoryShape(viewer: Viewer, repository: Repository): object {
  const parent = parentOf(viewer, repository);
  return {
    ...repositoryShape(viewer, repository),
    ...(parent && { parent: repositoryShape(viewer, parent) }),
  };
}

export function parentOf({ world, caller }: Viewer, repository: Repository): Repository | undefined {
  const parent = world.repository(repository.parent ?? '');
  return parent && canSee(parent, caller) ? parent : undefined;
}

function forksOf(world: World, { fullName }: Repository): Repository[] {
  return world.repositories.filter(({ parent }) => parent === fullName);
}

export function visibleRepositories({ world, caller }: Viewer): Repository[] {
  return world.repositories.filter((repository) => canSee(repository, caller));
}
