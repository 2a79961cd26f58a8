/** The tool that opens an issue. */
import * as z from 'zod';
import { RECOVERED } from '../api/once.ts';
import { joined, lines, listed } from '../results/text.ts';
import { fullName, integerField, repositoryFields, textField } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { droppedFields } from './dropped-fields.ts';
import { openOnce } from './open-once.ts';
import { summarise } from './summary.ts';

const MAX_NAMES = 100;

const name = z.string().trim().min(1).max(100);

export const createIssue = githubTool({
  name: 'github_create_issue',
  description: 'Open a new issue in a GitHub repository.',
  parameters: z.strictObject({
    ...repositoryFields,
    title: textField(256).trim().min(1),
    body: textField(65_536).exactOptional().describe('Markdown'),
    labels: z.array(name).max(MAX_NAMES).exactOptional(),
    assignees: z
      .array(name.overwrite((login) => login.replace(/^@/, '')))
      .max(MAX_NAMES)
      .exactOptional(),
    milestone: integerField(1).exactOptional().describe('Its number'),
  }),
  access: 'write',
  switch: 'enableIssueWrites',
  advice:
    'A warning in the result means that the issue exists but lacks something: tell the user, and do not open it again.',

  // The text comes last and whole, so that it can neither push the destination out of sight nor hide a part.
  intent: ({ title, body, labels, assignees, milestone, ...repository }) =>
    joined(
      '. ',
      `create an issue in ${fullName(repository)}`,
      listed('Labels', labels),
      listed('Assignees', assignees),
      milestone !== undefined && `Milestone: ${milestone}`,
      `Title: “${title}”`,
      body ? `Text: “${body}”` : 'It has no text.',
    ),

  async run(draft, github) {
    const { made, recovered } = await openOnce(draft, github);
    const created = summarise(made);
    return { ...created, recovered, warnings: droppedFields(draft, created) };
  },

  render: (issue) =>
    lines(
      `Created issue ${fullName(issue)}#${issue.number}`,
      issue.url,
      listed('Labels', issue.labels),
      listed('Assignees', issue.assignees),
      issue.recovered && RECOVERED,
      ...issue.warnings.map((warning) => `Warning: ${warning}`),
    ),
});
