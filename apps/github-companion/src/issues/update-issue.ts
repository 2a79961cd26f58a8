/** The tool that changes parts of an issue and leaves the rest alone. */
import { RECOVERED } from '../api/once.ts';
import { cited } from '../approval/wording.ts';
import { listedInBrief } from '../results/outcomes.ts';
import { joined, lines } from '../results/text.ts';
import { githubTool } from '../tools/tool.ts';
import { applyUpdate } from './apply-update.ts';
import { describeBodyChange } from './body-edits.ts';
import { planUpdate, updateParameters } from './plan-update.ts';
import { nameOf, summarise } from './summary.ts';
import { requestsOf } from './update-requests.ts';

export const updateIssue = githubTool({
  name: 'github_update_issue',
  description:
    'Change only the given parts of an issue. Explain a close in comment. body needs replace_body; prefer body_edits.',
  parameters: updateParameters,
  access: 'write',
  switch: 'enableIssueWrites',
  advice:
    'Adding a label that does not exist creates it, so keep to the spelling in use. `milestone` is a title or number; "none" clears it or `type`. It also sets the labels, assignees and milestone of a pull request.',

  async intent(args, github) {
    const { issue, fields, ...plan } = await planUpdate(args, github);
    const { state, state_reason, type } = fields;
    const requests = requestsOf({ ...plan, fields: { state, state_reason, type } }, github);
    const parts = requests.flatMap(({ changes }) => changes.map(({ what }) => what)).join(', ');
    return joined(
      '. ',
      joined(': ', `update ${nameOf(summarise(issue))} (${cited(issue.title)})`, parts),
      args.milestone && `Milestone: ${args.milestone}`,
      args.title && `New title: “${args.title}”`,
      describeBodyChange(args),
      args.comment && `Comment: “${args.comment}”`,
    );
  },

  async run(args, github) {
    const plan = await planUpdate(args, github);
    const { issue, ...outcome } = await applyUpdate(plan, github);
    const summary = summarise(issue);
    const [before, after] = [plan.issue.body ?? '', issue.body ?? ''];
    const patches =
      plan.fields.body === undefined
        ? []
        : (await import('../edits/hunks.ts')).bodyPatches(nameOf(summary), before, after);
    return { ...summary, ...outcome, patches };
  },

  render: (result) =>
    lines(
      `${result.done.length > 0 ? 'Updated' : 'Did not change'} ${nameOf(result)}, which is ${result.state}`,
      listedInBrief('Done', result.done),
      listedInBrief('Not needed', result.already),
      result.recovered && RECOVERED,
      ...result.warnings.map((warning) => `Warning: ${warning}`),
    ),

  patches: ({ patches }) => patches,
});
