/** The tool that creates, edits and deletes a repository's labels. */
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { Refusal, UnconfirmedWrite, unlessMissing } from '../api/errors.ts';
import { confirmed, once, RECOVERED } from '../api/once.ts';
import type { Schemas } from '../api/schemas.ts';
import { labelField } from '../issues/fields.ts';
import { joined, lines } from '../results/text.ts';
import { fullName, repositoryFields, textField } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';

/** Any other success came from a gateway, and not from GitHub. */
const NO_CONTENT: number = 204;
const PAST = { create: 'Created', edit: 'Edited', delete: 'Deleted' };

const colorField = z
  .string()
  .trim()
  .toLowerCase()
  .overwrite((color) => color.replace(/^#/, '').replace(/^(\w)(\w)(\w)$/, '$1$1$2$2$3$3'))
  .regex(/^[\da-f]{6}$/, 'Give hex digits, such as d73a4a');

const parameters = z
  .strictObject({
    ...repositoryFields,
    action: z.enum(['create', 'edit', 'delete']),
    name: labelField,
    new_name: labelField.exactOptional(),
    color: colorField.exactOptional().describe('Hex'),
    description: textField(100).exactOptional(),
  })
  .refine(({ action, new_name }) => action === 'edit' || new_name === undefined, 'Only edit takes new_name')
  .refine(
    ({ action, new_name, color, description }) =>
      action !== 'edit' || (new_name ?? color ?? description) !== undefined,
    'edit needs new_name, color or description',
  );

type Args = z.output<typeof parameters>;
type Label = Pick<Schemas['label'], 'name' | 'color' | 'description'>;

export const manageLabel = githubTool({
  name: 'github_manage_label',
  description: "Create, edit or delete a repository's label. To label an issue, use github_update_issue.",
  parameters,
  access: 'write',
  switch: 'enableTriageTools',

  intent: ({ action, name, new_name, color, description, ...repository }) =>
    joined(
      '. ',
      `in ${fullName(repository)}, ${action} the label “${name}”`,
      action === 'delete' && 'It comes off every issue and pull request, which cannot be undone.',
      new_name && `New name: “${new_name}”`,
      color && `Colour: ${color}`,
      description !== undefined && `Description: “${description}”`,
    ),

  async run(args, github) {
    const { owner, repo, action, name, new_name = name } = args;
    const exists = (await findLabel(args, name, github)) !== undefined;
    if (exists && action === 'create') {
      throw new Refusal(
        422,
        `${fullName(args)} has the label “${name}” already. Use action "edit" to change it.`,
      );
    }
    if (!exists && action !== 'create') {
      throw new Refusal(
        404,
        `No label “${name}” was found in ${fullName(args)}. Check both with github_list_triage_options.`,
      );
    }
    const { recovered } = await once({
      send: () => send(args, github),
      find: async () => (isDone(args, await findLabel(args, new_name, github)) ? true : undefined),
      howToCheck: `List the labels of ${fullName(args)} before you try again.`,
    });
    return { owner, repo, action, name: new_name, recovered };
  },

  render: (label) =>
    lines(
      `${PAST[label.action]} the label “${label.name}” of ${fullName(label)}`,
      label.recovered && RECOVERED,
    ),
});

async function findLabel({ owner, repo }: Args, name: string, { rest }: GitHub): Promise<Label | undefined> {
  return (await unlessMissing(rest('GET /repos/{owner}/{repo}/labels/{name}', { owner, repo, name })))?.data;
}

async function send({ action, ...label }: Args, { rest }: GitHub): Promise<true> {
  const { owner, repo, name } = label;
  if (action === 'create') confirmed((await rest('POST /repos/{owner}/{repo}/labels', label)).data, 'name');
  else if (action === 'edit')
    confirmed((await rest('PATCH /repos/{owner}/{repo}/labels/{name}', label)).data, 'name');
  else if (
    (await rest('DELETE /repos/{owner}/{repo}/labels/{name}', { owner, repo, name })).status !== NO_CONTENT
  )
    throw new UnconfirmedWrite();
  return true;
}

function isDone({ action, new_name, color, description }: Args, label: Label | undefined): boolean {
  if (action === 'delete' || label === undefined) return action === 'delete' && label === undefined;
  const wanted = [
    [new_name, label.name],
    [color, label.color.toLowerCase()],
    [description, label.description ?? ''],
  ];
  return wanted.every(([asked, actual]) => asked === undefined || asked === actual);
}
