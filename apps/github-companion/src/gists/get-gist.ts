/** The tool that reads a gist. */
import * as z from 'zod';
import { Refusal } from '../api/errors.ts';
import { integerField } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { completed, fetchGist, gistIdField } from './fetch-gist.ts';
import { renderGist, viewGist } from './gist-view.ts';

export const getGist = githubTool({
  name: 'github_get_gist',
  description: "Read a gist's files, starting at `file` if given.",
  parameters: z.strictObject({
    gist_id: gistIdField,
    file: z.string().max(255).optional(),
    offset: integerField(0).optional(),
  }),
  access: 'read',
  switch: 'enableGistTools',
  isUnbounded: true,
  intent: ({ gist_id }) => `read gist ${gist_id}.`,

  async run({ gist_id, file, offset = 0 }, github) {
    const budget = github.settings.maxResultChars;
    const gist = await fetchGist(gist_id, github);
    const start = file ? gist.files.findIndex(({ name }) => name === file) : 0;
    if (start < 0)
      throw new Refusal(404, 'The gist has no file of that name. Read it without file to see the names.');

    const wanted = gist.files.slice(start);
    const [first] = wanted;
    if (first?.text !== undefined && first.text.length <= offset + budget)
      wanted[0] = await completed(first, github);
    return viewGist(gist, wanted, offset, budget);
  },

  render: renderGist,
});
