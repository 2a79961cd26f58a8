/** `better-harness doctor` */
import type { Command } from 'commander';
import { doctor } from '../doctor/doctor.ts';
import { printOutcome } from './outcome.ts';
import { addHostFlags, hostScopeOf } from './place-flags.ts';

export function addDoctor(program: Command): void {
  addHostFlags(program.command('doctor'))
    .description('where a review looks, and what stands in its way')
    .action(async (_flags: unknown, command: Command) => {
      printOutcome(command, await doctor(hostScopeOf(command)));
    });
}
