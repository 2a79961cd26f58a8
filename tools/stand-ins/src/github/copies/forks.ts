/** Making a fork, and bringing one of its branches up to date. */
import { openRepository, requireUser } from '../access.ts';
import { openCode, writeCommit } from '../code/pushing.ts';
import { rootOf } from '../discovery/forks.ts';
import { fullRepositoryShape } from '../discovery/shapes.ts';
import { Refused, type Call, type Reply, type Routes } from '../exchange.ts';
import { mergedTree } from '../pulls/comparison.ts';
import type { Repository } from '../world.ts';
import { newOwner } from './creation.ts';
import { hostingOf } from './state.ts';

export const forkRoutes: Routes = {
  'POST /repos/{owner}/{repo}/forks'(call) {
    const { world } = call;
    // The source is only read.
    const source = openRepository({ ...call, method: 'GET' }, 'contents');
    const { organization, name } = (call.body ?? {}) as { organization?: string; name?: string };
    const owner = newOwner(call, organization);
    if (source.git.refs.size === 0)
      throw new Refused(
        403,
        'The repository exists, but it contains no Git content. Empty repositories cannot be forked.',
      );
    // An account holds one repository of a network, and asking again gives that one.
    const held = world.repositories.find(
      (each) => each.owner === owner && rootOf(world, each) === rootOf(world, source),
    );
    const wanted = `${owner}/${name ?? source.fullName.slice(source.owner.length + 1)}`;
    const fork = held ?? addFork(call, source, world.repository(wanted) ? `${wanted}-1` : wanted);
    return { status: 202, body: fullRepositoryShape(call, fork) };
  },

  'POST /repos/{owner}/{repo}/merge-upstream'(call) {
    const repository = openCode(call);
    const { git } = repository;
    const { branch } = call.body as { branch: string };
    const parent = call.world.repository(repository.parent ?? '');
    const followed = parent?.git.refs.has(`heads/${branch}`) ? branch : parent?.defaultBranch;
    const [ours, theirs] = [git.resolve(`heads/${branch}`), parent?.git.resolve(`heads/${followed}`)];
    if (!ours || !theirs) throw new Refused(422, 'This branch could not be synced.');
    const base_branch = `${parent?.owner}:${followed}`;
    const reply = (merge_type: string, message: string): Reply => ({
      status: 200,
      body: { merge_type, message, base_branch },
    });

    const ancestor = git.objects.mergeBase(ours, theirs);
    if (ancestor === theirs) return reply('none', `This branch is not behind the upstream ${base_branch}.`);
    if (ancestor === ours) {
      git.refs.set(`heads/${branch}`, theirs.sha);
      return reply('fast-forward', `Successfully fetched and fast-forwarded from upstream ${base_branch}.`);
    }
    const tree = mergedTree({ repository, tips: { base: ours.sha, head: theirs.sha } });
    if (tree === undefined) throw new Refused(409, 'There are merge conflicts');
    const merge = writeCommit(call, {
      message: `Merge branch '${base_branch}'`,
      tree,
      parents: [ours.sha, theirs.sha],
    });
    git.refs.set(`heads/${branch}`, merge.sha);
    return reply('merge', `Successfully fetched and merged from upstream ${base_branch}.`);
  },
};

function addFork(call: Call, source: Repository, fullName: string): Repository {
  const fork = call.world.addRepository(fullName, {
    ...{ parent: source.fullName, private: source.private, defaultBranch: source.defaultBranch },
    collaborators: [requireUser(call)],
  });
  const { forkDelayMs } = hostingOf(call.world);
  if (forkDelayMs > 0) {
    fork.git.refs.clear();
    setTimeout(
      () => source.git.refs.forEach((sha, name) => fork.git.refs.set(name, sha)),
      forkDelayMs,
    ).unref();
  }
  return fork;
}
