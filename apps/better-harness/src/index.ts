/** The DSH plugin. */
import type { Context } from '@deepseek-ai/cordis';
import { openSettings } from '@dsh-tack/settings';
import { addSessionsTool } from './agent-tool/sessions-tool.ts';
import { settingsSchema } from './settings.ts';

export { RowConfig as Config } from '@dsh-tack/host';
export const name = 'better-harness';
export const inject = ['tools'];

export function apply(ctx: Context, config: unknown): void {
  const settings = openSettings(ctx, { namespace: name, rowId: name, schema: settingsSchema }, config);
  addSessionsTool(ctx, () => settings.getOrThrow().homes);
}
