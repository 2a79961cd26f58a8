/** Forks in GraphQL, and how far two branches of one network are apart. */
import type { Resolver } from '../area.ts';
import { Refused } from '../exchange.ts';
import type { Commit } from '../git/objects.ts';
import type { Repository, World } from '../world.ts';
import { parentOf, visibleRepositories } from './shapes.ts';

export const forkResolvers: Readonly<Record<string, Resolver>> = {
  'User.repositories': ({ login }: { login: string }, { isFork }: { isFork?: boolean }, call) =>
    visibleRepositories(call).filter(
      ({ owner, parent }) => owner === login && isFork !== (parent === undefined),
    ),
  'Repository.parent': (repository: Repository, _args, call) => parentOf(call, repository),
  'Repository.isFork': ({ parent }: Repository) => parent !== undefined,
  'Repository.isArchived': ({ archived }: Repository) => archived,

  'Ref.compare'(
    { name, repository }: { name: string; repository: Repository },
    { headRef }: { headRef: string },
    call,
  ) {
    const [branch = '', owner = repository.owner] = headRef.split(':').reverse();
    const other = visibleRepositories(call).find(
      (each) => each.owner === owner && rootOf(call.world, each) === rootOf(call.world, repository),
    );
    const [base, head] = [repository.git.resolve(name), other?.git.resolve(branch)];
    if (!base || !head) throw new Refused(404, `Could not resolve head ref '${headRef}'.`);
    const { objects } = call.world;
    if (!objects.mergeBase(base, head))
      throw new Refused(404, `No common ancestor between ${name} and ${headRef}.`);
    const lead = (left: Commit, right: Commit): number => {
      const shared = new Set(objects.history(right));
      return objects.history(left).filter((commit) => !shared.has(commit)).length;
    };
    return { aheadBy: lead(head, base), behindBy: lead(base, head) };
  },
};

export function rootOf(world: World, repository: Repository): Repository {
  const parent = world.repository(repository.parent ?? '');
  return parent ? rootOf(world, parent) : repository;
}
