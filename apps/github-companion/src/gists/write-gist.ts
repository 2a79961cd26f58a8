/** The tool that creates a gist or changes one. */
import * as z from 'zod';
import { describeText } from '../approval/wording.ts';
import type { GitHub } from '../api/connector.ts';
import { Refusal } from '../api/errors.ts';
import { RECOVERED } from '../api/once.ts';
import { joined, lines, listed } from '../results/text.ts';
import { textField } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { fetchGist, gistIdField } from './fetch-gist.ts';
import { filesField, planFiles } from './file-changes.ts';
import { saveGist, type GistPlan } from './save-gist.ts';

const parameters = z
  .strictObject({
    gist_id: gistIdField.optional(),
    description: textField(256).optional(),
    public: z.boolean().optional(),
    files: filesField.optional(),
  })
  .refine(
    ({ gist_id, description, files = [] }) => files.length > 0 || (gist_id && description !== undefined),
    'Give files, or gist_id and a description',
  );

export const writeGist = githubTool({
  name: 'github_write_gist',
  description: 'Create a gist (secret unless `public`), or change the named files of `gist_id`.',
  parameters,
  access: 'write',
  switch: 'enableGistTools',
  isUnbounded: true,
  advice:
    'Anyone with its link can read a secret gist. Each file takes `content`, `edits` or `delete`; `content` overwrites a file only with `replace`.',

  async intent(args, github) {
    const { gist, isPublic, description, changes } = await planOf(args, github);
    const audience = isPublic
      ? 'PUBLIC gist, which everyone can find and read'
      : 'secret gist, which anyone who has its link can read';
    return joined(
      '. ',
      gist ? `change ${gist.id}, a ${audience}` : `create a ${audience}`,
      listed(
        'Files',
        changes.map(({ summary }) => summary),
      ),
      description !== undefined && `Description: “${description}”`,
      ...(args.files ?? []).map((file) => describeText(file.name, file)),
    );
  },

  async run(args, github) {
    const plan = await planOf(args, github);
    return { ...(await saveGist(plan, github)), created: plan.gist === undefined, public: plan.isPublic };
  },

  render: (gist) =>
    lines(
      `${gist.created ? 'Created' : 'Changed'} the ${gist.public ? 'public' : 'secret'} gist`,
      gist.url,
      gist.recovered && RECOVERED,
    ),
});

async function planOf(args: z.output<typeof parameters>, github: GitHub): Promise<GistPlan> {
  const { gist_id, description, files = [] } = args;
  const gist = gist_id === undefined ? undefined : await fetchGist(gist_id, github);
  // Where GitHub does not say, the prompt assumes the wider audience.
  const isPublic = gist ? gist.isPublic !== false : args.public === true;
  if (args.public !== undefined && args.public !== isPublic)
    throw new Refusal(
      422,
      "GitHub's API cannot change who sees a gist. Leave out public, or create a new gist.",
    );
  return { gist, isPublic, description, changes: await planFiles(files, gist, github) };
}
