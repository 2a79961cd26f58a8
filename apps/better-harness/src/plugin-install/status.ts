/** `plugin status` tells where this plugin is installed. `plugin verify` also fails unless all is well. */
import manifest from '../../package.json' with { type: 'json' };
import { loadConfiguration } from '../assets/configuration.ts';
import type { Outcome } from '../command-line/outcome.ts';
import { oneLine } from '../report/plain-text.ts';
import type { Scope } from '../scope/scope.ts';
import { installationsIn, type Installation } from './installed.ts';
import { targetsOf, type TargetRequest } from './targets.ts';

export async function status(
  view: 'status' | 'verify',
  scope: Scope,
  request: TargetRequest,
): Promise<Outcome> {
  const sources = targetsOf(scope, request);
  const configuration = await loadConfiguration({ ...scope, sources }, { includeUserHome: true });
  const rows = sources.flatMap(({ host }) => installationsIn(host, configuration, request.scope));
  // Nobody has every host, so one without the plugin is no fault while another has it.
  const present = rows.filter(({ installation }) => installation !== 'not-installed');
  const isWell = present.length > 0 && present.every(({ verification }) => verification === 'passed');
  return {
    data: {
      kind: `better-harness-plugin-${view}`,
      status: isWell ? 'ok' : view === 'verify' ? 'failed' : 'partial',
      plugin: { id: 'better-harness', packageVersion: manifest.version },
      rows,
    },
    text: rows.map((row) => `${row.target.hostId.padEnd(8)} ${describe(row)}`).join('\n'),
  };
}

export function describe({ target, installation, version, diagnostics }: Installation): string {
  const installed =
    installation === 'installed'
      ? [`Installed for ${target.scope ?? ''}, version ${version ?? 'unknown'}.`]
      : [];
  return oneLine([...installed, ...diagnostics.map(({ message }) => message)].join(' '));
}
