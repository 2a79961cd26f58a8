/** `/harness-review`: a review of the session's workspace, with no model. `/better-harness` is the skill. */
import type { Context } from '@deepseek-ai/cordis';
import { addCommand } from '@dsh-tack/host';
import type { Scanner } from './scanner.ts';
import { MAX_SCOPE_LENGTH } from './sessions-tool.ts';

const ARGUMENTS = '[since] [until] [zh]';
const LANGUAGE = /^(zh|zh-cn|中文|en)$/i;
const WHERE = {
  en: 'The full report is under Settings → Harness review.',
  'zh-CN': '完整报告见“设置 → 工作环境评审”。',
};

export function addSlashCommand(ctx: Context, scan: Scanner): void {
  addCommand(ctx, {
    name: 'harness-review',
    description: 'Review how this project uses coding agents',
    input: { hint: ARGUMENTS },
    async handler({ agent, rawInput, signal }) {
      if (rawInput.length > MAX_SCOPE_LENGTH) {
        return { kind: 'error', text: `That is too long. Write /harness-review ${ARGUMENTS}.` };
      }
      const words = rawInput.split(/\s+/).filter(Boolean);
      const language = words.some((word) => LANGUAGE.test(word) && !/^en$/i.test(word)) ? 'zh-CN' : 'en';
      const [since, until, ...extra] = words.filter((word) => !LANGUAGE.test(word));
      if (extra.length > 0) {
        return { kind: 'error', text: `That is too many arguments. Write /harness-review ${ARGUMENTS}.` };
      }
      const request = { cwd: agent.session.header.cwd ?? process.cwd(), since, until };
      try {
        const { text } = await scan({ view: 'summary', request, language }, signal);
        return { kind: 'success', text: `${text}\n\n${WHERE[language]}` };
      } catch (error) {
        signal.throwIfAborted();
        return { kind: 'error', text: (error as Error).message };
      }
    },
  });
}
