/** `better-harness harness`, which several commands are under. */
import type { Command } from 'commander';

export function harnessGroup(program: Command): Command {
  return (
    program.commands.find((command) => command.name() === 'harness') ??
    program.command('harness').description('collect the evidence for a review, and render it')
  );
}
