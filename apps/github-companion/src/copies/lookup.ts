/** The repositories and the account that a copy starts from or goes to. */
import type { Clients } from '../api/clients.ts';
import { fromGitHub, unlessMissing } from '../api/errors.ts';
import type { Schemas } from '../api/schemas.ts';
import { isSameName } from '../issues/fields.ts';
import { fullName, type Repository } from '../tools/arguments.ts';

export type Details = Schemas['full-repository'];

/** Follows a rename, as far as the allowlist lets it. */
export async function readRepository({ owner, repo }: Repository, github: Clients): Promise<Details> {
  const { data } = await github.rest('GET /repos/{owner}/{repo}', { owner, repo });
  github.allowlist.require(fromGitHub(data, 'full_name').full_name);
  return data;
}

/** The repository that has this very name now. A former name is free to take. */
export async function holderOf(name: Repository, github: Clients): Promise<Details | undefined> {
  const found = await unlessMissing(readRepository(name, github));
  return found && isSameName(found.full_name, fullName(name)) ? found : undefined;
}

export interface Account {
  readonly owner: string;
  readonly isOrganisation: boolean;
}

/** Where a new repository goes: to the token's user, unless another account is named. */
export async function accountFor(named: string | undefined, { rest, token }: Clients): Promise<Account> {
  // An installation's token has no user.
  if (named !== undefined && token?.kind === 'app-installation')
    return { owner: named, isOrganisation: true };
  const { login } = fromGitHub((await rest('GET /user')).data, 'login');
  const owner = named ?? login;
  return { owner, isOrganisation: !isSameName(owner, login) };
}

export function addressOf({ full_name }: Details): Repository {
  const [owner = '', repo = ''] = full_name.split('/');
  return { owner, repo };
}

/** A repository that is internal to an enterprise has `private` set too. */
export function visibilityOf(details: Details): string {
  return details.visibility ?? (details.private ? 'private' : 'public');
}
