/** `better-harness plugin status|plan|verify`. None of them starts a host or changes a file. */
import { Argument, type Command } from 'commander';
import { plan, type PlanRequest } from '../plugin-install/plan.ts';
import { status } from '../plugin-install/status.ts';
import type { TargetRequest } from '../plugin-install/targets.ts';
import { printOutcome } from './outcome.ts';
import { addHostFlags, hostScopeOf } from './place-flags.ts';

const CHECKS = {
  status: 'where this plugin is installed',
  verify: 'exit with 1 unless the installed plugin is whole, on and current',
};

export function addPlugin(program: Command): void {
  const group = program.command('plugin').description('this plugin in each host');
  const add = (name: string, description: string): Command =>
    addHostFlags(group.command(name).description(description))
      .option('--surface <surface>', "which of the host's programs")
      .option('--scope <scope>', 'what it is installed for: user, project or local; in DSH, a profile');

  for (const name of ['status', 'verify'] as const) {
    add(name, CHECKS[name]).action(async (flags: TargetRequest, command: Command) => {
      printOutcome(command, await status(name, hostScopeOf(command), flags));
    });
  }
  add('plan', 'print the commands for a change, and run none')
    .addArgument(new Argument('<action>').choices(['install', 'update', 'remove']))
    .option('--source <source>', 'the repository, folder or package to install from (default: this copy)')
    .action((action: PlanRequest['action'], flags: Omit<PlanRequest, 'action'>, command: Command) => {
      printOutcome(command, plan(hostScopeOf(command), { ...flags, action }));
    });
}
