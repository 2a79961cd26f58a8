/** `better-harness agent-customize [inventory|manage]` */
import type { Command } from 'commander';
import * as views from '../assets/listing.ts';
import { TABS, type ManageRequest } from '../assets/tabs.ts';
import { jsonOf } from '../report/json.ts';
import { choiceFlag } from './choice-flag.ts';
import { addPlaceFlags } from './place-flags.ts';
import { scopeOf } from './scope-flags.ts';

interface Flags extends ManageRequest {
  readonly includeUserHome: boolean;
  readonly includeMemories?: boolean;
}

export function addAgentCustomize(program: Command): void {
  const group = program.command('agent-customize').description('what is configured for coding agents');
  const view = (name: 'inventory' | 'manage', description: string): Command =>
    addPlaceFlags(group.command(name, { isDefault: name === 'inventory' }).description(description))
      .option('--include-user-home', "list the assets in each host's own folder too", true)
      .option('--no-include-user-home', "list only the project's assets")
      .option('--include-memories', 'list memory files too, by size alone')
      .option('--json', 'print JSON, as is the default')
      .action(async (flags: Flags, command: Command) => {
        console.log(jsonOf(await views[name](scopeOf(command), flags)));
      });

  view('inventory', 'every asset, by kind');
  view('manage', 'the assets of one kind, filtered and grouped')
    .addOption(choiceFlag('--tab <kind>', 'the kind to list', Object.keys(TABS)).default('plugins'))
    .option('--query <text>', 'only those with this text in their name or path')
    .addOption(choiceFlag('--scope <scope>', 'only those of this scope', ['user', 'project', 'workspace']))
    .addOption(
      choiceFlag('--group-by <key>', 'how to group them', ['source', 'scope', 'host']).default('source'),
    );
}
