/** Each account's models, read from Copilot when they are first needed. */
import * as z from 'zod';
import { ModelFailure } from '@dsh-tack/host';
import { HttpFailure, retry } from '@dsh-tack/http';
import type { Settings } from '@dsh-tack/settings';
import type { CopilotApi } from '../access/copilot-api.ts';
import { Refused } from '../access/failures.ts';
import { parseReply } from '../access/replies.ts';
import { AccountCache } from '../accounts/account-cache.ts';
import type { Account } from '../accounts/account.ts';
import { checked } from '../diagnostics/account-checks.ts';
import type { CopilotSettings } from '../settings.ts';
import type { CopilotModel, HiddenReason } from './model.ts';

const MAX_ENTRIES = 2000;
const modelList = z.object({ data: z.array(z.unknown()).max(MAX_ENTRIES) });

/** Even a plan that offers nothing lists its models. Taken as a list, this would stand for a day. */
const EMPTY_LIST = {
  code: 'INVALID_RESPONSE',
  message:
    'Copilot listed no models at all. Try again in a moment, or check your plan and policies on GitHub.',
};

/** The host retries a failed reply, but ends the turn at once when its model cannot be looked up. */
const RETRIES = {
  retries: 2,
  baseMs: 500,
  maxMs: 1000,
  when: (error: unknown): boolean =>
    (error instanceof Refused && error.code === 'SERVER') ||
    (error instanceof HttpFailure && error.kind === 'interrupted'),
};

/** A model that is merely not offered to pickers can still be named in the config. */
const OBSTACLES: Partial<Record<HiddenReason, string>> = {
  disabled: 'is turned off for your account. Enable it in your Copilot settings on GitHub, or pick another',
  terms: 'needs its terms accepted. Accept them under Settings → GitHub Copilot, or pick another',
  protocol: 'speaks no protocol that this plugin knows. Pick another',
  tools: 'cannot call tools. Pick another',
};

export class Catalog {
  readonly #settings: Settings<CopilotSettings>;
  readonly #cache: AccountCache<readonly CopilotModel[]>;
  /** Hears that what the pickers show may be out of date. */
  onChange: () => void = () => undefined;

  constructor(api: CopilotApi, settings: Settings<CopilotSettings>) {
    this.#settings = settings;
    this.#cache = new AccountCache((account) =>
      checked('models', async () => {
        const reply = await retry(() => api.send(account, { path: '/models' }), RETRIES);
        const { data } = await parseReply(reply, modelList, 'list of models');
        if (data.length === 0) throw new ModelFailure(EMPTY_LIST);
        return (await import('./metadata.ts')).modelsIn(data);
      }),
    );
  }

  list(account: Account): Promise<readonly CopilotModel[]> {
    const { accountModelTtlMs: valueMs, accountModelFailureCooldownMs: failureMs } = this.#settings.get();
    return this.#cache.get(account, { valueMs, failureMs });
  }

  /** For a turn, which does not wait out the cooldown: someone is asking now. */
  listNow(account: Account): Promise<readonly CopilotModel[]> {
    return this.#cache.get(account, { valueMs: this.#settings.get().accountModelTtlMs, failureMs: 0 });
  }

  async find(account: Account, id: string): Promise<CopilotModel> {
    const model = (await this.listNow(account)).find((candidate) => candidate.id === id);
    const obstacle = model
      ? model.hidden && OBSTACLES[model.hidden]
      : 'is not among your account’s models. Pick another, or refresh them under Settings → GitHub Copilot';
    if (model && !obstacle) return model;
    throw new ModelFailure({ code: 'UNKNOWN_MODEL', message: `The Copilot model ${id} ${obstacle}.` });
  }

  async refresh(account: Account): Promise<void> {
    await this.#cache.refresh(account);
    this.onChange();
  }

  forget(account: Account): void {
    this.#cache.forget(account);
    this.onChange();
  }
}
