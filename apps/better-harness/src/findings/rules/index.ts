/** Every rule, the most useful first. */
import type { Rule } from '../rule.ts';
import { approvals } from './approvals.ts';
import { assetLint } from './asset-lint.ts';
import { brokenCommand } from './broken-command.ts';
import { endsFailing } from './ends-failing.ts';
import { failingIntegrations } from './failing-integrations.ts';
import { retryLoop } from './retry-loop.ts';
import { riskyCommands } from './risky-commands.ts';
import { staleInstructions } from './stale-instructions.ts';
import { uncheckedEdits } from './unchecked-edits.ts';
import { unsharedGuidance } from './unshared-guidance.ts';
import { wastedContext } from './wasted-context.ts';

export const RULES: readonly Rule[] = [
  uncheckedEdits,
  endsFailing,
  brokenCommand,
  staleInstructions,
  retryLoop,
  riskyCommands,
  approvals,
  failingIntegrations,
  unsharedGuidance,
  wastedContext,
  assetLint,
];
