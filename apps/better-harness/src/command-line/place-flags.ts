/** The scope flags of the commands that read no transcript: which hosts and which folders, but not when. */
import { Command } from 'commander';
import { absolutePath } from '../scope/paths.ts';
import { ScopeError } from '../scope/scope-error.ts';
import type { Scope } from '../scope/scope.ts';
import { addScopeFlags, scopeOf } from './scope-flags.ts';

const PROGRAM_NAMES = new Map([
  ['claude-code', 'claude'],
  ['github-copilot', 'copilot'],
  ['cursor-agent', 'cursor'],
  ['qwen-code', 'qwen'],
]);

export function addPlaceFlags(command: Command): Command {
  for (const option of addScopeFlags(new Command()).options) {
    if (/^(?:platform|provider|workspace|.+Home)$/.test(option.attributeName())) command.addOption(option);
  }
  return command;
}

/** What `doctor` and `plugin` take. */
export function addHostFlags(command: Command): Command {
  return addPlaceFlags(command)
    .option('--host <host>', 'the same as --platform')
    .option('--host-home <folder>', 'the folder of the one host that is named')
    .option('--json', 'print JSON')
    .option('--no-color', 'print no colour, as is the default');
}

export function hostScopeOf(command: Command): Scope {
  const { host, hostHome, platform, provider } = command.opts<Partial<Record<string, string>>>();
  if (host !== undefined && (platform ?? provider) !== undefined) {
    throw new ScopeError('--host is another name for --platform. Give only one of them.');
  }
  const named = (host ?? platform ?? provider)?.trim().toLowerCase();
  if (named !== undefined) command.setOptionValue('platform', PROGRAM_NAMES.get(named) ?? named);
  const scope = scopeOf(command);
  if (!hostHome?.trim()) return scope;
  if (scope.sources.length !== 1) {
    throw new ScopeError('--host-home is the folder of one host. Name that host with --host.');
  }
  const home = absolutePath(hostHome.trim(), process.cwd());
  return { ...scope, sources: scope.sources.map((source) => ({ ...source, home })) };
}
