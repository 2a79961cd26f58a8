/** These hosts have no rows for a permission, a plan or a skill: each is told by a tool call and how it ended. */
import { commandClassOf } from '../../transcripts/commands.ts';
import { fieldsOf } from '../../transcripts/fields.ts';
import type { StepLog } from '../../transcripts/step-log.ts';
import type { Outcome } from '../../transcripts/summary.ts';
import type { Ending, RawCall } from '../../transcripts/tool-step.ts';
import type { Tools } from './tools.ts';

export function notePermission(steps: StepLog, call: RawCall, answer: Outcome): void {
  // A class is in our own words, and may have spaces that a name from a transcript may not.
  const name = commandClassOf(call.command ?? '') ?? call.action;
  steps.amend(steps.note('permission', call, null, answer), { name });
}

export function noteEnding(steps: StepLog, tools: Tools, call: RawCall, { outcome }: Ending): void {
  if (outcome === 'denied') notePermission(steps, call, outcome);
  if (tools.get(call.name) === 'plan') steps.note('plan', call, call.name, outcome);
  if (call.action === 'skill' && outcome === 'ok') {
    const { skill, command } = fieldsOf(call.input);
    steps.note('skill', call, skill ?? command);
  }
}
