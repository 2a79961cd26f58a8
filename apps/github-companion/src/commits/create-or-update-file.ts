/** The tool that commits one file. */
import * as z from 'zod';
import { commitTool } from './commit-tool.ts';
import { checkFileEntry, commitFields, fileFields, shaField } from './fields.ts';

export const createOrUpdateFile = commitTool({
  name: 'github_create_or_update_file',
  description: 'Commit one file, given by content, edits or from as in github_push_files.',
  parameters: z
    .strictObject({
      ...commitFields,
      ...fileFields,
      sha: shaField.optional().describe('Refuse unless the file has this SHA'),
    })
    .superRefine(checkFileEntry),
  pushOf: ({ path, content, edits, from, sha, ...push }) => ({
    ...push,
    files: [{ path, content, edits, from, sha }],
  }),
});
