/** The tool that changes parts of a pull request and leaves the rest alone. */
import { describeBodyChange } from '../../issues/body-edits.ts';
import { firstLine, joined, lines } from '../../results/text.ts';
import { githubTool } from '../../tools/tool.ts';
import { addressOf, pullName } from '../address.ts';
import { makeInTurn, renderAccount } from '../steps.ts';
import { planUpdate, updateParameters } from './plan.ts';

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
    const { pull, steps } = await planUpdate(args, github);
    const parts = steps.map(({ what }) => what).join(', ') || 'nothing differs at present';
    return joined(
      '. ',
      `update pull request ${pullName(args)} (“${firstLine(pull.title, 60)}”): ${parts}`,
      args.title && `New title: “${args.title}”`,
      describeBodyChange(args),
    );
  },

  async run(args, github) {
    const { pull, body, steps } = await planUpdate(args, github);
    const patches =
      body === undefined
        ? []
        : (await import('../../issues/body-patch.ts')).bodyPatches(pullName(args), pull.body ?? '', body);
    return { ...addressOf(args), url: pull.html_url, ...(await makeInTurn(steps)), patches };
  },

  render: (result) =>
    result.done.length + result.warnings.length === 0
      ? `Did not change ${pullName(result)}, which is as you asked already`
      : lines(`Pull request ${pullName(result)}`, renderAccount(result)),

  patches: ({ patches }) => patches,
});
