/** The tool that opens an issue. */
import * as z from 'zod';
import { RECOVERED } from '../api/once.ts';
import { warningsOf } from '../results/outcomes.ts';
import { joined, lines, listed } from '../results/text.ts';
import { fullName, repositoryFields } from '../tools/arguments.ts';
import { githubTool } from '../tools/tool.ts';
import { markdownField } from './body-edits.ts';
import { fieldChanges, nameChange } from './changes.ts';
import {
  assigneeField,
  isNone,
  labelField,
  milestoneField,
  namesField,
  titleField,
  typeField,
} from './fields.ts';
import { openOnce } from './open-once.ts';
import { resolveLogins, resolveMilestone } from './resolve.ts';
import { nameOf, summarise } from './summary.ts';

export const createIssue = githubTool({
  name: 'github_create_issue',
  description: 'Open an issue.',
  parameters: z.strictObject({
    ...repositoryFields,
    title: titleField,
    body: markdownField.exactOptional(),
    labels: namesField(labelField, 100).exactOptional(),
    assignees: namesField(assigneeField, 10).optional(),
    milestone: milestoneField.optional(),
    type: typeField.optional(),
  }),
  access: 'write',
  switch: 'enableIssueWrites',
  advice:
    'Search for a duplicate first. A warning in the result means that the issue exists but lacks something: tell the user, and do not open it again.',

  // The text comes last and whole, so that it can neither push the destination out of sight nor hide a part.
  intent: ({ title, body, labels, assignees, milestone, type, ...repository }) =>
    joined(
      '. ',
      `create an issue in ${fullName(repository)}`,
      listed('Labels', labels),
      listed('Assignees', assignees),
      milestone && `Milestone: ${milestone}`,
      type && `Type: ${type}`,
      `Title: “${title}”`,
      body ? `Text: “${body}”` : 'It has no text.',
    ),

  async run({ assignees: people = [], milestone, type, ...draft }, github) {
    const assignees = await resolveLogins(people, github);
    const fields = {
      ...(milestone && !isNone(milestone) && { milestone: await resolveMilestone(milestone, draft, github) }),
      ...(type && !isNone(type) && { type }),
    };
    const { made, recovered } = await openOnce(
      { ...draft, ...fields, ...(assignees.length > 0 && { assignees }) },
      github,
    );
    const wanted = [
      ...(draft.labels ?? []).map((name) => nameChange('add', 'labels', name)),
      ...assignees.map((login) => nameChange('add', 'assignees', login)),
      ...fieldChanges(fields),
    ];
    return {
      ...summarise(made),
      recovered,
      warnings: warningsOf(wanted.filter((change) => !change.holds(made))),
    };
  },

  render: (issue) =>
    lines(
      `Created ${nameOf(issue)}`,
      issue.url,
      issue.recovered && RECOVERED,
      ...issue.warnings.map((warning) => `Warning: ${warning}`),
    ),
});
