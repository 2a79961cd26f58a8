import type { Context } from '@deepseek-ai/cordis';
import { describeSecret, removeSecret, Secret, storeSecret } from '@dsh-tack/credentials';
import { RouteError } from '../routes/contract.ts';
import { serveRoutes } from '../routes/serve.ts';

/** Lets a plugin's page manage the secrets that the plugin owns, at `/api/<plugin>/secrets/`. */
export function serveSecrets(ctx: Context, plugin: string, owns: (ref: string) => boolean): void {
  const change = async (ref: string, write?: () => Promise<void>): ReturnType<typeof describeSecret> => {
    if (!owns(ref)) throw new RouteError('forbidden', 'This plugin does not use that credential.', 403);
    await write?.();
    return describeSecret(ctx, ref);
  };

  serveRoutes(ctx, `${plugin}/secrets`, async () => (await import('./contract.ts')).secretsContract, {
    describe: ({ ref }) => change(ref),
    set: ({ ref, value }) => change(ref, () => storeSecret(ctx, ref, tokenOf(value))),
    unset: ({ ref }) => change(ref, () => removeSecret(ctx, ref)),
  });
}

function tokenOf(pasted: string): Secret {
  if (/^[!-~]+$/.test(pasted)) return new Secret(pasted);
  throw new RouteError('bad-request', {
    en: 'A token has no spaces or special characters. Copy it again.',
    zh: '令牌不含空格或特殊字符。请重新复制。',
  });
}
