/** `better-harness agent-lint` */
import { Option, type Command } from 'commander';
import { lintReport, type LintRequest } from '../assets/lint-report.ts';
import { SEVERITIES } from '../findings/finding.ts';
import { choiceFlag } from './choice-flag.ts';
import { languageFlag } from './language-flag.ts';
import { addPlaceFlags } from './place-flags.ts';
import { scopeOf } from './scope-flags.ts';

export function addAgentLint(program: Command): void {
  addPlaceFlags(program.command('agent-lint'))
    .description('check instructions, skills, agents, hooks, MCP servers and plugins')
    .option('--include-user-home', "check each host's own folder too, as naming one does")
    .addOption(
      choiceFlag('--profile <name>', 'only the instructions, or only the rest', [
        'agents-md-review',
        'agent-assets-review',
      ]),
    )
    .addOption(languageFlag())
    .addOption(
      choiceFlag('--format <format>', 'how to print the result', ['text', 'markdown', 'json']).default(
        'text',
      ),
    )
    .addOption(new Option('--json', 'the same as --format json').implies({ format: 'json' }))
    .addOption(choiceFlag('--fail-on <severity>', 'exit with 1 on an issue at least this severe', SEVERITIES))
    .action(async (flags: LintRequest, command: Command) => {
      const includeUserHome = Object.keys(flags).some((flag) => flag.endsWith('Home'));
      const { text, failed } = await lintReport(scopeOf(command), { ...flags, includeUserHome });
      console.log(text);
      if (failed) process.exitCode = 1;
    });
}
