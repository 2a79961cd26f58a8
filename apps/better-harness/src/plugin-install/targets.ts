/** The hosts that `--surface` and `--scope` leave. */
import { ScopeError } from '../scope/scope-error.ts';
import type { Scope } from '../scope/scope.ts';

export interface TargetRequest {
  readonly surface?: string;
  readonly scope?: string;
}

export function targetsOf({ sources }: Scope, { surface, scope }: TargetRequest): Scope['sources'] {
  const targets = sources.filter(
    ({
      host: {
        assets: { installer },
      },
    }) => {
      const hasScope =
        scope === undefined ||
        installer.scopes.includes(scope) ||
        (installer.ownScopes === true && sources.length === 1 && /^\w[\w.-]*$/.test(scope));
      return hasScope && (surface ?? installer.surface) === installer.surface;
    },
  );
  if (targets.length > 0) return targets;
  const choices = sources.map(({ host: { id, assets } }) => {
    return `${id}: --surface ${assets.installer.surface} --scope ${assets.installer.scopes.join('|')}`;
  });
  throw new ScopeError(`That surface or scope is not supported. Use ${choices.join('; ')}.`);
}
