/** The tool that lists a repository's pull requests. */
import * as z from 'zod';
import { fromGitHub } from '../api/errors.ts';
import { DELETED_USER } from '../issues/posts.ts';
import { restPage } from '../results/paging.ts';
import { firstLine, joined } from '../results/text.ts';
import { branchField, fullName, repositoryFields } from '../tools/arguments.ts';
import { listTool } from '../tools/list-tool.ts';
import { headField, headLabel, headOf } from './branches.ts';

export const listPullRequests = listTool({
  name: 'github_list_pull_requests',
  description: 'List pull requests, newest first; open ones by default.',
  fields: {
    ...repositoryFields,
    state: z.enum(['open', 'closed', 'all']).optional(),
    head: headField.optional(),
    base: branchField.optional(),
    sort: z.enum(['created', 'updated']).optional(),
  },
  advice:
    "`head` finds a branch's pull request; a fork's is `owner:branch`. To filter by author, label or reviewer, search with `is:pr`.",
  subject: ({ state = 'open', head, base, ...repository }) =>
    joined(
      ' ',
      state !== 'all' && state,
      `pull requests of ${fullName(repository)}`,
      head && `from ${headLabel(head, repository)}`,
      base && `into ${base}`,
    ),

  async fetch({ owner, repo, state = 'open', sort = 'created', head, base }, paging, { rest }) {
    const { data, headers } = await rest('GET /repos/{owner}/{repo}/pulls', {
      ...{ owner, repo, state, sort, direction: 'desc', ...paging },
      ...(head && { head: headLabel(head, { owner, repo }) }),
      ...(base && { base }),
    });
    const rows = fromGitHub(data, 'length').map((pull) => ({
      number: pull.number,
      title: pull.title,
      state: pull.merged_at ? 'merged' : pull.draft && pull.state === 'open' ? 'draft' : pull.state,
      author: pull.user?.login ?? DELETED_USER,
      head: headOf(pull),
      base: pull.base.ref,
      is_into_default: pull.base.ref === pull.base.repo.default_branch,
      updated_at: pull.updated_at,
    }));
    return restPage(headers, rows);
  },

  line: (row) =>
    joined(
      ' ',
      `#${row.number}`,
      row.state !== 'open' && `(${row.state})`,
      firstLine(row.title),
      `by ${row.author} from ${row.head}`,
      !row.is_into_default && `into ${row.base}`,
    ),
});
