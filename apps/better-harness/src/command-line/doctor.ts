/** `better-harness doctor` */
import type { Command } from 'commander';
import { printOutcome } from './outcome.ts';
import { addHostFlags, hostScopeOf } from './place-flags.ts';

export function addDoctor(program: Command): void {
  addHostFlags(program.command('doctor'))
    .description('where a review looks, and what stands in its way')
    .action(async (_flags: unknown, command: Command) => {
      const { doctor } = await import('../doctor/doctor.ts');
      printOutcome(command, await doctor(hostScopeOf(command)));
    });
}
