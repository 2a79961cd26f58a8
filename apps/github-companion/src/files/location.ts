/** A place in a repository. A URL does not show where a branch with slashes ends and the path begins. */
import type { Clients } from '../api/clients.ts';
import { hasStatus } from '../api/errors.ts';
import type { Repository } from '../tools/arguments.ts';

export interface Location extends Repository {
  readonly path: string;
  readonly ref?: string;
}

/** For a ref that does not exist: the same place, if the first steps of the path complete a branch or tag. */
export async function withLongerRef(location: Location, { rest }: Clients): Promise<Location | undefined> {
  const { owner, repo, ref, path } = location;
  if (ref === undefined || path === '') return undefined;
  const whole = `${ref}/${path}/`;
  const namesIn = async (kind: string): Promise<string[]> => {
    try {
      const { data } = await rest('GET /repos/{owner}/{repo}/git/matching-refs/{ref}', {
        owner,
        repo,
        ref: `${kind}/${ref}/${path.replace(/\/.*/s, '')}`,
      });
      return data.map((match) => match.ref.slice(`refs/${kind}/`.length));
    } catch (error) {
      if (hasStatus(error, 404)) return [];
      throw error;
    }
  };
  const names = await Promise.all(['heads', 'tags'].map(namesIn));
  const longer = names.flat().find((name) => whole.startsWith(`${name}/`));
  return longer === undefined
    ? undefined
    : { owner, repo, ref: longer, path: whole.slice(longer.length + 1, -1) };
}
