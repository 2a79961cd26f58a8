/** The tool that hands an issue to GitHub's Copilot agent. */
import * as z from 'zod';
import { Refusal } from '../api/errors.ts';
import { once, RECOVERED } from '../api/once.ts';
import { cited } from '../approval/wording.ts';
import { commentField } from '../issues/body-edits.ts';
import { issueFields } from '../issues/fetch-issue.ts';
import { joined, lines } from '../results/text.ts';
import { branchField, fullName } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { readAssignment, sendAssignment } from './copilot-assignment.ts';

export const assignCopilot = githubTool({
  name: 'github_assign_copilot',
  description: 'Have Copilot work on an issue and open a pull request. Spends Copilot credits.',
  parameters: z.strictObject({
    ...issueFields,
    base: branchField.optional().describe('Branch to start from'),
    instructions: commentField.optional(),
  }),
  access: 'write',
  switch: 'enableCopilotTools',
  advice:
    'Its pull request appears among the linked ones of `github_get_issue` after a while. A fine-grained token needs write access to actions, contents, issues and pull requests.',

  async intent(args, github) {
    const { title, base } = await readAssignment(args, github);
    return joined(
      '. ',
      `assign Copilot to issue ${fullName(args)}#${args.issue_number} (${cited(title)})`,
      'This spends your Copilot credits and Actions minutes',
      `It opens a pull request against ${base}${args.instructions ? '' : '.'}`,
      args.instructions && `Instructions: “${args.instructions}”`,
    );
  },

  async run(args, github) {
    const issue = `${fullName(args)}#${args.issue_number}`;
    const assignment = await readAssignment(args, github);
    if (assignment.isAssigned) return { issue, changed: false, recovered: false };

    const { made: isAssigned, recovered } = await once({
      send: () => sendAssignment(assignment, args.instructions, github),
      find: async () => (await readAssignment(args, github)).isAssigned || undefined,
      howToCheck: `Read the assignees of ${issue} before you try again.`,
    });
    if (!isAssigned) {
      throw new Refusal(
        403,
        `GitHub did not assign Copilot to ${issue}. That takes push access to the repository.`,
      );
    }
    return { issue, changed: true, recovered };
  },

  render: ({ issue, changed, recovered }) =>
    changed
      ? lines(
          `Assigned Copilot to ${issue}. It will open a pull request that links to the issue.`,
          recovered && RECOVERED,
        )
      : `Copilot is assigned to ${issue} already, so nothing was sent. To steer it, comment on its pull request.`,
});
