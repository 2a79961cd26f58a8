/** The commands that install, update or remove this plugin in one host. They are printed, never run. */
import { createRequire } from 'node:module';
import { dirname } from 'node:path';
import manifest from '../../package.json' with { type: 'json' };
import type { Outcome } from '../command-line/outcome.ts';
import { oneLine } from '../report/plain-text.ts';
import { ScopeError } from '../scope/scope-error.ts';
import type { Scope } from '../scope/scope.ts';
import { targetsOf, type TargetRequest } from './targets.ts';

export interface PlanRequest extends TargetRequest {
  readonly action: 'install' | 'update' | 'remove';
  readonly source?: string;
}

export function plan(scope: Scope, request: PlanRequest): Outcome {
  const [target] = targetsOf(scope, request);
  if (target === undefined || scope.sources.length > 1) {
    throw new ScopeError('A plan is for one host. Name it with --host.');
  }
  const { id, name, homeVariables, assets } = target.host;
  const { installer } = assets;
  const { action, source = ownFolder(), scope: installFor = installer.scopes[0] ?? '' } = request;
  const values: Partial<Record<string, string>> = { '{source}': source, '{scope}': installFor };
  const steps = installer[action].map((step) => ({
    argv: [installer.program, ...step.split(' ').map((word) => values[word] ?? word)],
  }));

  const variable = homeVariables.find((each) => each !== assets.sessionsOnlyVariable);
  const isMoved = !target.home.endsWith(target.host.homeFolder) && variable !== undefined;
  const env = isMoved ? { [variable]: target.home } : {};
  const lines =
    steps.length === 0
      ? [`No command to ${action} a plugin is known for ${name}. Use its own plugin settings.`]
      : [
          `To ${action} better-harness in ${name}, run${isMoved ? `, with ${variable} set to ${target.home}` : ''}:`,
          ...steps.map(({ argv }) => `  ${argv.map(quoted).join(' ')}`),
          'Nothing has been run or changed.',
        ];
  const status = steps.length === 0 ? 'partial' : 'ok';
  const where = { hostId: id, surfaceId: installer.surface, scope: installFor };
  return {
    data: { kind: 'better-harness-plugin-plan', status, action, target: where, env, steps },
    text: lines.map(oneLine).join('\n'),
  };
}

/** The package holds every host's manifest, so it serves as a marketplace. */
function ownFolder(): string {
  return dirname(createRequire(import.meta.url).resolve(`${manifest.name}/package.json`));
}

/** For a POSIX shell, and for PowerShell unless the word holds a quote. */
function quoted(word: string): string {
  return /^[\w@/:.=+-]+$/.test(word) ? word : `'${word.replaceAll("'", String.raw`'\''`)}'`;
}
