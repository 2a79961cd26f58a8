/** Notices when an agent waits for a person in the web page, which would otherwise look like a hang in the chat. */
import type { Agent } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-tools';
import type {} from '@deepseek-ai/dsh-user-approval';
import { NOTICES } from '../delivery/notices.ts';

/** The host's tools that put a question to the user. */
const ASKING_TOOLS = new Set(['ask_user_question', 'exit_plan_mode']);

/** `opened` gives the function to call when the prompt is over. The result removes the listeners. */
export function onWebPrompt(agent: Agent, opened: (notice: string) => () => void): (() => unknown)[] {
  const during = <Result>(notice: string, prompt: () => Promise<Result>): Promise<Result> => {
    const closed = opened(notice);
    return prompt().finally(closed);
  };
  return [
    agent.ctx.on(
      'approval/request',
      (request, next) =>
        request.agent === agent ? during(NOTICES.approval(request.toolName), next) : next(),
      { prepend: true },
    ),
    agent.ctx.on('tools/execute', (call, next) =>
      call.agent === agent && ASKING_TOOLS.has(call.name) ? during(NOTICES.question, next) : next(),
    ),
  ];
}
