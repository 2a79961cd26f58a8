/** The DSH plugin. */
import type { Context } from '@deepseek-ai/cordis';
import { openSettings } from '@dsh-tack/settings';
import { addReportRoutes } from './agent-tool/report-routes.ts';
import { openScanner } from './agent-tool/scanner.ts';
import { addSessionsTool } from './agent-tool/sessions-tool.ts';
import { addSkill } from './agent-tool/skill.ts';
import { addSlashCommand } from './agent-tool/slash-command.ts';
import { settingsSchema } from './settings.ts';

export { RowConfig as Config } from '@dsh-tack/host';
export const name = 'better-harness';
export const inject = ['tools'];

export function apply(ctx: Context, config: unknown): void {
  const settings = openSettings(ctx, { namespace: name, rowId: name, schema: settingsSchema }, config);
  const scan = openScanner(ctx, () => settings.getOrThrow());
  addSessionsTool(ctx, scan);
  addSlashCommand(ctx, scan);
  addSkill(ctx);
  addReportRoutes(ctx, scan);
}
