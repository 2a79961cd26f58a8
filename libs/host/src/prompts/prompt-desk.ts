/** Lets a plugin see and answer its agents' approvals and questions beside the web page. The first reply wins. */
import type { Context } from '@deepseek-ai/cordis';
import type { Agent } from '@deepseek-ai/dsh-agent';
import type {} from '@deepseek-ai/dsh-tools';
import { createLog } from '../plugin/log.ts';
import { PageStream } from './page-stream.ts';
import type { Attendance, Prompt } from './prompt.ts';
import { raceApproval, raceQuestions } from './waterfalls.ts';

/** With `apiProxy`, no event tells of a question. These tools always ask one, and any tool that lingers might. */
const ASKING_TOOLS = new Set(['ask_user_question', 'exit_plan_mode']);
const LINGERING_MS = 2000;

export class PromptDesk {
  readonly #ctx: Context;
  readonly #attendances = new Map<string, Attendance>();
  readonly #stream: PageStream;

  constructor(ctx: Context) {
    this.#ctx = ctx;
    this.#stream = new PageStream(this.#attendances, createLog(ctx));
  }

  /** `take` gives whether it will show the prompt. The result stops attending, and refuses what was taken. */
  attend(agent: Agent, take: (prompt: Prompt) => boolean): () => void {
    const taken = new Set<Prompt>();
    const attendance: Attendance = {
      agent,
      offer: (prompt) => {
        if (!take(prompt)) return false;
        taken.add(prompt);
        void prompt.ended.then(() => taken.delete(prompt));
        return true;
      },
    };
    this.#attendances.set(agent.session.id, attendance);
    const listeners = this.#listen(attendance);
    return () => {
      for (const remove of listeners) remove();
      this.#attendances.delete(agent.session.id);
      for (const prompt of taken) void prompt.refuse();
    };
  }

  /** An agent's context also hears its subagents, whose prompts are not its own. */
  #listen(attendance: Attendance): (() => unknown)[] {
    const { agent } = attendance;
    return [
      agent.ctx.on(
        'approval/request',
        (request, next) => {
          if (request.agent !== agent) return next();
          return this.#onStream(0, next) ?? raceApproval(attendance, request, next);
        },
        { prepend: true },
      ),
      agent.ctx.on(
        'user-questions/request',
        (request, next) => (request.agent === agent ? raceQuestions(attendance, request, next) : next()),
        { prepend: true },
      ),
      agent.ctx.on('tools/execute', (call, next) => {
        if (call.agent !== agent) return next();
        return this.#onStream(ASKING_TOOLS.has(call.name) ? 0 : LINGERING_MS, next) ?? next();
      }),
    ];
  }

  /** Holds the page's stream from `delayMs` until `work` ends. It does nothing on a host that has no such stream. */
  #onStream<Result>(delayMs: number, work: () => Promise<Result>): Promise<Result> | undefined {
    const api = this.#ctx.get('apiProxy');
    if (api === undefined) return undefined;
    let release: (() => void) | undefined;
    const timer = setTimeout(() => (release = this.#stream.hold(api)), delayMs);
    return work().finally(() => {
      clearTimeout(timer);
      release?.();
    });
  }
}
