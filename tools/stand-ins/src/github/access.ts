/** Who may see and change a repository. */
import { Refused, type Call } from './exchange.ts';
import { canPush, type Repository } from './world.ts';

/** The repository of a call that needs one of a fine-grained token's permissions. `metadata` comes with every token. */
export function openRepository(
  { world, caller, method, url, parameters }: Call,
  permission: string,
): Repository {
  const level = method === 'GET' ? 'read' : 'write';
  if (level === 'write' && caller === undefined) throw new Refused(401, 'Requires authentication');

  const name = [parameters.owner, parameters.repo].join('/');
  const repository = world.repository(name);
  const isMember = repository !== undefined && canPush(repository, caller?.login);
  if (repository === undefined || (repository.private && !isMember)) throw new Refused(404, 'Not Found');

  if (repository.fullName.toLowerCase() !== name.toLowerCase()) {
    const location = `${byId(world.urls.api, repository, url)}${url.search}`;
    throw new Refused(level === 'read' ? 301 : 307, 'Moved Permanently', { headers: { location } });
  }

  const held = isMember ? caller?.permissions?.[permission] : undefined;
  const isOpenToAll = level === 'read' && (!repository.private || permission === 'metadata');
  if (caller?.permissions && !isOpenToAll && held !== 'write' && held !== level) {
    const headers = { 'x-accepted-github-permissions': `${permission}=${level}` };
    throw new Refused(403, 'Resource not accessible by personal access token', { headers });
  }
  if (level === 'write' && repository.archived)
    throw new Refused(403, 'Repository was archived so is read-only.');
  return repository;
}

/** The same route under `/repositories/{id}`. */
export function byId(apiUrl: string, repository: Repository, url: URL): string {
  return apiUrl + url.pathname.replace(/^\/repos\/[^/]+\/[^/]+/, `/repositories/${repository.id}`);
}
