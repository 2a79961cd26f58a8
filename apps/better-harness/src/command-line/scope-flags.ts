/** The flags that every command that reads transcripts takes. */
import { Option, type Command } from 'commander';
import { HOSTS } from '../hosts/registry.ts';
import { resolveScope, type Scope } from '../scope/scope.ts';

export function addScopeFlags(command: Command): Command {
  command
    .option(
      '--platform <host>',
      `${HOSTS.map(({ id }) => id).join(', ')}, several with commas, or all (default: all)`,
    )
    .addOption(new Option('--provider <host>', 'the same as --platform').conflicts('platform'))
    .option('--workspace <folder>', 'the project, subfolders included (default: the current folder)')
    .option('--since <date>', 'from this date or time on, in UTC unless it names a zone')
    .option('--until <date>', 'up to this date or time, which is not included')
    .option('--no-cache', 'read every transcript again, and store nothing');
  for (const { id, name, homeVariables, homeFolder } of HOSTS) {
    command.option(
      `--${id}-home <folder>`,
      `the folder of ${name} (default: ${[...homeVariables, `~/${homeFolder}`].join(', then ')})`,
    );
  }
  return command;
}

export function scopeOf(command: Command): Scope {
  const flags = command.opts<Partial<Record<string, string>>>();
  const { platform = flags.provider, workspace, since, until } = flags;
  const homes = Object.fromEntries(HOSTS.map(({ id }) => [id, flags[`${id}Home`]]));
  const { cache } = command.opts<{ cache?: boolean }>();
  return resolveScope({ cwd: process.cwd(), platform, workspace, since, until, homes, cache }, process.env);
}
