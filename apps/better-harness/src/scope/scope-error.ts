/** A request that cannot be run as it was given. The message says what to change. */
export class ScopeError extends Error {
  override readonly name = 'ScopeError';
}
