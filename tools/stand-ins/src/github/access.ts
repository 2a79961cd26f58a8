/** Who may see and change a repository. */
import { Refused, type Call } from './exchange.ts';
import { canPush, type Repository, type TokenSeed } from './world.ts';

export function canSee(repository: Repository, caller: TokenSeed | undefined): boolean {
  return !repository.private || canPush(repository, caller?.login);
}

/** The repository of a REST call that needs one of a fine-grained token's permissions. `metadata` comes with every token. */
export function openRepository(call: Call, permission: string): Repository {
  const { world, caller, method, url, parameters } = call;
  const level = method === 'GET' ? 'read' : 'write';
  if (level === 'write' && caller === undefined) throw new Refused(401, 'Requires authentication');

  const name = [parameters.owner, parameters.repo].join('/');
  const repository = world.repository(name);
  if (repository === undefined || !canSee(repository, caller)) throw new Refused(404, 'Not Found');

  if (repository.fullName.toLowerCase() !== name.toLowerCase()) {
    const location = `${byId(world.urls.api, repository, url)}${url.search}`;
    throw new Refused(level === 'read' ? 301 : 307, 'Moved Permanently', { headers: { location } });
  }
  requirePermission(call, repository, permission, level);
  return repository;
}

export function requirePermission(
  { caller }: Call,
  repository: Repository,
  permission: string,
  level: 'read' | 'write',
): void {
  const held = canPush(repository, caller?.login) ? caller?.permissions?.[permission] : undefined;
  const isOpenToAll = level === 'read' && (!repository.private || permission === 'metadata');
  if (caller?.permissions && !isOpenToAll && held !== 'write' && held !== level) {
    const headers = { 'x-accepted-github-permissions': `${permission}=${level}` };
    throw new Refused(403, 'Resource not accessible by personal access token', { headers });
  }
  if (level === 'write' && repository.archived)
    throw new Refused(403, 'Repository was archived so is read-only.');
}

/** For a call about the user's own things. Gives the login. */
export function requireUser({ caller }: Call): string {
  if (caller === undefined) throw new Refused(401, 'Requires authentication');
  if (caller.login === undefined) throw new Refused(403, 'Resource not accessible by integration');
  return caller.login;
}

/** The same route under `/repositories/{id}`. */
export function byId(apiUrl: string, repository: Repository | undefined, url: URL): string {
  return (
    apiUrl +
    (repository
      ? url.pathname.replace(/^\/repos\/[^/]+\/[^/]+/, `/repositories/${repository.id}`)
      : url.pathname)
  );
}
