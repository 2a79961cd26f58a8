/** Checks all of an update against the issue as it is, before anything is written. */
import * as z from 'zod';
import type { GitHub } from '../api/connector.ts';
import { Refusal } from '../api/errors.ts';
import { fullName } from '../tools/arguments.ts';
import { bodyFields, commentField, revisedBody } from './body-edits.ts';
import type { Issue } from './changes.ts';
import { fetchIssue, issueFields } from './fetch-issue.ts';
import {
  assigneeField,
  isNone,
  isSameName,
  labelField,
  milestoneField,
  namesField,
  personField,
  titleField,
  typeField,
} from './fields.ts';
import { resolveLogins, resolveMilestone } from './resolve.ts';
import { repositoryOf } from './row.ts';
import type { Update } from './update-requests.ts';

/** Each label that is removed takes a request. */
const MAX_LABELS = 20;

export const updateParameters = z.strictObject({
  ...issueFields,
  title: titleField.optional(),
  state: z.enum(['open', 'closed']).optional(),
  state_reason: z.enum(['completed', 'not_planned', 'duplicate']).optional(),
  comment: commentField.optional(),
  add_labels: namesField(labelField, MAX_LABELS).optional(),
  remove_labels: namesField(labelField, MAX_LABELS).optional(),
  add_assignees: namesField(assigneeField, 10).optional(),
  remove_assignees: namesField(personField, 10).optional(),
  milestone: milestoneField.optional(),
  type: typeField.optional(),
  ...bodyFields,
});

export type UpdateArguments = z.output<typeof updateParameters>;

export interface Plan extends Update {
  readonly issue: Issue;
  readonly comment: string | undefined;
}

export async function planUpdate(args: UpdateArguments, github: GitHub): Promise<Plan> {
  const { title, state, state_reason, milestone, type, comment, add_labels = [], remove_labels = [] } = args;
  if (state_reason !== undefined && state !== 'closed') {
    throw new Refusal(
      422,
      'state_reason says why an issue is closed. Give it with state "closed", or leave it out.',
    );
  }
  const issue = await fetchIssue(args, github);
  const address = { ...repositoryOf(issue), issue_number: issue.number };
  const body = await revisedBody(issue.body ?? '', args);
  if (issue.pull_request && [title, body, state, type].some((field) => field !== undefined)) {
    throw new Refusal(
      422,
      `${fullName(address)}#${issue.number} is a pull request, so this tool changes only its labels, assignees and milestone. Use github_update_pull_request for the rest.`,
    );
  }

  const fields = {
    ...{ title, body, state, state_reason },
    milestone:
      milestone === undefined
        ? undefined
        : isNone(milestone)
          ? null
          : await resolveMilestone(milestone, address, github),
    type: type !== undefined && isNone(type) ? null : type,
  };
  const add_assignees = await resolveLogins(args.add_assignees ?? [], github);
  const remove_assignees = await resolveLogins(args.remove_assignees ?? [], github);
  refuseBoth(add_labels, remove_labels);
  refuseBoth(add_assignees, remove_assignees);

  const lists = { add_labels, remove_labels, add_assignees, remove_assignees };
  if (
    [comment, ...Object.values(fields), ...Object.values(lists).flat()].every((part) => part === undefined)
  ) {
    throw new Refusal(422, 'The call names nothing to change. Give at least one change.');
  }
  return { issue, address, fields, comment, ...lists };
}

function refuseBoth(added: readonly string[], removed: readonly string[]): void {
  const both = added.find((name) => removed.some((other) => isSameName(name, other)));
  if (both !== undefined) throw new Refusal(422, `${both} is to be both added and removed. Give it once.`);
}
