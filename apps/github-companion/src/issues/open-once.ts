/** Opens an issue with one request. If the reply is lost, the issue is looked for and never sent again. */
import type { GitHub } from '../api/connector.ts';
import { UnconfirmedWrite } from '../api/errors.ts';
import type { Schemas } from '../api/schemas.ts';
import { fullName, type Repository } from '../tools/arguments.ts';
import type { Wanted } from './dropped-fields.ts';

/** GitHub's times are whole seconds, and come from more than one of its machines. */
const CLOCK_SLACK_MS = 2000;

interface Draft extends Repository, Wanted {
  readonly title: string;
  readonly body?: string;
}

export async function openOnce(
  draft: Draft,
  github: GitHub,
): Promise<{ issue: Schemas['issue']; recovered: boolean }> {
  const sentAt = performance.now();
  try {
    const { data } = await github.rest('POST /repos/{owner}/{repo}/issues', { ...draft });
    // A gateway can answer for GitHub with JSON of its own, and a plain error would invite a second issue.
    if (!Object.hasOwn(Object(data) as object, 'repository_url')) throw new UnconfirmedWrite();
    return { issue: data, recovered: false };
  } catch (error) {
    if (!(error instanceof UnconfirmedWrite)) throw error;
    // A look-up that fails leaves the outcome just as unknown as one that finds nothing.
    const issue = await findOpenedSince(sentAt, draft, github).catch(() => undefined);
    if (issue) return { issue, recovered: true };
    throw new UnconfirmedWrite(
      `Ask the user to look for it in the issues of ${fullName(draft)} before you try again.`,
    );
  }
}

/** Uses the list, because the search index lags behind it. */
async function findOpenedSince(
  sentAt: number,
  draft: Draft,
  { rest }: GitHub,
): Promise<Schemas['issue'] | undefined> {
  const { owner, repo, title, body = '' } = draft;
  const { data, headers } = await rest('GET /repos/{owner}/{repo}/issues', { owner, repo, state: 'all' });
  const earliest = Date.parse(headers.date ?? '') - (performance.now() - sentAt) - CLOCK_SLACK_MS;
  return data.find(
    (issue) =>
      issue.pull_request === undefined &&
      issue.title === title &&
      (issue.body ?? '').trim() === body.trim() &&
      Date.parse(issue.created_at) >= earliest,
  );
}
