/** Fetches one issue, and tells a wrong number from a repository that cannot be seen. */
import type { GitHub } from '../api/connector.ts';
import { fromGitHub, hasStatus, Refusal } from '../api/errors.ts';
import type { Schemas } from '../api/schemas.ts';
import { fullName, integerField, repositoryFields, type Repository } from '../tools/arguments.ts';

export const issueFields = { ...repositoryFields, issue_number: integerField(1) };

export interface IssueAddress extends Repository {
  readonly issue_number: number;
}

export async function fetchIssue(address: IssueAddress, { rest }: GitHub): Promise<Schemas['issue']> {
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
