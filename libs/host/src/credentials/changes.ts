import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/dsh-credentials';

declare module '@deepseek-ai/cordis' {
  interface Events {
    /** What `credentials/updated` is called from DSH 0.1.1. */
    'credentials/reference-updated'(ref: string): void;
  }
}

/** Hears of every stored or removed secret until `ctx` is disposed. */
export function onCredentialChange(ctx: Context, listener: (ref: string) => void): void {
  ctx.on('credentials/updated', listener);
  ctx.on('credentials/reference-updated', listener);
}
