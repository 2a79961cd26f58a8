import type { Context } from '@deepseek-ai/cordis';
import type {} from '@deepseek-ai/cordis-plugin-loader';
import { createLog } from './log.ts';

/**
 * Runs `start` once every row has loaded, unless the plugin has been disposed by then.
 * Rows load side by side, so before that the user's settings, models and presets may still be missing.
 */
export function afterBoot(ctx: Context, start: () => void | Promise<void>): void {
  ctx.effect(() => {
    let disposed = false;
    Promise.resolve(ctx.get('loader')?.await())
      .then(() => (disposed ? undefined : start()))
      .catch((error: unknown) => createLog(ctx).warn('Could not start', error));
    return () => {
      disposed = true;
    };
  });
}
