/** A turn is all that follows one prompt of a person, subagents' work included. */
import type { Step, ToolStep } from '../transcripts/summary.ts';

export function eachTurn(steps: readonly Step[], onStep: (step: Step) => void, onEnd: () => void): void {
  for (const step of steps) {
    if (step.kind === 'prompt') onEnd();
    else onStep(step);
  }
  onEnd();
}

/** Where a host records no outcome, an edit is taken to have been made. */
export const changedFiles = ({ action, outcome }: ToolStep): boolean =>
  action === 'edit' && outcome !== 'failed' && outcome !== 'denied';
