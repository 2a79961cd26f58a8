/** Accepting a model's terms for an account. */
import type { IncomingMessage, ServerResponse } from 'node:http';
import { json } from 'node:stream/consumers';
import { ApiError } from './protocols/protocol.ts';
import type { Account } from './world.ts';

export const POLICY_ROUTE = /^POST \/models\/([^/]+)\/policy$/;

export async function acceptTerms(
  account: Account,
  route: string,
  request: IncomingMessage,
  response: ServerResponse,
): Promise<void> {
  const id = decodeURIComponent(POLICY_ROUTE.exec(route)?.[1] ?? '');
  const body = (await json(request).catch(() => null)) as { state?: unknown } | null;
  if (!account.models.some((model) => model.id === id)) throw new ApiError(404, 'model not found');
  if (body?.state !== 'enabled') throw new ApiError(400, 'Bad Request');
  account.models = account.models.map((model) =>
    model.id === id ? { ...model, policy: { ...model.policy, state: 'enabled' } } : model,
  );
  response.end();
}
