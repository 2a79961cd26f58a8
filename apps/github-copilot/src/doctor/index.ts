/** `/copilot-doctor` and its button. The checks are loaded when they are first asked for. */
import type { Context } from '@deepseek-ai/cordis';
import { addCommand, serveRoutes } from '@dsh-tack/host';
import { untilAborted } from '@dsh-tack/http';
import { PLUGIN } from '../contract.ts';
import type { DoctorParts } from './examine.ts';

export function startDoctor(ctx: Context, parts: DoctorParts): void {
  serveRoutes(ctx, PLUGIN, async () => (await import('./contract.ts')).doctorContract, {
    doctor: async ({ language }) => (await import('./report.ts')).diagnose(parts, language),
  });
  addCommand(ctx, {
    name: 'copilot-doctor',
    description: 'Check Copilot’s sign-in, plan, quota, models and network, at no cost',
    input: { hint: '[zh]' },
    async handler({ rawInput: language, signal }) {
      const { diagnose, reportOf } = await import('./report.ts');
      return {
        kind: 'success',
        text: reportOf(await untilAborted(diagnose(parts, language), signal), language),
      };
    },
  });
}
