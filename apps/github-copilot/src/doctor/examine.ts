/** Asks GitHub about one account afresh. It uses only the exchange, the profile and the list of models. */
import type { ModelFailure } from '@dsh-tack/host';
import { asModelFailure } from '../access/failures.ts';
import type { Account } from '../accounts/account.ts';
import { readProfile, type Profile } from '../accounts/profile.ts';
import type { Core } from '../core.ts';
import type { Catalog } from '../models/catalog.ts';
import type { CopilotModel } from '../models/model.ts';

export interface DoctorParts extends Core {
  readonly catalog: Catalog;
}

export interface Examination {
  readonly account: Account;
  readonly profile: Profile | ModelFailure;
  readonly route: { readonly baseUrl: string; readonly exchanged: boolean } | ModelFailure;
  readonly models: readonly CopilotModel[] | ModelFailure;
}

export async function examine(
  account: Account,
  { http, tokens, api, catalog }: DoctorParts,
): Promise<Examination> {
  const [profile, models] = await Promise.all([
    readProfile(http, tokens, account).catch(asModelFailure),
    catalog
      .refresh(account)
      .then(() => catalog.list(account))
      .catch(asModelFailure),
  ]);
  // Asked last, since reading the models moves the account to its right host.
  return { account, profile, models, route: await api.routeOf(account).catch(asModelFailure) };
}
