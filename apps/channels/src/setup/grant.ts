/** Saves what a login granted: the token first, so that no later failure loses it, and then the binding. */
import type { Context } from '@deepseek-ai/cordis';
import { describeSecret, safeMessage, storeSecret } from '@dsh-tack/credentials';
import { retry } from '@dsh-tack/http';
import type { Edit, Settings } from '@dsh-tack/settings';
import type { Binding, ChannelSettings } from '../contract.ts';
import type { Grant } from '../platforms/weixin/qr-login.ts';

const RETRIES = { retries: 3, baseMs: 200, maxMs: 1000, when: () => true };

export async function saveGrant(
  ctx: Context,
  settings: Settings<ChannelSettings>,
  bindingId: string,
  grant: Grant,
): Promise<void> {
  const ref = await retry(async () => {
    const chosen = (await ownRefOf(ctx, settings.get().bindings, bindingId)) ?? newRefOf(grant);
    await storeSecret(ctx, chosen, grant.token);
    return chosen;
  }, RETRIES);

  try {
    await retry(async () => {
      const binding = settings.get().bindings.find(({ id }) => id === bindingId);
      if (binding === undefined) throw new Error('it has been removed');
      const { conflicts } = await settings.save(editsOf(binding, grant, ref));
      if (conflicts.length > 0) throw new Error('it keeps changing');
    }, RETRIES);
  } catch (error) {
    throw new Error(
      `The token is stored as ${ref}, but the binding could not be saved (${safeMessage(error)}). ` +
        `Set its credentialRef to that name and its accountId to ${grant.accountId}, and pair from the chat.`,
      { cause: error },
    );
  }
}

/** A credential that another binding uses, or that the environment supplies, is left as it is. */
async function ownRefOf(
  ctx: Context,
  bindings: readonly Binding[],
  bindingId: string,
): Promise<string | undefined> {
  const ref = bindings.find(({ id }) => id === bindingId)?.credentialRef;
  if (ref === undefined || bindings.filter(({ credentialRef }) => credentialRef === ref).length > 1)
    return undefined;
  return (await describeSecret(ctx, ref)).writable ? ref : undefined;
}

/** Named for the bot, so that it can replace no token but an older one of the same bot. */
function newRefOf({ accountId }: Grant): string {
  return `WEIXIN_BOT_TOKEN_${accountId.replace(/@.*/, '').replace(/\W/g, '_').toUpperCase()}`;
}

function editsOf(binding: Binding, { accountId, owner, apiBaseUrl }: Grant, credentialRef: string): Edit[] {
  const wanted = {
    credentialRef,
    accountId,
    apiBaseUrl: apiBaseUrl ?? binding.apiBaseUrl,
    owners: [...new Set([...binding.owners, owner ?? []].flat())],
    // One bot's cursor means nothing to another.
    startCursor: (binding.accountId ?? accountId) === accountId ? binding.startCursor : undefined,
  };
  return Object.entries(wanted).map(([field, to]) => ({
    path: ['bindings', binding.id, field],
    from: binding[field as keyof typeof wanted],
    to,
  }));
}
