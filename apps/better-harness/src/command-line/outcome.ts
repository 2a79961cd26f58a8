/** How `doctor` and `plugin` answer: as text, or as JSON in one envelope. */
import type { Command } from 'commander';
import { jsonOf } from '../report/json.ts';

/** A failure is the exit code too. */
export function printOutcome(command: Command, { data, text }: Outcome): void {
  const name = [command.parent?.parent?.name(), command.parent?.name(), command.name()]
    .filter(Boolean)
    .join(' ');
  const envelope = { schemaVersion: '1', command: name, status: data.status, data };
  console.log(command.opts().json === true ? jsonOf(envelope) : text);
  if (data.status === 'failed') process.exitCode = 1;
}

export interface Outcome {
  readonly data: { readonly kind: string; readonly status: 'ok' | 'partial' | 'failed' } & Readonly<
    Record<string, unknown>
  >;
  readonly text: string;
}
