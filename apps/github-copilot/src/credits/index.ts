/** Wires credits to the page and the path of a request. */
import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-app-boot';
import { valueOf } from '@dsh-tack/evidence';
import { createLog, service } from '@dsh-tack/host';
import { PLUGIN } from '../contract.ts';
import type { Core } from '../core.ts';
import type { Credits } from '../turns/call.ts';
import { Ledger } from './ledger.ts';
import { Receipt } from './receipt.ts';

export function startCredits(ctx: Context, _core: Core): Credits {
  const ledger = new Ledger(() => service(ctx, 'dshHomePath')(PLUGIN, 'credits'), createLog(ctx));

  return {
    admit({ turn, model, purpose, initiator }) {
      const receipt = new Receipt();
      return {
        read: receipt.read,
        async settle({ delivery, requestId }) {
          if (delivery === 'sent') {
            await ledger.record({
              account: turn.account.id,
              model: model.id,
              multiplier: model.multiplier,
              nanoAiu: receipt.nanoAiu,
              session: turn.session,
              rootSession: turn.rootSession,
              purpose,
              initiator,
              requestId,
            });
          }
          return { nanoAiu: valueOf(receipt.nanoAiu) };
        },
      };
    },
  };
}
