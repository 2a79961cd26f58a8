/** Where every GraphQL request starts: the viewer, a repository, or a node. */
import { canSee } from '../access.ts';
import type { Resolver } from '../area.ts';
import { Refused, type Call } from '../exchange.ts';
import { identity } from '../shapes.ts';
import { canPush, stateOf, type Repository, type World } from '../world.ts';

const nodes = stateOf((_world: World) => new Map<string, unknown>());

/** Gives a thing its global id, by which `node` and mutations find it again. */
export function nodeIdOf(world: World, kind: string, key: string, thing: unknown): string {
  const { node_id } = identity(kind, key);
  nodes(world).set(node_id, thing);
  return node_id;
}

export function nodeNamed({ world }: Call, id: string): unknown {
  const node = nodes(world).get(id);
  if (node === undefined) throw unresolved(id);
  return node;
}

function unresolved(id: string): Refused {
  return new Refused(404, `Could not resolve to a node with the global id of '${id}'`);
}

export function actorNode({ urls }: World, login: string | null | undefined): object | null {
  if (!login) return null;
  return { __typename: 'User', id: identity('User', login).node_id, login, url: `${urls.web}/${login}` };
}

export const baseResolvers: Readonly<Record<string, Resolver>> = {
  'Query.viewer': (_root, _args, { world, caller }) => actorNode(world, caller?.login),
  'Query.node': (_root, { id }: { id: string }, call) => nodeNamed(call, id),
  'Query.nodes': (_root, { ids }: { ids: string[] }, call) =>
    ids.map((id) => nodes(call.world).get(id) ?? unresolved(id)),
  'Query.repository'(_root, { owner, name }: Record<'owner' | 'name', string>, { world, caller }) {
    const repository = world.repository(`${owner}/${name}`);
    if (repository && canSee(repository, caller)) return repository;
    throw new Refused(404, `Could not resolve to a Repository with the name '${owner}/${name}'.`);
  },
  'Repository.id': (repository: Repository, _args, { world }) =>
    nodeIdOf(
      world,
      'Repository',
      repository.fullName,
      Object.assign(repository, { __typename: 'Repository' }),
    ),
  'Repository.databaseId': ({ id }: Repository) => id,
  'Repository.name': ({ fullName, owner }: Repository) => fullName.slice(owner.length + 1),
  'Repository.nameWithOwner': ({ fullName }: Repository) => fullName,
  'Repository.url': ({ fullName }: Repository, _args, { world }) => `${world.urls.web}/${fullName}`,
  'Repository.owner': ({ owner }: Repository, _args, { world }) => actorNode(world, owner),
  'Repository.isPrivate': (repository: Repository) => repository.private,
  'Repository.hasIssuesEnabled': ({ hasIssues }: Repository) => hasIssues,
  'Repository.defaultBranchRef': (repository: Repository) => {
    const { defaultBranch: name, git } = repository;
    const head = git.resolve(name);
    return head && { name, repository, target: { __typename: 'Commit', oid: head.sha } };
  },
  'Repository.viewerPermission': (repository: Repository, _args, { caller }) =>
    canPush(repository, caller?.login) ? 'WRITE' : 'READ',
};
