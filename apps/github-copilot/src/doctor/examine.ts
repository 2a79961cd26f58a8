/** Asks GitHub about one account afresh. It uses only the exchange, the profile and the list of models. */
import type { ModelFailure } from '@dsh-tack/host';
import { asModelFailure } from '../access/failures.ts';
import type { Account } from '../accounts/account.ts';
import { readProfile, type Profile } from '../accounts/profile.ts';
import type { Core } from '../core.ts';
import type { Catalog } from '../models/catalog.ts';
import type { CopilotModel } from '../models/model.ts';
import type { Quota } from '../quota/quota.ts';
import { readQuota } from '../quota/read-quota.ts';

export interface DoctorParts extends Core {
  readonly catalog: Catalog;
}

export interface Examination {
  readonly account: Account;
  readonly profile: Profile | ModelFailure;
  readonly quota: Quota | ModelFailure;
  readonly route: { readonly baseUrl: string; readonly exchanged: boolean } | ModelFailure;
  readonly models: readonly CopilotModel[] | ModelFailure;
}

export async function examine(
  account: Account,
  { http, tokens, api, catalog }: DoctorParts,
): Promise<Examination> {
  const [profile, quota, models] = await Promise.all([
    readProfile(http, tokens, account).catch(asModelFailure),
    readQuota(http, tokens, account).catch(asModelFailure),
    catalog
      .refresh(account)
      .then(() => catalog.list(account))
      .catch(asModelFailure),
  ]);
  // Asked last, since reading the models moves the account to its right host.
  return { account, profile, quota, models, route: await api.routeOf(account).catch(asModelFailure) };
}
