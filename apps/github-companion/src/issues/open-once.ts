/** Opens an issue with one request. */
import type { GitHub } from '../api/connector.ts';
import { confirmed, once } from '../api/once.ts';
import type { Schemas } from '../api/schemas.ts';
import { fullName, type Repository } from '../tools/arguments.ts';

interface Draft extends Repository {
  readonly title: string;
  readonly body?: string;
  readonly labels?: string[];
  readonly assignees?: string[];
  readonly milestone?: number;
  readonly type?: string;
}

export function openOnce(
  draft: Draft,
  { rest }: GitHub,
): Promise<{ made: Schemas['issue']; recovered: boolean }> {
  const { owner, repo, title, body = '' } = draft;
  return once({
    send: async () =>
      confirmed((await rest('POST /repos/{owner}/{repo}/issues', { ...draft })).data, 'repository_url'),
    async find(isNew) {
      const { data, headers } = await rest('GET /repos/{owner}/{repo}/issues', { owner, repo, state: 'all' });
      return data.find(
        (issue) =>
          issue.pull_request === undefined &&
          issue.title === title &&
          (issue.body ?? '').trim() === body.trim() &&
          isNew(issue.created_at, headers),
      );
    },
    howToCheck: `Look for it in the issues of ${fullName(draft)} before you try again.`,
  });
}
