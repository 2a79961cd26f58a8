/** The tool that lists the files below a folder. */
import * as z from 'zod';
import type { Clients } from '../api/clients.ts';
import { hasStatus, Refusal } from '../api/errors.ts';
import { fullName, integerField, pathField, refField, repositoryFields } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { withLongerRef, type Location } from './location.ts';
import { missingPath, missingRef } from './missing.ts';
import { renderTree, viewTree, type TreeView, type Walk } from './tree-view.ts';
import { Tree } from './tree.ts';

/** Git's name for the default branch, which spares a request for its real one. */
const DEFAULT_BRANCH = 'HEAD';

export const getFileTree = githubTool({
  name: 'github_get_file_tree',
  description: 'List all files below a path of a repository.',
  parameters: z.strictObject({
    ...repositoryFields,
    path: pathField.optional(),
    ref: z.preprocess((ref) => (ref === '' ? undefined : ref), refField.optional()),
    depth: integerField(1).optional(),
    after: z.string().optional().describe('From a cut result'),
  }),
  access: 'read',
  advice: 'In a large repository, start with depth=2 and then name a path.',
  intent: ({ path = '', ref, ...args }) =>
    `list the files below /${path} in ${fullName(args)}${ref ? ` at ${ref}` : ''}.`,
  run: ({ owner, repo, path = '', ref, depth = Infinity, after }, github) =>
    listFiles({ owner, repo, path, ...(ref && { ref }) }, { depth, after }, github),
  render: renderTree,
});

async function listFiles(location: Location, walk: Omit<Walk, 'path'>, github: Clients): Promise<TreeView> {
  const { path, ref = DEFAULT_BRANCH } = location;
  let tree: Tree;
  try {
    tree = await Tree.read(location, ref, github);
  } catch (error) {
    if (hasStatus(error, 409))
      return { subject: `${fullName(location)} has no commits. Files`, entries: [], more: undefined };
    if (!hasStatus(error, 404)) throw error;
    const meant = await withLongerRef(location, github);
    if (meant) return listFiles(meant, walk, github);
    throw await missingRef(location, ref, github);
  }

  const entry = await tree.entry(path);
  if (entry === undefined) throw missingPath(location, path, ref);
  if (entry.kind !== 'folder')
    throw new Refusal(422, `${path} is not a folder. Read it with github_get_file_contents.`);
  if (path !== '' && walk.after?.startsWith(`${path}/`) === false)
    throw new Refusal(
      422,
      `after is not below ${path}. Leave it out, or keep the path of the call that was cut.`,
    );
  const limit = Number.isFinite(walk.depth) ? ` to depth ${walk.depth}` : '';
  const subject = `Files of ${fullName(location)} at ${ref}${limit}`;
  return viewTree(subject, tree, { ...walk, path }, github.settings.maxResultChars);
}
