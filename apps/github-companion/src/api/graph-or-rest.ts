/** For a read that both APIs serve, where GraphQL saves requests or tells more. */
import type { Clients } from './clients.ts';
import { hasStatus } from './errors.ts';

/**
 * REST needs no token, names a missing permission, follows a transferred issue, and serves where the schema lacks a
 * field or the server has no GraphQL. `byGraph` gives nothing to hand the read over.
 */
export async function graphOrRest<Value>(
  { token }: Pick<Clients, 'token'>,
  byGraph: () => Promise<Value | undefined>,
  byRest: () => Promise<Value>,
): Promise<Value> {
  if (token === undefined) return byRest();
  const value = await byGraph().catch((error: unknown) => {
    if (![403, 404, 422].some((status) => hasStatus(error, status))) throw error;
    return undefined;
  });
  return value ?? byRest();
}
