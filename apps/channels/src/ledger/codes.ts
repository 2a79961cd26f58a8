/** A short name for an unresolved item, to type after `/retry`. */
import { hash } from 'node:crypto';

export function codeOf({ id }: { readonly id: string }): string {
  return hash('sha256', id).slice(0, 4);
}
