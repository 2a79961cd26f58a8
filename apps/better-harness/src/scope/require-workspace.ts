/** For a command that would otherwise pass a mistyped workspace as a clean one. */
import { existsSync } from 'node:fs';
import { ScopeError } from './scope-error.ts';
import type { Scope } from './scope.ts';

export function requireWorkspace({ workspace }: Scope): void {
  if (!existsSync(workspace)) {
    throw new ScopeError('The workspace does not exist. Check the value of --workspace.');
  }
}
