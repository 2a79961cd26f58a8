/** Turns the wanted changes to a pull request into the requests that they need. */
import * as z from 'zod';
import type { Clients } from '../../api/clients.ts';
import { Refusal } from '../../api/errors.ts';
import type { Step } from '../../api/steps.ts';
import { bodyFields, revisedBody } from '../../issues/body-edits.ts';
import { isCopilot } from '../../issues/fields.ts';
import { branchField, textField } from '../../tools/arguments.ts';
import { fetchPull, pullFields, pullName, type AnyPull } from '../address.ts';
import { isAwaited, reviewersField, sendReviewers } from '../reviews/reviewers.ts';
import { askFor, patchPull, sendOnce, setDraft, updateBranch } from './requests.ts';

export const updateParameters = z.strictObject({
  ...pullFields,
  title: textField(256).trim().min(1).optional(),
  ...bodyFields,
  base: branchField.optional(),
  state: z.enum(['open', 'closed']).optional(),
  draft: z.boolean().optional(),
  add_reviewers: reviewersField
    .refine(
      (names) => !names.some(isCopilot),
      'Copilot is asked with github_request_copilot_review, which needs the enableCopilotTools setting',
    )
    .optional(),
  remove_reviewers: reviewersField.optional(),
  update_branch: z.boolean().optional(),
});

type Update = z.output<typeof updateParameters>;

export interface Plan {
  readonly pull: AnyPull;
  readonly body: string | undefined;
  readonly steps: readonly Step[];
}

/** What holds already is left out. A pull request is reopened first and closed last, since a closed one takes few changes. */
export async function planUpdate(update: Update, github: Clients): Promise<Plan> {
  const { owner, repo, pull_number, ...wishes } = update;
  if (Object.keys(wishes).length === 0)
    throw new Refusal(422, 'Nothing to change was given. Give at least one change.');
  const pull = await fetchPull(update, github);
  const { title, base, state, draft, add_reviewers = [], remove_reviewers = [] } = update;
  if (pull.merged && ((state ?? base ?? draft) !== undefined || update.update_branch))
    throw new Refusal(
      409,
      `${pullName(update)} is merged, so only its title and text can change. Open a new pull request.`,
    );

  const body = await revisedBody(pull.body ?? '', update);
  const step = (what: string, holds: (now: AnyPull) => boolean, send: () => Promise<unknown>): Step[] =>
    holds(pull) ? [] : [{ parts: [what], make: () => sendOnce(send, holds, update, github) }];
  const hasState = (now: AnyPull): boolean => now.state === state;
  const steps = [
    state === 'open' && step('reopen it', hasState, () => patchPull({ state }, update, github)),
    title !== undefined &&
      step(
        'change the title',
        (now) => now.title === title,
        () => patchPull({ title }, update, github),
      ),
    body !== undefined &&
      step(
        'change the description',
        (now) => (now.body ?? '') === body,
        () => patchPull({ body }, update, github),
      ),
    base !== undefined &&
      step(
        `change the base to ${base}`,
        (now) => now.base.ref === base,
        () => patchPull({ base }, update, github),
      ),
    draft !== undefined &&
      step(
        draft ? 'make it a draft' : 'mark it ready for review',
        (now) => (now.draft ?? false) === draft,
        () => setDraft(pull, draft, github),
      ),
    step(
      `withdraw the request to ${remove_reviewers.join(', ')}`,
      (now) => !remove_reviewers.some((name) => isAwaited(name, now)),
      () => sendReviewers('DELETE', remove_reviewers, update, github),
    ),
    !add_reviewers.every((name) => isAwaited(name, pull) && !remove_reviewers.includes(name)) &&
      askFor(add_reviewers, update, github),
    update.update_branch && updateBranch(pull, update, github),
    state === 'closed' &&
      step('close it without merging', hasState, () => patchPull({ state }, update, github)),
  ];
  return { pull, body, steps: steps.flatMap((each) => each || []) };
}
