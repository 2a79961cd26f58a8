/** The flags that `report` and `harness evidence-bundle` share. */
import type { Command } from 'commander';
import type { Language } from '../findings/finding.ts';
import type { ReviewOptions } from '../review/run-review.ts';
import { absolutePath } from '../scope/paths.ts';
import type { Scope } from '../scope/scope.ts';
import { languageFlag } from './language-flag.ts';
import { progressOn } from './progress.ts';
import { addScopeFlags, scopeOf } from './scope-flags.ts';

export interface LaneFlags {
  readonly sessions: boolean;
  readonly includeUserHome?: boolean;
  readonly pricingTable?: string;
  readonly language: Language;
}

export function addLaneFlags(command: Command): Command {
  return addScopeFlags(command)
    .option('--cwd <folder>', 'the project, unless --workspace is given')
    .option('--no-sessions', 'open no transcript and no cache')
    .option('--include-user-home', "also review the assets in each host's own folder")
    .option('--pricing-table <file>', 'prices by model, for the cost')
    .addOption(languageFlag());
}

export function cwdOf(command: Command): string {
  const { cwd, workspace } = command.opts<{ cwd?: string; workspace?: string }>();
  return absolutePath(cwd ?? workspace ?? '.', process.cwd());
}

export function laneScopeOf(command: Command): Scope {
  return scopeOf(command.setOptionValue('workspace', command.getOptionValue('workspace') ?? cwdOf(command)));
}

export function reviewOptionsOf({
  sessions,
  includeUserHome = false,
  pricingTable,
}: LaneFlags): ReviewOptions {
  return { sessions, includeUserHome, priceTable: pricingTable, onProgress: progressOn() };
}
