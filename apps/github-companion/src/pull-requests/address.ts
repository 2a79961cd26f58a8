/** Finds one pull request by REST or by GraphQL, and tells a wrong number from a repository that cannot be seen. */
import type { Clients } from '../api/clients.ts';
import { fromGitHub, Refusal } from '../api/errors.ts';
import type { GraphError } from '../api/graphql.ts';
import type { Schemas } from '../api/schemas.ts';
import { ifMissing } from '../files/missing.ts';
import { fullName, integerField, repositoryFields, type Repository } from '../tools/arguments.ts';

export const pullFields = { ...repositoryFields, pull_number: integerField(1) };

export interface PullAddress extends Repository {
  readonly pull_number: number;
}

/** The client's types are of an earlier description, whose labels have fewer fields. */
type WithLabelNames<Pull> = Omit<Pull, 'labels'> & { readonly labels: readonly { readonly name: string }[] };
export type FullPull = WithLabelNames<Schemas['pull-request']>;
export type AnyPull = FullPull | WithLabelNames<Schemas['pull-request-simple']>;

export function addressOf({ owner, repo, pull_number }: PullAddress): PullAddress {
  return { owner, repo, pull_number };
}

export function pullName(address: PullAddress): string {
  return `${fullName(address)}#${address.pull_number}`;
}

export async function fetchPull(address: PullAddress, github: Clients): Promise<FullPull> {
  const request = github.rest('GET /repos/{owner}/{repo}/pulls/{pull_number}', { ...addressOf(address) });
  return fromGitHub((await ofPull(request, address, github)).data, 'head');
}

/** Explains the 404 of any request below a pull request. */
export function ofPull<Reply>(
  request: Promise<Reply>,
  address: PullAddress,
  github: Clients,
): Promise<Reply> {
  return request.catch(ifMissing(address, noSuchPull(address), github));
}

export interface PullQuery {
  readonly pull: string;
  readonly repository?: string;
  /** A cursor, for a selection that uses `$after`. */
  readonly after?: string | null;
  /** The fields that a token may be refused without spoiling the rest. */
  readonly optional?: readonly string[];
}

export interface PullReply<Pull, Owner> {
  readonly repository: Owner & { readonly nameWithOwner: string };
  readonly pull: Pull;
  /** Those of the optional fields that were. */
  readonly refused: readonly string[];
}

export async function queryPull<Pull, Owner = unknown>(
  address: PullAddress,
  { pull, repository = '', after, optional = [] }: PullQuery,
  { query }: Clients,
): Promise<PullReply<Pull, Owner>> {
  const document = `query($owner: String!, $repo: String!, $pull_number: Int! ${after === undefined ? '' : '$after: String'}) {
    repository(owner: $owner, name: $repo) { nameWithOwner ${repository} pullRequest(number: $pull_number) { ${pull} } }
  }`;
  const fieldOf = ({ path }: GraphError): string => String(path?.[2]);
  const isMissing = ({ type, path }: GraphError): boolean => type === 'NOT_FOUND' && path?.length === 2;
  const { data, errors } = await query<{
    repository: PullReply<Pull, Owner>['repository'] & { pullRequest: Pull | null };
  }>(
    document,
    { ...addressOf(address), after },
    (error) => isMissing(error) || optional.includes(fieldOf(error)),
  );

  const found = fromGitHub(data, 'repository').repository;
  if (errors.some(isMissing)) throw new Refusal(404, `${fullName(address)} has no ${noSuchPull(address)}`);
  // An error in a field that cannot be null takes the whole pull request with it.
  if (found.pullRequest === null) {
    const message = `The token may not read all of ${pullName(address)}. Give it read access to contents and pull requests.`;
    throw new Refusal(403, message);
  }
  return { repository: found, pull: found.pullRequest, refused: errors.map(fieldOf) };
}

/** It follows "has no". */
function noSuchPull({ pull_number }: PullAddress): string {
  return `pull request ${pull_number}. Check the number; if it is an issue's, use github_get_issue.`;
}
