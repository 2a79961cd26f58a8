/** Fetches one issue, and tells a wrong number from a repository that cannot be seen. */
import type { GitHub } from '../api/connector.ts';
import { fromGitHub, hasStatus, Refusal } from '../api/errors.ts';
import type { Schemas } from '../api/schemas.ts';
import { fullName, type Repository } from '../tools/arguments.ts';

export async function fetchIssue(
  address: Repository & { readonly issue_number: number },
  { rest }: GitHub,
): Promise<Schemas['issue']> {
  const { owner, repo, issue_number } = address;
  try {
    const { data } = await rest('GET /repos/{owner}/{repo}/issues/{issue_number}', {
      owner,
      repo,
      issue_number,
    });
    return fromGitHub(data, 'number');
  } catch (error) {
    if (!hasStatus(error, 404)) throw error;
    // Throws if it is the repository that is missing.
    await rest('GET /repos/{owner}/{repo}', { owner, repo });
    throw new Refusal(404, `${fullName(address)} has no issue ${issue_number}. Check the number.`);
  }
}
