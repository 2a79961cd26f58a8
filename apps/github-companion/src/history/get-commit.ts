/** The tool that reads a commit, or compares two refs. */
import * as z from 'zod';
import { isSameName } from '../issues/fields.ts';
import { listPage, renderListing, type Listing } from '../results/listing.ts';
import { pageFields, readPlace, type Page, type Paging } from '../results/paging.ts';
import { renderPassage, viewPassage, type Passage } from '../results/passage.ts';
import { fullName, integerField, pathField, refField, repositoryFields } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { renderChange, viewChange, type ChangeView } from './change-view.ts';
import { commitChange } from './commit.ts';
import { comparedCommits, comparisonChange } from './comparison.ts';
import { commitLine, type CommitRow } from './row.ts';

const FORK_OWNER = /^([\w-]{1,100}):/;

const sideField = z
  .string()
  .trim()
  .refine(
    (side) => refField.safeParse(side.replace(FORK_OWNER, '')).success,
    'Give a branch, tag or commit SHA, or owner:branch for a fork',
  );

export const getCommit = githubTool({
  name: 'github_get_commit',
  description:
    'Read a commit and its diff. With base, compare: ahead, behind, and the commits and diff that ref adds. path narrows the diff.',
  parameters: z.strictObject({
    ...repositoryFields,
    ref: sideField.optional(),
    base: sideField.optional(),
    path: pathField.optional(),
    view: z.enum(['diff', 'files', 'log']).optional(),
    page: pageFields.page,
    offset: integerField(0).optional(),
  }),
  access: 'read',
  advice:
    '`ref` defaults to the default branch. `view` "files" leaves out the patches, and "log" gives the whole message, or every commit of a comparison. `path` is a file or a folder. A side of a comparison can be owner:branch of a fork.',
  // A fork can have any name, so only an entry for all of its owner's repositories is sure to cover it.
  otherRepositories: ({ owner, ref = '', base = '' }) =>
    [ref, base]
      .flatMap((side) => FORK_OWNER.exec(side)?.[1] ?? [])
      .filter((other) => !isSameName(other, owner))
      .map((other) => ({ owner: other, repo: '*' })),
  intent: ({ ref = 'HEAD', base, ...repository }) =>
    `${base === undefined ? `read commit ${ref}` : `compare ${ref} with ${base}`} in ${fullName(repository)}.`,

  async run(
    { owner, repo, ref = 'HEAD', base, view = 'diff', ...place },
    github,
  ): Promise<ChangeView | Passage | Listing<CommitRow>> {
    const { settings } = github;
    const sides = base === undefined ? undefined : { owner, repo, ref, base };
    if (sides && view === 'log') {
      const subject = `commits that ${ref} has and ${base} lacks, oldest first`;
      const fetch = (paging: Paging): Promise<Page<CommitRow>> => comparedCommits(sides, paging, github);
      return listPage({ subject, page: place.page, per_page: undefined, fetch, line: commitLine }, settings);
    }
    const change = await (sides
      ? comparisonChange(sides, github)
      : commitChange({ owner, repo }, ref, readPlace(place.page).page, github));
    return view === 'log'
      ? viewPassage(change.heading, change.log, place.offset ?? 0, settings.maxResultChars)
      : viewChange(change, { ...place, view }, settings.maxResultChars);
  },

  render(value) {
    if ('files' in value) return renderChange(value);
    return 'items' in value ? renderListing(value, commitLine) : renderPassage(value);
  },

  patches: (value) =>
    'files' in value ? value.files.flatMap(({ path, patch }) => (patch ? { path, patch } : [])) : [],
});
