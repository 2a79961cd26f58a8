/** The tool that reads whatever is at a path. */
import * as z from 'zod';
import { lines, untrusted } from '../results/text.ts';
import { fullName, integerField, pathField, repositoryFields } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { renderDirectory, viewDirectory, type DirectoryView } from './directory-view.ts';
import { fetchEntry } from './fetch-entry.ts';
import { renderFile, viewFile, type FileView } from './file-view.ts';

type View =
  | FileView
  | DirectoryView
  | { readonly type: 'symlink'; readonly path: string; readonly target: string }
  | { readonly type: 'submodule'; readonly path: string; readonly target: string; readonly sha: string };

export const getFileContents = githubTool({
  name: 'github_get_file_contents',
  description: 'Read a file or list a directory in a GitHub repository.',
  parameters: z.strictObject({
    ...repositoryFields,
    path: pathField.optional().describe('Omit for the root'),
    ref: z.string().trim().optional().describe('Branch, tag or commit; omit for the default branch'),
    start_line: integerField(1).optional(),
    end_line: integerField(1).optional(),
    offset: integerField(0).optional().describe('From a cut result'),
  }),
  access: 'read',
  advice:
    'List a directory before you guess a path, and ask for a range of lines when you know it. A binary file gives only its size and SHA.',
  intent: ({ path = '', ref, ...args }) => `read /${path} in ${fullName(args)}${ref ? ` at ${ref}` : ''}.`,

  async run({ owner, repo, path: asked = '', ref, ...range }, github): Promise<View> {
    const entry = await fetchEntry({ owner, repo, path: asked, ...(ref && { ref }) }, github);
    const { path } = entry;
    const budget = github.settings.maxResultChars;
    switch (entry.type) {
      case 'bytes':
        return viewFile(entry, range, budget);
      case 'directory':
        return viewDirectory(path, entry.items, range.offset ?? 0, budget);
      case 'too-large':
        return entry;
      case 'symlink':
        return { type: 'symlink', path, target: entry.target };
      case 'submodule':
        return { type: 'submodule', path, target: entry.submodule_git_url, sha: entry.sha };
    }
  },

  render(view) {
    switch (view.type) {
      case 'directory':
        return renderDirectory(view);
      case 'symlink':
        return lines(`${view.path} is a symbolic link to:`, untrusted(view.target));
      case 'submodule':
        return lines(`${view.path} is a submodule, at commit ${view.sha} of:`, untrusted(view.target));
      default:
        return renderFile(view);
    }
  },
});
