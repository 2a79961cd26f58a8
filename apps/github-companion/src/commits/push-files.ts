/** The tool that commits several files at once. */
import * as z from 'zod';
import { commitTool } from './commit-tool.ts';
import { commitFields, filesField, shaField } from './fields.ts';

export const pushFiles = commitTool({
  name: 'github_push_files',
  description:
    'Commit files to an existing branch, atomically. Each file takes one of: edits (best for a change; each old must match exactly once), content (the whole text), from (a workspace file or folder, binary too), delete.',
  parameters: z.strictObject({
    ...commitFields,
    files: filesField,
    expected_head: shaField.optional().describe('Refuse unless the branch is at this SHA'),
  }),
  advice:
    'Put all of a change in one call, since each commit can start CI. Use from for whatever is already in the workspace; path "." puts a folder at the root, and no file is deleted unless it is named. executable alone changes only the mode. Set allow_shrink only when content really is the whole, much shorter file.',
  pushOf: (push) => push,
});
