/** The tool that reads a pull request: where it stands, or one part of it in full. */
import * as z from 'zod';
import { withRequiredChecks } from '../actions/ci/required-checks.ts';
import type { Clients } from '../api/clients.ts';
import { Refusal } from '../api/errors.ts';
import { graphOrRest } from '../api/graph-or-rest.ts';
import { threadFields } from '../issues/thread.ts';
import { pageFields } from '../results/paging.ts';
import { pathField } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { pullFields, pullName, type PullAddress } from './address.ts';
import { readDiff, renderDiff, type DiffView } from './diff/view.ts';
import { queryStatus } from './overview/by-graphql.ts';
import { restStatus } from './overview/by-rest.ts';
import type { Status } from './overview/status.ts';
import { renderOverview, viewOverview, type Overview } from './overview/view.ts';
import { readPosts, renderPosts, type PostsView } from './reviews/view.ts';

export const getPullRequest = githubTool({
  name: 'github_get_pull_request',
  description:
    'Read a pull request: what blocks it, CI, reviews and files. view gives one part in full; path narrows the diff or threads.',
  parameters: z.strictObject({
    ...pullFields,
    view: z.enum(['diff', 'files', 'threads', 'resolved_threads', 'reviews', 'comments']).optional(),
    path: pathField.optional(),
    page: pageFields.page,
    ...threadFields,
  }),
  access: 'read',
  advice:
    'Start without `view`. `path` is a file or a folder. `threads` are the unresolved comments on lines, with the ids that a reply needs.',
  intent: (args) => `read pull request ${pullName(args)}.`,

  async run(args, github): Promise<Overview | DiffView | PostsView> {
    const view = args.view ?? (args.path ? 'diff' : args.from_comment ? 'comments' : undefined);
    if (view === 'diff' || view === 'files') return readDiff({ ...args, view }, github);
    if ((args.page ?? '1') !== '1')
      throw new Refusal(
        422,
        'Only view="diff" and view="files" go by page. The other views continue with from_comment.',
      );
    if (view !== undefined) return readPosts({ ...args, view }, github);
    return viewOverview(await readStatus(args, github), github.settings);
  },

  render(value) {
    if (value.view === 'overview') return renderOverview(value);
    return 'posts' in value ? renderPosts(value) : renderDiff(value);
  },

  patches: (value) =>
    value.view === 'diff' ? value.files.flatMap(({ path, patch }) => (patch ? { path, patch } : [])) : [],
});

function readStatus(address: PullAddress, github: Clients): Promise<Status> {
  return graphOrRest(
    github,
    async () => {
      const { status } = await queryStatus(address, github);
      // It takes more requests, so only a block that no review accounts for is looked into.
      const isUnexplained =
        status.merge_state === 'blocked' && (status.review_decision ?? 'approved') === 'approved';
      return isUnexplained ? { ...status, ci: await withRequiredChecks(status.ci, status, github) } : status;
    },
    () => restStatus(address, github),
  );
}
