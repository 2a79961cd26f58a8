/** The page's end of the contract. */
import { connect, RouteError } from '@dsh-tack/host/client';
import type { Problem, Status } from '../accounts/contract.ts';
import { PLUGIN, type Contract } from '../contract.ts';

export const api = connect<Contract>(PLUGIN);

export const loadStatus = (signal: AbortSignal): Promise<Status> => api.call('status', {}, signal);

/** So that a problem which arrives as data is shown and translated like a failed call. */
export function asError({ code, message }: Problem): RouteError {
  return new RouteError(code, message);
}
