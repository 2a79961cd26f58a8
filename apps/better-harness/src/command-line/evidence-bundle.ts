/** `better-harness harness evidence-bundle` */
import type { Command } from 'commander';
import { bundleOf } from '../bundle/bundle.ts';
import { placementOf } from '../bundle/topology.ts';
import { HOSTS } from '../hosts/registry.ts';
import { jsonOf } from '../report/json.ts';
import { runReview } from '../review/run-review.ts';
import type { Window } from '../scope/window.ts';
import { choiceFlag } from './choice-flag.ts';
import { harnessGroup } from './harness-group.ts';
import { addLaneFlags, cwdOf, laneScopeOf, reviewOptionsOf, type LaneFlags } from './lane-flags.ts';

const DAY_MS = 86_400_000;
const DEPTHS = { quick: { days: 7, pointers: 3 }, normal: { days: 30, pointers: 5 } };

interface Flags extends LaneFlags {
  readonly depth: keyof typeof DEPTHS;
  readonly evidenceLimit?: string;
  readonly includeMemories?: boolean;
}

export function addEvidenceBundle(program: Command): void {
  addLaneFlags(harnessGroup(program).command('evidence-bundle'))
    .description('the evidence from sessions, assets and the project, and its findings, as JSON')
    .addOption(
      choiceFlag(
        '--depth <depth>',
        'without --since, the last 7 days or the last 30',
        Object.keys(DEPTHS),
      ).default('normal'),
    )
    .addOption(
      choiceFlag('--evidence-limit <count>', 'pointers for each finding (default: 3 if quick, else 5)', [
        '1',
        '2',
        '3',
        '4',
        '5',
      ]),
    )
    .option('--include-memories', 'also list memory files, by size only')
    .addOption(choiceFlag('--format <format>', 'how to print it', ['json']))
    .option('--json', 'the same as --format json')
    .action(printBundle);
}

async function printBundle(flags: Flags, command: Command): Promise<void> {
  const { depth, language, includeUserHome = false, includeMemories = false } = flags;
  const scope = laneScopeOf(command);
  const window = frozen(scope.window, DEPTHS[depth].days);
  const review = await runReview({ ...scope, window }, { ...reviewOptionsOf(flags), includeMemories });
  const { platforms } = review.scope;
  const bundle = bundleOf(review, {
    workspace: scope.workspace,
    cwd: cwdOf(command),
    provider: platforms.length === HOSTS.length ? 'all' : platforms.join(),
    language,
    depth,
    evidenceLimit: Number(flags.evidenceLimit ?? DEPTHS[depth].pointers),
    authority: { includeUserHome, includeMemories },
    ...placementOf(scope.workspace),
  });
  console.log(jsonOf(bundle));
}

/** Both ends are fixed before any lane starts, so that all three see one period. */
function frozen({ since, until }: Window, days: number): Window {
  const end = until ?? Math.max(Date.now(), since ?? 0) + 1;
  return { since: since ?? end - days * DAY_MS, until: end };
}
