/** The arguments of a tool that works with or without a repository. */
import { Refusal } from '../api/errors.ts';
import { repositoryFields, type Repository } from '../tools/arguments.ts';

export interface OptionalRepository {
  readonly owner?: string | undefined;
  readonly repo?: string | undefined;
}

export const optionalRepositoryFields = {
  owner: repositoryFields.owner.optional(),
  repo: repositoryFields.repo.optional(),
};

/** Half a name is refused, because ignoring it would widen the call to every repository. */
export function repositoryIn({ owner, repo }: OptionalRepository): Repository | undefined {
  if (owner !== undefined && repo !== undefined) return { owner, repo };
  if (owner === undefined && repo === undefined) return undefined;
  throw new Refusal(
    422,
    'Half of a repository name was given. Give repo as "owner/name", or leave both out.',
  );
}
