/** Any failure as one of a binding's named problems. */
import { safeMessage } from '@dsh-tack/credentials';
import { BindingError } from './problems.ts';

export function bindingErrorOf(cause: unknown): BindingError {
  return cause instanceof BindingError ? cause : new BindingError('failed', safeMessage(cause));
}
