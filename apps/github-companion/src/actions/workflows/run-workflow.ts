/** The tool that starts a workflow by its `workflow_dispatch` trigger. */
import * as z from 'zod';
import type { Clients } from '../../api/clients.ts';
import { UnconfirmedWrite } from '../../api/errors.ts';
import { confirmed } from '../../api/once.ts';
import { joined } from '../../results/text.ts';
import { fullName, refField, repositoryFields } from '../../tools/arguments.ts';
import { githubTool } from '../../tools/tool.ts';
import { fileOf, findWorkflow, workflowField } from './workflow.ts';

const MAX_INPUTS = 25;

const parameters = z.strictObject({
  ...repositoryFields,
  workflow: workflowField,
  ref: refField.describe('Branch or tag'),
  inputs: z
    .looseObject({})
    .pipe(z.record(z.string(), z.union([z.string(), z.number(), z.boolean()]).transform(String)))
    .refine((inputs) => Object.keys(inputs).length <= MAX_INPUTS, `GitHub takes at most ${MAX_INPUTS} inputs`)
    .exactOptional(),
});

export const runWorkflow = githubTool({
  name: 'github_run_workflow',
  description: 'Dispatch a workflow.',
  parameters,
  access: 'write',
  switch: 'enableActionsTools',
  advice: 'Its file must have a `workflow_dispatch` trigger, which also declares the inputs.',

  async intent(args, github) {
    const workflow = await findWorkflow(args, args.workflow, github);
    return joined(
      '. ',
      `in ${fullName(args)}, run the workflow ${fileOf(workflow)} on ${args.ref}`,
      args.inputs ? `Inputs: ${JSON.stringify(args.inputs)}` : 'Its inputs keep their defaults.',
    );
  },

  async run({ workflow: given, ...request }, github) {
    const workflow = await findWorkflow(request, given, github);
    const run_id = await dispatch({ ...request, workflow_id: workflow.id }, github);
    return { repository: fullName(request), workflow: fileOf(workflow), ref: request.ref, run_id };
  },

  render: ({ repository, workflow, ref, run_id }) =>
    `Dispatched ${workflow} on ${ref} of ${repository}. ${
      run_id === undefined
        ? 'Its run appears in github_list_workflow_runs within seconds.'
        : `Follow run_id ${run_id} with github_ci_status.`
    }`,
});

/** A run does not show its inputs, so one that is found after a lost reply could be somebody else's. */
async function dispatch(
  request: Omit<z.output<typeof parameters>, 'workflow'> & { workflow_id: number },
  { rest, site }: Clients,
): Promise<number | undefined> {
  // Enterprise Server does not know this field.
  const details = site.apiUrl.endsWith('/api/v3') ? {} : { return_run_details: true };
  try {
    const reply = await rest('POST /repos/{owner}/{repo}/actions/workflows/{workflow_id}/dispatches', {
      ...request,
      ...details,
    });
    return (reply.status as number) === 204
      ? undefined
      : Number(confirmed(reply.data, 'workflow_run_id').workflow_run_id);
  } catch (error) {
    if (!(error instanceof UnconfirmedWrite)) throw error;
    throw new UnconfirmedWrite('Look for its run with github_list_workflow_runs before you try again.');
  }
}
