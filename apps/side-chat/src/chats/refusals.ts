/** Why a chat cannot do what was asked of it just now. */
import { RouteError } from '@dsh-tack/host';

export const MAX_WAITING = 20;

export function noChat(): RouteError {
  return new RouteError('no-chat', 'This side chat is not stored, or was deleted. Start a new one.', 404);
}

export function busy(): RouteError {
  return new RouteError('busy', 'The side chat is still working. Wait, or stop it first.', 409);
}

export function queueFull(): RouteError {
  return new RouteError(
    'queue-full',
    `${MAX_WAITING} messages are waiting already. Wait, or remove one.`,
    409,
  );
}

export function logKept(): RouteError {
  const message =
    "The chat is gone from the list, but this DSH gives no way to delete its log. Remove it from DSH's session store yourself.";
  return new RouteError('log-kept', message, 501);
}
