/** The `github-permission-gate` row: GitHub calls wait for the user's approval, or are refused. */
import type { Context } from '@deepseek-ai/cordis';
import { openSettings } from '@dsh-tack/settings';
import { GATE_SETTINGS } from './approval/settings.ts';
import { watchCalls } from './approval/watch-calls.ts';

export { RowConfig as Config } from '@dsh-tack/host';
export const name = 'github-permission-gate';
export const inject = ['tools'];

export function apply(ctx: Context, config: unknown): void {
  const settings = openSettings(ctx, GATE_SETTINGS, config);
  watchCalls(ctx, settings);
  ctx.provide('githubGate', settings);
}
