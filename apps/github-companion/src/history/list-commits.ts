/** The tool that lists a repository's commits. */
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { fromGitHub, hasStatus } from '../api/errors.ts';
import { withLongerRef } from '../files/location.ts';
import { missingRef } from '../files/missing.ts';
import { resolveLogins } from '../issues/resolve.ts';
import { restPage, type Page, type Paging } from '../results/paging.ts';
import { joined } from '../results/text.ts';
import { fullName, instant, pathField, refField, repositoryFields, timeField } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';
import { commitLine, commitRow, type CommitRow } from './row.ts';

const fields = {
  ...repositoryFields,
  ref: refField.optional(),
  path: pathField.optional(),
  author: z
    .string()
    .trim()
    .overwrite((author) => author.replace(/^@(?!me$)/, ''))
    .regex(/^\S{0,254}$/, 'Give a login or an email address')
    .optional(),
  since: timeField.optional(),
  until: timeField.optional(),
};

type Filters = z.output<z.ZodObject<typeof fields>>;

export const listCommits = listTool({
  name: 'github_list_commits',
  description: 'List commits, newest first. since and until are ISO dates.',
  fields,
  advice:
    '`author` is a login, an email address or "@me". Dates are those of committing, in UTC, and `until` includes its day. `path` does not follow renames.',
  subject: ({ ref, path, author, since, until, ...repository }) =>
    joined(
      ' ',
      `commits of ${fullName(repository)}`,
      ref && `at ${ref}`,
      path && `touching ${path}`,
      author && `by ${author}`,
      since && `since ${since}`,
      until && `until ${until}`,
    ),
  fetch: fetchCommits,
  line: commitLine,
});

async function fetchCommits(filters: Filters, paging: Paging, github: GitHub): Promise<Page<CommitRow>> {
  const { owner, repo, ref, path = '', since, until } = filters;
  const [author] = await resolveLogins(filters.author ? [filters.author] : [], github);
  try {
    const { data, headers } = await github.rest('GET /repos/{owner}/{repo}/commits', {
      ...{ owner, repo, ...paging },
      ...(ref && { sha: ref }),
      ...(path && { path }),
      ...(author && { author }),
      ...(since && { since: instant(since, '00:00:00') }),
      ...(until && { until: instant(until, '23:59:59') }),
    });
    const hint = data.length === 0 && path !== '' && 'Paths are case-sensitive.';
    return { ...restPage(headers, fromGitHub(data, 'length').map(commitRow)), notes: [hint] };
  } catch (error) {
    if (hasStatus(error, 409)) return { rows: [], notes: ['The repository has no commits.'] };
    if (ref === undefined || !(hasStatus(error, 404) || hasStatus(error, 422))) throw error;
    const longer = await withLongerRef({ owner, repo, ref, path }, github);
    if (longer === undefined) throw await missingRef(filters, ref, github);
    return fetchCommits({ ...filters, ...longer }, paging, github);
  }
}
