/** The tool that changes parts of a pull request and leaves the rest alone. */
import { makeInTurn, partsOf, renderAccount } from '../../api/steps.ts';
import { rememberShown, requireAsShown, type Premises } from '../../approval/as-shown.ts';
import { cited } from '../../approval/wording.ts';
import { describeBodyChange } from '../../issues/body-edits.ts';
import { joined, lines } from '../../results/text.ts';
import { githubTool } from '../../tools/tool.ts';
import { addressOf, pullName } from '../address.ts';
import { planUpdate, updateParameters, type Plan } from './plan.ts';

export const updatePullRequest = githubTool({
  name: 'github_update_pull_request',
  description:
    'Change the given parts of a pull request. body needs replace_body. draft=false marks it ready. update_branch merges the base in.',
  parameters: updateParameters,
  access: 'write',
  switch: 'enableGitDataTools',
  advice:
    'A team is `org/slug`. Labels, assignees and plain comments go through the issue tools, with the same number.',

  async intent(args, github) {
    const plan = await planUpdate(args, github);
    rememberShown(args, premisesOf(plan), github);
    const { pull, steps } = plan;
    const parts = partsOf(steps).join(', ') || 'nothing differs at present';
    return joined(
      '. ',
      `update pull request ${pullName(args)} (${cited(pull.title)}): ${parts}`,
      args.title && `New title: “${args.title}”`,
      describeBodyChange(args),
    );
  },

  async run(args, github) {
    const plan = await planUpdate(args, github);
    requireAsShown(args, premisesOf(plan), github);
    const { pull, body, steps } = plan;
    const patches =
      body === undefined
        ? []
        : (await import('../../edits/hunks.ts')).bodyPatches(pullName(args), pull.body ?? '', body);
    return { ...addressOf(args), url: pull.html_url, ...(await makeInTurn(steps)), patches };
  },

  render: (result) =>
    result.done.length + result.warnings.length === 0
      ? `Did not change ${pullName(result)}, which is as you asked already`
      : lines(`Pull request ${pullName(result)}`, renderAccount(result)),

  patches: ({ patches }) => patches,
});

/** The prompt leaves out what held already, so a part that has come undone since was never approved. */
function premisesOf({ pull, steps }: Plan): Premises {
  return { 'The base branch': pull.base.ref, 'The pull request': partsOf(steps) };
}
