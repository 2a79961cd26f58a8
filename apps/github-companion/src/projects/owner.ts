/** Asks about the projects of a user or an organisation, without having to know which it is. */
import type { GitHub } from '../api/connector.ts';
import { fromGitHub, Refusal } from '../api/errors.ts';

/** `declared` are the variables of `selection`, besides `owner`. */
export async function queryOwner<Found>(
  { declared, selection }: Readonly<Record<'declared' | 'selection', string>>,
  variables: Readonly<Record<string, unknown>> & { readonly owner: string },
  { query }: GitHub,
): Promise<Found> {
  const { data } = await query<{ repositoryOwner: Found | null }>(
    `query($owner: String!, ${declared}) { repositoryOwner(login: $owner) { ... on ProjectV2Owner { ${selection} } } }`,
    variables,
  );
  const found = fromGitHub(data, 'repositoryOwner').repositoryOwner;
  if (found !== null) return found;
  throw new Refusal(404, `There is no user or organisation ${variables.owner}. Check the spelling.`);
}
