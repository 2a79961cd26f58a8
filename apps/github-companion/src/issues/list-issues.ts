/** The tool that lists a repository's issues, or the sub-issues of one. */
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { hasStatus, Refusal } from '../api/errors.ts';
import { restPage, type Page, type Paging } from '../results/paging.ts';
import { day, joined } from '../results/text.ts';
import { fullName, instant, integerField, repositoryFields, timeField } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';
import { isNone, labelField, milestoneField, namesField, personField, typeField } from './fields.ts';
import { resolveLogins, resolveMilestone } from './resolve.ts';
import { issueLine, issueRow, type IssueRow } from './row.ts';
import { subIssuesPage } from './sub-issues-page.ts';

const fields = {
  ...repositoryFields,
  state: z.enum(['open', 'closed', 'all']).optional(),
  labels: namesField(labelField, 10).optional(),
  assignee: personField.optional().describe('Login, @me, none or *'),
  creator: personField.optional(),
  milestone: milestoneField.optional(),
  type: typeField.optional(),
  since: timeField.optional().describe('Updated since this ISO date'),
  sort: z.enum(['created', 'updated', 'comments']).optional(),
  direction: z.enum(['asc', 'desc']).optional(),
  parent: integerField(1).optional(),
};

type Filters = z.output<z.ZodObject<typeof fields>>;
type Row = IssueRow & { readonly date?: string | undefined };

export const listIssues = listTool<typeof fields, Row>({
  name: 'github_list_issues',
  description: 'List issues, by default open and newest first. parent lists sub-issues.',
  fields,
  advice:
    'A row is number, title, [labels] and → assignees; `sort` adds the date. `since` is the last update. `assignee`, `milestone` and `type` also take "none" and "*", and a login can be "@me".',
  subject: ({ state, parent, ...args }) =>
    parent === undefined
      ? `${state ?? 'open'} issues of ${fullName(args)}${isFiltered(args) ? ' that match' : ''}`
      : `${state ?? 'all'} sub-issues of ${fullName(args)}#${parent}`,

  fetch({ parent, ...filters }, paging, github) {
    if (parent === undefined) return issuesPage(filters, paging, github);
    const { owner, repo, state = 'all', sort, direction } = filters;
    if (isFiltered(filters) || (sort ?? direction) !== undefined) {
      throw new Refusal(
        422,
        'Sub-issues come in their own order, and only state filters them. Leave out the other arguments.',
      );
    }
    return subIssuesPage({ owner, repo, issue_number: parent }, state, paging, github);
  },

  line: (row) => joined(' ', issueLine(row), row.date),
});

function isFiltered({ labels, assignee, creator, milestone, type, since }: Filters): boolean {
  return [labels?.[0], assignee, creator, milestone, type, since].some(Boolean);
}

async function issuesPage(filters: Filters, paging: Paging, github: GitHub): Promise<Page<Row>> {
  const query = await queryOf(filters, github);
  const { data, headers } = await github
    .rest('GET /repos/{owner}/{repo}/issues', { ...query, ...paging })
    .catch((error: unknown) => {
      if (!hasStatus(error, 422) || paging.page === 1 || paging.after !== undefined) throw error;
      throw new Refusal(
        422,
        'GitHub does not serve so high a page by its number. Follow the continuations from page 1, or narrow the list.',
      );
    });
  const dateKey = filters.sort === 'updated' ? 'updated_at' : 'created_at';
  const rows = data
    .filter(({ pull_request }) => pull_request === undefined)
    .map((issue) => ({ ...issueRow(issue), date: filters.sort && day(issue[dateKey]) }));
  return restPage(headers, rows);
}

async function queryOf(filters: Filters, github: GitHub): Promise<Record<'owner' | 'repo', string>> {
  const { labels, assignee = '', creator = '', milestone, since, ...plain } = filters;
  const logins = await resolveLogins([assignee, creator], github);
  const isKeyword = milestone === undefined || milestone === '*' || isNone(milestone);
  const query = {
    labels: labels?.join(',') || undefined,
    assignee: logins[0] || undefined,
    creator: logins[1] || undefined,
    milestone: isKeyword
      ? milestone?.toLowerCase()
      : String(await resolveMilestone(milestone, plain, github)),
    since: since && instant(since, '00:00:00'),
  };
  return { ...plain, ...query };
}
