/** `--format` and `--json`, for a command that prints text unless it is asked for JSON. */
import { Option, type Command } from 'commander';
import { choiceFlag } from './choice-flag.ts';

export function addFormatFlags(command: Command): Command {
  return command
    .addOption(choiceFlag('--format <format>', 'how to print the result', ['text', 'json']).default('text'))
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }));
}
