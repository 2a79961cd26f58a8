/** The tool that clones a repository into the workspace. */
import * as z from 'zod';
import { joined, lines } from '../../results/text.ts';
import { integerField, refField, repositoryFields } from '../../tools/arguments.ts';
import { githubTool } from '../../tools/tool.ts';
import { readRepository } from '../lookup.ts';

export const cloneRepository = githubTool({
  name: 'github_clone_repository',
  description: 'Clone a repository into a new or empty folder of the workspace.',
  parameters: z.strictObject({
    ...repositoryFields,
    directory: z
      .string()
      .trim()
      .regex(/^\P{Cc}{0,1000}$/u, 'Give the path of a folder')
      .optional(),
    ref: refField
      .overwrite((name) => name.replace(/^refs\/(?:heads|tags)\//, ''))
      .optional()
      .describe('Branch or tag'),
    depth: integerField(1).optional(),
  }),
  access: 'write',
  needsToken: false,
  switch: 'enableCloneTools',
  advice:
    'The folder is named for the repository unless `directory` is given. `depth` 1 is much faster when history is not needed. Submodules and LFS content are not fetched. The clone holds no token, so a later fetch or push uses the credentials of the user.',

  async intent({ directory, ref, depth, ...repository }, github) {
    const { destinationOf } = await import('./destination.ts');
    const folder = await destinationOf(directory || repository.repo, github);
    const { full_name } = await readRepository(repository, github);
    return `${joined(', ', `clone ${full_name} into ${folder} on this machine`, ref && `at ${ref}`, depth !== undefined && `to depth ${depth}`)}.`;
  },

  async run({ directory, ref, depth, ...repository }, github) {
    const [{ destinationOf }, { fillFolder }, { cloneInto }] = await Promise.all([
      import('./destination.ts'),
      import('./fill-folder.ts'),
      import('./git.ts'),
    ]);
    const folder = await destinationOf(directory || repository.repo, github);
    const source = await readRepository(repository, github);
    const names = await fillFolder(folder, (scratch) => cloneInto(scratch, { source, ref, depth }, github));
    return {
      ...{ full_name: source.full_name, directory: folder, ref: ref ?? source.default_branch, depth },
      has_files: names.some((name) => name !== '.git'),
      has_submodules: names.includes('.gitmodules'),
    };
  },

  render: ({ full_name, directory, ref, depth, has_files, has_submodules }) =>
    lines(
      joined(
        ', ',
        `Cloned ${full_name} at ${ref} into ${directory}`,
        depth !== undefined && `to depth ${depth}`,
      ),
      !has_files && 'It has no files.',
      has_submodules && 'Its submodules were not cloned.',
    ),
});
